import { access, constants, mkdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../../domain/input-error.js';
import type { Item } from '../../domain/items/item.js';
import type { Files } from '../store/files.js';
import { itemRecord } from './item-record.js';
import { previewPage } from './preview-page.js';

/** Fails before any work is paid for, and creates nothing. */
export async function checkOutputFolder(directory: string): Promise<void> {
  let nearest = resolve(directory);
  while (!(await stat(nearest).catch(() => undefined))) nearest = dirname(nearest);
  const writable = await access(nearest, constants.W_OK).then(
    async () => (await stat(nearest)).isDirectory(),
    () => false,
  );
  if (!writable)
    throw new InputError(`Cannot write to ${directory}: ${nearest} is not a writable folder. Choose another --out.`);
}

const CAUSES: Record<string, string> = {
  ENOSPC: 'its disk is full',
  EDQUOT: 'its disk quota is used up',
  EROFS: 'its disk is read-only',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'a folder is in the way of a file',
  EEXIST: 'a file is in the way of a folder',
  ENOTDIR: 'a file is in the way of a folder',
};

/** Undefined for an error that is not the file system's. */
export function whyUnwritten(error: unknown): string | undefined {
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  return syscall && (CAUSES[code] ?? message);
}

/** A reader never sees half a file, even if the run is killed. */
async function replaceFile(path: string, content: string | Buffer): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    await writeFile(partial, content);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true }).catch(() => {});
  }
}

/** PNGs are drawn on other threads. */
const FIGURES_AT_ONCE = 4;

/** Writes `items.jsonl`, `figures/` and `index.html`, again and again as a run goes on. */
export class OutputFolder {
  private readonly figuresWritten = new Map<string, string>();

  constructor(
    readonly directory: string,
    private readonly files: Pick<Files, 'get'>,
  ) {}

  async write(items: Item[], notes: string[] = []): Promise<void> {
    await mkdir(join(this.directory, 'figures'), { recursive: true });
    // One iterator serves them all.
    const queue = new Map(items.map((item) => [item.id, item])).values();
    const writeSome = async (): Promise<void> => {
      for (const item of queue) {
        const { figure } = itemRecord(item);
        await this.writeFigure(figure?.path, item.figure?.file);
        await this.writeFigure(figure?.svg, item.figure?.svg);
      }
    };
    const ends = await Promise.allSettled(Array.from({ length: FIGURES_AT_ONCE }, writeSome));
    for (const end of ends) if (end.status === 'rejected') throw end.reason;
    const records = items.map(itemRecord);
    await replaceFile(
      join(this.directory, 'items.jsonl'),
      records.map((record) => `${JSON.stringify(record)}\n`).join(''),
    );
    await replaceFile(join(this.directory, 'index.html'), previewPage(records, notes));
  }

  private async writeFigure(path?: string, file?: string): Promise<void> {
    if (!path || !file || this.figuresWritten.get(path) === file) return;
    await replaceFile(join(this.directory, path), await this.files.get(file));
    this.figuresWritten.set(path, file);
  }
}
