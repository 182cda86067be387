// The chosen questions, to swap, reorder, add to and take from. The server checks each change.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Item, Test } from '../../../client/index.js';
import { Icon } from '../../parts/icon.js';
import { type Chosen, chosenIn } from './draft.js';
import { Forms } from './forms.js';
import { moved, together } from './order.js';
import { Picker } from './picker.js';

interface EditorProps {
  test: Test;
  includeDrafts?: boolean;
  onChange(forms: Chosen[][]): void;
}

export function Editor({ test, includeDrafts, onChange }: EditorProps): VNode {
  const [picking, setPicking] = useState<{ form: number; index?: number }>();
  const forms = chosenIn(test);
  const { sections } = test.blueprint;
  const hasTitles = sections.some(({ title }) => title);

  const controls = (place: number, index?: number): ComponentChildren => {
    const form = forms[place] ?? [];
    if (index === undefined)
      return (
        <button type="button" class="button" onClick={() => setPicking({ form: place })}>
          <Icon name="plus" /> Add a question
        </button>
      );
    const button = (text: string, label: string, next: Chosen[] | undefined): VNode => (
      <button
        type="button"
        class="button small"
        aria-label={label}
        aria-disabled={!next?.length}
        onClick={() => next?.length && onChange(forms.with(place, next))}
      >
        {text}
      </button>
    );
    const name = `question ${index + 1}`;
    return (
      <span class="row push">
        {button('Up', `Move ${name} up`, moved(form, index, -1, hasTitles))}
        {button('Down', `Move ${name} down`, moved(form, index, 1, hasTitles))}
        <button
          type="button"
          class="button small"
          aria-label={`Swap ${name}`}
          onClick={() => setPicking({ form: place, index })}
        >
          Swap
        </button>
        {button('Remove', `Remove ${name}`, form.toSpliced(index, 1))}
      </span>
    );
  };

  const form = forms[picking?.form ?? 0] ?? [];
  const old = form[picking?.index ?? -1];
  // A question that is on every form is swapped on every form.
  const isChanged = (own: Chosen[]): boolean => own === form || own.some(({ id }) => id === old?.id);
  const pick = ({ id, version, passage }: Item): void => {
    const chosen = { id, version, passage, section: (old ?? form.at(-1))?.section ?? 0 };
    const changed = (own: Chosen[]): Chosen[] =>
      old ? own.map((it) => (it.id === old.id ? chosen : it)) : [...own, chosen];
    setPicking(undefined);
    onChange(forms.map((own) => (isChanged(own) ? together(changed(own)) : own)));
  };
  const idsOf = (some: Chosen[][]): string[] =>
    [...new Set(some.flat().map(({ id }) => id))].filter((id) => id !== old?.id);

  return (
    <>
      <Forms test={test} controls={controls} />
      {picking && (
        <Picker
          title={old ? `Swap question ${(picking.index ?? 0) + 1}` : 'Add a question'}
          query={{
            bank: test.bank,
            includeDrafts,
            like: old?.id,
            beside: idsOf(forms.filter(isChanged)),
            exclude: idsOf(forms),
          }}
          section={old && sections[old.section]}
          onPick={pick}
          onClose={() => setPicking(undefined)}
        />
      )}
    </>
  );
}
