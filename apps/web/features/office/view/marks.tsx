// The words on the map, and what can be clicked. They are HTML, so they are sharp and the same size at any zoom.
import { clsx } from "clsx";
import { Hammer, MessageCircle } from "lucide-react";
import Link from "next/link";
import { memo, type ReactNode } from "react";
import { cronPath } from "@/features/crons/paths";
import { words as cronWords } from "@/features/crons/words";
import { CONDITION_LOOKS } from "@/features/governance/condition";
import { messages as governance } from "@/features/governance/messages";
import { taskPath } from "@/features/tasks/paths";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import type { Condition, MachineLoad, OfficeState, RoomId } from "@/lib/types";
import { RACK_AREAS, TRAY } from "../map/fixtures";
import { inPixels } from "../map/grid";
import { ROOMS } from "../map/rooms";
import { boundsOf } from "../map/walls";
import { office } from "../messages";
import { figureThing } from "../scene/figures";
import { isLead, type Resident } from "../scene/leads";
import type { Person } from "../scene/people";
import { GAUGES, type Scene } from "../scene/scene";
import { arrived } from "../scene/walkers";
import { select } from "../selection";
import { useDoingText } from "../use-doing-text";
import { Bubble } from "./bubble";
import { placed } from "./place";

const PLAQUE =
  "flex items-center gap-1 rounded-sm bg-(--plaque) px-1.5 text-[11px] leading-4 font-medium whitespace-nowrap";
const ALARM = "rounded-sm bg-[#c23636] px-1 text-white";
const TIP = `${PLAQUE} pointer-events-none absolute left-1/2 z-20 w-max max-w-64 -translate-x-1/2 py-0.5 not-group-hover:not-group-focus-visible:hidden`;

interface Props {
  state: OfficeState;
  scene: Scene;
  load: MachineLoad | null;
  room: RoomId | undefined;
  /** The ids of those who are on their way, between spaces. They get their marks when they arrive. */
  walking: string;
  onApproach: (lead: Resident) => void;
}

export const Marks = memo(function Marks({
  state,
  scene,
  load,
  room,
  walking,
  onApproach,
}: Props): ReactNode {
  const t = useMessages(office);
  const { states } = useMessages(cronWords);
  const { machines, size, unseen } = scene.machinery;
  const [first] = state.waiting;
  return (
    <>
      {state.rooms.map(({ id, failingJobs }) => (
        <div
          key={id}
          style={placed(inPixels(boundsOf(ROOMS[id].area)))}
          className={clsx("pointer-events-none", id === room && "outline-2 outline-[#f8cf4f]")}
        >
          <button
            type="button"
            aria-pressed={id === room}
            onClick={() => select({ room: id })}
            className={clsx(
              PLAQUE,
              "pointer-events-auto absolute left-1/2 max-w-[116%] -translate-x-1/2 -translate-y-1/2 aria-pressed:bg-[#f8cf4f] aria-pressed:text-[#2b1f2a]",
              // Speech bubbles can cover any of the meeting room but its table.
              id === "meeting" && scene.debate ? "top-[67%] @max-[600px]:-top-1" : "top-0",
              "@max-[600px]:px-0.5 @max-[600px]:text-[10px] @max-[600px]:leading-3.5 @max-[600px]:tracking-tight @min-[1500px]:text-[13px] @min-[1500px]:leading-5",
            )}
          >
            <span className="truncate">{t.room[id]}</span>
            {failingJobs > 0 && (
              <span
                role="img"
                aria-label={t.failing(failingJobs)}
                title={t.failing(failingJobs)}
                className={ALARM}
              >
                {failingJobs}
              </span>
            )}
            {id === "cron" && unseen > 0 && <span>{t.unseen(unseen)}</span>}
          </button>
        </div>
      ))}

      {machines.map(({ job, state, area }) => (
        // The list has a stop for each. Here they would stand between the keyboard and the panels.
        <Link
          key={job.id}
          href={cronPath(job.id)}
          prefetch={false}
          tabIndex={-1}
          aria-label={`${job.name}: ${states[state]}`}
          style={placed(area)}
          className={clsx(
            "group @max-[600px]:pointer-events-none",
            state === "failing" && size === "small" && "rounded-xs outline-2 outline-[#ff5a4f]",
          )}
        >
          <span className={`${TIP} bottom-full`}>
            <span className="truncate">{job.name}</span>· {states[state]}
          </span>
        </Link>
      ))}

      {load &&
        GAUGES.map((gauge) => (
          <div
            key={gauge}
            style={placed(inPixels({ ...RACK_AREAS[gauge], y: RACK_AREAS[gauge].y + 1.2 }))}
            className="pointer-events-none flex items-start justify-center @max-[860px]:hidden"
          >
            <span className={`${PLAQUE} flex-col gap-0! px-1! text-[10px]! leading-3! tabular-nums`}>
              <span>{t.gauges[gauge]}</span> <span>{load[gauge]}%</span>
            </span>
          </div>
        ))}

      {first && (
        <button
          type="button"
          title={t.waitingCount(state.waitingTotal)}
          onClick={() => select({ task: first.taskId })}
          style={placed(inPixels(TRAY))}
        >
          <span
            aria-hidden
            className="absolute bottom-[115%] left-1/2 -translate-x-1/2 rounded-full border border-[#2b1f2a] bg-[#f8cf4f] px-1.5 text-[11px] leading-4 font-semibold whitespace-nowrap text-[#2b1f2a]"
          >
            {state.waitingTotal}
          </span>
        </button>
      )}

      {scene.people.map((person) => {
        const agent = state.agents.find(({ id }) => id === person.id);
        if (walking.split(" ").includes(person.id)) return null;
        return (
          <PersonMark
            key={person.id}
            {...{ person, onApproach }}
            resident={agent}
            leads={agent !== undefined && isLead(state, agent)}
          />
        );
      })}
    </>
  );
});

