<?php
/**
 * Plugin Name:       Arcade Elements
 * Description:       Arcade games as a block and a shortcode. They track nobody, and call no other site unless you name a leaderboard server.
 * Version:           {{version}}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * License URI:       https://opensource.org/license/mit
 * Update URI:        false
 * Text Domain:       arcade-elements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const VERSION     = '{{version}}';
const PLUGIN_FILE = __FILE__;
const SHORTCODE   = 'arcade-elements';

require_once __DIR__ . '/includes/assets.php';
require_once __DIR__ . '/includes/block.php';
require_once __DIR__ . '/includes/campaign.php';
require_once __DIR__ . '/includes/leaderboard.php';
require_once __DIR__ . '/includes/render.php';
require_once __DIR__ . '/includes/shortcode.php';

/** The languages, and each game's attributes and CSS properties. The build writes this from the manifest. */
function catalog(): array {
	static $catalog;
	return $catalog ??= wp_json_file_decode( __DIR__ . '/catalog.json', array( 'associative' => true ) );
}

add_action( 'init', __NAMESPACE__ . '\register_block' );
add_action( 'init', __NAMESPACE__ . '\register_shortcode' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\describe_games_to_editor' );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\defer_loader', 10, 2 );
