// Which leaderboard belongs to which game, as a page's markup says it before either has a script.

export const BOARD_TAG = 'arcade-leaderboard';

export function gameOf(board: Element): Element | null | undefined {
  const id = /[^\s#"'\u201c\u201d]+/.exec(board.getAttribute('for') ?? '')?.[0];
  return id ? (board.getRootNode() as Document).getElementById(id) : board.closest('[slot=over]')?.parentElement;
}

export function boardsOf(game: Element): Element[] {
  return [...(game.getRootNode() as Document).querySelectorAll(BOARD_TAG)].filter((board) => gameOf(board) === game);
}
