import type { ImportChoices, ImportReport } from '../schemas/imports.js';
import { type Http, path } from './http.js';
import { type FileToSend, formOf } from './upload.js';

export interface ImportCalls {
  /** Each of `figures` is named by its path in the file. */
  create(bank: string, file: FileToSend, figures?: FileToSend[], choices?: ImportChoices): Promise<ImportReport>;
}

export function importCalls(http: Http): ImportCalls {
  return {
    create: (bank, file, figure = [], query = {}) =>
      http.json('POST', path`/banks/${bank}/imports`, { query, body: formOf({ file: [file], figure }) }),
  };
}
