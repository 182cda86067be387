// What a run on this machine would need. No check downloads anything, calls a model or changes a table.
import { readLimits, readProviders } from '../../adapters/models/limits.js';
import { readPrices } from '../../adapters/models/prices.js';
import { readAllowance } from '../../adapters/readers/apart/index.js';
import { VERSION } from '../../adapters/version.js';
import { readTokens } from '../api/access.js';
import type { Machine } from '../machine.js';
import { checkDatabase } from './database.js';
import { examine, type Finding, failed, ok, type Verdict } from './finding.js';
import { checkFolder } from './folders.js';
import { checkModel } from './model.js';
import { checkSandbox } from './sandbox.js';
import { checkTemporal } from './temporal.js';

function checkNode(): Verdict {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const detail = `${VERSION} on Node ${process.versions.node}`;
  return major > 20 || (major === 20 && minor >= 19) ? ok(detail) : failed(`${detail}. Install Node 20.19 or later.`);
}

function checkTokens(env: NodeJS.ProcessEnv): Verdict {
  const names = readTokens(env).map(({ name, role }) => `${name} (${role})`);
  return ok(names.join(', ') || 'none, so the API listens on loopback only');
}

/** Each of these throws for a setting that it cannot read. */
function checkLimits(env: NodeJS.ProcessEnv): Verdict {
  readPrices(env, []);
  readAllowance(env);
  const limits = readProviders(env).map((provider) => `${provider} ${readLimits(env, provider).concurrency}`);
  return ok(`calls at a time: ${limits.join(', ')}`);
}

export async function examineMachine(machine: Machine): Promise<Finding[]> {
  const { settings } = machine;
  const findings = await Promise.all([
    examine('itemwright', checkNode),
    examine('home', () => checkFolder(settings.home, 'ITEMWRIGHT_HOME')),
    examine('cache', () => checkFolder(settings.cache, 'ITEMWRIGHT_CACHE')),
    examine('database', () => checkDatabase(settings)),
    checkTemporal(machine),
    examine('model', () => checkModel(machine)),
    examine('limits', () => checkLimits(settings.env)),
    examine('sandbox', () => checkSandbox(machine)),
    examine('tokens', () => checkTokens(settings.env)),
  ]);
  return findings.flat();
}
