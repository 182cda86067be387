import { setImmediate } from 'node:timers/promises';

const LONGEST_TURN_MS = 20;

/** The values, with pauses in which a server can answer others. SQLite's queries give it none. */
export async function* inTurns<T>(values: Iterable<T> | AsyncIterable<T>): AsyncGenerator<T> {
  let began = performance.now();
  for await (const value of values) {
    yield value;
    if (performance.now() - began < LONGEST_TURN_MS) continue;
    await setImmediate();
    began = performance.now();
  }
}
