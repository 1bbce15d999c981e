import { BoardPreview, isBoardSetting } from './leaderboard.js';
import { loadScript } from './load-script.js';
import { boardScript, h, PICKER, pickerScript, script, siteLang, wp } from './wordpress.js';

const { useEffect, useRef, useState } = wp.element;

/** A preview stores nothing, takes no focus and belongs to none of the editor's forms. */
const IN_EDITOR = { storage: 'none', autofocus: undefined, kiosk: undefined, name: undefined, required: undefined };
/** How long a problem must stand before it is shown, since a value is often wrong while it is being typed. */
const PATIENCE_MS = 600;

/** The element reports a bad value once, so each problem is kept for as long as its setting keeps that value. */
function useProblems(box, settings) {
  const [problems, setProblems] = useState([]);
  const latest = useRef();
  latest.current = settings;
  useEffect(() => {
    const remember = ({ detail: { message } }) => {
      const [name] = /^[\w-]*/.exec(message);
      const problem = { name, value: latest.current[name], message };
      setTimeout(() => setProblems((old) => [...old.filter((other) => other.name !== name), problem]), PATIENCE_MS);
    };
    box.current.addEventListener('game-error', remember);
  }, []);
  return problems.filter(({ name, value }) => value !== undefined && settings[name] === value);
}

/** The real game. The first click selects the block, and from then on it plays. */
export function Preview({ game, settings, playable }) {
  const box = useRef();
  const problems = useProblems(box, settings);
  const hasBoard = !!settings.leaderboard;
  useEffect(() => loadScript(box.current.ownerDocument, game === PICKER ? pickerScript : script), []);
  useEffect(() => (hasBoard ? loadScript(box.current.ownerDocument, boardScript) : undefined), [hasBoard]);

  const entries = Object.entries(settings).filter(([name]) => !isBoardSetting(name));
  const attributes = Object.fromEntries(entries.filter(([name]) => !name.startsWith('--')));
  const style = Object.fromEntries(entries.filter(([name]) => name.startsWith('--')));
  if (!playable) style.pointerEvents = 'none';
  return h(
    'div',
    { ref: box },
    h(game, { lang: siteLang, ...attributes, ...IN_EDITOR, style }),
    hasBoard && h(BoardPreview, { settings, lang: attributes.lang ?? siteLang, style }),
    problems.map(({ name, message }) =>
      h(wp.components.Notice, { key: name, status: 'warning', isDismissible: false }, message),
    ),
  );
}
