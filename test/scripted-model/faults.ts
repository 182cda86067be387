export type FaultKind =
  | 'rate-limit'
  | 'quota'
  | 'own-limit'
  | 'overloaded'
  | 'hang'
  | 'disconnect'
  | 'refusal'
  | 'truncation'
  | 'broken-json';

export class Fault {
  constructor(
    readonly kind: FaultKind,
    readonly retryAfterSeconds = 0,
  ) {}
}

/** Return one of these from `respond` in place of a reply. */
export const faults = {
  /** 429 with Retry-After. */
  rateLimit: (retryAfterSeconds = 1): Fault => new Fault('rate-limit', retryAfterSeconds),
  /** The 429 that waiting does not cure. */
  quota: (): Fault => new Fault('quota'),
  /** A spending limit that the customer set: Anthropic's is a 400, and OpenAI's a 429 for the key. */
  ownLimit: (): Fault => new Fault('own-limit'),
  /** 529. */
  overloaded: (): Fault => new Fault('overloaded'),
  /** No answer until the caller leaves. */
  hang: (): Fault => new Fault('hang'),
  /** The connection drops half-way through the body. */
  disconnect: (): Fault => new Fault('disconnect'),
  refusal: (): Fault => new Fault('refusal'),
  /** Half an object, with the vendor's stop reason for the token limit. */
  truncation: (): Fault => new Fault('truncation'),
  /** A finished reply that is not JSON. */
  brokenJson: (): Fault => new Fault('broken-json'),
};
