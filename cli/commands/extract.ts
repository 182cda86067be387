import type { Command } from 'commander';
import type { Document } from '../../domain/text/document.js';
import { type JsonFlag, subcommand, withDocumentFlags } from '../flags.js';
import { print, printJson, tell } from '../terminal.js';

interface Flags extends JsonFlag {
  pages?: string;
  password?: string;
}

export function addExtract(program: Command): void {
  withDocumentFlags(
    subcommand(program, 'extract <file>', 'show the sentences that the Preprocessor reads in a document or folder'),
  ).action(extract);
}

async function extract(path: string, { json, pages, password }: Flags): Promise<void> {
  const { DOCUMENT_EXTENSIONS } = await import('../../adapters/readers/index.js');
  const { readApart } = await import('../../adapters/readers/apart/index.js');
  const { collectInputs } = await import('../../adapters/readers/inputs.js');
  const { InputError } = await import('../../domain/input-error.js');
  const { inputs, errors } = await collectInputs([path], DOCUMENT_EXTENSIONS);
  const documents: Document[] = [];
  for (const input of inputs) {
    try {
      const { segments, warnings, ...rest } = await readApart('document', input, { pages, password });
      const named = {
        segments: segments.map((segment) => ({ source: input.name, ...segment })),
        warnings: warnings.map((warning) => `${input.name}: ${warning}`),
      };
      documents.push({ ...rest, ...(inputs.length > 1 ? named : { segments, warnings }) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error.message);
    }
  }
  if (documents.length === 0) throw new InputError(errors.join(' '));
  const segments = documents.flatMap((document) => document.segments);
  const warnings = [...documents.flatMap((document) => document.warnings), ...errors];
  if (json) return printJson({ title: documents[0]?.title, segments, warnings });
  for (const { heading, sentences } of segments) {
    print(
      [...(heading ? [`## ${heading}`] : []), ...sentences.map(({ number, text }) => `[${number}] ${text}`), ''].join(
        '\n',
      ),
    );
  }
  for (const warning of warnings) tell(`Warning: ${warning}`);
}
