// The package as a stranger gets it: installed outside the checkout, and run with an empty cache, not as root.
// ITEMWRIGHT_TEST_PACKAGE names something else to install, such as git+file:///path/to/a/clone.
import { execFile, spawn } from 'node:child_process';
import { chmodSync, chownSync, copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../adapters/package-root.js';
import { temporalBinary } from '../../services/embedded/temporal/binary.js';
import { ordinaryUser } from '../support/ordinary-user.js';
import { serving } from '../support/serving.js';
import { counts, Workshop } from '../support/workshop.js';

const run = promisify(execFile);

const PIPELINE = `
import { ApiError, createClient, type ListedItem } from 'itemwright';

export async function kinds(url: string): Promise<string[]> {
  const client = createClient({ url });
  // @ts-expect-error The types are real ones.
  const refusal = await client.items.list({ status: 'nonsense' }).catch((error: unknown) => error);
  const items: ListedItem[] = (await client.items.list()).items;
  return [...items.map(({ kind }) => kind).sort(), String(refusal instanceof ApiError)];
}
`;

describe.runIf(process.env.ITEMWRIGHT_TEST_DOWNLOADS === '1')('the installed package', () => {
  const shop = new Workshop();
  const [project, home, programs] = ['project', 'user', 'bin'].map((name) => join(shop.folder, name)) as [
    string,
    string,
    string,
  ];
  const itemwright = join(project, 'node_modules', '.bin', 'itemwright');
  const examples = join(project, 'node_modules', 'itemwright', 'examples');
  const user = ordinaryUser();

  function asUser() {
    const inherited = Object.entries(shop.env).filter(
      ([name]) => !/^(DOCKER_|XDG_|ITEMWRIGHT_(HOME|CACHE))/.test(name),
    );
    const env = { ...Object.fromEntries(inherited), HOME: home, PATH: `${programs}:/usr/local/bin:/usr/bin:/bin` };
    return { ...user, cwd: home, env };
  }

  async function pack(): Promise<string> {
    const flags = ['--ignore-scripts', '--json', '--pack-destination', shop.folder];
    const [{ filename }] = JSON.parse(
      (await run('npm', ['pack', ...flags], { cwd: packagePath(), maxBuffer: 2 ** 24 })).stdout,
    );
    return join(shop.folder, filename);
  }

  beforeAll(async () => {
    chmodSync(shop.folder, 0o755);
    for (const folder of [project, home, programs]) mkdirSync(folder);
    if (user) chownSync(home, user.uid, user.gid);
    // The user cannot read root's home.
    for (const program of [process.execPath, await temporalBinary(shop.machine.tools)])
      (program.startsWith(homedir()) ? copyFileSync : symlinkSync)(program, join(programs, basename(program)));
    writeFileSync(join(project, 'package.json'), '{"private": true, "type": "module"}');
    const wanted = process.env.ITEMWRIGHT_TEST_PACKAGE ?? (await pack());
    await run('npm', ['install', '--prefix', project, '--prefer-offline', '--no-audit', '--no-fund', wanted], {
      cwd: project,
    });
  });

  it('makes a reading item and a maths item, serves them with the page, and has a typed client', async () => {
    const generate = (...args: string[]) => run(itemwright, ['generate', ...args], asUser());
    const server = await serving(spawn(itemwright, ['serve', '--port', '0', '--json'], asUser()));
    onTestFinished(async () => void (await server.stop()));
    await Promise.all([
      generate('reading', join(examples, 'sea-otters.txt'), ...counts(1)),
      generate('math', '--problem', 'In triangle ABC, ∠C = 90°, AC = 6 and BC = 8. Find AB.', '--out', 'maths'),
    ]);
    const item = JSON.parse(readFileSync(join(home, 'maths', 'items.jsonl'), 'utf8'));
    expect(item.verification).toBe('computed');
    expect(readFileSync(join(home, 'maths', item.figure.path)).toString('latin1', 1, 4)).toBe('PNG');

    const { api } = server.addresses;
    const page = await (await fetch(`${api}/`)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)![1]!, api));
    expect(script.headers.get('content-type')).toContain('javascript');
    expect((await fetch(`${api}/docs`)).status).toBe(200);

    writeFileSync(join(project, 'pipeline.ts'), PIPELINE);
    const compiler = packagePath('node_modules', 'typescript', 'bin', 'tsc');
    await run(process.execPath, [compiler, '--strict', '--skipLibCheck', '--module', 'nodenext', 'pipeline.ts'], {
      cwd: project,
    });
    const call = `import { kinds } from '${project}/pipeline.js'; console.log(...(await kinds('${api}')))`;
    expect((await run('node', ['--input-type=module', '-e', call], asUser())).stdout).toBe('math reading true\n');
    expect(await server.stop()).toBe(0);
  });
});
