import type { ApiContext } from '../../../operations/host.js';
import { activeWorkers } from '../../../operations/workers.js';
import { workersSchema } from '../../../schemas/workers.js';
import type { Api } from '../api.js';

export function workerRoutes(app: Api, { machine }: ApiContext): void {
  app.get(
    '/workers',
    {
      config: { temporal: true },
      schema: {
        operationId: 'countWorkers',
        tags: ['Server'],
        summary: 'How many workers are running',
        response: { 200: workersSchema },
      },
    },
    async () => ({ taskQueue: machine.settings.taskQueue, workers: await activeWorkers(machine) }),
  );
}
