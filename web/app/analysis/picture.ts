// A PNG of the board on the screen. It is copied from the page, so it has the user's colours and side.
import { PIECE_SHEET } from "../../board/piece-sheet";

const SQUARE_PX = 120;
const BOARD_PX = 8 * SQUARE_PX;
const COORDINATE_INSET_PX = 6;

async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(BOARD_PX, BOARD_PX), { src });
  await image.decode();
  return image;
}

/** An image has no style sheet, so each shape takes its looks along. */
function shapesImage(shapes: SVGElement): Promise<HTMLImageElement> {
  const copy = shapes.cloneNode(true) as SVGElement;
  for (const side of ["width", "height"]) copy.setAttribute(side, String(BOARD_PX));
  Array.from(shapes.children).forEach((shape, index) => {
    const style = getComputedStyle(shape);
    for (const name of ["color", "fill", "stroke", "stroke-width"])
      copy.children[index]?.setAttribute(name, style.getPropertyValue(name));
  });
  return loadImage(`data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`);
}

/** Shows as much of the sheet of pieces as the piece's background does. */
async function drawPiece(context: OffscreenCanvasRenderingContext2D, piece: Element, x: number, y: number) {
  const { backgroundImage, backgroundPosition } = getComputedStyle(piece);
  const sheet = await loadImage(backgroundImage.slice('url("'.length, -'")'.length));
  const [across = 0, down = 0] = backgroundPosition.split(" ").map((share) => parseFloat(share) / 100);
  const [width, height] = [PIECE_SHEET.columns.length * SQUARE_PX, PIECE_SHEET.rows.length * SQUARE_PX];
  context.save();
  context.beginPath();
  context.rect(x, y, SQUARE_PX, SQUARE_PX);
  context.clip();
  context.drawImage(sheet, x - across * (width - SQUARE_PX), y - down * (height - SQUARE_PX), width, height);
  context.restore();
}

async function drawSquare(context: OffscreenCanvasRenderingContext2D, square: HTMLElement, index: number) {
  const [column, row] = [index % 8, Math.floor(index / 8)];
  const [x, y] = [column * SQUARE_PX, row * SQUARE_PX];
  const style = getComputedStyle(square);
  for (const fill of [style.backgroundColor, style.getPropertyValue("--tint")]) {
    context.fillStyle = fill;
    context.fillRect(x, y, SQUARE_PX, SQUARE_PX);
  }
  const [file = "", rank = ""] = square.dataset.square ?? "";
  context.fillStyle = "#2c4356";
  if (column === 0) context.fillText(rank, x + 2 * COORDINATE_INSET_PX, y + 4 * COORDINATE_INSET_PX);
  if (row === 7)
    context.fillText(file, x + SQUARE_PX - 2 * COORDINATE_INSET_PX, y + SQUARE_PX - COORDINATE_INSET_PX);
  const piece = square.querySelector(".jd-piece");
  if (piece) await drawPiece(context, piece, x, y);
}

export async function drawPicture(): Promise<Blob> {
  const canvas = new OffscreenCanvas(BOARD_PX, BOARD_PX);
  const context = canvas.getContext("2d")!;
  Object.assign(context, { font: "600 20px system-ui, sans-serif", textAlign: "center" });
  const squares = Array.from(document.querySelectorAll<HTMLElement>(".desk-board [data-square]"));
  await Promise.all(squares.map((square, index) => drawSquare(context, square, index)));
  const shapes = document.querySelector<SVGElement>(".own-shapes svg");
  if (shapes) context.drawImage(await shapesImage(shapes), 0, 0, BOARD_PX, BOARD_PX);
  return canvas.convertToBlob();
}
