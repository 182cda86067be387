import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  name: string;
  onSubmit(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** Starts in its first text area. Ctrl+Enter sends it, and Escape closes it. */
export function ReviewForm({ name, onSubmit, onClose, children }: Props): VNode {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const text = form.current?.querySelector('textarea');
    text?.focus();
    text?.setSelectionRange(text.value.length, text.value.length);
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === 'Escape') onClose();
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) form.current?.requestSubmit();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form ref={form} class="stack" aria-label={name} onKeyDown={onKeyDown} onSubmit={submit}>
      {children}
    </form>
  );
}
