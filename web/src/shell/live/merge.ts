type Tree = Record<string, unknown>;

function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function same(one: unknown, other: unknown): boolean {
  if (!isTree(one) || !isTree(other)) return JSON.stringify(one) === JSON.stringify(other);
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

/** Both sides' changes to `base`. Where both changed the same value, mine stands. */
export function merge<T>(base: unknown, mine: T, theirs: T): T {
  if (same(base, mine)) return theirs;
  if (!isTree(mine) || !isTree(theirs)) return mine;
  const before = isTree(base) ? base : {};
  const entries = Object.keys({ ...theirs, ...mine })
    .map((key) => [key, merge(before[key], mine[key], theirs[key])])
    .filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries);
}
