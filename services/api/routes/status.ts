import { describeModel } from '../../../adapters/models/index.js';
import { VERSION } from '../../../adapters/version.js';
import { QUESTION_TYPES } from '../../../domain/reading/question-types/index.js';
import { NO_MODEL } from '../../../domain/runs/run.js';
import { MOST_ITEMS_PER_RUN, MOST_ITEMS_PER_SOURCE } from '../../../domain/runs/size.js';
import { defaultModel, offeredModels } from '../../../operations/allowed-models.js';
import type { ApiContext } from '../../../operations/host.js';
import { mostUploadBytes } from '../../../operations/limits.js';
import { statusSchema } from '../../../schemas/status.js';
import type { Api } from '../api.js';

export function statusRoutes(app: Api, context: ApiContext): void {
  const { machine, mode } = context;
  app.get(
    '/status',
    {
      schema: {
        operationId: 'getStatus',
        tags: ['Server'],
        summary: 'Who you are, and what this server offers',
        response: { 200: statusSchema },
      },
    },
    async ({ caller }) => {
      const { FORMATS } = await import('../../../adapters/exporters/formats/index.js');
      const { DOCUMENT_EXTENSIONS } = await import('../../../adapters/readers/index.js');
      const { PROBLEM_EXTENSIONS } = await import('../../../adapters/readers/problems.js');
      const { optionsOf } = await import('../../../operations/export-bank.js');
      // A local command has no page, and is spared loading the topics.
      const maths = mode === 'command' ? undefined : await import('../../../domain/maths/index.js');
      const model = defaultModel(context);
      return {
        version: VERSION,
        caller,
        model: { name: model, small: model !== NO_MODEL && describeModel(model, machine.settings.env).small },
        models: offeredModels(context),
        temporalUi: mode === 'command' ? undefined : await machine.temporalUi(),
        questionTypes: QUESTION_TYPES.map(({ id, defaultCount }) => ({ id, defaultCount })),
        mathTypes: maths?.MATH_TYPES,
        extensions: { reading: DOCUMENT_EXTENSIONS, math: PROBLEM_EXTENSIONS },
        exportFormats: Object.entries(FORMATS).map(([id, { title, extension }]) => ({
          id,
          title,
          extension,
          options: optionsOf(id),
        })),
        limits: {
          uploadBytes: mostUploadBytes(context),
          itemsPerSource: MOST_ITEMS_PER_SOURCE,
          itemsPerRun: MOST_ITEMS_PER_RUN,
        },
      };
    },
  );
}
