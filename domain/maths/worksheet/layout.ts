// Cuts a worksheet's lines into headings, problems and the prose around them.
import { asks, holdsData, isEnglish, isExposition, isForSeveral, kindOf, sentencesOf } from './sentence-kinds.js';

export type Block =
  | { kind: 'heading'; text: string; level: number }
  | { kind: 'prose'; text: string }
  | { kind: 'problem'; text: string; number?: string };

const NUMBER =
  /^\s*(?:\*\*)?(?:(?:Problem|Question|Exercise|Q|#) ?(\d+(?:\.\d+)?)[.:)]?|\(?(\d+)[.)]|(\d+)\.? ?(?=\(?[a-h][.)]\s))(?:\*\*)?(?:\s+|$|(?=\(?[a-h][.)]\s))/i;
const BULLET = /^\s*[-*•]\s+/;
const RULE = /^\s*[-*_=]{3,}\s*$/;
const MARKDOWN_HEADING = /^\s*(#{1,6})\s+(.*)$/;
const PLAIN_HEADING =
  /^[\s*]*((?:Part|Section|Set) (?:[A-Z]|\d+|[IVX]+)\b|(?:Practice )?(?:Exercises|Problems|Questions)(?=[\s*:]*$))[\s*]*(?:[.:–—-][\s*]*(.*))?$/;
const BLANK_TO_FILL = /^\s*(?:name|date|class|period|score)\s*(?::|_)/i;
const CONTINUES = /^(?:\s{2,}|\t|\s*(?:Choices:|Options:|Answer:|\(?(?:[A-F]|[ivx]+)[.:)]\s))/i;
export const DIRECTIONS_LABEL = /^[\s*_]*(?:directions?|instructions?|note)[\s*_]*[:.–—-][\s*_]*/i;
const OPENS_DIRECTIONS = /^\s*(?:for|in) (?:questions|problems|exercises|#)/i;
const LIST_OF_ONE_PROBLEM = /\bwhich\b|\b(?:if|given|where|such that|that|statements?|conditions?|facts?):?\s*$/i;
const PLAIN_LEVEL = 2;
const TITLE_LINES = 4;
const LONGEST_TITLE = 80;

function headingIn(line: string): Block[] | undefined {
  const [, hashes, title] = line.match(MARKDOWN_HEADING) ?? [];
  const [, name, rest = ''] = (title ?? line).match(PLAIN_HEADING) ?? [];
  if (!hashes && !name) return undefined;
  const heading: Block = { kind: 'heading', text: name ?? title ?? '', level: hashes?.length ?? PLAIN_LEVEL };
  // "Part B: Find the area of each circle."
  const said = name ? rest : (title ?? '');
  const directs = sentencesOf(said).some((sentence) => /^(?:form|task)$/.test(kindOf(sentence)));
  return directs && (name || isForSeveral(said)) ? [heading, { kind: 'prose', text: said }] : [heading];
}

/** A first line such as "Unit 3 review", which the next line does not go on from. */
function isTitle(line: string, next = ''): boolean {
  const states = /[.,;?=°∠]|:\s*$|\b(?:[A-Z]{3}|is|are|has|have)\b/.test(line) || /^(?:form|task)$/.test(kindOf(line));
  return (
    !states &&
    line.length < LONGEST_TITLE &&
    /^\W*[A-Z]/.test(line) &&
    !/^[a-z]/.test(next) &&
    !/ (?:at|of|in|to|and|with|the|an?)\s*$/.test(line)
  );
}

function entryIn(line: string, marker?: RegExp): Block | undefined {
  const bare = line.replace(/^\s*#{1,6}\s+(?=Problem|Question|Exercise)/, '');
  const [mark, ...numbers] = (marker && bare.match(marker)) ?? [];
  return mark === undefined
    ? undefined
    : { kind: 'problem', number: numbers.find(Boolean), text: bare.slice(mark.length) };
}

/** Paragraphs, which a list's marker also starts. All are `prose` but for the list's entries. */
function paragraphsOf(lines: string[], marker?: RegExp): Block[] {
  const blocks: Block[] = [];
  const lastLine = lines.findLastIndex((line) => line.trim());
  for (const [index, line] of lines.entries()) {
    if (!line.trim() || RULE.test(line) || BLANK_TO_FILL.test(line)) continue;
    const last = blocks.at(-1);
    const [entry, heading] = [entryIn(line, marker), headingIn(line)];
    const adjoins = lines[index - 1]?.trim() && !isLabelled(line);
    if (entry) blocks.push(entry);
    else if (heading) blocks.push(...heading);
    else if (last && last.kind !== 'heading' && (adjoins || CONTINUES.test(line))) last.text += `\n${line}`;
    else if (
      index < lastLine &&
      blocks.length < TITLE_LINES &&
      blocks.every(({ kind }) => kind === 'heading') &&
      isTitle(line, lines[index + 1])
    )
      blocks.push({ kind: 'heading', text: line.trim(), level: 1 });
    else blocks.push({ kind: 'prose', text: line });
  }
  return blocks;
}

const kindsIn = (text: string): string[] => sentencesOf(text.replace(DIRECTIONS_LABEL, '')).map(kindOf);
const isLabelled = (text: string): boolean => DIRECTIONS_LABEL.test(text) || OPENS_DIRECTIONS.test(text);
const hasNumbers = (block?: Block): boolean => block?.kind === 'problem' && /\d/.test(block.text);

/** A list may also be the givens or the choices of one problem. */
function listsProblems(blocks: Block[]): boolean {
  const first = blocks.findIndex(({ kind }) => kind === 'problem');
  if (first < 0) return false;
  if (blocks.some(({ kind, text }) => kind === 'problem' && asks(text))) return true;
  const [before, after] = [blocks[first - 1], blocks.slice(first).find(({ kind }) => kind === 'prose')];
  if (before?.kind === 'prose' && kindsIn(before.text).includes('task')) return !LIST_OF_ONE_PROBLEM.test(before.text);
  return !(after && kindsIn(after.text).includes('task') && !isForSeveral(after.text));
}

/** Whether a paragraph that follows a list's entry is the rest of it. */
function goesOn(problem: Block, underTask: boolean, text: string, next?: Block): boolean {
  if (!problem.text.trim()) return true;
  if (isLabelled(text) || isExposition(text)) return false;
  const kinds = kindsIn(text);
  const isWhole = underTask || asks(problem.text);
  if (isForSeveral(text) && !/^\s*(?:what|which|how)\b/i.test(text) && (next || !kinds.includes('task'))) return false;
  if (kinds.includes('task')) return !isWhole || next?.kind !== 'problem' || asks(next.text);
  if (kinds.includes('given')) return !isWhole || next?.kind !== 'problem' || hasNumbers(next);
  // A problem that has not asked yet may do so in a later paragraph.
  return kinds.includes('form') || (!isWhole && next?.kind === 'prose');
}

function joinEntries(blocks: Block[]): Block[] {
  const joined: Block[] = [];
  let underTask = false;
  for (const [index, block] of blocks.entries()) {
    const last = joined.at(-1);
    // "1a)" and "1b)" are parts of one problem.
    const isPart =
      block.kind === 'problem' &&
      last?.kind === 'problem' &&
      last.number === block.number &&
      /^\(?[b-h][.)]\s/.test(block.text);
    const isRest =
      block.kind === 'prose' && last?.kind === 'problem' && goesOn(last, underTask, block.text, blocks[index + 1]);
    if (last && (isPart || isRest)) last.text += `\n${block.text}`;
    else joined.push(block);
    if (block.kind === 'prose' && !isRest) underTask ||= kindsIn(block.text).includes('task');
  }
  return joined;
}

/** With no list, a paragraph is a problem if it asks something, or stands under directions that do. */
function markProblems(blocks: Block[]): Block[] {
  const prose = blocks.filter(({ kind }) => kind === 'prose');
  const directs = (text: string): boolean =>
    isLabelled(text) ||
    (isForSeveral(text) &&
      !kindsIn(text).includes('given') &&
      !/\d/.test(
        sentencesOf(text)
          .filter((one) => kindOf(one) === 'task')
          .join(),
      ));
  const isAsking = (text: string): boolean =>
    kindsIn(text).includes('task') || (asks(text) && /\d.*\?\s*$/s.test(text));
  const someAsk = prose.some(({ text }) => isAsking(text));
  let underTask = false;
  return blocks.map((block): Block => {
    const { kind, text } = block;
    if (kind !== 'prose') return block;
    if (prose.length === 1) return { kind: 'problem', text };
    if (directs(text) && block !== prose.at(-1)) {
      underTask = isAsking(text);
      return block;
    }
    const isBare = holdsData(text) && !isExposition(text) && !kindsIn(text).every((one) => one === 'form');
    const isForeign =
      !isEnglish(text) &&
      !/^(?:In|Given|Let) /.test(text) &&
      /\S+ \S+ \S+.*[.?]\s*$/s.test(text) &&
      /\p{L}{4}/u.test(text);
    const isProblem =
      isAsking(text) || (isBare && (underTask || !someAsk || isForeign)) || (!someAsk && !isEnglish(text));
    return isProblem ? { kind: 'problem', text } : block;
  });
}

export function layoutOf(lines: string[]): Block[] {
  for (const marker of [NUMBER, BULLET]) {
    const blocks = paragraphsOf(lines, marker);
    if (listsProblems(blocks)) return joinEntries(blocks);
  }
  // Any list is part of a problem, where its bullets would be read as signs.
  const asSentence = (line: string): string => line.replace(BULLET, '  ').replace(/[,;.]?\s*$/, '.');
  return markProblems(paragraphsOf(lines.map((line) => (BULLET.test(line) ? asSentence(line) : line))));
}
