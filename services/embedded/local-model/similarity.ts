import { join } from 'node:path';
import { createSimilarity, type Similarity } from '../../../adapters/embeddings/index.js';
import type { MinilmFiles } from '../../../adapters/embeddings/minilm.js';
import type { Environment } from '../../../adapters/models/model.js';
import { readChoice } from '../../../adapters/models/settings.js';
import { installOnce } from '../tools/install-once.js';
import type { ToolContext } from '../tools/tool-context.js';
import { describeSize, downloadFile } from './download.js';
import { createHub, type HubFile } from './hub.js';

const repository = 'Xenova/all-MiniLM-L6-v2';

// Pinned, because the code that runs the model relies on how this export lays out its tensors.
const FILES: HubFile[] = [
  {
    repository,
    path: 'onnx/model_quantized.onnx',
    bytes: 22_972_370,
    checksum: { kind: 'sha256', hex: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1' },
  },
  {
    repository,
    path: 'tokenizer.json',
    bytes: 711_661,
    checksum: { kind: 'git-blob', hex: 'c17ed520ed8438736732a54957a69306b8822215' },
  },
  {
    repository,
    path: 'tokenizer_config.json',
    bytes: 366,
    checksum: { kind: 'git-blob', hex: '37fca74771bc76a8e01178ce3a6055a0995f8093' },
  },
];

/** MiniLM, fetched by the first comparison; term vectors where it cannot be, or ITEMWRIGHT_EMBEDDINGS says so. */
export function createEmbeddedSimilarity(tools: ToolContext, env: Environment): Similarity {
  const method = readChoice(env, 'ITEMWRIGHT_EMBEDDINGS', ['minilm', 'terms']) ?? 'minilm';
  return createSimilarity({
    minilmFiles: method === 'minilm' ? () => fetchMinilm(tools, env) : undefined,
    onFallback: ({ message }) => tools.notify(`Shorter options are ranked by shared words, without MiniLM. ${message}`),
  });
}

async function fetchMinilm(tools: ToolContext, env: Environment): Promise<MinilmFiles> {
  const directory = join(tools.cacheDirectory, 'models', 'all-MiniLM-L6-v2-q8');
  await installOnce(directory, async () => {
    const hub = createHub(env);
    // The listing has a short limit, so a network that drops packets holds the run up for seconds only.
    await hub.list(repository);
    tools.notify(`Downloading ${repository} (${describeSize(FILES)}), once.`);
    for (const file of FILES) await downloadFile(hub, file, directory, tools.notify);
  });
  return {
    quantizedOnnx: join(directory, 'model_quantized.onnx'),
    tokenizer: join(directory, 'tokenizer.json'),
    tokenizerConfig: join(directory, 'tokenizer_config.json'),
  };
}
