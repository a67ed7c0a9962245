/** Each explanation is verified from the statement alone, as a reader would, with none of the solvers' code. */
import { describeFolders } from "./fixtures.ts";

describeFolders(import.meta.glob("./*/{explanation,picture}.ts"));
