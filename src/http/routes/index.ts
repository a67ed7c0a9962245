import { Random } from "../../format/random.ts";
import type { Problem } from "../../problem/problem.ts";
import { SERVICE_TAG } from "../openapi/parts.ts";
import type { Route } from "../route.ts";
import { bankRoute } from "./bank.ts";
import { checkRoute, gradeRoute } from "./check.ts";
import { exportRoutes } from "./exports.ts";
import { inBothForms } from "./forms.ts";
import { healthRoute } from "./health.ts";
import { inputsRoute } from "./inputs.ts";
import { detailRoute, listRoute } from "./problems.ts";
import { shrinkRoute } from "./shrink.ts";
import { solveRoute } from "./solve.ts";
import { statementRoute } from "./statement.ts";
import { testsRoute } from "./tests.ts";

const PROBLEM_ROUTES = [
  solveRoute,
  checkRoute,
  gradeRoute,
  testsRoute,
  inputsRoute,
  shrinkRoute,
  statementRoute,
  detailRoute,
  exportRoutes,
];

/** The spec is public, so a problem with no sample is described with a drawn input and no real answer. */
function withStandInSample(problem: Problem): Problem {
  const input = problem.format("contest").codec.draw({ random: new Random(""), sizes: [1], values: 1, room: 100 }, {});
  return { ...problem, samples: [input], solve: () => "…\n" };
}

function routesOf(problem: Problem): Route[] {
  const routesFor = (each: Problem): Route[] => PROBLEM_ROUTES.flatMap((route) => route(each));
  if (problem.functionForm) return inBothForms(routesFor(problem), routesFor(problem.functionForm));
  if (problem.samples.length > 0) return routesFor(problem);
  const described = routesFor(withStandInSample(problem));
  return routesFor(problem).map((route, index) => ({ ...route, describe: described[index].describe }));
}

/** The routes that OpenAPI describes. Each problem has its own, so that each carries its own schemas. */
export function apiRoutes(problems: readonly Problem[]): Route[] {
  if (problems.length === 0) throw new RangeError("The list of problems is empty; expected at least one.");
  const routes = [listRoute(problems), healthRoute, bankRoute(problems), ...problems.flatMap(routesOf)];
  requireOwnNames(routes);
  return routes;
}

/** Schemas are named as operations are, so this keeps theirs apart too. */
function requireOwnNames(routes: readonly Route[]): void {
  const owners = new Map<string | undefined, string | undefined>();
  for (const { operationId, problem } of routes) {
    const [id, other] = [problem?.id, owners.get(operationId)];
    if (id === SERVICE_TAG || owners.has(operationId)) {
      if (id === other) throw new RangeError(`Two problems have the id "${id}". Give each its own.`);
      const clash = other
        ? `and "${other}" would share the name ${operationId}`
        : "would take a name of answerkey's own";
      throw new RangeError(`The problem "${id}" ${clash} in OpenAPI. Give it another id.`);
    }
    owners.set(operationId, id);
  }
}
