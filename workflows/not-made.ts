// What was asked for and not made is a failure in Temporal too, so that an operator finds it there, with its cause.
import { ApplicationFailure, patched } from '@temporalio/workflow';
import type { NotMade } from '../activities/record-outcome.js';
import { setStatus } from './search-attributes.js';

const TYPES = { input: 'BadInput', rejected: 'NoDraftPassed', error: 'AgentFailed' };

export function endAsFailed({ kind, why }: NotMade): void {
  setStatus('failed');
  if (patched('not-made-fails')) throw ApplicationFailure.nonRetryable(why, TYPES[kind]);
}
