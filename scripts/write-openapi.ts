/** Writes openapi.yaml, as a server of the built-in problems gives it. */
import { writeFile } from "node:fs/promises";
import { createApp } from "../src/app.ts";
import { storeSpec } from "./store-spec.ts";

const response = await createApp().request("/openapi.yaml");
if (!response.ok) throw new Error("The document could not be built: the line above says where.");
await writeFile("openapi.yaml", await response.text());
await storeSpec();
