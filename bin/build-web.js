// Bundles the review page into dist/web, which is all that the server needs of it.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const source = join(root, 'services', 'api', 'web');
const target = join(root, 'dist', 'web');

rmSync(target, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: { page: join(source, 'main.tsx'), style: join(source, 'styles', 'index.css') },
  outdir: join(target, 'assets'),
  // A name that changes with the content lets browsers keep a file for good.
  entryNames: '[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  loader: { '.woff2': 'file' },
  minify: true,
  metafile: true,
  logLevel: 'warning',
});

/**
 * @param {string} name
 * @returns {string}
 */
function built(name) {
  return (
    Object.keys(metafile.outputs)
      .map((path) => basename(path))
      .find((file) => file.startsWith(`${name}-`)) ?? ''
  );
}

const page = readFileSync(join(source, 'index.html'), 'utf8');
writeFileSync(join(target, 'index.html'), page.replace('page.js', built('page')).replace('style.css', built('style')));
copyFileSync(join(source, 'icon.svg'), join(target, 'assets', 'icon.svg'));
