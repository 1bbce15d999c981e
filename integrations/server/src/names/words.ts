// The words that names are screened for, in the eight languages of the games.
// The lists are the List of Dirty, Naughty, Obscene, and Otherwise Bad Words by Shutterstock and its contributors
// (CC BY 4.0), with the changes below.
import { createRequire } from 'node:module';

const LANGUAGES = ['en', 'ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh'];

/** Hatred, and common insults that the lists lack. */
const ADDED = [
  'hitler, nazi, nazis, sieg heil, goebbels, himmler, kkk, white power, 1488, 卐',
  'هتلر, نازي, كسمك, منيوك, شرموط',
  'scheiße, scheiß, wixer, missgeburt, spast, drecksau, fick dich',
  'puto, joder, polla, chinga, chingada, pendeja, culero, malparido, hijueputa, gonorrea, sudaca',
  'fdp, ntm, nique, batard, bougnoule, youpin, ta gueule',
  'ヒトラー, ナチス, 死ね, 殺す, きちがい, 基地外, ちんぽ, ちんちん, うんこ, セックス',
  'buceta, viado, cuzao, arrombado, otario, piroca',
  '希特勒, 纳粹, 納粹, 草泥马, 傻b, 支那, 去死',
].flatMap((line) => line.split(', '));

/** Words on the lists that are common names or harmless, and would only waste the owner's time. */
const HARMLESS = [
  'xx, mong, skeet, twinkie',
  'فرج',
  'rosette, schiesser, mufti, lümmel',
  'concha, martillo, trio, infierno, asno, pis',
  'con, bite, folle, péter, gerber, gerbe, bander, tanche, pédale',
  'sm, 3p, フック, カント, グロ, なめ, ラバー, 女の子, 嫌い, 支配, 人種',
  'amador, aranha, ariano, cerveja, comer, consolo, cu, frango assado, inferno, mama, pau, pinto, saco, torneira',
  '成人, 激情, 老二, 祖宗, 柒, 鳩',
].flatMap((line) => line.split(', '));

const load = createRequire(import.meta.url);

export const BAD_WORDS = LANGUAGES.flatMap((language) => load(`naughty-words/${language}.json`) as string[])
  .filter((word) => !HARMLESS.includes(word.toLowerCase()))
  .concat(ADDED);

/** Long words that count only as whole words, since they are inside names such as Maricarmen and Chatterjee. */
export const INSIDE_NAMES = ['marica', 'chatte', 'bordel', 'poppen'];

/** A name that is one of these and nothing else is refused, since the owner could only say no. */
export const OBSCENITIES = ['fuck', 'fuck you', 'shit', 'cunt', 'nigger', 'faggot'];
