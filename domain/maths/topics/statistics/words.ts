import type { Example, Word } from '../../topic.js';

const fact = (usage: string, teach = ''): Word => ({ usage, role: 'fact', teach });
const measure = (usage: string, teach = ''): Word => ({ usage, role: 'measure', teach });

export const DATA_WORDS = ['data', 'frequency', 'interval', 'amount', 'slice', 'averaging', 'boxPlot', 'dataPoint'];

export const WORDS: Word[] = [
  fact('data(VALUE, …)', 'a list, in its own order'),
  fact('frequency(VALUE, COUNT)', 'a row of a frequency table; VALUE may be a "label"'),
  fact('interval(FROM, TO, COUNT)', 'a row of a grouped table'),
  fact('amount("label", VALUE)', 'one named value, such as a day’s sales'),
  fact('slice("label", SIZE)', 'of a pie chart, in degrees'),
  fact('slice("label", SIZE, "%")'),
  fact('averaging(COUNT, MEAN)', 'so many values, of which only the mean is known'),
  fact('boxPlot(LEAST, Q1, MEDIAN, Q3, GREATEST)'),
  fact('dataPoint(X, Y)', 'of a scatter graph'),
  {
    usage: 'chart("kind", "what it shows")',
    role: 'object',
    teach: 'only if the problem has one: table, bar, pie, dot, box, histogram or scatter',
  },
  { usage: 'chart("kind")', role: 'object', teach: '' },
  measure('mean()', 'estimated, if grouped'),
  measure('median()', 'its class, if grouped'),
  measure('mode()', 'or modal class'),
  measure('range()'),
  measure('quartile(N)', '0 is the least value, 4 the greatest'),
  measure('iqr()'),
  measure('mad()', 'mean absolute deviation'),
  measure('sd("of")', 'of "sample" or "population"; "unstated" if the problem does not say'),
  measure('variance("of")'),
  measure('dataSum()'),
  measure('dataCount()', 'total frequency'),
  measure('countOf(TEST, …)', 'how many pass every test: a "label", a value, or as in value > 3; or a label’s amount'),
  measure('shareOf(TEST, …)', 'as a fraction of all, or with unit "%" a percentage'),
  measure('sectorAngle("label")'),
  measure('correlation()', 'positive, negative or none'),
  measure('yAt(X)', 'of that data point'),
];

export const RULES = [
  'One number may be x, fixed by a fact such as mean() = 12 or dataCount() = 40. Give axisTitles for a table or chart.',
];

export const EXAMPLES: Example[] = [
  {
    problem: 'Mia’s mean score in 4 tests is 78. What must she score in the fifth for a mean of 80?',
    spec: {
      objects: [],
      constraints: [
        { fact: 'averaging(4, 78)', quote: 'mean score in 4 tests is 78' },
        { fact: 'data(x)', quote: 'score in the fifth' },
        { fact: 'mean() = 80', quote: 'a mean of 80' },
      ],
      ask: 'x',
    },
    key: '88',
  },
];
