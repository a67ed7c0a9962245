export const SECRET = "the-operator's-secret";

/** What turns LTI on, and lets it call a mock. */
export const LTI_VARS = { API_KEYS: "the-operators-key", LTI_SECRET: SECRET, LTI_ALLOW_LOOPBACK: "true" };

export interface JsonReply<Body = any> {
  status: number;
  body: Body;
}

export async function callJson(url: string, method: string, headers: object, body?: unknown): Promise<JsonReply> {
  const response = await fetch(url, {
    method,
    // A kept connection could be closing, or belong to a Worker that a test has killed.
    headers: { Connection: "close", "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

export class Operator {
  constructor(
    private readonly toolUrl: string,
    private readonly secret = SECRET,
  ) {}

  call(method: string, path: string, body?: unknown): Promise<JsonReply> {
    return callJson(`${this.toolUrl}/lti/admin/${path}`, method, { Authorization: `Bearer ${this.secret}` }, body);
  }

  async invite(): Promise<string> {
    return (await this.call("POST", "invitations")).body.url;
  }

  async platformOf({ clientId }: { clientId: string }): Promise<any> {
    const { platforms } = (await this.call("GET", "platforms")).body;
    return platforms.find((platform: any) => platform.clientId === clientId);
  }

  async remove(site: { clientId: string }): Promise<JsonReply> {
    return this.call("DELETE", `platforms?id=${(await this.platformOf(site))?.id}`);
  }
}
