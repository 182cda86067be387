import type { VNode } from 'preact';
import type { Changes, ItemDecision, ItemDetail, ItemVersion } from '../../../client/index.js';
import { ALL_PARTS, staleLabel } from '../../../domain/items/stale.js';
import { inWords } from '../../in-words.js';
import { Badge } from '../../parts/badge.js';
import { capitalised, moment } from '../../words.js';
import { Changed } from './changed.js';
import { decideInBackground, fellThrough, seen } from './decide.js';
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
  const did = action === 'edit' && result === 'applied' ? 'checked' : DID[action];
  return (
    <li>
      <p>
        <strong dir="auto">{by}</strong> {did} version {version}{' '}
        {(fellThrough(decision) || result === 'repeated') && <Badge tone="warn">No effect</Badge>} <When at={at} />
      </p>
      {feedback && <blockquote dir="auto">{feedback}</blockquote>}
      {reason && <small>{inWords(reason)}</small>}
    </li>
  );
}

interface VersionProps {
  version: ItemVersion;
  before?: ItemVersion;
  current: boolean;
  /** The edit that made it. */
  changes?: Changes;
  onRestore?(): void;
}

function VersionEntry({ version, before, current, changes, onRestore }: VersionProps): VNode {
  const confirmed = before?.stale
    ?.filter((part) => [part, ALL_PARTS].some((name) => changes?.confirm?.includes(name)))
    .map((part) => staleLabel(before, part));
  return (
    <li class="version">
      <p>
        <strong>Version {version.version}</strong>{' '}
        {changes?.restore ? `Version ${changes.restore} restored` : capitalised(version.origin)}
        {version.by && ` ${version.origin === 'edited' ? 'by' : 'for'} ${version.by}`} <When at={version.at} />
      </p>
      {before && <Changed before={before} after={version} />}
      {!!confirmed?.length && <small>Confirmed: {confirmed.join(', ')}.</small>}
      {!current && (
        <details>
          <summary>Show version {version.version}</summary>
          <Question item={version} />
          {version.figure && <Figure {...version.figure} />}
        </details>
      )}
      {!current && onRestore && (
        <div>
          <button type="button" class="button small" onClick={onRestore}>
            Restore version {version.version}
          </button>
        </div>
      )}
    </li>
  );
}

/** Newest first. A decision stands above the version that it judged. */
export function History({ item, free }: { item: ItemDetail; free: boolean }): VNode {
  const { versions, decisions, version: current } = item;
  const restore = (version: number): void =>
    void decideInBackground([{ ...seen(item), action: 'edit', changes: { restore: version } }]);
  // An edit that took effect is told by its version.
  const told = decisions.filter(({ action, newVersion }) => !(action === 'edit' && newVersion));
  const entries = versions.flatMap((version, index) => [
    <VersionEntry
      key={version.version}
      version={version}
      before={versions[index - 1]}
      current={version.version === current}
      changes={decisions.find(({ newVersion }) => newVersion === version.version)?.changes}
      onRestore={free ? () => restore(version.version) : undefined}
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
