import type { TemporalServer } from './server.js';

/** gRPC's PERMISSION_DENIED and UNAUTHENTICATED. */
const REFUSALS = [7, 16];

function isRefusal(error: unknown): boolean {
  return (
    error instanceof Error && (REFUSALS.includes((error as { code?: number }).code ?? 0) || isRefusal(error.cause))
  );
}

/** gRPC reports a closed port and a failed handshake alike, as a deadline that passed. */
export function connectionError({ address, tls }: TemporalServer['connection'], cause: unknown): Error {
  const advice = tls
    ? 'Check TEMPORAL_ADDRESS, and that each side trusts the certificate of the other (TEMPORAL_TLS_…).'
    : 'Check TEMPORAL_ADDRESS, or unset it to use the embedded server.';
  const message = isRefusal(cause)
    ? `Temporal at ${address} refused the credentials. Check TEMPORAL_API_KEY or the client's certificate, and TEMPORAL_NAMESPACE.`
    : `Cannot reach Temporal at ${address}. ${advice}`;
  return new Error(message, { cause });
}
