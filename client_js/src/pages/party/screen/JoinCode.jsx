import { spacedCode } from "../../../client/codes.js";
import { publicUrl } from "../../../client/site.js";
import { QrCode } from "../../../parts/invite/link.jsx";
import { rich } from "../../../ui/text/translate.js";
import "./JoinCode.css";

/**
 * How to get in, by camera or by typing. `small` is for a corner, while the party plays.
 * @param {{code: string, small?: boolean}} props
 */
export function JoinCode({ code, small }) {
  const address = <b translate={false}>{publicUrl("").replace(/^https:\/\/|\/$/g, "")}</b>;
  return (
    <div class={small ? "join-code small" : "join-code"}>
      <QrCode path={`p/${code}`} />
      <p>{rich(small ? "screen.join_late" : "screen.join", { address })}</p>
      <strong translate={false}>{spacedCode(code)}</strong>
    </div>
  );
}
