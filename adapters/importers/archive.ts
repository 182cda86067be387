import { unzipSync } from 'fflate';
import { InputError } from '../../domain/input-error.js';
import { checkSize, MAX_FILE_BYTES } from '../readers/limits.js';
import type { Input } from '../readers/reader.js';

const WANTED = /\.(?:xml|qti|jsonl|csv|xlsx|png|jpe?g|gif)$/i;
const FINDER_DEBRIS = /(?:^|\/)(?:__MACOSX\/|\._)/;
const LEAVES_FOLDER = /^(?:\/|[a-z]:)|(?:^|\/)\.\.(?:\/|$)/i;

/** The questions and pictures of a ZIP, by path. They stay in memory: nothing is written to disk. */
export function unpack({ name, bytes }: Input): Map<string, Uint8Array> {
  const withSlashes = (path: string): string => path.replaceAll('\\', '/');
  let unpackedBytes = 0;
  try {
    const files = unzipSync(bytes, {
      filter: (entry) => {
        const path = withSlashes(entry.name);
        if (LEAVES_FOLDER.test(path))
          throw new InputError(`${name}: the path "${path}" leads out of the package. Export it again.`);
        if (!WANTED.test(path) || FINDER_DEBRIS.test(path)) return false;
        unpackedBytes += Math.max(entry.originalSize, entry.size);
        checkSize(name, unpackedBytes, MAX_FILE_BYTES, 'its unpacked content');
        return true;
      },
    });
    return new Map(Object.entries(files).map(([path, content]) => [withSlashes(path), content]));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name}: the ZIP is damaged, cut short or locked with a password. Export it again.`);
  }
}
