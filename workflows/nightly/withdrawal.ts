import { defineSignal, setHandler } from '@temporalio/workflow';
import { WITHDRAWN } from './names.js';

const withdrawn = defineSignal<[label?: unknown]>(WITHDRAWN);
const LABELS = ['replaced', 'discarded', 'approved', 'rejected'];

/** For an item's workflow. Gives a function that says what a night or a bulk review has made of the item. */
export function listenForWithdrawal(): () => string | undefined {
  let label: string | undefined;
  setHandler(withdrawn, (given) => {
    label = LABELS.find((known) => known === given) ?? 'retired';
  });
  return () => label;
}
