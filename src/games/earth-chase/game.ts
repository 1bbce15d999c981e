import type { Game } from '../../shell/game.js';
import { renderScore } from '../../shell/screens/frame.js';
import { button } from '../../shell/screens/widgets.js';
import type { Text } from '../../shell/text.js';
import { MATCH_CONTROLS, SOLO_CONTROLS } from './controls.js';
import { Match } from './match.js';
import { palette } from './palette.js';
import { FIELD } from './panes.js';
import { earthChaseRules, type EarthChaseSettings } from './rules.js';
import type { EarthChaseState } from './rules/world.js';
import { strings } from './strings.js';
import { styles } from './styles.js';
import { EarthChaseView } from './view.js';

/** A score, in tenths of a second, as m:ss. */
function formatTime(text: Text, score: number): string {
  const digits = [score / 600, (score % 600) / 100, (score % 100) / 10].map((part) => text.number(Math.floor(part)));
  return `${digits[0]}:${digits[1]}${digits[2]}`;
}

const modeText = (players: number): string => (players === 1 ? 'onePlayer' : 'twoPlayers');

export const earthChase: Game<EarthChaseState, EarthChaseSettings> = {
  rules: earthChaseRules,
  field: FIELD,
  aspect: 1.5,
  // On a phone the figures would otherwise be too small to follow.
  minHeight: 500,
  reflex: true,
  ready: true,
  cues: true,
  controls: SOLO_CONTROLS,
  palette,
  strings,
  styles,

  createUi(shell) {
    const { text, session } = shell;
    const view = new EarthChaseView(shell);
    const match = new Match(shell);
    const renderOtherMode = (): unknown => {
      const players = 3 - match.preselected;
      const act = (): void => {
        match.pick(players);
        session.start();
      };
      return button(shell, { text: modeText(players), part: 'mode', act });
    };
    return {
      draw: (frame) => view.draw(frame, match.half),
      react: (event, state) => view.react(event, state),
      show: () => match.follow(),
      onAttribute: (name) => name === 'players' && match.pick(),
      controls: () => (match.isOn ? MATCH_CONTROLS[match.half] : SOLO_CONTROLS),
      settings: () => ({ players: match.nextPlayers }),
      note: () => match.toBeat,
      restoreNote: (note) => (match.toBeat = note),
      counts: (run) => run.settings.players === 1,
      formatScore: (score) => formatTime(text, score),

      topBar: () => [renderScore(shell), match.renderTimeToBeat()],
      menu: renderOtherMode,
      result: (run) => (match.isOn ? match.renderTimes(run) : ''),
      overHeading: (run) => match.heading(run),
      playLabel() {
        if (session.screen === 'menu') return text.get(modeText(match.preselected));
        return match.swapIsNext ? text.get('swap') : undefined;
      },
    };
  },
};
