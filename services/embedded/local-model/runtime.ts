import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { type Environment, ModelError } from '../../../adapters/models/model.js';
import { readSwitch } from '../../../adapters/models/settings.js';
import { installOnce } from '../tools/install-once.js';
import { findProgram, runProgram } from '../tools/programs.js';
import type { ToolContext } from '../tools/tool-context.js';

/** The last release that installs on Node 20. */
const VERSION = '3.21.1';

const BUILDS: Record<string, string> = {
  'linux-x64': 'linux-x64',
  'linux-arm64': 'linux-arm64',
  'darwin-arm64': 'mac-arm64-metal',
  'darwin-x64': 'mac-x64',
};
const MEGABYTES = { cpu: 85, vulkan: 170, cuda: 275 };
/** The compute capabilities for which this release's CUDA build holds machine code. */
const COMPILED_FOR = [8.6, 8.9, 12.0, 12.1];
/** NVIDIA's first drivers for CUDA 13.0 and 13.1. */
const LEAST_DRIVER = { toRun: 580, toCompile: 590 };

interface Runtime {
  directory: string;
  packages: string[];
  /** For the user: what it is and how large. */
  description: string;
}

/** The folder that holds node-llama-cpp. */
export async function ensureRuntime(tools: ToolContext, env: Environment): Promise<string> {
  const { directory, packages, description } = await runtimeFor(tools, env);
  return installOnce(directory, async () => {
    tools.notify(`Downloading ${description}.`);
    await installPackages(directory, packages);
  });
}

/** node-llama-cpp with only the binaries that this machine can use. */
export async function runtimeFor(tools: ToolContext, env: Environment): Promise<Runtime> {
  const platform = `${process.platform}-${process.arch}`;
  const build = BUILDS[platform];
  if (!build) {
    throw new ModelError('request', `The local model does not run on ${platform}. Name a hosted or compatible: model.`);
  }
  const gpu = build === 'linux-x64' && readSwitch(env, 'ITEMWRIGHT_LOCAL_GPU') !== false ? await findGpu() : undefined;
  // The processor's build comes too: llama.cpp falls back to it when the driver turns out not to work.
  const builds = gpu ? [build, `${build}-${gpu}`] : [build];
  return {
    directory: join(tools.cacheDirectory, `llama-cpp-${VERSION}-${builds.at(-1)}`),
    packages: ['node-llama-cpp', ...builds.map((name) => `@node-llama-cpp/${name}`)],
    description: `llama.cpp for ${builds.at(-1)} (about ${MEGABYTES[gpu ?? 'cpu']} MB)`,
  };
}

async function installPackages(directory: string, packages: string[]): Promise<void> {
  const npm = findProgram('npm');
  if (!npm) throw new Error('npm was not found on PATH. Install it and run the command again.');
  const dependencies = Object.fromEntries(packages.map((name) => [name, VERSION]));
  await writeFile(join(directory, 'package.json'), JSON.stringify({ private: true, dependencies }));
  // `npm start` and `npx` pass their own prefix and flags down through the environment.
  const place = ['--prefix', directory, '--no-global'];
  // The optional packages are every other build (650 MB), and the install script compiles llama.cpp.
  const flags = ['--omit=optional', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  await runProgram(npm, ['install', ...place, ...flags], { cwd: directory });
}

/** A GPU counts when both its device and the library that llama.cpp drives it through are present. */
async function findGpu(): Promise<'cuda' | 'vulkan' | undefined> {
  const nvidia = existsSync('/dev/nvidiactl') || findProgram('nvidia-smi') !== undefined;
  if (!nvidia && !existsSync('/dev/dri/renderD128')) return undefined;
  const listed = await runProgram(findProgram('ldconfig') ?? '/sbin/ldconfig', ['-p']).catch(() => '');
  const folders = (process.env.LD_LIBRARY_PATH ?? '').split(delimiter).filter(Boolean);
  const has = (library: string) => listed.includes(library) || folders.some((at) => existsSync(join(at, library)));
  if (nvidia && has('libcublas.so.13') && (await driverRunsCudaBuild())) return 'cuda';
  return has('libvulkan.so.1') ? 'vulkan' : undefined;
}

/** For other cards the build holds only CUDA 13.1's PTX, which an older driver cannot compile. */
async function driverRunsCudaBuild(): Promise<boolean> {
  const query = ['--query-gpu=driver_version,compute_cap', '--format=csv,noheader'];
  const cards = await runProgram(findProgram('nvidia-smi') ?? 'nvidia-smi', query).catch(() => '');
  return cards
    .trim()
    .split('\n')
    .every((card) => {
      const [driver = 0, capability = 0] = card.split(',').map((field) => Number.parseFloat(field));
      return driver >= (COMPILED_FOR.includes(capability) ? LEAST_DRIVER.toRun : LEAST_DRIVER.toCompile);
    });
}
