import { canvas } from './canvas.js';
import { csv } from './csv.js';
import { docx } from './docx.js';
import type { Format } from './format.js';
import { gift } from './gift.js';
import { printHtml } from './html.js';
import { jsonl } from './jsonl.js';
import { moodle } from './moodle.js';
import { qti21 } from './qti21.js';
import { qti30 } from './qti30.js';

export const FORMATS: Record<string, Format> = {
  canvas,
  moodle,
  qti21,
  qti30,
  gift,
  csv,
  jsonl,
  docx,
  html: printHtml,
};
