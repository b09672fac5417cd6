import { Page } from "../frame/Page.jsx";

/** @param {{code: string}} props */
export function HostPage({ code }) {
  return <Page>{code}</Page>;
}
