// Generated from protocol/schema.json by `make schema`. Don't edit it.

export type Anything =
  | Command
  | ServerMessage
  | Hello
  | Ping
  | Sit
  | Leave
  | StandIn
  | Hurry
  | AddBot
  | Kick
  | Configure
  | RuleChoices
  | Start
  | Roll
  | Close
  | PickCommand
  | React
  | Rematch
  | Snapshot
  | Table
  | Rules
  | Seat
  | Turn
  | EndedTurn
  | Standing
  | Update
  | Created
  | Configured
  | Sat
  | Held
  | Left
  | WentAway
  | CameBack
  | HostChanged
  | HostReturned
  | Hurried
  | Started
  | Rolled
  | Closed
  | TurnEnded
  | RoundEnded
  | MatchEnded
  | RematchOpened
  | TableFields
  | Ok
  | ErrorMessage
  | Pong
  | Outage
  | Presence
  | Offers
  | Picks
  | Reaction
  | Lobby
  | LobbyRow
  | TableOptions
  | TableCode
  | TableState
  | HistoryPage
  | LobbyList
  | Site
  | MoveOdds
  | RollOdds
  | Odds
  | CostlyChoice
  | ReviewedTurn
  | ReviewedSeat
  | MatchReview
  | Refusal;
export type Command =
  | Hello
  | Ping
  | Sit
  | Leave
  | StandIn
  | Hurry
  | AddBot
  | Kick
  | Configure
  | Start
  | Roll
  | Close
  | PickCommand
  | React
  | Rematch;
export type ServerMessage =
  Snapshot | Update | Ok | ErrorMessage | Pong | Outage | Presence | Offers | Picks | Reaction | Lobby;

/**
 * Ask for the table. With no secret, one can only watch.
 */
export interface Hello {
  type: "hello";
  secret?: string | null;
  id?: number | null;
}
/**
 * Check that the socket is alive.
 */
export interface Ping {
  type: "ping";
  id?: number | null;
}
/**
 * Take a seat, or take one's seat back.
 */
export interface Sit {
  type: "sit";
  name: string;
  entropy?: string | null;
  id?: number | null;
}
/**
 * Free one's seat, or hand it to a stand-in.
 */
export interface Leave {
  type: "leave";
  id?: number | null;
}
/**
 * Hand an offline player's seat to a stand-in.
 */
export interface StandIn {
  type: "stand_in";
  seat: number;
  id?: number | null;
}
/**
 * Start a countdown for the player in turn, after which a stand-in plays.
 */
export interface Hurry {
  type: "hurry";
  step: number;
  id?: number | null;
}
/**
 * Seat a bot.
 */
export interface AddBot {
  type: "add_bot";
  level: "easy" | "expert" | "medium";
  seat?: number | null;
  id?: number | null;
}
/**
 * Remove a player or a bot. With `ban`, the player can't sit again.
 */
export interface Kick {
  type: "kick";
  seat: number;
  player?: string | null;
  ban?: boolean;
  id?: number | null;
}
/**
 * Change the table's options before the start.
 */
export interface Configure {
  type: "configure";
  title?: string;
  rules?: RuleChoices;
  lobby?: string | null;
  /**
   * 3 to 600, or 0 for no clock
   */
  turn_seconds?: number;
  coach?: boolean;
  id?: number | null;
}
/**
 * Any of the house rules. One that is left out keeps its value.
 */
export interface RuleChoices {
  tiles?: 9 | 10 | 12;
  one_die?: "high_closed" | "low_total" | "never";
  split?: "any" | "faces" | "single";
  scoring?: "count" | "digits" | "sum";
  goal?: "first_shut" | "lowest_total" | "most_rounds" | "most_shuts";
  rounds?: number;
  shut_wins_round?: boolean;
  start?: "all" | "even" | "high" | "low" | "odd";
  two_at_most?: boolean;
}
/**
 * Start the match.
 */
export interface Start {
  type: "start";
  id?: number | null;
}
/**
 * Roll one die or two.
 */
