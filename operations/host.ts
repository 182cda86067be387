// What operations need of the process that they run in. Each names only its own share.
import type { Client } from '@temporalio/client';
import type { Logger } from 'pino';
import type { DirectAgents } from '../activities/direct.js';
import type { Model } from '../adapters/models/model.js';
import type { Documents } from '../adapters/readers/documents.js';
import type { Settings } from '../adapters/settings.js';
import type { Store } from '../adapters/store/store.js';
import type { Attribute, Labels } from '../workflows/queues.js';

export interface Host {
  settings: Settings;
  agents: DirectAgents;
  store(): Promise<Store>;
  client(): Promise<Client>;
  model(name: string): Model;
  documents(): Documents;
  logger(): Logger;
  /** For a workflow's `typedSearchAttributes`. Empty on a server that does not have ours. */
  searchAttributes(labels: Labels): Promise<Attribute[]>;
  /** Temporal's UI, if it has one. */
  temporalUi(): Promise<string | undefined>;
  /** Where a person can read a workflow's history. It starts no server. */
  historyUrl(workflowId: string): Promise<string | undefined>;
}

export type Needs<Part extends keyof Host> = Pick<Host, Part>;

export interface ApiContext {
  machine: Host;
  /** `command`: inside a local command, for the user who ran it. `together`: with a worker. `apart`: without one. */
  mode: 'command' | 'together' | 'apart';
  /** Aborted when the API begins to stop, so that streams and waits can end. */
  stopping: AbortSignal;
}
