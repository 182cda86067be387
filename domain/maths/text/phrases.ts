// Parser combinators. Matching looks only at tokens; what a match means is worked out later, against a scene.
import type { Token } from './tokens.js';
import { compileWords, gather, NONE } from './wording-pattern.js';

/** The words were matched, but their meaning is not certain. The message says why. */
export class Declined extends Error {}

export function decline(reason: string): never {
  throw new Declined(reason);
}

/** Which to keep when one rule can divide the same words among its parts in several ways. */
export type Division = 'first' | 'last';

/** By gap. */
export type Fillings = Map<Rule<unknown, never>, Rule<unknown, never>>;

export interface Input {
  tokens: Token[];
  division: Division;
  fillings?: Fillings | undefined;
  /** By place and rule; empty at the start. */
  matches: Map<unknown, unknown[]>[];
  /** Set once `division` has decided something. Until then the other one would read the same. */
  isDivided?: boolean;
}

export interface Found<T, Scene> {
  end: number;
  meaning: (scene: Scene) => T;
}

/** The ways of reading on from a place. There is one for each end: the first rule to reach it. */
export type Rule<T, Scene> = ((input: Input, at: number) => Found<T, Scene>[]) & {
  /** The tokens that it can start with, where they are known, so that most rules need not be tried. */
  openers?: Set<string> | undefined;
};

const LONGEST_LIST = 12;

type Values<Holes> = { [Index in keyof Holes]: Holes[Index] extends Rule<infer T, never> ? T : never };

