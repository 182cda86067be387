import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Settings } from '../../adapters/settings.js';
import { inspectDatabase } from '../../adapters/store/inspect.js';
import { readLocation } from '../../adapters/store/location.js';
import { failed, ok, type Verdict, warning } from './finding.js';

export async function checkDatabase({ env, home }: Settings): Promise<Verdict> {
  const location = env.ITEMWRIGHT_DATABASE_URL || join(home, 'itemwright.db');
  const { kind, name } = readLocation(location);
  if (kind === 'sqlite' && !existsSync(location)) {
    if (!env.ITEMWRIGHT_DATABASE_URL || existsSync(dirname(location))) return ok(`${name}, made at first use`);
    return failed(`${dirname(name)} does not exist. Set ITEMWRIGHT_DATABASE_URL to a postgres:// URL, or unset it.`);
  }
  const { damage, unknown, pending } = await inspectDatabase(location);
  if (damage) return failed(`${name} is damaged (${damage}). Restore a backup; see docs/operations.md.`);
  if (unknown.length > 0) return failed(`A newer Itemwright wrote ${name}. Upgrade.`);
  if (pending.length > 0)
    return warning(`The next command will make or change tables in ${name}. Back up any items first.`);
  return ok(name);
}
