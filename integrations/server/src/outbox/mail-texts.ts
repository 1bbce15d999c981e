// The words of the mails. The translations are model-made.
import type { TEXTS } from '../page/texts.js';

const en = {
  codeSubject: '{code} is your code',
  codeIntro: 'To confirm your email address, type this code on the page where you played:',
  codeEnd: 'It works for a day. Give it to nobody else. If you did not ask for it, you can ignore this email.',
  prizeSubject: 'You have won',
  prizeIntro: 'Congratulations, you reached the goal!',
  coupon: 'Your coupon:',
};

export const MAIL_TEXTS: Record<keyof typeof TEXTS, typeof en> = {
  en,
  ar: {
    codeSubject: 'رمزك هو {code}',
    codeIntro: 'لتأكيد بريدك الإلكتروني، اكتب هذا الرمز في الصفحة التي لعبت فيها:',
    codeEnd: 'الرمز صالح ليوم واحد. لا تعطه لأحد. إن لم تطلبه، فيمكنك تجاهل هذه الرسالة.',
    prizeSubject: 'لقد فزت',
    prizeIntro: 'تهانينا، لقد بلغت الهدف!',
    coupon: 'قسيمتك:',
  },
  de: {
    codeSubject: '{code} ist dein Code',
    codeIntro: 'Um deine E-Mail-Adresse zu bestätigen, gib diesen Code auf der Seite ein, auf der du gespielt hast:',
    codeEnd:
      'Er gilt einen Tag lang. Gib ihn nicht weiter. Wenn du ihn nicht angefordert hast, ignoriere diese E-Mail.',
    prizeSubject: 'Du hast gewonnen',
    prizeIntro: 'Glückwunsch, du hast das Ziel erreicht!',
    coupon: 'Dein Gutschein:',
  },
  es: {
    codeSubject: '{code} es tu código',
    codeIntro: 'Para confirmar tu correo, escribe este código en la página donde jugaste:',
    codeEnd: 'Vale durante un día. No se lo des a nadie. Si no lo has pedido, puedes ignorar este correo.',
    prizeSubject: 'Has ganado',
    prizeIntro: '¡Enhorabuena, has llegado a la meta!',
    coupon: 'Tu cupón:',
  },
  fr: {
    codeSubject: '{code} est votre code',
    codeIntro: 'Pour confirmer votre adresse e-mail, saisissez ce code sur la page où vous avez joué\u00a0:',
    codeEnd: 'Il est valable un jour. Ne le donnez à personne. Si vous ne l’avez pas demandé, ignorez cet e-mail.',
    prizeSubject: 'Vous avez gagné',
    prizeIntro: 'Bravo, vous avez atteint l’objectif\u00a0!',
    coupon: 'Votre code promo\u00a0:',
  },
  ja: {
    codeSubject: '確認コードは {code} です',
    codeIntro: 'メールアドレスを確認するため、プレイしたページで次のコードを入力してください。',
    codeEnd:
      'コードの有効期間は1日です。他の人には教えないでください。心当たりがない場合は、このメールを無視してください。',
    prizeSubject: '賞品を獲得しました',
    prizeIntro: 'おめでとうございます。目標を達成しました！',
    coupon: 'あなたのクーポン：',
  },
  pt: {
    codeSubject: '{code} é o seu código',
    codeIntro: 'Para confirmar seu e-mail, digite este código na página em que você jogou:',
    codeEnd: 'Ele vale por um dia. Não o passe a ninguém. Se você não o pediu, pode ignorar este e-mail.',
    prizeSubject: 'Você ganhou',
    prizeIntro: 'Parabéns, você atingiu a meta!',
    coupon: 'Seu cupom:',
  },
  zh: {
    codeSubject: '你的验证码是 {code}',
    codeIntro: '请在你玩游戏的页面输入以下验证码，以确认你的邮箱：',
    codeEnd: '验证码一天内有效，请勿告诉他人。如果不是你本人申请的，请忽略此邮件。',
    prizeSubject: '你获奖了',
    prizeIntro: '恭喜，你已达成目标！',
    coupon: '你的优惠券：',
  },
};
