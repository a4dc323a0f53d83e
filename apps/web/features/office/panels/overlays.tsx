import type { ReactNode } from "react";
import { Choice } from "@/components/choice";
import { Fold } from "@/components/fold";
import { Loaded } from "@/components/states";
import { Time, useNow } from "@/components/time";
import { EventRow } from "@/features/activity/event-row";
import { shortCommit } from "@/features/builds/status";
import { cronPath } from "@/features/crons/paths";
import { StateIcon } from "@/features/crons/status";
import { DayChart } from "@/features/crons/tower/timeline";
import { projectPath } from "@/features/projects/paths";
import { taskPath } from "@/features/tasks/paths";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";
import { Note, Row, SpendMeters } from "./parts";
import { useSwitch } from "./switches";
import { NO_TOASTS } from "./use-job-toasts";

const SHOWN = 8;

export function Overlays(): ReactNode {
  const t = useMessages(messages);
  return (
    <div className="divide-y card">
      <Overlay name="activity">
        <Activity />
      </Overlay>
      <Overlay name="commits">
        <Commits />
      </Overlay>
      <Overlay name="schedule">
        <Schedule />
      </Overlay>
      <Overlay name="spend">
        <Spend />
      </Overlay>
      <Fold title={t.show}>
        <div>
          <Shown unless="no-banner">{t.showBanner}</Shown>
          <Shown unless="no-status">{t.showStatus}</Shown>
          <Shown unless={NO_TOASTS}>{t.showToasts}</Shown>
        </div>
      </Fold>
    </div>
  );
}

function Shown({ unless, children }: { unless: string; children: string }): ReactNode {
  const [hidden, setHidden] = useSwitch(unless);
  return (
    <Choice checked={!hidden} onChange={(shown) => setHidden(!shown)}>
      {children}
    </Choice>
  );
}

function Overlay({
  name,
  children,
}: {
  name: "activity" | "commits" | "schedule" | "spend";
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useSwitch(name);
  return (
    <Fold lazy title={useMessages(messages)[name]} startsOpen={open} onToggle={setOpen}>
      {children}
    </Fold>
  );
}

function Activity(): ReactNode {
  const t = useMessages(messages);
  const query = trpc.activity.list.useQuery({ limit: SHOWN });
  return (
    <Loaded query={query}>
      {({ items }) =>
        items.length === 0 ? (
          <Note>{t.noActivity}</Note>
        ) : (
          <>
            <ol className="-mx-4 -mt-2">
              {items.map((event) => (
                <EventRow key={event.id} event={event} />
              ))}
            </ol>
            <Note href="/activity" link={t.allActivity} />
          </>
        )
      }
    </Loaded>
  );
}

function Commits(): ReactNode {
  const t = useMessages(messages);
  // No event tells of the owner's own commits, so they are read whenever this is opened.
  const query = trpc.office.commits.useQuery(undefined, { refetchOnMount: "always" });
  return (
    <Loaded query={query}>
      {({ commits, unreadable }) =>
        commits.length + unreadable.length === 0 ? (
          <Note href="/projects/new" link={t.addProject}>
            {t.noCommits}
          </Note>
        ) : (
          <ol>
            {unreadable.map(({ id, name }) => (
              <Row key={id} href={projectPath(id)} title={name}>
                <span className="text-bad">{t.unreadable}</span>
              </Row>
            ))}
            {commits.map(({ commit, subject, at, taskId, project }) => (
              <Row
                key={project.id + commit}
                href={taskId ? taskPath(taskId) : projectPath(project.id)}
                title={subject || shortCommit(commit)}
              >
                <code>{shortCommit(commit)}</code> · {project.name} · <Time at={at} />
              </Row>
            ))}
          </ol>
        )
      }
    </Loaded>
  );
}

function Schedule(): ReactNode {
  const t = useMessages(messages);
  const now = useNow();
  const { timeZone } = useCompany().settings;
  const clock = new Intl.DateTimeFormat("en", { timeStyle: "short", hourCycle: "h23", timeZone });
  const day = new Intl.DateTimeFormat("en", { timeZone });
  const query = trpc.crons.list.useQuery();
  return (
    <Loaded query={query}>
      {(jobs) => {
        if (jobs.length === 0)
          return (
            <Note href="/crons/new" link={t.addJob}>
              {t.noJobs}.
            </Note>
          );
        const next = jobs
          .map((cron) => ({ cron, at: Date.parse(cron.nextAt ?? "") }))
          .filter(({ cron, at }) => !cron.paused && at >= now && day.format(at) === day.format(now))
          .sort((a, b) => a.at - b.at);
        return (
          <>
            <DayChart />
            {next.length === 0 ? (
              <Note>{t.nothingNext}</Note>
            ) : (
              <ol>
                {next.slice(0, SHOWN).map(({ cron, at }) => (
                  <Row
                    key={cron.id}
                    href={cronPath(cron.id)}
                    title={cron.name}
                    before={<StateIcon cron={cron} />}
                    after={clock.format(at)}
                  />
                ))}
              </ol>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Spend(): ReactNode {
  const t = useMessages(messages);
  const query = trpc.office.spend.useQuery();
  return (
    <Loaded query={query}>
      {(spend) => (
        <>
          <div>
            <SpendMeters spend={spend} />
          </div>
          <Note href="/settings#caps" link={t.caps} />
        </>
      )}
    </Loaded>
  );
}
