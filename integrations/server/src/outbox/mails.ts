// The mails that players get. They are plain text, and apart from the recipient hold nothing that a player typed.
import type { Board } from '../boards.js';
import { titleOf } from '../page/campaign.js';
import { TEXTS } from '../page/texts.js';
import { MAIL_TEXTS } from './mail-texts.js';

export interface Mail {
  to: string;
  lang: string;
  subject: string;
  text: string;
}

function mailOf(board: Board, to: string, subject: string, paragraphs: (string | undefined)[]): Mail {
  const { lang = 'en', terms, privacy } = board;
  const title = titleOf(board);
  const links = [terms && `${TEXTS[lang].terms}: ${terms}`, privacy && `${TEXTS[lang].privacy}: ${privacy}`];
  const text = [title, ...paragraphs, links.filter(Boolean).join('\n')].filter(Boolean).join('\n\n');
  return { to, lang, subject: `${subject} | ${title}`, text: `${text}\n` };
}

export function codeMail(board: Board, to: string, code: string): Mail {
  const texts = MAIL_TEXTS[board.lang ?? 'en'];
  return mailOf(board, to, texts.codeSubject.replace('{code}', code), [texts.codeIntro, code, texts.codeEnd]);
}

export function prizeMail(board: Board, to: string, coupon: string): Mail {
  const texts = MAIL_TEXTS[board.lang ?? 'en'];
  return mailOf(board, to, texts.prizeSubject, [texts.prizeIntro, board.prize, `${texts.coupon}\n${coupon}`]);
}
