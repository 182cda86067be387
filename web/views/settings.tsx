import type { VNode } from 'preact';
import type { Role } from '../../client/index.js';
import { Dialog } from '../parts/dialog.js';
import { Field, Select } from '../parts/field.js';
import { reviewerName, server, signOut } from '../state/session.js';
import { kept, useShared } from '../state/shared.js';

const ROLES: Record<Role, string> = {
  read: 'You can read and export.',
  review: 'You can read, export and review.',
  admin: 'You can read, export, review and create.',
};

const theme = kept('theme', '');
const applyTheme = (): void => document.documentElement.setAttribute('data-theme', theme.get());
theme.listeners.add(applyTheme);
applyTheme();

export function Settings({ onClose }: { onClose(): void }): VNode {
  const { caller, version } = server();
  const name = useShared(reviewerName);
  return (
    <Dialog title="Settings" onClose={onClose}>
      {caller.name ? (
        <div class="row">
          <p>
            Signed in as <strong>{caller.name}</strong>
            <br />
            <small>{ROLES[caller.role]}</small>
          </p>
          <button type="button" class="button push" onClick={signOut}>
            Sign out
          </button>
        </div>
      ) : (
        <Field label="Your name" hint="It is kept with each decision that you make.">
          {(named) => (
            <input
              {...named}
              autocomplete="name"
              maxLength={200}
              value={name}
              onInput={(event) => reviewerName.set(event.currentTarget.value)}
            />
          )}
        </Field>
      )}
      <Select
        label="Appearance"
        value={useShared(theme)}
        choices={[
          ['', 'Same as this device'],
          ['light', 'Light'],
          ['dark', 'Dark'],
        ]}
        onChange={theme.set}
      />
      <small>
        Itemwright {version} · <a href="docs">API reference</a>
      </small>
    </Dialog>
  );
}
