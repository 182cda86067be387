// Reads a directive with its data. A sentence may say what the data are, so long as it cannot change them.
import { splitUnit } from '../../answers/units.js';
import type { FigureSpec } from '../../spec.js';
import { takeDirections } from '../../text/directions.js';
import { COMPARISONS, inDigits, quoted, Unread } from '../../text/prose.js';
import { MARK, NUMBER, readData } from './read-data.js';
import { QUARTILE_PROVISO } from './spread.js';

const NOUNS: [pattern: string, ask: string][] = [
  ['mean absolute deviation(?: \\(MAD\\))?|MAD|mean deviation (?:about|from) the mean', 'mad()'],
  ['(?:sample |population )?standard deviation', 'sd'],
  ['(?:sample |population )?variance', 'variance'],
  ['inter-? ?quartile range(?: \\(IQR\\))?|IQR', 'iqr()'],
  ['(?:lower|first|1st) quartile(?:,? \\(?Q_?1\\)?,?)?|Q_?1', 'quartile(1)'],
  ['(?:upper|third|3rd) quartile(?:,? \\(?Q_?3\\)?,?)?|Q_?3', 'quartile(3)'],
  ['minimum', 'quartile(0)'],
  ['maximum', 'quartile(4)'],
  ['class(?: interval)? (?:that contains|which contains|containing) the median|median class|median', 'median()'],
  ['(?:arithmetic |sample |population |estimated )?mean(?: \\(average\\))?|average(?: \\(mean\\))?', 'mean()'],
  ['modal class(?: interval)?|mode(?:\\(s\\)|s)?|modal', 'mode()'],
  ['range', 'range()'],
  ['sum of the values', 'dataSum()'],
  ['total frequency', 'dataCount()'],
  ['(?:(?:type|kind) of )?correlation', 'correlation()'],
];
const NOUN = `(?:${NOUNS.map(([pattern]) => pattern).join('|')})(?![a-z])`;
const FIND =
  "(?:find|calculate|work out|determine|compute|state|write down|give|identify|describe|estimate|what is|what was|what's|what(?= (?:type|kind)))";
const LEAD = '(?:an estimate (?:of|for) )?(?:the |their |his |her )?';
const COMPARED = `(${Object.values(COMPARISONS)
  .map(({ words }) => words)
  .join('|')}|more than) (${NUMBER})`;

/** Words that say nothing of their own. */
const PLAIN = new Set(
  `a an the this these those their its of for in from following given below above here are is was were has have data set dataset list numbers
   values value observations shown show shows consider if that with by all sample population use table frequency distribution points does do there`.split(
    /\s+/,
  ),
);
/** With one of these, the numbers may not be the data whose measure is asked. */
const DOUBTFUL =
  /\b(?:frequenc|cumulat|mean|average|median|mod(?:e|al)|range|quartile|deviation|weighted|except|not?\b|but\b|without|exclud|remov|add|plus|minus|doubl|halv|half|twice|squar|cube|reciproc|logarithm|root|more|less|fewer|than|ratio|probabilit|thousand|million|billion|dozen|hundred|tens|increas|decreas|chang|chance|before|after|first|last|other|some of|only|between|respective|triangle|trapez|function|domain|sequence|stem|lea[fv]|interval|even|odd|prime|positive|negative|largest|smallest|highest|lowest|best|top|new|remaining|and\b|or\b)/i;

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/'s\b/g, '')
    .match(/[^\s.,:;?()§]+/g) ?? [];
const singular = (word: string): string => word.replace(/(?:ie|e)?s$|[ey]$/, '');

/** How many values a table's rows stand for. */
const countOf = (facts: string[]): number =>
  facts.reduce((sum, fact) => sum + Number(/^(?:frequency|interval).* (\w+)\)$/.exec(fact)?.[1] ?? 1), 0);

function measureFor(noun: string, text: string): string | undefined {
  const ask = NOUNS.find(([pattern]) => new RegExp(`^(?:${pattern})$`, 'i').test(noun))?.[1];
  if (ask !== 'sd' && ask !== 'variance') return ask;
  const said =
    /^(sample|population)/i.exec(noun) ??
    /\b(?:a|the|this|following|random) (sample|population)\b(?! of (?!\d))/i.exec(text);
  const isMixed = !/^(?:sample|population)/i.test(noun) && /sample/i.test(text) && /population/i.test(text);
  return `${ask}("${(!isMixed && said?.[1]?.toLowerCase()) || 'unstated'}")`;
}

