import { Page } from "../frame/Page.jsx";

/** @param {{lobby: string | null}} props */
export function NewPartyForm({ lobby }) {
  return <Page>{lobby}</Page>;
}
