// The lines of `items.jsonl`, which hold everything.
import { versionMark } from '../../../domain/items/version-mark.js';
import { itemRecord } from '../item-record.js';
import type { Format } from './format.js';
import { dataUri, pictureOf } from './parts/pictures.js';

export const jsonl: Format = {
  title: 'JSON Lines',
  extension: '.jsonl',
  mediaType: 'application/x-ndjson',
  options: ['saveFigure'],
  async *write(source) {
    for await (const item of source.read(source.entries)) {
      const picture = await pictureOf(item, source);
      // A download is one file, so its figures go inside it.
      const path = picture && (source.saveFigure ? `figures/${picture.name}` : dataUri(picture));
      if (path) await source.saveFigure?.(path, picture.bytes);
      const line = JSON.stringify({
        ...itemRecord(item),
        figure: picture && { path, alt: picture.alt },
        mark: versionMark(item),
      });
      // JSON allows these in a string, but many programs end a line at them.
      yield `${line.replace(/[\u0085\u2028\u2029]/g, '\\n')}\n`;
    }
  },
};
