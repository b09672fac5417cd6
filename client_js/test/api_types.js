// Never run. `npm run types` fails if tsc accepts a line that is marked as an error.
import { api, wholeHistory } from "../src/client/api.js";
import { useApi } from "../src/ui/loading.jsx";

const code = "BCDF2345";

// @ts-expect-error There is no such route.
api("GET /api/table/{code}", { code });
// @ts-expect-error The path needs a code.
api("GET /api/tables/{code}", {});
// @ts-expect-error This route takes no query.
api("GET /api/site", { query: { after: 1 } });
// @ts-expect-error The parameter is `after`.
api("GET /api/tables/{code}/history", { code, query: { afer: 1 } });
// @ts-expect-error A history is no spreadsheet.
api("GET /api/tables/{code}/history", { code, query: { format: "csv" } });
// @ts-expect-error The field is `seats`.
api("POST /api/tables", { body: { seets: 2 } });
// @ts-expect-error No box has 11 tiles.
api("POST /api/tables", { body: { rules: { tiles: 11 } } });
// @ts-expect-error A ban needs a body.
api("POST /api/lobbies/{name}/bans", { name: "4b" });

const table = await api("GET /api/tables/{code}", { code });
// @ts-expect-error It may have been refused.
table.answer.seq;
// @ts-expect-error A table's answer has no party.
table.answer?.party;
// @ts-expect-error Nor has it from the hook.
useApi("GET /api/tables/{code}", { code }).answer?.party;

table.answer?.table.title.trim();
(await api("GET /api/parties/{code}/report", { code })).answer?.players;
(await api("GET /api/parties/{code}/report", { code, query: { format: "csv" } })).answer?.text();
(await wholeHistory("GET /api/parties/{code}/history", code)).answer?.[0].events;
