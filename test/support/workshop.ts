// The real command line, Temporal server, store and sandbox in a folder of their own. Only the model is scripted.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, beforeEach, inject } from 'vitest';
import type { ItemRecord } from '../../adapters/exporters/item-record.js';
import { PADDING } from '../../adapters/models/hosted/cut-prompt.js';
import { packagePath } from '../../adapters/package-root.js';
import { readSettings } from '../../adapters/settings.js';
import type { RunReport } from '../../operations/run-report.js';
import { Machine } from '../../services/machine.js';
import { type Script, scriptedReplies } from '../scripted-model/script.js';
import { type ScriptedModel, type ScriptedRequest, startScriptedModel } from '../scripted-model/server.js';

export { passage } from '../scripted-model/script.js';

type Env = Record<string, string | undefined>;

export interface Finished {
  status: number | null;
  stdout: string;
  stderr: string;
}

export type Generated = Finished & RunReport & { items: ItemRecord[] };

const NOT_INHERITED = /^(?:OPENAI_|ANTHROPIC_|TEMPORAL_|ITEMWRIGHT_(?!CACHE))/;

export function counts(textBased: number, inferential = 0, mainIdea = 0): string[] {
  return ['--text-based', `${textBased}`, '--inferential', `${inferential}`, '--main-idea', `${mainIdea}`];
}

export class Workshop {
  readonly folder = mkdtempSync(join(tmpdir(), 'itemwright-'));
  readonly home = join(this.folder, 'home');
  readonly env: Env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name))),
    ITEMWRIGHT_HOME: this.home,
    ITEMWRIGHT_MODEL: 'openai:scripted',
    // Tests script different replies to the same request.
    ITEMWRIGHT_FRESH: '1',
  };
  readonly machine: Machine;
  private model!: ScriptedModel;
  private respond = scriptedReplies();

  /**
   * With `temporal`, the home joins the server that all tests share, or keeps its `own` up between commands. Without it,
   * each command starts one. With `sandbox`, it uses the shared sandbox.
   */
  constructor({ temporal, sandbox }: { temporal?: boolean | 'own'; sandbox?: boolean } = {}) {
    if (temporal === true) {
      this.env.ITEMWRIGHT_TASK_QUEUE = basename(this.folder);
      mkdirSync(this.home, { mode: 0o700 });
      symlinkSync(inject('temporalFolder'), join(this.home, 'temporal'));
    }
    if (sandbox) Object.assign(this.env, inject('sandboxEnv'));
    this.machine = new Machine(readSettings(this.env), () => {});
    beforeAll(async () => {
      this.model = await startScriptedModel({ respond: (request) => this.respond(request) });
      Object.assign(this.env, this.model.env);
      if (temporal === 'own') await this.machine.client();
    });
    beforeEach(() => this.script({}));
    afterAll(async () => {
      await Promise.all([this.model.close(), this.machine.stop()]);
      rmSync(this.folder, { recursive: true, force: true });
    });
  }

  /** Also forgets the requests so far. */
  script(changes: Script): void {
    this.respond = scriptedReplies(changes);
    this.model.requests.length = 0;
  }

  requests(schemaName?: string): ScriptedRequest[] {
    // A count of tokens that happens to be round is tested with a padded copy, which is no agent's request.
    const own = this.model.requests.filter(({ text }) => !text.trimEnd().endsWith(PADDING.trim()));
    return own.filter((request) => schemaName === undefined || request.schemaName === schemaName);
  }

  file(name: string, content: string | Buffer | object): string {
    writeFileSync(
      join(this.folder, name),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
    return name;
  }

  read(name: string): Buffer {
    return readFileSync(join(this.folder, name));
  }

  start(args: string[], env: Env = {}): { child: ChildProcess; output: Finished; finished: Promise<Finished> } {
    const child = spawn(process.execPath, [packagePath('bin', 'itemwright.js'), ...args], {
      cwd: this.folder,
      env: { ...this.env, ...env },
    });
    const output: Finished = { status: null, stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        output[stream] += text;
      });
    }
    return { child, output, finished: once(child, 'close').then(([status]) => ({ ...output, status })) };
  }

  run(args: string[], env?: Env): Promise<Finished> {
    return this.start(args, env).finished;
  }

  async json<T>(args: string[], env?: Env): Promise<Finished & Omit<T, 'status'>> {
    const finished = await this.run([...args, '--json'], env);
    if (!finished.stdout) throw new Error(finished.stderr);
    return { ...JSON.parse(finished.stdout), ...finished };
  }

  generate(args: string[], env?: Env): Promise<Finished & Omit<Generated, 'status'>> {
    return this.json<Generated>(['generate', ...args], env);
  }

  async history(workflowId: string) {
    return (await this.machine.client()).workflow.getHandle(workflowId).fetchHistory();
  }

  /** The names of a workflow's activities, in order. */
  async agents(workflowId: string): Promise<string[]> {
    const { events } = await this.history(workflowId);
    return (events ?? []).flatMap((event) => event.activityTaskScheduledEventAttributes?.activityType?.name ?? []);
  }
}

export function keyOf({ options, key }: ItemRecord): string {
  return typeof key === 'string' ? options.find(({ id }) => id === key)!.text : key.text;
}
