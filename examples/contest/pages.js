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

/** Ends the game when its seed expires, unless it is won. A win goes into the page's address, which a reload keeps. */
function playScript(minutes) {
  return `
        const form = document.querySelector('form');

        // This reads the clock, since a long timer would stand still while a phone sleeps.
        const deadline = Date.now() + ${Math.round(minutes * 60_000)};
        const timer = setInterval(() => {
          if (Date.now() < deadline) return;
          clearInterval(timer);
          document.querySelector('#game').remove();
          document.querySelector('#expired').hidden = false;
        }, 1000);

        // Trades the entry in the address for a receipt, which never expires, and tries until the server answers.
        async function fetchReceipt() {
          const options = { headers: { accept: 'text/html' }, signal: AbortSignal.timeout(20_000) };
          const response = await fetch(location.href, options).catch(() => undefined);
          if (response?.url.includes('?won=')) {
            history.replaceState(null, '', response.url);
            form.addEventListener('submit', (event) => {
              event.preventDefault();
              location.reload();
            });
          } else if (!response || response.status >= 500) {
            setTimeout(fetchReceipt, 2000);
          }
        }

        function keepWin({ detail: { replay } }) {
          clearInterval(timer);
          history.replaceState(null, '', '?' + new URLSearchParams({ seed: form.seed.value, replay }));
          fetchReceipt();
        }
        form.addEventListener('game-goal', keepWin, { once: true });`;
}

export function playPage({ seed, goal, minutes, nonce }) {
  return page(
    'Hop for a coupon',
    `<div id="game">
      <p>Pass ${escape(goal)} pillars to win. Try as often as you like in the next ${escape(minutes)} minutes.</p>
      <form method="post">
        <input type="hidden" name="seed" value="${escape(seed)}" />
        <blappy-fird name="replay" required seed="${escape(seed)}" goal="${escape(goal)}" storage="none" expand="phone">
          <p slot="goal">You made it! <button>Claim it now</button></p>
        </blappy-fird>
        <button>Claim my coupon</button>
      </form>
      </div>
      <div id="expired" role="alert" hidden>
        <p>This game has expired. Each one holds for ${escape(minutes)} minutes.</p>
        <a href="?">Play a new game</a>
      </div>
      <script nonce="${escape(nonce)}">${playScript(minutes)}
      </script>
      <script src="/blappy-fird.js" defer></script>`,
  );
}

export function couponPage({ coupon, score }) {
  return page(
    'You won!',
    `<p>We played your run again, and it passes ${escape(score)} pillars. Here is your code:</p>
      <p class="coupon">${escape(coupon)}</p>
      <p>Keep this page’s address to see it again.</p>`,
  );
}

export function refusalPage(cause) {
  return page('No coupon this time', `<p>${escape(cause)}</p><a href="?">Play a new game</a>`);
}