export interface Roll {
  type: "roll";
  step: number;
  count: number;
  id?: number | null;
}
/**
 * Close tiles.
 */
export interface Close {
  type: "close";
  step: number;
  /**
   * @maxItems 12
   */
  tiles: number[];
  id?: number | null;
}
/**
 * Show the others which tiles one has picked so far.
 */
export interface PickCommand {
  type: "pick";
  step: number;
  /**
   * @maxItems 12
   */
  tiles: number[];
  id?: number | null;
}
/**
 * Send a reaction to everyone at the table.
 */
export interface React {
  type: "react";
  emote: "clap" | "heart" | "laugh" | "luck" | "oops" | "wow";
  id?: number | null;
}
/**
 * Open a new table like this one.
 */
export interface Rematch {
  type: "rematch";
  id?: number | null;
}
/**
 * The whole table. It replaces the client's, even with a lower `seq`.
 */
export interface Snapshot {
  type: "snapshot";
  seq: number;
  table: Table;
  you: string | null;
  now: number;
}
/**
 * One match, as everyone sees it.
 */
export interface Table {
  code: string;
  title: string;
  host: string | null;
  lobby: string | null;
  rules: Rules;
  turn_seconds: number;
  coach: boolean;
  quick: boolean;
  phase: "finished" | "playing" | "waiting";
  starts_at: number | null;
  seats: (Seat | null)[];
  removed: string[];
  turn: Turn | null;
  last_turn: EndedTurn | null;
  round: number;
  scores: (number | null)[][];
  standings: (Standing | null)[];
  winners: number[];
  commitment: string;
  salt: string | null;
  seed: string | null;
  next: string | null;
  absent_host: string | null;
}
/**
 * A table's house rules.
 */
export interface Rules {
  /**
   * The highest tile
   */
  tiles: 9 | 10 | 12;
  /**
   * When one die may be rolled
   */
  one_die: "high_closed" | "low_total" | "never";
  /**
   * What a roll may close
   */
  split: "any" | "faces" | "single";
  /**
   * How open tiles score
   */
  scoring: "sum" | "count" | "digits";
  /**
   * What to play for
   */
  goal: "lowest_total" | "most_rounds" | "most_shuts" | "first_shut";
  /**
   * The length of a match
   */
  rounds: number;
  /**
   * The first to shut takes the round
   */
  shut_wins_round: boolean;
  /**
   * The tiles that a turn begins with
   */
  start: "all" | "low" | "high" | "odd" | "even";
  /**
   * A move closes one tile or two
   */
  two_at_most: boolean;
}
/**
 * A person or a bot at the table.
 */
export interface Seat {
  player: string;
  name: string;
  bot: ("easy" | "expert" | "medium") | null;
  away: boolean;
  held_until: number | null;
}
/**
 * The decision that is due, with every legal answer.
 */
export interface Turn {
  step: number;
  round: number;
  seat: number;
  open: number[];
  dice: number[] | null;
  can_roll: number[];
  moves: number[][];
  deadline: number | null;
  hurried: boolean;
}
/**
 * How the latest turn ended.
 */
export interface EndedTurn {
  seat: number;
  round: number;
  dice: number[];
  open: number[];
  score: number;
}
/**
 * A seat's results so far.
 */
export interface Standing {
  total: number;
  rounds_won: number;
  shuts: number;
}
/**
 * One stored change. `changes` holds the table's changed fields, each one whole.
 */
export interface Update {
  type: "update";
  seq: number;
  events: (
    | Created
    | Configured
    | Sat
    | Held
    | Left
    | WentAway
    | CameBack
    | HostChanged
    | HostReturned
    | Hurried
    | Started
    | Rolled
    | Closed
    | TurnEnded
    | RoundEnded
    | MatchEnded
    | RematchOpened
  )[];
  changes: TableFields;
}
/**
 * The table was made.
 */
export interface Created {
  type: "created";
}
/**
 * The host changed the table's options.
 */
export interface Configured {
  type: "configured";
}
/**
 * Someone took a seat, or changed their name or entropy.
 */
