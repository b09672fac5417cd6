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
 * @typedef {"easy" | "medium" | "expert"} Level
 * @typedef {{player: string, name: string, bot: Level | null, away: boolean}} Seat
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
 * @property {boolean} [hurried]
 *
 * @typedef {{seat: number, round: number, dice: number[], open: number[], score: number}} EndedTurn
 * @typedef {{total: number, rounds_won: number, shuts: number}} Standing
 *
 * @typedef {object} Table
 * @property {string} code
 * @property {string} title
 * @property {string | null} host
 * @property {string | null} [absent_host]
 * @property {string | null} lobby
 * @property {Rules} rules
 * @property {number} turn_seconds
 * @property {boolean} coach
 * @property {boolean} quick
 * @property {number | null} starts_at
 * @property {string[]} removed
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
 * @typedef {{type: string, seat?: number, step?: number, dice?: number[], tiles?: number[],
 *   winners?: number[], by?: string, reason?: string}} TableEvent
 * @typedef {{seq: number, events: TableEvent[], changes: Partial<Table>}} Update
 * @typedef {{seat: number, step: number, tiles: number[]}} Picks
 * @typedef {{seat: number | null,
 *   emote: "clap" | "wow" | "laugh" | "oops" | "luck" | "heart"}} Reaction
 * @typedef {{online: string[], watching: number, host_online: boolean}} Presence
 * @typedef {{code: string, message: string}} Refusal
 * @typedef {{type: string, [field: string]: unknown}} Command
 * @typedef {{title?: string, rules?: Rules, seats?: number, turn_seconds?: number,
 *   lobby?: string | null, coach?: boolean}} TableOptions
 * @typedef {Pick<Table, "code" | "title" | "phase" | "rules" | "turn_seconds" | "coach" | "quick"
 *   | "seats" | "round"> & {free_seats: number, watching: number}} LobbyRow
 *
 * @typedef {"shut" | "score"} Aim
 * @typedef {{shut_chance: number, expected_score: number}} Prospects
 * @typedef {Prospects & {aim: Aim, moves: (Prospects & {tiles: number[]})[],
 *   rolls: (Prospects & {count: number})[]}} Odds
 * @typedef {{seq: number, round: number, open: number[], dice: number[] | null,
 *   chosen: number | number[], best: number | number[], cost: number}} CostlyChoice
 * @typedef {{round: number, luck: number, skill: number, score: number,
 *   stand_in: number, unaided: boolean}} ReviewedTurn
 * @typedef {{choices: number, accuracy: number | null, par: number, luck: number, skill: number,
 *   stand_in: number, turns: ReviewedTurn[], mistakes: CostlyChoice[]}} ReviewedSeat
 * @typedef {{aim: Aim, seats: (ReviewedSeat | null)[]}} MatchReview
 *
 * @typedef {{type: "snapshot", seq: number, table: Table, you: string | null, now: number}
 *   | {type: "update"} & Update
 *   | {type: "picks"} & Picks
 *   | {type: "reaction"} & Reaction
 *   | {type: "lobby", name: string, tables: LobbyRow[]}
 *   | {type: "ok", id: number}
 *   | {type: "error", id?: number | null} & Refusal
 *   | {type: "presence"} & Presence
 *   | {type: "pong", now: number}
 *   | {type: "outage"}} ServerMessage
 */

export const MAIN_LOBBY = "main";

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "expert"];
