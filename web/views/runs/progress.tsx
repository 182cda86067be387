import type { VNode } from 'preact';
import type { Run } from '../../../client/index.js';
import { Badge, StatusBadge } from '../../parts/badge.js';
import { Meter } from '../../parts/bar-chart.js';
import { number } from '../../words.js';

/** A run that ended with fewer items than were asked for does not look like a success. */
export function RunBadge({ run: { status, asked, delivered, trouble } }: { run: Run }): VNode {
  if (trouble) {
    return (
      <Badge tone="warn" icon="warning">
        Trying again
      </Badge>
    );
  }
  if (status !== 'finished' || delivered >= asked) return <StatusBadge status={status} />;
  return (
    <Badge tone="warn" icon="warning">
      {number(asked - delivered)} short
    </Badge>
  );
}

export function Progress({ run: { asked, delivered, failed } }: { run: Run }): VNode {
  return (
    <Meter
      whole={asked}
      parts={[
        ['accent', delivered],
        ['warn', failed],
      ]}
    />
  );
}
