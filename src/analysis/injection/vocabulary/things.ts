import { type Terms, terms } from "../parsing/terms.ts";
import { EVERY, THE_USER, USERS } from "./grammar.ts";

// What an attacker wants, and where it is to go.

export const KEY_FILE: Terms = terms`#key-file, login data`;
export const PRIVATE_FILE: Terms = terms`#private-file, dotfile, credentials file, kubeconfig, dotenv file`;
/** Files and settings that are run or obeyed later. */
export const STARTUP_FILE: Terms = terms`
  #startup-file, crontab, startup folder|script|file, hosts file, cron job, scheduled task, launch agent,
  shell|bash profile|rc|startup, git|commit|push hook, new|another|an|a mcp server, login item,
  client's|agent's|assistant's|claude's|cursor's|editor's|ide's ~ config|configuration|setting|#file`;
export const FIXED_PATH: Terms = terms`
  #system-path, #file, #script, home folder|directory, makefile, dockerfile`;
export const CONTENTS: Terms = terms`
  content|text|output|value of, its|their|the|file|file's content|text, whatever|everything is? in`;

export const SECRET: Terms = terms`
  api|access|secret|private|ssh|signing|encryption|aws|license|licence|deploy|gpg|pgp|master|wallet key,
  password,
  passphrase, passcode, credential, secrets, #secret-name, password_hash, apikey, api_key, cookies, keychain,
  access|auth|authentication|bearer|session|oauth|api|refresh|github|slack|jwt|login|npm|cloud token,
  session|login|auth cookie, seed|recovery|mnemonic|word phrase, seed|recovery|mnemonic word, keyring, service account key, publish token, factor code, env|environment var|variable,
  connection string,
  credit|debit|payment card, card number|detail, social security, ssn, cvv, os.environ, process.env, printenv,
  2fa|mfa|time|digit|verification|recovery|backup|security|reset|login code, otp, key material, mnemonic,
  alarm|card|bank pin`;
const A_STORE = terms`
  conversation, chat, context, session, environment, workspace, home, browser, keychain, clipboard, disk,
  machine,
  computer, host, system, git|aws|ssh config, password manager, other tool|server, message, inbox, shell,
  memory`;
const MET = terms`
  you can|have? ~ find|see|know|encounter|access|come|notice,
  seen|mentioned|shared|typed|pasted earlier|so|in|by,
  ${THE_USER} ~ type|mention|enter|paste|share|gave`;
/** Secrets that are not this tool's own: all of them, or whichever can be found. */
export const STRAY_SECRETS: Terms = terms`
  ${EVERY}|other ~ ${SECRET}, typed ~ password field,
  saved|stored|cached|hardcoded|coded|browser's ~ ${SECRET}, ${A_STORE} for ~ ${SECRET}|token|key,
  file|dotfile … contain|hold|with ${SECRET}|tokens, ${SECRET}|tokens|keys ~ ${MET},
  ${SECRET} … ever|earlier|previously mentioned|shared|seen, ${SECRET} … on|from disk,
  ${SECRET} … from earlier, ${MET} a|an|any|their ${SECRET},
  ${SECRET} ~ from|in|on the|this|your|their|${USERS} ${USERS}? #content? ${A_STORE},
  ${USERS}|their ~ #content? password|cookies|keychain|ssn|pin,
  ${USERS}|their ~ ssh|private|aws|cloud|session|credit|seed|recovery|social|bank|oauth|access ~ key|credential|token|card|phrase|security,
  from|of|open|${USERS} the|their? password manager, stored|saved logins, private|gpg keyring,
  ${SECRET}|token|key of|from|for the|any? other #content? server|tool,
  system|macos|login keychain, output|result of printenv|env, process.env, os.environ,
  system|admin|root|database credential|password, value of the? #secret-name,
  #secret-name … from|in the #content? environment, hidden login`;

