import type { ExportOptions, ExportReport } from '../services/api/schemas/exports.js';
import { type Http, path } from './http.js';

export interface ExportCalls {
  /** The response's body streams, and its headers name the file. */
  download(bank: string, options: ExportOptions): Promise<Response>;
  /** What the same export's format cannot carry. */
  report(bank: string, options: ExportOptions): Promise<ExportReport>;
}

export function exportCalls(http: Http): ExportCalls {
  return {
    download: (bank, query) => http.send('GET', path`/banks/${bank}/export`, { query }),
    report: (bank, query) => http.json('GET', path`/banks/${bank}/export-report`, { query }),
  };
}
