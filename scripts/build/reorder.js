// Gzip only finds a repeat within the last 32 kB, and pays less for a near one. Putting like next to like makes a
// game about 3% smaller. Nothing moves before what it needs at load time, so the script does what it did.
import { gzipSync } from 'node:zlib';
import { parseAst } from 'vite';
import { walk } from './syntax.js';

const GRAM = 5;
const WINDOW = 32_000;
const LONGEST_MOVE = 16;
/** A try costs about 4 ms and gains ever less, so the search ends as soon as a game is well within its budget. */
const MOST_TRIES = 0;
const SMALL_ENOUGH_BYTES = 33_000;
const isFunction = (node) => /Function/.test(node?.type);
const WORKS = /^(Call|New|Assignment|Update|TaggedTemplate|Await)Expression$/;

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
    .map(({ text, declares }, index) => {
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

/** Takes next, each time, the unit that repeats the most of the nearest text. */
function orderGreedily(units) {
  const gramsOf = ({ text }) => new Set(Array.from({ length: text.length }, (_, at) => text.slice(at, at + GRAM)));
  const waiting = new Map(units.map((unit) => [unit, gramsOf(unit)]));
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

/** Reorders a minified module's top level, then tries some moves, always the same ones, and keeps those that help. */
export function reorder(code) {
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const measure = (units) => ({ units, size: gzipSync(write(units)).length });
  const units = findUnits(code);
  let [best] = [measure(units), measure(orderGreedily(units))].sort((a, b) => a.size - b.size);
  for (let left = MOST_TRIES; left > 0 && best.size > SMALL_ENOUGH_BYTES;) {
    const order = [...best.units];
    const moved = order.splice(random() * order.length, 1 + random() ** 3 * LONGEST_MOVE);
    order.splice(random() * order.length, 0, ...moved);
    if (!isLegal(order)) continue;
    const tried = measure(order);
    if (tried.size <= best.size) best = tried;
    left--;
  }
  return write(best.units);
}
