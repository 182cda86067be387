// npm run bench -- pictures SHEET.png [TOPIC | FILE.jsonl]... [--count N] [--skip N] [--columns N] [--match TEXT]
// A contact sheet of the built-in pictures, numbered, with each one's problem, alt text and faults on the terminal.
// A row is {"problem"} or {"spec"}; a topic's rows are its fixtures. With none named, every topic has a share.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { contactSheet } from '../adapters/pictures/contact-sheet.js';
import { readProblem, solveSpec } from '../domain/maths/index.js';
import { auditPicture } from '../domain/maths/picture/audit.js';
import type { Picture } from '../domain/maths/picture/picture.js';
import { pictureSvg } from '../domain/maths/picture/svg.js';
import { figureSpecSchema } from '../domain/maths/spec.js';
import { TOPICS } from '../domain/maths/topics/index.js';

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

const cells = pictures.map((picture, index) => ({ svg: pictureSvg(picture), caption: String(index + 1) }));
writeFileSync(sheet, await contactSheet(cells, Number(options.columns)));
