/** What a route says about itself. `document.ts` adds all that routes share: parameters, headers and errors. */
import type * as z from "zod";
import { toJsonSchema } from "../../format/schema.ts";
import type { JsonSchema } from "../../text/types.ts";
import { JSON_TYPE } from "../reply.ts";

/** The tag of the routes that are no problem's. */
export const SERVICE_TAG = "service";

export interface MediaType {
  schema: JsonSchema;
  example?: unknown;
}

/** Bodies by their media type. */
export type Content = Record<string, MediaType>;

export interface Operation {
  summary: string;
  description?: string;
  /** The named schemas that its bodies refer to. */
  schemas?: Record<string, JsonSchema>;
  request?: Content;
  /** What a 200 means. */
  success: string;
  response: Content;
  /** Whether the response's schema is the problem's own. If not, all problems share one response. */
  hasOwnSchema?: boolean;
  /** Whether `Accept` picks the response, so that it can be a 406. */
  isNegotiated?: boolean;
  /** Whether it is an export, which is a 422 for a problem that it would grade wrongly. */
  canBeRefused?: boolean;
  /** Whether it takes a fingerprint, which is a 409 once the inputs have changed. */
  canBeStale?: boolean;
}

/** "is-valley" gives "IsValley". */
export function schemaName(slug: string): string {
  return slug.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function componentRef(section: string, name: string): { $ref: string } {
  return { $ref: `#/components/${section}/${name}` };
}

export function schemaRef(name: string): JsonSchema {
  return componentRef("schemas", name);
}

export function textContent(example: string): MediaType {
  return { schema: { type: "string" }, example };
}

/** OpenAPI has no way to give an example of bytes. */
export function binaryContent(type: string): Content {
  return { [type]: { schema: { type: "string", contentMediaType: type } } };
}

export function multipartContent(example: Record<string, string>): MediaType {
  const part = (name: string): JsonSchema => ({
    type: "string",
    contentMediaType: "application/octet-stream",
    description: `The ${name}, as a file or a field.`,
  });
  const required = Object.keys(example);
  const properties = Object.fromEntries(required.map((name) => [name, part(name)]));
  return { schema: { type: "object", required, properties, additionalProperties: false }, example };
}

/** The parts of an operation whose only response is JSON. */
export function jsonResponse(
  name: string,
  schema: z.ZodType,
  example: unknown,
): Pick<Operation, "schemas" | "response"> {
  return {
    schemas: { [name]: toJsonSchema(schema, "output") },
    response: { [JSON_TYPE]: { schema: schemaRef(name), example } },
  };
}
