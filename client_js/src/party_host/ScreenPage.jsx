import { Page } from "../frame/Page.jsx";

/** @param {{code: string}} props */
export function ScreenPage({ code }) {
  return <Page>{code}</Page>;
}
