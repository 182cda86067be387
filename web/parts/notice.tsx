import type { ComponentChildren, VNode } from 'preact';
import type { Loaded } from '../state/use-load.js';
import { messageOf } from '../words.js';
import type { Tone } from './badge.js';
import { Icon, type IconName } from './icon.js';

const ICONS: Record<Tone, IconName> = { plain: 'info', accent: 'info', good: 'check', warn: 'warning', bad: 'warning' };

interface NoticeProps {
  tone: Tone;
  title?: string;
  icon?: IconName;
  /** Have screen readers speak it when it appears. */
  urgent?: boolean;
  children?: ComponentChildren;
}

export function Notice({ tone, title, icon, urgent, children }: NoticeProps): VNode {
  return (
    <div class={`notice ${tone}`} role={urgent ? 'alert' : undefined}>
      <Icon name={icon ?? ICONS[tone]} />
      <div>
        {title && <strong>{title}</strong>}
        {children}
      </div>
    </div>
  );
}

export function Failure({ title, error, retry }: { title: string; error: unknown; retry?: () => void }): VNode | null {
  if (error === undefined) return null;
  return (
    <Notice tone="bad" title={title} urgent>
      <p>{messageOf(error)}</p>
      {retry && (
        <button type="button" class="button small" onClick={retry}>
          Try again
        </button>
      )}
    </Notice>
  );
}

export function Empty({
  icon,
  title,
  children,
}: {
  icon: IconName;
  title: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="empty">
      <span class="emblem">
        <Icon name={icon} />
      </span>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** Shows the wait or the failure until there is a value. A failed refresh leaves the last value on show. */
export function Await<T>(props: { load: Loaded<T>; what: string; children: (value: T) => ComponentChildren }): VNode {
  const { value, error, reload } = props.load;
  return (
    <>
      <Failure title={`Could not load ${props.what}`} error={error} retry={reload} />
      {value !== undefined && props.children(value)}
      {value === undefined && error === undefined && (
        <p class="loading" role="status">
          <span class="spinner" /> Loading {props.what}…
        </p>
      )}
    </>
  );
}
