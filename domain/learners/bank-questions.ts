// The ways in which a file can name an item of a bank.
import { InputError } from '../input-error.js';
import type { Item } from '../items/item.js';
import { formGroups } from './forms.js';
import { QuestionTexts } from './question-texts.js';

const WITH_VERSION = /^(.+)@(\d+)$/;

export const namesVersion = (name: string): boolean => WITH_VERSION.test(name);

/** The items of a printed test, in each form's order. */
export class PrintedTest {
  private readonly orders: Item[][] = [];

  constructor(readonly items: Item[]) {}

  at(number: number, form: number): Item | undefined {
    this.orders[form] ??= formGroups(
      this.items.map((item) => ({ id: item.id, passageFile: item.passage || null, item })),
      form,
    ).flatMap((group) => group.map(({ item }) => item));
    return this.orders[form][number - 1];
  }
}

export class BankQuestions {
  readonly texts: QuestionTexts;
  private readonly versions: Map<string, Item>;
  private readonly own: Map<string, Item>;
  private readonly ids = new Map<string, Set<string>>();

  /** `current` is in the bank's order. `aliases` are the ids that items had in the files that they came from. */
  constructor(
    readonly name: string,
    private readonly current: Item[],
    earlier: Item[],
    private readonly aliases: [alias: string, id: string][],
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

  /** What an export prints today. */
  printed(withDrafts: boolean): PrintedTest {
    return new PrintedTest(
      this.current.filter(({ status }) => status === 'approved' || (withDrafts && status === 'draft')),
    );
  }
}
