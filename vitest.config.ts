import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These start servers, and take from tens of seconds to minutes. */
const SLOW = /\/test\/(api|models|nightly|operations|pipelines|release|review|sandbox|web)\//;

/** A new machine has no timings to go by, and a slow file that started last would leave the other core idle. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const slow = ({ moduleId }: TestSpecification): number => Number(SLOW.test(moduleId));
    return (await super.sort(files)).sort((a, b) => slow(b) - slow(a));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    maxWorkers: 2,
    include: [mode === 'save-release' ? 'test/release/save.ts' : 'test/**/*.test.ts'],
    sequence: { sequencer: SlowFirst },
    // The limits only catch a hang: tests start real servers on slow machines.
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
}));
