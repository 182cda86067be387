// A problem in words. `read.ts` reads each of these sentences back.
import { displayTerm } from '../../expression/display-term.js';
import { placesAsked, roundingWords } from '../../expression/rounding.js';
import { argument, call, isCall, type Term } from '../../expression/terms.js';
import { capitalized, inWords, isLabel, labelOf, listed } from '../../text/prose.js';
import type { Solved } from '../../topic.js';
import { type Diagram, tableRows } from './diagrams.js';
import { eventWords, type Naming, plainLabel, resultWords } from './event-words.js';
import { regionsIn, type Sets, setWords } from './sets.js';
import type { Model } from './solve.js';
import { pairsIn, stagesOf, type Trial } from './trials.js';

const COLOURS = /^(?:red|blue|green|yellow|white|black|orange|purple|pink|brown|gr[ae]y|gold|silver)$/i;

const singular = (nouns: string): string => nouns.replace(/ies$/, 'y').replace(/(?<=[^s])s$/, '');

function nounsFor({ term }: Trial, called: string | undefined): string {
  if (term.name === 'bag')
    return (
      called ??
      (pairsIn(term).every(([label]) => isLabel(label) && COLOURS.test(labelOf(label))) ? 'counters' : 'choices')
    );
  return (
    { die: 'numbers', numbered: 'numbers', deck: 'cards', letters: 'letters', table: 'choices' }[term.name] ?? 'results'
  );
}

function trialSentences(trial: Trial, called: string | undefined, drawn: Diagram['kind'] | undefined): string {
  const { term, times, isReplaced } = trial;
  const again = times === 1 ? '' : times === 2 ? ' twice' : ` ${inWords(times)} times`;
  const nouns = nounsFor(trial, called);
  const taken = (from: string): string => {
    const what = nouns === 'choices' ? '' : ` ${times === 1 ? singular(nouns) : nouns}`;
    const how = times === 1 ? '' : `, ${isReplaced ? 'with' : 'without'} replacement`;
    return `${capitalized(inWords(times))}${what} ${times === 1 ? 'is' : 'are'} chosen at random${from}${how}.`;
  };
  const args = term.args.map((part) => (isLabel(part) || term.name !== 'table' ? resultWords(part) : ''));
  switch (term.name) {
    case 'die':
      return `A fair ${inWords(Number(args[0]))}-sided die is rolled${again}.`;
    case 'coin':
      return `A fair coin is tossed${again}.`;
    case 'deck':
      return taken(' from a standard deck of 52 cards');
    case 'numbered':
      return taken(` from the whole numbers ${args.join(' to ')}`);
    case 'letters':
      return taken(` from the word ${args.join().toUpperCase()}`);
    case 'spinner':
      return drawn === 'spinner'
        ? `The spinner shown has equal sectors. It is spun${again || ' once'}.`
        : `A spinner has equal sectors marked ${listed(args)}. It is spun${again || ' once'}.`;
    case 'bag': {
      const contents = listed(
        pairsIn(term).map(
          ([label, count]) => `${displayTerm(count)} ${isLabel(label) ? '' : 'marked '}${resultWords(label)}`,
        ),
      );
      return `${nouns === 'choices' ? `A group has ${contents}` : `A bag contains ${contents} ${nouns}`}. ${taken('')}`;
    }
    case 'table': {
      const [[, ...columns] = [], ...rows] = tableRows(term);
      const told = rows.map(([row = '', ...counts]) => `the row ${plainLabel(row)} has ${listed(counts)}`).join('; ');
      const table = drawn
        ? 'The two-way table shows how a group is made up'
        : `A two-way table has the columns ${listed(columns.map(plainLabel))}; ${told}`;
      return `${table}. One member is chosen at random.`;
    }
    default: {
      const pairs = pairsIn(term);
      const [names, chances] = [
        listed(pairs.map(([label]) => resultWords(label))),
        listed(pairs.map(([, chance]) => displayTerm(chance))),
      ];
      const told =
        pairs.length > 1
          ? `the results ${names} have probabilities ${chances}`
          : `the result ${names} has probability ${chances}`;
      return `In a trial, ${told}.${again && ` The trial is run${again}, independently.`}`;
    }
  }
}

