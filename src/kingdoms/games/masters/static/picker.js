// Choosing a square in a form: on a copy of the map, or by its letter and number.
import { $, $$ } from "../../js/dom.js";

export const SQUARE = 40;
const LAYERS = ":is([data-region=land], [data-region=realm_land], [data-region=pawns]) > svg";

export function squareAt(land, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(land.getScreenCTM().inverse());
  const columns = land.dataset.columns.split(" ");
  const [column, row] = [columns[Math.floor(x / SQUARE)], Math.floor(y / SQUARE) + 1];
  return column && row >= 1 && row <= columns.length ? `${land.dataset.board}:${column}${row}` : null;
}

class SquarePicker extends HTMLElement {
  connectedCallback() {
    this.onchange = () => {
      const [board, column, row] = $$("select", this).map(({ value }) => value);
      this.choose(`${board}:${column}${row}`);
    };
    this.onclick = (event) => {
      if (event.target.closest(".inset")) this.choose(squareAt($("[data-board]", this), event) ?? this.key);
    };
    this.closest("form").addEventListener("input", ({ target }) => target.type === "number" && this.mark());
    this.closest("form").addEventListener("restored", () => this.choose($("input", this).value));
    // By the next frame, the form has been filled with the square that was tapped.
    requestAnimationFrame(() => this.choose($("input", this).value));
  }

  choose(key) {
    const [, ...parts] = key.match(/^(\d+):([A-Z]+)(\d+)$/);
    const [board, ...axes] = $$("select", this);
    board.value = parts[0];
    board.selectedIndex = Math.max(board.selectedIndex, 0); // A draft may name a cave that has been left.
    const { size } = board.selectedOptions[0].dataset;
    axes.forEach((axis, n) => {
      axis.value = parts[n + 1];
      axis.selectedIndex = Math.min(axis.selectedIndex, size - 1);
      for (const option of axis.options) option.hidden = option.disabled = option.index >= size;
    });
    this.key = $("input", this).value = `${board.value}:${axes[0].value}${axes[1].value}`;
    const inset = $(".inset", this);
    inset.hidden = $(".map [data-board]").dataset.board !== board.value;
    inset.replaceChildren(...$$(`.map > ${LAYERS}`).map((layer) => layer.cloneNode(true)), $(".pin", this).parentNode);
    this.mark();
  }

  // The form's own numbers say how much ground is taken, where the picker does not.
  mark() {
    const [, column, row] = $$("select", this);
    const { width, height, side } = this.closest("form").elements;
    const span = (input) => SQUARE * Math.max((input ?? side)?.value ?? this.dataset.span, 1);
    const box = { x: column.selectedIndex * SQUARE, y: row.selectedIndex * SQUARE, width: span(width), height: span(height) };
    for (const [name, value] of Object.entries(box)) $(".pin", this).setAttribute(name, value);
  }
}

customElements.define("square-picker", SquarePicker);

// A form that stands on the page is drawn afresh now and then.
document.addEventListener("drawn", () => $$("#board square-picker").forEach((picker) => picker.key && picker.choose(picker.key)));
