// VISTA's Math Summarizer: writes the worked solution without being told the key, and may send work back.

import type { Finding } from '../../domain/items/item.js';
import {
  compareAnswers,
  falseEquations,
  leansOnFigure,
  type MathWork,
  plainSolution,
  workedOf,
} from '../../domain/maths/index.js';
import { storedImage } from '../agent.js';
import { type MathTask, mathAgent, sentBack, usesModel } from './math-agent.js';
import { type Summary, summaryPrompt } from './math-summarizer.prompt.js';

type Summarised = [{ verdict: 'written' | 'revise'; detail: string; sendBackTo?: string }, Partial<MathWork>];

export const mathSummarizer = mathAgent(
  async (task, { maySendBack }: { maySendBack: boolean }): Promise<Summarised> => {
    const { ask, store, settings, work } = task;
    const worked = workedOf(work);
    const { request, question, drawing } = work;
    const stem = question?.stem ?? '';
    // A request about the figure or the options leaves the solution as it is.
    if (request && work.solution && stem === request.stem)
      return [{ verdict: 'written', detail: 'solution: kept' }, {}];
    const plain = worked ? plainSolution(worked, stem, drawing?.file !== undefined) : '';
    if (worked && !usesModel(task)) return written('built-in', plain, []);

    // Code's own drawing has passed its audit, and adds nothing to words that say everything.
    const isIdle = worked && drawing?.by === 'built-in' && (question?.crossChecked || !leansOnFigure(stem, worked));
    const images = drawing?.file && !isIdle ? [await storedImage(store, drawing.file, 'image/png')] : [];
    let faults: string[] = [];
    let summary: Summary | undefined;
    for (let round = 0; round < (settings.small ? 1 : 2); round++) {
      const reply = await ask(summaryPrompt(stem, images, faults, work.request?.text));
      if (!reply.ok) break;
      summary = reply.value;
      const { sendBack } = summary;
      if (sendBack && maySendBack && canRedo(task, sendBack.to)) {
        return [
          { verdict: 'revise', detail: `to ${sendBack.to}`, sendBackTo: sendBack.to },
          sentBack([sendBack.reason], 'sent back'),
        ];
      }
      // To be told that yes is wrong is to be told the key.
      if (worked?.answer.type === 'boolean' && !worked.isKey(summary.finalValue)) break;
      faults = worked?.solutionFaults(summary.solution, summary.finalValue, stem) ?? untrueLines(summary);
      if (faults.length === 0) return written('model', summary.solution, doubts(task, summary));
    }
    if (!worked && summary && faults.length > 0) {
      const untrue = faults.map((message) => ({ rule: 'worked_solution', message }));
      return written('model', summary.solution, [...untrue, ...doubts(task, summary)]);
    }
    if (!worked)
      return written('model', '', [{ rule: 'no_solution', message: 'The model wrote no usable worked solution.' }]);
    const [result, changes] = written('built-in', plain, summary && !settings.small ? doubts(task, summary) : []);
    const setback =
      request &&
      sentBack(faults.length > 0 ? faults : ['It gave none.'], "the model's solution could not be used").setback;
    return [result, { ...changes, setback }];
  },
);

/** With no measured key, a solution's arithmetic can still be checked. */
const untrueLines = ({ solution }: Summary): string[] =>
  falseEquations(solution).map((equation) => `The solution says ${equation}, which is not true.`);

/** Sending work back to code would only give the same result again. */
function canRedo({ settings, work }: MathTask, to: NonNullable<Summary['sendBack']>['to']): boolean {
  if (settings.small || work.request?.to === 'summarizer') return false;
  if (to === 'calculator') return (work.statement?.by ?? 'model') === 'model';
  return to === 'visualizer'
    ? settings.visualizer === 'model'
    : work.question?.by === 'model' && work.request?.to !== 'calculator';
}

function doubts({ work }: MathTask, { sendBack, finalValue }: Summary): Finding[] {
  const worked = workedOf(work);
  const disagrees =
    !worked?.isKey(finalValue) &&
    compareAnswers(finalValue, worked?.answer ?? work.modelOnly?.answer ?? '') === 'different';
  return [
    ...(sendBack ? [{ rule: 'summarizer', message: sendBack.reason }] : []),
    ...(disagrees
      ? [{ rule: 'solver_disagrees', message: `A model that solved this question got ${finalValue}.` }]
      : []),
  ];
}

function written(by: 'model' | 'built-in', text: string, warnings: Finding[]): Summarised {
  return [
    { verdict: 'written', detail: `solution: ${by}` },
    { solution: { by, text, warnings }, feedback: [] },
  ];
}
