// Turns the user's files and problems into a run's sources. One that cannot be read keeps its place, with the reason.
import { collectInputs } from '../../../adapters/readers/inputs.js';
import {
  entryOf,
  PROBLEM_EXTENSIONS,
  type ProblemEntry,
  readPicture,
  readProblems,
} from '../../../adapters/readers/problems.js';
import { contentHash } from '../../../adapters/store/files.js';
import { parseFigure } from '../../../domain/figures/language/parse-figure.js';
import { InputError } from '../../../domain/input-error.js';
import { problemFromTypedText } from '../../../domain/maths/problem.js';

export interface Source {
  name: string;
  content: Buffer | string;
  /** A picture that `content` refers to by its hash. */
  attachment?: Buffer;
  error?: string;
  /** The items asked of it, where they are not the run's. */
  types?: string[];
}

function unreadable(error: string): Source {
  return { name: error.split(': ')[0] ?? '', content: '', error };
}

/** A second copy could only give the same items again. */
function checked(sources: Source[]): Source[] {
  const [first] = sources;
  if (first?.error && sources.every(({ error }) => error)) {
    throw new InputError(sources.length > 1 ? `${first.error} (No other input could be read either.)` : first.error);
  }
  const seen = new Map<string, string>();
  return sources.map((source) => {
    if (source.error) return source;
    const hash = contentHash(source.content);
    const twin = seen.get(hash);
    if (twin === undefined) seen.set(hash, source.name);
    return twin === undefined ? source : { ...source, error: `${source.name} is the same as ${twin}.` };
  });
}

export async function documentSources(paths: string[]): Promise<Source[]> {
  const { DOCUMENT_EXTENSIONS } = await import('../../../adapters/readers/index.js');
  const { inputs, errors } = await collectInputs(paths, DOCUMENT_EXTENSIONS);
  const sources = inputs.map(({ name, bytes }) =>
    bytes.length > 0 ? { name, content: bytes } : unreadable(`${name}: the file is empty.`),
  );
  return checked([...sources, ...errors.map(unreadable)]);
}

function problemSource(entry: ProblemEntry): Source {
  const { name } = entry;
  if ('error' in entry) return { name, content: '', error: entry.error };
  const { problem, picture } = entry;
  try {
    if (problem.spec) parseFigure(problem.spec);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { name, content: '', error: `${name}: ${error.message}` };
  }
  const image = picture && { file: contentHash(picture.bytes), mediaType: picture.mediaType };
  return { name, content: JSON.stringify({ ...problem, image }), attachment: picture?.bytes };
}

export async function problemSources(paths: string[], typed?: { text: string; image?: string }): Promise<Source[]> {
  const sources: Source[] = [];
  if (typed) {
    const { text, image } = typed;
    const read = async () => ({
      problem: problemFromTypedText(text),
      picture: image ? await readPicture(image) : undefined,
    });
    sources.push(problemSource(await entryOf('--problem', read)));
  }
  const { inputs, errors } = await collectInputs(paths, PROBLEM_EXTENSIONS);
  for (const input of inputs) {
    try {
      for (const entry of await readProblems(input)) sources.push(problemSource(entry));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error.message);
    }
  }
  return checked([...sources, ...errors.map(unreadable)]);
}
