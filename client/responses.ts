import type {
  Calibration,
  CalibrationQuery,
  ResponseFile,
  ResponseOptions,
  ResponseReport,
} from '../schemas/responses.js';
import { type Http, path } from './http.js';
import { type FileToSend, formOf } from './upload.js';

export interface ResponseCalls {
  analyse(bank: string, file: FileToSend, options?: ResponseOptions): Promise<ResponseReport>;
  /** The files that the bank's figures are pooled from, oldest first. */
  list(bank: string): Promise<{ files: ResponseFile[] }>;
  /** Takes a file, by its id or name, out of the figures. */
  remove(bank: string, file: string): Promise<ResponseFile>;
  /** Items' figures and parameters, and with `test` its forms' information. */
  calibration(bank: string, query?: CalibrationQuery): Promise<Calibration>;
  /** A CSV file to fill in. */
  sample(bank: string, query?: { test?: string }): Promise<Blob>;
}

export function responseCalls(http: Http): ResponseCalls {
  return {
    analyse: (bank, file, query) =>
      http.json('POST', path`/banks/${bank}/responses`, { query, body: formOf({ file: [file] }) }),
    list: (bank) => http.json('GET', path`/banks/${bank}/responses`),
    remove: (bank, file) => http.json('DELETE', path`/banks/${bank}/responses/${file}`),
    calibration: (bank, query) => http.json('GET', path`/banks/${bank}/calibration`, { query }),
    sample: async (bank, query) => (await http.send('GET', path`/banks/${bank}/responses-sample`, { query })).blob(),
  };
}
