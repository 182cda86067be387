// Parts (a) and (b) of a problem become problems that share its givens.
import { asks, isForSeveral, kindOf, sentencesOf } from './sentence-kinds.js';

export interface Part {
  /** As in "(a)" or "(b)(ii)". Empty for a problem that has no parts. */
  label: string;
  text: string;
  answer?: string;
}

const LETTERS = [...'abcdefgh'];
const NUMERALS = ['i', 'ii', 'iii', 'iv', 'v', 'vi'];
/** The stem's last sentence needs a part to finish it: "Find", "Find the area of a circle with radius". */
const UNFINISHED =
  /\b(?:find|calculate|compute|determine|evaluate|work out|state|write down|of|with|when|if|for|radius|diameter|side|length)[\s:,]*$/i;

/** The text before the first label, and the text under each, where at least two stand in order. */
function cut(text: string, labels: string[]): { stem: string; pieces: string[] } {
  const pieces: string[] = [];
  let rest = text;
  for (const label of labels) {
    // "(a, b)", "f(a)" and "(x + a)" hold no label, and nor does "as in part (a)".
    const mark = new RegExp(
      `(?:(?<=^|\\s|\\))(?<!\\b(?:[Pp]arts?|in|from|to) )\\(${label}\\)|(?<=^|\\n|[.:?] | {2}) *${label}\\)|(?<=^|\\n) *${label}\\.)(?=\\s|\\()`,
    ).exec(rest);
    if (!mark) break;
    pieces.push(rest.slice(0, mark.index));
    rest = rest.slice(mark.index + mark[0].length);
  }
  const [stem = '', ...others] = [...pieces, rest].map((piece) => piece.trim());
  return others.length > 1 ? { stem, pieces: others } : { stem: text, pieces: [] };
}

const ended = (text: string): string => text.replace(/(?:[,;]|[,;]? and)?\s*$/, '').replace(/(?<![.?!)\]])$/, '.');

/** What follows a part's question on lines of its own, as a further given does, is for the parts after it. */
function ownAndLater(piece: string): [own: string, later: string] {
  const lines = piece.split('\n');
  const at = lines.findIndex(
    (line, index) =>
      index > 0 &&
      asks(lines.slice(0, index).join('\n')) &&
      /[.?)\]]\s*$/.test(lines[index - 1] ?? '') &&
      !asks(line) &&
      !/^\s*(?:Answer|Choices|Options|\(?(?:[A-F]|[ivx]+)[.:)])/.test(line) &&
      sentencesOf(line).some((sentence) => kindOf(sentence) === 'given'),
  );
  return at < 0 ? [piece, ''] : [lines.slice(0, at).join('\n'), lines.slice(at).join('\n')];
}

function split(text: string, labels: string[], underTask: boolean): Part[] {
  const { stem, pieces } = cut(text, labels);
  const finishes = UNFINISHED.test(stem) && asks(stem);
  // Otherwise they are choices.
  const areParts =
    pieces.some(asks) || finishes || (asks(stem) ? isForSeveral(stem) && !/\bwhich\b/i.test(stem) : underTask || !stem);
  if (pieces.length === 0 || !areParts) return [{ label: '', text }];

  const closing = sentencesOf(pieces.at(-1) ?? '').filter((one) => kindOf(one) === 'form' && isForSeveral(one));
  let shared = stem;
  return pieces.map((piece, index) => {
    const isLast = index === pieces.length - 1;
    const [own, later] = isLast ? [piece, ''] : ownAndLater(piece);
    const lead = finishes ? shared.replace(/[\s:,]*$/, '') : shared;
    shared = [shared, later].join(' ').trim();
    const asked = /\n\s*(?:Answer:|\(?A[.:)])/.test(own) || own.endsWith(':') ? own : ended(own);
    return { label: `(${labels[index]})`, text: [lead, asked, ...(isLast ? [] : closing)].join(' ').trim() };
  });
}

/** `underTask`: the worksheet's directions say what to do, so parts need not. */
export function partsOf(text: string, answer: string | undefined, underTask: boolean): Part[] {
  const parts = split(text, LETTERS, underTask).flatMap((part) =>
    split(part.text, NUMERALS, underTask).map((inner) => ({ label: part.label + inner.label, text: inner.text })),
  );
  if (parts.length === 1) return [{ label: '', text, answer }];
  const answers = [LETTERS, NUMERALS].flatMap((labels) =>
    cut(answer ?? '', labels).pieces.map((piece, index): [string, string] => [
      `(${labels[index]})`,
      piece.replace(/[,;]$/, ''),
    ]),
  );
  return parts.map((part) => ({ ...part, answer: answers.find(([label]) => label === part.label)?.[1] }));
}
