// Makes reading questions from a file on a running `itemwright serve`, and saves them for Moodle.
// Usage: node examples/pipeline.mjs FILE BANK OUT.xml
import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { createClient } from 'itemwright';

const [file = 'examples/sea-otters.txt', bank = 'otters', out = 'otters.xml'] = process.argv.slice(2);
const client = createClient({
  url: process.env.ITEMWRIGHT_SERVER ?? 'http://127.0.0.1:8700',
  token: process.env.ITEMWRIGHT_TOKEN,
});

const sources = await client.sources.upload([{ name: basename(file), content: await readFile(file) }]);
/** @type {import('itemwright').NewRun} */
const request = {
  pipeline: 'reading',
  sources: sources.map(({ id }) => id),
  counts: { 'text-based': 2, inferential: 1 },
  bank,
  maxTokens: 200_000,
};
// The key follows from the request, so a job that is run again finds its run and pays nothing.
const idempotencyKey = createHash('sha256').update(JSON.stringify(request)).digest('hex');
const { id } = await client.runs.start(request, { idempotencyKey });

const report = await client.runs.wait(id);
for (const { source, reason } of report.shortfalls) console.error(`${source}: ${reason}`);
if (report.status !== 'finished') throw new Error(`${id} is ${report.status}. ${report.pause?.reason ?? ''}`);
for await (const item of client.items.all({ run: id })) console.log(`${item.id}  ${item.stem}`);

const download = await client.exports.download(bank, { format: 'moodle', includeDrafts: true });
await writeFile(out, Buffer.from(await download.arrayBuffer()));
console.log(`Wrote ${out}. ${id} made ${report.delivered} of ${report.asked} items.`);
