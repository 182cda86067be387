// What this process's agents have done since it started, for Prometheus. The store has the totals of all workers.
import { Counter, Histogram, Registry } from 'prom-client';
import type { TokenUsage } from '../../adapters/models/model.js';

export const workerMetrics = new Registry();

const registers = [workerMetrics];
const buckets = [0.01, 0.05, 0.25, 1, 2.5, 5, 10, 30, 60, 180, 600];

const agentRuns = new Counter({
  name: 'itemwright_agent_runs_total',
  help: 'Attempts at an agent, by verdict.',
  labelNames: ['agent', 'verdict'],
  registers,
});
const agentSeconds = new Histogram({
  name: 'itemwright_agent_seconds',
  help: 'Time that an attempt at an agent took.',
  labelNames: ['agent'],
  buckets,
  registers,
});
const modelCalls = new Counter({
  name: 'itemwright_model_calls_total',
  help: 'Calls sent to a model, by how the reply stopped or the kind of error.',
  labelNames: ['model', 'outcome'],
  registers,
});
const modelSeconds = new Histogram({
  name: 'itemwright_model_call_seconds',
  help: 'Time that a call to a model took.',
  labelNames: ['model'],
  buckets,
  registers,
});
const modelTokens = new Counter({
  name: 'itemwright_model_tokens_total',
  help: 'Tokens that models reported. The input includes the cached input.',
  labelNames: ['model', 'kind'],
  registers,
});

/** `verdict` comes from a short, fixed list: each new word is a new series. */
export function countAgent(agent: string, verdict: string, durationMs: number): void {
  agentRuns.inc({ agent, verdict });
  agentSeconds.observe({ agent }, durationMs / 1000);
}

export function countModelCall(model: string, outcome: string, durationMs: number, usage?: TokenUsage): void {
  modelCalls.inc({ model, outcome });
  modelSeconds.observe({ model }, durationMs / 1000);
  if (!usage) return;
  modelTokens.inc({ model, kind: 'input' }, usage.input);
  modelTokens.inc({ model, kind: 'cached_input' }, usage.cachedInput);
  modelTokens.inc({ model, kind: 'output' }, usage.output);
}
