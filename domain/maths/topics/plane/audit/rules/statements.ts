// Titles, legends and labels such as `AB = 8` state only what the problem gives.
import { displayTerm } from '../../../../expression/display-term.js';
import type { Term } from '../../../../expression/terms.js';
import { argumentsOf, isCall, nameOf, subterms } from '../../../../expression/terms.js';
import { statedValues } from '../../drawing/content/givens.js';
import { sameSubject, toleranceOf } from '../../drawing/content/places.js';
import type { Given } from '../../drawing/content/types.js';
import type { Finding, Inspection, Label } from '../inspection.js';
import { numeralsIn, readLabel, readQuantity, sameValue } from '../read-label.js';
import { leak, notGiven, statesAnswer } from '../verdicts.js';

/** Commas inside brackets belong to coordinates and intervals. */
const CLAUSE_BREAK = /[;\n]|,(?![^()[\]]*[)\]])|\s(?:and|with|where)\s/i;
const NAMED_THING = /(?:^|\s)(?:m ?)?((?:major )?arc |∠|angle )?((?:[A-Z]\d*'*)+|(?<=∠)\d+)$/;

export function statements(inspection: Inspection): Finding[] {
  const { plot, captions } = inspection.content;
  const squeezed = (text: string): string => readLabel(text).plain.replaceAll(' ', '');
  const allowed = [
    ...captions,
    ...Object.values(plot?.curveLabels ?? {}).flat(),
    plot?.titles.x ?? '',
    plot?.titles.y ?? '',
  ].map(squeezed);
  return inspection.labels
    .filter(({ role, reading }) => role !== 'tick' && !reading.point && !reading.coordinates && !reading.quantity)
    .filter(({ text }) => !allowed.includes(squeezed(text)))
    .flatMap((label) =>
      label.reading.plain.split(CLAUSE_BREAK).flatMap((clause) => checkClause(label, clause.trim(), inspection)),
    );
}

function checkClause(label: Label, clause: string, inspection: Inspection): Finding[] {
  const sides = clause.split(/(?<![<>!])=|≈|:| is /).map((side) => side.trim());
  const [left = '', right = ''] = [sides.at(-2), sides.at(-1)];
  const hasNumber = numeralsIn(clause).length > 0;
  if (/\b(?:answer|solution)\b/i.test(left)) return [leak(label)];
  const isKey = [clause, `${left} = ${right}`, right].some((part) => statesAnswer(part, inspection));
  if (isKey && inspection.answer.type !== 'number') return [leak(label)];
  if (!hasNumber) return [];
  const isGiven = left ? statesGiven(left, right, inspection) : undefined;
  if (isGiven === true) return [];
  const stated = statedNumerals(inspection);
  const isProse = isGiven !== false && numeralsIn(clause).every((numeral) => stated.includes(numeral));
  if (isProse) return [];
  const lastValue = /[-\d.]+\S*$|\([^()]*\)$/.exec(right)?.[0] ?? right;
  return [notGiven(label, statesAnswer(right, inspection) ? right : lastValue, inspection)];
}

/** Undefined when the text is not a statement that can be checked as a whole. */
function statesGiven(left: string, right: string, inspection: Inspection): boolean | undefined {
  const { solved, content } = inspection;
  const value = readQuantity(right)?.term;
  if (!value) return undefined;
  const [, kind = '', names] = NAMED_THING.exec(left) ?? [];
  if (names && (kind || /^(?:[A-Z]\d*'*){2}$/.test(names)) && !/[+*/-]/.test(left)) {
    const meant = content.givens.filter((given) => isNamed(given, kind, names, inspection));
    return content.givens.some(
      (given) =>
        given.role !== 'numbered' &&
        sameValue(value, given.value) &&
        meant.some(({ subject }) => sameSubject(given.subject, subject, toleranceOf(solved))),
    );
  }
  const { ask, unknowns, objects, facts } = solved.figure;
  const givenFor = statedValues(solved).filter((stated) => sameValue(value, stated.value));
  const isAsked =
    left.toLowerCase().includes(nameOf(ask).toLowerCase()) && ask.kind === 'call' && /^[a-z]+$/i.test(ask.name);
  if (unknowns.includes(left)) return givenFor.some(({ measure }) => displayTerm(measure) === left);
  if (isAsked && !givenFor.some(({ measure }) => nameOf(measure) === nameOf(ask))) return false;
  // A given that equals the key has to say what it measures: `r = 5`, but not `Result = 5`.
  const saysMeasure = ({ measure }: { measure: Term }): boolean =>
    left.toLowerCase().includes(nameOf(measure).toLowerCase()) || left.toLowerCase() === nameOf(measure).charAt(0);
  if (statesAnswer(right, inspection) && !/[+*/-]/.test(left)) return givenFor.some(saysMeasure);
  const equated = [...objects, ...facts]
    .flatMap(subterms)
    .flatMap((term) => (isCall(term, '=', 'equal', 'approx') ? term.args : []));
  return [...(content.plot?.formulas ?? []), ...equated].some((side) => sameValue(value, side));
}

function isNamed({ name, subject, role, text }: Given, kind: string, names: string, { solved }: Inspection): boolean {
  if (role === 'numbered' && text === names) return true;
  const points = names.match(/[A-Z]\d*'*/g) ?? [];
  const prefix = kind === 'angle ' ? '∠' : kind;
  if (prefix === '∠' && points.length === 1)
    return subject.kind === 'angle' && subject.corner[1] === solved.points[names];
  if (prefix !== '') return [points, points.toReversed()].some((order) => name === prefix + order.join(''));
  const [from, to] = points.map((point) => solved.points[point]);
  return !!from && !!to && sameSubject({ kind: 'length', ends: [from, to] }, subject, toleranceOf(solved));
}

function statedNumerals({ solved: { figure } }: Inspection): number[] {
  const numbersIn = (term: Term): number[] =>
    term.kind === 'number' ? [term.value] : argumentsOf(term).flatMap(numbersIn);
  return [...figure.objects, ...figure.facts, figure.ask].flatMap(numbersIn);
}
