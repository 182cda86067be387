// npm run bench -- learner-flags: how often a wrong key is flagged, and how often a right one, in simulated classes.
import { classAnswers } from '../domain/learners/class-answers.js';
import { pooledFigures } from '../domain/learners/pool.js';
import { OPTIONS, simulatedChoices } from '../test/formats/simulated-class.js';

const CLASSES = 500;
const ITEMS = 20;

const options = Array.from({ length: OPTIONS }, (_, index) => ({ id: `o${index}`, text: `${index}`, feedback: '' }));
// The first item's key is wrong.
const items = Array.from({ length: ITEMS }, (_, index) => ({
  id: `q${index}`,
  version: 1,
  options,
  key: `o${index === 0 ? 1 : index % OPTIONS}`,
}));

console.log('learners  wrong keys flagged  right keys flagged');
for (const learners of [30, 60, 120, 300]) {
  let found = 0;
  let falseAlarms = 0;
  for (let seed = 0; seed < CLASSES; seed++) {
    const marks = simulatedChoices(learners, ITEMS, seed).flatMap((choices, learner) =>
      items.map((item, index) => ({
        learner: `${learner}`,
        item,
        choice: `o${choices[index]}`,
        right: item.key === `o${choices[index]}`,
      })),
    );
    const file = classAnswers(marks, (sitting) => ({ who: '', sitting }));
    const [wrong, ...right] = items.map((_, place) =>
      pooledFigures([{ file, place }])?.flags.some(({ rule }) => rule === 'suspect_key'),
    );
    found += Number(wrong);
    falseAlarms += right.filter(Boolean).length;
  }
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`.padStart(20);
  console.log(`${learners}`.padStart(8) + percent(found / CLASSES) + percent(falseAlarms / CLASSES / (ITEMS - 1)));
}
