import type { NewRun, Source } from '../../../client/index.js';
import { tagsFrom } from '../../../domain/items/tags.js';
import { readWorksheet } from '../../../domain/maths/worksheet.js';
import { NO_MODEL } from '../../../domain/runs/run.js';
import type { LibraryRequest } from '../../../schemas/library.js';
import { server } from '../../state/session.js';
import { kept, shared } from '../../state/shared.js';

/** The form as it was typed, so numbers are text. */
export interface Draft {
  pipeline: NewRun['pipeline'] | 'library';
  documents: Source[];
  problemFiles: Source[];
  picture: Source[];
  problems: string;
  counts: Record<string, string>;
  variants: string;
  freeForm: boolean;
  figure: string;
  name: string;
  bank: string;
  audience: string;
  pages: string;
  model: string;
  optionCount: string;
  maxCost: string;
  maxTokens: string;
  fresh: boolean;
  tags: [key: string, value: string][];
  reword: boolean;
  spelling: string;
  count: string;
  topic: string;
  standard: string;
  grade: string;
  difficulty: string;
  /** Ids of item models. */
  picked: string[];
  freeTopic: string;
}

/** What is made into items, and is cleared once a run has it. The other choices stay for the next run. */
export const NO_MATERIAL = { documents: [], problemFiles: [], picture: [], problems: '', pages: '' };

export const BLANK: Draft = {
  ...NO_MATERIAL,
  pipeline: 'reading',
  counts: {},
  variants: '0',
  freeForm: false,
  figure: 'auto',
  name: '',
  bank: '',
  audience: '',
  model: '',
  optionCount: '4',
  maxCost: '',
  maxTokens: '',
  fresh: false,
  tags: [],
  reword: false,
  spelling: '',
  count: '10',
  topic: '',
  standard: '',
  grade: '',
  difficulty: '',
  picked: [],
  freeTopic: '',
};

export const storedDraft = kept<Partial<Draft>>('create', BLANK);

/** What each pipeline's last run took off the form, in case that run comes to nothing. */
export const lastMaterial = kept<Partial<Record<Draft['pipeline'], Partial<Draft>>>>('create-last', {});

/** Not part of the draft, which the browser stores. */
export const pdfPassword = shared('');

export const currentDraft = (): Draft => ({ ...BLANK, ...storedDraft.get() });

export const changeDraft = (changes: Partial<Draft>): void => storedDraft.set({ ...storedDraft.get(), ...changes });

export const hasPdf = ({ documents }: Draft): boolean => documents.some(({ name }) => /\.pdf$/i.test(name));

export function countsOf(draft: Draft): Record<string, string> {
  return Object.fromEntries(
    server().questionTypes.map(({ id, defaultCount }) => [id, draft.counts[id] ?? `${defaultCount}`]),
  );
}

/** Reading cannot do without one, whatever was last chosen for maths. */
export const modelOf = ({ model, pipeline }: Draft): string =>
  (model === NO_MODEL && pipeline === 'reading' ? '' : model) || server().model.name;

export const hasModel = (draft: Draft): boolean => modelOf(draft) !== NO_MODEL;

export const freeTopicOf = (draft: Draft): string => (hasModel(draft) ? draft.freeTopic.trim() : '');

export const callsModel = (draft: Draft): boolean => draft.pipeline !== 'library' || !!freeTopicOf(draft);

export function filterOf({ topic, standard, grade, difficulty }: Draft): Omit<LibraryRequest, 'count'> {
  const one = (value: string): string[] | undefined => (value ? [value] : undefined);
  return {
    topics: one(topic),
    standards: one(standard),
    grades: one(grade)?.map(Number),
    difficulties: one(difficulty),
  };
}

function libraryOf(draft: Draft): LibraryRequest {
  const [count, topic] = [Number(draft.count), freeTopicOf(draft)];
  if (topic) return { count, ...filterOf({ ...draft, topic, standard: '' }) };
  return { count, ...(draft.picked.length > 0 ? { ids: draft.picked } : filterOf(draft)) };
}

/** Undefined until there is something to make items from. */
export function requestOf(draft: Draft): NewRun | undefined {
  const given = (text: string): string | undefined => text.trim() || undefined;
  const amount = (text: string): number | undefined => (given(text) ? Number(text) : undefined);
  const tags = draft.tags.filter((tag) => tag.every(given));
  const common = {
    pipeline: draft.pipeline === 'library' ? 'math' : draft.pipeline,
    name: given(draft.name),
    bank: given(draft.bank),
    optionCount: amount(draft.optionCount),
    tags: tags.length > 0 ? tagsFrom(tags) : undefined,
    ...(callsModel(draft) && {
      model: modelOf(draft) === server().model.name ? undefined : modelOf(draft),
      maxCost: amount(draft.maxCost),
      maxTokens: amount(draft.maxTokens),
      fresh: draft.fresh || undefined,
    }),
  } as const;
  if (draft.pipeline === 'reading') {
    if (draft.documents.length === 0) return undefined;
    return {
      ...common,
      sources: draft.documents.map(({ id }) => id),
      counts: Object.fromEntries(Object.entries(countsOf(draft)).map(([type, count]) => [type, Number(count)])),
      audience: given(draft.audience),
      pages: hasPdf(draft) ? given(draft.pages) : undefined,
      password: (hasPdf(draft) && pdfPassword.get()) || undefined,
    };
  }
  const maths: NewRun = {
    ...common,
    freeForm: draft.freeForm,
    // Left out, it is the same request as one that never named it.
    figure: draft.figure === 'always' || draft.figure === 'none' ? draft.figure : undefined,
    spelling: draft.spelling === 'us' || draft.spelling === 'uk' ? draft.spelling : undefined,
  };
  if (draft.pipeline === 'library') return given(draft.count) ? { ...maths, library: libraryOf(draft) } : undefined;
  const [picture] = draft.picture;
  // A picture belongs to one problem, so its text is not split.
  const problems = !given(draft.problems)
    ? []
    : picture
      ? [{ text: draft.problems, image: picture.id }]
      : readWorksheet(draft.problems).problems.map(({ label, text }) => ({ name: `problem ${label}`, text }));
  if (problems.length + draft.problemFiles.length === 0) return undefined;
  return {
    ...maths,
    problems,
    sources: draft.problemFiles.map(({ id }) => id),
    variants: amount(draft.variants),
    reword: (draft.reword && hasModel(draft)) || undefined,
  };
}
