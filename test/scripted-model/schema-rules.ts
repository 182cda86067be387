import type { JsonSchema } from '../../adapters/models/json-schema.js';

const NEITHER_VENDOR = ['oneOf', 'prefixItems', 'propertyNames', 'patternProperties', 'not', 'if'];
const BOUNDS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'];
const REFUSED_KEYWORDS = {
  openai: [...NEITHER_VENDOR, 'allOf', 'default'],
  anthropic: [...NEITHER_VENDOR, ...BOUNDS, 'minLength', 'maxLength', 'maxItems'],
};

/** Why the vendor would refuse this schema, if it would. */
export function schemaFault(root: JsonSchema, vendor: 'openai' | 'anthropic'): string | undefined {
  if (root.type !== 'object') return 'the root must be an object';
  const nodes = descendants(root);
  for (const node of nodes) {
    const keyword = REFUSED_KEYWORDS[vendor].find((name) => name in node);
    if (keyword) return `'${keyword}' is not permitted`;
    if (!['type', 'anyOf', '$ref', 'enum', 'const'].some((name) => name in node)) return 'a schema must have a type';
    if (node.type === 'object' && node.additionalProperties !== false) return "'additionalProperties' must be false";
    if (node.type === 'array' && !node.items) return "an array must have 'items'";
  }
  return vendor === 'openai' ? openaiFault(root, nodes) : anthropicFault(root, nodes);
}

function openaiFault(root: JsonSchema, nodes: JsonSchema[]): string | undefined {
  const [optional] = nodes.flatMap(optionalNames);
  if (optional) return `'required' must list every property, and lacks '${optional}'`;
  if (nodes.flatMap((node) => node.enum ?? []).length > 1000) return 'more than 1,000 enum values';
  return depth(root) > 10 ? 'more than 10 levels of nesting' : undefined;
}

function anthropicFault(root: JsonSchema, nodes: JsonSchema[]): string | undefined {
  if (nodes.some((node) => (node.minItems ?? 0) > 1)) return "'minItems' above 1 is not supported";
  if (isRecursive(root, root, ['#'])) return 'recursive schemas are not supported';
  if (nodes.flatMap(optionalNames).length > 24) return 'more than 24 optional parameters';
  const unions = nodes.filter((node) => node.anyOf || Array.isArray(node.type));
  return unions.length > 16 ? 'more than 16 parameters with union types' : undefined;
}

function children(node: JsonSchema): JsonSchema[] {
  return [...Object.values(node.properties ?? {}), ...(node.anyOf ?? []), ...(node.items ? [node.items] : [])];
}

function descendants(node: JsonSchema): JsonSchema[] {
  return [node, ...[...children(node), ...Object.values(node.$defs ?? {})].flatMap(descendants)];
}

function optionalNames(node: JsonSchema): string[] {
  return Object.keys(node.properties ?? {}).filter((name) => !node.required?.includes(name));
}

function depth(node: JsonSchema): number {
  return (node.type === 'object' ? 1 : 0) + Math.max(0, ...children(node).map(depth));
}

function isRecursive(node: JsonSchema, root: JsonSchema, open: string[]): boolean {
  if (!node.$ref) return children(node).some((child) => isRecursive(child, root, open));
  const target = root.$defs?.[node.$ref.replace('#/$defs/', '')] ?? {};
  return open.includes(node.$ref) || isRecursive(target, root, [...open, node.$ref]);
}
