import type { Prompt } from '../prompt.js';

/** A call that a source is expected to need. Its prompt is the real one, with stand-ins for what a model would write. */
export interface Forecast {
  agent: string;
  prompt: Prompt<unknown>;
  /** How often it is made if every first draft passes, and if every draft uses all its revisions. */
  times: [firstDrafts: number, allRevisions: number];
  /** Pictures that the prompt will have by then. */
  images?: number;
}
