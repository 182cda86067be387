import { describe, expect, it } from 'vitest';
import { FIGURE_LANGUAGE } from '../../activities/vista/figure-language.prompt.js';
import { statementPrompt } from '../../activities/vista/numeric-calculator.prompt.js';
import { solveProblem } from '../../domain/maths/solve-problem.js';
import { QUESTIONS } from '../../domain/maths/topics/graphs/questions.js';
import { checkSpec } from '../../domain/maths/topics/plane/grounding/check-spec.js';
import { FACTS, MEASURES, OBJECTS } from '../../domain/maths/topics/plane/language/vocabulary.js';

describe("the Numeric Calculator's prompt", () => {
  it('teaches every word of the language', () => {
    const words = [...OBJECTS, ...MEASURES, ...FACTS, ...QUESTIONS.map(({ usage }) => usage)].map(
      (usage) => usage.split('(')[0]!,
    );
    // `equal` is another spelling of `=`.
    expect(words.filter((word) => word !== 'equal' && !new RegExp(`\\b${word}\\b`).test(FIGURE_LANGUAGE))).toEqual([]);
  });

  it('has examples that pass the checks and solve to the right keys', () => {
    const { system } = statementPrompt({ problem: {}, feedback: [] }, []);
    const examples = [...system.matchAll(/^"(.*)"\n(\{[\s\S]*?), \.\.\.\}/gm)].map(([, text, json]) => ({
      text: text!,
      spec: JSON.parse(`${json}}`),
    }));

    expect(examples.map(({ text, spec }) => checkSpec(text, spec, { hasImage: false }).faults)).toEqual([[], [], []]);
    expect(examples.map(({ spec }) => solveProblem({ spec }, 0).text)).toEqual(['5 cm', '8 m', 'y = −x² + 2x + 3']);
  });
});
