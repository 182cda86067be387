// What a reviewer has typed stays in the browser until the server has acted on it.
import type { Changes, ItemDecision } from '../../../client/index.js';
import type { Choices } from '../../../domain/items/merge-edit.js';
import { kept, type Shared } from '../../state/shared.js';

export interface EditDraft {
  /** The version that was on show when typing began. */
  version: number;
  /** Only the parts that were touched, so that somebody else's change to another part survives. */
  changes: Changes;
  /** The reviewer's answers to its clashes with a later version. */
  settled?: { version: number; choices: Choices };
}

export function editDraft(item: string): Shared<EditDraft | null> {
  return kept<EditDraft | null>(`edit/${item}`, null);
}

/** Without an item, the request for a selection. */
export function requestDraft(item = ''): Shared<string> {
  return kept(`request/${item}`, '');
}

export function forgetDrafts({ item, action, feedback, changes }: ItemDecision): void {
  if (action === 'edit' && !changes?.restore && !changes?.confirm) editDraft(item).set(null);
  if (action !== 'revise') return;
  for (const draft of [requestDraft(item), requestDraft()]) if (draft.get().trim() === feedback) draft.set('');
}
