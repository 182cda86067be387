// What a route file needs to know of the app.
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Role } from '../../schemas/common.js';
import type { Machine } from '../embedded/machine.js';
import type { Caller } from './access.js';

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface ApiContext {
  machine: Machine;
  /** `command`: inside a local command, for the user who ran it. `together`: with a worker. `apart`: without one. */
  mode: 'command' | 'together' | 'apart';
  /** Aborted when the API begins to stop, so that streams and waits can end. */
  stopping: AbortSignal;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The least role that may call it. Under /v1 the default is `read` for GET, else `admin`; elsewhere, anybody. */
    role?: Role;
    /** It calls Temporal, so it answers 503 at once while Temporal is down. */
    temporal?: boolean;
    /** In OpenAPI's terms, for a body that has no schema. */
    requestBody?: object;
  }
  interface FastifyRequest {
    caller: Caller;
  }
}
