import { HostPage } from "../party_host/controls/HostPage.jsx";
import { ReportPage } from "../party_host/report/ReportPage.jsx";
import { ScreenPage } from "../party_host/screen/ScreenPage.jsx";
import { PlayerPage } from "../party_player/PlayerPage.jsx";
import { useAddress } from "../ui/navigation.js";

/** @param {{page: string, code: string}} props */
export function PartyPages({ page, code }) {
  useAddress(page.replace("party", `p/${code}`).replace("_", "/"));
  if (page === "party_screen") return <ScreenPage code={code} />;
  if (page === "party_host") return <HostPage code={code} />;
  if (page === "party_report") return <ReportPage code={code} />;
  return <PlayerPage code={code} />;
}
