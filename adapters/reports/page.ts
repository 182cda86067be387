// A report as one HTML file, with its plots and pictures inside it and no script.
import { optionLabel } from '../../domain/items/item.js';
import { type Html, html } from '../exporters/html.js';
import { barPlot, confusionPlot } from './plots.js';
import type { Card, Section, View } from './view.js';

const STYLE = html`<style>
:root { color-scheme: light dark; --page: #fbfaf7; --ink: #1d2126; --quiet: #5a626c; --rule: #dddbd4; --good: #14663a;
  --first: #3f83c6; --second: #e3a04b; }
@media (prefers-color-scheme: dark) {
  :root { --page: #15171a; --ink: #e9eaec; --quiet: #a5acb5; --rule: #373b41; --good: #7fd6a3; --second: #b87a2c; }
}
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 68rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; overflow-wrap: break-word; }
h1 { margin: 0 0 .5rem; font-size: 1.6rem; }
h2 { margin: 2.2rem 0 .3rem; font-size: 1.15rem; }
h3, h4, figcaption { margin: .4rem 0; font-size: .95rem; font-weight: 600; }
p { margin: .3rem 0; }
.quiet { color: var(--quiet); fill: var(--quiet); }
.table { max-width: 100%; overflow-x: auto; }
table { margin: .6rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem 1.4rem .25rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
.plots { display: flex; flex-wrap: wrap; gap: .5rem 2rem; }
figure { margin: .6rem 0; max-width: 100%; break-inside: avoid; }
svg { max-width: 100%; fill: var(--ink); font-size: 12px; }
.series-0 { fill: var(--first); }
.series-1 { fill: var(--second); }
.count { font-size: 15px; font-weight: 600; }
.grid { stroke: var(--rule); }
.whisker { fill: none; stroke: var(--ink); }
article { padding: .6rem 0; border-top: 1px solid var(--rule); }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)); gap: .5rem 1.5rem; font-size: .9rem; }
.cards > div { min-width: 0; }
ul { margin: .3rem 0; padding: 0; list-style: none; }
.key { color: var(--good); font-weight: 600; }
img { max-width: 100%; max-height: 15rem; background: #fff; }
</style>`;

/** Pictures in base64, by their ids in the store. */
type Pictures = Map<string, string>;

function card({ title, text, options = [], key, figure, notes }: Card, pictures: Pictures): Html {
  const option = (words: string, index: number): Html =>
    index === key
      ? html`<li class="key">${optionLabel(index)}. ${words} ✓</li>`
      : html`<li>${optionLabel(index)}. ${words}</li>`;
  return html`<div><h4>${title}</h4><p>${text}</p><ul>${options.map(option)}</ul>
${figure && html`<img alt="Figure: ${title}" src="data:${figure.mediaType};base64,${pictures.get(figure.file)}">`}
${notes.map((note) => html`<p class="quiet">${note}</p>`)}</div>`;
}

function section({ title, note, table = [], plots = [], rows = [] }: Section, pictures: Pictures): Html {
  const [header, ...body] = table;
  const line = (cells: (string | number)[]): Html => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<section><h2>${title}</h2>${note && html`<p class="quiet">${note}</p>`}
<div class="plots">${header && html`<div class="table"><table><tr>${header.map((cell) => html`<th>${cell}</th>`)}</tr>${body.map(line)}</table></div>`}
${plots.map((plot) => ('counts' in plot ? confusionPlot(plot) : barPlot(plot)))}</div>
${rows.map((row) => html`<article><h3>${row.title}</h3><div class="cards">${row.cards.map((one) => card(one, pictures))}</div></article>`)}
</section>`;
}

export function figuresIn({ sections }: View): string[] {
  return sections.flatMap(({ rows = [] }) =>
    rows.flatMap(({ cards }) => cards.flatMap(({ figure }) => figure?.file ?? [])),
  );
}

export function reportPage({ title, facts, sections }: View, pictures: Pictures): string {
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${title}</title>${STYLE}</head>
<body><main><h1>${title}</h1>${facts.map((fact) => html`<p>${fact}</p>`)}
${sections.map((one) => section(one, pictures))}</main></body></html>
`.source;
}
