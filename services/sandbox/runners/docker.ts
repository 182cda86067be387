import { type Duplex, PassThrough } from 'node:stream';
import type Docker from 'dockerode';
import { LIMITS } from '../limits.js';
import type { Settings } from '../settings.js';
import { answered, connectToDocker } from './docker-engine.js';
import { ensureImage } from './docker-image.js';
import { ownerLabels, removeContainer, sweepContainers } from './docker-sweep.js';
import { type Runner, type WorkerProcess, workerEnvironment, workerSettings } from './runner.js';

// A job's own limits come first. The container's are a second line, with room for the worker and for gVisor's threads.
const CONTAINER_MEMORY_BYTES = LIMITS.memoryBytes + 256 * 2 ** 20;
const CONTAINER_PIDS = 64;

export async function createRunner(settings: Settings, notify: (message: string) => void): Promise<Runner> {
  const docker = await connectToDocker();
  if (!docker) throw new Error('no Docker socket was found, and DOCKER_HOST is not set');
  let building: Promise<string> | undefined;
  return {
    async launch() {
      // Asked every time, because the image may have been pruned. Workers that start together share one build.
      building ??= ensureImage(docker, settings, notify).finally(() => {
        building = undefined;
      });
      const [image] = await Promise.all([building, sweepContainers(docker)]);
      const container = await answered(docker.createContainer(containerOptions(image, settings.runtime)));
      try {
        return await start(container);
      } catch (error) {
        await removeContainer(container);
        throw error;
      }
    },
  };
}

export function containerOptions(image: string, runtime?: string): Docker.ContainerCreateOptions {
  return {
    Image: image,
    Cmd: [workerSettings()],
    Env: Object.entries(workerEnvironment()).map(([name, value]) => `${name}=${value}`),
    Labels: ownerLabels,
    User: '65534:65534',
    Hostname: 'sandbox',
    NetworkDisabled: true,
    // The worker's input closes when the service detaches, even by dying.
    AttachStdin: true,
    OpenStdin: true,
    StdinOnce: true,
    Tty: false,
    HostConfig: {
      AutoRemove: true,
      CapDrop: ['ALL'],
      // The worker must be process 1, whatever the daemon's default.
      Init: false,
      IpcMode: 'none',
      LogConfig: { Type: 'none', Config: {} },
      Memory: CONTAINER_MEMORY_BYTES,
      MemorySwap: CONTAINER_MEMORY_BYTES,
      NetworkMode: 'none',
      PidsLimit: CONTAINER_PIDS,
      ReadonlyRootfs: true,
      Runtime: runtime,
      SecurityOpt: ['no-new-privileges'],
      Tmpfs: {
        '/tmp': `size=${LIMITS.scratchBytes},nr_inodes=1024,mode=1777,noexec`,
        // Anyone may create queues there, and they would outlive a job.
        '/dev/mqueue': 'ro,size=4k',
      },
    },
  };
}

async function start(container: Docker.Container): Promise<WorkerProcess> {
  const connection = await answered(attach(container));
  const [output, errors] = [new PassThrough(), new PassThrough()];
  container.modem.demuxStream(connection, output, errors);
  connection.once('end', () => connection.destroy());
  connection.once('close', () => {
    errors.end();
    output.end();
  });
  // 'close' follows, and that is how the loss is noticed.
  connection.on('error', () => {});
  await answered(container.start()).catch((error: unknown) => {
    connection.destroy();
    throw error;
  });
  return {
    input: connection,
    output,
    errors,
    async kill() {
      await removeContainer(container);
      connection.destroy();
    },
  };
}

/** dockerode's own `attach` posts its options as a body, which can end up on the container's input. */
function attach(container: Docker.Container): Promise<Duplex> {
  const request = {
    path: `/containers/${container.id}/attach?stream=1&stdin=1&stdout=1&stderr=1`,
    method: 'POST',
    isStream: true,
    hijack: true,
    openStdin: true,
    file: Buffer.alloc(0),
    statusCodes: { 200: true, 404: 'no such container', 500: 'server error' },
  };
  return new Promise((resolve, reject) => {
    container.modem.dial(request, (error: Error | null, stream: Duplex) => (error ? reject(error) : resolve(stream)));
  });
}
