import { InputError } from '../../domain/input-error.js';
import type { NumberedRecord } from './reader.js';

/**
 * Reads objects one after another, whether they stand one to a line, spread over lines or in an array. Each is cut
 * out by its braces and parsed alone, so that every record and every fault has a line number.
 */
export function readJsonRecords(name: string, text: string): NumberedRecord[] {
  const records: NumberedRecord[] = [];
  let line = 1;
  let openArrays = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '{') {
      const source = text.slice(at, endOfObject(text, at));
      records.push({ line, record: parseObject(name, line, source) });
      line += source.split('\n').length - 1;
      at += source.length - 1;
    } else if (character === '\n') line++;
    else if (character === '[') openArrays++;
    else if (character === ']' && openArrays > 0) openArrays--;
    else if (!/[\s,]/.test(character)) {
      const found = text.slice(at, at + 30).split('\n')[0];
      throw new InputError(`${name}, line ${line}: expected a JSON object such as {"id": ...}, but found: ${found}`);
    }
  }
  if (openArrays > 0) throw new InputError(`${name}: the JSON array is never closed. The file may be cut off.`);
  return records;
}

function endOfObject(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === '\\') at++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return text.length;
}

function parseObject(name: string, line: number, source: string): Record<string, unknown> {
  try {
    return JSON.parse(source);
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ').replace(/(?: in JSON)? at position.*/, '');
    throw new InputError(`${name}, line ${line}: the record that starts here is not valid JSON (${cause}).`);
  }
}
