import { readdir, realpath, stat } from 'node:fs/promises';
import { extname, join, normalize, resolve } from 'node:path';
import type { NightlyWorld, Pictures, Reach, SourceFile } from '../../activities/nightly/world.js';
import { readRetention } from '../../adapters/retention.js';
import { readSettings } from '../../adapters/settings.js';
import { liesInAllowedFolder, OUTSIDE_FOLDERS } from '../../adapters/source-folders.js';
import { contentHash } from '../../adapters/store/files.js';
import { InputError } from '../../domain/input-error.js';
import type { Pipeline } from '../../domain/nightly/blueprint.js';
import type { Trouble } from '../../domain/nightly/report.js';
import { isOtherYaml, MODEL_FILE_ENDINGS } from '../../domain/runs/library.js';
import type { RunSource } from '../../domain/runs/plan.js';
import { WITHDRAWN } from '../../workflows/nightly/names.js';

const CLOSING_MS = 10_000;
const HIDDEN_OR_LOCK = /^(?:\.|~\$|__MACOSX$|node_modules$)/;
const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

async function extensionsOf(pipeline: Pipeline): Promise<string[]> {
  if (pipeline === 'math')
    return [...(await import('../../adapters/readers/problems.js')).PROBLEM_EXTENSIONS, ...MODEL_FILE_ENDINGS];
  return (await import('../../adapters/readers/index.js')).DOCUMENT_EXTENSIONS;
}

/** Finds the files that `generate` would, but holds one at a time, and tells a missing path from an unreadable one. */
async function* sourceFiles(
  env: NodeJS.ProcessEnv,
  paths: string[],
  pipeline: Pipeline,
  reach: Reach,
): AsyncGenerator<SourceFile | Trouble> {
  if (paths.length === 0) return;
  const [{ collectInputs }, extensions] = [
    await import('../../adapters/readers/inputs.js'),
    await extensionsOf(pipeline),
  ];
  const visited = new Set<string>();

  async function* visit(path: string, named: boolean): AsyncGenerator<SourceFile | Trouble> {
    const unreadable = (message: string): Trouble => ({ source: path, kind: 'unreadable', message });
    const wanted = named || extensions.includes(extname(path).toLowerCase());
    try {
      const [real, info] = [await realpath(path), await stat(path)];
      if (!(wanted || info.isDirectory()) || visited.has(real)) return;
      visited.add(real);
      if (reach !== 'anywhere' && !(await liesInAllowedFolder(env, real))) yield unreadable(OUTSIDE_FOLDERS);
      else if (info.isDirectory()) {
        const names = (await readdir(path)).filter((name) => !HIDDEN_OR_LOCK.test(name)).sort(naturalOrder);
        let found = 0;
        for (const name of names) {
          for await (const entry of visit(join(path, name), false)) {
            found++;
            yield entry;
          }
        }
        // A drive that is not mounted often leaves an empty folder.
        if (named && found === 0 && paths.every((other) => !other.startsWith(`${path}/`)))
          yield unreadable(`the folder has no ${extensions.join(', ')} files.`);
      } else if (info.isFile()) {
        const { inputs, errors } = await collectInputs([path], extensions);
        if (named || !inputs.some(isOtherYaml)) yield inputs[0] ?? unreadable(errors[0] ?? '');
      } else if (named) yield unreadable('it is neither a file nor a folder.');
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      const absent = code === 'ENOENT' || code === 'ENOTDIR';
      if (absent && named) yield { source: path, kind: 'missing', message: 'no such file or folder.' };
      // Inside a folder it is a broken link, and what it led to may be back.
      else if (wanted || !absent) yield unreadable(`it cannot be read (${code}).`);
    }
  }

  for (const path of paths) yield* visit(path, true);
}

async function problemsIn(env: NodeJS.ProcessEnv, file: SourceFile, pictures: Pictures): Promise<RunSource[]> {
  const { asPicture, readPicture } = await import('../../adapters/readers/problems.js');
  const { sourcesOf } = await import('../../operations/sources.js');
  const sources = await sourcesOf('math', { files: [file], unreadable: [] }, async (path) => {
    if (typeof pictures !== 'string') {
      const upload = pictures.find(({ name }) => normalize(name) === normalize(path));
      if (!upload) throw new InputError(`the picture ${path} is not among the blueprint's uploads.`);
      return asPicture(path, await upload.read());
    }
    const real = await realpath(path).catch(() => resolve(path));
    if (pictures === 'allowed' && !(await liesInAllowedFolder(env, real)))
      throw new InputError(`the picture ${path}: ${OUTSIDE_FOLDERS}`);
    return readPicture(path);
  });
  // A second copy of a problem has an error and its content, and is no reason to doubt the file.
  return sources.filter(({ error, content }) => !(error && content));
}

async function withdraw(...[withdrawals]: Parameters<NightlyWorld['withdraw']>): Promise<void> {
  const [{ getClient }, { WorkflowNotFoundError }] = await Promise.all([
    import('@temporalio/activity'),
    import('@temporalio/client'),
  ]);
  const client = getClient();
  await Promise.all(
    withdrawals.map(async ({ workflowId, label }) => {
      const handle = client.workflow.getHandle(workflowId);
      try {
        await handle.signal(WITHDRAWN, label);
      } catch (error) {
        if (error instanceof WorkflowNotFoundError) return;
        throw error;
      }
      // The signal is safe by now. Waiting keeps a command's worker up until it has been acted on.
      await client.withDeadline(Date.now() + CLOSING_MS, () => handle.result()).catch(() => {});
    }),
  );
}

export function nightlyAdapters(env: NodeJS.ProcessEnv): NightlyWorld {
  return {
    hash: contentHash,
    withdraw,
    modelsFor: async (...request) =>
      (await import('../../operations/library-sources.js')).modelsFor(readSettings(env), ...request),
    retention: () => readRetention(env),
    sourceFiles: (paths, pipeline, reach) => sourceFiles(env, paths, pipeline, reach),
    problemsIn: (file, pictures) => problemsIn(env, file, pictures),
  };
}