function testsFor(words: string): string | undefined {
  const label = /^in the category (.+)$/.exec(words)?.[1];
  if (label) return quoted(label);
  const tests = words.split(' and ').map((part) => {
    const [, said, bound] = new RegExp(`^${COMPARED}$`).exec(part) ?? [];
    return bound && `value ${Object.entries(COMPARISONS).find(([, { words }]) => words === said)?.[0] ?? '>'} ${bound}`;
  });
  return tests.every(Boolean) ? tests.join(', ') : undefined;
}

/** A whole noun phrase, as our own stems word it. */
function askFor(phrase: string, text: string): string | undefined {
  const [, first, sign, second] =
    /^(.+) (plus|minus) (.+)$/.exec(phrase) ?? /^the (?:sum) of (.+?) (and) (the .+)$/.exec(phrase) ?? [];
  if (first && second) {
    const parts = [askFor(first, text), askFor(second, text)];
    return parts.every(Boolean) ? parts.join(sign === 'minus' ? ' - ' : ' + ') : undefined;
  }
  const bare = phrase.replace(new RegExp(`^${LEAD}`, 'i'), '');
  const forms: [RegExp, (part: string) => string | undefined][] = [
    [/^(?:number|amount) for (.+)$/, (label) => `countOf(${quoted(label)})`],
    [/^number of values that are (.+)$/, (words) => testsFor(words)?.replace(/.+/, 'countOf($&)')],
    [/^(?:fraction|percentage) of the data that is (.+)$/, (words) => testsFor(words)?.replace(/.+/, 'shareOf($&)')],
    [/^angle of the sector for (.+?)(?: in a pie chart)?$/, (label) => `sectorAngle(${quoted(label)})`],
    [new RegExp(`^value of y when x is (${NUMBER})$`), (x) => `yAt(${x})`],
    [/^(?:value of |missing (?:value|number|frequency),? )?([b-z])$/, (letter) => letter],
  ];
  const [pattern, make] = forms.find(([each]) => each.test(bare)) ?? [];
  return make ? make(pattern?.exec(bare)?.[1] ?? '') : measureFor(bare, text);
}

/** "The mean of 5 numbers is 12. Four of them are §. Find the fifth number." */
function missingFromMean(
  rest: string,
  data: string,
  count: number,
): Pick<FigureSpec, 'constraints' | 'ask'> | undefined {
  const pattern = `^the (?:mean|average) of (\\d+) (?:numbers|values) is (${NUMBER})\\. (?:if )?(\\d+) of (?:them|the numbers|the values) are:? ${MARK}[.,] ${FIND} the (?:missing|other|remaining|last|third|fourth|fifth|sixth|seventh|eighth) (?:number|value)[.?]?$`;
  const [, all, mean, known] = new RegExp(pattern, 'i').exec(rest) ?? [];
  if (Number(known) !== count || Number(all) !== count + 1) return undefined;
  return { constraints: [{ fact: data.replace(/\)$/, ', x)') }, { fact: `mean() = ${mean}` }], ask: 'x' };
}

