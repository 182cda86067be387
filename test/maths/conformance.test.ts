// What every topic must do, on its own examples and on test/fixtures/topics/ID.jsonl: {"problem" or "spec", "key"}.
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { matchesAnswer, sameAnswer } from '../../domain/maths/answers/same.js';
import { readProblem, solveSpec } from '../../domain/maths/index.js';
import { auditPicture } from '../../domain/maths/picture/audit.js';
import { type FigureSpec, figureSpecSchema } from '../../domain/maths/spec.js';
import { falseEquations } from '../../domain/maths/steps/false-equations.js';
import type { Topic } from '../../domain/maths/topic.js';
import { TOPICS } from '../../domain/maths/topics/index.js';
import type { Worked } from '../../domain/maths/worked.js';

const VARIANTS = 3;

function casesOf({ id, examples }: Topic): { name: string; problem?: string; spec?: unknown; key: string }[] {
  const file = new URL(`../fixtures/topics/${id}.jsonl`, import.meta.url);
  const rows = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
  return [...examples, ...rows.map((row) => JSON.parse(row))].map((row) => ({
    ...row,
    name: row.problem ?? JSON.stringify(row.spec),
  }));
}

function workedFrom(spec: FigureSpec | { doubt: string }): Worked {
  if ('doubt' in spec) throw new Error(spec.doubt);
  const result = solveSpec(spec, 0);
  if (result.outcome !== 'determined') throw new Error(`${result.outcome}: ${result.reason}`);
  return result.worked;
}

const numbersIn = (text: string) => text.match(/\d+(?:\.\d+)?/g) ?? [];

function expectSoundOptions(worked: Worked, count: number): void {
  for (let keyRank = 0; keyRank < count; keyRank += count - 1) {
    const options = worked.options({ count, keyRank, seed: 0 });
    const texts = options.map(({ text }) => text);
    expect(options, `${texts}`).toHaveLength(worked.answer.type === 'boolean' ? 2 : count);
    expect(new Set(texts).size, `${texts}`).toBe(texts.length);
    const right = options.filter(({ text, isKey }) => isKey || matchesAnswer(text, worked.answer, worked.spec));
    expect(
      right.map(({ isKey }) => isKey),
      `${texts}`,
    ).toEqual([true]);
    for (const { text, rationale } of options)
      expect(`${text} ${rationale}`).toMatch(/^(?!.*(?:NaN|undefined|Infinity)).+ .+\.$/);
  }
}

/** A number of the key's may be on show only as one of the givens. */
function expectKeyHidden(worked: Worked): void {
  const { objects, constraints, ask } = worked.spec;
  const givens = numbersIn([...objects, ...constraints.map(({ fact }) => fact), ask].join(' ')).map(Number);
  const [key, another] = numbersIn(worked.text);
  if (!key || another || Number(key) <= 3 || givens.includes(Number(key))) return;
  const picture = worked.figureUse() === 'helps' ? worked.picture() : undefined;
  const labels = picture?.shapes.flatMap((shape) => (shape.kind === 'text' && shape.role !== 'tick' ? shape.text : []));
  expect(numbersIn([worked.stem(false), worked.stem(true), picture?.alt, labels].join(' '))).not.toContain(key);
}

function expectSound(worked: Worked): void {
  expectSoundOptions(worked, 4);
  expectKeyHidden(worked);
  expect(falseEquations(worked.solution(), worked.topic.known?.(worked.solved), { isStrict: true })).toEqual([]);
  const picture = worked.picture();
  if (picture) expect(auditPicture(picture), picture.alt).toEqual([]);
  expect(worked.solution()).toMatch(/^(?!.*(?:NaN|undefined|Infinity))./s);
}

describe.each(TOPICS.map((topic) => [topic.id, topic] as const))('%s', (_, topic) => {
  it('teaches its words, with an example', () => {
    expect(topic.words.length * topic.examples.length).toBeGreaterThan(0);
    for (const { usage } of topic.words) expect(usage).toMatch(/^\w+\(.*\)$/);
    for (const { problem } of topic.examples) expect(topic.concerns(problem), problem).toBe(true);
  });

  it.each(casesOf(topic))('$name', ({ problem = '', spec, key }) => {
    const worked = workedFrom(spec ? figureSpecSchema.parse(spec) : readProblem(problem));
    expect([worked.topic.id, worked.text]).toEqual([topic.id, key]);
    expectSound(worked);
    expectSoundOptions(worked, 5);

    const stem = worked.stem(false);
    expect(sameAnswer(workedFrom(readProblem(stem)).answer, worked.answer), stem).toBe(true);

    let made = 0;
    for (const varied of worked.variedSpecs(0)) {
      expectSound(workedFrom(varied));
      if (++made === VARIANTS) break;
    }
  });
});
