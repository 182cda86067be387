import { setHandler, uuid4 } from '@temporalio/workflow';
import type { IncomingDecision } from '../../activities/record-decision.js';
import { approve, cancel, type DecisionPayload, edit, reject, reopen, revise } from '../signals.js';

const LONGEST_ID = 200;

/** The decisions that have arrived and are not yet acted on, in order. A signal's payload can be anything. */
export function openInbox(): IncomingDecision[] {
  const inbox: IncomingDecision[] = [];
  const receive = (action: IncomingDecision['action']) => (payload?: DecisionPayload) => {
    const given: unknown = Object(payload).id;
    const id = typeof given === 'string' && given && given.length <= LONGEST_ID ? given : uuid4();
    if (!inbox.some((waiting) => waiting.id === id)) inbox.push({ id, action, payload });
  };
  setHandler(approve, receive('approve'));
  setHandler(reject, receive('reject'));
  setHandler(reopen, receive('reopen'));
  setHandler(cancel, receive('cancel'));
  setHandler(revise, receive('revise'));
  setHandler(edit, receive('edit'));
  return inbox;
}
