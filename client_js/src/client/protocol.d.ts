// Generated from protocol/schema.json by `make schema`. Don't edit it.

export type Anything =
  | Command
  | ServerMessage
  | LobbyCommand
  | PartyCommand
  | PartyMessage
  | WatchCommand
  | WatchMessage
  | Hello
  | Ping
  | Sit
  | Picture
  | Leave
  | StandIn
  | Hurry
  | HurryBots
  | AddBot
  | Kick
  | LetBack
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
  | WasLetBack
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
  | RemovedPlayer
  | Ranking
  | Picks
  | Reaction
  | Lobby
  | LobbyRow
  | PartyRow
  | PartyRules
  | LobbySettings
  | Call
  | Here
  | Person
  | Attend
  | Pair
  | Tried
  | KickFromParty
  | Rename
  | Allow
  | ConfigureParty
  | PartyRuleChoices
  | Pause
  | Resume
  | GoOn
  | End
  | Outline
  | PartyOutline
  | View
  | PartyScene
  | Share
  | PartyPlayer
  | Partner
  | OwnTurn
  | MadeForYou
  | Choosing
  | Leaders
  | Leader
  | HostNotes
  | MaskedText
  | RemovedGuest
  | Skip
  | Showing
  | Lineup
  | FreeSeat
  | Story
  | Need
  | TableOptions
  | NewParty
  | TableCode
  | TableState
  | HistoryPage
  | LobbyList
  | OwnedLobby
  | LobbyCode
  | Site
  | MoveOdds
  | RollOdds
  | Odds
  | CostlyChoice
  | ReviewedTurn
  | Balance
  | ReviewedSeat
  | MatchHighlight
  | KeyChoice
  | MatchReview
  | Success
  | Refusal
  | Invitation
  | Acceptance
  | PartyState
  | Party
  | PartyHistoryPage
  | PartyUpdate
  | PartyCreated
  | Joined
  | PartyStarted
  | RoundBegan
  | AllRolled
  | SeatRoll
  | AllClosed
  | SeatMove
  | RoundScored
  | Paused
  | Resumed
  | PartyEnded
  | CodeKind
  | ReportRow
  | HardTotal
  | Report
  | LobbyChoices
  | WhichPlayer
  | WhichParty
  | Joining
  | DoorSign
  | MemberRow
  | Members
  | Merge
  | NewSeason
  | Undoable
  | UndoList
  | Undo
  | Hold
  | Bans
  | People
  | LeagueRow
  | Finisher
  | RecentResult
  | RealScore
  | RealResult
  | PadLine
  | PadChoices
  | Pad
  | Standings
  | DirectoryRow
  | Directory
  | NewGo
  | OwnDay
  | Total
  | Band
  | DayStanding
  | DayTotals
  | NewChallenge
  | NewChallengeGo
  | Ranked
  | SeriesRow
  | ChallengeCard
  | Challenge
  | Step
  | Parting
  | OwnGo
  | Racer
  | Race
  | ListedChallenge
  | Challenges
  | MemberGo
  | MemberGoes
  | DayBoard
  | MonthRow
  | DailyBoard
  | MeChoices
  | OwnLobby
  | Device
  | Place
  | PlayedGame
  | Records
  | PlayedDay
  | Me
  | PlayedGames
  | Rival
  | Rivals
  | OwnBand
  | DailyRecord
  | Export
  | NewKey
  | SignInKey
  | CardHolder
  | OtherPerson
  | BrowserHistory
  | BrowserSecrets
  | BrowserPerson
  | BrowserPeople
  | ListToRead
  | ListRow
  | ClassList
  | NewRosterPeople
  | Card
  | Cards
  | RosterChoices
  | RosterRow
  | Lesson
  | Roster
  | LessonChoices
  | Animal
  | Animals
  | Tap
  | TotalAnswers
  | MemberProgress
  | LessonRow
  | Lessons
  | Advice
  | Progress
  | WrongPick
  | OwnProgress
  | Someone
  | Item
  | Items
  | BlockChoice
  | BlockedPlayer
  | AdminBlocks
  | Hour
  | ServerStatus
  | Disk
  | BackupStatus
  | NewFlag
  | Flagged
  | FlaggedList
  | StaffMember
  | StaffList
  | Hosting
  | WordChoice
  | AdminWords
  | Deed
  | AdminRecord;
export type Command =
  | Hello
  | Ping
  | Sit
  | Leave
  | StandIn
  | Hurry
  | HurryBots
  | AddBot
  | Kick
  | LetBack
  | Configure
  | Start
  | Roll
  | Close
  | PickCommand
  | React
  | Rematch;
export type ServerMessage =
  Snapshot | Update | Ok | ErrorMessage | Pong | Outage | Presence | Offers | Picks | Reaction | Lobby | Here;
export type LobbyCommand = Ping | Attend;
export type PartyCommand =
  | Hello
  | Ping
  | Sit
  | Pair
  | Leave
  | Roll
  | Close
  | Tried
  | Start
  | KickFromParty
  | LetBack
  | Rename
  | Allow
  | ConfigureParty
  | Pause
  | Resume
  | GoOn
  | End
  | Rematch;
export type PartyMessage =
  Outline | View | OwnTurn | Choosing | Leaders | HostNotes | Ok | ErrorMessage | Pong | Outage;
export type WatchCommand = Attend | Skip | Ping;
export type WatchMessage =
  | Showing
  | Lineup
  | Story
  | Snapshot
  | Update
  | Picks
  | Reaction
  | Outline
  | View
  | Choosing
  | Leaders
  | Here
  | Ok
  | ErrorMessage
  | Pong;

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
 *
 * A party that makes up a newcomer's name gives them `picture`, if nobody there has it.
 */
export interface Sit {
  type: "sit";
  name: string;
  entropy?: string | null;
  picture?: Picture | null;
  id?: number | null;
}
/**
 * What a made-up name looks like, for someone who can't read it.
 */
