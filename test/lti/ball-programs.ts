export const BALL_IN_PYTHON = `n, m = map(int, input().split())
ways = [1] + [0] * (n - 1)
for _ in range(m): ways = [ways[i - 1] + ways[(i + 1) % n] for i in range(n)]
print(ways[0])`;

export const BALL_IN_JAVASCRIPT = `const [n, m] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
let ways = Array.from({ length: n }, (_, i) => +(i === 0));
for (let pass = 0; pass < m; pass++) ways = ways.map((_, i) => ways[(i + 1) % n] + ways[(i + n - 1) % n]);
console.log(ways[0]);`;
