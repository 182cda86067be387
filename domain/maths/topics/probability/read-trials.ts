// Takes the dice, coins, spinners, cards and bags off a problem in lower case with numbers in digits.
import { itemsOf, quoted, type Unread } from '../../text/prose.js';

/** Stands for a clause that has been read. */
export const MARK = '§';

export interface Stated {
  trial: string;
  times: number;
  isReplaced: boolean;
}

const CHANCE = String.raw`(?:\d*\.?\d+(?:/\d+)?|\d*x)`;
const TIMES = String.raw`(once|twice|thrice|\d+ times)`;
const THROWN = '(?:rolled|thrown|tossed|flipped|spun)';
const THROWS = `(?:(?:(?<=^|[.,] )[a-z]+|you) (?:roll|throw|toss|flip|spin)(?:e?s)?|(?:roll|throw|toss|flip|spin)(?:e?s|[pn]?ing)?)`;
const FAIR = '(?:(?:fair|unbiased|ordinary|standard|regular|normal|single|different|well-shuffled|shuffled|full),? )*';
const TAKEN = '(?:randomly )?(?:drawn|chosen|picked|selected|taken|removed|dealt|pulled)';
const CONTAINER = '(?:bag|box|jar|urn|bowl|basket|drawer|hat|tin|packet|class|group)';
const COUNTED = String.raw`\d+ [a-z_]+(?: [a-z]+)?`;
const CONTENTS = `(${COUNTED}(?:, ${COUNTED})*,? and ${COUNTED})`;
const SECTORS = '(?:sections|sectors|parts|sides|spaces|regions)';

const timesIn = (words: string | undefined): number =>
  ({ once: 1, twice: 2, thrice: 3 })[words ?? 'once'] ?? Number.parseInt(words ?? '', 10);
const resultFor = (word: string): string => (/^-?[\d.]+$/.test(word) ? word : quoted(word.replaceAll('_', ' ')));
const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, Math.min(100, to - from + 1)) }, (_, index) => from + index);

/** "3 red, 4 blue and 2 green marbles". */
function contentsIn(list: string): { pairs: [string, string][]; noun?: string } | undefined {
  const items = itemsOf(list).map((item) => item.split(' '));
  const [noun, another] = new Set(
    items.flatMap(([, , word]) => (word && word !== 'ones' ? word.replace(/s$/, '') : [])),
  );
  return another || (noun && !items.at(-1)?.[2])
    ? undefined
    : { pairs: items.map(([count = '', label = '']) => [resultFor(label), count]), noun };
}

function sectorsIn(list: string): string[] | undefined {
  const [, from, to] = /^(\d+) ?(?:to|through|-) ?(\d+)$/.exec(list) ?? [];
  if (from) return range(Number(from), Number(to)).map(String);
  if (/^\d+ (?!and)[a-z]/.test(list))
    return contentsIn(list.replaceAll(/ (?:are|is) /g, ' '))?.pairs.flatMap(([label, count]) =>
      range(1, Number(count)).map(() => label),
    );
  return itemsOf(list).every((item) => /^[\w.-]+$/.test(item)) ? itemsOf(list).map(resultFor) : undefined;
}

interface Reading {
  /** Undefined where the clause is there but cannot be followed. */
  trial: string | undefined;
  /** Undefined for something to draw from, whose draws another clause gives. */
  times?: number;
  noun?: string;
}

