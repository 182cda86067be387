import { ARMS } from '../../domain/evaluation/trial.js';
import { CRITERIA, type VistaReport, type VistaTrial } from '../../domain/evaluation/vista.js';
import {
  armTable,
  causesSection,
  effortSection,
  entryCard,
  guessingSection,
  headingFacts,
  ratesSection,
} from './arm-sections.js';
import {
  type BarPlot,
  type Card,
  countsText,
  inWords,
  rateBar,
  rateText,
  type Section,
  spreadBar,
  spreadText,
  type View,
} from './view.js';

const ANSWER_NOTES = {
  same: "The key equals the data set's answer.",
  different: "The key differs from the data set's answer.",
  unknown: "Code could not compare the key with the data set's answer.",
};

function gradedSections({ arms, subtypes }: VistaReport): Section[] {
  const [pipeline, baseline] = ARMS.map((arm) => arms[arm].modelLabelled);
  if (!pipeline || !baseline) return [];
  type Graded = typeof pipeline;
  const grades = CRITERIA.map((criterion) => [inWords(criterion), (arm: Graded) => spreadText(arm.grades[criterion])]);
  const plots = Object.entries({ 'All subtypes': arms, ...subtypes }).map(
    ([title, some]): BarPlot => ({
      title,
      most: 5,
      series: ARMS,
      groups: CRITERIA.map((criterion) => ({
        name: inWords(criterion),
        bars: ARMS.flatMap((arm) => some[arm].modelLabelled?.grades[criterion] ?? []).map(spreadBar),
      })),
    }),
  );
  return [
    {
      title: 'Grades from 0 to 5 (model-labelled)',
      note: 'Means and standard deviations over the delivered items. Image similarity needs both an original and a figure.',
      table: armTable(
        { pipeline, baseline },
        {
          ...Object.fromEntries(grades),
          'same answer, where code cannot compare': ({ sameAnswer }: Graded) => rateText(sameAnswer),
          unscored: ({ unscored }: Graded) => countsText(unscored),
        },
      ),
      plots,
    },
  ];
}

function subtypeSection({ subtypes }: VistaReport): Section {
  const rows = Object.entries(subtypes);
  const groups = rows.map(([name, arms]) => ({ name, bars: ARMS.map((arm) => rateBar(arms[arm].answers.same)) }));
  return {
    title: 'By subtype',
    table: [
      ['subtype', ...ARMS.flatMap((arm) => [`${arm}: delivered`, `${arm}: same answer`])],
      ...rows.map(([name, arms]) => [
        name,
        ...ARMS.flatMap((arm) => [arms[arm].delivered, arms[arm].answers.same].map(rateText)),
      ]),
    ],
    plots: [{ title: "Same answer as the data set's, with 95% intervals", most: 1, series: ARMS, groups }],
  };
}

function troubleSection({ trials }: VistaReport): Section {
  const rows = ARMS.flatMap((arm) =>
    trials.flatMap(({ problem, entries }) =>
      entries
        .filter((entry) => entry.arm === arm && (entry.failure || entry.answer === 'different'))
        .map(({ failure, item, verification }) => [
          ...[arm, problem.id, problem.subtype],
          failure?.reason ??
            `the ${verification ?? 'unchecked'} key is ${item?.options[item.key]}, and the data set has ${problem.answer}`,
        ]),
    ),
  );
  return {
    title: 'Declined and wrong items',
    pageOnly: true,
    table: [['arm', 'problem', 'subtype', 'cause'], ...rows],
  };
}

function cards({ problem, entries }: VistaTrial): Card[] {
  const made = entries.map((entry) => {
    const grades = entry.judged?.value;
    const graded =
      grades && CRITERIA.flatMap((name) => (grades[name] === null ? [] : `${inWords(name)} ${grades[name]}`));
    return entryCard(entry.arm, entry, [
      entry.answer && ANSWER_NOTES[entry.answer],
      graded && `Graded: ${graded.join(', ')}.`,
    ]);
  });
  const { text, image, answer } = problem;
  return [{ title: 'original', text, figure: image, notes: answer ? [`Answer: ${answer}`] : [] }, ...made];
}

export function vistaView(report: VistaReport): View {
  const { arms, trials } = report;
  const note =
    'Answers are counted over all problems, declined ones included. A data set has wrong answers too. The audit needs a solved figure, which the baseline lacks.';
  return {
    title: "VISTA's evaluation",
    facts: headingFacts(report, 'problems'),
    sections: [
      ratesSection(arms, note, {
        delivered: ({ delivered }) => delivered,
        'same answer as data set': ({ answers }) => answers.same,
        'different answer': ({ answers }) => answers.different,
        'answer not comparable': ({ answers }) => answers.unknown,
        'computed key differs': ({ computedKeysWrong }) => computedKeysWrong,
        'has a figure': ({ figures }) => figures,
        'first drawing passed audit': ({ audit }) => audit.first,
        'final drawing passed audit': ({ audit }) => audit.delivered,
        'no lint flaw': ({ withoutFlaws }) => withoutFlaws,
      }),
      ...gradedSections(report),
      subtypeSection(report),
      guessingSection(arms),
      effortSection(arms),
      causesSection(arms, {
        'not delivered': ({ causes }) => causes,
        'different answer': ({ wrongKeys }) => wrongKeys,
        'no figure': ({ drawingErrors }) => drawingErrors,
        'sent back': ({ sentBack }) => sentBack,
      }),
      troubleSection(report),
      {
        title: 'The items',
        pageOnly: true,
        rows: trials.map((trial) => ({
          title: `Problem ${trial.problem.id} (${trial.problem.subtype})`,
          cards: cards(trial),
        })),
      },
    ],
  };
}
