import type { ItemContent } from '../../domain/items/item.js';
import type { StoredVersion } from '../store/catalogue.js';
import { differences, partsOf } from './parts.js';

/**
 * The first version whose work a row would undo. A row that does not say which version was `exported` is taken to have
 * begun as the last one whose changes it has. `mayRework` allows a part that a version changed to be changed again.
 */
export async function undoneVersion(
  versions: StoredVersion[],
  row: ItemContent,
  exported: number | undefined,
  mayRework: (version: number) => Promise<boolean>,
): Promise<number | undefined> {
  const parts = partsOf(row);
  const rowHas = (part: string, text = ''): boolean => (parts.get(part) ?? '') === text;
  const states = versions.map(partsOf);
  const steps = versions.slice(1).map(({ version }, index) => ({
    version,
    made: differences(states[index] ?? parts, states[index + 1] ?? parts),
  }));
  // A row is given the item's passage or figure when it has none, so those show nothing of its age.
  const carried = steps.findLast(
    ({ made }) =>
      made.some(({ part }) => part !== 'passage' && part !== 'figure') &&
      made.every(({ part, to }) => rowHas(part, to)),
  );
  const began = exported ?? carried?.version ?? 0;
  for (const { version, made } of steps.filter((step) => step.version > (exported ?? 0))) {
    const lost = made.filter(({ part }) => !rowHas(part, states.at(-1)?.get(part)));
    if (lost.some(({ part, from }) => rowHas(part, from))) return version;
    if (lost.length > 0 && version > began && !(await mayRework(version))) return version;
  }
  return undefined;
}
