// The commands for what nights leave to a person.
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Client, HeldChange } from '../../client/index.js';
import { InputError } from '../../domain/input-error.js';
import { baseName } from '../../domain/nightly/blueprint.js';
import { EXIT } from '../exit-status.js';
import { shortText } from '../flags.js';
import { tell } from '../terminal.js';
import { collect, type Flags, output, seeThrough, using } from './night.js';
import { showHolds, showPassages } from './show-decisions.js';

const PASSAGES_AT_ONCE = 1000;

type Answering = Flags & { by?: string };

/** With no names, all that wait. A name is a change's id, or its source's path or last name. */
async function chosenHolds(client: Client, bank: string, names: string[]): Promise<HeldChange[]> {
  const holds = await collect(client.holds.all(bank));
  const waiting = holds.filter(({ state }) => state === 'waiting');
  if (names.length === 0 && waiting.length === 0) throw new InputError(`No change to "${bank}" waits for a person.`);
  if (names.length === 0) return waiting;
  return names.flatMap((name) => {
    const exact = holds.filter(({ id, source }) => [id, source].includes(name) || source === resolve(name));
    const found = exact.length > 0 ? exact : holds.filter(({ source }) => baseName(source) === name);
    const sources = [...new Set(found.map(({ source }) => source))];
    if (sources.length > 1) throw new InputError(`"${name}" could be ${sources.join(' or ')}. Give the whole path.`);
    if (sources.length === 0) throw new InputError(`No change to "${name}" is held. See \`itemwright schedule held\`.`);
    // An earlier answer about the same source stands, unless there is nothing else that this one could mean.
    return found.some((hold) => waiting.includes(hold)) ? found.filter((hold) => waiting.includes(hold)) : found;
  });
}

async function passages(
  client: Client,
  bank: string,
  items: string[],
  flags: Answering & { accept?: boolean; dismiss?: boolean },
): Promise<void> {
  const all = await collect(client.passages.all(bank));
  const unknown = items.find((id) => !all.some(({ item }) => item === id));
  if (unknown) throw new InputError(`No new passage waits for ${unknown}.`);
  const chosen = all.filter(({ item }) => items.length === 0 || items.includes(item));
  if (!(flags.accept || flags.dismiss) || chosen.length === 0)
    return output(flags, { passages: chosen }, showPassages(bank, chosen));
  const results = [];
  for (let at = 0; at < chosen.length; at += PASSAGES_AT_ONCE) {
    const answer = client.passages[flags.accept ? 'accept' : 'dismiss'];
    results.push(
      ...(await answer(bank, chosen.slice(at, at + PASSAGES_AT_ONCE), { by: flags.by || undefined })).results,
    );
  }
  const said = {
    accepted: 'goes out with the new passage',
    dismissed: 'keeps the approved passage',
    stale: 'has changed meanwhile, and was left as it is',
  };
  output(flags, { results }, results.map(({ item, result }) => `${item} ${said[result]}.`).join('\n'));
  if (results.some(({ result }) => result === 'stale')) process.exitCode = EXIT.failed;
}

export function addDecisions(command: (usage: string, description: string) => Command): void {
  const answering = (usage: string, description: string): Command =>
    command(usage, description).option(
      '--by <name>',
      "who decided; on a server with tokens it is the token's name",
      shortText(200),
      process.env.USER,
    );

  command('held <bank>', 'list the retirements that nights have held for a person').action(
    (bank: string, flags: Flags) =>
      using(flags, async (client) => {
        const holds = await collect(client.holds.all(bank));
        output(flags, { holds }, showHolds(bank, holds));
      }),
  );

  answering('accept <bank> [source...]', 'accept held changes: a night retires their items and replaces them')
    .option('--detach', 'start that night for `itemwright serve` to carry out, and return')
    .action((bank: string, names: string[], flags: Answering & { detach?: boolean }) =>
      using(flags, async (client, local) => {
        const ids = (await chosenHolds(client, bank, names)).map(({ id }) => id);
        const { items, night } = await client.holds.accept(bank, ids, { by: flags.by || undefined });
        tell(`Accepted the retirement of ${items} item(s), which ${night.id} carries out.`);
        await seeThrough(client, local, night, flags);
      }),
    );

  answering('dismiss <bank> [source...]', 'dismiss held changes: their items stay').action(
    (bank: string, names: string[], flags: Answering) =>
      using(flags, async (client) => {
        const ids = (await chosenHolds(client, bank, names)).map(({ id }) => id);
        const { items } = await client.holds.dismiss(bank, ids, { by: flags.by || undefined });
        output(flags, { holds: ids, items }, `${items} item(s) stay in ${bank}, with the passages that they have.`);
      }),
  );

  answering('passages <bank> [item...]', "list approved items' new passages, or answer for all or some of them")
    .option('--accept', 'give the items their new passages; they stay approved')
    .addOption(new Option('--dismiss', 'keep the approved passages').conflicts('accept'))
    .action((bank: string, items: string[], flags: Answering) =>
      using(flags, (client) => passages(client, bank, items, flags)),
    );
}
