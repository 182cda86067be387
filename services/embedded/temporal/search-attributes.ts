import type { Client, Connection } from '@temporalio/client';
import { SEARCH_ATTRIBUTES } from '../../../workflows/queues.js';

const NAMES = Object.values(SEARCH_ATTRIBUTES);
const KEYWORD = 2;
const INVALID_ARGUMENT = 3;
const PERMISSION_DENIED = 7;

export const HOW_TO_REGISTER = `Temporal does not have the search attributes ${NAMES.join(', ')} and would not add them, so its UI cannot filter by them. Everything else works. To have them, add them to the namespace with the type Keyword.`;

/** A search needs no operator's rights, which Temporal Cloud gives to no API key. */
async function canSearch({ workflowService, options }: Client): Promise<boolean> {
  const query = NAMES.map((name) => `${name} = 'none'`).join(' AND ');
  try {
    await workflowService.countWorkflowExecutions({ namespace: options.namespace, query });
    return true;
  } catch (error) {
    const { code } = error as { code?: number };
    if (code === INVALID_ARGUMENT || code === PERMISSION_DENIED) return false;
    throw error;
  }
}

/** Says whether workflows can carry our attributes now, after registering those that are missing if that is allowed. */
export async function ensureSearchAttributes(client: Client): Promise<boolean> {
  if (await canSearch(client)) return true;
  const { namespace } = client.options;
  const { operatorService } = client.connection as Connection;
  try {
    const { customAttributes } = await operatorService.listSearchAttributes({ namespace });
    const missing = NAMES.filter((name) => !(name in customAttributes));
    const searchAttributes = Object.fromEntries(missing.map((name) => [name, KEYWORD]));
    await operatorService.addSearchAttributes({ namespace, searchAttributes });
  } catch {
    // Not allowed, or another process has just added them. The search tells which.
  }
  return canSearch(client);
}
