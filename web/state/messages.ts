import type { Tone } from '../parts/badge.js';
import { shared } from './shared.js';

const GOOD_NEWS_MS = 4000;

export interface Message {
  tone: Tone;
  title: string;
  lines?: { text: string; href: string; linkText: string }[];
  /** It is offered once, and only by the latest message that has one. */
  action?: { text: string; run(): void };
}

export const messages = shared<Message[]>([]);

export function dismiss(message: Message): void {
  messages.set(messages.get().filter((other) => other !== message));
}

/** Good news replaces the last and soon leaves. Anything else stays until it is dismissed. */
export function tell(message: Message): void {
  const repeats = (other: Message): boolean =>
    !!(other.action && message.action) || JSON.stringify(other) === JSON.stringify(message);
  messages.set([...messages.get().filter((other) => other.tone !== 'good' && !repeats(other)), message]);
  if (message.tone === 'good') setTimeout(() => dismiss(message), GOOD_NEWS_MS);
}

// A message may cover what has the focus, so it can be cleared without moving there (WCAG 2.4.11).
addEventListener('keydown', ({ key }) => key === 'Escape' && messages.set([]));
