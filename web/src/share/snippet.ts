const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** HTML that shows a link's stage in a frame. One made at the start plays by itself. */
export function frameSnippet(address: string, title: string, kit: string | null): string {
  const hint = kit === null || address.includes("#example=") ? "" : `&kit=${kit}`;
  const source = escape(`${address.replace(/&tick=0$/, "")}&view=stage${hint}`).replaceAll("&#38;", "&amp;");
  return `<iframe src="${source}" title="${escape(title)}" width="960" height="600" style="border:0"></iframe>`;
}
