import { optionValue } from '../checks/option-value.js';
import type { Option } from '../items/item.js';
import { withIds } from '../items/options.js';
import { seededRandom, shuffled } from '../random.js';
import type { Draft } from './draft.js';

/** The key goes to its dealt position among shuffled distractors. Numbers go in order instead, as students expect. */
export function arrangeOptions(draft: Draft, keyPosition: number, seed: number): { options: Option[]; key: string } {
  const all = withIds([draft.key, ...draft.distractors].map(({ text, why }) => ({ text, feedback: why })));
  const key = all.slice(0, 1);
  const options = shuffled(all.slice(1), seededRandom(seed, draft.stem)).toSpliced(keyPosition, 0, ...key);
  if (options.every(({ text }) => optionValue(text))) {
    options.sort((a, b) => (optionValue(a.text)?.value ?? 0) - (optionValue(b.text)?.value ?? 0));
  }
  return { options, key: key[0]?.id ?? '' };
}
