// A chain as steps, one for each finding that is more than a given.

import { variablesIn } from '../../../../expression/arithmetic.js';
import { displayTerm } from '../../../../expression/display-term.js';
import {
  argument,
  argumentsOf,
  call,
  callsIn,
  isCall,
  namesIn,
  nameTerm,
  numeral,
  rewrite,
  substitute,
  type Term,
} from '../../../../expression/terms.js';
import { exactTerm, polynomialTerm } from '../../../../expression/tidy.js';
import { coefficientsOf } from '../../../../solver/analysis/from-term.js';
import { isolate, linearOf, termOf } from '../../../../steps/algebra.js';
import { type Finding, filledIn } from '../../../../steps/search.js';
import type { Step } from '../../../../steps/step.js';
import { deducing, equating } from '../../../../steps/write.js';
import { capitalised } from '../terms.js';
import type { Chain } from './derive.js';
import { inNames, type Quantity } from './quantities.js';
import { usesTrigonometry } from './rule.js';

const LONGEST_FORMULA = 60;
const MOST_PARTS = 60;

interface Names {
  quantities: Map<string, Quantity>;
  /** What a quantity that stood in for a letter is called: `t`, or `4t` where that keeps the others whole. */
  letters: Map<string, Term>;
}

/** `reword` has the last say on each step. */
export function narrate(chain: Chain, reword = (step: Step, _: Finding): Step[] => [step]): Step[] {
  const names: Names = { quantities: chain.quantities, letters: new Map() };
  const spare = [...'tuvwkmn'].filter((letter) => !chain.quantities.has(`#${letter}`));
  const steps = chain.steps.flatMap((finding): Step[] => {
    if (finding.rule) return told(finding, names, chain).flatMap((step) => reword(step, finding));
    const name = chain.quantities.get(finding.id)?.name ?? '';
    if (/^[a-z]\w?$/.test(name)) return [];
    const letter = termOf(new Map([[spare.shift() ?? 't', partsOf(finding, chain)]]));
    names.letters.set(finding.id, letter);
    return [equating('Let', nameTerm(name), letter)];
  });
  return chain.construction ? [{ rule: chain.construction }, ...steps] : steps;
}

/** Quantities in the ratio 2 : 3 : 4 are 2t, 3t and 4t. */
function partsOf({ id }: Finding, { steps }: Chain): number {
  const shares = steps.flatMap(({ rule, value }) => (rule?.reason === '' && value && linearOf(value)?.get(id)) || []);
  const isWhole = (parts: number) =>
    shares.every((share) => Math.abs(share * parts - Math.round(share * parts)) < 1e-9);
  return Array.from({ length: MOST_PARTS }, (_, index) => index + 1).find(isWhole) ?? 1;
}

function told(finding: Finding, names: Names, { goals, steps }: Chain): Step[] {
  const { reason = '', equation } = finding.rule ?? {};
  const rule = capitalised(reason);
  if (!equation) return reason ? [{ rule }] : [];
  const isRestatement = finding.inputs.every((input) => !input.rule) && isDefinition(equation, finding.id);
  if (!reason && (!finding.value || isRestatement) && !goals.includes(finding)) return [];
  if (!finding.value) {
    const isPlain = steps.some((step) => step.rule?.reason.includes('midpoint formula')) && reason.includes('midpoint');
    return isPlain ? [] : [{ rule, isReason: true, claim: inNames(equation, names.quantities) }];
  }
  const [step, ...rest] = worked(finding, finding.value, withTotalInDegrees(equation, names), names);
  const opening = finding.inputs.length > 0 && !step.from?.length ? 'So' : 'We are given';
  return [{ ...step, rule: rule || opening, isReason: true }, ...rest];
}

/** Angles that are given to add up to 90 add up to 90°. */
function withTotalInDegrees(equation: Term, { quantities }: Names): Term {
  const [sum, total] = [argument(equation, 0), argument(equation, 1)];
  const angles = isCall(sum, '+', '-') && linearOf(sum) ? variablesIn(sum).map((id) => quantities.get(id)) : [];
  return angles.every((each) => each?.kind === 'angle') ? call('=', sum, withDegrees(total, angles[0])) : equation;
}

const isDefinition = (equation: Term, id: string): boolean =>
  argumentsOf(equation).some((side) => side.kind === 'name' && side.name === id);

