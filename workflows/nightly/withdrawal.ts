import { defineSignal, setHandler } from '@temporalio/workflow';
import { WITHDRAWN } from './names.js';

const withdrawn = defineSignal<[label?: unknown]>(WITHDRAWN);

/** For an item's workflow. Gives a function that says what a night has made of the item, once one has withdrawn it. */
export function listenForWithdrawal(): () => string | undefined {
  let label: string | undefined;
  setHandler(withdrawn, (given) => {
    label = given === 'replaced' || given === 'discarded' ? given : 'retired';
  });
  return () => label;
}
