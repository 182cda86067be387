import type { ImportReport } from '../services/api/schemas/imports.js';
import { type Http, path } from './http.js';
import { type FileToSend, formOf } from './upload.js';

export interface ImportCalls {
  /** Each of `figures` is named by its path in the file. */
  create(bank: string, file: FileToSend, figures?: FileToSend[]): Promise<ImportReport>;
}

export function importCalls(http: Http): ImportCalls {
  return {
    create: (bank, file, figure = []) =>
      http.json('POST', path`/banks/${bank}/imports`, { body: formOf({ file: [file], figure }) }),
  };
}
