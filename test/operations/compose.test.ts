// deploy/compose.yaml as Compose itself reads it. Nothing is started.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { packagePath } from '../../adapters/package-root.js';
import { readTokens } from '../../services/api/access.js';
import { findProgram } from '../../services/embedded/tools/programs.js';

interface Service {
  environment: Record<string, string>;
  networks: object;
  build?: { target: string };
  ports?: { host_ip: string }[];
  volumes?: { source: string }[];
}

const compose = findProgram('docker-compose');

describe.skipIf(!compose && !process.env.CI)('the Compose file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'itemwright-compose-'));
  const socket = join(folder, 'docker.sock');
  const options = { cwd: folder, env: { PATH: process.env.PATH, DOCKER_SOCKET: socket }, stdio: 'pipe' } as const;
  const read = (): Record<string, Service> =>
    JSON.parse(`${execFileSync(compose!, ['config', '--format', 'json'], options)}`).services;

  beforeAll(() => {
    cpSync(packagePath('deploy'), folder, { recursive: true, filter: (path) => !path.endsWith('.env') });
    execFileSync(join(folder, 'make-settings'), options);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  it('builds targets that exist, publishes on loopback only, and keeps the socket apart from the keys', () => {
    const services = read();
    const having = (test: (service: Service) => unknown) =>
      Object.keys(services).filter((name) => test(services[name]!));

    for (const name of ['api', 'worker', 'sandbox'])
      expect(readFileSync(join(folder, 'Dockerfile'), 'utf8')).toContain(` AS ${services[name]!.build!.target}\n`);
    expect(having(({ ports }) => ports)).toEqual(['api', 'temporal-ui']);
    expect(having(({ ports }) => ports?.some(({ host_ip }) => host_ip !== '127.0.0.1'))).toEqual([]);
    expect(having(({ volumes }) => volumes?.some(({ source }) => source === socket))).toEqual(['sandbox']);
    expect(having(({ environment }) => 'ANTHROPIC_API_KEY' in environment)).toEqual(['worker']);
    expect(having(({ networks }) => 'drawing' in networks)).toEqual(['sandbox', 'worker']);
    expect(
      Object.keys(services.sandbox!.environment).filter((name) => !name.startsWith('ITEMWRIGHT_SANDBOX_')),
    ).toEqual([]);
    expect(readTokens(services.api!.environment)).toMatchObject([{ role: 'admin' }]);
  });

  it('has no secret of its own, and those made for it are private and made once', () => {
    const secrets = readFileSync(join(folder, '.env'), 'utf8');
    execFileSync(join(folder, 'make-settings'), options);
    expect(readFileSync(join(folder, '.env'), 'utf8')).toBe(secrets);
    expect(statSync(join(folder, '.env')).mode & 0o077).toBe(0);

    writeFileSync(join(folder, '.env'), secrets.replace(/^POSTGRES_PASSWORD=.*/m, ''));
    expect(read).toThrow(/POSTGRES_PASSWORD/);
  });
});
