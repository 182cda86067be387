// Who is calling, and whether they may.
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { BlockList, isIP } from 'node:net';
import { InputError } from '../../domain/input-error.js';
import { Refusal } from '../../operations/refusal.js';
import { ROLES, type Role } from '../../schemas/common.js';

export interface Caller {
  /** The token's name. Absent where there are no tokens, and then a request may say who is asking. */
  name?: string;
  role: Role;
}

export interface Token extends Required<Caller> {
  digest: Buffer;
}

const SHORTEST_TOKEN = 16;
const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** Digests have one length, so comparing them tells nothing of a token's. */
function digestOf(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}

/** `NAME:ROLE:TOKEN` entries, parted by commas or lines. An error never repeats an entry, which may be a secret. */
export function readTokens(env: NodeJS.ProcessEnv): Token[] {
  const entries = (env.ITEMWRIGHT_API_TOKENS ?? '').split(/[,\n]/).filter((entry) => entry.trim());
  const tokens: Token[] = [];
  for (const [index, entry] of entries.entries()) {
    const refuse = (cause: string): InputError =>
      new InputError(`Entry ${index + 1} of ITEMWRIGHT_API_TOKENS ${cause}.`);
    const [, name, roleName, token] = /^([^:]{1,200}):(\w+):([!-~]+)$/.exec(entry.trim()) ?? [];
    const role = ROLES.find((known) => known === roleName);
    if (!name || !token || !role) throw refuse(`is not NAME:ROLE:TOKEN, where ROLE is one of ${ROLES.join(', ')}`);
    if (token.length < SHORTEST_TOKEN)
      throw refuse(`has a token of under ${SHORTEST_TOKEN} characters. Make one with \`openssl rand -hex 24\``);
    const digest = digestOf(token);
    if (tokens.some((other) => other.digest.equals(digest))) throw refuse('repeats the token of an earlier one');
    tokens.push({ name: name.trim(), role, digest });
  }
  return tokens;
}

export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, '$1');
  const family = isIP(address);
  return family ? LOOPBACK.check(address, family === 6 ? 'ipv6' : 'ipv4') : address.toLowerCase() === 'localhost';
}

/** Without tokens, this is all that keeps a web page that the user visits from reaching the API. */
export function checkIsLocal({ host = '', origin }: IncomingHttpHeaders): void {
  if (!isLoopback(host.replace(/:\d+$/, ''))) {
    const advice = 'Use localhost or 127.0.0.1, or set ITEMWRIGHT_API_TOKENS on the server.';
    throw new Refusal(403, `Without tokens, the API answers to loopback names only. ${advice}`, 'Host');
  }
  if (origin !== undefined && origin.toLowerCase() !== `http://${host}`.toLowerCase())
    throw new Refusal(403, 'Without tokens, the API answers to its own pages only.', 'Origin');
}

export function authorise(tokens: Token[], { authorization = '' }: IncomingHttpHeaders, needed: Role): Caller {
  const given = /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
  if (!given) throw new Refusal(401, 'A token is needed. Send it as "Authorization: Bearer TOKEN".', 'Authorization');
  const digest = digestOf(given);
  const [token] = tokens.filter((known) => timingSafeEqual(known.digest, digest));
  if (!token) throw new Refusal(401, 'The server does not know this token.', 'Authorization');
  const { name, role } = token;
  if (ROLES.indexOf(role) < ROLES.indexOf(needed))
    throw new Refusal(403, `This needs the role "${needed}", and the token has "${role}".`, 'Authorization');
  return { name, role };
}
