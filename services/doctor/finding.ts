export interface Verdict {
  /** With a warning, Itemwright works, but less well or only after a download. */
  state: 'ok' | 'warning' | 'failed';
  /** What was found and, unless all is well, what to do about it. */
  detail: string;
}

export interface Finding extends Verdict {
  part: string;
}

export const ok = (detail: string): Verdict => ({ state: 'ok', detail });
export const warning = (detail: string): Verdict => ({ state: 'warning', detail });
export const failed = (detail: string): Verdict => ({ state: 'failed', detail });

/** One part's trouble never hides another's. Our errors name their cause and their fix already. */
export async function examine(part: string, check: () => Verdict | Promise<Verdict>): Promise<Finding> {
  const { state, detail } = await (async () => check())().catch((error: Error) => failed(error.message));
  return { part, state, detail: detail.replace(/\s+/g, ' ') };
}
