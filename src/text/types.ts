/** `[row, col]`, from 1, with row 1 at the top. */
export type Cell = [row: number, col: number];

export type Matrix = readonly (readonly number[])[];

/**
 * A long list of integers, in batches that each hold whole tuples. It can be walked again and again, but a batch is
 * only valid until the next is asked for.
 */
export type Batches = Iterable<Int32Array>;

/** An answer as it is sent: a string if it is always short, or else UTF-8 chunks that are made on demand. */
export type Body = string | Iterable<Uint8Array>;

export type JsonSchema = Record<string, unknown>;
