// Each curve is drawn where it runs, unjoined at its breaks, with the right kind of dot at each end.

import {
  contains,
  cutsBox,
  distanceToEdges,
  edgesOf,
  grown,
  spacedAlong,
  spanInBox,
} from '../../../../picture/geometry.js';
import type { Point } from '../../../../picture/vector.js';
import { distance, lerp } from '../../../../picture/vector.js';
import type { SampledCurve } from '../../drawing/content/graph.js';
import { type Finding, type Inspection, placeText, SLACK_PX } from '../inspection.js';

/** Another author may choose a narrower window or stop plotting sooner. */
const LEAST_SHOWN_SHARE = 0.3;
const LEAST_DRAWN_SHARE = 0.55;
const LEAST_JUMP_PX = 12;

export function curves(inspection: Inspection): Finding[] {
  return (inspection.content.plot?.graph?.curves ?? []).flatMap((curve) =>
    [course, breaks, ends].flatMap((check) => check(curve, inspection)),
  );
}

function course({ name, pieces }: SampledCurve, { sheet, frame, ink, toFigure }: Inspection): Finding[] {
  const probes = pieces.map((piece) => spacedAlong(piece.map(sheet.toPixel), 6));
  const visible = probes.map((piece) => piece.filter((at) => contains(frame, at)));
  if (visible.flat().length < LEAST_SHOWN_SHARE * probes.flat().length) {
    return [
      { rule: 'clipped', message: `The axes' limits cut off most of curve ${name}. Use the window in the brief.` },
    ];
  }
  return visible.flatMap((piece) => {
    const missed = piece.filter((at) => distanceToEdges(at, ink) > SLACK_PX);
    const example = missed[Math.floor(missed.length / 2)];
    if (!example || piece.length < 4 || missed.length <= (1 - LEAST_DRAWN_SHARE) * piece.length) return [];
    const message = `Curve ${name} is missing or wrong. It should pass through ${placeText(toFigure(example))}.`;
    return [{ rule: 'missing', message }];
  });
}

function breaks(
  { name, kind, pieces, asymptotes, ends }: SampledCurve,
  { sheet, strokes, frame }: Inspection,
): Finding[] {
  if (kind === 'conic') return [];
  const own = pieces.flatMap((piece) => edgesOf(piece.map(sheet.toPixel)));
  const isOnCurve = (at: Point): boolean => distanceToEdges(at, own) <= SLACK_PX;
  const strays = strokes
    .filter(({ path, outlined }) => outlined && path.length > 3 && path.filter(isOnCurve).length > 2)
    .flatMap(({ edges }) => edges)
    .filter((edge) => {
      const [enter, leave] = spanInBox(edge, frame);
      const [from, to] = [lerp(...edge, Math.max(0, enter)), lerp(...edge, Math.min(1, leave))];
      return cutsBox(edge, frame) && Math.abs(from[1] - to[1]) > LEAST_JUMP_PX && !isOnCurve(lerp(from, to, 0.5));
    });
  const poles = asymptotes.filter(({ from, to }) => Math.abs(from[0] - to[0]) < 1e-9).map(({ from }) => from);
  return [...poles, ...ends.map(({ at }) => at)].flatMap((place) => {
    const [x] = sheet.toPixel(place);
    const isJoined = strays.some(([[from], [to]]) => Math.min(from, to) <= x + 0.5 && Math.max(from, to) >= x - 0.5);
    const where = `x = ${Number(place[0].toPrecision(4))}`;
    const message = `Curve ${name} is joined across its break at ${where}. Plot each side separately.`;
    return isJoined ? [{ rule: 'joined-curve', message }] : [];
  });
}

function ends(curve: SampledCurve, { sheet, frame, dots }: Inspection): Finding[] {
  return curve.ends.flatMap(({ at, closed }) => {
    const place = sheet.toPixel(at);
    const drawn = dots.filter((dot) => distance(dot.at, place) <= SLACK_PX);
    // A closed end is clear without a dot, unless it is one side of a jump.
    const isJump = curve.ends.some((other) => other.at !== at && Math.abs(other.at[0] - at[0]) < 1e-9);
    const isRight = drawn.some(({ open }) => open !== closed) || (closed && !isJump && drawn.length === 0);
    if (!contains(grown(frame, 1), place)) {
      return [
        {
          rule: 'clipped',
          message: `The axes' limits cut off the end of curve ${curve.name} at ${placeText(at)}. Widen them.`,
        },
      ];
    }
    const message = `Curve ${curve.name} needs a ${closed ? 'filled' : 'hollow'} dot at ${placeText(at)}.`;
    return isRight ? [] : [{ rule: 'end-point', message }];
  });
}
