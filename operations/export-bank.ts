import type { Export, Format, FormatOptions } from '../adapters/exporters/formats/format.js';
import { FORMATS } from '../adapters/exporters/formats/index.js';
import { inBlocks, type ZipEntry, zip } from '../adapters/exporters/formats/parts/zip.js';
import { withPassages } from '../adapters/exporters/passages.js';
import { contentHash } from '../adapters/store/files.js';
import type { Store } from '../adapters/store/store.js';
import { MOST_FORMS } from '../domain/learners/forms.js';
import type { ExportOptions, ExportReport } from '../schemas/exports.js';
import { changedEntries, versionsOut } from './export-changes.js';
import { exportable } from './export-selection.js';
import { Refusal } from './refusal.js';
import { frozenExport, testAdvice } from './test-export.js';

const OPTIONS = ['sharedPassages', 'forms', 'copy', 'paper', 'withFigures'] as const;

export interface ExportRequest extends ExportOptions, Pick<FormatOptions, 'saveFigure'> {
  bank: string;
}

export interface PreparedExport extends Pick<Format, 'extension' | 'mediaType'> {
  /** 0 only when nothing has changed. There is then no file to write. */
  items: number;
  /** How many of them have a key that is in doubt. */
  suspectKeys: number;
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

/** The file first, since writing it finds the figures. They are then read again, one at a time. */
async function* withItsFigures(format: Format, source: Export): AsyncGenerator<ZipEntry> {
  const figures = new Map<string, string>();
  const saveFigure = async (path: string, bytes: Buffer): Promise<void> => void figures.set(path, contentHash(bytes));
  yield [`items${format.extension}`, format.write({ ...source, saveFigure })];
  for (const [path, id] of figures) yield [path, await source.file(id)];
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
  const { bank, withFigures, changedSince } = request;
  const format = formatOf(request);
  if (request.form && !request.test) throw new Refusal(422, '`form` is one of a test. Name the test too.', 'form');
  const frozen = request.test ? await frozenExport(store, request, request.test) : undefined;
  const { selected, fit, doubts, ...leftOut } = frozen?.exportable ?? (await exportable(store, request));
  const { entries, changes } = changedSince
    ? await changedEntries(store, { ...request, changedSince }, fit, selected)
    : { entries: fit, changes: undefined };
  // Learners' answers are numbered as the printed questions were, so a printed selection is recorded by itself.
  const versions = await versionsOut(store, request, fit, format.options?.includes('forms') ? undefined : selected);
  const going = new Set(entries.map(({ id }) => id));
  const suspectKeys = doubts.filter(({ id, leftOut }) => leftOut || going.has(id));
  const id = `export-${contentHash(JSON.stringify([request.format, ...versions])).slice(0, 10)}`;

  const losses = new Map<string, Set<string>>();
  const source: Export = {
    ...request,
    test: frozen?.test,
    entries,
    read: withPassages(frozen?.read ?? ((wanted) => store.banks.read(bank, wanted)), request),
    file: (id) => store.files.get(id),
    lose: ({ id }, message) => void losses.set(id, (losses.get(id) ?? new Set<string>()).add(message)),
  };
  const { extension, mediaType } = withFigures ? { extension: '.zip', mediaType: 'application/zip' } : format;
  return {
    extension,
    mediaType,
    items: entries.length,
    suspectKeys: suspectKeys.filter(({ leftOut }) => !leftOut).length,
    blocks: inBlocks(withFigures ? zip(withItsFigures(format, source)) : format.write(source)),
    // A test is its own record, and says nothing of what an LMS has of the bank.
    record: async () => (frozen ? undefined : store.exports.record(bank, { id, format: request.format }, versions)),
    report: () => ({
      id,
      bank,
      format: request.format,
      items: entries.length,
      ...leftOut,
      suspectKeys,
      changes,
      warnings: frozen?.warnings,
      advice: frozen ? testAdvice(format, frozen.test) : adviceFor(format, changes),
      losses: [...losses].map(([id, messages]) => ({ id, messages: [...messages] })),
    }),
  };
}
