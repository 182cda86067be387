// From a spec to its key.
import { InputError } from '../../../input-error.js';
import type { Answer } from '../../answers/answer.js';
import { formatAnswer } from '../../answers/format.js';
import { printTerm } from '../../expression/print-term.js';
import { rationalOf } from '../../expression/rational.js';
import { placesAsked, type Rounding } from '../../expression/rounding.js';
import { argument, type Call, call, isCall, nameTerm, subterms, type Term } from '../../expression/terms.js';
import { checkWords } from '../../parse-spec.js';
import { isLabel, labelOf } from '../../text/prose.js';
import type { Outcome, Parsed } from '../../topic.js';
import { confirms } from './confirm.js';
import { checkSize, type Data, impossibility, numberOf, rowNamed } from './data.js';
import { type Finding, numeric } from './finding.js';
import { find } from './measures.js';
import { dataWith, findMissing } from './missing.js';
import { DATA_WORDS, WORDS } from './words.js';

export const CHARTS = ['table', 'bar', 'pie', 'dot', 'box', 'histogram', 'scatter'] as const;
export type Chart = (typeof CHARTS)[number];

export interface Model {
  /** As stated, with any unknown. */
  terms: Call[];
  facts: Term[];
  letter?: string;
  /** The unknown only fills out a pie chart, and the question does not need it. */
  isFiller: boolean;
  data: Data;
  finding: Finding;
  /** The problem's, or two places for money, and for a root that is not exact. */
  rounding: Rounding;
  chart?: Chart;
  about?: string;
}

export const isShare = ({ ask, spec }: Parsed): boolean =>
  spec.unit !== '%' && subterms(ask).some((part) => isCall(part, 'shareOf'));

function chartIn(stated: Term[]): Pick<Model, 'chart' | 'about'> {
  const [kind, about] = stated.find((term) => isCall(term, 'chart'))?.args.map(labelOf) ?? [];
  const chart = CHARTS.find((each) => each === kind);
  if (kind && !chart) throw new InputError(`A chart is one of ${CHARTS.join(', ')}.`);
  return { chart, about };
}

/** A sample and a population give different keys, and neither is the default everywhere. */
function eitherConvention(parsed: Parsed, ask: Call): Outcome<Model> {
  const outcomes = ['"sample"', '"population"'].map((of) => solve({ ...parsed, ask: call(ask.name, nameTerm(of)) }));
  const keys = outcomes.flatMap((outcome) => (outcome.outcome === 'determined' ? [outcome] : []));
  const [sample, population] = keys;
  if (!sample || !population) return outcomes[0] ?? { outcome: 'unsupported', reason: 'It has no answer.' };
  const reason = `It is ${sample.text} for a sample and ${population.text} for a population. Say which the data are.`;
  return { outcome: 'ambiguous', reason, answers: keys.map(({ answer }) => answer) };
}

export function solve(parsed: Parsed): Outcome<Model> {
  const { spec, ask } = parsed;
  const stated = [...parsed.objects, ...parsed.facts].filter((term) => !isCall(term, 'unknown'));
  checkWords({ ...parsed, objects: [], facts: stated }, WORDS);
  if (isCall(ask, 'sd', 'variance') && labelOf(argument(ask, 0)) === 'unstated') return eitherConvention(parsed, ask);
  const terms = stated.filter((term) => isCall(term, ...DATA_WORDS));
  const facts = stated.filter((term) => !isCall(term, 'chart', ...DATA_WORDS));
  const odd = facts.find((fact) => !isCall(fact, '='));
  if (odd) throw new InputError(`Cannot use "${printTerm(odd)}". Write a fact as in mean() = 12.`);
  const names = terms.flatMap(subterms).flatMap((part) => (part.kind === 'name' && !isLabel(part) ? [part.name] : []));
  const [letter, another] = new Set(names);
  if (another) throw new InputError('The data may have only one unknown.');

  const missing = letter ? findMissing(terms, letter, facts) : undefined;
  if (missing && 'outcome' in missing) return missing;
  const data = dataWith(terms, letter && missing ? { [letter]: missing.value } : {});
  checkSize(data);
  const fault = impossibility(data);
  if (fault) return { outcome: 'contradictory', reason: fault };
  for (const fact of facts) {
    const [measure, value] = [argument(fact, 0), numberOf(argument(fact, 1))];
    if (data.kind === 'pie' && !data.scale && isCall(measure, 'dataCount', 'countOf')) {
      if (value <= 0) return { outcome: 'contradictory', reason: 'A pie chart stands for a total above 0.' };
      data.scale = { label: measure.args[0] && rowNamed(data, measure.args[0]).label, count: value };
    } else if (!confirms(data, measure, spec.unit, value) || typeof find(data, measure, spec.unit).value === 'string') {
      return { outcome: 'contradictory', reason: `The data do not agree with ${printTerm(fact)}.` };
    }
  }

  const isUnknownAsked = missing && ask.kind === 'name' && ask.name === letter;
  const found = isUnknownAsked ? missing : find(data, ask, spec.unit);
  const labels = [ask, ...facts].flatMap(subterms).filter(isLabel).map(printTerm);
  const isAside =
    data.kind === 'pie' &&
    !isCall(ask, 'mode') &&
    terms.every((term) => !labels.includes(printTerm(argument(term, 0))) || argument(term, 1).kind === 'number');
  const finding = isUnknownAsked || isAside ? found : { ...found, steps: [...(missing?.steps ?? []), ...found.steps] };
  const { value } = finding;
  if (!isUnknownAsked && typeof value !== 'string' && !confirms(data, ask, spec.unit, numeric(value)))
    throw new InputError('Two ways of working it out disagree.');
  const isRoot = typeof value !== 'string' && isCall(value, 'sqrt');
  const unit = finding.unit ?? spec.unit;
  const isMoney = /^[$£€]/.test(unit ?? '');
  const isInexact = isRoot || (isMoney && typeof value !== 'string' && rationalOf(value).mul(100).d !== 1n);
  const rounding = isInexact && placesAsked(spec) === undefined ? { decimals: 2 } : spec;
  const answer: Answer =
    typeof value === 'string'
      ? { type: 'text', value }
      : { type: 'number', value: numeric(value), ...(unit && { unit }) };
  // A fraction with long terms would not be recognised from its value, and a share would be shown as a decimal.
  if (answer.type === 'number' && typeof value !== 'string' && !isRoot && !isMoney) {
    const exact = printTerm(value).replace(/[()]/g, '');
    const wanted = isShare(parsed) ? rationalOf(value).toFraction() : exact;
    if (formatAnswer({ type: 'number', value: answer.value }) !== wanted.replace('-', '−')) answer.exact = wanted;
  }
  const model = {
    terms,
    facts,
    letter,
    isFiller: isAside && !isUnknownAsked,
    data,
    finding,
    rounding,
    ...chartIn(stated),
  };
  return { outcome: 'determined', model, answer, text: formatAnswer(answer, rounding) };
}
