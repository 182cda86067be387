import { expect, it } from 'vitest';
import { passage } from '../support/workshop.js';
import { Bank, shop } from './bank.js';

Object.assign(shop.env, { ITEMWRIGHT_BATCH_POLL_MS: '50', ITEMWRIGHT_BATCH_GATHER_MS: '20' });

it("makes a night's items, and checks them again after an edit, through the vendor's batches", async () => {
  const bank = new Bank('batched');
  const text = bank.write('a.txt', passage(16, 'batched'));
  await bank.reading(1, { vendorBatch: true });
  expect(await bank.night()).toMatchObject({ status: 'finished', said: ['added new'] });

  const [item] = await bank.items();
  bank.write('a.txt', `${text}Nobody believes in ${item!.options.find(({ id }) => id !== item!.key)!.text}.`);
  expect(await bank.night()).toMatchObject({ status: 'finished', usage: { calls: 1 } });
  expect(shop.requests().filter(({ headers }) => !headers['x-scripted-batch'])).toEqual([]);
});
