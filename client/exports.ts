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
    download: (bank, { ids, ...query }) =>
      http.send(ids ? 'POST' : 'GET', path`/banks/${bank}/export`, { query, body: ids && { ids } }),
    list: (bank) => http.json('GET', path`/banks/${bank}/exports`),
    report: (bank, { ids, ...query }) =>
      http.json(ids ? 'POST' : 'GET', path`/banks/${bank}/export-report`, { query, body: ids && { ids } }),
  };
}
