import { describe, expect, it } from 'vitest';
import type { Changes } from '../../domain/items/decision.js';
import { applyChanges } from '../../domain/items/edit.js';
import type { Item, ItemContent } from '../../domain/items/item.js';
import { dismiss } from '../../domain/items/judge.js';
import { type Choices, mergeEdit } from '../../domain/items/merge-edit.js';
import { staleParts } from '../../domain/items/stale.js';
import { checkEditedMaths, restate, type Stated } from '../../domain/maths/index.js';

const first: ItemContent = {
  kind: 'reading',
  type: 'text-based',
  stem: 'What do urchins eat?',
  options: ['Kelp', 'Sand', 'Fish'].map((text) => ({ id: text[0]!, text, feedback: `On ${text}.` })),
  key: 'K',
  explanation: 'They graze, and do not hunt fish.',
  passage: 'Urchins graze on kelp. Otters eat urchins. Storms move the sand.',
  evidence: [{ quote: 'Urchins graze on kelp.', sentence: 1 }],
  verification: 'solver-agreed',
  warnings: [],
};
const edited = (changes: Changes, item = first): ItemContent => applyChanges(item, changes) as ItemContent;
const option = (id: string, change: object): Changes => ({
  options: first.options.map((old) => (old.id === id ? { ...old, ...change } : old)),
});
const without = (id: string): Changes => ({ options: first.options.filter((old) => old.id !== id) });

describe('stale parts', () => {
  const all = ['key', 'feedback:K', 'feedback:S', 'feedback:F', 'explanation', 'evidence'];
  it.each<[string, Changes, string[] | undefined]>([
    ['a moved key', { key: 'S' }, ['feedback:K', 'feedback:S', 'explanation', 'evidence']],
    ['a rewritten key', option('K', { text: 'Crabs' }), ['feedback:K', 'explanation', 'evidence']],
    ['a rewritten distractor', option('S', { text: 'Mud' }), ['feedback:S']],
    ['one that the explanation names', option('F', { text: 'Eels', feedback: 'No.' }), ['explanation']],
    ['a negated stem', { stem: 'What do urchins not eat?' }, all],
    ['a reworded stem', { stem: 'What do sea urchins feed on?' }, undefined],
    ['a full stop', option('K', { text: 'kelp.' }), undefined],
    ['another order', { options: first.options.toReversed() }, undefined],
  ])('after %s', (_, changes, stale) => expect(staleParts(edited(changes), [first])).toEqual(stale));

  it('last through other edits, and end when the key comes back', () => {
    const moved = edited({ key: 'S' });
    const versions = [first, { ...moved, stale: staleParts(moved, [first]) }];
    expect(staleParts(edited({ explanation: 'New.' }, moved), versions)).toEqual([
      'feedback:K',
      'feedback:S',
      'evidence',
    ]);
    expect(staleParts(edited({ key: 'K' }, moved), versions)).toBeUndefined();
  });
});

describe('merging', () => {
  function merged(mine: Changes, theirs: Changes, choices?: Choices): [string, string[]] {
    const now = edited(theirs);
    const { changes, clashes } = mergeEdit(first, mine, now, choices);
    const { options, key } = edited(changes, now);
    return [options.map(({ id, text }) => (id === key ? `*${text}` : text)).join(' '), clashes.map(({ id }) => id)];
  }
  const added = (text: string): Changes => ({ options: [...first.options, { id: 'new', text }] });

  it.each<[Changes, Changes, string, string[]]>([
    [
      { ...option('S', { text: 'Mud' }), key: 'K' },
      { ...option('F', { text: 'Eels' }), key: 'F' },
      'Kelp Mud *Eels',
      [],
    ],
    [added('Mud'), added('Eels'), '*Kelp Sand Fish Eels Mud', []],
    [{ ...added('Mud'), key: 'new' }, added('Mud'), 'Kelp Sand Fish *Mud', []],
    [{ options: first.options.toReversed() }, without('S'), 'Fish *Kelp', []],
    [option('S', { text: 'Mud' }), option('S', { text: 'Mud' }), '*Kelp Mud Fish', []],
    [option('S', { text: 'Mud' }), option('S', { text: 'Silt' }), '*Kelp Mud Fish', ['S']],
    [option('S', { text: 'Mud' }), without('S'), '*Kelp Fish Mud', ['S']],
    [without('S'), { key: 'S' }, '*Kelp Fish', ['S']],
    [{ key: 'S' }, option('S', { text: 'Silt' }), 'Kelp *Sand Fish', ['S']],
    [{ key: 'S' }, { key: 'F' }, 'Kelp *Sand Fish', ['key']],
  ])('case %#', (mine, theirs, options, clashes) => {
    expect(merged(mine, theirs)).toEqual([options, clashes]);
    if (clashes[0]) expect(merged(mine, theirs, { [clashes[0]]: 'theirs' })).toEqual(merged({}, theirs));
  });
});

it('a decision without a status overturns only its own maker, or an unnamed approval', () => {
  const result = (action: 'approve' | 'reject', by?: string, earlierBy?: string): string | undefined => {
    const [status, earlier] =
      action === 'approve' ? (['rejected', 'reject'] as const) : (['approved', 'approve'] as const);
    const item = { ...first, version: 1, status } as Item;
    return dismiss({ action, version: 1, by }, item, [
      { action: earlier, version: 1, by: earlierBy, result: 'applied' },
    ])?.result;
  };
  expect([result('approve', 'Ana', 'Ana'), result('reject')]).toEqual([undefined, undefined]);
  expect([result('approve', 'Ana', 'Ben'), result('reject', 'Ana', 'Ben'), result('approve')]).toEqual([
    'stale',
    'stale',
    'stale',
  ]);
});

describe('an edited maths stem', () => {
  const triangle = (a: number, b: number): string => `In triangle ABC, ∠C = 90°, AC = ${a} and BC = ${b}. Find AB.`;
  const keyOf = ({ worked }: Stated): string => worked.text;

  it('is solved with its new numbers, though two givens shared one', () => {
    const { worked } = restate(triangle(12, 12)) as Stated;
    const stem = worked.stem(true);
    expect(keyOf(restate(stem.replace('12', '5'), { worked, stem }) as Stated)).toBe('13');
  });

  it('says so when its givens conflict', () => {
    const stem = 'In triangle ABC, ∠C = 90°, AB = 5 and BC = 8. Find AC.';
    expect(restate(stem)).toMatchObject({ message: expect.stringContaining('contradictory') });
  });

  it.each([
    ['Use Pythagoras.', 'computed'],
    ['AB² = 9 + 16, so AB = 5.', 'computed'],
    ['Add them: 3 + 4 = 7.', 'unverified'],
    ['√25 = 5, and one more. The answer is 6.', 'unverified'],
  ])('beside the solution "%s" is %s', (explanation, verification) => {
    const key = { type: 'number' as const, value: 5, text: '5' };
    const content: ItemContent = { ...first, kind: 'math', stem: triangle(3, 4), options: [], key, explanation };
    const checked = checkEditedMaths({ edited: content, before: { content, checks: [] }, parts: [] });
    expect(checked.content.verification).toBe(verification);
  });
});
