// What the first load leaves out. One file for all of it compresses better than one for each.
export { NewTableForm } from "../front/NewTableForm.jsx";
export { SoloOptions } from "../front/SoloOptions.jsx";
export { HowToPlay } from "../learn/HowToPlay.jsx";
export { LobbyPage } from "../lobby/LobbyPage.jsx";
export { WallPage } from "../lobby/WallPage.jsx";
export { AllRecords } from "../records/AllRecords.jsx";
export { ReplayPage } from "../replay/ReplayPage.jsx";
export { AfterMatch } from "../review/AfterMatch.jsx";
export { TablePage } from "../table/TablePage.jsx";
