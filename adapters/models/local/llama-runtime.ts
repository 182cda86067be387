// node-llama-cpp is fetched on first use and is no dependency of ours, so the part that we call is typed here.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export interface Sequence {
  contextSize: number;
  contextTokens: number[];
  adaptStateToTokens(tokens: number[], allowShift: false): Promise<void>;
  clearHistory(): Promise<void>;
  evaluateWithoutGeneratingNewTokens(tokens: number[]): Promise<void>;
  evaluate(tokens: number[], options: object): AsyncGenerator<number>;
  saveStateToFile(path: string): Promise<{ fileSize: number }>;
  loadStateFromFile(path: string, consent: { acceptRisk: true }): Promise<void>;
}

export interface Weights {
  trainContextSize: number;
  tokenizer: unknown;
  detokenize(tokens: number[], specialTokens: boolean): string;
  createContext(options: object): Promise<{ getSequence(): Sequence }>;
}

export interface Llama {
  gpu: string | false;
  cpuMathCores: number;
  loadModel(options: { modelPath: string }): Promise<Weights>;
  createGrammar(options: { grammar: string }): Promise<unknown>;
}

interface ChatTemplate {
  generateContextState(options: { chatHistory: object[] }): { contextText: { tokenize(tokenizer: unknown): number[] } };
}

interface Runtime {
  getLlama(options: object): Promise<Llama>;
  resolveChatWrapper(weights: Weights, options: object): ChatTemplate;
  LlamaGrammarEvaluationState: new (options: { model: Weights; grammar: unknown }) => unknown;
}

export function importRuntime(directory: string): Promise<Runtime> {
  return import(pathToFileURL(join(directory, 'node_modules/node-llama-cpp/dist/index.js')).href);
}
