// A validator's findings, in words for the person who typed the value.

/** The parts of a Zod issue that say what was wanted. */
export interface Issue {
  code: string;
  message: string;
  origin?: string;
  expected?: string;
  minimum?: number | bigint;
  maximum?: number | bigint;
  inclusive?: boolean;
  values?: readonly unknown[];
  keys?: string[];
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of named fields',
  record: 'a set of named fields',
};
/** How Zod's own messages begin. Any other is one of ours. */
const STOCK = /^(?:Too (?:small|big)|Invalid|Unrecognized)\b/;

function limit({ code, origin, minimum, maximum, inclusive = true }: Issue): string {
  const isLeast = code === 'too_small';
  const bound = (isLeast ? minimum : maximum)?.toLocaleString('en-US');
  const unit = origin === 'string' ? 'characters' : origin === 'array' ? 'entries' : undefined;
  if (unit && bound === '1') return isLeast ? 'Must not be empty' : 'Must have only one entry';
  if (unit) return `Must have at ${isLeast ? 'least' : 'most'} ${bound} ${unit}`;
  return inclusive
    ? `Must be ${bound} or ${isLeast ? 'more' : 'less'}`
    : `Must be ${isLeast ? 'more' : 'less'} than ${bound}`;
}

/** It follows the field's name, and has no full stop. */
export function plainIssue(issue: Issue): string {
  const { code, message, expected = '', values, keys } = issue;
  if (!STOCK.test(message)) return message;
  if (code === 'too_small' || code === 'too_big') return limit(issue);
  if (message.endsWith('received undefined')) return 'Must be given';
  if (KINDS[expected]) return `Must be ${KINDS[expected]}`;
  if (values) return `Must be ${values.length > 1 ? 'one of ' : ''}${values.join(', ')}`;
  return keys ? `Must not have the field ${keys.join(', ')}` : 'Is not in a form that can be used';
}