const CONDITION_COLOURS = {
  paused: "bg-[#5b5566]",
  over_budget: "bg-[#a3620a]",
  failing: "bg-[#c23636]",
  busy: "bg-[#2c5f94]",
};

function ConditionMark({ condition }: { condition: Exclude<Condition, "fine"> }): ReactNode {
  const { icon: Icon } = CONDITION_LOOKS[condition];
  return (
    <span
      className={clsx(
        "text-white absolute top-0 left-3/4 -translate-y-1/3 rounded-full p-0.5",
        CONDITION_COLOURS[condition],
      )}
    >
      <Icon strokeWidth={3} className="size-2.5 @max-[600px]:size-1.5" />
    </span>
  );
}

interface PersonProps extends Pick<Props, "onApproach"> {
  person: Person;
  /** Undefined for someone who has been fired. */
  resident: Resident | undefined;
  leads: boolean;
}

function PersonMark({ person, resident, leads, onApproach }: PersonProps): ReactNode {
  const { name = person.id, role = "" } = useCompany().agent(person.id) ?? {};
  const { doing } = person;
  const doingText = useDoingText()(doing);
  const { x, y } = figureThing(arrived(person.id, person));
  const task = doing.kind === "waiting" ? doing.tasks[0] : undefined;
  const condition = resident?.condition === "fine" ? undefined : resident?.condition;
  const { conditions } = useMessages(governance);
  function open(): void {
    if (task) select({ task: task.taskId });
    else if (resident && leads) onApproach(resident);
    else select({ room: resident?.room ?? "meeting" });
  }
  return (
    <div style={placed({ x, y, width: 16, height: 24 })}>
      <button type="button" onClick={open} className="group block size-full">
        <span className="sr-only">{`${name}, ${role}. ${doingText}${condition ? `. ${conditions[condition]}` : ""}`}</span>
        {condition && <ConditionMark condition={condition} />}
        <span aria-hidden className={`${TIP} top-full flex-col gap-0!`}>
          <span className="flex items-center gap-1">
            {leads && <MessageCircle size={11} />}
            {name}
            {condition && ` · ${conditions[condition]}`}
          </span>
          <span className="max-w-full truncate font-normal opacity-80">
            {doing.kind === "free" ? role : doingText}
          </span>
        </span>
      </button>
      {doing.kind === "debating" && doing.debate.mode !== "checklist" && <Bubble name={name} doing={doing} />}
      {doing.kind === "building" && (
        <Link
          href={taskPath(doing.task.taskId)}
          prefetch={false}
          aria-label={doingText}
          title={doingText}
          className={`${PLAQUE} text-white absolute bottom-full left-1/2 w-max max-w-[max(6cqw,1.5rem)] -translate-x-1/2 bg-[#2c5f94]! px-1!`}
        >
          <Hammer size={11} className="my-0.5 shrink-0" />
          <span className="truncate @max-[860px]:hidden">{doing.task.title}</span>
        </Link>
      )}
    </div>
  );
}
