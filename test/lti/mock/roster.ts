import { Hono } from "hono";
import { ROSTER_SCOPE, VOCABULARY } from "./names.ts";
import { demand, demandScope } from "./replies.ts";
import type { Site } from "./site.ts";

const ROSTER_TYPE = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json";
const CANVAS_PAGE_SIZE = 50;

export function rosterRoutes(site: Site): Hono {
  const written = (name: string) => (site.isMoodle ? name.replaceAll("&", "&amp;") : name);
  return new Hono().get("/members", (c) => {
    demandScope(site, c, ROSTER_SCOPE);
    demand(c.req.header("Accept") === ROSTER_TYPE, `Accept must be ${ROSTER_TYPE}`, 406);
    const from = Number(c.req.query("from") ?? 0);
    const limit = Math.min(Number(c.req.query("limit") ?? Infinity), site.isMoodle ? Infinity : CANVAS_PAGE_SIZE);
    const linkTo = (start: number, rel: string) =>
      `<${site.origin}/members?limit=${limit}&from=${start}>; rel="${rel}"`;
    const links = from + limit < site.members.length ? [linkTo(from + limit, "next")] : [];
    c.header("Link", (site.isMoodle ? links : [linkTo(from, "current"), ...links, linkTo(0, "first")]).join(","));
    const members = site.members.slice(from, from + limit).map(({ id, roles, name, status = "Active" }) => ({
      user_id: id,
      status,
      roles: roles.map((role) => (site.isMoodle ? role.replace("membership#", "") : VOCABULARY + role)),
      name: site.tool?.claims.includes("name") ? written(name) : undefined,
    }));
    return c.json({ id: c.req.url, members });
  });
}
