import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../client/api.js";
import { attempts } from "../client/connection/opening.js";
import { t } from "../ui/text/translate.js";
import "./SocketsBlocked.css";

/** A single answer could be from a server that came back just after the socket failed. */
const ANSWERS_TO_BE_SURE = 2;

/** Warns that WebSockets are blocked, if HTTP works but no socket has ever opened. */
export function SocketsBlocked() {
  const [blocked, setBlocked] = useState(false);
  useLayoutEffect(() => {
    let [everOpened, answers] = [false, 0];
    attempts.addEventListener("opened", () => {
      everOpened = true;
      setBlocked(false);
    });
    attempts.addEventListener("failed", async () => {
      if (everOpened || answers >= ANSWERS_TO_BE_SURE) return;
      const { answer } = await api("GET /api/site", {});
      answers = answer ? answers + 1 : 0;
      setBlocked(!everOpened && answers >= ANSWERS_TO_BE_SURE);
    });
  }, []);
  return blocked ? (
    <p class="notice sockets-blocked" role="alert">
      {t("error.sockets_blocked")}
    </p>
  ) : null;
}
