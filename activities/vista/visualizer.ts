// VISTA's Visualizer: writes the matplotlib code. The built-in drawing is its starting point and its fallback.
import { workedOf } from '../../domain/maths/index.js';
import { mathAgent, sentBack, usesModel } from './math-agent.js';
import { drawingPrompt } from './visualizer.prompt.js';

export const visualizer = mathAgent(async (task, { fallBack }: { fallBack: boolean }) => {
  const { ask, sandbox, settings, work } = task;
  const worked = workedOf(work);
  if (worked ? !worked.showsFigure(settings.figure) || !worked.topic.drawing : settings.figure === 'none')
    return [{ verdict: 'written', detail: 'no figure' }, { drawing: undefined }];
  const builtIn = worked?.topic.drawing?.script(worked.solved);
  const requested = work.request?.to === 'visualizer';
  const wanted = requested ? usesModel(task) : settings.visualizer === 'model' && work.statement?.by !== 'variant';

  if (wanted && !fallBack && (await sandbox.isolated())) {
    const brief = worked?.topic.drawing?.brief(worked.solved) ?? work.modelOnly?.description ?? '';
    const reply = await ask(drawingPrompt(work, brief, work.drawing?.code ?? builtIn));
    if (!reply.ok)
      return [
        { verdict: 'revise', detail: 'unusable reply' },
        { setback: sentBack([reply.fault], 'no drawing').setback },
      ];
    return [
      { verdict: 'written', detail: 'by the model' },
      { drawing: { by: 'model', code: reply.value.code, warnings: [] } },
    ];
  }
  // With no solved figure there is nothing to fall back on, and the Code Executor has nothing to run.
  const drawing =
    builtIn === undefined ? undefined : { by: 'built-in' as const, code: builtIn, fellBack: wanted, warnings: [] };
  return [{ verdict: 'written', detail: drawing ? 'built-in' : 'no figure' }, { drawing }];
});
