import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { sentencesOf } from '../../../domain/reading/evidence-edit.js';
import { Checkbox } from '../../parts/field.js';
import { RichText } from '../../parts/rich-text.js';

interface Props {
  passage: string;
  /** As stored. They stay listed when they are unticked. */
  cited: string[];
  quotes: string[];
  hint?: string;
  onChange(quotes: string[]): void;
}

export function EditEvidence({ passage, cited, quotes, hint, onChange }: Props): VNode {
  const sentences = useMemo(() => {
    const all = new Set([...sentencesOf(passage).map(({ text }) => text), ...cited]);
    return [...all].sort((a, b) => passage.indexOf(a) - passage.indexOf(b));
  }, [passage, cited.join()]);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => list.current?.scrollTo({ top: list.current.querySelector<HTMLElement>(':checked')?.offsetTop }),
    [],
  );
  const tick = (sentence: string, on: boolean): void =>
    onChange(sentences.filter((one) => (one === sentence ? on : quotes.includes(one))));
  return (
    <fieldset class="edit-evidence">
      <legend>Evidence: the sentences that back the key</legend>
      <div ref={list}>
        {sentences.map((sentence) => (
          <Checkbox key={sentence} checked={quotes.includes(sentence)} onChange={(on) => tick(sentence, on)}>
            <RichText text={sentence} />
          </Checkbox>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}
