import ts from 'typescript';
import { entryOf, type Use } from './compatibility.js';
import { cssFeatures } from './css-features.js';

/** A type's name and those of all that it extends, since the data files a member under only one of them. */
function lineageOf(type: ts.Type): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineageOf);
  const name = type.getSymbol()?.name.replace(/^Readonly|Constructor$/, '') ?? [];
  return [name, ...(type.getBaseTypes() ?? []).map(lineageOf)].flat();
}

/** As in `element.showPopover?.()` and `element.currentCSSZoom ?? 1`. */
function isGuarded(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isOptionalChain(parent))
    return parent.expression === node && 'questionDotToken' in parent && !!parent.questionDotToken;
  return ts.isBinaryExpression(parent) && parent.left === node && parent.operatorToken.getText() === '??';
}

/** The CSS in a template. What it interpolates becomes a number of the same length, so that the offsets hold. */
function cssIn(template: ts.TemplateLiteral): string {
  const text = template.getText().slice(1, -1);
  return text.replace(/\$\{[^}]*\}(?=(\s*\n)?)/g, (hole, endsLine) => (endsLine ? ' ' : '0').repeat(hole.length));
}

/** The features of the platform that a file uses, in its code and in its `css` templates. */
export function scriptFeatures(program: ts.Program, file: ts.SourceFile): Use[] {
  const checker = program.getTypeChecker();
  const uses: Use[] = [];
  const isBuiltIn = (symbol?: ts.Symbol) =>
    symbol?.declarations?.some((declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile()));

  function use(node: ts.Node, candidates: string[]): void {
    const feature = candidates.find(entryOf);
    if (feature) uses.push({ feature, offset: node.getStart() });
  }

  function useMember(owner: ts.Node, member: ts.Node): void {
    const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(owner)));
    const name = member.getText();
    if (!isBuiltIn(type.getProperty(name))) return;
    // The type of a class such as `URL` has no name of its own.
    const candidates = [...lineageOf(type), owner.getText()].flatMap((holder) => [
      `api.${holder}.${name}`,
      `api.${holder}.${name}_static`,
      `javascript.builtins.${holder}.${name}`,
    ]);
    use(member, candidates);
  }

  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'css') {
      const start = node.template.getStart() + 1;
      uses.push(...cssFeatures(cssIn(node.template)).map((one) => ({ ...one, offset: start + one.offset })));
    }
    if (ts.isPropertyAccessExpression(node)) {
      if (!isGuarded(node)) useMember(node.expression, node.name);
      return visit(node.expression);
    }
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      useMember(node.parent, node.propertyName ?? node.name);
    }
    if (ts.isIdentifier(node) && isBuiltIn(checker.getSymbolAtLocation(node))) {
      use(node, [`api.${node.text}`, `api.Window.${node.text}`, `javascript.builtins.${node.text}`]);
    }
    ts.forEachChild(node, visit);
  }

  visit(file);
  return uses;
}
