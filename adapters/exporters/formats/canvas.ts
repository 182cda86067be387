// A Canvas quiz: QTI 1.2 in a package laid out as Canvas lays out its own.
import { totalMarks } from '../../../domain/assembly/marks.js';
import { formGroups } from '../../../domain/learners/forms.js';
import type { Entry } from '../../store/banks.js';
import { contentHash } from '../../store/files.js';
import type { Chunks, Export, Format } from './format.js';
import { questions } from './parts/question.js';
import { instructionsOf, testQuizzes } from './parts/quizzes.js';
import { figureBlock, paragraphs, passageBlock } from './parts/rich-text.js';
import { element, serialize, startTag, XML_DECLARATION, type Xml, xmlDocument } from './parts/xml.js';
import { type ZipEntry, zip } from './parts/zip.js';
import { metadata, points, questionItem, stimulusItem } from './qti/qti12-item.js';

/** Stored files by their path in the package. */
type Images = Map<string, string>;

interface Quiz {
  ident: string;
  title: string;
  /** For each number, the questions of which a learner gets one. */
  draws: Entry[][];
  /** Added up as it is written. */
  marks: number[];
}

/** What opens a question group. */
function groupStart(ident: string, number: number, marks: number): string {
  const each = element('selection_extension', {}, element('points_per_item', {}, points(marks)));
  const selection = element('selection', {}, element('selection_number', {}, 1), each);
  const start = startTag('section', { ident: `${ident}-group-${number}`, title: `Question ${number}` });
  return `${start}${element('selection_ordering', {}, selection).source}\n`;
}

async function* assessment(source: Export, { ident, title, draws, marks }: Quiz, images: Images): Chunks {
  yield XML_DECLARATION + startTag('questestinterop', { xmlns: 'http://www.imsglobal.org/xsd/ims_qtiasiv1p2' });
  yield startTag('assessment', { ident, title }) + metadata({ cc_maxattempts: 1 }).source;
  yield `${startTag('section', { ident: 'root_section' })}\n`;
  const drawOf = new Map(draws.flatMap((draw) => draw.map(({ id }) => [id, draw])));
  let lastStimulus: string | undefined;
  for await (const question of questions(source, draws.flat())) {
    const { item, stem, picture } = question;
    const shared = source.sharedPassages && item.passage;
    const stimulus = shared ? `passage-${contentHash(shared).slice(0, 16)}` : undefined;
    if (shared && stimulus && stimulus !== lastStimulus) yield `${stimulusItem(stimulus, shared).source}\n`;
    lastStimulus = stimulus;
    if (picture) images.set(`images/${picture.name}`, picture.file);
    const figure = figureBlock(picture, ({ name }) => `$IMS-CC-FILEBASE$/images/${name}`);
    const body = [!shared && passageBlock(item.passage), paragraphs(stem), figure];
    const draw = drawOf.get(item.id) ?? [];
    if (draw[0]?.id === item.id) marks.push(question.marks);
    if (draw.length > 1 && draw[0]?.id === item.id) yield groupStart(ident, marks.length, question.marks);
    yield `${questionItem(question, body, stimulus).source}\n`;
    if (draw.length > 1 && draw.at(-1)?.id === item.id) yield '</section>\n';
  }
  yield '</section></assessment></questestinterop>\n';
}

function quizSettings({ test }: Export, { ident: identifier, title, marks }: Quiz): Xml {
  const settings = {
    title,
    description: test ? serialize(paragraphs(instructionsOf(test))) : '',
    shuffle_answers: 'false',
    scoring_policy: 'keep_highest',
    quiz_type: 'assignment',
    points_possible: points(totalMarks(marks)),
    show_correct_answers: 'true',
    allowed_attempts: '1',
    // Students see nothing until the teacher publishes it.
    available: 'false',
  };
  const fields = Object.entries(settings).map(([name, value]) => element(name, {}, value));
  return element('quiz', { xmlns: 'http://canvas.instructure.com/xsd/cccv1p0', identifier }, fields);
}

const file = (href: string): Xml => element('file', { href });

function quizResources({ ident }: Quiz): Xml[] {
  const settings = {
    identifier: `${ident}-settings`,
    type: 'associatedcontent/imscc_xmlv1p1/learning-application-resource',
    href: `${ident}/assessment_meta.xml`,
  };
  const dependency = element('dependency', { identifierref: settings.identifier });
  return [
    element('resource', { identifier: ident, type: 'imsqti_xmlv1p2' }, file(`${ident}/${ident}.xml`), dependency),
    element('resource', settings, file(settings.href)),
  ];
}

function manifest(quizzes: Quiz[], images: Images): Xml {
  return element(
    'manifest',
    { identifier: `${quizzes[0]?.ident}-manifest`, xmlns: 'http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1' },
    element('metadata', {}, element('schema', {}, 'IMS Content'), element('schemaversion', {}, '1.1.3')),
    element('organizations'),
    element(
      'resources',
      {},
      quizzes.map(quizResources),
      [...images].map(([href, id]) =>
        element('resource', { identifier: `image-${id.slice(0, 16)}`, type: 'webcontent', href }, file(href)),
      ),
    ),
  );
}

function quizzesIn({ bank, test, entries, sharedPassages }: Export): Quiz[] {
  const quiz = (title: string, draws: Entry[][], ...names: string[]): Quiz => {
    return { ident: `quiz-${contentHash([bank, ...names].join('\n')).slice(0, 16)}`, title, draws, marks: [] };
  };
  if (test) return testQuizzes(test).map(({ title, draws, form = '' }) => quiz(title, draws, test.name, form));
  const ordered = sharedPassages ? formGroups(entries, 0).flat() : entries;
  return [
    quiz(
      bank,
      ordered.map((entry) => [entry]),
    ),
  ];
}

async function* files(source: Export): AsyncGenerator<ZipEntry> {
  const quizzes = quizzesIn(source);
  const images: Images = new Map();
  for (const quiz of quizzes) {
    yield [`${quiz.ident}/${quiz.ident}.xml`, assessment(source, quiz, images)];
    yield [`${quiz.ident}/assessment_meta.xml`, xmlDocument(quizSettings(source, quiz))];
  }
  for (const [path, id] of images) yield [path, await source.file(id)];
  yield ['imsmanifest.xml', xmlDocument(manifest(quizzes, images))];
}

export const canvas: Format = {
  title: 'Canvas (QTI 1.2)',
  extension: '.zip',
  mediaType: 'application/zip',
  options: ['sharedPassages'],
  write: (source) => zip(files(source)),
};
