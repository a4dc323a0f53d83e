export {
  addChannel,
  addChannelInput,
  channelView,
  editChannel,
  editChannelInput,
  listChannels,
  removeChannel,
} from "./channels.ts";
export { testChannel, channelTest } from "./deliver.ts";
export { channelRef } from "./load.ts";
export { beginPairing, pairing } from "./telegram/pair.ts";
