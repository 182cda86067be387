// Holds the store to the scripted model's log. Every reply is marked, so a stored one is traced to its very request.
import pg from 'pg';
import type { ScriptedRequest } from '../../test/scripted-model/server.js';
import { MODEL_TIMEOUT_MS, type Part } from './cluster.js';

export interface Kill {
  part: Part;
  atMs: number;
  backAtMs: number;
}

export type LoggedCall = ScriptedRequest & { worker: Part };
type Claim = [words: string, holds: boolean];

/** How long a reply may take from the model's log to the store on a busy machine. */
const SETTLING_MS = 5000;

/** A serial number in white space, which leaves JSON valid and a broken reply broken. */
export function marker(): (text: string) => string {
  let serial = 0;
  return (text) => `${text}\n${(++serial).toString(2).replaceAll('0', ' ').replaceAll('1', '\t')}\n`;
}

function sum<T>(rows: T[], of: (row: T) => number): number {
  return rows.reduce((total, row) => total + of(row), 0);
}

async function readTables(url: string) {
  const client = new pg.Client(url);
  await client.connect();
  const rows = async <Row extends object>(query: string): Promise<Row[]> => (await client.query<Row>(query)).rows;
  const tables = {
    slots: await rows<{ item_id: string | null; failure_kind: string | null }>(
      'select item_id, failure_kind from slots',
    ),
    versions: await rows<{ item_id: string }>('select item_id from item_versions'),
    replies: await rows<{ reply: string }>('select reply from model_calls'),
    ledger: await rows<{ state: string; tokens: number; created_at: string }>(
      'select state, (input_tokens + output_tokens)::int as tokens, created_at from ledger',
    ),
    runs: await rows<{ status: string; tokens: number }>('select status, charged_tokens::float as tokens from runs'),
  };
  await client.end();
  return tables;
}

type Tables = Awaited<ReturnType<typeof readTables>>;

function auditItems({ slots, versions, runs }: Tables, asked: number): Claim[] {
  const ids = slots.flatMap(({ item_id }) => item_id ?? []);
  const declined = slots.filter(({ item_id, failure_kind }) => !item_id && failure_kind === 'rejected').length;
  const stored = new Set(versions.map(({ item_id }) => item_id));
  return [
    [`${runs.length} runs, all finished`, runs.length === 2 && runs.every(({ status }) => status === 'finished')],
    [
      `of ${asked} items, ${ids.length} delivered, ${declined} declined by the checks, ${asked - ids.length - declined} lost`,
      slots.length === asked && ids.length + declined === asked,
    ],
    [
      `${versions.length} stored, each once and for one slot`,
      versions.length === ids.length && new Set(ids).size === ids.length && ids.every((id) => stored.has(id)),
    ],
  ];
}

function auditCalls({ replies, ledger, runs }: Tables, calls: LoggedCall[], kills: Kill[]): Claim[] {
  const texts = new Set(replies.map(({ reply }) => reply));
  const stored = calls.filter(({ outcome }) => texts.has(outcome?.text ?? ''));
  const lastAsked = new Map(calls.map((call) => [JSON.stringify(call.body), call]));
  const askedAgain = stored.filter((call) => lastAsked.get(JSON.stringify(call.body)) !== call).length;
  const inState = (state: string): Tables['ledger'] => ledger.filter((row) => row.state === state);
  const ledgerTokens = sum(inState('answered'), ({ tokens }) => tokens);
  const loggedTokens = sum(stored, ({ outcome }) => (outcome?.usage?.input ?? 0) + (outcome?.usage?.output ?? 0));

  const inFlightAtKill = ({ worker, arrivedAtMs, outcome }: LoggedCall): boolean => {
    const endMs = (outcome?.atMs ?? arrivedAtMs) + SETTLING_MS + (outcome?.fault === 'hang' ? MODEL_TIMEOUT_MS : 0);
    const heldUntilMs =
      kills.find(({ part, atMs, backAtMs }) => part === 'PostgreSQL' && atMs < endMs && endMs < backAtMs + SETTLING_MS)
        ?.backAtMs ?? 0;
    return kills.some(
      ({ part, atMs }) =>
        part === worker && arrivedAtMs < atMs + 1000 && atMs < Math.max(endMs, heldUntilMs + SETTLING_MS),
    );
  };
  const unstored = calls.filter(({ outcome }) => outcome?.text !== undefined && !texts.has(outcome.text));
  const matches = (state: string, logged: LoggedCall[]): boolean => {
    const missing = logged.length - inState(state).length;
    return missing >= 0 && missing <= logged.filter(inFlightAtKill).length;
  };
  const refused = calls.filter(({ outcome }) => outcome?.fault === 'rate-limit' || outcome?.fault === 'overloaded');
  const hung = calls.filter(({ outcome }) => outcome?.fault === 'hang');
  const open = inState('open');
  const nearKill = ({ created_at }: Tables['ledger'][number]): boolean =>
    kills.some(
      ({ part, atMs }) =>
        /worker|Postgre/.test(part) && Math.abs(atMs - Date.parse(created_at)) < MODEL_TIMEOUT_MS + SETTLING_MS,
    );
  const unsettled = calls.length - (ledger.length - open.length);
  return [
    [
      `${replies.length} replies stored, ${askedAgain} of them asked for again`,
      askedAgain === 0 && stored.length === replies.length,
    ],
    [
      `the ledger has ${inState('answered').length} answered calls of ${ledgerTokens} tokens; the log has ${stored.length} of ${loggedTokens}`,
      inState('answered').length === stored.length && ledgerTokens === loggedTokens,
    ],
    [
      `${unstored.length} replies were not stored, each on its way to a worker as it was killed`,
      unstored.every(inFlightAtKill),
    ],
    [
      `the ledger has ${inState('failed').length} failed calls; the log has ${refused.length} with 429 or 529`,
      matches('failed', refused),
    ],
    [
      `the ledger has ${inState('lost').length} calls that timed out; the log has ${hung.length} hangs`,
      matches('lost', hung),
    ],
    [
      `the log's other ${unsettled} calls are among the ${open.length} that kills left reserved at their upper bound`,
      unsettled >= 0 && unsettled <= open.length && open.every(nearKill),
    ],
    [
      'what counts against the caps is the sum of the ledger',
      sum(runs, ({ tokens }) => tokens) === sum(ledger, ({ tokens }) => tokens),
    ],
  ];
}

export async function audit(databaseUrl: string, asked: number, calls: LoggedCall[], kills: Kill[]): Promise<Claim[]> {
  const tables = await readTables(databaseUrl);
  return [
    ...auditItems(tables, asked),
    ...auditCalls(
      tables,
      calls.toSorted((a, b) => a.arrivedAtMs - b.arrivedAtMs),
      kills,
    ),
  ];
}
