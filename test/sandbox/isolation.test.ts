import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { commandOf, processesOf, statusField } from './leftovers.js';
import {
  AXES,
  docker,
  failureFrom,
  figureFrom,
  metric,
  PATIENTLY,
  type Service,
  skips,
  startService,
  TRIANGLE,
} from './setup.js';

const ANOMALIES = 'workers_replaced_total{reason="anomaly"}';
// What a job would do to forge its reply: find the worker's objects on its own stack.
const FIND_EXCHANGE = `
import os, sys
frame = sys._getframe()
while 'done' not in frame.f_locals: frame = frame.f_back
exchange, done = frame.f_locals['exchange'], frame.f_locals['done']
`;

for (const runner of ['bubblewrap', 'docker'] as const) {
  describe.skipIf(skips[runner])(`the ${runner} runner`, () => {
    const secret = randomUUID();
    let sandbox: Service;
    let reference: unknown;
    let directory: string;

    beforeAll(async () => {
      directory = mkdtempSync(join(tmpdir(), 'itemwright-planted-'));
      vi.stubEnv('ANTHROPIC_API_KEY', secret);
      sandbox = await startService({ runner, timeoutSeconds: 3, token: secret });
      reference = await figureFrom(sandbox, TRIANGLE);
    });
    afterEach(async () => {
      expect(await figureFrom(sandbox, TRIANGLE), 'the next job is unharmed').toEqual(reference);
    });
    afterAll(async () => {
      vi.unstubAllEnvs();
      rmSync(directory, { recursive: true });
      await sandbox.stop();
    });

    it('passes its self-check', async () => {
      expect(await sandbox.isolated()).toBe(true);
    });

    it('runs a worker that is not root to the host either, and has no capabilities', async () => {
      const processes = await processesOf(sandbox.pid, runner === 'docker' ? docker : undefined);
      const worker = processes.find((pid) => /^\S*python\S* .*main\.py/.test(commandOf(pid)))!;
      expect(statusField(worker, 'Uid')!.split('\t')).not.toContain('0');
      expect(statusField(worker, 'CapPrm')).toMatch(/^0+$/);
      expect(statusField(worker, 'NoNewPrivs')).toBe('1');
    });

    it('stops an endless loop, names its line and replaces the worker', async () => {
      const replaced = await metric(sandbox, ANOMALIES);
      const error = await failureFrom(sandbox, 'x = 0\nwhile True: x += 1');
      expect(error).toEqual({ kind: 'timeout', message: expect.stringContaining('line 2: while True') });
      expect(await metric(sandbox, ANOMALIES)).toBe(replaced + 1);
    });

    it('kills a job that ignores its deadline and sleeps', async () => {
      const code = 'import signal, time\nsignal.signal(signal.SIGALRM, signal.SIG_IGN)\ntime.sleep(1000)';
      expect((await failureFrom(sandbox, code)).kind).toBe('timeout');
    });

    it('stops a large allocation', async () => {
      const error = await failureFrom(sandbox, 'import numpy as np\nkept = [np.empty(10**7) for _ in range(100)]');
      expect(error).toEqual({ kind: 'memory', message: expect.stringContaining('line 2') });
    });

    it.each([
      ['many processes', 'import os\nfor _ in range(200):\n    if os.fork() == 0: os._exit(0)', /PermissionError/],
      ['another program', "import subprocess\nsubprocess.Popen(['sleep', '1000'])", /PermissionError/],
      ['a thread', 'import threading\nthreading.Thread(target=print).start()', /can't start new thread/],
      ['a signal to its worker', 'import os\nos.kill(os.getppid(), 9)', /PermissionError/],
      ['a change to its worker', 'import os\nos.setpriority(os.PRIO_PROCESS, 1, 19)', /PermissionError/],
      ['a higher limit', 'import resource as r\nr.setrlimit(r.RLIMIT_AS, (-1, -1))', /PermissionError|ValueError/],
      ["its worker's pipe", "open('/proc/1/fd/1', 'w')", /PermissionError|FileNotFoundError/],
      ['a change to a library', "import numpy\nopen(numpy.__file__, 'a')", /Read-only|PermissionError/],
    ])('refuses %s', async (_name, code, reason) => {
      expect(await failureFrom(sandbox, code)).toEqual({ kind: 'exception', message: expect.stringMatching(reason) });
    });

    it.each([
      ['endless output', "while True: print('x' * 100)", /printed too much/],
      ['a huge canvas', `${TRIANGLE}fig.set_size_inches(500, 500)`, /50000 by 50000 pixels/],
      ['a huge file', "open('big', 'wb').write(bytes(12 << 20))", /wrote too much/],
      ['a full scratch space', "for n in range(40): open(str(n), 'wb').write(bytes(1 << 20))", /wrote too much/],
    ])('stops %s', async (_name, code, reason) => {
      expect(await failureFrom(sandbox, code)).toEqual({
        kind: 'output-limit',
        message: expect.stringMatching(reason),
      });
    });

    it('cannot connect to a listener on loopback', async () => {
      const accepted = vi.fn();
      const listener = createServer(accepted).listen(0, '127.0.0.1');
      await once(listener, 'listening');
      const { port } = listener.address() as AddressInfo;
      const error = await failureFrom(sandbox, `import socket\nsocket.create_connection(('127.0.0.1', ${port}))`);
      listener.close();
      expect(error.message).toMatch(/PermissionError.*\n.*no network/);
      expect(accepted).not.toHaveBeenCalled();
    });

    it("can neither read nor write the host's files", async () => {
      writeFileSync(join(directory, 'planted'), secret);
      for (const path of [join(directory, 'planted'), join(process.cwd(), 'package.json')]) {
        expect((await failureFrom(sandbox, `open('${path}')`)).message).toMatch(/FileNotFoundError|PermissionError/);
      }
      await figureFrom(
        sandbox,
        `${TRIANGLE}import os\nos.makedirs('/tmp/${secret}')\nplt.savefig('${directory}/made.png')`,
      );
      expect([`/tmp/${secret}`, join(directory, 'made.png')].filter(existsSync)).toEqual([]);
    });

    it("sees neither a planted variable nor the service's token", async () => {
      const { message } = await failureFrom(sandbox, "import os\nraise SystemExit(' '.join(os.environ.values()))");
      expect(message).toContain('C.UTF-8');
      expect(message).not.toContain(secret);
    });

    it('passes no files, modules or style to the next job of the same worker', async () => {
      const replaced = await metric(sandbox, ANOMALIES);
      await figureFrom(
        sandbox,
        `${TRIANGLE}import builtins, os, numpy
os.makedirs('a/b'); open('a/b/c', 'w').close(); builtins.left = 1; numpy.pi = 3; plt.style.use('dark_background')
for folder in ('/dev/shm', '/dev/mqueue', '/var/tmp'):
    try: open(folder + '/left', 'w')
    except OSError: pass`,
      );
      await figureFrom(
        sandbox,
        `${TRIANGLE}import builtins, glob, os, numpy
assert not os.listdir('/tmp') and not hasattr(builtins, 'left') and numpy.pi > 3.14
assert not glob.glob('/*/*/left') and plt.get_fignums() == [1] and len(ax.lines) == 1`,
      );
      expect(await metric(sandbox, ANOMALIES)).toBe(replaced);
    });

    it('replaces a worker whose scratch space cannot be emptied', async () => {
      await figureFrom(sandbox, `${TRIANGLE}import os\nos.mkdir('locked', 0o300)\nopen('locked/kept', 'w').close()`);
      await figureFrom(sandbox, `${TRIANGLE}import os\nassert not os.listdir('/tmp')`);
      await expect.poll(() => metric(sandbox, 'workers_replaced_total{reason="lost"}'), PATIENTLY).toBe(1);
    });

    it('reports a crash of Python itself', async () => {
      const error = await failureFrom(sandbox, 'import ctypes\nctypes.string_at(0)');
      expect(error).toEqual({ kind: 'exception', message: 'Python crashed: Segmentation fault.' });
    });

    it('does not return a forged image', async () => {
      const scene = 'dict(width=1, height=1, axes=[], strokes=[], markers=[], texts=[])';
      const code = `${FIND_EXCHANGE}exchange.put_reply({'scene': ${scene}}, b'<svg/>')\nos.write(done, b'.')\nos._exit(0)`;
      expect(await failureFrom(sandbox, code)).toMatchObject({
        message: expect.stringContaining('other than a figure'),
      });
    });

    it('draws Chinese, Japanese and Korean labels', async () => {
      const draw = (label: string) =>
        figureFrom(sandbox, `${AXES}plt.rcParams['font.family'] = 'SimHei'\nax.text(0, 0.5, '${label}')`);
      const { scene, png } = await draw('三角形 さんかく 삼각형');
      expect(scene.texts).toContainEqual(expect.objectContaining({ text: '三角形 さんかく 삼각형' }));
      // Without a font both would be the same empty boxes. Only the image is sure to have one.
      if (runner === 'docker') expect(png).not.toBe((await draw('四边体 しかくい 사면체')).png);
    });
  });
}
