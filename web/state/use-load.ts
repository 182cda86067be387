import { useEffect, useRef, useState } from 'preact/hooks';

export interface Loaded<T> {
  value?: T;
  error?: unknown;
  reload(): void;
}

/**
 * Loads again when `key` changes, and drops an answer that comes too late. A reload keeps the old value on show.
 * `againInMs` may ask for another load, given the latest value.
 */
export function useLoad<T>(key: string, load: () => Promise<T>, againInMs?: (value: T) => number | false): Loaded<T> {
  const [state, setState] = useState<{ key?: string; value?: T; error?: unknown }>({});
  const [round, setRound] = useState(0);
  const reload = (): void => setRound((count) => count + 1);

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const settle = (value: T | undefined, error?: unknown): void => {
      if (!wanted) return;
      setState({ key, value, error });
      const wait = value !== undefined && againInMs?.(value);
      if (wait) timer = window.setTimeout(reload, wait);
    };
    load().then(settle, (error) => settle(state.key === key ? state.value : undefined, error));
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, round]);

  return state.key === key ? { value: state.value, error: state.error, reload } : { reload };
}

/** Reloads when `sign` changes, but not at first. */
export function useReloadOn({ reload }: Loaded<unknown>, sign: string): void {
  const last = useRef(sign);
  useEffect(() => {
    if (last.current !== sign) reload();
    last.current = sign;
  }, [sign]);
}
