// OpenTelemetry spans. They are sent, and its packages are loaded, only where an endpoint is set.
import type { Attributes } from '@opentelemetry/api';
import { VERSION } from './version.js';

type Api = typeof import('@opentelemetry/api');

interface SpanOptions {
  attributes?: Attributes;
  /** Those of a request, which may continue its caller's trace. */
  headers?: object;
  /** The name of an error that is no failure. */
  expected?: string;
}

let api: Api | undefined;

export function isTraced(env: NodeJS.ProcessEnv): boolean {
  const endpoint = env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT || env.OTEL_EXPORTER_OTLP_ENDPOINT;
  return Boolean(endpoint) && env.OTEL_SDK_DISABLED !== 'true';
}

/** Gives the function that sends what is left. The exporter reads OpenTelemetry's own variables. */
export async function startTracing(env: NodeJS.ProcessEnv): Promise<() => Promise<void>> {
  const [{ NodeTracerProvider, BatchSpanProcessor }, { Resource }, { OTLPTraceExporter }] = await Promise.all([
    import('@opentelemetry/sdk-trace-node'),
    import('@opentelemetry/resources'),
    import('@opentelemetry/exporter-trace-otlp-proto'),
  ]);
  const provider = new NodeTracerProvider({
    resource: new Resource({ 'service.name': env.OTEL_SERVICE_NAME || 'itemwright', 'service.version': VERSION }),
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
  });
  provider.register();
  api = await import('@opentelemetry/api');
  return () => provider.shutdown();
}

/** Runs `work` in a span, to which it may add what it learns. */
export function traced<T>(
  name: string,
  { attributes, headers, expected }: SpanOptions,
  work: (add: (attributes: Attributes) => void) => T,
): T | Promise<Awaited<T>> {
  if (!api) return work(() => {});
  const { context, propagation, trace, SpanKind, SpanStatusCode } = api;
  const parent = headers ? propagation.extract(context.active(), headers) : context.active();
  const options = { attributes, kind: headers ? SpanKind.SERVER : SpanKind.CLIENT };
  return trace.getTracer('itemwright').startActiveSpan(name, options, parent, async (span): Promise<Awaited<T>> => {
    try {
      return await work((more) => span.setAttributes(more));
    } catch (error) {
      const { name: message } = error as Error;
      if (message !== expected) span.setStatus({ code: SpanStatusCode.ERROR, message });
      throw error;
    } finally {
      span.end();
    }
  });
}
