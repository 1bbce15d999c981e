// The contest's three pages. They load /blappy-fird.js and /contest.css, which the site serves as static files.

const escape = (value) => String(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function page(title, main) {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title}</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="/contest.css" />
  </head>
  <body>
    <main>
      <h1>${title}</h1>
      ${main}
    </main>
  </body>
</html>`;
}

export function playPage({ seed, goal, minutes }) {
  return page(
    'Hop for a coupon',
    `<p>Pass ${escape(goal)} pillars to win. Try as often as you like in the next ${escape(minutes)} minutes.</p>
      <form method="post">
        <input type="hidden" name="seed" value="${escape(seed)}" />
        <blappy-fird name="replay" required seed="${escape(seed)}" goal="${escape(goal)}" storage="none">
          <p slot="goal">You made it! Claim your coupon below.</p>
        </blappy-fird>
        <button>Claim my coupon</button>
      </form>
      <script src="/blappy-fird.js" defer></script>`,
  );
}

export function couponPage({ coupon, score }) {
  return page(
    'You won!',
    `<p>We played your run again, and it passes ${escape(score)} pillars. Here is your code:</p>
      <p class="coupon">${escape(coupon)}</p>`,
  );
}

export function refusalPage(cause) {
  return page('No coupon this time', `<p>${escape(cause)}</p><a href="">Play a new game</a>`);
}
