// A workflow has our search attributes only if its starter found them registered, and sets them only then: an
// unknown attribute would stop it for good.
import { upsertSearchAttributes, workflowInfo } from '@temporalio/workflow';
import { type Attribute, asAttributes, type Labels, SEARCH_ATTRIBUTES } from './queues.js';

function ownLabels(): Labels | undefined {
  const { typedSearchAttributes } = workflowInfo();
  const own = Object.entries(SEARCH_ATTRIBUTES).map(([label, name]) => [
    label,
    typedSearchAttributes.get({ name, type: 'KEYWORD' }),
  ]);
  return own.some(([, value]) => value) ? Object.fromEntries(own) : undefined;
}

export function setStatus(status: string): void {
  const own = ownLabels();
  if (own && own.status !== status) upsertSearchAttributes(asAttributes({ status }));
}

/** This workflow's attributes with `changes`, for a child's `typedSearchAttributes`. */
export function childAttributes(changes: Labels): Attribute[] {
  const own = ownLabels();
  return own ? asAttributes({ ...own, ...changes }) : [];
}
