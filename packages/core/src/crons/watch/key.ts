export const PING_KEY_SETTING = "pingKey";
