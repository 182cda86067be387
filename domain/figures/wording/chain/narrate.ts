import { exactForm } from '../../answers/exact-form.js';
import { call, nameTerm } from '../../language/terms.js';
import type { Term } from '../../types.js';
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
  const sentences: string[] = [];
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
  if (reason === '') return `${step.inputs.length > 0 ? 'So' : 'We are given'} ${working}.`;
  return `${capitalised(reason)}${/^(by|in|from|to) /.test(reason) ? ',' : working.includes(', so ') ? ':' : ', so'} ${working}.`;
}

const isDefinition = (equation: Term, id: string): boolean =>
  argsOf(equation).some((side) => side.kind === 'name' && side.name === id);

function work(step: Finding, value: Term, equation: Term, { quantities, letters }: Names): string {
  const inLetters = step.inputs.some((input) => input.value?.kind !== 'number');
  const show = (term: Term) => showWorking(term, quantities);
  const showFilled = (term: Term) =>
    showWorking(
      substitute(term, (id) => (letters.has(id) && inLetters ? nameTerm(letters.get(id) ?? id) : undefined)),
      quantities,
      { degrees: !inLetters },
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
    const sides = argsOf(filled).map(linearOf);
    const collected = sides.every((side) => side !== undefined) ? call('=', ...sides.map(termOf)) : filled;
    const lines = [...new Set([show(equation), showFilled(filled), showFilled(collected)])];
    const conclusion = `${showFilled(target)} ${result}`;
    const [first, ...rest] = lines.filter((line) => line !== conclusion);
    const choice = linearOf(filled) || !hasPower(filled) ? '' : ' (the root that fits the figure)';
    return `${first}, so ${listed([...rest, conclusion])}${choice}`;
  }
  const isRearranged = !isDefinition(equation, step.id) && !isSimple(equation);
  const filled = showFilled(filledIn(subject, inputs));
  const parts = [show(target)];
  if (subject.kind !== 'number' && !isRearranged && show(subject) !== show(target)) parts.push(`= ${show(subject)}`);
  if (![result.slice(2), parts.at(-1)?.slice(2)].includes(filled))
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

function hasPower(equation: Term): boolean {
  return callsIn(equation).some(({ name, args }) =>
    (name === '^' ? args.slice(0, 1) : name === '*' ? args : [numeral(0)]).every(
      (side) => variablesIn(side).length > 0,
    ),
  );
}

function withDegrees(value: Term, quantity: Quantity | undefined): Term {
  return value.kind === 'number' && quantity?.kind === 'angle' ? { ...value, text: `${value.text}°` } : value;
}
