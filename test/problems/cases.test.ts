import { describeFolders } from "./fixtures.ts";

describeFolders(import.meta.glob("./*/cases.ts"));
