// Painting a board. The drawing's text is the truth, and can be typed just as well.
import { $, $$ } from "../../js/dom.js";
import { SQUARE } from "./picker.js";

const MEADOW = ".";

function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

class BoardEditor extends HTMLElement {
  connectedCallback() {
    [this.text, this.canvas, this.size] = ["textarea", ".canvas", "[name=size]"].map((part) => $(part, this));
    this.text.oninput = () => this.draw();
    this.size.onchange = () => this.size.reportValidity() && this.resize(this.rows);
    $("[data-clears]", this).onclick = () => this.resize([]);
    this.canvas.onpointerdown = this.canvas.onpointermove = (event) => event.buttons && this.paint(event);
    // By the next frame, a kept draft is back in the text.
    requestAnimationFrame(() => this.draw());
  }

  get rows() {
    return this.text.value.split(/\s+/).filter(Boolean);
  }

  set rows(rows) {
    this.text.value = rows.join("\n");
    this.text.dispatchEvent(new Event("input", { bubbles: true }));
  }

  resize(rows) {
    const length = Math.min(Math.max(this.size.value, this.size.min), this.size.max);
    this.rows = Array.from({ length }, (_, y) => (rows[y] ?? "").padEnd(length, MEADOW).slice(0, length));
  }

  paint({ clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(this.canvas.getScreenCTM().inverse());
    const [x, y] = [Math.floor(point.x / SQUARE), Math.floor(point.y / SQUARE)];
    const [rows, brush] = [this.rows, $("[name=brush]:checked", this).value];
    if (!rows[y]?.[x] || rows[y][x] === brush) return;
    this.rows = rows.with(y, [...rows[y]].with(x, brush).join(""));
  }

  draw() {
    const rows = this.rows.slice(0, this.size.max);
    const side = rows.length * SQUARE;
    const tiles = new Map($$("[name=brush]", this).map(({ value, dataset }) => [value, dataset.tile]));
    const lines = rows.map((_, n) => `M${n * SQUARE} 0v${side}M0 ${n * SQUARE}h${side}`).join("");
    const things = rows.flatMap((row, y) =>
      [...row.slice(0, rows.length)].flatMap((ground, x) =>
        ground !== MEADOW && tiles.has(ground)
          ? shape("use", { href: `#${tiles.get(ground)}`, x: x * SQUARE, y: y * SQUARE, width: SQUARE, height: SQUARE })
          : [],
      ),
    );
    this.size.value = Math.max(rows.length, this.size.min);
    this.canvas.setAttribute("viewBox", `0 0 ${side} ${side}`);
    this.canvas.replaceChildren(
      shape("rect", { class: "ground", width: side, height: side }),
      shape("path", { class: "lines", d: lines }),
      ...things,
    );
  }
}

customElements.define("board-editor", BoardEditor);
