// Starts a WordPress with the built plugin, to try by hand. Ctrl+C stops it and removes it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { PASSWORD, PLUGIN_ZIP, startWordPress } from './wordpress-site.js';

const wordpress = await startWordPress().catch((error) => {
  console.error(error.message);
  process.exit(1);
});

for (const [path, bytes] of Object.entries(unzipSync(readFileSync(PLUGIN_ZIP)))) {
  const file = join(wordpress.site, 'wp-content/plugins', path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);
}
const post = await wordpress.php(`
  update_option('active_plugins', ['arcade-elements/arcade-elements.php']);
  echo wp_insert_post([
    'post_title' => 'Play',
    'post_content' => '<!-- wp:arcade-elements/game /-->',
    'post_status' => 'publish',
    'post_author' => get_user_by('login', 'author')->ID,
  ]);`);

console.log(`WordPress ${wordpress.version} is running.
  A game:     ${wordpress.origin}/?p=${post}
  Its editor: ${wordpress.origin}/wp-admin/post.php?action=edit&post=${post}
Log in as admin or author, with the password ${PASSWORD}. Ctrl+C stops it.`);
