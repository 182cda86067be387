import type { Command } from 'commander';

export function addSchedule(_program: Command): void {}
