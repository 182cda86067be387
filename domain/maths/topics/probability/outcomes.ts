// The outcomes of a run of trials, twice over: as a tree whose branches are kinds of result, and one by one.
import Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { sumOf } from '../../expression/rational.js';
import { isCall, type Term } from '../../expression/terms.js';
import { testWords } from './event-words.js';
import { compileEvent, compileTest, testsAt } from './events.js';
import { type Result, sizeOf, stagesOf, type Trial } from './trials.js';

const MOST_OUTCOMES = 150_000;
const MOST_PATHS = 5000;

export interface Branch {
  /** Stands for all the results that the events cannot tell from it. */
  result: Result;
  top: Fraction;
  bottom: Fraction;
}

export interface Path {
  branches: Branch[];
  chance: Fraction;
}

export function checkSize(trials: Trial[]): void {
  const count = stagesOf(trials).reduce((product, { results }) => product * results.length, 1);
  if (count > MOST_OUTCOMES) throw new InputError(`There are ${count} outcomes; the limit is ${MOST_OUTCOMES}.`);
}

function kindsOf(trial: Trial, stages: Trial[], events: Term[]): Result[] {
  const found = stages.flatMap((stage, place) => (stage === trial ? events.map((event) => testsAt(event, place)) : []));
  if (!found.every((tests) => tests !== undefined)) return trial.results;
  const terms = found.flat();
  const tests = terms.map((term) =>
    compileTest(
      term,
      stages.flatMap(({ results }) => results),
    ),
  );
  const kinds = new Map<string, Result[]>();
  for (const result of trial.results) {
    const signature = `${tests.map((test) => test(result))}`;
    kinds
      .set(signature, kinds.get(signature) ?? [])
      .get(signature)
      ?.push(result);
  }
  return [...kinds.values()].flatMap((results) => {
    const [first] = results;
    if (!first || results.length === 1) return results;
    const said = (term: Term): string => testWords(term, false);
    const passed = [...new Set(terms.filter((_, index) => tests[index]?.(first)).map(said))];
    const [only, another] = new Set(terms.map((term) => (isCall(term, 'and', 'or', 'not') ? '' : said(term))));
    return {
      ...first,
      name: passed.join(' and ') || (only && !another ? `not ${only}` : terms.length > 0 ? 'other' : 'any'),
      weight: sizeOf({ results }),
    };
  });
}

/** With no events, every result has a branch of its own. `keepsTotal` is a student's slip. */
export function treeOf(trials: Trial[], events: Term[] | undefined, keepsTotal = false): Path[] {
  const stages = stagesOf(trials);
  let paths: Path[] = [{ branches: [], chance: new Fraction(1) }];
  for (const trial of trials) {
    const [kinds, size] = [events ? kindsOf(trial, stages, events) : trial.results, sizeOf(trial)];
    for (let turn = 0; turn < trial.times; turn++) {
      if (paths.length * kinds.length > MOST_PATHS)
        throw new InputError(`There are over ${MOST_PATHS} different outcomes to tell apart, which is the limit.`);
      const bottom = trial.isReplaced || keepsTotal ? size : size.sub(turn);
      paths = paths.flatMap(({ branches, chance }) =>
        kinds.flatMap((result) => {
          const top = trial.isReplaced
            ? result.weight
            : result.weight.sub(branches.filter((branch) => branch.result === result).length);
          return top.n === 0n
            ? []
            : { branches: [...branches, { result, top, bottom }], chance: chance.mul(top).div(bottom) };
        }),
      );
    }
  }
  return paths;
}

export function pathsIn(paths: Path[], event: Term, trials: Trial[]): Path[] {
  const happens = compileEvent(event, stagesOf(trials));
  return paths.filter(({ branches }) => happens(branches.map(({ result }) => result)));
}

export const chanceAlong = (paths: Path[]): Fraction => sumOf(paths.map(({ chance }) => chance));

export const chanceOf = (trials: Trial[], event: Term, keepsTotal = false): Fraction =>
  chanceAlong(pathsIn(treeOf(trials, [event], keepsTotal), event, trials));

/** The ways in which the event happens over the ways in which the condition does, counting every outcome. */
export function enumerated(trials: Trial[], event: Term, given?: Term): number {
  const stages = stagesOf(trials);
  const [happens, counts] = [compileEvent(event, stages), given ? compileEvent(given, stages) : () => true];
  const left = new Map(trials.flatMap(({ results }) => results.map((result) => [result, result.weight.valueOf()])));
  const run: Result[] = [];
  let [ways, allWays] = [0, 0];
  const visit = (weight: number): void => {
    const stage = stages[run.length];
    if (!stage && counts(run)) {
      allWays += weight;
      ways += happens(run) ? weight : 0;
    }
    for (const result of stage?.results ?? []) {
      const count = left.get(result) ?? 0;
      if (count === 0) continue;
      left.set(result, stage?.isReplaced ? count : count - 1);
      run.push(result);
      visit(weight * count);
      run.pop();
      left.set(result, count);
    }
  };
  visit(1);
  return ways / allWays;
}
