// In GIFT, = and ~ begin an answer and # its feedback wherever they stand, so "y = 2x" and "C#" are cut in two.
import { InputError } from '../../domain/input-error.js';

function unescaped(sign: string, line: string): InputError {
  const shown = line
    .trim()
    .replace(/[\ufdd0-\ufdd7]/g, '…')
    .slice(0, 50);
  const meaning = sign === '#' ? 'feedback' : 'another answer';
  return new InputError(`an unescaped ${sign} in "${shown}" begins ${meaning}. Write it as \\${sign}.`);
}

/** Throws where a sign among the answers is far more likely text than syntax. Escaped ones are hidden already. */
export function checkSigns(list: string): void {
  const lines = list.split('\n').map((line) => line.trim());
  const isOneALine = lines.filter((line) => /^[=~]/.test(line)).length > 1;
  const spacesItsSigns = /^[=~]\s/.test(list);
  const hasSeveralRight = list.includes('~') && list.split('=').length > 2;
  const isTight = !/\s[=~]/.test(list);
  for (const line of lines) {
    for (const { 0: sign, index } of line.matchAll(/(?<=.)[=~]/g)) {
      const [before, after] = [line.slice(0, index), line.slice(index + 1)];
      const isSpaced = /\s$/.test(before) && /^\s/.test(after);
      const isJoined = /\S$/.test(before);
      const isInFormula = /[<!=]$/.test(before) || before.lastIndexOf('\\(') > before.lastIndexOf('\\)');
      const followsVariable = /(?<!\p{L})\p{L}$|\)$/u.test(before) && (hasSeveralRight || !list.includes('~'));
      const isText = isOneALine
        ? isSpaced || isJoined || (sign === '=' && hasSeveralRight)
        : (isSpaced && !spacesItsSigns) || (sign === '=' && isJoined && (!isTight || followsVariable));
      if ((isText && !/^%-?[\d.]+%/.test(after)) || (sign === '=' && isInFormula)) throw unescaped(sign, line);
    }
    if (/(?<![\p{L}\p{N}%])[A-G]#(?:$|\s+[=~]|\s+(?:major|minor)\b)/u.test(line)) throw unescaped('#', line);
  }
}
