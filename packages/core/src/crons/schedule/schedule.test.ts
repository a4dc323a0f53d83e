import fc from "fast-check";
import { DateTime } from "luxon";
import { describe, expect, it } from "vitest";
import { iso, MINUTE } from "../../clock.ts";
import { readSchedule, scheduleInWords } from "./schedule.ts";
import { nextSlot, slotsAfter } from "./slots.ts";

function slots(schedule, timeZone, after, count) {
  const found = [];
  for (const slot of slotsAfter({ schedule, timeZone }, Date.parse(after)))
    if (found.push(DateTime.fromMillis(slot, { zone: timeZone }).toFormat("MM-dd HH:mmZZ")) === count) break;
  return found;
}

describe("reading a schedule", () => {
  it.each([
    ["*/5\t*  * * *", "*/5 * * * *"],
    ["@Daily", "0 0 * * *"],
    ["0 9 * JAN Fri-Sun", "0 9 * jan fri-7"],
    ["0-10,5-20 9 * * 0,7", "0-10,5-20 9 * * 0,7"],
    ["every minute", "* * * * *"],
    ["Every 15 minutes", "*/15 * * * *"],
    ["every 60 min", "0 * * * *"],
    ["every 6 hours on weekdays", "0 */6 * * 1-5"],
    ["hourly", "0 * * * *"],
    ["every day at 02:30", "30 2 * * *"],
    ["daily at noon", "0 12 * * *"],
    ["daily at 12 midnight", "0 0 * * *"],
    ["at 9, 13 and 17 every day", "0 9,13,17 * * *"],
    ["daily at 6:00 and noon", "0 6,12 * * *"],
    ["at midnight and 6pm", "0 0,18 * * *"],
    ["at 12am", "0 0 * * *"],
    ["weekdays at 9:30am and 5:30 p.m.", "30 9,17 * * 1-5"],
    ["every Monday and Thursday at 6pm", "0 18 * * 1,4"],
    ["weekly", "0 0 * * 0"],
    ["monthly on the 15th at 8am", "0 8 15 * *"],
    ["on the 1st of every month at 9", "0 9 1 * *"],
    ["5분마다", "*/5 * * * *"],
    ["평일 오후 6시 30분", "30 18 * * 1-5"],
    ["매주 월요일 9시 반에", "30 9 * * 1"],
    ["매월 1일 오전 9시", "0 9 1 * *"],
  ])("reads %j", (typed, schedule) => expect(readSchedule(typed)).toEqual({ schedule, fault: null }));

  it.each([
    ["0 9 * *", "five fields"],
    ["0 0 9 * * 1", "five fields"],
    ["60 9 * * *", '"60" is not a minute'],
    ["0 24 * * *", '"24" is not an hour'],
    ["0 9 L * *", "day of the month"],
    ["*/0 * * * *", "not a minute"],
    ["0 0 30 2 *", "never comes"],
    ["every 7 minutes", "divides 60"],
    ["every 0 hours", "divides 24"],
    ["daily at 9:00 and 17:30", "same minute"],
    ["daily at 25:00", "not an hour"],
    // Half understood, each would run at times that nobody meant.
    ["every 2 days", "five cron fields"],
    ["every 2 weeks", "five cron fields"],
    ["every other monday", "five cron fields"],
    ["monday to friday at 9", "five cron fields"],
    ["mon-fri at 9", "five cron fields"],
    ["daily except sunday", "five cron fields"],
    ["first monday of the month", "five cron fields"],
    ["monthly on the 1st and 15th", "five cron fields"],
    ["monthly on 15", "five cron fields"],
    ["every hour at 9", "five cron fields"],
    ["monthly on the 15 at 9:00", "five cron fields"],
    ["every 1 day at 9am", "five cron fields"],
    ["daily at 9 00", "five cron fields"],
    ["매일 오후 2시와 4시", "am or pm"],
    ["every 5", "five cron fields"],
    ["@reboot", "five cron fields"],
  ])("refuses %j", (typed, fault) => expect(readSchedule(typed).fault).toContain(fault));

  it("says what a step that does not divide its field really does", () => {
    expect(scheduleInWords("*/35 * * * *").en).toBe("At 0 and 35 minutes past the hour");
    expect(scheduleInWords("0 3 * * *").en).toBe("At 03:00, every day");
    expect(scheduleInWords("*/60 * * * *").en).toBe("Every hour");
    expect(scheduleInWords("0 9 * * 1-5")).toEqual({
      en: "At 09:00, Monday through Friday",
      ko: "평일 09:00",
    });
  });

  it.each([
    ["5 3 * * *", "매일 03:05"],
    ["0 8 * * 1", "매주 월요일 08:00"],
    ["0 8 * * 0,6,7", "매주 토·일요일 08:00"],
    ["0 8 1,15 * *", "매월 1·15일 08:00"],
    ["0 8 1 * 1", expect.stringMatching(/1일.*월요일/)],
    ["0 8 1 3 *", expect.stringContaining("3월")],
  ])("puts the days of %j before its time in Korean, and leaves none out", (schedule, words) =>
    expect(scheduleInWords(schedule).ko).toEqual(words),
  );
});

