// Values that several components show, and values that outlive the page.
import { useLayoutEffect, useState } from 'preact/hooks';

export interface Shared<T> {
  get(): T;
  set(value: T): void;
  listeners: Set<() => void>;
}

export function shared<T>(initial: T, onChange?: (value: T) => void): Shared<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    listeners,
    get: () => current,
    set(value: T): void {
      current = value;
      onChange?.(value);
      for (const listener of [...listeners]) listener();
    },
  };
}

export function useShared<T>(value: Shared<T>): T {
  const [, setRenders] = useState(0);
  const shown = value.get();
  useLayoutEffect(() => {
    const render = (): void => setRenders((count) => count + 1);
    value.listeners.add(render);
    if (value.get() !== shown) render();
    return () => void value.listeners.delete(render);
  }, [value]);
  return shown;
}

const known = new Map<string, Shared<unknown>>();

type Place = 'localStorage' | 'sessionStorage';

const keyOf = (name: string): string => `itemwright/${name}`;

/** What the browser holds now, which another tab may have changed. */
export function stored<T>(name: string, initial: T, place: Place = 'localStorage'): T {
  try {
    return JSON.parse(window[place].getItem(keyOf(name)) ?? 'null') ?? initial;
  } catch {
    return initial;
  }
}

/** Kept in the browser, where it allows that, and otherwise until the page is closed. */
export function kept<T>(name: string, initial: T, place: Place = 'localStorage'): Shared<T> {
  const key = keyOf(name);
  const write = (value: T): void => {
    try {
      if (value === initial) window[place].removeItem(key);
      else window[place].setItem(key, JSON.stringify(value));
    } catch {
      // Storage is full or forbidden, and the value is still in memory.
    }
  };
  if (!known.has(key)) known.set(key, shared(stored(name, initial, place), write) as Shared<unknown>);
  return known.get(key) as Shared<T>;
}
