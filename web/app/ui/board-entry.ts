/** Selects the square by which the keyboard enters the board. */
export const BOARD_ENTRY = '[data-square][tabindex="0"]';
