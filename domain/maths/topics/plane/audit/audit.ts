// Compares what a drawing really shows with the solved figure.
import type { Scene } from '../../../../sandbox-protocol.js';
import type { Answer } from '../../../answers/answer.js';
import type { SolvedFigure } from '../types.js';
import { type Finding, inspect, type Rule } from './inspection.js';
import { axisNumbers } from './rules/axis-numbers.js';
import { curves } from './rules/curves.js';
import { framing } from './rules/framing.js';
import { legibility } from './rules/legibility.js';
import { marks } from './rules/marks.js';
import { pointLabels } from './rules/point-labels.js';
import { presence } from './rules/presence.js';
import { statements } from './rules/statements.js';
import { values } from './rules/values.js';

const RULES: Rule[] = [framing, presence, curves, pointLabels, legibility, values, statements, axisNumbers, marks];
const LIMITS = { points: 30_000, texts: 300, characters: 300 };

/** No findings means that the drawing is faithful, legible and gives nothing away. */
export function auditDrawing(solved: SolvedFigure, answer: Answer, scene: Scene): Finding[] {
  const [axes, ...others] = scene.axes;
  if (!axes?.linear || others.length > 0) {
    return [
      { rule: 'axes', message: 'Draw on exactly one ordinary axes: no subplots, insets, log, polar or 3D axes.' },
    ];
  }
  const points = scene.strokes.reduce((sum, stroke) => sum + stroke.points.length, scene.markers.length);
  const isWordy = scene.texts.length > LIMITS.texts || scene.texts.some(({ text }) => text.length > LIMITS.characters);
  if (points > LIMITS.points || isWordy) {
    const message = `Draw less: at most ${LIMITS.points} plotted points and ${LIMITS.texts} texts of ${LIMITS.characters} characters.`;
    return [{ rule: 'too-busy', message }];
  }
  const inspection = inspect(solved, answer, scene, axes);
  const findings = RULES.flatMap((rule) => rule(inspection));
  return [...new Map(findings.map((finding) => [finding.message, finding])).values()];
}
