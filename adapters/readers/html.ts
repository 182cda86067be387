import iconv from 'iconv-lite';
import { decodeText } from './decode-text.js';
import { parseTree } from './html/tree.js';
import { htmlBlocks } from './html-blocks.js';
import { naming } from './naming.js';
import type { Input, Reading } from './reader.js';

export function readHtml(input: Input): Reading {
  const start = Buffer.from(input.bytes.subarray(0, 2048)).toString('latin1');
  // Browsers read Latin-1 and ASCII as Windows-1252, and editors leave "utf-8" in pages that they save otherwise.
  const declared = /<meta[^>]+charset=["']?(?!utf|us-ascii|iso-8859-1\b)([\w-]+)/i.exec(start)?.[1] ?? '';
  const source = decodeText(input, iconv.encodingExists(declared) ? declared : undefined);
  return naming(input, () => htmlBlocks(parseTree(source)));
}
