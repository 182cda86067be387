import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Picture } from '../../domain/maths/picture/picture.js';
import { pictureSvg } from '../../domain/maths/picture/svg.js';
import type { Database } from './tables.js';

/** A blob is copied several times on its way in or out, without yielding, so a larger file is kept in parts. */
const MOST_WHOLE_BYTES = 4 * 2 ** 20;
const PART_BYTES = 2 ** 20;

/** Content that need not be in memory. */
export interface Content {
  /** Its `contentHash`. */
  id: string;
  size: number;
  slice(start: number, end: number): Promise<Uint8Array>;
}

export function contentHash(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Lets other work go on while it hashes a large file. */
export async function contentOf(bytes: Uint8Array): Promise<Content> {
  const hash = createHash('sha256');
  for (let start = 0; start < bytes.length; start += MOST_WHOLE_BYTES) {
    if (start > 0) await setImmediate();
    hash.update(bytes.subarray(start, start + MOST_WHOLE_BYTES));
  }
  return { id: hash.digest('hex'), size: bytes.length, slice: async (start, end) => bytes.subarray(start, end) };
}

const EMPTY = contentHash('');
/** No content's hash ends so, and so only our own SVG is ever drawn. */
const AS_PNG = '-png';
/** The scope of the notes that lead from a PNG's hash to its figure. */
const DRAWN = 'drawn';

type Figure = { file: string; svg: string; alt: string };

/** Sources, figures, passages and prompts, each kept once under the hash of its content. */
export class Files {
  constructor(private readonly database: Database) {}

  async put(bytes: Uint8Array | string): Promise<string> {
    const content = await contentOf(typeof bytes === 'string' ? Buffer.from(bytes) : bytes);
    await this.putContent(content);
    return content.id;
  }

  /** What `putPicture` would give. */
  figureOf(picture: Picture): Figure {
    const svg = contentHash(pictureSvg(picture));
    return { file: svg + AS_PNG, svg, alt: picture.alt };
  }

  /** Keeps it as SVG. Its `file` reads as a PNG, which is drawn when it is asked for. */
  async putPicture(picture: Picture): Promise<Figure> {
    const figure = this.figureOf(picture);
    const bytes = Buffer.from(pictureSvg(picture));
    await this.database
      .insertInto('files')
      .values([figure.svg, figure.file].map((id) => ({ id, bytes })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return figure;
  }

  /** The id of the figure that was drawn as the file of this id, or else that id. An export comes back as such a file. */
  async drawnFrom(id: string): Promise<string> {
    const row = await this.database
      .selectFrom('notes')
      .innerJoin('files', 'files.id', 'notes.body')
      .select('files.id')
      .where('scope', '=', DRAWN)
      .where('name', '=', id)
      .executeTakeFirst();
    return row?.id ?? id;
  }

  private async drawn(id: string, svg: Uint8Array): Promise<Buffer> {
    // Most commands draw nothing, and need not load the renderer.
    const { svgToPng } = await import('../pictures/png.js');
    const png = await svgToPng(Buffer.from(svg).toString());
    await this.database
      .insertInto('notes')
      .values({ scope: DRAWN, name: contentHash(png), body: id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return png;
  }

  async putContent(content: Content): Promise<void> {
    const { id, size } = content;
    const whole = size <= MOST_WHOLE_BYTES;
    // The row comes last, so that a file is found only once all of it is there.
    if (!whole) await this.putParts(content);
    await this.database
      .insertInto('files')
      .values({ id, bytes: Buffer.from(whole ? await content.slice(0, size) : []) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async find(id: string): Promise<Buffer | undefined> {
    const row = await this.database.selectFrom('files').select('bytes').where('id', '=', id).executeTakeFirst();
    if (row && id.endsWith(AS_PNG)) return this.drawn(id, row.bytes);
    return row && (row.bytes.byteLength > 0 || id === EMPTY ? Buffer.from(row.bytes) : this.joinParts(id));
  }

  async get(id: string): Promise<Buffer> {
    const bytes = await this.find(id);
    if (!bytes) throw new Error(`The store has no file ${id}.`);
    return bytes;
  }

  private async putParts({ id: file, size, slice }: Content): Promise<void> {
    if (await this.database.selectFrom('files').select('id').where('id', '=', file).executeTakeFirst()) return;
    for (let position = 0; position < size; position += PART_BYTES) {
      const part = await slice(position, Math.min(size, position + PART_BYTES));
      await this.database
        .insertInto('file_parts')
        .values({ file, position, bytes: Buffer.from(part.buffer, part.byteOffset, part.length) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      // SQLite answers without yielding.
      await setImmediate();
    }
  }

  private async joinParts(file: string): Promise<Buffer> {
    const parts = this.database.selectFrom('file_parts').where('file', '=', file);
    let whole: Buffer | undefined;
    // The last part comes first, since it tells the size.
    for (const { position } of await parts.select('position').orderBy('position', 'desc').execute()) {
      const { bytes } = await parts.select('bytes').where('position', '=', position).executeTakeFirstOrThrow();
      whole ??= Buffer.allocUnsafe(position + bytes.byteLength);
      Buffer.from(bytes).copy(whole, position);
      await setImmediate();
    }
    return whole ?? Buffer.of();
  }
}
