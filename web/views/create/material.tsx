// The cards that differ between reading and maths.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Source } from '../../../client/index.js';
import { leftOutNote, readWorksheet } from '../../../domain/maths/worksheet.js';
import { Checkbox, Field, Select, TextField } from '../../parts/field.js';
import { Card } from '../../parts/page.js';
import { server } from '../../state/session.js';
import { useShared } from '../../state/shared.js';
import { label } from '../../words.js';
import { countsOf, type Draft, hasModel, hasPdf, pdfPassword, storedDraft } from './draft.js';
import { DropZone } from './drop-zone.js';

const PICTURES = ['.png', '.jpg', '.jpeg', '.gif', '.webp'];
const TYPES: Record<string, string> = {
  'text-based': 'One sentence states the answer',
  inferential: 'The answer joins several sentences',
  'main-idea': 'What the whole text is saying',
  application: 'An idea is used in a new case',
  evaluation: 'A claim or its support is judged',
};

export interface Editing {
  draft: Draft;
  change(changes: Partial<Draft>): void;
}

function files(
  { draft, change }: Editing,
  list: 'documents' | 'problemFiles' | 'picture',
): { sources: Source[]; onAdd(source: Source): void; onRemove(source: Source): void } {
  // An upload ends after the form may have changed.
  const without = ({ id }: Source): Source[] => (storedDraft.get()[list] ?? []).filter((other) => other.id !== id);
  return {
    sources: draft[list],
    onAdd: (source) => change({ [list]: list === 'picture' ? [source] : [...without(source), source] }),
    onRemove: (source) => change({ [list]: without(source) }),
  };
}

export function ReadingMaterial(editing: Editing): VNode {
  const { draft, change } = editing;
  const { extensions, limits } = server();
  const password = useShared(pdfPassword);
  return (
    <>
      <Card title="Documents">
        <DropZone
          title="Drop a chapter here, or choose files"
          extensions={extensions.reading}
          kinds="PDF, DOCX, HTML, Markdown or plain text"
          {...files(editing, 'documents')}
        />
        {hasPdf(draft) && (
          <div class="halves">
            <TextField
              label="PDF pages"
              hint="Such as 3-7, 12. Leave it empty for all."
              value={draft.pages}
              onChange={(pages) => change({ pages })}
            />
            <Field label="PDF password" hint="Only if it is locked. It is kept until the run ends.">
              {(named) => (
                <input
                  {...named}
                  type="password"
                  autocomplete="new-password"
                  value={password}
                  onInput={(event) => pdfPassword.set(event.currentTarget.value)}
                />
              )}
            </Field>
          </div>
        )}
      </Card>
      <Card title="Questions for each document">
        <div class="counts">
          {Object.entries(countsOf(draft)).map(([type, value]) => (
            <TextField
              key={type}
              label={label(type)}
              hint={TYPES[type]}
              number={{ min: 0, max: limits.itemsPerSource }}
              value={value}
              onChange={(count) => change({ counts: { ...draft.counts, [type]: count } })}
            />
          ))}
        </div>
        <TextField
          label="Who will answer? (optional)"
          hint="Such as: grade 7 science students."
          value={draft.audience}
          onChange={(audience) => change({ audience })}
        />
      </Card>
    </>
  );
}

export function MathsForm({ draft, change }: Editing): VNode {
  return (
    <>
      <div class="halves">
        <Select
          label="Figures"
          value={draft.figure}
          choices={[
            ['auto', 'Where they help'],
            ['always', 'Wherever possible'],
            ['none', 'None'],
          ]}
          onChange={(figure) => change({ figure })}
        />
        <Select
          label="Spelling"
          value={draft.spelling}
          choices={[
            ['', 'As it is written'],
            ['us', 'American'],
            ['uk', 'British'],
          ]}
          onChange={(spelling) => change({ spelling })}
        />
      </div>
      <Checkbox checked={draft.freeForm} onChange={(freeForm) => change({ freeForm })}>
        Students type the answer, and get no options
      </Checkbox>
    </>
  );
}

export function MathsMaterial(editing: Editing): VNode {
  const { draft, change } = editing;
  const { extensions, limits } = server();
  const leftOut = useMemo(
    () => (draft.picture.length > 0 ? [] : readWorksheet(draft.problems).leftOut),
    [draft.problems, draft.picture],
  );
  return (
    <>
      <section class="card">
        <Field label="Problems" hint="School maths, in plain words. Leave a blank line between two problems.">
          {(named) => (
            <textarea
              {...named}
              class="problems"
              dir="auto"
              placeholder="In triangle ABC, ∠C = 90°, AC = 6 cm and BC = 8 cm. Find AB."
              value={draft.problems}
              onInput={(event) => change({ problems: event.currentTarget.value })}
            />
          )}
        </Field>
        {leftOut.length > 0 && (
          <ul class="about">
            {leftOut.map((prose) => (
              <li dir="auto">{leftOutNote(prose)}</li>
            ))}
          </ul>
        )}
        <div class="halves">
          <div class="stack">
            <DropZone
              small
              title="Add a file of problems"
              extensions={extensions.math}
              kinds="TXT, Markdown, CSV or JSON"
              {...files(editing, 'problemFiles')}
            />
          </div>
          <div class="stack">
            <DropZone
              small
              title="Add the typed problem's picture"
              extensions={PICTURES}
              kinds="PNG, JPEG, GIF or WebP"
              {...files(editing, 'picture')}
            />
          </div>
        </div>
      </section>
      <Card title="Items for each problem">
        <div class="counts">
          <TextField
            label="Variants"
            hint="Further items with new numbers, each solved and drawn again"
            number={{ min: 0, max: limits.itemsPerSource - 1 }}
            value={draft.variants}
            onChange={(variants) => change({ variants })}
          />
        </div>
        <MathsForm {...editing} />
        {hasModel(draft) && (
          <Checkbox checked={draft.reword} onChange={(reword) => change({ reword })}>
            Reword: a model writes a new question in place of my words
          </Checkbox>
        )}
      </Card>
    </>
  );
}
