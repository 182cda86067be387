// Faults in a worked solution that a model wrote. It reads only what it is sure of, so that good working passes.

import type { Answer } from '../../../answers/answer.js';
import { formatAnswer, formatNumber } from '../../../answers/format.js';
import { parseAnswer } from '../../../answers/parse.js';
import { matchesAnswer } from '../../../answers/same.js';
import { placesAsked } from '../../../expression/rounding.js';
import type { Term } from '../../../expression/terms.js';
import { argument, call, isCall, nameOf, nameTerm, numberTerm } from '../../../expression/terms.js';
import { plainNotation } from '../../../text/plain-notation.js';
import { entails } from '../solver/entails.js';
import type { SolvedFigure } from '../types.js';
import { type Layout, raysFrom, readLayout } from './chain/layout.js';
import { hiddenPoints } from './statements/naming.js';
import { isClose, measureIfNumeric } from './terms.js';

const OPTION_LETTER =
  /\b(?:[Oo]ption|[Cc]hoice)s? \(?[A-Ea-e]\)?(?![\w'])|\b[Aa]nswer(?: is|:) ?\(?[A-E]\)?(?=\s*(?:[.,:;]|$))/m;
const POINT = "[A-Z]\\d?'?";
const MEASURE = new RegExp(
  `^(?:(${POINT})(${POINT})|m? ?(?:∠|angle) ?(?:(${POINT})(${POINT})(${POINT})|(${POINT}|\\d+)))$`,
);
/** Ends a run of mathematics: punctuation, or a word that is not a function or a unit. */
const BREAK =
  /[,;:\n⇒→∴]|=>|\.(?!\d)|\b(?!(?:sqrt|pi|abs|a?(?:rc)?(?:sin|cos|tan)d?|angle|arc|[a-z]m|ft)\b)[A-Za-z][a-z]+\b/;
/** Words and ratio signs that make a measure or number part of something larger: `arc AB`, `2 times CD`, `AB : BC`. */
const JOINERS =
  /\b(?:[Aa]rc|of|to|from|[Ss]lope|[Vv]ector|[Hh]alf|[Tt]wice) (?=[A-Z∠])|(?<=of \S+) and |\b(?:times|plus|minus|over|squared|divided|multiplied|more|less|longer|shorter|radians?)\b|(?<=\b[A-Z]{2}) ?: ?(?=[A-Z]{2}\b)|(?<=\d) ?: ?(?=\d)/g;
/** Working that rounds as it goes drifts this far. */
const DRIFT = 0.01;
const MAX_CHARACTERS = 8000;
const MAX_KEY_WORDS = 16;

export function checkSolution(text: string, finalValue: string, solved: SolvedFigure, answer: Answer): string[] {
  if (text.length > MAX_CHARACTERS)
    return [`The solution has ${text.length} characters; keep it under ${MAX_CHARACTERS}.`];
  const decimals = placesAsked(solved.figure.spec);
  const key = formatAnswer(answer, { decimals });
  const plain = text
    .split('\n')
    .map((line) => plainNotation(line))
    .join('\n');
  const isKey = (candidate: string) => matchesAnswer(candidate, answer, { decimals });
  const faults: string[] = [];
  if (!isKey(finalValue)) faults.push(`The final value is ${JSON.stringify(finalValue)}, but the key is ${key}.`);
  if (!reaches(plain, answer, isKey)) faults.push(`The solution never reaches the key, ${key}.`);
  const letter = namesOptionLetter(text);
  if (letter) faults.push(`The solution says "${letter}"; options get reordered, so give the value instead.`);
  return [...faults, ...falseMeasures(plain, solved)];
}

/** The words that name an option by its letter, if any do. */
export const namesOptionLetter = (text: string): string | undefined => OPTION_LETTER.exec(text)?.[0];

function reaches(plain: string, answer: Answer, isKey: (candidate: string) => boolean): boolean {
  if (answer.type === 'boolean')
    return answer.value ? /\b(yes|true|is|are)\b/i.test(plain) : /\b(no|not|false|neither|fails)\b|n't/i.test(plain);
  const words = plain.replace(/[=≈]/g, ' $& ').split(/\s+/);
  const longest = answer.type === 'number' ? 7 : 2 * MAX_KEY_WORDS;
  const isOperator = (word: string | undefined) => /^[-+*/^×·]$/.test(word ?? '');
  for (let end = words.length; end > 0; end--) {
    if (/^[a-z]{4,}$/i.test(words[end - 1] ?? '') && answer.type !== 'intervals') continue;
    for (let start = end - 1; start >= Math.max(0, end - longest); start--) {
      if (isOperator(words[start - 1]) || isOperator(words[end])) continue;
      if (
        isKey(
          words
            .slice(start, end)
            .join(' ')
            .replace(/[.,;:!]+$/, ''),
        )
      )
        return true;
    }
  }
  return false;
}

function falseMeasures(plain: string, solved: SolvedFigure): string[] {
  const supposes = /\b(let|suppose|assume|take|say|set|if)\b/i;
  const layout = readLayout(solved);
  const faults = new Set<string>();
  for (const sentence of plain
    .split(/\n|\.(?!\d)/)
    .filter((part) => !/\b(suppose|if|would|or|not|reject\w*)\b/i.test(part))) {
    for (const run of sentence
      .replace(/(?<=\d),(?=\d{3}\b)/g, '')
      .replace(JOINERS, '~')
      .split(BREAK)) {
      const sides = run.split(/(?<![<>!])[=≈]/).map((side) => side.trim());
      const written = sides.at(-1) ?? '';
      const stated = sides.length > 1 && !/[A-Z]/.test(written) ? parseAnswer(written, 'number') : undefined;
      if (stated?.type !== 'number' || (stated.unit && stated.unit !== '°' && stated.unit !== solved.figure.spec.unit))
        continue;
      for (const side of sides) {
        const term = readMeasure(side, layout);
        const actual = term && measureIfNumeric(solved, term);
        if (!term || actual === undefined || (isCall(term, 'length') ? stated.unit === '°' : written.includes('pi')))
          continue;
        const isRounding =
          Number.isInteger(stated.value) && run.includes('≈')
            ? Math.abs(stated.value - actual) <= 0.5
            : matchesAnswer(written, { type: 'number', value: actual }, solved.figure.spec);
        const isDrift =
          !isClose(actual, Math.round(actual)) || !Number.isInteger(stated.value)
            ? Math.abs(stated.value / actual - 1) < DRIFT
            : false;
        if (isRounding || isDrift) continue;
        // A solution may pick a size for what the problem leaves free.
        if (supposes.test(plain) && !entails(solved.figure.spec, call('=', term, numberTerm(actual)))) continue;
        faults.add(
          `The solution says ${side} = ${written}, but it is ${formatNumber(actual)}${isCall(term, 'angle') ? '°' : ''}.`,
        );
      }
    }
  }
  return [...faults];
}

function readMeasure(text: string, layout: Layout): Term | undefined {
  const [, from, to, a, vertex, b, short] = MEASURE.exec(text) ?? [];
  const { figure } = layout.solved;
  const visible = figure.points.filter((point) => !hiddenPoints(figure).includes(point));
  const of = (name: string, ...points: (string | undefined)[]) =>
    new Set(points).size === points.length && points.every((point) => point && visible.includes(point))
      ? call(name, ...points.map((point) => nameTerm(point ?? '')))
      : undefined;
  if (!short) return from ? of('length', from, to) : of('angle', a, vertex, b);
  const label = figure.objects.find((object) => isCall(object, 'label') && nameOf(argument(object, 1)) === short);
  const arms = raysFrom(layout, short).filter((end) => layout.isDrawn(short, end));
  return label ? argument(label, 0) : arms.length === 2 ? of('angle', arms[0], short, arms[1]) : undefined;
}
