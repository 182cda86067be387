import { allowsNull, type JsonSchema } from '../json-schema.js';
import { ModelError } from '../model.js';

interface Dialect {
  /** Whether the vendor enforces this limit. The others are described in words, and checked on arrival. */
  enforces(keyword: string, value: unknown): boolean;
  /** An optional property is then sent as a nullable one, and `parseReply` drops the null. */
  requiresEveryProperty: boolean;
}

const BOUNDS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf', 'minItems', 'maxItems'];
const LIMITS = [...BOUNDS, 'minLength', 'maxLength', 'pattern', 'format'];

const DIALECTS = {
  openai: { enforces: (keyword) => BOUNDS.includes(keyword), requiresEveryProperty: true },
  // Its documentation lists every bound as unsupported.
  azure: { enforces: () => false, requiresEveryProperty: true },
  anthropic: {
    enforces: (keyword, value) => keyword === 'minItems' && Number(value) <= 1,
    requiresEveryProperty: false,
  },
} satisfies Record<string, Dialect>;

/** The nearest schema that the vendor's constrained decoding accepts. */
export function narrowSchema(root: JsonSchema, vendor: keyof typeof DIALECTS): JsonSchema {
  const dialect: Dialect = DIALECTS[vendor];

  function narrow(original: JsonSchema): JsonSchema {
    const schema = original.prefixItems ? tupleAsList(original, original.prefixItems) : original;
    if (schema.$ref) return { $ref: schema.$ref };
    const union = schema.anyOf ?? schema.oneOf;
    return {
      ...Object.fromEntries(Object.entries(schema).filter(([keyword]) => ['type', 'enum', 'const'].includes(keyword))),
      ...narrowLimits(schema, dialect),
      ...(union && { anyOf: union.map(narrow) }),
      ...(schema.items && { items: narrow(schema.items) }),
      ...(schema.type === 'object' && narrowObject(schema)),
      ...(schema.$defs && { $defs: mapValues(schema.$defs, narrow) }),
    };
  }

  function narrowObject({ properties, required = [] }: JsonSchema): JsonSchema {
    if (!properties) {
      throw new ModelError('request', 'A reply schema cannot hold a record. Use a list of objects in its place.');
    }
    return {
      properties: mapValues(properties, (property, name) =>
        dialect.requiresEveryProperty && !required.includes(name) && !allowsNull(property, root)
          ? { anyOf: [narrow(property), { type: 'null' }] }
          : narrow(property),
      ),
      required: dialect.requiresEveryProperty ? Object.keys(properties) : required,
      additionalProperties: false,
    };
  }

  return narrow(root);
}

function narrowLimits(schema: JsonSchema, dialect: Dialect): JsonSchema {
  // zod gives every integer the bounds of a safe integer, which tell a model nothing.
  const limits = Object.entries(schema).filter(
    ([keyword, value]) => LIMITS.includes(keyword) && Math.abs(Number(value)) !== Number.MAX_SAFE_INTEGER,
  );
  const enforced = limits.filter(([keyword, value]) => dialect.enforces(keyword, value));
  const inWords = limits.filter((limit) => !enforced.includes(limit)).map(([keyword, value]) => `${keyword} ${value}`);
  const description = [schema.description, inWords.length > 0 && `(${inWords.join(', ')})`].filter(Boolean).join(' ');
  return { ...Object.fromEntries(enforced), ...(description && { description }) };
}

function tupleAsList(schema: JsonSchema, members: JsonSchema[]): JsonSchema {
  const distinct = [...new Map(members.map((member) => [JSON.stringify(member), member])).values()];
  const items = distinct.length === 1 ? distinct[0] : { anyOf: distinct };
  return { ...schema, items, minItems: members.length, maxItems: members.length };
}

function mapValues(
  schemas: Record<string, JsonSchema>,
  change: (schema: JsonSchema, name: string) => JsonSchema,
): Record<string, JsonSchema> {
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, change(schema, name)]));
}
