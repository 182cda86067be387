import { type ZodType, z } from 'zod';
import { allowsNull, alternativesOf, type JsonSchema, literalsOf } from './json-schema.js';
import { repairEscapes } from './repair-escapes.js';

type ParsedReply<T> = { ok: true; value: T } | { ok: false; fault: string };

const MOST_FAULTS = 6;
const MOST_OBJECTS = 20;

/** Reads a model's reply as the schema's type. A fault is worded for the model, which is asked to try again. */
export function parseReply<T>(text: string, schema: ZodType<T>): ParsedReply<T> {
  const answer = withoutThinking(text);
  if (!answer) return { ok: false, fault: 'The reply was empty. Reply with one JSON object.' };
  const { objects, unclosed } = findObjects(answer);
  // An earlier object may be a draft or an example, so it cannot stand in for one that was cut off.
  if (unclosed) {
    return {
      ok: false,
      fault: 'The JSON object was never closed. Reply with a complete one, with its quotes escaped.',
    };
  }
  const attempts = objects
    .slice(-MOST_OBJECTS)
    .map((object) => ({ length: object.length, result: readObject(object, schema) }));
  // A model that corrects itself puts its answer last; when none fits, the longest is the one it meant.
  const best = attempts.findLast(({ result }) => result.ok) ?? attempts.toSorted((a, b) => b.length - a.length)[0];
  return best?.result ?? { ok: false, fault: 'The reply held no JSON object. Reply with one, and nothing else.' };
}

function withoutThinking(text: string): string {
  const trimmed = text.trim();
  if (/^(```\w*\s*)?\{/.test(trimmed)) return trimmed;
  // Some chat templates open the tag themselves, so the reply may hold only its end.
  const end = /<\/(think|thinking|reasoning)>/i.exec(trimmed);
  if (end) return trimmed.slice(end.index + end[0].length).trim();
  return /^<(think|thinking|reasoning)>/i.test(trimmed) ? '' : trimmed;
}

/** The outermost objects, whatever fences or prose lie around them. */
function findObjects(text: string): { objects: string[]; unclosed: boolean } {
  const objects: string[] = [];
  const opening = /\{\s*["}]/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const end = endOfObject(text, match.index);
    if (end === undefined) return { objects, unclosed: true };
    objects.push(text.slice(match.index, end));
    opening.lastIndex = end;
  }
  return { objects, unclosed: false };
}

function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === '{') depth++;
    else if (!inString && character === '}' && --depth === 0) return index + 1;
  }
  return undefined;
}

function readObject<T>(json: string, schema: ZodType<T>): ParsedReply<T> {
  let value: unknown;
  try {
    value = JSON.parse(repairEscapes(json));
  } catch (error) {
    return { ok: false, fault: `The reply is not valid JSON (${String(error).replace(/\s+/g, ' ')}).` };
  }
  let result = schema.safeParse(value);
  if (!result.success) {
    const root = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as JsonSchema;
    result = schema.safeParse(conform(value, [root], root));
  }
  if (result.success) return { ok: true, value: result.data };
  const faults = result.error.issues
    .slice(0, MOST_FAULTS)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'the reply'}: ${message}`);
  return { ok: false, fault: `The reply does not fit its schema. ${faults.join('; ')}.` };
}

/** Undoes two harmless drifts: an enum's spelling, and null for a property that should have been left out. */
function conform(value: unknown, schemas: JsonSchema[], root: JsonSchema): unknown {
  const alternatives = schemas.flatMap((schema) => alternativesOf(schema, root));
  if (alternatives.length === 0 || value === null) return value;
  if (typeof value === 'string') return respell(value, alternatives);
  if (Array.isArray(value)) {
    const lists = alternatives.filter(({ type }) => type === 'array');
    const schemasAt = (index: number) => lists.map((list) => list.prefixItems?.[index] || list.items || {});
    return value.map((member, index) => conform(member, schemasAt(index), root));
  }
  if (typeof value !== 'object') return value;
  const entries = Object.entries(value).flatMap(([name, member]) => {
    const owners = alternatives.filter(({ properties = {} }) => Object.hasOwn(properties, name));
    const wanted = owners.map((owner) => owner.properties?.[name] ?? {});
    const optional = owners.some((owner) => !owner.required?.includes(name));
    if (member === null && optional && !wanted.some((schema) => allowsNull(schema, root))) return [];
    return [[name, conform(member, wanted, root)]];
  });
  return Object.fromEntries(entries);
}

function respell(value: string, alternatives: JsonSchema[]): unknown {
  if (alternatives.some((schema) => schema.type === 'string' && !literalsOf(schema))) return value;
  const literals = new Set(alternatives.flatMap((schema) => literalsOf(schema) ?? []));
  const matches = [...literals].filter((literal) => typeof literal === 'string' && fold(literal) === fold(value));
  return matches.length === 1 ? matches[0] : value;
}

function fold(spelling: string): string {
  return spelling
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/(?<=\p{L})[\s_-](?=\p{L})/gu, '');
}
