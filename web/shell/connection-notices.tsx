import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get } from "../api/client.ts";
import { keepToken, token } from "../api/token.ts";
import { TextField } from "../controls/fields.tsx";
import { Page } from "../controls/page.tsx";

const RETRY_MS = 2000;

export function ServerGone(): VNode {
  useEffect(() => {
    // Any answer changes the connection, which takes this notice away.
    const timer = setInterval(() => get("/session").catch(() => {}), RETRY_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="notice bad pinned" role="alert">
      <p>
        <b>The server is not answering.</b> If it was stopped, start it again with <code>ductus serve</code>.
        What it had saved is safe, and this page will carry on by itself.
      </p>
    </div>
  );
}

export function TokenNeeded(): VNode {
  const [text, setText] = useState("");
  const enter = (event: Event): void => {
    event.preventDefault();
    keepToken(text);
    location.reload();
  };
  return (
    <Page
      title={token() ? "This link no longer works" : "Open ductus by its link"}
      lead="The link holds a token, which keeps other people out. It may change when the server starts again."
    >
      <form class="card narrow" onSubmit={enter}>
        <TextField
          label="Link or token"
          hint="It is printed in the window where ductus serve runs. If someone else runs it, ask them for the link."
          required
          value={text}
          onChange={setText}
        />
        <button type="submit" class="primary">
          Open
        </button>
      </form>
    </Page>
  );
}
