import { type JsonSchema, literalsOf, resolveReference } from '../json-schema.js';
import { ModelError } from '../model.js';

/** A range of integers this small is spelt out, so that the model cannot leave it. */
const MOST_LISTED_INTEGERS = 500;

// White space is bounded everywhere, inside strings too: a small model that is unsure writes it for ever.
// A string's greatest length is not enforced, because that would cut a sentence short and still pass the schema.
const BASIC_RULES = String.raw`
visible ::= [^"\\\x00-\x20\x7F] | "\\" ["\\/] | "\\u" [0-9a-fA-F]{4}
gap ::= (" " | "\\n" | "\\t"){0,20}
text ::= "\"" visible (gap visible)* (" " | "\\n")? "\""
string ::= text | "\"\""
natural ::= "0" | [1-9] [0-9]{0,11}
decimal ::= natural ("." [0-9]{1,10})?
`;

/** A GBNF grammar for JSON of this schema, on one line, with properties in the schema's order. */
export function replyGrammar(root: JsonSchema): string {
  const rules = new Map<JsonSchema, { name: string; body: string }>();

  function ruleFor(schema: JsonSchema): string {
    const known = rules.get(schema);
    if (known) return known.name;
    // Named before its body is written, so that a schema may refer to itself.
    const rule = { name: rules.size === 0 ? 'root' : `rule-${rules.size}`, body: '' };
    rules.set(schema, rule);
    rule.body = bodyOf(schema);
    return rule.name;
  }

  function bodyOf(schema: JsonSchema): string {
    if (schema.$ref) return ruleFor(resolveReference(schema.$ref, root));
    const literals = literalsOf(schema);
    if (literals) return oneOf(literals);
    const { type } = schema;
    const union = Array.isArray(type) ? type.map((one) => ({ ...schema, type: one })) : (schema.anyOf ?? schema.oneOf);
    if (union) return union.map(ruleFor).join(' | ');
    if (type === 'object' && schema.properties) return objectBody(schema.properties, schema.required ?? [], ruleFor);
    if (type === 'array') return arrayBody(schema, ruleFor);
    if (type === 'string') return schema.minLength ? 'text' : 'string';
    if (type === 'integer' || type === 'number') return numberBody(schema);
    if (type === 'boolean') return oneOf([true, false]);
    if (type === 'null') return oneOf([null]);
    throw new ModelError('request', 'A reply schema cannot hold a record or an untyped value. Give it fixed fields.');
  }

  ruleFor(root);
  return [...rules.values()].map(({ name, body }) => `${name} ::= ${body}`).join('\n') + BASIC_RULES;
}

type RuleFor = (schema: JsonSchema) => string;

const COMMA = '"," " "?';

function objectBody(properties: Record<string, JsonSchema>, required: string[], ruleFor: RuleFor): string {
  const members = Object.entries(properties).map(([name, schema]) => ({
    pair: `${oneOf([name])} ":" " "? ${ruleFor(schema)}`,
    optional: !required.includes(name),
  }));
  const startingAt = (first: number) =>
    members
      .slice(first)
      .map(({ pair, optional }, index) => (index === 0 ? pair : `(${COMMA} ${pair})${optional ? '?' : ''}`))
      .join(' ');
  // The first property takes no comma, and may be any up to the first required one.
  const firstRequired = members.findIndex(({ optional }) => !optional);
  const starts = (firstRequired === -1 ? members : members.slice(0, firstRequired + 1)).map((_, at) => startingAt(at));
  if (starts.length === 0) return '"{}"';
  return `"{" (${starts.join(' | ')})${firstRequired === -1 ? '?' : ''} "}"`;
}

function arrayBody({ prefixItems, items, minItems = 0, maxItems }: JsonSchema, ruleFor: RuleFor): string {
  if (prefixItems) return `"[" ${prefixItems.map(ruleFor).join(` ${COMMA} `)} "]"`;
  if (!items || maxItems === 0) return '"[]"';
  const item = ruleFor(items);
  const more = `{${Math.max(minItems - 1, 0)},${maxItems === undefined ? '' : maxItems - 1}}`;
  return `"[" (${item} (${COMMA} ${item})${more})${minItems === 0 ? '?' : ''} "]"`;
}

function numberBody(schema: JsonSchema): string {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema;
  const sign = Math.max(minimum, exclusiveMinimum) >= 0 ? '' : '"-"? ';
  if (schema.type === 'number') return `${sign}decimal`;
  const least = Math.max(Math.ceil(minimum), Math.floor(exclusiveMinimum) + 1);
  const count = Math.min(Math.floor(maximum), Math.ceil(exclusiveMaximum) - 1) - least + 1;
  if (count <= MOST_LISTED_INTEGERS) return oneOf(Array.from({ length: count }, (_, index) => least + index));
  return least > 0 ? '[1-9] [0-9]{0,11}' : `${sign}natural`;
}

/** Quoted twice: once as JSON, and once as a GBNF literal, whose escapes are JSON's. */
function oneOf(values: unknown[]): string {
  return values.map((value) => JSON.stringify(JSON.stringify(value))).join(' | ');
}
