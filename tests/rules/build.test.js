import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { lowerTemplates, plainStrings, preferArrows } from '../../scripts/build/plain-syntax.js';
import { createProgram, markPrivateNames, shortenPrivateNames } from '../../scripts/build/private-names.js';
import { prune } from '../../scripts/build/prune.js';
import { reorder } from '../../scripts/build/reorder.js';

/** What a script reports, as plain data of this realm. */
function run(code) {
  const seen = [];
  runInNewContext(code, { report: (value) => seen.push(value) });
  return JSON.parse(JSON.stringify(seen));
}

describe('private names', () => {
  const marked = markPrivateNames();
  const textOf = (path) => [...marked].find(([file]) => file.endsWith(path))[1];

  it('are marked alike wherever they are used', () => {
    const problems = ts.getPreEmitDiagnostics(createProgram(marked));
    const described = problems.map(
      ({ file, messageText }) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
    assert.deepEqual(described, []);
  });

  it('take in the shell, and leave out the public members, a state and a save', () => {
    assert.match(textOf('play/session.ts'), /\$\$Session\$pause\(\)/);
    assert.match(textOf('shell/element.ts'), /^ {2}importSave\(/m);
    assert.match(textOf('blappy-fird/rules.ts'), /^ {2}gapTop: number/m);
    assert.match(textOf('saves/record.ts'), /^ {2}bests: /m);
  });

  it('become short without meeting a name that is in use', () => {
    const code =
      'class A { T = 1; $$one = 2; $$A$two = 3; x = 4; all() { return [this.T, this.$$one, this.$$A$two, this.x]; } }';
    const short = shortenPrivateNames(`${code} report(new A().all());`);
    assert.doesNotMatch(short, /\$/);
    assert.deepEqual(run(short), [[1, 2, 3, 4]]);
  });
});

describe('pruning', () => {
  it('drops a method that nothing calls, and keeps a field whose value has an effect', () => {
    const code = prune(
      'class A { $$unused() { return "gone"; } $$field = report(1); $$used() { return 2; } } report(new A().$$used());',
    );
    assert.doesNotMatch(code, /gone/);
    assert.deepEqual(run(code), [1, 2]);
  });

  it('folds a hook that nothing defines, and lets an absent object end its chain', () => {
    const code = prune(
      'let ui = {}, pads; report(ui.$$hook?.(report("never")) ?? "default"); report(pads?.$$render() ?? "none");',
    );
    assert.doesNotMatch(code, /never/);
    assert.deepEqual(run(code), ['default', 'none']);
  });
});

describe('plain syntax', () => {
  it('has no template literal, and gives a tag the same strings each time', () => {
    const source =
      'const tag = (strings, ...values) => [strings, values]; const make = (n) => tag`a${n}b${`${n}${n}`}`;';
    const code = lowerTemplates(`${source} report(make(1)); report(make(1)[0] === make(2)[0]);`);
    assert.doesNotMatch(code, /`/);
    assert.deepEqual(run(code), [
      [
        ['a', 'b', ''],
        [1, '11'],
      ],
      true,
    ]);
  });

  it('is ASCII, with the same texts', () => {
    const code = plainStrings('report(`a "b" ×`); report(`it\'s "so"`);');
    assert.match(code, /^[ -_a-~]*$/);
    assert.deepEqual(run(code), ['a "b" ×', 'it\'s "so"']);
  });

  it('keeps a function that needs its own this', () => {
    const code = preferArrows(
      'function plain(a) { return a; } function bound() { return this.a; } report([plain(1), bound.call({ a: 2 })]);',
    );
    assert.match(code, /plain = \(a\) =>/);
    assert.deepEqual(run(code), [[1, 2]]);
  });
});

describe('reordering', () => {
  it('moves nothing before what it needs at load time', () => {
    const source =
      'let base=2,read=()=>base,value=read()+1,A=class{static n=value;a(){}b(){}},B=class extends A{},late=()=>last;report(B.n);let last=7;report(late());';
    const code = reorder(source, { goal: 0, tries: 200 });
    assert.notEqual(code, source);
    assert.deepEqual(run(code), [3, 7]);
  });
});
