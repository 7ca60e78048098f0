/** About how many characters of a link each keeps. Word counts only those after the `#`. */
const HOSTS = [
  { name: "Word", most: 255, countsFragment: true },
  { name: "older Outlook", most: 975, countsFragment: false },
  { name: "Discord", most: 2000, countsFragment: false },
  { name: "Slack", most: 4000, countsFragment: false },
];

/** The names of those that would cut it. */
export function hostsThatCut(address: string): string[] {
  const fragment = address.slice(address.indexOf("#") + 1);
  const cuts = HOSTS.filter(
    ({ most, countsFragment }) => (countsFragment ? fragment : address).length > most,
  );
  return cuts.map(({ name }) => name);
}