const CLAUSES: [string, (...groups: string[]) => Reading][] = [
  [
    `(?:(?:on|in|with) )?(?:(an?|\\d+) (?:single )?(?:roll|throw|toss|flip)(?:e?s)? of |${THROWS} )?\\b(an?|\\d+|a pair of) ${FAIR}(?:(\\d+)[- ]sided )?${FAIR}(die|dice|number cubes?|coins?)\\b(?:,? numbered (?:from )?1 (?:to|through) (\\d+),?)?(?: (is|are) ${THROWN})?(?: (?:together|simultaneously|at the same time))?(?: ${TIMES})?`,
    (throws, count, sides, kind, top, verb, again) => {
      const counts = [Number(throws) || 1, count === 'a pair of' ? 2 : Number(count) || 1, timesIn(again)];
      const isClear =
        counts.filter((each) => each > 1).length < 2 &&
        (!top || top === (sides ?? '6')) &&
        !(verb === 'are' && counts[1] === 1 && counts[2] !== 1);
      return {
        trial: isClear ? (kind.startsWith('coin') ? 'coin()' : `die(${sides ?? 6})`) : undefined,
        times: Math.max(...counts),
      };
    },
  ],
  [
    `an? (fair )?(?:(\\d+)-sided )?spinner (?:(?:has|with|is divided into) (?:(\\d+) )?(equal |equal-sized |equally sized |congruent )?${SECTORS},?(?: (?:that|which) are)?|is)(?::| (?:numbered|labell?ed|marked|colou?red)(?: from| with)?) ([^.?]+?)(?:\\. (?:it|the spinner))?(?: is spun(?: ${TIMES})?)?(?=\\. |\\.$)`,
    (fair, sides, count, equal, list, again) => {
      const sectors = sectorsIn(list);
      return {
        trial:
          sectors && (fair || equal) && Number(count ?? sides ?? sectors.length) === sectors.length
            ? `spinner(${sectors.join(', ')})`
            : undefined,
        times: timesIn(again),
      };
    },
  ],
  [
    `in a trial, the results? (.+?) ha(?:s|ve) probabilit(?:y|ies) ((?:${CHANCE}(?:, | and )?)+)(?:\\. the trial is run ${TIMES}, independently)?`,
    (names, list, again) => {
      const [results, chances] = [itemsOf(names), itemsOf(list)];
      return {
        trial:
          results.length === chances.length
            ? `chances(${results.map((name, index) => `${resultFor(name)}, ${chances[index]}`).join(', ')})`
            : undefined,
        times: timesIn(again),
      };
    },
  ],
  [
    'a 2-way table has the columns ([^;]+); ([^.]+)',
    (columns, rows) => {
      const cells = rows.split('; ').flatMap((row) => {
        const [, name = '', counts = ''] = /^the row (\w+) has ([\d, ]+ and \d+)$/.exec(row) ?? [];
        return itemsOf(counts).map(
          (count, index) => name && `cell(${resultFor(name)}, ${resultFor(itemsOf(columns)[index] ?? '')}, ${count})`,
        );
      });
      return { trial: cells.every(Boolean) ? cells.join('\n') : undefined };
    },
  ],
  [
    `(?:from )?an? ${FAIR}(?:52-card (?:deck|pack)|(?:deck|pack)(?= of (?:52|playing|cards))|(?<=standard )deck|deck(?! of))(?: of (?:52 )?(?:playing )?cards)?`,
    () => ({ trial: 'deck()' }),
  ],
  [
    '(?:from|of) (?:the letters (?:of|in) )?the word ([a-z_]+)',
    (word) => ({ trial: `letters("${word.toUpperCase()}")` }),
  ],
  [
    `(?:(?:an? ${CONTAINER} (?:contains|has|holds) |there are |from (?:an? ${CONTAINER} (?:of|containing) )?)?(?:(\\d+) )?(cards|tickets|balls|tiles|discs|counters),? (?:are )?(?:numbered|marked)(?: from)?|from (?:the (?:whole )?(?:numbers|integers)(?: from)? )?) ?(\\d+) (?:to|through) (\\d+)(?:,? inclusive| \\(inclusive\\))?(?: are (?:placed|put) in an? ${CONTAINER})?`,
    (count, nouns, from, to) => ({
      trial: !count || Number(count) === Number(to) - Number(from) + 1 ? `numbered(${from}, ${to})` : undefined,
      noun: nouns?.slice(0, -1),
    }),
  ],
  [
    `(?:(?:from )?an? ${CONTAINER} (?:contains|has|holds|containing|with|of|that contains)|(?:in an? ${CONTAINER},? )?there are)(?: only)? ${CONTENTS}(?<! in)(?: in an? ${CONTAINER})?`,
    (list) => {
      const found = contentsIn(list);
      return { trial: found && `bag(${found.pairs.flat().join(', ')})`, noun: found?.noun };
    },
  ],
];
const PATTERNS = CLAUSES.map(([pattern, make]) => ({ pattern: new RegExp(pattern), make }));

