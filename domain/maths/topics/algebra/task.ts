// A spec as a task, checked against the limits, and its key.
import { parseFraction } from '../../expression/precise.js';
import { printTerm } from '../../expression/print-term.js';
import { fractionText } from '../../expression/rounding.js';
import { argumentsOf, isCall, nameOf, subterms, type Term } from '../../expression/terms.js';
import { checkWords } from '../../parse-spec.js';
import type { Parsed } from '../../topic.js';
import { Board, type Key, METHODS, NUMBER_FORMS, type Task } from './board.js';
import { EQUATION_ASKS } from './equations/asks.js';
import { relationsIn } from './equations/inequalities.js';
import { styleOf } from './exact/write.js';
import { EXPRESSION_ASKS } from './expressions/asks.js';
import { textOf } from './keys.js';
import { decline, within } from './limits.js';
import { LINE_ASKS } from './lines/asks.js';
import { has, isPercentage, isRelation, lettersIn } from './shapes.js';
import { LINE_WORDS, WORDS } from './words.js';

const ASKS = new Map(Object.entries({ ...EQUATION_ASKS, ...EXPRESSION_ASKS, ...LINE_ASKS }));
export const INTERVAL_NOTATION = 'interval notation';

export const isAsk = (term: Term): boolean => term.kind === 'call' && ASKS.has(term.name);
export const isAboutLines = (ask: Term): boolean => ask.kind === 'call' && Object.hasOwn(LINE_ASKS, ask.name);
export const isAboutExpression = ({ ask }: Task): boolean => Object.hasOwn(EXPRESSION_ASKS, ask.name);
export const isFormula = ({ ask, facts }: Task): boolean =>
  ask.name === 'solve' && facts.length === 1 && lettersIn(...facts).length > 1;

export function taskOf(parsed: Parsed): Task {
  const { spec, objects, facts, ask } = parsed;
  const directions = objects.filter((object) => !isCall(object, 'unknown'));
  checkWords({ ...parsed, objects: directions }, isAboutLines(ask) ? LINE_WORDS : WORDS);
  if (ask.kind !== 'call') decline('The ask must be one of the words of algebra.');
  within(facts.length, 'facts', 'The number of facts');
  const parts = [ask, ...facts].flatMap(subterms);
  within(parts.length, 'symbols', 'The number of symbols');
  for (const part of parts)
    if (part.kind === 'number')
      within(
        fractionText(parseFraction(part.text)).replace(/\D/g, '').length,
        'digits',
        'The number of digits in a number',
      );
  const letters = lettersIn(ask, ...facts);
  within(letters.length, 'letters', 'The number of letters');
  const long = letters.find((letter) => !/^[A-Za-z](?:_?\d)?$/.test(letter));
  if (long) decline(`Name each unknown with one letter, not ${long}, and write a product as x*y.`);
  const stray = facts
    .flatMap(relationsIn)
    .find((fact) => !isRelation(fact) || argumentsOf(fact).some((side) => has(side, isRelation)));
  if (stray) decline(`"${printTerm(stray)}" is not an equation or an inequality.`);
  const named = directions.flatMap(argumentsOf).map((name) => nameOf(name).replaceAll('"', ''));
  const usable = [...METHODS, ...NUMBER_FORMS, INTERVAL_NOTATION];
  const unknown = named.find((name) => !usable.includes(name));
  if (unknown) decline(`Cannot use "${unknown}". Write one of ${usable.join(', ')}.`);
  const task = {
    ask,
    facts,
    spec,
    method: METHODS.find((method) => named.includes(method)),
    form: NUMBER_FORMS.find((form) => named.includes(form)),
    inIntervals: named.includes(INTERVAL_NOTATION),
  };
  if (isAboutExpression(task) && !facts.every((fact) => /^\w+ >=? 0$/.test(printTerm(fact))))
    decline(`${ask.name} takes no facts but x > 0. To put in numbers, ask for value(…).`);
  if (isAboutLines(ask) && facts.length > 0) decline(`${ask.name} takes no facts.`);
  return task;
}

export function boardFor(task: Task, fault?: string): Board {
  const style = { ...styleOf([task.ask, ...task.facts]), ...(task.form && { decimals: task.form === 'decimal' }) };
  if (!isAboutExpression(task)) {
    const isDecimal = task.spec.unit !== undefined && task.facts.some((fact) => has(fact, isPercentage));
    return new Board({ decimals: style.decimals || isDecimal, formula: isFormula(task) }, task.method, fault);
  }
  return new Board(style, task.method, fault);
}

export function keyOf(task: Task, board: Board): Key {
  if (task.form === 'fraction') board.write('Take each decimal as a fraction');
  const key = (ASKS.get(task.ask.name) ?? decline(`${task.ask.name} is not a word of algebra.`))(task, board);
  if (task.form === 'decimal' && /[/√∛]/.test(textOf(key, task)))
    decline('The answer is not a decimal that ends. Say how to round it.');
  return key;
}
