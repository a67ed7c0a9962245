import type { JSX } from "preact";

/** As much of JSON Schema as the page reads. */
export interface Schema {
  description?: string;
  properties?: Record<string, Schema>;
  items?: Schema | false;
  minItems?: number;
  maxItems?: number;
  anyOf?: Schema[];
}

export function isTuple({ minItems, maxItems }: Schema = {}): boolean {
  return minItems !== undefined && minItems === maxItems;
}

/** An object's fields, from all of its alternatives. */
export function fieldsOf({ properties, anyOf = [] }: Schema = {}): Record<string, Schema> {
  return Object.assign({}, properties, ...anyOf.map(fieldsOf));
}

/** Text that marks code with backticks. */
export function Prose({ text = "" }: { text?: string }): JSX.Element {
  return <>{text.split("`").map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece))}</>;
}
