// Numbers, dates and ids as people read them.
import { ApiError } from '../client/error.js';
import { inWords } from './in-words.js';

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
export function sentence(message: string): string {
  const text = inWords(message);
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

const MAKERS: Record<string, string> = { openai: 'OpenAI', local: 'on this server', compatible: 'your own service' };

/** `openai:gpt-5` is "gpt-5 (OpenAI)". */
export function modelName(model: string): string {
  const [, provider = '', name = ''] = /^([^:]*):?(.*)$/s.exec(model) ?? [];
  if (provider === 'none') return 'None: code alone';
  return `${name.replace(/^.*\//, '') || 'Default'} (${MAKERS[provider] ?? capitalised(provider)})`;
}

/** The fields whose names on the page are not the API's. */
const FIELDS: Record<string, string> = {
  maxCost: 'Pause at this cost',
  maxTokens: 'Pause at these tokens',
  'library.count': 'Number of items',
  q: 'Search',
  pages: 'PDF pages',
  audience: 'Who will answer?',
  stem: 'Question',
};

/** `changes.options[1].text` is "Option 2, text". */
function fieldName(field: string): string {
  const own = field.replace(/^(?:decisions\[\d+\]\.)?(?:changes\.|counts\.|blueprint\.)?/, '');
  const spaced = own.replace(/s?\[(\d+)\]/g, (_, index) => ` ${Number(index) + 1}`).replaceAll('.', ', ');
  return FIELDS[own] ?? capitalised(agentName(spaced).toLowerCase());
}

export function messageOf(error: unknown): string {
  const faults = error instanceof ApiError && error.status === 400 ? (error.problem.errors ?? []) : [];
  const named = faults
    .filter(({ message }) => /^(?:Must|Is) /.test(message))
    .map(({ field, message }) => `“${fieldName(field)}” ${message.replace(/^./, (first) => first.toLowerCase())}.`);
  if (named.length > 0 && named.length === faults.length) return named.join(' ');
  const message = error instanceof Error ? error.message : String(error);
  const field = error instanceof ApiError ? error.problem.errors?.[0]?.field : undefined;
  return inWords(field ? message.replace(`\`${field}\``, `“${fieldName(field)}”`) : message);
}
