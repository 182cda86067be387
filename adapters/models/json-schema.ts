/** The part of JSON Schema that zod's `toJSONSchema` writes. */
export interface JsonSchema {
  [keyword: string]: unknown;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  const?: unknown;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema | false;
  prefixItems?: JsonSchema[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  minItems?: number;
  maxItems?: number;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  $ref?: string;
  $defs?: Record<string, JsonSchema>;
}

export function resolveReference(reference: string, root: JsonSchema): JsonSchema {
  return reference === '#' ? root : (root.$defs?.[reference.replace('#/$defs/', '')] ?? {});
}

/** The plain schemas that a value may match, with unions, lists of types and references opened up. */
export function alternativesOf(schema: JsonSchema, root: JsonSchema): JsonSchema[] {
  if (schema.$ref) return alternativesOf(resolveReference(schema.$ref, root), root);
  if (Array.isArray(schema.type) && !schema.enum) return schema.type.map((type) => ({ ...schema, type }));
  return (schema.anyOf ?? schema.oneOf)?.flatMap((member) => alternativesOf(member, root)) ?? [schema];
}

export function literalsOf(schema: JsonSchema): unknown[] | undefined {
  return 'const' in schema ? [schema.const] : schema.enum;
}

export function allowsNull(schema: JsonSchema, root: JsonSchema): boolean {
  return alternativesOf(schema, root).some((member) => member.type === 'null' || literalsOf(member)?.includes(null));
}