function namingFor({ trials, nouns: called }: Model): Naming {
  const stages = stagesOf(trials);
  const [nouns = 'results', other] = new Set(trials.map((trial) => nounsFor(trial, called)));
  const kinds = stages.map(({ term }) => term.name);
  const areDevices =
    kinds.length > 1 &&
    new Set(kinds).size === kinds.length &&
    kinds.every((kind) => ['die', 'coin', 'spinner'].includes(kind));
  return {
    nouns: other ? 'results' : nouns,
    noun: other ? 'result' : singular(nouns),
    count: stages.length,
    subjects: areDevices ? kinds : undefined,
  };
}

function ofTrials(model: Model, drawn: Diagram['kind'] | undefined): string[] {
  const { trials, ask } = model;
  const naming = drawn === 'tree' ? { noun: 'result', nouns: 'results', count: 2 } : namingFor(model);
  const said = (place: number): string => eventWords(argument(ask, place), naming);
  const setting =
    drawn === 'tree'
      ? ['The tree diagram shows the probabilities of a first and a second result.']
      : trials.map((trial) => trialSentences(trial, model.nouns, drawn));

  if (isCall(ask, 'expected'))
    return [
      ...setting,
      `If this is done ${displayTerm(argument(ask, 1))} times, how many times would you expect that ${said(0)}?`,
    ];
  if (isCall(ask, 'members') || (isCall(ask, 'P') && trials[0]?.term.name === 'table'))
    return [
      ...setting.map((sentence) => (ask.name === 'P' ? sentence : sentence.replace(/ One [\w ]+ at random\.$/, ''))),
      `Find ${setWords(ask)}.`,
    ];
  if (!isCall(ask, 'P')) return [...setting, `Find the value of ${displayTerm(ask)}.`];
  return [
    ...setting,
    ask.args.length > 1
      ? `Given that ${said(1)}, what is the probability that ${said(0)}?`
      : `What is the probability that ${said(0)}?`,
  ];
}

function ofSets(sets: Sets, { ask, write }: Model, drawn: Diagram['kind'] | undefined): string[] {
  const named = (group: number[]): string => listed(group.map((index) => plainLabel(sets.names[index] ?? '')));
  const whole = sets.givens.find(({ term }) => term.args.length === 0);
  const givens = sets.givens.filter(
    (given) => given !== whole && !(drawn === 'tree' || (drawn === 'venn' && regionsIn(given.mask).length === 1)),
  );
  const asked: Term = isCall(ask, 'expected') ? call('P', argument(ask, 0)) : ask;
  return [
    drawn === 'tree'
      ? `The tree diagram shows the probabilities for the events ${listed(sets.names.map(plainLabel))}.`
      : '',
    drawn === 'venn'
      ? `The Venn diagram shows ${sets.isCounted ? 'how many members of a group are in' : 'the probabilities of'} its regions.`
      : '',
    whole ? `${drawn ? 'The' : 'A'} group has ${whole.value} members.` : '',
    ...sets.independent.map((group) => `The events ${named(group)} are independent.`),
    ...sets.exclusive.map((group) => `The events ${named(group)} are mutually exclusive.`),
    givens.length > 0
      ? `It is given that ${listed(givens.map(({ term, value }) => `${setWords(term)} = ${displayTerm(write(value))}`))}.`
      : '',
    sets.isCounted && isCall(ask, 'P') ? 'One member is chosen at random.' : '',
    isCall(ask, 'expected')
      ? `In ${displayTerm(argument(ask, 1))} trials, how many times would you expect ${setWords(argument(ask, 0))}?`
      : `Find ${setWords(asked).replace(/^the total$/, 'the number of members')}.`,
  ];
}

export function stem({ parsed, model }: Solved<Model>, drawn: Diagram['kind'] | undefined): string {
  const places = placesAsked(model.rounding);
  const form =
    model.form === 'percent'
      ? 'as a percentage'
      : isCall(parsed.ask, 'asDecimal', 'asFraction')
        ? `as a ${parsed.ask.name.slice(2).toLowerCase()}`
        : '';
  const directions = [form, places === undefined ? '' : roundingWords(places)].filter(Boolean).join(', ');
  return [
    ...(model.sets ? ofSets(model.sets, model, drawn) : ofTrials(model, drawn)),
    directions && `Give your answer ${directions}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
