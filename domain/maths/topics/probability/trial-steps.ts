// The working for an event of some trials: by counting where outcomes are equally likely, and else along a tree.
import Fraction from 'fraction.js';
import { chained, fractionTerm, sumOf } from '../../expression/rational.js';
import { argument, call, isCall, nameTerm, numberTerm, type Term } from '../../expression/terms.js';
import type { Step } from '../../steps/step.js';
import { listed } from '../../text/prose.js';
import { testWords } from './event-words.js';
import { compileEvent, isTest, testsAt } from './events.js';
import { stepTo, type Write } from './finding.js';
import { type Branch, chanceAlong, chanceOf, type Path, pathsIn, treeOf } from './outcomes.js';
import { isCounted, type Result, sizeOf, stagesOf, type Trial } from './trials.js';

const MOST_LISTED = 15;
const MOST_PRODUCTS = 6;
const ONE = new Fraction(1);

export const branchTerm = ({ top, bottom }: Branch, write: Write): Term =>
  bottom.equals(1) ? write(top) : call('/', fractionTerm(top), fractionTerm(bottom));

export function unknownSteps(trials: Trial[], write: Write): Step[] {
  return trials.flatMap(({ unknown }) => {
    if (!unknown) return [];
    const rest = chained('-', [numberTerm(1), ...unknown.known.map(write)]);
    return stepTo(
      'The probabilities add up to 1',
      unknown.letter,
      write(unknown.value),
      unknown.rate.equals(1) ? rest : call('/', rest, write(unknown.rate)),
    );
  });
}

export function favoured(trial: Trial, event: Term): Result[] {
  const happens = compileEvent(event, [trial]);
  return trial.results.filter((result) => happens([result]));
}

export function tally(rule: string, name: string, results: Result[]): Step {
  const weights = results.map(({ weight }) => weight);
  const isAdded = weights.length <= MOST_LISTED && weights.some((weight) => !weight.equals(1));
  return stepTo(
    rule,
    name,
    fractionTerm(sumOf(weights)),
    ...(isAdded ? [chained('+', weights.map(fractionTerm))] : []),
  );
}

const naming = (names: string[]): string =>
  names.length > 0 && names.length <= MOST_LISTED ? ` (${names.join(', ')})` : '';
const ratio = (top: Fraction, bottom: Fraction, write: Write): Step =>
  stepTo(
    'Divide the favourable outcomes by the total',
    'probability',
    write(top.div(bottom)),
    call('/', fractionTerm(top), fractionTerm(bottom)),
  );

function singleSteps(trial: Trial, event: Term, given: Term | undefined, write: Write): Step[] {
  const pool = given ? favoured(trial, given) : trial.results;
  const wanted = favoured(trial, event).filter((result) => pool.includes(result));
  const [top, bottom] = [sizeOf({ results: wanted }), sizeOf({ results: pool })];
  const namesOf = (results: Result[]): string => naming(results.map(({ name }) => name));
  const [a = [], b = []] =
    isCall(event, 'or') && event.args.length === 2 ? event.args.map((part) => favoured(trial, part)) : [];
  const overlap = a.filter((result) => b.includes(result));
  const [first, second, shared] = [a, b, overlap].map((results) => fractionTerm(sizeOf({ results })));
  const isByParts = !given && overlap.length > 0 && wanted.length > MOST_LISTED && first && second && shared;
  if (isCounted(trial)) {
    return [
      tally(
        given ? `Count only the outcomes that meet the condition${namesOf(pool)}` : 'Count the equally likely outcomes',
        'total',
        pool,
      ),
      isByParts
        ? stepTo(
            'Count each kind, and take away those that were counted twice',
            'favourable',
            fractionTerm(top),
            call('-', call('+', first, second), shared),
          )
        : tally(`Count the favourable ones${namesOf(wanted)}`, 'favourable', wanted),
      ratio(top, bottom, write),
    ];
  }
  const rest = trial.results.filter((result) => !wanted.includes(result));
  if (wanted.some(({ labels }) => labels.length === 0))
    return [
      stepTo(
        `Take the probability of the other results${namesOf(rest)} from 1`,
        'probability',
        write(top),
        chained('-', [ONE, ...rest.map(({ weight }) => weight)].map(write)),
      ),
    ];
  const rule =
    wanted.length > 1
      ? `The results${namesOf(wanted)} exclude each other, so add`
      : `Take the probability of the result${namesOf(wanted)}`;
  return [
    stepTo(
      rule,
      'probability',
      write(top),
      chained(
        '+',
        wanted.map(({ weight }) => write(weight)),
      ),
    ),
  ];
}

