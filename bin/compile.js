// Compiles the source into dist. Types are checked apart, by `npm run check`.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const modules = process.argv
  .slice(2)
  .flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  )
  .filter((file) => file.endsWith('.ts'));

/** @type {import('esbuild').BuildOptions} */
const common = { absWorkingDir: root, platform: 'node', format: 'esm', target: 'node20', logLevel: 'warning' };

await build({ ...common, entryPoints: modules, outbase: '.', outdir: 'dist' });
// Node takes half a second longer to load the command's thousand modules one by one.
await build({
  ...common,
  entryPoints: ['cli/main.ts'],
  outdir: 'dist/command',
  bundle: true,
  splitting: true,
  packages: 'external',
});
