// The server, and who the page is to it.
import { ApiError, type Client, createClient, type Role, type ServerStatus } from '../../client/index.js';
import { randomId } from './random-id.js';
import { kept, shared, stored } from './shared.js';

const tokenOfTab = kept('token', '', 'sessionStorage');
const tokenOfDevice = kept('remembered-token', '');

/** Changes at each signing out. Other tabs hold tokens of their own, and drop them when they see that. */
const lastSignOut = kept('signed-out', '');
const signOutSeen = kept('signed-out-seen', '', 'sessionStorage');

export const session = shared<{ status?: ServerStatus; locked?: boolean; error?: unknown }>({});

/** Who decides, on a server without tokens. With tokens, the token's name counts. */
export const reviewerName = kept('reviewer', '');

function clientWith(token: string, send?: typeof fetch): Client {
  return createClient({ url: new URL('.', document.baseURI).href, token, fetch: send });
}

/** A token can be withdrawn at any time, so any answer may bring the prompt back. */
export function client(): Client {
  return clientWith(tokenOfTab.get() || tokenOfDevice.get(), async (...request) => {
    const response = await fetch(...request);
    if (response.status === 401) session.set({ locked: true });
    return response;
  });
}

export async function connect(): Promise<void> {
  try {
    session.set({ status: await client().status() });
  } catch (error) {
    session.set(error instanceof ApiError && error.status === 401 ? { locked: true } : { error });
  }
}

export async function signIn(token: string, remember: boolean): Promise<void> {
  // A browser refuses to send other characters in a header, and says only that the request failed.
  if (!/^[!-~]+$/.test(token)) throw new Error('A token has only letters, digits and punctuation, and no spaces.');
  const status = await clientWith(token).status();
  tokenOfTab.set(remember ? '' : token);
  tokenOfDevice.set(remember ? token : '');
  session.set({ status });
}

function lock(signOutId: string): void {
  signOutSeen.set(signOutId);
  tokenOfTab.set('');
  tokenOfDevice.set('');
  session.set({ locked: true });
}

export function signOut(): void {
  lastSignOut.set(randomId());
  lock(lastSignOut.get());
}

function followOtherTabs(): void {
  const last = stored('signed-out', lastSignOut.get());
  if (last !== signOutSeen.get()) lock(last);
}

// A tab that was asleep or on another site has missed the event, so it looks when it loads or comes back.
if (lastSignOut.get() !== signOutSeen.get()) tokenOfTab.set('');
signOutSeen.set(lastSignOut.get());
for (const name of ['storage', 'pageshow']) addEventListener(name, followOtherTabs);

/** For the views, which are shown only once there is a status. */
export function server(): ServerStatus {
  const { status } = session.get();
  if (!status) throw new Error('The page is not signed in.');
  return status;
}

export function may(needed: Exclude<Role, 'read'>): boolean {
  const role = session.get().status?.caller.role;
  return role === 'admin' || role === needed;
}

export function nullIfMissing(error: unknown): null {
  if (error instanceof ApiError && error.status === 404) return null;
  throw error;
}