const nameOfPath = ({ branches }: Path): string => branches.map(({ result }) => result.name).join(', ');

function countingSteps(trials: Trial[], event: Term, given: Term | undefined, write: Write): Step[] {
  const all = treeOf(trials, undefined);
  const pool = given ? pathsIn(all, given, trials) : all;
  const wanted = pathsIn(pool, event, trials);
  const namesOf = (paths: Path[]): string => {
    const names = paths.map((path) =>
      nameOfPath(path).replace(/^(?:(?:heads|tails)(?:, |$))+$/, (coins) =>
        coins.replace(/(\w)\w+(?:, )?/g, '$1').toUpperCase(),
      ),
    );
    return paths.length > 0 && paths.length <= MOST_LISTED
      ? `, namely ${listed(names.map((name) => (name.includes(',') ? `(${name})` : name)))}`
      : '';
  };
  const choices = all[0]?.branches.map(({ bottom }) => fractionTerm(bottom)) ?? [];
  return [
    given
      ? stepTo(`Count only the outcomes that meet the condition${namesOf(pool)}`, 'total', numberTerm(pool.length))
      : stepTo('Count the equally likely outcomes', 'total', numberTerm(all.length), chained('*', choices)),
    stepTo(`Count the favourable ones${namesOf(wanted)}`, 'favourable', numberTerm(wanted.length)),
    ratio(new Fraction(wanted.length), new Fraction(pool.length), write),
  ];
}

/** Paths that have the same results in another order, and the same probability. */
export function inAnyOrder(paths: Path[]): Path[][] {
  const groups = new Map<string, Path[]>();
  for (const path of paths) {
    const key = `${path.branches.map(({ result }) => result.name).sort()} ${path.chance.toFraction()}`;
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)
      ?.push(path);
  }
  return [...groups.values()];
}

/** Each branch with how many times in a row its result comes. */
function runsIn({ branches }: Path): { branch: Branch; count: number }[] {
  const starts = branches.flatMap((branch, index) =>
    branch.result === branches[index - 1]?.result ? [] : { branch, index },
  );
  return starts.map(({ branch, index }, place) => ({
    branch,
    count: (starts[place + 1]?.index ?? branches.length) - index,
  }));
}

