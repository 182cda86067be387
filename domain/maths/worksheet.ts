// Finds the problems in a text or Markdown file.

const NUMBER = /^\s*(?:(?:Problem|Question|Exercise) (\d+)[.:)]?|(\d+)[.)])(?:\s+|$)/i;
const BULLET = /^\s*[-*•]\s+/;
const HEADING_OR_RULE = /^\s*(?:#{1,6}\s.*|[-*_=]{3,}\s*)$/;
const CHOICE_OR_ANSWER = /^\s*(?:Choices:|Options:|Answer:|\(?[A-F][.:)]\s)/i;
const ANSWERS_HEADING = /^[\s#*]*(?:answers|answer key|solutions)[\s:*]*$/i;
/** Text above a list that may state givens or ask something is kept; a title, name or date line is not. */
const MAY_BE_MATHS = /[=°?∠]|\d.*\.\s*$/;

interface Entry {
  number?: string;
  text: string;
}

function entriesOf(lines: string[]): Entry[] {
  const marker = [NUMBER, BULLET].find((pattern) => {
    const first = lines.findIndex((line) => pattern.test(line));
    return first >= 0 && !lines.slice(0, first).some((line) => MAY_BE_MATHS.test(line));
  });
  const entries: Entry[] = [];
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    const last = entries.at(-1);
    const [mark, worded, plain] = (marker && line.match(marker)) ?? [];
    const starts = marker ? mark !== undefined : !last || (!lines[index - 1]?.trim() && !CHOICE_OR_ANSWER.test(line));
    if (starts) entries.push({ number: worded ?? plain, text: line.slice(mark?.length) });
    else if (last) last.text += `\n${line}`;
  }
  return entries;
}

/** The entries of a list, or else the paragraphs. A numbered list of answers at the end is matched to its problems. */
export function splitProblems(text: string): string[] {
  const all = text.split(/\r\n?|\n/);
  const lines = all.map((line) => (HEADING_OR_RULE.test(line) ? '' : line));
  const end = all.findIndex((line) => ANSWERS_HEADING.test(line));
  if (end < 0) return entriesOf(lines).map((entry) => entry.text);
  const answers = entriesOf(lines.slice(end + 1));
  return entriesOf(lines.slice(0, end)).map(({ number, text: problem }) => {
    const answer = answers.find((entry) => number !== undefined && entry.number === number);
    return answer ? `${problem}\nAnswer: ${answer.text.replace(/\s+/g, ' ')}` : problem;
  });
}
