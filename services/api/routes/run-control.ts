import type { RunInput } from '../../../domain/runs/run-input.js';
import type { Api, ApiContext } from '../api.js';
import { runView } from '../operations/run-views.js';
import { blaming, Refusal } from '../refusal.js';
import { idParams } from '../schemas/common.js';
import { capsSchema } from '../schemas/new-run.js';
import { runSchema } from '../schemas/runs.js';

const config = { temporal: true };
const common = { tags: ['Runs'], params: idParams, response: { 200: runSchema } };

export function runControlRoutes(app: Api, { machine, mode }: ApiContext): void {
  app.post(
    '/runs/:id/cancel',
    { config, schema: { ...common, operationId: 'cancelRun', summary: 'Stop a run, keeping what it has made' } },
    async ({ params: { id } }) => {
      await (await import('../operations/end-run.js')).cancelRun(machine, id);
      return runView(await machine.store(), id);
    },
  );

  app.post(
    '/runs/:id/pause',
    { config, schema: { ...common, operationId: 'pauseRun', summary: 'Let calls in flight finish, and send no more' } },
    async ({ params: { id }, caller: { name } }) => {
      await (await import('../operations/pause-run.js')).pauseRun(machine, id, name && `${name} paused it`);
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
        body: capsSchema.nullish(),
      },
    },
    async ({ params: { id }, body }) => {
      const store = await machine.store();
      const input = await store.runs.input<RunInput>(id);
      // Its model calls stay with the process that holds its keys, so no worker of ours would take them.
      if (mode !== 'command' && input && input.agentQueue.startsWith(`${machine.settings.taskQueue}/`))
        throw new Refusal(409, `A command started this run. Go on with \`itemwright runs resume ${id}\` there.`, 'id');
      const { resumeRun } = await import('../operations/pause-run.js');
      await blaming('maxCost', () => resumeRun(machine, id, body ?? {}));
      return runView(store, id);
    },
  );
}
