// An edit that was begun on one version, carried over to a later one without undoing what others did meanwhile.
import type { Changes } from './decision.js';
import { type ItemContent, keyText, type Option, optionLabel } from './item.js';

/** A part that both sides changed, and differently. */
export interface Clash {
  id: string;
  name: string;
  mine: string;
  theirs: string;
}

export type Choices = Record<string, 'mine' | 'theirs'>;

/** Whether mine is taken. It is, for now, in a clash that nobody has settled. */
type Settle = (clash: Clash) => boolean;

const REMOVED = '(removed)';

function written({ options }: ItemContent, given: Changes['options']): Option[] {
  return (given ?? options).map(({ id, text, feedback }, index) => {
    const known = options.find((option) => option.id === id);
    return { id: id ?? `new ${index}`, text: text ?? known?.text ?? '', feedback: feedback ?? known?.feedback ?? '' };
  });
}

function takesMine(settle: Settle, clash: Clash, base: string): boolean {
  return clash.mine !== base && clash.mine !== clash.theirs && (clash.theirs === base || settle(clash));
}

function mergedOptions(base: ItemContent, changes: Changes, now: ItemContent, settle: Settle): Changes {
  const mine = written(base, changes.options);
  let myKey = changes.key ?? `${base.key}`;
  const find = (options: Option[], id: unknown): Option | undefined => options.find((option) => option.id === id);
  const isAsBefore = (option: Option, old: Option): boolean =>
    option.text === old.text && option.feedback === old.feedback;

  const merged = (id: string): Option | undefined => {
    const [old, my, their] = [base.options, mine, now.options].map((options) => find(options, id));
    if (!old) return their ?? (now.options.some(({ text }) => text === my?.text) ? undefined : my);
    const letter = optionLabel(their ? now.options.indexOf(their) : base.options.indexOf(old));
    const whole = { id, name: `Option ${letter}`, mine: my?.text ?? REMOVED, theirs: their?.text ?? REMOVED };
    if (!my || !their) {
      const left = my ?? their;
      const isKey = id === (my ? myKey : now.key);
      if (!left || (isAsBefore(left, old) && (!isKey || id === base.key))) return undefined;
      return settle(whole) ? my : their;
    }
    // Whoever made it the key meant the words that they saw.
    const madeKey = id !== base.key && (my.text === old.text ? id === myKey : id === now.key);
    const text =
      madeKey && my.text !== their.text
        ? settle({ ...whole, name: `Option ${letter}, the new key` })
        : takesMine(settle, whole, old.text);
    // A key that was chosen for its words goes with them.
    if (madeKey && id === myKey && !text && my.text !== their.text) myKey = `${base.key}`;
    const feedback = {
      id: `${id}/feedback`,
      name: `Feedback for ${letter}`,
      mine: my.feedback,
      theirs: their.feedback,
    };
    return {
      id,
      text: (text ? my : their).text,
      feedback: (takesMine(settle, feedback, old.feedback) ? my : their).feedback,
    };
  };
  const ids = (options: Option[]): string[] => options.map(({ id }) => id);
  const kept = (options: Option[], others: Option[]): string => `${ids(options).filter((id) => find(others, id))}`;
  const order = kept(mine, base.options) === kept(base.options, mine) ? [now.options, mine] : [mine, now.options];
  const options = [...new Set(ids(order.flat()))].flatMap((id) => merged(id) ?? []);

  const myText = find(mine, myKey)?.text;
  const myId = (find(options, myKey) ?? options.find(({ text }) => text === myText))?.id;
  const theirId = find(options, now.key)?.id;
  const clash = { id: 'key', name: 'Key', mine: myText ?? REMOVED, theirs: keyText(now) };
  const bothMoved = myKey !== base.key && now.key !== base.key && myId !== theirId;
  const isMine = bothMoved && myId && theirId ? settle(clash) : myKey !== base.key;
  const key = (isMine ? (myId ?? theirId) : (theirId ?? myId)) ?? `${now.key}`;
  return { options, key };
}

/** The changes to send for `now`, and the clashes that `choices` leave open. */
export function mergeEdit(
  base: ItemContent,
  changes: Changes,
  now: ItemContent,
  choices: Choices = {},
): { changes: Changes; clashes: Clash[] } {
  const clashes: Clash[] = [];
  const settle: Settle = (clash) => {
    if (!choices[clash.id]) clashes.push(clash);
    return choices[clash.id] !== 'theirs';
  };
  const merged: Changes = {};
  const take = <Part extends keyof Changes>(part: Part, name: string, of: (item: ItemContent) => string): void => {
    const given = changes[part];
    if (given === undefined) return;
    const clash = { id: part, name, mine: [given].flat().join('\n'), theirs: of(now) };
    if (takesMine(settle, clash, of(base))) merged[part] = given;
  };
  take('stem', 'Question', ({ stem }) => stem);
  if (typeof base.key !== 'string' || typeof now.key !== 'string') take('key', 'Answer', keyText);
  else if (changes.options || changes.key) Object.assign(merged, mergedOptions(base, changes, now, settle));
  take('explanation', 'Explanation', ({ explanation }) => explanation);
  take('alt', 'Description of the figure', ({ figure }) => figure?.alt ?? REMOVED);
  take('evidence', 'Evidence', ({ evidence }) => evidence.map(({ quote }) => quote).join('\n'));
  take('figure', 'Figure', ({ figure }) =>
    figure?.file === base.figure?.file ? '' : figure ? '(drawn again)' : REMOVED,
  );
  // `confirm` is left behind, since it vouched for parts beside a question that has changed.
  return { changes: merged, clashes };
}
