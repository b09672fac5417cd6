/** @import { ComponentChildren } from "preact" */
/** @import { Rules } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { PRESETS } from "../../client/game/rules.js";
import { PRIVACY_PATH } from "../../client/links.js";
import { site } from "../../client/site.js";
import { soundOn, usePreference } from "../../client/storage/preferences.js";
import { Dialog } from "../../ui/Dialog.jsx";
import { Select } from "../../ui/forms.jsx";
import { Icon, IconButton } from "../../ui/Icon.jsx";
import { Link } from "../../ui/Link.jsx";
import { chooseLanguage, LANGUAGES } from "../../ui/language.js";
import { lazy } from "../../ui/lazy.jsx";
import { usePageTitle } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { Die } from "../box/Die.jsx";
import { PersonChip } from "../person/PersonChip.jsx";
import "./Page.css";
// Sound can start only after a gesture, so this module listens for one on every page.
import "../box/sound/sounds.js";

const HowToPlay = lazy((parts) => parts.HowToPlay);

/** @param {{rules?: Rules}} props */
function HelpButton({ rules = PRESETS.classic }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="icon-button help-button"
        aria-label={t("how.heading")}
        onClick={() => setOpen(true)}
      >
        <Icon shape="help" />
        <span>{t("how.heading")}</span>
      </button>
      {open && (
        <Dialog heading={t("how.heading")} onClose={() => setOpen(false)}>
          <HowToPlay rules={rules} />
        </Dialog>
      )}
    </>
  );
}

export function SoundButton() {
  const [on, setOn] = usePreference(soundOn);
  return (
    <IconButton
      shape={on ? "sound" : "muted"}
      label={t(on ? "sound.turn_off" : "sound.turn_on")}
      onClick={() => setOn(!on)}
    />
  );
}

/**
 * `title` heads the page, and `tab` is for the browser's tab where that differs.
 * `rules` are those of the table that it shows. `wide` is for a projector. A page that asks who is
 * playing in its own way gives its own `chip`. A `bare` one has no header, and its tools at its foot.
 * @param {{title?: string, tab?: string, rules?: Rules, wide?: boolean, bare?: boolean,
 *   chip?: ComponentChildren, flag?: ComponentChildren, children: ComponentChildren}} props
 */
export function Page({
  title,
  tab = title,
  rules,
  wide,
  bare,
  chip = <PersonChip />,
  flag,
  children,
}) {
  usePageTitle(tab);
  const tools = (
    <>
      <HelpButton rules={rules} />
      <SoundButton />
    </>
  );
  return (
    <div class={wide ? "page wide" : "page"}>
      {!bare && (
        <header class={title && "titled"}>
          <Link to="" class="brand">
            <Die face={5} />
            <span>{t("app.name")}</span>
          </Link>
          {title && (
            <h1>
              <bdi>{title}</bdi>
            </h1>
          )}
          {!wide && (
            <div class="page-tools">
              {flag}
              {tools}
              {chip}
            </div>
          )}
        </header>
      )}
      <main>{children}</main>
      {!wide && (
        <footer class="language-picker unlabelled">
          {bare && tools}
          <Icon shape="globe" />
          <Select
            label={t("app.language")}
            value={document.documentElement.lang}
            choices={LANGUAGES}
            text={(code) => LANGUAGE_NAMES[code]}
            onChange={chooseLanguage}
          />
          <Link to={PRIVACY_PATH}>{t("app.privacy")}</Link>
          {(site.site_name || site.contact) && (
            <small>
              <bdi>{site.site_name}</bdi> <bdi>{site.contact}</bdi>
            </small>
          )}
        </footer>
      )}
    </div>
  );
}

/**
 * A page that is one small card. `heading` and `why` say why there is nothing else.
 * @param {{title?: string, heading?: string, why?: string, role?: "status", look?: string,
 *   children: ComponentChildren}} props
 */
export const CardPage = ({ title, heading, why, role, look = "", children }) => (
  <Page title={title}>
    <div class={`card narrow ${look}`} role={role}>
      {heading && <h1>{heading}</h1>}
      {why && <p class="soft">{why}</p>}
      {children}
    </div>
  </Page>
);
