import { FrontPage } from "../front/FrontPage.jsx";
import { codeIn } from "../links.js";
import { TablePage } from "../table/TablePage.jsx";
import { MissingPage } from "./MissingPage.jsx";
import { usePath } from "./navigation.js";

export function App() {
  const [kind, name = ""] = usePath().split("/");
  if (kind === "") return <FrontPage />;
  const code = kind === "t" && codeIn(name);
  return code ? <TablePage key={code} code={code} /> : <MissingPage />;
}
