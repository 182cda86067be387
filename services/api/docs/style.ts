export const DOCS_STYLE = `
:root { color-scheme: light dark; --line: #8884; --quiet: light-dark(#555, #aaa); --accent: light-dark(#1a5c8a, #8cc4ee); }
body { margin: 0; display: grid; grid-template-columns: 21rem minmax(0, 60rem); font: 15px/1.5 system-ui, sans-serif; }
nav { position: sticky; top: 0; height: 100vh; overflow: auto; box-sizing: border-box; padding: 0 1rem 1rem; border-right: 1px solid var(--line); }
nav h2 { margin: 1.1rem 0 .2rem; font-size: .9rem; }
nav a { display: block; padding: .15rem 0; color: inherit; text-decoration: none; font-size: .85rem; white-space: nowrap; }
nav a:hover { text-decoration: underline; }
nav b { display: inline-block; width: 3.3rem; font-size: .72rem; }
main { padding: 0 2rem 4rem; }
main h2 { margin-top: 2.5rem; }
a, b { color: var(--accent); }
section { padding: .2rem 0 1rem; border-top: 1px solid var(--line); }
h3 { margin: .8rem 0 0; overflow-wrap: anywhere; }
h4 { margin: .9rem 0 .2rem; }
p { margin: .4rem 0; }
small, i, h4 span, .type { color: var(--quiet); font-weight: normal; font-size: .85rem; }
code { font: .9em ui-monospace, monospace; }
table { width: 100%; table-layout: fixed; border-collapse: collapse; font-size: .9rem; }
th, td { padding: .2rem .6rem .2rem 0; text-align: left; vertical-align: baseline; overflow-wrap: anywhere; border-top: 1px dotted var(--line); }
th { width: 30%; font-weight: normal; }
.type { width: 24%; }
@media (max-width: 60rem) { body { display: block; } nav { position: static; height: auto; border: 0; } main { padding: 1rem; } }
`;
