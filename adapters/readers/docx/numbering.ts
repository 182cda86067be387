import { type Element, elementsOf, findAll } from '../html/tree.js';
import { listNumber } from '../list-labels.js';
import { child, isOn, valueIn } from './formats.js';

const LEVELS = 9;

/** Word stores no labels: it counts the paragraphs of each list. Call this once for each, in order, with its `w:numPr`. */
export function createLabeller(part: Element): (numbering: Element | undefined) => string | undefined {
  const byId = (name: string): Map<string | undefined, Element> =>
    new Map(findAll(part, (found) => found.name === name).map((found) => [found.attributes[`${name}Id`], found]));
  const [lists, definitions] = [byId('w:num'), byId('w:abstractNum')];
  const styled = new Map([...definitions.values()].map((found) => [valueIn(child(found, 'w:styleLink')), found]));
  const counts = new Map<Element, number[]>();
  const restarted = new Set<Element>();
  const at = (parent: Element | undefined, name: string, depth: number): Element | undefined =>
    elementsOf(parent, name).find(({ attributes }) => Number(attributes['w:ilvl'] ?? 0) === depth);

  return (numbering) => {
    const list = numbering && lists.get(valueIn(child(numbering, 'w:numId')));
    const own = list && definitions.get(valueIn(child(list, 'w:abstractNumId')));
    const link = valueIn(child(own, 'w:numStyleLink'));
    const definition = (link && styled.get(link)) || own;
    const depth = Number(valueIn(child(numbering, 'w:ilvl')) ?? 0);
    if (!definition || !(depth >= 0 && depth < LEVELS)) return undefined;
    const level = (index: number): Element | undefined =>
      child(at(list, 'w:lvlOverride', index), 'w:lvl') ?? at(definition, 'w:lvl', index);
    const setting = (index: number, name: string): string | undefined => valueIn(child(level(index), name));
    const start = (index: number): number => Number(setting(index, 'w:start') ?? 1);

    // Lists of one definition go on counting, unless they say where they start again.
    const count = (counts.get(definition) ?? []).slice(0, depth + 1);
    const restart = child(at(list, 'w:lvlOverride', depth), 'w:startOverride');
    const previous = count[depth];
    if (restart && !restarted.has(restart)) count[depth] = Number(valueIn(restart));
    else count[depth] = previous === undefined ? start(depth) : previous + 1;
    if (restart) restarted.add(restart);
    counts.set(definition, count);

    if (setting(depth, 'w:numFmt') === 'bullet') return '•';
    return (setting(depth, 'w:lvlText') ?? '').replace(/%(\d)/g, (_, place) => {
      const format = isOn(child(level(depth), 'w:isLgl')) ? '' : (setting(place - 1, 'w:numFmt') ?? '');
      return format === 'none' ? '' : listNumber(count[place - 1] ?? start(place - 1), format);
    });
  };
}
