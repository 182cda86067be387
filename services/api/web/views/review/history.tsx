import type { VNode } from 'preact';
import type { ItemDecision, ItemDetail, ItemVersion } from '../../../../../client/index.js';
import { Badge } from '../../parts/badge.js';
import { capitalised, moment } from '../../words.js';
import { Changed } from './changed.js';
import { fellThrough } from './decide.js';
import { Figure } from './figure.js';
import { Question } from './question.js';

const DID: Record<ItemDecision['action'], string> = {
  approve: 'approved',
  reject: 'rejected',
  revise: 'asked for a revision of',
  edit: 'edited',
  reopen: 'reopened',
  cancel: 'cancelled the work on',
};

function When({ at }: { at: string }): VNode {
  return <time dateTime={at}>{moment(at)}</time>;
}

function DecisionEntry({ decision }: { decision: ItemDecision }): VNode {
  const { by = 'A reviewer', action, version, feedback, reason, result, at } = decision;
  return (
    <li>
      <p>
        <strong dir="auto">{by}</strong> {DID[action]} version {version}{' '}
        {(fellThrough(decision) || result === 'repeated') && <Badge tone="warn">No effect</Badge>} <When at={at} />
      </p>
      {feedback && <blockquote dir="auto">{feedback}</blockquote>}
      {reason && <small>{reason}</small>}
    </li>
  );
}

function VersionEntry(props: { version: ItemVersion; before?: ItemVersion; current: boolean }): VNode {
  const { version, before, current } = props;
  return (
    <li class="version">
      <p>
        <strong>Version {version.version}</strong> {capitalised(version.origin)}
        {version.by && ` ${version.origin === 'edited' ? 'by' : 'for'} ${version.by}`} <When at={version.at} />
      </p>
      {before && <Changed before={before} after={version} />}
      {!current && (
        <details>
          <summary>Show version {version.version}</summary>
          <Question item={version} />
          {version.figure && <Figure {...version.figure} />}
        </details>
      )}
    </li>
  );
}

/** Newest first. A decision stands above the version that it judged. */
export function History({ item: { versions, decisions, version: current } }: { item: ItemDetail }): VNode {
  // An edit that took effect is told by its version.
  const told = decisions.filter(({ action, newVersion }) => !(action === 'edit' && newVersion));
  const entries = versions.flatMap((version, index) => [
    <VersionEntry
      key={version.version}
      version={version}
      before={versions[index - 1]}
      current={version.version === current}
    />,
    ...told
      .filter((decision) => Math.min(decision.version, current) === version.version)
      .map((decision) => <DecisionEntry key={decision.id} decision={decision} />),
  ]);
  return (
    <section class="part">
      <h2>History</h2>
      <ol class="timeline">{entries.toReversed()}</ol>
    </section>
  );
}
