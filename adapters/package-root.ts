import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const parent = dirname(dirname(fileURLToPath(import.meta.url)));
// Compiled code runs from dist/, one level below the files that are not compiled.
const root = existsSync(join(parent, 'package.json')) ? parent : dirname(parent);

/** A file that ships with the package, by its path in the repository. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
