// A minifier cannot tell our own members from the DOM's, but the type checker can. This marks every use of a member
// that never leaves the script, so that later steps may shorten it, or drop it if nothing needs it.
// `pause` of the class `Session` becomes `$$Session$pause`, and `icon` of an interface `$$icon`.
import { join, relative } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../games.js';
import { applyEdits } from './syntax.js';

export const MARK = '$$';

/** Files and types that describe stored data, events or a game's state. Their names are kept. */
const PUBLIC_FILES =
  /^src\/(games\/[^/]+\/rules|engine\/(geometry|snapshot|verify)|shell\/(saves\/record|events)|rules)\b/;
const PUBLIC_TYPES = ['BaseState', 'BaseSettings', 'AttributeValues', 'ArcadeError', 'InputLog', 'Run'];
/** Whatever has one of these types says so, which makes their members as easy to follow as a class's. */
const SHELL_CONTRACT = ['Game', 'GameUi', 'Controls'];

const pathOf = (node) => relative(ROOT, node.getSourceFile().fileName).replaceAll('\\', '/');
const typesIn = (type) => (type?.isUnion() ? type.types : type ? [type] : []);

/** The package's sources as the compiler reads them, with `overrides` (text by file name) in place of some. */
export function createProgram(overrides = new Map()) {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent({ ...config, include: ['src/games'] }, ts.sys, ROOT);
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => overrides.get(file) ?? ts.sys.readFile(file);
  return ts.createProgram(fileNames, options, host);
}

class Members {
  constructor(checker) {
    this.checker = checker;
  }

  /** The declarations of a type's property, or of each type's in a union. */
  declarationsIn(type, name) {
    return typesIn(type).flatMap((each) => this.checker.getApparentType(each).getProperty(name)?.declarations ?? []);
  }

  /** If the node declares or uses a member: its name, and the declarations that say whose it is. */
  at(node) {
    const { checker } = this;
    const { parent } = node;
    const name = node.propertyName ?? node.name;
    if (!name || !ts.isMemberName(name)) return undefined;
    if (ts.isPrivateIdentifier(name)) return { name, declarations: [ts.findAncestor(node, ts.isClassElement)] };
    const of = (owner) => this.declarationsIn(checker.getTypeAtLocation(owner), name.text);
    if (ts.isPropertyAccessExpression(node)) return { name, declarations: of(node.expression) };
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent) && !node.dotDotDotToken) {
      return { name, shorthand: !node.propertyName, declarations: of(parent) };
    }
    if (ts.isObjectLiteralExpression(parent)) {
      const declarations = this.declarationsIn(checker.getContextualType(parent), name.text);
      const shorthand = ts.isShorthandPropertyAssignment(node);
      return { name, shorthand, declarations: declarations.length ? declarations : [node] };
    }
    return ts.isClassElement(node) || ts.isTypeElement(node) ? { name, declarations: [node] } : undefined;
  }

  /**
   * Whose a member is: a class's name; `interface`; `outside` for the platform, a library, an element or a table of
   * keys; or `data` where the same name could be anybody's, so that it must stay as it is on every interface.
   */
  ownerOf(declaration, name) {
    const { checker } = this;
    const { parent } = declaration;
    const path = pathOf(declaration);
    const isMember =
      ts.isClassElement(declaration) || ts.isTypeElement(declaration) || ts.isObjectLiteralElement(declaration);
    if (!isMember || !path.startsWith('src/')) return 'outside';
    if (ts.isObjectLiteralExpression(parent)) {
      return typesIn(checker.getContextualType(parent)).some((type) => type.getStringIndexType()) ? 'outside' : 'data';
    }
    if (SHELL_CONTRACT.includes(parent.name?.text)) return parent.name.text;
    if (PUBLIC_FILES.test(path) || PUBLIC_TYPES.includes(parent.name?.text)) return 'data';
    const bases = (parent.heritageClauses ?? []).flatMap((clause) => clause.types);
    const [inherited] = bases.flatMap((base) => this.declarationsIn(checker.getTypeAtLocation(base), name));
    if (inherited) return this.ownerOf(inherited, name);
    if (!ts.isClassLike(parent)) return 'interface';
    return path.endsWith('/element.ts') || /^host[A-Z]/.test(name) ? 'outside' : parent.name.text;
  }
}

