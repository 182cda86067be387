// Memory and processor time of MiniLM: `npm run bench -- embeddings`.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createEmbeddedSimilarity } from '../services/embedded/local-model/similarity.js';

const ROUNDS = 10;
const ORIGINAL = 'Mussels close their shells at low tide so that they do not dry out in the sun';
const CANDIDATES = [
  'Mussels shut their shells to stay moist',
  'Mussels open their shells to feed',
  'Crabs hide under seaweed',
  'The committee approved the budget',
];

const cacheDirectory = process.env.ITEMWRIGHT_CACHE ?? join(homedir(), '.cache', 'itemwright');
const similarity = createEmbeddedSimilarity({ cacheDirectory, notify: console.error }, process.env);
const bytesBefore = process.memoryUsage.rss();
console.log(await similarity.compare(ORIGINAL, CANDIDATES));
const start = process.cpuUsage();
for (let round = 0; round < ROUNDS; round++) await similarity.compare(ORIGINAL, CANDIDATES);
console.log(
  `${Math.round(process.cpuUsage(start).user / 1000 / ROUNDS)} ms of processor time a comparison of five texts`,
);
console.log(`${Math.round((process.memoryUsage.rss() - bytesBefore) / 1e6)} MB more resident memory`);
