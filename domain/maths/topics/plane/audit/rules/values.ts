import { argument, isCall } from '../../../../expression/terms.js';
import { centerOf, distanceToEdges, type Edge, edgesOf, gapToPoint } from '../../../../picture/geometry.js';
import type { Point } from '../../../../picture/vector.js';
import { add, angleDegrees, distance, lerp } from '../../../../picture/vector.js';
import { statedValues } from '../../drawing/content/givens.js';
import type { Given, Subject } from '../../drawing/content/types.js';
import { confusion, subjectInPixels } from '../../drawing/sheet.js';
import { circleOf } from '../../solver/inspect.js';
import { type Finding, type Inspection, type Label, placeText, SLACK_PX } from '../inspection.js';
import { isOnDimensionLine, leaderTips } from '../leaders.js';
import { numeralsIn, type Quantity, sameValue } from '../read-label.js';
import { notGiven, statesAnswer } from '../verdicts.js';
import { isAxisNumber } from './axis-numbers.js';

/** A label this much nearer to something else is read as that thing's. */
const CONFUSING_PX = 8;
const FURTHEST_COORDINATES_PX = 70;

export function values(inspection: Inspection): Finding[] {
  const labels = inspection.labels.filter(({ role }) => role !== 'tick');
  const unnamed = inspection.content.givens
    .filter((given) => given.role === 'numbered' && !labels.some((label) => states(label.reading.quantity, given)))
    .map(({ name, text }) => ({
      rule: 'missing',
      message: `The problem calls ${name} "${text}". Write that inside it.`,
    }));
  return [
    ...unnamed,
    ...labels.flatMap((label) => {
      const { quantity, coordinates } = label.reading;
      if (coordinates) return checkCoordinates(label, coordinates, inspection);
      return quantity ? checkQuantity(label, quantity, inspection) : [];
    }),
  ];
}

function states(quantity: Quantity | undefined, { subject, value, text }: Given): boolean {
  const fitsUnit = !quantity?.unit || (quantity.unit === '°' ? subject.kind !== 'length' : !text.endsWith('°'));
  return fitsUnit && sameValue(quantity?.term, value);
}

function checkQuantity(label: Label, quantity: Quantity, inspection: Inspection): Finding[] {
  const { content, sheet, toFigure } = inspection;
  const givens = content.givens.filter((given) => states(quantity, given));
  const subjects = [
    ...givens.map(({ subject }) => subjectInPixels(subject, sheet.toPixel)),
    ...radiiAndDiameters(quantity, inspection),
  ];
  if (label.role === 'label' && subjects.some((subject) => sitsBy(label, subject, inspection))) return [];
  if (isAxisNumber(label, inspection) || isGivenArea(quantity, inspection)) return [];

  const [given] = givens;
  const hasNumber = numeralsIn(label.reading.plain).length > 0 || label.reading.plain.includes('pi');
  if (!given) return hasNumber ? [notGiven(label, label.reading.plain, inspection)] : [];
  if (content.plot && !hasNumber) return [];
  const asked = content.asked && subjectInPixels(content.asked, sheet.toPixel);
  if (asked && statesAnswer(label.reading.plain, inspection) && sitsBy(label, asked, inspection)) {
    return [notGiven(label, label.reading.plain, inspection)];
  }
  const place = placeText(toFigure(homeOf(subjectInPixels(given.subject, sheet.toPixel))));
  const fix = given.subject.kind === 'angle' ? 'inside that angle, near' : 'beside it, near';
  const message = `The label "${label.text}" does not read as belonging to ${given.name}. Put it ${fix} ${place}, or leave it out.`;
  return [{ rule: 'misplaced-value', message }];
}

function homeOf(subject: Subject): Point {
  if (subject.kind === 'length') return lerp(...subject.ends, 0.5);
  return subject.kind === 'angle' ? subject.corner[1] : (subject.path[subject.path.length >> 1] ?? subject.center);
}

function sitsBy({ box }: Label, subject: Subject, inspection: Inspection): boolean {
  if (confusion(box, subject, inspection.sheet) <= CONFUSING_PX) return true;
  if (subject.kind === 'length' && isOnDimensionLine(box, subject.ends, inspection)) return true;
  if (subject.kind === 'arc' && isInCentralAngle(box, subject, inspection)) return true;
  return leaderTips(box, inspection).some((tip) => {
    const at = centerOf(tip);
    if (subject.kind !== 'angle')
      return distanceToEdges(at, edgesOf(subject.kind === 'arc' ? subject.path : subject.ends)) < 10;
    const [a, vertex, b] = subject.corner;
    return (
      distance(at, vertex) < 130 &&
      angleDegrees(a, vertex, at) + angleDegrees(at, vertex, b) < angleDegrees(a, vertex, b) + 1
    );
  });
}

/** An arc's measure may be written at its centre. */
function isInCentralAngle(
  box: Label['box'],
  { center, path }: Subject & { kind: 'arc' },
  { sheet }: Inspection,
): boolean {
  const [from, to] = [path[0] ?? center, path.at(-1) ?? center];
  const isMinor = angleDegrees(from, center, path[path.length >> 1] ?? center) < 90;
  return isMinor && confusion(box, { kind: 'angle', corner: [from, center, to] }, sheet) <= CONFUSING_PX;
}

/** A given radius or diameter may be written on any one that is drawn. */
function radiiAndDiameters({ term }: Quantity, { solved, sheet, ink }: Inspection): Subject[] {
  return statedValues(solved).flatMap(({ measure, value }) => {
    if (!isCall(measure, 'radius', 'diameter') || !isCall(argument(measure, 0), 'circle') || !sameValue(term, value))
      return [];
    const circle = circleOf(solved, argument(measure, 0));
    const center = sheet.toPixel(circle.center);
    const radius = distance(center, sheet.toPixel(add(circle.center, [circle.radius, 0])));
    const isOnRim = (at: Point): boolean => Math.abs(distance(at, center) - radius) <= 2 * SLACK_PX;
    return ink
      .filter((edge) => distanceToEdges(center, [edge]) <= 2 * SLACK_PX)
      .flatMap((edge): Edge[] => {
        if (measure.name === 'diameter') return edge.every(isOnRim) ? [edge] : [];
        return edge.filter(isOnRim).map((end) => [center, end]);
      })
      .map((ends) => ({ kind: 'length', ends }));
  });
}

function isGivenArea({ term, unit }: Quantity, { solved }: Inspection): boolean {
  return (
    unit.endsWith('²') &&
    statedValues(solved).some(({ measure, value }) => isCall(measure, 'area') && sameValue(term, value))
  );
}

function checkCoordinates(label: Label, written: (Quantity | undefined)[], inspection: Inspection): Finding[] {
  const { content, sheet } = inspection;
  const { point, plain } = label.reading;
  const pair = plain.slice(plain.indexOf('('));
  const places = [
    ...content.points.filter(({ name }) => !point || name === point),
    ...(content.plot?.spots ?? []),
  ].filter(({ coordinates }) => coordinates?.every((term, index) => sameValue(written[index]?.term, term)));
  const [first] = places;
  if (!first) return numeralsIn(pair).length > 0 ? [notGiven(label, pair, inspection)] : [];
  const boxes = [label.box, ...leaderTips(label.box, inspection)];
  if (places.some(({ at }) => boxes.some((box) => gapToPoint(box, sheet.toPixel(at)) <= FURTHEST_COORDINATES_PX)))
    return [];
  const message = `The label "${label.text}" is far from its point. Put it beside ${placeText(first.at)}.`;
  return label.role === 'label' ? [{ rule: 'misplaced-value', message }] : [];
}
