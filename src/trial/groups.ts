export interface Group<Member> {
  /** All that exactly these members share. */
  keys: string[];
  members: Member[];
}

/** Those who fail alike, the largest group first. One with two mistakes is in the group of each. */
export function groupsOf<Member>(members: Member[], keysOf: (member: Member) => string[]): Group<Member>[] {
  const indicesByKey = new Map<string, number[]>();
  for (const [index, member] of members.entries()) {
    for (const key of new Set(keysOf(member))) {
      const indices = indicesByKey.get(key) ?? [];
      indices.push(index);
      indicesByKey.set(key, indices);
    }
  }
  const groups = new Map<string, Group<Member>>();
  for (const [key, indices] of indicesByKey) {
    const group = groups.get(`${indices}`) ?? { keys: [], members: indices.map((index) => members[index]) };
    group.keys.push(key);
    groups.set(`${indices}`, group);
  }
  return [...groups.values()].sort((one, other) => other.members.length - one.members.length);
}
