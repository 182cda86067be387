// What can be wrong with any picture, whatever it shows.
import { contains, cutsBox, edgesOf, grown, overlap } from './geometry.js';
import type { Picture } from './picture.js';
import { extentOf, inkedBox, inkOf } from './style.js';

/** Past this, a figure would be shrunk to fit a column until its labels were too small to read. */
const LARGEST_PAGE_PX = 900;
const UNPRINTABLE = /NaN|undefined|Infinity/;

/** Its faults, in plain words. */
export function auditPicture({ width, height, shapes, alt }: Picture): string[] {
  const extent = shapes.flatMap(extentOf);
  if (![width, height, ...extent.flat()].every(Number.isFinite)) return ['A position is not a number.'];
  const page = grown({ left: 0, bottom: 0, right: width, top: height }, 1);
  const ink = inkOf(shapes).flatMap(edgesOf);
  const texts = shapes.flatMap((shape) => (shape.kind === 'text' ? [{ text: shape.text, box: inkedBox(shape) }] : []));
  return [
    ...(alt.trim() === '' || UNPRINTABLE.test(alt) ? [`The alt text is "${alt}".`] : []),
    ...(Math.max(width, height) > LARGEST_PAGE_PX ? [`The page is ${width} by ${height}, which is too large.`] : []),
    ...(extent.every((at) => contains(page, at)) ? [] : ['Part of the figure is off the page.']),
    ...texts.flatMap(({ text, box }, index) => [
      ...(UNPRINTABLE.test(text) ? [`A label reads "${text}".`] : []),
      ...(ink.some((edge) => cutsBox(edge, box)) ? [`A line runs through "${text}".`] : []),
      ...texts
        .slice(index + 1)
        .filter((other) => overlap(box, other.box))
        .map((other) => `"${text}" overlaps "${other.text}".`),
    ]),
  ];
}
