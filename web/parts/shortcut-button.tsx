import type { ComponentChildren, VNode } from 'preact';
import { useShared } from '../state/shared.js';
import { SHORTCUTS, type Shortcut, shortcutsOn } from '../state/shortcuts.js';
import { Icon, type IconName } from './icon.js';

interface Props {
  shortcut: Shortcut;
  icon: IconName;
  look?: string;
  /** It keeps the focus while unavailable, which `disabled` would lose. */
  unavailable?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function ShortcutButton({ shortcut, icon, look = '', unavailable, onClick, children }: Props): VNode {
  const key = useShared(shortcutsOn) ? SHORTCUTS[shortcut].key : undefined;
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-keyshortcuts={key}
      aria-disabled={unavailable}
      onClick={() => unavailable || onClick()}
    >
      <Icon name={icon} />
      {children}
      {key && <span class="key-hint" data-key={key} aria-hidden="true" />}
    </button>
  );
}
