// Mistakes that show in the answer alone: a sign, a lost root, an end left out.
import type { Interval } from '../../../answers/answer.js';
import { ALL_NUMBERS, interval, union } from '../../../answers/intervals.js';
import { parseTerm } from '../../../expression/parse-term.js';
import { argument, call, isCall, numberTerm, type Term } from '../../../expression/terms.js';
import { estimateRationale, WEAKNESS } from '../../../options/candidate.js';
import { type Key, shown, type Task } from '../board.js';
import { inOrder } from '../equations/roots.js';
import { numberAt } from '../evaluate.js';
import { attempt, sumOf } from '../exact/ratio.js';
import { kindOf, monomial, product, raised, totalDegree } from '../exact/sum.js';
import { fractionTerm, type Style, simplest, termsInOrder } from '../exact/write.js';
import { spread } from '../expressions/spread.js';
import { askedLetters, numberKey, regionKey, rootsKey, solutionKey, termKey, wordKey } from '../keys.js';
import { factorsIn, isSum, lettersIn, minus, over, plus, raisedTo, rewritten, summands, times } from '../shapes.js';
import { eachChanged, otherExponent, otherNumber, otherSign } from './slips.js';

export type Wrong = [rationale: string, weakness: number, make: () => Key];

const { misappliedStep, commonSlip, compound, noMethod, estimate } = WEAKNESS;
const ARITHMETIC = 'Makes a slip in the arithmetic.';
const SIGN = 'Gets the sign of the result wrong.';

const read = (text: string): Term => parseTerm(text, []);
const negative = (term: Term, style: Style): Term => simplest(call('neg', term), { ...style, oneFraction: true });

function ofProduct(key: Term, task: Task): Wrong[] {
  const wrong = (rationale: string, weakness: number, terms: Term[]): Wrong[] =>
    terms.map((term) => [rationale, weakness, () => termKey(term, task)]);
  const flipped = (term: Term): Term => rewritten(term, (part) => otherSign(part)[0]);
  const factors = factorsIn(key);
  const [brackets, outside] = [
    factors.filter(
      (part) => lettersIn(part).length > 0 && (isSum(part) || (isCall(part, '^') && isSum(argument(part, 0)))),
    ),
    factors,
  ];
  const singles = outside.filter((part) => !brackets.includes(part));
  const [first, second] = brackets.flatMap((part) =>
    isCall(part, '^') ? [argument(part, 0), argument(part, 0)] : [part],
  );
  const pair =
    first && second && [first, second].every((part) => summands(part).length === 2) && brackets.length <= 2
      ? [spread(first), spread(second)]
      : [];
  const [[a, b] = [], [c, d] = []] = pair;
  const regrouped =
    a && b && c && d
      ? [
          [d, b],
          ...[2, 3, 5, 1 / 2, Math.abs(b.coefficient.valueOf())].map((by) => [
            product(b, raised(monomial(by), -1)),
            product(d, monomial(by)),
          ]),
        ]
          .filter((ends) => ends.every(({ coefficient }) => coefficient.d === 1n))
          .map(([p = b, q = d]) => times([...singles, termsInOrder([a, p]), termsInOrder([c, q])]))
      : [];
  return [
    ...wrong('Has the signs in the brackets the wrong way round.', misappliedStep, [flipped(key)]),
    ...wrong(
      'Uses numbers with the right product that give another middle term.',
      misappliedStep + 0.2,
      regrouped.slice(0, 3),
    ),
    ...wrong('Drops the common factor.', misappliedStep + 0.1, singles.length > 0 ? [times(brackets)] : []),
    ...wrong(
      'Divides only the first term by the common factor.',
      misappliedStep,
      brackets.length === 1 && first && isSum(first) && !second && lettersIn(...singles).length === 0
        ? [times([...singles, termsInOrder([...sumOf(first).slice(0, 1), ...sumOf(key).slice(1)])])]
        : [],
    ),
    ...wrong(
      'Takes a square for a difference of two squares.',
      misappliedStep,
      first && second && brackets.length === 1 ? [times([...singles, first, flipped(first)])] : [],
    ),
    ...wrong(
      'Gets one sign in the brackets wrong.',
      misappliedStep + 0.15,
      eachChanged(key, otherSign).map((term) => squared(term)),
    ),
    ...wrong('Gets an exponent wrong.', noMethod, eachChanged(key, otherExponent)),
    ...wrong(ARITHMETIC, noMethod - 0.2, eachChanged(key, otherNumber)),
  ];
}

