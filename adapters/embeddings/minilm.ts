// all-MiniLM-L6-v2 is a six-layer BERT, run here straight from its eight-bit weights. ONNX Runtime's WebAssembly
// build takes about ten times the memory for the same work, and its native one is a download of hundreds of MB.
import { readFile } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { readOnnxTensors } from './onnx-tensors.js';
import { add, dot, multiply, softmax, unit, type Vector } from './vectors.js';

const WIDTH = 384;
const HEAD_WIDTH = 32;
const LAYERS = 6;
/** The length that the model was trained on. */
const MOST_TOKENS = 128;
const MOST_CHARACTERS = 2000;
const EMBEDDING_ZERO_POINT = 128;

/** Paths of three files of Xenova/all-MiniLM-L6-v2. */
export interface MinilmFiles {
  quantizedOnnx: string;
  tokenizer: string;
  tokenizerConfig: string;
}

/** A vector of length one. */
export type Embed = (text: string) => Promise<Vector>;

type Step = (vector: Vector) => Vector;
type Layer = (tokens: Vector[]) => Vector[];

export async function loadMinilm(files: MinilmFiles): Promise<Embed> {
  const { Tokenizer } = await import('@huggingface/tokenizers');
  const readJson = async (path: string): Promise<object> => JSON.parse(await readFile(path, 'utf8'));
  const tokenizer = new Tokenizer(await readJson(files.tokenizer), await readJson(files.tokenizerConfig));
  const weights = weightsOf(readOnnxTensors(await readFile(files.quantizedOnnx)));
  const [word, position, segment] = [weights.table('word'), weights.table('position'), weights.table('token_type')];
  const normalise = weights.layerNorm('embeddings');
  const layers = Array.from({ length: LAYERS }, (_, index) => encoderLayer(weights, `encoder.layer.${index}`));

  return async (text) => {
    const ids: number[] = tokenizer.encode(text.slice(0, MOST_CHARACTERS)).ids;
    // The closing marker stays.
    const kept = [...ids.slice(0, -1).slice(0, MOST_TOKENS - 1), ...ids.slice(-1)];
    let tokens = kept.map((id, index) => normalise([word(id), position(index), segment(0)].reduce(add)));
    for (const layer of layers) {
      await nextTurn();
      tokens = layer(tokens);
    }
    return unit(tokens.reduce(add));
  };
}

function encoderLayer(weights: Weights, name: string): Layer {
  const query = weights.nextDense(`${name}.attention.self.query`);
  const key = weights.nextDense(`${name}.attention.self.key`);
  const value = weights.nextDense(`${name}.attention.self.value`);
  const merge = weights.nextDense(`${name}.attention.output.dense`);
  const widen = weights.nextDense(`${name}.intermediate.dense`);
  const narrow = weights.nextDense(`${name}.output.dense`);
  const afterAttention = weights.layerNorm(`${name}.attention.output`);
  const afterFeedForward = weights.layerNorm(`${name}.output`);

  return (tokens) => {
    const [keys, values] = [tokens.map(key), tokens.map(value)];
    return tokens.map((token) => {
      const attended = afterAttention(add(token, merge(attend(query(token), keys, values))));
      return afterFeedForward(add(attended, narrow(widen(attended).map(gelu))));
    });
  };
}

function attend(query: Vector, keys: Vector[], values: Vector[]): Vector {
  const result = new Float32Array(WIDTH);
  for (let start = 0; start < WIDTH; start += HEAD_WIDTH) {
    const head = (vector: Vector) => vector.subarray(start, start + HEAD_WIDTH);
    const shares = softmax(keys.map((key) => dot(head(query), head(key)) / Math.sqrt(HEAD_WIDTH)));
    for (let at = start; at < start + HEAD_WIDTH; at++) {
      result[at] = values.reduce((sum, value, token) => sum + (value[at] ?? 0) * (shares[token] ?? 0), 0);
    }
  }
  return result;
}

/** The tanh form, whose error is below that of the eight-bit weights. */
function gelu(x: number): number {
  return 0.5 * x * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x * x * x)));
}

interface Weights {
  table(name: string): (row: number) => Vector;
  layerNorm(name: string): Step;
  /** The export gave its matrices numbers for names, so they are taken in the order in which the model uses them. */
  nextDense(name: string): Step;
}

function weightsOf(tensors: Map<string, Uint8Array>): Weights {
  const matrices = [...tensors.keys()].filter((name) => /^onnx::MatMul_\d+_quantized$/.test(name)).toSorted();

  function bytes(name: string): Uint8Array {
    const found = tensors.get(name);
    if (!found) throw new Error(`the MiniLM weights lack ${name}`);
    return found;
  }
  // Copied, because a Float32Array must start at a multiple of four bytes.
  const floats = (name: string) => new Float32Array(Uint8Array.from(bytes(name)).buffer);
  const scaleAndShift = (vector: Vector, scale: Vector, shift: Vector) =>
    vector.map((value, index) => value * (scale[index] ?? 0) + (shift[index] ?? 0));

  return {
    table(name) {
      const rows = bytes(`embeddings.${name}_embeddings.weight_quantized`);
      const [scale = 0] = floats(`embeddings.${name}_embeddings.weight_scale`);
      return (row) =>
        Float32Array.from(
          rows.subarray(row * WIDTH, (row + 1) * WIDTH),
          (byte) => (byte - EMBEDDING_ZERO_POINT) * scale,
        );
    },
    layerNorm(name) {
      const scale = floats(`${name}.LayerNorm.weight`).map((weight) => weight * Math.sqrt(WIDTH));
      const bias = floats(`${name}.LayerNorm.bias`);
      return (vector) => {
        const mean = vector.reduce((sum, value) => sum + value) / WIDTH;
        return scaleAndShift(unit(vector.map((value) => value - mean)), scale, bias);
      };
    },
    nextDense(name) {
      const matrixName = matrices.shift() ?? `${name}.weight`;
      const { buffer, byteOffset, length } = bytes(matrixName);
      const matrix = new Int8Array(buffer, byteOffset, length);
      const [scale, bias] = [floats(matrixName.replace('quantized', 'scale')), floats(`${name}.bias`)];
      return (vector) => scaleAndShift(multiply(vector, matrix), scale, bias);
    },
  };
}
