import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const beside = fileURLToPath(new URL('image', import.meta.url));
// Compiled code runs from dist/, and the image's files stay in the source tree.
const directory = existsSync(beside) ? beside : join(beside, '../../../../services/sandbox/image');

/** A file of the image: its Dockerfile, its pins or its Python. */
export function imagePath(...parts: string[]): string {
  return join(directory, ...parts);
}
