import type { Launcher } from "./id-token.ts";
import { mac } from "./seal.ts";
import type { LinkIds } from "./store/links.ts";
import type { Platform } from "./store/platforms.ts";
import type { Tool } from "./tool.ts";

export async function courseIdOf(
  tool: Tool,
  { issuer, clientId }: Platform,
  { contextId }: Launcher,
): Promise<string | null> {
  return contextId ? mac(tool, "course", issuer, clientId, contextId) : null;
}

/** None depends on our own id for the platform, so inputs stay the same if the platform is added again. */
export async function linkIdsOf(
  tool: Tool,
  platform: Platform,
  launcher: Launcher,
  resourceLinkId: string,
): Promise<LinkIds> {
  const { id, issuer, clientId } = platform;
  const { deploymentId, contextId } = launcher;
  const idUnder = (deployment: string): Promise<string> =>
    mac(tool, "link", issuer, clientId, deployment, resourceLinkId);
  return {
    id: await idUnder(deploymentId),
    stableId: await mac(tool, "anchor", issuer, clientId, contextId, resourceLinkId),
    course: await courseIdOf(tool, platform, launcher),
    aliases: await Promise.all((await tool.store().deploymentsOf(id)).map(idUnder)),
  };
}