/** (x − 3)(x − 3) as (x − 3)². */
function squared(term: Term): Term {
  const factors = factorsIn(term);
  const texts = factors.map(shown);
  return times(
    factors.flatMap((factor, i) =>
      texts.indexOf(shown(factor)) < i ? [] : raisedTo(factor, texts.filter((text) => text === shown(factor)).length),
    ),
  );
}

/** Products that look as if they might give a prime polynomial. */
function ofPrime(task: Task): Wrong[] {
  const sum = sumOf(argument(task.ask, 0));
  const halves = (part = monomial(1)) => {
    const powers = Object.entries(part.powers);
    const size = Math.abs(part.coefficient.valueOf());
    const divisors = [6, 5, 4, 3, 2, 1].filter((divisor) => size % divisor === 0 && divisor * divisor <= size);
    return divisors.map((divisor) => {
      const half = monomial(
        divisor,
        Object.fromEntries(powers.map(([letter, power]) => [letter, power.div(2).ceil()])),
      );
      return [half, product(part, raised(half, -1))] as const;
    });
  };
  const [[a, c] = [monomial(1), monomial(1)]] = halves(sum[0]);
  return halves(sum.at(-1)).flatMap(([b, d], index) =>
    [
      [1, 1],
      [-1, -1],
      [1, -1],
      [-1, 1],
    ].map(
      ([p = 1, q = 1]): Wrong => [
        'Picks factors of the first and last terms that do not multiply out to the polynomial.',
        misappliedStep + index / 10 + (p === q ? 0 : 0.5),
        () =>
          termKey(
            squared(times([termsInOrder([a, product(b, monomial(p))]), termsInOrder([c, product(d, monomial(q))])])),
            task,
          ),
      ],
    ),
  );
}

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
  const step =
    Number.isInteger(value) || Math.abs(value) > 2
      ? 10 ** Math.max(0, Math.floor(Math.log10(Math.abs(value) / 3 || 1)))
      : 0;
  const near = [1, -1, 2, -2, 3, -3, 4, -4].map((steps) =>
    step
      ? call('+', term, numberTerm(steps * step))
      : call(steps > 0 ? '*' : '/', term, numberTerm(Math.abs(steps) + 1)),
  );
  const key = (one: Term) => (): Key => numberKey(simplest(one, style), task);
  return [
    ...(isCount ? [] : [[SIGN, compound, key(minus(term))] satisfies Wrong]),
    ...(Number.isInteger(value) || task.spec.unit
      ? []
      : [['Turns the fraction upside down.', compound, key(over(numberTerm(1), term))] satisfies Wrong]),
    ...near.flatMap((one, index): Wrong[] =>
      isCount && numberAt(one) < 0
        ? []
        : [[isCount ? 'Miscounts.' : estimateRationale(numberAt(one) < value), estimate + index / 10, key(one)]],
    ),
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
    ...several.map(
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
        ? 'Misjudges the statement that is left when the unknown drops out.'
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
      return isSystem
        ? ofSystem(task, answer.value)
        : answer.value === 'Prime'
          ? ofPrime(task)
          : ofNumber(0, task, style).concat([['Takes it to be 0.', compound, () => numberKey(numberTerm(0), task)]]);
    case 'boolean':
      return [
        ['Makes a slip in substituting.', commonSlip, () => ({ answer: { type: 'boolean', value: !answer.value } })],
      ];
    default:
      return [];
  }
}
