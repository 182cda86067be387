// Which topics and words a model is taught for a problem. A glance may miss one, and the model then asks for them all.
import { nameOfWord } from './parse-spec.js';
import { plainNotation } from './text/plain-notation.js';
import type { Topic } from './topic.js';
import { TOPICS } from './topics/index.js';

export type Lesson = Pick<Topic, 'id' | 'type' | 'buildsOn' | 'words' | 'rules' | 'examples'>;

/** A topic comes after the one that it builds on, as that takes what the others leave. */
export const ALL_LESSONS: Lesson[] = TOPICS.toReversed();

export const MATH_TYPES = [...new Set(ALL_LESSONS.map(({ type }) => type))];

const SOLID = /volume|surface|cylind|\bcon(?:e|ical)|spher|prism|pyramid|frustum|\bcub|m\^3|\bholds?\b|capacity/i;
const SHAPE = /[∠△⊥∥]|triang|rectang|circle|elevation|depression/i;
const LENGTH = /\d[ -]?(?:[cmk]?m|ft|in|yd|feet|foot|inch\w*|yards?|\w*met(?:er|re)s?)\b/;
const DATA = /probabilit|\bchances?\b|\b(?:mean|median|modal)\b|quartile|\b(?:bar|pie) chart|histogram/i;

/** `concerns` errs towards yes, since reading is free. Teaching is paid for, so these topics need more of a sign. */
const IS_LIKELY: Record<string, (text: string) => boolean> = {
  plane: (text) =>
    SHAPE.test(text)
      ? !/prism|pyramid/i.test(text)
      : (LENGTH.test(text) || /°|angle|\b[A-Z]{2}\b|\(-?\d+, ?-?\d|area|perimeter|north|south/.test(text)) &&
        ![SOLID, DATA, /bearing|reflect|rotat|translat|regular \w+gon/i].some((sign) => sign.test(text)),
  solids: (text) => SOLID.test(text) || (LENGTH.test(text) && !SHAPE.test(text)),
  graphs: (text) => !SOLID.test(text) && !/reflect\w* .*\bimage/i.test(text),
  number: (text) => /%|percent/.test(text) || !(DATA.test(text) || SOLID.test(text) || /[°∠]|\(-?\w[,)]/.test(text)),
};

/** Words that are taught only to a problem that shows their sign. */
const BY_SIGN: Record<string, [sign: RegExp, words: string][]> = {
  plane: [
    [
      /circ|⊙|\barc|sector|chord|tangen|radi|diameter|wheel|clock|\bround\b(?! (?:to|your))|pizza|pendulum|sweep|rope/i,
      'circle arc majorArc sector measure arcLength radius diameter circumference tangent isDiameter inscribed inside outside',
    ],
    [
      /centroid|[a-z]cent(?:er|re)|median|altitude|bisect/i,
      'centroid incenter circumcenter orthocenter median altitude bisects',
    ],
    [/\(-?[\w.]+, ?-?[\w.]+\)|coordinate|ax[ie]s|slope|gradient/i, 'axes xOf yOf slope at point'],
    [/shade|figure|diagram|∠ ?\d|angle \d/i, 'shaded label'],
  ],
  graphs: [
    [
      /ellips|hyperbola|conic|circle|foc[ui]|directrix|y\^2/i,
      'conic radius diameter circumference area eccentricity center focus directrix risingAsymptote isFunction',
    ],
    [/asymptot|hole|rational/i, 'asymptote hole verticalAsymptote horizontalAsymptote slantAsymptote'],
    [/sin|cos|tan|period|amplitude|midline|wheel|tide/i, 'period amplitude midline'],
    [/creas|local|relative|turning|sin|cos|wheel|tide/i, 'increasing decreasing localMax localMin extremum'],
    [/domain|range|even|odd|one-to-one|tangent/i, 'domain range isEven isOdd isOneToOne tangentLine'],
  ],
  number: [
    [/%|per ?cent/i, 'percent percentOf whatPercent wholeOf changeBy beforeChange percentChange percentDrop'],
    [/interest|invest|compound|deprec|%.* (?:a|per|each|every) (?:year|annum)/i, 'interest compound compoundInterest'],
    [/ratio|\d ?: ?\d|for every/i, 'share simplestRatio unitRatio shares'],
    [
      /sequence|series|term|pattern|\dth\b|each \w+ (?:has|is)|than the|previous/i,
      'terms arithmetic geometric term listTerms nthTerm position commonStep sumOfTerms sumUpTo',
    ],
    [
      /factor|multiple|prime|remainder|left over|together|same time|again|equal|identical|greatest|largest|smallest|least/i,
      'hcf lcm isPrime isMultiple withRemainder',
    ],
    [
      /order|compare|which|digit|denominator|recurr|repeat/i,
      'withDenominator compare ascending descending greatest least digitValue recurring',
    ],
  ],
  algebra: [
    [/[=<>≤≥^]|solve|inequalit|expression/i, 'using either both solve integers graphed satisfied'],
    [
      /simplif|expand|factor|expression|polynomial|divide[^d]|square[^d]|in terms of [a-z]\b|discriminant|roots|solutions|between which/i,
      'simplify expand factor factorOut divide gcf lcm completeSquare trinomialSquare excluded degree between discriminant countRoots',
    ],
  ],
  probability: [
    [
      /\bdi(?:c?e)\b|cube|spin|number|cards?\b|integer|ticket/i,
      'multipleOf factorOf sumIs productIs differenceIs die deck spinner numbered',
    ],
    [/letter|word/i, 'letters'],
  ],
  statistics: [
    [/deviation|variance/i, 'mad sd variance'],
    [/scatter|correlat/i, 'correlation yAt dataPoint'],
    [/pie|circle graph|sector/i, 'sectorAngle slice'],
  ],
  solids: [
    [/hollow|pipe|tube|thick|inner|internal|hole|drill|remov|cut/i, 'pipe innerRadius innerDiameter thickness removed'],
    [/frustum|bucket|truncat|lampshade|cut/i, 'frustum topRadius topDiameter'],
    [
      /prism|pyramid|tent|trough|ramp|wedge|roof|section/i,
      'prism pyramid apothem base top faceHeight otherSlant edge basePerimeter slope',
    ],
    [/\b[A-Z]{2,}\b|angle\b/, 'vertices angle baseAngle'],
  ],
};

/** The words of a topic that this problem may need, and one example. */
function narrowed(lesson: Lesson, problem: string): Lesson {
  const plain = plainNotation(problem);
  const idle = (BY_SIGN[lesson.id] ?? []).flatMap(([sign, words]) => (sign.test(plain) ? [] : words.split(' ')));
  const words = lesson.words.filter((word) => !idle.includes(nameOfWord(word)));
  return { ...lesson, words, examples: lesson.examples.slice(-1) };
}

/** Algebra is always among them: it has few words for a story, and can state most. */
export function lessonsFor(problem: string): Lesson[] {
  const plain = plainNotation(problem);
  const likely = TOPICS.filter(({ id, concerns }) => concerns(plain) && (IS_LIKELY[id]?.(plain) ?? true));
  if (likely.length === 0 && !/\d/.test(plain)) return ALL_LESSONS;
  const ids = ['algebra', ...likely.map(({ id }) => id)];
  return ALL_LESSONS.filter(({ id }) => ids.includes(id)).map((lesson) => narrowed(lesson, problem));
}

/** What a second reader needs for a problem of this topic. `whole` is for one that has lacked a word. */
export function lessonsOn({ id, buildsOn }: Lesson, problem: string, whole: boolean): Lesson[] {
  const own = ALL_LESSONS.filter((lesson) => lesson.id === id || lesson.id === buildsOn);
  const likely = lessonsFor(problem).map((lesson) => lesson.id);
  if (whole) return own;
  return own.filter((lesson) => lesson.id === id || likely.includes(lesson.id)).map((one) => narrowed(one, problem));
}
