/** A paragraph, heading, list entry or table row, as a reader found it. */
export interface Block {
  text: string;
  heading?: boolean;
  /** Lines of a program, whose breaks and indents count. */
  code?: boolean;
  /** The page that the block starts on. */
  page?: number;
  /** Where in `text` each later page begins. */
  pageTurns?: { offset: number; page: number }[];
}

export interface Sentence {
  /** From 1, through the whole document. Generators cite these numbers as evidence. */
  number: number;
  text: string;
  /** From 1, through the whole document. */
  paragraph: number;
  page?: number;
  heading?: string;
}

/** A coherent run of sentences, short enough for one prompt. */
export interface Segment {
  heading?: string;
  sentences: Sentence[];
}

export interface Document {
  title?: string;
  segments: Segment[];
  warnings: string[];
}
