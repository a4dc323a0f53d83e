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
export { addDevice, addDeviceInput, resumeDevice, resumeDeviceInput } from "./push/devices.ts";
export { pushKey, readPushKey } from "./push/keys.ts";
export type { PushMessage } from "./services/push.ts";
export { beginPairing, pairing } from "./telegram/pair.ts";
