// What parameters say of a test's forms, and how far they can be trusted.
import { information } from '../assembly/difficulty.js';
import type { Form } from '../assembly/test.js';
import { groupBy } from '../group-by.js';
import { LEAST_LEARNERS } from '../learners/flags.js';
import type { ItemAnalysis } from '../learners/item-analysis.js';
import { type Calibrated, LEAST_FOR_SLOPE, LEAST_ITEMS, type Model } from './models.js';

type Figures = Pick<ItemAnalysis, 'id' | 'learners' | 'difficulty'> & Partial<Calibrated>;

export interface FormInformation {
  form: string;
  calibrated: number;
  /** Empty when none of its questions has parameters. */
  information: { ability: number; value: number }[];
}

const ABILITIES = Array.from({ length: 25 }, (_, at) => at / 4 - 3);

function calibratedOn({ questions }: Form, items: Figures[]): Figures[] {
  return items.filter(({ id, parameters }) => parameters && questions.some((question) => question.id === id));
}

export function informationCurves(forms: Form[], items: Figures[]): FormInformation[] {
  return forms.map((form) => {
    const own = calibratedOn(form, items);
    const at = (ability: number): number =>
      own.reduce((sum, { parameters }) => sum + information({ tags: {}, parameters }, ability), 0);
    return {
      form: form.form,
      calibrated: own.length,
      information: own.length > 0 ? ABILITIES.map((ability) => ({ ability, value: at(ability) })) : [],
    };
  });
}

function unlinked(known: Figures[], forms: Form[]): string | false {
  const scales = [...groupBy(known, ({ scale }) => scale).values()];
  if (scales.length < 2) return false;
  const letters = scales.map((own) =>
    forms.filter((form) => calibratedOn(form, own).length > 0).map(({ form }) => form),
  );
  const areForms = forms.length > 0 && new Set(letters.flat()).size === letters.flat().length;
  const subject = areForms
    ? `Forms ${new Intl.ListFormat('en-GB').format(letters.map((own) => own.join('/')))} are not linked, as they share no question`
    : `These questions fall into ${scales.length} sets that are not linked, as no learner answered from two of them`;
  return `${subject}. Each is measured against its own learners, so they compare only if those were equally able, as when forms are handed out at random.`;
}

export function scaleNotes(items: Figures[], model: Model, forms: Form[] = []): string[] {
  const known = items.filter(({ parameters }) => parameters);
  const count = (some: Figures[], test: (item: Figures) => boolean): number => some.filter(test).length;
  const few = count(items, ({ learners }) => learners < LEAST_LEARNERS);
  const alone = items.length - known.length - few;
  const shared = model === '2pl' ? count(known, ({ learners }) => learners < LEAST_FOR_SLOPE) : 0;
  const extreme = count(known, ({ difficulty }) => difficulty === 0 || difficulty === 1);
  const partial = forms.filter((form) => ![0, form.questions.length].includes(calibratedOn(form, items).length));
  return [
    few > 0 && `${few} item(s) had under ${LEAST_LEARNERS} learners, which is too few to flag or calibrate them.`,
    alone > 0 &&
      `${alone} item(s) are not calibrated. That needs the answers of ${LEAST_LEARNERS} learners to a test of ${LEAST_ITEMS} questions or more.`,
    shared > 0 &&
      `${shared} item(s) had under ${LEAST_FOR_SLOPE} learners, which is too few for a slope of their own. They share one, as in the Rasch model.`,
    extreme > 0 &&
      `Everyone or no one was right on ${extreme} item(s). Their difficulty is only known to lie beyond these learners.`,
    unlinked(known, forms),
    partial.length > 0 &&
      `The information of form ${partial.map(({ form }) => form).join(', ')} is that of its calibrated questions alone.`,
  ].filter((note) => note !== false);
}
