// A solved problem, whatever its topic.
import type { Finding } from '../items/item.js';
import { seededRandom } from '../random.js';
import type { FigureChoice } from '../runs/run.js';
import type { Answer } from './answers/answer.js';
import { matchesAnswer } from './answers/same.js';
import { placesAsked, roundingWords } from './expression/rounding.js';
import type { Option, OptionRequest } from './options/candidate.js';
import { optionsFromMistakes } from './options/from-mistakes.js';
import { nameOfWord } from './parse-spec.js';
import type { Picture } from './picture/picture.js';
import type { FigureSpec } from './spec.js';
import { checkSolution } from './steps/check-solution.js';
import { methodOf } from './steps/method.js';
import type { Step } from './steps/step.js';
import { tellSolution } from './steps/tell.js';
import type { FigureUse, Solved, Topic, VariantRequest } from './topic.js';

const POINTS_AT_FIGURE =
  /\b(?:(?:in|from|use|using|see|on|at) the (?:figure|diagram|picture|sketch)|(?:figure|diagram|picture|sketch|graph|chart) (?:shows|shown|below|above)|(?:is|as|are) shown)\b/i;

export class Worked {
  #steps: Step[] | undefined;
  #solution: string | undefined;

  constructor(
    readonly topic: Topic,
    readonly solved: Solved<unknown>,
  ) {}

  get spec(): FigureSpec {
    return this.solved.parsed.spec;
  }

  /** Of its item. */
  get type(): string {
    return this.topic.typeOf?.(this.solved.parsed) ?? this.topic.type;
  }

  get answer(): Answer {
    return this.solved.answer;
  }

  /** The key as it is shown. */
  get text(): string {
    return this.solved.text;
  }

  /** Whether the text is the key, allowing for the rounding that it shows. */
  isKey(text: string): boolean {
    return text === this.text || matchesAnswer(text, this.answer, this.spec);
  }

  /** The sentence that says how the key is rounded, if it is. */
  roundingNote(): string | undefined {
    const { topic, solved, answer } = this;
    if (topic.roundingNote) return topic.roundingNote(solved);
    if (answer.type !== 'number') return undefined;
    const shown = /^\D*([\d,]+(?:\.(\d+))?)(?![\d,.]| ?[π√/×\d])/.exec(this.text);
    const asked = placesAsked(this.spec);
    const isRounded = shown?.[1] && Math.abs(Number(shown[1].replaceAll(',', '')) / Math.abs(answer.value) - 1) > 1e-9;
    const places = asked ?? shown?.[2]?.length;
    return isRounded && places !== undefined ? `Round ${roundingWords(places)}.` : undefined;
  }

  warnings(): Finding[] {
    return this.topic.warnings?.(this.solved) ?? [];
  }

  stem(withFigure: boolean): string {
    return this.topic.stem(this.solved, withFigure);
  }

  steps(): Step[] {
    this.#steps ??= this.topic.steps(this.solved);
    return this.#steps;
  }

  solution(): string {
    const sayers = new Map(this.topic.words.flatMap((word) => (word.say ? [[nameOfWord(word), word.say]] : [])));
    this.#solution ??= tellSolution(this.steps(), this.text, (term) =>
      term.kind === 'call' ? sayers.get(term.name)?.(term) : undefined,
    );
    return this.#solution;
  }

  /** Of a solution that a model or a person wrote for this stem. */
  solutionFaults(text: string, finalValue: string, stem: string): string[] {
    const { answer, spec, topic, solved } = this;
    return checkSolution(text, finalValue, { answer, spec, stem, known: topic.known?.(solved) });
  }

  options(asked: OptionRequest): Option[] {
    const { topic, solved } = this;
    const request = { ...asked, steps: this.steps() };
    const options = topic.options?.(solved, request) ?? optionsFromMistakes(solved, topic.mistakes(solved), request);
    const rationale = request.steps.length > 0 ? methodOf(this.solution()) : `The answer is ${this.text}.`;
    return options.map((option) => (option.isKey ? { ...option, rationale } : option));
  }

  figureUse(): FigureUse | undefined {
    return this.topic.figureUse?.(this.solved);
  }

  /** `auto` leaves out a figure that adds nothing, or that would give the key away. */
  /** `words` are the problem's own, which may go out as they are and need the figure that they speak of. */
  showsFigure(choice: FigureChoice = 'auto', words = ''): boolean {
    const use = choice === 'none' ? undefined : this.figureUse();
    if (use === 'idle' && POINTS_AT_FIGURE.test(words)) return true;
    return use === 'read' || use === 'helps' || (use !== undefined && choice === 'always');
  }

  picture(): Picture | undefined {
    return this.figureUse() && this.topic.picture?.(this.solved);
  }

  variedSpecs(seed: number | string, request: Omit<VariantRequest, 'seed'> = { count: 3 }): Iterable<FigureSpec> {
    const random = seededRandom('variants', seed, JSON.stringify(this.spec));
    return this.topic.vary?.(this.solved, random, { ...request, seed }) ?? [];
  }
}
