// The same request is paid for once: it finds the run that it started before, unless it asks for fresh items.

import { readSwitch } from '../adapters/models/settings.js';
import { contentHash } from '../adapters/store/files.js';
import { VERSION } from '../adapters/version.js';
import type { RunPlan } from '../domain/runs/plan.js';
import { isOpen, type Run, type RunSettings, standsAlone } from '../domain/runs/run.js';
import { closeIfEnded } from './ended-runs.js';
import type { Host, Needs } from './host.js';
import { goOn } from './pause-run.js';
import { reopenRun } from './retry-run.js';
import { checkCaps } from './run-settings.js';

type Request = RunPlan & { detach?: boolean };

export interface Identity {
  /** Finds a run that is still open. Its model calls are tied to a command or to the shared workers, so that counts too. */
  fingerprint: string;
  /** Finds one that has ended. Another version's items are not given again, as its checks were other ones. */
  request: string;
  fresh?: true;
}

/** Its name, caps and prices are left out, so that the same request with a higher cap finds the run that it paused. */
export function identityOf({ env }: Host['settings'], { settings, sources, types, detach = false }: Request): Identity {
  const { maxTokens, maxCost, prices, priority, name, fresh: asked, ...kept } = settings;
  const fresh = (asked ?? readSwitch(env, 'ITEMWRIGHT_FRESH')) || undefined;
  const given = Object.entries(kept)
    .filter(([, value]) => value !== undefined)
    .sort();
  const contents = sources.map(({ content, file, error, types: own, tags }) => [
    error ?? file ?? contentHash(content),
    own,
    ...(tags ? [tags] : []),
  ]);
  const hash = (...more: unknown[]): string => contentHash(JSON.stringify([given, contents, types, ...more]));
  return { fingerprint: asked ? hash(detach, 'fresh') : hash(detach), request: hash(VERSION), fresh };
}

/** Unless an operator has since ended its workflow. */
export async function unfinishedRun(
  machine: Needs<'store' | 'client'>,
  { fingerprint }: Identity,
): Promise<Run | undefined> {
  const [store, client] = await Promise.all([machine.store(), machine.client()]);
  const run = await store.runs.findUnfinished(fingerprint);
  return run && (await closeIfEnded(store, client, run.id)) !== 'ended' ? run : undefined;
}

/**
 * The ended run whose items answer the request. Variants are free and must be new, so a request for them gets a run of
 * its own, as does one whose earlier run made nothing. Such a run still finds the replies that are paid for.
 */
export async function paidRun(
  machine: Needs<'store'>,
  plan: Request,
  { request, fresh }: Identity,
): Promise<Run | undefined> {
  const { settings, sources, types } = plan;
  if (fresh || !standsAlone(settings) || sources.some((source) => (source.types ?? types).includes('variant')))
    return undefined;
  const { runs, trail } = await machine.store();
  const { latest } = await runs.ofRequest(request);
  if (!latest || isOpen(latest.status) || latest.settings.formerModels) return undefined;
  const isPaid = (await trail.callTotals(latest.id)).length > 0;
  return isPaid && (await runs.totals.counts(latest.id)).delivered > 0 ? latest : undefined;
}

/** Lets an earlier run go on under the request's caps, also to the items that an error or a cancellation left unmade. */
export async function takeUp(machine: Host, run: Run, { settings: asked, detach }: Request): Promise<void> {
  const { maxTokens, maxCost, password } = asked;
  const settings: RunSettings = {
    ...run.settings,
    maxTokens,
    maxCost,
    password,
    prices: { ...asked.prices, ...run.settings.prices },
  };
  const hasErrors = !isOpen(run.status) && (await (await machine.store()).runs.retries.count(run.id, ['error'])) > 0;
  if (!isOpen(run.status) && !hasErrors) return;
  checkCaps(settings);
  await (hasErrors ? reopenRun(machine, run, { kinds: ['error'], settings, detach }) : goOn(machine, run.id, settings));
}
