import { IconButton } from "./Icon.jsx";
import { t } from "./text/translate.js";

const toggle = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

export const FullScreenButton = () =>
  document.fullscreenEnabled && (
    <IconButton shape="fill" label={t("screen.full_screen")} onClick={toggle} />
  );
