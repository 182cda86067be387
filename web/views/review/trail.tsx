import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ItemTrail } from '../../../client/index.js';
import { inWords } from '../../in-words.js';
import { isAgent, verdictTone } from '../../parts/agent-steps.js';
import { Badge } from '../../parts/badge.js';
import { Await } from '../../parts/notice.js';
import { client } from '../../state/session.js';
import { useLoad } from '../../state/use-load.js';
import { agentName, count, duration } from '../../words.js';

function Call({ call }: { call: ItemTrail['calls'][number] }): VNode {
  return (
    <details>
      <summary>
        {agentName(call.agent)}, to {call.model}
      </summary>
      <strong>Prompt</strong>
      <pre dir="auto">{[call.system, call.shared, call.prompt].filter(Boolean).join('\n\n')}</pre>
      <strong>Reply</strong>
      <pre dir="auto">{call.reply}</pre>
    </details>
  );
}

function Steps({ id, version }: { id: string; version: number }): VNode {
  const load = useLoad(`${id} ${version}`, () => client().items.trail(id));
  return (
    <Await load={load} what="the trail">
      {({ steps, calls }) => (
        <div class="stack trail">
          <ol class="timeline">
            {steps.filter(isAgent).map(({ agent, verdict, detail, durationMs, tokens }) => (
              <li>
                <p>
                  <strong>{agentName(agent)}</strong> <Badge tone={verdictTone(verdict)}>{verdict}</Badge>{' '}
                  <small>
                    {[inWords(detail), duration(durationMs), tokens > 0 && count(tokens, 'token')]
                      .filter(Boolean)
                      .join(' · ')}
                  </small>
                </p>
              </li>
            ))}
          </ol>
          {calls.length > 0 && (
            <div>
              <h3>Prompts and replies</h3>
              {calls.map((call) => (
                <Call call={call} />
              ))}
            </div>
          )}
        </div>
      )}
    </Await>
  );
}

/** It holds every prompt, so it is fetched only when it is opened. */
export function Trail(item: { id: string; version: number }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>What each agent did</summary>
      {open && <Steps {...item} />}
    </details>
  );
}
