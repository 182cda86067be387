import type { ComponentChildren, VNode } from 'preact';
import { label } from '../words.js';
import { Icon, type IconName } from './icon.js';

export type Tone = 'plain' | 'good' | 'warn' | 'bad' | 'accent';

export function Badge(props: { tone?: Tone; icon?: IconName; busy?: boolean; children: ComponentChildren }): VNode {
  return (
    <span class={`badge ${props.tone ?? 'plain'}`}>
      {props.busy && <span class="spinner" />}
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </span>
  );
}

const STATUSES: Record<string, { tone: Tone; icon?: IconName; busy?: boolean }> = {
  approved: { tone: 'good', icon: 'check' },
  rejected: { tone: 'bad', icon: 'cross' },
  running: { tone: 'accent', busy: true },
  finished: { tone: 'good', icon: 'check' },
  paused: { tone: 'warn', icon: 'pause' },
  partial: { tone: 'warn', icon: 'warning' },
  held: { tone: 'warn', icon: 'pause' },
  'in-review': { tone: 'accent', icon: 'inbox' },
  failed: { tone: 'bad', icon: 'warning' },
};

/** Of an item or of a run. */
export function StatusBadge({ status }: { status: string }): VNode {
  return <Badge {...STATUSES[status]}>{label(status)}</Badge>;
}
