import { expect } from 'vitest';
import type { ProblemDocument } from '../../client/index.js';

export async function expectProblem(answer: Promise<Response>, status: number, field?: string): Promise<string> {
  const response = await answer;
  const problem = (await response.json()) as ProblemDocument;
  expect(problem).toMatchObject({ type: 'about:blank', status, ...(field && { errors: [{ field }] }) });
  expect(response.status).toBe(status);
  expect(response.headers.get('content-type')).toContain('application/problem+json');
  return problem.detail;
}
