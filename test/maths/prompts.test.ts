import { describe, expect, it } from 'vitest';
import { statementPrompt } from '../../activities/vista/numeric-calculator.prompt.js';
import { secondReadingPrompt } from '../../activities/vista/second-reader.prompt.js';
import { ALL_LESSONS, checkSpec, type Lesson, lessonsFor } from '../../domain/maths/index.js';

const taught = (text: string, taughtAll?: boolean): string =>
  statementPrompt({ problem: { text }, feedback: [], taughtAll }, []).system;

describe("the Numeric Calculator's prompt", () => {
  it('teaches only the topics and words that a problem may need', () => {
    const system = taught('Two chords of a circle cross at P.');
    expect(system).toContain('tangent(');
    expect(system).not.toContain('asymptote');
    expect(system).not.toContain('orthocenter');
    expect(system).toContain('"other-topic"');
  });

  it.each(ALL_LESSONS.flatMap(({ id, examples }) => examples.map((example) => ({ id, ...example }))))(
    'teaches each word of the spec of: $problem',
    ({ id, problem, spec }) => {
      const written = JSON.stringify([spec.objects, spec.constraints.map(({ fact }) => fact), spec.ask]);
      const used = ({ words }: Lesson): string[] =>
        words.map(({ usage }) => usage).filter((usage) => new RegExp(`\\b${usage.split('(')[0]}\\(`).test(written));
      const [whole, glanced] = [ALL_LESSONS, lessonsFor(problem)].map((all) => all.find((one) => one.id === id)!);
      expect(used(glanced!)).toEqual(used(whole!));
    },
  );

  it('can teach every word, as can that of the second reader', () => {
    const usages = ALL_LESSONS.flatMap(({ words }) => words.map(({ usage }) => usage));
    for (const system of [taught('A circle.', true), secondReadingPrompt('', ALL_LESSONS).system])
      expect(usages.filter((usage) => !system.includes(usage))).toEqual([]);
    expect(taught('A circle.', true)).not.toContain('"other-topic"');
  });

  it.each(ALL_LESSONS.flatMap(({ examples }) => examples))(
    'has an example that passes the checks: $problem',
    ({ problem, spec }) => {
      expect(checkSpec(problem, spec, false).faults).toEqual([]);
    },
  );
});
