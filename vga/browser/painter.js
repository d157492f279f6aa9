// Turns video memory into pixels, at any size.

export const COLUMNS = 80;
export const ROWS = 25;
const CELL_WIDTH = 9;
const CELL_HEIGHT = 16;
const CURSOR_ROWS = [13, 14];
const SHADES = 16;

/** @typedef {{font: string, glyphs: string, palette: number[][]}} VideoCard */

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/**
 * The glyph's pixels that fall in one of the screen's, each with its share of it.
 * @param {number} pixel @param {number} pixels @param {number} glyphPixels
 */
function sharesOf(pixel, pixels, glyphPixels) {
  const start = (pixel * glyphPixels) / pixels;
  const end = ((pixel + 1) * glyphPixels) / pixels;
  const shares = [];
  for (let index = Math.floor(start); index < end; index++) {
    shares.push([index, (Math.min(end, index + 1) - Math.max(start, index)) / (end - start)]);
  }
  return shares;
}

/** Keeps a canvas of one size up to date. Cells are whole pixels, so their sizes may differ by one. */
export class Painter {
  #context;
  #image;
  #pixels;
  #font;
  #palette;
  /** @type {Map<string, Uint8Array>} */
  #coverages = new Map();
  /** Each cell's character, attribute and cursor as last painted. */
  #painted = new Int32Array(COLUMNS * ROWS).fill(-1);

  /** @param {HTMLCanvasElement} canvas @param {VideoCard} card */
  constructor(canvas, card) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.#image = new ImageData(canvas.width, canvas.height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    this.#font = bytesOf(card.font);
    this.#palette = card.palette;
  }

  /** @param {Uint8Array} cells @param {number[] | undefined} cursor */
  paint(cells, cursor) {
    const { width, height } = this.#image;
    const cursorAt = cursor ? cursor[1] * COLUMNS + cursor[0] : -1;
    let [left, top, right, bottom] = [width, height, 0, 0];
    for (let index = 0; index < COLUMNS * ROWS; index++) {
      const look = cells[2 * index] | (cells[2 * index + 1] << 8) | (Number(index === cursorAt) << 16);
      if (look === this.#painted[index]) continue;
      this.#painted[index] = look;
      const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
      const [x, nextX] = [column, column + 1].map((edge) => Math.floor((width * edge) / COLUMNS));
      const [y, nextY] = [row, row + 1].map((edge) => Math.floor((height * edge) / ROWS));
      const coverage = this.#coverage(look & 0xff, index === cursorAt, nextX - x, nextY - y);
      this.#fill(x, y, nextX - x, coverage, this.#shades(cells[2 * index + 1]));
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, nextX), nextY];
    }
    if (right) this.#context.putImageData(this.#image, 0, 0, left, top, right - left, bottom - top);
  }

  /** @param {number} x @param {number} y @param {number} width @param {Uint8Array} coverage @param {Uint32Array} shades */
  #fill(x, y, width, coverage, shades) {
    const [pixels, stride] = [this.#pixels, this.#image.width];
    for (let from = 0, to = y * stride + x; from < coverage.length; to += stride - width) {
      for (const end = from + width; from < end; ) pixels[to++] = shades[coverage[from++]];
    }
  }

  /** @type {Uint32Array[]} */
  #shadesByAttribute = [];

  /** From background to foreground. @param {number} attribute */
  #shades(attribute) {
    const [ground, ink] = [this.#palette[attribute >> 4], this.#palette[attribute & 15]];
    /** @param {number} shade */
    const rgba = (shade) => [...ground.map((level, n) => level + ((ink[n] - level) * shade) / (SHADES - 1)), 255];
    return (this.#shadesByAttribute[attribute] ??= new Uint32Array(
      Uint8ClampedArray.from([...Array(SHADES).keys()].flatMap(rgba)).buffer,
    ));
  }

  /**
   * A glyph at its final size, as shades. Only a pixel that lies across an edge is a blend, so it is sharp.
   * @param {number} code @param {boolean} hasCursor @param {number} width @param {number} height
   */
  #coverage(code, hasCursor, width, height) {
    const key = `${code} ${hasCursor} ${width} ${height}`;
    let coverage = this.#coverages.get(key);
    if (coverage) return coverage;
    // The ninth column is blank, except that lines and blocks carry on into the next cell.
    const carries = Number(code >= 0xc0 && code < 0xe0);
    const rows = Array.from(this.#font.subarray(code * CELL_HEIGHT, (code + 1) * CELL_HEIGHT), (bits, row) =>
      hasCursor && CURSOR_ROWS.includes(row) ? 0x1ff : (bits << 1) | (bits & carries),
    );
    const across = Array.from({ length: width }, (_, x) => sharesOf(x, width, CELL_WIDTH));
    coverage = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      const down = sharesOf(y, height, CELL_HEIGHT);
      for (let x = 0; x < width; x++) {
        let lit = 0;
        for (const [row, tall] of down) {
          for (const [column, wide] of across[x]) lit += ((rows[row] >> (CELL_WIDTH - 1 - column)) & 1) * tall * wide;
        }
        coverage[y * width + x] = Math.round(lit * (SHADES - 1));
      }
    }
    this.#coverages.set(key, coverage);
    return coverage;
  }
}
