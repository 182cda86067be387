// No flag, validator's message or solver's notation is for the page.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { packagePath } from '../../adapters/package-root.js';
import { withFlagHints } from '../../cli/flag-hints.js';
import { solveSpec } from '../../domain/maths/solving.js';
import { WORDS } from '../../domain/maths/topics/plane/language/words.js';
import { plainIssue } from '../../domain/plain-issue.js';
import { inWords } from '../../web/in-words.js';

const SHOWN = [
  'domain',
  'operations',
  'activities',
  'workflows',
  'schemas',
  'adapters/readers',
  'adapters/importers',
  'adapters/store',
  'services/api/routes',
  'web',
];
/** Only the command can meet these. */
const COMMAND_ONLY = /evaluation-/;
/** Their flags are answered by the controls of the dialog for responses. */
const OF_RESPONSES = /learner|importers\/responses/;

test('no message that the page can show names a flag or a command', () => {
  const files = SHOWN.flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`),
  ).filter((name) => /\.tsx?$/.test(name) && !COMMAND_ONLY.test(name) && !OF_RESPONSES.test(name));
  const found = files.flatMap((name) =>
    readFileSync(packagePath(name), 'utf8')
      .split('\n')
      .filter((line) => !/^\s*(?:\/[/*]|\*)/.test(line) && /[a-z,] --[a-z]{2}|[`>]itemwright [a-z]/.test(line))
      .map((line) => `${name}: ${line.trim()}`),
  );
  expect(files.length).toBeGreaterThan(100);
  expect(found).toEqual([]);
  expect(withFlagHints('It is locked. Give its password.')).toBe('It is locked. Give its password with --password.');
});

test.each([
  [z.string().min(1), '', 'Must not be empty'],
  [z.string().max(3), 'four', 'Must have at most 3 characters'],
  [z.string(), undefined, 'Must be given'],
  [z.int(), 1.5, 'Must be a whole number'],
  [z.number().positive(), 0, 'Must be more than 0'],
  [z.int().max(1000), 1001, 'Must be 1,000 or less'],
  [z.array(z.int()).min(2), [], 'Must have at least 2 entries'],
  [z.enum(['us', 'uk']), 'fr', 'Must be one of us, uk'],
  [z.iso.datetime(), 'noon', 'Is not in a form that can be used'],
  [z.union([z.int(), z.string()]), null, 'Is not in a form that can be used'],
])("a validator's finding is said plainly: %#", (schema, value, words) => {
  expect(schema.safeParse(value).error?.issues.map(plainIssue)).toEqual([words]);
});

test("the solver's facts are said in words, and a school book's notation stays", () => {
  expect(inWords('the given is length(O, A) = 5')).toBe('the given is OA = 5');
  expect(inWords('sameSide(P, Q, line(A, B)); area(polygon(A, B, C)) = 2*(x + 1); surfaceArea(S)')).toBe(
    'P and Q are on the same side of line AB; the area of ABC = 2*(x + 1); the surface area of S',
  );
  expect(inWords('on(P, circle(O))')).toBe('P is on circle O');
  const usual = 'f(x) = sin(x) at (1, 2), P(A), 3 item(s) and notes (2).pdf';
  expect(inWords(usual)).toBe(usual);
  for (const { usage } of WORDS) expect(inWords(usage), usage).not.toMatch(/[a-z]\(/);

  const facts = ['angle(A, C, B) = 90', 'length(A, B) = 5', 'length(B, C) = 8'];
  const spec = { objects: ['polygon(A, B, C)'], constraints: facts.map((fact) => ({ fact })), ask: 'length(A, C)' };
  const { reason } = solveSpec(spec, 0) as { reason: string };
  expect(inWords(reason)).toContain('∠ACB = 90; AB = 5; BC = 8');
});
