// Reads each document once: callers at the same time share a reading, and a slow one is kept in the store.
import { setImmediate } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { wordsIn } from '../../domain/reading/sections.js';
import type { Document } from '../../domain/text/document.js';
import { contentHash, contentOf } from '../store/files.js';
import type { Store } from '../store/store.js';
import { VERSION } from '../version.js';
import { outcomeOf, ReadingStopped, readAllowance, resultOf, stopReading } from './apart/index.js';
import type { Allowance, Outcome } from './apart/messages.js';
import type { Input, ReadOptions } from './reader.js';

/** Below this, reading again costs less than a write to the store. */
const WORTH_KEEPING_MS = 250;
const SEGMENTS_PER_TURN = 100;

/** A document's bytes, or their id in the store. */
type Source = Input | { name: string; file: string };

interface Surroundings {
  env: NodeJS.ProcessEnv;
  store(): Promise<Store>;
  /** An estimate on the command line opens the store only if it has something to keep. */
  storeIsOpen(): boolean;
}

/** `wordsIn` remembers. Counted all at once, as its callers would, a long book would hold up the process. */
async function withWordsCounted(document: Document): Promise<Document> {
  for (const [index, { sentences }] of document.segments.entries()) {
    wordsIn(sentences);
    if ((index + 1) % SEGMENTS_PER_TURN === 0) await setImmediate();
  }
  return document;
}

export class Documents {
  private readonly underWay = new Map<string, Promise<Outcome>>();
  private stopped = false;

  constructor(private readonly around: Surroundings) {}

  /** Throws an `InputError` that names the file and the cause. */
  async read(source: Source, { pages, password }: ReadOptions): Promise<Document> {
    const allowance = readAllowance(this.around.env);
    const file = 'file' in source ? source.file : (await contentOf(source.bytes)).id;
    // An older V8 cannot open what a newer one has serialised.
    const id = contentHash(
      JSON.stringify([file, source.name, pages, password, allowance, VERSION, process.versions.v8]),
    );
    const outcome =
      this.underWay.get(id) ??
      this.keptOrNew(id, source, { pages, password }, allowance).finally(() => this.underWay.delete(id));
    this.underWay.set(id, outcome);
    return withWordsCounted(await resultOf<'document'>(source.name, await outcome));
  }

  stop(): void {
    this.stopped = true;
    stopReading();
  }

  private async keptOrNew(id: string, source: Source, options: ReadOptions, allowance: Allowance): Promise<Outcome> {
    const { store, storeIsOpen } = this.around;
    const kept = storeIsOpen() && (await (await store()).readings.find(id));
    if (kept) return deserialize(kept);
    if (this.stopped) throw new ReadingStopped();
    const load = async (): Promise<Uint8Array> =>
      'file' in source ? (await store()).files.get(source.file) : source.bytes;
    const outcome = await outcomeOf('document', { name: source.name, load }, options, allowance);
    // A store that cannot keep it only costs another reading.
    if (outcome.processorMs >= WORTH_KEEPING_MS)
      await store()
        .then(({ readings }) => readings.put(id, serialize(outcome)))
        .catch(() => {});
    return outcome;
  }
}
