// Arithmetic with complex numbers, and the quadratic equations that need them.
import { InputError } from '../../../input-error.js';
import type { Random } from '../../../random.js';
import { formatAnswer } from '../../answers/format.js';
import { displayTerm } from '../../expression/display-term.js';
import { printTerm } from '../../expression/print-term.js';
import { lettersOf, readExpression } from '../../expression/read-expression.js';
import { argument, call, isCall, numberTerm, type Term } from '../../expression/terms.js';
import { wordsOf } from '../../formulas/parts.js';
import { checkWords } from '../../parse-spec.js';
import type { FigureSpec } from '../../spec.js';
import type { Parsed, Solved, Topic } from '../../topic.js';
import { type Working, workingOf } from './solve.js';

const WORDS = [
  ...wordsOf('ask', {
    'complexForm(E)': 'as a + b*i',
    'modulus(E)': 'a distance is that of a difference',
    'complexRoots(EQUATION)': 'of a quadratic with no real root',
  }),
  ...wordsOf('measure', { 'conjugate(E)': '' }),
];
const VARIANT_TRIES = 400;

const FORM = String.raw`(?:in (?:the )?(?:standard form|form a \+ bi)|as a complex number)`;
const ANSWER_FORM = new RegExp(String.raw`[.,]? (?:and )?(?:(?:write|give|express) (?:the|your) \w+ )?${FORM}$`, 'i');
const PHRASES: [RegExp, ask: string][] = [
  [/^(?:simplify|evaluate|calculate|write|express|add|subtract|multiply|divide):? (.+)$/i, 'complexForm(#)'],
  [/^(?:find|what is) the (?:complex )?conjugate of (.+)$/i, 'complexForm(conjugate(#))'],
  [/^(?:find|what is) the (?:modulus|absolute value) of (.+)$/i, 'modulus(#)'],
  [/^solve (.+) (?:over|in) the (?:set of )?complex numbers$/i, 'complexRoots(#)'],
  [/^find (?:all )?the complex (?:roots|solutions) of (.+)$/i, 'complexRoots(#)'],
];

function read(text: string): FigureSpec | undefined {
  const sentence = text.replace(/[.?]$/, '').replace(ANSWER_FORM, '');
  for (const [pattern, ask] of PHRASES) {
    const formula = pattern.exec(sentence)?.[1];
    const term = formula && readExpression(formula.replace(/(?<![a-z])i ?\(/g, 'i*('));
    if (!term) continue;
    const letters = lettersOf(term)?.join();
    const isComplex = letters === 'i' || (letters === '' && sentence !== text.replace(/[.?]$/, ''));
    if (ask.startsWith('complexRoots') || isComplex)
      return { objects: [], constraints: [], ask: ask.replace('#', printTerm(term)) };
  }
  return undefined;
}

function stem({ parsed: { ask } }: Solved<Working>): string {
  const term = argument(ask, 0);
  if (isCall(ask, 'complexRoots')) return `Solve ${displayTerm(term)} over the complex numbers.`;
  if (isCall(ask, 'modulus')) return `Find the modulus of ${displayTerm(term)}.`;
  if (isCall(term, 'conjugate')) return `Find the conjugate of ${displayTerm(argument(term, 0))}.`;
  const shown =
    isCall(term, '+', '-') && term.args.every((part) => isCall(part, '+', '-'))
      ? term.args.map((part) => `(${displayTerm(part)})`).join(term.name === '+' ? ' + ' : ' − ')
      : displayTerm(term);
  return `Write ${shown} in the form a + bi.`;
}

/** Those whose key has the look of this one: whole parts stay whole, and no root appears. */
function* vary({ parsed: { spec, ask }, text }: Solved<Working>, random: Random): Iterable<FigureSpec> {
  const moved = (term: Term): Term => {
    if (term.kind === 'number' && term.value > 0)
      return numberTerm(2 + Math.floor(random() * Math.max(8, 2 * term.value)));
    if (term.kind !== 'call' || (isCall(term, '^') && printTerm(argument(term, 0)) !== 'i'))
      return term.kind === 'call' ? call('^', moved(argument(term, 0)), argument(term, 1)) : term;
    return call(term.name, ...term.args.map(moved));
  };
  const look = (key: string): string => key.replace(/^−|\d/g, '').replaceAll('−', '+');
  for (let tries = 0; tries < VARIANT_TRIES; tries++) {
    const varied = moved(ask);
    try {
      const key = formatAnswer(workingOf(varied).answer);
      if (key !== text && look(key) === look(text)) yield { ...spec, ask: printTerm(varied) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}

function check(parsed: Parsed): void {
  checkWords(parsed, WORDS);
  if (parsed.objects.length + parsed.facts.length > 0)
    throw new InputError('Write the complex numbers in the ask, with no objects or constraints.');
}

export const complex: Topic<Working> = {
  id: 'complex',
  type: 'algebra',
  words: WORDS,
  examples: [
    {
      problem: 'Multiply (3 + 2i)(1 − 4i).',
      spec: { objects: [], constraints: [], ask: 'complexForm((3 + 2*i)*(1 - 4*i))' },
      key: '11 − 10i',
    },
  ],
  concerns: (text) =>
    /complex (?:number|root|solution|conjugate|plane)|imaginary|(?:[\d+-] ?|\bof )i\b|\bi\^|\bbi\b/.test(text),
  read,
  claims: ({ ask }) => isCall(ask, 'complexForm', 'modulus', 'complexRoots'),
  check,
  solve(parsed) {
    check(parsed);
    const model = workingOf(parsed.ask);
    return { outcome: 'determined', model, answer: model.answer, text: formatAnswer(model.answer, parsed.spec) };
  },
  stem,
  steps: ({ model }) => model.steps,
  mistakes: ({ model }) => model.mistakes(),
  vary,
};
