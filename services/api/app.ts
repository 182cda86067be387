import { type FastifyBaseLogger, type FastifyError, fastify, LogController } from 'fastify';
import { serializerCompiler, validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { ReadingStopped } from '../../adapters/readers/apart/index.js';
import { isDatabaseUnavailable } from '../../adapters/store/unavailable.js';
import { traced } from '../../adapters/tracing.js';
import { Availability, type Dependency, DOWN } from '../../operations/availability.js';
import type { ApiContext } from '../../operations/host.js';
import { authorise, checkIsLocal, type Token } from './access.js';
import type { Api } from './api.js';
import { callersProblem, problem, sendProblem, surroundingsProblem } from './problems.js';
import { ROUTES } from './routes/index.js';
import { closeIfStalled } from './stalled-requests.js';

const MOST_JSON_BYTES = 4 * 2 ** 20;
const SLOWEST_UPLOAD_MS = 15 * 60_000;
const SECURITY_HEADERS = {
  // The review page shows figures that it has fetched with its token as blobs, and maths carries inline styles.
  'content-security-policy':
    "default-src 'self'; img-src 'self' blob: data:; style-src 'self'; style-src-attr 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-resource-policy': 'same-origin',
  'cross-origin-opener-policy': 'same-origin',
};

/** The app without its routes: who may call, what must be up, and how errors are told. */
export function createApp(
  { machine, mode }: ApiContext,
  tokens: Token[],
  availability = new Availability(machine),
): Api {
  const app = fastify({
    loggerInstance: mode === 'command' ? undefined : (machine.logger() as FastifyBaseLogger),
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: MOST_JSON_BYTES,
    requestTimeout: SLOWEST_UPLOAD_MS,
    return503OnClosing: false,
    routerOptions: { maxParamLength: 2000 },
    frameworkErrors: (error, request, reply) =>
      void sendProblem(reply, callersProblem(error, request) ?? problem(400, error.message)),
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  // Many clients name the type on every request, even on one that has no body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body ? parseJson(request, body, done) : done(null),
  );
  app.decorateRequest('caller');

  app.addHook('onRequest', async (request, reply) => {
    const { role } = request.routeOptions.config;
    if (mode !== 'command') closeIfStalled(request.raw, reply.raw);
    reply.headers(SECURITY_HEADERS);
    if (role) reply.header('cache-control', 'no-store');
    if (tokens.length === 0) {
      checkIsLocal(request.headers);
      request.caller = { role: 'admin' };
    } else if (role) request.caller = authorise(tokens, request.headers, role);
  });

  // A command starts what it needs, however long that takes, and its user reads the true cause of a failure.
  const needs = ({ url, config }: { url?: string; config: { temporal?: boolean } }): Dependency[] =>
    mode === 'command' || !url?.startsWith('/v1/') ? [] : config.temporal ? ['database', 'temporal'] : ['database'];
  app.addHook('preHandler', async (request, reply) => {
    const down = await availability.firstDown(needs(request.routeOptions));
    if (down)
      return sendProblem(
        reply,
        (await surroundingsProblem(undefined, machine.settings.home)) ?? problem(503, DOWN[down]),
      );
  });

  app.setErrorHandler(async (error: FastifyError, request, reply) => {
    const callers = callersProblem(error, request);
    if (callers) return sendProblem(reply, callers);
    if (error instanceof ReadingStopped) return sendProblem(reply, problem(503, error.message));
    request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
    const known = await surroundingsProblem(error, machine.settings.home);
    if (known) return sendProblem(reply, known);
    const down =
      isDatabaseUnavailable(error) && mode !== 'command'
        ? 'database'
        : await availability.firstDown(needs(request.routeOptions), true);
    if (down) return sendProblem(reply, problem(503, DOWN[down]));
    const detail = mode === 'command' ? error.message : `Something broke. The server's log has it under ${request.id}.`;
    return sendProblem(reply, problem(500, detail));
  });
  app.setNotFoundHandler(({ method, url }, reply) =>
    sendProblem(reply, problem(404, `There is no ${method} ${url.split('?')[0]?.slice(0, 200)}. See /docs.`)),
  );
  return app;
}

export async function addVersionOne(app: Api, context: ApiContext): Promise<void> {
  await app.register(
    async (v1: Api) => {
      v1.addHook('onRoute', (route) => {
        const role = route.method === 'GET' || route.method === 'HEAD' ? 'read' : 'admin';
        route.config = { role, ...route.config };
        const { handler, method, url } = route;
        const attributes = { 'http.request.method': method, 'http.route': url };
        route.handler = (request, reply) =>
          traced(`${method} ${url}`, { attributes, headers: request.headers }, () => handler.call(v1, request, reply));
      });
      // Each file has a scope of its own, for its hooks and body parsers.
      for (const routes of ROUTES) await v1.register(async (scope: Api) => routes(scope, context));
    },
    { prefix: '/v1' },
  );
}
