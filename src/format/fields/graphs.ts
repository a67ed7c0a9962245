import type { Phrase } from "../../text/language.ts";
import { say } from "../../text/say.ts";
import { listOf } from "../arrays.ts";
import { type Bound, sizeOf } from "../bounds.ts";
import type { Codec, Context } from "../codec.ts";
import type { Draw } from "../draw.ts";
import { addConstraint, bind, defineField, type Field, type FieldOptions, refuse } from "../field.ts";
import { type Issues, inspectEach, issue } from "../issues.ts";
import { int } from "./integers.ts";
import { rows } from "./rows.ts";
import { tuple } from "./tuple.ts";

export interface TreeOptions extends FieldOptions {
  /** The number of the first node: 1, or 0. */
  first?: 0 | 1;
}

export interface GraphOptions extends TreeOptions {
  directed?: boolean;
  /** Every node can be reached from every other, if directions are ignored. */
  connected?: boolean;
  /** For a directed graph: it has no cycle. */
  acyclic?: boolean;
  /** Whether an edge may join a node to itself, and whether two edges may join the same nodes. */
  loops?: boolean;
  repeats?: boolean;
}

type Edge = [from: number, to: number, weight?: unknown];
type Edges<Weight> = ([Weight] extends [never]
  ? [from: number, to: number]
  : [from: number, to: number, weight: Weight])[];

/** How often an edge is drawn again, for each edge of the graph. */
const TRIES_PER_EDGE = 50;

/** Gives a function that joins two nodes, and says whether they were apart. Union-find, with path halving. */
function joiner(nodes: number): (from: number, to: number) => boolean {
  const parents = Int32Array.from({ length: nodes + 1 }, (_, node) => node);
  function rootOf(start: number): number {
    let node = start;
    for (; parents[node] !== node; node = parents[node]) parents[node] = parents[parents[node]];
    return node;
  }
  return (from, to) => {
    const [one, other] = [rootOf(from), rootOf(to)];
    parents[one] = other;
    return one !== other;
  };
}

/** Removes each node that no edge enters. In a cycle, none ever is. */
function hasCycle(edges: Edge[], nodes: number): boolean {
  const targets = listOf(nodes + 1, (): number[] => []);
  const entering = new Int32Array(nodes + 1);
  for (const [from, to] of edges) {
    targets[from].push(to);
    entering[to]++;
  }
  const removed = [...entering.keys()].filter((node) => entering[node] === 0);
  for (const node of removed) for (const target of targets[node]) if (--entering[target] === 0) removed.push(target);
  return removed.length <= nodes;
}

/** Says whether an edge is not the first between its nodes. */
function repeatFinder(nodes: number, { directed }: GraphOptions): (from: number, to: number) => boolean {
  const seen = new Set<number>();
  return (from, to) =>
    seen.size === seen.add(directed || from < to ? from * (nodes + 1) + to : to * (nodes + 1) + from).size;
}

function inspectGraph(edges: Edge[], nodes: number, options: GraphOptions, isTree: boolean): Issues {
  const { first = 1 } = options;
  const [join, isRepeat] = [joiner(nodes), repeatFinder(nodes, options)];
  const issues = inspectEach(edges, ([from, to]) => {
    const broken = (fault: (edge: string) => Phrase): Issues => issue("broken_rule", fault(`${from} ${to}`));
    if (from === to && !options.loops) return broken(say.loop);
    if (isRepeat(from, to) && !options.repeats) return broken(say.repeatedEdge);
    return join(from, to) || !isTree ? undefined : broken(say.notATree);
  });
  if (issues) return issues;
  for (let node = first + 1; options.connected && node < first + nodes; node++) {
    if (join(first, node)) return issue("broken_rule", say.notConnected(first, node));
  }
  return options.acyclic && hasCycle(edges, nodes) ? issue("broken_rule", say.cycle) : undefined;
}

/** A spanning tree comes first where there must be one: a path for a list in order, and a star for an equal one. */
function drawEnds({ random, order }: Draw, nodes: number, count: number, options: GraphOptions): number[][] {
  const { first = 1, directed, acyclic } = options;
  const isRepeat = repeatFinder(nodes, options);
  const ends: number[][] = [];
  function add(one: number, other: number): void {
    const [from, to] = (acyclic ? one < other : Boolean(order) || !directed || random.chance(50))
      ? [one, other]
      : [other, one];
    if ((from !== to || (options.loops && !acyclic)) && (!isRepeat(from, to) || options.repeats)) ends.push([from, to]);
  }
  for (let node = 1; (options.connected || order) && node < nodes && ends.length < count; node++) {
    add(order === "equal" ? 0 : order ? node - 1 : random.int(0, node - 1), node);
  }
  for (let tries = 0; ends.length < count && tries < TRIES_PER_EDGE * count; tries++) {
    add(random.int(0, nodes - 1), random.int(0, nodes - 1));
  }
  const plain = listOf(nodes, (node) => first + node);
  const labels = order === "descending" ? plain.reverse() : order ? plain : random.shuffled(plain);
  const labelled = ends.map((edge) => (directed || order ? edge : random.shuffled(edge)).map((node) => labels[node]));
  return order ? labelled : random.shuffled(labelled);
}

