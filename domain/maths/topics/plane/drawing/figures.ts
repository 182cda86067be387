// The part of a topic that draws, and the rule for when a figure is worth showing.
import { isCall } from '../../../expression/terms.js';
import { angleDegrees } from '../../../picture/vector.js';
import type { FigureUse, Topic } from '../../../topic.js';
import { auditDrawing } from '../audit/audit.js';
import type { SolvedFigure } from '../types.js';
import { drawingBrief } from './brief.js';
import { figureContent } from './content/content.js';
import type { Content, Drawable } from './content/types.js';
import { figurePicture } from './picture.js';
import { posed } from './pose.js';

type Figures = Required<Pick<Topic<SolvedFigure>, 'figureUse' | 'picture' | 'drawing'>>;

export const planeFigures = figuresOf(posed, planeUse);

export function figuresOf(
  prepare: (solved: SolvedFigure) => Drawable,
  use: (solved: Drawable, content: Content) => FigureUse | undefined,
): Figures {
  // Sampling curves is slow, and one problem is asked for several of these.
  const prepared = new WeakMap<SolvedFigure, Drawable>();
  const drawable = (model: SolvedFigure): Drawable => {
    const solved = prepared.get(model) ?? prepare(model);
    prepared.set(model, solved);
    return solved;
  };
  return {
    figureUse: ({ model }) => use(drawable(model), figureContent(drawable(model))),
    picture: ({ model }) => figurePicture(drawable(model)),
    drawing: {
      brief: ({ model }) => drawingBrief(drawable(model)),
      audit: ({ model, answer }, scene) => auditDrawing(drawable(model), answer, scene),
    },
  };
}

function planeUse({ figure: { ask } }: Drawable, content: Content): FigureUse | undefined {
  const { points, lines, arcs, shades, givens, marks, asked, plot } = content;
  const named = points.filter(({ hidden }) => !hidden);
  if (named.length + lines.length + arcs.length === 0) return undefined;
  // A figure is to scale, so it shows whether lines are parallel or an angle is right.
  if (isCall(ask, 'is')) return 'reveals';
  if (givens.some(({ role }) => role === 'numbered')) return 'read';
  const isOnePolygon = arcs.length === 0 && lines.length === points.length;
  if (isOnePolygon && asked?.kind === 'angle' && Math.abs(angleDegrees(...asked.corner) - 90) < 0.01) return 'reveals';
  const hasShape = lines.length > 2 || arcs.length > 0;
  // With no numbers, two points on a line show only the signs of the answer.
  if (plot) return plot.numbered || hasShape ? 'helps' : 'idle';
  const isLoneAngle =
    !hasShape && named.length === 0 && points.length <= 3 && marks.equalLengths.length === 0 && givens.length < 2;
  const isLoneShape =
    named.length < 2 && givens.length + shades.length === 0 && (lines.length === 0 || arcs.length === 0);
  return isLoneAngle || isLoneShape ? 'idle' : 'helps';
}
