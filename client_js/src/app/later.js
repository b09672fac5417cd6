// What the first load leaves out. One file for all of it compresses better than one for each.

export { History } from "../pages/front/History.jsx";
export { SoloOptions } from "../pages/front/SoloOptions.jsx";
export { ReplayPage } from "../pages/table/ReplayPage.jsx";
export { TablePage } from "../pages/table/TablePage.jsx";
export { HowToPlay } from "../parts/learn/HowToPlay.jsx";
export { LobbyForm } from "../parts/lobby/LobbyForm.jsx";
export { NewTableForm } from "../parts/options/OptionsForm.jsx";
export { WhoIsPlaying } from "../parts/person/WhoIsPlaying.jsx";