export interface Sat {
  type: "sat";
  seat: number;
}
/**
 * A quick-play seat is being kept for someone who is not here.
 */
export interface Held {
  type: "held";
  seat: number;
}
/**
 * A seat became free.
 */
export interface Left {
  type: "left";
  seat: number;
  reason: "clock" | "left" | "offline" | "removed";
}
/**
 * A seat's player stopped playing it.
 */
export interface WentAway {
  type: "went_away";
  seat: number;
  reason: "clock" | "left" | "offline" | "removed";
}
/**
 * A player took their seat back.
 */
export interface CameBack {
  type: "came_back";
  seat: number;
}
/**
 * The player in this seat became the host.
 */
export interface HostChanged {
  type: "host_changed";
  seat: number;
}
/**
 * The host who was replaced for being offline is back, and hosts again.
 */
export interface HostReturned {
  type: "host_returned";
}
/**
 * Another player started a countdown for this seat.
 */
export interface Hurried {
  type: "hurried";
  seat: number;
}
/**
 * The match began.
 */
export interface Started {
  type: "started";
}
/**
 * Dice were rolled.
 */
export interface Rolled {
  type: "rolled";
  seat: number;
  step: number;
  dice: number[];
  by: "bot" | "clock" | "player" | "stand_in";
}
/**
 * Tiles were closed.
 */
export interface Closed {
  type: "closed";
  seat: number;
  step: number;
  tiles: number[];
  by: "bot" | "clock" | "player" | "stand_in";
}
/**
 * A roll had no move, or the box was shut.
 */
export interface TurnEnded {
  type: "turn_ended";
  seat: number;
  round: number;
  open: number[];
  score: number;
}
/**
 * A round is over.
 */
export interface RoundEnded {
  type: "round_ended";
  round: number;
  winners: number[];
}
/**
 * The match is over.
 */
export interface MatchEnded {
  type: "match_ended";
  winners: number[];
}
/**
 * A rematch waits at this code.
 */
export interface RematchOpened {
  type: "rematch_opened";
  code: string;
}
/**
 * Any of a table's fields, each one whole.
 */
export interface TableFields {
  absent_host?: string | null;
  coach?: boolean;
  code?: string;
  commitment?: string;
  host?: string | null;
  last_turn?: EndedTurn | null;
  lobby?: string | null;
  next?: string | null;
  phase?: "finished" | "playing" | "waiting";
  quick?: boolean;
  removed?: string[];
  round?: number;
  rules?: Rules;
  salt?: string | null;
  scores?: (number | null)[][];
  seats?: (Seat | null)[];
  seed?: string | null;
  standings?: (Standing | null)[];
  starts_at?: number | null;
  title?: string;
  turn?: Turn | null;
  turn_seconds?: number;
  winners?: number[];
}
/**
 * The command with this `id` was accepted.
 */
export interface Ok {
  type: "ok";
  id: number;
}
/**
 * A command was refused.
 */
export interface ErrorMessage {
  type: "error";
  code:
    | "bad_message"
    | "illegal_move"
    | "not_allowed"
    | "not_found"
    | "not_your_turn"
    | "rate_limited"
    | "stale"
    | "table_full"
    | "unavailable"
    | "wrong_phase";
  message: string;
  id: number | null;
}
/**
 * The answer to `ping`.
 */
export interface Pong {
  type: "pong";
  now: number;
  id: number | null;
}
/**
 * The store is not answering. A snapshot follows when it does.
 */
export interface Outage {
  type: "outage";
}
/**
 * The seated players who are connected, and the number of other sockets.
 */
export interface Presence {
  type: "presence";
  online: string[];
  watching: number;
  host_online: boolean;
}
/**
 * What this socket's player may do now, beside moves. The last four are lists of seats.
 */
export interface Offers {
  type: "offers";
  commands: string[];
  stand_in: number[];
  hurry: number[];
  kick: number[];
  free: number[];
}
/**
 * The tiles that the seat in turn has picked, and not yet confirmed.
 */
