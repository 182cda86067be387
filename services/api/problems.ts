// Errors as RFC 9457 problem documents.

import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ModelError } from '../../adapters/models/model.js';
import { fullDisk } from '../../adapters/store/disk.js';
import { InputError } from '../../domain/input-error.js';
import { type Issue as Finding, plainIssue } from '../../domain/plain-issue.js';
import { Refusal } from '../../operations/refusal.js';
import type { ProblemDocument } from '../../schemas/common.js';

type FieldErrors = NonNullable<ProblemDocument['errors']>;

interface Issue extends Finding {
  path: (string | number)[];
  errors?: Issue[][];
}

const MOST_FIELDS_NAMED = 20;
const RETRY_AFTER_SECONDS = 5;

export function problem(status: number, detail: string, errors?: FieldErrors): ProblemDocument {
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, detail, errors };
}

function issuesOf({ validation = [] }: FastifyError): Issue[] {
  return validation.map(({ instancePath, keyword, message = 'Invalid input', params }) => ({
    ...params,
    code: keyword,
    message,
    path: instancePath.split('/').filter(Boolean),
  }));
}

function fieldErrors(issues: Issue[], above: Issue['path'] = []): FieldErrors {
  return issues.slice(0, MOST_FIELDS_NAMED).flatMap((issue) => {
    const { code, path, keys, errors = [] } = issue;
    const here = [...above, ...path];
    // Of a union, the member that has the value's type says what is wrong with it.
    const [meant, another] = errors.filter(
      (member) => !member.some((it) => it.code === 'invalid_type' && !it.path.length),
    );
    if (code === 'invalid_union' && meant && !another) return fieldErrors(meant, here);
    if (!keys) return [{ field: fieldName(here), message: plainIssue(issue) }];
    return keys.map((key) => ({ field: fieldName([...here, key]), message: 'Unknown field' }));
  });
}

function fieldName(path: Issue['path']): string {
  return path
    .map((step) => `${step}`.slice(0, 100))
    .map((step, index) => (/^\d+$/.test(step) ? `[${step}]` : index > 0 ? `.${step}` : step))
    .join('');
}

/** Undefined when the fault is not the caller's. */
export function callersProblem(error: FastifyError, request: FastifyRequest): ProblemDocument | undefined {
  const about = (status: number, field: string | undefined, message: string): ProblemDocument =>
    problem(status, message, field === undefined ? undefined : [{ field, message }]);
  if (error instanceof Refusal) return about(error.status, error.field, error.message);
  if (error instanceof InputError) return problem(422, error.message);
  if (error.validation) {
    const errors = fieldErrors(issuesOf(error))
      .slice(0, MOST_FIELDS_NAMED)
      .map(({ field, message }) => ({ field: field || (error.validationContext ?? 'body'), message }));
    return problem(
      400,
      errors.map(({ field, message }) => `${field}: ${message.replace(/\.$/, '')}.`).join(' '),
      errors,
    );
  }
  const { statusCode = 500, code = '' } = error;
  if (statusCode < 400 || statusCode >= 500 || !code.startsWith('FST_')) return undefined;
  if (statusCode === 415) return about(415, 'Content-Type', 'Send the body as application/json.');
  if (code !== 'FST_ERR_CTP_BODY_TOO_LARGE')
    return about(statusCode, /_CTP_/.test(code) ? 'body' : 'url', error.message);
  return about(413, 'body', `The body is over the limit of ${request.routeOptions.bodyLimit / 2 ** 20} MB.`);
}

/** A fault of the server's surroundings whose cause is known. Undefined for any other. */
export async function surroundingsProblem(error: unknown, home: string): Promise<ProblemDocument | undefined> {
  if (error instanceof ModelError) return problem(error.kind === 'unknown-model' ? 422 : 503, error.message);
  const full = await fullDisk(home, error);
  return full ? problem(507, `${full} Free some space, and try again.`) : undefined;
}

export function sendProblem(reply: FastifyReply, document: ProblemDocument): FastifyReply {
  if (document.status === 401) reply.header('www-authenticate', 'Bearer');
  if (document.status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
  // Closing the connection on a client that is still sending would lose it the answer.
  reply.removeHeader('connection').removeHeader('content-disposition');
  return reply.code(document.status).type('application/problem+json').send(JSON.stringify(document));
}
