// A file's responses, before anything is known of the bank.

/** One for each column, or for each item that a long table names. */
export interface Question {
  /** An item's id, a question's text, or a heading such as `Response 3`. */
  name: string;
  /** Its place on the test, where the heading gives one. */
  number?: number;
}

export interface Cell {
  line: number;
  /** Tells the learners of one file apart. */
  learner: string;
  question: Question;
  version?: string;
  /** The printed form, from 0. */
  form: number;
  /** Whether the file left it unsaid. */
  isFormless?: boolean;
  /** Empty when left unanswered. */
  text: string;
  /** What the tool that wrote the file took for the right answer. */
  key?: string;
}
