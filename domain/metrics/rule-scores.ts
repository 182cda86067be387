import { RULE_IDS } from '../checks/index.js';

interface Score {
  /** How many labels there were, and how many of them said "broken". */
  labelled: number;
  broken: number;
  truePositives: number;
  falsePositives: number;
  /** Each is null where it would divide by zero. */
  precision: number | null;
  recall: number | null;
  f1: number | null;
}

export interface RuleScores {
  rules: Record<string, Score>;
  micro: Score;
}

interface Row {
  /** A record's `flaws` field: a rule's id to 1 (broken) or 0. An absent rule is unlabelled, and is not scored. */
  labels: unknown;
  /** What `lintItem` found. */
  flaws: { rule: string }[];
}

interface Pair {
  rule: string;
  broken: boolean;
  flagged: boolean;
}

/** Compares the code rules with labels. Gives undefined when no row has a label for any of them. */
export function ruleScores(rows: Row[]): RuleScores | undefined {
  const pairs = rows.flatMap(({ labels, flaws }) =>
    Object.entries(labels ?? {})
      .filter(([rule, label]) => RULE_IDS.includes(rule) && [0, 1, false, true, '0', '1'].includes(label))
      .map(
        ([rule, label]): Pair => ({
          rule,
          broken: Number(label) === 1,
          flagged: flaws.some((flaw) => flaw.rule === rule),
        }),
      ),
  );
  if (pairs.length === 0) return undefined;
  const byRule = RULE_IDS.map((id) => [id, score(pairs.filter(({ rule }) => rule === id))] as const);
  return { rules: Object.fromEntries(byRule.filter(([, { labelled }]) => labelled > 0)), micro: score(pairs) };
}

function score(pairs: Pair[]): Score {
  const broken = pairs.filter((pair) => pair.broken).length;
  const flagged = pairs.filter((pair) => pair.flagged).length;
  const truePositives = pairs.filter((pair) => pair.broken && pair.flagged).length;
  const ratio = (top: number, bottom: number): number | null => (bottom === 0 ? null : top / bottom);
  return {
    labelled: pairs.length,
    broken,
    truePositives,
    falsePositives: flagged - truePositives,
    precision: ratio(truePositives, flagged),
    recall: ratio(truePositives, broken),
    f1: ratio(2 * truePositives, flagged + broken),
  };
}
