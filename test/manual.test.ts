// The manual against the code. `npx vitest run test/manual.test.ts --update` rewrites what stands between its markers.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { describe, expect, it } from 'vitest';
import { FORMATS } from '../adapters/exporters/formats/index.js';
import { packagePath } from '../adapters/package-root.js';
import { createClient } from '../client/index.js';
import { RULE_IDS } from '../domain/checks/index.js';
import { groupBy } from '../domain/group-by.js';
import { ALL_LESSONS, type Lesson } from '../domain/maths/index.js';
import { QUESTION_TYPES } from '../domain/reading/question-types/index.js';
import { readSettings, settingsAsEnvironment } from '../services/sandbox/settings.js';

const read = (path: string): string => readFileSync(packagePath(path), 'utf8');
const filesIn = (folders: string[], ending: RegExp): string[] =>
  folders.flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => ending.test(file))
      .map((file) => join(folder, file)),
  );
const matches = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map((match) => match[1]!);

const PAGES = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', ...filesIn(['docs'], /\.md$/)];
const SOURCES = filesIn(['activities', 'adapters', 'cli', 'domain', 'operations', 'schemas', 'services'], /\.ts$/);

const code = (names: string[]): string => names.map((name) => `\`${name}\``).join(', ');
const table = (head: string[], rows: (string | number)[][]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

// Importing `main.ts` would run it, so its commands are added here.
const program = new Command('itemwright');
for (const name of matches(read('cli/main.ts'), /'\.\/commands\/([\w-]+)\.js'/g)) {
  const exported: Record<string, (program: Command) => void> = await import(packagePath(`cli/commands/${name}.ts`));
  for (const add of Object.keys(exported).filter((key) => key.startsWith('add'))) exported[add]!(program);
}

function lessonSection({ id, buildsOn, words, rules = [] }: Lesson): string {
  const plain = (text: string): string => text.replace(/[*<]/g, '\\$&');
  const notes = [...(buildsOn ? [`It has the words of ${buildsOn} too.`] : []), ...rules.map(plain)];
  const lines = [...groupBy(words, ({ role }) => role)].map(([role, ofRole]) => {
    const usages = ofRole.map(({ usage, teach }) => code([usage]) + (teach ? ` (${plain(teach)})` : ''));
    return `- **${role}s:** ${usages.join(', ')}`;
  });
  return [`### ${id}`, notes.join(' '), lines.join('\n')].filter(Boolean).join('\n\n');
}

const GENERATED: Record<string, () => string> = {
  commands: () =>
    program.commands
      .map((command) => {
        const parts = command.commands.map((part) => part.name());
        return `- \`${command.name()}\`: ${command.description()}${parts.length > 0 ? ` (${code(parts)})` : ''}.`;
      })
      .join('\n'),
  'question-types': () =>
    table(
      ['Type', 'Default', 'Means'],
      QUESTION_TYPES.map(({ id, defaultCount, definition }) => [code([id]), defaultCount, definition]),
    ),
  rules: () => `${code(RULE_IDS)}.`,
  formats: () =>
    Object.entries(FORMATS)
      .map(([id, { title, extension }]) => `- \`${id}\`: ${title}, \`${extension}\``)
      .join('\n'),
  words: () => ALL_LESSONS.map(lessonSection).join('\n\n'),
  client: () => `Its parts follow the routes: ${code(Object.keys(createClient({ url: 'http://127.0.0.1' })).sort())}.`,
  // Rounded down, so that adding a model seldom outdates the page.
  library() {
    const models = filesIn(['library'], /\.yaml$/).map(read);
    const values = (field: RegExp): Set<string> =>
      new Set(models.flatMap((model) => matches(model, field)).flatMap((line) => line.match(/[\w.-]+/g) ?? []));
    const standards = values(/^standards: (.+)/gm);
    const topics = [...values(/^topic: (.+)/gm)].sort();
    const [count, covered] = [models.length, standards.size].map((size) => Math.floor(size / 10) * 10);
    return `The library has ${count} or more item models, over ${covered} or more Common Core standards, on ${code(topics)}.`;
  },
  layers() {
    type Rule = { name: string; to: { pathNot: string } };
    const { forbidden }: { forbidden: Rule[] } = createRequire(import.meta.url)('../.dependency-cruiser.cjs');
    const allowed = (name: string): string[] => {
      const { pathNot } = forbidden.find((rule) => rule.name === name)!.to;
      // The first is the folder itself, and a bar inside brackets belongs to one path.
      return matches(pathNot.slice('^('.length, -')[/.]'.length), /((?:\([^)]*\)|[^|])+)/g).slice(1);
    };
    const cell = (paths: string[]): string => code(paths).replaceAll('|', '\\|');
    const rows = forbidden
      .flatMap(({ name }) => matches(name, /^(.+)-imports-downwards$/g))
      .map((folder) => {
        const uses = allowed(`${folder}-imports-only-types`);
        return [code([folder]), cell(uses), cell(allowed(`${folder}-imports-downwards`).slice(uses.length))];
      });
    return table(['Folder', 'May import', 'And types from'], rows);
  },
};
const MARKED = /(<!--([a-z-]+)-->\n)[\s\S]*?(<!--\/\2-->)/g;

