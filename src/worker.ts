import json from "../dist/openapi.txt";
import yaml from "../openapi.yaml";
import { createWorker } from "./create-worker.ts";
import { problems } from "./problems/index.ts";

export { LtiStore } from "./create-worker.ts";

export default createWorker({ problems, defaultAccess: "answers", spec: { json, yaml } });
