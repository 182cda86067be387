import type { Test, TestList } from '../client/index.js';
import { percent, table } from './terminal.js';

const STEM_CHARACTERS = 60;

export function showTests({ tests }: TestList): string {
  const rows = tests.map(({ test, bank, title, forms, questions, createdAt }) => [
    ...[test, bank, title, forms, questions],
    createdAt.slice(0, 10),
  ]);
  return rows.length > 0
    ? table([['test', 'bank', 'title', 'forms', 'questions', 'made'], ...rows])
    : 'There are no tests yet. Make one with `itemwright assemble`.';
}

export function showTest({ test, title, bank, forms, informationSpread }: Test): string {
  const shown = forms.map(({ form, marks, expectedShare, questions }) => {
    const expected = expectedShare === null ? '' : `, ${percent(expectedShare)} right answers expected`;
    const rows = questions.map(({ id, marks, anchor, item }, index) => {
      const stem = [...(item?.stem ?? '').replace(/\s+/g, ' ')];
      const cut = stem.length > STEM_CHARACTERS ? '…' : '';
      return [
        `  ${index + 1}.`,
        id,
        `[${marks}]`,
        anchor ? 'anchor' : '',
        stem.slice(0, STEM_CHARACTERS).join('') + cut,
      ];
    });
    return `Form ${form}: ${questions.length} question(s), ${marks} mark(s)${expected}\n${table(rows)}`;
  });
  return [
    `${title}${title === test ? '' : ` (${test})`}, from the bank "${bank}"`,
    ...shown,
    ...(informationSpread === null ? [] : [`The forms' information is within ${percent(informationSpread)}.`]),
  ].join('\n\n');
}
