// Passes a trace on to a workflow's activities and children. It makes no spans and never waits, so a history replays
// alike whether tracing is on or off.
import type { Headers, WorkflowInterceptors } from '@temporalio/workflow';

/** Where Temporal's OpenTelemetry interceptors keep it. */
const HEADER = '_tracer-data';

export function interceptors(): WorkflowInterceptors {
  let trace: Headers = {};
  const keep = <Input extends { headers: Headers }, Output>(input: Input, next: (input: Input) => Output): Output => {
    const value = input.headers[HEADER];
    if (value) trace = { [HEADER]: value };
    return next(input);
  };
  const pass = <Input extends { headers: Headers }, Output>(input: Input, next: (input: Input) => Output): Output =>
    next({ ...input, headers: { ...input.headers, ...trace } });
  return {
    // A reviewer's request goes on in the trace of that request.
    inbound: [{ execute: keep, handleSignal: keep }],
    outbound: [{ scheduleActivity: pass, startChildWorkflowExecution: pass, continueAsNew: pass }],
  };
}
