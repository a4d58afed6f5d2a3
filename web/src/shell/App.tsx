import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { LocationProvider, Route, Router, useLocation } from "preact-iso";
import { Toasts } from "../ui/Toast";
import { type Loaded, useLoaded } from "../ui/useLoaded";
import { Crash } from "./Crash";
import { loadCatalogue } from "./catalogue";
import { Home } from "./home/Home";
import { loadMe, playerChanges, recheckMe, signedOut } from "./identity";
import { lazy, PagePending } from "./Lazy";
import { TableCall } from "./leagues/TableCall";
import { NotFound } from "./NotFound";
import { passwordRequest } from "./player/membership";
import { PasswordDialog } from "./player/PasswordDialog";
import { SignedOut } from "./player/SignedOut";
import { TablePage } from "./TablePage";

const ReplayPage = lazy(() => import("./after/ReplayPage"));
const ReviewPage = lazy(() => import("./after/ReviewPage"));

const routes = [
  <Route path="/" component={Home} />,
  <Route path="/t/:code" component={TablePage} />,
  <Route path="/t/:code/replay" component={ReplayPage} />,
  <Route path="/t/:code/review" component={ReviewPage} />,
  <Route path="/record" component={lazy(() => import("./after/RecordPage"))} />,
  <Route path="/record/replay" component={ReplayPage} />,
  <Route path="/record/review" component={ReviewPage} />,
  <Route path="/leagues" component={lazy(() => import("./leagues/LeaguesPage"))} />,
  <Route path="/l/:code" component={lazy(() => import("./leagues/LeaguePage"))} />,
  <Route path="/l/:code/screen" component={lazy(() => import("./leagues/ScreenPage"))} />,
  <Route path="/d/:code" component={lazy(() => import("./deals/DealPage"))} />,
  <Route path="/rules/:id" component={lazy(() => import("./RulesPage"))} />,
  <Route path="/guide/:id" component={lazy(() => import("./GuidePage"))} />,
  <Route path="/games" component={lazy(() => import("./record/MyGames"))} />,
  <Route path="/p/:id" component={lazy(() => import("./record/ProfilePage"))} />,
  <Route path="/leaderboard/:id?" component={lazy(() => import("./record/LeaderboardPage"))} />,
  <Route path="/puzzles" component={lazy(() => import("./puzzles/PuzzlesPage"))} />,
  <Route path="/puzzles/:id/:which?" component={lazy(() => import("./puzzles/PuzzlePage"))} />,
  <Route path="/settings" component={lazy(() => import("./player/SettingsPage"))} />,
  <Route path="/identity" component={lazy(() => import("./player/TransferPage"))} />,
  <Route path="/operator" component={lazy(() => import("./operator/OperatorPage"))} />,
  <Route path="/companion" component={lazy(() => import("../companion/Companion"))} />,
  <Route path="/credits" component={lazy(() => import("./Credits"))} />,
  <Route default component={NotFound} />,
];

/** Holds a page back until the server has answered. The companion opens without it. */
function Once({ loaded, children }: { loaded: Loaded<unknown>; children: ComponentChildren }) {
  const { path } = useLocation();
  return loaded.value || path === "/companion" ? children : <PagePending of={loaded} />;
}

export function App() {
  const basics = useLoaded(() => Promise.all([loadCatalogue(), loadMe()]), playerChanges.value);
  // A device that slept through being signed out had no socket to be told on.
  useEffect(() => {
    const wake = () => document.hidden || recheckMe();
    document.addEventListener("visibilitychange", wake);
    return () => document.removeEventListener("visibilitychange", wake);
  }, []);
  const page = signedOut.value ? (
    <SignedOut />
  ) : (
    <Router key={playerChanges.value}>{routes}</Router>
  );
  return (
    <LocationProvider scope={/^\/(?!api\/|docs|licences)/}>
      <Crash>
        <Once loaded={basics}>{page}</Once>
      </Crash>
      {passwordRequest.value && <PasswordDialog {...passwordRequest.value} />}
      <TableCall />
      <Toasts />
    </LocationProvider>
  );
}
