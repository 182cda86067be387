// The test of a QTI 2.1 or 3.0 package.
import type { Export, ExportedTest } from '../format.js';
import { instructionsOf, testQuizzes } from '../parts/quizzes.js';
import { paragraphs } from '../parts/rich-text.js';
import type { Content, Xml } from '../parts/xml.js';
import type { Dialect, QtiElement } from './dialect.js';

/** The files of items, by the items' ids. */
export type ItemFiles = Map<string, { identifier: string; href: string }>;

/** A learner draws one of each group, and where the forms cannot be mixed, one whole form. */
function testBody(qti: QtiElement, { kebabCase }: Dialect, test: ExportedTest, files: ItemFiles): Content {
  const quizzes = testQuizzes(test);
  const isChoice = quizzes.length > 1;
  const oneOf = qti('selection', { select: 1 });
  const forms = quizzes.map(({ form, title, draws }) => {
    // An identifier may stand only once in a test, and an anchor is on every form.
    const own = (identifier: string): string => (isChoice ? `${identifier}-${form}` : identifier);
    const parts = draws.map((draw, index) => {
      const references = draw.flatMap(({ id }) => {
        const file = files.get(id);
        return file ? qti('assessmentItemRef', { identifier: own(file.identifier), href: file.href }) : [];
      });
      const group = { identifier: own(`group-${index + 1}`), title: `Question ${index + 1}`, visible: false };
      return draw.length > 1 ? qti('assessmentSection', group, oneOf, references) : references;
    });
    return isChoice ? qti('assessmentSection', { identifier: own('form'), title, visible: false }, parts) : parts;
  });
  const instructions = instructionsOf(test);
  const rubric = kebabCase
    ? qti('rubricBlock', { view: 'candidate', use: 'instructions' }, qti('contentBody', {}, paragraphs(instructions)))
    : qti('rubricBlock', { view: 'candidate' }, paragraphs(instructions));
  return [isChoice && oneOf, !!instructions && rubric, forms];
}

export function assessmentTest(
  dialect: Dialect,
  qti: QtiElement,
  identifier: string,
  source: Export,
  files: ItemFiles,
): Xml {
  const title = source.test?.title ?? source.bank;
  const body = source.test
    ? testBody(qti, dialect, source.test, files)
    : [...files.values()].map(({ identifier, href }) => qti('assessmentItemRef', { identifier, href }));
  const total = qti('sum', {}, qti('testVariables', { variableIdentifier: 'SCORE' }));
  return qti(
    'assessmentTest',
    { xmlns: dialect.namespace, identifier, title },
    qti('outcomeDeclaration', { identifier: 'SCORE', cardinality: 'single', baseType: 'float' }),
    qti(
      'testPart',
      { identifier: `${identifier}-part`, navigationMode: 'nonlinear', submissionMode: 'simultaneous' },
      qti('assessmentSection', { identifier: `${identifier}-section`, title, visible: true }, body),
    ),
    qti('outcomeProcessing', {}, qti('setOutcomeValue', { identifier: 'SCORE' }, total)),
  );
}
