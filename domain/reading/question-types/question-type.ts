export interface QuestionType {
  /** Also the name of its command-line flag. */
  id: string;
  /** The activity that writes it. */
  agent: `${string}QuestionGenerator`;
  /** Questions a document, when the user gives no counts. */
  defaultCount: number;
  /** How many sentences its key may rest on. */
  evidence: { min: number; max: number };
  /** Whether its key rests on the text as a whole, so that two readers may cite different sentences. */
  wholeText: boolean;
  /** Tells the Evaluator how to recognise it. */
  definition: string;
  /** Tells the Planner what to look for. */
  lookFor: string;
  /** Tells the generator how to write it. */
  guidance: string;
  /** On another subject. A revision does without it. */
  example: string;
}
