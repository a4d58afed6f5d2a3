import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { State } from "../../generated/api";
import { ApiError, request, tablePath } from "../../shared/api";
import { Button } from "../../ui/Button";
import { Field, Problem } from "../../ui/Form";
import { leaguePath } from "../leagues/paths";
import { CodeInput } from "../player/CodeInput";
import { readCode } from "../player/typedCode";
import { useSignIn } from "../player/useSignIn";

const NO_CODE =
  "A table’s code has 8 characters, a Switch device code has 10, and a recovery key has five words.";

async function pageOf(code: string): Promise<string> {
  try {
    return `/t/${(await request<State>("GET", tablePath(code))).code}`;
  } catch (refusal) {
    if (!(refusal instanceof ApiError && refusal.status === 404)) throw refusal;
    await request("GET", leaguePath(code, "/pulse")).catch(() => Promise.reject(refusal));
    return `/l/${code}`;
  }
}

/** Takes a table's or a league's code or link, a Switch device code or link, or a recovery key. */
export function CodeBox() {
  const { route } = useLocation();
  const [typed, type] = useState("");
  const { run, problem, signIn, warning } = useSignIn();
  const code = readCode(typed);

  async function follow() {
    if (!code) throw new ApiError(400, "bad_code", NO_CODE);
    if (code.kind !== "table") return signIn(code);
    route(await pageOf(code.text));
  }

  return (
    <div class="code-box">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void run(follow);
        }}
      >
        <Field label="Got a code?">
          <CodeInput placeholder="Or a recovery key" value={typed} onType={type} />
        </Field>
        <Button type="submit">{!code ? "Go" : code.kind === "table" ? "Join" : "Sign in"}</Button>
      </form>
      <Problem>{problem}</Problem>
      {warning}
    </div>
  );
}
