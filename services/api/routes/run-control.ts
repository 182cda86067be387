import type { RunInput } from '../../../domain/runs/run-input.js';
import { checkModelsAllowed } from '../../../operations/allowed-models.js';
import type { ApiContext } from '../../../operations/host.js';
import { Refusal } from '../../../operations/refusal.js';
import { runView } from '../../../operations/run-views.js';
import { idParams } from '../../../schemas/common.js';
import { resumptionSchema, retrySchema } from '../../../schemas/new-run.js';
import { runSchema } from '../../../schemas/runs.js';
import type { Api } from '../api.js';

const config = { temporal: true };
const common = { tags: ['Runs'], params: idParams, response: { 200: runSchema } };

export function runControlRoutes(app: Api, context: ApiContext): void {
  const { machine, mode } = context;
  const hasOwnQueue = async (id: string): Promise<boolean> => {
    const input = await (await machine.store()).runs.input<RunInput>(id);
    return input?.agentQueue.startsWith(`${machine.settings.taskQueue}/`) ?? false;
  };

  app.post(
    '/runs/:id/cancel',
    { config, schema: { ...common, operationId: 'cancelRun', summary: 'Stop a run, keeping what it has made' } },
    async ({ params: { id } }) => {
      await (await import('../../../operations/end-run.js')).cancelRun(machine, id);
      return runView(await machine.store(), id);
    },
  );

  app.post(
    '/runs/:id/pause',
    { config, schema: { ...common, operationId: 'pauseRun', summary: 'Let calls in flight finish, and send no more' } },
    async ({ params: { id }, caller: { name } }) => {
      await (await import('../../../operations/pause-run.js')).pauseRun(machine, id, name && `${name} paused it`);
      return runView(await machine.store(), id);
    },
  );

  app.post(
    '/runs/:id/resume',
    {
      config,
      schema: {
        ...common,
        operationId: 'resumeRun',
        summary: 'Let a paused run go on',
        description: "A cap that is given replaces the run's, and counts from the run's start.",
        body: resumptionSchema.nullish(),
      },
    },
    async ({ params: { id }, body }) => {
      checkModelsAllowed(context, body ?? {});
      const ownQueue = await hasOwnQueue(id);
      // Its model calls stay with the process that holds its keys, so no worker of ours would take them.
      if (mode !== 'command' && ownQueue)
        throw new Refusal(409, 'A command started this run, so it must be resumed from the same command line.', 'id');
      const { resumeRun } = await import('../../../operations/pause-run.js');
      await resumeRun(machine, id, body ?? {}, ownQueue || mode === 'together');
      return runView(await machine.store(), id);
    },
  );

  app.post(
    '/runs/:id/retry',
    {
      config,
      schema: {
        ...common,
        operationId: 'retryRun',
        summary: "Try a run's failed items again",
        description: 'The run opens again. It keeps its items, plans and replies, and pays only for what is new.',
        body: retrySchema.nullish(),
      },
    },
    async ({ params: { id }, body }) => {
      checkModelsAllowed(context, body ?? {});
      const here = mode === 'command' && (await hasOwnQueue(id));
      const { retryRun } = await import('../../../operations/retry-run.js');
      await retryRun(machine, id, body ?? {}, { detach: !here, checkModels: here || mode === 'together' });
      return runView(await machine.store(), id);
    },
  );
}
