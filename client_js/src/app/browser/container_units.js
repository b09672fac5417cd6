/**
 * Gives `--cqw` and `--cqh` their values where the browser has no container units, as in Safari 15.
 * The build writes every such unit in terms of those two: see `build/container_units.mjs`.
 */
export function measureContainers() {
  const [sheet] = document.styleSheets;
  const containers = [...sheet.cssRules]
    .filter((rule) => rule instanceof CSSStyleRule)
    .filter(({ style }) => style.getPropertyValue("--container"))
    .map(({ selectorText }) => selectorText)
    .join();
  // A container's size counts for what is inside it, and not for itself.
  sheet.insertRule(
    `:where(${containers}) > * { --cqw: var(--measured-w, 1vw); --cqh: var(--measured-h, 1vh) }`,
    sheet.cssRules.length,
  );

  /** @param {HTMLElement} container */
  const measure = (container) => {
    const style = getComputedStyle(container);
    /** @type {(name: string, size: number, ...paddings: string[]) => void} */
    const note = (name, size, ...paddings) => {
      const inner = paddings.reduce((rest, padding) => rest - Number.parseFloat(padding), size);
      container.style.setProperty(name, `${inner / 100}px`);
    };
    note("--measured-w", container.clientWidth, style.paddingLeft, style.paddingRight);
    if (style.getPropertyValue("--container").trim() === "size") {
      note("--measured-h", container.clientHeight, style.paddingTop, style.paddingBottom);
    }
  };

  /** @type {HTMLElement[]} */
  let watched = [];
  // Measuring can resize the container, and browsers report an error if an observer does that.
  const resizes = new ResizeObserver(() => requestAnimationFrame(() => watched.forEach(measure)));
  const watch = () => {
    const found = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(containers)]);
    for (const gone of watched.filter((one) => !found.includes(one))) resizes.unobserve(gone);
    for (const added of found.filter((one) => !watched.includes(one))) {
      measure(added);
      resizes.observe(added);
    }
    watched = found;
  };
  new MutationObserver(watch).observe(document.body, { childList: true, subtree: true });
  watch();
}
