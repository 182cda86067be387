// A real, throw-away PostgreSQL on a loopback port.
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from './free-port.js';
import { ordinaryUser } from './ordinary-user.js';

const DEBIAN = '/usr/lib/postgresql';
const debianFolders = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
const initdb = [...(process.env.PATH ?? '').split(delimiter), ...debianFolders]
  .map((folder) => join(folder, 'initdb'))
  .find(existsSync);
const programs = initdb && dirname(realpathSync(initdb));

/** For `skipIf`. CI skips nothing. */
export const noPostgres = !programs && !process.env.CI;

export interface Postgres {
  /** The URL of a new, empty database. */
  createDatabase(): Promise<string>;
  /** Runs psql, pg_dump or the like, and gives what it printed. */
  tool(name: string, args: string[]): Promise<string>;
  /** `crash` gives it no time to tidy up, so that it recovers from its log when it starts again. */
  stop(how?: 'fast' | 'crash'): Promise<void>;
  /** With the same data, on the same port. */
  start(): Promise<void>;
  restart(how?: 'fast' | 'crash'): Promise<void>;
  close(): Promise<void>;
}

async function query(url: string, text: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(text).finally(() => client.end());
}

export async function startPostgres(): Promise<Postgres> {
  if (!programs) throw new Error('PostgreSQL is not installed. On Debian: apt-get install postgresql');
  const folder = mkdtempSync(join(tmpdir(), 'itemwright-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = ordinaryUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const password = randomBytes(12).toString('hex');
  writeFileSync(join(folder, 'password'), password);
  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } };
  // It sorts by language, as most servers do, which SQLite does not.
  const locale = ['--encoding=UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=en-US'];
  const access = ['--username=itemwright', '--pwfile=password', '--auth=scram-sha-256'];
  await promisify(execFile)(join(programs, 'initdb'), ['data', '--no-sync', ...locale, ...access], options);

  const port = await freePort();
  const url = (database: string): string => `postgres://itemwright:${password}@127.0.0.1:${port}/${database}`;
  let server: ChildProcess | undefined;
  let databases = 0;
  const abandon = (): void => void server?.kill('SIGQUIT');
  process.once('exit', abandon);

  const postgres: Postgres = {
    async createDatabase() {
      const name = `bank_${++databases}`;
      await query(url('postgres'), `create database ${name}`);
      return url(name);
    },
    tool: async (name, args) => (await promisify(execFile)(join(programs, name), args, { maxBuffer: 2 ** 26 })).stdout,
    async start() {
      const flags = ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', '', '-c', 'fsync=off'];
      server = spawn(join(programs, 'postgres'), flags, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
      let log = '';
      server.stderr?.on('data', (text) => {
        log = `${log}${text}`.slice(-2000);
      });
      while (server.exitCode === null) {
        try {
          return await query(url('postgres'), 'select 1');
        } catch {
          await sleep(50);
        }
      }
      throw new Error(`PostgreSQL did not start: ${log}`);
    },
    async stop(how = 'fast') {
      if (server?.kill(how === 'fast' ? 'SIGINT' : 'SIGQUIT')) await once(server, 'exit');
    },
    async restart(how) {
      await postgres.stop(how);
      await postgres.start();
    },
    async close() {
      await postgres.stop('crash');
      process.off('exit', abandon);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await postgres.start();
  return postgres;
}
