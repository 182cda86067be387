import type { NewRun, Source } from '../../../client/index.js';
import { readWorksheet } from '../../../domain/maths/worksheet.js';
import { server } from '../../state/session.js';
import { kept, shared } from '../../state/shared.js';

/** The form as it was typed, so numbers are text. */
export interface Draft {
  pipeline: NewRun['pipeline'];
  documents: Source[];
  problemFiles: Source[];
  picture: Source[];
  problems: string;
  counts: Record<string, string>;
  variants: string;
  freeForm: boolean;
  figure: string;
  bank: string;
  audience: string;
  pages: string;
  model: string;
  optionCount: string;
  maxCost: string;
  maxTokens: string;
  fresh: boolean;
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
  bank: '',
  audience: '',
  model: '',
  optionCount: '4',
  maxCost: '',
  maxTokens: '',
  fresh: false,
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

/** Undefined until there is something to make items from. */
export function requestOf(draft: Draft): NewRun | undefined {
  const given = (text: string): string | undefined => text.trim() || undefined;
  const amount = (text: string): number | undefined => (given(text) ? Number(text) : undefined);
  const common = {
    pipeline: draft.pipeline,
    bank: given(draft.bank),
    model: given(draft.model),
    optionCount: amount(draft.optionCount),
    maxCost: amount(draft.maxCost),
    maxTokens: amount(draft.maxTokens),
    fresh: draft.fresh || undefined,
  };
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
  const [picture] = draft.picture;
  // A picture belongs to one problem, so its text is not split.
  const problems = !given(draft.problems)
    ? []
    : picture
      ? [{ text: draft.problems, image: picture.id }]
      : readWorksheet(draft.problems).problems.map(({ label, text }) => ({ name: `problem ${label}`, text }));
  if (problems.length + draft.problemFiles.length === 0) return undefined;
  return {
    ...common,
    problems,
    sources: draft.problemFiles.map(({ id }) => id),
    variants: amount(draft.variants),
    freeForm: draft.freeForm,
    // Left out, it is the same request as one that never named it.
    figure: draft.figure === 'always' || draft.figure === 'none' ? draft.figure : undefined,
  };
}
