import { resolve } from 'node:path';
import { DEFAULT_LOCAL_NAME, modelSource } from '../../../adapters/models/local/model-source.js';
import { type Environment, type LocalFiles, ModelError } from '../../../adapters/models/model.js';
import type { ToolContext } from '../tools/tool-context.js';
import { createHub } from './hub.js';
import { ensureRuntime } from './runtime.js';
import { ensureWeights, isCached } from './weights.js';

export const FALLBACK_NAME = 'HuggingFaceTB/SmolLM3-3B';

/** Fetches a local model's weights and runtime on first use. Calls at the same time share one fetch. */
export function localFiles(given: ToolContext, env: Environment = process.env): (name: string) => Promise<LocalFiles> {
  // npm and the model's process run in other folders.
  const tools = { ...given, cacheDirectory: resolve(given.cacheDirectory) };
  const fetches = new Map<string, Promise<LocalFiles>>();

  async function fetchFiles(name: string): Promise<LocalFiles> {
    try {
      // The weights come first, so that a mistyped name costs no download.
      return { ...(await chooseWeights(name, tools, env)), runtimeDirectory: await ensureRuntime(tools, env) };
    } catch (error) {
      fetches.delete(name);
      throw error;
    }
  }

  return (name) => {
    const files = fetches.get(name) ?? fetchFiles(name);
    fetches.set(name, files);
    return files;
  };
}

async function chooseWeights(
  name: string,
  tools: ToolContext,
  env: Environment,
): Promise<Omit<LocalFiles, 'runtimeDirectory'>> {
  const hub = createHub(env);
  try {
    return { name, weightsFile: await ensureWeights(modelSource(name), hub, tools) };
  } catch (error) {
    if (name !== DEFAULT_LOCAL_NAME || !(error instanceof ModelError)) throw error;
    const fallback = modelSource(FALLBACK_NAME);
    const refused = error.kind === 'unknown-model';
    if (!refused && !(error.kind === 'unreachable' && isCached(fallback, tools))) throw error;
    const cause = refused ? `does not serve ${name}` : `cannot be reached for ${name}`;
    tools.notify(`The model hub ${cause}, so the smaller ${FALLBACK_NAME} is used.`);
    return { name: FALLBACK_NAME, weightsFile: await ensureWeights(fallback, hub, tools) };
  }
}
