import type { VNode } from 'preact';
import { useShared } from '../state/shared.js';
import { SHORTCUTS, shortcutsOn } from '../state/shortcuts.js';
import { Dialog } from './dialog.js';
import { Checkbox } from './field.js';

const IN_FORMS = [
  { key: 'Ctrl + Enter', does: 'Send a revision request, or save an edit' },
  { key: 'Esc', does: 'Close messages and forms, keeping what you typed' },
];

export function ShortcutHelp({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl class="shortcuts">
        {[...Object.values(SHORTCUTS), ...IN_FORMS].map(({ key, does }) => (
          <div key={key}>
            <dt>{does}</dt>
            <dd>
              <kbd>{key.length === 1 ? key.toUpperCase() : key}</kbd>
            </dd>
          </div>
        ))}
      </dl>
      <Checkbox checked={useShared(shortcutsOn)} onChange={shortcutsOn.set}>
        Use single-key shortcuts
      </Checkbox>
    </Dialog>
  );
}
