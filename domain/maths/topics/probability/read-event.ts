// Reads an event of some trials, from words in lower case with numbers in digits.
import { quoted } from '../../text/prose.js';
import { PLACES } from './event-words.js';
import { PROPERTIES } from './events.js';
import { keyOf, type Trial } from './trials.js';

export interface Scene {
  /** One for each time that a trial is made. */
  stages: Trial[];
  /** What the things in a bag are called, in the singular. */
  noun?: string;
}

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const RELATIONS: Record<string, string> = {
  ...{
    'greater than': '>',
    'more than': '>',
    'higher than': '>',
    'larger than': '>',
    'bigger than': '>',
    over: '>',
    above: '>',
  },
  ...{ 'less than': '<', 'fewer than': '<', 'lower than': '<', 'smaller than': '<', under: '<', below: '<' },
  ...{ 'at least': '>=', 'at most': '<=', 'equal to': '=', exactly: '=', only: '=' },
};
const RELATION = `(${Object.keys(RELATIONS).join('|')})`;
const THINGS =
  'number|result|outcome|score|card|letter|roll|toss|flip|throw|spin|draw|pick|choice|item|ticket|member|student|person|child|section|sector|die|dice|coin|spinner|time';
const IS =
  '(?:is|showing|are|was|were|will be|(?:will )?(?:shows?|lands?(?: on)?|stops? on|comes? up)|(?:bears|has|have))';
const GETS =
  /^(?:(?:you|he|she|they) (?:will )?)?(?:randomly )?(?:get(?:ting|s)?|roll(?:ing|s)?|throw(?:ing|s)?|toss(?:ing|es)?|flip(?:ping|s)?|draw(?:ing|s)?|pick(?:ing|s)?|choos(?:ing|es?)|select(?:ing|s)?|spin(?:ning|s)?|obtain(?:ing|s)?|tak(?:ing|es?)|scor(?:ing|es?)|land(?:ing|s)? on) (?!is )/;

/** Phrases whose "or" or "and" joins nothing. */
export function withoutIdioms(text: string): string {
  return text
    .replace(/(?:greater|more) than or equal to|no (?:less|fewer) than|>=/g, 'at least')
    .replace(/less than or equal to|no (?:more|greater) than|<=/g, 'at most')
    .replace(/(?:an? )?(\d+) or (?:more|greater|higher|above)\b(?! than)/g, 'at least $1')
    .replace(/(?:an? )?(\d+) or (?:less|fewer|lower|below)\b(?! than)/g, 'at most $1')
    .replace(/\b(multiple of|divisible by) (?:both |either )?(\d+) (and|or) (?:of |by )?(\d+)\b/g, '$1 $2 $3 a $1 $4')
    .replace(
      /\b(?:sixes|fives|fours|threes|twos)\b/g,
      (word) => `${['twos', 'threes', 'fours', 'fives', 'sixes'].indexOf(word) + 2}`,
    )
    .replace(/(?<=\d)'?s\b/g, '');
}

/** The parts between the one kind of joining word outside brackets. "A and B or C" could be read two ways. */
export function joinedParts(text: string): { word: string; parts: string[] } | undefined {
  let depth = 0;
  const masked = text.replace(/./g, (character) => {
    depth += { '(': 1, ')': -1 }[character] ?? 0;
    return depth > 0 ? '#' : character;
  });
  const joints = [...masked.matchAll(/,? (and|or|but) |, /g)];
  const [word, another] = new Set(joints.flatMap(([, each]) => each?.replace('but', 'and') ?? []));
  if (!word || another) return undefined;
  const starts = [0, ...joints.map((joint) => joint.index + joint[0].length)];
  return { word, parts: starts.map((start, index) => text.slice(start, joints[index]?.index)) };
}

export const unbracketed = (text: string): string | undefined =>
  /^\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)$/.exec(text)?.[1];

export const joined = (word: string, parts: (string | undefined)[]): string | undefined =>
  parts.length > 0 && parts.every(Boolean)
    ? parts.length > 1 || word === 'not'
      ? `${word}(${parts.join(', ')})`
      : parts[0]
    : undefined;

const counted = (relation: string, number: string): string =>
  RELATIONS[relation] === '=' ? number : `value ${RELATIONS[relation]} ${number}`;

