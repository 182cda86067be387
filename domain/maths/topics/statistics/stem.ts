// A problem in words. `read.ts` reads each of these sentences back.
import { withUnit } from '../../answers/format.js';
import { displayTerm } from '../../expression/display-term.js';
import { placesAsked, roundingWords } from '../../expression/rounding.js';
import { argument, type Call, isCall, type Term } from '../../expression/terms.js';
import { COMPARISONS, isLabel, labelOf, listed } from '../../text/prose.js';
import type { Solved } from '../../topic.js';
import { comparisonIn } from './counts.js';
import { type Data, FIVE_NUMBERS, numberOf, shown } from './data.js';
import type { Chart, Model } from './solve.js';

const CHART_NAMES: Record<Chart, string> = {
  ...{ table: 'table', bar: 'bar chart', pie: 'pie chart', dot: 'dot plot', box: 'box plot' },
  ...{ histogram: 'histogram', scatter: 'scatter graph' },
};

const said = (term: Term): string => (isLabel(term) ? labelOf(term) : displayTerm(term));

/** Each row's two cells, with any unknown left as its letter. */
export function entriesOf(terms: Call[]): [string, string][] {
  return terms.map(({ name, args }) => {
    const [a = '', b = '', c = ''] = args.map(said);
    if (name === 'interval') return [`${a}${a.startsWith('−') ? ' to ' : '–'}${b}`, c];
    return [a, name === 'slice' ? `${b.includes(' ') ? `(${b})` : b}${c || '°'}` : b];
  });
}

function dataSentence({ data, terms }: Model, unit: string | undefined): string {
  const measured = (term: Term): string =>
    term.kind === 'number' || isCall(term, 'neg')
      ? withUnit(/^[$£€]$/.test(unit ?? '') ? said(term).replace(/\.\d$/, '$&0') : said(term), unit)
      : said(term);
  const entries = entriesOf(terms);
  const [heads, sizes] = [listed(entries.map(([head]) => head)), listed(entries.map(([, size]) => size))];
  const values = terms.flatMap(({ args }) => args).map(measured);
  switch (data.kind) {
    case 'list':
      return `A data set has the values ${listed(values)}.`;
    case 'amounts':
      return `The amounts for ${heads} are ${listed(terms.map((term) => measured(argument(term, 1))))}, respectively.`;
    case 'pie':
      return `In a pie chart, the sectors for ${heads} are ${sizes}, respectively.`;
    case 'box':
      return `A box plot has ${listed(FIVE_NUMBERS.map((name, index) => `${name} ${values[index]}`))}.`;
    case 'scatter':
      return `A scatter graph has the points ${listed(entries.map((point) => `(${point.join(', ')})`))}.`;
    case 'groups': {
      const parts = terms.flatMap((term) =>
        term.name === 'data'
          ? term.args.map((value) => `the value ${measured(value)}`)
          : `${said(argument(term, 0))} values with a mean of ${measured(argument(term, 1))}`,
      );
      return `A data set is made up of ${listed(parts)}.`;
    }
    default:
      return `The ${{ table: 'values', grouped: 'classes', categories: 'categories' }[data.kind]} ${heads} have frequencies ${sizes}, respectively.`;
  }
}

function testWords(tests: Term[]): string {
  const words = tests.map((test) => {
    if (isLabel(test)) return `in the category ${labelOf(test)}`;
    const { relation, bound } = comparisonIn(test);
    return `${COMPARISONS[relation]?.words} ${shown(bound)}`;
  });
  return words.join(' and ');
}

