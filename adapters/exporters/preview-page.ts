// index.html: the items with their keys, for a person to read.
import { type Evidence, keyText, optionLabel } from '../../domain/items/item.js';
import { mathMl } from './formats/parts/mathml.js';
import { inline } from './formats/parts/rich-text.js';
import { fromXml, type Html, html } from './html.js';
import type { ItemRecord } from './item-record.js';
import { PREVIEW_STYLE } from './preview-style.js';

const VERIFICATIONS = {
  computed: 'key computed by code',
  'cross-checked': 'key computed from two readings that agree',
  'solver-agreed': 'key chosen by a blind solver',
  unverified: 'key not verified',
};

/** Imported and edited items may hold LaTeX. A formula that cannot be typeset stays as it was written. */
function typeset(text: string): Html {
  return fromXml(inline(text, { formula: (formula) => mathMl(formula, () => {}) }));
}

function answers(item: ItemRecord): Html {
  if (item.options.length === 0) return html`<p class="key"><strong>Key:</strong> ${typeset(keyText(item))}</p>`;
  return html`<ol>${item.options.map(({ id, text, feedback }, index) => {
    const isKey = id === item.key;
    const note = (!isKey || item.kind === 'reading') && html`<small>${typeset(feedback)}</small>`;
    return html`<li class="${isKey && 'key'}"><b>${optionLabel(index)}</b><span>${typeset(text)}${isKey && html` <strong>✓ key</strong>`}${note}</span></li>`;
  })}</ol>`;
}

function quotation({ quote, page, heading }: Evidence): Html {
  const place = [heading, page && `page ${page}`].filter(Boolean).join(', ');
  return html`<blockquote>${typeset(quote)} ${place && html`<cite>${place}</cite>`}</blockquote>`;
}

function highlighted(passage: string, [first, ...rest]: Evidence[]): Html {
  const start = first ? passage.indexOf(first.quote) : -1;
  if (!first || start < 0) return typeset(passage);
  return html`${typeset(passage.slice(0, start))}<mark>${typeset(first.quote)}</mark>${highlighted(passage.slice(start + first.quote.length), rest)}`;
}

function card(item: ItemRecord, index: number): Html {
  const { figure, provenance } = item;
  const passage = item.excerpt ?? item.passage;
  const models = [...new Set(Object.values(provenance.models))].join(', ') || 'no model';
  return html`<article>
<header><h2>Question ${index + 1}</h2><span class="tag">${item.type}</span>
<span class="tag ${item.verification}">${VERIFICATIONS[item.verification]}</span><span class="tag">${item.status}</span></header>
<div class="body"><div class="words" dir="auto">
<p class="stem">${typeset(item.stem)}</p>
${answers(item)}
${item.kind === 'math' && html`<p class="steps">${typeset(item.explanation)}</p>`}
${item.evidence.map(quotation)}
</div>${figure && html`<img src="${figure.svg ?? figure.path}" alt="${figure.alt}">`}</div>
${item.warnings.map(({ rule, message }) => html`<p class="warning"><b>${rule.replaceAll('_', ' ')}:</b> ${message}</p>`)}
${passage && html`<details><summary>${item.excerpt ? 'Excerpt' : 'Passage'}</summary><p class="passage" dir="auto">${highlighted(passage, item.evidence)}</p></details>`}
<footer>${item.id}, version ${item.version} · ${provenance.source} · ${models}</footer>
</article>
`;
}

/** `notes` say what the reader should know about the run, such as a shortfall. */
export function previewPage(items: ItemRecord[], notes: string[]): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Itemwright items</title>
${PREVIEW_STYLE}
</head>
<body><main>
<h1>${items.length} ${items.length === 1 ? 'item' : 'items'}</h1>
<p class="quiet">Made by Itemwright. Review each one before students see it.</p>
${notes.map((note) => html`<p class="warning">${note}</p>`)}
${items.map(card)}
</main></body>
</html>
`.source;
}
