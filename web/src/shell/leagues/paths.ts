export function leaguePath(code: string, rest = ""): string {
  return `/api/leagues/${encodeURIComponent(code)}${rest}`;
}
