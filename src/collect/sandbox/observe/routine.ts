import { isWithin, UV_CACHE } from "../paths.ts";

// What every runtime does on its way up. Listing it would bury what the server itself did.

const SYSTEM = /^\/(?:usr|bin|sbin|lib\w*|nix\/store|dev|sys|\.toolward)(?:\/|$)/;
const OWN_PROCESS = /^\/proc(?!\/\d+\/(?:environ|mem)$)(?:\/|$)/;
const SYSTEM_SETTINGS =
  /^\/etc\/(?:ld\.so|ld-musl|ssl\/|pki\/|ca-cert|alternatives\/|fonts\/|python|java|locale|crypto-policies\/|(?:localtime|timezone|hosts|host\.conf|resolv\.conf|nsswitch\.conf|gai\.conf|netsvc\.conf|svc\.conf|services|protocols|os-release|mime\.types|passwd|group)$)/;
const MODULE_SEARCH =
  /\/(?:node_modules\/|\.node_(?:modules|libraries)\/|(?:package\.json|[jt]sconfig\.json|openssl\.cnf|pyvenv\.cfg|pyproject\.toml|uv\.toml|\.python-version|pybuilddir\.txt|[^/]{1,100}\.(?:_pth|so[.\d]{0,20}))$)/;
const COMPILED_PYTHON = /\/__pycache__(?:\/|$)/;
const C_LIBRARY_SOCKET = /^(?:\/var)?\/run\/(?:nscd|systemd\/(?:userdb|resolve))\//;

export function isRoutineRead(path: string, found: boolean): boolean {
  if (SYSTEM.test(path) || OWN_PROCESS.test(path) || SYSTEM_SETTINGS.test(path)) return true;
  return isWithin(UV_CACHE, path) || (!found && (MODULE_SEARCH.test(path) || COMPILED_PYTHON.test(path)));
}

export function isRoutineWrite(path: string): boolean {
  return /^\/(?:dev|proc)\//.test(path) || COMPILED_PYTHON.test(path) || isWithin(UV_CACHE, path);
}

export function isRoutineSocket(path: string): boolean {
  return C_LIBRARY_SOCKET.test(path);
}
