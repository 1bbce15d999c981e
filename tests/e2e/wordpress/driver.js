// Drives a WordPress site and its block editor as its users would.
import { PASSWORD, PLUGIN_ZIP } from '../../../scripts/wordpress-site.js';

const PATIENCE_MS = 90_000;

/** A page that reaches only the site, and a `server` if one is named. It keeps the URLs that it asked for, and the errors of its scripts. */
export async function openPage(browser, { origin }, user, server) {
  const context = await browser.newContext({ viewport: { width: 1500, height: 900 }, baseURL: origin });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.route(
    (url) => ![origin, server].includes(url.origin),
    (route) => route.abort(),
  );
  if (user) {
    await context.request.get('/wp-login.php');
    await context.request.post('/wp-login.php', { form: { log: user, pwd: PASSWORD }, maxRedirects: 0 });
  }
  const page = Object.assign(await context.newPage(), { asked: [], errors: [] });
  page.on('request', (request) => page.asked.push(request.url()));
  page.on('pageerror', (error) => page.errors.push(error.stack));
  return page;
}

export async function installPlugin(admin) {
  await admin.goto('/wp-admin/plugin-install.php?tab=upload');
  await admin.locator('#pluginzip').setInputFiles(PLUGIN_ZIP);
  await admin.locator('#install-plugin-submit').click();
  await admin.getByRole('link', { name: 'Activate Plugin' }).click();
  await admin.getByText('Plugin activated').waitFor();
}

/** Opens the editor, and gives its canvas: an iframe from WordPress 6.3, and the page itself before. */
export async function openEditor(page, path = '/wp-admin/post-new.php') {
  await page.goto(path);
  await page.locator('.editor-post-title, iframe[name=editor-canvas]').waitFor({ state: 'attached' });
  await page.evaluate(() => window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false));
  const frame = page.locator('iframe[name=editor-canvas]');
  return (await frame.count()) ? frame.contentFrame() : page;
}

export async function insertBlock(page, name) {
  await page.getByRole('button', { name: 'Toggle block inserter' }).click();
  await page.getByPlaceholder('Search').fill(name);
  await page.getByRole('option', { name }).first().click();
}

/** The sidebar, with the named panel open. */
export async function openPanel(page, name) {
  const sidebar = page.locator('.block-editor-block-inspector');
  await sidebar.getByRole('button', { name, exact: true }).click();
  return sidebar;
}

/** Publishes the post in the editor, and gives its id. */
export async function publish(page) {
  await page.locator('.editor-post-publish-panel__toggle').click();
  await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
  await page.locator('.post-publish-panel__postpublish').waitFor();
  return page.evaluate(() => window.wp.data.select('core/editor').getCurrentPostId());
}

/** Publishes content as the Author, through the filters that an Author's posts pass, and gives the post's path. */
export async function postAsAuthor(wordpress, content) {
  const id = await wordpress.php(`
    wp_set_current_user(get_user_by('login', 'author')->ID);
    $content = base64_decode('${Buffer.from(content).toString('base64')}');
    echo wp_insert_post(wp_slash(['post_title' => 'Post', 'post_content' => $content, 'post_status' => 'publish']));`);
  return `/?p=${id}`;
}

export const attributesOf = (locator) =>
  locator.evaluate((element) => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])));
