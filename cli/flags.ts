import { type Command, InvalidArgumentError, Option } from 'commander';
import { fitsInPath } from '../domain/runs/run.js';

export interface JsonFlag {
  json?: boolean;
}

/** Every command takes `--json`. */
export function subcommand(
  parent: Command,
  usage: string,
  description: string,
  options?: { isDefault: boolean },
): Command {
  return parent.command(usage, options).description(description).option('--json', 'print one JSON document');
}

export interface ServerFlag {
  server?: string;
}

/** For a command that also works against a server. See `withClient`. */
export function withServerFlag(command: Command): Command {
  const help = 'do it on this server, with ITEMWRIGHT_TOKEN if it needs one';
  return command.addOption(new Option('--server <url>', help).env('ITEMWRIGHT_SERVER'));
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export const seedNumber = wholeNumber(0, 2 ** 31 - 1);

export function shortText(longest: number): (text: string) => string {
  return (text) => {
    if (text.trim() && text.length <= longest) return text.trim();
    throw new InvalidArgumentError(`Give 1 to ${longest} characters.`);
  };
}

export function bankName(text: string): string {
  const name = shortText(100)(text);
  if (fitsInPath(name)) return name;
  throw new InvalidArgumentError('Give a name, such as "biology". A bank is not a folder.');
}

export function positiveNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number above 0, up to ${most}.`);
  };
}

export function camelCase(flag: string): string {
  return flag.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** `action` is what happens at a cap. */
export function withCapFlags(command: Command, action = 'pause'): Command {
  return command
    .option('--max-tokens <n>', `${action} before using more tokens`, wholeNumber(1, 10 ** 12))
    .option('--max-cost <amount>', `${action} before costing more, at ITEMWRIGHT_PRICES`, positiveNumber(10 ** 9));
}

export function withPagesFlag(command: Command): Command {
  return command.option('--pages <list>', 'PDF pages to read, such as 3-7,12');
}

export function withDocumentFlags(command: Command): Command {
  return withPagesFlag(command).option('--password <text>', "the PDF's password");
}
