// The ways in which a file can name an item of a bank.
import { InputError } from '../input-error.js';
import type { Item } from '../items/item.js';
import { type Print, PrintedTest } from './printed-test.js';
import { QuestionTexts } from './question-texts.js';

const WITH_VERSION = /^(.+)@(\d+)$/;

export const namesVersion = (name: string): boolean => WITH_VERSION.test(name);

export class BankQuestions {
  readonly texts: QuestionTexts;
  private readonly versions: Map<string, Item>;
  private readonly own: Map<string, Item>;
  private readonly ids = new Map<string, Set<string>>();

  /** `aliases` are the ids that items had in the files that they came from. `prints` has the likeliest test first. */
  constructor(
    readonly name: string,
    current: Item[],
    earlier: Item[],
    private readonly aliases: [alias: string, id: string][],
    private readonly prints: (Print & { versions: [id: string, version: number][] })[],
  ) {
    this.own = new Map(current.map((item) => [item.id, item]));
    this.versions = new Map([...earlier, ...current].map((item) => [`${item.id}@${item.version}`, item]));
    this.texts = new QuestionTexts([...this.versions.values()]);
    for (const [alias, id] of [...aliases, ...current.map(({ id }) => [id, id] as const)])
      this.ids.set(alias.toLowerCase(), (this.ids.get(alias.toLowerCase()) ?? new Set<string>()).add(id));
  }

  hasId(name: string): boolean {
    return this.ids.has((WITH_VERSION.exec(name)?.[1] ?? name).toLowerCase());
  }

  /** Whether the name is spelt just as an id is, in the same case. */
  hasExactId(name: string): boolean {
    return this.own.has(name) || this.aliases.some(([alias]) => alias === name);
  }

  isIdOf(name: string, { id }: Item): boolean {
    return !!this.ids.get(name.toLowerCase())?.has(id);
  }

  /** `ID@2` names a version. */
  byId(name: string): Item | undefined {
    const [, bare = name, version] = WITH_VERSION.exec(name) ?? [];
    const [id = '', another] = this.own.has(bare) ? [bare] : (this.ids.get(bare.toLowerCase()) ?? []);
    if (another)
      throw new InputError(`"${name}" could be ${id} or ${another}, which came from different files. Use that id.`);
    const item = this.own.get(id);
    return item && version ? this.inVersion(item, version) : item;
  }

  inVersion({ id }: Item, version: string): Item {
    const item = this.versions.get(`${id}@${Number(version)}`);
    if (!item) throw new InputError(`${id} has no version ${version}.`);
    return item;
  }

  /** Each test as it was printed, with today's version of an item wherever that shows the same options. */
  tests(): PrintedTest[] {
    const standIn = (printed: Item): Item => {
      const now = this.own.get(printed.id) ?? printed;
      const optionsOf = ({ options }: Item): string => options.map(({ id }) => id).join();
      return optionsOf(now) === optionsOf(printed) ? now : printed;
    };
    return this.prints.map(({ versions, ...print }) => {
      const items = versions.flatMap(([id, version]) => this.versions.get(`${id}@${version}`) ?? []);
      return new PrintedTest(print, items, standIn);
    });
  }
}
