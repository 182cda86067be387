// Files in a request: the parts of a form, or the whole body under `?name=`.
import multipart from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import type { Content } from '../../adapters/store/files.js';
import type { ApiContext } from '../../operations/host.js';
import { mostUploadBytes } from '../../operations/limits.js';
import { Refusal } from '../../operations/refusal.js';
import { text } from '../../schemas/common.js';
import type { Api } from './api.js';
import { type Spool, withSpool } from './spool.js';

export interface UploadedFile {
  /** The form's field, or `body`. */
  field: string;
  name: string;
  bytes: Buffer;
}

type SpooledFile = Omit<UploadedFile, 'bytes'> & { content: Content };
type Several<T> = [T, ...T[]];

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

/** Makes the routes of `scope` take files of any type. The function it gives lends a request's files, on disk, to `use`. */
export async function spoolFiles(
  scope: Api,
  context: ApiContext,
): Promise<<T>(request: FastifyRequest, use: (files: Several<SpooledFile>) => Promise<T>) => Promise<T>> {
  const limit = mostUploadBytes(context);
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', (_request, _payload, done) => done(null));
  await scope.register(multipart, {
    preservePath: true,
    limits: { fileSize: Number.POSITIVE_INFINITY, parts: MOST_FILES, fields: 100, fieldSize: 1000 },
  });
  return (request, use) => withSpool(async (spool) => use(await receive(request, limit, spool)));
}

/** As `spoolFiles`, for routes that need their files in memory. */
export async function takeFiles(
  scope: Api,
  context: ApiContext,
): Promise<(request: FastifyRequest) => Promise<Several<UploadedFile>>> {
  const withFiles = await spoolFiles(scope, context);
  const load = async ({ field, name, content }: SpooledFile): Promise<UploadedFile> => {
    const { buffer, byteOffset, length } = await content.slice(0, content.size);
    return { field, name, bytes: Buffer.from(buffer, byteOffset, length) };
  };
  return (request) => withFiles(request, ([first, ...others]) => Promise.all([load(first), ...others.map(load)]));
}

async function receive(request: FastifyRequest, limit: number, spool: Spool): Promise<Several<SpooledFile>> {
  try {
    const [first, ...others] = await readFiles(request, limit, spool);
    if (!first) throw new Refusal(400, 'The form has no file. Add one, as with `curl -F file=@PATH`.', 'file');
    return [first, ...others];
  } catch (error) {
    // Many clients read no answer until they have sent everything.
    request.raw.unpipe().resume();
    const { statusCode, syscall } = error as { statusCode?: number; syscall?: string };
    // A spool that cannot be written is no fault of the caller's.
    if (error instanceof Refusal || syscall === 'write') throw error;
    if (statusCode === 413) throw new Refusal(413, `A form has at most ${MOST_FILES} parts.`, 'body');
    throw new Refusal(400, `The body cannot be read: ${(error as Error).message}.`, 'body');
  }
}

async function readFiles(request: FastifyRequest, limit: number, spool: Spool): Promise<SpooledFile[]> {
  const tooLarge = (field: string): Refusal =>
    new Refusal(413, `The upload is over this server's limit of ${limit / 2 ** 20} MB a request.`, field);
  let total = 0;
  const read = async (field: string, name: string | undefined, chunks: AsyncIterable<Buffer>): Promise<SpooledFile> => {
    const named = fileName.safeParse(name);
    if (!named.success) throw new Refusal(400, 'Give the file a name of 1 to 1000 characters.', field);
    const content = await spool.add(chunks, ({ length }) => {
      total += length;
      if (total > limit) throw tooLarge(field);
    });
    if (content.size === 0) throw new Refusal(422, `${named.data}: the file is empty.`, field);
    return { field, name: named.data, content };
  };

  if (!request.isMultipart()) {
    const { name } = request.query as { name?: string };
    if (!name) throw new Refusal(400, 'Send a multipart form, or name the file with ?name=.', 'name');
    if (Number(request.headers['content-length']) > limit) throw tooLarge('body');
    return [await read('body', name, request.raw.iterator({ destroyOnReturn: false }))];
  }
  const files: SpooledFile[] = [];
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
