import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { NewRun } from '../../../client/index.js';
import { inWords } from '../../in-words.js';
import { Await, Notice } from '../../parts/notice.js';
import { client } from '../../state/session.js';
import { useLoad } from '../../state/use-load.js';
import { compact, money, number } from '../../words.js';
import { aboutPassword } from './start.js';

/** An estimate reads the documents, so it waits for a pause in the typing. */
const PAUSE_MS = 400;

function range(least: number, most: number, show: (value: number) => string): string {
  return show(least) === show(most) ? show(least) : `${show(least)} to ${show(most)}`;
}

export function Estimate({ request }: { request: NewRun }): VNode {
  const wanted = JSON.stringify(request);
  const [asked, setAsked] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(wanted), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const load = useLoad(asked, () => client().runs.estimate(JSON.parse(asked)));
  return (
    <Await load={load} what="an estimate">
      {({ items, calls, tokens, cost, withAllRevisions: most, warnings }) => (
        <>
          <dl class="sums">
            {Object.entries({
              Items: number(items),
              'Model calls': range(calls, most.calls, number),
              ...(most.calls > 0 && {
                Tokens: range(tokens.input + tokens.output, most.tokens.input + most.tokens.output, compact),
                Cost: cost === null || most.cost === null ? 'No price is set' : range(cost, most.cost, money),
              }),
            }).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          {most.calls > calls && <small>Least if every first draft passes, most if all are sent back.</small>}
          {warnings.map((warning) => (
            <Notice tone="warn" urgent>
              <p>{aboutPassword(warning) ?? inWords(warning)}</p>
            </Notice>
          ))}
        </>
      )}
    </Await>
  );
}
