// A derived value as a student would write it.
import type { Answer } from '../answers/answer.js';
import { exactForm } from '../answers/exact-form.js';
import { formatAnswer, withUnit } from '../answers/format.js';
import { displayTerm } from '../expression/display-term.js';
import { parseTerm } from '../expression/parse-term.js';
import { placesAsked, roundingWords } from '../expression/rounding.js';
import { call, nameTerm, numberTerm, type Term } from '../expression/terms.js';
import type { FigureSpec } from '../spec.js';
import type { Outcome } from '../topic.js';
import { type Derivation, derive, quantityOf } from './derive.js';
import { type System, unitOf } from './formula.js';

/** Past this, floating point no longer holds every digit that a key shows. */
const LARGEST_KEY = 1e13;

function shortDecimal(value: number): number | undefined {
  const short = Number(value.toPrecision(9));
  return Math.abs(short - value) <= 2e-14 * Math.abs(value) && /^-?\d+(?:\.\d{1,6})?$/.test(String(short))
    ? short
    : undefined;
}

/** Measurements are decimals, so 88.2π is not written 441π/5. */
export function exactTerm(value: number): Term | undefined {
  const [plain, ofPi] = [shortDecimal(value), shortDecimal(value / Math.PI)];
  if (plain !== undefined) return numberTerm(plain);
  if (ofPi !== undefined) return ofPi === 1 ? nameTerm('pi') : call('*', numberTerm(ofPi), nameTerm('pi'));
  const form = exactForm(value) ?? multipleOfPi(value);
  return form === undefined ? undefined : parseTerm(form);
}

function multipleOfPi(value: number): string | undefined {
  const thirds = shortDecimal((3 * value) / Math.PI);
  if (thirds !== undefined) return `${thirds}*pi/3`;
  const surd = exactForm(value / Math.PI);
  if (!surd?.includes('sqrt') || surd.includes('pi')) return undefined;
  return surd.includes(' ') ? `pi*(${surd})` : surd.replace(/^(\d+\*)?/, '$1pi*');
}

export function answerOf({ system, goal }: Derivation, value: number): Answer {
  const unit = unitOf(quantityOf(system, goal), system.unit);
  return { type: 'number', value: shortDecimal(value) ?? value, ...(unit && { unit }) };
}

export function textOf(answer: Answer, spec: FigureSpec): string {
  const exact = answer.type === 'number' && placesAsked(spec) === undefined ? exactTerm(answer.value) : undefined;
  if (!exact || answer.type !== 'number' || /^[°%$£€]/.test(answer.unit ?? '')) return formatAnswer(answer, spec);
  return withUnit(displayTerm(exact), answer.unit);
}

export function solveSystem<Extra>(
  system: System,
  goal: string,
  spec: FigureSpec,
  extra: Extra,
): Outcome<Derivation & Extra> {
  const derived = derive(system, goal);
  if ('outcome' in derived) return derived;
  const value = derived.values.get(goal) ?? Number.NaN;
  if (!(Math.abs(value) * 10 ** (spec.decimals ?? 0) < LARGEST_KEY) && spec.significant === undefined) {
    return { outcome: 'unsupported', reason: 'The answer has more than 13 digits. Ask for significant figures.' };
  }
  const answer = answerOf(derived, value);
  return { outcome: 'determined', model: { ...derived, ...extra }, answer, text: textOf(answer, spec) };
}

/** The sentence that tells a student how to give the answer, if one is needed. */
export function answerDirection(spec: FigureSpec, { system, values, goal }: Derivation): string {
  const value = values.get(goal) ?? 0;
  const exact = exactTerm(value);
  const places = placesAsked(spec) ?? (exact ? undefined : Math.abs(value) < 1 ? { significant: 3 } : 2);
  const whole = quantityOf(system, goal).unit === '°' ? 'degree' : undefined;
  if (places !== undefined) return `Round your answer ${roundingWords(places, whole)}.`;
  const shown = exact ? displayTerm(exact) : '';
  return shown.includes('π') ? 'Give your answer in terms of π.' : shown.includes('√') ? 'Give the exact answer.' : '';
}
