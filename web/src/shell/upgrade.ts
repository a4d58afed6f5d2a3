/** Reloads a page that an older or newer server sent. Its address brings back the same seat. */
export function reloadIfUpgraded(served: string): void {
  const running = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;
  // While a cluster is half upgraded, a reload may bring the same page again: try only once.
  if (!running || running === served || history.state?.reloadedFor === served) return;
  history.replaceState({ reloadedFor: served }, "");
  location.reload();
}
