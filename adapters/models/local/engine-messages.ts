import type { LocalFiles, ModelErrorKind, ModelReply, ModelRequest } from '../model.js';

export interface EngineSettings extends LocalFiles {
  contextTokens: number;
  threads: number | undefined;
  gpu: boolean;
}

export type ToEngine = { id: number; request: ModelRequest } | { id: number; cancel: true };

export type FromEngine = { id: number; reply: ModelReply } | { id: number; kind: ModelErrorKind; message: string };
