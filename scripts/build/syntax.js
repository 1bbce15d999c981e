/** Every node of a syntax tree, with the nodes above it. */
export function walk(node, parents = [], found = []) {
  found.push([node, parents]);
  let above;
  for (const key in node) {
    const value = node[key];
    if (typeof value !== 'object' || !value) continue;
    for (const child of Array.isArray(value) ? value : [value]) {
      if (child?.type) walk(child, (above ??= [...parents, node]), found);
    }
  }
  return found;
}

/** Replaces ranges `{ start, end, text }`. An edit that lies inside another is dropped. */
export function applyEdits(code, edits) {
  let [result, position] = ['', 0];
  for (const { start, end, text } of edits.toSorted(
    (a, b) => a.start - b.start || (a.end > a.start) - (b.end > b.start) || b.end - a.end,
  )) {
    if (start < position) continue;
    result += code.slice(position, start) + text;
    position = end;
  }
  return result + code.slice(position);
}
