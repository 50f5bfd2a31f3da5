/** Maps side by side with at most `bound` under way, and keeps the order. */
export async function mapBounded<In, Out>(
  items: readonly In[],
  bound: number,
  work: (item: In) => Promise<Out>,
): Promise<Out[]> {
  const results = new Array<Out>(items.length);
  const queue = items.entries();
  async function drain(): Promise<void> {
    for (const [index, item] of queue) results[index] = await work(item);
  }
  await Promise.all(Array.from({ length: Math.min(bound, items.length) }, drain));
  return results;
}
