// The input tokens of ten reading questions, by agent, beside the estimate: `npm run bench -- tokens CHAPTER...`.
// The model is scripted, with questions of a usual length. Tokens are a quarter of the characters, schema included.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '../adapters/package-root.js';
import { groupBy } from '../domain/group-by.js';
import { seededRandom } from '../domain/random.js';
import {
  between,
  nonsense,
  type Script,
  type ScriptedQuestion,
  scriptedReplies,
} from '../test/scripted-model/script.js';
import { type ScriptedRequest, startScriptedModel } from '../test/scripted-model/server.js';
import { cleanEnvironment } from './batch/service.js';

const REASON = 'The other options are ones that a textbook on this subject would hardly put forward at all.';

/** Of ten drafts, `guessed` are answered without the passage, `faulted` fail the blind review, and `long` have a long key. */
function script({ guessed = 0, faulted = 0, long = 0 }): Script {
  const left = { guessed, faulted, long };
  return {
    plan({ text }) {
      const sentences = between(text, 'passage').match(/\[\d+\]/g)?.length ?? 0;
      const random = seededRandom(sentences);
      const ideas = [...text.matchAll(/- (\d+) of type "([\w-]+)"/g)].flatMap(([, count, type]) =>
        Array.from({ length: Number(count) }, (_, index) => ({
          type,
          statement: nonsense(24, type ?? '', index),
          sentences: Array.from({ length: { 'text-based': 1, inferential: 3 }[type ?? ''] ?? 5 }, () =>
            Math.ceil(random() * sentences),
          ),
        })),
      );
      return { summaries: [1, 2, 3, 4].map((part) => nonsense(24, part)), ideas };
    },
    question({ text }, usual) {
      const { key, ...draft } = usual() as ScriptedQuestion;
      // Words of the passage, so that a second review is shown the sentences that share them.
      const words = between(text, 'passage').match(/\p{L}{6}/gu) ?? [];
      const random = seededRandom(draft.stem);
      const lengthen = (option: typeof key, more = 3): typeof key => ({
        ...option,
        text: [option.text, ...Array.from({ length: more }, () => words[Math.floor(random() * words.length)])].join(
          ' ',
        ),
      });
      return {
        ...draft,
        key: lengthen(key, left.long-- > 0 ? 8 : 3),
        distractors: draft.distractors.map((one) => lengthen(one)),
      };
    },
    guess({ text }, usual) {
      const answer = between(text, 'question').match(/^(\w)\. zyzzyx/m)?.[1];
      return left.guessed-- > 0 ? { ...usual(), answer, basis: 'knowledge', clue: REASON } : usual();
    },
    // By their place, so that they are of different types.
    review: ({ text }, usual) =>
      /^id (1|5|6)$/m.test(text) && left.faulted-- > 0 ? { ...usual(), answer: 'none' } : usual(),
  };
}

const CASES: Record<string, Parameters<typeof script>[0]> = {
  'no revision': {},
  '6 guessed, 2 faulted, 1 long': { guessed: 6, faulted: 2, long: 1 },
  '10 guessed, 3 faulted, 2 long': { guessed: 10, faulted: 3, long: 2 },
};

const tokensOf = (requests: ScriptedRequest[]): number =>
  Math.round(requests.reduce((sum, { body }) => sum + JSON.stringify(body).length / 4, 0));

let respond = scriptedReplies();
const model = await startScriptedModel({ respond: (request) => respond(request) });
const home = mkdtempSync(join(tmpdir(), 'itemwright-bench-'));
async function generate(file: string, flag: string): Promise<{ delivered: number; tokens: { input: number } }> {
  const args = ['generate', 'reading', resolve(file), '--model', 'openai:scripted', '--json', flag];
  const env = { ...cleanEnvironment(), ...model.env, ITEMWRIGHT_HOME: home };
  const command = [packagePath('bin', 'itemwright.js'), ...args];
  return JSON.parse((await promisify(execFile)(process.execPath, command, { env, cwd: home })).stdout);
}

try {
  for (const file of process.argv.slice(2)) {
    console.log(`${file}: estimated ${(await generate(file, '--dry-run')).tokens.input}`);
    for (const [name, setbacks] of Object.entries(CASES)) {
      respond = scriptedReplies(script(setbacks));
      const { delivered } = await generate(file, '--fresh');
      const requests = model.requests.splice(0);
      const byPrompt = [...groupBy(requests, ({ schemaName }) => schemaName)].map(
        ([prompt, calls]) => `${prompt} ${tokensOf(calls)} in ${calls.length}`,
      );
      console.log(
        `  ${name}: ${delivered} delivered, ${tokensOf(requests)} tokens in ${requests.length} calls (${byPrompt.join(', ')})`,
      );
    }
  }
} finally {
  await model.close();
  rmSync(home, { recursive: true, force: true });
}
