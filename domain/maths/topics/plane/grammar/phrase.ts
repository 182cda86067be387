import { phrasesOver, type Rule } from '../../../text/phrases.js';
import type { Scene } from './scene.js';

export type Phrase<T> = Rule<T, Scene>;

export const {
  phrase,
  words,
  oneOf,
  token,
  where,
  notBefore,
  saidBefore,
  either,
  optional,
  after,
  maybe,
  nothingMore,
  later,
  gap,
  filling,
  listOf,
} = phrasesOver<Scene>();
