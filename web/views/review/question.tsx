import type { ComponentChildren, VNode } from 'preact';
import type { ItemDetail } from '../../../client/index.js';
import { type ItemContent, keyText, optionLabel } from '../../../domain/items/item.js';
import { Badge } from '../../parts/badge.js';
import { RichText } from '../../parts/rich-text.js';
import { percent } from '../../words.js';

function KeyBadge(): VNode {
  return (
    <Badge tone="good" icon="check">
      Key
    </Badge>
  );
}

interface Props {
  item: Pick<ItemContent, 'kind' | 'stem' | 'options' | 'key' | 'explanation'>;
  statistics?: ItemDetail['statistics'];
  /** What goes between the stem and the options. */
  children?: ComponentChildren;
}

export function Question({ item, statistics, children }: Props): VNode {
  const { options, key, explanation } = item;
  const explained = options.some(({ id, feedback }) => id === key && feedback === explanation);
  return (
    <div class="question">
      <p class="stem" dir="auto">
        <RichText text={item.stem} />
      </p>
      {children}
      <ol class="options">
        {options.map(({ id, text, feedback }, index) => {
          const use = statistics?.options.find((option) => option.id === id);
          const dead = statistics?.flags.some(({ rule, option }) => rule === 'dead_distractor' && option === id);
          return (
            <li key={id} class={id === key ? 'key' : undefined}>
              <span class="letter">{optionLabel(index)}</span>
              <div dir="auto">
                <p>
                  <RichText text={text} />
                </p>
                <small>
                  <RichText text={feedback} />
                </small>
              </div>
              <span class="marks">
                {id === key && <KeyBadge />}
                {use && (
                  <Badge tone={dead ? 'warn' : 'plain'} icon={dead ? 'flag' : undefined}>
                    {percent(use.share)} chose it
                  </Badge>
                )}
              </span>
            </li>
          );
        })}
        {typeof key !== 'string' && (
          <li class="key">
            <div dir="auto">
              <p>
                <RichText text={keyText(item)} />
              </p>
              <small>
                Students type their answer.
                {!!key.tolerance && ` It may be off by ${key.tolerance}.`}
                {!!key.alsoAccepted?.length && ` Also accepted: ${key.alsoAccepted.join('; ')}.`}
              </small>
            </div>
            <KeyBadge />
          </li>
        )}
      </ol>
      {explanation && !explained && (
        <div class="explanation">
          <strong>{item.kind === 'math' ? 'Worked solution' : 'Explanation'}</strong>
          <p dir="auto">
            <RichText text={explanation} />
          </p>
        </div>
      )}
    </div>
  );
}
