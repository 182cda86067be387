// A solved problem's drawing: what a model is given to make its own, and the faults of either.
import type { Finding } from '../../items/item.js';
import type { Scene } from '../../sandbox-protocol.js';
import type { Worked } from '../worked.js';
import { auditPicture } from './audit.js';
import { pictureScript } from './matplotlib.js';
import type { Picture } from './picture.js';
import { auditScene, sceneOf } from './scene.js';

/** What a model is given to draw from. */
export function drawingTask({ topic, solved }: Worked, picture: Picture): { brief: string; script: string } {
  const brief = `${picture.alt}\nKeep every line, dot, fill and label of the script at its coordinates, and add no number or dot.`;
  return { brief: topic.drawing?.brief(solved) ?? brief, script: pictureScript(picture) };
}

/** The faults of what a model's code drew. */
export function sceneFindings({ topic, solved }: Worked, picture: Picture, scene: Scene): Finding[] {
  return topic.drawing?.audit(solved, scene) ?? auditScene(picture, scene);
}

export function pictureFindings({ topic, solved }: Worked, picture: Picture): Finding[] {
  return (
    topic.drawing?.audit(solved, sceneOf(picture)) ??
    auditPicture(picture).map((message) => ({ rule: 'legibility', message }))
  );
}

export function figureWarnings(worked: Worked): Finding[] {
  return worked.figureUse() === 'reveals'
    ? [{ rule: 'figure_reveals', message: 'The answer can be read from the figure.' }]
    : [];
}
