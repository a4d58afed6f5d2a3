import { useEffect, useState } from "preact/hooks";
import Key from "~icons/game-icons/key";
import type { Overview } from "../../generated/api";
import { ApiError, request } from "../../shared/api";
import { Page } from "../../shared/Page";
import { attempt, useTask } from "../../shared/useTask";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Form";
import { Empty } from "../../ui/States";
import { Tabs, tabPanel } from "../../ui/Tabs";
import { PagePending } from "../Lazy";
import { usePolled } from "../usePolled";
import { ActLog } from "./ActLog";
import { LeagueSearch } from "./LeagueSearch";
import { OpenTables } from "./OpenTables";
import { PlayerSearch } from "./PlayerSearch";
import { Reports } from "./Reports";
import "./operator.css";

const REFRESH_MS = 5000;
const SESSION = "/api/operator/session";

/** It takes a tap, so that a chat app's preview cannot spend the link. */
function SignIn({ code, onDone }: { code: string; onDone(): void }) {
  const { run, problem } = useTask();
  return (
    <Page title="Operator">
      <div class="paper stack">
        <Empty icon={Key} title="Look after this site">
          This browser stays signed in as its operator for 12 hours.
        </Empty>
        <Problem>{problem}</Problem>
        <Button
          kind="primary"
          onClick={() => run(() => request("POST", SESSION, { code }).then(onDone))}
        >
          Sign in as the operator
        </Button>
      </div>
    </Page>
  );
}

function Desk() {
  const loaded = usePolled<Overview>("/api/operator/overview", REFRESH_MS);
  const [tab, show] = useState("tables");
  const [query, search] = useState("");
  const { value, error, retry } = loaded;
  if (error instanceof ApiError && error.code === "not_operator") {
    return (
      <Page title="Operator">
        <div class="paper">
          <Empty icon={Key} title="This page is for the site’s operator">
            On the server, run <code>casenight admin link</code> and open the link that it prints.
          </Empty>
        </div>
      </Page>
    );
  }
  if (!value) return <PagePending of={loaded} />;

  const open = value.reports.filter(({ settled }) => !settled).length;
  const tabs = [
    { id: "tables", label: "Tables" },
    { id: "players", label: "Players" },
    { id: "leagues", label: "Leagues" },
    { id: "reports", label: open ? `Reports (${open})` : "Reports" },
    { id: "log", label: "Log" },
  ];
  const find = (id: string) => {
    search(id);
    show("players");
  };
  const signOut = (
    <Button kind="quiet" onClick={() => attempt(request("DELETE", SESSION).then(retry))}>
      Sign out
    </Button>
  );
  return (
    <Page title="Operator" tools={signOut} class="operator">
      <Tabs label="The operator’s lists" tabs={tabs} current={tab} onChange={show} />
      <div class="stack" {...tabPanel(tab)}>
        {tab === "tables" && <OpenTables tables={value.tables} onFind={find} onChanged={retry} />}
        {tab === "players" && <PlayerSearch query={query} onType={search} onChanged={retry} />}
        {tab === "leagues" && <LeagueSearch onFind={find} onChanged={retry} />}
        {tab === "reports" && <Reports reports={value.reports} onFind={find} onChanged={retry} />}
        {tab === "log" && <ActLog acts={value.log} onFind={find} />}
      </div>
    </Page>
  );
}

/** `/operator`, with the key from `casenight admin link` as its fragment the first time. */
export default function OperatorPage() {
  const [code, setCode] = useState(location.hash.slice(1));
  useEffect(() => {
    const follow = () => setCode(location.hash.slice(1));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const signedIn = () => {
    history.replaceState(null, "", location.pathname);
    setCode("");
  };
  return code ? <SignIn key={code} code={code} onDone={signedIn} /> : <Desk />;
}
