/** Nothing awaits an author's function, so a promise would pass for its result. */
import { DefinitionError } from "./field.ts";

export const NO_PROMISES = "It is async, or gives a promise. Give the result itself, with no async and no await.";

export function isAsync(value: unknown): boolean {
  return /^\[object Async(Generator)?Function]$/.test(Object.prototype.toString.call(value));
}

export function asyncError(member: string): DefinitionError {
  return new DefinitionError(`${member}: ${NO_PROMISES}`);
}
