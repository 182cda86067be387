// A loopback stand-in for both vendors, and for the servers of other-servers.ts. It is a test double, and is never offered as a provider.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelImage, ModelReply, TokenUsage } from '../../adapters/models/model.js';
import { ScriptedBatches } from './batches.js';
import { Fault, type FaultKind } from './faults.js';
import { FORMATS_BY_PATH, Rejection, showOllamaModel } from './other-servers.js';
import { PromptCache, tokens } from './prompt-cache.js';
import { schemaFault } from './schema-rules.js';
import { textOf, type WireFormat } from './wire-formats.js';

export { faults } from './faults.js';

export interface ScriptedRequest {
  schemaName: string;
  system: string;
  /** The shared text and the prompt. */
  text: string;
  images: ModelImage[];
  model: string;
  vendor: WireFormat['vendor'];
  api: WireFormat['api'];
  headers: IncomingHttpHeaders;
  body: unknown;
  arrivedAtMs: number;
  /** Set once the server has done with it. */
  outcome?: { atMs: number; fault?: FaultKind; text?: string; usage?: TokenUsage };
}

/** An object is sent as JSON and a string as it is; see `faults` for the rest. */
export type Respond = (request: ScriptedRequest) => object | string | Promise<object | string>;

export interface ScriptedModel {
  url: string;
  /** Base URLs and dummy keys for both SDKs. */
  env: Record<'OPENAI_BASE_URL' | 'OPENAI_API_KEY' | 'ANTHROPIC_BASE_URL' | 'ANTHROPIC_API_KEY', string>;
  /** Every request that reached `respond`, in order of arrival. */
  requests: ScriptedRequest[];
  batches: ScriptedBatches;
  close(): Promise<void>;
}

const KEY = 'sk-scripted-dummy';

const FAULTY_REPLIES: Partial<Record<FaultKind, Pick<ModelReply, 'text' | 'stop'>>> = {
  refusal: { text: 'I cannot help with that.', stop: 'refused' },
  truncation: { text: '{"text": "This was cut', stop: 'truncated' },
  'broken-json': { text: '{"text": "a comma" "is missing"}', stop: 'complete' },
};

export async function startScriptedModel(options: {
  respond: Respond;
  port?: number;
  latencyMs?: number;
  /** Changes the text of every reply, faulty ones too. */
  mark?: (text: string) => string;
}): Promise<ScriptedModel> {
  const requests: ScriptedRequest[] = [];
  const cache = new PromptCache();

  async function serve(format: WireFormat, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { vendor, api } = format;
    const { headers } = incoming;
    const body = await json(incoming);
    if (!format.keyless && headers.authorization !== `Bearer ${KEY}`) {
      return refuse(response, vendor, 401, 'authentication_error', `Incorrect API key: ${headers.authorization}`);
    }
    const wire = format.read(body);
    const { schemaName, system, model, parts } = wire;
    if (model === 'unknown-model') {
      return refuse(response, vendor, 404, 'model_not_found', `The model ${model} does not exist.`);
    }
    const fault = schemaFault(wire.schema, vendor);
    if (fault) return refuse(response, vendor, 400, 'invalid_json_schema', `Invalid schema ${schemaName}: ${fault}`);

    const { context = { tokens: Number.POSITIVE_INFINITY, cuts: false } } = wire;
    const sent = tokens(system + textOf(parts));
    if (sent > context.tokens && !context.cuts)
      throw new Rejection(400, { error: 'the input length exceeds the context length' });
    const { cachedTokens, write } = cache.read(wire, vendor);

    const images = parts.flatMap(({ image }) => image ?? []);
    const request: ScriptedRequest = {
      schemaName,
      system,
      text: textOf(parts),
      images,
      model,
      vendor,
      api,
      headers,
      body,
      arrivedAtMs: Date.now(),
    };
    requests.push(request);
    const [answer] = await Promise.all([options.respond(request), sleep(options.latencyMs ?? 0)]);
    request.outcome = { atMs: Date.now(), fault: answer instanceof Fault ? answer.kind : undefined };
    if (answer instanceof Fault && !FAULTY_REPLIES[answer.kind]) return fail(response, vendor, answer);
    const { text: plain, stop } = (answer instanceof Fault && FAULTY_REPLIES[answer.kind]) || {
      text: typeof answer === 'string' ? answer : JSON.stringify(answer),
      stop: 'complete',
    };
    const text = options.mark?.(plain) ?? plain;
    const input = Math.min(sent, context.tokens);
    const usage = { input, cachedInput: Math.min(input, cachedTokens), output: tokens(text) };
    write();
    Object.assign(request.outcome, { text, usage });
    send(response, 200, format.write({ model, text, stop, usage }));
  }

  const batches = new ScriptedBatches(async (path, body) => {
    const headers = { authorization: `Bearer ${KEY}`, 'x-scripted-batch': 'yes' };
    const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
    return { status: response.status, body: (await response.json()) as object };
  });

  async function serveBatches(path: string, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (incoming.headers.authorization !== `Bearer ${KEY}`)
      return refuse(response, 'openai', 401, 'authentication_error', 'Incorrect API key');
    const answer = await batches.serve(path, incoming);
    if (typeof answer === 'object') return send(response, 200, answer);
    if (answer === undefined) response.destroy();
    else response.end(answer);
  }

  const server = createServer((incoming, response) => {
    const path = incoming.url?.split('?')[0] ?? '';
    const format = FORMATS_BY_PATH.get(path);
    const answer = async (): Promise<void> => {
      if (path === '/ollama/api/show') return send(response, 200, showOllamaModel(await json(incoming)));
      if (batches.serves(path)) return serveBatches(path, incoming, response);
      if (!format) return refuse(response, 'openai', 404, 'not_found_error', `Invalid URL (${incoming.url})`);
      await serve(format, incoming, response);
    };
    // A script that throws gets a 400 too, so that its test fails at once and shows why.
    answer().catch((error) =>
      error instanceof Rejection
        ? send(response, error.status, error.body)
        : refuse(response, format?.vendor ?? 'openai', 400, 'invalid_request_error', String(error)),
    );
  });
  await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening');
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    env: { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: KEY, ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY },
    requests,
    batches,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

function fail(response: ServerResponse, vendor: WireFormat['vendor'], { kind, retryAfterSeconds }: Fault): void {
  if (kind === 'rate-limit') {
    response.setHeader('retry-after', retryAfterSeconds);
    refuse(response, vendor, 429, 'rate_limit_exceeded', 'Rate limit reached.');
  } else if (kind === 'quota') {
    const code = vendor === 'openai' ? 'insufficient_quota' : 'enforced_spend_limit_reached';
    refuse(response, vendor, 429, code, 'You have reached your spending limit.');
  } else if (kind === 'own-limit' && vendor === 'openai') {
    refuse(response, vendor, 429, 'api_key_spend_limit_exceeded', 'This key is over its spending limit.');
  } else if (kind === 'own-limit') {
    const message = 'You have reached your specified API usage limits. You will regain access on 2027-02-01.';
    send(response, 400, { type: 'error', error: { type: 'invalid_request_error', message } });
  } else if (kind === 'overloaded') {
    refuse(response, vendor, 529, 'overloaded_error', 'Overloaded');
  } else if (kind === 'disconnect') {
    response.writeHead(200, { 'content-type': 'application/json' }).write('{"id":', () => response.destroy());
  }
}

function refuse(response: ServerResponse, vendor: string, status: number, code: string, message: string): void {
  const error = vendor === 'openai' ? { message, code } : { message, details: { error_code: code } };
  send(response, status, { type: 'error', error });
}

function send(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
