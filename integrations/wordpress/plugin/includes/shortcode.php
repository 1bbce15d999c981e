<?php
/** The shortcode: `[arcade-elements game="blappy-fird" difficulty="hard"]`. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

function register_shortcode(): void {
	add_shortcode( SHORTCODE, __NAMESPACE__ . '\render_shortcode' );
	add_filter( 'no_texturize_shortcodes', fn( $names ) => array_merge( $names, array( SHORTCODE ) ) );
}

/**
 * WordPress gives a bare word, such as `muted`, a number for its name. It also splits a value at its spaces when a word
 * processor has curled the quotes round it.
 */
function read_shortcode_settings( array $words ): array {
	$settings = array();
	$open     = null;
	foreach ( $words as $name => $value ) {
		if ( is_string( $name ) ) {
			$settings[ $name ] = $value;
			$open              = $name;
		} elseif ( $open && preg_match( '/^[“„][^“”]*$/u', $settings[ $open ] ) ) {
			$settings[ $open ] .= " $value";
		} else {
			$settings[ strtolower( $value ) ] = 'true';
		}
	}
	return $settings;
}

function render_shortcode( $words, $content = '' ): string {
	$settings = read_shortcode_settings( (array) ( $words ?: array() ) );
	$game     = $settings['game'] ?? '';
	unset( $settings['game'] );

	// A shortcode with no closing tag is given everything up to a later one's.
	if ( str_contains( (string) $content, '[' . SHORTCODE ) ) {
		return render_game( $game, $settings ) . do_shortcode( $content . '[/' . SHORTCODE . ']' );
	}
	// A level's JSON goes between the tags, since `]` would end an attribute. WordPress has put paragraphs in it.
	$level = trim( preg_replace( '#</?(p|br)\b[^>]*>#i', '', (string) $content ) );
	if ( '' !== $level ) {
		$settings['level'] = $level;
	}
	return render_game( $game, $settings );
}
