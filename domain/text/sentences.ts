import { BEFORE_NUMBER, EITHER, LABELLED, LEADING, OPENERS } from './abbreviations.js';
import { maskLiterals } from './marks.js';
import { countWords, UNSPACED_SCRIPT } from './words.js';

const MAX_SENTENCE_WORDS = 150;
const MAX_SENTENCE_CHARACTERS = 1500;
/** How far a decision looks to either side, which keeps the time linear. */
const REACH = 200;
/** Stands for each character of a formula or of code while the ends are looked for. */
const MASK = '\uFFFC';

const SPACED_END =
  /(?<![.!?…])([.!?…؟۔।॥።։]+(?: \.(?!\S*\w)){0,4})(["'”’»)\]]*)(?:\[\d[\d,– -]{0,12}\]|[¹²³⁰⁴-⁹]){0,6}(?= |$)/u;
const UNSPACED_END = /[。！？｡]+[」』”’）》]*/u;
const END = new RegExp(`${SPACED_END.source}|${UNSPACED_END.source}`, 'gu');
const LIST_MARKER = /(?<=^| )(?:[•⁃] ?)?(\d{1,2}|[a-z])(\.\)|[.)])(?= \p{Lu})/gu;
const ONLY_A_MARKER = /^(?:[•⁃] ?)?\(?(?:\d{1,3}(?:\.\d+)*|[a-zA-Z]|[ivx]+|[IVX]+)$/;
const CAPTION_LABEL = /^(?:fig(?:ure|ura|\.)|table|tabla) \d+(?:[.–-]\d+)*$/i;

/** Splits one paragraph of clean text. No sentence is longer than 150 words, or ends inside a formula or code. */
export function splitSentences(paragraph: string): string[] {
  // The marks of underlining open and close as quotation marks do.
  const masked = maskLiterals(paragraph, MASK).replaceAll('<u>', '“““').replaceAll('</u>', '””””');
  let end = 0;
  return splitInlineList(masked)
    .flatMap(splitAtEnds)
    .flatMap(bound)
    .map((sentence) => {
      const start = masked.indexOf(sentence, end);
      end = start + sentence.length;
      return paragraph.slice(start, end);
    });
}

/** Whether the text stops at a mark that can close a sentence. */
export function endsSentence(text: string): boolean {
  return /[.!?…؟۔।॥።։。！？｡]["'”’»)\]」』）]*(?:\[\d+\]|[¹²³⁰⁴-⁹])*$/u.test(text.slice(-24));
}

/** "1. Mix 2. Bake": a paragraph that opens with a marker is cut at each next one in the series. */
function splitInlineList(text: string): string[] {
  const [first, ...others] = text.matchAll(LIST_MARKER);
  if (first?.index !== 0) return [text];
  const rank = ([, label = '']: RegExpMatchArray): number => Number(label) || label.charCodeAt(0);
  const starts = [0];
  for (const marker of others) {
    if (marker[2] === first[2] && rank(marker) === rank(first) + starts.length) starts.push(marker.index);
  }
  return starts.map((start, index) => text.slice(start, starts[index + 1]).trim());
}

function splitAtEnds(text: string): string[] {
  const sentences: string[] = [];
  const hasCapitals = /\p{Lu}/u.test(text);
  let start = 0;
  for (const match of text.matchAll(END)) {
    const [whole, marks, closers = ''] = match;
    const end = match.index + whole.length;
    const before = text.slice(Math.max(start, match.index - REACH), match.index).trimStart();
    const after = text.slice(end, end + REACH).trimStart();
    const isEnd = marks
      ? isBoundary({ before, marks, closers, after, hasCapitals })
      : !/^(?:と|って)/.test(after) || !whole.endsWith('」');
    if (!isEnd) continue;
    sentences.push(text.slice(start, end).trim());
    start = end;
  }
  sentences.push(text.slice(start).trim());
  return sentences.filter(Boolean);
}

interface Candidate {
  before: string;
  marks: string;
  closers: string;
  after: string;
  hasCapitals: boolean;
}

function isBoundary({ before, marks, closers, after, hasCapitals }: Candidate): boolean {
  if (ONLY_A_MARKER.test(before) || CAPTION_LABEL.test(before) || before === '') return false;
  const isInAside = /. \([^()]*$/.test(before) && !closers.includes(')') && /^[^()]*\)/.test(after);
  const citationFollows = /^\([^()]*\d[^()]*\)(?:[.,;]|$)/.test(after);
  if (isInAside || citationFollows || /^[,;:)\]»]/.test(after)) return false;

  // 5! = 120, n! K and 3 + ? = 5 are formulas.
  const isFactorial =
    marks === '!' && /(?:\d|\b[a-z]|\))$/.test(before) && /^(?:\d+!|\(\S+ ?[-−+]|[B-HJ-Z]\b)/.test(after);
  if (isFactorial || (/^[!?]+$/.test(marks) && /^(?:[=≠≈≤≥×·⋅÷/^]|[-−+*<>] [\d(])/.test(after))) return false;

  const next = after.replace(/^["'“‘«([¿¡—– ]+/, '');
  // "pH" and "mRNA" open sentences too.
  const continuesInLowerCase = /^\p{Ll}(?!\p{Ll}?\p{Lu})/u.test(next);
  if (continuesInLowerCase && (hasCapitals || closers !== '')) return false;
  if (/^(?:\.\.\.|…|\. \. \.)$/.test(marks)) return !before.endsWith('[') && /^(?!I\b)\p{Lu}/u.test(next);
  if (marks !== '.') return !/^\p{Lu}\p{Ll}+ (?:asked|said|cried|shouted|replied)[.,]/u.test(next) || closers === '';
  return closers !== '' || fullStopEnds(before, next);
}

function fullStopEnds(before: string, next: string): boolean {
  const [previous = '', token = ''] = ` ${before}`.split(' ').slice(-2);
  const word = token.replace(/^.*["“‘«([¿¡—–/]/, '');
  const lowerCase = word.toLowerCase();
  if (LEADING.has(word)) return false;
  if (BEFORE_NUMBER.has(lowerCase) && /^(?:\d|[IVX]{2,}\b|[A-Z]+[.–-]?\d)/.test(next)) return false;
  if (/^(?:etc|b\.c\.e|c\.e|b\.c)$/.test(lowerCase)) return /^\p{Lu}/u.test(next);

  const isInitial = /^(?:\p{Lu}\.?-)?\p{Lu}$/u.test(word) && !LABELLED.has(previous.toLowerCase());
  const isDotted = /^(?:\p{L}\.)+\p{L}$/u.test(word);
  const opensDottedPair = /^\p{Ll}$/u.test(word) && /^(?:\p{L}|ej)\./u.test(next);
  if (isInitial || isDotted || opensDottedPair || EITHER.has(lowerCase)) {
    return OPENERS.has(/^\p{L}+(?![.\p{L}-])/u.exec(next)?.[0] ?? '');
  }
  return true;
}

/** Cuts a run without punctuation, such as a transcript, at a clause if there is one and else at a word. */
function bound(sentence: string): string[] {
  const fits = (text: string): boolean =>
    text.length <= MAX_SENTENCE_WORDS ||
    (text.length <= MAX_SENTENCE_CHARACTERS && countWords(text) <= MAX_SENTENCE_WORDS);
  const pieces: string[] = [];
  let rest = sentence;
  while (!fits(rest)) {
    const window = rest.slice(0, UNSPACED_SCRIPT.test(rest.slice(0, 400)) ? MAX_SENTENCE_WORDS : 290);
    const cut = /^.{60,}(?:[;:,] |[；，、])/u.exec(window) ?? /^.{60,} /u.exec(window);
    let piece = cut?.[0] ?? window.replace(/[\uD800-\uDBFF]$/, '');
    if (piece.endsWith(MASK)) piece += /^\uFFFC*/.exec(rest.slice(piece.length))?.[0];
    pieces.push(piece.trim());
    rest = rest.slice(piece.length);
  }
  return [...pieces, rest.trim()].filter(Boolean);
}
