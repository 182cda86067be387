// Item models from files: the library that ships with the package, and those that a user keeps or names.
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '../domain/input-error.js';
import { type ItemModel, parseItemModel } from '../domain/maths/item-models/item-model.js';
import { packagePath } from './package-root.js';
import { decodeText } from './readers/decode-text.js';
import { collectInputs } from './readers/inputs.js';
import type { Input } from './readers/reader.js';
import type { Settings } from './settings.js';

const MODEL_EXTENSIONS = ['yaml', 'yml'];
const MOST_FILES = 2000;

export interface ModelFile {
  name: string;
  /** The file's text. */
  source: string;
  model: ItemModel;
}

export interface ModelFiles {
  files: ModelFile[];
  /** One line for each file that could not be read. */
  errors: string[];
}

export function readModelFile(input: Input): ModelFile {
  const source = decodeText(input);
  return { name: input.name, source, model: parseItemModel(source, input.name) };
}

/** Files, and folders at any depth. */
export async function readModelFiles(paths: string[]): Promise<ModelFiles> {
  const { inputs, errors } = await collectInputs(paths, MODEL_EXTENSIONS);
  if (inputs.length > MOST_FILES)
    return { files: [], errors: [`There are ${inputs.length} item models; the limit is ${MOST_FILES}.`] };
  const files = new Map<string, ModelFile>();
  for (const input of inputs) {
    try {
      const file = readModelFile(input);
      const twin = files.get(file.model.id);
      if (twin) throw new InputError(`${file.name}: ${twin.name} has the id ${file.model.id} too. Rename one.`);
      files.set(file.model.id, file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error.message);
    }
  }
  return { files: [...files.values()], errors };
}

let library: Promise<ModelFiles> | undefined;

export function libraryFiles(): Promise<ModelFiles> {
  library ??= readModelFiles([packagePath('library')]).then(({ files, errors }) => ({
    files: files.map((file) => ({ ...file, model: { ...file.model, isShipped: true } })),
    errors,
  }));
  return library;
}

const ownModelsFolder = ({ home, env }: Settings): string =>
  resolve(env.ITEMWRIGHT_ITEM_MODELS || join(home, 'item-models'));

/** The library and the user's own, which take the place of any with the same id. The user's are read anew each time. */
export async function availableModels(settings: Settings): Promise<ModelFiles> {
  const folder = ownModelsFolder(settings);
  const shipped = await libraryFiles();
  if (!settings.env.ITEMWRIGHT_ITEM_MODELS && !existsSync(folder)) return shipped;
  const own = await readModelFiles([folder]);
  return {
    files: [...new Map([...shipped.files, ...own.files].map((file) => [file.model.id, file])).values()],
    errors: [...shipped.errors, ...own.errors.filter((error) => !error.includes('the folder has no'))],
  };
}

/** In place of the user's own of the same id, if there is one. */
export async function keepModel(settings: Settings, { source, model }: ModelFile): Promise<void> {
  const folder = ownModelsFolder(settings);
  await mkdir(folder, { recursive: true });
  const earlier = (await readModelFiles([folder])).files.find((file) => file.model.id === model.id);
  await writeFile(earlier?.name ?? join(folder, `${model.id}.yaml`), source);
}

export const forgetModel = ({ name }: ModelFile): Promise<void> => rm(name);