/** "Both are red or blue" and "all are not heads" each have two meanings. */
const isLoose = (words: string): boolean => words.startsWith('not ') || !!joinedParts(words);

class EventReader {
  private readonly thing: string;

  constructor(private readonly scene: Scene) {
    this.thing = `(?:${THINGS}${scene.noun ? `|${scene.noun}` : ''})(?:e?s)?`;
  }

  /** "An even number greater than 2", "the queen of hearts". */
  private phrase(text: string, stages: Trial[]): string | undefined {
    const results = stages.flatMap((trial) => trial.results);
    const hasNumbers = stages.length === 0 || results.some(({ value }) => value !== undefined);
    const labelFor = (word: string): string | undefined => {
      const label = word.replaceAll('_', ' ');
      const known = results.find(({ labels }) => labels.includes(keyOf(label)));
      if (known)
        return /^\d+$/.test(word) ? word : quoted(keyOf(known.name) === keyOf(label) ? known.name : keyOf(label));
      return hasNumbers && PROPERTIES.has(keyOf(word)) ? quoted(keyOf(word)) : undefined;
    };
    const pieces: [RegExp, (...groups: string[]) => string | undefined][] = [
      [
        new RegExp(`^${RELATION} (${NUMBER})$`),
        (relation, bound) => (hasNumbers ? counted(relation, bound) : undefined),
      ],
      [/^(?:multiples? of|divisible by) (\d+)$/, (number) => (hasNumbers ? `multipleOf(${number})` : undefined)],
      [/^(?:factor|divisor)s? of (\d+)$/, (number) => (hasNumbers ? `factorOf(${number})` : undefined)],
      [/^(\w+) of (heart|diamond|club|spade)s$/, (rank, suit) => joined('and', [labelFor(rank), labelFor(suit)])],
      [new RegExp(`^(${NUMBER})$`), (number) => (hasNumbers ? number : labelFor(number))],
      [
        new RegExp(`^(?:${this.thing}|perfect|1$)(?: that is| which is| with| showing)?(?: (?:an? )?(.+))?$`),
        (rest) => (rest ? this.phrase(rest, stages) : ''),
      ],
      [
        /^([a-z_]\w*)(?: (.+))?$/,
        (word, rest) => {
          const others = rest && rest !== '1' ? this.phrase(rest, stages) : '';
          return others === undefined ? undefined : joined('and', [labelFor(word), ...(others ? [others] : [])]);
        },
      ],
    ];
    // A label may be a word that is otherwise idle, such as "draw".
    const whole = /^[a-z_]\w*$/.test(text) ? labelFor(text) : undefined;
    const [pattern, make] = pieces.find(([each]) => each.test(text)) ?? [];
    return whole ?? make?.(...(pattern?.exec(text)?.slice(1) ?? []));
  }