function worked(finding: Finding, value: Term, equation: Term, { quantities, letters }: Names): [Step, ...Step[]] {
  const { id } = finding;
  const inLetters = finding.inputs.some((input) => input.value?.kind !== 'number');
  const named = (term: Term) => inNames(term, quantities);
  // A formula in long or repeated words (leg² + leg²) says less than the numbers do.
  const isReadable = (term: Term) => {
    const words = variablesIn(term).map((each) => quantities.get(each)?.name ?? '');
    return (
      new Set(words).size === words.length &&
      displayTerm(named(term)).length <= LONGEST_FORMULA &&
      !words.some((word) => word.includes('coordinate')) &&
      !(
        usesTrigonometry(finding.rule) &&
        finding.rule?.reason === '' &&
        words.some((word) => /^(sin|cos|tan) /.test(word))
      )
    );
  };
  const lettered = (term: Term) => substitute(term, (name) => (inLetters ? letters.get(name) : undefined));
  const hasDegrees = !inLetters && (!/^#\w+$/.test(id) || usesTrigonometry(finding.rule));
  const shown = (term: Term) => inNames(term, quantities, hasDegrees);
  const inputs = finding.inputs.map((input) => ({
    id: input.id,
    value: input.value && withDegrees(gathered(lettered(input.value)), quantities.get(input.id)),
  }));
  const filled = (term: Term) => lettered(filledIn(term, inputs));
  const [target, result] = [named(nameTerm(id)), shown(withDegrees(gathered(lettered(value)), quantities.get(id)))];

  const isLetterFixed = finding.inputs.some(({ steps }) => steps.some((step) => step.id === id && !step.rule));
  const subject = isLetterFixed ? undefined : isolate(equation, id);
  if (subject && (finding.rule?.reason !== '' || isDefinition(equation, id) || !id.startsWith('#'))) {
    const isRearranged = !isDefinition(equation, id) && !isSimple(equation) && isReadable(equation);
    const inWords = subject.kind !== 'number' && !isRearranged && isReadable(subject) ? [named(subject)] : [];
    // Shares of a ratio are written down at sight.
    if (inLetters && finding.rule?.reason === '') return [equating('', target, result)];
    const step = equating('', target, ...inWords, shown(filled(subject)), result);
    return [{ ...step, from: isRearranged ? [named(equation)] : [] }];
  }
  const { collected, degree } = collect(filled(equation));
  const letter = (inLetters && letters.get(id)) || target;
  const [parts, unknown] = isCall(letter, '*') ? letter.args : [];
  const share = parts?.kind === 'number' && value.kind === 'number' ? exactTerm(value.value / parts.value) : result;
  const lines = [...(isReadable(equation) ? [named(equation)] : []), shown(filled(equation)), shown(collected)];
  const step = deducing('', ...lines, call('=', unknown ?? letter, share));
  return [
    { ...step, note: degree < 2 ? undefined : 'the root that fits the figure' },
    ...(parts
      ? [
          equating(
            'So',
            target,
            letter,
            call('*', parts, share),
            inNames(withDegrees(value, quantities.get(id)), quantities),
          ),
        ]
      : []),
  ];
}

/** `(3/4)·4t` is `3t`. */
function gathered(term: Term): Term {
  const linear = callsIn(term).some((part) => isCall(part, '*') && isCall(part.args[1], '*')) && linearOf(term);
  return linear ? termOf(linear) : term;
}

/** Sums, halves and doubles can be rearranged at sight. */
const isSimple = (equation: Term): boolean =>
  linearOf(equation) !== undefined &&
  !namesIn(equation).includes('pi') &&
  !callsIn(equation).some(({ name }) => name === 'sqrt');

/** The equation with like terms gathered, and its degree where it is a polynomial in one letter. */
function collect(equation: Term): { collected: Term; degree: number } {
  const sides = argumentsOf(equation).map(linearOf);
  const isLinear = sides.every((side) => side !== undefined);
  const isOneSided = argumentsOf(equation).some((side) => variablesIn(side).length === 0);
  const [letter = '', other] = variablesIn(equation);
  if (isLinear && (isOneSided || other)) return { collected: call('=', ...sides.map(termOf)), degree: 1 };
  const [[a, b], [c, d]] = [fractionParts(argument(equation, 0)), fractionParts(argument(equation, 1))];
  const crossed = rewrite(call('-', call('*', a, d), call('*', c, b)), (part) =>
    part.kind === 'number'
      ? numeral(part.value)
      : part.kind === 'name' && part.name === letter
        ? nameTerm('x')
        : undefined,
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
  return value.kind === 'number' && quantity?.kind === 'angle'
    ? { ...value, text: value.text.replace(/°?$/, '°') }
    : value;
}
