/** From the least, each as often as it divides. */
export function primesOf(whole: number): number[] {
  const primes: number[] = [];
  let rest = whole;
  for (let trial = 2; trial * trial <= rest; trial++) for (; rest % trial === 0; rest /= trial) primes.push(trial);
  return rest > 1 ? [...primes, rest] : primes;
}
