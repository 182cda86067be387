interface Request {
  system: string;
  shared?: string;
  prompt: string;
  images?: unknown[];
  schema: object;
  maxReplyTokens: number;
}

/** Roles, and the instructions that a vendor adds for a schema. */
const FRAMING_TOKENS = 500;
/** Vendors scale a picture down, so its tokens have a ceiling. */
const IMAGE_TOKENS = 8000;

/** The most that a call can use. No tokenizer makes more tokens than a text has bytes, and the server limits the reply. */
export function mostTokensOf(
  request: Request,
  reasoningTokens: number,
): { input: number; cachedInput: 0; output: number } {
  const { system, shared = '', prompt, images = [], schema, maxReplyTokens } = request;
  const bytes = new TextEncoder().encode(system + shared + prompt + JSON.stringify(schema)).length;
  return {
    input: bytes + FRAMING_TOKENS + images.length * IMAGE_TOKENS,
    cachedInput: 0,
    output: maxReplyTokens + reasoningTokens,
  };
}
