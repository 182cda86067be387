// A Canvas quiz: QTI 1.2 in a package laid out as Canvas lays out its own.
import { formGroups } from '../../../domain/learners/forms.js';
import { contentHash } from '../../store/files.js';
import type { Chunks, Export, Format } from './format.js';
import { questions } from './parts/question.js';
import { figureBlock, paragraphs, passageBlock } from './parts/rich-text.js';
import { element, startTag, XML_DECLARATION, type Xml, xmlDocument } from './parts/xml.js';
import { type ZipEntry, zip } from './parts/zip.js';
import { metadata, questionItem, stimulusItem } from './qti/qti12-item.js';

/** Stored files by their path in the package. */
type Images = Map<string, string>;

async function* assessment(source: Export, ident: string, images: Images): Chunks {
  yield XML_DECLARATION + startTag('questestinterop', { xmlns: 'http://www.imsglobal.org/xsd/ims_qtiasiv1p2' });
  yield startTag('assessment', { ident, title: source.bank }) + metadata({ cc_maxattempts: 1 }).source;
  yield `${startTag('section', { ident: 'root_section' })}\n`;
  const entries = source.sharedPassages ? formGroups(source.entries, 0).flat() : source.entries;
  let lastStimulus: string | undefined;
  for await (const question of questions(source, entries)) {
    const { item, stem, picture } = question;
    const shared = source.sharedPassages && item.passage;
    const stimulus = shared ? `passage-${contentHash(shared).slice(0, 16)}` : undefined;
    if (shared && stimulus && stimulus !== lastStimulus) yield `${stimulusItem(stimulus, shared).source}\n`;
    lastStimulus = stimulus;
    if (picture) images.set(`images/${picture.name}`, picture.file);
    const figure = figureBlock(picture, ({ name }) => `$IMS-CC-FILEBASE$/images/${name}`);
    const body = [!shared && passageBlock(item.passage), paragraphs(stem), figure];
    yield `${questionItem(question, body, stimulus).source}\n`;
  }
  yield '</section></assessment></questestinterop>\n';
}

function quizSettings({ bank, entries }: Export, identifier: string): Xml {
  const settings = {
    title: bank,
    description: '',
    shuffle_answers: 'false',
    scoring_policy: 'keep_highest',
    quiz_type: 'assignment',
    points_possible: entries.length.toFixed(1),
    show_correct_answers: 'true',
    allowed_attempts: '1',
    // Students see nothing until the teacher publishes it.
    available: 'false',
  };
  const fields = Object.entries(settings).map(([name, value]) => element(name, {}, value));
  return element('quiz', { xmlns: 'http://canvas.instructure.com/xsd/cccv1p0', identifier }, fields);
}

function manifest(ident: string, images: Images): Xml {
  const file = (href: string): Xml => element('file', { href });
  const settings = {
    identifier: `${ident}-settings`,
    type: 'associatedcontent/imscc_xmlv1p1/learning-application-resource',
    href: `${ident}/assessment_meta.xml`,
  };
  return element(
    'manifest',
    { identifier: `${ident}-manifest`, xmlns: 'http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1' },
    element('metadata', {}, element('schema', {}, 'IMS Content'), element('schemaversion', {}, '1.1.3')),
    element('organizations'),
    element(
      'resources',
      {},
      element(
        'resource',
        { identifier: ident, type: 'imsqti_xmlv1p2' },
        file(`${ident}/${ident}.xml`),
        element('dependency', { identifierref: settings.identifier }),
      ),
      element('resource', settings, file(settings.href)),
      [...images].map(([href, id]) =>
        element('resource', { identifier: `image-${id.slice(0, 16)}`, type: 'webcontent', href }, file(href)),
      ),
    ),
  );
}

async function* files(source: Export): AsyncGenerator<ZipEntry> {
  const ident = `quiz-${contentHash(source.bank).slice(0, 16)}`;
  const images: Images = new Map();
  yield [`${ident}/${ident}.xml`, assessment(source, ident, images)];
  yield [`${ident}/assessment_meta.xml`, xmlDocument(quizSettings(source, ident))];
  for (const [path, id] of images) yield [path, await source.file(id)];
  yield ['imsmanifest.xml', xmlDocument(manifest(ident, images))];
}

export const canvas: Format = {
  title: 'Canvas (QTI 1.2)',
  extension: '.zip',
  mediaType: 'application/zip',
  options: ['sharedPassages'],
  write: (source) => zip(files(source)),
};
