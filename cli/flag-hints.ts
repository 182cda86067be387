// Messages name no flag, since the API and the page show them too. The command adds its own.
const HINTS: [advice: RegExp, flag: string][] = [
  [/Give its password(?: again)?(?=\.)/, '--password'],
  [/Choose (?:some of its|other) pages(?=\.)/, '--pages'],
  [/Choose a model(?=\.)/, '--model PROVIDER:NAME'],
  [/Look for it in the list of runs(?=\.)/, '`itemwright runs`'],
];

export function withFlagHints(message: string): string {
  return HINTS.reduce((text, [advice, flag]) => text.replace(advice, (words) => `${words} with ${flag}`), message);
}
