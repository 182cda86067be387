// Which of the sentences around a worksheet's problems belong to a problem, and where they go in it.
import { DIRECTIONS_LABEL } from './layout.js';
import { asks, isExposition, isForSeveral, kindOf, type SentenceKind, sentencesOf } from './sentence-kinds.js';

export interface Direction {
  kind: SentenceKind;
  paragraph: string;
  /** As it was typed. */
  typed: string;
  /** As it reads in one problem. */
  text: string;
  /** Its paragraph says that it is for several problems. */
  forSeveral: boolean;
  /** The problems' numbers, where its paragraph names them. */
  isFor?: (number: number) => boolean;
}

const NUMBERS = String.raw`#?\d+(?:\s*(?:[-–—,]|,? ?and|to|through)\s*#?\d+)*`;
const NAMED = `(?:(?:questions?|problems?|exercises?|numbers?) |#)(${NUMBERS})`;
const THEM = String.raw`(?:${NAMED}|(?:each|every|all|both) (?:of )?(?:these |the )?(?:following )?(?:problem|question|exercise|case|part)s?|(?:each of )?(?:these|the (?:following|next \w+)) (?:problems|questions|exercises)|each of the following(?=,))(?: below)?`;
const SCOPE = new RegExp(`^(?:(?:in|for) ${THEM}[,:]? *|${NAMED}[:.] *)| (?:in|for) ${THEM}(?=[.:]?$)`, 'gi');
/** It says only which problems its paragraph is for. */
const POINTER = new RegExp(
  `^(?:use (?:this|these|the)[a-z ]* (?:for|in|to answer) ${THEM}|${THEM} (?:refers? to|are about|uses?|are based on) (?:this|the)[a-z ]*)[.:]?$`,
  'i',
);
const ROUND_THING = /π|\bpi\b|⊙|circ|radi[ui]|diameter|\barcs?\b|sector|cylind|\bcones?\b|spher|wheel/i;
const ROUNDING = /nearest|decimal|\bd\.? ?p\b|\bs\.? ?f\b|\bsig(?:nificant|\.)? ?fig/i;
const OTHER_FORM = /exact|terms of|simplest|fraction/i;
const VALUE_OF_PI = /(?:π|\bpi\b).*(?:3\.1|22)|(?:3\.1|22).*(?:π|\bpi\b)/;
const ABOUT_PI = /π|\bpi\b/;

