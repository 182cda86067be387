import { useEffect, useState } from 'preact/hooks';
import type { Step } from '../../../client/index.js';
import { client } from '../../state/session.js';

/** Steps come in bursts, and are drawn together. */
const DRAW_MS = 60;

/**
 * A run's steps as they happen. The report is polled too, so a stream that fails for good costs only the steps.
 * The stream ends with the run, so each retry opens it again.
 */
export function useSteps(id: string, wanted: boolean, retries: number, onEnd: () => void): Step[] {
  const [steps, setSteps] = useState<Step[]>([]);
  useEffect(() => {
    if (!wanted) return;
    const leaving = new AbortController();
    const all: Step[] = [];
    let timer: number | undefined;
    const draw = (): void => {
      timer = undefined;
      setSteps([...all]);
    };
    const follow = async (): Promise<void> => {
      for await (const event of client().runs.events(id, { signal: leaving.signal })) {
        if (event.event === 'end') onEnd();
        if (event.event !== 'step') continue;
        all.push(event.data);
        timer ??= window.setTimeout(draw, DRAW_MS);
      }
    };
    follow().catch(() => {});
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [id, wanted, retries]);
  return steps;
}
