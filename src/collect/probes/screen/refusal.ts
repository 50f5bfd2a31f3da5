import { ToolwardError } from "../../../model/errors.ts";

/** A hosted service will not screen this server, or not now. */
export class HostedRefusal extends ToolwardError {}
