// Guards answers that are typed and not yet saved. The site works without it.
"use strict";

(() => {
  const form = document.querySelector("form");
  const progress = document.getElementById("progress");
  if (!form || !progress) return;

  let unsaved = false;
  form.addEventListener("input", () => {
    unsaved = true;
    progress.textContent = "You have changes that are not saved yet.";
  });
  form.addEventListener("submit", () => (unsaved = false));
  window.addEventListener("beforeunload", (event) => {
    if (unsaved) event.preventDefault();
  });
  // Enter saves, and comes back to the part that it was pressed in.
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement))
      return;
    event.preventDefault();
    form.requestSubmit(event.target.closest(".part")?.querySelector("button"));
  });
})();
