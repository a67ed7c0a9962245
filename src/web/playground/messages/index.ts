import { translated } from "../../parts/language.ts";
import { ca } from "./ca.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { zh } from "./zh.ts";

export const t = translated({ en, es, ca, zh });
