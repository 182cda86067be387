export interface ChoiceItem {
  question: string;
  options: string[];
  /** The index of the right option. */
  key: number;
  passage?: string;
}

/**
 * An error is a flaw that code can be sure of; a warning asks for judgement. The message goes to people and back to
 * the generator, so it quotes the words, gives the fix and never names an option by its letter or position.
 */
export interface Finding {
  level: 'error' | 'warning';
  message: string;
}

export interface Rule {
  id: string;
  check: (item: ChoiceItem) => Finding | undefined;
}
