// A QTI 2.1 or 3.0 package: a file for each item, one test that lists them, and the manifest.
import { tagTexts } from '../../../../domain/items/tags.js';
import { contentHash } from '../../../store/files.js';
import type { Chunks, Export } from '../format.js';
import { svgOf } from '../parts/pictures.js';
import { questions } from '../parts/question.js';
import { type Content, element, type Xml, xmlDocument } from '../parts/xml.js';
import { checkFileCount, type ZipEntry, zip } from '../parts/zip.js';
import { assessmentItem } from './assessment-item.js';
import { assessmentTest } from './assessment-test.js';
import { type Dialect, qtiElement } from './dialect.js';
import { stimulusDocument, stimulusOf } from './stimulus.js';

const TEST_PATH = 'test.xml';

interface Packed {
  identifier: string;
  href: string;
  image?: string;
  stimulus?: string;
  keywords: string[];
}

/** An item's tags, as IEEE LOM keywords. */
function metadata(keywords: string[]): Content {
  const general = element(
    'general',
    {},
    keywords.map((text) => element('keyword', {}, element('string', {}, text))),
  );
  return (
    keywords.length > 0 && element('metadata', {}, element('lom', { xmlns: 'http://ltsc.ieee.org/xsd/LOM' }, general))
  );
}

function manifest({ manifest: names }: Dialect, test: string, items: Packed[], stimuli: Map<string, string>): Xml {
  const file = (href: string): Xml => element('file', { href });
  const dependencies = items.map(({ identifier }) => element('dependency', { identifierref: identifier }));
  return element(
    'manifest',
    { xmlns: names.namespace, identifier: `${test}-manifest` },
    element('metadata', {}, element('schema', {}, names.schema), element('schemaversion', {}, names.schemaVersion)),
    element('organizations'),
    element(
      'resources',
      {},
      element('resource', { identifier: test, type: names.testType, href: TEST_PATH }, file(TEST_PATH), dependencies),
      items.map(({ identifier, href, image, stimulus, keywords }) =>
        element(
          'resource',
          { identifier, type: names.itemType, href },
          metadata(keywords),
          file(href),
          image && file(image),
          stimulus && element('dependency', { identifierref: stimulus }),
        ),
      ),
      [...stimuli].map(([identifier, href]) =>
        element('resource', { identifier, type: names.stimulusType, href }, file(href)),
      ),
    ),
  );
}

async function* files(source: Export, dialect: Dialect): AsyncGenerator<ZipEntry> {
  checkFileCount(source.entries.length + 2);
  const qti = qtiElement(dialect);
  const items = new Map<string, Packed>();
  const images = new Set<string>();
  const stimuli = new Map<string, string>();
  // Not every player of 2.1 shows an embedded page, and a question must not go out without its passage.
  const shares = dialect.kebabCase || source.sharedPassages;
  for await (const asked of questions(source)) {
    const question = { ...asked, picture: (await svgOf(asked.picture, source)) ?? asked.picture };
    const { item, identifier, picture } = question;
    const href = `items/${identifier}.xml`;
    const image = picture && `items/images/${picture.name}`;
    const lose = (message: string): void => source.lose(item, message);
    const stimulus = shares && item.passage ? stimulusOf(dialect, item.passage) : undefined;
    yield [href, xmlDocument(assessmentItem(qti, dialect, question, lose, stimulus))];
    if (stimulus && !stimuli.has(stimulus.identifier)) {
      stimuli.set(stimulus.identifier, `items/${stimulus.path}`);
      yield [`items/${stimulus.path}`, xmlDocument(stimulusDocument(qti, dialect, stimulus, lose))];
    }
    if (image && !images.has(image)) {
      images.add(image);
      yield [image, picture.bytes];
    }
    items.set(item.id, { identifier, href, image, stimulus: stimulus?.identifier, keywords: tagTexts(item.tags) });
  }
  const test = `test-${contentHash(source.test ? `${source.bank}\n${source.test.name}` : source.bank).slice(0, 16)}`;
  yield [TEST_PATH, xmlDocument(assessmentTest(dialect, qti, test, source, items))];
  yield ['imsmanifest.xml', xmlDocument(manifest(dialect, test, [...items.values()], stimuli))];
}

export function contentPackage(source: Export, dialect: Dialect): Chunks {
  return zip(files(source, dialect));
}
