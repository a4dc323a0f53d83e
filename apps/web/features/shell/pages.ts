import {
  Activity,
  BookOpen,
  Building2,
  CalendarClock,
  ChartColumn,
  FolderGit2,
  Landmark,
  ListChecks,
  MessagesSquare,
  Scale,
  Settings,
  Speech,
  Trophy,
  Users,
} from "lucide-react";

/** In the order of the navigation. A phone shows the first few, and the rest under More. */
export const PAGES = [
  { href: "/", name: "board", icon: MessagesSquare, covers: /^\/($|posts)/ },
  { href: "/company", name: "office", icon: Building2, covers: /^\/company/ },
  { href: "/dev-tasks", name: "tasks", icon: ListChecks, covers: /^\/dev-tasks/ },
  { href: "/crons", name: "jobs", icon: CalendarClock, covers: /^\/crons/ },
  { href: "/decisions", name: "decisions", icon: Scale, covers: /^\/decisions/ },
  { href: "/wiki", name: "wiki", icon: BookOpen, covers: /^\/wiki/ },
  { href: "/reports", name: "reports", icon: ChartColumn, covers: /^\/reports/ },
  { href: "/projects", name: "projects", icon: FolderGit2, covers: /^\/projects/ },
  { href: "/advisor", name: "advisor", icon: Landmark, covers: /^\/advisor/ },
  { href: "/interview", name: "interview", icon: Speech, covers: /^\/interview/ },
  { href: "/agents", name: "agents", icon: Users, covers: /^\/agents/ },
  { href: "/leaderboard", name: "leaderboard", icon: Trophy, covers: /^\/leaderboard/ },
  { href: "/activity", name: "activity", icon: Activity, covers: /^\/activity/ },
  { href: "/settings", name: "settings", icon: Settings, covers: /^\/settings/ },
] as const;
