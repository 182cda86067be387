import type { VNode } from 'preact';
import type { Step } from '../../client/index.js';
import { isError } from '../../domain/runs/verdicts.js';
import { agentName } from '../words.js';
import { Badge, type Tone } from './badge.js';

const TONES: Record<string, Tone> = {
  revise: 'warn',
  replaced: 'warn',
  error: 'bad',
  'gave up': 'bad',
  failed: 'bad',
  rejected: 'bad',
  declined: 'bad',
  'none left': 'bad',
  delivered: 'good',
};

/** Not the steps that only keep the books. */
export function isAgent({ agent }: { agent: string }): boolean {
  return !/^(?:record|finish|close|problemIntake)/.test(agent);
}

export function verdictTone(verdict: string): Tone {
  return TONES[verdict] ?? 'plain';
}

/** The agents in the order in which they worked. Only a setback shows its verdict. */
export function AgentSteps({ steps, working }: { steps: Step[]; working?: boolean }): VNode {
  return (
    <ol class="agent-steps">
      {steps
        .filter((step) => isAgent(step) && step.verdict !== 'paused' && step.verdict !== 'batched')
        .map(({ id, agent, verdict, detail }) => {
          const tone = verdictTone(verdict);
          const setback = tone === 'warn' || tone === 'bad';
          const why = `${verdict === 'revise' ? 'sent back' : verdict}${detail && !isError(verdict) ? ` (${detail})` : ''}`;
          return (
            <li key={id}>
              <Badge tone={setback ? tone : 'plain'} icon={setback ? 'warning' : 'check'}>
                {agentName(agent)}
                {setback && `: ${why}`}
              </Badge>
            </li>
          );
        })}
      {working && (
        <li>
          <Badge tone="accent" busy>
            Working
          </Badge>
        </li>
      )}
    </ol>
  );
}
