// A campaign's own page, and its big screen. Every text goes through Hono's `html`, which escapes it.
/* eslint-disable lit/binding-positions, lit/no-invalid-html -- These templates are Hono's, not Lit's. */
import { formatHex, wcagContrast } from 'culori';
import { html } from 'hono/html';
import { placeholderCss } from '../../../../scripts/build/placeholder.js';
import type { Campaign } from '../../../../src/embed/campaign.js';
import { withRoot } from '../../../../src/embed/look.js';
import type { Board } from '../boards.js';
import { manifestOf, type Look } from '../schema/look.js';
import { describeCampaign } from './campaign.js';
import { layout, type Markup } from './layout.js';
import { TEXTS } from './texts.js';

/** The way from the page to the server's root, which a proxy may have put under a path. */
const ROOT = '../';
const DEFAULT_ACCENT = '#ffc93c';

interface View {
  board: Board;
  campaign: Campaign;
  /** The game's attributes and CSS properties. */
  settings: Look;
  now: number;
  isKiosk: boolean;
}

/** The schema has written each of these values itself, so none can end its declaration. */
function styleOf(look: Look): string {
  const accent = formatHex(look['--arcade-accent']) ?? DEFAULT_ACCENT;
  const isDark = ['night', 'contrast'].includes(look.theme);
  return [
    ...Object.entries(look).filter(([name]) => name.startsWith('--')),
    ['--brand', accent],
    ['--on-brand', wcagContrast(accent, '#fff') >= 4.5 ? '#fff' : '#000'],
    ['--paper', isDark ? '#17132f' : '#fffdf8'],
    ['--text', isDark ? '#fff6e5' : '#221c40'],
    ['color-scheme', isDark ? 'dark' : 'light'],
  ]
    .map((declaration) => declaration.join(':'))
    .join(';');
}

/** What a chat app shows for the link. Such apps draw no SVG. */
function linkPreview({ board, campaign }: View, address: URL): Markup {
  const description = [campaign.prize, campaign.howToWin, campaign.intro].filter(Boolean).join(' · ');
  const pictures = [board.look['background-src'], board.look['logo-src'], board.look['player-src']];
  const picture = pictures.find((url) => url && !/\.svg$/i.test(url));
  const isWide = picture && picture === pictures[0];
  return html`<meta name="description" content="${description}">
<meta property="og:type" content="website">
<meta property="og:url" content="${address.href}">
<meta property="og:title" content="${campaign.title}">
<meta property="og:description" content="${description}">
${picture && html`<meta property="og:image" content="${new URL(picture, new URL(ROOT, address)).href}">`}
<meta name="twitter:card" content="${isWide ? 'summary_large_image' : 'summary'}">`;
}

function script(tag: string, lang: string): Markup {
  return html`<script src="${ROOT}cdn/${tag}${lang === 'en' ? '' : `.${lang}`}.js" defer></script>`;
}

function header({ campaign, settings }: View, { withIntro }: { withIntro: boolean }): Markup {
  const logo = settings['logo-src'];
  return html`<header>
<div class="name">${logo && html`<img src="${logo}" alt="">`}<h1 dir="auto">${campaign.title}</h1></div>
${withIntro && campaign.intro ? html`<p class="intro" dir="auto">${campaign.intro}</p>` : ''}
</header>`;
}

function prize({ campaign: { state, prizeLabel, prize, howToWin } }: View): Markup | '' {
  if (state === 'closed' || !(prize || howToWin)) return '';
  return html`<section class="prize">
${prize && html`<h2>${prizeLabel}</h2><p class="what" dir="auto">${prize}</p>`}${howToWin && html`<p>${howToWin}</p>`}
</section>`;
}

/** Its script also loads the page again when the campaign opens. */
function countdown({ board, campaign, now }: View): Markup {
  return html`<section class="notice">
<div id="countdown" role="timer" data-wait="${board.calendar.opens - now}"></div>
<p>${campaign.notice}</p>
<script src="${ROOT}pages/countdown.js" defer></script>
</section>`;
}

