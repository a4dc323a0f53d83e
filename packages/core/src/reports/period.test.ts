import { expect, it } from "vitest";
import { periodOf } from "./period.ts";

const LATER = Date.parse("2030-01-01");
const daily = (firstDay, zone, now = LATER) => periodOf({ kind: "daily", firstDay }, zone, now);

it.each([
  ["Europe/Berlin", "2027-03-28", "2027-03-27T23:00", "2027-03-28T22:00", 23],
  ["Europe/Berlin", "2027-10-31", "2027-10-30T22:00", "2027-10-31T23:00", 25],
  ["Asia/Kathmandu", "2027-03-01", "2027-02-28T18:15", "2027-03-01T18:15", 24],
  // It has no midnight.
  ["America/Santiago", "2027-09-05", "2027-09-05T04:00", "2027-09-06T03:00", 23],
  // It has two.
  ["America/Havana", "2027-11-07", "2027-11-07T04:00", "2027-11-08T05:00", 25],
])("in %s, %s runs from %s to %s", (zone, day, from, until, hours) => {
  const period = daily(day, zone);
  expect(period).toMatchObject({ from: `${from}:00.000Z`, until: `${until}:00.000Z`, partial: false });
  expect(period.steps).toHaveLength(hours);
  expect(period.before.until).toBe(period.from);
});

it("compares a month with the month before, whatever their lengths", () => {
  const { steps, ...march } = periodOf({ kind: "monthly", firstDay: "2027-03-01" }, "Europe/Berlin", LATER);
  expect(march).toMatchObject({
    lastDay: "2027-03-31",
    until: "2027-03-31T22:00:00.000Z",
    before: { firstDay: "2027-02-01", lastDay: "2027-02-28", from: "2027-01-31T23:00:00.000Z" },
  });
  expect(steps.slice(27, 29)).toEqual(["2027-03-27T23:00:00.000Z", "2027-03-28T22:00:00.000Z"]);
});

it("cuts the period before at the same time on the wall, and never past its end", () => {
  expect(daily("2027-03-28", "Europe/Berlin", Date.parse("2027-03-28T21:50+02:00") - 1)).toMatchObject({
    partial: true,
    before: { until: "2027-03-27T20:50:00.000Z" },
  });
  const month = (now) => periodOf({ kind: "monthly", firstDay: "2027-03-01" }, "UTC", Date.parse(now) - 1);
  expect(month("2027-03-10T12:00Z").before).toMatchObject({ until: "2027-02-10T12:00:00.000Z" });
  expect(month("2027-03-30T12:00Z").before).toMatchObject({ until: "2027-03-01T00:00:00.000Z" });
});

it("takes an early last day for a part of the period, and a late one for a longer period", () => {
  const week = (lastDay) => periodOf({ kind: "weekly", firstDay: "2027-03-03", lastDay }, "UTC", LATER);
  expect(week("2027-03-04")).toMatchObject({
    partial: true,
    lastDay: "2027-03-09",
    before: { firstDay: "2027-02-24", lastDay: "2027-02-25" },
  });
  expect(week("2027-03-10")).toMatchObject({
    partial: false,
    lastDay: "2027-03-10",
    before: { firstDay: "2027-02-23", lastDay: "2027-03-02" },
  });
});
