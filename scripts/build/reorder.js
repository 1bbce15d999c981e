// Gzip only finds a repeat within the last 32 kB, and pays less for a near one. Putting like next to like makes a
// game about 3% smaller. Nothing moves before what it needs at load time, so the script does what it did.
import { gzipSync } from 'node:zlib';
import { parseAst } from 'vite';
import { walk } from './syntax.js';

const GRAM = 5;
const WINDOW = 32_000;
const RARE = { length: 7, holders: 5 };
const LONGEST_MOVE = 16;
const isFunction = (node) => /Function/.test(node?.type);
const WORKS = /^(Call|New|Assignment|Update|TaggedTemplate|Await)Expression$/;

/** A class's methods may stand in any order, after its fields. `head` is all that comes before them. */
function splitMethods({ start, end, init }, code) {
  if (init?.type !== 'ClassExpression') return { head: code.slice(start, end), methods: [], tail: '' };
  const texts = (isMethod) =>
    init.body.body
      .filter((member) => (member.type === 'MethodDefinition') === isMethod)
      .map((member) => code.slice(member.start, member.end));
  const fields = texts(false).map((field) => field.replace(/;?$/, ';'));
  return { head: code.slice(start, init.body.start + 1) + fields.join(''), methods: texts(true), tail: '}' };
}

/** The top-level declarations, each with the earlier ones that must stay before it. */
function findUnits(code) {
  const nodes = parseAst(code).body.flatMap((node) => node.declarations ?? [node]);
  const units = nodes.map((node) => {
    const unit = {
      text: code.slice(node.start, node.end),
      name: node.id?.name,
      declares: node.type === 'VariableDeclarator',
    };
    Object.assign(unit, { mentions: new Set(), eager: new Set(), works: false, free: isFunction(node.init) });
    Object.assign(unit, splitMethods(node, code));
    for (const [inner, parents] of walk(node)) {
      const parent = parents.at(-1);
      const later = parents.some(
        (above) => isFunction(above) || (above.type === 'PropertyDefinition' && !above.static),
      );
      unit.works ||= !later && WORKS.test(inner.type);
      const isKey =
        parent && !parent.computed && !parent.shorthand && (parent.property === inner || parent.key === inner);
      if (inner.type !== 'Identifier' || isKey) continue;
      unit.mentions.add(inner.name);
      if (!later) unit.eager.add(inner.name);
    }
    return unit;
  });
  const byName = new Map(units.map((unit) => [unit.name, unit]));
  units.forEach((unit, index) => {
    // What runs code at load time may reach anything that it mentions, at any remove.
    const names = new Set(unit.works ? unit.mentions : unit.eager);
    if (unit.works) for (const name of names) byName.get(name)?.mentions.forEach((more) => names.add(more));
    // A statement, or a pattern, is a fence for all that is not a plain function.
    const fenced = (other) => !unit.free && !other.free && !(unit.name && other.name);
    unit.needs = units
      .slice(0, index)
      .filter((other) => names.has(other.name) || fenced(other) || (unit.works && other.works && !unit.name));
  });
  return units;
}

function write(units) {
  return units
    .map(({ head, methods, tail, declares }, index) => {
      const text = head + methods.join('') + tail;
      if (!declares)
        return /[;}]$/.test(text) && /^(class|function|async)/.test(text) ? text : `${text.replace(/;$/, '')};`;
      return `${units[index - 1]?.declares ? '' : 'let '}${text}${units[index + 1]?.declares ? ',' : ';'}`;
    })
    .join('');
}

function isLegal(units) {
  const seen = new Set();
  return units.every((unit) => seen.add(unit) && unit.needs.every((need) => seen.has(need)));
}

const gramsOf = ({ text }, length) => new Set(Array.from(text, (_, at) => text.slice(at, at + length)));

/** Takes next, each time, the unit that repeats the most of the nearest text. */
function orderGreedily(units) {
  const waiting = new Map(units.map((unit) => [unit, gramsOf(unit, GRAM)]));
  const [order, lastSeen] = [[], new Map()];
  let position = 0;
  const gainOf = (unit) => {
    let gain = 0;
    for (const gram of waiting.get(unit)) {
      const distance = position - (lastSeen.get(gram) ?? -Infinity) + unit.text.length / 2;
      if (distance < WINDOW) gain += 16 - Math.log2(distance);
    }
    return gain / (unit.text.length + 8);
  };
  while (waiting.size) {
    const ready = [...waiting.keys()].filter(({ needs }) => needs.every((need) => !waiting.has(need)));
    const gains = ready.map(gainOf);
    const next = ready[gains.indexOf(Math.max(...gains))];
    position += next.text.length;
    for (const gram of waiting.get(next)) lastSeen.set(gram, position);
    waiting.delete(next);
    order.push(next);
  }
  return order;
}

/** Gives two units that hold one rare piece of text, since those gain most from being near each other. */
function pairFinder(units, pick) {
  const holders = new Map();
  for (const unit of units) {
    for (const gram of gramsOf(unit, RARE.length)) holders.set(gram, [...(holders.get(gram) ?? []), unit]);
  }
  const rare = [...holders.values()].filter(({ length }) => length > 1 && length <= RARE.holders);
  return () => {
    const group = pick(rare) ?? units;
    return [pick(group), pick(group)];
  };
}

/** The list with `item`, and perhaps some of its neighbours, moved next to `target`. */
function moved(list, item, target, random) {
  const rest = [...list];
  const length = 1 + Math.floor(random() ** 3 * LONGEST_MOVE);
  const run = rest.splice(Math.max(0, rest.indexOf(item) - Math.floor(random() * length)), length);
  rest.splice(Math.max(0, rest.indexOf(target) + Math.round(random())), 0, ...run);
  return rest;
}

/**
 * Reorders a minified module's top level. Then it tries moves of declarations and of methods, always the same ones,
 * and keeps those that help, until the gzipped size is `goal` or it has made `tries`.
 */
export function reorder(code, { goal, tries }) {
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const sizeOf = (units) => gzipSync(write(units)).length;
  let order = orderGreedily(findUnits(code));
  let size = sizeOf(order);
  const findPair = pairFinder(order, pick);
  for (let left = tries; left > 0 && size > goal;) {
    const [unit, target] = findPair();
    const { methods } = unit;
    const inside = methods.length > 1 && random() < 0.5;
    const next = inside ? order : moved(order, unit, target, random);
    if (!isLegal(next)) continue;
    if (inside) unit.methods = moved(methods, pick(methods), pick(methods), random);
    const nextSize = sizeOf(next);
    if (nextSize <= size) [order, size] = [next, nextSize];
    else unit.methods = methods;
    left--;
  }
  return write(order);
}
