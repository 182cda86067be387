import type { RequestaReport } from '../../domain/evaluation/requesta.js';
import { ARMS } from '../../domain/evaluation/trial.js';
import { optionLabel } from '../../domain/items/item.js';
import { agreementSection } from './agreement-views.js';
import {
  armTable,
  causesSection,
  effortSection,
  entryCard,
  guessingSection,
  headingFacts,
  ratesSection,
} from './arm-sections.js';
import { countsText, rateText, type Section, type View } from './view.js';

function ratedSections({ arms }: RequestaReport): Section[] {
  const [pipeline, baseline] = ARMS.map((arm) => arms[arm].modelLabelled);
  if (!pipeline || !baseline) return [];
  const rated = { pipeline, baseline };
  return [
    ...ARMS.map((arm) =>
      agreementSection(`The ${arm}'s types (model-labelled)`, rated[arm].types, 'asked for', 'model-labelled'),
    ),
    {
      title: 'Keys (model-labelled)',
      note: 'The rater answered each question without knowing its key.',
      table: armTable(rated, {
        'rater chose the key': ({ choseTheKey }) => rateText(choseTheKey),
        unscored: ({ unscored }) => countsText(unscored),
      }),
    },
  ];
}

function questions({ trials }: RequestaReport): Section {
  const rows = trials.flatMap(({ name, entries }) =>
    ARMS.map((arm) => ({
      title: `${name}: ${arm}`,
      cards: entries
        .filter((entry) => entry.arm === arm)
        .map((entry) => {
          const rating = entry.judged?.value;
          const choice = rating && (rating.answer < 0 ? 'no option' : optionLabel(rating.answer));
          return entryCard(entry.type, entry, [rating && `The rater said ${rating.type}, and chose ${choice}.`]);
        }),
    })),
  );
  return { title: 'The questions', pageOnly: true, rows };
}

export function requestaView(report: RequestaReport): View {
  const { arms } = report;
  return {
    title: "ReQUESTA's evaluation",
    facts: headingFacts(report, 'chapters'),
    sections: [
      ratesSection(arms, 'The pipeline revises against the same lint rules and option lengths that are counted here.', {
        delivered: ({ delivered }) => delivered,
        'no lint flaw': ({ withoutFlaws }) => withoutFlaws,
        'key is the longest option': ({ longestKeys }) => longestKeys,
      }),
      ...ratedSections(report),
      guessingSection(arms),
      effortSection(arms),
      causesSection(arms, { 'not delivered': ({ causes }) => causes, 'sent back': ({ sentBack }) => sentBack }),
      questions(report),
    ],
  };
}
