import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin, type TestProjectInlineConfiguration } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const ROOT = fileURLToPath(new URL('.', import.meta.url));
const TESTS = readdirSync(`${ROOT}test`, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => `test/${file}`);

/** `system` starts servers, browsers or the command, `sweeps` runs every fixture or seed, and `unit` is the rest. */
function kindOf(file: string): string {
  const needsServers =
    /^test\/(api|engine|models|operations|pipelines|release|sandbox|store|web)\//.test(file) ||
    /support\/(workshop|postgres)|child_process|\bshop\b/.test(readFileSync(ROOT + file, 'utf8'));
  return needsServers ? 'system' : /(conformance|snapshots|library)\.test/.test(file) ? 'sweeps' : 'unit';
}

/** A new machine has no timings to go by, and a slow file that started last would leave a core idle. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ project }: TestSpecification): number => ['system', 'sweeps', 'unit'].indexOf(project.name);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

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

function project(
  mode: string,
  name: string,
  include = TESTS.filter((file) => kindOf(file) === name),
): TestProjectInlineConfiguration {
  // Pure tests share their modules, which are then loaded and optimised once.
  const own = name === 'system' ? { globalSetup: 'test/support/shared-servers.ts' } : { isolate: false };
  return { extends: true, mode, test: { name, include, ...own } };
}

export default defineConfig(({ mode }) => ({
  plugins: mode === 'compiled' ? [fromDist] : [],
  test: {
    projects:
      mode === 'save-release'
        ? [project(mode, 'system', ['test/release/save.ts'])]
        : [project(mode, 'system'), project(mode, 'sweeps'), project(mode, 'unit')],
    server: { deps: { external: [new RegExp(`^${ROOT.replace(/\W/g, '\\$&')}dist/`)] } },
    // One more than CI has cores, since system tests spend part of their time waiting.
    maxWorkers: 3,
    sequence: { sequencer: SlowFirst },
    // The limits only catch a hang: tests start real servers on slow machines.
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
}));
