// From a blueprint, or a person's own choice, to a stored test.
import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { assembleApart } from '../adapters/assembler/index.js';
import type { Store } from '../adapters/store/store.js';
import { areEnemies, type Candidate, fits, likeness, marksIn } from '../domain/assembly/candidate.js';
import { shareOf } from '../domain/assembly/difficulty.js';
import { laidOut, type Seat, shuffledOptions } from '../domain/assembly/layout.js';
import { faultOf, informationSpread } from '../domain/assembly/measures.js';
import {
  BARS,
  contradictionIn,
  namedItemFault,
  type Shortfall,
  shortfallsOf,
  unknownIn,
} from '../domain/assembly/shortfall.js';
import type { Form, Test } from '../domain/assembly/test.js';
import { type Item, optionLabel } from '../domain/items/item.js';
import type { Substitutes, substitutesSchema, TestRequest, Test as TestView } from '../schemas/tests.js';
import { bankEntries } from './export-selection.js';
import { Refusal } from './refusal.js';
import { frozenItems, testView } from './tests.js';

/** The blueprint is sound, but this bank cannot meet it. */
export class Unmet extends Refusal {
  constructor(
    message: string,
    readonly shortfalls: Shortfall[] = [],
  ) {
    super(409, message, 'blueprint');
  }
}

interface Admitted {
  bank: string;
  includeDrafts?: boolean;
  runs?: string[];
  exclude?: string[];
}

async function candidatesOf(store: Store, admitted: Admitted, only?: string[]): Promise<Candidate[]> {
  const { bank, includeDrafts, runs = [], exclude } = admitted;
  const made = await Promise.all(runs.map((run) => store.catalogue.page({ bank, run, limit: 10_000 })));
  const [fresh, excluded] = [new Set(made.flatMap(({ ids }) => ids)), new Set(exclude)];
  return (await store.tests.candidates(bank, only)).map((item) => {
    const isUnreviewed = item.isDraft && !includeDrafts && !fresh.has(item.id);
    return { ...item, bar: excluded.has(item.id) ? 'excluded' : (item.bar ?? (isUnreviewed ? 'draft' : undefined)) };
  });
}

function refuse(fault: string | undefined, field = 'blueprint'): void {
  if (fault) throw new Refusal(422, fault, field);
}

async function checkedCandidates(store: Store, request: TestRequest): Promise<Candidate[]> {
  const { bank, blueprint, fill, runs } = request;
  const candidates = await candidatesOf(store, { ...request, exclude: blueprint.exclude });
  // A fill may bring the bank's first item, or the first with a tag.
  if (!fill && !runs) {
    if (candidates.length === 0) await bankEntries(store, bank);
    for (const [index, section] of blueprint.sections.entries()) refuse(unknownIn(section, index, candidates));
  }
  refuse(namedItemFault(blueprint, new Map(candidates.map((item) => [item.id, item]))));
  return candidates;
}

async function solved(store: Store, request: TestRequest): Promise<Seat[][]> {
  const { blueprint, seconds } = request;
  refuse(contradictionIn(blueprint));
  let candidates: Candidate[] = [];
  const assembly = await assembleApart(async () => {
    candidates = await checkedCandidates(store, request);
    return { blueprint, candidates, seconds };
  });
  const byId = new Map(candidates.map((item) => [item.id, item]));
  if (assembly.outcome === 'late')
    throw new Unmet(`No test was found in ${seconds} seconds. Allow more time, or ask for fewer forms.`);
  const clash = "The anchors and the items that the blueprint names do not fit into its sections' sizes together.";
  if (!('forms' in assembly)) throw new Refusal(422, clash, 'blueprint');
  const forms = assembly.forms.map((form) =>
    form.map(({ id, section }) => ({ item: byId.get(id) as Candidate, section })),
  );
  if (assembly.outcome === 'short') {
    const shortfalls = shortfallsOf(blueprint, candidates, forms);
    throw new Unmet(shortfalls.map(({ message }) => message).join(' ') || clash, shortfalls);
  }
  const spread = informationSpread(forms) ?? 0;
  if (spread > (blueprint.tolerance ?? Infinity))
    throw new Unmet(
      `The closest forms that were found differ in information by ${spread.toFixed(3)}, which is over the tolerance of ${blueprint.tolerance}.`,
    );
  const order = new Map(candidates.map((item, place) => [item, place]));
  return laidOut(forms.map((form) => form.sort((a, b) => (order.get(a.item) ?? 0) - (order.get(b.item) ?? 0))));
}

