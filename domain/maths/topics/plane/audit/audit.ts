// Compares what a drawing really shows with the solved figure.
import type { Scene } from '../../../../sandbox-protocol.js';
import type { Answer } from '../../../answers/answer.js';
import { axesToAudit } from '../../../picture/scene.js';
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

/** No findings means that the drawing is faithful, legible and gives nothing away. */
export function auditDrawing(solved: SolvedFigure, answer: Answer, scene: Scene): Finding[] {
  const axes = axesToAudit(scene);
  if ('rule' in axes) return [axes];
  const inspection = inspect(solved, answer, scene, axes);
  const findings = RULES.flatMap((rule) => rule(inspection));
  return [...new Map(findings.map((finding) => [finding.message, finding])).values()];
}