function nounFor(term: Term, data: Data, unit: string | undefined): string {
  if (term.kind !== 'call') return `the value of ${said(term)}`;
  const first = (): Term => argument(term, 0);
  const isGrouped = data.kind === 'grouped';
  const both = (joint: string): string => term.args.map((part) => nounFor(part, data, unit)).join(joint);
  const nouns: Record<string, () => string> = {
    '+': () => both(' plus '),
    '-': () => both(' minus '),
    mean: () => (isGrouped ? 'an estimate of the mean' : 'the mean'),
    median: () => (isGrouped ? 'the class that contains the median' : 'the median'),
    mode: () => (isGrouped ? 'the modal class' : 'the mode'),
    range: () => 'the range',
    quartile: () => `the ${FIVE_NUMBERS[numberOf(first())]}`,
    iqr: () => 'the interquartile range',
    mad: () => `${isGrouped ? 'an estimate of ' : ''}the mean absolute deviation`,
    sd: () => `${isGrouped ? 'an estimate of ' : ''}the ${said(first())} standard deviation`,
    variance: () => `${isGrouped ? 'an estimate of ' : ''}the ${said(first())} variance`,
    dataSum: () => 'the sum of the values',
    dataCount: () => 'the total frequency',
    countOf: () =>
      isLabel(first())
        ? `the ${data.kind === 'amounts' ? 'amount' : 'number'} for ${said(first())}`
        : `the number of values that are ${testWords(term.args)}`,
    shareOf: () => `the ${unit === '%' ? 'percentage' : 'fraction'} of the data that is ${testWords(term.args)}`,
    sectorAngle: () => `the angle of the sector for ${said(first())} in a pie chart`,
    correlation: () => 'the type of correlation',
    yAt: () => `the value of y when x is ${said(first())}`,
  };
  return nouns[term.name]?.() ?? said(term);
}

function question({ parsed: { ask, spec }, model: { data } }: Solved<Model>, withFigure: boolean): string {
  if (isCall(ask, '-') && withFigure && ask.args.every((part) => isCall(part, 'countOf') && isLabel(part.args[0]))) {
    const [a, b] = ask.args.map((part) => said(argument(part, 0)));
    return `How many more are there for ${a} than for ${b}?`;
  }
  if (isCall(ask, 'yAt') && withFigure && spec.axisTitles)
    return `Find the value of “${spec.axisTitles.y}” when “${spec.axisTitles.x}” is ${said(argument(ask, 0))}.`;
  return `Find ${nounFor(ask, data, spec.unit)}.`;
}

export function stem(solved: Solved<Model>, chart: Chart | undefined): string {
  const { model, parsed } = solved;
  const { unit } = parsed.spec;
  const about = model.about
    ?.replace(/\.$/, '')
    .replace(/^(?:The|How)\b/, (word) => word.toLowerCase())
    .replace(/^Number of/, 'the number of');
  const opening = chart
    ? [about && `The ${CHART_NAMES[chart]} shows ${about}.`]
    : [about && `The data show ${about}.`, dataSentence(model, /shareOf/.test(parsed.spec.ask) ? undefined : unit)];
  const hidesUnit = chart ? !parsed.spec.axisTitles : ['table', 'grouped', 'scatter'].includes(model.data.kind);
  if (hidesUnit && unit && model.finding.unit === undefined) opening.push(`The data are in ${unit}.`);
  const asked = question(solved, !!chart);
  const usingChart = asked.startsWith('Find')
    ? `Use the ${CHART_NAMES[chart ?? 'table']} to f${asked.slice(1)}`
    : `Use the ${CHART_NAMES[chart ?? 'table']}. ${asked}`;
  const facts = model.facts.map((fact) => {
    const noun = nounFor(argument(fact, 0), model.data, unit).replace('an estimate of the', 'the estimated');
    return `T${noun.slice(1)}${model.data.kind === 'groups' ? ' of all the values' : ''} is ${said(argument(fact, 1))}.`;
  });
  const places = placesAsked(model.rounding);
  return [
    ...opening,
    ...facts,
    chart && !about ? usingChart : asked,
    places !== undefined && `Give your answer ${roundingWords(places)}.`,
    model.finding.proviso,
  ]
    .filter(Boolean)
    .join(' ');
}
