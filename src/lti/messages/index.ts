/** What the server itself tells a student. The pages' own words are in src/web/lti/messages. */
import type { Language } from "../../problem/statement/wording.ts";
import { ca } from "./ca.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { zh } from "./zh.ts";

export const MESSAGES: Record<Language, typeof en> = { en, es, ca, zh };

export type Notice = keyof typeof en.notices;
