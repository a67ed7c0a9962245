/** Programs for ball, as students write them. */

/** `before` and `after` go around the work. */
export function ballInC({ before = "", after = "", print = 'printf("%lld\\n", ways[m][0]);' } = {}) {
  return `#include <stdio.h>
#include <stdlib.h>
#include <signal.h>
#include <unistd.h>
long long ways[31][30];
int main(void) {
  int n, m;
  ${before}
  if (scanf("%d %d", &n, &m) != 2) return 9;
  ways[0][0] = 1;
  for (int i = 1; i <= m; i++)
    for (int j = 0; j < n; j++) ways[i][j] = ways[i - 1][(j + 1) % n] + ways[i - 1][(j + n - 1) % n];
  ${print}
  ${after}
  return 0;
}
`;
}

export const BALL_IN_PYTHON = `n, m = map(int, input().split())
ways = [1] + [0] * (n - 1)
for _ in range(m):
    ways = [ways[j - 1] + ways[(j + 1) % n] for j in range(n)]
print(ways[0], "")
`;

export const BALL_IN_JAVASCRIPT = `const [n, m] = require("fs").readFileSync("/dev/stdin", "utf8").split(" ").map(Number);
let ways = Array.from({ length: n }, (_, j) => (j ? 0 : 1));
for (let i = 0; i < m; i++) ways = ways.map((_, j) => ways.at(j - 1) + ways[(j + 1) % n]);
console.log(ways[0]);
`;

export const BALL_IN_JAVA = `package course.week1;
// This public class Ring is not the one. Comentari: pilota, cançó.
class Ring { public class Seat {} }
public class Pilota {
  public static void main(String[] args) {
    var in = new java.util.Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    long[][] ways = new long[m + 1][n];
    ways[0][0] = 1;
    for (int i = 1; i <= m; i++)
      for (int j = 0; j < n; j++) ways[i][j] = ways[i - 1][(j + 1) % n] + ways[i - 1][(j + n - 1) % n];
    System.out.println(ways[m][0]);
  }
}
`;
