/** Works through the tasks, so many at a time, and gives the seconds that it took. */
export async function inLanes<T>(lanes: number, tasks: T[], work: (task: T) => Promise<unknown>): Promise<number> {
  const started = performance.now();
  const rest = tasks.values();
  const lane = async (): Promise<void> => {
    for (const task of rest) await work(task);
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  return (performance.now() - started) / 1000;
}
