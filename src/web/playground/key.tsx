import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { useStored } from "../parts/storage.ts";
import { keep } from "./kept.ts";
import { t } from "./words.ts";

interface Access {
  key: string;
  setKey(key: string): void;
  /** The key that the server last refused an answer to, which is how a student's key shows itself. */
  studentKey?: string;
  setStudentKey(key: string): void;
  /** How often a key has been forgotten. What holds a teacher's secret starts afresh with each. */
  timesForgotten: number;
  forget(): void;
}

/** The name under which the download settings, and so the secret seed, are kept. */
export const DOWNLOAD_CHOICES = "exports";

const KeyContext = createContext<Access>({ key: "", setKey() {}, setStudentKey() {}, timesForgotten: 0, forget() {} });

/** Holds the API key for this tab only, since a classroom's computers are shared. */
export function KeyProvider({ children }: { children: ComponentChildren }): JSX.Element {
  const [key, setKey] = useStored("sessionStorage", "answerkey.key");
  const [studentKey, setStudentKey] = useState<string>();
  const [timesForgotten, setTimesForgotten] = useState(0);
  function forget(): void {
    setKey("");
    keep(DOWNLOAD_CHOICES, {});
    setTimesForgotten(timesForgotten + 1);
  }
  const access = { key, setKey, studentKey, setStudentKey, timesForgotten, forget };
  return <KeyContext.Provider value={access}>{children}</KeyContext.Provider>;
}

export function useKey(): string {
  return useContext(KeyContext).key;
}

export function useTimesForgotten(): number {
  return useContext(KeyContext).timesForgotten;
}

export function useIsStudent(): boolean {
  const { key, studentKey } = useContext(KeyContext);
  return key === studentKey;
}

export function useMarkAsStudent(): () => void {
  const { key, setStudentKey } = useContext(KeyContext);
  return () => setStudentKey(key);
}

export function KeyForm(): JSX.Element {
  const { key, setKey } = useContext(KeyContext);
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
        {key ? t.keyUnknown : t.keyNeeded}
      </p>
      <div class="row">
        <label class="row">
          {t.apiKey}
          <input
            type="password"
            autocomplete="off"
            required
            // A header can carry nothing else.
            pattern="[ -~]+"
            title={t.keyCharacters}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          {t.useKey}
        </button>
      </div>
      <p class="muted">{t.keyAdvice}</p>
    </form>
  );
}

export function ForgetKeyButton(): JSX.Element | null {
  const { key, forget } = useContext(KeyContext);
  if (!key) return null;
  return (
    <button type="button" class="link" onClick={forget}>
      {t.forgetKey}
    </button>
  );
}
