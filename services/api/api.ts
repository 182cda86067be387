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
import type { Caller } from './access.js';

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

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
