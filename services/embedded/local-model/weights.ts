import { createHash } from 'node:crypto';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { basename, join, posix } from 'node:path';
import type { ModelSource } from '../../../adapters/models/local/model-source.js';
import { ModelError } from '../../../adapters/models/model.js';
import { packagePath } from '../../../adapters/package-root.js';
import { installOnce, isInstalled } from '../tools/install-once.js';
import { runProgram } from '../tools/programs.js';
import { ensurePythonEnvironment } from '../tools/python-environment.js';
import type { ToolContext } from '../tools/tool-context.js';
import { describeSize, downloadFile } from './download.js';
import type { Hub, HubFile } from './hub.js';

const WEIGHTS = 'model.gguf';
const QUANTISATIONS = [/q4_k_m/i, /q4_0/i, /q4/i, /q5/i, /q8_0/i, /./];
const DESCRIPTIONS = ['config.json', 'tokenizer.json', 'tokenizer_config.json'];
const CHAT_TEMPLATE = 'chat_template.jinja';

type HubSource = Extract<ModelSource, { kind: 'hub' }>;

/** The GGUF file for a source. One that is in the cache needs no network. */
export async function ensureWeights(source: ModelSource, hub: Hub, tools: ToolContext): Promise<string> {
  if (source.kind === 'file') return source.path;
  if (source.kind === 'folder') return convertFolder(source.path, tools);
  const directory = hubDirectory(source, tools);
  if (isInstalled(directory)) return join(directory, WEIGHTS);

  const listed = await hub.list(source.repository, source.file?.includes('/') ? posix.dirname(source.file) : undefined);
  const gguf = chooseGguf(listed, source.file);
  const downloads = join(directory, 'downloads');
  const fetchWeights = gguf ? fetchGguf(gguf, tools) : fetchSafetensors(chooseSafetensors(listed, source), tools);
  await installOnce(directory, async () => {
    const made = await fetchWeights((file) => downloadFile(hub, file, downloads, tools.notify), downloads);
    await rename(made, join(directory, WEIGHTS));
    await rm(downloads, { recursive: true, force: true });
  });
  return join(directory, WEIGHTS);
}

export function isCached(source: ModelSource, tools: ToolContext): boolean {
  return source.kind === 'hub' && isInstalled(hubDirectory(source, tools));
}

function hubDirectory({ repository, file }: HubSource, { cacheDirectory }: ToolContext): string {
  return join(cacheDirectory, 'models', (file ? `${repository}/${file}` : repository).replaceAll('/', '--'));
}

function chooseGguf(listed: HubFile[], wanted: string | undefined): HubFile | undefined {
  if (wanted) return listed.find(({ path }) => path === wanted);
  // Neither an image projector nor one piece of a split file is a model.
  const whole = listed.filter(({ path }) => path.endsWith('.gguf') && !/mmproj|-\d+-of-\d+\./.test(path));
  return QUANTISATIONS.flatMap((quantisation) => whole.filter(({ path }) => quantisation.test(path)))[0];
}

function chooseSafetensors(listed: HubFile[], { repository, file }: HubSource): HubFile[] {
  const chosen = listed.filter(({ path }) => [...DESCRIPTIONS, CHAT_TEMPLATE].includes(path) || isSafetensors(path));
  if (!file && canConvert(chosen.map(({ path }) => path))) return chosen;
  const message = `${repository} has no ${file ?? 'model in GGUF or safetensors form'}. Check the name after local:.`;
  throw new ModelError('unknown-model', message);
}

type FetchWeights = (download: (file: HubFile) => Promise<string>, downloads: string) => Promise<string>;

function fetchGguf(file: HubFile, tools: ToolContext): FetchWeights {
  return (download) => {
    tools.notify(`Downloading ${file.repository} (${describeSize([file])}), once.`);
    return download(file);
  };
}

function fetchSafetensors(files: HubFile[], tools: ToolContext): FetchWeights {
  return async (download, downloads) => {
    tools.notify(`Downloading ${files[0]?.repository} (${describeSize(files)}), once; a third of that stays on disk.`);
    for (const file of files.filter(({ path }) => !isSafetensors(path))) await download(file);
    // A model that cannot be converted is refused before its weights are fetched.
    await runConverter([downloads], tools);
    for (const file of files) await download(file);
    return convert(downloads, join(downloads, WEIGHTS), tools);
  };
}

async function convertFolder(folder: string, tools: ToolContext): Promise<string> {
  const names = await readdir(folder);
  if (!canConvert(names)) {
    const message = `${folder} does not hold safetensors with ${DESCRIPTIONS.join(', ')}. Give such a folder, or a GGUF file.`;
    throw new ModelError('unknown-model', message);
  }
  const version = createHash('sha256').update(folder);
  for (const name of names.toSorted()) version.update(`${name} ${(await stat(join(folder, name))).mtimeMs}`);
  const directory = join(tools.cacheDirectory, 'models', `${basename(folder)}-${version.digest('hex').slice(0, 8)}`);
  await installOnce(directory, async () => {
    await convert(folder, join(directory, WEIGHTS), tools);
  });
  return join(directory, WEIGHTS);
}

function isSafetensors(name: string): boolean {
  return /^model[\w-]*\.safetensors$/.test(name);
}

function canConvert(names: string[]): boolean {
  return names.some(isSafetensors) && DESCRIPTIONS.every((name) => names.includes(name));
}

async function convert(folder: string, output: string, tools: ToolContext): Promise<string> {
  tools.notify('Converting the weights for llama.cpp.');
  await runConverter([folder, output], tools);
  return output;
}

async function runConverter(args: string[], tools: ToolContext): Promise<void> {
  const here = 'services/embedded/local-model';
  const requirementsFile = packagePath(here, 'requirements.txt');
  const description = 'the converter for the weights (gguf and numpy, about 20 MB)';
  const python = await ensurePythonEnvironment({ name: 'gguf', requirementsFile, description }, tools);
  await runProgram(python, [packagePath(here, 'convert_to_gguf.py'), ...args]).catch((error: Error) => {
    throw new ModelError('request', `The model could not be converted: ${error.message}`);
  });
}
