import { decodeText } from './decode-text.js';
import { htmlBlocks } from './html-blocks.js';
import type { Input, Reading } from './reader.js';

export function readHtml(input: Input): Reading {
  const start = Buffer.from(input.bytes.subarray(0, 2048)).toString('latin1');
  const declaredEncoding = /<meta[^>]+charset=["']?([\w-]+)/i.exec(start)?.[1];
  return { blocks: htmlBlocks(decodeText(input, declaredEncoding)), warnings: [] };
}
