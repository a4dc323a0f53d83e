import { dollars } from "./format";
import { useMessages } from "./i18n";
import { common } from "./messages";

/** An unknown price is never shown as zero. */
export function useCost(): (spent: { costUsd: number; unpricedTokens: number }) => string {
  const t = useMessages(common);
  return ({ costUsd, unpricedTokens }) => {
    if (unpricedTokens === 0) return dollars(costUsd);
    return costUsd === 0 ? t.unpriced : `${dollars(costUsd)} ${t.partlyUnpriced}`;
  };
}
