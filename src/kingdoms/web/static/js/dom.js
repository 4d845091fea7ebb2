export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Only for what our own templates drew.
export const parse = (html) => make("template", { innerHTML: html }).content;

// Regions are redrawn, so events are heard on the document and matched by selector.
export function on(type, selector, respond) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) respond(element, event);
  });
}