export function read(problem: string): FigureSpec | undefined {
  const directed =
    /\d/.test(problem) && !problem.includes(MARK) ? takeDirections(problem.replace(QUARTILE_PROVISO, '')) : undefined;
  const data = directed && readData(directed.text);
  if (!directed || !data) return undefined;
  const rest = inDigits(data.rest.replace(/\s+/g, ' ').trim());
  const fromMean =
    data.count &&
    directed.forms.length === 0 &&
    !directed.nearest &&
    missingFromMean(rest, data.facts.join(), data.count);
  if (fromMean) return { objects: [], ...fromMean, unit: data.unit, ...directed.rounding };

  // "The student's mean score" is that of the scores that were just listed as the student's.
  const unread = new Unread(rest.replace(/(?<=\b(\w+'s) .*§.*? )(?:the )?\1 /, 'the '));
  const facts = [...data.facts];
  const [, measuredIn] = unread.take(/\bThe data are in ([$£€%°]|[a-z]{1,3}\b)\./) ?? [];
  const given = `(?:the|their) (${NOUN}|number for [^.]+?)((?: [a-z]+){0,5}?:?(?: ${MARK})?),? is|(?:has|have) an? (${NOUN}) of`;
  for (const [, noun, of = '', other, value] of unread.takeAll(
    new RegExp(`(?:${given}) [$£€]?(${NUMBER})(?=[.,]? |\\.?$)`, 'gi'),
  )) {
    const measure = askFor(noun ?? other ?? '', rest);
    if (!measure || !wordsIn(of).every((word) => PLAIN.has(word))) return undefined;
    facts.push(`${measure} = ${value}`);
  }

  const whole = new RegExp(`\\b${FIND} (.+?)(?:,? (?:if|given that|when|so that))? *[.?]?$`, 'i').exec(unread.text);
  const phrased = whole && askFor(whole[1] ?? '', rest);
  const [, noun = '', tail = ''] =
    unread.take(new RegExp(phrased ? `\\b${FIND} .+$` : `\\b${FIND} ${LEAD}(${NOUN})([^.?:${MARK}]*)`, 'i')) ?? [];
  const ask = phrased || measureFor(noun, rest);
  if (!ask) return undefined;

  // One sentence before the data may say what they are. Nothing else may say anything.
  const [before = '', after = ''] = unread.text.includes(MARK) ? unread.text.split(MARK) : ['', unread.text];
  const told = before.split(/[.?](?: |$)/).filter((sentence) => !wordsIn(sentence).every((word) => PLAIN.has(word)));
  const setting = (told[0] ?? '').replace(/frequency table/i, 'table');
  const named = /\b(?:following|these)((?: \w+){1,3})(?: \(?in \w+\)?)? ?$/.exec(tail)?.[0] ?? '';
  const known = new Set(wordsIn(`${setting} ${named} ${data.titles?.x ?? ''}`).map(singular));
  const asked = wordsIn(tail).filter((word) => !PLAIN.has(word));
  // In "the radii of 3 circles", the data are radii.
  const head = wordsIn(`${setting.split(/(?<!numbers?|list|set|sample) of /)[0]} ${named} ${data.titles?.x ?? ''}`).map(
    singular,
  );
  const numbers = `${setting} ${tail}`.match(/\d+(?:\.\d+)?/g) ?? [];
  const isOfHeading =
    asked.length > 0 &&
    asked.every(
      (word) =>
        wordsIn(data.titles?.x ?? '')
          .map(singular)
          .includes(singular(word)) || word === 'number',
    );
  const isClear =
    told.length <= 1 &&
    wordsIn(after).every((word) => PLAIN.has(word)) &&
    !DOUBTFUL.test(`${ask === 'correlation()' ? setting.replace(' and ', ' ') : setting} ${asked.join(' ')}`) &&
    asked.every((word) => known.has(singular(word))) &&
    (asked.length === 0 || asked.some((word) => head.includes(singular(word)))) &&
    numbers.every((number) => Number(number) === (data.count ?? countOf(data.facts))) &&
    // "Number of cars" may be the amounts themselves, and an average speed is no mean of speeds.
    (!/^n/i.test(data.titles?.y ?? '') ||
      (isOfHeading && asked.some((word) => word !== 'number')) ||
      ask === 'mode()') &&
    !/average (?:speed|rate|velocity)/i.test(rest) &&
    (!/frequenc/i.test(rest) || !data.count);
  if (
    !isClear ||
    (ask === 'median()' &&
      facts[0]?.startsWith('interval') &&
      !/class/i.test(noun || rest.slice(rest.search(new RegExp(FIND, 'i')))))
  )
    return undefined;

  const stated =
    /\bin ([a-z]+)\b/i.exec(`${setting} ${named} ${data.titles?.x ?? ''}`)?.[1] ??
    /\((\w+)\)/.exec(`${setting} ${data.titles?.x ?? ''}`)?.[1];
  const unit = /percentage of the data/.test(rest)
    ? '%'
    : (data.unit ?? measuredIn ?? (splitUnit(`1 ${stated}`).unit || undefined));
  const honoursForms = directed.forms.every(
    (form) => ask.startsWith('shareOf') && unit !== '%' && /fraction|simplest|lowest/.test(form),
  );
  if (!honoursForms || (directed.nearest && splitUnit(`1 ${directed.nearest}`).unit !== unit)) return undefined;

  const [, chartName, about] =
    /\bthe (table|bar (?:chart|graph)|(?:dot|line) plot|histogram|pie chart)(?: below)? (?:shows|gives) ([^"]{1,60}?):?\s*$/i.exec(
      setting,
    ) ?? [];
  const chart = chartName?.toLowerCase().split(' ')[0]?.replace('line', 'dot') ?? data.chart;
  return {
    objects: chart ? [`chart("${chart}"${about ? `, ${quoted(about)}` : ''})`] : [],
    constraints: facts.map((fact) => ({ fact })),
    ask,
    ...(unit && { unit }),
    ...(data.titles && { axisTitles: data.titles }),
    ...directed.rounding,
  };
}
