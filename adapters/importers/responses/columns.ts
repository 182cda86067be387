// What each column of a file of responses holds, by the headings that people and their tools write.
import { DomUtils, parseDocument } from 'htmlparser2';
import type { Question } from '../../../domain/learners/answer-cell.js';
import type { CellMeaning } from '../../../domain/learners/cell-meanings.js';

const PEOPLE = ['learner', 'student', 'user', 'respondent', 'participant', 'examinee', 'candidate', 'person'];

/** Each role's headings, the likeliest to be meant first. */
const ROLES = {
  id: [
    ...PEOPLE.map((who) => `${who}id`),
    ...[
      'zipgradeid',
      'id',
      'email',
      'emailaddress',
      'username',
      'idnumber',
      'studentnumber',
      'sisid',
      'externalid',
      'customid',
    ],
  ],
  name: [...PEOPLE, 'studentname', 'name', 'fullname', 'yourname', 'firstnamelastname', 'firstnamesurname'],
  firstName: ['firstname', 'studentfirstname'],
  lastName: ['lastname', 'surname', 'studentlastname'],
  group: ['class', 'quizclass', 'section', 'sectionnames', 'period', 'group'],
  attempt: ['attempt', 'attemptnumber', 'attemptno', 'try'],
  time: ['timestamp', 'startedon', 'started', 'submitted', 'submittedat', 'papertimestamp', 'completed', 'date'],
  state: ['state', 'status'],
  item: ['itemid', 'questionid', 'item', 'question', 'questiontext'],
  response: ['response', 'answer', 'choice', 'option', 'selected', 'chosen'],
  score: ['correct', 'iscorrect', 'score', 'points'],
  version: ['itemversion', 'version'],
  form: ['form', 'testform', 'keyversion', 'testversion'],
};
export type Role = keyof typeof ROLES;
const ROLE_NAMES = new Set(Object.values(ROLES).flat());

/** What the tools add of their own, and nobody needs to be told was left unused. */
const BOOKKEEPING =
  /^(?:section(?:sis)?ids?|rootaccount|n(?:in)?correct|numberof(?:in)?correct|noresponse|elapsedtime|itemtype|(?:total|overall)score|timetaken|duration|grade\d*|institution|department|quizname|quizcreated|dataexported|(?:earned|possible)points|pointspossible|percentcorrect|num(?:questions|correct)|externalref|mark\d+|\d+(?:grademark|pointspossible))$/;

