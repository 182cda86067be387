import type { ZodType } from 'zod';
import type { ModelImage } from '../adapters/models/model.js';

export interface Prompt<T> {
  /** Names the reply's schema. */
  name: string;
  system: string;
  /** What many calls repeat. Providers cache up to its end. */
  shared?: string;
  /** Left out for a model without vision. */
  images?: ModelImage[];
  text: string;
  schema: ZodType<T>;
  maxReplyTokens: number;
  /** The slots that it is asked for, where an activity serves several. They share its tokens. */
  slots?: string[];
}

/** Marks text as data. A tag inside it is defused, so that it cannot close the fence. */
export function fenced(tag: string, text: string): string {
  return `<${tag}>\n${text.replace(new RegExp(`<(\\s*/?\\s*${tag}\\b)`, 'gi'), '‹$1')}\n</${tag}>`;
}

/** Joins the parts that apply. */
export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function bullets(lines: string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}
