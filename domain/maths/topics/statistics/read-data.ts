// Finds the data in a problem's words.
import { splitUnit } from '../../answers/units.js';
import { itemsOf, quoted } from '../../text/prose.js';

export const NUMBER = String.raw`-?(?:\d+(?:\.\d+)?|\.\d+)`;
/** Stands for the data in what is left of the text. */
export const MARK = '§';

export interface DataReading {
  rest: string;
  facts: string[];
  count?: number;
  unit?: string;
  chart?: string;
  titles?: { x: string; y: string };
}

const UNIT = String.raw`(?: ?(?:%|°[CF]?|(?:mm|cm|km|kg|ml|mph|min|ft|lb|oz|m|g|s|h|inches|feet|meters|metres|minutes|seconds|hours|days|years)\b))?`;
const UNKNOWN = String.raw`\d*[b-z]\b(?!')(?: ?[+-] ?\d+)?`;
const ITEM = String.raw`(?:-?[$£€]?${NUMBER}(?![\da-z]*[b-z]\b(?<![mgsh]|ft|lb|oz|ml|min))${UNIT}|${UNKNOWN})`;
const LIST = new RegExp(String.raw`(?<![\w.'/^-])${ITEM}(?:(?:,? and |[,;] ?| )${ITEM})+`, 'g');
const CELL = new RegExp(`^(?:${NUMBER}|${UNKNOWN})$`);
const SPAN = new RegExp(`^(${NUMBER}) ?(?:-|to|<=? ?[a-z] ?<=?) ?(${NUMBER})$`);
const SENTENCE_END = String.raw`(?=\.(?: |$)|$)`;
const isNumber = (text: string): boolean => new RegExp(`^${NUMBER}$`).test(text);

/** The numbers without their one unit, which the last may carry for all. */
function measuresIn(items: string[]): { values: string[]; unit?: string } | undefined {
  const parts = items.map((item) => {
    const [, sign = '', currency, amount = '', suffix] =
      new RegExp(`^(-?)([$£€])?(${NUMBER}) ?(${UNIT})$`).exec(item) ?? [];
    const unit = currency ?? (suffix && (splitUnit(`1 ${suffix}`).unit || suffix));
    return amount ? { value: sign + amount, unit } : { value: item, unit: undefined };
  });
  const [unit, another] = new Set(parts.flatMap((part) => part.unit || []));
  const values = parts.map(({ value }) => value);
  return another || !values.every((value) => CELL.test(value)) ? undefined : { values, unit };
}

/** A comma with no space after it marks thousands only where other commas have one. */
function splitList(list: string): string[] | undefined {
  const parted = list.split(/,? and |, |; ?/);
  const spaced = parted.filter((piece) => /^-?[$£€]?[1-9]\d{0,2}(?: \d{3})+(?!\d| \d)/.test(piece));
  // Between commas, "1 200" is one number, unless it is the end of one row and the start of the next.
  if (parted.length > 1 && spaced.length > 0)
    return spaced.length === parted.length ? parted.map((piece) => piece.replace(/ (?=\d)/g, '')) : undefined;
  if (/^[1-9]\d? \d{3}(?: [1-9]\d? \d{3})+$/.test(list)) return undefined;
  const pieces = list.split(/,? and |, |; ?|(?<![+-]) (?=-?[$£€]?\.?\d)/);
  const joined = pieces.filter((piece) => piece.includes(','));
  const grouped = joined.filter((piece) => /^-?[$£€]?[1-9]\d{0,2}(?:,\d{3})+(?![\d,])/.test(piece));
  if (/, |;/.test(list) && grouped.length === joined.length) return pieces.map((piece) => piece.replaceAll(',', ''));
  const items = pieces.flatMap((piece) => piece.split(','));
  const isUnclear =
    (grouped.length > 0 && pieces.length > 1) ||
    items.some((item) => /^0\d/.test(item)) ||
    (joined.length > 1 && !list.includes(', '));
  return isUnclear || (grouped.length > 0 && items.length < 3) ? undefined : items;
}

function rowFacts(heads: string[], counts: string[]): string[] | undefined {
  if (heads.length !== counts.length || !counts.every((count) => CELL.test(count))) return undefined;
  return heads.map((head, index) => {
    const [, from, to] = SPAN.exec(head) ?? [];
    // "3 or more" is neither a value nor a class, and is kept as a label.
    return from
      ? `interval(${from}, ${to}, ${counts[index]})`
      : `frequency(${isNumber(head) ? head : quoted(head)}, ${counts[index]})`;
  });
}

/** Two rows or two columns, with bars between the cells; or two lines such as "Score: 1, 2, 3". */
function table(text: string): DataReading | undefined {
  const [block] =
    /(?:^.*\|.*(?:\n|$)){2,}/m.exec(text) ?? /(?<=^|\. )[\w ()]+: ?[^:\n]+\n[\w ]+: ?[\dx, ]+$/m.exec(text) ?? [];
  const grid = (block ?? '')
    .split('\n')
    .filter((line) => /\w/.test(line))
    .map((line) =>
      line
        .split(line.includes('|') ? '|' : /[:,]/)
        .map((cell) => cell.trim())
        .filter(Boolean),
    );
  const [[x, ...heads] = [], [y, ...counts] = []] =
    grid.length === 2 ? grid : [0, 1].map((column) => grid.map((row) => (row.length === 2 ? (row[column] ?? '') : '')));
  if (
    !block ||
    !x ||
    !y ||
    /cumulative|relative|density/i.test(y) ||
    !/^(?:frequency(?: ?\(f\))?|f|(?:number|no\.) of [a-z ]+)$/i.test(y)
  )
    return undefined;
  const facts = rowFacts(heads, counts);
  return facts && { rest: text.replace(block, ` ${MARK}. `), facts, chart: 'table', titles: { x, y } };
}

