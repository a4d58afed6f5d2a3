const LIST = new Intl.ListFormat("en-GB");

/** "Ann, Ben and Cy" */
export const listed = (items: readonly string[]) => LIST.format(items);

/** "1 step", "2 steps" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
