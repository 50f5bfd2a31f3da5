import { MIB } from "./units.ts";

/** Past a limit, that one file or server is refused and the rest of the run goes on. */
export const MAX_FILE_BYTES: number = 64 * MIB;
export const MAX_MESSAGE_BYTES: number = 32 * MIB;
/** `wrap` holds a remote message whole, and a string ends just short of 512 MiB. */
export const MAX_BRIDGED_BYTES: number = 500 * MIB;
export const MAX_HOOK_EVENT_BYTES: number = 32 * MIB;
export const MAX_LIST_ENTRIES = 20_000;
export const MAX_LIST_PAGES = 2_000;
export const MAX_INVENTORY_REPORTS = 10_000;
export const MAX_NESTING = 200;
export const DEFAULT_CONNECT_TIMEOUT_MS = 60_000;
/** Of a package or an archive, unpacked. */
export const MAX_PACKAGE_BYTES: number = 512 * MIB;
export const MAX_PACKAGE_FILES = 50_000;
export const MAX_SOURCE_BYTES: number = 16 * MIB;
