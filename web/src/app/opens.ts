/** An exported page has a `<meta>` of this name, with the fragment that it opens. */
export const OPENS = "planarium-opens";

const own = document.querySelector<HTMLMetaElement>(`meta[name="${OPENS}"]`)?.content;
if (own && location.hash.length <= 1) history.replaceState(null, "", `#${own}`);
