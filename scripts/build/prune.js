// One game uses only part of the shell. Within a bundle, a private member that nothing reads can go, and one that
// nothing defines (a hook that this game does not have) is always undefined. The minifier does the rest.
import { parseAst } from 'vite';
import { MARK } from './private-names.js';
import { applyEdits, walk } from './syntax.js';

const HARMLESS = /^(Literal|Identifier|(Arrow)?FunctionExpression)$/;

function findMembers(tree) {
  const [reads, definitions] = [[], []];
  for (const [node, parents] of walk(tree)) {
    const name = node.computed ? undefined : (node.property ?? node.key)?.name;
    if (!name?.startsWith(MARK)) continue;
    const parent = parents.at(-1);
    const assigned = parent.type === 'AssignmentExpression' && parent.left === node;
    if (parent.type === 'ObjectPattern' || (node.property && !(assigned && parent.operator === '='))) {
      reads.push({ name, node, parents });
    }
    if (assigned || (node.key && parent.type !== 'ObjectPattern')) definitions.push({ name, node, parent });
  }
  return { reads, definitions };
}

function dropDefinition({ node, parent }) {
  if (!node.key || (node.value && !HARMLESS.test(node.value.type))) return [];
  const next = parent.properties?.[parent.properties.indexOf(node) + 1];
  return [{ start: node.start, end: next?.start ?? node.end, text: '' }];
}

function foldRead({ node, parents }) {
  if (!node.property) return [];
  const chain = parents.findLast(({ type }) => type === 'ChainExpression');
  const inChain = chain?.start === node.start;
  // In `a?.b.c()`, an absent `a` must still end the whole chain.
  if (inChain && !parents.at(-1).optional && chain.end !== node.end) return [];
  const { start, end } = inChain ? chain : node;
  return [{ start, end, text: '(void 0)' }];
}

/** One round of pruning. Minifying the result may allow another. */
export function prune(code) {
  const { reads, definitions } = findMembers(parseAst(code));
  const [read, defined] = [reads, definitions].map((list) => new Set(list.map(({ name }) => name)));
  return applyEdits(code, [
    ...definitions.filter(({ name }) => !read.has(name)).flatMap(dropDefinition),
    ...reads.filter(({ name }) => !defined.has(name)).flatMap(foldRead),
  ]);
}
