import type { ReactNode } from "react";
import { Loaded } from "@/components/states";
import { trpc } from "@/lib/trpc";
import type { Call } from "@/lib/types";
import { CallCard } from "./call-card";

interface Props {
  id: string;
  /** Saves fetching it. */
  known?: Call;
  onDecide?: () => void;
}

/** A call away from its chat. Few pages have one to show, so it is loaded lazily. */
export default function StoredCall({ id, known, onDecide }: Props): ReactNode {
  const query = trpc.tools.getCall.useQuery({ id }, { initialData: known });
  return <Loaded query={query}>{(call) => <CallCard withRequest call={call} onDecide={onDecide} />}</Loaded>;
}
