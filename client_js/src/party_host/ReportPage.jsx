import { Page } from "../frame/Page.jsx";

/** @param {{code: string}} props */
export function ReportPage({ code }) {
  return <Page>{code}</Page>;
}
