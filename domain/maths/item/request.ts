import type { EditablePart } from '../../items/item.js';

const ABOUT_THE_PICTURE =
  /\b(?:labels?|figure|diagram|drawing|picture|image|graph|axis|axes|grid|colou?r|shad\w+|font|redraw|draw)\b/i;
const ABOUT_THE_STEM =
  /\b(?:stem|wording|reword|rephrase|ask(?:s|ing)?|story|context|(?:other|different|new) numbers)\b/i;
const ABOUT_THE_OPTIONS = /\b(?:options?|choices?|distractors?|wrong answers?|key)\b/i;
const ABOUT_THE_SOLUTION = /\b(?:solution|explanation|explain|working)\b/i;

/** The written parts that a reviewer's request is about. One that names nothing is about the stem. */
export function partsAskedFor(request: string): EditablePart[] {
  const parts: EditablePart[] = [
    ...(ABOUT_THE_STEM.test(request) ? (['stem'] as const) : []),
    ...(ABOUT_THE_OPTIONS.test(request) ? (['options', 'key'] as const) : []),
    ...(ABOUT_THE_SOLUTION.test(request) ? (['explanation'] as const) : []),
  ];
  return parts.length > 0 || ABOUT_THE_PICTURE.test(request) ? parts : ['stem'];
}

/** The agent that a reviewer's request is for: "move label B" goes to the Visualizer. */
export function addresseeOf(request: string): 'visualizer' | 'question' | 'summarizer' {
  const parts = partsAskedFor(request);
  if (parts.length === 0) return 'visualizer';
  return `${parts}` === 'explanation' ? 'summarizer' : 'question';
}
