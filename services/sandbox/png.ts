import { crc32, createInflate } from 'node:zlib';
import { LIMITS } from './limits.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
// Eight bits for each of red, green, blue and alpha; not interlaced.
const FORMAT = Buffer.from([8, 6, 0, 0, 0]);
const BYTES_PER_PIXEL = 4;
const LAST_ROW_FILTER = 4;

/**
 * Whether the bytes are a PNG of this size exactly as picture.py writes one: a header, pixels that all decode, and
 * nothing else. A browser or an image library then never meets anything that a job made up.
 */
export async function isPlainPng(png: Buffer, size: { width: number; height: number }): Promise<boolean> {
  const { width, height } = size;
  if (![width, height].every((side) => Number.isInteger(side) && side > 0) || width * height > LIMITS.pixels) {
    return false;
  }
  const dimensions = Buffer.alloc(8);
  dimensions.writeUInt32BE(width, 0);
  dimensions.writeUInt32BE(height, 4);
  const opening = Buffer.concat([SIGNATURE, chunk('IHDR', Buffer.concat([dimensions, FORMAT]))]);
  const closing = chunk('IEND', Buffer.alloc(0));
  const pixels = png.subarray(opening.length + 8, -closing.length - 4);
  const expected = Buffer.concat([opening, chunk('IDAT', pixels), closing]);
  return png.equals(expected) && decodesToRows(pixels, 1 + width * BYTES_PER_PIXEL, height);
}

function chunk(name: string, data: Buffer): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(name, 4);
  data.copy(bytes, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

async function decodesToRows(packed: Buffer, rowBytes: number, rows: number): Promise<boolean> {
  const inflate = createInflate({ chunkSize: 2 ** 19 });
  inflate.end(packed);
  let seen = 0;
  try {
    for await (const part of inflate as AsyncIterable<Buffer>) {
      for (let rowStart = (rowBytes - (seen % rowBytes)) % rowBytes; rowStart < part.length; rowStart += rowBytes) {
        if (part.readUInt8(rowStart) > LAST_ROW_FILTER) return false;
      }
      seen += part.length;
      if (seen > rowBytes * rows) return false;
    }
  } catch {
    return false;
  }
  return seen === rowBytes * rows && inflate.bytesWritten === packed.length;
}
