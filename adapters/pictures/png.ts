// SVG to PNG in this process. Only the font that ships with the package is used, so every machine draws alike.
import { createRequire } from 'node:module';
import { renderAsync } from '@resvg/resvg-js';
import { FONT_FAMILY, PRINT_ZOOM } from '../../domain/maths/picture/svg.js';

const fontFiles = ['DejaVuSans', 'DejaVuSans-Oblique'].map((name) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`),
);

export async function svgToPng(svg: string, zoom = PRINT_ZOOM): Promise<Buffer> {
  const font = { fontFiles, loadSystemFonts: false, defaultFontFamily: FONT_FAMILY };
  return (await renderAsync(svg, { font, fitTo: { mode: 'zoom', value: zoom } })).asPng();
}
