import type { ContainerOptions } from "../../model/launch.ts";
import { type Options, readOptions, type StepReader, splitOnce, valuesOf } from "./step.ts";

const GLOBAL_OPTIONS = "-H --host -c --context --config -l --log-level --connection --url -n --namespace";
const RUN_OPTIONS = `-a --attach --add-host --annotation --arch --authfile --blkio-weight --cap-add --cap-drop
  --cgroup-parent --cgroupns --cgroups --cidfile -c --cpu-shares --cpu-period --cpu-quota --cpus --cpuset-cpus
  --cpuset-mems --detach-keys --device --device-cgroup-rule --device-read-bps --device-write-bps --dns
  --dns-option --dns-search --domainname --entrypoint -e --env --env-file --expose --gidmap --gpus --group-add
  --health-cmd --health-interval --health-retries --health-start-period --health-timeout -h --hostname --ip
  --ip6 --ipc --isolation --kernel-memory -l --label --label-file --link --log-driver --log-opt --mac-address
  -m --memory --memory-reservation --memory-swap --memory-swappiness --mount --name --net --network
  --net-alias --network-alias --oom-score-adj --os --pid --pids-limit --platform --pod -p --publish --pull
  --restart --runtime --secret --security-opt --shm-size --stop-signal --stop-timeout --storage-opt --sysctl
  --timeout --tmpfs --tz --uidmap --ulimit --umask -u --user --userns --uts -v --volume --volume-driver
  --volumes-from -w --workdir`;
const NAMESPACES = ["network", "net", "pid", "ipc", "uts", "userns", "cgroupns"];

const containerRun: StepReader = (args) => {
  const words = readOptions(args, GLOBAL_OPTIONS).rest;
  const [subcommand, ...rest] = words[0] === "container" ? words.slice(1) : words;
  if (subcommand !== "run") return undefined;
  const options = readOptions(rest, RUN_OPTIONS);
  const [reference, ...serverArgs] = options.rest;
  if (reference === undefined) return undefined;
  const [named, digest] = splitOnce(reference, "@");
  // A colon before the last slash belongs to the registry's port.
  const colon = named.indexOf(":", named.lastIndexOf("/") + 1);
  const [image, tag] = colon < 0 ? [named] : [named.slice(0, colon), named.slice(colon + 1)];
  return {
    runs: { kind: "image", image, tag, digest, container: containerOptions(options) },
    args: serverArgs,
  };
};

function containerOptions(options: Options): ContainerOptions {
  const shared = NAMESPACES.filter((name) => valuesOf(options, `--${name}`).includes("host"));
  return {
    privileged: valuesOf(options, "--privileged").some((value) => value !== "false"),
    mounts: [
      ...valuesOf(options, "-v", "--volume").flatMap(volume),
      ...valuesOf(options, "--mount").flatMap(bindMount),
    ],
    publishes: valuesOf(options, "-p", "--publish"),
    hostNamespaces: shared.map((name) => (name === "net" ? "network" : name)),
    addedCapabilities: valuesOf(options, "--cap-add").flatMap((value) => value.split(",")),
    env: Object.fromEntries(valuesOf(options, "-e", "--env").map((value) => splitOnce(value, "="))),
  };
}

/** A source that is a plain name is a volume of the engine, not a host path. */
function volume(value: string): ContainerOptions["mounts"] {
  // The colons of a drive letter and of `${env:NAME}` separate nothing.
  const colon = value
    .replace(/^[A-Za-z]:(?=[\\/])|\$\{[^{}]*\}/g, (found) => "_".repeat(found.length))
    .indexOf(":");
  const [source, target] = [value.slice(0, colon), value.slice(colon)];
  if (colon < 0 || /^\w[\w.-]*$/.test(source)) return [];
  return [{ source, readOnly: /[:,](?:ro|readonly)(?:,|$)/.test(target) }];
}

function bindMount(value: string): ContainerOptions["mounts"] {
  const fields = new Map(value.split(",").map((field) => splitOnce(field, "=")));
  const source = fields.get("source") ?? fields.get("src");
  if (fields.get("type") !== "bind" || source === undefined) return [];
  const isOn = (name: string) => fields.has(name) && !["false", "0"].includes(fields.get(name) ?? "");
  return [{ source, readOnly: isOn("readonly") || isOn("ro") }];
}

export const containerRunners: Record<string, StepReader> = {
  docker: containerRun,
  podman: containerRun,
  nerdctl: containerRun,
  finch: containerRun,
};
