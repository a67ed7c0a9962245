/** A format whose text is a call, such as `sleep_in(False, True)`. Its JSON, checks, draws and shrinking don't change. */
import type { Format } from "../../format/format.ts";
import type { Values } from "../../format/record.ts";
import { decode, encode, placeOf, requireText } from "../../text/encoding.ts";
import { InputError, quote } from "../../text/faults.ts";
import {
  type Literal,
  LiteralError,
  LiteralReader,
  type Signature,
  writeItems,
  writeSignature,
} from "../../text/literal.ts";
import { say } from "../../text/say.ts";

/** Both work on the input's JSON shape. */
export interface Arguments {
  of(json: Values): Literal[];
  toJson(given: Literal[]): unknown;
}

function readCall(utf8: Uint8Array, signature: Omit<Signature, "bigints">): Literal[] {
  requireText(utf8);
  const text = decode(utf8);
  const reader = new LiteralReader(text);
  const wanted = say.aCall(writeSignature(signature));
  try {
    const given = reader.call();
    reader.end();
    const surplus = given.length - signature.parameters.length;
    if (surplus === 0) return given;
    const detail = say.expected(say.counted(given.length, say.value), wanted);
    throw new InputError([{ code: surplus > 0 ? "extra_value" : "missing_value", detail, line: 1, column: 1 }]);
  } catch (error) {
    if (!(error instanceof LiteralError)) throw error;
    const rest = text.slice(error.index, error.index + 100).trimEnd();
    const place = placeOf(utf8, encode(text.slice(0, error.index)).length);
    const detail = say.expected(rest ? quote(rest) : say.endOfInput, wanted);
    throw new InputError([{ code: rest ? "unexpected_character" : "missing_value", detail, ...place }]);
  }
}

export function asCalls(format: Format, signature: Omit<Signature, "bigints">, given: Arguments): Format {
  const write = (input: Values): string =>
    `${signature.name}(${writeItems(given.of(format.toJson(input) as Values))})\n`;
  return {
    ...format,
    codec: { ...format.codec, write },
    read: (utf8) => format.fromJson(given.toJson(readCall(utf8, signature))),
  };
}
