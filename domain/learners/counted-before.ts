// How a new file of responses stands to those that a bank has.
import type { AnswerRow, ClassAnswers } from './class-answers.js';
import type { ItemAnalysis } from './item-analysis.js';
import { addsChoices, holdsClassOf, overlapOf } from './same-class.js';

export interface EarlierFile {
  id: string;
  name: string;
  body: ClassAnswers | { figures: ItemAnalysis[] };
  /** Whether it has the very versions that the new file has. */
  hasEveryItem: boolean;
}

export interface Standing {
  /** The new file's rows. Those that were counted before have the sitting that they had then. */
  rows: AnswerRow[];
  /** The files of which only figures were kept, and whose learners are all in this one. */
  holds: string[];
  newLearners: number;
  /** An earlier file that has all that this one has. */
  repeats?: EarlierFile;
  notes: string[];
}

export function countedBefore(name: string, file: ClassAnswers, earlier: EarlierFile[]): Standing {
  const sittings = new Map<AnswerRow, string>();
  const [holds, notes, names] = [[] as string[], [] as string[], new Set<string>()];
  let [repeats, held, changed] = [undefined as EarlierFile | undefined, 0, 0];
  for (const other of earlier) {
    const { body } = other;
    if ('figures' in body) {
      if (holdsClassOf(file, body.figures)) {
        holds.push(other.id);
        names.add(other.name);
        held = Math.max(held, ...body.figures.map(({ learners }) => learners));
      } else if (other.name === name)
        notes.push(
          `An earlier ${name} had other answers, and counts as another class. If this file replaces it, remove that one (${other.id}).`,
        );
      continue;
    }
    const overlap = overlapOf(file, body);
    for (const [row, before] of overlap.same) sittings.set(row, before.sitting);
    if (overlap.same.size > 0) {
      names.add(other.name);
      changed = overlap.changed;
      const isRepeat =
        other.hasEveryItem && overlap.same.size === file.rows.length && changed === 0 && !addsChoices(file, body);
      repeats = isRepeat ? other : changed > 0 ? undefined : repeats;
    } else if (overlap.namesakes * 2 >= Math.min(file.rows.length, body.rows.length)) {
      notes.push(
        `${overlap.namesakes} learner(s) are named as in ${other.name} but gave other answers, and count as another class. If this file replaces that one, remove it (${other.id}).`,
      );
    }
  }
  const before = Math.min(file.rows.length, Math.max(sittings.size, held));
  if (before > 0) {
    const corrected =
      changed > 0 ? ` ${changed} of them have other answers now, which are used unless they are a later attempt.` : '';
    notes.unshift(
      `${before} of its ${file.rows.length} learner(s) were in ${[...names].slice(-3).join(', ')} already, and count once.${corrected}`,
    );
  }
  const rows = file.rows.map((row) => ({ ...row, sitting: sittings.get(row) ?? row.sitting }));
  return { rows, holds, newLearners: file.rows.length - before, repeats, notes };
}
