import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { clip } from "../../text/clip.ts";
import { checkPost, isJson, type Question, solvePost } from "../client.ts";
import { CopyButton } from "../parts/copy-button.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { Select } from "../parts/select.tsx";
import { useIsStudent, useKey } from "./key.tsx";
import { Prose } from "./schema.tsx";
import { KEY_PLACEHOLDER, TOOLS, writeSnippet } from "./snippets.ts";
import { t } from "./words.ts";

const SHOWN_CHARACTERS = 600;

function named(values: string[]): [string, string][] {
  return values.map((value) => [value, value]);
}

export function CodePanel({ question, output }: { question: Question; output: string }): JSX.Element {
  const [tool, setTool] = useState(TOOLS[0]);
  const [wantedRoute, setRoute] = useState("solve");
  const needsKey = useKey() !== "";
  const openRoutes = isJson(question.input) ? ["solve"] : ["solve", "check"];
  const routes = useIsStudent() ? ["check"] : openRoutes;
  const route = routes.includes(wantedRoute) ? wantedRoute : routes[0];

  function write(shorten: (text: string) => string): string {
    const asked = { ...question, input: shorten(question.input) };
    return writeSnippet(tool, route === "check" ? checkPost(asked, shorten(output)) : solvePost(asked), needsKey);
  }
  const isClipped = Math.max(question.input.length, route === "check" ? output.length : 0) > SHOWN_CHARACTERS;

  return (
    <>
      <div class="row options">
        <Select label={t.call} value={route} choices={named(routes)} onPick={setRoute} />
        <Select label={t.tool} value={tool} choices={named(TOOLS)} onPick={setTool} />
        <CopyButton label={t.copyCode} getText={() => write((text) => text)} />
      </div>
      <Scroller label={t.callAsCode} class="wrapped">
        <pre>{write((text) => clip(text, SHOWN_CHARACTERS))}</pre>
      </Scroller>
      {isClipped && <p class="muted">{t.codeShortened}</p>}
      {needsKey && (
        <p class="muted">
          <Prose text={t.putYourKey(KEY_PLACEHOLDER)} />
        </p>
      )}
    </>
  );
}
