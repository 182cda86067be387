import { REASONS } from '../../../domain/nightly/report.js';
import { requireBank } from '../../../operations/banks.js';
import type { ApiContext } from '../../../operations/host.js';
import { pageOf } from '../../../operations/page.js';
import { Refusal } from '../../../operations/refusal.js';
import { bankParams, listQuery } from '../../../schemas/common.js';
import { changePage, changeQuery, nightPage, nightParams, nightSchema } from '../../../schemas/nights.js';
import type { Api } from '../api.js';
import { nightDecisionRoutes } from './night-decisions.js';

const nights = (): Promise<typeof import('../../../operations/nights.js')> => import('../../../operations/nights.js');
const config = { temporal: true };
const tags = ['Schedules'];

export function nightRoutes(app: Api, context: ApiContext): void {
  const { machine } = context;
  const one = { tags, params: nightParams, response: { 200: nightSchema } };
  const badCursor = (): Refusal => new Refusal(400, 'This is not a cursor of this list.', 'cursor');

  app.get(
    '/banks/:bank/nights',
    {
      schema: {
        operationId: 'listNights',
        tags,
        summary: "The reports of a bank's nights",
        params: bankParams,
        querystring: listQuery,
        response: { 200: nightPage },
      },
    },
    async ({ params: { bank }, query: { cursor, limit } }) => {
      const store = await machine.store();
      const after = cursor === undefined ? undefined : await store.nights.find(cursor);
      if (cursor !== undefined && after?.bank !== bank) throw badCursor();
      const found = await store.nights.page(bank, limit + 1, after);
      if (found.length === 0 && !after) await requireBank(store, bank);
      const [page, nextCursor] = pageOf(found, limit, ({ id }) => id);
      return { nights: page, nextCursor };
    },
  );

  app.get(
    '/banks/:bank/nights/:night',
    { schema: { ...one, operationId: 'getNight', summary: "A night's report" } },
    async ({ params }) => {
      const { requireNight, currentReport } = await nights();
      const night = await requireNight(machine, params.bank, params.night);
      // While Temporal is down, the report is given as it stands.
      return currentReport(machine, night).catch(() => night);
    },
  );

  app.get(
    '/banks/:bank/nights/:night/changes',
    {
      schema: {
        ...one,
        operationId: 'listNightChanges',
        summary: 'What a night did to each item, and why',
        querystring: changeQuery,
        response: { 200: changePage },
      },
    },
    async ({ params, query: { cursor = '0', limit, change } }) => {
      if (!/^\d{1,9}$/.test(cursor)) throw badCursor();
      const { id } = await (await nights()).requireNight(machine, params.bank, params.night);
      const found = await (await machine.store()).nights.lines(id, { after: Number(cursor), limit: limit + 1, change });
      const [page, nextCursor] = pageOf(found, limit, ({ position }) => position);
      const changes = page.map((line) => ({
        ...line,
        message: REASONS[line.reason] + (line.because ? ` ${REASONS[line.because]}` : ''),
      }));
      return { changes, nextCursor };
    },
  );

  app.post(
    '/banks/:bank/nights/:night/cancel',
    { config, schema: { ...one, operationId: 'cancelNight', summary: 'End a night, with the bank as it was' } },
    async ({ params }) => (await nights()).cancelNight(machine, params.bank, params.night),
  );

  nightDecisionRoutes(app, context);
}
