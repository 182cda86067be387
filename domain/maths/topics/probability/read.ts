// Reads a textbook's dice, coins, cards, spinners and bags, and its notation for events. It reads no stories.
import { InputError } from '../../../input-error.js';
import { parseTerm } from '../../expression/parse-term.js';
import type { FigureSpec } from '../../spec.js';
import { takeDirections } from '../../text/directions.js';
import { inDigits, Unread } from '../../text/prose.js';
import { readEvent, withoutIdioms } from './read-event.js';
import { readComplement, readSets } from './read-sets.js';
import { MARK, type Stated, takeTrials } from './read-trials.js';
import { stagesOf, trialsIn } from './trials.js';

const LONGEST_TEXT = 1200;
const LONGEST_EVENT = 200;
const EVENT = `([^.?${MARK}]{1,${LONGEST_EVENT}}?)(?: (?:when|if|in))? ?(?=[.?${MARK}]|$)`;
const ASKS =
  "(?:(?:find|calculate|work out|determine|compute|write down|state|what is|what's) the (?:theoretical )?(?:probability|chance)|what are the chances)";
const IDLE =
  /^(?:[\s.,;:?§]|\b(?:if|when|and|but|then|it|is|are|suppose|that|you|rolled|thrown|tossed|flipped|together|simultaneously)\b)*$/;

const factsOf = ({ trial, times, isReplaced }: Stated): string[] =>
  times === 1 ? trial.split('\n') : [`${isReplaced ? 'repeat' : 'withoutReplacing'}(${trial}, ${times})`];

function readTrials(text: string): { facts: string[]; ask: string; objects?: string[] } | undefined {
  const unread = new Unread(text.toLowerCase().replace(/\b(first|second|third|another) 1\b/g, '$1 item'));
  // In "A die is rolled 60 times. How many would you expect…", the trial is one roll.
  const repeats =
    /how many.* expect|expected number|estimate/.test(unread.text) && !unread.text.includes('if this is done');
  const [, often, rolls] =
    (repeats && unread.take(/ (\d+) times|(?<= )(\d+) (?:rolls|throws|tosses|flips) of(?= )/, '')) || [];
  unread.text = unread.text.replaceAll('  ', ' ');
  const found = takeTrials(unread);
  if (!found) return undefined;
  unread.text = withoutIdioms(unread.text);
  const take = (pattern: string): string[] => unread.take(new RegExp(pattern), MARK)?.slice(1) ?? [];

  const [done, expectedThat] = take(`if this is done (\\d+) times, how many times would you expect that ${EVENT}`);
  const [expectedTo] = take(
    `(?:about )?how many times (?:would|should|do|can) (?:you|we|he|she) expect (?:it |the \\w+ (?=to land))?(?:to )?${EVENT}|(?:(?:work out|find|calculate) an estimate (?:for|of)|estimate) the number of times (?:that )?${EVENT}`,
  ).filter(Boolean);
  const [expectedOf] = take(
    `(?:(?:find|what is|calculate|work out) the expected number of ${EVENT}|how many (\\w+) would you expect(?: to get)?)`,
  ).filter(Boolean);
  const times = done ?? often ?? rolls;
  if (
    !!times !== !!(expectedThat ?? expectedTo ?? expectedOf) ||
    (expectedOf && (found.trials.length > 1 || found.trials[0]?.times !== 1))
  )
    return undefined;
  const facts = found.trials.flatMap(factsOf);
  const scene = { stages: stagesOf(trialsIn(facts.map((fact) => parseTerm(fact)))), noun: found.noun };

  const [before] = take(`given that ([^.?,${MARK}]{1,${LONGEST_EVENT}}), (?=${ASKS})`);
  const [asked] = [
    ...take(`${ASKS} (?:of|that) ${EVENT}`),
    ...take(`(?:find|what is) p\\(([^.?]{1,${LONGEST_EVENT}})\\)`),
  ];
  const [counted] = take(`find n\\(([^.?]{1,${LONGEST_EVENT}})\\)`);
  const [letter] = take('(?:find|work out) the value of (x)');
  const [question, ...others] = [asked, counted, letter, expectedThat, expectedTo, expectedOf].filter(Boolean);
  if (!question || others.length > 0 || !IDLE.test(unread.text)) return undefined;
  const parts = [...question.split(/,? given (?:that )?| ?\| ?/), ...(before ? [before] : [])];
  const events = letter ? [] : parts.map((part) => readEvent(part.replace(/,\s*$/, ''), scene));
  if (!events.every(Boolean) || parts.length > (asked ? 2 : 1)) return undefined;
  const ask =
    letter ?? (asked ? `P(${events.join(', ')})` : counted ? `members(${events})` : `expected(${events}, ${times})`);
  return { facts, ask, objects: found.noun && facts[0]?.includes('bag(') ? [`called("${found.noun}s")`] : [] };
}

export function read(problem: string): FigureSpec | { doubt: string } | undefined {
  const directed = problem.length <= LONGEST_TEXT && !problem.includes(MARK) ? takeDirections(problem) : undefined;
  if (!directed) return undefined;
  // A label in quotation marks becomes one word.
  const text = inDigits(
    directed.text.replace(/\s+/g, ' ').replace(/[“"]([\w ]+)[”"]/g, (_, label: string) => label.replaceAll(' ', '_')),
  );
  try {
    const sets = readSets(text) ?? readComplement(text);
    const found = sets ? { ...sets, objects: [] } : readTrials(text);
    const forms = new Set(
      directed.forms.map((form) =>
        /percent/.test(form)
          ? 'percent'
          : /decimal/.test(form)
            ? 'decimal'
            : /fraction|(?:simplest|lowest) (?:form|terms)/.test(form)
              ? 'fraction'
              : 'other',
      ),
    );
    if (directed.nearest) forms.add(directed.nearest.startsWith('percent') ? 'percent' : 'other');
    if (/of a percent/i.test(problem)) forms.add('percent');
    const [form = sets?.isPercent ? 'percent' : undefined, another] = forms;
    const isRounded = Object.keys(directed.rounding).length > 0;
    if (
      !found ||
      another ||
      form === 'other' ||
      (form === 'fraction' && isRounded) ||
      (form && /^(?:expected|members)/.test(found.ask))
    )
      return undefined;
    return {
      objects: found.objects ?? [],
      constraints: found.facts.map((fact) => ({ fact })),
      ask:
        form === 'decimal' ? `asDecimal(${found.ask})` : form === 'fraction' ? `asFraction(${found.ask})` : found.ask,
      ...(form === 'percent' && { unit: '%' }),
      ...directed.rounding,
    };
  } catch (error) {
    if (error instanceof InputError) return { doubt: error.message };
    throw error;
  }
}
