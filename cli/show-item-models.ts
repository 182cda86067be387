// Item models, their samples and their faults, as text for a person.
import { optionLabel } from '../domain/items/item.js';
import type { ItemModelCheck, ItemModelSample, ItemModelSummary } from '../schemas/item-models.js';
import { percent, table } from './terminal.js';

const EXAMPLE_WIDTH = 60;
const indented = (lines: string[]): string => lines.join('\n').replace(/^(?=.)/gm, '  ');

export function showModels(models: ItemModelSummary[]): string {
  const rows = models.map(({ id, own, topic, standards, grade, difficulty, figure, example }) => [
    own ? `${id} (yours)` : id,
    topic,
    standards.join(' '),
    grade,
    difficulty,
    figure === 'no' ? '' : figure,
    example.length > EXAMPLE_WIDTH ? `${example.slice(0, EXAMPLE_WIDTH - 1)}…` : example,
  ]);
  const standards = new Set(models.flatMap((model) => model.standards)).size;
  return `${table([['id', 'topic', 'standards', 'grade', 'difficulty', 'figure', 'example'], ...rows])}\n\n${models.length} item model(s), on ${standards} standard(s).`;
}

export function showSample({ stem, figure, options, key, explanation }: ItemModelSample): string {
  return indented([
    stem,
    ...(figure ? [`Figure: ${figure.alt}`] : []),
    ...options.map(
      ({ id, text, feedback }, index) => `${id === key ? '*' : ' '} ${optionLabel(index)}. ${text}  (${feedback})`,
    ),
    explanation,
    '',
  ]);
}

export function showCheck(file: string, { faults, draws, distinct, estimates, samples }: ItemModelCheck): string {
  const counts = draws > 0 ? `; ${distinct} different problems in ${draws} draws, ${percent(estimates)} estimates` : '';
  return [
    `${file}: ${faults.length === 0 ? 'sound' : `${faults.length} fault(s)`}${counts}`,
    ...faults.map(({ field, message, isBlocking, example }) =>
      indented([
        `${isBlocking ? 'error' : 'warning'}: ${field}: ${message}`,
        ...(example ? [`  in: ${example.replace(/\s+/g, ' ')}`] : []),
      ]),
    ),
    ...samples.map(showSample),
  ].join('\n');
}
