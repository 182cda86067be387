import { expect, it } from 'vitest';
import { parseLintItem } from '../../domain/checks/parse-item.js';

const question = 'Who lays the eggs?';
const options = ['Drone', 'Queen', 'Worker'];
const lettered = { question, a: 'Drone', b: 'Queen', c: 'Worker' };
const numbered = { question, option_1: 'Drone', option_2: 'Queen', option_3: 'Worker' };

it.each<[string, Record<string, unknown>]>([
  ['a plain row', { question, options, key: 1 }],
  ['an index written as text', { question, options, key: '1' }],
  [
    'our own item',
    { kind: 'reading', stem: question, options: options.map((text, index) => ({ id: 'cab'[index], text })), key: 'a' },
  ],
  ['options by letter', { question, choices: { A: 'Drone', B: 'Queen', C: 'Worker' }, answer: 'B' }],
  ['a list of texts beside one of labels', { question, choices: { text: options, label: ['1', '2', '3'] }, key: '2' }],
  ['a list in a cell', { question, options: 'Drone | Queen | Worker', key: 'queen' }],
  ['lettered columns and a letter', { ...lettered, key: '(b)' }],
  ['a full-width letter', { ...lettered, key: 'Ｂ' }],
  ['lettered columns and the text', { ...lettered, correct_answer: 'Queen' }],
  ['numbered columns and a number', { ...numbered, key: '2' }],
])('reads %s', (_, record) => {
  expect(parseLintItem(record, 'line 2')).toEqual({ id: 'line 2', question, options, key: 1 });
});

it('passes over a free-form item', () => {
  expect(parseLintItem({ kind: 'math', stem: 'Find x.', options: [], key: { value: 3 } })).toBeUndefined();
});

it.each<[Record<string, unknown>, RegExp]>([
  [{ options, key: 1 }, /no question/],
  [{ question, key: 1 }, /has 0 options/],
  [{ question, options: ['Drone', ''], key: 0 }, /option is empty/],
  [{ question, options }, /no key/],
  [{ question, options, key: 3 }, /0 to 2/],
  [{ question, options, key: 'Wasp' }, /matches no option/],
  [{ ...lettered, key: '1' }, /could mean "Drone" or "Queen"/],
  [{ ...numbered, key: '0' }, /count from 1/],
  [{ question, a: 'B', b: 'A', key: 'A' }, /could mean/],
])('refuses %j', (record, message) => {
  expect(() => parseLintItem(record)).toThrow(message);
});
