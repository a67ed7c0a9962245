/** Makes a mock LMS misbehave, and notes each call that it gets. */
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";

/** The first part of a path. Scores go to `lineitems`, and grades are read from `results`. */
export type Endpoint =
  "configuration" | "registration" | "keys" | "token" | "lineitems" | "results" | "members" | "elsewhere";

export type Fault =
  /** The connection is cut. */
  | "down"
  /** The call is held until `end`, and then served even if its caller has gone. */
  | "stall"
  /** The call is served, and the connection is cut before the reply. */
  | "lost-reply"
  | "redirect"
  | { status: number; body?: string; headers?: Record<string, string> };

export interface Call {
  endpoint: string;
  userAgent: string | undefined;
  body: string;
  /** Absent until it has been answered. */
  status?: number;
}

export class Trouble {
  readonly calls: Call[] = [];
  private readonly plans = new Map<string, { fault: Fault; times: number }>();
  private readonly stalled: (() => void)[] = [];

  /** The next `times` calls to `endpoint` meet the fault. */
  begin(endpoint: Endpoint, fault: Fault, times = Number.POSITIVE_INFINITY): void {
    this.plans.set(endpoint, { fault, times });
  }

  end(): void {
    this.plans.clear();
    for (const resume of this.stalled.splice(0)) resume();
  }

  callsTo(endpoint: Endpoint): Call[] {
    return this.calls.filter((call) => call.endpoint === endpoint);
  }

  readonly middleware: MiddlewareHandler<{ Bindings: HttpBindings }> = async (c, next) => {
    const endpoint = c.req.path.endsWith("/results") ? "results" : c.req.path.split("/")[1];
    const call: Call = { endpoint, userAgent: c.req.header("User-Agent"), body: await c.req.text() };
    this.calls.push(call);
    const plan = this.plans.get(endpoint);
    const fault = plan && plan.times-- > 0 ? plan.fault : undefined;
    if (fault === "stall") await new Promise<void>((resume) => this.stalled.push(resume));

    if (typeof fault === "object") c.res = new Response(fault.body, fault);
    else if (fault === "redirect") c.res = c.redirect("/elsewhere", 307);
    else if (fault === "down") c.res = c.body(null, 503);
    else await next();
    if (fault === "down" || fault === "lost-reply") c.env.incoming.socket.destroy();
    call.status = c.res.status;
  };
}
