/** Writes a call as code. No writer is given the key, so none can leak it. */
import type { Post } from "../client.ts";

export const KEY_PLACEHOLDER = "YOUR_API_KEY";

interface SnippetCall {
  url: string;
  headers: Record<string, string>;
  body: string;
}

function shellWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

const PRINTF_ESCAPES: Record<string, string> = { "\\": "\\\\", "%": "%%", "\n": "\\n", "\t": "\\t" };

/** A leading hyphen would be taken for an option, and a pasted control character for a key press. */
function printfFormat(text: string): string {
  return text.replace(
    /^-|[\\%]|[^ -~\u0080-\uffff]/g,
    (char) => PRINTF_ESCAPES[char] ?? `\\${char.charCodeAt(0).toString(8).padStart(3, "0")}`,
  );
}

/** The body is piped: an argument has a size limit, and curl would take one that starts with @ for a file's name. */
function curl({ url, headers, body }: SnippetCall): string {
  return [
    `printf ${shellWord(printfFormat(body))} |\n  curl -sS ${shellWord(url)}`,
    ...Object.entries(headers).map(([name, value]) => `-H ${shellWord(`${name}: ${value}`)}`),
    "--data-binary @-\n",
  ].join(" \\\n    ");
}

/** A JSON string is also a string literal of JavaScript and of Python. */
const literal = JSON.stringify;

function headerEntries(headers: SnippetCall["headers"]): string {
  return Object.entries(headers)
    .map(([name, value]) => `${literal(name)}: ${literal(value)}`)
    .join(", ");
}

function javaScript({ url, headers, body }: SnippetCall): string {
  return `const response = await fetch(${literal(url)}, {
  method: "POST",
  headers: { ${headerEntries(headers)} },
  body: ${literal(body)},
});
console.log(await response.text());
`;
}

function python({ url, headers, body }: SnippetCall): string {
  return `from urllib.error import HTTPError
from urllib.request import Request, urlopen

request = Request(
    ${literal(url)},
    headers={${headerEntries(headers)}},
    data=${literal(body)}.encode(),
)
try:
    response = urlopen(request)
except HTTPError as error:
    response = error  # Its body says what is wrong.
print(response.read().decode(), end="")
`;
}

const WRITERS: Record<string, (call: SnippetCall) => string> = { curl, fetch: javaScript, Python: python };

export const TOOLS = Object.keys(WRITERS);

export function writeSnippet(tool: string, { path, type, body }: Post, needsKey: boolean): string {
  const headers = { "Content-Type": type, ...(needsKey && { Authorization: `Bearer ${KEY_PLACEHOLDER}` }) };
  return WRITERS[tool]({ url: new URL(path, location.href).href, headers, body });
}
