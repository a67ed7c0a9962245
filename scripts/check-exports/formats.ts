/** The input validator that each kind of field derives must agree with `?limits=contest`. */
import { inputValidatorOf } from "../../src/exports/input-validator.ts";
import { tests } from "../../src/library.ts";
import { gallery } from "../../test/kit/gallery.ts";
import { checkFaultyInputs, checkValidInputs } from "./icpc.ts";
import { save } from "./python.ts";

export function formatTasks(): [name: string, action: () => Promise<string>][] {
  return gallery.map(({ id, problem }) => [
    `formats, ${id}`,
    async () => {
      const made = { inputValidator: save("validator.py", inputValidatorOf(problem)), tests: tests(problem).tests };
      const suite = await checkValidInputs(made.inputValidator, made.tests);
      return `${suite} of its suite, then ${await checkFaultyInputs(problem, made)}`;
    },
  ]);
}
