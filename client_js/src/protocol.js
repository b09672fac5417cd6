/**
 * The shapes that the server sends. protocol/README.md is the spec.
 *
 * @typedef {object} Rules
 * @property {9 | 10 | 12} tiles
 * @property {"high_closed" | "low_total" | "never"} one_die
 * @property {"any" | "faces" | "single"} split
 * @property {"sum" | "count" | "digits"} scoring
 * @property {"lowest_total" | "most_rounds" | "most_shuts" | "first_shut"} goal
 * @property {number} rounds
 * @property {boolean} shut_wins_round
 *
 * @typedef {{player: string, name: string, bot: string | null, away: boolean}} Seat
 *
 * @typedef {object} Turn
 * @property {number} step
 * @property {number} round
 * @property {number} seat
 * @property {number[]} open
 * @property {number[] | null} dice
 * @property {number[]} can_roll
 * @property {number[][]} moves
 * @property {number | null} deadline
 *
 * @typedef {{seat: number, round: number, dice: number[], open: number[], score: number}} EndedTurn
 * @typedef {{total: number, rounds_won: number, shuts: number}} Standing
 *
 * @typedef {object} Table
 * @property {string} code
 * @property {string} title
 * @property {string | null} host
 * @property {string | null} lobby
 * @property {Rules} rules
 * @property {number} turn_seconds
 * @property {"waiting" | "playing" | "finished"} phase
 * @property {(Seat | null)[]} seats
 * @property {Turn | null} turn
 * @property {EndedTurn | null} last_turn
 * @property {number} round
 * @property {(number | null)[][]} scores
 * @property {(Standing | null)[]} standings
 * @property {number[]} winners
 * @property {string} commitment
 * @property {string | null} salt
 * @property {string | null} seed
 * @property {string | null} next
 *
 * @typedef {{type: string, seat?: number, dice?: number[], tiles?: number[], by?: string}} TableEvent
 * @typedef {{online: string[], watching: number}} Presence
 * @typedef {{code: string, message: string}} Refusal
 * @typedef {{type: string, [field: string]: unknown}} Command
 * @typedef {{title?: string, rules?: Rules, seats?: number, turn_seconds?: number}} TableOptions
 *
 * @typedef {{type: "snapshot", seq: number, table: Table, you: string | null, now: number}
 *   | {type: "update", seq: number, events: TableEvent[], changes: Partial<Table>}
 *   | {type: "ok", id: number}
 *   | {type: "error", id?: number | null} & Refusal
 *   | {type: "presence"} & Presence
 *   | {type: "pong", now: number}
 *   | {type: "outage"}} ServerMessage
 */

export {};
