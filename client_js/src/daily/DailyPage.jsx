import { useLayoutEffect, useMemo } from "preact/hooks";
import { redraw, useAddress } from "../ui/navigation.js";
import { DayBox } from "./DayBox.jsx";
import { useCalendar } from "./use_calendar.js";

/** @param {{typed: string}} props The date in the address, which is empty for today's box. */
export function DailyPage({ typed }) {
  const calendar = useCalendar();
  const date = useMemo(() => typed || calendar.today, [typed, calendar.clockError]);
  // A box that is open at midnight stays. Its address gains its date, so that a reload resumes it.
  const isOvertaken = !typed && date !== calendar.today;
  useAddress(isOvertaken ? `daily/${date}` : typed ? null : "daily");
  useLayoutEffect(() => void (isOvertaken && redraw()), [isOvertaken]);
  return <DayBox key={date} date={date} calendar={calendar} />;
}
