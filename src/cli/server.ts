import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse, STATUS_CODES } from "node:http";
import { type AddressInfo, Server } from "node:net";
import type { Duplex } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { createApp } from "../app.ts";
import { ApiError, ERROR_TYPE } from "../http/errors.ts";
import type { AppSettings } from "../http/settings.ts";
import { quote } from "../text/faults.ts";

const GRACE_MS = 5000;
const IDLE_SWEEP_MS = 50;

/** Relative to the bundle, which is in dist/. */
const PUBLIC = new URL("./public/", import.meta.url);

export interface ServeSettings extends AppSettings {
  port: number;
  host: string;
  /** The path that all is served below, such as /judge. */
  basePath?: string;
}

export interface RunningServer {
  /** With the base path, and no slash at the end. */
  url: string;
  /** Lets the requests under way finish, for a few seconds at most. */
  stop(): void;
}

/** Hono would read other characters as patterns, and clients remove dots from a path. */
function prefixFrom(basePath: string): string {
  const parts = basePath.split("/").filter(Boolean);
  if (parts.every((part) => /^[\w~-][\w.~-]*$/.test(part))) return parts.map((part) => `/${part}`).join("");
  throw new RangeError(
    `Found ${quote(basePath)} for the base path; expected one like /judge, of letters, digits and -._~`,
  );
}

/** What Node answers to a request that it can't parse, where that is not a 400. */
const PARSER_STATUSES: Record<string, number> = { HPE_HEADER_OVERFLOW: 431, ERR_HTTP_REQUEST_TIMEOUT: 408 };

function unparsedReply({ code = "" }: NodeJS.ErrnoException): string {
  const status = PARSER_STATUSES[code] ?? 400;
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n`;
  // After a space in the URL, the parser looks for the constant "HTTP/".
  if (code !== "HPE_INVALID_URL" && code !== "HPE_INVALID_CONSTANT") return `${head}\r\n`;
  const detail = "Found a space or a character beyond ASCII in the URL. Percent-encode it as UTF-8: a%C3%B1o for año.";
  const body = JSON.stringify(new ApiError("invalid-query", detail));
  return `${head}Content-Type: ${ERROR_TYPE}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
}

/** @throws RangeError for problems or a base path that can't be served. */
export async function serveApp({ port, host, basePath = "", ...settings }: ServeSettings): Promise<RunningServer> {
  const prefix = prefixFrom(basePath);
  const app = createApp({ readAsset: (name) => readFile(new URL(name, PUBLIC)), ...settings });
  const mounted = prefix
    ? new Hono().route(prefix, app).notFound(() => {
        const detail = `All is served below ${prefix}/. A proxy in front must pass that part of the path on.`;
        return new ApiError("not-found", detail).toResponse();
      })
    : app;

  const unsent = new Set<ServerResponse>();
  const server = createServer(getRequestListener(mounted.fetch))
    .on("request", (_, response) => unsent.add(response.once("close", () => unsent.delete(response))))
    .on("clientError", (error, socket: Duplex) => {
      const isReplying = [...unsent].some((response) => response.socket === socket && response.headersSent);
      if (socket.writable && !isReplying) socket.write(unparsedReply(error));
      socket.destroy();
    })
    .listen(port, host);
  await once(server, "listening");
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.family === "IPv6" ? `[${bound.address}]` : bound.address}:${bound.port}${prefix}`,
    stop(): void {
      // HTTP's own `close` and `closeIdleConnections` cut a reply that has been ended but not yet sent.
      Server.prototype.close.call(server);
      setInterval(() => unsent.size === 0 && server.closeIdleConnections(), IDLE_SWEEP_MS).unref();
      setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
    },
  };
}
