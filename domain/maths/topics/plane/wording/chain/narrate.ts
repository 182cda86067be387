import { exactForm } from '../../../../answers/exact-form.js';
import type { Term } from '../../../../expression/terms.js';
import { argument, call, isCall, nameTerm } from '../../../../expression/terms.js';
import { coefficientsOf, polynomialTerm } from '../../../graphs/steps/fitted.js';
import { argsOf, callsIn, capitalised, listed, namesIn, numeral, substitute } from '../terms.js';
import { isolate, linearOf, termOf, variablesIn } from './algebra.js';
import type { Chain } from './derive.js';
import type { Quantity } from './quantities.js';
import type { Rule } from './rule.js';
import { type Finding, filledIn } from './search.js';
import { showWorking } from './show-working.js';

/** A chain as sentences, one for each step that is more than a given. */
export function narrate(chain: Chain): string[] {
  const names = new Map(chain.quantities);
  const spare = [...'tuvwkmn'].filter((letter) => !names.has(`#${letter}`));
  const sentences = chain.construction ? [chain.construction] : [];
  /** A quantity that stood in for a letter is shown as that letter inside other quantities' values. */
  const letters = new Map<string, string>();
  for (const step of chain.steps) {
    const name = names.get(step.id)?.name ?? '';
    if (step.rule) {
      const sentence = tell(step, step.rule, { quantities: names, letters }, chain.goals.includes(step));
      if (sentence && !sentences.includes(sentence)) sentences.push(sentence);
    } else if (!/^[a-z]\w?$/.test(name)) {
      letters.set(step.id, spare.shift() ?? 't');
      sentences.push(`Let ${name} = ${letters.get(step.id)}.`);
    }
  }
  return sentences;
}

const LONGEST_FORMULA = 60;

interface Names {
  quantities: Map<string, Quantity>;
  letters: Map<string, string>;
}

function tell(step: Finding, rule: Rule, names: Names, isGoal: boolean): string | undefined {
  const { reason, equation } = rule;
  if (!equation) return reason ? `${capitalised(reason)}.` : undefined;
  const isRestatement =
    reason === '' &&
    (!step.value || step.inputs.every(({ rule: origin }) => !origin)) &&
    isDefinition(equation, step.id);
  if (reason === '' && (!step.value || isRestatement) && !isGoal) return undefined;
  const working = step.value ? work(step, step.value, equation, names) : showWorking(equation, names.quantities);
  if (reason === '')
    return `${step.inputs.length > 0 && !working.includes(', so ') ? 'So' : 'We are given'} ${working}.`;
  return `${capitalised(reason)}${/^(by|in|from|to) /.test(reason) ? ',' : working.includes(', so ') ? ':' : ', so'} ${working}.`;
}

const isDefinition = (equation: Term, id: string): boolean =>
  argsOf(equation).some((side) => side.kind === 'name' && side.name === id);

