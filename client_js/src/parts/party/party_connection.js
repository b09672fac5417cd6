/** @import { ConnectionState } from "../../client/connection/room_connection.js" */
/** @import { Choosing, HostNotes, Leader, OwnTurn, PartyMessage, PartyOutline, View } from "../../client/protocol.js" */
import { RoomConnection } from "../../client/connection/room_connection.js";

/**
 * The latest of each of the server's messages.
 * @typedef {object} PartyNews
 * @property {PartyOutline | null} outline
 * @property {View | null} view Never comes before `outline`.
 * @property {OwnTurn | null} own
 * @property {Choosing | null} choosing Null unless it is about the step in `view`.
 * @property {Leader[]} leaders
 * @property {number} level How many more share the last leader's place.
 * @property {Omit<HostNotes, "type">} notes Only a host is sent any.
 *
 * @typedef {ConnectionState & PartyNews} PartyState
 */

/** @type {PartyState} */
export const NOT_CONNECTED = {
  status: "connecting",
  refusal: null,
  outline: null,
  view: null,
  own: null,
  choosing: null,
  leaders: [],
  level: 0,
  notes: { masked: [], can_allow: false, removed: [] },
};

/** One person's or one screen's connection to a party. */
export class PartyConnection extends RoomConnection {
  state = NOT_CONNECTED;
  #changed;

  /**
   * @param {string} url
   * @param {string | undefined} secret
   * @param {(state: PartyState) => void} changed
   */
  constructor(url, secret, changed) {
    super(url, secret, {
      changed: () => this.#show({}),
      received: (message) => this.#receive(/** @type {PartyMessage} */ (message)),
      // A new socket is sent no notes if there are none.
      lost: () => this.#show({ notes: NOT_CONNECTED.notes }),
    });
    this.#changed = changed;
  }

  /** @param {PartyMessage} message */
  #receive(message) {
    switch (message.type) {
      case "outline":
        return this.#show({ outline: message.party });
      case "view":
        this.state = { ...this.state, view: message };
        return this.arrived(message.now);
      case "turn":
        return this.#show({ own: message });
      case "choosing":
        return this.#show({ choosing: message });
      case "leaders":
        return this.#show({ leaders: message.leaders, level: message.level });
      case "host_notes":
        return this.#show({ notes: message });
    }
  }

  /** @param {Partial<PartyNews>} news */
  #show(news) {
    this.state = { ...this.state, ...news };
    const { view, choosing } = this.state;
    const inStep = view?.party.stage === "roll" || view?.party.stage === "close";
    const isCurrent = inStep && choosing?.step === view.party.step;
    this.#changed({ ...this.state, choosing: isCurrent ? choosing : null });
  }
}
