import type { VNode } from 'preact';
import { NO_MODEL } from '../../domain/runs/run.js';
import { server } from '../state/session.js';
import { modelName } from '../words.js';
import { Select } from './field.js';

interface Props {
  value: string;
  /** Maths can do without one. */
  isOptional?: boolean;
  onChange(model: string): void;
}

/** The models that the server offers, and the one in use. */
export function ModelSelect({ value, isOptional, onChange }: Props): VNode {
  const offered = server().models.filter((model) => isOptional || model !== NO_MODEL);
  const choices = [...new Set([...offered, value])].map((model): [string, string] => [model, modelName(model)]);
  return <Select label="Model" value={value} choices={choices} onChange={onChange} />;
}
