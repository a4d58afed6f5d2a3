/** The record file that this tab has open. The server keeps no copy, so each request carries it. */

import type { OpenedRecord } from "../../generated/api";
import { request } from "../../shared/api";
import { storedForTab } from "../../shared/stored";
import type { Source } from "../../table/source";

const MOST_BYTES = 8 * 2 ** 20;

/** `bytes` has a character for each byte, since the server reads the file's encoding. */
export const recordFile = storedForTab<{ name: string; bytes: string } | null>("record", null);

function post<T>(rest: string, bytes = recordFile.value?.bytes ?? ""): Promise<T> {
  const body = new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]);
  return request("POST", `/api/records${rest}`, body);
}

export const openRecord = () => post<OpenedRecord>("/open");

/** A file that is refused leaves the one before open. */
export async function takeRecord(file: File): Promise<void> {
  // One byte past the limit is enough to be refused, without sending a whole video.
  const data = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
  const bytes = Array.from(data, (byte) => String.fromCharCode(byte)).join("");
  await post("/open", bytes);
  recordFile.value = { name: file.name, bytes };
}

export const RECORD_SOURCE: Source = { page: "/record", shareable: false, fetch: post };
