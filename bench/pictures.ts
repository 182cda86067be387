// npm run bench -- pictures SHEET.png [TOPIC | FILE.jsonl]... [--count N] [--skip N] [--columns N] [--match TEXT]
// A contact sheet of the built-in pictures, numbered, with each one's problem, alt text and faults on the terminal.
// A row is {"problem"} or {"spec"}; a topic's rows are its fixtures. With none named, every topic has a share.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { svgToPng } from '../adapters/pictures/png.js';
import { readProblem, solveSpec } from '../domain/maths/index.js';
import { auditPicture } from '../domain/maths/picture/audit.js';
import type { Picture } from '../domain/maths/picture/picture.js';
import { pictureSvg, SHOWN_SCALE } from '../domain/maths/picture/svg.js';
import { figureSpecSchema } from '../domain/maths/spec.js';
import { TOPICS } from '../domain/maths/topics/index.js';

const [CELL_WIDTH, CELL_HEIGHT] = [500, 400];
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: 'string', default: '16' },
    skip: { type: 'string', default: '0' },
    columns: { type: 'string', default: '4' },
    match: { type: 'string', default: '' },
  },
});
const [sheet = 'sheet.png', ...named] = positionals;
const sources = named.length > 0 ? named : TOPICS.map(({ id }) => id);

function* picturesOf(source: string): Generator<{ name: string; picture: Picture }> {
  const file = source.endsWith('.jsonl') ? source : new URL(`../test/fixtures/topics/${source}.jsonl`, import.meta.url);
  const rows = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
  for (const row of rows.filter((text) => text.includes(options.match)).slice(Number(options.skip))) {
    const { problem, spec: stated } = JSON.parse(row);
    const spec = stated ? figureSpecSchema.parse(stated) : readProblem(problem);
    const result = 'doubt' in spec ? undefined : solveSpec(spec, 0);
    const worked = result?.outcome === 'determined' ? result.worked : undefined;
    const picture = worked?.picture();
    if (picture) yield { name: `[${worked?.figureUse()}] ${problem ?? JSON.stringify(stated)}`, picture };
  }
}

const pictures: Picture[] = [];
for (let queues = sources.map(picturesOf); queues.length > 0; ) {
  queues = queues.filter((queue) => {
    const next = pictures.length < Number(options.count) ? queue.next() : undefined;
    if (!next || next.done) return false;
    const { name, picture } = next.value;
    const faults = auditPicture(picture).map((fault) => `\n   FAULT ${fault}`);
    console.log(`${pictures.push(picture)}. ${name}\n   ${picture.alt}${faults.join('')}`);
    if (faults.length > 0) process.exitCode = 1;
    return true;
  });
}

const columns = Number(options.columns);
const cells = pictures.map((picture, index) => {
  const [x, y] = [(index % columns) * CELL_WIDTH, Math.floor(index / columns) * CELL_HEIGHT];
  const [width, height] = [picture.width * SHOWN_SCALE, picture.height * SHOWN_SCALE];
  const shrink = Math.min(1, (CELL_WIDTH - 8) / width, (CELL_HEIGHT - 8) / height);
  const corner = [x + (CELL_WIDTH - shrink * width) / 2, y + (CELL_HEIGHT - shrink * height) / 2];
  return `<rect x="${x}" y="${y}" width="${CELL_WIDTH}" height="${CELL_HEIGHT}" fill="#fff" stroke="#999"/>
    <g transform="translate(${corner}) scale(${shrink})">${pictureSvg(picture)}</g>
    <text x="${x + 4}" y="${y + 16}" font-size="14" fill="#c00">${index + 1}</text>`;
});
const size = `width="${columns * CELL_WIDTH}" height="${Math.max(1, Math.ceil(cells.length / columns)) * CELL_HEIGHT}"`;
writeFileSync(sheet, await svgToPng(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${cells.join('')}</svg>`, 1));