export interface Picks {
  type: "picks";
  seat: number;
  step: number;
  tiles: number[];
}
/**
 * A reaction from a seat, or from a spectator if `seat` is null.
 */
export interface Reaction {
  type: "reaction";
  seat: number | null;
  emote: "clap" | "heart" | "laugh" | "luck" | "oops" | "wow";
}
/**
 * A lobby's whole list.
 */
export interface Lobby {
  type: "lobby";
  name: string;
  tables: LobbyRow[];
}
/**
 * A table as a lobby lists it.
 */
export interface LobbyRow {
  code: string;
  title: string;
  phase: "finished" | "playing" | "waiting";
  rules: Rules;
  turn_seconds: number;
  coach: boolean;
  quick: boolean;
  seats: (Seat | null)[];
  free_seats: number;
  round: number;
  watching: number;
}
/**
 * The body of `POST /api/tables`.
 */
export interface TableOptions {
  title?: string;
  rules?: RuleChoices;
  lobby?: string | null;
  /**
   * 3 to 600, or 0 for no clock
   */
  turn_seconds?: number;
  coach?: boolean;
  seats?: number;
}
/**
 * The table that was made, or that holds a seat for the caller.
 */
export interface TableCode {
  code: string;
}
/**
 * A table as it stands.
 */
export interface TableState {
  seq: number;
  table: Table;
}
/**
 * Updates in order, as they were sent.
 */
export interface HistoryPage {
  updates: Update[];
  more: boolean;
}
/**
 * A lobby's tables.
 */
export interface LobbyList {
  name: string;
  tables: LobbyRow[];
}
/**
 * What the page needs to know about its server.
 */
export interface Site {
  public_url: string | null;
  build: string;
  main_lobby: boolean;
}
/**
 * The odds of what a move leaves.
 */
export interface MoveOdds {
  tiles: number[];
  shut_chance: number;
  expected_score: number;
}
/**
 * The odds when this many dice are about to be rolled.
 */
export interface RollOdds {
  count: number;
  shut_chance: number;
  expected_score: number;
}
/**
 * A position under perfect play. `moves` and `rolls` are ranked best first for `aim`.
 */
export interface Odds {
  shut_chance: number;
  expected_score: number;
  moves: MoveOdds[];
  rolls: RollOdds[];
  aim: "score" | "shut";
}
/**
 * A choice of tiles, or of how many dice, beside the best one.
 */
export interface CostlyChoice {
  seq: number;
  round: number;
  open: number[];
  dice: number[] | null;
  chosen: number | number[];
  best: number | number[];
  cost: number;
}
/**
 * What the dice, the player's own choices and those made for them did to one turn.
 */
export interface ReviewedTurn {
  round: number;
  luck: number;
  skill: number;
  score: number;
  unaided: boolean;
  stand_in: number;
}
/**
 * One seat's match.
 */
export interface ReviewedSeat {
  choices: number;
  accuracy: number | null;
  par: number;
  luck: number;
  skill: number;
  turns: ReviewedTurn[];
  mistakes: CostlyChoice[];
  stand_in: number;
}
/**
 * A finished match beside perfect play.
 */
export interface MatchReview {
  aim: "score" | "shut";
  seats: (ReviewedSeat | null)[];
}
/**
 * A refused request.
 */
export interface Refusal {
  code:
    | "bad_message"
    | "illegal_move"
    | "not_allowed"
    | "not_found"
    | "not_your_turn"
    | "rate_limited"
    | "stale"
    | "table_full"
    | "unavailable"
    | "wrong_phase";
  message: string;
}

// What the schema spells out in place.
export type Level = AddBot["level"];
export type Aim = Odds["aim"];
export type TableEvent = Update["events"][number];

export const CHOICES: { [Name in keyof Rules]: Rules[Name][] };
export const DEFAULT_RULES: Rules;
export const ODDS_RULES: (keyof Rules)[];
export const PARTY_RULES: (keyof Rules)[];
export const GOAL_COUNTS: Record<Rules["goal"], (keyof Standing)[]>;
