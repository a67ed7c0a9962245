import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import type { PageData } from "../../lti/page-data.ts";
import { keepFocus } from "../parts/focus.ts";
import { ExerciseView } from "./exercise.tsx";
import { LazyPicker } from "./lazy-parts.tsx";
import { Registered } from "./registered.tsx";
import { Resume } from "./resume.tsx";

// For the parts that are loaded later, which must not have copies of their own. See scripts/bundle-pages.ts.
export * from "preact";
export * from "preact/hooks";
export * from "preact/jsx-runtime";
export * from "../../text/language.ts";
export * from "./all-files.tsx";
export * from "./hand-in.tsx";
export * from "./words.ts";

function Page({ first }: { first: PageData }): JSX.Element {
  const [data, setData] = useState(first);
  if (data.kind === "resume") return <Resume onLoad={setData} />;
  if (data.kind === "exercise") return <ExerciseView first={data} />;
  return data.kind === "picker" ? <LazyPicker page={data} /> : <Registered page={data} />;
}

const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
render(<Page first={data} />, document.body.appendChild(document.createElement("main")));
keepFocus();
