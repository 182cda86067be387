import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import {
  getDocument,
  OPS,
  type PageViewport,
  PasswordResponses,
  type PDFDocumentProxy,
  type PDFPageProxy,
  Util,
  VerbosityLevel,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import { InputError } from '../../../domain/input-error.js';
import type { Input } from '../reader.js';
import { fontName, pageDrawing } from './drawing.js';
import { isLargeSignFont, isMathsFont, withFontSigns } from './font-signs.js';
import { holdsLooseFormula, withFormulas } from './formulas.js';
import { findLateScripts, withLateScripts } from './late-scripts.js';
import { commonest, type Fragment, textLength } from './layout.js';

const PACKAGE = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
const MIN_PICTURE_SHARE = 0.2;
/** Letters turned into outlines make at least this many paths; a border or a rule does not. */
const MIN_OUTLINE_PATHS = 50;

export async function openPdf({ name, bytes }: Input, password: string | undefined): Promise<PDFDocumentProxy> {
  const task = getDocument({
    // A copy, because pdf.js takes the buffer over.
    data: new Uint8Array(bytes),
    password,
    cMapUrl: `${PACKAGE}/cmaps/`,
    standardFontDataUrl: `${PACKAGE}/standard_fonts/`,
    isEvalSupported: false,
    // Only the place of an image matters here, so none is decoded.
    maxImageSize: 1,
    verbosity: VerbosityLevel.ERRORS,
  });
  try {
    return await task.promise;
  } catch (cause) {
    await task.destroy();
    const { name: kind, code } = cause as { name?: string; code?: number };
    if (kind !== 'PasswordException') {
      throw new InputError(`${name}: the PDF is damaged or cut off. Download or export it again.`, { cause });
    }
    throw new InputError(
      code === PasswordResponses.INCORRECT_PASSWORD
        ? `${name}: the password is wrong. Give its password again.`
        : `${name}: the PDF is password-protected. Give its password.`,
    );
  }
}

interface PageText {
  fragments: Fragment[];
  height: number;
  hasLooseFormula: boolean;
}

/** The page's text, turned upright. Text at another angle is a watermark or a stamp in the margin, and is left out. */
export async function pageFragments(page: PDFPageProxy): Promise<PageText> {
  const { items } = await page.getTextContent({ disableNormalization: true });
  const runs = items.flatMap((item) => {
    if (!('str' in item) || item.str === '') return [];
    const [a, b] = item.transform;
    return [
      { ...item, text: item.str, angleDegrees: (Math.round((Math.atan2(b, a) * 18) / Math.PI) * 10 + 360) % 360 },
    ];
  });
  const square = runs.filter(({ angleDegrees }) => angleDegrees % 90 === 0);
  const rotation = commonest(square, ({ angleDegrees }) => angleDegrees, textLength) ?? 0;
  const viewport = page.getViewport({ scale: 1, rotation });

  const fragments: Fragment[] = [];
  for (const run of square.filter(({ angleDegrees }) => angleDegrees === rotation)) {
    const [, , , height = 0, left = 0, y = 0] = Util.transform(viewport.transform, run.transform);
    const previous = fragments.at(-1);
    if (run.text.trim() !== '') {
      const size = Math.max(1, Math.round(Math.abs(height) * 10) / 10);
      // A leading space has no width: it stands for an unused soft hyphen, or for a gap that the positions show anyway.
      fragments.push({ text: run.text.trimStart(), left, right: left + run.width, y, size, font: run.fontName });
    } else if (previous && !previous.text.endsWith(' ')) previous.text += ' ';
  }
  return { ...(await asPrinted(page, viewport, fragments)), height: viewport.height };
}

async function asPrinted(
  page: PDFPageProxy,
  viewport: PageViewport,
  drawn: Fragment[],
): Promise<Omit<PageText, 'height'>> {
  const nameOf = (font: string): string => fontName(page, font) ?? '';
  const fonts = [...new Set(drawn.map(({ font }) => font))];
  const hasMaths = (): boolean => fonts.some((font) => isMathsFont(nameOf(font)));
  const late = findLateScripts(drawn);
  const needsDrawing = late.size > 0 || hasMaths() || fonts.some((font) => fontName(page, font) === undefined);
  const drawing = needsDrawing ? await pageDrawing(page, viewport) : undefined;
  const signs = withFontSigns(drawing ? withLateScripts(drawn, late, drawing.measure) : drawn, nameOf);
  if (!drawing || !hasMaths()) return { fragments: signs, hasLooseFormula: false };
  const fragments = withFormulas(signs, drawing.rules, ({ font }) => isLargeSignFont(nameOf(font)));
  return { fragments, hasLooseFormula: holdsLooseFormula(fragments) };
}

/** Whether a large image, or lettering drawn as shapes, fills the page. */
export async function showsPicture(page: PDFPageProxy): Promise<boolean> {
  const { fnArray: operators, argsArray } = await page.getOperatorList();
  const { width, height } = page.getViewport({ scale: 1 });
  // An image is a unit square under the current transform, so only an image gives that a page-sized area.
  const saved: number[] = [];
  let area = 1;
  let imageArea = 0;
  for (const [index, operator] of operators.entries()) {
    if (operator === OPS.save) saved.push(area);
    if (operator === OPS.restore) area = saved.pop() ?? 1;
    if (operator === OPS.transform) {
      const [a, b, c, d] = argsArray[index];
      area *= Math.abs(a * d - b * c);
      imageArea += area;
    }
  }
  const paths = operators.filter((operator) => operator === OPS.constructPath).length;
  return imageArea > width * height * MIN_PICTURE_SHARE || paths >= MIN_OUTLINE_PATHS;
}
