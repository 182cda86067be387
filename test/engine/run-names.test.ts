import { expect, test } from 'vitest';
import { libraryName, runName } from '../../domain/runs/name.js';
import type { Run, RunSettings } from '../../domain/runs/run.js';

const nameOf = (settings: Partial<RunSettings>, ...sources: string[]) =>
  runName({ id: 'run-1', settings: { bank: 'Biology', ...settings } } as Run, sources);

test('a run is named after its sources, unless it was given a name', () => {
  expect(nameOf({ name: 'Friday quiz' }, 'cells.pdf')).toBe('Friday quiz');
  expect(nameOf({}, 'cells.pdf', 'genes.pdf', 'plants.pdf')).toBe('cells.pdf and others');
  expect(nameOf({}, 'sheet.txt, problem 1', 'sheet.txt, problem 2')).toBe('sheet.txt');
  expect(nameOf({}, 'problem 1', 'problem 2')).toBe('Typed problems');
  expect(libraryName({ count: 5, topics: ['circles'], grades: [7] })).toBe('Circles, grade 7');
  expect(libraryName({ count: 5 })).toBe('The whole library');
});

test("a night's runs say that they are a night's, also the one that has no sources", () => {
  expect(nameOf({ stagedIn: 'night-1' }, 'cells.pdf')).toBe('Nightly: cells.pdf');
  expect(nameOf({ stagedIn: 'night-1' })).toBe('Nightly check of Biology');
});
