import type { VNode } from 'preact';
import { type ItemContent, keyText, optionLabel } from '../../../../../domain/items/item.js';
import { Difference } from './difference.js';

function parts(item: ItemContent): Map<string, string> {
  return new Map([
    ['Question', item.stem],
    ...item.options.flatMap(({ text, feedback }, index): [string, string][] => [
      [`Option ${optionLabel(index)}`, text],
      [`Feedback ${optionLabel(index)}`, feedback],
    ]),
    ['Key', keyText(item)],
    ['Explanation', item.explanation],
    ['Alt text', item.figure?.alt ?? ''],
    ['Evidence', item.evidence.map(({ quote }) => quote).join(' ')],
  ]);
}

export function Changed({ before, after }: { before: ItemContent; after: ItemContent }): VNode {
  const [old, fresh] = [parts(before), parts(after)];
  const names = [...new Set([...fresh.keys(), ...old.keys()])].filter((name) => old.get(name) !== fresh.get(name));
  const row = (name: string, content: VNode | string): VNode => (
    <div key={name}>
      <dt>{name}</dt>
      <dd>{content}</dd>
    </div>
  );
  const rows = [
    ...names.map((name) => row(name, <Difference before={old.get(name) ?? ''} after={fresh.get(name) ?? ''} />)),
    before.figure?.file !== after.figure?.file && row('Figure', 'Drawn again.'),
    !!before.passage && !!after.passage && before.passage !== after.passage && row('Passage', 'Brought up to date.'),
  ].filter(Boolean);
  return rows.length > 0 ? <dl class="pairs">{rows}</dl> : <small>Its words did not change.</small>;
}
