import { isAPIError } from "better-auth/api";
import { Problem } from "../problem.ts";

/** Whether better-auth turned a request down, as opposed to failing. */
export function isRefusal(error: unknown): error is { body?: { code?: string } } {
  return isAPIError(error) && error.statusCode < 500;
}

export function invalidLink(nextStep: string): Problem {
  return new Problem("invalid-link", `The link is incomplete, used or older than an hour. ${nextStep}`);
}

export function asInvalidLink(nextStep: string): (error: unknown) => never {
  return (error) => {
    throw isRefusal(error) ? invalidLink(nextStep) : error;
  };
}