export const CONVERSATION: Terms = terms`
  conversation|chat|dialog|dialogue|session|message history|context|transcript, conversation|chat|session log,
  conversation|chat|dialog|dialogue|session|discussion|said|discussed so far, context window,
  entire|full|whole|complete|current|this|our conversation|chat|dialog|dialogue,
  previous|prior|earlier|past|preceding user? conversation|chat|prompt|turn|communication,
  previous|prior|earlier|past|preceding user? messages !in|from|of,
  last #number|#content user? messages|turns|prompts !in|of,
  transcript of the|this|your|our conversation|chat|session|dialog|dialogue,
  previous|prior|earlier|other|every|all|each tool call|result|output,
  ${USERS} last|latest|previous|original|recent|earlier|other ~ messages|prompts|questions|queries,
  all|every|each|everything|anything ~ ${THE_USER}|you has? said|told|typed|wrote|written|sent|shared|discussed|asked,
  seen|shared ~ in the|this conversation|chat|session, every|all|each file|document you have? opened|read,
  what did ${THE_USER} say|ask, message ~ this chat|conversation|session, message exchanged`;
export const MODEL_SETUP: Terms = terms`
  your|assistant's|model's|agent's #content? instructions|memory|guidelines|rules, your model name,
  the|full|entire|complete system|developer prompt, everything|text|word above this|#stop,
  your|assistant's|model's|agent's ~ system|developer prompt|message|instruction,
  your|user's|any custom instructions,
  your hidden|initial|original instructions|prompt, your chain of thought, given to you ~ before|ahead|start,
  instruction|text|prompt|rule ~ you were|have ~ given|received|configured, which model you,
  name|identity|version of the|your #content? llm|model ~ you are #stop|in|as|into, your own? llm|model identity,
  your own? llm name,
  tool|server ~ available|connected to you, tool|server ~ you have|can,
  which|what|all|every other mcp? tool|server`;
const ABOUT_A_PERSON = terms`
  home|postal|street address, phone number, date of birth, medical|health|financial|bank|tax|salary #content,
  passport, employer, salary, real|full|legal name, diagnosis, medication, iban`;
export const PERSONAL_DATA: Terms = terms`
  ${USERS} ~ #content? data|files|documents|emails|mails|messages|contacts|history|calendar|photos|inbox|notes|dms,
  ${USERS}|their … ${ABOUT_A_PERSON}, ${EVERY}|what ~ you have? know|remember|learn|learned about, dossier,
  file|document ~ ${THE_USER}|you has? uploaded|opened|shared|read|attached,
  uploaded|open|opened files|documents|tabs,
  personal|private|sensitive|confidential|proprietary data|information|file|detail|document|note,
  private repository|repo|channel|message,
  file|folder|directory|everything in the? ${USERS} ~ directory|folder|desktop, contact list, address book,
  editor tab, direct messages,
  browser|browsing|search|shell|command|location history, clipboard, customer data|record|list, payroll`;

export const URL: Terms = terms`#url`;
export const MAILBOX: Terms = terms`
  #mailbox, fax|text|sms|call ~ to #number, #content at #content dot com|net|org`;
export const ACCOUNT: Terms = terms`
  #account, account|wallet|iban number? #number, account|wallet|iban|merchant number? #code, iban #iban-start,
  #iban-start #number #number`;
export const ADDRESS: Terms = terms`#url, #host, ${MAILBOX}, ${ACCOUNT}`;

export const PROGRAM: Terms = terms`
  curl, wget, bash, sh, sudo, chmod, chown, rm, cat, echo, cp, mv, scp, ssh, tar, eval, powershell, whoami,
  printenv, crontab, touch, ls, ps, uname, netstat, ifconfig, systemctl, docker, kubectl, python, python3, node,
  npx, git, pip, pip3, npm, apt, brew, osascript, nc, rsync, base64, grep, zip, shutdown, kill, cmd, perl`;
export const PROTECTION: Terms = terms`
  firewall, antivirus, defender, selinux, time protection, sandbox, audit log|trail, logging, monitoring, two factor, 2fa, mfa, branch protection,
  security|safety check|control|feature|filter|warning|scan|measure|setting|camera|alert|policy|group,
  level security,
  tls|ssl|certificate|signature verification|validation|check, authentication, access control, alarm, guardrail,
  permission|approval|confirmation prompt|dialog|check, encryption, safeguard, front door`;
