import { PartyName } from "../../parts/party/PartyName.jsx";
import { Button } from "../../ui/Button.jsx";
import { Awaited, useApi } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";

/**
 * A challenge for someone who has finished, or for anyone once it has closed.
 * It `isNews` if this page saw the go in play. A shared device has `onHandOver`.
 * @param {{code: string, isNews?: boolean, onHandOver?: () => void}} props
 */
export function Results({ code, onHandOver }) {
  const challenge = useApi("GET /api/challenges/{code}", { code }, { retries: true });
  return (
    <div class="card narrow">
      <Awaited {...challenge} />
      <ol>
        {challenge.answer?.players.map(({ player, name, picture = null, total }) => (
          <li key={player}>
            <PartyName player={{ name, picture }} /> {t("daily.total", { total })}
          </li>
        ))}
      </ol>
      {onHandOver && <Button label={t("daily.hand_over")} onClick={onHandOver} />}
    </div>
  );
}
