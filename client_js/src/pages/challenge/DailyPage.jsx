import { useLayoutEffect, useRef } from "preact/hooks";
import { dailyGo } from "../../client/storage/daily.js";
import { redraw, useAddress } from "../../ui/navigation.js";
import { DayBox } from "./DayBox.jsx";
import { useCalendar } from "./use_calendar.js";

/** @param {{typed: string}} props The date in the address, which is empty for today's box. */
export function DailyPage({ typed }) {
  const calendar = useCalendar();
  const shownAsToday = useRef("");
  // At midnight an untouched box gives way to the new one. One that is begun stays, and its
  // address gains its date, so that a reload resumes it.
  const date = typed || (dailyGo(shownAsToday.current) ? shownAsToday.current : calendar.today);
  shownAsToday.current = typed ? "" : date;
  const isOvertaken = !typed && date !== calendar.today;
  useAddress(isOvertaken ? `daily/${date}` : typed ? null : "daily");
  useLayoutEffect(() => void (isOvertaken && redraw()), [isOvertaken]);
  return <DayBox key={date} date={date} calendar={calendar} />;
}
