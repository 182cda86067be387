export { nightChecks } from './checks.js';
export { night, scheduledNight } from './night.js';
