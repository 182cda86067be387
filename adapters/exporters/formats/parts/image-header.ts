export interface ImageHeader {
  extension: string;
  mediaType: string;
  width: number;
  height: number;
}

/** Undefined for anything but PNG, JPEG and GIF, which every LMS and word processor shows and none runs. */
export function imageHeader(image: Uint8Array): ImageHeader | undefined {
  const bytes = Buffer.from(image.buffer, image.byteOffset, image.length);
  if (bytes.length < 24) return undefined;
  const start = bytes.toString('latin1', 0, 4);
  const header = (extension: string, type: string, width: number, height: number): ImageHeader | undefined =>
    width > 0 && height > 0 ? { extension, mediaType: `image/${type}`, width, height } : undefined;
  if (start === '\x89PNG') return header('png', 'png', bytes.readUInt32BE(16), bytes.readUInt32BE(20));
  if (start === 'GIF8') return header('gif', 'gif', bytes.readUInt16LE(6), bytes.readUInt16LE(8));
  if (!start.startsWith('\xff\xd8\xff')) return undefined;
  for (let at = 2; at + 9 <= bytes.length; at += 2 + bytes.readUInt16BE(at + 2)) {
    const marker = bytes.readUInt8(at + 1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return header('jpg', 'jpeg', bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5));
  }
  return undefined;
}
