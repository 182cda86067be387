import { type Lose, mathMl } from '../parts/mathml.js';
import type { Style } from '../parts/rich-text.js';
import { type Attributes, type Content, element, type Xml } from '../parts/xml.js';

/** QTI 2.1 and 3.0 say the same things, and 3.0 spells `choiceInteraction` as `qti-choice-interaction`. */
export interface Dialect {
  namespace: string;
  kebabCase: boolean;
  manifest: {
    namespace: string;
    schema: string;
    schemaVersion: string;
    itemType: string;
    testType: string;
    stimulusType: string;
  };
}

export type QtiElement = (name: string, attributes?: Attributes, ...content: Content[]) => Xml;

export function qtiElement({ kebabCase }: Dialect): QtiElement {
  if (!kebabCase) return element;
  const spellings = new Map<string, string>();
  const kebab = (name: string): string => {
    const spelling = spellings.get(name) ?? name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    spellings.set(name, spelling);
    return spelling;
  };
  return (name, attributes = {}, ...content) => {
    const respelled = Object.entries(attributes).map(([attribute, value]) => [kebab(attribute), value]);
    return element(`qti-${kebab(name)}`, Object.fromEntries(respelled), content);
  };
}

export function styleOf({ kebabCase }: Dialect, lose: Lose): Style {
  return {
    formula: (formula) => mathMl(formula, lose),
    // QTI has no `u`. Version 3 has a class for it.
    underline(content) {
      if (!kebabCase) lose('QTI 2.1 has no underlining, so its underlined words are in bold italics.');
      return element(
        'span',
        { class: 'qti-underline' },
        kebabCase ? content : element('strong', {}, element('em', {}, content)),
      );
    },
  };
}
