import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lintItem, RULE_IDS } from '../../domain/checks/index.js';
import { optionValue } from '../../domain/checks/option-value.js';
import type { ChoiceItem } from '../../domain/checks/rule.js';

const SOUND: ChoiceItem = {
  question: 'Why does a scout dance when she returns?',
  options: ['To point out flowers', 'To warm the young brood', 'To shake off pollen', 'To greet the new queen'],
  key: 0,
};
const withKey = (text: string): Partial<ChoiceItem> => ({ options: SOUND.options.with(0, text) });
const withDistractor = (text: string): Partial<ChoiceItem> => ({ options: SOUND.options.with(3, text) });
const flawOf = (rule: string, change: Partial<ChoiceItem>) =>
  lintItem({ ...SOUND, ...change }).find((flaw) => flaw.rule === rule);

const FLAWED: [string, string, Partial<ChoiceItem>, string][] = [
  ['distinct_options', 'error', withDistractor('To shake off pollen.'), 'To shake off pollen'],
  ['distinct_options', 'error', { options: ['5', '7.2', '36/5'] }, '36/5'],
  ['equal_length_options', 'error', withKey('To show the others how far away the flowers are'), '47 characters'],
  ['equal_length_options', 'warning', withKey('To point out distant rich flowers'), 'Shorten it'],
  ['equal_length_options', 'warning', withKey('Food'), 'Shorten the wrong answers'],
  ['avoid_negatives', 'error', { question: 'Which of these is not a reason to dance?' }, '"not"'],
  ['avoid_negatives', 'error', { question: 'Scouts dance for all these reasons EXCEPT' }, '"EXCEPT"'],
  ['avoid_negatives', 'error', { question: '¿Cuál no es una razón para bailar?' }, '"no es"'],
  ['avoid_negatives', 'warning', { question: 'Why doesn’t a drone dance?' }, 'doesn’t'],
  ['no_absolute_terms', 'warning', withDistractor('To never leave again'), '"never"'],
  ['no_absolute_terms', 'warning', withDistractor('To greet only drones'), '"only"'],
  ['no_vague_terms', 'warning', withKey('Usually to beg food'), '"Usually"'],
  ['no_all_of_the_above', 'error', withDistractor('All of the above'), 'All of the above'],
  ['no_all_of_the_above', 'error', withDistractor('Todas las anteriores'), 'Todas'],
  ['no_none_of_the_above', 'error', withDistractor('None of these.'), 'None of these'],
  ['avoid_k_type', 'error', { options: ['I only', 'I and III', 'II and III'] }, 'I only'],
  ['avoid_k_type', 'error', withDistractor('Both A and C'), 'Both A and C'],
  ['no_fill_in_blank', 'error', { question: 'A scout dances ____ when she returns.' }, 'dances ____'],
  ['no_fill_in_blank', 'warning', { question: 'A scout dances ____.' }, 'dances ____'],
  ['ordered_options', 'warning', { options: ['2 weeks', '3 days', '1 month'] }, '"3 days", "2 weeks", "1 month"'],
  ['avoid_repetition', 'warning', withKey('To guide other scouts'), '"scouts"'],
  [
    'no_convergence_cues',
    'warning',
    { options: ['Wax and honey', 'Wax and silk', 'Resin and honey', 'Wax and paper'] },
    '"wax"',
  ],
];

describe('lintItem', () => {
  it('finds nothing in a sound item', () => {
    expect(lintItem(SOUND)).toEqual([]);
  });

  it.each(FLAWED)('raises %s as %s for %j, quoting the words and naming no position', (rule, level, change, words) => {
    const flaw = flawOf(rule, change);
    expect(flaw).toEqual({ rule, level, message: expect.stringContaining(words) });
    expect(flaw?.message).not.toMatch(/option [A-E1-5]\b|(?:first|second|third|last) option/i);
  });

  it('has an example above for every rule', () => {
    expect(new Set(FLAWED.map(([rule]) => rule))).toEqual(new Set(RULE_IDS));
  });

  it.each<[string, Partial<ChoiceItem>]>([
    ['distinct_options', { options: ['Aa', 'AA', 'aa'] }],
    ['equal_length_options', { options: ['Argentina', 'Peru', 'Chad'] }],
    ['avoid_negatives', { question: 'Drones do not forage. Why does a scout dance?' }],
    ['avoid_negatives', { question: 'What does "not a bee-line" suggest about at least one scout?' }],
    ['no_absolute_terms', withDistractor('All of the above')],
    ['no_absolute_terms', { options: ['Only drones', 'Only queens', 'Only scouts'] }],
    ['no_vague_terms', withDistractor('To fetch some water')],
    ['no_all_of_the_above', withDistractor('All drones leave')],
    ['no_none_of_the_above', { question: 'How many drones forage?', options: ['None', 'One', 'Ten'] }],
    ['avoid_k_type', { question: 'Which vitamins dissolve in fat?', options: ['A and D', 'B and C', 'C and E'] }],
    ['no_fill_in_blank', { question: 'What is x_1 in __init__?' }],
    ['ordered_options', { options: ['500 BCE', '100 BCE', '200 CE'] }],
    ['ordered_options', { options: ['900 g', '2 kg', '3 kg'] }],
    ['avoid_repetition', { options: ['Scouts beg', 'Scouts rest', 'Queens lay'] }],
    ['no_convergence_cues', { options: ['Wax and honey', 'Wax and silk', 'Resin and honey', 'Resin and silk'] }],
  ])('does not raise %s for %j', (rule, change) => {
    expect(flawOf(rule, change)).toBeUndefined();
  });

  it('judges any text, and apart from their order judges shuffled options alike', () => {
    const text = fc.oneof(fc.string(), fc.constantFrom(...SOUND.options, 'never', '12', 'None of these'));
    const rules = (item: ChoiceItem) =>
      lintItem(item)
        .map(({ rule }) => rule)
        .filter((rule) => rule !== 'ordered_options');
    fc.assert(
      fc.property(text, fc.array(text, { minLength: 2, maxLength: 5 }), (question, options) => {
        expect(rules({ question, options: options.toReversed(), key: options.length - 1 })).toEqual(
          rules({ question, options, key: 0 }),
        );
      }),
      { seed: 1 },
    );
  });
});

it.each([
  ['$1,200.50', 1200.5],
  ['−3 °C', -3],
  ['4 1/2 km/h', 4.5],
  ['2½', 2.5],
  ['$\\frac{3}{4}$', 0.75],
  ['1,5 m', 1.5],
  ['2 million', 2e6],
  ['three', 3],
  ['12 cm²', 12],
  ['5√3', undefined],
  ['3 to 5', undefined],
  ['One of the drones', undefined],
])('reads the option %s as %s', (option, value) => {
  expect(optionValue(option)?.value).toBe(value);
});
