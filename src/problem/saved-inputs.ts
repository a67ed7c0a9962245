import { DefinitionError } from "../format/field.ts";
import { encode } from "../text/encoding.ts";
import { InputError } from "../text/faults.ts";
import { EACH_SAVE } from "./generators.ts";
import type { Problem, Shape } from "./problem.ts";

/** What `answerkey verify --save` writes: by problem id, a list of inputs as text for each time that it saved some. */
export type SavedInputs = Readonly<Record<string, readonly (readonly string[])[]>>;

function shapeOf({ id, format }: Problem, text: string): Shape<unknown> {
  try {
    const input = format("contest").read(encode(text));
    return { name: "saved", make: () => input };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cure = "Delete it, and run answerkey verify --save for others.";
    throw new DefinitionError(`${id}: The saved input ${JSON.stringify(text)} is not valid. ${error.message} ${cure}`);
  }
}

/**
 * Adds the inputs that `answerkey verify --save` wrote to a problem's tests. Each save makes a new generator, so the older
 * ones keep their tests. The command does this by itself; call it where you import a problem into a program of your own.
 *
 * @throws DefinitionError if the problem's format no longer allows one.
 * @example
 * import saved from "./problems/next-date.inputs.json" with { type: "json" };
 * createApp({ problems: [withSavedInputs(nextDate, saved)] });
 */
export function withSavedInputs<Given extends Problem>(problem: Given, saved: SavedInputs): Given {
  if (!Object.hasOwn(saved, problem.id)) return problem;
  const saves = saved[problem.id].map((texts) => texts.map((text) => shapeOf(problem, text)));
  const generators = problem.generators.flatMap((generator) => {
    const { withInputs, number = 0 } = generator;
    const upTo = (count: number): Shape<unknown>[] => saves.slice(0, count).flat();
    return [
      generator,
      ...saves.flatMap((_, index) => withInputs?.(upTo(index + 1), number + EACH_SAVE * (index + 1)) ?? []),
    ];
  });
  return {
    ...problem,
    generators,
    ...(problem.functionForm && { functionForm: { ...problem.functionForm, generators } }),
    redefine: (replace) => withSavedInputs(problem.redefine(replace), saved),
  };
}
