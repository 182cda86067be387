// The library of item models: browse, preview and pick.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { matchingModels } from '../../../domain/maths/item-models/choose.js';
import type { ItemModelSummary } from '../../../schemas/item-models.js';
import { Badge } from '../../parts/badge.js';
import { Checkbox, Select, TextField } from '../../parts/field.js';
import { Await, Notice } from '../../parts/notice.js';
import { Card } from '../../parts/page.js';
import { RichText } from '../../parts/rich-text.js';
import { client, server } from '../../state/session.js';
import { useLoad } from '../../state/use-load.js';
import { count, label, number } from '../../words.js';
import { type Draft, filterOf, freeTopicOf, hasModel } from './draft.js';
import { type Editing, MathsForm } from './material.js';
import { Preview } from './preview.js';

const FIRST_SHOWN = 8;
const MORE_SHOWN = 24;
const LEVELS = ['easy', 'medium', 'hard'];
const IN_ORDER = new Intl.Collator('en', { numeric: true });

const FACETS = {
  topic: (model: ItemModelSummary) => [model.topic],
  grade: (model: ItemModelSummary) => [`${model.grade}`],
  standard: (model: ItemModelSummary) => model.standards,
  difficulty: (model: ItemModelSummary) => [model.difficulty],
};
type Facet = keyof typeof FACETS;

/** Only what the other filters leave, so that no choice leads to an empty list. */
function choicesOf(facet: Facet, models: ItemModelSummary[], draft: Draft): [string, string][] {
  const left = freeTopicOf(draft) ? models : matchingModels(models, filterOf({ ...draft, [facet]: '' }));
  const values = [...new Set(left.flatMap(FACETS[facet]))];
  values.sort((a, b) => LEVELS.indexOf(a) - LEVELS.indexOf(b) || IN_ORDER.compare(a, b));
  return [
    ['', 'Any'],
    ...values.map((value): [string, string] => [value, facet === 'standard' ? value : label(value)]),
  ];
}

function Shelf({ models, draft, change }: Editing & { models: ItemModelSummary[] }): VNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const [previewed, setPreviewed] = useState<ItemModelSummary>();
  const { picked } = draft;
  const matching = matchingModels(models, filterOf(draft));
  // One that was picked under another filter is still in the run, so it stays in sight.
  const listed = models.filter((model) => picked.includes(model.id) || matching.slice(0, shown).includes(model));
  const pick = (id: string, on: boolean): void =>
    change({ picked: on ? [...picked, id] : picked.filter((other) => other !== id) });
  return (
    <>
      <div class="row">
        <p role="status">
          {picked.length > 0
            ? `${count(picked.length, 'kind')} of question picked. The items come from ${picked.length > 1 ? 'these' : 'it'} alone.`
            : `${count(matching.length, 'kind')} of question. Tick some, or leave it to draw on all.`}
        </p>
        {picked.length > 0 && (
          <button type="button" class="button small quiet" onClick={() => change({ picked: [] })}>
            Untick all
          </button>
        )}
      </div>
      <ul class="shelf">
        {listed.map((model) => (
          <li key={model.id}>
            <Checkbox checked={picked.includes(model.id)} onChange={(on) => pick(model.id, on)}>
              <RichText text={model.example} />
            </Checkbox>
            <small>
              {[label(model.topic), `Grade ${model.grade}`, label(model.difficulty), ...model.standards].join(' · ')}{' '}
              {model.figure !== 'no' && <Badge>Figure</Badge>} {model.own && <Badge tone="accent">Yours</Badge>}
            </small>
            <button
              type="button"
              class="button small"
              aria-label={`Preview ${label(model.id)}`}
              onClick={() => setPreviewed(model)}
            >
              Preview
            </button>
          </li>
        ))}
      </ul>
      {matching.length > shown && (
        <div>
          <button type="button" class="button small" onClick={() => setShown(shown + MORE_SHOWN)}>
            Show more ({number(matching.length - shown)} left)
          </button>
        </div>
      )}
      {previewed && (
        <Preview
          model={previewed}
          isPicked={picked.includes(previewed.id)}
          onPick={(on) => pick(previewed.id, on)}
          onClose={() => setPreviewed(undefined)}
        />
      )}
    </>
  );
}

export function LibraryMaterial(editing: Editing): VNode {
  const { draft, change } = editing;
  const load = useLoad('library', () => client().itemModels.list());
  const isFree = !!freeTopicOf(draft);
  const facets: Facet[] = isFree ? ['grade', 'difficulty'] : ['topic', 'grade', 'standard', 'difficulty'];
  return (
    <>
      <Card title="The library" about="Each item gets new numbers, a computed key and a worked solution, at no cost.">
        <div class="counts">
          <TextField
            label="Number of items"
            hint="In all, shared evenly among the kinds of question"
            number={{ min: 1, max: server().limits.itemsPerRun }}
            value={draft.count}
            onChange={(typed) => change({ count: typed })}
          />
        </div>
        <Await load={load} what="the library">
          {({ models, errors }) => (
            <>
              <div class="facets">
                {facets.map((facet) => (
                  <Select
                    key={facet}
                    label={label(facet)}
                    value={draft[facet]}
                    choices={choicesOf(facet, models, draft)}
                    onChange={(value) => change({ [facet]: value })}
                  />
                ))}
              </div>
              {errors.map((error) => (
                <Notice tone="warn" title="One of your own item models cannot be read">
                  <p>{error}</p>
                </Notice>
              ))}
              {!isFree && <Shelf models={models} {...editing} />}
            </>
          )}
        </Await>
      </Card>
      {hasModel(draft) && (
        <Card title="Not in the library?">
          <TextField
            label="What to ask about, in your own words"
            hint="A model then writes new problems in place of the library's, and code checks each key."
            placeholder="Such as: mobile phone tariffs"
            value={draft.freeTopic}
            onChange={(freeTopic) => change({ freeTopic })}
          />
        </Card>
      )}
      <Card title="Each item">
        <MathsForm {...editing} />
      </Card>
    </>
  );
}
