import { transformSync } from 'esbuild';
import { applyEdits, walk } from './syntax.js';

/** The oldest browsers that have container queries, `color-mix()` and constructed style sheets. */
export const BROWSERS = ['chrome111', 'firefox113', 'safari16.4'];

function minifyCss(css) {
  if (css.includes('${')) throw new Error('A css template must hold no expression, so that it can be minified.');
  return transformSync(css, { loader: 'css', minify: true, target: BROWSERS }).code.trim().replaceAll('\\', '\\\\');
}

/** A line break in a template is only layout: it goes next to a tag, and elsewhere becomes one space. */
function minifyHtml(text) {
  return text
    .replace(/(>)\s*\n\s*|\s*\n\s*(?=<|\/?>)/g, '$1')
    .replace(/\s*\n\s*/g, ' ')
    .replaceAll(' />', '/>');
}

/** A Vite plugin that minifies the inside of `css` and `html` templates, which no JavaScript minifier touches. */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    enforce: 'post',
    transform(code, id) {
      if (id.includes('node_modules') || !/\b(css|html|svg)`/.test(code)) return null;
      const edits = [];
      for (const [{ type, tag, quasi, start, end }] of walk(this.parse(code))) {
        if (type !== 'TaggedTemplateExpression') continue;
        // The shell only ever reads styles as text, so a plain string serves and Lit's `css` drops out.
        if (tag.name === 'css') {
          edits.push({ start, end, text: `\`${minifyCss(code.slice(quasi.start + 1, quasi.end - 1))}\`` });
        } else if (tag.name === 'html' || tag.name === 'svg') {
          for (const part of quasi.quasis) {
            const at = code.indexOf(part.value.raw, part.start);
            const text = minifyHtml(part.value.raw);
            // An unquoted binding needs the space before a closing slash.
            edits.push({ start: at, end: at + part.value.raw.length, text: text.replace(/^\/>/, ' />') });
          }
        }
      }
      return { code: applyEdits(code, edits), map: null };
    },
  };
}
