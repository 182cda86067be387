// VISTA's Numeric Calculator. The paper's model computes coordinates; here it only states the problem as a figure
// spec, and not even that when the grammar can read it. Code solves the spec.

import type { Finding } from '../../domain/items/item.js';
import {
  ALL_LESSONS,
  type Commission,
  checkSpec,
  type FigureSpec,
  type MathWork,
  misreading,
  readProblem,
  settled,
  solvingOf,
  spellingOf,
  statementOf,
  tidied,
  topicOf,
} from '../../domain/maths/index.js';
import { NO_MODEL } from '../../domain/runs/run.js';
import type { Reply } from '../agent.js';
import { shownAs } from './figure-language.prompt.js';
import { type MathTask, mathAgent, originalPicture, type Situation, sentBack } from './math-agent.js';
import { briefStatementPrompt, lessonsOf, type Statement, statementPrompt } from './numeric-calculator.prompt.js';
import { newProblemPrompt } from './problem-writer.prompt.js';

type Stated = [{ verdict: 'geometry' | 'function' | 'revise' | 'declined'; detail: string }, Partial<MathWork>];
type Author = NonNullable<MathWork['statement']>['by'];

export const numericCalculator = mathAgent(async (task): Promise<Stated> => {
  const { commission, text } = task.work.problem;
  return commission && !text ? writeAndState(task, commission) : state(task);
});

const state = async (task: MathTask): Promise<Stated> => statedByCode(task) ?? stateWithModel(task);

/** The words are then read as anyone's would be, with no sight of the writer's answer. One at fault is written anew. */
async function writeAndState(task: MathTask, commission: Commission): Promise<Stated> {
  const { ask, settings, work } = task;
  const spelling = settings.spelling ?? spellingOf(`${commission.subject} ${commission.passage ?? ''}`);
  const reply = await ask(newProblemPrompt(commission, spelling, work.feedback));
  if (!reply.ok) return [{ verdict: 'revise', detail: 'unusable reply' }, sentBack([reply.fault], 'no problem')];
  const { problem: text, answer, reason } = reply.value;
  if (!text?.trim()) return declined('unsupported', reason ?? 'the model wrote no problem');
  const problem = { commission, text: tidied(text), givenAnswer: answer };
  const [result, changes] = await state({ ...task, work: { ...work, problem, feedback: [] } });
  const unsolved = changes.statement?.result.outcome === 'determined' ? undefined : changes.statement?.result.reason;
  const fault = changes.modelOnly
    ? 'Code cannot solve it.'
    : result.verdict === 'declined'
      ? changes.setback?.reason
      : unsolved;
  return fault
    ? [
        { verdict: 'revise', detail: 'problem at fault' },
        sentBack([`"${text}" ${fault}`], 'the model wrote no sound problem'),
      ]
    : [result, { ...changes, problem }];
}

/** Undefined when a model must state the problem. */
export function statedByCode(task: Situation): Stated | undefined {
  const { work, settings } = task;
  const { spec, text = '', image, commission } = work.problem;
  if (commission && !text) return undefined;
  if (spec) return solved(task, work.variantOf ? 'variant' : 'author', spec);
  const reading = readProblem(tidied(text));
  const read = 'doubt' in reading ? undefined : solved(task, 'grammar', reading);
  const statement = read?.[1].statement;
  const doubt =
    'doubt' in reading
      ? `The grammar cannot read the whole problem: ${reading.doubt}.`
      : statement && misreading(statement.spec, solvingOf(statement));
  // A picture may hold the facts that the words lack.
  const needsPicture = image && settings.model !== NO_MODEL && statement?.result.outcome !== 'determined';
  if (read && !doubt && !needsPicture) return read;
  if (settings.model !== NO_MODEL) return undefined;
  return declined('unsupported', `code cannot read this problem whole, so it needs a model: ${doubt}`);
}

