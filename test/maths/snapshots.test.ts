// What code writes for every fixture. After a change that is meant, read the diff and update with `vitest -u`.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readProblem, solveSpec } from '../../domain/maths/index.js';
import type { Worked } from '../../domain/maths/worked.js';

const fixtures = ['school', 'exam', 'mixed', 'workbook', 'embedded'].flatMap((name) =>
  readFileSync(new URL(`../fixtures/problems/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .flatMap((row) => {
      const { text } = JSON.parse(row);
      const spec = readProblem(text);
      const result = 'doubt' in spec ? undefined : solveSpec(spec, 0);
      return result?.outcome === 'determined' ? [{ text, worked: result.worked }] : [];
    }),
);

const ASPECTS: Record<string, (worked: Worked) => string> = {
  stems: (worked) => `${worked.stem(true)}\n${worked.text}`,
  solutions: (worked) => worked.solution(),
  options: (worked) =>
    worked
      .options({ count: 4, keyRank: 1, seed: 0 })
      .map(({ text, isKey, rationale }) => `${isKey ? '*' : '-'} ${text}: ${rationale}`)
      .join('\n'),
  pictures: (worked) => {
    const { alt = '', shapes = [] } = worked.picture() ?? {};
    const labels = shapes.flatMap((shape) => (shape.kind === 'text' && shape.role !== 'tick' ? shape.text : []));
    return `${worked.figureUse() ?? 'none'}: ${alt}\n${labels.join(' | ')}`;
  },
};

it.each(Object.entries(ASPECTS))('%s are as they were', async (aspect, write) => {
  const written = fixtures.map(({ text, worked }) => `# ${text}\n${write(worked)}\n`).join('\n');
  await expect(written).toMatchFileSnapshot(`snapshots/${aspect}.txt`);
});
