import type { ComponentChildren, ComponentType } from "preact";
import { ApiError } from "../shared/api";
import { Page } from "../shared/Page";
import { LinkButton } from "../ui/Button";
import { Failed, Waiting } from "../ui/States";
import { type Loaded, useLoaded } from "../ui/useLoaded";
import { fetchCode } from "./catalogue";
import { NotFound } from "./NotFound";

export function PageWaiting({ children = "One moment…" }: { children?: ComponentChildren }) {
  return (
    <main class="page-waiting">
      <h1 class="sr-only">Casenight</h1>
      <Waiting>{children}</Waiting>
    </main>
  );
}

/** In place of a page whose code or data has not come. */
export function PagePending({ of: { error, retry } }: { of: Loaded<unknown> }) {
  if (!error) return <PageWaiting />;
  const answered = error instanceof ApiError;
  if (answered && !error.passing) return <NotFound message={error.message} />;
  return (
    <Page title="No answer">
      <div class="paper">
        {/* A browser remembers that a script failed to load, until the page is reloaded. */}
        <Failed message={error.message} retry={answered ? retry : () => location.reload()} />
      </div>
      {answered && navigator.serviceWorker?.controller && (
        <LinkButton href="/companion">Open the tabletop companion</LinkButton>
      )}
    </Page>
  );
}

/** A page whose code is left out of the first load. */
export function lazy<P extends object>(load: () => Promise<{ default: ComponentType<P> }>) {
  return function LazyPage(props: P) {
    const code = useLoaded(() => fetchCode(load), null);
    return code.value ? <code.value {...props} /> : <PagePending of={code} />;
  };
}
