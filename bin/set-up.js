// Makes a checkout ready to run, doing only what is missing. It runs before anything is installed or compiled.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = [
  'activities',
  'adapters',
  'cli',
  'client',
  'domain',
  'operations',
  'schemas',
  'services',
  'web',
  'workflows',
];
const COMPILED = /\.(tsx?|css|html|svg)$/;
const BUNDLE = join(root, 'dist', 'workflow-bundle.js');

/**
 * @param {string} path
 * @returns {number}
 */
function modified(path) {
  return existsSync(path) ? statSync(path).mtimeMs : 0;
}

/**
 * Output goes to standard error, which leaves standard output to the command's results.
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
function run(program, args) {
  const { status } = spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {boolean} */
function isBuilt() {
  const built = modified(BUNDLE);
  return SOURCES.every((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).every(
      (file) => !COMPILED.test(file) || modified(join(root, folder, file)) < built,
    ),
  );
}

/** @returns {Promise<void>} */
async function build() {
  console.error('Compiling Itemwright.');
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  run(process.execPath, [join(root, 'bin', 'compile.js'), ...SOURCES.filter((folder) => folder !== 'web')]);
  // Only the client is imported by others, so only it and what it names get declarations.
  run(process.execPath, [join(root, 'node_modules', 'typescript', 'bin', 'tsc'), '-p', 'tsconfig.client.json']);
  run(process.execPath, [join(root, 'bin', 'build-web.js')]);
  // Bundling takes seconds, so it is done here and not at every start of a worker.
  const { bundleWorkflowCode, DefaultLogger } = await import('@temporalio/worker');
  const workflowsPath = join(root, 'dist', 'workflows', 'index.js');
  const workflowInterceptorModules = [join(root, 'dist', 'workflows', 'trace-context.js')];
  const { code } = await bundleWorkflowCode({
    workflowsPath,
    workflowInterceptorModules,
    logger: new DefaultLogger('ERROR'),
  });
  // The source map is most of the bundle, and every worker would parse it at its start. The SDK insists on having one.
  const map = JSON.stringify({ version: 3, file: 'workflow-bundle.js', sources: [], names: [], mappings: '' });
  writeFileSync(BUNDLE, code.slice(0, code.lastIndexOf('base64,') + 'base64,'.length) + btoa(map));
}

// npm's own `prepare` step comes here straight after installing.
const installing = process.env.npm_lifecycle_event === 'prepare';
if (
  !installing &&
  modified(join(root, 'node_modules', '.package-lock.json')) < modified(join(root, 'package-lock.json'))
) {
  console.error('Installing npm packages (about 700 MB on disk).');
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']);
}
if (!isBuilt()) await build();
