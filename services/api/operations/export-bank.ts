import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Format, FormatOptions } from '../../../adapters/exporters/formats/format.js';
import { FORMATS } from '../../../adapters/exporters/formats/index.js';
import { inBlocks } from '../../../adapters/exporters/formats/parts/zip.js';
import type { Entry } from '../../../adapters/store/banks.js';
import type { Store } from '../../../adapters/store/store.js';
import { InputError } from '../../../domain/input-error.js';
import { MOST_FORMS } from '../../../domain/learners/forms.js';

const FLAGS = { sharedPassages: '--shared-passages', forms: '--forms', copy: '--copy', paper: '--paper' } as const;

export interface ExportRequest extends FormatOptions {
  bank: string;
  format: string;
  includeDrafts?: boolean;
}

export interface ExportReport {
  bank: string;
  format: string;
  items: number;
  draftsLeftOut: number;
  /** What the format could not carry, item by item. */
  losses: { id: string; messages: string[] }[];
}

function formatOf(request: Omit<ExportRequest, 'bank'>): Format {
  const { format: name, forms = 1 } = request;
  const format = Object.hasOwn(FORMATS, name) ? FORMATS[name] : undefined;
  if (!format) throw new InputError(`There is no format "${name}". Choose from ${Object.keys(FORMATS).join(', ')}.`);
  for (const option of Object.keys(FLAGS) as (keyof typeof FLAGS)[]) {
    if (!request[option] || format.options?.includes(option)) continue;
    const takers = Object.keys(FORMATS).filter((other) => FORMATS[other]?.options?.includes(option));
    throw new InputError(`${FLAGS[option]} is for ${takers.join(' and ')}, not ${name}. Leave it out.`);
  }
  if (!Number.isInteger(forms) || forms < 1 || forms > MOST_FORMS)
    throw new InputError(`Ask for 1 to ${MOST_FORMS} forms.`);
  return format;
}

export async function bankEntries(store: Store, bank: string): Promise<Entry[]> {
  const entries = await store.banks.entries(bank);
  if (entries.length > 0) return entries;
  const names = await store.banks.names();
  const advice = names.length > 0 ? `There are: ${names.slice(0, 20).join(', ')}.` : 'Generate or import items first.';
  throw new InputError(`There is no bank "${bank}". ${advice}`);
}

export function exportedEntries(entries: Entry[], includeDrafts = false): Entry[] {
  return entries.filter(({ status }) => status === 'approved' || (includeDrafts && status === 'draft'));
}

/** Streams the bank and ends `output`. A bad request or an empty bank is refused before `output` is touched. */
export async function exportBank(store: Store, request: ExportRequest, output: Writable): Promise<ExportReport> {
  const { bank, includeDrafts } = request;
  const format = formatOf(request);
  const all = await bankEntries(store, bank);
  const entries = exportedEntries(all, includeDrafts);
  const draftsLeftOut = includeDrafts ? 0 : all.filter(({ status }) => status === 'draft').length;
  if (entries.length === 0) {
    const advice =
      draftsLeftOut > 0
        ? `Approve some of its ${draftsLeftOut} draft(s) with \`itemwright review approve\`, or add --include-drafts.`
        : 'All of its items are rejected or retired.';
    throw new InputError(`The bank "${bank}" has no approved items. ${advice}`);
  }

  const losses = new Map<string, Set<string>>();
  const chunks = format.write({
    ...request,
    entries,
    read: (wanted) => store.banks.read(bank, wanted),
    file: (id) => store.files.get(id),
    lose: ({ id }, message) => void losses.set(id, (losses.get(id) ?? new Set<string>()).add(message)),
  });
  await pipeline(Readable.from(inBlocks(chunks)), output);
  return {
    bank,
    format: request.format,
    items: entries.length,
    draftsLeftOut,
    losses: [...losses].map(([id, messages]) => ({ id, messages: [...messages] })),
  };
}
