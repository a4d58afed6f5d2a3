/** A home network is plain HTTP, where browsers offer neither the clipboard nor sharing. */

import { toast } from "../ui/Toast";

function copyBySelecting(text: string): boolean {
  const opener = document.activeElement;
  const field = document.createElement("textarea");
  field.value = text;
  field.readOnly = true;
  field.className = "sr-only";
  // Nothing outside an open dialog can be selected.
  (opener?.closest("dialog") ?? document.querySelector("dialog[open]") ?? document.body).append(
    field,
  );
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (opener instanceof HTMLElement) opener.focus();
  return copied;
}

/** False if the browser would not copy it. */
export async function copyText(text: string): Promise<boolean> {
  if (!navigator.clipboard) return copyBySelecting(text);
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => copyBySelecting(text),
  );
}

export async function copyLink(url: string): Promise<void> {
  const copied = await copyText(url);
  toast(copied ? "Link copied." : `The browser would not copy it. The link is ${url}`);
}

export const canShare = "share" in navigator;

/** False if the browser has no way to share, or could not. Changing one's mind is no failure. */
async function shared(data: ShareData): Promise<boolean> {
  if (!canShare) return false;
  return navigator.share(data).then(
    () => true,
    (error) => error instanceof DOMException && error.name === "AbortError",
  );
}

export async function shareLink(url: string, title: string): Promise<void> {
  if (!(await shared({ url, title }))) await copyLink(url);
}

export async function shareText(text: string): Promise<void> {
  if (await shared({ text })) return;
  const copied = await copyText(text);
  toast(copied ? "Copied. Paste it anywhere." : `The browser would not copy it: ${text}`);
}
