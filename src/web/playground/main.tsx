import { render } from "preact";
import { keepFocus } from "../parts/focus.ts";
import { App } from "./app.tsx";
import { KeyProvider } from "./key.tsx";

// For the part that is loaded later, which must not have copies of its own. See scripts/bundle-pages.ts.
export * from "preact";
export * from "preact/hooks";
export * from "preact/jsx-runtime";
export * from "../../text/language.ts";
export * from "../../trial/api.ts";
export * from "./evidence.tsx";
export * from "./failure.tsx";
export * from "./key.tsx";

const root = document.getElementById("playground") as HTMLElement;

function show(): void {
  render(
    <KeyProvider>
      <App />
    </KeyProvider>,
    root,
  );
}

keepFocus();
show();
// While a page waits in the back/forward cache, another in this tab may change a draft or forget the key.
addEventListener("pagehide", () => render(null, root));
addEventListener("pageshow", ({ persisted }) => persisted && show());
