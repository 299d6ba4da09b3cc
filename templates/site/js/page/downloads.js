// From disk, a browser ignores `download` and shows the file instead. A tab of its own keeps the page and its game.
"use strict";

addEventListener("DOMContentLoaded", () => {
  if (location.protocol !== "file:") return;
  for (const link of document.querySelectorAll("a[download]")) link.setAttribute("target", "_blank");
});
