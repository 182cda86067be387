// A solved problem, whatever its topic.
import { type Random, seededRandom } from '../random.js';
import type { Answer } from './answers/answer.js';
import type { Option, OptionRequest } from './options/candidate.js';
import { optionsFromMistakes } from './options/from-mistakes.js';
import { nameOfWord } from './parse-spec.js';
import type { Picture } from './picture/picture.js';
import type { FigureSpec } from './spec.js';
import { tellSteps } from './steps/tell.js';
import type { FigureUse, Solved, Topic } from './topic.js';

export class Worked {
  constructor(
    readonly topic: Topic,
    readonly solved: Solved<unknown>,
  ) {}

  get spec(): FigureSpec {
    return this.solved.parsed.spec;
  }

  get answer(): Answer {
    return this.solved.answer;
  }

  /** The key as it is shown. */
  get text(): string {
    return this.solved.text;
  }

  stem(withFigure: boolean): string {
    return this.topic.stem(this.solved, withFigure);
  }

  solution(): string {
    const sayers = new Map(this.topic.words.flatMap((word) => (word.say ? [[nameOfWord(word), word.say]] : [])));
    return tellSteps(this.topic.steps(this.solved), (term) =>
      term.kind === 'call' ? sayers.get(term.name)?.(term) : undefined,
    );
  }

  options(request: OptionRequest): Option[] {
    const { topic, solved } = this;
    return topic.options?.(solved, request) ?? optionsFromMistakes(solved, topic.mistakes(solved), request);
  }

  figureUse(): FigureUse | undefined {
    return this.topic.figureUse?.(this.solved);
  }

  picture(): Picture | undefined {
    return this.figureUse() && this.topic.picture?.(this.solved);
  }

  variedSpecs(seed: number | string): Iterable<FigureSpec> {
    const random: Random = seededRandom('variants', seed, JSON.stringify(this.spec));
    return this.topic.vary?.(this.solved, random) ?? [];
  }
}
