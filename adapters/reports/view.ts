// A report as tables and plots, which the page and the terminal each show in their own way.
import type { Agreement } from '../../domain/metrics/agreement.js';
import type { Rate, Spread } from '../../domain/metrics/summary.js';

export interface Bar {
  value: number | null;
  whisker?: [number, number] | null;
  text: string;
}

/** One bar for each series in each group, on a scale from 0 to `most`. */
export interface BarPlot {
  title: string;
  most: number;
  series: readonly string[];
  groups: { name: string; bars: Bar[] }[];
}

export interface ConfusionPlot {
  title: string;
  rows: string;
  columns: string;
  counts: Agreement['confusion'];
}

/** One item, or one original problem. `figure` is a picture's id in the store. */
export interface Card {
  title: string;
  text?: string;
  options?: string[];
  key?: number;
  figure?: { file: string; mediaType: string };
  notes: string[];
}

export interface Section {
  title: string;
  note?: string;
  /** The first row is the header. */
  table?: (string | number)[][];
  plots?: (BarPlot | ConfusionPlot)[];
  /** Too long for a terminal. */
  pageOnly?: boolean;
  rows?: { title: string; cards: Card[] }[];
}

export interface View {
  title: string;
  facts: string[];
  sections: Section[];
}

const NONE = '–';

export function fixed(value: number | null | undefined, places: number): string {
  return value?.toFixed(places) ?? NONE;
}

export function share(value: number | null | undefined): string {
  return typeof value === 'number' ? `${Math.round(100 * value)}%` : NONE;
}

export function rateText({ count, of, rate }: Rate): string {
  return rate === null ? NONE : `${count} of ${of} (${share(rate)})`;
}

export function rateBar(rate: Rate): Bar {
  return { value: rate.rate, whisker: rate.interval, text: rateText(rate) };
}

export function spreadText({ n, mean, sd }: Spread): string {
  return mean === null ? NONE : `${fixed(mean, 2)}${sd === null ? '' : ` ± ${fixed(sd, 2)}`} (n = ${n})`;
}

export function spreadBar(spread: Spread): Bar {
  const { mean, sd } = spread;
  return {
    value: mean,
    whisker: mean === null || sd === null ? null : [mean - sd, mean + sd],
    text: spreadText(spread),
  };
}

export function countsText(counts: Record<string, number> = {}): string {
  return (
    Object.entries(counts)
      .map(([name, count]) => `${name} ${count}`)
      .join(', ') || '0'
  );
}

export function inWords(camelCase: string): string {
  return camelCase.replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`);
}
