/**
 * Keeps Preact working while a browser translates the page.
 *
 * The translator replaces text nodes with `<font>` elements, but Preact keeps writing to the old
 * nodes. So we patch the old nodes to look attached, and put them back in their parent just before
 * Preact changes one. The translator then sees new text, and translates it again.
 */

/** @type {WeakSet<Node>} */
const translated = new WeakSet();

/** @param {Node} node */
const isFont = (node) => node.nodeName === "FONT";

/** @param {Node} root */
export function keepUpWithTranslators(root) {
  new MutationObserver((changes) => {
    changes.forEach(({ target, addedNodes }, index) => {
      if ([...addedNodes].some(isFont) && !isFont(target) && !translated.has(target)) {
        restoreOnNextChange(target, childrenBefore(target, changes.slice(index)));
      }
    });
  }).observe(root, { childList: true, subtree: true });
}

/**
 * Undoes `changes` on a copy of the list of children.
 * @param {Node} parent
 * @param {MutationRecord[]} changes
 */
function childrenBefore(parent, changes) {
  /** @type {Node[]} */
  const children = [...parent.childNodes];
  for (const change of changes.filter(({ target }) => target === parent).reverse()) {
    const at = change.previousSibling ? children.indexOf(change.previousSibling) + 1 : 0;
    children.splice(at, change.addedNodes.length, ...change.removedNodes);
  }
  return children;
}

/**
 * @param {Node} parent
 * @param {Node[]} own The children that Preact gave it.
 */
function restoreOnNextChange(parent, own) {
  /** @type {[any, string][]} */
  const overridden = [];

  /** @type {(node: Node, name: string, how: PropertyDescriptor) => void} */
  const override = (node, name, how) => {
    Object.defineProperty(node, name, { ...how, configurable: true });
    overridden.push([node, name]);
  };

  const restore = () => {
    translated.delete(parent);
    for (const [node, name] of overridden) delete node[name];
    for (const child of [...parent.childNodes]) if (!own.includes(child)) child.remove();
    // Don't move a node that is already in place, since it would lose the focus.
    own.forEach((child, index) => {
      const there = parent.childNodes[index] ?? null;
      if (there !== child) parent.insertBefore(child, there);
    });
  };

  /** @type {(node: any, method: string) => void} */
  const restoreBefore = (node, method) => {
    /** @param {unknown[]} values */
    const value = (...values) => {
      restore();
      return node[method](...values);
    };
    if (method in node) override(node, method, { value });
  };

  translated.add(parent);
  restoreBefore(parent, "insertBefore");
  restoreBefore(parent, "moveBefore");
  own.forEach((child, index) => {
    override(child, "parentNode", { value: parent });
    override(child, "nextSibling", { value: own[index + 1] ?? null });
    restoreBefore(child, "remove");
    if (child instanceof Text) {
      override(child, "data", {
        get: () => child.nodeValue,
        set(text) {
          restore();
          child.data = text;
        },
      });
    }
  });
}
