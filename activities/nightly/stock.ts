// Reads a blueprint's sources as they are tonight.
import type { Reading } from '../../adapters/store/holdings.js';
import { InputError } from '../../domain/input-error.js';
import type { ItemModel } from '../../domain/maths/item-models/item-model.js';
import type { Problem } from '../../domain/maths/problem.js';
import { type Absence, absenceOf, isOverdue } from '../../domain/nightly/absence.js';
import { type Blueprint, type BlueprintPart, isWithin } from '../../domain/nightly/blueprint.js';
import type { Member } from '../../domain/nightly/member.js';
import type { Subject } from '../../domain/nightly/plan.js';
import type { NightSummary, Reason, Trouble } from '../../domain/nightly/report.js';
import type { World } from '../agent.js';
import type { Pictures, SourceFile } from './world.js';

const PICTURE = /\.(?:png|jpe?g|gif|webp)$/i;

/** A subject and its items. */
export interface Holding extends Subject {
  members: Member[];
}

interface Stock {
  subjects: Map<string, Subject>;
  /** The sources that were read, and whether every problem in each could be. */
  read: Map<string, { whole: boolean }>;
  /** The item models among the sources, and the source of each. */
  models: Map<ItemModel, string>;
}

/** One pipeline's sources, and the tally of what became of them. */
export class Stocktaking {
  readonly troubles: Trouble[] = [];
  readonly counts: NightSummary['sources'] = { unchanged: 0, changed: 0, unread: 0 };
  readonly unread: Trouble[] = [];
  private readonly fates = new Map<string, { absence: Absence; gone?: Reason }>();

  constructor(
    readonly world: World,
    readonly bank: string,
    private readonly blueprint: Blueprint,
    readonly part: BlueprintPart | undefined,
    private readonly readings: Map<string, Reading>,
    /** Stores what was read, for the next night to compare with. */
    private readonly putReading: (name: string, reading: Reading) => Promise<void>,
  ) {}

  /** Of two documents with the same text, one that `hasItems` counts, or else the first. */
  async documents(hasItems: (subject: string) => boolean): Promise<Map<string, Subject>> {
    const { store, hash, readDocument } = this.world;
    const pages = this.part?.settings.pages;
    const byText = new Map<string, Subject>();
    await this.each(async (source) => {
      const { name, bytes } = source;
      const stamp = hash(`${hash(bytes)} ${pages ?? ''}`);
      const before = this.readings.get(`reading ${name}`);
      let { file, text } = before ?? {};
      if (before?.stamp !== stamp || !text) {
        const { segments } = await readDocument(source, { pages });
        text = await store.files.put(JSON.stringify({ segments }));
        if (text !== before?.text || !file) file = await store.files.put(bytes);
      }
      await this.remember(`reading ${name}`, { stamp, file, text });
      const found: Subject = {
        pipeline: 'reading',
        subject: `document ${hash(name)}`,
        source: name,
        label: name,
        basis: text,
        file,
      };
      const twin = byText.get(text);
      const [kept, spare] =
        !twin || (hasItems(found.subject) && !hasItems(twin.subject)) ? [found, twin] : [twin, found];
      byText.set(text, kept);
      if (spare)
        this.troubles.push({
          source: spare.source,
          kind: 'duplicate',
          message: `It has the same text as ${kept.source}.`,
        });
    });
    return new Map([...byText.values()].map((subject) => [subject.subject, subject]));
  }

  /** A problem is known by what it says, wherever it stands. */
  async problems(): Promise<Stock> {
    const { store, hash, problemsIn } = this.world;
    const stock: Stock = { subjects: new Map(), read: new Map(), models: new Map() };
    await this.each(async (file, pictures) => {
      const entries = await problemsIn(file, pictures);
      const text = hash(JSON.stringify(entries.map(({ content }) => content)));
      const isNew = text !== this.readings.get(`math ${file.name}`)?.text;
      for (const { name, content, attachment, error, itemModel, tags } of entries) {
        if (error) {
          this.troubles.push({ source: name, kind: 'unreadable', message: withoutName(name, error) });
          continue;
        }
        if (itemModel) {
          stock.models.set(itemModel, file.name);
          continue;
        }
        if (isNew) for (const bytes of [content, attachment]) if (bytes) await store.files.put(bytes).then(breathe);
        const subject = this.problemSubject(content);
        const found = { subject, source: file.name, label: name, basis: subject, file: hash(content), tags };
        if (!stock.subjects.has(subject)) stock.subjects.set(subject, { pipeline: 'math', ...found });
      }
      stock.read.set(file.name, { whole: entries.every(({ error }) => !error) });
      await this.remember(`math ${file.name}`, { text });
    });
    return stock;
  }

