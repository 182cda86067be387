import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cleanText } from '../../domain/text/clean-text.js';
import { splitSentences } from '../../domain/text/sentences.js';
import { countWords } from '../../domain/text/words.js';

// A bar marks each place where the text must be split.
it.each([
  'Dr. Okafor met Prof. J. R. Lindqvist in St. Paul. | They talked.',
  'The U.S. Senate voted at 3 p.m. on Friday. | Few live in the U.S. | Most live abroad.',
  'See Fig. 3 and pp. 10–12, e.g. Table 2. | She said no. | Nobody argued.',
  'H. erectus left Africa ca. 1.8 million years ago (Lee et al. 2019). | It spread fast.',
  'Limes hold vitamin C. | Sailors ate them. | Water boils at 100 °C. | pH matters too.',
  '“Is it far?” she asked. | “Not very.” | They walked on.',
  '“Why?” Okafor asked. | He left (it was late. Nobody minded) and slept.',
  'The !Kung share meat.[4] | “We all eat.” (Lee 1979, 24) ',
  'It was... odd. | Then it stopped… | Nobody knew why.',
  '1. Warm the milk | 2. Add the rennet',
  'La Sra. Ruiz vive en EE. UU. desde 1990. | ¿Por qué? | ¡Vea la pág. 4!',
  '蜜蜂会跳舞。|它们为什么跳舞？|他说：“为了指路。”|大家都懂了。',
  '「行こう。」と彼は言った。|雨が降っていた。',
  'मधुमक्खी नाचती है। | वह उड़ती है।',
  'all lower case. | still two sentences.',
])('splits %s', (marked) => {
  expect(splitSentences(cleanText(marked.replaceAll('|', '')))).toEqual(marked.split('|').map((part) => part.trim()));
});

it.each(['and then we went ', '蜜蜂跳舞', 'x'])('bounds an endless run of %j', (unit) => {
  const sentences = splitSentences(unit.repeat(3000).trim());
  expect(Math.max(...sentences.map(countWords))).toBeLessThanOrEqual(150);
  expect(Math.max(...sentences.map(({ length }) => length))).toBeLessThanOrEqual(1500);
});

it('never loses, adds or reorders a character', () => {
  const piece = fc.constantFrom(
    'Dr.',
    'A.',
    '1.',
    '2.',
    ' ',
    ' ',
    'bee',
    'The',
    '.',
    '?',
    '”',
    '(',
    ')',
    '。',
    '蜂',
    '...',
    '[1]',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 400, size: 'max' }), (pieces) => {
      const text = cleanText(pieces.join(''));
      expect(splitSentences(text).join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    }),
    { seed: 1 },
  );
});
