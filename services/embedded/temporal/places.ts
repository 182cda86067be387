import { createHash } from 'node:crypto';
import { join } from 'node:path';

export interface ServerAddresses {
  address: string;
  uiUrl: string;
}

/** A socket's path is limited to 104 bytes on macOS. */
const LONGEST_SOCKET_PATH = 100;

/** Where one home's server lives. Its ports follow from the home, so links to the UI last from one run to the next. */
export function serverPlaces(home: string): { directory: string; socket: string; log: string; port: number } {
  const directory = join(home, 'temporal');
  const digest = createHash('sha256').update(home).digest();
  const socket = join(directory, 'leases.sock');
  return {
    directory,
    socket:
      Buffer.byteLength(socket) <= LONGEST_SOCKET_PATH
        ? socket
        : `/tmp/itemwright-${digest.toString('hex', 0, 12)}.sock`,
    log: join(directory, 'server.log'),
    port: 20_000 + 2 * (digest.readUInt16BE() % 5000),
  };
}
