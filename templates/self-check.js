// Reads a decimal, a fraction or a percentage, and compares it with ranges that the marker computed.
"use strict";

/**
 * @typedef {[number | string, number | string]} Span Both ends are inside. An infinite one is a string.
 * @typedef {object} Check
 * @property {Span[][]} right Each accepted answer, with a span for each of its numbers.
 * @property {Span[][]} mistakes The same for each listed mistake.
 * @property {string} thousands The mark that makes `1,234` or `1.234` a thousand and more.
 * @property {boolean} percentages Whether a % sign can only mean a hundredth.
 */

(() => {
  /** @type {(text: string, check: Check) => number} */
  const decimal = (text, check) => {
    const grouped = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/.exec(text);
    if (grouped?.[1] === check.thousands) return NaN;
    if (/^[+-]?inf$/i.test(text)) return text[0] === "-" ? -Infinity : Infinity;
    const plain = /^[+-]?(\d+([.,]\d+)?|\.\d+)(e[+-]?\d{1,3})?$/i.test(text);
    return plain ? Number(text.replace(",", ".")) : NaN;
  };

  /** @type {(typed: string, check: Check) => number} */
  const read = (typed, check) => {
    const text = typed.trim().replaceAll("−", "-");
    const pieces = text.split("/").map((piece) => piece.trim());
    if (pieces.length === 2) {
      const quotient = decimal(pieces[0], check) / decimal(pieces[1], check);
      return Number.isFinite(quotient) ? quotient : NaN;
    }
    return text.endsWith("%") && check.percentages
      ? decimal(text.slice(0, -1).trim(), check) / 100
      : decimal(text, check);
  };

  /** @type {(value: number, span: Span) => boolean} */
  const within = (value, [low, high]) =>
    Number(low) <= value && value <= Number(high);

  /** @type {(form: HTMLFormElement) => [string, string | Node]} */
  const judge = (form) => {
    /** @type {Check} */
    const check = JSON.parse(form.dataset.check ?? "");
    const values = Array.from(form.querySelectorAll("input"), (input) =>
      input.type === "text" ? read(input.value, check) : Number(input.checked),
    );
    if (values.some(Number.isNaN)) {
      return ["unread", "Type a plain number, such as 0.25, 1/4 or 25%."];
    }
    /** @param {Span[]} spans */
    const fits = (spans) => values.every((x, at) => within(x, spans[at]));
    if (check.right.some(fits)) return ["full", "Right."];
    const says =
      form.querySelectorAll("template")[check.mistakes.findIndex(fits)];
    if (says) return ["none", says.content.cloneNode(true)];
    const right = values.filter((x, at) =>
      check.right.some((spans) => within(x, spans[at])),
    );
    if (!form.querySelector(".boxes")) return ["none", "Not right."];
    if (right.length === values.length) return ["full", "Right."];
    return right.length
      ? ["some", `${right.length} of the ${values.length} numbers right.`]
      : ["none", "Not right, or not to the precision that was asked."];
  };

  for (const form of document.forms) {
    const mark = form.querySelector(".mark");
    form.addEventListener("input", () => mark?.setAttribute("hidden", ""));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const [credit, words] = judge(form);
      mark?.setAttribute("class", `mark ${credit}`);
      mark?.replaceChildren(words);
      mark?.removeAttribute("hidden");
    });
  }
})();
