// ReQUESTA, for any number of a section's questions: Question Generators → option shortening → Evaluator → back.
import type { Outcome, Round } from '../activities/requesta/together.js';
import type { Failure } from '../domain/runs/run.js';
import type { Cursor } from './agents.js';

/** Spare ideas that one question may use up. */
const REPLACEMENTS = 2;

export interface Question {
  slotId: string;
  generator: string;
  cursor: Pick<Cursor, 'step' | 'lastStep' | 'revisions'>;
  replacements: number;
  /** Drafts asked for on its present idea. */
  drafts: number;
  /** The step of the last draft whose key passed. */
  soundDraft?: number;
  /** What the last agent said of it. */
  verdict?: string;
  failure?: Failure;
}

export interface Writers {
  /** Runs one activity for the questions, and moves their cursors. It gives no outcomes if that has failed. */
  call(agent: string, questions: Question[], roundOf?: (question: Question) => Round): Promise<Outcome[]>;
  revisions: number;
  closedBook: boolean;
  spareIdeas: boolean;
}

/** Leaves each question's cursor at its last sound draft, if it has one. */
export async function writeQuestions(writers: Writers, questions: Question[]): Promise<void> {
  const hasDraftsLeft = ({ drafts }: Question): boolean => drafts <= writers.revisions;
  for (let open = questions, mayWait = questions.length > 1; open.length > 0; mayWait = false) {
    const waiting = having('waiting', open);
    const drafted = await generate(
      writers,
      open.filter((question) => !waiting.includes(question)),
    );
    await shortenOptions(writers, drafted);
    if (writers.closedBook) await run(writers, 'closedBookSolver', drafted);
    await run(writers, 'evaluator', [...waiting, ...drafted], (question) => ({
      lastRound: !hasDraftsLeft(question),
      mayWait,
    }));

    const unfinished = open.filter(({ verdict, failure }) => verdict !== 'accepted' && !failure);
    const going = unfinished.filter((question) => question.verdict === 'waiting' || hasDraftsLeft(question));
    const spent = unfinished.filter((question) => !going.includes(question) && question.soundDraft === undefined);
    open = [...going, ...(await replaceIdeas(writers, spent))];
  }
  // A revision for style may have broken the key; the last sound draft then goes on, with its warnings.
  for (const { cursor, soundDraft } of questions) cursor.step = soundDraft ?? cursor.step;
}

/** Gives the questions that got a spare idea. */
export async function replaceIdeas(writers: Writers, questions: Question[]): Promise<Question[]> {
  const asking = questions.filter(({ replacements }) => writers.spareIdeas && replacements < REPLACEMENTS);
  await run(writers, 'spareIdea', asking);
  for (const question of asking)
    Object.assign(question, { replacements: question.replacements + 1, drafts: 0, soundDraft: undefined });
  return having('replaced', asking);
}

async function generate(writers: Writers, questions: Question[]): Promise<Question[]> {
  for (const question of questions) question.drafts++;
  const generators = [...new Set(questions.map(({ generator }) => generator))];
  const ofType = (name: string): Question[] => questions.filter(({ generator }) => generator === name);
  await Promise.all(generators.map((name) => run(writers, name, ofType(name))));
  return having('written', questions);
}

async function shortenOptions(writers: Writers, questions: Question[]): Promise<void> {
  await run(writers, 'lengthDeterminer', questions);
  const flagged = having('flagged', questions);
  await run(writers, 'syntaxAnalyzer', flagged);
  await run(writers, 'candidateGenerator', flagged);
  await run(writers, 'candidateSelector', flagged);
}

function having(verdict: string, questions: Question[]): Question[] {
  return questions.filter((question) => question.verdict === verdict);
}

async function run(
  { call }: Writers,
  agent: string,
  questions: Question[],
  roundOf?: (question: Question) => Round,
): Promise<void> {
  const alive = questions.filter(({ failure }) => !failure);
  const outcomes = alive.length > 0 ? await call(agent, alive, roundOf) : [];
  for (const [index, question] of alive.entries()) {
    question.verdict = outcomes[index]?.verdict;
    if (outcomes[index]?.sound) question.soundDraft = question.cursor.step;
  }
}
