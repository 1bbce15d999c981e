<?php
/**
 * A campaign on a leaderboard server: `campaign="https://scores.example.com/play/spring"`. The visitor's browser asks
 * that server for the game, the look and the form, so WordPress itself requests nothing. Every script is the plugin's.
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const CAMPAIGN_TAG     = 'arcade-campaign';
const CAMPAIGN_ADDRESS = '#^https?://[\pL\d.-]+(:\d+)?(/[\w.~%-]+)*/(play|boards)/[\w-]+(?=/?([?\#]|$))#iuD';

/** A setting's text, however its name was typed. */
function find_setting( array $settings, string $name ): string {
	foreach ( $settings as $typed => $stored ) {
		if ( read_name( $typed ) === $name ) {
			return tidy( read_value( $stored ) );
		}
	}
	return '';
}

function render_campaign( string $typed, array $settings ): string {
	if ( ! preg_match( CAMPAIGN_ADDRESS, str_contains( $typed, '://' ) ? $typed : "https://$typed", $found ) ) {
		/* translators: %s: what was typed. */
		$message = __( 'campaign takes an address such as https://scores.example.com/play/spring, not "%s".', 'arcade-elements' );
		return render_problem( sprintf( $message, $typed ) );
	}
	$page       = preg_replace( '#/boards(?=/[\w-]+$)#i', '/play', $found[0] );
	$attributes = array(
		'src'     => $page,
		'storage' => find_setting( $settings, 'storage' ),
		'kiosk'   => find_setting( $settings, 'kiosk' ),
	);
	// The link stands in for the campaign until that has loaded, and stays if it cannot.
	$link = render_tag( 'a', array( 'href' => $page ), esc_html__( 'Play the game', 'arcade-elements' ) );
	return render_tag( CAMPAIGN_TAG, array_filter( $attributes, 'strlen' ) + enqueue_loader(), $link );
}
