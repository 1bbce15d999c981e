<?php
/** What a page that holds a game loads. Other pages load nothing. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const GAME_HANDLE   = 'arcade-elements-game-';
const LOADER_HANDLE = 'arcade-elements-loader';
const LOADER        = 'arcade-loader.js';

function script_url( string $file ): string {
	return plugins_url( "games/$file", PLUGIN_FILE );
}

/** A script's address with the plugin's version, which the loader passes on to each script that it fetches. */
function versioned_url( string $file ): string {
	return add_query_arg( 'ver', VERSION, script_url( $file ) );
}

/**
 * Enqueues the loader, which fetches a tag's script when the tag comes near the screen. Gives the attribute that tells
 * it where those scripts are, since a site's optimiser may move the loader itself.
 */
function enqueue_loader(): array {
	wp_enqueue_script( LOADER_HANDLE, script_url( LOADER ), array(), VERSION, true );
	return array( 'script' => versioned_url( LOADER ) );
}

/** Holds the game's place from the first paint, which comes before the loader, so that the page does not shift. */
function reserve_space( string $tag ): void {
	$handle = GAME_HANDLE . $tag;
	if ( wp_style_is( $handle ) ) {
		return;
	}
	wp_register_style( $handle, false, array(), VERSION );
	wp_add_inline_style( $handle, catalog()['games'][ $tag ]['placeholder'] );
	wp_enqueue_style( $handle );
}

/** WordPress can defer a script by itself only from 6.3. */
function defer_loader( $html, $handle ) {
	return LOADER_HANDLE === $handle ? str_replace( ' src=', ' defer src=', $html ) : $html;
}
