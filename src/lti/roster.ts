/** Reads a course's students by Names and Role Provisioning Services. It runs in the Worker, so no name meets the store. */
import * as z from "zod";
import { requestToken } from "./access-token.ts";
import { ROSTER_SCOPE } from "./claims.ts";
import { roleOf } from "./id-token.ts";
import { CallError, callPlatform, isAllowedUrl, type PlatformReply, parseReply } from "./outgoing.ts";
import type { Roster } from "./page-data.ts";
import type { Platform } from "./store/platforms.ts";
import type { CourseContext } from "./tickets.ts";
import type { Tool } from "./tool.ts";

/** Small enough for one reply. A platform may give fewer. */
const PAGE_SIZE = 200;
/** On the free plan, one request may make 50 calls. */
const MAX_PAGES = 40;

const NO_SERVICE =
  "Students appear by id, and only once they hand in, since the LMS does not share its roster. Its administrator can " +
  "turn on Names and Role Provisioning for answerkey: in Moodle under the tool's Services, in Canvas in the key's permissions.";
const NO_NAMES =
  "The LMS's roster has no names. Its administrator can share them with answerkey: in Moodle under the tool's Privacy, " +
  "in Canvas with the privacy level Name Only.";

/** Moodle gives names as HTML. */
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

const text = z.string().nullish();

const pageSchema = z.object({
  members: z.array(
    z.object({
      user_id: z.union([z.string(), z.number()]),
      roles: z.array(z.string()),
      status: text,
      name: text,
      given_name: text,
      family_name: text,
    }),
  ),
});

/** The token goes with it, so it must be on the same site. */
function nextPageOf({ headers }: PlatformReply, current: URL): URL | undefined {
  const address = /<([^>]*)>[^<]*\brel="?next\b/i.exec(headers.get("Link") ?? "")?.[1];
  if (address === undefined) return undefined;
  const isOnSite = z.url().safeParse(address).success && new URL(address).origin === current.origin;
  if (!isOnSite) throw new CallError("its next page is on another site");
  return new URL(address);
}

async function* readStudents(tool: Tool, platform: Platform, address: string): AsyncGenerator<Roster["students"][0]> {
  if (!isAllowedUrl(address, tool.policy)) throw new CallError("it is not at a public HTTPS address");
  const token = await requestToken(platform, ROSTER_SCOPE, (claims) => tool.store().sign(claims), tool.policy);
  const headers = {
    Authorization: `Bearer ${token.access_token}`,
    Accept: "application/vnd.ims.lti-nrps.v2.membershipcontainer+json",
  };
  let url: URL | undefined = new URL(address);
  url.searchParams.set("limit", `${PAGE_SIZE}`);
  for (let pages = 0; url; pages++) {
    if (pages === MAX_PAGES) throw new CallError(`it has more than ${MAX_PAGES} pages`);
    const reply = await callPlatform(url.href, { headers }, tool.policy);
    for (const { user_id, roles, status, ...names } of parseReply(reply, "its roster", pageSchema.parse).members) {
      if ((status ?? "Active") !== "Active" || roleOf(roles) !== "student") continue;
      const name = names.name?.trim() || `${names.given_name ?? ""} ${names.family_name ?? ""}`.trim();
      yield { user: `${user_id}`, name: name || undefined };
    }
    url = nextPageOf(reply, url);
  }
}

/** Whatever goes wrong, it gives the students that it got, and says why. */
export async function fetchRoster(
  tool: Tool,
  platform: Platform,
  { rosterUrl, product }: CourseContext,
): Promise<Roster> {
  const students: Roster["students"] = [];
  if (rosterUrl === undefined) return { students, isComplete: false, note: NO_SERVICE };
  try {
    for await (const { user, name } of readStudents(tool, platform, rosterUrl)) {
      students.push({
        user,
        name: product === "moodle" ? name?.replace(/&(amp|lt|gt);/g, (entity) => ENTITIES[entity]) : name,
      });
    }
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    const note = `The roster could not be read${students.length ? " in full" : ""}: ${error.message}.`;
    return { students, isComplete: false, note };
  }
  const lacksNames = students.length > 0 && students.every(({ name }) => !name);
  return { students, isComplete: true, note: lacksNames ? NO_NAMES : undefined };
}
