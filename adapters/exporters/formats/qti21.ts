import type { Format } from './format.js';
import { contentPackage } from './qti/content-package.js';
import type { Dialect } from './qti/dialect.js';

const DIALECT: Dialect = {
  namespace: 'http://www.imsglobal.org/xsd/imsqti_v2p1',
  kebabCase: false,
  manifest: {
    namespace: 'http://www.imsglobal.org/xsd/imscp_v1p1',
    schema: 'QTIv2.1 Package',
    schemaVersion: '1.0.0',
    itemType: 'imsqti_item_xmlv2p1',
    testType: 'imsqti_test_xmlv2p1',
    stimulusType: 'webcontent',
  },
};

export const qti21: Format = {
  title: 'QTI 2.1',
  extension: '.zip',
  mediaType: 'application/zip',
  options: ['sharedPassages'],
  write: (source) => contentPackage(source, DIALECT),
};
