import { Page } from "../frame/Page.jsx";

/** @param {{code: string}} props */
export function PlayerPage({ code }) {
  return <Page>{code}</Page>;
}
