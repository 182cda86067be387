import type { ResponseOptions, ResponseReport } from '../services/api/schemas/responses.js';
import { type Http, path } from './http.js';
import { type FileToSend, formOf } from './upload.js';

export interface ResponseCalls {
  analyse(bank: string, file: FileToSend, options?: ResponseOptions): Promise<ResponseReport>;
}

export function responseCalls(http: Http): ResponseCalls {
  return {
    analyse: (bank, file, query) =>
      http.json('POST', path`/banks/${bank}/responses`, { query, body: formOf({ file: [file] }) }),
  };
}
