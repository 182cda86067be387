// A deploy must not break the workflows that are in flight. If this fails, guard the change with `patched`.
import { DefaultLogger, Runtime, Worker } from '@temporalio/worker';
import { beforeAll, describe, expect, it } from 'vitest';
import { packagePath } from '../../adapters/package-root.js';
import * as workflows from '../../workflows/index.js';
import { readSaved, type SavedHistory, savedReleases } from './saved.js';

const historiesOf = (release: string): SavedHistory[] => JSON.parse(`${readSaved(release, 'histories.json')}`);

async function failures(saved: SavedHistory[]): Promise<string[]> {
  const options = { workflowBundle: { codePath: packagePath('dist', 'workflow-bundle.js') } };
  const found: string[] = [];
  for await (const { workflowId, error } of Worker.runReplayHistories(options, saved))
    if (error) found.push(`${workflowId}: ${error.name}: ${error.message}`);
  return found;
}

beforeAll(
  () =>
    void Runtime.install({
      logger: new DefaultLogger('ERROR'),
      telemetryOptions: { logging: { filter: { core: 'ERROR', other: 'ERROR' } } },
    }),
);

describe('saved histories', () => {
  it.each(savedReleases())('of %s replay on the workflows of today', async (release) => {
    expect(await failures(historiesOf(release))).toEqual([]);
  });

  it('include every type of workflow; `npm run save-release` adds a new one', () => {
    const types = new Set(
      savedReleases()
        .flatMap(historiesOf)
        .map(({ type }) => type),
    );
    expect(Object.keys(workflows).filter((type) => !types.has(type))).toEqual([]);
  });

  it('would not replay if an agent had been replaced', async () => {
    const saved = JSON.stringify(historiesOf(savedReleases()[0]!).filter(({ type }) => type === 'readingItem'));
    const changed = JSON.parse(saved.replaceAll('"name":"evaluator"', '"name":"formatter"'));
    expect(await failures(changed)).toContainEqual(expect.stringContaining('DeterminismViolationError'));
  });
});
