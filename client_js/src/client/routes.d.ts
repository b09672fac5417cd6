// Generated from protocol/openapi.json by `make schema`. Don't edit it.
import type * as Protocol from "./protocol.js";

export interface Routes {
  /**
   * Make a table. The caller is its host, and has no seat yet.
   */
  "POST /api/tables": {
    request: {
      body?: Protocol.TableOptions;
    };
    answer: Protocol.TableCode;
  };
  /**
   * A table as it stands.
   */
  "GET /api/tables/{code}": {
    request: {
      code: string;
    };
    answer: Protocol.TableState;
  };
  /**
   * A page of a table's updates, from the one after `after`.
   */
  "GET /api/tables/{code}/history": {
    request: {
      code: string;
      query?: {
        /**
         * a seq: a whole number, 0 or more
         */
        after?: number;
      };
    };
    answer: Protocol.HistoryPage;
  };
  /**
   * The play at a finished table, beside perfect play.
   */
  "GET /api/tables/{code}/review": {
    request: {
      code: string;
    };
    answer: Protocol.MatchReview;
  };
  /**
   * Hold a seat for the caller at one of a lobby's quick-play tables.
   */
  "POST /api/lobbies/{name}/quick": {
    request: {
      name: string;
    };
    answer: Protocol.TableCode;
  };
  /**
   * Make a party. The caller is its host, and has no seat yet.
   */
  "POST /api/parties": {
    request: {
      body?: Protocol.NewParty;
    };
    answer: Protocol.TableCode;
  };
  /**
   * A party as it stands.
   */
  "GET /api/parties/{code}": {
    request: {
      code: string;
    };
    answer: Protocol.PartyState;
  };
  /**
   * A page of a party's updates, from the one after `after`.
   */
  "GET /api/parties/{code}/history": {
    request: {
      code: string;
      query?: {
        /**
         * a seq: a whole number, 0 or more
         */
        after?: number;
      };
    };
    answer: Protocol.PartyHistoryPage;
  };
  /**
   * The play at a finished party, beside perfect play.
   */
  "GET /api/parties/{code}/review": {
    request: {
      code: string;
    };
    answer: Protocol.MatchReview;
  };
  /**
   * How each player did, as JSON or a spreadsheet.
   */
  "GET /api/parties/{code}/report": {
    request: {
      code: string;
      query?: {
        format?: "csv" | "json" | "xlsx";
        lang?: string;
      };
    };
    answer: Protocol.Report;
  };
  /**
   * Make a key that turns its first user into a co-host.
   */
  "POST /api/parties/{code}/invitations": {
    request: {
      code: string;
    };
    answer: Protocol.Invitation;
  };
  /**
   * Revoke every unused key.
   */
  "DELETE /api/parties/{code}/invitations": {
    request: {
      code: string;
    };
    answer: Protocol.TableCode;
  };
  /**
   * Use a key to become a co-host.
   */
  "POST /api/parties/{code}/hosts": {
    request: {
      code: string;
      body: Protocol.Acceptance;
    };
    answer: Protocol.TableCode;
  };
  /**
   * Remove a co-host.
   */
  "DELETE /api/parties/{code}/hosts/{player}": {
    request: {
      code: string;
      player: string;
    };
    answer: Protocol.TableCode;
  };
  /**
   * The public lobbies, the busiest first.
   */
  "GET /api/lobbies": {
    request: {};
    answer: Protocol.Directory;
  };
  /**
   * A lobby's tables, parties and settings.
   */
  "GET /api/lobbies/{name}": {
    request: {
      name: string;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Claim a lobby, or change its settings. What is left out stays as it is.
   */
  "PUT /api/lobbies/{name}": {
    request: {
      name: string;
      body?: Protocol.LobbyChoices;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Give a lobby up. Its name is held for a while, and then all of it is erased.
   */
  "DELETE /api/lobbies/{name}": {
    request: {
      name: string;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * What a guest at one of a lobby's games needs to know.
   */
  "GET /api/lobbies/{name}/door": {
    request: {
      name: string;
    };
    answer: Protocol.DoorSign;
  };
  /**
   * A season's league table, as JSON or a spreadsheet. With `wall`, names are masked.
   */
  "GET /api/lobbies/{name}/standings": {
    request: {
      name: string;
      query?: {
        format?: "csv" | "json" | "xlsx";
        lang?: string;
        /**
         * a whole number, 1 or more
         */
        season?: number;
        wall?: boolean;
      };
    };
    answer: Protocol.Standings;
  };
  /**
   * Give a lobby a new code. The old one stops working, and members stay.
   */
  "POST /api/lobbies/{name}/code": {
    request: {
      name: string;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Make a key that turns its first user into an owner.
   */
  "POST /api/lobbies/{name}/invitations": {
    request: {
      name: string;
    };
    answer: Protocol.Invitation;
  };
  /**
   * Revoke every unused key.
   */
  "DELETE /api/lobbies/{name}/invitations": {
    request: {
      name: string;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Use a key to become an owner.
   */
  "POST /api/lobbies/{name}/owners": {
    request: {
      name: string;
      body: Protocol.Acceptance;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Remove an owner, but not the last. No other owner can remove the founder.
   */
  "DELETE /api/lobbies/{name}/owners/{player}": {
    request: {
      name: string;
      player: string;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Until when a lobby that was given up holds its name.
   */
  "GET /api/lobbies/{name}/hold": {
    request: {
      name: string;
    };
    answer: Protocol.Hold;
  };
  /**
   * Erase a lobby that was given up, for good and at once, and free its name.
   */
  "DELETE /api/lobbies/{name}/hold": {
    request: {
      name: string;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Bring back a lobby that was given up, as it was.
   */
  "POST /api/lobbies/{name}/restore": {
    request: {
      name: string;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Become a member, with the lobby's code.
   */
  "POST /api/lobbies/{name}/members": {
    request: {
      name: string;
      body: Protocol.Joining;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * A lobby's members, the oldest first.
   */
  "GET /api/lobbies/{name}/members": {
    request: {
      name: string;
    };
    answer: Protocol.Members;
  };
  /**
   * Clear a lobby for a new year: erase every member but its owners, its league and its progress.
   */
  "DELETE /api/lobbies/{name}/members": {
    request: {
      name: string;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Who is in a lobby now, and its members and bans.
   */
  "GET /api/lobbies/{name}/people": {
    request: {
      name: string;
    };
    answer: Protocol.People;
  };
  /**
   * Remove a member, and erase all that the lobby holds about them but a ban.
   */
  "DELETE /api/lobbies/{name}/members/{player}": {
    request: {
      name: string;
      player: string;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Make someone a member, even while the door is locked.
   */
  "POST /api/lobbies/{name}/admissions": {
    request: {
      name: string;
      body: Protocol.WhichPlayer;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Who is banned from a lobby.
   */
  "GET /api/lobbies/{name}/bans": {
    request: {
      name: string;
    };
    answer: Protocol.Bans;
  };
  /**
   * Ban someone. They are no member, and leave the lobby's games.
   */
  "POST /api/lobbies/{name}/bans": {
    request: {
      name: string;
      body: Protocol.WhichPlayer;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Lift a ban.
   */
  "DELETE /api/lobbies/{name}/bans/{player}": {
    request: {
      name: string;
      player: string;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Give someone a made-up name, in the lobby's standings and its games.
   */
  "POST /api/lobbies/{name}/renames": {
    request: {
      name: string;
      body: Protocol.WhichPlayer;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Show someone's masked name as typed, on the lobby's wall and at its parties.
   */
  "POST /api/lobbies/{name}/allowed": {
    request: {
      name: string;
      body: Protocol.WhichPlayer;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Mask someone's name again.
   */
  "DELETE /api/lobbies/{name}/allowed/{player}": {
    request: {
      name: string;
      player: string;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Ask everyone in a lobby to go to one of its parties.
   */
  "POST /api/lobbies/{name}/calls": {
    request: {
      name: string;
      body: Protocol.WhichParty;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * End a game with no winner, or strike its result from this season.
   */
  "DELETE /api/lobbies/{name}/games/{code}": {
    request: {
      name: string;
      code: string;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Join two rows of the standings. Later results of `player` go to `into` as well.
   */
  "POST /api/lobbies/{name}/merges": {
    request: {
      name: string;
      body: Protocol.Merge;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Begin a new season.
   */
  "POST /api/lobbies/{name}/seasons": {
    request: {
      name: string;
      body?: Protocol.NewSeason;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * The strikes, merges, renames and new seasons that can still be undone.
   */
  "GET /api/lobbies/{name}/undo": {
    request: {
      name: string;
    };
    answer: Protocol.UndoList;
  };
  /**
   * Undo one of those, and keep all that has happened since. Asking again changes nothing.
   */
  "POST /api/lobbies/{name}/undo": {
    request: {
      name: string;
      body: Protocol.Undo;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Enter a result from a real box into the league. The lowest total wins.
   */
  "POST /api/lobbies/{name}/results": {
    request: {
      name: string;
      body: Protocol.RealResult;
    };
    answer: Protocol.TableCode;
  };
  /**
   * Store a score pad, which the standings show until it is finished.
   */
  "PUT /api/lobbies/{name}/pads/{id}": {
    request: {
      name: string;
      id: string;
      body: Protocol.PadChoices;
    };
    answer: Protocol.Pad;
  };
  /**
   * Throw a score pad away.
   */
  "DELETE /api/lobbies/{name}/pads/{id}": {
    request: {
      name: string;
      id: string;
    };
    answer: Protocol.Success;
  };
  /**
   * Make a member for each label, with a made-up name and a key for their card.
   */
  "POST /api/lobbies/{name}/roster": {
    request: {
      name: string;
      body: Protocol.NewRosterPeople;
    };
    answer: Protocol.Cards;
  };
  /**
   * A lobby's own people, who is in, and the lesson.
   */
  "GET /api/lobbies/{name}/roster": {
    request: {
      name: string;
    };
    answer: Protocol.Roster;
  };
  /**
   * Change the label or the name of someone on the roster.
   */
  "PUT /api/lobbies/{name}/roster/{player}": {
    request: {
      name: string;
      player: string;
      body?: Protocol.RosterChoices;
    };
    answer: Protocol.LobbyList | Protocol.OwnedLobby;
  };
  /**
   * Give someone a new card. The old one stops working, and their devices are signed out.
   */
  "POST /api/lobbies/{name}/roster/{player}/key": {
    request: {
      name: string;
      player: string;
    };
    answer: Protocol.SignInKey;
  };
  /**
   * Find the names in a class list, which is text or a file. Nothing is stored.
   */
  "POST /api/lobbies/{name}/lists": {
    request: {
      name: string;
      body?: Protocol.ListToRead;
    };
    answer: Protocol.ClassList;
  };
  /**
   * Begin a lesson, change when it ends, or open or shut its door.
   */
  "PUT /api/lobbies/{name}/lesson": {
    request: {
      name: string;
      body?: Protocol.LessonChoices;
    };
    answer: Protocol.Success;
  };
  /**
   * End the lesson, and sign out the children's devices that were used in it.
   */
  "DELETE /api/lobbies/{name}/lesson": {
    request: {
      name: string;
    };
    answer: Protocol.Success;
  };
  /**
   * Sign out every device of someone on the roster. Their card still works.
   */
  "DELETE /api/lobbies/{name}/roster/{player}/devices": {
    request: {
      name: string;
      player: string;
    };
    answer: Protocol.Success;
  };
  /**
   * The animals to tap, while the door is open.
   */
  "GET /api/lobbies/{name}/animals": {
    request: {
      name: string;
    };
    answer: Protocol.Animals;
  };
  /**
   * While the door is open, sign a fresh secret in as a child, until the lesson ends.
   */
  "POST /api/lobbies/{name}/taps": {
    request: {
      name: string;
      body: Protocol.Tap;
    };
    answer: Protocol.Me;
  };
  /**
   * Undo a tap. That device is signed out, and the animal can be tapped again.
   */
  "DELETE /api/lobbies/{name}/taps/{player}": {
    request: {
      name: string;
      player: string;
    };
    answer: Protocol.Success;
  };
  /**
   * How often each member was right first time with each total, as JSON or a spreadsheet.
   */
  "GET /api/lobbies/{name}/progress": {
    request: {
      name: string;
      query?: {
        format?: "csv" | "json" | "xlsx";
        lang?: string;
      };
    };
    answer: Protocol.Progress;
  };
  /**
   * One member's totals, trend and wrong picks, and what to practise next.
   */
  "GET /api/lobbies/{name}/progress/{player}": {
    request: {
      name: string;
      player: string;
      query?: {
        format?: "csv" | "json" | "xlsx";
        lang?: string;
      };
    };
    answer: Protocol.OwnProgress;
  };
  /**
   * The parties that an owner hosted, newest first.
   */
  "GET /api/lobbies/{name}/lessons": {
    request: {
      name: string;
    };
    answer: Protocol.Lessons;
  };
  /**
   * A lesson's report, which outlasts its party, as JSON or a spreadsheet.
   */
  "GET /api/lobbies/{name}/lessons/{code}": {
    request: {
      name: string;
      code: string;
      query?: {
        format?: "csv" | "json" | "xlsx";
        lang?: string;
      };
    };
    answer: Protocol.Progress;
  };
  /**
   * Make a challenge.
   */
  "POST /api/challenges": {
    request: {
      body?: Protocol.NewChallenge;
    };
    answer: Protocol.TableCode;
  };
  /**
   * The next challenge of the series, which is opened if need be.
   */
  "POST /api/challenges/{code}/next": {
    request: {
      code: string;
    };
    answer: Protocol.TableCode;
  };
  /**
   * For its maker or its lobby's owners: close a challenge now.
   */
  "POST /api/challenges/{code}/closing": {
    request: {
      code: string;
    };
    answer: Protocol.TableCode;
  };
  /**
   * The caller's go, which is a party of one. It is begun if need be.
   */
  "POST /api/challenges/{code}/goes": {
    request: {
      code: string;
      body?: Protocol.NewChallengeGo;
    };
    answer: Protocol.TableCode;
  };
  /**
   * How far the caller has got, and where they parted from the best of the others.
   */
  "GET /api/challenges/{code}/own": {
    request: {
      code: string;
    };
    answer: Protocol.OwnGo;
  };
  /**
   * For a go's own player: what the others did with the roll that they last answered.
   */
  "GET /api/parties/{code}/race": {
    request: {
      code: string;
    };
    answer: Protocol.Race;
  };
  /**
   * A challenge, with those who have finished it.
   */
  "GET /api/challenges/{code}": {
    request: {
      code: string;
    };
    answer: Protocol.Challenge;
  };
  /**
   * For its lobby's owners: which members have done a challenge.
   */
  "GET /api/challenges/{code}/members": {
    request: {
      code: string;
    };
    answer: Protocol.MemberGoes;
  };
  /**
   * A lobby's open and latest challenges.
   */
  "GET /api/lobbies/{name}/challenges": {
    request: {
      name: string;
    };
    answer: Protocol.Challenges;
  };
  /**
   * How many of a day's finished goes came to each total.
   */
  "GET /api/daily/{date}": {
    request: {
      date: string;
      query?: {
        /**
         * a total from 0 to 1000
         */
        total?: number;
      };
    };
    answer: Protocol.DayTotals;
  };
  /**
   * The caller's go for a day, which is a party of one. It is begun if need be.
   */
  "POST /api/daily/{date}": {
    request: {
      date: string;
      body?: Protocol.NewGo;
    };
    answer: Protocol.TableCode;
  };
  /**
   * The caller's go for a day, without beginning one.
   */
  "GET /api/daily/{date}/own": {
    request: {
      date: string;
    };
    answer: Protocol.OwnDay;
  };
  /**
   * The goes of a lobby's people at a daily box.
   */
  "GET /api/lobbies/{name}/daily/{date}": {
    request: {
      name: string;
      date: string;
    };
    answer: Protocol.DayBoard;
  };
  /**
   * The same for the past week, and who leads the month.
   */
  "GET /api/lobbies/{name}/daily": {
    request: {
      name: string;
      query?: {
        /**
         * a date such as 2026-12-25
         */
        today?: string;
      };
    };
    answer: Protocol.DailyBoard;
  };
  /**
   * Have the server keep the caller from now on, or change their name or picture.
   */
  "PUT /api/me": {
    request: {
      query?: {
        /**
         * a date such as 2026-12-25
         */
        today?: string;
      };
      body?: Protocol.MeChoices;
    };
    answer: Protocol.Me;
  };
  /**
   * The caller's person, with their records.
   */
  "GET /api/me": {
    request: {
      query?: {
        /**
         * a date such as 2026-12-25
         */
        today?: string;
      };
    };
    answer: Protocol.Me;
  };
  /**
   * Erase the caller's person. Their secrets are refused from now on.
   */
  "DELETE /api/me": {
    request: {};
    answer: Protocol.Success;
  };
  /**
   * The caller's latest finished games, the newest first.
   */
  "GET /api/me/games": {
    request: {};
    answer: Protocol.PlayedGames;
  };
  /**
   * Wins and losses against each person met more than once.
   */
  "GET /api/me/rivals": {
    request: {};
    answer: Protocol.Rivals;
  };
  /**
   * The caller's days at the daily box.
   */
  "GET /api/me/daily": {
    request: {};
    answer: Protocol.DailyRecord;
  };
  /**
   * All that the server keeps about the caller.
   */
  "GET /api/me/export": {
    request: {};
    answer: Protocol.Export;
  };
  /**
   * Note a game at which the caller sits or hosts. `hello` and `sit` do this by themselves.
   */
  "PUT /api/me/places/{code}": {
    request: {
      code: string;
    };
    answer: Protocol.Success;
  };
  /**
   * Take a game off the caller's places.
   */
  "DELETE /api/me/places/{code}": {
    request: {
      code: string;
    };
    answer: Protocol.Success;
  };
  /**
   * Make one person of the caller and another. They keep the caller's name and picture.
   */
  "POST /api/me/joins": {
    request: {
      body: Protocol.OtherPerson;
    };
    answer: Protocol.Me;
  };
  /**
   * The caller's challenges: which wait, and which have news.
   */
  "GET /api/me/challenges": {
    request: {};
    answer: Protocol.Challenges;
  };
  /**
   * Put a challenge among the caller's, and note that they have seen its results so far.
   */
  "PUT /api/me/challenges/{code}": {
    request: {
      code: string;
    };
    answer: Protocol.Success;
  };
  /**
   * Stop a challenge from waiting for the caller.
   */
  "DELETE /api/me/challenges/{code}": {
    request: {
      code: string;
    };
    answer: Protocol.Success;
  };
  /**
   * Make a key that signs a device in. A lasting one replaces the last.
   */
  "POST /api/me/keys": {
    request: {
      body?: Protocol.NewKey;
    };
    answer: Protocol.SignInKey;
  };
  /**
   * Cancel every key that works once.
   */
  "DELETE /api/me/keys": {
    request: {};
    answer: Protocol.Success;
  };
  /**
   * Sign in with a key. The caller's secret is that person from now on.
   */
  "POST /api/me/devices": {
    request: {
      query?: {
        /**
         * a date such as 2026-12-25
         */
        today?: string;
      };
      body: Protocol.Acceptance;
    };
    answer: Protocol.Me;
  };
  /**
   * Whether a key is the card of someone on a roster. It signs nobody in, and spends no key.
   */
  "POST /api/me/cards": {
    request: {
      body: Protocol.Acceptance;
    };
    answer: Protocol.CardHolder;
  };
  /**
   * Sign a device out. Its secret is then refused.
   */
  "DELETE /api/me/devices/{device}": {
    request: {
      device: string;
    };
    answer: Protocol.Success;
  };
  /**
   * Take in what a browser or a player's file kept for this secret. A repeat changes nothing.
   */
  "POST /api/me/imports": {
    request: {
      query?: {
        /**
         * a date such as 2026-12-25
         */
        today?: string;
      };
      body?: Protocol.BrowserHistory;
    };
    answer: Protocol.Me;
  };
  /**
   * For the page: who is signed in among these secrets and its cookie's. It renews the cookie.
   */
  "POST /api/browser/people": {
    request: {
      body?: Protocol.BrowserSecrets;
    };
    answer: Protocol.BrowserPeople;
  };
  /**
   * Delete a table, a party, or a challenge with its goes and the rest of its series.
   */
  "DELETE /api/admin/games/{code}": {
    request: {
      code: string;
    };
    answer: Protocol.Success;
  };
  /**
   * Remove a lobby. It is held for a while, in which only an admin can bring it back.
   */
  "DELETE /api/admin/lobbies/{name}": {
    request: {
      name: string;
    };
    answer: Protocol.Success;
  };
  /**
   * The lobbies that can be brought back, the latest first.
   */
  "GET /api/admin/removed": {
    request: {};
    answer: Protocol.Items;
  };
  /**
   * Bring back a removed lobby, as it was.
   */
  "POST /api/admin/lobbies/{name}/restore": {
    request: {
      name: string;
    };
    answer: Protocol.Success;
  };
  /**
   * Erase a removed lobby, for good and at once, and free its name.
   */
  "DELETE /api/admin/lobbies/{name}/hold": {
    request: {
      name: string;
    };
    answer: Protocol.Success;
  };
  /**
   * Erase a person, even one on a roster. An admin is refused, and so is a lobby's last owner.
   */
  "DELETE /api/admin/people/{player}": {
    request: {
      player: string;
    };
    answer: Protocol.Success;
  };
  /**
   * Who is blocked. An address is shown as its maker.
   */
  "GET /api/admin/blocks": {
    request: {};
    answer: Protocol.AdminBlocks;
  };
  /**
   * Block a player, a maker or an IP address, or lift a block.
   */
  "POST /api/admin/blocks": {
    request: {
      body: Protocol.BlockChoice;
    };
    answer: Protocol.Success;
  };
  /**
   * The words that admins have masked and allowed.
   */
  "GET /api/admin/words": {
    request: {};
    answer: Protocol.AdminWords;
  };
  /**
   * Mask a word or a phrase, allow it, or take it off the lists.
   */
  "POST /api/admin/words": {
    request: {
      body: Protocol.WordChoice;
    };
    answer: Protocol.AdminWords;
  };
  /**
   * Find games, lobbies and people. With no `q`, the hosted lobbies. An exact code, link, lobby's name or player is answered alone and at once, unless you ask for `everywhere`.
   */
  "GET /api/admin/items": {
    request: {
      query?: {
        q?: string;
        everywhere?: boolean;
      };
    };
    answer: Protocol.Items;
  };
  /**
   * The daily backups and the disks, of the instance in most trouble.
   */
  "GET /api/admin/backups": {
    request: {};
    answer: Protocol.BackupStatus;
  };
  /**
   * Use an admin's key, or one from `shutbox admin`, to become one.
   */
  "POST /api/admins": {
    request: {
      body: Protocol.Acceptance;
    };
    answer: Protocol.Success;
  };
  /**
   * Use an admin's key to become an invited host.
   */
  "POST /api/hosts": {
    request: {
      body: Protocol.Acceptance;
    };
    answer: Protocol.Success;
  };
  /**
   * Whether the caller may host on this server, and is an admin.
   */
  "GET /api/hosts/me": {
    request: {};
    answer: Protocol.Hosting;
  };
  /**
   * The admins and invited hosts, and how many keys are unused.
   */
  "GET /api/admin/staff": {
    request: {};
    answer: Protocol.StaffList;
  };
  /**
   * Make a key for one more admin.
   */
  "POST /api/admin/admins/invitations": {
    request: {};
    answer: Protocol.Invitation;
  };
  /**
   * Make a key for one more host.
   */
  "POST /api/admin/hosts/invitations": {
    request: {};
    answer: Protocol.Invitation;
  };
  /**
   * Make a key whose first user becomes a lobby's founder. The lobby is made if need be.
   */
  "POST /api/admin/lobbies/{name}/invitations": {
    request: {
      name: string;
    };
    answer: Protocol.Invitation;
  };
  /**
   * Revoke every unused key for a role or a lobby.
   */
  "DELETE /api/admin/invitations": {
    request: {};
    answer: Protocol.Success;
  };
  /**
   * Remove an admin, but not the last.
   */
  "DELETE /api/admin/admins/{player}": {
    request: {
      player: string;
    };
    answer: Protocol.Success;
  };
  /**
   * Remove an invited host. Their lobbies stay theirs.
   */
  "DELETE /api/admin/hosts/{player}": {
    request: {
      player: string;
    };
    answer: Protocol.Success;
  };
  /**
   * How the server is, and what is going on at all instances.
   */
  "GET /api/admin/status": {
    request: {};
    answer: Protocol.ServerStatus;
  };
  /**
   * Report a game's title, a lobby, or a player's name in either, to the server's admins.
   */
  "POST /api/reports": {
    request: {
      body?: Protocol.NewFlag;
    };
    answer: Protocol.Success;
  };
  /**
   * The reports that wait, those from most addresses first.
   */
  "GET /api/admin/reports": {
    request: {};
    answer: Protocol.FlaggedList;
  };
  /**
   * Dismiss a report. It comes back only if another address sends it.
   */
  "DELETE /api/admin/reports/{id}": {
    request: {
      id: string;
    };
    answer: Protocol.Success;
  };
  /**
   * What admins have done, the latest first.
   */
  "GET /api/admin/record": {
    request: {};
    answer: Protocol.AdminRecord;
  };
  /**
   * The odds of a position under perfect play.
   */
  "GET /api/odds": {
    request: {
      query?: {
        tiles?: 9 | 10 | 12;
        one_die?: "high_closed" | "low_total" | "never";
        split?: "any" | "faces" | "single";
        scoring?: "count" | "digits" | "sum";
        goal?: "first_shut" | "lowest_total" | "most_rounds" | "most_shuts";
        start?: "all" | "even" | "high" | "low" | "odd";
        two_at_most?: boolean;
        open?: number[];
        roll?: number[];
      };
    };
    answer: Protocol.Odds;
  };
  /**
   * Whether a code leads to a table, party, challenge or lobby.
   */
  "GET /api/codes/{code}": {
    request: {
      code: string;
    };
    answer: Protocol.CodeKind | Protocol.LobbyCode;
  };
  /**
   * What the page needs to know about its server.
   */
  "GET /api/site": {
    request: {};
    answer: Protocol.Site;
  };
  /**
   * Succeeds while the process runs.
   */
  "GET /healthz": {
    request: {};
    answer: Protocol.Success;
  };
  /**
   * Succeeds while the store takes writes and this instance hears the others.
   */
  "GET /readyz": {
    request: {};
    answer: Protocol.Success;
  };
  /**
   * This document.
   */
  "GET /api/openapi.json": {
    request: {};
    answer: Record<string, unknown>;
  };
}

export type SheetRoute = "GET /api/parties/{code}/report" | "GET /api/lobbies/{name}/standings" | "GET /api/lobbies/{name}/progress" | "GET /api/lobbies/{name}/progress/{player}" | "GET /api/lobbies/{name}/lessons/{code}";
