import type { NewTest, SubstituteQuery, Substitutes, Test, TestFill, TestList } from '../schemas/tests.js';
import { type Http, path } from './http.js';
import { runCalls } from './runs.js';

/** A fill can fall short, as when two new questions give each other away. */
const MOST_FILLS = 3;

export interface AssembleOptions {
  /** With `fill`: called when runs have been started, before they are waited for. */
  onFill?(fill: TestFill): void | Promise<void>;
}

export interface TestCalls {
  /**
   * When the bank cannot meet the blueprint, it throws an `ApiError` whose problem is an `UnmetBlueprint`. With `fill`
   * it first waits for the runs that make what is lacking, and uses their drafts.
   */
  assemble(test: NewTest, options?: AssembleOptions): Promise<Test>;
  list(query?: { bank?: string }): Promise<TestList>;
  /** To download it, give its name as `test` to `exports.download`. */
  get(name: string, query?: { withItems?: boolean }): Promise<Test>;
  delete(name: string): Promise<void>;
  substitutes(query: SubstituteQuery): Promise<Substitutes>;
}

export function testCalls(http: Http): TestCalls {
  return {
    async assemble(test, { onFill } = {}) {
      for (let [body, fills] = [test, 1]; ; fills++) {
        const answer = await http.json<Test | TestFill>('POST', '/tests', { body });
        if ('test' in answer) return answer;
        await onFill?.(answer);
        const ended = [];
        for (const id of answer.runs) ended.push(await runCalls(http).wait(id));
        const fill = fills < MOST_FILLS && ended.every(({ status, delivered }) => status !== 'paused' && delivered > 0);
        body = { ...test, fill, runs: [...(body.runs ?? []), ...answer.runs] };
      }
    },
    list: (query) => http.json('GET', '/tests', { query }),
    get: (name, query) => http.json('GET', path`/tests/${name}`, { query }),
    delete: (name) => http.json('DELETE', path`/tests/${name}`),
    substitutes: (body) => http.json('POST', '/test-substitutes', { body }),
  };
}
