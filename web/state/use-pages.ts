import { useEffect, useState } from 'preact/hooks';
import { useAction } from './use-action.js';

interface Pages<T> {
  entries: T[];
  nextCursor: string | null;
}

/** A list that grows a page at a time. `more` is absent at its end. */
export function usePages<T>(load: (cursor?: string) => Promise<Pages<T>>): {
  entries: T[];
  error?: unknown;
  more?(): void;
} {
  const [{ entries, nextCursor }, setPages] = useState<Pages<T>>({ entries: [], nextCursor: null });
  const { run, error } = useAction();
  const more = (): void =>
    run(async () => {
      const page = await load(nextCursor ?? undefined);
      setPages({ ...page, entries: [...entries, ...page.entries] });
    });
  useEffect(more, []);
  return { entries, error, more: nextCursor || error ? more : undefined };
}
