/** What is downloaded only by those who need it. The build makes a file of each `import()`, so each stands once. */
import type { JSX } from "preact";
import type { HandedInProgram, InstructorData, PickerPage } from "../../lti/page-data.ts";
import { WithEditor } from "../parts/lazy.tsx";
import type * as programParts from "./program-panel.tsx";

const FOR_TEACHERS = { loadingEditor: "Loading", editorFailed: "This could not be loaded. Reload the page." };

export function WithProgramParts({ children }: { children(parts: typeof programParts): JSX.Element }): JSX.Element {
  return (
    <WithEditor load={() => import("./program-panel.tsx")} isNeeded>
      {children}
    </WithEditor>
  );
}

function showProgram(source: HandedInProgram, label: string): JSX.Element {
  return (
    <WithProgramParts>
      {({ ProgramEditor }) => <ProgramEditor source={source} label={label} name="program" readOnly />}
    </WithProgramParts>
  );
}

export function LazyClassView(props: { ticket: string; first: InstructorData }): JSX.Element {
  return (
    <WithEditor load={() => import("./class/class-view.tsx")} isNeeded words={FOR_TEACHERS}>
      {(part) => <part.ClassView {...props} showProgram={showProgram} />}
    </WithEditor>
  );
}

export function LazyPicker(props: { page: PickerPage }): JSX.Element {
  return (
    <WithEditor load={() => import("./picker.tsx")} isNeeded words={FOR_TEACHERS}>
      {(part) => <part.Picker {...props} />}
    </WithEditor>
  );
}
