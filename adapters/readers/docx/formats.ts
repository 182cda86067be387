// How Word sets a paragraph or a run: by its own properties, over those of its styles.
import { type Element, elementsOf, findAll } from '../html/tree.js';

/** The elements of a `w:pPr` or a `w:rPr`, by name. */
export type Properties = Record<string, Element | undefined>;

export interface WordStyle {
  /** In lower case; the id if the style is not defined. */
  name: string;
  paragraph: Properties;
  run: Properties;
}

export function child(parent: Element | undefined, name: string): Element | undefined {
  return parent?.children.find((node): node is Element => typeof node !== 'string' && node.name === name);
}

export function valueIn(element: Element | undefined): string | undefined {
  return element?.attributes['w:val'] ?? element?.attributes['m:val'];
}

export function isOn(element: Element | undefined): boolean {
  return element !== undefined && !/^(?:0|false|off|none)$/.test(valueIn(element) ?? '');
}

export function propertiesOf(holder: Element | undefined, inherited: Properties = {}): Properties {
  if (!holder) return inherited;
  const properties = { ...inherited };
  for (const property of elementsOf(holder)) {
    // A font for East Asian text alone leaves the Latin one as it was.
    const { 'w:ascii': ascii, 'w:hAnsi': high, 'w:asciiTheme': theme } = property.attributes;
    if (property.name !== 'w:rFonts' || ascii || high || theme) properties[property.name] = property;
  }
  return properties;
}

export function fontOf({ 'w:rFonts': fonts }: Properties): string {
  if (!fonts || fonts.attributes['w:asciiTheme']) return '';
  return fonts.attributes['w:ascii'] ?? fonts.attributes['w:hAnsi'] ?? '';
}

/** Each style with what it inherits. */
export function createWordStyles(part: Element): (id?: string) => WordStyle {
  const defined = new Map(
    findAll(part, ({ name }) => name === 'w:style').map((style) => [style.attributes['w:styleId'], style]),
  );
  const resolved = new Map<string, WordStyle>();

  function styleOf(id = '', depth = 0): WordStyle {
    const known = resolved.get(id);
    if (known) return known;
    const style = defined.get(id);
    const baseId = valueIn(child(style, 'w:basedOn'));
    const base = baseId && depth < 20 ? styleOf(baseId, depth + 1) : undefined;
    const found = {
      name: (valueIn(child(style, 'w:name')) ?? id).toLowerCase(),
      paragraph: propertiesOf(child(style, 'w:pPr'), base?.paragraph),
      run: propertiesOf(child(style, 'w:rPr'), base?.run),
    };
    resolved.set(id, found);
    return found;
  }
  return (id) => styleOf(id);
}
