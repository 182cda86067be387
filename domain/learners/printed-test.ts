import type { Item } from '../items/item.js';
import { formGroups } from './forms.js';

export interface Print {
  /** Absent for what the bank would print today. */
  printedAt?: string;
  withDrafts?: boolean;
}

/** The items of a printed test, in each form's order. */
export class PrintedTest {
  private readonly orders: Item[][] = [];

  constructor(
    readonly print: Print,
    readonly items: Item[],
    private readonly standIn: (printed: Item) => Item,
  ) {}

  at(number: number, form: number): Item | undefined {
    this.orders[form] ??= formGroups(
      this.items.map((item) => ({ id: item.id, passageFile: item.passage || null, item })),
      form,
    ).flatMap((group) => group.map(({ item }) => this.standIn(item)));
    return this.orders[form][number - 1];
  }
}
