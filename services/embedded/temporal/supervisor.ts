// A small process that owns one home's Temporal server. Each command holds a connection to it as a lease, and the
// server stops when the last one closes, however that command ended. Arguments: HOME BINARY.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { type ServerAddresses, serverPlaces } from './places.js';
import { TUNING } from './tuning.js';

const FIRST_LEASE_TIMEOUT_MS = 15_000;
/** The shell becomes the server, and leaves a watcher that stops it when our end of the pipe closes, even on SIGKILL. */
const STOP_WITH_US = 'exec 3<&0; (read -r _ <&3; kill $$) & exec "$@" </dev/null';

const [home = '', binary = ''] = process.argv.slice(2);
const places = serverPlaces(home);

async function freePort(preferred: number): Promise<number> {
  const probe = createServer().listen(preferred, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch (error) {
    if (preferred === 0) throw error;
    return freePort(0);
  }
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function untilListening(port: number): Promise<void> {
  for (let listening = false; !listening; ) {
    const socket = connect(port, '127.0.0.1');
    listening = await once(socket, 'connect').then(
      () => true,
      () => sleep(25, false),
    );
    socket.destroy();
  }
}

/** The server's default is a day, too short for people who read last week's histories. */
function keepHistoriesForAMonth(address: string): void {
  const marker = join(places.directory, 'retention-set');
  if (existsSync(marker)) return;
  const update = [
    'operator',
    'namespace',
    'update',
    '--address',
    address,
    '--namespace',
    'default',
    '--retention',
    '720h',
  ];
  const child = execFile(binary, update, { timeout: 20_000 }, (error) => error || writeFileSync(marker, ''));
  process.once('exit', () => child.kill());
}

// Another supervisor is starting or stopping. The command that started us will try again.
await lock(places.directory, { stale: 5000, onCompromised: () => {} }).catch(() => process.exit(0));

const [port, uiPort] = [await freePort(places.port), await freePort(places.port + 1)];
const addresses: ServerAddresses = { address: `127.0.0.1:${port}`, uiUrl: `http://127.0.0.1:${uiPort}` };
const flags = ['--ip', '127.0.0.1', '--port', `${port}`, '--ui-port', `${uiPort}`, '--log-level', 'error', ...TUNING];
const command = [binary, 'server', 'start-dev', '--db-filename', join(places.directory, 'temporal.db'), ...flags];
const server = spawn('/bin/sh', ['-c', STOP_WITH_US, 'sh', ...command], { stdio: ['pipe', 'ignore', 'inherit'] });
const ready = untilListening(port);
void ready.then(() => keepHistoriesForAMonth(addresses.address));

const leases = new Set<Socket>();
// Half-open, so that the last command to leave can wait for the server to stop.
const door = createServer({ allowHalfOpen: true }, (socket) => {
  const leave = (): void => {
    if (!leases.delete(socket)) return;
    if (leases.size > 0) socket.destroy();
    else stop();
  };
  leases.add(socket);
  socket.on('end', leave).on('error', leave).resume();
  void ready.then(() => socket.write(`${JSON.stringify(addresses)}\n`));
});

function stop(): void {
  door.close();
  server.stdin.end();
  // Its data is committed as it goes, and a polite stop waits several seconds for long polls.
  setTimeout(() => server.kill('SIGKILL'), 20);
}

server.on('exit', () => process.exit(door.listening ? 1 : 0));
rmSync(places.socket, { force: true });
door.listen(places.socket);
setTimeout(() => leases.size === 0 && stop(), FIRST_LEASE_TIMEOUT_MS);
