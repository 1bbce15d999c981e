// Rewrites of a whole bundle: template literals go, since some optimisers damage them, and what is left is put in
// the forms that compress best.
import { parseAst } from 'vite';
import { applyEdits, walk } from './syntax.js';

const HOLE = '~';
/** Lit wants the same array, with a `raw` property, each time that one template is rendered. */
const TEMPLATE_HELPER = `const templateStrings = {};
const stringsOf = (text) => (templateStrings[text] ??= Object.assign(text.split('${HOLE}'), { raw: 1 }));`;

/** Applies `edit` to the innermost matching nodes, again and again, until none is left. */
function rewrite(code, edit) {
  const edits = [];
  for (const [node, parents] of walk(parseAst(code))) {
    const text = edit(node, parents.at(-1), ({ start, end }) => code.slice(start, end));
    if (text !== undefined) edits.push({ start: node.start, end: node.end, text });
  }
  return edits.length ? rewrite(applyEdits(code, edits), edit) : code;
}

function lowerTemplate(node, parent, source) {
  if (node.type === 'TaggedTemplateExpression') {
    const parts = node.quasi.quasis.map(({ value }) => value.cooked);
    if (parts.join('').includes(HOLE)) throw new Error(`An html template must not hold "${HOLE}": ${parts.join('')}`);
    const values = node.quasi.expressions.map((expression) => `, (${source(expression)})`);
    return `${source(node.tag)}(stringsOf(${JSON.stringify(parts.join(HOLE))})${values.join('')})`;
  }
  if (node.type !== 'TemplateLiteral' || parent.type === 'TaggedTemplateExpression') return undefined;
  const terms = node.quasis.flatMap(({ value }, index) => [
    ...(value.cooked || !index ? [JSON.stringify(value.cooked)] : []),
    ...(node.expressions[index] ? [`(${source(node.expressions[index])})`] : []),
  ]);
  return `(${terms.join(' + ')})`;
}

export function lowerTemplates(code) {
  return TEMPLATE_HELPER + rewrite(code, lowerTemplate);
}

/** Top-level functions become arrows, and every variable a `let`. No module calls a function before it is declared. */
export function preferArrows(code) {
  const edits = [];
  const source = ({ start, end }) => code.slice(start, end);
  for (const [node, parents] of walk(parseAst(code))) {
    const { type, start, end, kind, id, params, body } = node;
    const isTop = parents.length === 1;
    if (type === 'VariableDeclaration' && (isTop || kind === 'const')) {
      edits.push({ start, end: start + kind.length, text: 'let' });
    } else if (
      type === 'FunctionDeclaration' &&
      isTop &&
      !node.generator &&
      !/\b(this|arguments)\b/.test(source(body))
    ) {
      const head = `let ${id.name} = ${node.async ? 'async ' : ''}(${params.map(source)}) => `;
      edits.push({ start, end: body.start, text: head }, { start: end, end, text: ';' });
    }
  }
  return applyEdits(code, edits);
}

/** Every string in double quotes, and the whole in ASCII. */
export function plainStrings(code) {
  const quoted = rewrite(code, ({ type, quasis }) => {
    if (type !== 'TemplateLiteral') return undefined;
    if (quasis.length > 1) throw new Error('The minifier has made a template literal.');
    const text = JSON.stringify(quasis[0].value.cooked);
    return text.includes('\\"') && !text.includes("'") ? `'${text.slice(1, -1).replaceAll('\\"', '"')}'` : text;
  });
  return quoted.replace(/[^\0-~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
