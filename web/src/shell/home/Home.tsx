import Notebook from "~icons/game-icons/notebook";
import Archive from "~icons/lucide/archive";
import Cog from "~icons/lucide/settings";
import { Page } from "../../shared/Page";
import { LinkButton } from "../../ui/Button";
import { games } from "../catalogue";
import { me } from "../identity";
import { LeaguesPanel } from "../leagues/OwnLeagues";
import { Dailies } from "../puzzles/Dailies";
import { CodeBox } from "./CodeBox";
import { GameTile } from "./GameTile";
import { ShortGameButton } from "./StartButtons";
import { OwnTables, PublicTables } from "./TableLists";
import "./home.css";

export function Home() {
  const name = me.value?.name;
  const tools = (
    <>
      <LinkButton kind="quiet" icon={Archive} href="/games">
        My games
      </LinkButton>
      <LinkButton kind="quiet" class="icon-only" icon={Cog} href="/settings">
        <span class="sr-only">Settings</span>
      </LinkButton>
    </>
  );

  return (
    <Page
      wide
      class="home"
      title={name ? `Hello, ${name}` : "Somebody here is hiding something"}
      tools={tools}
    >
      {!me.value && <p class="home-pitch">Deduction games. No account needed.</p>}
      <div class="home-top">
        <Dailies />
        {me.value && <OwnTables player={me.value.id} />}
        <CodeBox />
        {games.value.map((game) => (
          <ShortGameButton key={game.id} game={game} />
        ))}
      </div>
      <div class="home-files">
        {games.value.map((game, index) => (
          <GameTile key={game.id} game={game} number={index + 1} />
        ))}
        <PublicTables />
        <section class="panel stack">
          <h2>Playing from a box?</h2>
          <p class="soft">
            The companion keeps your notes at a real table, and proves what they add up to.
          </p>
          <LinkButton icon={Notebook} href="/companion">
            Tabletop companion
          </LinkButton>
        </section>
        <LeaguesPanel />
      </div>
      <nav class="home-links" aria-label="About">
        <a href="/credits">Credits</a>
        <a href="/record">Open a record</a>
        <a href="/docs">API for bots</a>
      </nav>
    </Page>
  );
}
