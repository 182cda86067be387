import { z } from 'zod';
import { rootCause } from '../../../adapters/models/hosted/errors.js';
import { type Environment, ModelError } from '../../../adapters/models/model.js';
import { openNetwork } from '../../../adapters/models/network.js';
import { readKey, readUrl } from '../../../adapters/models/settings.js';

const LISTING_LIMIT_MS = 15_000;
/** The hub answers 401 for a repository that does not exist, too. */
const REFUSALS = [401, 403, 404, 451];

export interface HubFile {
  repository: string;
  path: string;
  bytes: number;
  /** Large files are listed by their SHA-256, and small ones by their git blob id. */
  checksum: { kind: 'sha256' | 'git-blob'; hex: string };
}

export interface Hub {
  /** The files at the top of a repository, or in one folder of it. */
  list(repository: string, folder?: string): Promise<HubFile[]>;
  /** The file from this byte on (206), or all of it (200). */
  open(file: HubFile, firstByte: number, signal: AbortSignal): Promise<Response>;
}

const hex = z.string().regex(/^[0-9a-f]+$/);
const listing = z.array(
  z.object({ type: z.string(), path: z.string(), size: z.number(), oid: hex, lfs: z.object({ oid: hex }).optional() }),
);

/** Hugging Face, or the mirror at HF_ENDPOINT. Fails with a `ModelError`. */
export function createHub(env: Environment): Hub {
  const endpoint = readUrl(env, 'HF_ENDPOINT') ?? new URL('https://huggingface.co');
  const token = readKey(env, 'HF_TOKEN');
  const network = openNetwork(env);

  function unreachable(cause: string): ModelError {
    const message = `Cannot reach the model hub at ${endpoint.origin} (${cause}). Check the network, or set HF_ENDPOINT to a mirror.`;
    return new ModelError('unreachable', message);
  }

  async function get(repository: string, path: string, signal: AbortSignal, range?: string): Promise<Response> {
    // fetch drops the token when a redirect leaves the hub's origin.
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...(range && { range }) };
    const response = await network
      .fetch(`${endpoint.href.replace(/\/$/, '')}/${path}`, { headers, signal })
      .catch((error) => {
        throw unreachable(rootCause(error));
      });
    if (response.ok) return response;
    await response.body?.cancel();
    if (!REFUSALS.includes(response.status)) throw unreachable(`status ${response.status}`);
    throw new ModelError(
      'unknown-model',
      `${endpoint.host} does not serve ${repository} (status ${response.status}). Check the name or path; a gated model needs HF_TOKEN.`,
    );
  }

  return {
    async list(repository, folder) {
      const tree = ['api/models', repository, 'tree/main', folder].filter(Boolean).join('/');
      const response = await get(repository, tree, AbortSignal.timeout(LISTING_LIMIT_MS));
      const entries = listing.safeParse(await response.json().catch(() => undefined)).data;
      if (!entries) throw unreachable('its answer is not a list of files');
      return entries
        .filter(({ type }) => type === 'file')
        .map(({ path, size, oid, lfs }) => ({
          repository,
          path,
          bytes: size,
          checksum: lfs ? { kind: 'sha256', hex: lfs.oid } : { kind: 'git-blob', hex: oid },
        }));
    },
    open({ repository, path }, firstByte, signal) {
      const range = firstByte > 0 ? `bytes=${firstByte}-` : undefined;
      return get(repository, `${repository}/resolve/main/${path}`, signal, range);
    },
  };
}
