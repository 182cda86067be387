import type { Item } from '../../../../domain/items/item.js';
import { PRINT_ZOOM } from '../../../../domain/maths/picture/svg.js';
import { imageHeader } from '../../../pictures/image-header.js';
import type { Export } from '../format.js';

/** In CSS pixels. Figures are drawn larger than this so that they print sharply. */
const LONGEST_SIDE = 420;

export interface Picture {
  /** From its content, so it is stable and shared by the items that show the same picture. */
  name: string;
  file: string;
  svg?: string;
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
  // Code's own figures keep one scale, so that all their labels are of one size.
  const scale = figure.svg ? 1 / PRINT_ZOOM : Math.min(1, LONGEST_SIDE / Math.max(width, height));
  return {
    ...figure,
    name: `figure-${figure.file.slice(0, 16)}.${extension}`,
    mediaType,
    bytes,
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  };
}

/** Undefined for a picture that code did not draw. */
export async function svgOf(picture: Picture | undefined, source: Export): Promise<Picture | undefined> {
  if (!picture?.svg) return undefined;
  const name = picture.name.replace(/\w+$/, 'svg');
  return { ...picture, name, mediaType: 'image/svg+xml', bytes: await source.file(picture.svg) };
}

export function dataUri({ mediaType, bytes }: Picture): string {
  return `data:${mediaType};base64,${bytes.toString('base64')}`;
}
