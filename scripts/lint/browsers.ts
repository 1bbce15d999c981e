import { relative } from 'node:path';
import type ts from 'typescript';
import { ROOT } from '../games.js';
import { browsersWithout } from './compatibility.js';
import { scriptFeatures } from './script-features.js';

/** What the source may use though an oldest browser lacks it, or a part of it, under why no player is the worse. */
const EXCUSES: Record<string, string[]> = {
  'An iPhone has no full screen, and gets a game that fills the window': [
    'api.Document.exitFullscreen',
    'api.Element.requestFullscreen',
    'api.ShadowRoot.fullscreenElement',
    'css.selectors.fullscreen',
  ],
  'The call is caught, and docs/hosting.md says what :state() needs': [
    'api.CustomStateSet.add',
    'api.CustomStateSet.clear',
    'api.ElementInternals.states',
  ],
  'A browser that lacks the property also lacks what it switches off': [
    'css.properties.-webkit-tap-highlight-color',
    'css.properties.forced-color-adjust',
  ],
  'Without it, Share copies its text': ['api.Navigator.share'],
  'A browser without touch events never calls their listeners': ['api.Touch', 'api.TouchEvent', 'api.TouchList'],
  "Without it, a kiosk's screen dims as its own settings say": ['api.WakeLock', 'api.WakeLockSentinel'],
  'A phone has no cursor': ['css.properties.cursor'],
  'The part that is missing is not used': [
    'api.AbortSignal.timeout_static',
    'api.CanvasRenderingContext2D.font',
    'api.CustomElementRegistry.get',
  ],
  'At worst a tone jumps where it should glide': [
    'api.AudioParam.exponentialRampToValueAtTime',
    'api.AudioParam.linearRampToValueAtTime',
  ],
  'At worst a zoomed picture is less sharp': ['api.Window.devicePixelRatio'],
  'At worst one repeat of a held key is taken for a press': ['api.KeyboardEvent.repeat'],
  "Without it, a name's length is counted in code points": ['javascript.builtins.Intl.Segmenter'],
  'At worst the Enter that ends an input method also sends the name': ['api.KeyboardEvent.isComposing'],
  'At worst the page scrolls on behind a dialog': ['css.properties.overscroll-behavior'],
  'Android is played by touch': ['api.KeyboardEvent.code'],
};

/** An excuse covers a CSS property's values, and an interface's members. */
function isExcused(feature: string): boolean {
  return Object.values(EXCUSES)
    .flat()
    .some((excused) => `${feature}.`.startsWith(`${excused}.`));
}

/** A line for each use, in a program's own files, of a feature that an oldest browser lacks. */
export function browserProblems(program: ts.Program): string[] {
  return program.getRootFileNames().flatMap((path) => {
    const file = program.getSourceFile(path)!;
    return scriptFeatures(program, file).flatMap((use) => {
      const lacking = isExcused(use.feature) ? [] : browsersWithout(use);
      const place = `${relative(ROOT, path)}:${file.getLineAndCharacterOfPosition(use.offset).line + 1}`;
      return lacking.length ? `${place}: ${use.feature} is missing or partial in ${lacking.join(', ')}.` : [];
    });
  });
}
