// Whether a call fits under a run's caps, and which caps would let the run finish.
import { tidyCost } from './money.js';
import type { Caps, RunSettings } from './run.js';

export interface Amount {
  tokens: number;
  cost: number;
}

export function exceeded({ maxTokens, maxCost }: Caps, ...amounts: Amount[]): keyof Caps | undefined {
  const total = (field: keyof Amount): number => amounts.reduce((sum, amount) => sum + amount[field], 0);
  if (maxTokens !== undefined && total('tokens') > maxTokens) return 'maxTokens';
  return maxCost !== undefined && total('cost') > maxCost ? 'maxCost' : undefined;
}

/** `charged` includes `unconfirmed`. */
export function capReason(caps: Caps, charged: Amount, unconfirmed: Amount, next: Amount): string {
  const inTokens = exceeded(caps, charged, next) === 'maxTokens';
  const of = ({ tokens, cost }: Amount): number => (inTokens ? tokens : cost);
  const cap = inTokens ? `the cap of ${caps.maxTokens} tokens` : `the cost cap of ${caps.maxCost}`;
  const spent = `${tidyCost(of(charged) - of(unconfirmed))} ${inTokens ? 'are' : 'is'} spent`;
  const possible = of(unconfirmed) > 0 ? `, up to ${tidyCost(of(unconfirmed))} more on calls that never answered` : '';
  return `${cap} is reached: ${spent}${possible}, and the next call could take ${tidyCost(of(next))}`;
}

/** Up to two figures, since a person types it. */
export function roundedUp(amount: number): number {
  if (amount <= 0) return 0;
  const unit = 10 ** (Math.floor(Math.log10(amount)) - 1);
  return Number((Math.ceil(amount / unit) * unit).toPrecision(2));
}

export interface Standing {
  charged: Amount;
  answered: Amount & { calls: number };
  /** The largest reservation that is known. */
  reservation: Amount;
  /** Sources or items for which a model is still to be called, and those for which it has done its work. */
  left: number;
  done: number;
}

/** From this many, what the finished items took says more than the worst case does. */
const TELLING_ITEMS = 5;
const MARGIN = 1.5;
/** Of its reservation, what a call is taken to use until one has been answered. */
const USED_SHARE = 0.25;
/** Later calls may reserve more than any so far: their prompts are longer, and a repair raises the limit on the reply. */
const RESERVATIONS_OF_ROOM = 2;

/** Of an item that uses all its revisions. */
function mostCallsPerItem({ pipeline, revisions }: RunSettings): number {
  return pipeline === 'reading' ? 2 + 5 * (revisions + 1) : 2 + 4 * (revisions + 1);
}

/** It errs on the high side, since a run spends no more for having room. Only the caps that the run has are given. */
export function capsToFinish(settings: RunSettings, { charged, answered, reservation, left, done }: Standing): Caps {
  const needed = (field: keyof Amount): number => {
    const perCall = answered.calls > 0 ? answered[field] / answered.calls : USED_SHARE * reservation[field];
    const perItem = done >= TELLING_ITEMS ? (MARGIN * charged[field]) / done : mostCallsPerItem(settings) * perCall;
    return roundedUp(charged[field] + left * perItem + RESERVATIONS_OF_ROOM * reservation[field]);
  };
  const { maxTokens, maxCost } = settings;
  return {
    maxTokens: maxTokens && Math.max(maxTokens, Math.ceil(needed('tokens'))),
    maxCost: maxCost && Math.max(maxCost, needed('cost')),
  };
}
