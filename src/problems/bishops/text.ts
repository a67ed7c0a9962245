import { type Batches, type Body, listWriter } from "../../kit.ts";

export const writeThreats: (threats: Batches) => Body = listWriter({ item: "(#,#)<->(#,#)\n" });
