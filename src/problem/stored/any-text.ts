import type { Codec } from "../../format/codec.ts";
import { defineField } from "../../format/field.ts";
import { wrongType } from "../../format/issues.ts";
import type { Layout } from "../../format/record.ts";
import { say } from "../../text/say.ts";

/** The format of a folder that declares none. Unlike `rawText`, it takes every character, and adds no last line end. */
export const ANY_TEXT: Layout = [
  {
    text: defineField([], ({ facts }, { name }): Codec<string> => {
      facts.characters += "{,;";
      return {
        name,
        jsonSchema: { type: "string", contentMediaType: "text/plain" },
        isBlock: true,
        mayBeBlank: true,
        python: 'raw_text(r"[\\s\\S]*", 0, 2**31)',
        read: (scanner) => scanner.rest(),
        inspect: (json) => (typeof json === "string" ? undefined : wrongType(json, say.aJsonType("string"))),
        fromJson: (json) => (json as string).replace(/\r\n?/g, "\n"),
        write: (text) => text,
        draw: () => "…\n",
      };
    }),
  },
];
