// HTML that Moodle shows as it was written.
import { versionMark } from '../../../../domain/items/version-mark.js';
import type { Picture } from './pictures.js';
import type { Question } from './question.js';
import { figureBlock, paragraphs, passageBlock } from './rich-text.js';
import { type Content, element, serialize } from './xml.js';

/** What its emoticon filter, which is on by default, turns into pictures, even inside a tag: `default_emoticons` in Moodle 4.5. */
const EMOTICON = /\((?:[hyn ]|grr|heart|martin)\)|:(?:-?[()]|o\)|-[DPpIX/])|[;B^8]-\)|[V8|]-\.|8-[o[]|P-\||xx-P|\}-\]/g;

const entity = (character: string): string => `&#${character.charCodeAt(0)};`;

/** The filter looks at the source, where an entity hides an emoticon. An entity's own ";" can begin another. */
function withoutEmoticons(html: string): string {
  const hidden = html.replace(EMOTICON, (found, at) =>
    // Moodle finds a formula by its `\(`.
    found.startsWith('(') && html[at - 1] !== '\\'
      ? entity(found) + found.slice(1)
      : found.slice(0, -1) + entity(found.slice(-1)),
  );
  return hidden === html ? html : withoutEmoticons(hidden);
}

export function moodleHtml(content: Content): string {
  return withoutEmoticons(serialize(content));
}

export function questionText({ item, stem, picture }: Question, address: (picture: Picture) => string): Content {
  const body = [passageBlock(item.passage), paragraphs(stem), figureBlock(picture, address)];
  return element('div', { class: versionMark(item) }, body);
}
