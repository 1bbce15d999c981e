<?php
/** What a page that holds a game loads. Other pages load nothing. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const GAME_HANDLE = 'arcade-elements-game-';

function script_url( string $file ): string {
	return plugins_url( "games/$file", PLUGIN_FILE );
}

/** Enqueues an element's script: the one with the languages if `$lang`, as in `pt-BR`, is among them. */
function enqueue_element( string $tag, string $lang ): void {
	$primary = strtolower( preg_split( '/[-_]/', $lang )[0] );
	$name    = in_array( $primary, catalog()['languages'], true ) ? "$tag.all" : $tag;
	wp_enqueue_script( GAME_HANDLE . $name, script_url( "$name.js" ), array(), VERSION, true );
}

/** Holds the game's place until its script arrives, so that the page does not shift. */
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
function defer_game_script( $html, $handle ) {
	return str_starts_with( $handle, GAME_HANDLE ) ? str_replace( ' src=', ' defer src=', $html ) : $html;
}
