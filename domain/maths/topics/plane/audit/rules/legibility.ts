// Nothing runs through a label or lies on it.
import {
  type Box,
  boundsOf,
  centerOf,
  contains,
  cutsBox,
  grown,
  isInside,
  overlap,
  sizeOf,
} from '../../../../picture/geometry.js';
import { type Finding, type Inspection, placeText } from '../inspection.js';

/** Letters do not fill the corners of their box. */
const INSET_PX = 1.5;
/** A fill up to this many times a label's size is a blot on it; a larger one is a region's tint. */
const LARGEST_BLOT = 10;

const areaOf = (box: Box): number => sizeOf(box)[0] * sizeOf(box)[1];

export function legibility({ labels, ink, strokes, dots, frame, toFigure, content }: Inspection): Finding[] {
  return labels
    .filter(({ role }) => role === 'label')
    .flatMap((label) => {
      const box = grown(label.box, -Math.min(INSET_PX, ...sizeOf(label.box).map((side) => side / 4)));
      const blots = strokes.filter(
        ({ filled, path }) => filled && areaOf(boundsOf(path)) < LARGEST_BLOT * areaOf(label.box),
      );
      const other = labels.find((rival) => rival !== label && overlap(box, grown(rival.box, -0.5)));
      const obstacle =
        (overlap(box, frame) && ink.some((edge) => cutsBox(edge, box)) && 'a line') ||
        (dots.some(({ at }) => contains(grown(box, 2), at)) && 'a dot') ||
        (content.shades.length === 0 && blots.some(({ path }) => isInside(centerOf(box), path)) && 'a filled shape') ||
        (other && `the text "${other.text}"`);
      const place = placeText(toFigure(centerOf(box)));
      const message = `The label "${label.text}" at ${place} overlaps ${obstacle}. Move it into clear space close by.`;
      return obstacle ? [{ rule: 'covered-label', message }] : [];
    });
}
