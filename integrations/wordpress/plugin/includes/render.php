<?php
/** Turns a block's or a shortcode's settings into a game's tag. Only names from the catalog reach the page. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** Words, numbers, quoted names and colour functions: nothing that could end a declaration or load a file. */
const CSS_VALUE = '/^(?<run>(?:[\p{L}\p{N}\s#%.,_+\/-]|"[\p{L}\p{N} ._-]*"|\'[\p{L}\p{N} ._-]*\'|(?:rgb|rgba|hsl|hsla|hwb|lab|lch|oklab|oklch|color|color-mix|light-dark|calc|var)\((?&run)\))*)$/iuD';
const MAX_CSS_LENGTH = 200;
const PICKER_TAG     = 'arcade-picker';

/** Drops the spaces and quotes that editors put round a value. */
function tidy( string $text ): string {
	return (string) preg_replace( '/^[\s"\'“”„‘’″]+|[\s"\'“”„‘’″]+$/u', '', $text );
}

function read_name( $typed ): string {
	return strtolower( str_replace( '_', '-', (string) $typed ) );
}

/** WordPress stores an Author's `&`, `<` and `>` as entities, so every stored value is read as HTML text. */
function read_value( $stored ): string {
	if ( is_bool( $stored ) ) {
		return $stored ? 'true' : 'false';
	}
	$text = is_scalar( $stored ) ? (string) $stored : (string) wp_json_encode( $stored );
	return html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/** Also hides brackets and line breaks, in which later filters would find shortcodes and paragraphs. */
function escape_value( string $value ): string {
	$escaped = esc_attr( str_replace( '&', '&amp;', $value ) );
	return str_replace( array( '[', ']', "\r", "\n" ), array( '&#091;', '&#093;', '', '&#010;' ), $escaped );
}

function is_allowed_url( string $url ): bool {
	$bare = preg_replace( '/[\x00-\x20]/', '', tidy( $url ) );
	return ! preg_match( '/^[a-z][a-z\d+.-]*:/i', $bare ) || preg_match( '#^(https?:|data:image/)#i', $bare );
}

function is_allowed_css( string $value ): bool {
	return strlen( $value ) <= MAX_CSS_LENGTH && preg_match( CSS_VALUE, $value );
}

/** Tells whoever can mend the post. A visitor sees nothing. */
function render_problem( string $message ): string {
	if ( ! current_user_can( 'edit_post', get_the_ID() ) && ! current_user_can( 'edit_theme_options' ) ) {
		return '';
	}
	return '<p class="arcade-elements-problem">' . escape_value( "Arcade Elements: $message" ) . '</p>';
}

/** Gives the attributes, and the names of the settings that were left out. The element checks the values itself. */
function read_settings( array $game, array $settings ): array {
	$attributes = array( 'lang' => get_bloginfo( 'language' ) );
	$styles     = array();
	$refused    = array();
	foreach ( $settings as $typed => $stored ) {
		$name   = read_name( $typed );
		$value  = read_value( $stored );
		$kind   = $game['attributes'][ $name ]['kind'] ?? null;
		$is_url = in_array( $kind, array( 'picture', 'url' ), true );
		$css    = trim( str_replace( array( '“', '”', '„' ), '', $value ) );
		if ( '' === $value && 'boolean' !== $kind ) {
			continue;
		}
		if ( $kind && ( ! $is_url || is_allowed_url( $value ) ) ) {
			$attributes[ $name ] = 'lang' === $name ? tidy( $value ) : $value;
		} elseif ( isset( $game['styles'][ $name ] ) && is_allowed_css( $css ) ) {
			$styles[] = "$name:$css";
		} else {
			$refused[] = $name;
		}
	}
	if ( $styles ) {
		$attributes['style'] = implode( ';', $styles );
	}
	return array( $attributes, $refused );
}

function render_tag( string $tag, array $attributes, string $content = '' ): string {
	$html = "<$tag";
	foreach ( $attributes as $name => $value ) {
		$html .= " $name=\"" . escape_value( $value ) . '"';
	}
	return "$html>$content</$tag>";
}

function render_game( string $typed, array $settings ): string {
	$campaign = find_setting( $settings, 'campaign' );
	if ( '' !== $campaign ) {
		return render_campaign( $campaign, $settings );
	}
	$games = catalog()['games'];
	$tag   = preg_replace( '/[\s_]+/', '-', strtolower( tidy( read_value( $typed ) ) ) );
	if ( '' === $tag && '' !== find_setting( $settings, 'games' ) ) {
		$tag = PICKER_TAG;
	}
	if ( ! isset( $games[ $tag ] ) ) {
		/* translators: 1: the games' tags, 2: what was typed. */
		$message = __( 'game takes %1$s, not "%2$s".', 'arcade-elements' );
		return render_problem( sprintf( $message, implode( ', ', array_keys( $games ) ), $tag ) );
	}

	// A leaderboard is for one game, so the picker refuses those settings as it does any that it lacks.
	list( $settings, $board )     = PICKER_TAG === $tag ? array( $settings, null ) : split_off_board( $settings );
	list( $attributes, $refused ) = read_settings( $games[ $tag ], $settings );
	$attributes                  += enqueue_loader();
	$below                        = '';
	if ( null !== $board ) {
		$attributes['id'] = wp_unique_id( 'arcade-game-' );
		$below            = render_board( $board, $attributes );
	}
	reserve_space( $tag );

	$noscript = '<noscript>' . esc_html__( 'This game needs JavaScript.', 'arcade-elements' ) . '</noscript>';
	$html     = render_tag( $tag, $attributes, $noscript ) . $below;
	if ( $refused ) {
		/* translators: 1: a game's tag, 2: names of settings. */
		$message = __( '%1$s has no such setting, or its value is not allowed: %2$s.', 'arcade-elements' );
		$html   .= render_problem( sprintf( $message, $tag, implode( ', ', $refused ) ) );
	}
	return $html;
}
