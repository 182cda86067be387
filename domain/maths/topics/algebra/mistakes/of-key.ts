// Mistakes that show in the answer alone: a sign, a lost root, an end left out.
import type { Interval } from '../../../answers/answer.js';
import { ALL_NUMBERS, interval, union } from '../../../answers/intervals.js';
import { parseTerm } from '../../../expression/parse-term.js';
import { argument, call, isCall, numberTerm, subterms, type Term } from '../../../expression/terms.js';
import { WEAKNESS } from '../../../options/candidate.js';
import type { Key, Task } from '../board.js';
import { inOrder } from '../equations/roots.js';
import { numberAt } from '../evaluate.js';
import { attempt } from '../exact/ratio.js';
import { kindOf, monomial, totalDegree } from '../exact/sum.js';
import { fractionTerm, type Style, simplest, termsInOrder } from '../exact/write.js';
import { spread } from '../expressions/spread.js';
import { askedLetters, numberKey, regionKey, rootsKey, solutionKey, termKey, wordKey } from '../keys.js';
import { isSum, minus, over, plus, times } from '../shapes.js';
import { ofPrime, ofProduct } from './of-factors.js';
import { ARITHMETIC, eachChanged, otherExponent, otherNumber, otherSign, type Wrong } from './slips.js';

const { misappliedStep, commonSlip, compound, noMethod, estimate } = WEAKNESS;
const SIGN = 'Gets the sign of the result wrong.';

const read = (text: string): Term => parseTerm(text, []);
const negative = (term: Term, style: Style): Term => simplest(call('neg', term), { ...style, oneFraction: true });

function ofExpression(key: Term, task: Task, style: Style, variable?: string): Wrong[] {
  const keepsForm = !['simplify', 'expand', 'solve'].includes(task.ask.name);
  const wrong = (rationale: string, weakness: number, terms: Term[]): Wrong[] =>
    terms
      .slice(0, 6)
      .map((term, index) => [
        rationale,
        weakness + index / 4,
        () =>
          termKey(
            keepsForm ? term : simplest(term, { ...style, oneFraction: isSum(key) ? style.oneFraction : true }),
            task,
            variable,
          ),
      ]);
  const size = isCall(key, 'neg') ? argument(key, 0) : key;
  const terms = isSum(key) && !keepsForm && !variable ? (attempt(() => spread(key)) ?? []) : [];
  const lead =
    terms.length === 2 && terms.every((part) => totalDegree(part) <= 1)
      ? terms.find((part) => kindOf(part))
      : undefined;
  const merged = lead
    ? [
        times([
          plus(terms.map(({ coefficient }) => fractionTerm(coefficient))),
          termsInOrder([monomial(1, lead.powers)]),
        ]),
      ]
    : [];
  return [
    ...wrong('Combines terms that are not alike.', misappliedStep + 0.3, merged),
    ...wrong('Gets the sign of one term wrong.', commonSlip, eachChanged(key, otherSign)),
    ...wrong(
      'Turns the fraction upside down.',
      commonSlip,
      isCall(size, '/') || (isCall(task.ask.args[0], '/') && !isSum(key) && !keepsForm)
        ? [over(numberTerm(1), key)]
        : [],
    ),
    ...wrong(SIGN, compound, keepsForm ? [] : [minus(key)]),
    ...wrong('Gets an exponent wrong.', isSum(key) ? noMethod : compound, eachChanged(key, otherExponent)),
    ...wrong(ARITHMETIC, noMethod, eachChanged(key, otherNumber)),
    ...wrong('Cancels everything.', estimate, [numberTerm(1), numberTerm(0)]),
    ...wrong(ARITHMETIC, estimate, [times([numberTerm(2), key]), over(key, numberTerm(2))]),
  ];
}

function ofNumber(value: number, task: Task, style: Style): Wrong[] {
  const term =
    attempt(() => simplest(fractionTerm(monomial(value).coefficient.simplify(1e-9)), style)) ?? numberTerm(0);
  const isCount = ['degree', 'countRoots'].includes(task.ask.name);
  const key = (one: Term) => (): Key => numberKey(simplest(one, style), task);
  return [
    ...(isCount ? [] : [[SIGN, compound, key(minus(term))] satisfies Wrong]),
    ...(Number.isInteger(value) || task.spec.unit
      ? []
      : [['Turns the fraction upside down.', compound, key(over(numberTerm(1), term))] satisfies Wrong]),
    ...(isCount ? [1, -1, 2, -2, 3, 4] : [])
      .filter((by) => value + by >= 0)
      .map((by): Wrong => ['Miscounts.', noMethod + Math.abs(by), key(numberTerm(value + by))]),
  ];
}

