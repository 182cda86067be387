import type { VNode } from 'preact';
import { dismiss, messages } from '../state/messages.js';
import { useShared } from '../state/shared.js';
import { count } from '../words.js';
import { Notice } from './notice.js';

const MOST_LINES = 5;

export function Messages(): VNode {
  return (
    <aside class="messages" aria-label="Messages" aria-live="polite">
      {useShared(messages).map((message) => {
        const { tone, title, lines = [], action } = message;
        return (
          <Notice key={message} tone={tone} title={title}>
            {lines.slice(0, MOST_LINES).map(({ text, href, linkText }) => (
              <p>
                {text} <a href={href}>{linkText}</a>
              </p>
            ))}
            {lines.length > MOST_LINES && <p>And {count(lines.length - MOST_LINES, 'other')}.</p>}
            {tone !== 'good' && (
              <div class="row">
                {action && (
                  <button
                    type="button"
                    class="button small"
                    onClick={() => {
                      dismiss(message);
                      action.run();
                    }}
                  >
                    {action.text}
                  </button>
                )}
                <button type="button" class="button small" onClick={() => dismiss(message)}>
                  Dismiss
                </button>
              </div>
            )}
          </Notice>
        );
      })}
    </aside>
  );
}
