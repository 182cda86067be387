// Items' parameters: estimated when responses come or go, and reported for a bank or a test.
import { calibrateApart } from '../adapters/calibrator/index.js';
import { type StoredAnalysis, versionName } from '../adapters/store/response-files.js';
import type { Store } from '../adapters/store/store.js';
import type { Test } from '../domain/assembly/test.js';
import { informationCurves, scaleNotes } from '../domain/calibration/report.js';
import type { Item } from '../domain/items/item.js';
import { asksTheSame } from '../domain/learners/match-test.js';
import type { Calibration, CalibrationQuery } from '../schemas/responses.js';
import { bankEntries } from './export-selection.js';
import { Refusal } from './refusal.js';
import { frozenItems, requireTest } from './tests.js';

/** One at a time, since each takes a core. */
let last: Promise<unknown> = Promise.resolve();

/** Estimates anew these items, and all that are linked to them. */
export function recalibrate(store: Store, ids: string[]): Promise<void> {
  const done = last.then(async () => {
    for (;;) {
      const linked = await store.learners.linked(ids);
      if (await store.learners.setParameters(linked, await calibrateApart(linked.classes))) return;
    }
  });
  last = done.catch(() => {});
  return done;
}

export interface SatTest {
  test: Test;
  /** By id. */
  printed: Map<string, Item>;
  /** The versions that answers count for: today's where it asks the same, so that a corrected key is used. */
  marked: Item[];
}

export async function satTest(store: Store, bank: string, name: string): Promise<SatTest> {
  const test = await requireTest(store, name);
  if (test.bank !== bank) throw new Refusal(404, `The test "${name}" is from the bank "${test.bank}".`, 'bank');
  const printed = await frozenItems(
    store,
    bank,
    test.forms.flatMap(({ questions }) => questions),
  );
  const present = await frozenItems(store, bank, await store.catalogue.read([...printed.keys()], { passages: false }));
  const marked = [...printed.values()].map((item) => {
    const now = present.get(item.id) ?? item;
    return asksTheSame(item, now) ? now : item;
  });
  return { test, printed, marked };
}

async function testFigures(store: Store, { printed, marked }: SatTest): Promise<StoredAnalysis[]> {
  const all = await store.learners.figures([...printed.keys()]);
  const byVersion = new Map(all.map((figures) => [versionName(figures), figures]));
  return marked.flatMap(
    (item) => byVersion.get(versionName(item)) ?? byVersion.get(versionName(printed.get(item.id) ?? item)) ?? [],
  );
}

async function bankFigures(store: Store, bank: string): Promise<StoredAnalysis[]> {
  const ids = (await bankEntries(store, bank)).map(({ id }) => id);
  const figures = await store.learners.statistics(ids);
  return ids.flatMap((id) => figures.get(id) ?? []);
}

export async function calibrationOf(
  store: Store,
  bank: string,
  { test, model = '2pl' }: CalibrationQuery = {},
): Promise<Calibration> {
  const sat = test ? await satTest(store, bank, test) : undefined;
  const forms = sat?.test.forms ?? [];
  const figures = await (sat ? testFigures(store, sat) : bankFigures(store, bank));
  const versions = new Map(sat?.marked.map(({ id, version }) => [id, version]));
  const asked = forms.flatMap(({ questions }) => questions);
  const printedOrder = ({ id, options }: Pick<StoredAnalysis, 'id' | 'options'>): typeof options => {
    const order = asked.find((question) => question.id === id)?.options ?? [];
    return options.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  };
  const items = figures.map(({ source, kr20, rasch, ...own }) => ({
    ...own,
    options: printedOrder(own),
    parameters: model === 'rasch' ? rasch : own.parameters,
    places: forms.flatMap(({ form, questions }) =>
      questions.flatMap(({ id }, at) => (id === own.id ? { form, number: at + 1 } : [])),
    ),
  }));
  const outdated = items.filter(({ id, version }) => version !== (versions.get(id) ?? version)).length;
  return {
    ...{ bank, test: test ?? null, model, items },
    forms: informationCurves(forms, items),
    warnings: [
      ...scaleNotes(items, model, forms),
      ...(outdated > 0
        ? [`${outdated} question(s) were corrected after they were marked. Add the responses again to mark them anew.`]
        : []),
    ],
  };
}
