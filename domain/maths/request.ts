const ABOUT_THE_PICTURE =
  /\b(?:labels?|figure|diagram|drawing|picture|image|graph|axis|axes|grid|colou?r|shad\w+|font|redraw|draw)\b/i;
const ABOUT_THE_WORDS = /\b(?:stem|wording|reword|rephrase|options?|choices?|distractors?|solution|explanation)\b/i;

/** The agent that a reviewer's request is for: "move label B" goes to the Visualizer. */
export function addresseeOf(request: string): 'visualizer' | 'question' {
  return ABOUT_THE_PICTURE.test(request) && !ABOUT_THE_WORDS.test(request) ? 'visualizer' : 'question';
}
