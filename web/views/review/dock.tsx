// The bar of decisions. They are about the selection when there is one, and otherwise about the item on show.
import type { VNode } from 'preact';
import type { ItemDetail, ListedItem } from '../../../client/index.js';
import { whyNotApprovable } from '../../../domain/items/stale.js';
import { Icon } from '../../parts/icon.js';
import { ShortcutButton } from '../../parts/shortcut-button.js';
import { tell } from '../../state/messages.js';
import { may } from '../../state/session.js';
import { useShared } from '../../state/shared.js';
import { useShortcuts } from '../../state/shortcuts.js';
import { number } from '../../words.js';
import { line, underWay } from './decide.js';
import { RequestForm } from './request-form.js';
import { SelectionTools } from './selection-tools.js';

export type Form = 'edit' | 'revise';

interface Props {
  item?: ItemDetail;
  selected: ListedItem[];
  form?: Form;
  /** A decision has just been made, and the next press may be the same gesture. */
  paused: boolean;
  setForm(form?: Form): void;
  judge(action: 'approve' | 'reject', targets: ListedItem[]): void;
  next: (() => void) | false;
  previous: (() => void) | false;
  clear(): void;
}

function whyNotRevisable({ provenance }: ItemDetail): string {
  return `This item was ${provenance.imported ? 'imported' : 'made without a model'}, so no agent can revise it. Edit it instead.`;
}

function Step({ name, icon, go }: { name: string; icon: 'back' | 'forward'; go: Props['next'] }): VNode {
  return (
    <button type="button" class="button square" aria-label={name} aria-disabled={!go} onClick={go || undefined}>
      <Icon name={icon} />
    </button>
  );
}

export function Dock({ item, selected, form, paused, setForm, judge, next, previous, clear }: Props): VNode {
  const busy = useShared(underWay);
  const bulk = selected.length > 0;
  const free = !!item && item.status !== 'retired' && !item.pending && !busy.has(item.id);
  const targets = bulk ? selected : free ? [item] : [];
  const able = may('review') && targets.length > 0;
  const revise = (): void => {
    if (bulk || item?.revisable) setForm('revise');
    else if (item) tell({ tone: 'accent', title: whyNotRevisable(item) });
  };
  const approve = (): void => {
    const whyNot = !bulk && item && whyNotApprovable(item);
    if (whyNot) tell({ tone: 'warn', title: '1 item not approved', lines: [line(item.id, whyNot)] });
    else judge('approve', targets);
  };
  const actions = {
    approve: able && !form && !paused && approve,
    reject: able && !form && !paused && (() => judge('reject', targets)),
    revise: able && revise,
    edit: able && !bulk && (() => setForm('edit')),
  };
  useShortcuts(actions);
  const button = (name: keyof typeof actions): { shortcut: typeof name; unavailable: boolean; onClick(): void } => ({
    shortcut: name,
    unavailable: !actions[name],
    onClick: actions[name] || (() => {}),
  });

  if (form === 'revise' && (bulk || item)) {
    const close = (sent: boolean): void => {
      setForm();
      if (sent) clear();
    };
    return (
      <div class="dock">
        <RequestForm items={bulk || !item ? selected : [item]} bulk={bulk} onClose={close} />
      </div>
    );
  }
  return (
    <section class={`dock ${bulk ? 'bulk' : ''}`} aria-label="Decisions">
      {bulk && <strong role="status">{number(selected.length)} selected</strong>}
      {may('review') ? (
        <>
          <ShortcutButton {...button('approve')} icon="check" look="primary">
            Approve
          </ShortcutButton>
          <ShortcutButton {...button('reject')} icon="cross" look="danger">
            Reject
          </ShortcutButton>
          <ShortcutButton {...button('revise')} icon="revise">
            Revise
          </ShortcutButton>
          {bulk && <SelectionTools selected={selected} />}
          {!bulk && (
            <ShortcutButton {...button('edit')} icon="pencil">
              Edit
            </ShortcutButton>
          )}
        </>
      ) : (
        <small>Your token can read items, but not decide on them.</small>
      )}
      {bulk ? (
        <button type="button" class="button quiet push" onClick={clear}>
          Clear selection
        </button>
      ) : (
        <div class="row push steps">
          <Step name="Previous item" icon="back" go={previous} />
          <Step name="Next item" icon="forward" go={next} />
        </div>
      )}
    </section>
  );
}
