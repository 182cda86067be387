import { z } from 'zod';
import { type RenderResult, renderErrorSchema, sceneSchema } from '../../domain/sandbox-protocol.js';
import type { Reply } from './frames.js';
import { LIMITS } from './limits.js';
import { isPlainPng } from './png.js';

export interface Outcome {
  result: RenderResult;
  /** The job broke a limit, crashed or forged its reply, so its worker is replaced. */
  anomalous: boolean;
}

const reportSchema = z.union([
  z.object({ scene: sceneSchema }),
  z.object({ error: renderErrorSchema, crashed: z.boolean() }),
]);
const BROKEN_LIMITS = ['timeout', 'memory', 'output-limit'];
const FORGED: Outcome = {
  result: { ok: false, error: { kind: 'no-figure', message: 'The code returned something other than a figure.' } },
  anomalous: true,
};

/** The job's own process wrote the reply, so none of it is trusted. */
export async function readOutcome(reply: Reply): Promise<Outcome> {
  const report = reportSchema.safeParse(parseJson(reply.report)).data;
  if (!report) return FORGED;
  if ('error' in report) {
    const { kind, message } = report.error;
    const printable = message.slice(-LIMITS.messageLength).replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, ' ');
    const anomalous = report.crashed || BROKEN_LIMITS.includes(kind);
    return { result: { ok: false, error: { kind, message: printable } }, anomalous };
  }
  if (!(await isPlainPng(reply.png, report.scene))) return FORGED;
  return { result: { ok: true, png: reply.png.toString('base64'), scene: report.scene }, anomalous: false };
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}