/** Why a link from `from` leads nowhere. Anchors are made as GitHub makes them. */
function isDead(from: string, link: string): boolean {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(from), file) : from;
  if (!existsSync(packagePath(target))) return true;
  if (!anchor) return false;
  const headings = matches(read(target), /^#+ (.+)$/gm).map((heading) => heading.toLowerCase());
  return !headings.some((heading) => heading.replace(/[^\w -]/g, '').replaceAll(' ', '-') === anchor);
}

describe('the manual', () => {
  it.each(PAGES.filter((page) => read(page).match(MARKED)))('has current tables in %s', async (page) => {
    const current = read(page).replace(MARKED, (_, open, name, close) => `${open}\n${GENERATED[name]!()}\n\n${close}`);
    await expect(current).toMatchFileSnapshot(packagePath(page));
  });

  it('lists every setting that the code reads, and none of ours that it does not', () => {
    const reads = /(?:\benv\??\.|\benv, '|\b(?=(?:ITEMWRIGHT|OTEL|XDG|DOCKER_HOST)[_,]))([A-Z][A-Z_]*[A-Z])\b/g;
    const ofTheSystem = ['PATH', 'HOME', 'USER', 'LD_LIBRARY_PATH'];
    // These names are put together when they are read.
    const composed = [
      ...Object.keys(settingsAsEnvironment(readSettings({}))),
      ...['CONCURRENCY', 'CALLS_PER_MINUTE'].map((limit) => `ITEMWRIGHT_MODEL_${limit}`),
    ];
    const uncommented = (file: string): string => read(file).replace(/^\s*(\/\/|\/?\*).*/gm, '');
    const inCode = new Set([...SOURCES.flatMap((file) => matches(uncommented(file), reads)), ...composed]);
    const names = matches(read('docs/settings.md'), /^\| ([^|]+)/gm).join(' ');
    const listed = matches(names, /`(\w+)`/g);
    expect(inCode).toContain('HF_TOKEN');
    expect([...inCode].filter((name) => ![...listed, ...ofTheSystem].includes(name))).toEqual([]);
    expect(listed.filter((name) => name.startsWith('ITEMWRIGHT_') && !inCode.has(name))).toEqual([]);
  });

  it('shows only commands and flags that exist', () => {
    const lines = PAGES.flatMap((page) => matches(read(page), /^npx itemwright ([^#\n]+)/gm));
    const faulty = lines.filter((line) => {
      const words = line.split(' ');
      const named = (parent: Command | undefined, name?: string): Command | undefined =>
        parent?.commands.find((command) => command.name() === name);
      const command = named(named(program, words[0]), words[1]) ?? named(program, words[0]);
      const flags = command?.options.map(({ long }) => long);
      return !flags || words.some((word) => word.startsWith('--') && !flags.includes(word));
    });
    expect(lines.length).toBeGreaterThan(20);
    expect(faulty).toEqual([]);
  });

  it('has no dead link, and the code names no page that is gone', () => {
    const links = PAGES.flatMap((page) =>
      matches(read(page), /\]\((?!https?:)([^)\s]+)\)/g).map((link) => [page, link] as const),
    );
    const mentions = [
      ...SOURCES,
      ...filesIn(['web'], /\.tsx?$/),
      'deploy/compose.yaml',
      'deploy/make-settings',
    ].flatMap((file) =>
      matches(read(file), /\b(docs\/[\w-]+\.md(?:#[\w-]+)?)/g).map((link) => ['README.md', link] as const),
    );
    expect(mentions.length).toBeGreaterThan(0);
    expect([...links, ...mentions].filter(([from, link]) => isDead(from, link))).toEqual([]);
  });

  it('is all reached from the README', () => {
    expect(filesIn(['docs'], /\.md$/).filter((page) => !read('README.md').includes(`(${page}`))).toEqual([]);
  });
});
