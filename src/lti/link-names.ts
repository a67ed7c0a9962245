import type { Launcher } from "./id-token.ts";
import type { Platform } from "./platform.ts";
import { mac } from "./seal.ts";
import type { LinkNames } from "./store/links.ts";
import type { Tool } from "./tool.ts";

/** None depends on our own id for the platform, so inputs stay the same if the platform is added again. */
export async function namesOfLink(
  tool: Tool,
  { id, issuer, clientId }: Platform,
  { deploymentId, contextId }: Launcher,
  resourceLinkId: string,
): Promise<LinkNames> {
  const idUnder = (deployment: string): Promise<string> =>
    mac(tool, "link", issuer, clientId, deployment, resourceLinkId);
  return {
    id: await idUnder(deploymentId),
    anchor: await mac(tool, "anchor", issuer, clientId, contextId, resourceLinkId),
    aliases: await Promise.all((await tool.store().deploymentsOf(id)).map(idUnder)),
  };
}
