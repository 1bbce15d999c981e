import { html } from 'lit';
import { figure, type Hud, type Panel, type Screens, type Text } from '../../../kit.js';
import type { EarthChaseState } from '../rules/world.js';
import type { ChasePlay, Match } from './match.js';

interface Options {
  text: Text;
  play: ChasePlay;
  hud: Hud;
}

const modeText = (players: number): string => (players === 1 ? 'onePlayer' : 'twoPlayers');

export function createScreens({ text, play, hud }: Options, match: Match): Screens {
  function menuPanel(): Panel {
    const other = 3 - match.preselected;
    return {
      playLabel: text.get(modeText(match.preselected)),
      buttons: hud.buttons.button({ text: modeText(other), part: 'mode', act: () => match.start(other) }),
    };
  }

  function heading({ score, caught }: EarthChaseState): string | undefined {
    const { toBeat } = match;
    if (toBeat === undefined) return caught ? text.get('caught') : undefined;
    return score === toBeat ? text.get('draw') : text.get('wins', { number: score > toBeat ? 2 : 1 });
  }

  /** Each player's time, with the tenths that may decide the match. */
  function renderTimes({ score }: EarthChaseState): unknown {
    const scores = match.toBeat === undefined ? [score] : [match.toBeat, score];
    const close = match.half && text.score(scores[0]) === text.score(score);
    return scores.map((own, index) => {
      // The end of "0.4", so that the decimal sign is the language's.
      const tenths = close && own % 10 ? text.number((own % 10) / 10).slice(1) : '';
      const look = own > scores[1 - index] ? 'half new' : 'half';
      return figure(text.get('player', { number: index + 1 }), text.score(own) + tenths, look);
    });
  }

  function summary({ score }: EarthChaseState): string {
    const scores = match.toBeat === undefined ? [score] : [match.toBeat, score];
    return scores.map((own, index) => `${text.get('player', { number: index + 1 })} ${text.score(own)}`).join('. ');
  }

  function overPanel(state: EarthChaseState): Panel {
    return {
      heading: heading(state),
      summary: match.isOn ? summary(state) : undefined,
      figures: match.isOn ? renderTimes(state) : '',
      playLabel: match.swapIsNext ? text.get('swap') : undefined,
    };
  }

  function renderTimeToBeat(): unknown {
    if (match.toBeat === undefined || play.screen === 'over') return '';
    return html`<p class="chip">${text.get('player', { number: 1 })} <b>${text.score(match.toBeat)}</b></p>`;
  }

  return {
    look: () => play.screen !== 'menu' && play.shown.settings.players === 2 && 'match',
    topBar: () => [hud.score(), renderTimeToBeat()],
    panel(screen) {
      if (screen === 'menu') return menuPanel();
      return screen === 'over' ? overPanel(play.run!.state) : undefined;
    },
  };
}
