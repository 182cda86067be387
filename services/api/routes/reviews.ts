import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import type { ApiContext } from '../../../operations/host.js';
import { findReview, RESEND_AFTER_MS, Reviews } from '../../../operations/review.js';
import { undoing } from '../../../operations/undo-review.js';
import { idParams } from '../../../schemas/common.js';
import { newReviewSchema, type Review, reviewSchema, undoSchema } from '../../../schemas/reviews.js';
import type { Api } from '../api.js';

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

  async function answer(id: string, reply: FastifyReply): Promise<Review> {
    const store = await machine.store();
    const until = Date.now() + WAIT_MS;
    let review = await findReview(store, id);
    for (let waitMs = FIRST_POLL_MS; !review.done && Date.now() < until && !stopping.aborted; waitMs *= 1.3) {
      await sleep(waitMs);
      review = await findReview(store, id);
    }
    reply.code(review.done ? 200 : 202).header('location', `/v1/reviews/${id}`);
    return review;
  }

  app.post(
    '/reviews',
    {
      config: { role: 'review', temporal: true },
      schema: {
        operationId: 'sendReview',
        tags: ['Reviews'],
        summary: 'Approve, reject, reopen, revise or edit items, or cancel their revisions',
        description:
          'Answers 200 when every result is final, or else 202: the decisions are stored, and `Location` is where to poll. One bad decision refuses them all.',
        body: newReviewSchema,
        response: { 200: reviewSchema, 202: reviewSchema },
      },
    },
    async ({ body, caller }, reply) => answer(await reviews.start(body.decisions, caller.name ?? body.by), reply),
  );

  app.post(
    '/reviews/:id/undo',
    {
      config: { role: 'review', temporal: true },
      schema: {
        operationId: 'undoReview',
        tags: ['Reviews'],
        summary: 'Take back what one request did',
        description:
          'Makes a new review, which brings back each status or version and cancels each revision under way. An item that has changed since is left as it is, and reported as `stale`.',
        params: idParams,
        body: undoSchema.nullish(),
        response: { 200: reviewSchema, 202: reviewSchema },
      },
    },
    async ({ params, body, caller }, reply) => {
      const decisions = await undoing(await machine.store(), params.id);
      return answer(await reviews.start(decisions, caller.name ?? body?.by), reply);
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