/** How often the bags or packs are drawn from. Undefined where the words leave it open whether each is put back. */
function drawsIn(unread: Unread, noun: string, containers: number): Omit<Stated, 'trial'> | undefined {
  const thing = `(?:${noun}|card|letter|(?:whole )?number|integer|member|item|student|person|child|of them|of these)s?`;
  const gone = (pattern: string) => unread.take(new RegExp(pattern), MARK);
  unread.text = unread.text
    .replace(
      new RegExp(
        `,? \\b(?:at random|randomly|without looking|(?:from|out of) (?:it|the (?:${CONTAINER}|deck|pack)))\\b,?`,
        'g',
      ),
      ' ',
    )
    .replace(/ +/g, ' ');
  const replacing = gone('\\bwith(out)? replacement');
  const putBack = gone(
    `\\b(not |does not |without )?(?:replaced|replaces? it|replacing it|put back|puts? it back|returned)(?: (?:in|into|to) the (?:${CONTAINER}|deck|pack))?`,
  );
  const inTurn = gone('\\b1 (?:after (?:the other|another)|at a time|by 1)|\\bin succession');
  const takes = `(?:(?<=^|[.,§] ?)(?:if )?[a-z]+|you) (?:draw|choose|pick|select|take|remove)s?`;
  const second = gone(
    `(?:a second|another)(?: ${thing})? is (?:then )?${TAKEN}|(?:(?:he|she|you) )?(?:then )?(?:draw|choose|pick|select|take)s? (?:a second|another)(?: ${thing})?`,
  );
  const draws = unread.takeAll(
    new RegExp(`(?<!that )\\b(an?|\\d+)(?: ${thing})? (?:is|are) ${TAKEN}|${takes} (an?|\\d+) ${thing}`, 'g'),
    MARK,
  );
  // "The probability of drawing 2 kings without replacement."
  const implied = draws.length === 0 && replacing ? /probability of \w+ing (\d+) /.exec(unread.text)?.[1] : undefined;
  const counts = draws.map(([, a, b]) => Number(a ?? b) || 1);
  const times = Number(implied ?? counts[0] ?? 1) + (second ? 1 : 0);
  if (
    draws.length > containers ||
    (containers > 1 && (draws.length < containers || counts.some((count) => count > 1) || second)) ||
    (second && times !== 2) ||
    (replacing && putBack)
  )
    return undefined;
  const said = replacing ?? putBack;
  if (times === 1) return said ? undefined : { times, isReplaced: true };
  return said || !(second || inTurn) ? { times, isReplaced: !!said && !said[1] } : undefined;
}

/** In the order in which the problem names them. */
export function takeTrials(unread: Unread): { trials: Stated[]; noun?: string } | undefined {
  const readings: Reading[] = [];
  for (;;) {
    const [next] = PATTERNS.map((clause) => ({ ...clause, at: unread.text.search(clause.pattern) }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => a.at - b.at);
    const groups = next && unread.take(next.pattern, MARK);
    if (!groups) break;
    readings.push(next.make(...groups.slice(1)));
  }
  const containers = readings.filter(({ times }) => times === undefined);
  const noun = containers.find((reading) => reading.noun)?.noun;
  const draws = containers.length > 0 ? drawsIn(unread, noun ?? 'item', containers.length) : undefined;
  const trials = readings.map(({ trial, times }) =>
    trial ? (times === undefined ? draws && { trial, ...draws } : { trial, times, isReplaced: true }) : undefined,
  );
  return trials.length > 0 && trials.every((trial) => trial !== undefined) ? { trials, noun } : undefined;
}
