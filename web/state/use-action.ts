import { useRef, useState } from 'preact/hooks';

export interface Action {
  busy: boolean;
  error?: unknown;
  /** Does nothing while an earlier call is under way, so a double click sends once. */
  run(work: () => Promise<unknown>): void;
}

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false });
  const running = useRef(false);
  const run = (work: () => Promise<unknown>): void => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    const end = (error?: unknown): void => {
      running.current = false;
      setState({ busy: false, error });
    };
    work().then(() => end(), end);
  };
  return { ...state, run };
}
