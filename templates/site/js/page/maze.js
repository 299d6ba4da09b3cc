// A maze's own page.
"use strict";

new Game(boardFromData(pageData()));
onClick("#print", () => print());
