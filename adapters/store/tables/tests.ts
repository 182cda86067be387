export interface TestTables {
  /** `body` holds the blueprint and the forms, which name item versions and hold none of their text. */
  tests: { id: string; name: string; bank: string; body: string; created_at: string };
}
