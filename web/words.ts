// Numbers, dates and ids as people read them.
const NUMBER = new Intl.NumberFormat('en');
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const AMOUNT = new Intl.NumberFormat('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const SMALL_AMOUNT = new Intl.NumberFormat('en', { minimumSignificantDigits: 2, maximumSignificantDigits: 2 });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function number(value: number): string {
  return NUMBER.format(value);
}

export function compact(value: number): string {
  return COMPACT.format(value);
}

export function count(value: number, noun: string): string {
  return `${number(value)} ${noun}${value === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** It has no sign, since the currency is that of the server's prices. One item often costs a fraction of a cent. */
export function money(value: number): string {
  return value > 0 && value < 0.1 ? SMALL_AMOUNT.format(value) : AMOUNT.format(value);
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return ms < 120_000 ? `${(ms / 1000).toFixed(1)} s` : `${number(Math.round(ms / 60_000))} min`;
}

export function size(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} kB` : `${Number((bytes / 2 ** 20).toFixed(1))} MB`;
}

export function moment(time: string): string {
  return MOMENT.format(new Date(time));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A first word that names a model, a host or a file keeps its case. */
export function sentence(text: string): string {
  return (/^\S+[:.]\w/.test(text) ? text : capitalised(text)) + (/[.?!]$/.test(text) ? '' : '.');
}

/** `main-idea` and `avoid_negatives`. */
export function label(id: string): string {
  return id === 'text-based' ? 'Text-based' : id === 'math' ? 'Maths' : capitalised(id.replace(/[-_]/g, ' '));
}

/** `mathSummarizer` is the Math Summarizer. */
export function agentName(agent: string): string {
  return capitalised(agent.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).replace('Text Based', 'Text-based');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
