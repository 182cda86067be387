// Sentence splitting against JSONL cases of the form {"text", "sentences"}.
// Usage: npm run bench -- sentences GOLDEN-RULES.jsonl
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { readRecords } from '../adapters/readers/records.js';
import { splitSentences } from '../domain/text/sentences.js';

const name = process.argv[2];
if (name === undefined) throw new Error('Give the path of the cases.');

const cases = readRecords({ name, bytes: readFileSync(name) }, ['text', 'sentences']);
const failures = cases
  .map(({ line, record }) => ({ line, expected: record.sentences, found: splitSentences(String(record.text)) }))
  .filter(({ expected, found }) => !isDeepStrictEqual(expected, found));
for (const { line, found } of failures) console.log(`line ${line}: ${JSON.stringify(found)}`);
console.log(`${cases.length - failures.length} of ${cases.length} cases are split as expected.`);
