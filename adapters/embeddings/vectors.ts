export type Vector = Float32Array;

export function dot(first: Vector, second: Vector): number {
  let sum = 0;
  for (let index = 0; index < first.length; index++) sum += (first[index] ?? 0) * (second[index] ?? 0);
  return sum;
}

export function add(first: Vector, second: Vector): Vector {
  return first.map((value, index) => value + (second[index] ?? 0));
}

export function unit(vector: Vector): Vector {
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((value) => value / length);
}

export function softmax(scores: number[]): number[] {
  const largest = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - largest));
  const total = powers.reduce((sum, power) => sum + power);
  return powers.map((power) => power / total);
}

/** `vector × matrix`, with the matrix stored a row after a row. Nearly all of an embedding's time is spent here. */
export function multiply(vector: Vector, matrix: Int8Array): Vector {
  const width = matrix.length / vector.length;
  const product = new Float32Array(width);
  // Four rows at a time, so that each sum is read and written a quarter as often.
  for (let row = 0; row < vector.length; row += 4) {
    const [a = 0, b = 0, c = 0, d = 0] = vector.subarray(row, row + 4);
    for (let column = 0, at = row * width; column < width; column++, at++) {
      product[column] =
        (product[column] ?? 0) +
        a * (matrix[at] ?? 0) +
        b * (matrix[at + width] ?? 0) +
        c * (matrix[at + 2 * width] ?? 0) +
        d * (matrix[at + 3 * width] ?? 0);
    }
  }
  return product;
}
