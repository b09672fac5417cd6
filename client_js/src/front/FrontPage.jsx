import { useState } from "preact/hooks";
import { Box } from "../box/Box.jsx";
import { Dice } from "../box/Dice.jsx";
import { Page } from "../shell/Page.jsx";
import { Problem } from "../shell/Problem.jsx";
import { t } from "../text/translate.js";
import { JoinForm } from "./JoinForm.jsx";
import { NewTableForm } from "./NewTableForm.jsx";
import { useCreateTable } from "./use_create_table.js";
import "./FrontPage.css";

export function FrontPage() {
  const [hosting, setHosting] = useState(false);
  const { create, busy, problem } = useCreateTable();
  if (hosting) {
    return (
      <Page>
        <NewTableForm onBack={() => setHosting(false)} />
      </Page>
    );
  }
  return (
    <Page>
      <div class="front">
        <div class="pitch">
          <h1>{t("front.heading")}</h1>
          <p class="soft">{t("front.pitch")}</p>
        </div>
        <div class="showpiece" aria-hidden="true">
          <Box tiles={9} open={[1, 2, 3, 5, 6, 7, 9]} picked={[2, 6]}>
            <Dice dice={[5, 3]} />
          </Box>
        </div>
        <div class="ways stack">
          <button
            type="button"
            class="button primary large"
            aria-disabled={busy}
            onClick={() => create({ seats: 1 })}
          >
            {t("front.alone")}
          </button>
          <button type="button" class="button large" onClick={() => setHosting(true)}>
            {t("front.friends")}
          </button>
          <Problem text={problem} />
          <JoinForm />
          <p class="soft">{t("front.free")}</p>
        </div>
      </div>
    </Page>
  );
}
