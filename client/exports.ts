import type { ExportOptions, ExportReport, PastExports } from '../schemas/exports.js';
import { type Http, path } from './http.js';

export interface ExportCalls {
  /** The response's body streams, and its headers name the file. */
  download(bank: string, options: ExportOptions): Promise<Response>;
  /** What the same export's format cannot carry. */
  report(bank: string, options: ExportOptions): Promise<ExportReport>;
  /** The last ones, newest first. */
  list(bank: string): Promise<PastExports>;
}

export function exportCalls(http: Http): ExportCalls {
  return {
    download: (bank, query) => http.send('GET', path`/banks/${bank}/export`, { query }),
    list: (bank) => http.json('GET', path`/banks/${bank}/exports`),
    report: (bank, query) => http.json('GET', path`/banks/${bank}/export-report`, { query }),
  };
}