describe("slots", () => {
  it("takes either day field, but both when one starts with a star", () => {
    expect(slots("0 9 10 * 1", "UTC", "2027-03-02", 3)).toEqual([
      "03-08 09:00+00:00",
      "03-10 09:00+00:00",
      "03-15 09:00+00:00",
    ]);
    expect(slots("0 9 */2 * 1", "UTC", "2027-03-02", 2)).toEqual(["03-15 09:00+00:00", "03-29 09:00+00:00"]);
  });

  it("finds a leap day", () => {
    expect(iso(nextSlot({ schedule: "0 0 29 2 *", timeZone: "UTC" }, Date.parse("2028-03-01")))).toMatch(
      /^2032-02-29/,
    );
  });

  it("runs a fixed time that the clock skips at the change, once", () => {
    expect(slots("15,30 2 * * *", "America/New_York", "2027-03-14T00:00Z", 2)).toEqual([
      "03-14 03:00-04:00",
      "03-15 02:15-04:00",
    ]);
    expect(slots("15 2 * * *", "Australia/Lord_Howe", "2027-10-02T00:00Z", 1)).toEqual(["10-03 02:30+11:00"]);
  });

  it("runs a fixed time that the clock repeats once, also when asked in between", () => {
    expect(slots("30 1 * * *", "America/New_York", "2027-11-07T00:00Z", 2)).toEqual([
      "11-07 01:30-04:00",
      "11-08 01:30-05:00",
    ]);
    expect(slots("30 1 * * *", "America/New_York", "2027-11-07T06:10Z", 1)).toEqual(["11-08 01:30-05:00"]);
  });

  it("keeps an interval even through both changes, in any zone", () => {
    const changes = [
      ["America/New_York", "2027-03-14T07:00Z"],
      ["America/New_York", "2027-11-07T06:00Z"],
      ["Europe/Berlin", "2027-10-31T01:00Z"],
      ["America/Santiago", "2027-09-05T04:00Z"],
      ["Australia/Lord_Howe", "2027-04-03T15:00Z"],
      ["Pacific/Chatham", "2027-09-25T14:00Z"],
    ];
    fc.assert(
      fc.property(
        fc.constantFrom(...changes),
        fc.integer({ min: -9000, max: 9000 }),
        ([timeZone, at], seconds) => {
          const after = Date.parse(at) + seconds * 1000;
          const step = 15 * MINUTE;
          expect(nextSlot({ schedule: "*/15 * * * *", timeZone }, after)).toBe(
            (Math.floor(after / step) + 1) * step,
          );
        },
      ),
      { seed: 5, numRuns: 300 },
    );
  });
});
