const VERSION = 1;

/** The tab's own storage still survives a reload where the lasting one is blocked or full. */
const AREAS = /** @type {const} */ (["localStorage", "sessionStorage"]);

/**
 * One value that the browser keeps, as `{version, value}` under `shutbox.NAME`.
 * Blocked or damaged storage never throws, and a later release's value is never overwritten.
 * @template T
 */
export class Stored {
  /** @type {T | undefined} */
  #unsaved;
  #key;

  /**
   * @param {string} name
   * @param {(value: any) => boolean} isValid
   */
  constructor(name, isValid) {
    this.name = name;
    this.isValid = isValid;
    this.#key = `shutbox.${name}`;
  }

  /** @returns {T | undefined} */
  read() {
    if (this.#unsaved !== undefined) return this.#unsaved;
    return AREAS.map((area) => this.#recordIn(area)).find(
      (record) => record?.version === VERSION && this.isValid(record.value),
    )?.value;
  }

  /**
   * @param {T} value
   * @returns {boolean} Whether it will outlast the tab.
   */
  write(value) {
    this.#unsaved = value;
    for (const area of AREAS) {
      if (this.#recordIn(area)?.version > VERSION) continue;
      try {
        globalThis[area].setItem(this.#key, JSON.stringify({ version: VERSION, value }));
        if (area === AREAS[0]) this.#unsaved = undefined;
        return area === AREAS[0];
      } catch {
        // The next area may take it, and memory has it until the page closes.
      }
    }
    return false;
  }

  /** @param {typeof AREAS[number]} area */
  #recordIn(area) {
    try {
      return JSON.parse(globalThis[area].getItem(this.#key) ?? "null");
    } catch {
      return null;
    }
  }
}
