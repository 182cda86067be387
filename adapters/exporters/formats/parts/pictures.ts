import type { Item } from '../../../../domain/items/item.js';
import type { Export } from '../format.js';
import { imageHeader } from './image-header.js';

/** In CSS pixels. Figures are drawn larger than this so that they print sharply. */
const LONGEST_SIDE = 420;

export interface Picture {
  /** From its content, so it is stable and shared by the items that show the same picture. */
  name: string;
  file: string;
  alt: string;
  mediaType: string;
  bytes: Buffer;
  width: number;
  height: number;
}

export async function pictureOf({ id, figure }: Item, source: Export): Promise<Picture | undefined> {
  if (!figure) return undefined;
  const bytes = await source.file(figure.file);
  const header = imageHeader(bytes);
  if (!header) throw new Error(`The stored figure of ${id} is not an image.`);
  const { extension, mediaType, width, height } = header;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  return {
    ...figure,
    name: `figure-${figure.file.slice(0, 16)}.${extension}`,
    mediaType,
    bytes,
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  };
}

export function dataUri({ mediaType, bytes }: Picture): string {
  return `data:${mediaType};base64,${bytes.toString('base64')}`;
}