function work(step: Finding, value: Term, equation: Term, { quantities, letters }: Names): string {
  const inLetters = step.inputs.some((input) => input.value?.kind !== 'number');
  const show = (term: Term) => showWorking(term, quantities);
  // A formula in long or repeated words (leg² + leg²) says less than the numbers do.
  const isReadable = (term: Term) => {
    const words = variablesIn(term).map((id) => quantities.get(id)?.name);
    return (
      new Set(words).size === words.length &&
      show(term).length <= LONGEST_FORMULA &&
      !words.some((word) => word?.includes('coordinate'))
    );
  };
  const isLetter = /^#\w+$/.test(step.id);
  const showFilled = (term: Term) =>
    showWorking(
      substitute(term, (id) => (letters.has(id) && inLetters ? nameTerm(letters.get(id) ?? id) : undefined)),
      quantities,
      { degrees: !inLetters && (!isLetter || usesAngleFunction(term)) },
    );
  const inputs = step.inputs.map(({ id, value: known }) => ({
    id,
    value: known && withDegrees(known, quantities.get(id)),
  }));
  const isRounded = (term: Term | undefined) => term?.kind === 'number' && exactForm(term.value) === undefined;
  const result = `${isRounded(value) ? '≈' : '='} ${showFilled(withDegrees(value, quantities.get(step.id)))}`;
  const target = nameTerm(step.id);

  const isLetterFixed = step.inputs.some(({ steps }) => steps.some(({ id, rule }) => id === step.id && !rule));
  const subject = isLetterFixed ? undefined : isolate(equation, step.id);
  if (!subject || (step.rule?.reason === '' && !isDefinition(equation, step.id) && step.id.startsWith('#'))) {
    const filled = filledIn(equation, inputs);
    const { collected, degree } = collect(filled);
    const lines = [
      ...new Set([...(isReadable(equation) ? [show(equation)] : []), showFilled(filled), showFilled(collected)]),
    ];
    const conclusion = `${showFilled(target)} ${result}`;
    const [first, ...rest] = lines.filter((line) => line !== conclusion);
    const choice = degree < 2 ? '' : ' (the root that fits the figure)';
    return first ? `${first}, so ${listed([...rest, conclusion])}${choice}` : conclusion;
  }
  const isRearranged = !isDefinition(equation, step.id) && !isSimple(equation) && isReadable(equation);
  const filled = showFilled(filledIn(subject, inputs));
  const parts = [show(target)];
  if (subject.kind !== 'number' && !isRearranged && isReadable(subject) && show(subject) !== show(target))
    parts.push(`= ${show(subject)}`);
  if (![result, result.replace('°', ''), parts.at(-1)].some((part) => part?.slice(2) === filled))
    parts.push(`${step.inputs.some((input) => isRounded(input.value)) ? '≈' : '='} ${filled}`);
  if (parts.at(-1) !== result) parts.push(result);
  return `${isRearranged ? `${show(equation)}, so ` : ''}${parts.join(' ')}`;
}

/** Sums, halves and doubles can be rearranged at sight. */
function isSimple(equation: Term): boolean {
  return (
    linearOf(equation) !== undefined &&
    !namesIn(equation).includes('pi') &&
    !callsIn(equation).some(({ name }) => name === 'sqrt')
  );
}

/** The equation with like terms gathered, and its degree where it is a polynomial in one letter. */
function collect(equation: Term): { collected: Term; degree: number } {
  const sides = argsOf(equation).map(linearOf);
  if (sides.every((side) => side !== undefined)) return { collected: call('=', ...sides.map(termOf)), degree: 1 };
  const [letter = '', other] = variablesIn(equation);
  const [left, right] = [argument(equation, 0), argument(equation, 1)];
  const [[a, b], [c, d]] = [fractionParts(left), fractionParts(right)];
  const crossed = substitute(call('-', call('*', a, d), call('*', c, b)), (name) =>
    name === letter ? nameTerm('x') : undefined,
  );
  const coefficients = other
    ? undefined
    : coefficientsOf(crossed, 'x')?.map((value) => (Math.abs(value) < 1e-7 ? 0 : value));
  const degree = coefficients?.findLastIndex((value) => value !== 0) ?? 0;
  if (!coefficients || degree < 1) return { collected: equation, degree: 0 };
  const [constant = 0, ...rest] = coefficients
    .slice(0, degree + 1)
    .map((value) => value * Math.sign(coefficients[degree] ?? 1));
  const powers = degree === 1 ? [0, ...rest] : [constant, ...rest];
  return { collected: call('=', polynomialTerm(powers, letter), numeral(degree === 1 ? -constant : 0)), degree };
}

const fractionParts = (term: Term): [Term, Term] =>
  isCall(term, '/') ? [argument(term, 0), argument(term, 1)] : [term, numeral(1)];

function withDegrees(value: Term, quantity: Quantity | undefined): Term {
  return value.kind === 'number' && quantity?.kind === 'angle' ? { ...value, text: `${value.text}°` } : value;
}

const usesAngleFunction = (term: Term): boolean => callsIn(term).some(({ name }) => /^(sin|cos|tan)d$/.test(name));
