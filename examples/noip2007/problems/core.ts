import { defineProblem, int, tree } from "answerkey";

type Tree = { n: number; s: number; edges: [number, number, number][] };

/** The distances from a node, by node. The edges are relaxed until none changes, which is O(n²) at worst. */
function distancesFrom(start: number, { n, edges }: Tree): number[] {
  const distances = Array.from({ length: n + 1 }, (_, node): number => (node === start ? 0 : -1));
  for (let reached = 1; reached < n; ) {
    for (const [u, v, length] of edges) {
      if (distances[u] < 0 === distances[v] < 0) continue;
      distances[distances[u] < 0 ? u : v] = Math.max(distances[u], distances[v]) + length;
      reached++;
    }
  }
  return distances;
}

/** Any one diameter will do. A path on it is as far as the farther end, or as the deepest branch off the diameter. */
function leastEccentricity(input: Tree, countsBranches = true): { eccentricity: number } {
  const fromFarthest = (distances: number[]): number[] =>
    distancesFrom(distances.indexOf(Math.max(...distances)), input);
  const fromStart = fromFarthest(distancesFrom(1, input));
  const fromEnd = fromFarthest(fromStart);
  const diameter = Math.max(...fromStart);
  const depths = fromStart.map((distance, node) => (distance + fromEnd[node] - diameter) / 2);
  const stops = fromStart.filter((_, node) => depths[node] === 0);
  const ends = stops.map((first) =>
    Math.max(first, diameter - Math.max(...stops.filter((last) => last <= first + input.s))),
  );
  return { eccentricity: Math.max(Math.min(...ends), ...(countsBranches ? depths : [])) };
}

/** Measures every path on every diameter. */
function tryEveryPath(input: Tree): { eccentricity: number } {
  const nodes = Array.from({ length: input.n }, (_, index) => index + 1);
  const d = [0, ...nodes].map((node) => distancesFrom(node || 1, input));
  const pairsOf = (some: number[]): number[][] => some.flatMap((u) => some.map((v) => [u, v]));
  const pathOf = ([u, v]: number[]): number[] => nodes.filter((node) => d[u][node] + d[node][v] === d[u][v]);
  const diameters = pairsOf(nodes).filter(([u, v]) => d[u][v] === Math.max(...d.flat()));
  const paths = diameters
    .flatMap((ends) => pairsOf(pathOf(ends)))
    .filter(([u, v]) => d[u][v] <= input.s)
    .map(pathOf);
  const farthest = (path: number[]): number =>
    Math.max(...nodes.map((node) => Math.min(...path.map((on) => d[on][node]))));
  return { eccentricity: Math.min(...paths.map(farthest)) };
}

export default defineProblem({
  id: "core",
  title: "The core of a tree",
  source: "NOIP 2007, senior division, problem 4",
  statement: {
    en: {
      task: `
        Choose a short path in a tree so that no node is far from it. The path joins two nodes, which may be the same, is
        at most \`s\` long, and lies on a diameter: a longest path of the tree. Its eccentricity is the greatest distance
        from any node to the nearest node of the path.`,
      input: "A line with `n` and `s`, and then `n − 1` lines `u v length`: the edges of a tree on the nodes 1 to `n`.",
      output: "The least eccentricity.",
    },
  },
  input: [{ n: int(5, 300), s: int(0, 1000) }, { edges: tree("n", int(1, 1000).with({ symbol: "length" })) }],
  output: [{ eccentricity: int() }],
  samples: [{ input: "5 2\n1 2 5\n2 3 2\n2 4 4\n2 5 3", output: "5" }],
  solve: (input) => leastEccentricity(input),
  bruteForce: tryEveryPath,
  shapes: ["5 9\n1 2 3\n2 3 3\n2 4 2\n1 5 1"],
  mistakes: [
    {
      id: "branches-ignored",
      hint: "You may be measuring only to the ends of the diameter. How far is a node on a side branch?",
      solve: (input) => leastEccentricity(input, false),
    },
    {
      id: "single-node",
      hint: "You may be choosing one node, where a path of length up to s is allowed.",
      solve: (input) => leastEccentricity({ ...input, s: 0 }),
    },
  ],
  python: {
    solution: `
n, s = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(n - 1)]
def distances(found):
    while len(found) < n:
        for u, v, length in edges:
            if (u in found) != (v in found):
                found[v if u in found else u] = found.get(u, found.get(v)) + length
    return found
def from_farthest(found):
    return distances({max(found, key=found.get): 0})
start = from_farthest(distances({1: 0}))
end, diameter = from_farthest(start), max(start.values())
depth = {node: (start[node] + end[node] - diameter) // 2 for node in start}
stops = [start[node] for node in start if depth[node] == 0]
print(max(min(max(a, diameter - b) for a in stops for b in stops if a <= b <= a + s), *depth.values()))`,
  },
});
