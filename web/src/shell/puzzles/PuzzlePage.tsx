import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { PuzzleView } from "../../generated/api";
import { request } from "../../shared/api";
import type { PuzzleModule } from "../../table/puzzle";
import { useLoaded } from "../../ui/useLoaded";
import { fetchCode, findGame, type Game } from "../catalogue";
import { PagePending, PageWaiting } from "../Lazy";
import { NotFound } from "../NotFound";
import { localDate } from "./days";
import { addressOf } from "./overview";
import { Solver } from "./Solver";

type Load = NonNullable<Game["loadPuzzle"]>;

function Puzzle({ game, load, which }: { game: Game; load: Load; which: string }) {
  const path = `/api/puzzles/${encodeURIComponent(`${game.id}-${which}`)}`;
  const loaded = useLoaded(
    () => Promise.all([request<PuzzleView>("GET", path), fetchCode<PuzzleModule>(load)]),
    null,
  );
  if (!loaded.value) return <PagePending of={loaded} />;
  const [view, module] = loaded.value;
  return <Solver game={game} view={view} module={module} />;
}

/** Gives way to the address of one puzzle, so that a reload or a shared link finds the same. */
function Redirect({ path }: { path: string }) {
  const { route } = useLocation();
  const found = useLoaded(() => request<PuzzleView>("GET", path), path);
  useEffect(() => found.value && route(addressOf(found.value), true), [found.value]);
  return found.error ? <PagePending of={found} /> : <PageWaiting />;
}

/** `which` is a date, a place in the practice series, "practice" for the next, or nothing for today. */
export default function PuzzlePage({ id, which }: { id: string; which?: string }) {
  const { grade } = useLocation().query;
  const game = findGame(id);
  if (!game?.loadPuzzle) return <NotFound message="This server has no puzzles for that game." />;
  const base = `/api/puzzles/${game.id}`;
  if (!which) return <Redirect path={`${base}/daily?date=${localDate()}`} />;
  if (which === "practice") {
    return <Redirect path={`${base}/practice?${new URLSearchParams(grade ? { grade } : {})}`} />;
  }
  return <Puzzle key={`${id}-${which}`} game={game} load={game.loadPuzzle} which={which} />;
}
