// ONNX is a protocol buffer. Only the stored tensors are wanted, so these are the only fields that are read.
const MODEL_GRAPH = 7;
const GRAPH_INITIALIZER = 5;
const TENSOR_FLOAT_DATA = 4;
const TENSOR_NAME = 8;
const TENSOR_RAW_DATA = 9;

const VARINT = 0;
const LENGTH_DELIMITED = 2;

/** The bytes of each stored tensor, by its name and in the file's order. They are views of `file`, not copies. */
export function readOnnxTensors(file: Uint8Array): Map<string, Uint8Array> {
  const tensors = fields(file, MODEL_GRAPH).flatMap((graph) => fields(graph, GRAPH_INITIALIZER));
  return new Map(
    tensors.flatMap((tensor) => {
      const [name] = fields(tensor, TENSOR_NAME);
      const [data] = [...fields(tensor, TENSOR_RAW_DATA), ...fields(tensor, TENSOR_FLOAT_DATA)];
      return data ? [[new TextDecoder().decode(name), data]] : [];
    }),
  );
}

/** Every length-delimited field of this number in a message. */
function fields(message: Uint8Array, wanted: number): Uint8Array[] {
  const found: Uint8Array[] = [];
  let at = 0;

  function readVarint(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = message[at++] ?? 0;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  while (at < message.length) {
    const tag = readVarint();
    const value = readVarint();
    if (tag % 8 === VARINT) continue;
    if (tag % 8 !== LENGTH_DELIMITED) throw new Error('the file is not an ONNX model');
    if (tag >> 3 === wanted) found.push(message.subarray(at, at + value));
    at += value;
  }
  return found;
}
