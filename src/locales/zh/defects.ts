import type * as en from "../en/defects.ts";

export const defects: typeof en.defects = {
  where: "出错位置",
  warnings: "编译器的警告",
  place: (file, line) => `${file} 第 ${line} 行`,
  sameOutputs: "这些程序在每个测试上的输出都相同。",

  stopped: "程序在这里终止。",
  exception: (name) => `程序在这里因 ${name} 而终止。`,
  index: (index, last) => `这里用了下标 ${index}，但数组的下标范围是 0 到 ${last}。`,
  outOfBounds: "这里超出了数组或字符串的范围：下标有误，或者空间不够。",
  emptyContainer: "这里从空容器中取了元素。",
  overflowOf: (sum, type) => `${sum} 的结果超出了 ${type} 类型的范围。`,
  overflow: "这里有一个数超出了它的类型的范围。",
  divisionByZero: "这里的除数是零。",
  noReturn: "这个函数可能没有返回值就结束了。",
  freedMemory: "这里用了已释放的内存，或者已不存在的变量。",
  overlappingCopy: (name) => `这里的两块内存有重叠，不能用 ${name} 复制：请改用 memmove。`,
  fullStack: "栈在这里用完了：递归太深，或者局部数组太大。",
  badAddress: "这里访问了不属于程序的内存：请检查下标是否有误、指针是否未赋值、是否漏写了 &。",

  unset: (name) => `${name} 在赋值之前就被使用了。`,
  maybeUnset: (name) => `${name} 可能在赋值之前就被使用了。`,
  needsAddress: "scanf 需要变量的地址：请在变量名前加上 &。",
  wrongFormat: (wanted, given) => `格式要求 ${wanted} 类型，但传入的是 ${given}。`,
  formatCount: "格式中的 % 必须与后面的值一一对应。",
  stringComparison: "这里比较的是地址而不是文本：字符串请用 strcmp，单个字符请用单引号。",
  chainedComparison: "a < b < c 的含义与数学中不同：请写成 a < b && b < c。",
  longCharacter: "单引号里只能放一个字符，例如 'a' 或 '\\n'。",
  assignmentAsCondition: "这个条件用 = 做了赋值，比较应该用 ==。",
  emptyIf: "条件后面的 ; 结束了这个 if，所以后面的语句总会执行。",
};
