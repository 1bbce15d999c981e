// Lit and idb-keyval decide at run time what a bundler cannot see: that our templates hold no directive, say, or that
// we always name our store. For the single-file scripts this states those facts in the libraries' own source, and the
// minifier drops the code that they make unreachable. The npm entries use the libraries as they are.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { MARK } from './private-names.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const LIT_HTML = /node_modules[\\/]lit-html[\\/]lit-html\.js$/;
const LIT_ELEMENT = /node_modules[\\/]lit-element[\\/]lit-element\.js$/;
const IDB_KEYVAL = /node_modules[\\/]idb-keyval[\\/]/;

/** Directives, svg templates, property and element bindings, comments, raw text elements and single quotes. */
const RARE_TEMPLATE_FEATURES =
  /lit\/directive|\bsvg`|\s\.\w+=\$\{|<\w+ \$\{|<!--|<(script|style|textarea|title)\b|\w='\$\{/;

const NEVER = [
  'type === SVG_RESULT',
  'type === MATHML_RESULT',
  "match[COMMENT_START] === '!--'",
  'rawTextElement.test(match[TAG_NAME])',
  'rawTextElement.test(node.tagName)',
  'match[DYNAMIC_TAG_NAME] !== undefined',
  'regex === singleQuoteAttrEndRegex',
  'match[ATTRIBUTE_NAME] === undefined',
  'attrNameEndIndex === -2',
  "m[1] === '.'",
  'name.startsWith(marker)',
  '(i = node.data.indexOf(marker, i + 1)) !== -1',
  'templatePart.type === ELEMENT_PART',
  // The build makes every template's strings itself.
  "!isArray(tsa) || !tsa.hasOwnProperty('raw')",
  /newListener\.(capture|once|passive) !==\s+oldListener\.\w+/g,
  'newListener === noChange',
  'v === noChange',
];
const ALWAYS = [
  "typeof type === 'number'",
  "typeof this._$committedValue === 'function'",
  `match[QUOTE_CHAR] === '"'`,
  'value !== noChange',
];
const LIT_FACTS = [
  ...['DEV_MODE', 'ENABLE_EXTRA_SECURITY_HOOKS', 'ENABLE_SHADYDOM_NOPATCH'].map((flag) => [
    `${flag} = true`,
    `${flag} = false`,
  ]),
  ...NEVER.map((condition) => [condition, 'false']),
  ...ALWAYS.map((condition) => [condition, 'true']),
  [/resolveDirective\(this, ([^,)]+)[^)]*\)/g, '$1'],
  [/\bwrap\(/g, '('],
  [/this\.(type|__isConnected|_\$disconnectableChildren) = [^;]+;/g, ''],
  [/get (_\$isConnected|parentNode|startNode|endNode|tagName)\(\) \{.*?\n {4}\}/gs, ''],
  [/setConnected\(isConnected\) \{.*?\n {4}\}/gs, ''],
  [/options\?\.(creationScope|renderBefore)/g, 'undefined'],
  ['polyfillSupport?.(Template, ChildPart);', ''],
  [/\['(_\$lit\w+\$)'\]:/g, '$1:'],
  [/(\w)\['(_\$lit(Type|Part)\$)'\]/g, '$1.$2'],
  [/(?<=\bthis\.)(element|options|parts)\b|\bparts(?=: parts)|\bctor\b/g, '_$&'],
  // With no other copy of Lit to talk to, its private members are ours to rename.
  [/(?<=[\s.])_\$?(\w+)\$?(?![\w$'])/g, (_, name) => `${MARK}lit_${name}`],
];

/** Only directives hear of a connection, and no page polyfills or hydrates a copy of Lit that it cannot reach. */
const LIT_ELEMENT_FACTS = [
  [/(dis)?connectedCallback\(\)\{[^}]+\}/g, ''],
  [/\w+\.litElement(Hydrate|Polyfill)Support/g, 'undefined'],
  [/createRenderRoot\(\)\{[^}]+\}/g, ''],
  ['this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),', ''],
];

function state(facts, code, library) {
  return facts.reduce((text, [from, to]) => {
    const next = text.replaceAll(from, to);
    if (next === text) throw new Error(`${library} no longer holds ${from}. Update scripts/build/lean-libraries.js.`);
    return next;
  }, code);
}

/** A Vite plugin. If any of `sources` needs more of lit-html than usual, that stays whole. */
export function leanLibraries(sources) {
  const isPlain = !sources.some((source) => RARE_TEMPLATE_FEATURES.test(source));
  return {
    name: 'lean-libraries',
    enforce: 'pre',
    resolveId: (id) => (id === '@lit/reactive-element' ? here('lean-reactive-element.js') : null),
    load(id) {
      if (IDB_KEYVAL.test(id)) return state([[' = defaultGetStore()', '']], readFileSync(id, 'utf8'), 'idb-keyval');
      if (isPlain && LIT_ELEMENT.test(id)) return state(LIT_ELEMENT_FACTS, readFileSync(id, 'utf8'), 'lit-element');
      if (!isPlain || !LIT_HTML.test(id)) return null;
      return state(LIT_FACTS, readFileSync(id.replace(/lit-html\.js$/, 'development/$&'), 'utf8'), 'lit-html');
    },
  };
}
