import type { VNode } from 'preact';
import { type ItemContent, keyText, type Option, optionLabel } from '../../../domain/items/item.js';
import { Difference } from './difference.js';
import { isReordered } from './reordered.js';

type Part = [name: string, before: string | undefined, after: string | undefined];

/** A revision shuffles the options, so each is compared with its old self, wherever that stood. */
function optionParts(before: Option[], after: Option[]): Part[] {
  const gone = before.filter(({ id }) => !after.some((option) => option.id === id));
  const parts = after.flatMap(({ id, text, feedback }, index): Part[] => {
    const old = before.find((option) => option.id === id) ?? gone.shift();
    return [
      [`Option ${optionLabel(index)}`, old?.text, text],
      [`Feedback ${optionLabel(index)}`, old?.feedback, feedback],
    ];
  });
  return [...parts, ...gone.map(({ text }): Part => ['Option', text, undefined])];
}

export function Changed({ before, after }: { before: ItemContent; after: ItemContent }): VNode {
  const part = (name: string, of: (item: ItemContent) => string | undefined): Part => [name, of(before), of(after)];
  const parts = [
    part('Question', ({ stem }) => stem),
    ...optionParts(before.options, after.options),
    part('Key', keyText),
    part('Explanation', ({ explanation }) => explanation),
    part('Alt text', ({ figure }) => figure?.alt),
    part('Evidence', ({ evidence }) => evidence.map(({ quote }) => quote).join(' ')),
  ].filter(([, old = '', fresh = '']) => old !== fresh);
  const row = (name: string, content: VNode | string): VNode => (
    <div>
      <dt>{name}</dt>
      <dd>{content}</dd>
    </div>
  );
  const rows = [
    ...parts.map(([name, old = '', fresh = '']) => row(name, <Difference before={old} after={fresh} />)),
    isReordered(before.options, after.options) && row('Options', 'In a new order.'),
    before.figure?.file !== after.figure?.file && row('Figure', 'Drawn again.'),
    !!before.passage && !!after.passage && before.passage !== after.passage && row('Passage', 'Brought up to date.'),
  ].filter(Boolean);
  return rows.length > 0 ? <dl class="pairs">{rows}</dl> : <small>Its words did not change.</small>;
}
