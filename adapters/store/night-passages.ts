// A version's passage never changes. A newer one is a draft's next version, and is offered to an approved item.
import { UNSETTLED } from '../../domain/items/decision.js';
import type { Evidence, ItemContent } from '../../domain/items/item.js';
import type { Settlement } from '../../domain/nightly/settle.js';
import { Files } from './files.js';
import { addSignatures } from './item-rows.js';
import { carryFigures } from './learners.js';
import type { Database } from './tables.js';

export interface OpenOffer {
  item: string;
  version: number;
  stem: string;
  source: string;
  /** The ids of the approved passage and of the new one, among the files. */
  approvedFile: string | null;
  passageFile: string;
  evidence: Evidence[];
}

/** A person's answer, with what they were shown. */
export interface PassageAnswer {
  item: string;
  version: number;
  passageId: string;
}

function currentVersion(transaction: Database, id: string) {
  return transaction
    .selectFrom('item_versions as versions')
    .innerJoin('items', (join) =>
      join.onRef('versions.item_id', '=', 'items.id').onRef('versions.version', '=', 'items.version'),
    )
    .selectAll('versions')
    .where('items.id', '=', id)
    .executeTakeFirstOrThrow();
}

/** The question is the same, so the item keeps its status, its checks and its learners' figures. */
async function addPassageVersion(
  transaction: Database,
  bank: string,
  { item: id, evidence, passageFile }: Pick<OpenOffer, 'item' | 'evidence' | 'passageFile'>,
): Promise<number> {
  const old = await currentVersion(transaction, id);
  const [content, version]: [ItemContent, number] = [{ ...JSON.parse(old.body), evidence }, old.version + 1];
  const changed = { version, body: JSON.stringify(content), passage_file: passageFile, origin: 'updated' as const };
  await transaction
    .insertInto('item_versions')
    .values({ ...old, ...changed, created_at: new Date().toISOString() })
    .execute();
  await transaction.updateTable('items').set({ version }).where('id', '=', id).execute();
  await carryFigures(transaction, id, old.version, version);
  const passage = (await new Files(transaction).get(passageFile)).toString();
  await addSignatures(transaction, bank, [{ id, content: { ...content, passage } }]);
  await transaction.deleteFrom('passage_offers').where('item_id', '=', id).execute();
  return version;
}

export async function applyRefresh(
  transaction: Database,
  bank: string,
  { id, evidence, passageFile, approved }: Settlement['refreshes'][number],
): Promise<void> {
  if (passageFile && !approved) {
    await addPassageVersion(transaction, bank, { item: id, evidence, passageFile });
    return;
  }
  const { version, body } = await currentVersion(transaction, id);
  const earlier = await transaction
    .deleteFrom('passage_offers')
    .where('item_id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (passageFile) {
    const declined = earlier?.passage_file === passageFile ? earlier.declined : 0;
    const offer = { bank, version, passage_file: passageFile, evidence: JSON.stringify(evidence), declined };
    await transaction
      .insertInto('passage_offers')
      .values({ item_id: id, ...offer })
      .execute();
    return;
  }
  // The passage and the quotes are the same, and only their place in the document has moved.
  await transaction
    .updateTable('item_versions')
    .set({ body: JSON.stringify({ ...JSON.parse(body), evidence }) })
    .where('item_id', '=', id)
    .where('version', '=', version)
    .execute();
}

/** The new passages that wait for a person. */
export class Offers {
  constructor(private readonly database: Database) {}

  private open(bank: string) {
    return this.database
      .selectFrom('passage_offers as offers')
      .innerJoin('items', (join) =>
        join.onRef('items.id', '=', 'offers.item_id').onRef('items.version', '=', 'offers.version'),
      )
      .where('offers.bank', '=', bank)
      .where('items.status', '=', 'approved')
      .where('declined', '=', 0);
  }

  async count(bank: string): Promise<number> {
    const query = this.open(bank).select(({ fn }) => fn.countAll<number>().as('count'));
    return (await query.executeTakeFirstOrThrow()).count;
  }

  /** By item id. */
  async page(bank: string, page: { after?: string; limit: number; item?: string }): Promise<OpenOffer[]> {
    let query = this.open(bank)
      .innerJoin('item_versions as versions', (join) =>
        join.onRef('versions.item_id', '=', 'items.id').onRef('versions.version', '=', 'items.version'),
      )
      .innerJoin('item_links as links', 'links.item_id', 'items.id')
      .select(['items.id as item', 'items.version', 'versions.stem', 'links.source', 'offers.evidence'])
      .select(['versions.passage_file as approvedFile', 'offers.passage_file as passageFile'])
      .where('offers.item_id', '>', page.after ?? '');
    if (page.item) query = query.where('offers.item_id', '=', page.item);
    const rows = await query.orderBy('offers.item_id').limit(page.limit).execute();
    return rows.map((row) => ({ ...row, evidence: JSON.parse(row.evidence) }));
  }

  /** Gives each item's version afterwards, or undefined where the offer is no longer the one that was shown. */
  async answer(bank: string, answers: PassageAnswer[], accept: boolean, by?: string): Promise<(number | undefined)[]> {
    return this.database.transaction().execute(async (transaction) => {
      const offers = new Offers(transaction);
      const versions: (number | undefined)[] = [];
      for (const { item, version, passageId } of answers) {
        const [offer] = await offers.page(bank, { item, limit: 1 });
        const stands = offer?.version === version && offer.passageFile === passageId && !(await offers.isBusy(item));
        versions.push(stands ? await (accept ? offers.accept(bank, offer, by) : offers.decline(offer)) : undefined);
      }
      return versions;
    });
  }

  private async isBusy(item: string): Promise<boolean> {
    const query = this.database.selectFrom('decisions').select('id').where('item_id', '=', item);
    return (await query.where('result', 'in', UNSETTLED).executeTakeFirst()) !== undefined;
  }

  private async accept(bank: string, offer: OpenOffer, by?: string): Promise<number> {
    const version = await addPassageVersion(this.database, bank, offer);
    const { item: item_id } = offer;
    const approval = { action: 'approve', result: 'applied', feedback: 'Accepted the new passage.' } as const;
    const made = { version, new_version: version, decided_by: by, created_at: new Date().toISOString() };
    await this.database
      .insertInto('decisions')
      .values({ id: `passage/${item_id}@${version}`, item_id, ...approval, ...made })
      .execute();
    // The night that offered the passage has held this very content against the source.
    await this.database
      .updateTable('item_links')
      .set({ version })
      .where('item_id', '=', item_id)
      .where('version', '=', offer.version)
      .execute();
    return version;
  }

  private async decline({ item, version }: OpenOffer): Promise<number> {
    await this.database.updateTable('passage_offers').set({ declined: 1 }).where('item_id', '=', item).execute();
    return version;
  }
}
