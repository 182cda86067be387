// What a test should hold. A night's blueprint, in `domain/nightly`, says what a bank should.
import type { Tags } from '../items/item.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A level, or the share of learners who should answer rightly, so that high is easy. */
export type Target = Level | number;

/** Which items fit: those with every tag, in any of the values given for it. */
export interface Wanted {
  tags?: Tags;
  type?: string | string[];
  kind?: 'reading' | 'math';
}

export interface Section extends Wanted {
  title?: string;
  instructions?: string;
  /** Questions on each form. */
  count?: number;
  /** Their total on each form. */
  marks?: number;
  /** In place of the items' `marks` tags. */
  marksEach?: number;
  difficulty?: Target;
  /** How many of its questions are the same on every form. */
  anchors?: number;
  /** Blank lines for working under each question. */
  space?: number;
}

export interface TestBlueprint {
  title?: string;
  instructions?: string;
  forms?: number;
  sections: Section[];
  difficulty?: Target;
  /** How many questions are the same on every form, or which. */
  anchors?: number | string[];
  /** Items that must be on some form. */
  include?: string[];
  exclude?: string[];
  /** How far calibrated forms' information may differ. When it is given, forms that differ by more are refused. */
  tolerance?: number;
  shuffleOptions?: boolean;
  seed?: number;
}

export function sectionName({ title }: Section, index: number): string {
  return `Section ${index + 1}${title ? ` ("${title}")` : ''}`;
}

export function namedAnchors({ anchors }: TestBlueprint): string[] {
  return Array.isArray(anchors) ? [...new Set(anchors)] : [];
}

/** The items that must be on the test. */
export function namedItems(blueprint: TestBlueprint): string[] {
  return [...new Set([...namedAnchors(blueprint), ...(blueprint.include ?? [])])];
}

export function anchorCount(blueprint: TestBlueprint): number {
  const { anchors, sections } = blueprint;
  const ofSections = sections.reduce((sum, section) => sum + (section.anchors ?? 0), 0);
  return typeof anchors === 'number' ? anchors : anchors ? namedAnchors(blueprint).length : ofSections;
}
