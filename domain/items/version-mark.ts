import { seededRandom } from '../random.js';
import { type ItemContent, keyText } from './item.js';

/**
 * Goes out with an exported item, so that an import can tell which version of which question a changed row began as.
 * An id cannot say so alone: any bank may have a "q1".
 */
export function versionMark(item: Pick<ItemContent, 'stem' | 'options' | 'key'> & { version: number }): string {
  const words = [item.stem, ...item.options.map(({ text }) => text), keyText(item)].join('\n');
  return `itemwright-v${item.version}-${Math.floor(seededRandom(words)() * 36 ** 6).toString(36)}`;
}

/** The first mark in a cell, or in a question's HTML. */
export function findMark(text: string): { mark: string; version: number } | undefined {
  const [mark, version] = /itemwright-v(\d{1,7})-[0-9a-z]{1,6}/.exec(text) ?? [];
  return mark ? { mark, version: Number(version) } : undefined;
}
