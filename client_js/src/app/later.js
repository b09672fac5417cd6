// The rest of a table and of the front page: what neither needs before a first roll.

export { History } from "../pages/front/History.jsx";
export { SoloOptions } from "../pages/front/SoloOptions.jsx";
export { ReplayPage } from "../pages/table/ReplayPage.jsx";
export { HowToPlay } from "../parts/learn/HowToPlay.jsx";
export { LobbyForm } from "../parts/lobby/LobbyForm.jsx";
export { NewTableForm } from "../parts/options/OptionsForm.jsx";
export { WhoIsPlaying } from "../parts/person/WhoIsPlaying.jsx";
