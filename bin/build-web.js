// Bundles the review page into dist/web, which is all that the server needs of it.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const source = join(root, 'web');
const target = join(root, 'dist', 'web');
/** Their licences ask to be passed on with them. */
const BUNDLED = [
  'preact',
  'temml',
  '@fontsource/stix-two-math',
  '@fontsource-variable/inter',
  '@fontsource-variable/source-serif-4',
];

const { outputFiles } = await build({
  entryPoints: {
    page: join(source, 'main.tsx'),
    style: join(source, 'styles', 'index.css'),
  },
  outdir: join(target, 'assets'),
  // A name that changes with the content lets browsers keep a file for good.
  entryNames: '[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  target: ['chrome123', 'firefox120', 'safari17.5'],
  loader: { '.woff2': 'file' },
  minify: true,
  write: false,
  logLevel: 'warning',
});

rmSync(target, { recursive: true, force: true });
mkdirSync(join(target, 'assets'), { recursive: true });
let page = readFileSync(join(source, 'index.html'), 'utf8');
for (const { path, contents } of outputFiles) {
  writeFileSync(path, contents);
  if (!path.endsWith('.woff2')) writeFileSync(`${path}.gz`, gzipSync(contents));
  page = page.replace(`assets/${basename(path).replace(/-\w+(?=\.)/, '')}"`, `assets/${basename(path)}"`);
}
writeFileSync(join(target, 'index.html'), page);
writeFileSync(join(target, 'assets', 'icon.svg'), readFileSync(join(source, 'icon.svg')));
writeFileSync(
  join(target, 'licences.txt'),
  BUNDLED.map((name) => `${name}\n\n${readFileSync(join(root, 'node_modules', name, 'LICENSE'), 'utf8')}`).join('\n\n'),
);
