import { Readable } from 'node:stream';
import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readReplies } from '../../services/sandbox/frames.js';
import { isPlainPng } from '../../services/sandbox/png.js';

const numbers = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer).swap32();

function chunk(name: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([numbers(data.length), body, numbers(crc32(body))]);
}

/** Two pixels by two. */
function png(pixels: Buffer, ...extra: Buffer[]): Buffer {
  const header = chunk('IHDR', Buffer.concat([numbers(2, 2), Buffer.from([8, 6, 0, 0, 0])]));
  const signature = Buffer.from('89504e470d0a1a0a', 'hex');
  return Buffer.concat([signature, header, chunk('IDAT', pixels), ...extra, chunk('IEND', Buffer.alloc(0))]);
}

describe('the PNG check', () => {
  const size = { width: 2, height: 2 };
  const pixels = deflateSync(Buffer.alloc(18));

  it('accepts a plain PNG of the reported size only', async () => {
    expect(await isPlainPng(png(pixels), size)).toBe(true);
    expect(await isPlainPng(png(pixels), { width: 1, height: 4 })).toBe(false);
    expect(await isPlainPng(png(pixels), { width: -2, height: 2.5 })).toBe(false);
  });

  it.each([
    ['nothing', Buffer.alloc(0)],
    ['an extra chunk', png(pixels, chunk('tEXt', Buffer.from('a\0b')))],
    ['bytes after the end', Buffer.concat([png(pixels), Buffer.from('<script>')])],
    ['bytes after the pixels', png(Buffer.concat([pixels, Buffer.from('hidden')]))],
    ['too few pixels', png(deflateSync(Buffer.alloc(17)))],
    ['a decompression bomb', png(deflateSync(Buffer.alloc(2 ** 24)))],
    ['an unknown row filter', png(deflateSync(Buffer.alloc(18, 9)))],
    ['pixels that do not decode', png(Buffer.from('not zlib'))],
  ])('rejects %s', async (_name, bytes) => {
    expect(await isPlainPng(bytes, size)).toBe(false);
  });
});

describe("a worker's replies", () => {
  async function readAll(chunks: Buffer[]): Promise<string[][]> {
    const replies = [];
    for await (const { report, png } of readReplies(Readable.from(chunks))) replies.push([`${report}`, `${png}`]);
    return replies;
  }

  it('are the same however the stream is cut', async () => {
    const anyReplies = fc.array(fc.tuple(fc.string(), fc.string()));
    const survives = fc.asyncProperty(anyReplies, fc.integer({ min: 1, max: 40 }), async (replies, step) => {
      const bytes = Buffer.concat(replies.flatMap(([a, b]) => [numbers(a.length, b.length), Buffer.from(a + b)]));
      const chunks = Array.from({ length: bytes.length }, (_, index) =>
        bytes.subarray(index * step, (index + 1) * step),
      );
      expect(await readAll(chunks)).toEqual(replies);
    });
    await fc.assert(survives, { seed: 1 });
  });

  it('may not announce more than the limits', async () => {
    await expect(readAll([numbers(1, 2 ** 31)])).rejects.toThrow('too large');
  });
});
