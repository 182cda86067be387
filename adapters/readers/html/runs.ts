// A paragraph's stretches of text, each with its looks, as one marked text.
import { markCode, splitMarks } from '../../../domain/text/marks.js';
import { barred, beside, fraction, grouped, withEach } from '../formulas.js';
import { isNoteMark, lower, raise } from '../scripts.js';
import type { Script } from './styles.js';

export const LINE_BREAK = '\u2028';
/** How much of the text before a script or a formula decides how it is written. */
const REACH = 60;

export interface Looks {
  /** From the outermost in. */
  scripts: Script[];
  underlined?: boolean;
  overlined?: boolean;
  struck?: boolean;
  code?: boolean;
}

export interface Run {
  text: string;
  looks: Looks;
  isFormula?: boolean;
}

/** Is told of a raised number that refers to a note, which is then left out. Without it every one is kept. */
export type OnNoteMark = (mark: string) => void;

interface Group<Key> {
  key: Key;
  runs: Run[];
}

function neighbours<Key>(runs: Run[], keyOf: (run: Run) => Key): Group<Key>[] {
  const groups: Group<Key>[] = [];
  for (const run of runs) {
    const [key, last] = [keyOf(run), groups.at(-1)];
    if (last && last.key === key) last.runs.push(run);
    else groups.push({ key, runs: [run] });
  }
  return groups;
}

const plain = (runs: Run[]): string => runs.map(({ text }) => text).join('');

/** Marks go around the words, and spaces stay outside them. */
function around(text: string, mark: (words: string) => string): string {
  const words = text.trim();
  return words ? text.replace(words, () => mark(words)) : text;
}

export function writeRuns(runs: Run[], onNoteMark?: OnNoteMark): string {
  const written: string[] = [];
  let before = '';
  // A script stays with its base, whether or not the line runs under it.
  let isUnderlined = false;
  const stretches = neighbours(runs, ({ looks, text }) => {
    if (looks.scripts.length === 0) isUnderlined = !!looks.underlined && text !== LINE_BREAK;
    return isUnderlined;
  });
  for (const { key: underlined, runs: stretch } of stretches) {
    const text = withCode(stretch, before, onNoteMark);
    before = (before + text).slice(-REACH);
    if (!underlined) written.push(text);
    // An underlined run of spaces is a blank to fill.
    else
      written.push(
        /^\s{3,}$|\t/.test(text) && !text.trim() && !text.includes('\n')
          ? ' _____ '
          : around(text, (words) => `<u>${words.replace(/\s+/g, ' ')}</u>`),
      );
  }
  return written.join('');
}

function withCode(runs: Run[], context: string, onNoteMark?: OnNoteMark): string {
  const pieces = neighbours(runs, ({ looks }) => looks.code).map(({ key: isCode, runs: group }, index) => {
    if (!isCode) return withScripts(group, 0, index === 0 ? context : '', onNoteMark);
    return around(withScripts(group, 0, ''), (code) => markCode({ code: code.replace(/\s+/g, ' '), block: false }));
  });
  return pieces.join('');
}

/** `depth` counts the scripts that all of the runs are in. */
export function withScripts(runs: Run[], depth = 0, context = '', onNoteMark?: OnNoteMark): string {
  const groups = withFractions(
    neighbours(withLongBars(runs, depth), (run) => run.looks.scripts[depth] ?? (run.isFormula ? run : undefined)),
    depth,
  );
  const written: string[] = [];
  let before = context;
  let followsFormula = false;
  for (const [index, { key, runs: group }] of groups.entries()) {
    let text: string;
    if (typeof key === 'string') {
      const script = withScripts(group, depth + 1);
      // Editors put a raised span inside a <sup>.
      if (depth > 0 && groups.length === 1) text = script;
      else if (key === 'lowered') text = lower(script);
      else if (onNoteMark && isNoteMark(script, before, groups[index + 1]?.runs[0]?.text)) {
        onNoteMark(`${/\S*$/.exec(before)?.[0]}${raise(script, '').trim()}`);
        text = script.endsWith(' ') ? ' ' : '';
      } else text = raise(script, before);
    } else {
      text = withLines(group);
      if (key || followsFormula) text = beside(before, text);
    }
    followsFormula = key !== undefined;
    before = (before + text).slice(-REACH);
    written.push(text);
  }
  return written.join('');
}

/** A bar is one, whatever scripts it covers. After a root sign, it shows how far the root reaches. */
function withLongBars(runs: Run[], depth: number): Run[] {
  const stretches = neighbours(runs, ({ looks }) => !!looks.overlined);
  return stretches.flatMap(({ key: isBarred, runs: stretch }, at) => {
    const looks = stretch[0]?.looks;
    if (!isBarred || looks?.scripts.length !== depth) return stretch;
    const isRadicand = /[√∛∜]\s?$/.test(plain(stretches[at - 1]?.runs ?? []).slice(-2));
    if (!isRadicand && stretch.every((run) => run.looks.scripts.length === depth)) return stretch;
    const bare = stretch.map((run) => ({ ...run, looks: { ...run.looks, overlined: false } }));
    const text = around(withScripts(bare, depth), isRadicand ? grouped : barred);
    return { text, looks: { scripts: looks.scripts } };
  });
}

/** A raised number, a slash and a lowered number are a fraction. */
function withFractions(groups: Group<Script | Run | undefined>[], depth: number): typeof groups {
  const joined: typeof groups = [];
  for (const group of groups) {
    const [above, slash] = [joined.at(-2), joined.at(-1)];
    if (group.key === 'lowered' && above?.key === 'raised' && slash && /^[/⁄∕]$/.test(plain(slash.runs).trim())) {
      const [numerator = '', denominator = ''] = [above, group].map(({ runs }) => withScripts(runs, depth + 1).trim());
      const run = { text: fraction(numerator, denominator), looks: { scripts: [] } };
      joined.splice(-2, 2, { key: run, runs: [run] });
    } else joined.push(group);
  }
  return joined;
}

function withLines(runs: Run[]): string {
  const stretches = neighbours(runs, ({ looks }) => (looks.struck ? 'struck' : looks.overlined ? 'barred' : undefined));
  return stretches
    .map(({ key, runs: stretch }) => {
      const text = stretch[0]?.looks.code ? plain(stretch) : asText(plain(stretch));
      return key ? around(text, key === 'barred' ? barred : (words) => withEach(words, '\u0336')) : text;
    })
    .join('');
}

/** A page that shows the tags <u> and </u> has not underlined anything. */
function asText(text: string): string {
  const looksUnderlined =
    text.includes('</u>') && splitMarks(text).some((piece) => typeof piece === 'object' && 'underlined' in piece);
  return looksUnderlined ? text.replace(/<\/?u>/g, '`$&`') : text;
}
