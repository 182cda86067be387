import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { InputError } from '../../../domain/input-error.js';

export const DEFAULT_LOCAL_NAME = 'Qwen/Qwen3-4B-GGUF';

export type ModelSource =
  | { kind: 'file'; path: string }
  | { kind: 'folder'; path: string }
  | { kind: 'hub'; repository: string; file: string | undefined };

const HUB_NAME = /^(\w[\w.-]*\/\w[\w.-]*?(?<!\.gguf))(?:\/((?:\w[\w.-]*\/)*\w[\w.-]*\.gguf))?$/;

/** What follows `local:`: a GGUF file, a folder of safetensors, or `OWNER/REPOSITORY[/FILE.gguf]` on the hub. */
export function modelSource(name: string): ModelSource {
  const path = resolve(name.replace(/^~(?=\/)/, homedir()));
  if (existsSync(path)) return { kind: statSync(path).isDirectory() ? 'folder' : 'file', path };
  const [, repository, file] = HUB_NAME.exec(name) ?? [];
  if (repository) return { kind: 'hub', repository, file };
  throw new InputError(
    `local:${name} is neither a file that exists nor a hub name. Give the path of a GGUF file, or a name such as local:${DEFAULT_LOCAL_NAME}.`,
  );
}
