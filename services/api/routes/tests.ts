import { z } from 'zod';
import type { ApiContext } from '../../../operations/host.js';
import { Refusal } from '../../../operations/refusal.js';
import { bankName } from '../../../schemas/common.js';
import {
  fillSchema,
  newTestSchema,
  substituteListSchema,
  substitutesSchema,
  testListSchema,
  testParams,
  testQuery,
  testSchema,
  unmetSchema,
} from '../../../schemas/tests.js';
import type { Api } from '../api.js';
import { problem } from '../problems.js';

export function testRoutes(app: Api, context: ApiContext): void {
  const { machine } = context;
  const tags = ['Tests'];
  const assembly = () => import('../../../operations/assemble-test.js');
  const filling = () => import('../../../operations/test-fill.js');
  const stored = () => import('../../../operations/tests.js');

  app.post(
    '/tests',
    {
      config: { role: 'review' },
      schema: {
        tags,
        operationId: 'assembleTest',
        summary: 'Assemble parallel forms from a bank, and store them as a test',
        description:
          'It answers 201 with the test, or 200 for `dryRun`. When the bank cannot meet the blueprint it answers 409, or with `fill` 202.',
        body: newTestSchema,
        response: { 200: testSchema, 201: testSchema, 202: fillSchema, 409: unmetSchema },
      },
    },
    async ({ body, caller }, reply) => {
      if (body.fill && caller.role !== 'admin')
        throw new Refusal(403, 'Making new questions needs the role "admin".', 'fill');
      const { assembleTest, Unmet } = await assembly();
      try {
        const test = await assembleTest(await machine.store(), body);
        return reply.code(body.dryRun ? 200 : 201).send(test);
      } catch (error) {
        if (!(error instanceof Unmet)) throw error;
        const { shortfalls } = error;
        const { runs = [], reasons = [] } = body.fill ? await (await filling()).fill(context, body, shortfalls) : {};
        if (runs.length > 0) return reply.code(202).send({ shortfalls, runs });
        const troubles = body.runs ? await (await filling()).whyUnfilled(await machine.store(), body.runs) : [];
        const unmet = { ...problem(409, [error.message, ...reasons, ...troubles].join(' ')), shortfalls };
        return reply.code(409).type('application/problem+json').send(unmet);
      }
    },
  );

  app.post(
    '/test-substitutes',
    {
      config: { role: 'read' },
      schema: {
        tags,
        operationId: 'findSubstitutes',
        summary: 'Items that could join a form, or replace one of its questions',
        body: substitutesSchema,
        response: { 200: substituteListSchema },
      },
    },
    async ({ body }) => (await assembly()).substitutes(await machine.store(), body),
  );

  app.get(
    '/tests',
    {
      schema: {
        tags,
        operationId: 'listTests',
        summary: 'Stored tests, newest first',
        querystring: z.strictObject({ bank: bankName.optional() }),
        response: { 200: testListSchema },
      },
    },
    async ({ query }) => (await stored()).listTests(await machine.store(), query.bank),
  );

  app.get(
    '/tests/:test',
    {
      schema: {
        tags,
        operationId: 'getTest',
        summary: "A test's forms. Download them from its bank's export, with `test`",
        params: testParams,
        querystring: testQuery,
        response: { 200: testSchema },
      },
    },
    async ({ params, query }) => {
      const [{ requireTest, testView }, store] = [await stored(), await machine.store()];
      return testView(store, await requireTest(store, params.test), query.withItems);
    },
  );

  app.delete(
    '/tests/:test',
    {
      schema: {
        tags,
        operationId: 'deleteTest',
        summary: 'Delete a test. Its items stay',
        params: testParams,
        response: { 204: z.null() },
      },
    },
    async ({ params }, reply) => {
      await (await stored()).deleteTest(await machine.store(), params.test);
      return reply.code(204).send(null);
    },
  );
}