function respectively(text: string): DataReading | undefined {
  const pattern =
    /(?:the (?:values|classes|categories) (.+?) (?:have|occur with) (?:the )?frequencies|the amounts for (.+?) are|in a pie chart, the sectors for (.+?) are) (.+?),? respectively/i;
  const [whole, counted, named, sliced, list = ''] = pattern.exec(text) ?? [];
  const [heads, sizes] = [itemsOf(counted ?? named ?? sliced ?? ''), itemsOf(list)];
  if (!whole || heads.length !== sizes.length) return undefined;
  const rest = text.replace(whole, MARK);
  if (counted) {
    const facts = rowFacts(heads, sizes);
    return facts && { rest, facts };
  }
  const mark = list.at(-1) ?? '';
  const found = measuresIn(
    sliced ? sizes.map((size) => (size.endsWith(mark) ? size.slice(0, -1).replace(/^\((.*)\)$/, '$1') : '')) : sizes,
  );
  if (!found || (sliced && !'°%'.includes(mark))) return undefined;
  const facts = heads.map(
    (head, index) =>
      `${sliced ? 'slice' : 'amount'}(${quoted(head)}, ${found.values[index]}${sliced && mark === '%' ? ', "%"' : ''})`,
  );
  return { rest, facts, unit: found.unit };
}

const FIVE = [
  'minimum|min|(?:lowest|least|smallest) value',
  '(?:lower|first) quartile|Q_?1',
  'median|Q_?2',
  '(?:upper|third) quartile|Q_?3',
  'maximum|max|(?:highest|greatest|largest) value',
].map((name) => `(?:an? |the )?(?:${name})(?: value)?(?: of| is| ?[=:])? ?([$£€]?${NUMBER}${UNIT})`);

function fiveNumbers(text: string): DataReading | undefined {
  const [named, ...items] = new RegExp(FIVE.join('(?:,? and |[,;] )'), 'i').exec(text) ?? [];
  const found = named ? measuresIn(items) : undefined;
  const rest = text
    .replace(named ?? '', MARK)
    .replace(/box(?:[- ]and[- ]whiskers?)? ?(?:plot|diagram)|(?:5|five)[- ]number summary/i, 'data');
  return found && { rest, facts: [`boxPlot(${found.values.join(', ')})`], unit: found.unit };
}

function points(text: string): DataReading | undefined {
  const pair = `\\(${NUMBER}, ?${NUMBER}\\)`;
  const [list] = new RegExp(`${pair}(?:(?:,? and |, ?)${pair})+`).exec(text) ?? [];
  if (!list || !/scatter|correlation/i.test(text)) return undefined;
  const facts = (list.match(new RegExp(pair, 'g')) ?? []).map((point) => `dataPoint${point}`);
  return { rest: text.replace(list, MARK).replace(/scatter ?(?:graph|plot|diagram)/i, 'data'), facts };
}

function groups(text: string): DataReading | undefined {
  const [whole, list = ''] = new RegExp(`is made up of (.+?)${SENTENCE_END}`).exec(text) ?? [];
  const parts = itemsOf(list).map((item) => /^(?:(\w+) values with a mean of|the value) (.+)$/.exec(item));
  const found = whole ? measuresIn(parts.map((part) => part?.[2] ?? '')) : undefined;
  const facts = parts.map((part, index) =>
    part?.[1] ? `averaging(${part[1]}, ${found?.values[index]})` : `data(${found?.values[index]})`,
  );
  return found && { rest: text.replace(whole ?? '', MARK), facts, unit: found.unit };
}

function plainList(text: string): DataReading | undefined {
  const [list, another] = text.match(LIST) ?? [];
  const items = list && !another ? splitList(list) : undefined;
  // In "80p" or "5k", a letter that never stands alone is a unit, and no unknown.
  const hasSuffix = (item: string): boolean =>
    /^\d+[b-z]$/.test(item) && !/[mgsh]$/.test(item) && !new RegExp(`(?<![\\w'])${item.at(-1)}\\b`).test(text);
  const found = items?.some(hasSuffix)
    ? items.every((item) => /^\d+p$/.test(item)) && { values: items.map((item) => item.slice(0, -1)), unit: 'p' }
    : items && measuresIn(items);
  if (!list || !found) return undefined;
  const rest = text.replace(list, MARK).replace(/[{[(] ?§ ?[}\])]/, MARK);
  const summary = /(?:5|five)[- ]number summary/i;
  if (!summary.test(rest))
    return { rest, facts: [`data(${found.values.join(', ')})`], count: found.values.length, unit: found.unit };
  // "The five-number summary of 1, 2, 3, 4, 5" would be of a list.
  const isSummary = found.values.length === 5 && /(?:summary|is|:):? ?§/.test(rest);
  return isSummary
    ? { rest: rest.replace(summary, 'data'), facts: [`boxPlot(${found.values.join(', ')})`], unit: found.unit }
    : undefined;
}

export function readData(text: string): DataReading | undefined {
  const flat = text.replace(/\s+/g, ' ');
  return table(text) ?? respectively(flat) ?? fiveNumbers(flat) ?? points(flat) ?? groups(flat) ?? plainList(flat);
}
