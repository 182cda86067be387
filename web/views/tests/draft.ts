// A test in the making. It outlives a reload, so that no choice is lost.
import type { NewTest, Test } from '../../../client/index.js';
import { kept } from '../../state/shared.js';

export type Plan = Test['blueprint'];
export type Chosen = { id: string; version: number; section: number; passage?: string };

export interface Draft {
  name: string;
  bank?: string;
  includeDrafts?: boolean;
  blueprint: Plan;
  /** The runs that made questions for it. */
  runs?: string[];
  /** Absent until questions have been chosen. */
  forms?: Chosen[][];
}

export const NEW_SECTION = { count: 10 };
export const EMPTY: Draft = { name: '', blueprint: { forms: 2, sections: [NEW_SECTION] } };
export const draft = kept('test', EMPTY, 'sessionStorage');

export function chosenIn({ forms }: Test): Chosen[][] {
  return forms.map(({ questions }) =>
    questions.map(({ id, version, section, item }) => ({ id, version, section, passage: item?.passage })),
  );
}

export function copyOf(test: Test): Draft {
  const { bank, blueprint, forms } = test;
  const includeDrafts = forms.some(({ questions }) => questions.some(({ item }) => item?.status === 'draft'));
  return { name: `${test.test.slice(0, 93)} (copy)`, bank, includeDrafts, blueprint, forms: chosenIn(test) };
}

/** A field that was left blank is left out. */
function filledIn<T>(value: T): T {
  return JSON.parse(JSON.stringify(value, (_, part) => (typeof part === 'string' && !part.trim() ? undefined : part)));
}

export function requestOf({ name, bank = '', blueprint, forms, ...rest }: Draft): NewTest {
  return {
    ...rest,
    name: name.trim() || 'Untitled',
    bank,
    blueprint: filledIn(blueprint),
    forms: forms?.map((form) => form.map(({ id, version, section }) => ({ id, version, section }))),
    withItems: true,
  };
}
