import { useAddress } from "../../ui/navigation.js";
import { HostPage } from "./host/HostPage.jsx";
import { PlayerPage } from "./player/PlayerPage.jsx";
import { ReportPage } from "./report/ReportPage.jsx";
import { ScreenPage } from "./screen/ScreenPage.jsx";

/** @param {{page: string, code: string}} props */
export function PartyPages({ page, code }) {
  useAddress(page.replace("party", `p/${code}`).replace("_", "/"));
  if (page === "party_screen") return <ScreenPage code={code} />;
  if (page === "party_host") return <HostPage code={code} />;
  if (page === "party_report") return <ReportPage code={code} />;
  return <PlayerPage code={code} />;
}
