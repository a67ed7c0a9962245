import { expect } from "vitest";
import type { Problem } from "../../src/problem/problem.ts";
import { call } from "../support.ts";

export const BODY_LIMIT = 8 * 1024 * 1024;
export const CURL_DEFAULT_TYPE = "application/x-www-form-urlencoded";

export interface Fault {
  code: string;
  detail: string;
  pointer?: string;
  line?: number;
  column?: number;
}

export interface ErrorBody {
  type: string;
  title: string;
  status: number;
  detail: string;
  errors?: Fault[];
}

export const solvePath = (id: string) => `/v1/problems/${id}/solve`;

export const mediaTypeOf = (response: Response) => response.headers.get("Content-Type")?.split(";")[0].trim();

/** The members of a comma-separated header, in lower case. */
export const headerList = (response: Response, name: string) =>
  (response.headers.get(name) ?? "").split(",").map((member) => member.trim().toLowerCase());

export const replyOf = async (response: Response) => ({ status: response.status, body: await response.text() });

export const crlf = (text: string) => text.replaceAll("\n", "\r\n");

export const utf8 = (text: string) => new TextEncoder().encode(text);

export function utf16WithBom(text: string, byteOrder: "LE" | "BE") {
  const units = `\uFEFF${text}`;
  const view = new DataView(new ArrayBuffer(units.length * 2));
  for (let i = 0; i < units.length; i++) view.setUint16(i * 2, units.charCodeAt(i), byteOrder === "LE");
  return new Uint8Array(view.buffer);
}

export const jsonSamples = ({ samples, format }: Problem) => samples.map(format("contest").toJson);

export async function textSamples(id: string) {
  const response = await call(`/v1/problems/${id}`);
  const { samples } = (await response.json()) as { samples: { input: string; output: string }[] };
  expect(samples).not.toHaveLength(0);
  return samples;
}

export function postForm(path: string, parts: [name: string, value: string | Uint8Array][]) {
  const body = new FormData();
  for (const [name, value] of parts) body.append(name, typeof value === "string" ? value : new File([value], "1.in"));
  return call(path, { method: "POST", body });
}

/** Checks all that the API promises of every error, and returns the body. */
export async function expectError(response: Response, status: number): Promise<ErrorBody> {
  const text = await response.text();
  expect(response.status, text.slice(0, 500)).toBe(status);
  expect(mediaTypeOf(response)).toBe("application/problem+json");
  expect(response.headers.get("Access-Control-Allow-Origin")).toBe("*");

  const error: ErrorBody = JSON.parse(text);
  expect(error).toMatchObject({
    type: expect.stringMatching(/^urn:answerkey:error:[a-z-]+$/),
    title: expect.stringMatching(/\S/),
    status,
    detail: expect.stringMatching(/\S/),
  });
  expectShort(error.detail);
  if (status === 422 && !error.type.endsWith(":not-exportable")) expectPlacedFaults(error.errors ?? []);
  return error;
}

/** Checks for a 422, and returns the first fault that it lists. */
export async function expectFault(response: Response): Promise<Fault> {
  const { errors = [] } = await expectError(response, 422);
  return errors[0];
}

function expectPlacedFaults(faults: Fault[]) {
  expect(faults.length).toBeGreaterThan(0);
  expect(faults.length).toBeLessThanOrEqual(20);
  for (const fault of faults) {
    expect(fault.code).toMatch(/^[a-z][a-z0-9_-]*$/);
    expectShort(fault.detail);
    if (fault.pointer !== undefined) expect(fault.pointer).toMatch(/^(\/|$)/);
    if (fault.pointer === undefined || fault.line !== undefined) {
      expect(fault.line, JSON.stringify(fault)).toBeGreaterThanOrEqual(1);
      expect(fault.column, JSON.stringify(fault)).toBeGreaterThanOrEqual(1);
    }
  }
}

/** A message quotes a clipped piece of the input, never the whole of it. */
function expectShort(detail: string) {
  expect(detail.length, detail.slice(0, 500)).toBeGreaterThan(0);
  expect(detail.length, detail.slice(0, 500)).toBeLessThan(500);
}
