import { escapeMarkup } from "../text/markup.ts";

type XmlAttributes = Readonly<Record<string, string | number>>;

/** XML can't hold these, not even as entities. */
export const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/**
 * Anything but a plain word goes in CDATA. Entities won't do: Moodle's parser drops each piece of text that is only
 * white space, such as the indentation between two of them.
 */
function characterData(text: string): string {
  if (/^\w*$/.test(text)) return text;
  return `<![CDATA[${text.replace(NOT_XML, "\ufffd").replaceAll("]]>", "]]]]><![CDATA[>")}]]>`;
}

/** An element that holds text, or other elements. */
export function xmlElement(name: string, content: string | readonly string[], attributes: XmlAttributes = {}): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeMarkup(`${value}`)}"`);
  // Unlike join, concat copies nothing, so a bank's megabytes are not copied again at each level.
  const inside = typeof content === "string" ? characterData(content) : "\n".concat(...content);
  return `<${name}${pairs.join("")}>${inside}</${name}>\n`;
}

export function xmlDocument(root: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}`;
}
