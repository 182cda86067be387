import { DEFAULT_MODEL } from '../../adapters/models/index.js';
import { modelSource } from '../../adapters/models/local/model-source.js';
import { NO_MODEL } from '../../domain/runs/run.js';
import { FALLBACK_NAME } from '../embedded/local-model/index.js';
import { runtimeFor } from '../embedded/local-model/runtime.js';
import { isCached } from '../embedded/local-model/weights.js';
import { isInstalled } from '../embedded/tools/install-once.js';
import type { Machine } from '../machine.js';
import { ok, type Verdict, warning } from './finding.js';

const LOCAL = 'local:';

export async function checkModel(machine: Machine): Promise<Verdict> {
  const { tools, settings } = machine;
  const name = settings.env.ITEMWRIGHT_MODEL?.trim() || DEFAULT_MODEL;
  if (name === NO_MODEL) return ok('none, so only maths problems that code can read');
  await machine.model(name).check();
  if (!name.startsWith(LOCAL))
    return ok(`${name}: its server can be reached. No model was called, so the key is untried.`);

  const source = modelSource(name.slice(LOCAL.length));
  const runtime = await runtimeFor(tools, settings.env);
  const missing = [
    ...(source.kind === 'hub' && !isCached(source, tools) ? ['its weights'] : []),
    ...(isInstalled(runtime.directory) ? [] : [runtime.description]),
  ];
  if (missing.length === 0) return ok(name);
  const fallback = name === DEFAULT_MODEL && isCached(modelSource(FALLBACK_NAME), tools);
  const standIn = fallback ? ` If the hub refuses, it uses ${FALLBACK_NAME}, which is here.` : '';
  return warning(
    `${name}: the first run downloads ${missing.join(' and ')}.${standIn} ITEMWRIGHT_MODEL names another model.`,
  );
}
