import { html } from 'lit';
import { figure, type Hud, type Panel, type Scene, type Screens, type Text } from '../../../kit.js';
import type { EarthChaseState } from '../rules/world.js';
import type { ChasePlay, Match } from './match.js';
import { renderSeats } from './seats.js';

interface Options {
  text: Text;
  pictures: Scene['pictures'];
  play: ChasePlay;
  hud: Hud;
}

const modeText = (players: number): string => (players === 1 ? 'onePlayer' : 'twoPlayers');

export function createScreens({ text, pictures, play, hud }: Options, match: Match): Screens {
  function menuPanel(): Panel {
    const other = 3 - match.preselected;
    return {
      playLabel: text.get(modeText(match.preselected)),
      buttons: hud.buttons.button({ text: modeText(other), part: 'mode', act: () => match.start(other) }),
    };
  }

  function heading({ score, caught }: EarthChaseState): string | undefined {
    const { toBeat } = match;
    if (toBeat !== undefined)
      return score === toBeat ? text.get('draw') : text.get('wins', { number: score > toBeat ? 2 : 1 });
    if (caught) return text.get('caught');
    // A page's own picture need not be of a tree.
    return pictures.get('tree') ? undefined : text.get('hitTree');
  }

  function renderTimes({ score }: EarthChaseState): unknown {
    const scores = match.toBeat === undefined ? [score] : [match.toBeat, score];
    return scores.map((own, index) => {
      const look = own > scores[1 - index] ? 'half new' : 'half';
      return figure(text.get('player', { number: index + 1 }), text.score(own), look);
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

  /** A match reaches no goal, so its bar shows none. */
  function renderScore(): unknown {
    return match.isOn && ['ready', 'playing', 'paused'].includes(play.screen) ? hud.points() : hud.score();
  }

  return {
    look: () => play.screen !== 'menu' && play.shown.settings.players === 2 && `match half-${match.half + 1}`,
    topBar: () => [renderScore(), renderTimeToBeat()],
    hints: (hints, renderHint) => renderSeats(text, hints, renderHint),
    panel(screen) {
      if (screen === 'menu') return menuPanel();
      return screen === 'over' ? overPanel(play.run!.state) : undefined;
    },
  };
}
