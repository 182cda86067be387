// The lines of `items.jsonl`, which hold everything.
import { versionMark } from '../../../domain/items/version-mark.js';
import { itemRecord } from '../item-record.js';
import type { Export, Format } from './format.js';
import { dataUri, type Picture, pictureOf, svgOf } from './parts/pictures.js';

/** A download is one file, so its figures go inside it. */
async function pathOf(picture: Picture | undefined, { saveFigure }: Export): Promise<string | undefined> {
  if (!picture || !saveFigure) return picture && dataUri(picture);
  await saveFigure(`figures/${picture.name}`, picture.bytes);
  return `figures/${picture.name}`;
}

export const jsonl: Format = {
  title: 'JSON Lines',
  extension: '.jsonl',
  mediaType: 'application/x-ndjson',
  options: ['saveFigure'],
  async *write(source) {
    for await (const item of source.read(source.entries)) {
      const picture = await pictureOf(item, source);
      const [path, svg] = [await pathOf(picture, source), await pathOf(await svgOf(picture, source), source)];
      const line = JSON.stringify({
        ...itemRecord(item),
        figure: picture && { path, svg, alt: picture.alt },
        mark: versionMark(item),
      });
      // JSON allows these in a string, but many programs end a line at them.
      yield `${line.replace(/[\u0085\u2028\u2029]/g, '\\n')}\n`;
    }
  },
};