/** The combinators for a grammar whose meanings are worked out against this kind of scene. */
export function phrasesOver<Scene>() {
  type Phrase<T> = Rule<T, Scene>;
  type Match<T> = Found<T, Scene>;

  /** phrase`${point} is [the] midpoint of ${segment}`((scene, point, segment) => …); see wording-pattern.ts. */
  function phrase<Holes extends Phrase<unknown>[]>(patterns: TemplateStringsArray, ...holes: Holes) {
    const [opening = compileWords(''), ...following] = patterns.map(compileWords);
    const openers = openersOf(opening.mayBeEmpty ? [holes[0]] : [], opening.openers);
    return <T>(build: (scene: Scene, ...values: Values<Holes>) => T): Phrase<T> =>
      remembered(openers, (input, at) => {
        let paths: { end: number; parts: Match<unknown>[] }[] = [];
        for (const end of opening(input.tokens, at)) paths.push({ end, parts: NONE });
        for (let index = 0; index < holes.length && paths.length > 0; index++) {
          const before = divided(paths, input);
          paths = [];
          for (const { end, parts } of before)
            for (const part of holes[index]?.(input, end) ?? NONE)
              for (const next of following[index]?.(input.tokens, part.end) ?? NONE)
                paths.push({ end: next, parts: [...parts, part] });
        }
        if (paths.length === 0) return NONE;
        return divided(paths, input).map(({ end, parts }) => ({
          end,
          meaning: (scene) => build(scene, ...(meanings(scene, parts) as Values<Holes>)),
        }));
      });
  }

  /** Every part gets its turn even after one declines, since a later part may declare what an earlier one needs. */
  function meanings<T>(scene: Scene, parts: Match<T>[]): T[] {
    const refusals: Declined[] = [];
    const values = parts.map((part) => {
      try {
        return part.meaning(scene);
      } catch (error) {
        if (!(error instanceof Declined)) throw error;
        refusals.push(error);
        return undefined;
      }
    });
    if (refusals[0]) throw refusals[0];
    return values as T[];
  }

  /** Fixed words that stand for a value. */
  function words<const T = undefined>(pattern: string, value?: T): Phrase<T> {
    const matchWords = compileWords(pattern);
    const openers = matchWords.mayBeEmpty ? undefined : new Set(matchWords.openers);
    return remembered(openers, (input, at) =>
      matchWords(input.tokens, at).map((end) => ({ end, meaning: () => value as T })),
    );
  }

  /** The key of whichever pattern matches. */
  function oneOf<Key extends string>(patterns: Record<Key, string>): Phrase<Key> {
    return either(...(Object.keys(patterns) as Key[]).map((key) => words(patterns[key], key)));
  }

  function token<T>(read: (token: Token, input: Input, at: number) => T | undefined): Phrase<T> {
    return (input, at) => {
      const next = input.tokens[at];
      const value = next && read(next, input, at);
      return value === undefined ? NONE : [{ end: at + 1, meaning: () => value }];
    };
  }

  /** Reads nothing, and matches only where `test` accepts the tokens around this place. */
  function where(test: (tokens: Token[], at: number) => boolean): Phrase<undefined> {
    return (input, at) => (test(input.tokens, at) ? [{ end: at, meaning: () => undefined }] : []);
  }

  /** Reads nothing, and matches only where `next` does not. */
  function notBefore(next: Phrase<unknown>): Phrase<undefined> {
    return (input, at) => (next(input, at).length > 0 ? [] : [{ end: at, meaning: () => undefined }]);
  }

  /** Matches where the word just read has been read before: "the garden", after "a rectangular garden". */
  const saidBefore: Phrase<undefined> = where((tokens, at) =>
    tokens.slice(0, at - 1).some(({ text }) => text === tokens[at - 1]?.text),
  );

  function either<T>(...choices: Phrase<T>[]): Phrase<T> {
    // Few choices can start with a given word. Any word that opens none shares one entry, so this stays small.
    const byOpener = new Map<string, Phrase<T>[]>();
    const openers = new Set(choices.flatMap((choice) => [...(choice.openers ?? [])]));
    return remembered(openersOf(choices), (input, at) => {
      const text = input.tokens[at]?.text ?? '';
      const word = openers.has(text) ? text : '\n';
      const possible = byOpener.get(word) ?? choices.filter((choice) => choice.openers?.has(word) ?? true);
      byOpener.set(word, possible);
      return gather(possible, (choice) => choice(input, at));
    });
  }

  function optional<T>(choice: Phrase<T>): Phrase<T | undefined> {
    return either<T | undefined>(choice, words(''));
  }

  /** An item with fixed words before it. */
  function after<T>(pattern: string, item: Phrase<T>): Phrase<T> {
    return phrase`${words(pattern)} ${item}`((_, __, value) => value);
  }

  function maybe<T>(pattern: string, item: Phrase<T>): Phrase<T | undefined> {
    return optional(after(pattern, item));
  }

  /** For a rule whose parts say all that it means. */
  function nothingMore(): void {}

  /** For a rule that contains itself. */
  function later<T>(get: () => Phrase<T>): Phrase<T> {
    return (input, at) => get()(input, at);
  }

  /** A place in a grammar for rules that another one brings. Unfilled, it matches nothing. */
  function gap<T>(): Phrase<T> {
    const self: Phrase<T> = (input, at) => (input.fillings?.get(self)?.(input, at) ?? []) as Match<T>[];
    return self;
  }

  const filling = <T>(place: Phrase<T>, rules: Phrase<T>[]): [Phrase<T>, Phrase<T>] => [place, either(...rules)];

  /** `least` or more items, by default as in "A, B and C". */
  function listOf<T>(item: Phrase<T>, least = 1, separator: Phrase<unknown> = words('(, [and]|and)')): Phrase<T[]> {
    return remembered(item.openers, (input, at) => {
      const found: Match<T[]>[] = [];
      let paths = item(input, at).map((part) => ({ end: part.end, parts: [part] }));
      for (let count = 1; paths.length > 0 && count <= LONGEST_LIST; count++) {
        if (count >= least)
          found.push(...paths.map(({ end, parts }) => ({ end, meaning: (scene: Scene) => meanings(scene, parts) })));
        paths = divided(
          paths.flatMap(({ end, parts }) =>
            separator(input, end).flatMap((joint) =>
              item(input, joint.end).map((part) => ({ end: part.end, parts: [...parts, part] })),
            ),
          ),
          input,
        );
      }
      return divided(found, input);
    });
  }

  function remembered<T>(openers: Set<string> | undefined, find: Phrase<T>): Phrase<T> {
    const rule: Phrase<T> = (input, at) => {
      if (openers && !openers.has(input.tokens[at]?.text ?? '')) return NONE;
      input.matches[at] ??= new Map();
      let found = input.matches[at].get(find) as Match<T>[] | undefined;
      if (!found) {
        found = oneForEachEnd(find(input, at), 'first');
        input.matches[at].set(find, found);
      }
      return found;
    };
    return Object.assign(rule, { openers });
  }

  return {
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
  };
}

function openersOf(rules: (Rule<unknown, never> | undefined)[], own: string[] = []): Set<string> | undefined {
  if (!rules.every((rule) => rule?.openers)) return undefined;
  return new Set([...own, ...rules.flatMap((rule) => [...(rule?.openers ?? [])])]);
}

function divided<T extends { end: number }>(paths: T[], input: Input): T[] {
  const kept = oneForEachEnd(paths, input.division);
  if (kept.length < paths.length) input.isDivided = true;
  return kept;
}

function oneForEachEnd<T extends { end: number }>(paths: T[], division: Division): T[] {
  if (paths.length < 2) return paths;
  const ends = paths.map(({ end }) => end);
  return paths.filter(({ end }, index) => (division === 'first' ? ends.indexOf(end) : ends.lastIndexOf(end)) === index);
}
