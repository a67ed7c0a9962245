import { render } from "preact";
import { keepFocus } from "../parts/focus.ts";
import { App } from "./app.tsx";
import { KeyProvider } from "./key.tsx";

keepFocus();
render(
  <KeyProvider>
    <App />
  </KeyProvider>,
  document.getElementById("playground") as HTMLElement,
);