function findUses(program, files) {
  const members = new Members(program.getTypeChecker());
  const [uses, keptOnInterfaces, keptOnClasses, baseClasses] = [[], new Set(), new Set(), new Set(SHELL_CONTRACT)];
  const visit = (node) => {
    const member = members.at(node);
    if (member) {
      const { text } = member.name;
      const owners = [...new Set(member.declarations.map((declaration) => members.ownerOf(declaration, text)))];
      // One expression that may be either of two owners' needs the same name on both.
      if (owners.length > 1) keptOnClasses.add(text);
      if (owners.length > 1 || owners[0] === 'data') keptOnInterfaces.add(text);
      else if (owners[0] && owners[0] !== 'outside') uses.push({ ...member, owner: owners[0] });
    }
    // A name in a type, as in `Omit<Burst, 'colors'>`, may be used as a key.
    if (ts.isLiteralTypeNode(node)) keptOnInterfaces.add(node.literal.text);
    if (ts.isExpressionWithTypeArguments(node)) baseClasses.add(node.expression.getText());
    ts.forEachChild(node, visit);
  };
  files.forEach(visit);
  return uses
    .filter(({ name, owner }) => !(owner === 'interface' ? keptOnInterfaces : keptOnClasses).has(name.text))
    .map((use) => ({ ...use, shared: use.owner === 'interface' || baseClasses.has(use.owner) }));
}

/** Each source file's text, by file name, with its private members marked. */
export function markPrivateNames() {
  const program = createProgram();
  const files = program.getSourceFiles().filter((file) => pathOf(file).startsWith('src/'));
  const edits = new Map(files.map((file) => [file, []]));
  for (const { name, shorthand, owner, shared } of findUses(program, files)) {
    const prefix = owner === 'interface' ? '' : `${owner}${shared ? '_' : '$'}`;
    const start = name.getStart();
    const text = `${MARK}${prefix}${name.text[0] === '#' ? '_' : ''}${shorthand ? `${name.text}: ` : ''}`;
    edits.get(name.getSourceFile()).push({ start, end: start + (name.text[0] === '#'), text });
  }
  return new Map(files.map((file) => [file.fileName, applyEdits(file.text, edits.get(file))]));
}

const LETTERS = [...'etnrisoacludhpfmgvbwkjqzxy'];
const SUFFIXES = ['', '_', ...LETTERS];
/** A class's own members begin in lower case and all others in upper case, so the two never meet. */
const OWN_NAMES = SUFFIXES.flatMap((suffix) => LETTERS.map((letter) => letter + suffix.toUpperCase()));
const SHARED_NAMES = SUFFIXES.flatMap((suffix) => LETTERS.map((letter) => letter.toUpperCase() + suffix));

/** Gives each marked name a short one. Every class starts afresh at the same letters, which compress best. */
export function shortenPrivateNames(code) {
  const marked = /\$\$[\w$]+/g;
  const counts = new Map();
  for (const [name] of code.matchAll(marked)) counts.set(name, (counts.get(name) ?? 0) + 1);
  // Lit's classes have members such as `T`, and some of ours have `x` and `y`.
  const inUse = new Set(['x', 'y', ...Array.from(code.matchAll(/this\.([A-Z]\w?)\b/g), ([, name]) => name)]);
  const [names, free] = [new Map(), new Map()];
  for (const [name] of [...counts].sort((a, b) => b[1] - a[1])) {
    const owner = /^\$\$(\w+)\$/.exec(name)?.[1];
    if (!free.has(owner))
      free.set(
        owner,
        (owner ? OWN_NAMES : SHARED_NAMES).filter((short) => !inUse.has(short)),
      );
    names.set(name, free.get(owner).shift());
  }
  return code.replace(marked, (name) => names.get(name));
}
