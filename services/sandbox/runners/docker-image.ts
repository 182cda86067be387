import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type Docker from 'dockerode';
import { imagePath } from '../image-path.js';
import type { Settings } from '../settings.js';
import { answered } from './docker-engine.js';

type ImageSettings = Pick<Settings, 'baseImage' | 'buildNetwork'>;

/** The tag is a hash of the files that go into the image. */
export async function findImage(
  docker: Docker,
  settings: ImageSettings,
): Promise<{ tag: string; files: string[]; built: boolean }> {
  const workerFiles = readdirSync(imagePath('worker')).filter((name) => name.endsWith('.py'));
  const files = ['Dockerfile', 'requirements.txt', ...workerFiles.sort().map((name) => `worker/${name}`)];
  const hash = createHash('sha256').update(settings.baseImage ?? '');
  for (const file of files) hash.update(file).update(readFileSync(imagePath(file)));
  const tag = `itemwright-sandbox:${hash.digest('hex').slice(0, 12)}`;
  const existing = await answered(docker.listImages({ filters: { reference: [tag] } }));
  return { tag, files, built: existing.length > 0 };
}

/** Builds the image if the engine lacks it, and gives its tag. */
export async function ensureImage(
  docker: Docker,
  settings: ImageSettings,
  notify: (message: string) => void,
): Promise<string> {
  const { tag, files, built } = await findImage(docker, settings);
  if (built) return tag;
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
