// What goes over a worker's standard input and output. exchange.py has the same layouts.
import { LIMITS } from './limits.js';

const REQUEST_HEADER_BYTES = 8;
const REPLY_HEADER_BYTES = 8;

export interface Job {
  code: string;
  timeoutMs: number;
}

/** Both parts are empty in the frame that says "ready for a job". */
export interface Reply {
  report: Buffer;
  png: Buffer;
}

export function encodeJob(job: Job): Buffer {
  const code = Buffer.from(job.code);
  const header = Buffer.alloc(REQUEST_HEADER_BYTES);
  header.writeUInt32BE(job.timeoutMs, 0);
  header.writeUInt32BE(code.length, 4);
  return Buffer.concat([header, code]);
}

/** Throws on a length past the limits, before anything is kept for it. */
export async function* readReplies(output: AsyncIterable<Buffer>): AsyncGenerator<Reply, void> {
  let chunks: Buffer[] = [];
  let held = 0;
  let wanted = REPLY_HEADER_BYTES;
  for await (const chunk of output) {
    chunks.push(chunk);
    held += chunk.length;
    while (held >= wanted) {
      const bytes = Buffer.concat(chunks);
      const [reportBytes, pngBytes] = [bytes.readUInt32BE(0), bytes.readUInt32BE(4)];
      if (reportBytes > LIMITS.reportBytes || pngBytes > LIMITS.pngBytes) throw new Error('Its reply was too large.');
      const pngStart = REPLY_HEADER_BYTES + reportBytes;
      wanted = pngStart + pngBytes;
      if (held < wanted) break;
      yield { report: bytes.subarray(REPLY_HEADER_BYTES, pngStart), png: bytes.subarray(pngStart, wanted) };
      chunks = [bytes.subarray(wanted)];
      held -= wanted;
      wanted = REPLY_HEADER_BYTES;
    }
  }
}
