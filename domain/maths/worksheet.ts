// Finds the problems in a text or Markdown file, each with the directions and givens that are meant for it.
import { applying, type Direction, directionsIn, withDirections } from './worksheet/directions.js';
import { type Block, layoutOf } from './worksheet/layout.js';
import { partsOf } from './worksheet/parts.js';
import { isForSeveral } from './worksheet/sentence-kinds.js';

export interface Worksheet {
  /** `label` is the sheet's own number, as in "7(b)", or else the problem's place. A last line may be "Answer: …". */
  problems: { label: string; text: string }[];
  /** The prose that is in no problem. */
  leftOut: string[];
}

const ANSWERS_HEADING = /^[\s#*]*(?:answers|answer key|solutions)[\s:*]*$/i;
const LAST_LINE_ANSWER = /^([\s\S]*)\n\s*Answers?: *(\S.*)$/i;
const MOST_QUOTED = 100;
/** Sentences. Earlier ones are left out, so that a long file costs in proportion. */
const MOST_STANDING = 50;

const withAnswer = (text: string, answer?: string): string => (answer ? `${text}\nAnswer: ${answer}` : text);

interface Placed {
  text: string;
  number?: string;
  section: string;
  standing: Direction[];
}

type Standing = Direction & { level: number };

/** A new task or new givens, set after some problems, end the old ones. Forms are chosen problem by problem. */
function isReplaced(older: Direction, newer: Direction[]): boolean {
  if (older.isFor || older.kind === 'form') return false;
  return newer.some(({ kind, isFor }) => !isFor && (kind === older.kind || kind === 'given'));
}

/**
 * Directions that have had a problem last until the next heading of their own heading's level. How to give the answers
 * holds for the whole sheet where it stands above every section, or below every problem.
 */
function place(blocks: Block[]): { placed: Placed[]; paragraphs: Direction[][] } {
  const placed: Placed[] = [];
  const paragraphs: Direction[][] = [];
  let settled: Standing[] = [];
  let fresh: Standing[] = [];
  let heading = { level: 0, text: '' };
  for (const block of blocks) {
    if (block.kind === 'problem') {
      if (fresh.length > 0)
        settled = [...settled, ...fresh.filter(({ kind }) => kind !== 'aside')].slice(-MOST_STANDING);
      fresh = [];
      placed.push({ ...block, section: heading.text, standing: settled });
    } else if (block.kind === 'heading') {
      heading = block;
      settled = settled.filter(({ level }) => level < block.level);
      fresh = fresh.map((direction) => Object.assign(direction, { level: Math.min(direction.level, block.level - 1) }));
    } else {
      const found = directionsIn(block.text).map((direction) => ({ ...direction, level: heading.level }));
      settled = settled.filter((older) => !isReplaced(older, found));
      fresh = [...fresh, ...found].slice(-MOST_STANDING);
      paragraphs.push(found);
    }
  }
  const closing = fresh.filter(({ kind, typed }) => kind === 'form' && isForSeveral(typed));
  return { placed: placed.map((one) => ({ ...one, standing: [...closing, ...one.standing] })), paragraphs };
}

function answersIn(lines: string[]): { number?: string; text: string }[] {
  const spread = lines.flatMap((line) => line.split(/\s{2,}(?=\d+[a-h]?[.)]\s)/));
  return layoutOf(spread).flatMap((block) => (block.kind === 'problem' && block.number ? block : []));
}

export function readWorksheet(text: string): Worksheet {
  const lines = text.split(/\r\n?|\n/);
  const end = lines.findIndex((line) => ANSWERS_HEADING.test(line));
  const answers = end < 0 ? [] : answersIn(lines.slice(end + 1));
  const { placed, paragraphs } = place(layoutOf(end < 0 ? lines : lines.slice(0, end)));
  const repeats = new Set(placed.map(({ number }, index) => number ?? index)).size < placed.length;
  const used = new Set<Direction>();

  const problems = placed.flatMap(({ text: typed, number, section, standing }, index) => {
    // Where sections count from 1 again, so do their answers.
    const listed = answers.findIndex((answer) => answer.number === number);
    const given = listed < 0 ? undefined : answers.splice(listed, 1)[0]?.text.replace(/\s+/g, ' ');
    const [, words = typed, answer = given] = typed.trimEnd().match(LAST_LINE_ANSWER) ?? [];
    const underTask = standing.some(({ kind }) => kind === 'task');
    return partsOf(words, answer, underTask).map((part) => {
      const directions = applying(part.text, Number(number ?? index + 1), standing);
      for (const direction of directions) used.add(direction);
      const where = repeats && section ? ` of ${section.replaceAll('/', ' ')}` : '';
      return {
        label: `${number ?? index + 1}${part.label}${where}`,
        text: withAnswer(withDirections(part.text, directions), part.answer),
      };
    });
  });
  const leftOut = paragraphs.map((paragraph) => paragraph.flatMap((one) => (used.has(one) ? [] : one.typed)).join(' '));
  return { problems, leftOut: leftOut.filter(Boolean) };
}

export function typedParts(typed: string): Worksheet['problems'] {
  const [, words = typed, answer] = typed.trimEnd().match(LAST_LINE_ANSWER) ?? [];
  return partsOf(words, answer, false).map(({ label, text, answer }) => ({ label, text: withAnswer(text, answer) }));
}

export function leftOutNote(prose: string): string {
  return `Left out, as part of no problem: "${prose.length > MOST_QUOTED ? `${prose.slice(0, MOST_QUOTED)}…` : prose}"`;
}