function clausesOf({ directed, connected, acyclic, loops, repeats }: GraphOptions): Phrase[] {
  return [
    directed ? say.aDirectedGraph : say.anUndirectedGraph,
    ...(connected ? [directed ? say.weaklyConnected : say.connected] : []),
    acyclic ? say.noCycle : loops ? say.loopsAllowed : say.noLoops,
    repeats ? say.repeatsAllowed : say.noRepeats,
  ];
}

function edgeList(
  context: Context,
  nodes: string,
  count: Bound,
  weight: Field | undefined,
  options: GraphOptions & { name: Phrase },
  isTree = false,
): Codec<Edge[]> {
  const { first = 1, directed, connected, acyclic, loops, repeats } = options;
  if (acyclic && !directed) refuse(context, "Only a directed graph can be acyclic. Add directed: true, or use tree.");
  const order = sizeOf(context, nodes, say.node);
  if (order.key !== nodes || (!isTree && order.quantity?.kind === "count")) {
    refuse(context, 'Give the number of nodes as the key of an earlier int, such as "n".');
  }
  const node = int(first, first ? nodes : `${nodes}-1`).with({ name: say.aNode, symbol: "u, v" });
  const inner: Context = {
    ...context,
    role: "item",
    startsLine: false,
    path: [...context.path, "weight"],
    subject: `${context.subject}[i].weight`,
  };
  const weightCodec = weight && bind(weight, { ...inner, role: "shared", earlier: new Map(context.earlier) });
  const parts = weightCodec ? [node, node, defineField([], () => weightCodec)] : [node, node];
  const list = rows(tuple(...parts), count)
    .with({ noun: say.edge })
    .bind(context) as Codec<Edge[]>;
  const size = sizeOf(context, count, say.edge);
  addConstraint(context, ...(isTree ? [say.aTree] : clausesOf(options)));
  if (!isTree) {
    const mostEdges = (n: number): number =>
      (n * (n - 1)) / (directed && !acyclic ? 1 : 2) + (loops && !acyclic ? n : 0);
    size.quantity?.sizeBounds.push(({ [nodes]: n }) =>
      n === undefined
        ? {}
        : { min: connected ? n - 1 : 0, max: repeats && mostEdges(n) > 0 ? undefined : mostEdges(n) },
    );
    order.quantity?.sizeBounds.push(() => {
      let min = 0;
      while (mostEdges(min) < (repeats ? Math.min(1, size.widest.min) : size.widest.min)) min++;
      return { min, max: connected ? size.widest.max + 1 : undefined };
    });
  }
  const flags = Object.entries({ directed, connected, acyclic, loops, repeats }).flatMap(([flag, isOn]) =>
    isOn ? `"${flag}"` : [],
  );
  return {
    ...list,
    name: options.name,
    structure:
      connected && list.structure?.kind === "list" ? { ...list.structure, joins: { nodes, first } } : list.structure,
    python: `graph(${order.python}, ${list.python}, [${flags.join(", ")}])`,
    relate: (edges, scope) => list.relate?.(edges, scope) ?? inspectGraph(edges, order.of(scope), options, isTree),
    draw: (draw, scope) =>
      drawEnds(draw, order.of(scope), size.of(scope), options).map(
        (ends) => (weightCodec ? [...ends, weightCodec.draw(draw, scope)] : ends) as Edge,
      ),
  };
}

/**
 * `nodes − 1` lines of `u v`, or `u v weight`, that join the nodes 1 to `nodes`.
 * @example [{ n: count(1, 100) }, { edges: tree("n") }]
 */
export function tree<Weight = never, Json = never>(
  nodes: string,
  weight?: Field<Weight, Json>,
): Field<Edges<Weight>, Edges<Json>, TreeOptions> {
  return defineField(
    ["first"],
    (context, options) =>
      edgeList(context, nodes, `${nodes}-1`, weight, { ...options, connected: true }, true) as Codec<Edges<Weight>>,
  );
}

/**
 * `edges` lines of `u v`, or `u v weight`. By default it is undirected, with no loops and no repeated edges.
 * @example [{ n: int(1, 100), m: count(0, 500) }, { roads: graph("n", "m", int(1, 9)).with({ connected: true }) }]
 */
export function graph<Weight = never, Json = never>(
  nodes: string,
  edges: Bound,
  weight?: Field<Weight, Json>,
): Field<Edges<Weight>, Edges<Json>, GraphOptions> {
  return defineField(
    ["first", "directed", "connected", "acyclic", "loops", "repeats"],
    (context, options) => edgeList(context, nodes, edges, weight, options) as Codec<Edges<Weight>>,
  );
}
