// A passage that is packed once for all its items: a stimulus in QTI 3.0, and in 2.1 a page that each item embeds.
import { contentHash } from '../../../store/files.js';
import type { Lose } from '../parts/mathml.js';
import { passageBlock } from '../parts/rich-text.js';
import { type Content, element, type Xml } from '../parts/xml.js';
import { type Dialect, type QtiElement, styleOf } from './dialect.js';

const TITLE = 'Passage';

export interface Stimulus {
  identifier: string;
  /** From the folder of the items. */
  path: string;
  text: string;
}

export function stimulusOf({ kebabCase }: Dialect, text: string): Stimulus {
  const identifier = `passage-${contentHash(text).slice(0, 16)}`;
  return { identifier, path: `passages/${identifier}.${kebabCase ? 'xml' : 'html'}`, text };
}

export function stimulusDocument(qti: QtiElement, dialect: Dialect, { identifier, text }: Stimulus, lose: Lose): Xml {
  const body = passageBlock(text, styleOf(dialect, lose));
  if (dialect.kebabCase)
    return qti(
      'assessmentStimulus',
      { xmlns: dialect.namespace, identifier, title: TITLE },
      qti('stimulusBody', {}, body),
    );
  const head = element('head', {}, element('meta', { charset: 'utf-8' }), element('title', {}, TITLE));
  return element('html', { xmlns: 'http://www.w3.org/1999/xhtml' }, head, element('body', {}, body));
}

/** It stands before the item's body. */
export function stimulusLink(qti: QtiElement, { kebabCase }: Dialect, { identifier, path }: Stimulus): Content {
  return kebabCase && qti('assessmentStimulusRef', { identifier, href: path, title: TITLE });
}

/** Where in the item's body it is shown. */
export function stimulusPlace({ kebabCase }: Dialect, { identifier, path }: Stimulus): Xml {
  if (kebabCase) return element('div', { class: 'qti-shared-stimulus', 'data-stimulus-idref': identifier });
  return element('div', {}, element('object', { data: path, type: 'text/html' }, TITLE));
}
