// A QTI 2.1 or 3.0 package: a file for each item, one test that lists them, and the manifest.
import { contentHash } from '../../../store/files.js';
import type { Chunks, Export } from '../format.js';
import { svgOf } from '../parts/pictures.js';
import { questions } from '../parts/question.js';
import { element, type Xml, xmlDocument } from '../parts/xml.js';
import { checkFileCount, type ZipEntry, zip } from '../parts/zip.js';
import { assessmentItem } from './assessment-item.js';
import { assessmentTest } from './assessment-test.js';
import { type Dialect, qtiElement } from './dialect.js';

const TEST_PATH = 'test.xml';

interface Packed {
  identifier: string;
  href: string;
  image?: string;
}

function manifest({ manifest: names }: Dialect, test: string, items: Packed[]): Xml {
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
      items.map(({ identifier, href, image }) =>
        element('resource', { identifier, type: names.itemType, href }, file(href), image && file(image)),
      ),
    ),
  );
}

async function* files(source: Export, dialect: Dialect): AsyncGenerator<ZipEntry> {
  checkFileCount(source.entries.length + 2);
  const qti = qtiElement(dialect);
  const items = new Map<string, Packed>();
  const images = new Set<string>();
  for await (const asked of questions(source)) {
    const question = { ...asked, picture: (await svgOf(asked.picture, source)) ?? asked.picture };
    const { item, identifier, picture } = question;
    const href = `items/${identifier}.xml`;
    const image = picture && `items/images/${picture.name}`;
    yield [href, xmlDocument(assessmentItem(qti, dialect, question, (message) => source.lose(item, message)))];
    if (image && !images.has(image)) {
      images.add(image);
      yield [image, picture.bytes];
    }
    items.set(item.id, { identifier, href, image });
  }
  const test = `test-${contentHash(source.test ? `${source.bank}\n${source.test.name}` : source.bank).slice(0, 16)}`;
  yield [TEST_PATH, xmlDocument(assessmentTest(dialect, qti, test, source, items))];
  yield ['imsmanifest.xml', xmlDocument(manifest(dialect, test, [...items.values()]))];
}

export function contentPackage(source: Export, dialect: Dialect): Chunks {
  return zip(files(source, dialect));
}
