// Divides a problem into the statements that the grammar knows and the stretches that it does not.

import type { Input } from '../../../text/phrases.js';
import type { Token } from '../../../text/tokens.js';
import type { Scene } from './scene.js';
import { closing, opening, statement } from './statements/index.js';

export interface Stretch {
  /** Token indexes. */
  from: number;
  to: number;
  /** Absent when no rule reads these words. */
  meaning?: (scene: Scene) => unknown;
}

const PUNCTUATION = /^[.,;:?!]$/;
const CONNECTIVES = [
  ...[
    'it is known that',
    'it is given that',
    'you are given that',
    'given that',
    'such that',
    'so that',
    'in which',
    'suppose that',
    'assume that',
  ],
  ...[
    'and',
    'if',
    'then',
    'where',
    'when',
    'given',
    'suppose',
    'assume',
    'let',
    'with',
    'also',
    'so',
    'while',
    'hence',
    'now',
  ],
].map((connective) => connective.split(' '));

/** The end of the punctuation and joining words that start here. */
function skipJoints(tokens: Token[], at: number): number {
  if (PUNCTUATION.test(tokens[at]?.text ?? '')) return skipJoints(tokens, at + 1);
  const connective = CONNECTIVES.find((parts) => parts.every((part, index) => tokens[at + index]?.text === part));
  // "Given triangle ABC" is a statement in itself.
  const isSetting = connective?.join() === 'given' && tokens[at + 1]?.kind !== 'points' && tokens[at + 1]?.text !== ':';
  return connective && !isSetting ? skipJoints(tokens, at + connective.length) : at;
}

interface Split {
  stretches: Stretch[];
  unreadTokens: number;
}

/** The division that leaves the fewest tokens unread, and of those the one with the longest statements first. */
export function splitStatements(input: Input): Stretch[] {
  const { tokens } = input;
  const splits = new Map<string, Split | undefined>();

  function splitFrom(start: number, mayAdjoin: boolean): Split | undefined {
    const key = `${start} ${mayAdjoin}`;
    if (!splits.has(key)) splits.set(key, bestSplit(start, mayAdjoin));
    return splits.get(key);
  }

  function bestSplit(start: number, mayAdjoin: boolean): Split | undefined {
    const joined = skipJoints(tokens, start);
    if (joined >= tokens.length) return { stretches: [], unreadTokens: 0 };
    const starts = tokens[joined]?.text === 'given' ? [joined, joined + 1] : [joined];
    const candidates = starts.flatMap((from) => {
      // "5 in." takes the full stop with it.
      const isSeparated = mayAdjoin || from > start || /^[.,?]$/.test(tokens[start - 1]?.text ?? '');
      const readings = [
        ...(isSeparated ? opening(input, from).map((match) => ({ from, match, isOpening: true })) : []),
        ...[...closing(input, from), ...(isSeparated ? statement(input, from) : [])].map((match) => ({
          from,
          match,
          isOpening: false,
        })),
      ];
      return readings.sort((one, other) => other.match.end - one.match.end);
    });
    let best: Split | undefined;
    for (const { from, match, isOpening } of candidates) {
      const rest = splitFrom(match.end, isOpening);
      if (!rest || (best && best.unreadTokens <= rest.unreadTokens)) continue;
      best = { ...rest, stretches: [{ from, to: match.end, meaning: match.meaning }, ...rest.stretches] };
      if (best.unreadTokens === 0) return best;
    }
    const unread = start === 0 || joined > start ? unreadFrom(joined) : undefined;
    return unread && (!best || unread.unreadTokens < best.unreadTokens) ? unread : best;
  }

  /** Gives up on the words as far as the next punctuation outside brackets. */
  function unreadFrom(from: number): Split | undefined {
    let to = from;
    for (
      let depth = 0;
      to < tokens.length && (depth > 0 || to === from || !PUNCTUATION.test(tokens[to]?.text ?? ''));
      to++
    ) {
      depth += Number(tokens[to]?.text === '(') - Number(tokens[to]?.text === ')');
    }
    const rest = splitFrom(to, false);
    return rest && { stretches: [{ from, to }, ...rest.stretches], unreadTokens: rest.unreadTokens + to - from };
  }

  return splitFrom(0, true)?.stretches ?? [{ from: 0, to: tokens.length }];
}
