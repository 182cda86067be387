// Terms as typed keys.
import { formatAnswer, withUnit } from '../../answers/format.js';
import { printTerm } from '../../expression/print-term.js';
import { placesAsked } from '../../expression/rounding.js';
import { argumentsOf, type Term } from '../../expression/terms.js';
import { type Key, shown, type Task } from './board.js';
import { endTerm, type Region, regionClaim } from './equations/inequalities.js';
import { numberAt, type Values } from './evaluate.js';
import { decline } from './limits.js';
import { has, isRadical, lettersIn } from './shapes.js';

const isRounded = ({ spec }: Task): boolean => placesAsked(spec) !== undefined;
export const textOf = ({ answer, text }: Key, { spec }: Task): string => text ?? formatAnswer(answer, spec);
export const wordKey = (value: string): Key => ({ answer: { type: 'text', value } });

/** A quantity with a unit is a decimal where it can be; a bare number stays the fraction that it came to. */
export function numberKey(term: Term, task: Task): Key {
  const { unit } = task.spec;
  const value = numberAt(term);
  if (!Number.isFinite(value) || Math.abs(value) > Number.MAX_SAFE_INTEGER)
    decline('The answer is too large to be a key.');
  const isPlain = isRounded(task) || (unit && !has(term, isRadical));
  return {
    answer: { type: 'number', value, ...(unit && { unit }) },
    text: isPlain ? undefined : withUnit(shown(term), unit),
  };
}

export function termKey(term: Term, task: Task, variable?: string): Key {
  const isNumber = lettersIn(term).length === 0 && !variable;
  if (isNumber && (isRounded(task) || !has(term, isRadical))) return numberKey(term, task);
  if (isRounded(task)) decline('An expression in letters cannot be rounded.');
  return { answer: { type: 'expression', value: printTerm(term), ...(variable && { variable }) } };
}

export const rootsKey = (roots: Term[], variable?: string): Key => ({
  answer: { type: 'roots', value: roots.map(printTerm), ...(variable && { variable }) },
});

export const solutionKey = (values: Values, letters: string[]): Key => ({
  answer: {
    type: 'solution',
    value: Object.fromEntries(
      letters.map((letter) => [letter, printTerm(values[letter] ?? decline(`${letter} has no value.`))]),
    ),
  },
});

/** The ends keep their exact form, which their floating-point values would lose. */
export function regionKey(region: Region, letter: string, task: Task): Key {
  const { intervals } = region;
  const answer: Key['answer'] = { type: 'intervals', value: intervals, ...(!task.inIntervals && { variable: letter }) };
  const usual = formatAnswer(answer, task.spec);
  if (isRounded(task) || !/\d/.test(usual)) return { answer };
  const end = (value: number | null, infinity: string): string =>
    value === null ? infinity : shown(endTerm(region, value));
  if (!task.inIntervals) {
    const gaps = intervals.flatMap(({ to }) => (to === null ? [] : end(to, '')));
    return {
      answer,
      text: usual.includes('≠') ? `${letter} ≠ ${gaps.join(', ')}` : shown(regionClaim(region, letter)),
    };
  }
  const parts = intervals.map(({ from, to, fromClosed, toClosed }) =>
    from === to
      ? `{${end(from, '')}}`
      : `${fromClosed ? '[' : '('}${end(from, '−∞')}, ${end(to, '∞')}${toClosed ? ']' : ')'}`,
  );
  return { answer, text: parts.join(' ∪ ') };
}

export const askedLetters = ({ ask }: Task): string[] =>
  argumentsOf(ask).map((part) =>
    part.kind === 'name' ? part.name : decline(`${ask.name} takes letters, not ${shown(part)}.`),
  );
