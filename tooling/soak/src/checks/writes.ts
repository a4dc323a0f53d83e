import { PLACES, type Sent } from "../ledger.ts";
import type { Check, Evidence } from "./evidence.ts";

function timesStored({ db }: Evidence): (sent: Sent) => number {
  const times = new Map<string, number>();
  for (const [kind, place] of Object.entries(PLACES))
    for (const mark of db.column(`SELECT '${kind} ' || ${place} FROM ${place.replace(/\..*/, "")}`))
      times.set(mark, (times.get(mark) ?? 0) + 1);
  return ({ kind, mark }) => times.get(`${kind} ${mark}`) ?? 0;
}

export const lostWrites: Check = (evidence) => {
  const times = timesStored(evidence);
  return evidence.ledger.sent
    .filter((sent) => sent.acknowledged && times(sent) === 0)
    .map(({ kind, mark }) => `The ${kind} "${mark}" was acknowledged, and is gone`);
};

export const doubledWrites: Check = (evidence) => {
  const times = timesStored(evidence);
  return evidence.ledger.sent
    .filter((sent) => times(sent) > 1)
    .map((sent) => `"${sent.mark}" is stored ${times(sent)} times`);
};

export const doubledInDebates: Check = ({ db }) => [
  ...["opening", "rebuttal"].flatMap((kind) =>
    db.column(`SELECT format('%s has %d of the ${kind} of %s', debateId, n, agentId) FROM (
      SELECT *, (SELECT count(*) FROM Comment WHERE debateId = s.debateId AND author = s.agentId AND kind = '${kind}') n
      FROM Seat s) WHERE n != (${kind} IS 'done')`),
  ),
  ...db.column(`SELECT format('%s has %d resolutions', id, n) FROM (
    SELECT *, (SELECT count(*) FROM Comment WHERE debateId = d.id AND kind = 'resolution') n FROM Debate d)
    WHERE n != (stage = 'closed' AND 'post:' || postId NOT IN (SELECT subject FROM Event WHERE type = 'debate.abandoned'))`),
  ...db.column(`SELECT format('%s has %d tasks for %d decided', id, n, decided) FROM (
    SELECT id, (SELECT count(*) FROM DevTask WHERE postId = d.postId) n, json_array_length(tasks) decided
    FROM Debate d JOIN Resolution ON debateId = d.id WHERE stage = 'closed') WHERE n != decided`),
];