  test(words: string, stages = this.scene.stages): string | undefined {
    const text = words.replace(/^(?:either|both) /, '');
    const inner = (part: string): string | undefined => this.test(part, stages);
    const bracketed = unbracketed(text);
    if (bracketed) return inner(bracketed);
    const [, first, second] = /^neither (.+) nor (.+)$/.exec(text) ?? [];
    if (first && second) return joined('not', [joined('or', [inner(first), inner(second)])]);
    const split = joinedParts(text);
    if (split) {
      const { word, parts } = split;
      const isBare = (part: string): boolean =>
        !/^(?:an?|the|not|equal|\(|\w+ than|at \w+st) ?\b/.test(part) && !part.startsWith('(');
      // "Not red or blue", "a red king or queen" and "less than 2 or 5" could each be read two ways.
      const isUnclear =
        (word === 'and' && parts.filter((part) => /^(?:an? )?\d+$/.test(part)).length > 1) ||
        (parts[0]?.startsWith('not ') && !parts.every((part) => part.startsWith('not '))) ||
        (parts.some((part) => !part.startsWith('(') && inner(part)?.startsWith('and(')) &&
          parts.slice(1).some(isBare)) ||
        (/ of \w+s$/.test(text) && word === 'or' && !parts.every((part) => / of /.test(part))) ||
        parts.some((part, index) => /^\d+$/.test(part) && /than|of|by|at /.test(parts[index - 1] ?? ''));
      return isUnclear ? undefined : joined(word, parts.map(inner));
    }
    const negated = /^(?:not|(?:an? \w+ )?other than|anything but) (.+)$/.exec(text)?.[1];
    return negated
      ? joined('not', [inner(negated)])
      : this.phrase(text.replace(/^(?:an?|the) /, ''), stages) || undefined;
  }

  /** Which trial "the second card" or "the coin" is. */
  private placeOf(subject: string): number | undefined {
    const { stages } = this.scene;
    const ordinal = new RegExp(
      `^(?:the )?(${PLACES.join('|')})(?: ${this.thing})?(?: (?:drawn|chosen|picked|selected|taken))?$`,
    ).exec(subject)?.[1];
    const kind = /^the (?:number on the )?(die|dice|number cube|coin|spinner)$/
      .exec(subject)?.[1]
      ?.replace(/dice|number cube/, 'die');
    const places = stages.flatMap(({ term }, index) =>
      (ordinal ? PLACES[index] === ordinal : term.name === kind) ? index : [],
    );
    return places.length === 1 ? places[0] : undefined;
  }

  private at(place: number | undefined, words: string): string | undefined {
    const test = place === undefined ? undefined : this.test(words, this.scene.stages.slice(place, place + 1));
    return test && `nth(${(place ?? 0) + 1}, ${test})`;
  }

  private ofSeveral(text: string): string | undefined {
    const { stages } = this.scene;
    const count = stages.length;
    const them = `(?:(?:of )?(?:them|(?:the )?(?:${count} )?${this.thing}|${count})(?: (?:drawn|chosen|picked|selected|taken))?)`;
    const wrap = (name: string, words: string, ...more: string[]): string | undefined => {
      const test = this.test(words, name.endsWith('Is') ? [] : stages);
      return test && `${name}(${[test, ...more].join(', ')})`;
    };
    const total = (word: string): string => `${word.replace(/total(?: score)?/, 'sum')}Is`;
    const same = `(?:all |both )?(?:of )?the same(?: (?:colou?r|number|kind))?`;

    const forms: [string, (...groups: string[]) => string | undefined][] = [
      [`it is not true that (\\(.+\\)|(?:(?! and | or ).)+)`, (rest) => joined('not', [this.event(rest)])],
      [
        `(?:the |their )?(sum|total(?: score)?|product|difference)(?: (?:of|between) the (?:${count} )?${this.thing}(?: (?:rolled|shown|showing|obtained|on the (?:${count} )?dice))?)? (?:is|will be|equals|=) (.+)`,
        (word, words) => wrap(total(word), words),
      ],
      [
        `an? (sum|total(?: score)?|product|difference) (?:of |that is )?(.+)`,
        (word, words) => wrap(total(word), words),
      ],
      [`an? (\\w+) (sum|total|product)`, (words, word) => wrap(total(word), words)],
      [
        `(?:(?:both |all )?(?:they|${them}|both) ${IS} |${count} ${this.thing} )?${same}(?: on (?:both|all|each) ${this.thing})?|(?:an? )?(?:doubles?|doublet)`,
        () => 'allSame()',
      ],
      [`${them} are not ${same}`, () => 'not(allSame())'],
      [
        `(?:(?:they|${them}) ${IS} )?(?:of )?different(?: colou?rs| numbers)?`,
        () => (count === 2 ? 'not(allSame())' : undefined),
      ],
      [
        `1 (?:${this.thing} )?of each(?: colou?r)?`,
        () => (count === 2 && stages.every(({ results }) => results.length === 2) ? 'not(allSame())' : undefined),
      ],
      [
        `(?:(?:they are |it lands on )?(both|all)|each|every)(?: ${them})?(?: ${IS})? (.+)`,
        (word, words) =>
          (word === 'both' && count !== 2) || (word && isLoose(words)) ? undefined : wrap('every', words),
      ],
      [
        `(?:it ${IS} )?(.+?) (?:on |in )?(?:both|all ${count}|all|each|every) ${this.thing}`,
        (words) => (isLoose(words) ? undefined : wrap('every', words)),
      ],
      [
        `(?:it ${IS} )?(.+?) (?:${RELATION} )?(once|twice|\\d+ times)(?: in a row)?`,
        (words, relation, times) => {
          const number = { once: '1', twice: '2' }[times] ?? times.replace(/\D/g, '');
          if (isLoose(words)) return undefined;
          if (Number(number) === count && !relation) return wrap('every', words);
          return relation && !text.endsWith('row') ? wrap('howMany', words, counted(relation, number)) : undefined;
        },
      ],
      [`(?:no|none|neither)(?: ${them})?(?: ${IS})? (.+)`, (words) => wrap('howMany', words, '0')],
      [
        `${RELATION} (\\d+)(?: ${them})?(?: ${IS})? (.+)`,
        (relation, number, words) =>
          (joinedParts(words) && !text.includes(' of the ')) || joinedParts(words)?.word === 'and'
            ? undefined
            : wrap('howMany', words, counted(relation, number)),
      ],
      [`${count} (.+?)(?: in a row)?`, (words) => (joinedParts(words) ? undefined : wrap('every', words))],
      [`(.+?) ${IS} (.+)`, (subject, words) => this.at(this.placeOf(subject), words)],
      [`(.+?) (?:on|with) (the .+)`, (words, subject) => this.at(this.placeOf(subject), words.replace(GETS, ''))],
      [
        `(.+?)(?:,? (?:and )?then| followed by) (.+)`,
        (first, second) =>
          count === 2
            ? joined('and', [this.at(0, first.replace(/ first$/, '')), this.at(1, second.replace(GETS, ''))])
            : undefined,
      ],
      [
        `(.+) and (.+),? in that order`,
        (first, second) => (count === 2 ? joined('and', [this.at(0, first), this.at(1, second)]) : undefined),
      ],
      [
        `(\\d+|an?) (.+?) and (\\d+|an?) (.+?)(,? in (?:any|either) order)?`,
        (a, first, b, second, anyOrder) => {
          const [x, y] = [a, b].map((number) => Number(number) || 1);
          // "A red and a blue" is in that order in some books, and in either in others.
          const isUnordered =
            (anyOrder || (Number(a) && Number(b))) &&
            Number(x) + Number(y) === count &&
            new Set(stages.map(({ term }) => term.name)).size === 1;
          const areLabels = [first, second].every((words) =>
            stages.every(
              ({ term, results }) =>
                term.name !== 'deck' &&
                results.some(({ name }) => [name, quoted(name)].includes(this.test(words) ?? '')),
            ),
          );
          return isUnordered && areLabels && this.test(first) !== this.test(second)
            ? joined('and', [wrap('howMany', first, `${x}`), wrap('howMany', second, `${y}`)])
            : undefined;
        },
      ],
    ];
    for (const [pattern, make] of forms) {
      const groups = new RegExp(`^(?:${pattern})$`).exec(text);
      const found = groups && make(...groups.slice(1));
      if (found) return found;
    }
    return undefined;
  }

  event(words: string): string | undefined {
    const { stages } = this.scene;
    const text = words.trim();
    const bracketed = unbracketed(text);
    if (bracketed) return this.event(bracketed);
    const refused = /^not (.+)$/.exec(text)?.[1];
    if (refused && GETS.test(refused))
      return joinedParts(refused)?.word === 'and' || /\b(?:both|all|each|every|twice|times)\b/.test(refused)
        ? undefined
        : joined('not', [this.event(refused)]);
    const bare = text.replace(GETS, '').replace(/ is (?:drawn|chosen|picked|selected|rolled|thrown|obtained)$/, '');
    if (stages.length === 1) {
      const subject = `(?:it|(?:the|a) (?:(?:drawn|chosen|selected) )?${this.thing}(?: (?:drawn|chosen|picked|selected|taken|rolled|thrown|obtained|shown)| on (?:it|the ${this.thing}))?)`;
      const [, denied, said] =
        new RegExp(`^${subject} (?:(does not|will not) (?:be|land on|show)|${IS}) (.+)$`).exec(bare) ?? [];
      return denied ? joined('not', [this.test(said ?? '')]) : this.test(said ?? bare);
    }
    const found = this.ofSeveral(bare);
    const split = found ? undefined : joinedParts(bare);
    if (!split) return found;
    // With a coin and a die, "a head" can only be the coin's.
    const alone = (part: string): string | undefined => {
      const fitting = stages.flatMap((_, place) => this.at(place, part.replace(GETS, '')) ?? []);
      return fitting.length === 1 ? fitting[0] : undefined;
    };
    return joined(
      split.word,
      split.parts.map((part) => this.event(part) ?? alone(part)),
    );
  }
}

export const readEvent = (words: string, scene: Scene): string | undefined => new EventReader(scene).event(words);
