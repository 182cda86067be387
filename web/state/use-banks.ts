import type { Bank } from '../../client/index.js';
import { client } from './session.js';
import { type Loaded, useLoad } from './use-load.js';

export function useBanks(): Loaded<Bank[]> {
  return useLoad('banks', async () => {
    const banks: Bank[] = [];
    for await (const bank of client().banks.all()) banks.push(bank);
    return banks;
  });
}
