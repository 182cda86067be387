// VISTA's Code Executor: runs a model's drawing in the sandbox. Beyond the paper, it audits what was really drawn.
// The built-in drawing is no code, and is made in this process.

import type { Finding } from '../../domain/items/item.js';
import { figureWarnings, pictureFindings, sceneFindings, workedOf } from '../../domain/maths/index.js';
import { mathAgent, sentBack } from './math-agent.js';

const rulesOf = (findings: Finding[]): string => [...new Set(findings.map(({ rule }) => rule))].join(', ');

export const codeExecutor = mathAgent(async ({ sandbox, store, work }) => {
  const { drawing } = work;
  const worked = workedOf(work);
  const picture = drawing && worked?.picture();
  if (drawing?.by === 'built-in' && worked && picture) {
    // It has no author to go back to, so its findings go to the reviewer.
    const warnings = [...pictureFindings(worked, picture), ...figureWarnings(worked)];
    const figure = await store.files.putPicture(picture);
    return [
      { verdict: 'drawn', detail: rulesOf(warnings) },
      { drawing: { ...drawing, ...figure, warnings }, feedback: [] },
    ];
  }
  if (drawing?.by !== 'model' || drawing.code === undefined)
    return [
      { verdict: 'drawn', detail: 'no figure' },
      { drawing: undefined, feedback: [] },
    ];

  const rendered = await sandbox.render({ code: drawing.code });
  if (!rendered.ok) {
    const { kind, message } = rendered.error;
    return [{ verdict: 'revise', detail: kind }, sentBack([`${kind}: ${message}`], 'the drawing failed')];
  }
  const findings = worked && picture ? sceneFindings(worked, picture, rendered.scene) : [];
  if (findings.length > 0) {
    const messages = findings.map(({ message }) => message);
    return [{ verdict: 'revise', detail: rulesOf(findings) }, sentBack(messages, 'the drawing failed its audit')];
  }
  const file = await store.files.put(Buffer.from(rendered.png, 'base64'));
  return [
    { verdict: 'drawn', detail: '' },
    { drawing: { ...drawing, file, warnings: worked ? figureWarnings(worked) : [] }, feedback: [] },
  ];
});
