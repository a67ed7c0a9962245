import type { Quantity, Size, Span } from "../bounds.ts";

export interface Part {
  structure?: Structure;
}

/** What a field is made of, so that its values can be made smaller. */
export type Structure =
  | { kind: "number"; span: Span; quantity?: Quantity }
  | { kind: "bigint" }
  | { kind: "choice"; first: unknown }
  /** Its length is its own, within `span`, or else that of a grid's rows. */
  | { kind: "string"; simplest: string; span?: Span; size?: Size }
  | { kind: "tuple"; parts: Part[] }
  | { kind: "list"; item: Part; size: Size; isPermutation?: boolean; joins?: { nodes: string; first: number } }
  | {
      kind: "record";
      members: { key: string; codec: Part }[];
      measure(values: object, key: string): number | undefined;
    };
