// Linear equations solved by elimination.
import { displayTerm } from '../expression/display-term.js';
import { call, namesIn, nameTerm, numberTerm, replaced, type Term } from '../expression/terms.js';
import { exactTerm, tidied } from '../expression/tidy.js';
import type { Step } from './step.js';
import { deducing, equation } from './write.js';

/** A coefficient for each letter, and the number that the equation goes by. */
export interface Row {
  coefficients: number[];
  total: number;
  label: number;
}

const isZero = (value: number): boolean => Math.abs(value) < 1e-9;

export function rowTerm({ coefficients, total }: Row, letters: string[]): Term {
  const parts = letters.map((letter, index) => call('*', exactTerm(coefficients[index] ?? 0), nameTerm(letter)));
  return equation(tidied(parts.reduce<Term>((sum, part) => call('+', sum, part), numberTerm(0))), total);
}

function without(column: number, row: Row, pivot: Row, label: number): [Row, string] {
  const [own, other] = [row.coefficients[column] ?? 0, pivot.coefficients[column] ?? 1];
  const [times, less] = Number.isInteger(own / other) ? [1, own / other] : [Math.abs(other), own * Math.sign(other)];
  const multiple = (size: number, { label: of }: Row) =>
    `${size === 1 ? '' : `${displayTerm(exactTerm(size))} times `}equation ${of}`;
  const coefficients = row.coefficients.map((value, index) => times * value - less * (pivot.coefficients[index] ?? 0));
  return [
    { coefficients, total: times * row.total - less * pivot.total, label },
    `${less > 0 ? 'Subtract' : 'Add'} ${multiple(Math.abs(less), pivot)} ${less > 0 ? 'from' : 'to'} ${multiple(times, row)}`,
  ];
}

/** The last letter goes first. Undefined unless the rows fix every letter. */
export function eliminationSteps(given: Row[], letters: string[], values: Record<string, number>): Step[] | undefined {
  const [steps, rows] = [[] as Step[], [...given]];
  const found: Record<string, Term> = {};
  const openIn = ({ coefficients }: Row) =>
    letters.filter((letter, index) => !(letter in found) && !isZero(coefficients[index] ?? 0));
  let active = given;
  while (letters.some((letter) => !(letter in found))) {
    const ready = rows.findLast((row) => openIn(row).length === 1);
    const [letter] = ready
      ? openIn(ready)
      : letters.filter((each) => active.some((row) => openIn(row).includes(each))).reverse();
    if (!letter) return undefined;
    if (ready) {
      const [stated, result] = [rowTerm(ready, letters), equation(nameTerm(letter), values[letter] ?? 0)];
      const isAlone = namesIn(stated).every((name) => !(name in found));
      steps.push(deducing(`From equation ${ready.label}`, ...(isAlone ? [] : [replaced(stated, found)]), result));
      found[letter] = exactTerm(values[letter] ?? 0);
      continue;
    }
    const pivot = active.find((row) => openIn(row).includes(letter));
    active = active.flatMap((row) => {
      if (!pivot || row === pivot) return [];
      if (!openIn(row).includes(letter)) return [row];
      const [next, how] = without(letters.indexOf(letter), row, pivot, rows.length + 1);
      steps.push({
        rule: `${how} to eliminate ${letter}`,
        claim: rowTerm(next, letters),
        note: `equation ${next.label}`,
      });
      rows.push(next);
      return [next];
    });
  }
  return steps;
}
