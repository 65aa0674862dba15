/** The built-in pieces share one image, since a browser sets up a whole document for each SVG that it shows. */
export const PIECE_SHEET = { columns: "kqrbnp", rows: "wb" };
