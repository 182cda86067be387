// What a run is called when nobody has named it.
import type { LibraryOrder } from './library.js';
import type { Run } from './run.js';

/** With these, a name can tell one source from two and from more. */
export const SOURCES_NAMED = 3;
const LONGEST = 100;

function few([first, second, third]: string[]): string | undefined {
  return third ? `${first} and others` : second ? `${first} and ${second}` : first;
}

export function libraryName({
  ids = [],
  topics = [],
  standards = [],
  grades = [],
  difficulties = [],
}: LibraryOrder): string {
  const lists = [
    ids.map((id) => id.replaceAll('-', ' ')),
    topics,
    standards,
    grades.map((grade) => `grade ${grade}`),
    difficulties,
  ];
  const name = lists.flatMap((list) => few(list) ?? []).join(', ') || 'the whole library';
  return (name.charAt(0).toUpperCase() + name.slice(1)).slice(0, LONGEST);
}

/** `sources` are the names of its first ones. */
export function runName({ id, settings: { name, stagedIn, evaluation, bank } }: Run, sources: string[]): string {
  if (evaluation) return `Evaluation ${id}`;
  // A night's only run without sources is the one that checks items against their changed passages.
  if (stagedIn && sources.length === 0) return `Nightly check of ${bank}`;
  const isTyped = sources.length > 0 && sources.every((source) => /^(?:--)?problem(?:$|[ (][\d(a-z])/.test(source));
  const files = sources.map((source) => source.replace(/, (?:problem|line|row|part) \d[^/]*$/, ''));
  const own = isTyped ? `Typed problem${sources.length > 1 ? 's' : ''}` : (few([...new Set(files)]) ?? id);
  return stagedIn ? `Nightly: ${own}` : (name ?? own);
}
