// ReQUESTA's Planner: summarises a section and picks its key ideas and inferences, with spares, for the counts asked.
import { briefIdeas } from '../../domain/reading/brief-plan.js';
import { completeIdeas, type Idea, type Plan, withSpares } from '../../domain/reading/plan.js';
import { QUESTION_TYPES } from '../../domain/reading/question-types/index.js';
import { DEFAULT_BANK, type RunSettings } from '../../domain/runs/run.js';
import { contentStems } from '../../domain/text/words.js';
import type { Result, World } from '../agent.js';
import { plannerPrompt, type Wanted } from './planner.prompt.js';
import { loadSection, planName, type SectionInput, type StoredSection, sectionName } from './section.js';

const MOST_TESTED_POINTS_SHOWN = 60;

interface Proposal {
  summaries: string[];
  ideas: (Idea & { type: string })[];
}

/** `together` says that the section's questions are to share their calls. A small model takes one at a time. */
export async function planner(world: World, input: SectionInput): Promise<Result & { together?: boolean }> {
  const { store } = world;
  const { settings } = await store.runs.get(input.runId);
  const section = await loadSection(store, input.runId, sectionName(input));
  const together = !settings.small && section.slots.length > 1;
  const name = planName(sectionName(input));
  if ((await store.work.names(input.runId, name)).length > 0) return { verdict: 'planned before', together };
  const wanted = QUESTION_TYPES.map((type) => ({
    type,
    count: withSpares(section.slots.filter((slot) => slot.type === type.id).length, settings.small),
  })).filter(({ count }) => count > 0);

  const proposal = settings.small ? undefined : await propose(world, section, settings, wanted);
  const plan: Plan = { summaries: proposal?.summaries ?? [], ideas: {} };
  for (const { type, count } of wanted) {
    const proposed = settings.small
      ? briefIdeas(type, section.sentences, settings.objectives)
      : (proposal?.ideas.filter((idea) => idea.type.toLowerCase() === type.id) ?? []);
    plan.ideas[type.id] = completeIdeas(proposed, type, count, section.sentences, section.covered?.evidence);
  }
  await store.work.note(input.runId, name, plan);
  const detail = `${Object.values(plan.ideas).flat().length} ideas`;
  return { verdict: proposal ? 'planned' : 'planned by rule', detail, together };
}

async function propose(
  { store, ask }: World,
  section: StoredSection,
  settings: RunSettings,
  wanted: Wanted[],
): Promise<Proposal | undefined> {
  const [slot] = section.slots;
  const words = contentStems(section.sentences.map((sentence) => sentence.text).join(' '));
  const isAbout = (point: string): boolean => {
    const stems = [...contentStems(point).keys()];
    return stems.length > 0 && stems.filter((stem) => words.has(stem)).length >= 0.4 * stems.length;
  };
  const banked = slot && settings.bank !== DEFAULT_BANK ? await store.items.gists(settings.bank, slot) : [];
  const own = section.covered?.points ?? [];
  const alike = banked
    .map(({ stem, key }) => `${stem} ${key}`)
    .filter((point) => isAbout(point) && !own.includes(point));
  const tested = [...alike, ...own];
  // Noted, so that a retry asks the same thing even though the bank has grown meanwhile.
  const shown = await store.work.note(slot?.id ?? '', 'tested', tested.slice(-MOST_TESTED_POINTS_SHOWN));
  const reply = await ask(plannerPrompt(section, settings, wanted, shown));
  if (!reply.ok) return undefined;
  const { summaries, ideas } = reply.value;
  // Code would fill a forgotten type with bare sentences, which make poor inferences and main ideas.
  const forgotten = wanted.filter(({ type }) => !ideas.some((idea) => idea.type.toLowerCase() === type.id));
  if (forgotten.length === 0 || ideas.length === 0) return reply.value;
  const rest = await ask(
    plannerPrompt(section, settings, forgotten, [...shown, ...ideas.map((idea) => idea.statement)]),
  );
  return { summaries, ideas: [...ideas, ...(rest.ok ? rest.value.ideas : [])] };
}
