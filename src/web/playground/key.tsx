import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { useStored } from "../parts/storage.ts";

const KeyContext = createContext<ReturnType<typeof useStored>>(["", () => {}]);

/** Holds the API key for this tab only, since a classroom's computers are shared. */
export function KeyProvider({ children }: { children: ComponentChildren }): JSX.Element {
  return <KeyContext.Provider value={useStored("sessionStorage", "answerkey.key")}>{children}</KeyContext.Provider>;
}

export function useKey(): string {
  return useContext(KeyContext)[0];
}

export function KeyForm(): JSX.Element {
  const [key, setKey] = useContext(KeyContext);
  const [typed, setTyped] = useState("");
  return (
    <form
      class={`notice stack ${key ? "bad" : ""}`}
      onSubmit={(event) => {
        event.preventDefault();
        setKey(typed.trim());
      }}
    >
      <p class="heading" role="alert">
        {key ? "The server does not know that key" : "This server needs an API key"}
      </p>
      <div class="row">
        <label class="row">
          API key
          <input
            type="password"
            autocomplete="off"
            required
            // A header can carry nothing else.
            pattern="[ -~]+"
            title="Letters, digits and punctuation, without accents"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          Use key
        </button>
      </div>
      <p class="muted">Ask whoever runs the server. The key stays in this tab, and out of links and copied code.</p>
    </form>
  );
}

export function ForgetKeyButton(): JSX.Element | null {
  const [key, setKey] = useContext(KeyContext);
  if (!key) return null;
  return (
    <button type="button" class="link" onClick={() => setKey("")}>
      Forget key
    </button>
  );
}
