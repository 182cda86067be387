// SVG to PNG in this process. Only the font that ships with the package is used, so every machine draws alike.
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { constants, crc32, deflate } from 'node:zlib';
import { renderAsync } from '@resvg/resvg-js';
import { FONT_FAMILY, PRINT_ZOOM } from '../../domain/maths/picture/svg.js';

const fontFiles = ['DejaVuSans', 'DejaVuSans-Oblique'].map((name) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`),
);
const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits of grey, not interlaced. */
const GREY = Buffer.of(8, 0, 0, 0, 0);

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...data: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/** Figures are grey. resvg's own encoder writes four channels, and holds up this thread for three times the drawing's time. */
export async function svgToPng(svg: string, zoom = PRINT_ZOOM): Promise<Buffer> {
  const font = { fontFiles, loadSystemFonts: false, defaultFontFamily: FONT_FAMILY };
  const options = { font, background: 'white', fitTo: { mode: 'zoom', value: zoom } } as const;
  const { pixels, width, height } = await renderAsync(svg, options);
  // Each row opens with a 0, for no filter.
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0, from = 1, to = 1; y < height; y++, to++)
    for (let x = 0; x < width; x++, from += 4) rows[to++] = pixels[from] ?? 0;
  const data = await promisify(deflate)(rows, { strategy: constants.Z_RLE });
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), GREY),
    chunk('IDAT', data),
    chunk('IEND'),
  ]);
}
