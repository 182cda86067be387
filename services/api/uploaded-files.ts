// Files in a request: the parts of a form, or the whole body under `?name=`.
import multipart from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import type { Api, ApiContext } from './api.js';
import { mostUploadBytes } from './limits.js';
import { Refusal } from './refusal.js';
import { text } from './schemas/common.js';

export interface UploadedFile {
  /** The form's field, or `body`. */
  field: string;
  name: string;
  bytes: Buffer;
}

const MOST_FILES = 20_000;
const fileName = text(1000);

export const uploadQuery = {
  name: fileName.optional().describe("The file's name, when the body is the file itself and not a form."),
};

/** For a route's `config`: the body is read by hand, so the OpenAPI document is told of it. */
export function filesBody(fields: Record<string, string>): { requestBody: object } {
  const file = { type: 'string', contentMediaType: 'application/octet-stream' };
  const properties = Object.fromEntries(
    Object.entries(fields).map(([field, description]) => [field, { type: 'array', items: file, description }]),
  );
  const form = { type: 'object', properties, required: ['file'] };
  const content = { 'multipart/form-data': { schema: form }, 'application/octet-stream': { schema: file } };
  return { requestBody: { required: true, content } };
}

/** Makes the routes of `scope` take files of any type, and gives the function that reads them. */
export async function takeFiles(
  scope: Api,
  context: ApiContext,
): Promise<(request: FastifyRequest) => Promise<[UploadedFile, ...UploadedFile[]]>> {
  const limit = mostUploadBytes(context);
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', (_request, _payload, done) => done(null));
  await scope.register(multipart, {
    preservePath: true,
    limits: { fileSize: Number.POSITIVE_INFINITY, parts: MOST_FILES, fields: 100, fieldSize: 1000 },
  });
  return async (request) => {
    try {
      const [first, ...others] = await readFiles(request, limit);
      if (!first) throw new Refusal(400, 'The form has no file. Add one, as with `curl -F file=@PATH`.', 'file');
      return [first, ...others];
    } catch (error) {
      // Many clients read no answer until they have sent everything.
      request.raw.unpipe().resume();
      if (error instanceof Refusal) throw error;
      if ((error as { statusCode?: number }).statusCode === 413)
        throw new Refusal(413, `A form has at most ${MOST_FILES} parts.`, 'body');
      throw new Refusal(400, `The body cannot be read: ${(error as Error).message}.`, 'body');
    }
  };
}

async function readFiles(request: FastifyRequest, limit: number): Promise<UploadedFile[]> {
  const tooLarge = (field: string): Refusal =>
    new Refusal(413, `The upload is over this server's limit of ${limit / 2 ** 20} MB a request.`, field);
  let total = 0;
  const read = async (
    field: string,
    name: string | undefined,
    chunks: AsyncIterable<Buffer>,
  ): Promise<UploadedFile> => {
    const named = fileName.safeParse(name);
    if (!named.success) throw new Refusal(400, 'Give the file a name of 1 to 1000 characters.', field);
    const kept: Buffer[] = [];
    for await (const chunk of chunks) {
      total += chunk.length;
      if (total > limit) throw tooLarge(field);
      kept.push(chunk);
    }
    if (kept.every(({ length }) => length === 0)) throw new Refusal(422, `${named.data}: the file is empty.`, field);
    return { field, name: named.data, bytes: Buffer.concat(kept) };
  };

  if (!request.isMultipart()) {
    const { name } = request.query as { name?: string };
    if (!name) throw new Refusal(400, 'Send a multipart form, or name the file with ?name=.', 'name');
    if (Number(request.headers['content-length']) > limit) throw tooLarge('body');
    return [await read('body', name, request.raw.iterator({ destroyOnReturn: false }))];
  }
  const files: UploadedFile[] = [];
  for await (const part of request.parts()) {
    if (part.type !== 'file')
      throw new Refusal(
        400,
        `The form's "${part.fieldname}" is not a file. With curl, write file=@PATH. Options go in the query.`,
        part.fieldname,
      );
    files.push(await read(part.fieldname, part.filename, part.file));
  }
  return files;
}

export function onlyOne([file, another]: UploadedFile[]): UploadedFile {
  if (!file || another) throw new Refusal(400, 'Send one file as "file".', 'file');
  return file;
}
