import type { VNode } from 'preact';
import type { RunReport, Step } from '../../../client/index.js';
import { AgentSteps } from '../../parts/agent-steps.js';
import { Icon } from '../../parts/icon.js';
import { KeyLine } from '../../parts/item-badges.js';
import { ANY_STATUS } from '../../parts/item-filters.js';
import { Await } from '../../parts/notice.js';
import { Card } from '../../parts/page.js';
import { RichText } from '../../parts/rich-text.js';
import { link } from '../../state/route.js';
import { client } from '../../state/session.js';
import { useLoad, useReloadOn } from '../../state/use-load.js';
import { label, number } from '../../words.js';
import { StoredPicture } from '../review/figure.js';

/** A larger run shows its first items, and totals in place of steps. */
export const MOST_FOLLOWED = 100;
const MOST_SOURCE_STEPS = 12;
/** Each is a request of its own. */
const MOST_FIGURES = 30;

export function Slots({ run, steps, showsAgents }: { run: RunReport; steps: Step[]; showsAgents: boolean }): VNode {
  const load = useLoad(run.id, async () => {
    const { slots } = await client().runs.slots(run.id, { limit: MOST_FOLLOWED });
    const { items } = await client().items.list({ run: run.id, limit: MOST_FOLLOWED, passages: false });
    return { slots, made: new Map(items.map((item) => [item.id, item])) };
  });
  useReloadOn(load, `${run.delivered} ${run.failed} ${run.status}`);
  const running = run.status === 'running';
  const ofSources = steps.filter(({ slot }) => !slot).slice(-MOST_SOURCE_STEPS);
  const preparing = showsAgents && run.pipeline === 'reading' && run.asked <= MOST_FOLLOWED;
  return (
    <Card title="Questions" about={run.asked > MOST_FOLLOWED && `The first ${MOST_FOLLOWED} of ${number(run.asked)}.`}>
      <Await load={load} what="the items">
        {({ slots, made }) => (
          <ol class="slots">
            {preparing && (running || ofSources.length > 0) && (
              <li>
                <span class="state plain">
                  <Icon name="document" />
                </span>
                <div>
                  <p>Reading and planning</p>
                  <AgentSteps
                    steps={ofSources}
                    working={running && !steps.some(({ agent }) => agent === 'controller')}
                  />
                </div>
              </li>
            )}
            {slots.map(({ id, type, source, item, failure }, index) => {
              const question = made.get(item ?? '');
              const own = steps.filter(({ slot }) => slot === id);
              const done = !!item || !!failure || own.some(({ verdict }) => verdict === 'delivered');
              return (
                <li key={id}>
                  <span class={`state ${item ? 'good' : failure ? 'warn' : 'plain'}`}>
                    {item ? <Icon name="check" /> : failure ? <Icon name="warning" /> : index + 1}
                  </span>
                  <div>
                    <p dir="auto">
                      {item && (
                        <a href={link('review', undefined, { run: run.id, status: ANY_STATUS, item })}>
                          <RichText text={question?.stem ?? item} />
                        </a>
                      )}
                      {!item &&
                        (failure
                          ? 'Not made'
                          : run.endedAt
                            ? 'Not finished'
                            : own.length > 0
                              ? 'In the making'
                              : 'Waiting')}{' '}
                      <small>
                        {[run.pipeline === 'reading' && label(type), run.sources.length > 1 && source]
                          .filter(Boolean)
                          .join(' · ')}
                      </small>
                    </p>
                    {question?.figure && index < MOST_FIGURES && <StoredPicture {...question.figure} />}
                    {question && <KeyLine item={question} />}
                    {showsAgents && <AgentSteps steps={own} working={running && !done && own.length > 0} />}
                  </div>
                </li>
              );
            })}
          </ol>
        )}
      </Await>
    </Card>
  );
}
