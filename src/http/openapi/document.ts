import type * as z from "zod";
import { toJsonSchema } from "../../format/schema.ts";
import type { Problem } from "../../problem/problem.ts";
import { VERSION } from "../../version.ts";
import { SVG_TYPE } from "../reply.ts";
import type { Route } from "../route.ts";
import { apiErrorSchema, errorResponses } from "./errors.ts";
import { componentRef, type Operation, SERVICE_TAG, schemaName } from "./parts.ts";

const DESCRIPTION = `The right output for your input to a programming exercise.

Send an input as JSON or as judge text, in a body of at most 8 MiB. Errors are RFC 9457 problem details that name the \
place and the cause. An unknown or repeated query option is an error.`;

function needsKey({ access }: Route): boolean {
  return access !== "public" && access !== "free";
}

function errorStatuses(route: Route, operation: Operation): number[] {
  return [
    ...(route.query ? [400] : []),
    ...(needsKey(route) ? [401] : []),
    ...(route.access ? [] : [403]),
    404,
    405,
    ...(operation.isNegotiated ? [406] : []),
    ...(operation.canBeStale ? [409] : []),
    412,
    ...(operation.request ? [413, 415, 422] : []),
    ...(operation.canBeRefused ? [422] : []),
    ...(route.access === "free" ? [] : [429]),
    500,
    ...(operation.request ? [503] : []),
  ];
}

/** What several operations have in common. Each is written once, under `components`, and referred to. */
class Components {
  readonly parameters: Record<string, object> = {};
  readonly responses: Record<string, object> = {};
  readonly examples: Record<string, object> = {};
  readonly #parameterNames = new Map<string, string>();

  /** Where one option has several meanings, they are numbered: lang, lang2. */
  parameter(name: string, option: z.ZodType): object {
    const { description, default: fallback, ...schema } = toJsonSchema(option, "output");
    const parameter = { name, in: "query", description, schema: { type: schema.type, ...schema, default: fallback } };
    const text = JSON.stringify(parameter);
    let key = this.#parameterNames.get(text);
    for (let number = 1; !key; number++) {
      const candidate = number === 1 ? name : `${name}${number}`;
      if (!Object.hasOwn(this.parameters, candidate)) key = candidate;
    }
    this.#parameterNames.set(text, key);
    this.parameters[key] = parameter;
    return componentRef("parameters", key);
  }

  /** Replies of one schema for every problem have the first problem's example, as have pictures, which are long. */
  success({ problem, kind }: Route, { success, response, hasOwnSchema }: Operation): object {
    if (problem && !hasOwnSchema) {
      const name = `${schemaName(`${kind}`)}Reply`;
      const hasExample = Object.values(response).some(({ example }) => example !== undefined);
      this.responses[name] ??= {
        description: hasExample ? `${success} It is shown for ${problem.id}.` : success,
        content: response,
      };
      return componentRef("responses", name);
    }
    const { [SVG_TYPE]: picture, ...content } = response;
    if (!picture) return { description: success, content };
    this.examples.Picture ??= { summary: `For ${problem?.id}`, value: picture.example };
    const examples = { picture: componentRef("examples", "Picture") };
    return { description: success, content: { ...content, [SVG_TYPE]: { schema: picture.schema, examples } } };
  }
}

function toOpenApi(route: Route, operation: Operation, components: Components): object {
  const { summary, description, request } = operation;
  const parameters = Object.entries(route.query ?? {}).map(([name, option]) => components.parameter(name, option));
  const errors = errorStatuses(route, operation).map((status) => [status, componentRef("responses", `Error${status}`)]);
  return {
    operationId: route.operationId,
    tags: [route.problem?.id ?? SERVICE_TAG],
    summary,
    description,
    security: needsKey(route) ? undefined : [],
    parameters: parameters.length > 0 ? parameters : undefined,
    requestBody: request && { required: true, content: request },
    responses: {
      200: components.success(route, operation),
      304: route.method === "GET" ? componentRef("responses", "NotModified") : undefined,
      ...Object.fromEntries(errors),
    },
  };
}

/** The OpenAPI 3.1 document of a server with no prefix. Writing it as JSON or YAML drops its undefined members. */
export function buildDocument(
  routes: readonly Route[],
  problems: readonly Problem[],
): { paths: Record<string, object>; components: object } {
  const components = new Components();
  const paths: Record<string, object> = {};
  const schemas = { ApiError: toJsonSchema(apiErrorSchema, "output") };
  for (const route of routes) {
    const operation = route.describe?.();
    if (!operation) continue;
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: toOpenApi(route, operation, components) };
    Object.assign(schemas, operation.schemas);
  }
  const head = {
    openapi: "3.1.0",
    info: { title: "answerkey", version: VERSION, description: DESCRIPTION },
    servers: [{ url: "/", description: "The server that serves this document." }],
    // The empty entry stands for a server that wants no key.
    security: [{ apiKey: [] }, {}],
    tags: [
      { name: SERVICE_TAG, description: "The service as a whole." },
      ...problems.map(({ id, title, summary }) => ({
        name: id,
        description: `${title.replace(/\w$/, "$&.")} ${summary}`,
      })),
    ],
  };
  return {
    ...head,
    paths,
    components: {
      securitySchemes: {
        apiKey: {
          type: "http",
          scheme: "bearer",
          description:
            "One of the server's API_KEYS or STUDENT_KEYS, if it has any. A student's gets verdicts without the answer.",
        },
      },
      schemas,
      parameters: components.parameters,
      examples: components.examples,
      responses: {
        ...components.responses,
        NotModified: { description: "The ETag in If-None-Match is current." },
        ...errorResponses(problems[0]),
      },
    },
  };
}
