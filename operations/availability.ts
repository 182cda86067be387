// Whether the database and Temporal answer. Their clients retry or hang for longer than a caller should wait.
import type { Needs } from './host.js';

export type Dependency = 'database' | 'temporal';

const PATIENCE_MS = 2000;
/** A busy API asks the database this often, and not once a request. */
const TRUSTED_MS = { database: 500, temporal: 0 };

export const DOWN: Record<Dependency, string> = {
  database: 'The database cannot be reached. Try again shortly.',
  temporal: 'Temporal cannot be reached. Try again shortly.',
};

export class Availability {
  private readonly probes = new Map<Dependency, Promise<boolean>>();
  /** An outage is logged once. */
  private readonly logged = new Set<Dependency>();
  private readonly lastUp = { database: 0, temporal: 0 };

  constructor(private readonly machine: Needs<'store' | 'client' | 'logger'>) {}

  /** The first of `needed` that is down. A recent good answer counts unless `afresh`. */
  async firstDown(needed: Dependency[], afresh = false): Promise<Dependency | undefined> {
    const up = await Promise.all(
      needed.map((name) => (!afresh && Date.now() - this.lastUp[name] < TRUSTED_MS[name]) || this.isUp(name)),
    );
    return needed.find((_, index) => !up[index]);
  }

  isUp(name: Dependency): Promise<boolean> {
    const probe = this.probes.get(name) ?? this.probe(name).finally(() => this.probes.delete(name));
    this.probes.set(name, probe);
    return probe;
  }

  private probe(name: Dependency): Promise<boolean> {
    return new Promise<boolean>((resolve) => {
      // After a stall of this process, an answer that is already waiting gets its turn first.
      const timer = setTimeout(() => setTimeout(resolve, 100, false), PATIENCE_MS);
      this.ask(name)
        .then(
          () => {
            this.lastUp[name] = Date.now();
            this.logged.delete(name);
            resolve(true);
          },
          (error: Error) => {
            if (!this.logged.has(name)) this.machine.logger().warn({ cause: error.message }, DOWN[name]);
            this.logged.add(name);
            resolve(false);
          },
        )
        .finally(() => clearTimeout(timer));
    });
  }

  private async ask(name: Dependency): Promise<unknown> {
    if (name === 'database') return (await this.machine.store()).ping();
    const { connection, workflowService } = await this.machine.client();
    return connection.withDeadline(Date.now() + 2 * PATIENCE_MS, () => workflowService.getSystemInfo({}));
  }
}
