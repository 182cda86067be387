import type { VNode } from 'preact';

const wordsOf = (text: string): string[] => text.split(/(?<=\s)(?=\S)/);

/** Marks what lies between the words that both texts start and end with. */
export function Difference({ before, after }: { before: string; after: string }): VNode {
  const [old, fresh] = [wordsOf(before), wordsOf(after)];
  const shortest = Math.min(old.length, fresh.length);
  let head = 0;
  while (head < shortest && old[head] === fresh[head]) head++;
  let tail = 0;
  while (head + tail < shortest && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  const [removed, added] = [old, fresh].map((words) => words.slice(head, words.length - tail).join(''));
  return (
    <span class="difference" dir="auto">
      {fresh.slice(0, head).join('')}
      {removed && (
        <del>
          <span class="unseen">removed: </span>
          {removed}
        </del>
      )}
      {added && (
        <ins>
          <span class="unseen">added: </span>
          {added}
        </ins>
      )}
      {fresh.slice(fresh.length - tail).join('')}
    </span>
  );
}
