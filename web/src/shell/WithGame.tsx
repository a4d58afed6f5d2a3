import type { ComponentChildren } from "preact";
import type { GameModule } from "../table/module";
import { useLoaded } from "../ui/useLoaded";
import { fetchCode, findGame, type Game } from "./catalogue";
import { PagePending } from "./Lazy";
import { NotFound } from "./NotFound";

interface WithGameProps {
  id: string;
  children(game: Game, module: GameModule): ComponentChildren;
}

function Loading({ game, children }: { game: Game } & Pick<WithGameProps, "children">) {
  const module = useLoaded(() => fetchCode<GameModule>(game.load), null);
  return module.value ? children(game, module.value) : <PagePending of={module} />;
}

/** A page that needs a game's own code. */
export function WithGame({ id, children }: WithGameProps) {
  const game = findGame(id);
  if (!game) return <NotFound message="This server has no such game." />;
  return (
    <Loading key={id} game={game}>
      {children}
    </Loading>
  );
}