  /** The answer that came with a problem is no part of it: the key is computed. */
  problemSubject(stored: Buffer | string): string {
    const { text, spec, image }: Problem = JSON.parse(stored.toString());
    return `problem ${this.world.hash(JSON.stringify([text, spec, image?.file]))}`;
  }

  absence(name: string): Absence {
    return this.fates.get(name)?.absence ?? absenceOf(name, this.part?.sources ?? [], this.unread);
  }

  /** Why the items of a source that was not read must go, if they must. Ask only of one that has items. */
  async fateOf(pipeline: string, name: string): Promise<Reason | undefined> {
    if (this.fates.has(name)) return this.fates.get(name)?.gone;
    const absence = this.absence(name);
    let gone: Reason | undefined = absence === 'removed' ? 'source-removed' : undefined;
    if (absence === 'missing' && !this.troubles.some(({ source, kind }) => kind === 'duplicate' && source === name)) {
      const now = new Date().toISOString();
      const { missingSince = now, ...reading } = this.readings.get(`${pipeline} ${name}`) ?? {};
      await this.putReading(`${pipeline} ${name}`, { ...reading, missingSince });
      if (isOverdue(missingSince, now, this.blueprint.retireMissingAfterDays)) gone = 'source-missing';
      else if (!this.unread.some(({ source }) => isWithin(name, source))) {
        this.counts.unread++;
        this.troubles.push({
          source: name,
          kind: 'missing',
          message: `It has been missing since ${missingSince.slice(0, 10)}. Its items stay.`,
        });
      }
    }
    this.fates.set(name, { absence, gone });
    return gone;
  }

  private async remember(name: string, reading: Reading): Promise<void> {
    const before = this.readings.get(name);
    this.counts[before?.text === reading.text ? 'unchanged' : 'changed']++;
    if (JSON.stringify(before) !== JSON.stringify(reading)) await this.putReading(name, reading);
  }

  /** A source that cannot be read fails alone. */
  private async each(read: (file: SourceFile, pictures: Pictures) => Promise<void>): Promise<void> {
    if (!this.part) return;
    const { sources, settings } = this.part;
    const { store, sourceFiles } = this.world;
    const note = (trouble: Trouble): void => {
      const plain = { ...trouble, message: withoutName(trouble.source, trouble.message) };
      this.unread.push(plain);
      this.troubles.push(plain);
      this.counts.unread++;
    };
    const attempt = async (file: SourceFile, pictures: Pictures): Promise<void> => {
      await breathe();
      await read(file, pictures).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        note({ source: file.name, kind: 'unreadable', message: error.message });
      });
    };
    const reach = this.blueprint.confined ? 'allowed' : 'anywhere';
    const paths = sources.flatMap((source) => ('path' in source ? [source.path] : []));
    for await (const found of sourceFiles(paths, settings.pipeline, reach)) {
      if ('bytes' in found) await attempt(found, reach);
      else note(found);
    }
    const uploads = sources.flatMap((source) =>
      'file' in source ? [{ name: source.name, read: () => store.files.get(source.file) }] : [],
    );
    for (const { name, read: bytesOf } of uploads) {
      if (settings.pipeline === 'reading' || !PICTURE.test(name))
        await attempt({ name, bytes: await bytesOf() }, uploads);
    }
  }
}

function withoutName(name: string, message: string): string {
  return message.startsWith(`${name}: `) ? message.slice(name.length + 2) : message;
}

/** SQLite answers without yielding, and a long loop over it would starve the worker's heartbeats. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
