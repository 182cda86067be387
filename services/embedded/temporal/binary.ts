import { readdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { findOrInstallProgram } from '../tools/conda.js';
import { installOnce, isInstalled } from '../tools/install-once.js';
import type { ToolContext } from '../tools/tool-context.js';

/** The Temporal CLI, which holds the server: from PATH, the cache, conda-forge, or the SDK's own download. */
export async function temporalBinary(tools: ToolContext): Promise<string> {
  const directory = join(tools.cacheDirectory, 'temporal-download');
  const downloaded = join(directory, 'temporal');
  if (isInstalled(directory)) return downloaded;
  const wanted = {
    program: 'temporal',
    condaPackage: 'temporalio-cli',
    description: 'the Temporal server (about 50 MB, 570 MB on disk with its libraries)',
  };
  const found = await findOrInstallProgram(wanted, tools).catch((error: Error) => tools.notify(error.message));
  if (found) return found;

  await installOnce(directory, async () => {
    tools.notify('Downloading the Temporal server (about 50 MB).');
    // The SDK downloads only as part of starting a server.
    const { TestWorkflowEnvironment } = await import('@temporalio/testing');
    const executable = { type: 'cached-download' as const, downloadDir: directory };
    const server = await TestWorkflowEnvironment.createLocal({ server: { executable } }).catch((cause) => {
      throw new Error('Cannot download the Temporal server. Put the `temporal` CLI on PATH, or set TEMPORAL_ADDRESS.', {
        cause,
      });
    });
    await server.teardown();
    const name = (await readdir(directory)).find(
      (file) => file.startsWith('temporal') && !file.endsWith('.downloading'),
    );
    await rename(join(directory, name ?? 'temporal'), downloaded);
  });
  return downloaded;
}
