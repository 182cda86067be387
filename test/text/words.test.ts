import { expect, it } from 'vitest';
import { detectLanguage } from '../../domain/text/language.js';
import { contentStems, contentWords, countWords } from '../../domain/text/words.js';

it('counts words with and without spaces', () => {
  expect(['', ' A well-known  bee ', '我们喜欢音乐。'].map(countWords)).toEqual([0, 3, 3]);
});

it.each([
  ['Why did the queen’s son die in the war of 1,066?', ['queen', 'son', 'die', 'war', '1,066']],
  ['¿Cuál es la fuente de la energía?', ['fuente', 'energía']],
  ['蜜蜂的舞蹈', ['蜜蜂', '舞蹈']],
])('finds the content words of %s', (text, expected) => {
  expect(contentWords(text)).toEqual(expected);
});

it('gives forms of a word one stem', () => {
  expect([...contentStems('Migration migrates').values()]).toEqual(['migration']);
});

it.each([
  ['English', 'The bees return to the hive and tell the others where the flowers are growing.'],
  ['Spanish', 'Las abejas vuelven a la colmena y les dicen a las demás dónde crecen las flores.'],
  ['Chinese', '蜜蜂回到蜂巢以后，会用舞蹈告诉其他蜜蜂花朵生长在什么地方，以及那里离蜂巢到底有多远。大家随后一起出发。'],
  [undefined, 'Bees dance.'],
])('detects %s', (language, text) => {
  expect(detectLanguage(text)).toBe(language);
});
