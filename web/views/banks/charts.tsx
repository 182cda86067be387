import type { VNode } from 'preact';
import type { BankDetail } from '../../../client/index.js';
import { optionLabel, VERIFICATIONS } from '../../../domain/items/item.js';
import { BarChart } from '../../parts/bar-chart.js';
import { VERIFICATION_LOOKS } from '../../parts/item-badges.js';
import { Card } from '../../parts/page.js';
import { agentName, compact, count, label, money, number, percent } from '../../words.js';

const MOST_BARS = 7;
/** Over chance by this much, and by more than luck explains, a strategy is worth a look. */
const NOTABLE = { margin: 0.1, standardErrors: 2 };

const STRATEGIES: Record<string, string> = {
  longestInWords: 'Most words',
  longestInCharacters: 'Longest option',
  shortestInWords: 'Fewest words',
  shortestInCharacters: 'Shortest option',
  echoesStem: 'Echoes the stem',
  middleNumber: 'A middle number',
};

function strategyName(strategy: string): string {
  const position = /^position(\d+)$/.exec(strategy)?.[1];
  return position ? `Always ${optionLabel(Number(position) - 1)}` : (STRATEGIES[strategy] ?? strategy);
}

export function TypeChart({ bank: { types, verifications } }: { bank: BankDetail }): VNode {
  const most = types.reduce((sum, type) => sum + type.count, 0);
  return (
    <Card title="Type mix" about={`Of ${count(most, 'item')} in use: drafts and approved ones.`}>
      <BarChart
        title="Items by type"
        most={most}
        bars={types.map(({ type, count: value }) => ({ label: label(type), value, text: number(value) }))}
      />
      <h3>Keys</h3>
      <BarChart
        title="Items by how their key was verified"
        most={most}
        bars={VERIFICATIONS.map((id) => ({
          label: VERIFICATION_LOOKS[id].text,
          tone: VERIFICATION_LOOKS[id].tone,
          value: verifications[id],
          text: number(verifications[id]),
        }))}
      />
    </Card>
  );
}

export function GuessabilityChart({ bank: { guessability } }: { bank: BankDetail }): VNode {
  if (!guessability) return <Card title="Guessability" about="No item has options to guess among." />;
  const { chance, items, sampled, strategies, closedBook } = guessability;
  const luck = NOTABLE.standardErrors * Math.sqrt((chance * (1 - chance)) / items);
  const scores = Object.entries(strategies).map(([strategy, value]) => ({ label: strategyName(strategy), value }));
  if (closedBook) scores.push({ label: 'Model, no passage', value: closedBook.score });
  return (
    <Card title="Guessability" about="What a test-wise student scores without reading. Near chance is best.">
      <BarChart
        title="Score by guessing strategy"
        most={1}
        line={chance}
        bars={scores
          .toSorted((a, b) => b.value - a.value)
          .slice(0, MOST_BARS)
          .map((score) => {
            const high = score.value - chance > Math.max(NOTABLE.margin, luck);
            return { ...score, text: `${high ? 'High: ' : ''}${percent(score.value)}`, tone: high ? 'warn' : 'accent' };
          })}
      />
      <small>
        The dashed line is chance, {percent(chance)}. Measured on {sampled && 'a sample of '}
        {count(items, 'item')}.
      </small>
    </Card>
  );
}

export function CostChart({ bank: { spending } }: { bank: BankDetail }): VNode {
  const { calls, cost, unconfirmedCost, costPerAcceptedItem, byAgent } = spending;
  if (calls === 0) return <Card title="Cost" about="No model has been called for this bank." />;
  const tokensOf = ({ tokens }: Pick<typeof spending, 'tokens'>): number => tokens.input + tokens.output;
  const each = costPerAcceptedItem === null ? '' : `, or ${money(costPerAcceptedItem)} for each item in use`;
  return (
    <Card
      title="Cost"
      about={cost === null ? 'In tokens, since a model that was called has no price.' : `${money(cost)} in all${each}.`}
    >
      <BarChart
        title="Cost by agent"
        bars={byAgent
          .map((agent) => {
            const value = cost === null ? tokensOf(agent) : (agent.cost ?? 0);
            return { label: agentName(agent.agent), value, text: cost === null ? compact(value) : money(value) };
          })
          .toSorted((a, b) => b.value - a.value)
          .slice(0, MOST_BARS)}
      />
      <small>
        {count(calls, 'call')} and {compact(tokensOf(spending))} tokens.
        {unconfirmedCost > 0 && ` Calls that have not answered may cost up to ${money(unconfirmedCost)} more.`}
        {cost !== null && " Costs are in the currency of the server's prices."}
      </small>
    </Card>
  );
}
