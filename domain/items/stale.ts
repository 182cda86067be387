// The parts of an item that were written for a question or a key that it no longer has. They block its approval.
import { dropsMeaning } from '../text/rewording.js';
import { type ItemContent, keyText, type Option, optionLabel } from './item.js';

/** `key`, `figure`, `alt`, `explanation`, `evidence`, or `feedback:` and an option's id. */
export type StalePart = string;

/** Confirms every part. */
export const ALL_PARTS = 'all';

export const feedbackPart = ({ id }: Pick<Option, 'id'>): StalePart => `feedback:${id}`;

export function isPart({ options }: Pick<ItemContent, 'options'>, name: string): boolean {
  return [ALL_PARTS, 'key', 'figure', 'alt', 'explanation', 'evidence', ...options.map(feedbackPart)].includes(name);
}

/** What can turn the answer to a reading question while its other words stay. */
const DECISIVE =
  /\d+(?:[.,]\d+)*|[+−×÷^=≤≥]|(?<= )[-*/<>](?= )|\b(?:not|never|except|least|false|incorrect)\b|n['’]t\b/gi;

function bare(text: string): string {
  const words = text.replace(/\s+/g, ' ').replace(/[ .?!]+$/, '');
  return words.charAt(0).toLowerCase() + words.slice(1);
}

function asksAnother(before: ItemContent, after: ItemContent): boolean {
  const sense = ({ stem }: ItemContent): string =>
    after.kind === 'math' ? bare(stem) : `${stem.match(DECISIVE) ?? ''}`.toLowerCase();
  return sense(before) !== sense(after);
}

/** A file's options come without their ids. */
function twinIn({ options }: ItemContent, option: Option): Option | undefined {
  const by = (field: keyof Option): Option | undefined => options.find((other) => other[field] === option[field]);
  return by('id') ?? by('text') ?? by('feedback');
}

interface Part {
  name: StalePart;
  /** Empty when the version lacks it. */
  wordsIn(version: ItemContent): string | undefined;
  /** Whether the answers that it speaks of were others in that version. */
  spokeOfOthers?(version: ItemContent): boolean;
}

function partsOf(item: ItemContent): Part[] {
  const hadOtherKey = (version: ItemContent): boolean => bare(keyText(version)) !== bare(keyText(item));
  const isGone = ({ text }: Option): boolean => !item.options.some((option) => bare(option.text) === bare(text));
  const isQuoted = ({ text }: Option): boolean =>
    /\p{L}{4}/u.test(text) && item.explanation.toLowerCase().includes(bare(text).toLowerCase());
  const feedback = (option: Option): Part => ({
    name: feedbackPart(option),
    wordsIn: (version) => twinIn(version, option)?.feedback,
    spokeOfOthers(version: ItemContent): boolean {
      const twin = twinIn(version, option);
      return bare(twin?.text ?? '') !== bare(option.text) || (twin?.id === version.key) !== (option.id === item.key);
    },
  });
  const parts: Part[] = [
    { name: 'key', wordsIn: keyText },
    ...item.options.map(feedback),
    {
      name: 'explanation',
      wordsIn: ({ explanation }) => explanation,
      spokeOfOthers: (version) => hadOtherKey(version) || version.options.filter(isGone).some(isQuoted),
    },
    {
      name: 'evidence',
      wordsIn: ({ evidence }) => evidence.map(({ quote }) => quote).join('\n'),
      spokeOfOthers: hadOtherKey,
    },
    { name: 'figure', wordsIn: ({ figure }) => figure?.file },
    { name: 'alt', wordsIn: ({ figure }) => figure?.alt },
  ];
  return parts.filter((part) => part.wordsIn(item));
}

export interface Assurances {
  /** A person has confirmed these, or code has made or checked them for this very version. */
  sound?: StalePart[];
  /** Code finds these wrong, so writing them anew is not enough. */
  doubted?: StalePart[];
  /** Code has found that the new stem states the same problem as the last. */
  reworded?: boolean;
  /** No blind solve will tell whether a reading stem in other words is still the same question. */
  unsolved?: boolean;
}

/**
 * `versions` are those before `item`, oldest first. A part is stale until it is changed or confirmed, or the question is
 * again one that it stood beside.
 */
export function staleParts(
  item: ItemContent,
  versions: ItemContent[],
  { sound = [], doubted = [], reworded, unsolved }: Assurances = {},
): StalePart[] | undefined {
  const before = versions.at(-1);
  const stale = partsOf(item).filter(({ name, wordsIn, spokeOfOthers }) => {
    const givesReasons = unsolved && item.kind === 'reading' && !['key', 'figure', 'alt'].includes(name);
    const stoodIn = (version: ItemContent): boolean =>
      wordsIn(version) === wordsIn(item) &&
      !version.stale?.includes(name) &&
      !spokeOfOthers?.(version) &&
      !(givesReasons && dropsMeaning(version.stem, item.stem)) &&
      ((reworded && version === before) || !asksAnother(version, item));
    if (sound.includes(name) || sound.includes(ALL_PARTS) || versions.some(stoodIn)) return false;
    return doubted.includes(name) || (before && wordsIn(before) === wordsIn(item));
  });
  return stale.length > 0 ? stale.map(({ name }) => name) : undefined;
}

/** Those of the old version's stale parts that a revision has left as they were. */
export function stillStale(revised: ItemContent, old: ItemContent): StalePart[] | undefined {
  const stale = old.stale?.filter((part) => staleWords(revised, part) === staleWords(old, part));
  return stale?.length ? stale : undefined;
}

/** Such as "the feedback for B". */
export function staleLabel({ kind, options }: Pick<ItemContent, 'kind' | 'options'>, part: StalePart): string {
  const labels: Record<StalePart, string> = {
    key: 'the key',
    explanation: kind === 'math' ? 'the worked solution' : 'the explanation',
    evidence: 'the evidence',
    figure: 'the figure',
    alt: "the figure's description",
  };
  return labels[part] ?? `the feedback for ${optionLabel(options.findIndex((one) => feedbackPart(one) === part))}`;
}

/** What the part says now. A figure speaks through its description. */
export function staleWords(item: ItemContent, part: StalePart): string {
  const name = part === 'figure' ? 'alt' : part;
  return (
    partsOf(item)
      .find((one) => one.name === name)
      ?.wordsIn(item) ?? ''
  );
}

export function whyNotApprovable(item: Pick<ItemContent, 'kind' | 'options' | 'stale'>): string | undefined {
  if (!item.stale) return undefined;
  const parts = new Intl.ListFormat('en-GB').format(item.stale.map((part) => staleLabel(item, part)));
  return `After an edit, ${parts} may no longer fit. Change or confirm ${item.stale.length > 1 ? 'each' : 'it'} first.`;
}