/** A person may depart from the blueprint's numbers, but not from what keeps a test fair. */
async function chosen(store: Store, request: TestRequest, forms: NonNullable<TestRequest['forms']>): Promise<Seat[][]> {
  const ids = [...new Set(forms.flat().map(({ id }) => id))];
  const byId = new Map((await candidatesOf(store, request, ids)).map((item) => [item.id, item]));
  return forms.map((form, place) => {
    const name = `form ${optionLabel(place)}`;
    const seats = form.map(({ id, version, section }, index) => {
      const item = byId.get(id);
      const question = `Question ${index + 1} of ${name}`;
      if (!item) throw new Refusal(422, `${question} is ${id}, which the bank does not have.`, 'forms');
      // A preview shows it with a warning, so that it can be swapped.
      if (!request.dryRun) {
        refuse(item.bar && `${question} is ${BARS[item.bar]}. Choose another.`, 'forms');
        if ((version ?? item.version) !== item.version)
          refuse(`${question} was changed meanwhile. Look at it again.`, 'forms');
      }
      if (!request.blueprint.sections[section])
        refuse(`${question} is in a section that the blueprint lacks.`, 'forms');
      return { item, section };
    });
    const fault = faultOf(seats);
    refuse(fault && `On ${name}, ${fault}.`, 'forms');
    return seats;
  });
}

async function frozen(store: Store, { bank, blueprint }: TestRequest, seats: Seat[][]): Promise<Form[]> {
  const { sections, shuffleOptions, seed = 0 } = blueprint;
  const items = await frozenItems(
    store,
    bank,
    seats.flat().map(({ item }) => item),
  );
  // An anchor is the same on every form, down to the order of its options.
  const orders = new Map<string, string[]>();
  return seats.map((form, place) => ({
    form: optionLabel(place),
    questions: form.map(({ item, section }, index) => {
      const { id, version } = item;
      const whole = items.get(id) as Item;
      const options =
        orders.get(id) ??
        (shuffleOptions ? shuffledOptions(whole, index, seed, place) : whole.options.map((option) => option.id));
      orders.set(id, options);
      return { id, version, options, section, marks: marksIn(sections[section], item) };
    }),
  }));
}

export async function assembleTest(store: Store, request: TestRequest): Promise<TestView> {
  const { name, bank, dryRun } = request;
  const taken = new Refusal(409, `There is a test "${name}" already. Give another name, or delete that one.`, 'name');
  if (!dryRun && (await store.tests.find(name))) throw taken;
  const seats = await (request.forms ? chosen(store, request, request.forms) : solved(store, request));
  const test: Test = {
    id: `test-${randomUUID()}`,
    name,
    bank,
    blueprint: { ...request.blueprint, forms: seats.length },
    forms: await frozen(store, request, seats),
    createdAt: new Date().toISOString(),
  };
  if (!dryRun && !(await store.tests.add(test))) throw taken;
  return testView(store, test, request.withItems);
}

/** The items that could join a form, or take the place of one of its questions. */
export async function substitutes(store: Store, query: z.output<typeof substitutesSchema>): Promise<Substitutes> {
  const { bank, q, beside, like, limit } = query;
  const all = await candidatesOf(store, query);
  const found = q && new Set((await store.catalogue.page({ bank, q, limit: 100_000 })).ids);
  const others = all.filter(({ id }) => beside.includes(id));
  const old = all.find(({ id }) => id === like);
  const distance = (item: Candidate): number =>
    8 * Number(others.some(({ family }) => family === item.family)) +
    (old
      ? 4 * Number(item.passage !== old.passage) +
        2 * Number(likeness(item) !== likeness(old)) +
        Math.abs(shareOf(item) - shareOf(old))
      : 0);
  const usable = all
    .filter(fits(query))
    .filter((item) => !item.bar && item !== old && (!found || found.has(item.id)))
    .filter((item) => !others.some((other) => other === item || areEnemies(item, other)))
    .map((item) => ({ id: item.id, distance: distance(item) }))
    .sort((a, b) => a.distance - b.distance);
  return { total: usable.length, items: await store.catalogue.read(usable.slice(0, limit).map(({ id }) => id)) };
}