/** The topics were chosen by a glance at the words, so a model that lacks one is taught them all. */
async function stateWithModel(task: MathTask): Promise<Stated> {
  const reply = await askForStatement(task);
  const lacksWords = reply.ok && ['other-topic', 'outside-language'].includes(reply.value.outcome);
  if (!lacksWords || lessonsOf(task.work) === ALL_LESSONS) return judged(task, reply);
  const [result, changes] = await stateWithModel({ ...task, work: { ...task.work, taughtAll: true } });
  return [result, { ...changes, taughtAll: true }];
}

function judged(task: MathTask, reply: Reply<Statement>): Stated {
  const { text = '', image } = task.work.problem;
  if (!reply.ok)
    return [{ verdict: 'revise', detail: 'unusable reply' }, sentBack([reply.fault], 'the model gave no spec')];
  const { outcome, reason, unverified, objects, constraints, ask, axisTitles, sketch = [] } = reply.value;
  if (outcome === 'outside-language' && unverified) {
    const modelOnly = { ...unverified, reason: reason ?? '' };
    return [
      { verdict: validatorOf(unverified.type), detail: 'model only' },
      { modelOnly, statement: undefined, crossChecked: undefined, feedback: [] },
    ];
  }
  if (outcome === 'contradictory') return declined(outcome, reason ?? 'its givens conflict');
  if (outcome === 'other-topic' || outcome === 'outside-language')
    return declined('unsupported', reason ?? 'no topic has words for it');
  if (outcome !== 'spec') return declined('underdetermined', reason ?? 'the problem is incomplete');

  const spec: FigureSpec = {
    objects,
    constraints: constraints.map(({ fact, source, quote }) => ({ fact, source, ...(quote && { quote }) })),
    ask,
    ...shownAs(reply.value),
    ...(axisTitles && { axisTitles }),
    ...(sketch.length > 0 && { sketch: Object.fromEntries(sketch.map(({ point, x, y }) => [point, [x, y]])) }),
  };
  const { faults, unconfirmed } = checkSpec(text, spec, image !== undefined && task.sees());
  const message = `The key rests on facts that the words of the problem do not give: ${unconfirmed.join('; ')}.`;
  const warnings = unconfirmed.length > 0 ? [{ rule: 'unconfirmed_fact', message }] : [];
  const stated = solved(task, 'model', spec, warnings);
  if (faults.length === 0) return stated;
  const back = sentBack(faults, "the model's spec does not match the problem");
  return [
    { verdict: 'revise', detail: 'spec at fault' },
    { ...stated[1], ...back },
  ];
}

async function askForStatement(task: MathTask): Promise<Reply<Statement>> {
  const { ask, sees, settings, work } = task;
  // The brief prompt leaves the picture out.
  if (!settings.small || (work.problem.image && sees())) return ask(statementPrompt(work, await originalPicture(task)));
  const reply = await ask(briefStatementPrompt(work));
  if (!reply.ok) return reply;
  const constraints = reply.value.constraints.map((constraint) => ({ ...constraint, source: 'text' as const }));
  const unused = { unit: null, decimals: null, significant: null, reason: null };
  return { ok: true, value: { ...reply.value, ...unused, outcome: 'spec', constraints } };
}

function solved({ settings, work }: Situation, by: Author, stated: FigureSpec, warnings: Finding[] = []): Stated {
  const statement = { ...statementOf(by, settled(stated), settings.seed), warnings };
  const { type = 'geometry', validator = validatorOf(type) } = topicOf(statement.spec) ?? {};
  return [
    { verdict: validator, detail: `${statement.result.outcome}, stated by ${by}` },
    {
      statement,
      crossChecked: by === 'model' ? undefined : work.crossChecked,
      modelOnly: undefined,
      feedback: [],
      drawing: undefined,
      question: undefined,
    },
  ];
}

const validatorOf = (type: string): 'geometry' | 'function' => (type === 'geometry' ? type : 'function');

function declined(outcome: string, reason: string): Stated {
  return [{ verdict: 'declined', detail: outcome }, { setback: { kind: 'rejected', reason: `${outcome}: ${reason}` } }];
}
