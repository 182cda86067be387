// Errors as RFC 9457 problem documents.
import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { InputError } from '../../domain/input-error.js';
import { Refusal } from './refusal.js';
import type { ProblemDocument } from './schemas/common.js';

type FieldErrors = NonNullable<ProblemDocument['errors']>;

const MOST_FIELDS_NAMED = 20;
const RETRY_AFTER_SECONDS = 5;

export function problem(status: number, detail: string, errors?: FieldErrors): ProblemDocument {
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, detail, errors };
}

function fieldErrors({ validation = [], validationContext = 'body' }: FastifyError): FieldErrors {
  const errors = validation.flatMap(({ instancePath, keyword, message = 'Invalid input', params }) => {
    const path = instancePath.split('/').filter(Boolean);
    const field = (...steps: string[]): string =>
      [...path, ...steps].map((step, at) => (/^\d+$/.test(step) ? `[${step}]` : at ? `.${step}` : step)).join('');
    if (keyword !== 'unrecognized_keys') return [{ field: field() || validationContext, message }];
    return (params.keys as string[]).map((key) => ({ field: field(key.slice(0, 100)), message: 'Unknown field' }));
  });
  return errors.slice(0, MOST_FIELDS_NAMED);
}

/** Undefined when the fault is not the caller's. */
export function callersProblem(error: FastifyError, request: FastifyRequest): ProblemDocument | undefined {
  const about = (status: number, field: string | undefined, message: string): ProblemDocument =>
    problem(status, message, field === undefined ? undefined : [{ field, message }]);
  if (error instanceof Refusal) return about(error.status, error.field, error.message);
  if (error instanceof InputError) return problem(422, error.message);
  if (error.validation) {
    const errors = fieldErrors(error);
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

export function sendProblem(reply: FastifyReply, document: ProblemDocument): FastifyReply {
  if (document.status === 401) reply.header('www-authenticate', 'Bearer');
  if (document.status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
  reply.removeHeader('content-disposition');
  return reply.code(document.status).type('application/problem+json').send(JSON.stringify(document));
}
