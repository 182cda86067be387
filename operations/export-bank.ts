import type { Export, Format, FormatOptions } from '../adapters/exporters/formats/format.js';
import { FORMATS } from '../adapters/exporters/formats/index.js';
import { inBlocks, type ZipEntry, zip } from '../adapters/exporters/formats/parts/zip.js';
import type { Entry } from '../adapters/store/banks.js';
import { contentHash } from '../adapters/store/files.js';
import type { Store } from '../adapters/store/store.js';
import { MOST_FORMS } from '../domain/learners/forms.js';
import type { ExportOptions, ExportReport } from '../schemas/exports.js';
import { changedEntries } from './export-changes.js';
import { Refusal } from './refusal.js';

const OPTIONS = ['sharedPassages', 'forms', 'copy', 'paper', 'withFigures'] as const;

export interface ExportRequest extends ExportOptions, Pick<FormatOptions, 'saveFigure'> {
  bank: string;
}

export interface PreparedExport extends Pick<Format, 'extension' | 'mediaType'> {
  /** 0 only when nothing has changed. There is then no file to write. */
  items: number;
  blocks: AsyncIterable<Uint8Array>;
  /** Call it once the whole file has gone out. */
  record(): Promise<void>;
  /** Whole once the blocks have been read. */
  report(): ExportReport;
}

function formatOf(request: ExportRequest): Format {
  const { format: name, forms = 1 } = request;
  const names = Object.keys(FORMATS);
  const format = Object.hasOwn(FORMATS, name) ? FORMATS[name] : undefined;
  if (!format) throw new Refusal(422, `There is no format "${name}". Choose from ${names.join(', ')}.`, 'format');
  for (const option of OPTIONS) {
    const takers = names.filter((other) => optionsOf(other).includes(option));
    if (request[option] && !takers.includes(name))
      throw new Refusal(422, `\`${option}\` is for ${takers.join(' and ')}, not ${name}. Leave it out.`, option);
  }
  if (!Number.isInteger(forms) || forms < 1 || forms > MOST_FORMS)
    throw new Refusal(422, `Ask for 1 to ${MOST_FORMS} forms.`, 'forms');
  return format;
}

/** The fields of a request that mean something to the format. */
export function optionsOf(format: string): string[] {
  return (FORMATS[format]?.options ?? []).map((option) => (option === 'saveFigure' ? 'withFigures' : option));
}

export async function bankEntries(store: Store, bank: string): Promise<Entry[]> {
  const entries = await store.banks.entries(bank);
  if (entries.length > 0) return entries;
  const names = await store.banks.names();
  const advice = names.length > 0 ? `There are: ${names.slice(0, 20).join(', ')}.` : 'Generate or import items first.';
  throw new Refusal(404, `There is no bank "${bank}". ${advice}`, 'bank');
}

export function exportedEntries(entries: Entry[], includeDrafts = false): Entry[] {
  return entries.filter(
    ({ status, stale }) => status === 'approved' || (includeDrafts && status === 'draft' && !stale),
  );
}

/** The file first, since writing it finds the figures. They are then read again, one at a time. */
async function* withItsFigures(format: Format, source: Export): AsyncGenerator<ZipEntry> {
  const figures = new Map<string, string>();
  const saveFigure = async (path: string, bytes: Buffer): Promise<void> => void figures.set(path, contentHash(bytes));
  yield [`items${format.extension}`, format.write({ ...source, saveFigure })];
  for (const [path, id] of figures) yield [path, await source.file(id)];
}

function refuseEmpty(bank: string, drafts: number, stale: number): never {
  const [advice, field] =
    drafts > 0
      ? [`Approve some of its ${drafts} draft(s), or add \`includeDrafts\`.`, 'includeDrafts']
      : [
          stale > 0
            ? 'Its drafts have parts that an edit left behind. Review them.'
            : 'All of its items are rejected or retired.',
          'bank',
        ];
  throw new Refusal(422, `The bank "${bank}" has no approved items. ${advice}`, field);
}

function adviceFor({ importsTwice }: Format, changes: ExportReport['changes']): string | undefined {
  if (!importsTwice) return undefined;
  if (!changes)
    return 'Moodle adds every question in a file, even those that it has. To correct a bank that is there, export only what changed.';
  return changes.replaced.length + changes.withdrawn.length > 0
    ? 'Moodle adds a changed question beside the old one. Before importing, delete the replaced and withdrawn ones there, by their ID numbers.'
    : undefined;
}

/** Refuses a bad request or an empty bank before anything is written. */
export async function prepareExport(store: Store, request: ExportRequest): Promise<PreparedExport> {
  const { bank, includeDrafts, withFigures, changedSince } = request;
  const format = formatOf(request);
  const all = await bankEntries(store, bank);
  const fit = exportedEntries(all, includeDrafts);
  const draftsLeftOut = includeDrafts ? 0 : all.filter(({ status }) => status === 'draft').length;
  const staleLeftOut = includeDrafts ? all.filter(({ stale }) => stale).map(({ id }) => id) : [];
  if (fit.length === 0 && !changedSince) refuseEmpty(bank, draftsLeftOut, staleLeftOut.length);
  const { entries, changes } = changedSince
    ? await changedEntries(store, { ...request, changedSince }, fit)
    : { entries: fit, changes: undefined };
  const versions = new Map(fit.map(({ id, version }) => [id, version]));
  const id = `export-${contentHash(JSON.stringify([request.format, ...versions])).slice(0, 10)}`;

  const losses = new Map<string, Set<string>>();
  const source: Export = {
    ...request,
    entries,
    read: (wanted) => store.banks.read(bank, wanted),
    file: (id) => store.files.get(id),
    lose: ({ id }, message) => void losses.set(id, (losses.get(id) ?? new Set<string>()).add(message)),
  };
  const { extension, mediaType } = withFigures ? { extension: '.zip', mediaType: 'application/zip' } : format;
  return {
    extension,
    mediaType,
    items: entries.length,
    blocks: inBlocks(withFigures ? zip(withItsFigures(format, source)) : format.write(source)),
    record: () => store.exports.record(bank, { id, format: request.format }, versions),
    report: () => ({
      id,
      bank,
      format: request.format,
      items: entries.length,
      draftsLeftOut,
      staleLeftOut,
      changes,
      advice: adviceFor(format, changes),
      losses: [...losses].map(([id, messages]) => ({ id, messages: [...messages] })),
    }),
  };
}
