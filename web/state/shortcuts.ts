import { useLayoutEffect, useRef } from 'preact/hooks';
import { kept } from './shared.js';

/** Single-key shortcuts must be easy to turn off (WCAG 2.1.4): speech input types them by accident. */
export const shortcutsOn = kept('shortcuts', true);

export const SHORTCUTS = {
  next: { key: 'j', does: 'Next item' },
  previous: { key: 'k', does: 'Previous item' },
  approve: { key: 'a', does: 'Approve' },
  reject: { key: 'r', does: 'Reject' },
  revise: { key: 'v', does: 'Ask for a revision' },
  edit: { key: 'e', does: 'Edit' },
  select: { key: 'x', does: 'Select the item, to decide on several at once' },
  selectAll: { key: '*', does: 'Select all listed items, or none' },
  search: { key: '/', does: 'Search' },
  help: { key: '?', does: 'Show these shortcuts' },
};
export type Shortcut = keyof typeof SHORTCUTS;

const TYPING = 'textarea, select, input:not([type=checkbox], [type=radio])';
/** A held key may move through the queue, but must not decide on all of it. */
const REPEATABLE: Shortcut[] = ['next', 'previous'];

export function useShortcuts(actions: Partial<Record<Shortcut, (() => void) | false>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!shortcutsOn.get() || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector('dialog[open]') || (event.target as Element).closest?.(TYPING)) return;
      const name = (Object.keys(SHORTCUTS) as Shortcut[]).find((one) => SHORTCUTS[one].key === event.key.toLowerCase());
      const action = name && latest.current[name];
      if (!action) return;
      event.preventDefault();
      if (!event.repeat || REPEATABLE.includes(name)) action();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
