export interface ModelImage {
  mediaType: 'image/png' | 'image/jpeg' | 'image/gif' | 'image/webp';
  base64: string;
}

/** Sent in the order `system`, `shared`, `images`, `prompt`, so that calls share as long a prefix as they can. */
export interface ModelRequest {
  system: string;
  /** Text that many calls repeat, such as the passage. The prompt cache ends after it. */
  shared?: string;
  images?: ModelImage[];
  prompt: string;
  /** Plain JSON Schema; each provider narrows it to what its vendor accepts. */
  schema: { name: string; json: Record<string, unknown> };
  /** The length of the reply itself. Providers add room for reasoning. */
  maxReplyTokens: number;
  seed: number;
}

export interface TokenUsage {
  /** All input, cached or not. */
  input: number;
  /** The part of `input` that was read from a cache. */
  cachedInput: number;
  output: number;
}

export const NO_USAGE: TokenUsage = { input: 0, cachedInput: 0, output: 0 };

export function addUsage(a: TokenUsage, b: TokenUsage): TokenUsage {
  return { input: a.input + b.input, cachedInput: a.cachedInput + b.cachedInput, output: a.output + b.output };
}

export interface ModelReply {
  text: string;
  stop: 'complete' | 'truncated' | 'refused';
  usage: TokenUsage;
  /** The part of the input that was written to a cache, where the vendor says. It has a price of its own. */
  cacheWriteTokens?: number;
  /** `provider:name` of the model that answered. */
  model: string;
}

export interface Model {
  /** `provider:name`, as the user named it. */
  id: string;
  /** A small model gets smaller windows and the built-in drawing. */
  small: boolean;
  /** It may turn false once a server has shown that its model cannot see. */
  readonly vision: boolean;
  /** What a reply may spend on top of `maxReplyTokens`. */
  reasoningTokens: number;
  /** Fails within seconds when a call could not work. Spends nothing and downloads nothing. */
  check(): Promise<void>;
  /** One attempt; Temporal owns the retries. Throws `ModelError`. */
  complete(request: ModelRequest, signal: AbortSignal): Promise<ModelReply>;
  /** Only where the vendor has a batch API. */
  batches?: BatchApi;
  close(): Promise<void>;
}

/** Each operation is one attempt, and throws `ModelError`. */
export interface BatchApi {
  /** Gives the vendor's id for the batch. */
  send(id: string, calls: { id: string; request: ModelRequest }[]): Promise<string>;
  /** Looks for a batch that may have been sent. While it is not `certain`, the vendor has one that could be it. */
  find(batch: { id: string; callIds: string[]; createdMs: number }): Promise<{ vendorId?: string; certain: boolean }>;
  /** Undefined until the batch has ended. */
  results(vendorId: string): Promise<((callId: string) => ModelReply | ModelError) | undefined>;
  /** What has been answered by then is still charged, and is among its results. */
  cancel(vendorId: string): Promise<void>;
}

/** What a `local:` model runs from. */
export interface LocalFiles {
  /** The model that these weights hold, which is the fallback's name where the hub refused the default. */
  name: string;
  weightsFile: string;
  /** The folder that node-llama-cpp is installed in. */
  runtimeDirectory: string;
}

export type Environment = Record<string, string | undefined>;

export interface ModelContext {
  env: Environment;
  /** Fetches whatever is missing. Called by a local model's first `complete`. */
  localFiles: (name: string) => Promise<LocalFiles>;
}

export type ModelErrorKind = 'temporary' | 'credentials' | 'unknown-model' | 'quota' | 'unreachable' | 'request';

/** The message is one line that names the cause and the fix, and never holds a key. */
export class ModelError extends Error {
  override readonly name = 'ModelError';

  constructor(
    readonly kind: ModelErrorKind,
    message: string,
    readonly retryAfterMs?: number,
    /** What the failed call cost, where that is known. */
    readonly usage?: TokenUsage,
  ) {
    super(message);
  }
}
