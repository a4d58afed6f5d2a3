import { LocationProvider, lazy, Route, Router } from "preact-iso";
import { Toasts } from "../ui/Toast";
import { Crash } from "./Crash";
import { NotFound } from "./NotFound";

export function App() {
  return (
    <LocationProvider scope={/^\/(?!api\/|docs)/}>
      <Crash>
        <Router>
          <Route path="/rules/:id" component={lazy(() => import("./RulesPage"))} />
          <Route default component={NotFound} />
        </Router>
      </Crash>
      <Toasts />
    </LocationProvider>
  );
}
