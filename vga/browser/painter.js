// Turns video memory into pixels, at any size.
//
// A desynchronized canvas or an OffscreenCanvas would save a frame at times, but either can stay black.

/** The bits of a glyph's nine columns, from the left. */
const BIT_PLACES = [8, 7, 6, 5, 4, 3, 2, 1, 0];
const CELL_HEIGHT = 16;
const CURSOR_ROWS = [13, 14];
const SHADES = 16;

/** @typedef {{font: string, glyphs: string, palette: number[][]}} VideoCard */

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/**
 * Stretches one line of levels. Each new pixel is the mean of the stretch of old ones that it covers.
 * @param {number[]} levels @param {number} pixels
 */
function stretched(levels, pixels) {
  const line = [];
  for (let pixel = 0; pixel < pixels; pixel++) {
    const start = (pixel * levels.length) / pixels;
    const end = ((pixel + 1) * levels.length) / pixels;
    let sum = 0;
    for (let index = Math.floor(start); index < end; index++) {
      sum += levels[index] * (Math.min(end, index + 1) - Math.max(start, index));
    }
    line.push(sum / (end - start));
  }
  return line;
}

/** Where each cell starts, and where the last ends. @param {number} pixels @param {number} cells */
const edgesOf = (pixels, cells) => Array.from({ length: cells + 1 }, (_, edge) => Math.floor((pixels * edge) / cells));

/** Keeps a canvas of one size up to date. Cells are whole pixels, so their sizes may differ by one. */
export class Painter {
  #context;
  /** One row's worth of pixels, which stays in the processor's cache as a whole screen would not. */
  #strip;
  #pixels;
  #font;
  #palette;
  #lefts;
  #tops;
  #columns;
  /** @type {Map<number, Uint8Array>} */
  #coverages = new Map();
  /** Each cell's character, attribute and cursor as last painted. */
  #painted;

  /** @param {HTMLCanvasElement} canvas @param {VideoCard} card @param {number[]} size */
  constructor(canvas, card, [columns, rows]) {
    this.#columns = columns;
    this.#painted = new Int32Array(columns * rows).fill(-1);
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.#strip = new ImageData(canvas.width, Math.ceil(canvas.height / rows));
    this.#pixels = new Int32Array(this.#strip.data.buffer);
    this.#font = bytesOf(card.font);
    this.#palette = card.palette;
    this.#lefts = edgesOf(canvas.width, columns);
    this.#tops = edgesOf(canvas.height, rows);
  }

  /** @param {Uint8Array} cells @param {number[] | undefined} cursor */
  paint(cells, cursor) {
    for (let row = 0; row < this.#tops.length - 1; row++) {
      this.#paintRow(row, cells, cursor?.[1] === row ? cursor[0] : -1);
    }
  }

  /**
   * Sends each run of changed cells to the canvas.
   * @param {number} row @param {Uint8Array} cells @param {number} cursorColumn
   */
  #paintRow(row, cells, cursorColumn) {
    const top = this.#tops[row];
    const height = this.#tops[row + 1] - top;
    let left = 0;
    for (let column = 0; column <= this.#columns; column++) {
      const x = this.#lefts[column];
      if (column < this.#columns && this.#update(row, column, cells, column === cursorColumn)) continue;
      if (left < x) this.#context.putImageData(this.#strip, 0, top, left, 0, x - left, height);
      left = this.#lefts[column + 1];
    }
  }

  /**
   * Draws a cell on the strip if it has changed, and says whether it had.
   * @param {number} row @param {number} column @param {Uint8Array} cells @param {boolean} hasCursor
   */
  #update(row, column, cells, hasCursor) {
    const index = row * this.#columns + column;
    const look = cells[2 * index] | (cells[2 * index + 1] << 8) | (Number(hasCursor) << 16);
    if (look === this.#painted[index]) return false;
    this.#painted[index] = look;
    const x = this.#lefts[column];
    const width = this.#lefts[column + 1] - x;
    const coverage = this.#coverage(cells[2 * index], hasCursor, width, this.#tops[row + 1] - this.#tops[row]);
    this.#fill(x, width, coverage, this.#shades(cells[2 * index + 1]));
    return true;
  }

  /** @param {number} x @param {number} width @param {Uint8Array} coverage @param {Int32Array} shades */
  #fill(x, width, coverage, shades) {
    const pixels = this.#pixels;
    const stride = this.#strip.width;
    for (let from = 0, to = x; from < coverage.length; to += stride - width) {
      for (const end = from + width; from < end; ) pixels[to++] = shades[coverage[from++]];
    }
  }

  /** @type {Int32Array[]} */
  #shadesByAttribute = [];

  /** Return the shades from background to foreground. @param {number} attribute */
  #shades(attribute) {
    if (this.#shadesByAttribute[attribute]) return this.#shadesByAttribute[attribute];
    const [ground, ink] = [this.#palette[attribute >> 4], this.#palette[attribute & 15]];
    /** @param {number} shade */
    const rgba = (shade) => [...ground.map((level, n) => level + ((ink[n] - level) * shade) / (SHADES - 1)), 255];
    return (this.#shadesByAttribute[attribute] = new Int32Array(
      Uint8ClampedArray.from([...Array(SHADES).keys()].flatMap(rgba)).buffer,
    ));
  }

  /**
   * A glyph at its final size, as shades.
   * @param {number} code @param {boolean} hasCursor @param {number} width @param {number} height
   */
  #coverage(code, hasCursor, width, height) {
    // A cell is one of two widths and one of two heights, so odd or even tells which.
    const key = (code << 3) | (Number(hasCursor) << 2) | ((width & 1) << 1) | (height & 1);
    let coverage = this.#coverages.get(key);
    if (!coverage) this.#coverages.set(key, (coverage = this.#scaled(code, hasCursor, width, height)));
    return coverage;
  }

  /**
   * Only a pixel that lies across an edge is a blend, so it is sharp.
   * @param {number} code @param {boolean} hasCursor @param {number} width @param {number} height
   */
  #scaled(code, hasCursor, width, height) {
    // The ninth column is blank, except that lines and blocks carry on into the next cell.
    const carries = Number(code >= 0xc0 && code < 0xe0);
    const rows = Array.from(this.#font.subarray(code * CELL_HEIGHT, (code + 1) * CELL_HEIGHT), (bits, row) =>
      hasCursor && CURSOR_ROWS.includes(row) ? 0x1ff : (bits << 1) | (bits & carries),
    );
    const wideRows = rows.map((bits) => stretched(BIT_PLACES.map((place) => (bits >> place) & 1), width));
    const coverage = new Uint8Array(width * height);
    for (let x = 0; x < width; x++) {
      const column = stretched(wideRows.map((row) => row[x]), height);
      for (let y = 0; y < height; y++) coverage[y * width + x] = Math.round(column[y] * (SHADES - 1));
    }
    return coverage;
  }
}