export interface Picture {
  emoji: string;
  colour: "blue" | "green" | "pink" | "purple" | "red" | "yellow";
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
 * Have the bots move without a pause, at a table with no other person.
 */
export interface HurryBots {
  type: "hurry_bots";
  id?: number | null;
}
/**
 * Seat a bot. With `start`, the match then starts.
 */
export interface AddBot {
  type: "add_bot";
  level: "easy" | "expert" | "medium";
  seat?: number | null;
  start?: boolean;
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
 * Undo a player's removal by the host.
 */
export interface LetBack {
  type: "let_back";
  player: string;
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
  stopped: boolean;
  shareable: boolean;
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
  removed: boolean;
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
    | WasLetBack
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
 * Someone who was removed or banned may sit again.
 */
export interface WasLetBack {
  type: "let_back";
  player: string;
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
  shareable?: boolean;
  standings?: (Standing | null)[];
  starts_at?: number | null;
  stopped?: boolean;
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
  reason: string | null;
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
 * What this socket's player may do now, beside moves, and a finished match's `ranking`.
 *
 * The numbers are seats.
 */
export interface Offers {
  type: "offers";
  commands: string[];
  stand_in: number[];
  hurry: number[];
  kick: number[];
  free: number[];
  kept_out: ("banned" | "removed") | null;
  let_back: RemovedPlayer[];
  ranking: Ranking | null;
}
/**
 * Someone whom the host removed, and can let back.
 */
export interface RemovedPlayer {
  player: string;
  name: string;
}
/**
 * How a match ended. A removed player's seat has no place in it.
 */
export interface Ranking {
  seats: number[];
  counts: ("rounds_won" | "shuts" | "total")[];
  margin: number | null;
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
  parties: PartyRow[];
  settings: LobbySettings | null;
  owners: string[];
  call: Call | null;
  revision: number;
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
 * A party as a lobby lists it.
 */
export interface PartyRow {
  code: string;
  title: string;
  phase: "finished" | "playing" | "waiting";
  rules: PartyRules;
  turn_seconds: number;
  dice: "own" | "same";
  size: number;
  is_open: boolean;
  round: number;
  watching: number;
}
/**
 * A party's house rules.
 */
export interface PartyRules {
  tiles: 9 | 10 | 12;
  one_die: "high_closed" | "low_total" | "never";
  split: "any" | "faces" | "single";
  scoring: "count" | "digits" | "sum";
  rounds: number;
  start: "all" | "even" | "high" | "low" | "odd";
  two_at_most: boolean;
}
/**
 * What a lobby's owners have chosen.
 */
export interface LobbySettings {
  title: string;
  about: string;
  rules: Rules1;
  turn_seconds: number;
  names: "made_up" | "typed";
  language: string;
  helper: "fits" | "off" | "pips" | "sum" | "total";
  locked: boolean;
  public: boolean;
  purpose: "class" | "club" | "family";
  spoken: boolean;
  counts: "all" | "owners";
  points: "place" | "win";
}
/**
 * A table's house rules.
 */
export interface Rules1 {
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
 * The latest party that an owner called everyone to, and when.
 */
export interface Call {
  code: string;
  at: number;
}
/**
 * The answer to `attend`. Only an owner is told `people` and `code`.
 */
export interface Here {
  type: "here";
  you: string;
  people: Person[] | null;
  standing: "banned" | "member" | "owner" | "visitor" | "waiting";
  code: string | null;
}
/**
 * Someone who is here, or banned. A member or an owner has no `standing`.
 */
export interface Person {
  player: string;
  name: string;
  standing: ("banned" | "member" | "owner" | "visitor" | "waiting") | null;
  masked: boolean;
}
/**
 * Say who is reading a lobby, so that its owners see them.
 */
export interface Attend {
  type: "attend";
  secret?: string | null;
  name?: string;
  code?: string | null;
  knock?: boolean;
  game?: string | null;
  id?: number | null;
}
/**
 * Share one's seat with whoever has this secret, or with null, have it alone.
 *
 * `name` and `picture` are the partner's, as in `sit`. The two take turns to choose tiles.
 */
export interface Pair {
  type: "pair";
  partner_secret: string | null;
  name?: string;
  picture?: Picture | null;
  id?: number | null;
}
/**
 * Note a wrong try, for the host's report.
 */
export interface Tried {
  type: "tried";
  step: number;
  /**
   * @maxItems 12
   */
  tiles: number[];
  id?: number | null;
}
/**
 * Remove a player, until a host lets them back.
 */
export interface KickFromParty {
  type: "kick";
  seat: number;
  player?: string | null;
  id?: number | null;
}
/**
 * Replace a player's name with a made-up one.
 */
export interface Rename {
  type: "rename";
  seat: number;
  player?: string | null;
  id?: number | null;
}
/**
 * Show a masked name or title as it was typed.
 */
export interface Allow {
  type: "allow";
  text: string;
  id?: number | null;
}
/**
 * Change the party's options before the start, or lock it at any time.
 */
export interface ConfigureParty {
  type: "configure";
  title?: string;
  rules?: PartyRuleChoices;
  lobby?: string | null;
  /**
   * 3 to 600, or 0 for no clock
   */
  turn_seconds?: number;
  dice?: "own" | "same";
  names?: "made_up" | "typed";
  language?: string;
  helper?: "fits" | "off" | "pips" | "sum" | "total";
  locked?: boolean;
  id?: number | null;
}
/**
 * Any rules of a party. One that is left out keeps its value.
 */
export interface PartyRuleChoices {
  tiles?: 9 | 10 | 12;
  one_die?: "high_closed" | "low_total" | "never";
  split?: "any" | "faces" | "single";
  scoring?: "count" | "digits" | "sum";
  rounds?: number;
  start?: "all" | "even" | "high" | "low" | "odd";
  two_at_most?: boolean;
}
/**
 * Stop the clock, and let no step end.
 */
export interface Pause {
  type: "pause";
  id?: number | null;
}
/**
 * End a pause.
 */
export interface Resume {
  type: "resume";
  id?: number | null;
}
/**
 * End this step without those who have not answered.
 */
export interface GoOn {
  type: "go_on";
  step: number;
  id?: number | null;
}
/**
 * Finish the party with the rounds that have ended.
 */
export interface End {
  type: "end";
  id?: number | null;
}
/**
 * The party's options and hosts. It comes before the first `view`.
 */
export interface Outline {
  type: "outline";
  party: PartyOutline;
  starting_tiles: number[];
}
/**
 * What seldom changes about a party.
 */
export interface PartyOutline {
  code: string;
  title: string;
  host: string | null;
  cohosts: string[];
  lobby: string | null;
  rules: PartyRules;
  turn_seconds: number;
  dice: "own" | "same";
  names: "made_up" | "typed";
  language: string;
  helper: "fits" | "off" | "pips" | "sum" | "total";
  locked: boolean;
  commitment: string;
  next: string | null;
  daily: string | null;
  paced: boolean;
  challenge: string | null;
  practise: number[];
}
/**
 * What this socket shows. `seat` and `me` are left out for someone who is not playing.
 *
 * `barrier` is why someone with no seat can't take one. Once the party is over, `level` is how
 * many others share this player's place, `tie_break` is what broke a tie of theirs, and
 * `missed_scores` has what they were given for each round that they missed.
 */
export interface View {
  type: "view";
  party: PartyScene;
  you: string | null;
  now: number;
  seat: number | null;
  me: PartyPlayer | null;
  hosting: boolean;
  removed: boolean;
  kept_out: ("banned" | "removed") | null;
  barrier: ("last_round" | "locked") | null;
  level: number;
  tie_break: ("both" | "shuts" | "speed") | null;
  missed_scores: number[];
}
/**
 * Where a party is. Only a screen gets `players`, `has_room` and all of `split`.
 *
 * `has_room` is whether a newcomer could join, if the party were not locked. A party that ended
 * before its last round, or with no winner, has `early_end` and `rounds_ended`. `size` counts
 * seats, and `pairs` those that two people share.
 */
export interface PartyScene {
  phase: "finished" | "playing" | "waiting";
  round: number;
  step: number;
  paused: boolean;
  stage: ("close" | "roll" | "round_over" | "shown") | null;
  host_away: boolean;
  deadline: number | null;
  roll: number[] | null;
  split: Share[];
  size: number;
  still_in: number;
  pairs: number;
  winners: number[];
  players: (PartyPlayer | null)[] | null;
  has_room: boolean;
  early_end: ("ended_early" | "no_round" | "stopped") | null;
  rounds_ended: number;
}
/**
 * How many players closed these tiles. No tiles means that they had no move.
 */
export interface Share {
  tiles: number[];
  players: number;
}
/**
 * One player. `open`, `dice`, `status` and `score` are for this round.
 *
 * `tie_break_ms` is their thinking time, where it parted them from someone who is level.
 */
export interface PartyPlayer {
  player: string;
  name: string;
  picture: Picture | null;
  away: boolean;
  scores: number[];
  total: number;
  shuts: number;
  place: number;
  status: "in" | "late" | "out" | "shut";
  open: number[];
  dice: number[] | null;
  score: number | null;
  tie_break_ms: number | null;
  partner: Partner | null;
}
/**
 * The second of two people who share a device and a seat.
 */
export interface Partner {
  player: string;
  name: string;
  picture: Picture | null;
}
/**
 * A player's own box, and their answer to this step. For a pair, it is `chooser`'s go.
 */
export interface OwnTurn {
  type: "turn";
  turn: Turn;
  chosen: number | number[] | null;
  made_for_you: MadeForYou | null;
  chooser: string | null;
}
/**
 * A decision that was made at random, since the player's own did not come in time.
 */
export interface MadeForYou {
  step: number;
  choice: number | number[];
}
/**
 * How many this step still waits for. A screen is also told their seats.
 */
export interface Choosing {
  type: "choosing";
  step: number;
  count: number;
  seats: number[] | null;
}
/**
 * The first five, best first, once a round has ended. `level` more share the last's place.
 *
 * `tie_break` is what broke any tie that one of them was in.
 */
export interface Leaders {
  type: "leaders";
  leaders: Leader[];
  level: number;
  tie_break: ("both" | "shuts" | "speed") | null;
}
/**
 * A player near the top.
 */
export interface Leader {
  seat: number;
  name: string;
  picture: Picture | null;
  total: number;
  shuts: number;
  place: number;
  tie_break_ms: number | null;
  partner: Partner | null;
}
/**
 * What only a party's hosts are told.
 */
export interface HostNotes {
  type: "host_notes";
  masked: MaskedText[];
  can_allow: boolean;
  removed: RemovedGuest[];
}
/**
 * A player's name, or with no `seat` the title, that the room is not shown as typed.
 */
export interface MaskedText {
  seat: number | null;
  typed: string;
  shown: string;
}
/**
 * Someone whom a host removed, and can let back.
 */
export interface RemovedGuest {
  player: string;
  name: string;
  picture: Picture | null;
}
/**
 * Show this socket another game.
 */
export interface Skip {
  type: "skip";
  id?: number | null;
}
/**
 * Another game begins to be shown. A table's `snapshot` follows, or a party's `outline`.
 *
 * A match between bots has no `code` or `lobby`, and only a replay has `ended_at`.
 */
export interface Showing {
  type: "showing";
  source: "bots" | "live" | "replay";
  kind: "party" | "table";
  code: string | null;
  lobby: string | null;
  ended_at: number | null;
}
/**
 * The lobby, how many of its games are `live`, and a seat that a watcher could take.
 */
export interface Lineup {
  type: "lineup";
  name: string;
  settings: LobbySettings | null;
  live: number;
  free_seat: FreeSeat | null;
}
/**
 * A listed table at which someone waits for more players.
 */
export interface FreeSeat {
  code: string;
  lobby: string;
  quick: boolean;
  names: string[];
}
/**
 * What a commentator would say of the `snapshot` or `update` that comes next.
 */
export interface Story {
  type: "story";
  seq: number;
  leaders: number[];
  shut_chance: number | null;
  totals: number[];
  need: Need | null;
  was_best: boolean | null;
}
/**
 * The highest score that would `win` the match, `lead` it or win the `round`, with no tie.
 */
export interface Need {
  to: "lead" | "round" | "win";
  at_most: number;
}
/**
 * The body of `POST /api/tables`. A `shareable` match, for one, can become a challenge.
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
  shareable?: boolean;
}
/**
 * The body of `POST /api/parties`. An option that is left out keeps its value.
 */
export interface NewParty {
  title?: string;
  rules?: PartyRuleChoices;
  lobby?: string | null;
  /**
   * 3 to 600, or 0 for no clock
   */
  turn_seconds?: number;
  dice?: "own" | "same";
  names?: "made_up" | "typed";
  language?: string;
  helper?: "fits" | "off" | "pips" | "sum" | "total";
}
/**
 * The table or party that was made, or that holds a seat for the caller.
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
 * A lobby as it stands. `revision` changes whenever its standings may have.
 */
export interface LobbyList {
  name: string;
  tables: LobbyRow[];
  parties: PartyRow[];
  settings: LobbySettings | null;
  owners: string[];
  call: Call | null;
  revision: number;
}
/**
 * The same, for an owner. `unlisted` is why a public lobby is not in the directory.
 */
export interface OwnedLobby {
  name: string;
  tables: LobbyRow[];
  parties: PartyRow[];
  settings: LobbySettings | null;
  owners: string[];
  call: Call | null;
  revision: number;
  code: string;
  unlisted: ("blocked" | "name" | "no_directory") | null;
  link_changed: boolean;
}
/**
 * What a lobby's code leads to.
 */
export interface LobbyCode {
  kind: "lobby";
  name: string;
}
/**
 * What the page needs to know about its server. `backups_kept` is 0 if it makes none.
 */
export interface Site {
  public_url: string | null;
  build: string;
  main_lobby: boolean;
  hosts: "anyone" | "invited";
  site_name: string;
  contact: string;
  keep_days: number;
  lobby_days: number;
  backups_kept: number;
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
  played_by: "bot" | "both" | "player" | "stand_in";
}
/**
 * A seat's match, rounded to `decimals` so that `luck`, `skill` and `stand_in` make `gain`.
 */
export interface Balance {
  decimals: number;
  result: number;
  par: number;
  gain: number;
  luck: number;
  skill: number;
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
  played_by: "bot" | "both" | "player" | "stand_in";
  accuracy_percent: number | null;
  best_choices: number;
  played_for: boolean;
  balance: Balance;
}
/**
 * The best thing about a seat's match, and the turns that it speaks of, if any.
 */
export interface MatchHighlight {
  seat: number;
  kind: "choices" | "lucky" | "perfect" | "round" | "sharpest" | "shut" | "stand_in" | "unlucky";
  turns: ReviewedTurn[];
}
/**
 * The choice that mattered most in a go: a mistake, or a move that beat the obvious one.
 *
 * A mistake has `best`, and the other has `obvious`, which is to close the highest tiles. `worth`
 * is the difference that it made to the chance to shut, and `was_shut` is how its box ended.
 */
export interface KeyChoice {
  round: number;
  open: number[];
  dice: number[] | null;
  chosen: number | number[];
  best: number | number[] | null;
  obvious: number[] | null;
  worth: number;
  was_shut: boolean;
}
/**
 * A finished match beside perfect play. A party's has only `aim`, `seats` and `key_choice`.
 */
export interface MatchReview {
  aim: "score" | "shut";
  seats: (ReviewedSeat | null)[];
  ranking: Ranking | null;
  highlights: MatchHighlight[];
  solo_gain: number | null;
  key_choice: KeyChoice | null;
}
/**
 * An answer that has nothing more to say.
 */
export interface Success {
  ok: boolean;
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
  reason?: string | null;
}
/**
 * A key that gives its first user the rights of whoever asked for it, until that time.
 */
export interface Invitation {
  key: string;
  until: number;
}
/**
 * The body that uses an invitation or a sign-in key.
 */
export interface Acceptance {
  key: string;
}
/**
 * A party as it stands.
 */
export interface PartyState {
  seq: number;
  party: Party;
}
/**
 * A party, as anyone may see it.
 */
export interface Party {
  code: string;
  title: string;
  host: string | null;
  cohosts: string[];
  lobby: string | null;
  rules: PartyRules;
  turn_seconds: number;
  dice: "own" | "same";
  names: "made_up" | "typed";
  language: string;
  helper: "fits" | "off" | "pips" | "sum" | "total";
  locked: boolean;
  commitment: string;
  next: string | null;
  daily: string | null;
  paced: boolean;
  challenge: string | null;
  practise: number[];
  phase: "finished" | "playing" | "waiting";
  round: number;
  step: number;
  stage: ("close" | "roll" | "round_over" | "shown") | null;
  paused: boolean;
  host_away: boolean;
  deadline: number | null;
  roll: number[] | null;
  split: Share[];
  players: (PartyPlayer | null)[];
  winners: number[];
  salt: string | null;
  seed: string | null;
}
/**
 * A party's updates in order.
 */
export interface PartyHistoryPage {
  updates: PartyUpdate[];
  more: boolean;
}
/**
 * One entry of a party's history.
 */
export interface PartyUpdate {
  seq: number;
  events: (
    | PartyCreated
    | Configured
    | Joined
    | Left
    | WentAway
    | CameBack
    | WasLetBack
    | PartyStarted
    | RoundBegan
    | AllRolled
    | AllClosed
    | RoundScored
    | Paused
    | Resumed
    | PartyEnded
    | RematchOpened
  )[];
}
/**
 * The party was made, and its dice were fixed.
 */
export interface PartyCreated {
  type: "created";
  commitment: string;
}
/**
 * Someone took a seat, or their name or entropy changed.
 */
export interface Joined {
  type: "sat";
  seat: number;
  player: string;
}
/**
 * The party began. A go at a challenge may have totals to `practise`.
 */
export interface PartyStarted {
  type: "started";
  rules: PartyRules;
  dice: "own" | "same";
  salt: string;
  practise: number[];
}
/**
 * These seats have fresh boxes.
 */
export interface RoundBegan {
  type: "round_began";
  round: number;
  seats: number[];
}
/**
 * A roll step ended. `number` counts the round's rolls from 1.
 */
export interface AllRolled {
  type: "rolled";
  step: number;
  round: number;
  number: number;
  rolls: SeatRoll[];
}
/**
 * One player's dice, and who chose how many.
 */
export interface SeatRoll {
  seat: number;
  dice: number[];
  by: "bot" | "clock" | "player" | "stand_in";
}
/**
 * A close step ended. Whoever rolled and has no move here is out.
 */
export interface AllClosed {
  type: "closed";
  step: number;
  moves: SeatMove[];
}
/**
 * The tiles that one player closed.
 */
export interface SeatMove {
  seat: number;
  tiles: number[];
  by: "bot" | "clock" | "player" | "stand_in";
}
/**
 * A round is over. There is a score for each seat, or null for an empty one.
 */
export interface RoundScored {
  type: "round_ended";
  round: number;
  scores: (number | null)[];
}
/**
 * The party was paused.
 */
export interface Paused {
  type: "paused";
}
/**
 * The pause ended.
 */
export interface Resumed {
  type: "resumed";
}
/**
 * The party is over, and its seed is known.
 */
export interface PartyEnded {
  type: "party_ended";
  winners: number[];
  seed: string;
}
/**
 * What a code leads to.
 */
export interface CodeKind {
  kind: "challenge" | "party" | "table";
}
/**
 * One player in the host's report.
 *
 * Their place is by `total` and `shuts`. Every figure after `away` is of their own play alone.
 * Each of a pair has a row, with the other as `partner`. There `wrong_tries` and the figures
 * after it are their own, and the rest are the seat's.
 */
export interface ReportRow {
  seat: number;
  player: string;
  name: string;
  picture: Picture | null;
  partner: Partner | null;
  place: number | null;
  total: number;
  shuts: number;
  scores: number[];
  tie_break_ms: number | null;
  played: ("helped" | "late" | "own" | "stand_in")[];
  away: boolean;
  own_rounds: number;
  own_total: number;
  own_shuts: number;
  own_average: number | null;
  choices: number;
  best_choices: number;
  accuracy: number | null;
  accuracy_percent: number | null;
  decisions: number;
  thinking_ms: number;
  seconds_per_decision: number | null;
  wrong_tries: number;
  asked: number;
  right_first: number;
  right_first_percent: number | null;
}
/**
 * A total of the dice, how often a player had to make it, and the wrong tries at it.
 */
export interface HardTotal {
  total: number;
  asked: number;
  wrong_tries: number;
}
/**
 * For the host alone: players by place, and totals with the most wrong tries first.
 */
export interface Report {
  code: string;
  title: string;
  made_at: number;
  players: ReportRow[];
  totals: HardTotal[];
  rounds: number;
  rounds_ended: number;
  unfinished_round: number | null;
  tie_break: ("both" | "shuts" | "speed") | null;
}
/**
 * The body of `PUT /api/lobbies/{name}`. A setting that is left out keeps its value.
 */
export interface LobbyChoices {
  title?: string;
  about?: string;
  rules?: RuleChoices;
  /**
   * 3 to 600, or 0 for no clock
   */
  turn_seconds?: number;
  names?: "made_up" | "typed";
  language?: string;
  helper?: "fits" | "off" | "pips" | "sum" | "total";
  locked?: boolean;
  public?: boolean;
  purpose?: "class" | "club" | "family";
  spoken?: boolean;
  counts?: "all" | "owners";
  points?: "place" | "win";
}
/**
 * The body of a request about one person. A ban is listed under its `name`.
 */
export interface WhichPlayer {
  player: string;
  name?: string;
}
/**
 * The body of a call. With `once`, a party that was called and is not over is called again.
 */
export interface WhichParty {
  code: string;
  once?: boolean;
}
/**
 * The body by which someone becomes a member.
 */
export interface Joining {
  code: string;
}
/**
 * What anyone may know of a hosted lobby, which is enough to play at one of its games.
 *
 * A member who goes by a made-up name there is also told their own `name` and `picture`.
 */
export interface DoorSign {
  standing: "banned" | "member" | "owner" | "visitor" | "waiting";
  private: boolean;
  locked: boolean;
  names: "made_up" | "typed";
  helper: "fits" | "off" | "pips" | "sum" | "total";
  name: string | null;
  picture: Picture | null;
  spoken: boolean;
  has_pupils: boolean;
}
/**
 * A member, under the name that the league has for them, if any. Only owners see a `label`.
 */
export interface MemberRow {
  player: string;
  name: string;
  picture: Picture | null;
  label: string;
}
/**
 * A lobby's members, the oldest first.
 */
export interface Members {
  members: MemberRow[];
}
/**
 * Two rows of the standings that belong to one person.
 */
export interface Merge {
  player: string;
  into: string;
}
/**
 * `season` is the new season's number. With it, a request that is sent twice counts once.
 */
export interface NewSeason {
  season?: number | null;
}
/**
 * Something that an owner did, and that any owner can undo `until` then.
 *
 * A strike has the result's `code` and `ended_at`, and its title as `name`, and whether it
 * `is_challenge`. A merge has the `player` and `name` of the row that went `into` another. A
 * rename has the `player` and their made-up `name`. A new season has its number.
 */
export interface Undoable {
  id: number;
  kind: "merge" | "rename" | "season" | "strike";
  until: number;
  name: string;
  into: string;
  player: string;
  code: string;
  ended_at: number;
  season: number;
  is_challenge: boolean;
}
/**
 * The latest first. `hold_ms` is for how long giving the lobby up could be undone.
 */
export interface UndoList {
  undoable: Undoable[];
  now: number;
  hold_ms: number;
}
/**
 * The body by which an owner undoes something.
 */
export interface Undo {
  id: number;
}
/**
 * Until when the name of a lobby that was given up is held, or null if it is not.
 *
 * `title` is null unless the caller was an owner, and so can bring the lobby back. No owner can
 * if it `is_removed`, by one of the server's admins.
 */
export interface Hold {
  until: number | null;
  title: string | null;
  is_removed: boolean;
}
/**
 * Who is kept out, the latest last.
 */
export interface Bans {
  bans: Person[];
}
/**
 * Everyone that a lobby's owners deal with, other than the owners themselves.
 *
 * `waiting` are at its locked door, and `here` attend it. `seated` only have a seat at one of its
 * games: they are offline, or share a device. Those three lists are in order of name.
 * `allowed` have a name that an owner has unmasked.
 */
export interface People {
  waiting: Person[];
  here: Person[];
  seated: Person[];
  members: Person[];
  banned: Person[];
  allowed: Person[];
}
/**
 * One player's season. Players who are level on points and wins share a `place`.
 */
export interface LeagueRow {
  player: string;
  name: string;
  points: number;
  played: number;
  wins: number;
  picture: Picture | null;
  place: number;
}
/**
 * What one person earned in one game. `tie_break_ms` is their time, if it decided a tie.
 */
export interface Finisher {
  player: string;
  name: string;
  points: number;
  won: boolean;
  total: number;
  tie_break_ms: number | null;
}
/**
 * A game that counted, with the first five of the `size` who earned points in it.
 *
 * `winners` is how many of them all won, and `bots_won` has the level of each bot that did.
 * `stand_ins_won` counts the winning seats whose people made no move.
 */
export interface RecentResult {
  code: string;
  kind: "challenge" | "party" | "real_box" | "table";
  title: string;
  season: number;
  ended_at: number;
  kept_until: number;
  size: number;
  players: Finisher[];
  winners: number;
  bots_won: ("easy" | "expert" | "medium")[];
  stand_ins_won: number;
}
/**
 * A member's total at a real box. `name` is for one whom the league has no name for yet.
 */
export interface RealScore {
  player: string;
  total: number;
  name?: string;
}
/**
 * A game at a real box. It counts once for its `id`, and replaces the pad with that `id`.
 */
export interface RealResult {
  id: string;
  /**
   * @maxItems 200
   */
  players: RealScore[];
  title?: string;
}
/**
 * One member on a score pad. A round that they have yet to play is null.
 */
export interface PadLine {
  player: string;
  /**
   * @maxItems 20
   */
  scores: (number | null)[];
  name?: string;
}
/**
 * A whole score pad. `version` is that of the pad which it replaces, or 0 for a new one.
 */
export interface PadChoices {
  /**
   * @maxItems 30
   */
  players: PadLine[];
  rounds: number;
  version?: number;
  title?: string;
}
/**
 * A game at a real box that is still going on.
 */
export interface Pad {
  id: string;
  title: string;
  rounds: number;
  players: PadLine[];
  version: number;
  changed_at: number;
}
/**
 * A season's table, best first. `seasons` are those that can be read.
 *
 * `counts` and `points` are that season's, which the lobby's settings may have moved on from.
 */
export interface Standings {
  season: number;
  players: LeagueRow[];
  seasons: number[];
  results: RecentResult[];
  pads: Pad[];
  counts: "all" | "owners";
  points: "place" | "win";
}
/**
 * A public lobby, and how many people have a seat in it.
 */
export interface DirectoryRow {
  name: string;
  title: string;
  about: string;
  playing: number;
}
/**
 * The public lobbies, the busiest first.
 */
export interface Directory {
  lobbies: DirectoryRow[];
}
/**
 * With `paced`, every roll waits for the player. A go that has begun stays as it is.
 */
export interface NewGo {
  paced?: boolean;
}
/**
 * The `code` of the caller's go, if they have one. `finished` counts everyone's.
 */
export interface OwnDay {
  code: string | null;
  rules: PartyRules;
  finished: number;
}
/**
 * How many finished goes came to this total.
 */
export interface Total {
  total: number;
  players: number;
}
/**
 * How many goes came to a total in this range. The last band has no `most`.
 */
export interface Band {
  least: number;
  most: number | null;
  players: number;
  is_own: boolean;
}
/**
 * Where one total stands among a day's `size` goes. `level` others share its place.
 */
export interface DayStanding {
  place: number;
  size: number;
  level: number;
  bands: Band[];
}
/**
 * A day's finished goes, the lowest total first. `standing` is of the total asked about.
 */
export interface DayTotals {
  date: string;
  number: number;
  players: number;
  totals: Total[];
  standing: DayStanding | null;
}
/**
 * It closes after `seconds`. With `practise`, every second roll makes one of those totals.
 *
 * `name` is the caller's. `table` is the code of their finished `shareable` table, which gives
 * the challenge its dice, its rules and its first go.
 */
export interface NewChallenge {
  title?: string;
  rules?: PartyRuleChoices;
  lobby?: string | null;
  seconds?: number;
  /**
   * @maxItems 11
   */
  practise?: number[];
  helper?: "fits" | "off" | "pips" | "sum" | "total";
  name?: string | null;
  table?: string | null;
}
/**
 * With `paced`, every roll waits for the player. A later `name` replaces the first.
 */
export interface NewChallengeGo {
  name?: string | null;
  paced?: boolean;
}
/**
 * A finished go. Its `code` is only for those who have finished, until the closing.
 */
export interface Ranked {
  player: string;
  name: string;
  total: number;
  shuts: number;
  place: number;
  picture: Picture | null;
  code: string | null;
}
/**
 * How many of a series' challenges someone has won, or leads while they are open.
 */
export interface SeriesRow {
  player: string;
  name: string;
  picture: Picture | null;
  wins: number;
}
/**
 * A challenge in brief. `number` counts its series from 1, and `maker_name` may be empty.
 *
 * `begun` and `finished` count goes. Homework is what an owner sets for a class.
 */
export interface ChallengeCard {
  code: string;
  title: string;
  rules: PartyRules;
  closes_at: number;
  closed: boolean;
  lobby: string | null;
  maker: string;
  maker_name: string;
  is_homework: boolean;
  practise: number[];
  number: number;
  begun: number;
  finished: number;
}
/**
 * `players` have finished, best first. `series` is the running score, with this one in it.
 *
 * `seed` is null until the caller has finished, or it has closed.
 */
export interface Challenge {
  code: string;
  title: string;
  rules: PartyRules;
  closes_at: number;
  closed: boolean;
  lobby: string | null;
  maker: string;
  maker_name: string;
  is_homework: boolean;
  practise: number[];
  number: number;
  begun: number;
  finished: number;
  commitment: string;
  seed: string | null;
  helper: "fits" | "off" | "pips" | "sum" | "total";
  spoken: boolean;
  players: Ranked[];
  previous: string | null;
  next: string | null;
  series: SeriesRow[];
}
/**
 * One roll of a go, and the tiles that it closed. None were closed if it ended the turn.
 */
export interface Step {
  dice: number[];
  tiles: number[];
}
/**
 * The first roll of a round at which two goes differ. Both had `open` before it.
 */
export interface Parting {
  round: number;
  number: number;
  open: number[];
  own: Step;
  theirs: Step;
  own_score: number;
  their_score: number;
}
/**
 * The caller at a challenge. A go that `is_late` finished after the closing, and has no place.
 *
 * Once they have finished, `rival` is the best other player, and `partings` are from their go.
 */
export interface OwnGo {
  player: string;
  state: "begun" | "finished" | "not_begun";
  code: string | null;
  is_late: boolean;
  may_close: boolean;
  may_repeat: boolean;
  rival: string | null;
  partings: Parting[];
}
/**
 * Someone who has finished, as they stood after the same roll.
 *
 * `step` is null if their turn had ended before it. `scores` has no round that is still a secret.
 */
export interface Racer {
  player: string;
  name: string;
  picture: Picture | null;
  step: Step | null;
  open: number[];
  status: "in" | "late" | "out" | "shut";
  scores: number[];
}
/**
 * What the `size` others who have finished did with the roll that the caller last answered.
 *
 * That is roll `number` of `round`, and the caller's own `step`, which is null before their first
 * move. `split` counts all who had that roll, and `racers` are the best few.
 */
export interface Race {
  size: number;
  round: number;
  number: number;
  step: Step | null;
  split: Share[];
  racers: Racer[];
}
/**
 * `state` is the caller's own go. `unseen` counts the results that are news to them.
 */
export interface ListedChallenge {
  code: string;
  title: string;
  rules: PartyRules;
  closes_at: number;
  closed: boolean;
  lobby: string | null;
  maker: string;
  maker_name: string;
  is_homework: boolean;
  practise: number[];
  number: number;
  begun: number;
  finished: number;
  made_at: number;
  helper: "fits" | "off" | "pips" | "sum" | "total";
  state: "begun" | "finished" | "not_begun";
  waits: boolean;
  unseen: number;
}
/**
 * Those that are open come first, the soonest to close at the top.
 */
export interface Challenges {
  challenges: ListedChallenge[];
}
/**
 * How far a member has got. `label` is the owners' own note.
 */
export interface MemberGo {
  player: string;
  name: string;
  picture: Picture | null;
  label: string;
  state: "begun" | "finished" | "not_begun";
  is_late: boolean;
  total: number | null;
}
/**
 * Every member who is no owner.
 */
export interface MemberGoes {
  members: MemberGo[];
}
/**
 * The goes of a lobby's people at one daily box, best first.
 */
export interface DayBoard {
  date: string;
  players: Ranked[];
}
/**
 * Each day gives one point, and one more for everyone in the lobby who finished behind.
 */
export interface MonthRow {
  player: string;
  name: string;
  picture: Picture | null;
  points: number;
  played: number;
  place: number;
}
/**
 * Today and the six days before it, the latest first, and this month so far.
 */
export interface DailyBoard {
  days: DayBoard[];
  month: MonthRow[];
}
/**
 * What is left out stays as it is.
 */
export interface MeChoices {
  name?: string;
  picture?: Picture;
}
/**
 * A hosted lobby of which the person is a member or an owner.
 */
export interface OwnLobby {
  name: string;
  is_owner: boolean;
  title: string;
}
/**
 * A signed-in secret. `system` is such as "iPad", or empty. `used_at` is to the hour.
 */
export interface Device {
  device: string;
  current: boolean;
  system: string;
  used_at: number;
}
/**
 * A game at which the person sits or hosts, as `player`. `date` is a go's day.
 */
export interface Place {
  code: string;
  kind: "go" | "party" | "table";
  player: string;
  is_host: boolean;
  at: number;
  date: string | null;
}
/**
 * A finished game. `size` counts bots too, and `beaten` has the records that it beat.
 *
 * The game's own pages last until about `kept_until`. A go has its day's `date`, or its
 * `challenge`.
 */
export interface PlayedGame {
  code: string;
  kind: "go" | "party" | "table";
  ended_at: number;
  total: number;
  place: number;
  size: number;
  won: boolean;
  shuts: number;
  rules: Rules;
  beaten: ("best_match" | "best_round")[];
  date: string | null;
  kept_until: number;
  challenge: string | null;
}
/**
 * The turns in which nobody chose for the person, at tables and parties with these rules.
 *
 * `best_match` is a total, a number of shuts, or the rounds to a shut. `recent` has the latest
 * matches' averages for a turn, oldest first: points, or shuts where those decide the match.
 */
export interface Records {
  rules: Rules;
  matches: number;
  turns: number;
  points: number;
  shuts: number;
  best_round: number;
  best_match: number | null;
  /**
   * @maxItems 50
   */
  recent: number[];
}
/**
 * A finished go at the daily box. One that came from a browser may have only its date.
 */
export interface PlayedDay {
  date: string;
  code: string | null;
  total: number | null;
  shuts: number;
}
/**
 * A person whom the server keeps. Lists have the latest first, and `name` may be empty.
 *
 * `recent` and `days` have only the last few. `former` has the players who were joined to this
 * one. `open_keys` counts the one-time keys that would still work. `roster` is the name of
 * the lobby whose roster made them, if one did.
 */
export interface Me {
  player: string;
  name: string;
  picture: Picture;
  played: number;
  shuts: number;
  streak: number;
  lobbies: OwnLobby[];
  devices: Device[];
  records: Records[];
  places: Place[];
  recent: PlayedGame[];
  days: PlayedDay[];
  former: string[];
  has_lasting_key: boolean;
  open_keys: number;
  roster: string | null;
}
/**
 * The newest first.
 */
export interface PlayedGames {
  games: PlayedGame[];
}
/**
 * Someone met more than once, with the name that they last had then, or an empty one.
 */
export interface Rival {
  player: string;
  name: string;
  wins: number;
  losses: number;
  draws: number;
}
/**
 * Whoever was met most often comes first.
 */
export interface Rivals {
  rivals: Rival[];
}
/**
 * On how many days a person's total was in this range. The last band has no `most`.
 */
export interface OwnBand {
  least: number;
  most: number | null;
  days: number;
}
/**
 * Every day that a person finished, the latest first.
 */
export interface DailyRecord {
  days: PlayedDay[];
  best_streak: number;
  spread: OwnBand[];
}
/**
 * All that the server keeps about a person. It holds no secret or key.
 */
export interface Export {
  format: "shutbox-person";
  person: Me;
  games: PlayedGame[];
  rivals: Rival[];
  daily: DailyRecord;
  challenges: string[];
}
/**
 * Without `lasting`, a key works once, for ten minutes.
 */
export interface NewKey {
  lasting?: boolean;
}
/**
 * A key, in groups of four characters. `seconds` is how long it works, unless it is lasting.
 */
export interface SignInKey {
  key: string;
  seconds: number | null;
}
/**
 * Whom a key signs in, if a roster made them. For anyone else's key, `player` is null.
 */
export interface CardHolder {
  player: string | null;
}
/**
 * A secret that is signed in as the person to be joined to the caller.
 */
export interface OtherPerson {
  secret: string;
}
/**
 * What a browser added up for itself, before the server kept people.
 *
 * `counted` are finished games that are in `records` already. `games` are any others that the
 * person sat at or hosted. `runs` has the first and last date of each streak.
 */
export interface BrowserHistory {
  /**
   * @maxItems 200
   */
  records?: Records[];
  /**
   * @maxItems 50
   */
  days?: PlayedDay[];
  /**
   * @maxItems 50
   */
  runs?: [string, string][];
  /**
   * @maxItems 50
   */
  counted?: string[];
  /**
   * @maxItems 100
   */
  games?: string[];
  /**
   * @maxItems 100
   */
  lobbies?: string[];
}
/**
 * The secrets that a browser still has.
 */
export interface BrowserSecrets {
  /**
   * @maxItems 100
   */
  secrets?: string[];
}
/**
 * Someone who is signed in on this browser.
 */
export interface BrowserPerson {
  secret: string;
  player: string;
  name: string;
  picture: Picture;
  former: string[];
  roster: string | null;
}
/**
 * Those of the request, and then those of its cookie. `signed_out` secrets are refused.
 */
export interface BrowserPeople {
  people: BrowserPerson[];
  signed_out: string[];
}
/**
 * A class list as `text`, or as a `file` in base64. `sheet` counts in the answer's `sheets`.
 */
export interface ListToRead {
  text?: string;
  file?: string;
  sheet?: number;
}
/**
 * A row that is no child's may be a title or a total.
 */
export interface ListRow {
  cells: string[];
  is_child: boolean;
}
/**
 * What was read. A child's name seems to be their cells in `name_columns`, in that order.
 *
 * Each column has a heading, which may be empty. `sheets` are those of a workbook.
 */
export interface ClassList {
  headings: string[];
  rows: ListRow[];
  name_columns: number[];
  sheets: string[];
}
/**
 * A person for each label, which may be empty.
 *
 * With `names`, one for each label, everyone sees that name in place of a made-up one.
 */
export interface NewRosterPeople {
  labels: string[];
  names?: string[] | null;
}
/**
 * Someone whom a roster has just made. `key` is their lasting key, and is shown only now.
 */
export interface Card {
  player: string;
  label: string;
  name: string;
  picture: Picture;
  key: string;
}
/**
 * In the order of the labels.
 */
export interface Cards {
  members: Card[];
}
/**
 * What is left out stays as it is. An empty `name` gives them their made-up one.
 */
export interface RosterChoices {
  label?: string;
  name?: string;
}
/**
 * Someone on a roster. `is_named` is whether an owner chose their name.
 *
 * `devices` are signed in as them, and `is_in` is whether the lesson's end would sign one out.
 */
export interface RosterRow {
  player: string;
  label: string;
  name: string;
  picture: Picture;
  is_named: boolean;
  is_banned: boolean;
  devices: number;
  is_in: boolean;
  has_tapped: boolean;
}
/**
 * The lesson that is going on. Until `door_until`, children may sign in by a tap.
 */
export interface Lesson {
  began_at: number;
  ends_at: number;
  door_until: number | null;
}
/**
 * A lobby's own people, the oldest first. `now` is the server's time.
 */
export interface Roster {
  members: RosterRow[];
  lesson: Lesson | null;
  now: number;
}
/**
 * `minutes` count from now. What is left out stays as it is, or is 60 minutes and shut.
 */
export interface LessonChoices {
  minutes?: number;
  door?: boolean;
}
/**
 * A child to choose at the door. Each can be tapped once in a lesson.
 */
export interface Animal {
  player: string;
  name: string;
  picture: Picture;
  is_taken: boolean;
}
/**
 * The door of a lobby. `animals` is empty unless it `is_open`.
 *
 * `door_pass` leads back to this door and to nothing else, until the lobby has a new code or is
 * cleared. Someone who knows only a game's code gets none.
 */
export interface Animals {
  title: string;
  has_roster: boolean;
  is_open: boolean;
  animals: Animal[];
  door_pass: string | null;
}
/**
 * The fresh `secret` is to be signed in as `player`.
 */
export interface Tap {
  player: string;
  secret: string;
}
/**
 * How often someone closed tiles for this total, and how often with no wrong try first.
 */
export interface TotalAnswers {
  total: number;
  asked: number;
  right_first: number;
}
/**
 * A row of the grid. `totals` has 2 to 12, after 1 if that was asked.
 *
 * In a lesson's report, someone who was there at the end also has `total` and `shuts`, and a
 * `place` if the party had places.
 */
export interface MemberProgress {
  player: string;
  label: string;
  name: string;
  picture: Picture | null;
  totals: TotalAnswers[];
  asked: number;
  right_first: number;
  place: number | null;
  total: number | null;
  shuts: number | null;
}
/**
 * A party that an owner hosted, and the answers in it. `size` is how many gave any.
 */
export interface LessonRow {
  code: string;
  title: string;
  ended_at: number;
  size: number;
  asked: number;
  right_first: number;
}
/**
 * The newest first.
 */
export interface Lessons {
  lessons: LessonRow[];
}
/**
 * The totals to practise next, the weakest first. With `too_few` answers, there are none.
 */
export interface Advice {
  practise: number[];
  too_few: boolean;
}
/**
 * The grid for every party `since` then, or for one `lesson`. `totals` are everyone's.
 */
export interface Progress {
  members: MemberProgress[];
  totals: TotalAnswers[];
  advice: Advice;
  since: number;
  lesson: LessonRow | null;
}
/**
 * Tiles that someone tried for this total, and how often.
 */
export interface WrongPick {
  total: number;
  tiles: number[];
  times: number;
}
/**
 * One member's page. `trend` has their own figures in recent lessons, the oldest first.
 */
export interface OwnProgress {
  member: MemberProgress;
  trend: LessonRow[];
  wrong_picks: WrongPick[];
  advice: Advice;
  since: number;
}
/**
 * `name` is as it was typed, or made up. It is never a lobby's private label.
 */
export interface Someone {
  player: string;
  name: string;
}
/**
 * A game, a lobby or a person. Its `id` is a code, a lobby's name or a player.
 */
export interface Item {
  kind: "challenge" | "lobby" | "party" | "person" | "table";
  id: string;
  title: string;
  about: string;
  made_at: number;
  lobby: string | null;
  lobbies: string[];
  host: string | null;
  maker: string | null;
  people: Someone[];
  size: number;
  phase: null | "over" | "playing" | "waiting";
  is_public: boolean;
  held_until: number | null;
  is_removed: boolean;
}
export interface Items {
  items: Item[];
  more: boolean;
  is_exact: boolean;
  is_partial: boolean;
}
/**
 * `who` is a player, a maker or an IP address.
 */
export interface BlockChoice {
  who: string;
  is_blocked?: boolean;
}
/**
 * `name` is empty unless they are kept. A game may know them by a `former` player.
 */
export interface BlockedPlayer {
  player: string;
  name: string;
  former: string[];
}
export interface AdminBlocks {
  players: BlockedPlayer[];
  makers: string[];
  own_maker: string;
}
/**
 * A game counts once, as it begins. Bots and watchers are not players.
 */
export interface Hour {
  at: number;
  players: number;
  games: number;
}
/**
 * `instances` and `hours` are null while the part of the store that has them is down.
 */
export interface ServerStatus {
  troubles: ("deaf" | "nearly_full" | "sockets_blocked" | "store" | "untrusted_proxy")[];
  version: string;
  started_at: number;
  store: "redis" | "sqlite";
  instances: number | null;
  sockets: number;
  playing: number;
  goes: number;
  on_now: Item[];
  more: boolean;
  now: number;
  hours: Hour[] | null;
}
/**
 * In bytes. A backup never takes the last `reserve`.
 */
export interface Disk {
  free: number;
  reserve: number;
  is_nearly_full: boolean;
}
export interface BackupStatus {
  folder: string | null;
  most_kept: number;
  kept: number;
  latest_at: number | null;
  latest_bytes: number;
  failure: ("damaged" | "failed" | "no_room") | null;
  reason: string;
  disks: {
    [k: string]: Disk;
  };
}
/**
 * Reports a game by its `code`, or a `lobby`. With `player`, it reports their name there.
 */
export interface NewFlag {
  code?: string | null;
  lobby?: string | null;
  player?: string | null;
}
/**
 * A report. `items` are the person, if it is about a name, and then the game or the lobby.
 *
 * `words` are unmasked, and as they were reported. They are null if they can't be found any more.
 */
export interface Flagged {
  id: string;
  items: Item[];
  words: string | null;
  is_changed: boolean;
  count: number;
  first_at: number;
  last_at: number;
}
/**
 * The first of the reports that are `waiting`. A report's count stops at `most_counted`.
 */
export interface FlaggedList {
  reports: Flagged[];
  waiting: number;
  most_counted: number;
}
export interface StaffMember {
  player: string;
  name: string;
  since: number;
}
/**
 * The longest-serving come first. Lobbies' owners may host too, and are not listed.
 */
export interface StaffList {
  admins: StaffMember[];
  hosts: StaffMember[];
  unused_keys: number;
}
/**
 * Whoever `may_host` can claim a lobby, open a party, make a challenge, and list in `main`.
 */
export interface Hosting {
  may_host: boolean;
  is_admin: boolean;
}
/**
 * With `among` null, the server's own lists decide about the word again.
 */
export interface WordChoice {
  word: string;
  among: null | "allowed" | "masked";
}
export interface AdminWords {
  masked: string[];
  allowed: string[];
}
/**
 * `target` is a code, a lobby's name, a player, a maker or a word, if the deed has one.
 */
export interface Deed {
  at: number;
  by: string | null;
  deed:
    | "allowed_word"
    | "became_admin"
    | "became_host"
    | "blocked"
    | "dismissed_report"
    | "erased_lobby"
    | "forgot_word"
    | "invited_admin"
    | "invited_host"
    | "masked_word"
    | "offered_lobby"
    | "removed_admin"
    | "removed_game"
    | "removed_host"
    | "removed_lobby"
    | "removed_person"
    | "restored_lobby"
    | "revoked_invitations"
    | "took_lobby"
    | "unblocked";
  target: string;
}
export interface AdminRecord {
  deeds: Deed[];
  names: {
    [k: string]: string;
  };
  days: number;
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
export const START_TILES: Record<Rules["start"], number[]>;
export const LEVELS: Level[];
export const CHALLENGE: {"longestSeconds":2592000,"mostPlayers":1000,"usualSeconds":604800,"usualRounds":3};
export const CODE_ALPHABET: "BCDFHJKMNPQRTVWX2345679";
export const DAYS_TO_CATCH_UP: 6;
export const DEFAULT_TITLE: "Shut the Box";
export const HURRIED_SECONDS: 30;
export const LISTED_SECONDS: 30;
export const LONGEST: {"name":24,"title":60,"label":60,"lobby":40,"about":200};
export const LOOK_ALIKES: Record<string, string>;
export const ANIMALS: ["🦊","🐻","🐼","🦁","🐯","🐱","🐶","🐰","🐭","🐹","🐨","🐸","🐧","🦉","🦆","🐥","🐴","🦄","🐝","🦋","🐢","🐙","🦀","🐟","🐬","🦈","🐊","🐘","🐺","🦌","🦅","🐉","🐑","🐆","🐞","🐜"];
export const COLOURS: ["red","blue","green","yellow","purple","pink"];
export const KEY_LENGTHS: [12,20];
export const MAX_LIST_BYTES: 1000000;
export const MAX_LESSON_MINUTES: 480;
export const MAX_PEOPLE: 100;
export const MAX_ROSTER: 400;
export const NAMELESS: "Player";
export const PAD: {"players":30,"rounds":20};
export const PRIVACY: {"cookie":"shutbox_people","cookieDays":400,"dailyDays":9,"recordDays":90,"reportDays":14};
export const PROGRESS: {"leastAnswers":5,"securePercent":80};
export const POINTS_FOR_A_WIN: 3;
export const UNDO_DAYS: 7;
export const QUICK_TITLE: "Quick play";
export const REACTIONS: {"atOnce":3,"everyMs":2000};
