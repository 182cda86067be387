// Text is only ever a text node. Formulas are found as the exporters find them, and Temml builds their elements.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { delimited } from '../../adapters/exporters/formats/parts/latex.js';
import { type Formula, type Piece, splitMarks } from '../../domain/text/marks.js';

/** A formula must not be able to draw over the page. In ems and points. */
const LARGEST: [number, number] = [10, 120];

function Maths(formula: Formula): VNode {
  const place = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    let wanted = true;
    const element = place.current;
    if (!element) return;
    element.textContent = delimited(formula);
    // Most banks hold no LaTeX, so the typesetter is fetched on first use. What it cannot read stays as it was written.
    import('temml')
      .then(({ default: temml }) => {
        if (!wanted) return;
        const typeset = document.createElement('span');
        temml.render(formula.latex, typeset, {
          displayMode: formula.display,
          throwOnError: true,
          maxSize: LARGEST,
          wrap: 'tex',
        });
        element.replaceChildren(...typeset.childNodes);
      })
      .catch(() => {});
    return () => {
      wanted = false;
    };
  }, [formula.latex, formula.display]);
  return <span ref={place} class={formula.display ? 'display-formula' : undefined} />;
}

function show(piece: Piece): VNode | string {
  if (typeof piece === 'string') return piece;
  if ('code' in piece) return <code class={piece.block ? 'code-block' : undefined}>{piece.code}</code>;
  return 'latex' in piece ? <Maths {...piece} /> : <u>{piece.underlined.map(show)}</u>;
}

export function RichText({ text }: { text: string }): VNode {
  return <>{splitMarks(text).map(show)}</>;
}
