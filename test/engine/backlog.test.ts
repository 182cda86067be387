import { expect, it } from 'vitest';
import { seededRandom } from '../../domain/random.js';
import { Backlog, type Next, type SourceStep } from '../../workflows/backlog.js';
import type { RunInput } from '../../workflows/inputs.js';

it.each([
  { sources: 700, sections: 1, each: 1, concurrency: 200 },
  { sources: 150, sections: 1, each: 10, concurrency: 200 },
  { sources: 3, sections: 1, each: 500, concurrency: 200 },
  { sources: 3, sections: 500, each: 1, concurrency: 200 },
  { sources: 5, sections: 2, each: 3, concurrency: 1 },
])(
  'makes each item once and hands over less than 64 KB, in any order of events: %o',
  ({ sources, sections, each, concurrency }) => {
    const itemsPerSource = sections * each;
    const run = { runId: 'run', sources, items: sources * itemsPerSource, itemsPerSource, concurrency } as RunInput;
    const next = ({ step, source, section }: SourceStep): Next => {
      if (step === 'open') return Array.from({ length: sections }, (_, part) => ({ step: 'plan', section: part }));
      if (step === 'plan') return [{ step: 'deal' }];
      return Array.from({ length: step === 'deal' ? each : 0 }, (_, index) => ({
        slotId: `run/${10_000 + source}-${'x'.repeat(20)}/inferential-${section! * each + index}`,
        generator: 'inferentialQuestionGenerator',
      }));
    };
    const random = seededRandom('events');
    const begun: string[] = [];
    const followedUp: number[] = [];
    let backlog = new Backlog(run, true);
    while (!backlog.isEmpty) {
      begun.push(...backlog.takeItems().map(({ slotId }) => slotId));
      expect([...backlog.takeSteps(), ...backlog.running, ...backlog.making].length).toBeGreaterThan(0);
      expect(backlog.making.size).toBeLessThanOrEqual(concurrency);
      for (const step of [...backlog.running].filter(() => random() < 0.8)) {
        if (step.step === 'afterwards') followedUp.push(step.source);
        backlog.endStep(step, next(step));
      }
      for (const id of [...backlog.making.keys()].filter(() => random() < 0.1)) backlog.endItem(id);
      const handover = JSON.stringify(backlog.pack());
      expect(handover.length).toBeLessThan(62_000);
      if (random() < 0.2) backlog = new Backlog(run, true, JSON.parse(handover));
    }
    expect([begun.length, new Set(begun).size]).toEqual([run.items, run.items]);
    expect(followedUp.sort((a, b) => a - b)).toEqual([...Array(sources).keys()]);
  },
);
