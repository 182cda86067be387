// VISTA's Numeric Calculator. The paper's model computes coordinates; here it only states the problem as a figure
// spec, and not even that when the grammar can read it. Code solves the spec.

import type { Finding } from '../../domain/items/item.js';
import {
  ALL_LESSONS,
  checkSpec,
  type FigureSpec,
  type MathWork,
  misreading,
  readProblem,
  settled,
  solvingOf,
  statementOf,
  tidied,
  topicOf,
} from '../../domain/maths/index.js';
import { NO_MODEL } from '../../domain/runs/run.js';
import type { Reply } from '../agent.js';
import { shownAs } from './figure-language.prompt.js';
import { type MathTask, mathAgent, originalPicture, type Situation, sentBack } from './math-agent.js';
import { briefStatementPrompt, lessonsOf, type Statement, statementPrompt } from './numeric-calculator.prompt.js';

type Stated = [{ verdict: 'geometry' | 'function' | 'revise' | 'declined'; detail: string }, Partial<MathWork>];
type Author = NonNullable<MathWork['statement']>['by'];

export const numericCalculator = mathAgent(async (task): Promise<Stated> => statedByCode(task) ?? stateWithModel(task));

/** Undefined when a model must state the problem. */
export function statedByCode(task: Situation): Stated | undefined {
  const { work, settings } = task;
  const { spec, text = '', image } = work.problem;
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
