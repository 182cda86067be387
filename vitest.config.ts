import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vitest/config';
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

const ROOT = fileURLToPath(new URL('.', import.meta.url));
const COMPILED = /^(activities|adapters|cli|client|domain|operations|schemas|services|workflows)\/.*\.ts$/;

/** Tests the code that ships, loaded by Node. Through Vite every imported name is a getter, which slows the solver. */
const fromDist: Plugin = {
  name: 'from-dist',
  enforce: 'pre',
  async resolveId(source, importer) {
    const id = (await this.resolve(source, importer))?.id;
    const path = id?.startsWith(ROOT) ? id.slice(ROOT.length) : '';
    return COMPILED.test(path) ? `${ROOT}dist/${path.replace(/ts$/, 'js')}` : id;
  },
};

export default defineConfig(({ mode }) => ({
  plugins: mode === 'compiled' ? [fromDist] : [],
  test: {
    server: { deps: { external: [new RegExp(`^${ROOT.replace(/\W/g, '\\$&')}dist/`)] } },
    maxWorkers: 2,
    include: [mode === 'save-release' ? 'test/release/save.ts' : 'test/**/*.test.ts'],
    sequence: { sequencer: SlowFirst },
    // The limits only catch a hang: tests start real servers on slow machines.
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
}));
