import { expect, it } from "vitest";
import { analyseLaunch } from "../../src/analysis/launch/analyse.ts";
import { launcherOf } from "../../src/analysis/launch/launchers.ts";
import { isLoopbackConnection, scopeOfHost } from "../../src/platform/addresses.ts";

it.for(
  Object.entries({
    loopback: "localhost LOCALHOST. 127.0.0.1 127.9.9.9 [::1] ::1 [::ffff:7f00:1]",
    machine: "0.0.0.0 [::] app.localhost host.docker.internal",
    private:
      "10.0.0.1 172.16.0.1 192.168.1.1 169.254.0.1 100.64.0.1 [fd00::1] [fe80::1] db nas.local a.home.arpa",
    reserved: "192.0.2.1 224.0.0.1 [64:ff9b::808:808] [::ffff:808:808] a.onion",
    public: "example.com localhost.example.com 127.0.0.1.example.com 172.32.0.1 [2606:4700::1]",
  }).flatMap(([scope, hosts]) => hosts.split(" ").map((host) => [host, scope])),
)("%s is %s", ([host, scope]) => {
  expect(scopeOfHost(host)).toBe(scope);
});

it("reads the host of a recorded connection", () => {
  const connections = ["127.0.0.1:80", "[::1]:80", "127.0.0.1:*", "10.0.0.1:80", "/run/a.sock"];
  expect(connections.filter(isLoopbackConnection)).toEqual(connections.slice(0, 3));
});

it.for(["ssh", "plink", "socat", "apptainer", "lxc", "podman-compose"])(
  "%s runs a server elsewhere",
  (command) => {
    expect(launcherOf(analyseLaunch({ command, args: ["box"], env: {} }))).toBe(command);
  },
);
