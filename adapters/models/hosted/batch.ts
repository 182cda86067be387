// What both vendors' batch APIs share.
import { type BatchApi, ModelError, type ModelReply, NO_USAGE } from '../model.js';
import type { Endpoint } from './endpoint.js';
import { toModelError } from './errors.js';

/** The vendor's clock and ours may differ. */
export const CLOCK_MARGIN_MS = 15 * 60_000;

export type BatchResult = ModelReply | ModelError;

/** The failure of one request of a batch, read as if it had been sent alone. Vendors charge for none of these. */
export function failedRequest(
  endpoint: Endpoint,
  status: number,
  error: { message?: string; code?: unknown },
): ModelError {
  const { kind, message } = toModelError({ ...error, status, headers: new Headers() }, endpoint);
  return new ModelError(kind, message, undefined, NO_USAGE);
}

export function notAnswered({ modelId }: Endpoint, why: string): ModelError {
  const message = `${modelId} did not answer in its batch (${why}). Try again later.`;
  return new ModelError('temporary', message, undefined, NO_USAGE);
}

/** One unreadable reply does not spoil the others. */
export function answered(endpoint: Endpoint, read: () => Omit<ModelReply, 'model'>): BatchResult {
  try {
    return { ...read(), model: endpoint.modelId };
  } catch (error) {
    return toModelError(error, endpoint);
  }
}

/** Gives each operation an API with a deadline of its own, and turns what the SDKs throw into `ModelError`s. */
export function guardedBatches(
  { modelId, url, urlSetting }: Endpoint,
  open: () => Promise<BatchApi>,
  explain: (error: unknown) => ModelError,
): BatchApi {
  const guarded = <T>(work: (api: BatchApi) => Promise<T>, whenMissing: () => T): Promise<T> =>
    open()
      .then(work)
      .catch((error) => {
        if (error?.status === 404) return whenMissing();
        throw explain(error);
      });
  const noApi = (): never => {
    const message = `${url.origin} has no batch API for ${modelId}. Check ${urlSetting}, or run without vendor batches.`;
    throw new ModelError('unreachable', message);
  };
  // What it cost is not known.
  const gone = (): ModelError => new ModelError('temporary', `${url.host} no longer has the results of a batch.`);
  return {
    send: (id, calls) => guarded((api) => api.send(id, calls), noApi),
    find: (batch) => guarded((api) => api.find(batch), noApi),
    results: (vendorId) =>
      guarded(
        (api) => api.results(vendorId),
        () => gone,
      ),
    cancel: (vendorId) =>
      guarded(
        (api) => api.cancel(vendorId),
        () => {},
      ),
  };
}
