import type {
  ExportOptions,
  ExportReport,
  ImportReport,
  ResponseOptions,
  ResponseReport,
} from '../services/api/schemas/transfers.js';
import { type Http, path } from './http.js';
import { type FileToSend, formOf } from './upload.js';

export interface TransferCalls {
  exports: {
    /** The response's body streams, and its headers name the file. */
    download(bank: string, options: ExportOptions): Promise<Response>;
    /** What the same export's format cannot carry. */
    report(bank: string, options: ExportOptions): Promise<ExportReport>;
  };
  imports: {
    /** Each of `figures` is named by its path in the file. */
    create(bank: string, file: FileToSend, figures?: FileToSend[]): Promise<ImportReport>;
  };
  responses: {
    analyse(bank: string, file: FileToSend, options?: ResponseOptions): Promise<ResponseReport>;
  };
}

export function transferCalls(http: Http): TransferCalls {
  return {
    exports: {
      download: (bank, query) => http.send('GET', path`/banks/${bank}/export`, { query }),
      report: (bank, query) => http.json('GET', path`/banks/${bank}/export-report`, { query }),
    },
    imports: {
      create: (bank, file, figure = []) =>
        http.json('POST', path`/banks/${bank}/imports`, { body: formOf({ file: [file], figure }) }),
    },
    responses: {
      analyse: (bank, file, query) =>
        http.json('POST', path`/banks/${bank}/responses`, { query, body: formOf({ file: [file] }) }),
    },
  };
}
