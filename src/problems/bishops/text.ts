import type { Batches, Body } from "../../text/types.ts";
import { listWriter } from "../../text/writer.ts";

export const writeThreats: (threats: Batches) => Body = listWriter({ item: "(#,#)<->(#,#)\n" });
