// Runs before the first paint, so that a dark page never flashes white and a blind maze is never glimpsed.
"use strict";

{
  const root = document.documentElement;
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const applyTheme = () => {
    const { theme } = loadProgress();
    root.dataset.theme = theme === "auto" ? (systemDark.matches ? "dark" : "light") : theme;
    dispatchEvent(new Event("themechange"));
  };
  root.classList.add("js");
  root.classList.toggle("blind", loadProgress().blind);
  applyTheme();
  systemDark.addEventListener("change", applyTheme);
  addEventListener("pageshow", (event) => event.persisted && applyTheme());

  addEventListener("DOMContentLoaded", () => {
    onClick("#theme", () => {
      const dark = root.dataset.theme !== "dark";
      const theme = dark === systemDark.matches ? "auto" : dark ? "dark" : "light";
      changeProgress((progress) => (progress.theme = theme));
      applyTheme();
    });
  });
}
