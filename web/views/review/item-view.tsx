import type { VNode } from 'preact';
import type { ItemDecision, ItemDetail } from '../../../client/index.js';
import { Badge, StatusBadge } from '../../parts/badge.js';
import { Concerns, VERIFICATION_LOOKS } from '../../parts/item-badges.js';
import { Notice } from '../../parts/notice.js';
import { HistoryLink } from '../../parts/page.js';
import { link } from '../../state/route.js';
import { may } from '../../state/session.js';
import { useShared } from '../../state/shared.js';
import { label } from '../../words.js';
import { NewPassage } from '../banks/new-passages.js';
import { Checks, Learners } from './checks.js';
import { decideInBackground, seen, underWay } from './decide.js';
import type { Form } from './dock.js';
import { editDraft } from './drafts.js';
import { EditForm } from './edit-form.js';
import { Figure } from './figure.js';
import { History } from './history.js';
import { ItemTags } from './item-tags.js';
import { OtherKey } from './other-key.js';
import { Passage } from './passage.js';
import { Question } from './question.js';
import { StaleParts } from './stale-parts.js';
import { Trail } from './trail.js';

const WAITS: Partial<Record<ItemDecision['result'], string>> = {
  pending: 'A decision is waiting for a worker',
  revising: 'The agents are revising this item',
  checking: 'The edit is being checked',
};

function Origin({ item }: { item: ItemDetail }): VNode {
  const { source, run, models, imported } = item.provenance;
  const madeBy = [...new Set(Object.values(models))].join(', ') || 'Code alone';
  return (
    <section class="part">
      <div class="row">
        <h2>Origin</h2>
        <span class="push" />
        <HistoryLink url={item.historyUrl} />
      </div>
      <dl class="pairs">
        {Object.entries({
          Source: source,
          [imported ? 'Imported in' : 'Run']: (
            <a href={link('runs', run)} title={run}>
              Open the run
            </a>
          ),
          ...(!imported && { 'Made by': madeBy }),
          Id: item.id,
        }).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {!imported && <Trail id={item.id} version={item.version} />}
    </section>
  );
}

interface Props {
  item: ItemDetail;
  editing: boolean;
  setForm(form?: Form): void;
  reload(): void;
}

export function ItemView({ item, editing, setForm, reload }: Props): VNode {
  const { passage, figure, evidence, statistics } = item;
  const waiting = item.decisions.find(({ result }) => WAITS[result]);
  const free = !useShared(underWay).has(item.id) && may('review') && item.status !== 'retired' && !item.pending;
  const cancelling = item.decisions.some(({ action, result }) => action === 'cancel' && WAITS[result]);
  const cancellable = may('review') && !cancelling && (waiting?.action === 'revise' || waiting?.result === 'checking');
  const send = (action: 'cancel' | 'reopen'): void => void decideInBackground([{ ...seen(item), action }]);
  const unsaved = useShared(editDraft(item.id)) && !editing && !waiting && may('review');
  const { text, ...look } = VERIFICATION_LOOKS[item.verification];
  return (
    <article class={`item ${passage || figure ? 'with-source' : ''}`}>
      <div class="stack lead">
        <header class="row">
          <div class="row">
            <h2>{label(item.type)}</h2>
            <StatusBadge status={item.status} />
            {item.verification !== 'unverified' && <Badge {...look}>{text}</Badge>}
            <Concerns item={item} />
            {free && item.status !== 'draft' && (
              <button type="button" class="button small quiet" onClick={() => send('reopen')}>
                Back to draft
              </button>
            )}
          </div>
          <small>
            <a href={link('banks', item.bank)}>{item.bank}</a> · version {item.version}
          </small>
        </header>
        {waiting && (
          <Notice tone="accent" icon="pulse" title={WAITS[waiting.result]}>
            <p dir="auto">{waiting.feedback ? `“${waiting.feedback}”` : 'You can go on to other items meanwhile.'}</p>
            {cancellable && (
              <button type="button" class="button small" onClick={({ detail }) => detail > 1 || send('cancel')}>
                Cancel the {waiting.action === 'revise' ? 'revision' : 'check'}
              </button>
            )}
          </Notice>
        )}
        {unsaved && (
          <Notice tone="plain" icon="pencil" title="You have an edit that is not saved">
            <button type="button" class="button small" onClick={() => setForm('edit')}>
              Go on editing
            </button>
          </Notice>
        )}
        <NewPassage item={item} onChanged={reload} />
        {!editing && <OtherKey item={item} free={free} />}
        {item.stale && !editing && (
          <StaleParts key={item.version} item={item} onEdit={free ? () => setForm('edit') : undefined} />
        )}
        {editing ? (
          <EditForm item={item} onClose={() => setForm()} />
        ) : (
          <Question item={item} statistics={statistics} />
        )}
      </div>
      {(passage || figure) && (
        <div class={`stack beside ${passage ? 'stays' : ''}`}>
          {figure && <Figure {...figure} />}
          {passage && (
            <Passage passage={passage} excerpt={item.excerpt} evidence={evidence} source={item.provenance.source} />
          )}
          {!passage && <Checks item={item} />}
        </div>
      )}
      <div class="rest">
        {(passage || !figure) && <Checks item={item} />}
        {statistics && <Learners statistics={statistics} />}
        <ItemTags item={item} />
        <History item={item} free={free} />
        <Origin item={item} />
      </div>
    </article>
  );
}
