import { InputError } from '../../../input-error.js';
import type { Answer } from '../../answers/answer.js';
import { formatAnswer } from '../../answers/format.js';
import { compute, variablesIn } from '../../expression/arithmetic.js';
import { displayTerm } from '../../expression/display-term.js';
import { printTerm } from '../../expression/print-term.js';
import { argument, call, isCall, nameTerm, numberTerm, subterms, type Term } from '../../expression/terms.js';
import { both, type Candidate, WEAKNESS } from '../../options/candidate.js';
import type { Step } from '../../steps/step.js';
import { type Complex, complexValue, FAULTS, type Fault, imaginaryTerm, partTerm, termOf } from './numbers.js';

export interface Working {
  answer: Answer;
  steps: Step[];
  mistakes(): Candidate[];
}

/** Each fault alone, and then in pairs. One that leads nowhere is left out. */
function withFaults<Name extends string>(
  rationales: Record<Name, string>,
  answerWith: (faults: Name[]) => Answer,
): Candidate[] {
  const attempt = (faults: Name[], weakness: number): Candidate[] => {
    try {
      const answer = answerWith(faults);
      return [{ answer, rationale: faults.map((fault) => rationales[fault]).reduce(both), weakness }];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  };
  const key = formatAnswer(answerWith([]));
  const telling = (Object.keys(rationales) as Name[]).filter((fault) =>
    attempt([fault], 0).some(({ answer }) => formatAnswer(answer) !== key),
  );
  return telling.flatMap((fault, index) => [
    ...attempt([fault], WEAKNESS.misappliedStep + index / 3),
    ...telling.slice(0, index).flatMap((earlier) => attempt([earlier, fault], WEAKNESS.commonSlip + index / 3)),
  ]);
}

function standardForm(term: Term): Working {
  const answerWith = (faults: Fault[], steps?: Step[]): Answer => {
    const [a, b] = complexValue(term, faults, steps);
    const signed: Complex = [faults.includes('real') ? -a : a, faults.includes('imaginary') ? -b : b];
    return { type: 'expression', value: printTerm(termOf(faults.includes('swap') ? [signed[1], signed[0]] : signed)) };
  };
  const steps: Step[] = [];
  return { answer: answerWith([], steps), steps, mistakes: () => withFaults(FAULTS, answerWith) };
}

function modulus(term: Term): Working {
  const steps: Step[] = [];
  const z = complexValue(term, [], steps);
  const [a, b] = [Math.abs(z[0]), Math.abs(z[1])];
  const squares = call('+', ...z.map((part) => call('^', partTerm(part), numberTerm(2))));
  steps.push({
    rule: 'The modulus is the distance from 0 in the complex plane',
    claim: call('=', call('sqrt', squares), partTerm(Math.hypot(a, b))),
  });
  const slips: [string, number][] = [
    ['Subtracts the squares of the parts.', Math.sqrt(Math.abs(a * a - b * b))],
    ['Adds the sizes of the parts.', a + b],
    ['Forgets the square root.', a * a + b * b],
    ['Adds the parts without squaring them, and takes the root.', Math.sqrt(a + b)],
    ['Doubles each part in place of squaring it.', Math.sqrt(2 * (a + b))],
    ['Takes the difference of the parts.', Math.abs(a - b)],
    ['Squares the sum of the parts, and forgets the square root.', (a + b) ** 2],
    ['Multiplies the parts.', a * b],
  ];
  const mistakes = (): Candidate[] =>
    slips.flatMap(([rationale, value], index) =>
      value > 0 ? { answer: { type: 'number', value }, rationale, weakness: WEAKNESS.misappliedStep + index / 4 } : [],
    );
  return { answer: { type: 'number', value: Math.hypot(a, b) }, steps, mistakes };
}

const ROOT_FAULTS = {
  sign: 'Starts the formula with b in place of −b.',
  halving: 'Divides only the real part by 2a.',
  real: 'Drops the minus sign under the root.',
  root: 'Forgets to take the square root of the discriminant.',
  first: 'Divides only the imaginary part by 2a.',
};

function roots(equation: Term): Working {
  const [letter = 'x', another] = variablesIn(equation);
  const at = (value: number): number => compute(equation, () => value);
  const [a, b, c] = [(at(1) + at(-1)) / 2 - at(0), (at(1) - at(-1)) / 2, at(0)];
  const isPolynomial = subterms(equation).every(
    (part) => part.kind !== 'call' || isCall(part, '=', '+', '-', '*', '/', '^', 'neg'),
  );
  const fits = [2.3, -3.7, 9.1].every((x) => Math.abs(at(x) - (a * x * x + b * x + c)) < 1e-7);
  const discriminant = b * b - 4 * a * c;
  if (!isCall(equation, '=') || another || letter === 'i' || !isPolynomial || !fits || !(discriminant < -1e-9))
    throw new InputError('complexRoots takes a quadratic equation that has real coefficients and no real root.');
  const termWith = (faults: (keyof typeof ROOT_FAULTS)[]): Term => {
    const real = (faults.includes('sign') ? b : -b) / (faults.includes('first') ? 1 : 2 * a);
    const root = faults.includes('root') ? discriminant : Math.sqrt(-discriminant);
    const size = Math.abs(faults.includes('halving') ? root : root / (2 * a));
    const rest = faults.includes('real') ? partTerm(size) : imaginaryTerm(size);
    return call('=', nameTerm(letter), real === 0 ? call('pm', rest) : call('pm', partTerm(real), rest));
  };
  const answerWith: (faults: (keyof typeof ROOT_FAULTS)[]) => Answer = (faults) => ({
    type: 'text',
    value: displayTerm(termWith(faults)),
  });
  const [square, product] = [
    call('^', partTerm(b), numberTerm(2)),
    call('*', call('*', numberTerm(4), partTerm(a)), partTerm(c)),
  ];
  const formula = call('/', call('pm', partTerm(-b), call('sqrt', partTerm(discriminant))), partTerm(2 * a));
  const steps: Step[] = [
    { rule: 'Find the discriminant', claim: call('=', call('-', square, product), partTerm(discriminant)) },
    { rule: 'Use the quadratic formula, with i for the square root of −1', claim: termWith([]), working: [formula] },
  ];
  return { answer: answerWith([]), steps, mistakes: () => withFaults(ROOT_FAULTS, answerWith) };
}

export function workingOf(ask: Term): Working {
  const work = isCall(ask, 'complexRoots') ? roots : isCall(ask, 'modulus') ? modulus : standardForm;
  return work(argument(ask, 0));
}
