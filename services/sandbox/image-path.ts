import { packagePath } from '../../adapters/package-root.js';

/** A file of the image: its Dockerfile, its pins or its Python. */
export function imagePath(...parts: string[]): string {
  return packagePath('services', 'sandbox', 'image', ...parts);
}