function treeSteps(trials: Trial[], event: Term, name: string, write: Write): Step[] {
  const all = treeOf(trials, [event]);
  const wanted = pathsIn(all, event, trials);
  const rest = all.filter((path) => !wanted.includes(path));
  if (wanted.length === 0 || rest.length === 0)
    return [
      stepTo(`${rest.length > 0 ? 'No' : 'Every'} outcome is favourable`, name, numberTerm(rest.length > 0 ? 0 : 1)),
    ];
  const isByComplement = inAnyOrder(rest).length < inAnyOrder(wanted).length && rest.length < wanted.length;
  const paths = isByComplement ? rest : wanted;
  const groups = paths.length > 3 ? inAnyOrder(paths) : paths.map((path) => [path]);
  const sum = chanceAlong(paths);
  const how = trials.some(({ isReplaced }) => !isReplaced)
    ? 'Multiply, with one fewer to choose from each time'
    : 'The trials are independent, so multiply';
  const products = groups.flatMap((group, index) => {
    const [path] = group;
    if (!path || groups.length > MOST_PRODUCTS) return [];
    const isLong = path.branches.length > 3 && trials.length === 1 && trials[0]?.isReplaced;
    const runs = isLong ? runsIn(path) : path.branches.map((branch) => ({ branch, count: 1 }));
    const powers = runs.map(({ branch, count }) =>
      count > 1 ? call('^', branchTerm(branch, write), numberTerm(count)) : branchTerm(branch, write),
    );
    const factors = [...(group.length > 1 ? [numberTerm(group.length)] : []), ...powers];
    const told = runs
      .map(({ branch, count }) => `${branch.result.name}${count > 1 ? ` ${count} times` : ''}`)
      .join(', ');
    const rule = `${index === 0 ? how : 'Likewise'}${group.length > 1 ? `, and count ${group.length} orders` : ''}`;
    return stepTo(
      rule,
      `P(${told}${group.length > 1 ? ' in any order' : ''})`,
      write(chanceAlong(group)),
      chained('*', factors),
    );
  });
  const parts = products.length > 0 ? groups.map((group) => write(chanceAlong(group))) : [write(sum)];
  const listing =
    products.length > 0
      ? products
      : [stepTo(`Multiply along each of the ${paths.length} paths of the tree, and add`, 'sum', write(sum))];
  if (isByComplement)
    return [
      { rule: 'First find the ways in which it does not happen' },
      ...listing,
      stepTo('Subtract from 1', name, write(ONE.sub(sum)), chained('-', [numberTerm(1), ...parts])),
    ];
  return parts.length > 1
    ? [...listing, stepTo('Add the favourable outcomes', name, write(sum), chained('+', parts))]
    : listing;
}

/** The second draw, where what is known of the first settles what is left. */
function afterFirstDraw(trials: Trial[], event: Term, given: Term, write: Write): Step[] | undefined {
  const isAt = (term: Term, place: number): boolean => isCall(term, 'nth') && testsAt(term, place)?.length === 1;
  if (trials.length > 1 || trials[0]?.times !== 2 || !isAt(given, 0) || !isAt(event, 1)) return undefined;
  const paths = pathsIn(treeOf(trials, [event, given]), call('and', event, given), trials);
  const branch =
    paths.length === 1 &&
    paths[0]?.branches[0]?.top.equals(sizeOf({ results: favoured(trials[0], argument(given, 1)) })) &&
    paths[0].branches[1];
  if (!branch) return undefined;
  const rule = trials[0].isReplaced
    ? 'The first result does not affect the second'
    : `After the first is taken, ${branch.bottom} are left, of which ${branch.top} ${branch.top.equals(1) ? 'is' : 'are'} ${testWords(argument(event, 1), false)}`;
  return [stepTo(rule, 'probability', write(branch.top.div(branch.bottom)), branchTerm(branch, write))];
}

export function trialSteps(trials: Trial[], event: Term, given: Term | undefined, write: Write): Step[] {
  const stages = stagesOf(trials);
  const [only] = stages;
  if (only && stages.length === 1 && isTest(event) && (isCounted(only) || !given))
    return singleSteps(only, event, given, write);
  const isFair = stages.every((trial) => isCounted(trial) && trial.results.every(({ weight }) => weight.equals(1)));
  const needsResults = [event, given ?? event].some((term) => !testsAt(term, 0));
  const isFewCoins = stages.length <= 4 && stages.every(({ term }) => term.name === 'coin');
  if (isFair && (needsResults || isFewCoins)) return countingSteps(trials, event, given, write);
  if (!given) return treeSteps(trials, event, 'probability', write);
  const both = call('and', event, given);
  const [top, bottom] = [chanceOf(trials, both), chanceOf(trials, given)];
  return (
    afterFirstDraw(trials, event, given, write) ?? [
      { rule: 'Call the event A and the condition B. Start with B' },
      ...treeSteps(trials, given, 'P(B)', write),
      { rule: 'Now take A and B together' },
      ...treeSteps(trials, both, 'P(A and B)', write),
      stepTo(
        'Divide',
        'P(A | B)',
        write(top.div(bottom)),
        call('/', nameTerm('P(A and B)'), nameTerm('P(B)')),
        call('/', write(top), write(bottom)),
      ),
    ]
  );
}
