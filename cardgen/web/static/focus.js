// In a narrow window the card and the notices stick to its edges. They must not cover the field in use.

import { byId } from "./dom.js";

export function keepFocusInSight() {
  const edges = { "--top-edge": byId("watched"), "--bottom-edge": byId("status") };
  const observer = new ResizeObserver(() => {
    for (const [name, edge] of Object.entries(edges)) {
      const isStuck = getComputedStyle(edge).position === "sticky";
      document.documentElement.style.setProperty(name, `${isStuck ? edge.offsetHeight : 0}px`);
    }
    if (document.activeElement?.matches("input, textarea")) {
      document.activeElement.scrollIntoView({ block: "nearest" });
    }
  });
  for (const edge of Object.values(edges)) observer.observe(edge);
}
