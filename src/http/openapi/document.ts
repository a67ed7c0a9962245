import { toJsonSchema } from "../../format/schema.ts";
import type { Problem } from "../../problem/problem.ts";
import { VERSION } from "../../version.ts";
import type { Route } from "../route.ts";
import { apiErrorSchema, errorResponseName, errorResponses } from "./errors.ts";
import { type Operation, SERVICE_TAG } from "./parts.ts";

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
    ...(operation.canBeUnfit ? [422] : []),
    ...(route.access === "free" ? [] : [429]),
    500,
    ...(operation.request ? [503] : []),
  ];
}

function toOpenApi(route: Route, operation: Operation): object {
  const { summary, description, request, success, response } = operation;
  const parameters = Object.entries(route.query ?? {}).map(([name, option]) => {
    const { description, default: fallback, ...schema } = toJsonSchema(option, "output");
    return { name, in: "query", description, schema: { type: schema.type, ...schema, default: fallback } };
  });
  const errors = errorStatuses(route, operation).map((status) => [
    status,
    { $ref: `#/components/responses/${errorResponseName(status)}` },
  ]);
  return {
    operationId: route.operationId,
    tags: [route.problem?.id ?? SERVICE_TAG],
    summary,
    description,
    // The empty entry stands for a server with no keys.
    security: needsKey(route) ? [{ apiKey: [] }, {}] : [],
    parameters: parameters.length > 0 ? parameters : undefined,
    requestBody: request && { required: true, content: request },
    responses: {
      200: { description: success, content: response },
      304: route.method === "GET" ? { $ref: "#/components/responses/NotModified" } : undefined,
      ...Object.fromEntries(errors),
    },
  };
}

export interface OpenApiDocument {
  paths: Record<string, object>;
  [member: string]: unknown;
}

/** The OpenAPI 3.1 document. Writing it as JSON or YAML drops its undefined members. */
export function buildDocument(routes: readonly Route[], problems: readonly Problem[], prefix: string): OpenApiDocument {
  const paths: Record<string, object> = {};
  const schemas = { ApiError: toJsonSchema(apiErrorSchema, "output") };
  for (const route of routes) {
    const operation = route.describe?.();
    if (!operation) continue;
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: toOpenApi(route, operation) };
    Object.assign(schemas, operation.schemas);
  }
  return {
    openapi: "3.1.0",
    info: { title: "answerkey", version: VERSION, description: DESCRIPTION },
    servers: [{ url: prefix || "/", description: "The server that serves this document." }],
    tags: [
      { name: SERVICE_TAG, description: "The service as a whole." },
      ...problems.map(({ id, title, summary }) => ({
        name: id,
        description: `${title.replace(/\w$/, "$&.")} ${summary}`,
      })),
    ],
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
      responses: {
        NotModified: { description: "The ETag in If-None-Match is current." },
        ...errorResponses(problems[0]),
      },
    },
  };
}
