// Wrong answers: from a fault in the working, from a false rule applied to the problem, and from a slip in the answer.
import { argument, call, isCall, replaced, type Term } from '../../../expression/terms.js';
import { type Candidate, WEAKNESS } from '../../../options/candidate.js';
import { type Board, type Key, shown, type Task } from '../board.js';
import { regionFor } from '../equations/asks.js';
import { subjectOf } from '../equations/systems.js';
import { attempt } from '../exact/ratio.js';
import { simplest } from '../exact/write.js';
import { textOf } from '../keys.js';
import { has, isRadical, isRelation, isSum, lettersIn, minus, rewritten, unsigned } from '../shapes.js';
import { boardFor, isAboutExpression, isAboutLines, keyOf } from '../task.js';
import { MISCOMBINING, MISREADINGS } from './misreadings.js';
import { mistakesOfKey } from './of-key.js';
import { ARITHMETIC, eachChanged, otherNumber, otherSign, type Wrong } from './slips.js';

const MOST_MISTAKES = 10;

/** With the given values put in, since that is when the mistakes of evaluating are made. */
function substituted(task: Task): Task {
  const isGiven = (fact: Term): boolean =>
    isCall(fact, '=') && subjectOf(fact) !== undefined && lettersIn(fact).length === 1;
  if (task.ask.name !== 'value' || !task.facts.every(isGiven)) return task;
  const values = Object.fromEntries(task.facts.map((fact) => [subjectOf(fact), argument(fact, 1)]));
  return { ...task, facts: [], ask: call('value', replaced(argument(task.ask, 0), values)) };
}

function ofWorking(task: Task, board: Board): Wrong[] {
  const worked =
    (changed: Task, fault = '') =>
    (): Key =>
      keyOf(changed, boardFor(task, fault));
  const faults = [...board.chances].map(([fault, weakness]): Wrong => [fault, weakness, worked(task, fault)]);
  if (isAboutLines(task.ask)) {
    const miscopied = (rationale: string, weakness: number, asks: Term[]): Wrong[] =>
      asks.flatMap((ask): Wrong[] => (ask.kind === 'call' ? [[rationale, weakness, worked({ ...task, ask })]] : []));
    return [
      ...faults,
      ...miscopied('Mixes up adding and subtracting.', WEAKNESS.compound, eachChanged(task.ask, otherSign)),
      ...miscopied(ARITHMETIC, WEAKNESS.estimate, eachChanged(task.ask, otherNumber).slice(0, 12)),
    ];
  }
  if (
    !['simplify', 'expand', 'divide', 'solve', 'value', 'leastInteger', 'greatestInteger', 'integers'].includes(
      task.ask.name,
    )
  )
    return faults;

  const plain = substituted(task);
  const problem = call('problem', plain.ask, ...plain.facts);
  const as = (changed: Term) => (): Key => {
    const [ask, ...facts] = changed.kind === 'call' ? changed.args : [];
    return worked({ ...plain, ask: ask?.kind === 'call' ? ask : plain.ask, facts })();
  };
  const isExpression = isAboutExpression(task) || plain.facts.length === 0;
  const isPolynomial =
    isAboutExpression(task) &&
    isSum(argument(task.ask, 0)) &&
    !has(task.ask, (part) => isRadical(part) || isCall(part, '/'));
  const rules = isPolynomial ? [...MISREADINGS, MISCOMBINING] : MISREADINGS;
  const misread = rules.flatMap(([rationale, change]): Wrong[] => {
    const changed = rewritten(problem, (part) => attempt(() => change(part)) || undefined);
    return shown(changed) === shown(problem)
      ? []
      : [[rationale, isExpression ? WEAKNESS.misappliedStep : WEAKNESS.stoppedEarly, as(changed)]];
  });
  const signs = eachChanged(problem, otherSign)
    .slice(0, 4)
    .map((changed): Wrong => ['Mixes up adding and subtracting.', WEAKNESS.compound, as(changed)]);
  const sizes = task.facts.map((fact) =>
    isRelation(fact) && unsigned(argument(fact, 1)) ? call('=', argument(fact, 0), minus(argument(fact, 1))) : fact,
  );
  const swapped = task.facts.map((fact, index) =>
    call('=', argument(fact, 0), argument(task.facts.at(index - 1) ?? fact, 1)),
  );
  const inputs: Wrong[] =
    plain === task
      ? []
      : [
          ['Drops the minus sign of a value.', WEAKNESS.misappliedStep, worked({ ...task, facts: sizes })],
          ['Puts each value in for the wrong letter.', WEAKNESS.stoppedEarly, worked({ ...task, facts: swapped })],
          [
            'Adds a number to the value that it should multiply.',
            WEAKNESS.commonSlip,
            as(rewritten(problem, (part) => (isCall(part, '*') ? call('+', ...part.args) : undefined))),
          ],
        ];
  return [...faults, ...misread, ...signs, ...inputs];
}

/** A distractor that looks unlike the key is seen through at once. */
function unlikeness(text: string, key: string, task: Task): number {
  const gains = (pattern: RegExp): number => Number(pattern.test(text) && !pattern.test(key));
  const differs = (measure: (one: string) => number): number => Math.abs(measure(text) - measure(key));
  const largest = (one: string): number => Math.log10(Math.max(3, ...(one.match(/[\d.]*\d/g) ?? []).map(Number)));
  const isExpression = isAboutExpression(task);
  return (
    (task.spec.unit ? 5 * gains(/^−|√/) : 0) +
    (isExpression ? 0.5 : 1) * (gains(/[/.]/) + 3 * gains(/[√∛]/)) +
    0.8 * differs((one) => Number(/[√∛]/.test(one))) +
    2 * gains(/solution|real|defined/) +
    (/\d/.test(key) ? Math.min(1.2, 1.2 * differs((one) => one.split(' or ').length)) : 0) +
    2 * Math.max(0, differs(largest) - 0.5) +
    Math.max(0, text.length - key.length - 4) / 8
  );
}

export function mistakesFor(task: Task, board: Board, key: Key): Candidate[] {
  const keyText = textOf(key, task);
  const ends =
    key.answer.type === 'intervals' ? (attempt(() => regionFor(task, boardFor(task, ''))[0].ends) ?? []) : [];
  const bothSigns = ends.flatMap((end) => [end, simplest(minus(end), { ...board.style, oneFraction: true })]);
  const all = [...ofWorking(task, board), ...(attempt(() => mistakesOfKey(key, task, board.style, bothSigns)) ?? [])];
  const candidates = all.flatMap(([rationale, weakness, make]) => {
    const wrong = attempt(make);
    const text = wrong && attempt(() => textOf(wrong, task));
    // Without its bars, it would be the key wherever the letters are positive.
    if (!wrong || !text || text.replaceAll('|', '') === keyText.replaceAll('|', '')) return [];
    return { answer: wrong.answer, text, rationale, weakness: weakness + unlikeness(text, keyText, task) };
  });
  // Comparing two expressions takes many evaluations, so the least tempting are left out.
  const sorted = candidates.sort((a, b) => a.weakness - b.weakness);
  const distinct = sorted.filter(({ text }, index) => sorted.findIndex((one) => one.text === text) === index);
  return key.answer.type === 'number' ? distinct : distinct.slice(0, MOST_MISTAKES);
}
