import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Badge } from '../parts/badge.js';
import { Icon, type IconName } from '../parts/icon.js';
import { ShortcutHelp } from '../parts/shortcut-help.js';
import { link } from '../state/route.js';
import { may } from '../state/session.js';
import { useShortcuts } from '../state/shortcuts.js';
import { capitalised } from '../words.js';
import { Settings } from './settings.js';

const VIEWS: Record<string, IconName> = {
  create: 'plus',
  runs: 'pulse',
  review: 'inbox',
  banks: 'layers',
  tests: 'document',
};

export function TopBar({ view, onSkip }: { view: string; onSkip(): void }): VNode {
  const [dialog, setDialog] = useState<'shortcuts' | 'settings'>();
  const close = (): void => setDialog(undefined);
  useShortcuts({ help: () => setDialog('shortcuts') });
  return (
    <header class="top">
      <button type="button" class="button small skip" onClick={onSkip}>
        Skip to content
      </button>
      <span class="brand">
        <img src="assets/icon.svg" alt="" width={26} height={26} />
        Itemwright
      </span>
      <nav aria-label="Main">
        {Object.entries(VIEWS)
          .filter(([name]) => name !== 'create' || may('admin'))
          .map(([name, icon]) => (
            <a key={name} href={link(name)} aria-current={name === view ? 'page' : undefined}>
              <Icon name={icon} />
              {capitalised(name)}
            </a>
          ))}
      </nav>
      {!may('review') && <Badge icon="lock">Read only</Badge>}
      <button type="button" class="button quiet" onClick={() => setDialog('shortcuts')}>
        <Icon name="keyboard" />
        <span class="unseen-if-narrow">Shortcuts</span>
      </button>
      <button type="button" class="button quiet" onClick={() => setDialog('settings')}>
        <Icon name="person" />
        <span class="unseen-if-narrow">Settings</span>
      </button>
      {dialog === 'shortcuts' && <ShortcutHelp onClose={close} />}
      {dialog === 'settings' && <Settings onClose={close} />}
    </header>
  );
}
