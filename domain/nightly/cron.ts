// Temporal reads the cron line. These are the faults that it would let through, or explain badly.
import { InputError } from '../input-error.js';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const NAMED = /^@(?:hourly|daily|midnight|weekly|monthly|yearly|annually|every [1-9]\d{0,5}[smhd])$/;

/** The line with single spaces. */
export function checkCron(line: string): string {
  const fields = line.trim().split(/\s+/);
  const cron = fields.join(' ');
  if (NAMED.test(cron)) return cron;
  if (fields.length !== 5 || !fields.every((field) => /^[\w*,/-]+$/.test(field))) {
    throw new InputError(
      `"${cron}" is not a cron line. Give minute, hour, day, month and weekday, such as "0 2 * * *", or @daily.`,
    );
  }
  const [, , days = '', months = ''] = fields;
  const earliest = Math.min(...days.split(',').map((day) => Number.parseInt(day, 10) || 1));
  const longest = Math.max(
    ...months.split(',').map((month) => {
      const index = /^\d+$/.test(month) ? Number(month) - 1 : MONTHS.indexOf(month.toLowerCase());
      return DAYS_IN_MONTH[index] ?? 31;
    }),
  );
  if (earliest > longest && earliest <= 31) throw new InputError(`"${cron}" names a date that never comes.`);
  return cron;
}

/** The name as the time zone database spells it, since Temporal minds its case. */
export function checkTimeZone(name: string): string {
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions();
    // Intl turns some current names into older ones, such as Asia/Kolkata into Asia/Calcutta.
    if (/^[A-Z]/.test(timeZone))
      return timeZone.toLowerCase() === name.toLowerCase() || !/^[A-Z]\w+\/[A-Z]/.test(name) ? timeZone : name;
  } catch {}
  throw new InputError(`"${name}" is not a time zone. Give a name such as Europe/Madrid or UTC.`);
}
