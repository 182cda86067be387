export type NightlyWorld = Record<never, never>;
