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

/** `order` is the one in which it tries the operations; "abcd" is right. It holds at most `size` items. */
export function twostackInCpp({ order = "abcd", size = 1000 } = {}) {
  return `#include <array>
#include <cstdio>
#include <vector>
std::array<int, ${size}> item, side, laterMin;
int n;
bool conflict(int i, int j) { return i > j ? conflict(j, i) : item[i] < item[j] && laterMin[j] < item[i]; }
bool colour(int i, int with) {
  if (side[i]) return side[i] == with;
  side[i] = with;
  for (int j = 0; j < n; j++) if (conflict(i, j) && !colour(j, 3 - with)) return false;
  return true;
}
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &item.at(i));
  for (int i = n - 1, least = n + 1; i >= 0; i--) { laterMin[i] = least; if (item[i] < least) least = item[i]; }
  for (int i = 0; i < n; i++) if (!side[i] && !colour(i, 1)) return puts("0") < 0;
  std::vector<int> stacks[2] = {{n + 1}, {n + 1}};
  for (int next = 0, wanted = 1; wanted <= n;)
    for (const char *op = "${order}";; op++) {
      int which = (*op - 'a') / 2;
      auto &stack = stacks[which];
      if ((*op - 'a') % 2) {
        if (stack.back() != wanted) continue;
        stack.pop_back(), wanted++;
      } else {
        if (next == n || side[next] != which + 1 || stack.back() < item[next]) continue;
        stack.push_back(item[next++]);
      }
      printf("%c ", *op);
      break;
    }
}
`;
}

export const SEAT_SORTING_STRINGS = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int gains[2][1001];
void print(int *gain, int places, int count) {
  static char chosen[1000][12];
  for (int i = 0; i < count; i++) {
    int best = 1;
    for (int at = 1; at < places; at++) if (gain[at] > gain[best]) best = at;
    gain[best] = -1;
    sprintf(chosen[i], "%d", best);
  }
  qsort(chosen, count, sizeof *chosen, (int (*)(const void *, const void *))strcmp);
  for (int i = 0; i < count; i++) printf("%s ", chosen[i]);
  puts("");
}
int main(void) {
  int m, n, k, l, d, x, y, p, q;
  scanf("%d %d %d %d %d", &m, &n, &k, &l, &d);
  while (d-- && scanf("%d %d %d %d", &x, &y, &p, &q)) x == p ? gains[1][y < q ? y : q]++ : gains[0][x < p ? x : p]++;
  print(gains[0], m, k);
  print(gains[1], n, l);
}
`;

export const JAVA_WAYS = `static long ways(int n, int m) {
    long[][] ways = new long[m + 1][n];
    ways[0][0] = 1;
    for (int i = 1; i <= m; i++)
      for (int j = 0; j < n; j++) ways[i][j] = ways[i - 1][(j + 1) % n] + ways[i - 1][(j + n - 1) % n];
    return ways[m][0];
  }`;

/** The body of a main method, which calls `ways`. */
export const javaMainCalling = (ways: string) =>
  `var in = new java.util.Scanner(System.in); System.out.println(${ways}(in.nextInt(), in.nextInt()));`;

export function ballInJava({ before = "", members = "", after = "" } = {}) {
  return `public class Main {
  ${JAVA_WAYS}
  ${members}
  public static void main(String[] args) throws Exception { ${before} ${javaMainCalling("ways")} ${after} }
}
`;
}
