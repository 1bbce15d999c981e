// Watches and delays the built scripts that a Playwright page asks for.

/** A list that grows by the name of each script that the page asks for, other than `own`. */
export function scriptsAskedBy(page, own) {
  const names = [];
  page.on('request', (request) => {
    const name = new URL(request.url()).pathname.split('/').at(-1);
    if (name.endsWith('.js') && name !== own) names.push(name);
  });
  return names;
}

/** Keeps a script from arriving until the function that this gives is called. */
export async function holdScript(page, name) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/${name}`, (route) => released.then(() => route.continue()));
  return release;
}