function numbersNamed(paragraph: string): Direction['isFor'] {
  const [, list] = paragraph.match(new RegExp(NAMED, 'i')) ?? [];
  if (!list) return undefined;
  const spans = [...list.matchAll(/(\d+)(?:\s*(?:[-–—]|to|through)\s*#?(\d+))?/g)];
  return (number) => spans.some(([, from, to = from]) => number >= Number(from) && number <= Number(to));
}

/** "In each problem, find the area of each circle:" becomes "Find the area of the circle." */
function forOne(sentence: string): string {
  const text = sentence
    .replace(SCOPE, '')
    .replace(/\b(?:each|all) of (?:these|the following) (\w+(?: \w+)??)s\b/i, 'the $1')
    .replace(/\b(?:each|every) (?!other|side|angle|of\b)/gi, 'the ')
    .replace(/ below\b/, '')
    .replace(/[\s:.]*$/, '');
  return text.replace(/^[a-z](?=[a-z])/, (first) => first.toUpperCase()) + (text.endsWith('?') ? '' : '.');
}

export function directionsIn(paragraph: string): Direction[] {
  const text = paragraph.replace(DIRECTIONS_LABEL, '').replace(/\*\*|__(?=\w)|(?<=\S)__|^\s*[*_>]+|[*_]+\s*$/g, '');
  const isFor = numbersNamed(text);
  const sentences = sentencesOf(text);
  const saysWhich = (sentence: string): boolean => POINTER.test(sentence) || new RegExp(SCOPE).test(sentence);
  const forSeveral = DIRECTIONS_LABEL.test(paragraph) || isFor !== undefined || sentences.some(saysWhich);
  return sentences
    .filter((sentence) => !POINTER.test(sentence))
    .map((typed) => {
      const kind = kindOf(isExposition(typed) ? typed : forOne(typed));
      const isStated =
        kind === 'aside' && (saysWhich(typed) || /^(?:Each|All) /.test(typed)) && / (?:is|are|has|have) /.test(typed);
      // The numbers of a worked example are nobody's givens.
      const isWorked = isExposition(text) && kind !== 'form' && !isForSeveral(typed);
      return {
        kind: isWorked ? 'aside' : isStated ? 'given' : kind,
        paragraph,
        typed,
        text: forOne(typed),
        forSeveral: forSeveral || /^(?:Each|All) /.test(typed),
        isFor,
      };
    });
}

const namesIn = (text: string): string[] =>
  (text.replace(/(?:^|[.?!] )A(?= [a-z\d])/g, '').match(/\b[A-Z]+\b|\b[a-z](?=\()/g) ?? []).flatMap((name) => [
    ...name,
  ]);

function restsOn(problem: string, { text, forSeveral }: Direction): boolean {
  const names = namesIn(text);
  if (!/\d/.test(problem) || namesIn(problem).some((name) => names.includes(name))) return true;
  const referred = [...problem.matchAll(/\b(?:the|this|that) (\p{L}{3,})/giu)].map(([, noun = '']) => noun);
  const introduces = (noun: string): boolean => new RegExp(`\\b(?:an?|^) ?(?:\\S+ ){0,2}${noun}\\b`, 'i').test(text);
  return (
    referred.some((noun) => introduces(noun) && !new RegExp(`\\ban? (?:\\S+ ){0,2}${noun}\\b`, 'i').test(problem)) ||
    (forSeveral && names.length === 0)
  );
}

function suits(problem: string, { text }: Direction): boolean {
  if (ABOUT_PI.test(text) && !ROUNDING.test(text) && !ROUND_THING.test(problem)) return false;
  const own = sentencesOf(problem).filter((sentence) => ROUNDING.test(sentence) || OTHER_FORM.test(sentence));
  // "Use 3.14 for π" holds whatever the rounding; otherwise a problem's own word comes first.
  return own.length === 0 || (VALUE_OF_PI.test(text) && !own.some((sentence) => ABOUT_PI.test(sentence)));
}

/** The directions that bear on a problem. `standing` has the oldest first. */
export function applying(problem: string, number: number, standing: Direction[]): Direction[] {
  const inForce = standing.filter(({ isFor }) => !isFor || isFor(number));
  const chosen = inForce.filter((direction) => {
    if (direction.kind === 'given') return restsOn(problem, direction);
    if (direction.kind === 'task') return !asks(problem);
    return direction.kind === 'form' && suits(problem, direction);
  });
  // Of two paragraphs that say how to give the answer the later one holds, and an answer in terms of π is not rounded.
  const rivals = chosen.filter(({ kind, text }) => kind === 'form' && !VALUE_OF_PI.test(text));
  const latest = rivals.filter(({ paragraph }) => paragraph === rivals.at(-1)?.paragraph);
  const keepsPi = latest.some(({ text }) => ABOUT_PI.test(text) && !ROUNDING.test(text));
  const holding = latest.filter(({ text }) => !(keepsPi && ROUNDING.test(text)));
  return chosen.filter((direction) => !rivals.includes(direction) || holding.includes(direction));
}

const holdsWords = (text: string): boolean =>
  /[A-Z]{2}|∠|[a-z]{4}/.test(text.replace(/\\[a-z]+|\bsqrt|\bmarks?\b/g, ''));

/** Givens go first, and the form of the answer last but for the choices. */
export function withDirections(problem: string, directions: Direction[]): string {
  if (directions.length === 0) return problem;
  const of = (kind: SentenceKind): string[] => directions.filter((one) => one.kind === kind).map(({ text }) => text);
  const end = problem.search(
    /\s*(?:\b(?:Choices|Options):|\n\s*\(?A *[.:)][\s\S]*\s\(?B *[.:)]|\s\(?a[.)]\s[\s\S]*\s\(?b[.)]\s|$)/,
  );
  const words = problem.slice(0, end).trim();
  const [task, ...tasks] = of('task');
  const ended = /[.?!\]]$|marks?\)$/.test(words) ? words : `${words}.`;
  // A bare formula follows its directive, as textbooks print it.
  const isBare = task !== undefined && !task.endsWith('?') && !holdsWords(words);
  const own = isBare ? [`${task.slice(0, -1)}:`, ended, ...tasks] : [ended, ...of('task')];
  return [...of('given'), ...own, ...of('form')].join(' ') + problem.slice(end);
}
