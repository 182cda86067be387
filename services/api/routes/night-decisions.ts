import { requireBank } from '../../../operations/banks.js';
import type { ApiContext } from '../../../operations/host.js';
import { bankParams, listQuery } from '../../../schemas/common.js';
import {
  holdAnswerBody,
  holdAnswerSchema,
  holdPage,
  passageAnswerBody,
  passageAnswersSchema,
  passagePage,
  passageQuery,
} from '../../../schemas/night-decisions.js';
import type { Api } from '../api.js';

const decisions = (): Promise<typeof import('../../../operations/night-decisions.js')> =>
  import('../../../operations/night-decisions.js');
const ofBank = { tags: ['Schedules'], params: bankParams };

const ANSWERS = [
  {
    action: 'accept',
    state: 'accepted',
    ofHolds: 'Accept held changes, and start the night that retires and replaces their items',
    ofPassages: 'Give approved items their new passages, as approved versions',
  },
  {
    action: 'dismiss',
    state: 'dismissed',
    ofHolds: 'Dismiss held changes, and keep their items',
    ofPassages: 'Keep the approved passages',
  },
] as const;

export function nightDecisionRoutes(app: Api, { machine }: ApiContext): void {
  app.get(
    '/banks/:bank/holds',
    {
      schema: {
        ...ofBank,
        operationId: 'listHolds',
        summary: 'The retirements that nights have held for a person',
        querystring: listQuery,
        response: { 200: holdPage },
      },
    },
    async ({ params: { bank }, query: { cursor = '', limit } }) => {
      const store = await machine.store();
      const page = await (await decisions()).holdPage(store, bank, cursor, limit);
      if (page.holds.length === 0) await requireBank(store, bank);
      return page;
    },
  );

  app.get(
    '/banks/:bank/passages',
    {
      schema: {
        ...ofBank,
        operationId: 'listNewPassages',
        summary: 'The new passages that wait for a person, for approved items',
        querystring: passageQuery,
        response: { 200: passagePage },
      },
    },
    async ({ params: { bank }, query }) => {
      const store = await machine.store();
      const page = await (await decisions()).passagePage(store, bank, query);
      if (page.passages.length === 0) await requireBank(store, bank);
      return page;
    },
  );

  for (const { action, state, ofHolds, ofPassages } of ANSWERS) {
    const accept = action === 'accept';
    app.post(
      `/banks/:bank/holds/${action}`,
      {
        config: { temporal: accept },
        schema: {
          ...ofBank,
          operationId: `${action}Holds`,
          summary: ofHolds,
          body: holdAnswerBody,
          response: { 200: holdAnswerSchema },
        },
      },
      async ({ params: { bank }, body, caller }) => {
        const answer = { state, decidedBy: caller.name ?? body.by };
        const items = await (await decisions()).answerHolds(await machine.store(), bank, body.holds, answer);
        if (!accept) return { items };
        const { triggerNight } = await import('../../../operations/nights.js');
        return { items, night: (await triggerNight(machine, bank)).night };
      },
    );

    app.post(
      `/banks/:bank/passages/${action}`,
      {
        config: { role: 'review' },
        schema: {
          ...ofBank,
          operationId: `${action}NewPassages`,
          summary: ofPassages,
          body: passageAnswerBody,
          response: { 200: passageAnswersSchema },
        },
      },
      async ({ params: { bank }, body: { passages, by }, caller }) => {
        const store = await machine.store();
        await requireBank(store, bank);
        const versions = await store.nights.offers.answer(bank, passages, accept, caller.name ?? by);
        const results = passages.map(({ item }, at) => {
          const version = versions[at];
          return { item, version, result: version ? state : ('stale' as const) };
        });
        return { results };
      },
    );
  }
}
