// What the first load leaves out. One file for all of it compresses better than one for each.

export { SoFar } from "../front/SoFar.jsx";
export { SoloOptions } from "../front/SoloOptions.jsx";
export { NewTableForm } from "../hosting/NewTableForm.jsx";
export { HowToPlay } from "../learn/HowToPlay.jsx";
export { LobbyForm } from "../lobby/LobbyForm.jsx";
export { ReplayPage } from "../replay/ReplayPage.jsx";
export { TablePage } from "../table/TablePage.jsx";
export { WallPage } from "../wall/WallPage.jsx";
