import { html } from './html.js';

export const PREVIEW_STYLE = html`<style>
:root { color-scheme: light dark; --page: #f5f4f0; --card: #fff; --ink: #1d2126; --quiet: #5a626c; --rule: #dddbd4;
  --good: #14663a; --good-wash: #e7f4ec; --warn: #7a4a00; --warn-wash: #fdf3df; --mark: #fdeea5; }
@media (prefers-color-scheme: dark) {
  :root { --page: #15171a; --card: #1f2226; --ink: #e9eaec; --quiet: #a5acb5; --rule: #373b41;
    --good: #7fd6a3; --good-wash: #17301f; --warn: #f0c674; --warn-wash: #342a14; --mark: #544a14; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 62rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; }
h1 { margin: 0; font-size: 1.6rem; }
article { margin-top: 1rem; padding: 1.1rem 1.4rem; background: var(--card); border: 1px solid var(--rule); border-radius: 10px; break-inside: avoid; }
header { display: flex; flex-wrap: wrap; gap: .5rem; align-items: baseline; }
h2 { margin: 0 .3rem 0 0; font-size: 1rem; }
.quiet, footer, cite { color: var(--quiet); font-size: .85rem; font-style: normal; }
.tag { padding: 0 .6rem; border: 1px solid var(--rule); border-radius: 1rem; font-size: .8rem; color: var(--quiet); }
.computed, .cross-checked, .solver-agreed { color: var(--good); background: var(--good-wash); border-color: transparent; }
.unverified, .warning { color: var(--warn); background: var(--warn-wash); border-color: transparent; }
.warning { margin: .5rem 0; padding: .4rem .7rem; border-radius: 6px; font-size: .9rem; }
.body { display: flex; flex-wrap: wrap; gap: 0 1.5rem; align-items: flex-start; }
.words { flex: 1 1 22rem; }
img { flex: 0 1 auto; max-height: 24rem; object-fit: contain; align-self: flex-start; min-width: 0; max-width: min(100%, 26rem); margin-top: .8rem; background: #fff; border-radius: 6px; }
.stem { font: 1.12rem/1.45 Georgia, serif; white-space: pre-line; }
ol { margin: 0; padding: 0; list-style: none; }
li { display: flex; gap: .6rem; padding: .25rem .6rem; border-radius: 6px; }
li b { flex: none; }
li small { display: block; color: var(--quiet); }
.key { background: var(--good-wash); }
.key b, .key strong { color: var(--good); }
p.key { padding: .3rem .6rem; border-radius: 6px; }
blockquote { margin: .7rem 0; padding-left: .8rem; border-left: 3px solid var(--rule); font-size: .92rem; }
.steps, .passage { white-space: pre-line; font-size: .92rem; }
mark { background: var(--mark); color: inherit; }
summary { cursor: pointer; color: var(--quiet); font-size: .9rem; }
footer { margin-top: .7rem; }
</style>`;