function notice(view: View): Markup | '' {
  const { state, notice } = view.campaign;
  if (state === 'upcoming') return countdown(view);
  return notice ? html`<section class="notice"><p>${notice}</p></section>` : '';
}

/** A trial leaves nothing in the owner's browser, so each time that it loads they are a new player. */
const storageOf = ({ source }: Board): Markup | '' => (source === 'trial' ? html` storage="none"` : '');

/** After the end the game is hidden and never loaded. Its tag lets the board show a winner their coupon. */
function game({ board, campaign, settings, isKiosk }: View): Markup {
  const { game: tag, state, lang } = campaign;
  const kiosk = isKiosk ? html` kiosk` : '';
  if (state !== 'open') return html`<${tag} id="game"${kiosk} hidden></${tag}>`;
  const attributes = Object.entries(settings).filter(([name]) => !name.startsWith('--'));
  return html`<${tag} id="game" save-key="${board.id}"${kiosk}${storageOf(board)}${attributes.map(([name, value]) => html` ${name}="${value}"`)}>
<noscript>${TEXTS[lang].needsScript}</noscript></${tag}>`;
}

function footer({ board: { terms, privacy }, campaign: { lang }, isKiosk }: View): Markup | '' {
  const link = (url: string | undefined, text: string) =>
    url &&
    (isKiosk
      ? html`<span>${text}: <bdi>${url.replace('https://', '')}</bdi></span>`
      : html`<a href="${url}" target="_blank" rel="noopener noreferrer">${text}</a>`);
  return terms || privacy
    ? html`<footer>${link(terms, TEXTS[lang].terms)} ${link(privacy, TEXTS[lang].privacy)}</footer>`
    : '';
}

function playBody(view: View): Markup {
  const { board, campaign } = view;
  const scores = html`${game(view)}
<arcade-leaderboard for="game" src="${ROOT}boards/${board.id}"${storageOf(board)} theme="${board.look.theme ?? 'auto'}"></arcade-leaderboard>`;
  return html`${header(view, { withIntro: true })}
<main class="${campaign.state}">${prize(view)}${notice(view)}${campaign.state === 'upcoming' ? '' : scores}</main>
${footer(view)}`;
}

function bigScreenBody(view: View): Markup {
  const { board, campaign } = view;
  const invitation = html`<figure><div id="qr"></div><figcaption>${TEXTS[campaign.lang].scan}</figcaption></figure>`;
  return html`<div class="big-screen">
${header(view, { withIntro: false })}
<main>
<div class="invitation">${prize(view)}${notice(view)}${campaign.state === 'closed' ? '' : invitation}</div>
<arcade-leaderboard src="${ROOT}boards/${board.id}" theme="${board.look.theme ?? 'auto'}"></arcade-leaderboard>
</main>
</div>
<script src="${ROOT}pages/big-screen.js" defer></script>`;
}

/** `address` is the page's own, as visitors reach it. */
export function campaignPage(
  board: Board,
  now: number,
  address: URL,
  { isBigScreen, isKiosk, givesCoupons }: Record<'isBigScreen' | 'isKiosk' | 'givesCoupons', boolean>,
): Markup {
  const campaign = describeCampaign(board, now, givesCoupons);
  const { game, lang, title, state } = campaign;
  const view = { board, campaign, settings: withRoot(campaign.settings, ROOT), now, isKiosk };
  // The leaderboard's script comes first, so that it is listening before the game can be started.
  const head = html`${linkPreview(view, address)}
<link rel="stylesheet" href="${ROOT}pages/campaign.css">
<style>${placeholderCss(game, manifestOf(board.game).game!)}</style>
${state !== 'upcoming' || isBigScreen ? script('arcade-leaderboard', lang) : ''}
${state === 'open' && !isBigScreen ? script(game, lang) : ''}`;
  const body = isBigScreen ? bigScreenBody(view) : playBody(view);
  return layout({ title, lang, style: styleOf(board.look), icon: view.settings['logo-src'], head, body });
}
