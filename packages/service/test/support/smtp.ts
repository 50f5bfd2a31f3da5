import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { until } from "./waiting.ts";

const LOGIN = { username: "toolward", password: "p@ss/word" };

/** A real SMTP server on loopback that wants a login. It keeps each mail with its envelope's recipient. */
export async function startSmtp() {
  const mails = [];
  let refusals = 0;
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth({ username, password }, _session, done) {
      if (username === LOGIN.username && password === LOGIN.password) done(null, { user: username });
      else done(new Error("Wrong login"));
    },
    async onData(stream, { envelope }, done) {
      const source = await text(stream);
      if (refusals > 0) {
        refusals--;
        return done(Object.assign(new Error("Try later"), { responseCode: 451 }));
      }
      mails.push({ to: envelope.rcptTo[0].address, ...partsOf(source) });
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const mailsTo = (email) => mails.filter(({ to }) => to === email);
  return {
    url: `smtp://${LOGIN.username}:${encodeURIComponent(LOGIN.password)}@127.0.0.1:${server.server.address().port}`,
    mailsTo,
    link: (email, path) =>
      until(`a link to ${path} is mailed`, () =>
        mailsTo(email)
          .flatMap((mail) => mail.text.split("\r\n"))
          .findLast((line) => URL.parse(line)?.pathname.startsWith(path)),
      ),
    refuseNext: () => refusals++,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}

function partsOf(source) {
  const end = source.indexOf("\r\n\r\n");
  return {
    subject: /^Subject: (.*)/m.exec(source.slice(0, end).replaceAll("\r\n ", " "))[1],
    text: source.slice(end).replaceAll("=\r\n", "").replaceAll("=3D", "="),
  };
}
