import { disableTypes, imageSize, types } from 'image-size';

const MEDIA_TYPES = { png: 'image/png', jpg: 'image/jpeg', gif: 'image/gif', webp: 'image/webp' } as const;

disableTypes(types.filter((type) => !(type in MEDIA_TYPES)));

export interface ImageHeader {
  extension: string;
  mediaType: (typeof MEDIA_TYPES)[keyof typeof MEDIA_TYPES];
  width: number;
  height: number;
}

/** Of a picture that models take: PNG, JPEG, GIF or WebP. */
export function pictureHeader(image: Uint8Array): ImageHeader | undefined {
  try {
    const { type, width, height } = imageSize(image);
    const extension = type as keyof typeof MEDIA_TYPES;
    return width > 0 && height > 0 ? { extension, mediaType: MEDIA_TYPES[extension], width, height } : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined for anything but PNG, JPEG and GIF, which every LMS and word processor shows and none runs. */
export function imageHeader(image: Uint8Array): ImageHeader | undefined {
  const header = pictureHeader(image);
  return header?.extension === 'webp' ? undefined : header;
}
