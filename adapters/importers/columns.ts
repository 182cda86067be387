// What the columns of a bank's table may be called.
import { ITEM_COLUMNS, LETTERS } from '../../domain/checks/item-fields.js';
import { TAG_COLUMNS } from '../readers/record-tags.js';

/** In each list the first that a row has is read. */
export const FIELDS = {
  id: ['id', 'question_id', 'item_id'],
  passage: ['passage', 'passage_text', 'reading_passage', 'stimulus', 'context', 'article'],
  directions: ['directions', 'direction', 'instructions', 'instruction'],
  explanation: [
    ...['explanation', 'feedback', 'rationale', 'answer_explanation', 'general_feedback'],
    ...['solution', 'worked_solution', 'justification', 'reasoning', 'reason'],
  ],
  picture: [
    'image',
    'picture',
    'img',
    'image_file',
    'image_path',
    'image_url',
    'image_link',
    'question_image',
    'diagram',
  ],
  alt: ['figure_alt', 'alt', 'alt_text', 'image_alt'],
  type: ['question_type', 'item_type', 'type'],
};

/** The names of the feedback on the option in this place. */
export function feedbackFields(place: number): string[] {
  const labels = [LETTERS[place], place + 1];
  return ['feedback', 'explanation', 'rationale'].flatMap((word) =>
    labels.flatMap((label) => [`${word}_${label}`, `option_${label}_${word}`]),
  );
}

/** Read from our own exports, or deliberately not believed. */
export const OWN_FIELDS = [
  ...['version', 'mark', 'kind', 'type', 'figure', 'key_type', 'tolerance', 'also_accepted', 'evidence', 'spec'],
  ...[
    'status',
    'verification',
    'bank',
    'warnings',
    'provenance',
    'guessed',
    'givesAway',
    'excerpt',
    'excerptBasis',
    'stale',
  ],
];

export const COLUMNS = [
  ...ITEM_COLUMNS,
  ...Object.values(FIELDS).flat(),
  ...LETTERS.flatMap((_, place) => feedbackFields(place)),
  ...OWN_FIELDS,
  ...TAG_COLUMNS,
];

const squeezed = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}#]/gu, '');
const BY_SPELLING = new Map(COLUMNS.map((column) => [squeezed(column), column]));

/** Quiz sites' templates add advice to a heading: "Answer 3 (Optional)", "Question - max 120 characters". */
export function columnName(heading: string): string | undefined {
  const withoutAdvice = heading.replace(
    /\s*\((?:s|[^()]*(?:optional|required|max|only|e\.g)[^()]*|\w ?[-–] ?\w|\w(?:[,/] ?\w)+)\)|\s[-–]\s.*/gis,
    '',
  );
  return BY_SPELLING.get(squeezed(heading)) ?? BY_SPELLING.get(squeezed(withoutAdvice));
}

/** No key depends on these, so the report names them and the items carry no warning. */
export function isBookkeeping(heading: string): boolean {
  return /^(?:#|no|nr|(?:q|question|item|row)?(?:#|no|num|number)|points?|marks|score|weight|time.*|difficulty|level|grade|topic|subject|category|tags?|chapter|unit|section|standards?|author|source|date|bloom.*|title|name|flaws)$/.test(
    squeezed(heading),
  );
}
