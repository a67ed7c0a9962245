import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import type { PageData } from "../../lti/page-data.ts";
import { keepFocus } from "../parts/focus.ts";
import { ExerciseView } from "./exercise.tsx";
import { Picker } from "./picker.tsx";
import { Registered } from "./registered.tsx";
import { Resume } from "./resume.tsx";

function Page({ first }: { first: PageData }): JSX.Element {
  const [data, setData] = useState(first);
  if (data.kind === "resume") return <Resume onLoad={setData} />;
  if (data.kind === "exercise") return <ExerciseView first={data} />;
  return data.kind === "picker" ? <Picker page={data} /> : <Registered page={data} />;
}

const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
render(<Page first={data} />, document.body.appendChild(document.createElement("main")));
keepFocus();
