import { readDocument } from '../../adapters/readers/index.js';
import type { ReadOptions } from '../../adapters/readers/reader.js';
import type { Document, Sentence } from '../../domain/text/document.js';

export function read(name: string, content: string | Uint8Array, options?: ReadOptions): Promise<Document> {
  return readDocument({ name, bytes: Buffer.from(content) }, options);
}

export function sentencesOf({ segments }: Document): Sentence[] {
  return segments.flatMap(({ sentences }) => sentences);
}

export async function texts(...input: Parameters<typeof read>): Promise<string[]> {
  return sentencesOf(await read(...input)).map(({ text }) => text);
}
