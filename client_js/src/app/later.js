// The rest of a table and of the front page: what neither needs before a first roll.

export { VisitedLobbies } from "../pages/front/lists.jsx";
export { Menu } from "../pages/front/Menu.jsx";
export { WaitingList } from "../pages/front/WaitingList.jsx";
export { MatchMenu } from "../pages/table/match/MatchMenu.jsx";
export { Search } from "../pages/table/quick/Search.jsx";
export { ReplayPage } from "../pages/table/ReplayPage.jsx";
export { Ending } from "../pages/table/results/Ending.jsx";
export { Watching } from "../pages/table/Watching.jsx";
export { WaitingRoom } from "../pages/table/waiting/WaitingRoom.jsx";
export { Coach } from "../parts/box/coach/Coach.jsx";
export { FlagButton } from "../parts/flag/FlagButton.jsx";
export { HowToPlay } from "../parts/learn/HowToPlay.jsx";
export { NewLobbyPage } from "../parts/lobby/LobbyForm.jsx";
export { NewTableForm } from "../parts/options/OptionsForm.jsx";
export { WhoIsPlaying } from "../parts/person/WhoIsPlaying.jsx";
