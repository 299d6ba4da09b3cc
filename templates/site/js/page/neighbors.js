// On a maze's page, Next and Previous keep to the filter that the index put in the address.
"use strict";

/**
 * What mazebook/output/site/cards.py wrote. Each list has the nearest maze first.
 * @typedef {{page: string, title: string, shared: string[]}} Neighbor
 * @typedef {{root: string, facets: Record<string, string>, prev: Neighbor[], next: Neighbor[]}} Neighbors
 */

/** @param {Neighbors} neighbors */
function keepToFilter({ root, facets, ...lists }) {
  const filter = [...new URLSearchParams(location.search)].filter(([name]) => Object.hasOwn(facets, name));
  if (!filter.length || filter.some(([name, value]) => facets[name] !== value)) return;
  /** @param {string} page */
  const address = (page) => `${root}${page}?${new URLSearchParams(filter)}`;
  /** @param {Neighbor[]} list */
  const nearest = (list) => list.find(({ shared }) => filter.every(([name]) => shared.includes(name)));

  for (const [way, list] of Object.entries(lists)) {
    const [link, maze] = [document.querySelector(`.neighbors [rel=${way}]`), nearest(list)];
    if (!maze) {
      link?.remove();
      continue;
    }
    link?.setAttribute("href", address(maze.page));
    link?.querySelector("span")?.replaceChildren(maze.title);
  }
  const [onward, next] = [element("#next-maze", HTMLElement), nearest(lists.next)];
  onward.setAttribute("href", address(next?.page ?? "index.html"));
  if (!next) onward.replaceChildren(say("maze.back"), ...onward.querySelectorAll(".icon"));
  document.querySelector(`nav [href="${root}index.html"]`)?.setAttribute("href", address("index.html"));
}

{
  const data = document.querySelector("#neighbors-data")?.textContent;
  if (data) keepToFilter(JSON.parse(data));
}