function ofUndefined(task: Task): Wrong[] {
  const sizes = subterms(task.ask).flatMap((part) => (part.kind === 'number' && part.value ? part.value : []));
  const taken = (rationale: string, weakness: number, value: number): Wrong => [
    rationale,
    weakness,
    () => numberKey(numberTerm(value), task),
  ];
  return [
    taken('Takes a division by 0 to give 0.', misappliedStep, 0),
    taken('Takes a division by 0 to give 1.', compound, 1),
    ...sizes.flatMap((size) => [
      taken(`Reads ${size} off the question, though there is no value.`, commonSlip, size),
      taken(`Reads ${size} off the question as a negative, though there is no value.`, noMethod, -size),
    ]),
    ...[-1, 2, -2].map((value) => taken(ARITHMETIC, estimate, value)),
  ];
}

function ofRoots(roots: Term[], variable: string | undefined, task: Task, style: Style): Wrong[] {
  const key = (make: () => Term[]) => (): Key => rootsKey(inOrder(make()), variable);
  const several = roots.length > 1 && variable ? roots : [];
  const shifted = (by: number): Term[] =>
    (roots.length > 0 ? roots : [numberTerm(0)]).map((root) =>
      simplest(call('+', root, numberTerm(by)), { ...style, oneFraction: true }),
    );
  return [
    [
      roots.length > 1 ? 'Gets the sign of each root wrong.' : SIGN,
      roots.length > 1 ? misappliedStep : commonSlip,
      key(() => roots.map((root) => negative(root, style))),
    ],
    ...several
      .filter((root) => roots.every((one) => numberAt(one) !== -numberAt(root)))
      .map(
        (root): Wrong => [
          'Gets the sign of one root wrong.',
          commonSlip - 0.5,
          key(() => roots.map((one) => (one === root ? negative(one, style) : one))),
        ],
      ),
    ...several.map(
      (root): Wrong => ['Loses one of the roots.', compound, key(() => roots.filter((one) => one !== root))],
    ),
    ...(roots.length === 0 && variable
      ? [
          [
            'Takes a false statement to hold for every number.',
            misappliedStep,
            () => regionKey({ intervals: [ALL_NUMBERS], ends: [] }, variable, task),
          ] satisfies Wrong,
        ]
      : []),
    ...[0, 1, -1, 2, -2, 3].map(
      (by, index): Wrong => [
        roots.length + Math.abs(by) === 0 ? 'Takes 0 for a solution when there is none.' : ARITHMETIC,
        estimate + index / 10,
        key(() => shifted(by)),
      ],
    ),
  ];
}

function ofRegion(intervals: Interval[], task: Task, ends: Term[]): Wrong[] {
  const [letter = ''] = askedLetters(task);
  const key = (make: Interval[]) => (): Key => regionKey({ intervals: union(make), ends }, letter, task);
  const bounds = [-Infinity, ...intervals.flatMap(({ from, to }) => [from ?? -Infinity, to ?? Infinity]), Infinity];
  const closed = [false, ...intervals.flatMap(({ fromClosed, toClosed }) => [fromClosed, toClosed]), false];
  const outside = bounds.flatMap((from, i) =>
    i % 2 === 0 && from < (bounds[i + 1] ?? from)
      ? interval(from, bounds[i + 1] ?? from, closed[i], closed[i + 1])
      : [],
  );
  const toggled = (all: Interval[]): Interval[] =>
    all.map(({ from, to, fromClosed, toClosed }) =>
      interval(from ?? -Infinity, to ?? Infinity, !fromClosed || from === to, !toClosed || from === to),
    );
  const reflected = intervals.map(({ from, to, fromClosed, toClosed }) =>
    interval(-(to ?? Infinity) || 0, -(from ?? -Infinity) || 0, toClosed, fromClosed),
  );
  const shifted = (by: number): Interval[] =>
    intervals.map((one) => ({
      ...one,
      from: one.from === null ? null : one.from + by,
      to: one.to === null ? null : one.to + by,
    }));
  const isAllOrNone = bounds.every((bound) => !Number.isFinite(bound));
  return [
    [
      isAllOrNone
        ? 'Confuses having no solution with having every number as one.'
        : 'Takes the numbers on the wrong side of the boundary.',
      misappliedStep + 0.05,
      key(outside),
    ],
    ['Is wrong about whether the boundary is included.', misappliedStep + 0.5, key(toggled(intervals))],
    ['Takes the wrong side, and is wrong about whether the boundary is included.', compound, key(toggled(outside))],
    ['Changes the sign of every number in the set.', compound, key(reflected)],
    ...(intervals.length > 1
      ? intervals.map((one): Wrong => ['Keeps only one part of the solution.', commonSlip, key([one])])
      : []),
    ...(isAllOrNone
      ? [0, 1, -1].map(
          (root): Wrong => [
            'Takes one number for the whole solution.',
            compound,
            () => rootsKey([numberTerm(root)], letter),
          ],
        )
      : []),
    ...(isAllOrNone
      ? [[interval(0, Infinity)], [interval(-Infinity, 0)]].map(
          (half): Wrong => ['Takes 0 for a boundary.', noMethod, key(half)],
        )
      : []),
    ...[1, -1].map((by): Wrong => [ARITHMETIC, estimate, key(shifted(by))]),
  ];
}

