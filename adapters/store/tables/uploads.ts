export type UploadTables = Record<never, never>;
