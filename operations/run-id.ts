import { randomUUID } from 'node:crypto';
import { stampedId } from '../workflows/stamped-id.js';

export function newRunId(kind: string): string {
  return stampedId(kind, randomUUID());
}
