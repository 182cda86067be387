// Raters' sheets, read back and scored against their key.
import { InputError } from '../input-error.js';
import { type Agreement, agreement, type LabelPair } from '../metrics/agreement.js';
import { tally } from '../metrics/summary.js';
import { cellText, RUBRIC_TYPES, rubricType } from './labels.js';
import { ARMS, type Arm, byArm } from './trial.js';

export interface Table {
  name: string;
  rows: { line: number; record: Record<string, unknown> }[];
}

/** A type by item code. */
type Labels = Map<string, string>;

export interface RatingsReport {
  evaluation: 'ratings';
  run: string;
  generator: string;
  items: number;
  /** Each rater against the types that were asked for. */
  raters: { sheet: string; unrated: number; arms: Record<Arm, Agreement> }[];
  betweenRaters: { sheets: [string, string]; agreement: Agreement }[];
  /** The type that most of an item's raters gave, against the one asked for. */
  consensus: Record<Arm, Agreement>;
  /** Items with no majority, which the consensus leaves out. Each has its types in the order of `raters`. */
  disputed: { item: string; types: (string | null)[] }[];
}

function codeOf(record: Record<string, unknown>): string {
  return cellText(record.item).toUpperCase();
}

function readKey({ name, rows }: Table): Map<string, { arm: Arm; type: string }> {
  return new Map(
    rows.map(({ line, record }) => {
      const arm = ARMS.find((known) => known === cellText(record.arm).toLowerCase());
      const type = rubricType(cellText(record.system));
      if (arm && type && codeOf(record)) return [codeOf(record), { arm, type }];
      throw new InputError(
        `${name}, line ${line}: this is not a rating key. Name rating-key.csv first, then the sheets.`,
      );
    }),
  );
}

function readSheet({ name, rows }: Table, key: Map<string, unknown>): Labels {
  const labels: Labels = new Map();
  for (const { line, record } of rows) {
    const [code, typed] = [codeOf(record), cellText(record.type)];
    if (!typed) continue;
    const type = rubricType(typed);
    const place = `${name}, line ${line}`;
    if (!key.has(code)) throw new InputError(`${place}: the key has no item "${code}". Is this another run's sheet?`);
    if (!type) throw new InputError(`${place}: "${typed}" is not a type. Use one of ${RUBRIC_TYPES.join(', ')}.`);
    if ((labels.get(code) ?? type) !== type) throw new InputError(`${place}: ${code} has another type further up.`);
    labels.set(code, type);
  }
  if (labels.size === 0) throw new InputError(`${name}: no row has a rating in the "type" column.`);
  return labels;
}

function compare(first: Labels, second: Labels): Agreement {
  const pairs = [...first].flatMap(([code, type]): LabelPair[] => {
    const other = second.get(code);
    return other ? [[type, other]] : [];
  });
  return agreement(pairs, RUBRIC_TYPES);
}

export function ratingsReport(keyTable: Table, sheets: Table[]): RatingsReport {
  const key = readKey(keyTable);
  const asked = byArm<Labels>(
    (arm) => new Map([...key].flatMap(([code, row]) => (row.arm === arm ? [[code, row.type]] : []))),
  );
  const raters = sheets.map((sheet) => ({ sheet: sheet.name, labels: readSheet(sheet, key) }));

  const majority: Labels = new Map();
  const disputed: RatingsReport['disputed'] = [];
  for (const item of key.keys()) {
    const types = raters.map(({ labels }) => labels.get(item) ?? null);
    const given = types.filter((type) => type !== null);
    const [commonest] = Object.entries(tally(given));
    if (commonest && 2 * commonest[1] > given.length) majority.set(item, commonest[0]);
    else if (commonest) disputed.push({ item, types });
  }
  return {
    evaluation: 'ratings',
    run: cellText(keyTable.rows[0]?.record.run),
    generator: cellText(keyTable.rows[0]?.record.generator),
    items: key.size,
    raters: raters.map(({ sheet, labels }) => ({
      sheet,
      unrated: key.size - labels.size,
      arms: byArm((arm) => compare(asked[arm], labels)),
    })),
    betweenRaters: raters.flatMap((first, index) =>
      raters.slice(index + 1).map((second) => ({
        sheets: [first.sheet, second.sheet] as [string, string],
        agreement: compare(first.labels, second.labels),
      })),
    ),
    consensus: byArm((arm) => compare(asked[arm], majority)),
    disputed,
  };
}
