// Writes an export to disk, from this machine's store or from a server.
import { createWriteStream } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Client, ExportOptions, ExportReport } from '../client/index.js';

interface Target {
  partial: string;
  save(blocks: AsyncIterable<Uint8Array>): Promise<void>;
  saveFigure(path: string, bytes: Uint8Array): Promise<void>;
}

const WRITE_BUFFER_BYTES = 4 * 1024 * 1024;
/** A server's names must not lead out of the folder. */
const FIGURE_PATH = /^figures\/[\w-][\w.-]*$/;

async function exportHere(bank: string, options: ExportOptions, { save, saveFigure }: Target): Promise<ExportReport> {
  const { prepareExport } = await import('../operations/export-bank.js');
  const { withMachine } = await import('./with-machine.js');
  return withMachine(async (machine) => {
    const { items, blocks, record, report } = await prepareExport(await machine.store(), {
      bank,
      ...options,
      saveFigure,
    });
    if (items > 0) await save(blocks).then(record);
    return report();
  });
}

async function exportThere(client: Client, bank: string, asked: ExportOptions, target: Target): Promise<ExportReport> {
  const { exportFormats } = await client.status();
  const withFigures = exportFormats.some(({ id, options }) => id === asked.format && options.includes('withFigures'));
  const options = { ...asked, withFigures };
  const report = await client.exports.report(bank, options);
  if (report.items === 0) return report;
  const { body } = await client.exports.download(bank, options);
  await target.save(body as AsyncIterable<Uint8Array>).catch((error) => {
    throw error instanceof TypeError ? new Error('The download was cut off. Try again.', { cause: error }) : error;
  });
  if (!withFigures) return report;
  const { unzipSync } = await import('fflate');
  for (const [path, bytes] of Object.entries(unzipSync(await readFile(target.partial)))) {
    if (FIGURE_PATH.test(path)) await target.saveFigure(path, bytes);
    else if (path.startsWith('items.')) await writeFile(target.partial, bytes);
  }
  return report;
}

/** An earlier file is replaced only by a whole new one. */
export async function exportToFile(
  server: string | undefined,
  bank: string,
  options: ExportOptions,
  out: string,
): Promise<ExportReport> {
  const partial = `${out}.${process.pid}.partial`;
  const target: Target = {
    partial,
    async save(blocks) {
      await mkdir(dirname(out), { recursive: true });
      await pipeline(blocks, createWriteStream(partial, { highWaterMark: WRITE_BUFFER_BYTES }));
    },
    async saveFigure(path, bytes) {
      await mkdir(dirname(join(dirname(out), path)), { recursive: true });
      await writeFile(join(dirname(out), path), bytes);
    },
  };
  try {
    const client = server && (await import('./with-client.js')).remoteClient(server);
    const report = await (client ? exportThere(client, bank, options, target) : exportHere(bank, options, target));
    if (report.items > 0) await rename(partial, out);
    return report;
  } finally {
    await rm(partial, { force: true });
  }
}
