import { quote } from "../../text/faults.ts";
import { notALaunch, refuseOldLti, TranslatedError } from "../errors.ts";
import { refuseLaunch, verifyIdToken } from "../id-token.ts";
import { unseal } from "../seal.ts";
import { LOGIN_STATE } from "../tickets.ts";
import { readParameters, requirePlatform, type Tool } from "../tool.ts";
import { openPicker } from "./deep-linking.ts";
import { openExercise } from "./exercise.ts";

/** A nonce is remembered for well past the life of its state, which is refused from then on. */
const NONCE_MEMORY_MS = 2 * 1000 * LOGIN_STATE.seconds;

export async function launch(tool: Tool, request: Request): Promise<Response> {
  // A bookmark, or a tab that the browser has restored.
  if (request.method !== "POST") throw notALaunch("a token");
  const parameters = await readParameters(request);
  refuseOldLti(parameters);
  const { content: state, browser } = await unseal(tool, LOGIN_STATE, parameters.get("state") ?? "", request);
  if (parameters.has("error")) {
    const reason = quote(parameters.get("error_description") || parameters.get("error") || "");
    throw new TranslatedError(401, "platformRefused", `It said ${reason}.`);
  }
  const platform = await requirePlatform(tool, state.platform);

  const message = await verifyIdToken(tool, platform, parameters.get("id_token") ?? "", state.nonce);
  if (!(await tool.store().useNonce(state.nonce, Date.now() + NONCE_MEMORY_MS))) {
    throw new TranslatedError(401, "usedLaunch");
  }
  if (message.kind === "deep-linking") return openPicker(tool, platform, message, browser, state.isDetached);
  if (new URL(message.targetLinkUri).origin !== new URL(request.url).origin) {
    throw refuseLaunch(`is for the address ${quote(message.targetLinkUri)}, which is not this tool's`);
  }
  return openExercise(tool, platform, message, browser);
}
