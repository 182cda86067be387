import { setTimeout as sleep } from 'node:timers/promises';
import type { Api, ApiContext } from '../api.js';
import { findReview, RESEND_AFTER_MS, Reviews } from '../operations/review.js';
import { idParams } from '../schemas/common.js';
import { newReviewSchema, reviewSchema } from '../schemas/reviews.js';

/** Long enough for an approval. A revision goes on after the answer. */
const WAIT_MS = 1500;
const FIRST_POLL_MS = 20;

export function reviewRoutes(app: Api, context: ApiContext): void {
  const { machine, mode, stopping } = context;
  const reviews = new Reviews(context);
  if (mode !== 'command') {
    // While the database is down there is nothing to do, and requests report it.
    const timer = setInterval(() => reviews.resendOverdue().catch(() => {}), RESEND_AFTER_MS).unref();
    stopping.addEventListener('abort', () => clearInterval(timer));
  }

  app.post(
    '/reviews',
    {
      config: { role: 'review', temporal: true },
      schema: {
        operationId: 'sendReview',
        tags: ['Reviews'],
        summary: 'Approve, reject, revise or edit items',
        description:
          'Answers 200 when every result is final, or else 202: the decisions are stored, and `Location` is where to poll. One bad decision refuses them all.',
        body: newReviewSchema,
        response: { 200: reviewSchema, 202: reviewSchema },
      },
    },
    async ({ body, caller }, reply) => {
      const id = await reviews.start(body.decisions, caller.name ?? body.by);
      const store = await machine.store();
      const until = Date.now() + WAIT_MS;
      let review = await findReview(store, id);
      for (let waitMs = FIRST_POLL_MS; !review.done && Date.now() < until && !stopping.aborted; waitMs *= 1.3) {
        await sleep(waitMs);
        review = await findReview(store, id);
      }
      return reply
        .code(review.done ? 200 : 202)
        .header('location', `/v1/reviews/${id}`)
        .send(review);
    },
  );

  app.get(
    '/reviews/:id',
    {
      schema: {
        operationId: 'getReview',
        tags: ['Reviews'],
        summary: 'What has come of the decisions of one request',
        params: idParams,
        response: { 200: reviewSchema },
      },
    },
    async ({ params }) => {
      const review = await findReview(await machine.store(), params.id);
      if (!review.done) await reviews.resendOverdue();
      return review;
    },
  );
}
