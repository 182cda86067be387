import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseReply } from '../../adapters/models/parse-reply.js';

const reply = z.object({ text: z.string() });

test.each([
  '```json\n{"text": "a}"}\n```',
  'Here it is: {"text": "a}"} I hope that the set {1, 2} helps.',
  '<think>Perhaps {"text": "draft"}, or {"te</think>\n{"text": "a}"}',
  'Perhaps {"te</think>{"text": "a}"}',
  'First {"text": "draft"}, but better: {"text": "a}"}',
  '{"text": "a}"} as asked by {"type": "object"}',
])('the object is found in %j', (text) => {
  expect(parseReply(text, reply)).toEqual({ ok: true, value: { text: 'a}' } });
});

test.each([
  [' \n', 'empty'],
  ['<think>Perhaps {"text": "draft"}', 'empty'],
  ['I cannot help.', 'no JSON object'],
  ['{"inner": {"text": "a"}, "more": "cut', 'never closed'],
  ['{"text": "a" "b"}', 'not valid JSON'],
  ['{"text": 4}', 'text: Invalid input: expected string'],
  ['{"text": null}', 'received null'],
])('%j is a fault that says %j', (text, words) => {
  expect(parseReply(text, reply)).toEqual({ ok: false, fault: expect.stringContaining(words) });
});

test.each([
  String.raw`\frac{1}{2} \times \beta \neq \left(\theta\right)`,
  String.raw`\triangle ABC has \angle A = 30^\circ and \sqrt{2}\, \text{cm}`,
  String.raw`x\neq 0 and a \ne b, so \tan x \to 0`,
  String.raw`where $\nu = 3$ and \(\tau\neq1\) and \underline{x}`,
  String.raw`\tan\theta = \tfrac{3}{4}`,
])('LaTeX with one backslash survives: %s', (latex) => {
  expect(parseReply(`{"text": "${latex}"}`, reply)).toEqual({ ok: true, value: { text: latex } });
});

test.each([
  'import numpy as np\nu = np.array([1, 0])\ne = 2\neq = u + e\neq1, eq2 = f(u)\ne, f = 1, 2\ni = 0',
  'for x in xs:\n\top = 1\n\text = 2\n\tan = 3\n\t\theight = 4\n\tax.plot(x)\r\nax.text(0, 0, r"$\\theta$")\nu += 1',
  'It costs $5.\nequal shares, \ne.g. halves, cost $8.\ne) none\nnot so\tother',
])('real newlines and tabs survive: %j', (text) => {
  expect(parseReply(JSON.stringify({ text }), reply)).toEqual({ ok: true, value: { text } });
});

test('a line break written raw inside a string is kept', () => {
  expect(parseReply('{"text": "one\ntwo"}', reply)).toEqual({ ok: true, value: { text: 'one\ntwo' } });
});

test('any properly escaped printable text comes back unchanged', () => {
  const pieces = fc.constantFrom('\\', '"', '{', '}', 'frac', 'n', 'eq', '$', '</think>', '```', ' ', '∠', 'u0041');
  const texts = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: pieces }));
  const survives = (text: string) => {
    expect(parseReply(JSON.stringify({ text }), reply)).toEqual({ ok: true, value: { text } });
  };
  fc.assert(fc.property(texts, survives), { seed: 1, numRuns: 500 });
});

test('enum spelling is mended inside lists and unions, and free text is left alone', () => {
  const schema = z.object({
    types: z.array(z.enum(['text-based', 'main-idea'])),
    key: z.enum(['A', 'B']).nullable(),
    step: z.discriminatedUnion('kind', [z.object({ kind: z.literal('stop'), why: z.string() })]),
  });
  const text = '{"types": ["Text-Based", "MAIN_IDEA"], "key": "ｂ", "step": {"kind": "Stop", "why": "Stop"}}';
  const value = { types: ['text-based', 'main-idea'], key: 'B', step: { kind: 'stop', why: 'Stop' } };
  expect(parseReply(text, schema)).toEqual({ ok: true, value });
  expect(parseReply(text.replace('ｂ', 'C'), schema)).toMatchObject({ fault: expect.stringContaining('key:') });
});

test('null for an optional property is dropped, and null for a nullable one is kept', () => {
  const schema = z.object({ note: z.string().optional(), key: z.string().nullable() });
  expect(parseReply('{"note": null, "key": null}', schema)).toStrictEqual({ ok: true, value: { key: null } });
});

test('a reply nested far too deeply is a fault like any other', () => {
  const text = `{"text": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
  expect(parseReply(text, reply)).toEqual({ ok: false, fault: expect.stringContaining('expected string') });
});
