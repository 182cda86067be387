// A server with a worker, for the test file that imports this, and banks on it.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Blueprint, NewDecision, NightChange, NightReport } from '../../client/index.js';
import type { Item } from '../../domain/items/item.js';
import { Service } from '../support/service.js';
import { Workshop } from '../support/workshop.js';

export const shop = new Workshop({ temporal: true });
export const ALLOWED = join(shop.folder, 'books');
Object.assign(shop.env, { ITEMWRIGHT_SOURCE_FOLDERS: ALLOWED, ITEMWRIGHT_REASONING_TOKENS: '0' });
export const service = new Service(shop, { tokens: true });
export const WAIT = { timeout: 60_000, interval: 50 };

/** A bank with a folder of its own. */
export class Bank {
  readonly folder: string;

  constructor(readonly name: string) {
    this.folder = join(ALLOWED, name);
    mkdirSync(this.folder, { recursive: true });
  }

  write(file: string, text: string): string {
    shop.file(join('books', this.name, file), text);
    return text;
  }

  async reading(textBased: number, more: Partial<Blueprint> = {}): Promise<void> {
    const counts = { 'text-based': textBased };
    await this.set({ reading: { sources: [{ path: this.folder }], counts }, ...more });
  }

  async set(blueprint: Partial<Blueprint>): Promise<void> {
    await service.client.schedules.set(this.name, { cron: '0 2 29 2 *', ...blueprint });
  }

  async start(retry?: boolean): Promise<string> {
    return (await service.client.schedules.trigger(this.name, { retry })).night.id;
  }

  async report(id: string): Promise<NightReport & { changes: NightChange[]; said: string[] }> {
    const night = await service.client.nights.wait(this.name, id);
    const { changes } = await service.client.nights.changes(this.name, id);
    return { ...night, changes, said: changes.map(({ change, reason }) => `${change} ${reason}`).sort() };
  }

  async night(retry?: boolean): ReturnType<Bank['report']> {
    return this.report(await this.start(retry));
  }

  async dryRun(): ReturnType<Bank['report']> {
    return this.report((await service.client.schedules.trigger(this.name, { dryRun: true })).night.id);
  }

  async items(): Promise<Item[]> {
    return (await shop.machine.store()).items.list({ bank: this.name });
  }
}

export async function decide({ id, version }: Item, action: NewDecision['action'], more = {}): Promise<void> {
  const { reviews } = service.client;
  await reviews.wait((await reviews.send({ decisions: [{ item: id, version, action, ...more }] })).id);
}

export const quoteOf = (item?: Item): string => item!.evidence[0]!.quote;
export const edited = (text: string, item?: Item): string =>
  text.replace(quoteOf(item), quoteOf(item).replace('were known', 'were never known'));
export const times = (count: number, line: string): string[] => Array(count).fill(line);

/** A workflow's state, and its label. */
export async function workflowOf(id: string): Promise<string> {
  const { status, typedSearchAttributes } = await (await shop.machine.client()).workflow.getHandle(id).describe();
  return `${status.name} ${typedSearchAttributes.get({ name: 'ItemwrightStatus', type: 'KEYWORD' })}`;
}
