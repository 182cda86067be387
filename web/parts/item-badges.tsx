import type { VNode } from 'preact';
import type { ListedItem } from '../../client/index.js';
import { keyText } from '../../domain/items/item.js';
import { count, label } from '../words.js';
import { Badge, type Tone } from './badge.js';
import type { IconName } from './icon.js';
import { RichText } from './rich-text.js';

export const VERIFICATION_LOOKS: Record<ListedItem['verification'], { text: string; tone: Tone; icon: IconName }> = {
  computed: { text: 'Computed', tone: 'good', icon: 'shield' },
  'cross-checked': { text: 'Cross-checked', tone: 'accent', icon: 'shield' },
  'solver-agreed': { text: 'Solver agreed', tone: 'accent', icon: 'shield' },
  unverified: { text: 'Not verified', tone: 'warn', icon: 'warning' },
};

export function KeyLine({ item }: { item: ListedItem }): VNode {
  return (
    <small class="key-line" dir="auto">
      Key:{' '}
      <b>
        <RichText text={keyText(item)} />
      </b>
    </small>
  );
}

/** The reasons to look at an item twice. */
export function Concerns({ item }: { item: ListedItem }): VNode {
  return (
    <>
      {[...new Set(item.flags)].map((flag) => (
        <Badge key={flag} tone={flag === 'suspect_key' ? 'bad' : 'warn'} icon="flag">
          {label(flag)}
        </Badge>
      ))}
      {item.stale && <Badge tone="bad">{count(item.stale.length, 'part')} to check</Badge>}
      {item.verification === 'unverified' && <Badge tone="warn">Not verified</Badge>}
      {item.warnings.length > 0 && <Badge tone="warn">{count(item.warnings.length, 'warning')}</Badge>}
    </>
  );
}
