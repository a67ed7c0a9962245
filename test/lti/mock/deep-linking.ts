import { Hono } from "hono";
import { DEEP_LINKING, LTI } from "./names.ts";
import { demand, demandValues } from "./replies.ts";
import { verifyFromTool } from "./signatures.ts";
import type { Site } from "./site.ts";

export function deepLinkingRoutes(site: Site): Hono {
  return new Hono().post("/deep-link-return", async (c) => {
    demand(c.req.query("course") === "5", "the return URL has lost its query");
    const { JWT } = await c.req.parseBody<Record<string, string>>();
    const claims = await verifyFromTool(site, JWT, site.issuer, ["nonce"]);
    demandValues(claims, {
      [`${LTI}version`]: "1.3.0",
      [`${LTI}message_type`]: "LtiDeepLinkingResponse",
      [`${LTI}deployment_id`]: site.deploymentId,
      [`${DEEP_LINKING}data`]: site.isMoodle ? undefined : site.deepLinkData,
    });
    const [{ type, title, url, custom, lineItem, text, ...rest }] = claims[`${DEEP_LINKING}content_items`] as any[];
    demand(type === "ltiResourceLink" && title && url, "a link needs its type, a title and a URL");
    demand(
      Object.entries(custom).every(([name, value]) => /^[a-z0-9_]+$/.test(name) && typeof value === "string"),
      "custom parameters are strings, under names that survive Moodle's lower-casing",
    );
    const editing = site.links[Number(c.req.query("editing"))];
    if (editing) {
      // Moodle fills its whole form afresh. Canvas changes what the item gives, but for a name that it is told to keep.
      const keepsName = rest["https://canvas.instructure.com/lti/preserveExistingAssignmentName"];
      const moodle = { title, text, maximum: lineItem?.scoreMaximum };
      const canvas = {
        title: keepsName ? editing.title : title,
        text: text || editing.text,
        maximum: lineItem?.scoreMaximum ?? editing.maximum,
      };
      Object.assign(editing, { url, custom }, site.isMoodle ? moodle : canvas);
      return c.text("The activity was changed.");
    }
    site.addLink({ title, url, custom, maximum: lineItem?.scoreMaximum });
    return c.text("The activity was added.");
  });
}
