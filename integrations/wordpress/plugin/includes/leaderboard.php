<?php
/** The leaderboard below a game: `leaderboard="device"`, or the URL of a board on a server. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const BOARD_TAG = 'arcade-leaderboard';
/** The board's attribute for each setting. */
const BOARD_SETTINGS = array(
	'leaderboard'         => 'src',
	'leaderboard-limit'   => 'limit',
	'leaderboard-strings' => 'strings',
);
/** What it has in common with its game. It follows the game's theme by itself. */
const SHARED_WITH_BOARD = array( 'lang', 'storage', 'style', 'script' );

/** Gives the game's settings, and the board's attributes, or null if there is to be no board. */
function split_off_board( array $settings ): array {
	$board = array();
	foreach ( $settings as $typed => $stored ) {
		$name = BOARD_SETTINGS[ read_name( $typed ) ] ?? null;
		if ( $name ) {
			$board[ $name ] = read_value( $stored );
			unset( $settings[ $typed ] );
		}
	}
	$src = tidy( $board['src'] ?? '' );
	if ( preg_match( '/^(none|false|no|off|0|)$/iD', $src ) ) {
		return array( $settings, null );
	}
	$board['src'] = preg_match( '/^(device|true|yes|on|1)$/iD', $src ) ? '' : $src;
	return array( $settings, array_filter( $board, 'strlen' ) );
}

/** `$game` has the attributes of the game's tag, with its id. */
function render_board( array $board, array $game ): string {
	if ( isset( $board['src'] ) && ! preg_match( '#^(https?://|/)#i', $board['src'] ) ) {
		/* translators: %s: what was typed. */
		$message = __( 'leaderboard takes device, or an address that starts with https://, not "%s".', 'arcade-elements' );
		return render_problem( sprintf( $message, $board['src'] ) );
	}
	$shared = array_intersect_key( $game, array_flip( SHARED_WITH_BOARD ) );
	return render_tag( BOARD_TAG, array( 'for' => $game['id'] ) + $board + $shared );
}
