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
/** OpenAI counts a picture many times over for these: up to 2,833 + 8 × 5,667 tokens, and 4,096 × 2.46. */
const DEAR_IMAGES: [model: string, tokens: number][] = [
  ['gpt-4o-mini', 48_200],
  ['gpt-4.1-nano', 10_100],
];

/** The most that a call can use. No tokenizer makes more tokens than a text has bytes, and the server limits the reply. */
export function mostTokensOf(
  request: Request,
  reasoningTokens: number,
  model: string,
): { input: number; cachedInput: 0; output: number } {
  const { system, shared = '', prompt, images = [], schema, maxReplyTokens } = request;
  const bytes = new TextEncoder().encode(system + shared + prompt + JSON.stringify(schema)).length;
  const [, imageTokens = IMAGE_TOKENS] = DEAR_IMAGES.find(([name]) => model.includes(name)) ?? [];
  return {
    input: bytes + FRAMING_TOKENS + images.length * imageTokens,
    cachedInput: 0,
    output: maxReplyTokens + reasoningTokens,
  };
}
