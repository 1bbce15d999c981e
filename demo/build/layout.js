// What every page has. `root` is the way from the page up to the site's root, such as `./` or `../`.

const NAVIGATION = {
  'configure/': 'Configurator',
  'brands/': 'Brands',
  'ready/': 'Pages',
  'challenge/': 'Challenge',
  'editor/': 'Editor',
};

export const layout = {
  head: () => `<meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="/art/icon.svg" />
    <link rel="stylesheet" href="/site.css" />`,

  /** The built script of all the games, which is the one that a site would use. */
  arcade: ({ root }) => `<script src="${root}cdn/arcade.js" defer vite-ignore></script>`,

  picker: ({ root }) => `<script src="${root}cdn/arcade-picker.js" defer vite-ignore></script>`,

  loader: ({ root }) => `<script src="${root}cdn/arcade-loader.js" defer vite-ignore></script>`,

  header({ root, folder }) {
    const links = Object.entries(NAVIGATION).map(
      ([path, name]) => `<a href="${root}${path}"${path === folder ? ' aria-current="page"' : ''}>${name}</a>`,
    );
    return `<header class="site-header"><div class="wrap">
      <a class="brand" href="${root}"><img src="/art/icon.svg" alt="" width="34" height="34" />Arcade Elements</a>
      <nav aria-label="Site">${links.join('')}</nav>
    </div></header>`;
  },

  footer: () => `<footer class="site-footer"><p class="wrap">
      <b>Arcade Elements</b> is free under the MIT licence. This site sets no cookie and calls no other host.
    </p></footer>`,
};
