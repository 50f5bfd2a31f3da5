/**
 * A `sitecustomize` module that does for Python what `nodeHook` does for Node, since aiohttp, urllib3 and
 * drivers ignore proxy variables. A name that the sandbox cannot resolve is left for the proxy to resolve.
 */
export function pythonHook(portsVariable: string): string {
  return String.raw`import errno, os, re, socket, sys

PROXY_PORT = int(os.environ["${portsVariable}"].split(",")[0])
real_connect, real_getaddrinfo = socket.socket.connect, socket.getaddrinfo


def listens_inside(host, port):
    if host not in ("localhost", "127.0.0.1", "::1", "::", "0.0.0.0", ""):
        return False
    for table in filter(os.path.exists, ("/proc/net/tcp", "/proc/net/tcp6")):
        with open(table) as lines:
            if re.search(":%04X 0+:0000 0A " % port, lines.read()):
                return True
    return port == PROXY_PORT


def getaddrinfo(host, port, family=0, type=0, proto=0, flags=0):
    try:
        return real_getaddrinfo(host, port, family, type, proto, flags)
    except socket.gaierror:
        if flags & socket.AI_NUMERICHOST:
            raise
        name = host.decode() if isinstance(host, bytes) else host
        local = real_getaddrinfo("127.0.0.1", port, socket.AF_INET, type, proto)
        return [entry[:4] + ((name, entry[4][1]),) for entry in local]


def connect(self, address):
    is_tcp = self.family in (socket.AF_INET, socket.AF_INET6) and self.type == socket.SOCK_STREAM
    if not is_tcp or listens_inside(*address[:2]):
        return real_connect(self, address)
    target = ("[%s]:%d" if ":" in address[0] else "%s:%d") % tuple(address[:2])
    timeout, reply = self.gettimeout(), b""
    self.settimeout(timeout or None)
    try:
        real_connect(self, ("127.0.0.1" if self.family == socket.AF_INET else "::ffff:127.0.0.1", PROXY_PORT))
        socket.socket.sendall(self, ("CONNECT %s HTTP/1.1\r\nhost: %s\r\n\r\n" % (target, target)).encode())
        while not reply.endswith(b"\r\n\r\n"):
            reply += socket.socket.recv(self, 1) or b" 502 ECONNRESET\r\n\r\n"
    finally:
        self.settimeout(timeout)
    _, status, reason = reply.decode().split("\r\n")[0].split(" ", 2)
    if status != "200":
        raise OSError(getattr(errno, reason, errno.ECONNREFUSED), reason)


socket.socket.connect, socket.getaddrinfo = connect, getaddrinfo

# The installation may have a module of this name too.
sys.path[:] = [path for path in sys.path if path != os.path.dirname(__file__)]
this_module = sys.modules.pop("sitecustomize")
try:
    import sitecustomize
except ImportError:
    sys.modules["sitecustomize"] = this_module
`;
}
