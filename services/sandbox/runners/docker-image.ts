import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type Docker from 'dockerode';
import { imagePath } from '../image-path.js';
import type { Settings } from '../settings.js';
import { answered } from './docker-engine.js';

type ImageSettings = Pick<Settings, 'baseImage' | 'buildNetwork'>;

/** The image's tag, which is a hash of what goes into it. Builds the image if the engine lacks it. */
export async function ensureImage(
  docker: Docker,
  settings: ImageSettings,
  notify: (message: string) => void,
): Promise<string> {
  const workerFiles = readdirSync(imagePath('worker')).filter((name) => name.endsWith('.py'));
  const files = ['Dockerfile', 'requirements.txt', ...workerFiles.sort().map((name) => `worker/${name}`)];
  const hash = createHash('sha256').update(settings.baseImage ?? '');
  for (const file of files) hash.update(file).update(readFileSync(imagePath(file)));
  const tag = `itemwright-sandbox:${hash.digest('hex').slice(0, 12)}`;

  const existing = await answered(docker.listImages({ filters: { reference: [tag] } }));
  if (existing.length > 0) return tag;
  notify("Building the sandbox's Docker image, once. It downloads Python, matplotlib, numpy and sympy (about 110 MB).");
  const progress = await docker.buildImage(
    { context: imagePath(), src: files },
    {
      t: tag,
      forcerm: true,
      ...(settings.buildNetwork && { networkmode: settings.buildNetwork }),
      ...(settings.baseImage && { buildargs: { BASE_IMAGE: settings.baseImage } }),
    },
  );
  for await (const line of createInterface({ input: progress })) {
    const { error } = JSON.parse(line || '{}') as { error?: string };
    if (error) throw new Error(`its image could not be built: ${error.replace(/\s+/g, ' ').trim()}`);
  }
  return tag;
}
