import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';

export interface Serving {
  /** As `serve --json` prints them. */
  addresses: Record<string, string>;
  /** Gives the exit status. */
  stop(): Promise<number | null>;
}

/** Waits until a process that runs `itemwright serve --json` is up. */
export function serving(child: ChildProcess): Promise<Serving> {
  const closed = once(child, 'close');
  const stop = async (): Promise<number | null> => {
    child.kill('SIGTERM');
    return (await closed)[0];
  };
  return new Promise((resolve, reject) => {
    let printed = '';
    let log = '';
    child.stderr?.on('data', (text) => {
      log = `${log}${text}`.slice(-4000);
    });
    child.stdout?.on('data', (text) => {
      printed += text;
      if (printed.endsWith('\n}\n') && !printed.includes('"error"')) resolve({ addresses: JSON.parse(printed), stop });
    });
    closed.then(() => reject(new Error(`serve ended: ${log}`)), reject);
  });
}
