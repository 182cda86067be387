import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Evidence } from '../../../domain/items/item.js';
import { RichText } from '../../parts/rich-text.js';
import { count } from '../../words.js';
import { markEvidence } from './mark-evidence.js';

function placeOf({ heading, page }: Evidence): string {
  return [heading, page && `page ${page}`].filter(Boolean).join(', ');
}

export function Passage({
  passage: whole,
  excerpt,
  evidence,
  source,
}: {
  passage: string;
  excerpt?: string;
  evidence: Evidence[];
  source: string;
}): VNode {
  const text = useRef<HTMLElement>(null);
  const [showsAll, setShowsAll] = useState(false);
  const passage = (!showsAll && excerpt) || whole;
  const quotes = evidence.map(({ quote }) => quote);
  const { paragraphs, missing } = markEvidence(passage, quotes);
  const places = new Set(evidence.map(placeOf).filter(Boolean));

  // `scrollIntoView` would also move the page, and take the question out of sight.
  useLayoutEffect(() => {
    const first = text.current?.querySelector('mark');
    text.current?.scrollTo({ top: first ? first.offsetTop - text.current.clientHeight / 4 : 0 });
  }, [passage, quotes.join()]);

  return (
    <div class="source">
      <header>
        <h2>{passage === whole ? 'Passage' : 'Excerpt'}</h2>
        {excerpt && (
          <button type="button" class="button small" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show the excerpt' : 'Show the whole section'}
          </button>
        )}
        {quotes.length > 0 && <span class="legend">Evidence: {count(quotes.length, 'sentence')}</span>}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section class="passage" ref={text} tabIndex={0} aria-label="Passage text">
        {paragraphs.map((pieces) => (
          <p dir="auto">
            {pieces.map(({ text, marked }) =>
              marked ? (
                <mark>
                  <RichText text={text} />
                </mark>
              ) : (
                <RichText text={text} />
              ),
            )}
          </p>
        ))}
        {missing.map((quote) => (
          <blockquote dir="auto">
            <RichText text={quote} />
          </blockquote>
        ))}
      </section>
      <footer dir="auto">{[source, ...places].join(' · ')}</footer>
    </div>
  );
}
