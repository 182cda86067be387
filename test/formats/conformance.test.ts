// Other people's schemas and programs judge our files. The schemas are not ours to ship: see CONTRIBUTING.md.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packagePath } from '../../adapters/package-root.js';
import { jsonLines, MIXED, TestBanks, unzipText } from './bank.js';

const SCHEMAS = process.env.ITEMWRIGHT_QTI_SCHEMAS ?? packagePath('../shared/data/lms/schemas');
/** CI must have every program, so there a missing one fails its test. */
const has = (program: string): boolean =>
  process.env.CI === 'true' || spawnSync(program, ['--version']).error === undefined;
const banks = new TestBanks();

const FORMULAS = [
  '\\sum_{i=1}^{n} i^2 \\le \\int_0^1 f(x)\\,dx',
  '\\lim_{x\\to 0} \\frac{\\sin x}{x} \\ne \\binom{4}{2}',
  '\\vec{v} \\cdot \\hat{n} = 30^\\circ \\text{ or } \\mathbb{R} \\quad \\mathbf{A}',
  'f(x)=\\begin{cases} x & x<0 \\\\ \\boxed{1} & \\textbf{else} \\end{cases}',
];

test.skipIf(!existsSync(SCHEMAS) || !has('xmllint')).each([
  ['canvas', /quiz-\w+\.xml$/, 'qti1.2/ims_qtiasiv1p2.xsd'],
  ['qti21', /^(?:items\/.*|test)\.xml$/, 'qtiv2p1/imsqti_v2p1.xsd'],
  ['qti21', /^imsmanifest/, 'imscp_v1p1.xsd'],
  ['qti30', /^(?:items\/.*|test)\.xml$/, 'qtiv3p0/imsqti_asiv3p0_sbacv1p0_v1p0.xsd'],
  ['qti30', /^imsmanifest/, 'qtiv3p0/imsqtiv3p0_imscpv1p2_v1p0.xsd'],
])('%s %s is valid against %s (needs the QTI schemas and xmllint)', async (format, wanted, schema) => {
  await banks.import(
    'mixed',
    jsonLines([
      { id: 'formulas', question: `$$${FORMULAS[0]}$$`, options: FORMULAS.map((latex) => `$${latex}$`), key: 0 },
      { id: 'marks', question: 'Is <u>this</u> `x`?\n\n```\nif x:\n  y\n```', options: ['```\nx\n```', 'y'], key: 0 },
    ]),
  );
  const { bytes, losses } = await banks.export(format, { sharedPassages: format === 'canvas' });
  const folder = join(banks.folder, format);
  mkdirSync(folder, { recursive: true });
  const paths = Object.entries(unzipText(bytes))
    .filter(([path]) => wanted.test(path))
    .map(([path, xml]) => {
      writeFileSync(join(folder, path.replaceAll('/', '-')), xml);
      return join(folder, path.replaceAll('/', '-'));
    });
  const { stderr } = spawnSync('xmllint', ['--nonet', '--noout', '--schema', join(SCHEMAS, schema), ...paths], {
    encoding: 'utf8',
  });
  expect(losses.map(({ id }) => id)).not.toContain('formulas');
  expect(stderr.match(/ validates$/gm)?.length, stderr).toBe(paths.length);
});

test.skipIf(!has('soffice'))('the DOCX opens with its text, figure and equations (needs LibreOffice)', async () => {
  const path = join(banks.folder, 'test.docx');
  writeFileSync(path, (await banks.export('docx')).bytes);
  const profile = `-env:UserInstallation=${pathToFileURL(join(banks.folder, 'office'))}`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'fodt', '--outdir', banks.folder, path]);
  const document = readFileSync(join(banks.folder, 'test.fodt'), 'utf8');
  for (const part of [
    MIXED[0]!.stem!,
    'Find ∠ABC.',
    'Answer key',
    'B: Fewer urchins eat it',
    '<draw:image',
    '<mfrac>',
    'its&gt; height',
  ])
    expect(document.includes(part), part).toBe(true);
});
