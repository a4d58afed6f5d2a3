import type { League } from "../../generated/api";

export function leaguePath(code: string, rest = ""): string {
  return `/api/leagues/${encodeURIComponent(code)}${rest}`;
}

/** The query is there to make a browser fetch it anew when a members' site has changed the link. */
export function qrPath({ code, link, removed }: League): string {
  return leaguePath(code, link.includes("#") ? `/qr.svg?v=${removed.length}` : "/qr.svg");
}
