import { expect, it } from 'vitest';
import { Service } from '../support/service.js';
import { Workshop } from '../support/workshop.js';

const shop = new Workshop({ temporal: true, sandbox: true });
const service = new Service(shop);

const legs = (a: number, b: number): string => `In triangle ABC, ∠C = 90°, AC = ${a} and BC = ${b}. Find AB.`;
const legsIn = ({ stem }: { stem: string }): string =>
  [/AC = (\d+)/, /BC = (\d+)/]
    .map((given) => stem.match(given)![1])
    .sort()
    .join();
const generate = (name: string, problems: string[], variants: number) =>
  service.generate([
    'math',
    shop.file(name, problems.map((text) => JSON.stringify({ text })).join('\n')),
    '--model',
    'none',
    '--variants',
    `${variants}`,
    '--bank',
    'legs',
  ]);

it('makes variants that no problem, other run or rejected item has, and counts only what it adds', async () => {
  const [first, other] = await Promise.all([
    generate('a.jsonl', [legs(6, 8), legs(5, 12)], 2),
    generate('b.jsonl', [legs(60, 80)], 1),
  ]);
  expect([first.added, other.added]).toEqual([6, 2]);
  const decisions = first.items.map(({ id, version }) => ({ item: id, version, action: 'reject' as const }));
  await service.client.reviews.wait((await service.client.reviews.send({ decisions })).id);

  const again = await generate('c.jsonl', [legs(6, 8)], 2);

  expect(again).toMatchObject({ delivered: 3, added: 2, unchanged: 1, unchangedRejected: 1 });
  expect(new Set([...first.items, ...other.items, ...again.items].map(legsIn)).size).toBe(10);

  const variant = other.items[1]!;
  const asProblem = await generate('d.jsonl', [variant.stem], 0);
  expect(asProblem).toMatchObject({ added: 0, unchanged: 1, items: [{ id: variant.id }] });
});

it('gives a model the problem that the grammar cannot tie together, and not one that lacks a fact', async () => {
  await service.generate(['math', '--problem', 'A rectangle has a length of 8. Find its area.']);
  expect(shop.requests()).toHaveLength(0);

  await service.generate(['math', '--problem', 'The equation of a line is y = 2x + 3. Find the slope of AB.']);
  expect(shop.requests()).toHaveLength(1);
});