const ANSWER_WORDS = 'response|respuesta|resposta|réponse|antwort|risposta|antwoord';
const QUESTION_WORDS = 'question|pregunta|questão|frage|domanda|vraag';
/** The columns that a question has in Moodle's reports and in ZipGrade's, each with its number. */
const NUMBERED = {
  answer: new RegExp(String.raw`^(?:(?:${ANSWER_WORDS}|stu) ?(\d+)|#(\d+) student response)$`, 'i'),
  wording: new RegExp(String.raw`^(?:${QUESTION_WORDS}) (\d+)$`, 'i'),
  key: /^(?:(?:right answer|respuesta correcta|resposta certa|réponse correcte|richtige antwort|prikey|key) ?(\d+)|#(\d+) primary answer)$/i,
  points: /^(?:points(\d+)|#(\d+) points earned)$/i,
};
/** Moodle's report of grades: `Q. 3 /2.00`. */
const GRADED = /^\p{L}{1,2}\.? ?(\d+) ?\/ ?(\d+(?:[.,]\d+)?)$/u;
const QUESTION_NUMBER = /^(?:q|question|item|answer|no)?[ _#.]*(\d+)[.:)]?$/i;
/** Canvas heads a question with its own id for it, and the next column with the points possible. */
const CANVAS_QUESTION = /^\d+: (.*)$/s;
/** Google Forms adds two such columns to each question, named in the form's language. */
const FORMS_EXTRA = /^(.*) \[[^[\]]+\]$/s;

export interface QuestionColumns {
  question: Question;
  answer: number;
  /** The question as this learner got it, where questions are drawn at random. */
  wording?: number;
  key?: number;
  points?: number;
  /** For a column of points: what a right answer earns, if the heading says. */
  fullPoints?: number;
}

export interface Columns {
  roles: Partial<Record<Role, number>>;
  questions: QuestionColumns[];
  /** What the tool that wrote the file puts in its cells. */
  usual?: CellMeaning;
  /** Whether the cells are points earned. */
  arePoints: boolean;
  /** Whether a learning system wrote it, so that a row is an attempt. */
  isFromTool: boolean;
}

const plainOf = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function numberIn(pattern: RegExp, heading: string): number | undefined {
  const found = pattern.exec(heading);
  return found ? Number(found[1] ?? found[2]) : undefined;
}

export const questionNumber = (name: string): number | undefined => numberIn(QUESTION_NUMBER, name);

export const withoutEntities = (text: string): string =>
  text.includes('&') ? text.replace(/&#?\w+;/g, (entity) => DomUtils.textContent(parseDocument(entity))) : text;

/** For finding the header. Bare numbers count as one heading, since a row of answers may be all numbers too. */
export function knownHeading(heading: string, isItem: (name: string) => boolean): string | undefined {
  if (/^\d+$/.test(heading)) return 'a number';
  const isNumbered = [...Object.values(NUMBERED), GRADED, QUESTION_NUMBER, CANVAS_QUESTION].some((pattern) =>
    pattern.test(heading),
  );
  return ROLE_NAMES.has(plainOf(heading)) || isNumbered || isItem(heading) ? heading : undefined;
}

export function columnsOf(header: string[], isId: (name: string) => boolean): Columns {
  const plain = header.map(plainOf);
  const place = (test: (heading: string) => boolean): number | undefined =>
    header.some(test) ? header.findIndex(test) : undefined;
  const roles: Columns['roles'] = Object.fromEntries(
    Object.entries(ROLES).map(([role, names]) => [
      role,
      names.map((name) => plain.indexOf(name)).find((at) => at >= 0),
    ]),
  );
  // In Canvas's New Quizzes each question has its own ItemID, ItemType, EarnedPoints and Status.
  const isNewQuiz = plain.includes('itemtype') && plain.includes('earnedpoints');
  if (isNewQuiz) Object.assign(roles, { item: undefined, state: undefined });
  const hasAnswerColumns = header.some((heading) => NUMBERED.answer.test(heading));
  const isCanvas = (at: number): boolean =>
    CANVAS_QUESTION.test(header[at] ?? '') && /^[\d.,]*$/.test(header[at + 1] ?? 'none');
  const isFormsExtra = (heading: string): boolean => header.includes(FORMS_EXTRA.exec(heading)?.[1] ?? '\0');

  const questions = header.flatMap((name, answer): QuestionColumns | [] => {
    const number = numberIn(NUMBERED.answer, name);
    if (number !== undefined) {
      const [wording, key, points] = (['wording', 'key', 'points'] as const).map((part) =>
        place((heading) => numberIn(NUMBERED[part], heading) === number),
      );
      return { question: { name, number }, answer, wording, key, points };
    }
    if (isCanvas(answer)) {
      const text = withoutEntities(CANVAS_QUESTION.exec(name)?.[1] ?? '');
      return { question: { name: text }, answer, points: answer + 1 };
    }
    const isBesideAnswers =
      [NUMBERED.key, NUMBERED.points].some((pattern) => pattern.test(name)) ||
      (hasAnswerColumns && NUMBERED.wording.test(name));
    const isOwn = ROLE_NAMES.has(plain[answer] ?? '') || BOOKKEEPING.test(plain[answer] ?? '') || isBesideAnswers;
    const isRole = Object.values(roles).includes(answer);
    if (
      !name ||
      isCanvas(answer - 1) ||
      isFormsExtra(name) ||
      (isOwn && !isId(name)) ||
      (isRole && isCore(answer, roles))
    )
      return [];
    const [, graded, full] = GRADED.exec(name) ?? [];
    if (graded)
      return { question: { name, number: Number(graded) }, answer, fullPoints: Number(full?.replace(',', '.')) };
    const points = isNewQuiz && plain[answer + 1] === 'earnedpoints' ? answer + 1 : undefined;
    return { question: { name, number: questionNumber(name) }, answer, points };
  });
  // An item may be called "state" or "period".
  for (const [role, at] of Object.entries(roles))
    if (questions.some(({ answer }) => answer === at)) delete roles[role as Role];

  const isZipGrade = plain.includes('quizname');
  const isLms = hasAnswerColumns || isNewQuiz || plain.includes('timestamp') || header.some((_, at) => isCanvas(at));
  const arePoints =
    questions.some(({ fullPoints }) => fullPoints !== undefined) ||
    (isZipGrade && plain.includes('numcorrect') && !hasAnswerColumns);
  const usual =
    isZipGrade || header.some((heading) => /^(?:stu\d|#\d+ student)/i.test(heading))
      ? 'letters'
      : isLms
        ? 'texts'
        : undefined;
  return { roles, questions, usual, arePoints, isFromTool: isZipGrade || isLms || arePoints };
}

const isCore = (at: number, { id, name, item, response, form }: Columns['roles']): boolean =>
  [id, name, item, response, form].includes(at);
