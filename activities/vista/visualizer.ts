// VISTA's Visualizer: writes the matplotlib code. The built-in drawing is its starting point and its fallback.
import { drawingTask, workedOf } from '../../domain/maths/index.js';
import { mathAgent, type Situation, sentBack, usesModel } from './math-agent.js';
import { drawingPrompt } from './visualizer.prompt.js';

function hasFigure({ settings, work }: Situation): boolean {
  // A reviewer who asks for a change to the figure wants one.
  const choice = work.request?.to === 'visualizer' ? 'always' : settings.figure;
  return workedOf(work)?.showsFigure(choice, work.problem.text) ?? choice !== 'none';
}

export function drawsWithModel(situation: Situation): boolean {
  const { settings, work } = situation;
  if (!hasFigure(situation)) return false;
  if (work.request?.to === 'visualizer') return usesModel(situation);
  return settings.visualizer === 'model' && work.statement?.by !== 'variant';
}

export const visualizer = mathAgent(async (task, { fallBack }: { fallBack: boolean }) => {
  const { ask, sandbox, work } = task;
  const worked = workedOf(work);
  const wanted = drawsWithModel(task);

  if (wanted && !fallBack && (await sandbox.isolated())) {
    const picture = worked?.picture();
    const start = worked && picture && drawingTask(worked, picture);
    const brief = start?.brief ?? work.modelOnly?.description ?? '';
    const reply = await ask(drawingPrompt(work, brief, work.drawing?.code ?? start?.script));
    if (!reply.ok)
      return [
        { verdict: 'revise', detail: 'unusable reply' },
        { setback: sentBack([reply.fault], 'no drawing').setback },
      ];
    return [
      { verdict: 'written', detail: 'by the model' },
      { drawing: { by: 'model', code: reply.value.code, alt: picture?.alt, warnings: [] } },
    ];
  }
  if (work.request?.to === 'visualizer' && (work.request.hadFigure || !worked || !hasFigure(task))) {
    const barred = wanted ? "there is no sandbox to run a model's drawing" : 'there is nothing to draw';
    const why = fallBack ? (work.setback?.reason ?? '') : barred;
    return [{ verdict: 'failed', detail: 'not redrawn' }, sentBack([why], 'the figure could not be changed')];
  }
  // With no solved problem there is nothing to fall back on, and the Code Executor has nothing to do.
  const drawing = worked && hasFigure(task) ? { by: 'built-in' as const, fellBack: wanted, warnings: [] } : undefined;
  return [{ verdict: 'written', detail: drawing ? 'built-in' : 'no figure' }, { drawing }];
});
