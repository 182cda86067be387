// A real store in a folder of its own, and a bank with every kind of key.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll } from 'vitest';
import { DIRECT_AGENTS } from '../../activities/direct.js';
import { openStore, type Store } from '../../adapters/store/store.js';
import type { ExportReport, ImportReport } from '../../client/index.js';
import type { Item } from '../../domain/items/item.js';
import { type ExportRequest, prepareExport } from '../../operations/export-bank.js';
import { importBank } from '../../operations/import-bank.js';
import type { ImportChoices } from '../../schemas/imports.js';

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
export const FIGURE = { path: `data:image/png;base64,${PNG.toString('base64')}`, alt: 'Triangle "ABC" & <its> height' };
const PASSAGE = 'Otters eat urchins.\n\nUrchins eat kelp, so where otters live, kelp thrives.';

const typed = (id: string, stem: string, key: object, more = {}) => ({
  id,
  kind: 'math',
  type: 'geometry',
  stem,
  options: [],
  key,
  ...more,
});

export const MIXED = [
  {
    id: 'otters',
    kind: 'reading',
    type: 'inferential',
    passage: PASSAGE,
    stem: 'Why does kelp thrive?',
    options: [
      { text: 'Otters plant it', feedback: 'Nothing says so.' },
      { text: 'Fewer urchins eat it', feedback: 'Otters eat them.' },
      { text: 'The water is cold', feedback: '' },
    ],
    key: 1,
    explanation: 'Join both sentences.',
  },
  {
    id: '7',
    question: 'Tea is $5 and cake $8. Is <b>x</b> & ]]> {a=b} ~#: \\ text?',
    options: ['=SUM(A1)', '-5', '@x', '%50% [html]'],
    key: 1,
  },
  {
    id: 'latex',
    question: 'Simplify $\\frac{\\sqrt{12}}{2}$ if \\(x^2<3\\).',
    options: ['$\\sqrt[3]{3}$', '$\\overline{AB}$', '$\\left(\\begin{matrix}1&2\\\\3&4\\end{matrix}\\right)$'],
    key: 0,
  },
  {
    id: 'urchins',
    passage: PASSAGE,
    question: 'What do urchins eat?',
    options: ['Kelp', 'Otters', 'Sand', 'Ice'],
    key: 'A',
  },
  typed('whole', 'Find ∠ABC.', { type: 'number', value: 47.00000000001, unit: '°', text: '47°' }, { figure: FIGURE }),
  typed('surd', 'Find AC.', { type: 'number', value: 5 * Math.sqrt(13), text: '5√13' }, { explanation: 'AC² = 325.' }),
  typed(
    'rounded',
    'Find x to the nearest tenth.',
    { type: 'number', value: -7.449, text: '−7.4' },
    { spec: { decimals: 1 } },
  ),
  typed('point', 'Find the vertex.', { type: 'point', value: [2, -3], text: '(2, −3)' }),
  typed('range', 'Find the range.', {
    type: 'intervals',
    value: [{ from: 0, to: null, fromClosed: true, toClosed: false }],
    text: '[0, ∞)',
  }),
  typed('line', 'Find the curve.', { type: 'equation', value: 'y = x^2 - 1', text: 'y = x² − 1' }),
  typed('yes-no', 'Is AB ∥ CD?', { type: 'boolean', value: false, text: 'No' }),
  typed('words', 'Name the shape.', { type: 'text', value: 'kite', text: 'kite', alsoAccepted: ['a*kite'] }),
];

export const jsonLines = (rows: object[]): string => rows.map((row) => JSON.stringify(row)).join('\n');

export function unzipText(bytes: Buffer): Record<string, string> {
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, content]) => [path, strFromU8(content)]));
}

export class TestBanks {
  readonly folder = mkdtempSync(join(tmpdir(), 'itemwright-'));
  store!: Store;
  private made = 0;

  constructor() {
    beforeAll(async () => {
      this.store = await openStore(join(this.folder, 'itemwright.db'));
      await this.import('mixed', jsonLines(MIXED));
    });
    afterAll(async () => {
      await this.store.close();
      rmSync(this.folder, { recursive: true, force: true });
    });
  }

  newName(): string {
    return `bank ${++this.made}`;
  }

  import(bank: string, content: string | Uint8Array, name = 'upload', choices?: ImportChoices): Promise<ImportReport> {
    return importBank(
      { store: async () => this.store, agents: DIRECT_AGENTS },
      { name, bytes: Buffer.from(content) },
      bank,
      choices,
    );
  }

  /** Into a new bank. */
  async read(content: string | Uint8Array, name?: string, choices?: ImportChoices): Promise<Item[]> {
    const bank = this.newName();
    await this.import(bank, content, name, choices);
    return this.store.items.list({ bank });
  }

  async export(format: string, request: Partial<ExportRequest> = {}): Promise<ExportReport & { bytes: Buffer }> {
    const { blocks, report } = await prepareExport(this.store, {
      bank: 'mixed',
      format,
      includeDrafts: true,
      ...request,
    });
    const bytes = await buffer(blocks);
    return { ...report(), bytes };
  }

  async decide(id: string, status: 'approved' | 'rejected'): Promise<void> {
    const decision = { id: `${id} ${status}`, item_id: id, version: 1, decided_by: null, feedback: null, detail: null };
    await this.store.decisions.add(
      { ...decision, action: status === 'approved' ? 'approve' : 'reject', result: 'applied' },
      status,
    );
  }
}