function ofSolution(value: Record<string, string>, style: Style): Wrong[] {
  const [letters, terms] = [Object.keys(value), Object.values(value).map(read)];
  const key = (make: () => Term[]) => (): Key =>
    solutionKey(Object.fromEntries(make().map((term, index) => [letters[index] ?? '', term])), letters);
  const changed = (change: (term: Term) => Term) =>
    terms.map((term, index) => key(() => terms.with(index, simplest(change(term), style))));
  return [
    ['Gives each value to the wrong letter.', misappliedStep, key(() => terms.toReversed())],
    ...changed(minus).map((make): Wrong => ['Gets the sign of one value wrong.', commonSlip, make]),
    ...[1, -1].flatMap((by) =>
      changed((term) => call('+', term, numberTerm(by))).map((make): Wrong => [ARITHMETIC, estimate, make]),
    ),
  ];
}

/** For a system with no solution, with every number, or with several. */
function ofSystem(task: Task, text: string): Wrong[] {
  const letters = askedLetters(task);
  const parts = text.split(' or ');
  const guesses = [0, 1, 2].map(
    (at): Wrong => [
      'Tries one pair of numbers in place of solving.',
      estimate,
      () =>
        solutionKey(
          Object.fromEntries(letters.map((letter, index) => [letter, numberTerm(at * (index + 1))])),
          letters,
        ),
    ],
  );
  if (parts.length > 1)
    return [
      ...parts.map((part): Wrong => ['Loses one of the solutions.', compound, () => wordKey(part)]),
      [
        'Gives each value to the wrong letter.',
        commonSlip,
        () => wordKey(text.replace(/= ([^,]+), (\w) = (.+?)(?= or |$)/g, '= $3, $2 = $1')),
      ],
      ...guesses,
    ];
  const rationale = 'Misjudges the statement that is left when the unknowns drop out.';
  return [
    [rationale, misappliedStep, () => rootsKey([])],
    [rationale, misappliedStep, () => wordKey('Infinitely many solutions')],
    ['Takes each equation to give a solution of its own.', noMethod, () => wordKey('Exactly two solutions')],
    ...guesses,
  ];
}

export function mistakesOfKey({ answer }: Key, task: Task, style: Style, ends: Term[]): Wrong[] {
  const isSystem = task.ask.name === 'solve' && task.ask.args.length > 1;
  switch (answer.type) {
    case 'expression':
      return task.ask.name.startsWith('factor')
        ? ofProduct(read(answer.value), task)
        : ofExpression(read(answer.value), task, style, answer.variable);
    case 'number':
      return ofNumber(answer.value, task, style);
    case 'roots':
      return isSystem ? ofSystem(task, '') : ofRoots(answer.value.map(read), answer.variable, task, style);
    case 'intervals':
      return ofRegion(answer.value, task, ends);
    case 'solution':
      return ofSolution(answer.value, style);
    case 'text':
      if (['between', 'interceptsOf', 'extremeOf'].includes(task.ask.name)) return [];
      return isSystem ? ofSystem(task, answer.value) : answer.value === 'Prime' ? ofPrime(task) : ofUndefined(task);
    case 'boolean':
      return [
        ['Makes a slip in substituting.', commonSlip, () => ({ answer: { type: 'boolean', value: !answer.value } })],
      ];
    default:
      return [];
  }
}
