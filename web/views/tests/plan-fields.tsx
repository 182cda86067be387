// What a test should cover, as fields. The choices are the bank's own tags and types.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS } from '../../../domain/assembly/blueprint.js';
import { tagValues } from '../../../domain/items/tags.js';
import { MOST_FORMS } from '../../../domain/learners/forms.js';
import { Checkbox, Select, TextField } from '../../parts/field.js';
import { Icon } from '../../parts/icon.js';
import { Card } from '../../parts/page.js';
import { client } from '../../state/session.js';
import { useLoad } from '../../state/use-load.js';
import { capitalised, label, percent } from '../../words.js';
import { NEW_SECTION, type Plan } from './draft.js';

type Section = Plan['sections'][number];
type Choices = [value: string, text: string][];

const FIRST_TAGS = ['difficulty', 'grade', 'standard', 'topic'];

interface NumberProps {
  label: string;
  hint?: string;
  range: { min: number; max: number; step?: 'any' };
  value: number | undefined;
  onChange(value: number | undefined): void;
}

function NumberField({ range, value, onChange, ...named }: NumberProps): VNode {
  // The text is kept as typed, so that "1." can go on to be "1.5".
  const [typed, setTyped] = useState('');
  const read = (text: string): number | undefined => (text === '' ? undefined : Number(text));
  const change = (text: string): void => {
    setTyped(text);
    onChange(read(text));
  };
  return (
    <TextField {...named} number={range} value={read(typed) === value ? typed : `${value ?? ''}`} onChange={change} />
  );
}

interface SectionProps {
  section: Section;
  types: Choices;
  tags: [key: string, choices: Choices][];
  onChange(section: Section): void;
}

function SectionFields({ section, types, tags, onChange }: SectionProps): VNode {
  const set = (changes: Partial<Section>): void => onChange({ ...section, ...changes });
  const setTag = (key: string, value: string): void => {
    const others = Object.entries(section.tags ?? {}).filter(([other]) => other !== key);
    set({ tags: Object.fromEntries(value ? [...others, [key, [value]]] : others) });
  };
  return (
    <div class="fields">
      <NumberField
        label="Questions"
        range={{ min: 1, max: 500 }}
        value={section.count}
        onChange={(count) => set({ count })}
      />
      {tags.map(([key, choices]) => (
        <Select
          key={key}
          label={capitalised(key)}
          value={tagValues(section.tags, key).join(' or ')}
          choices={[['', 'Any'], ...choices]}
          onChange={(value) => setTag(key, value)}
        />
      ))}
      <Select
        label="Type"
        value={[section.type ?? []].flat().join(' or ')}
        choices={[['', 'Any'], ...types]}
        onChange={(type) => set({ type })}
      />
      <NumberField
        label="Marks for each"
        range={{ min: 0.01, max: 100, step: 'any' }}
        value={section.marksEach}
        onChange={(marksEach) => set({ marksEach })}
      />
      <NumberField
        label="Lines for working"
        range={{ min: 0, max: 30 }}
        value={section.space}
        onChange={(space) => set({ space })}
      />
      <TextField
        label="Heading"
        value={section.title ?? ''}
        onChange={(title) => set({ title: title.slice(0, 200) })}
      />
    </div>
  );
}

interface PlanProps {
  bank: string;
  includeDrafts?: boolean;
  plan: Plan;
  onChange(plan: Plan): void;
}

export function PlanFields({ bank, includeDrafts, plan, onChange }: PlanProps): VNode {
  const set = (changes: Partial<Plan>): void => onChange({ ...plan, ...changes });
  const { sections, forms = 1, difficulty = '', anchors } = plan;
  const [detail, counts] =
    useLoad(bank, () => Promise.all([client().banks.get(bank), client().banks.tags(bank)])).value ?? [];
  const types: Choices = [...new Set(detail?.types.map(({ type }) => type))].map((type) => [type, label(type)]);
  const tags = (counts?.tags ?? [])
    .toSorted((a, b) => FIRST_TAGS.indexOf(b.key) - FIRST_TAGS.indexOf(a.key))
    .map(({ key, values }): [string, Choices] => [
      key,
      values.map(({ value, items, approved }) => [value, `${value} (${includeDrafts ? items : approved})`]),
    ]);
  return (
    <>
      {sections.map((section, index) => (
        <fieldset key={index} class="card section-plan">
          <legend>Section {index + 1}</legend>
          <SectionFields
            {...{ section, types, tags }}
            onChange={(next) => set({ sections: sections.with(index, next) })}
          />
          {sections.length > 1 && (
            <button type="button" class="button small" onClick={() => set({ sections: sections.toSpliced(index, 1) })}>
              Remove section {index + 1}
            </button>
          )}
        </fieldset>
      ))}
      <div>
        <button type="button" class="button" onClick={() => set({ sections: [...sections, NEW_SECTION] })}>
          <Icon name="plus" /> Add a section
        </button>
      </div>
      <Card title="Forms" about="Each form has its own questions, matched in content and difficulty.">
        <div class="fields">
          <Select
            label="Number of forms"
            value={`${forms}`}
            choices={Array.from({ length: MOST_FORMS }, (_, index) => [`${index + 1}`, `${index + 1}`])}
            onChange={(value) => set({ forms: Number(value) })}
          />
          <Select
            label="Overall difficulty"
            value={typeof difficulty === 'number' ? `${percent(difficulty)} right` : difficulty}
            choices={[['', 'Any'], ...LEVELS.map((level): Choices[0] => [level, capitalised(level)])]}
            onChange={(level) => set({ difficulty: LEVELS.find((one) => one === level) })}
          />
          {forms > 1 && (
            <NumberField
              label="Shared questions"
              hint="The same on every form, to compare the forms by."
              range={{ min: 0, max: 500 }}
              value={Array.isArray(anchors) ? anchors.length : anchors}
              onChange={(count) => set({ anchors: count })}
            />
          )}
        </div>
        <Checkbox checked={!!plan.shuffleOptions} onChange={(shuffleOptions) => set({ shuffleOptions })}>
          Shuffle each question's options
        </Checkbox>
      </Card>
    </>
  );
}
