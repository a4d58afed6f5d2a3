/** `classes("card", picked && "picked")` */
export function classes(...names: unknown[]): string {
  return names.filter((name) => name && typeof name === "string").join(" ");
}
