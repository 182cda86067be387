import { condition } from '@temporalio/workflow';

export type Limit = <T>(task: () => Promise<T>) => Promise<T>;

/** Runs tasks in the order given, `concurrency` at a time. */
export function limitTo(concurrency: number): Limit {
  let tickets = 0;
  let finished = 0;
  return async (task) => {
    const ticket = tickets++;
    await condition(() => ticket < finished + concurrency);
    try {
      return await task();
    } finally {
      finished++;
    }
  };
}
