export type FlagRule = 'suspect_key' | 'dead_distractor';

export interface Flag {
  rule: FlagRule;
  message: string;
  /** The id of the distractor in question. */
  option?: string;
}

interface Use {
  id: string;
  text: string;
  isKey: boolean;
  count: number;
  share: number;
  discrimination: number | null;
}

interface Figures {
  learners: number;
  difficulty: number;
  discrimination: number | null;
  options: Use[];
}

/** With fewer answers than this, a correlation is mostly chance, and nothing is flagged. */
export const LEAST_LEARNERS = 30;
/** The usual line under which a distractor counts as not working. */
const DEAD_SHARE = 0.05;
/** On an easy item every distractor is under that line, so it must also be under this part of an even share of the wrong answers. */
const DEAD_PART = 0.2;
/** With fewer wrong answers than this for each distractor, one may go unchosen by chance. */
const LEAST_WRONG_EACH = 5;
/** Standard errors from zero: one-sided, 5%. */
const BEYOND_CHANCE = 1.645;
/** Blind guessing alone gives a right key more than this. */
const ALMOST_NOBODY = 0.1;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** How many learners the options' shares are of. Those from a file of scores are not among them. */
export function choosersOf(options: Use[]): number {
  const used = options.find(({ count }) => count > 0);
  return used ? Math.round(used.count / used.share) : 0;
}

export function flagsOf(figures: Figures): Flag[] {
  if (figures.learners < LEAST_LEARNERS) return [];
  const choosers = choosersOf(figures.options);
  const options = choosers < LEAST_LEARNERS ? [] : figures.options;
  const suspect = suspectKey({ ...figures, options });
  // Distractors cannot be judged against a key that may be wrong.
  if (suspect) return [suspect];
  const distractors = options.filter(({ isKey }) => !isKey);
  const wrong = distractors.reduce((sum, { count }) => sum + count, 0);
  const even = wrong / distractors.length;
  return distractors
    .filter(({ count, share }) => even >= LEAST_WRONG_EACH && count < DEAD_PART * even && share < DEAD_SHARE)
    .map(({ id, text, count }) => ({
      rule: 'dead_distractor',
      message: `"${text}" drew ${count} of the ${wrong} wrong answers. Replace or remove it.`,
      option: id,
    }));
}

function suspectKey({ learners, difficulty, discrimination, options }: Figures): Flag | undefined {
  const chance = BEYOND_CHANCE / Math.sqrt(learners - 1);
  const ofKey = discrimination ?? 0;
  const [favourite] = options.filter(({ isKey }) => !isKey).toSorted((a, b) => b.share - a.share);
  const ofFavourite = favourite?.discrimination ?? 0;
  const flag = (message: string): Flag => ({ rule: 'suspect_key', message: `${message} Check the key.` });

  if (favourite && favourite.share > difficulty) {
    const drawsTheStrong = ofFavourite > 0 && ofFavourite - ofKey > chance;
    const drawsEveryone = difficulty < ALMOST_NOBODY && favourite.share > 0.5;
    const shares = `"${favourite.text}" drew ${percent(favourite.share)} of learners and the key ${percent(difficulty)}`;
    if (drawsTheStrong) return { ...flag(`${shares}, and the stronger ones preferred it.`), option: favourite.id };
    if (drawsEveryone) return { ...flag(`${shares}.`), option: favourite.id };
  }
  if (ofKey < -chance) return flag(`Weaker learners did better on it than stronger ones (${ofKey.toFixed(2)}).`);
  return difficulty === 0 ? flag(`None of ${learners} learners gave the key.`) : undefined;
}
