import type { UrlPolicy } from "./outgoing.ts";
import type { LtiStore } from "./store/index.ts";

export interface LtiBindings {
  LTI_SECRET?: string;
  LTI_STORE?: DurableObjectNamespace<LtiStore>;
  LTI_ALLOW_LOOPBACK?: string | boolean;
}

export function urlPolicyOf({ LTI_ALLOW_LOOPBACK }: LtiBindings): UrlPolicy {
  return { allowLoopback: String(LTI_ALLOW_LOOPBACK) === "true" };
}

export function isOn(env: LtiBindings): env is Required<LtiBindings> {
  return Boolean(env.LTI_SECRET?.trim() && env.LTI_STORE);
}
