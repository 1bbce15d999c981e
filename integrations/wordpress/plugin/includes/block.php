<?php
/**
 * The block. A post stores only its settings, in the block's comment, so it survives for an Author, whose raw tags
 * WordPress strips.
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const EDITOR_HANDLE = 'arcade-elements-editor';

function register_block(): void {
	$needs = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-html-entities', 'wp-i18n' );
	wp_register_script( EDITOR_HANDLE, plugins_url( 'editor.js', PLUGIN_FILE ), $needs, VERSION, true );
	wp_set_script_translations( EDITOR_HANDLE, 'arcade-elements' );
	register_block_type( dirname( PLUGIN_FILE ), array( 'render_callback' => __NAMESPACE__ . '\render_game_block' ) );
}

function describe_games_to_editor(): void {
	$data = array(
		'games'     => catalog()['games'],
		'languages' => catalog()['languages'],
		'script'    => versioned_url( 'arcade.js' ),
		'board'     => versioned_url( BOARD_TAG . '.all.js' ),
		'campaign'  => versioned_url( CAMPAIGN_TAG . '.js' ),
		'picker'    => versioned_url( PICKER_TAG . '.js' ),
		// The editor itself is in the user's language, which may differ.
		'siteLang'  => str_replace( '_', '-', get_locale() ),
	);
	wp_add_inline_script( EDITOR_HANDLE, 'var arcadeElementsEditor = ' . wp_json_encode( $data, JSON_HEX_TAG ), 'before' );
}

function render_game_block( array $block ): string {
	$html = render_game( $block['game'], $block['settings'] );
	return $html ? '<div ' . get_block_wrapper_attributes() . ">$html</div>" : '';
}
