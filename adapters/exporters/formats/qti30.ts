import type { Format } from './format.js';
import { contentPackage } from './qti/content-package.js';
import type { Dialect } from './qti/dialect.js';

const DIALECT: Dialect = {
  namespace: 'http://www.imsglobal.org/xsd/imsqtiasi_v3p0',
  kebabCase: true,
  manifest: {
    namespace: 'http://www.imsglobal.org/xsd/qti/qtiv3p0/imscp_v1p1',
    schema: 'QTI Package',
    schemaVersion: '3.0.0',
    itemType: 'imsqti_item_xmlv3p0',
    testType: 'imsqti_test_xmlv3p0',
    stimulusType: 'imsqti_stimulus_xmlv3p0',
  },
};

export const qti30: Format = {
  title: 'QTI 3.0',
  extension: '.zip',
  mediaType: 'application/zip',
  write: (source) => contentPackage(source, DIALECT),
};
