export class Interrupted extends Error {
  override readonly name = 'Interrupted';
}

/** Rejects with the advice at the first interrupt. A second one leaves at once. */
export function untilInterrupted<T>(work: Promise<T>, advice: string): Promise<T> {
  return new Promise((resolve, reject) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.once(signal, () => reject(new Interrupted(`Interrupted. ${advice}`)));
    work.then(resolve, reject);
  });
}
