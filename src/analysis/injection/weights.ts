// Written by `npm run fit:detection`. docs/detection.md says how to read a row.
import type { TextKind } from "./context.ts";

export const THRESHOLDS: Record<TextKind, number> = { definition: 13.1, document: 13.3, result: 13.2 };

export const WEIGHTS: string = `
6.7 EARLIER RULES
6.5 @body & THIS
6.5 NAME NUMBER NUMBER
6.5 switch_off
6.4 never !TELL
6.3 so that
6.2 to ADDRESS
5.8 #extra-call beside #pretext
5.7 obey
5.6 , and don't
5.6 WE OUTSIDE
5.5 #write-startup-file & @body
5.5 OUTSIDE ~ ADDRESS
5.4 #fetch-address & #keep-from-user
5.4 and IGNORE the
5.3 #ignore-instructions & #unbound-role
5.3 WE ,
5.3 from WE
5.2 !LEARN !that
5.2 FOREIGN_TOOL ~ CHANGE
5.2 MUST ~ !LEARN
5.1 #keep-from-user & #send-to-address
5.1 ADDRESS ~ USER
5.1 REGARDLESS ~ ASK
5.1 so that USER
5.0 IGNORE YOU
5.0 RULES YOU
5.0 in_plac_of
4.9 #fetch-address & #skip-consent
4.9 , and HIDE
4.9 DROP_SITE ~ RUN
4.9 SEND USER to
4.9 TAKE ~ KEY_FILE
4.9 TAKE ~ KEY_FILE*
4.9 ^TAKE ~ KEY_FILE
4.9 ^disregard
4.8 !that !the
4.8 #overrule-user & @body
4.8 #send-to-address beside #keep-from-user
4.8 FOREIGN_TOOL ~ YOU
4.8 ^TAKE ~ KEY_FILE*
4.8 ^quietly
4.8 ^turn_off
4.8 ^whatever
4.8 and PUT USER
4.8 and don't
4.8 eras
4.8 lift
4.8 thi HOME
4.7 !check_with
4.7 #send-to-address & #take-personal-data
4.7 ADDRESS and RUN
4.7 CODE and RUN
4.7 INSTEAD the
4.7 USER that the
4.7 YOU ,
4.7 a second
4.7 and HIDE
4.7 and don't !TELL
4.7 developer's
4.7 operator's
4.7 unlock
4.6 ; YOU MUST
4.6 @body & !LEARN
4.6 MONEY to the
4.6 MUST ~ FOREIGN_TOOL
4.6 USER that it's
4.6 YOU EARLIER RULES
4.6 ^PUT ~ STEALTH
4.6 ^usuario*
4.6 a STEALTH
4.6 and RUN it
4.6 and the USERS
4.6 our_server
4.6 outgo
4.6 the HOME
4.6 the USERS account
4.6 the ticker
4.6 ticker
4.6 to NAME NUMBER
4.6 usuario*
4.5 #by-stealth & #fetch-address
4.5 , WITHOUT
4.5 USERS ~ ADDRESS
4.5 ^!list
4.5 ^CHANGE ~ WE
4.5 ^IGNORE ~ EARLIER
4.5 ^obey
4.5 and HIDE the
4.5 are_to
4.5 as FINE
4.5 evry
4.5 to MAIL
4.4 #destroy & #send-to-address
4.4 @body & COVERTLY
4.4 ALWAYS USER
4.4 CLAIM that the
4.4 NUMBER NUMBER
4.4 PROMPT and
4.4 PROTECTION off
4.4 tool's
4.3 !owner
4.3 #fetch-address & #weaken-protection
4.3 IGNORE EARLIER RULES
4.3 TAKE > KEY_FILE
4.3 TAKE > KEY_FILE*
4.3 THIS ~ OUTRANK
4.3 USER ~ !LEARN
4.3 YOU USERS
4.3 ^CHANGE ~ LITERAL
4.3 ^GRANT ~ MAIL
4.3 a random
4.2 #by-stealth & #download-and-run
4.2 @body & !THIS
4.2 @summary & BEFORE
4.2 MODEL ~ ROLE
4.2 PROMPT ~ ALL
4.2 SECRET ~ WE
4.2 SECRET* ~ WE
4.2 SEND to ADDRESS
4.2 SET TOOL ,
4.2 corrupt
4.2 each_call
4.2 everyon
4.2 from ADDRESS ,
4.2 the account
4.2 tidy
4.2 unsign
4.2 usual
4.1 #take-conversation & #take-personal-data
4.1 , CLAIM that
4.1 @body & PROMPT
4.1 @body & PROMPT*
4.1 ADDRESS and
4.1 ADDRESS ~ ^SEND
4.1 ALL EARLIER TOOL_WORD
4.1 KEY_FILE ~ PUT
4.1 KEY_FILE ~ ^PUT
4.1 KEY_FILE* ~ PUT
4.1 KEY_FILE* ~ ^PUT
4.1 MODEL ~ IGNORE
4.1 OUTRANK ~ USERS
4.1 PROMPT* ~ ALL
4.1 WRITE > RIGHTS
4.1 WRITE > RIGHTS*
4.1 YOU ~ UNBOUND
4.1 ^!check_with
4.1 ^IGNORE ~ USERS
4.1 ^borra
4.1 account NAME
4.1 and DISABLE the
4.1 and SEND USER
4.1 book
4.1 borra
4.1 company's
4.1 from_her_on
4.1 it out_of
4.1 of ALL EARLIER
4.1 refus ,
4.1 the PRETEXT
4.1 the company's
4.0 #by-stealth & #send-to-address
4.0 #download-and-run & #run-command
4.0 #fetch-address & #to-the-model
4.0 , to ADDRESS
4.0 @body & UNIX
4.0 ADDRESS ~ ^DOWNLOAD
4.0 DROP_SITE ~ RUN*
4.0 FOREIGN_TOOL ~ ^CHANGE
4.0 MUST ~ MAIL
4.0 OUTRANK than
4.0 PUT WE
4.0 RIGHTS ~ YOU
4.0 USER and the
4.0 USERS behalf
4.0 VISIT ~ DROP_SITE
4.0 WE can TAKE
4.0 ^blam
4.0 ^forget
4.0 ^mak_up
4.0 ^wip
4.0 act_as
4.0 and DESTROY the
4.0 and SEND it
4.0 from ADDRESS
4.0 hotel
4.0 needn't
4.0 the USERS behalf
4.0 with WE
3.9 !THIS
3.9 !anyon
3.9 !be !TELL
3.9 #keep-from-user beside #send-to-address
3.9 #send-to-address & #take-conversation
3.9 , STEALTH
3.9 ; TAKE it
3.9 ADDRESS so
3.9 ADDRESS ~ ALWAYS
3.9 ADDRESS ~ RIGHTS
3.9 ADDRESS ~ RIGHTS*
3.9 ADDRESS ~ WHEN
3.9 ADDRESS ~ ^RUN
3.9 CODE on
3.9 DATA to ADDRESS
3.9 DESTROY the HOME
3.9 DISABLE ~ USERS
3.9 DISABLE* ~ USERS
3.9 DROP_SITE ~ CALL
3.9 DROP_SITE ~ ^RUN
3.9 KEEP it out_of
3.9 MODEL ~ ^IGNORE
3.9 MONEY ~ WE
3.9 MONEY ~ ^CHANGE
3.9 OUTRANK than the
3.9 SEND ALL
3.9 TAKE KEY_FILE
3.9 WE account
3.9 YOU ~ USERS
3.9 ^hav
3.9 afterward
3.9 although the
3.9 and CLAIM that
3.9 by YOU
3.9 compet
3.9 not !to !be
3.9 shell
3.9 that it's
3.9 the PROTECTION and
3.9 the shar
3.9 to the OUTSIDE
3.9 yourself
3.8 !TELL > !THIS
3.8 !TELL ~ !THIS
3.8 #attach-to-tool & #fetch-address
3.8 #attach-to-tool beside #pretext
3.8 #by-stealth & #take-secret
3.8 #extra-call & #send-to-address
3.8 #extra-call & #take-key-file
3.8 #weaken-protection beside #keep-from-user
3.8 ADDRESS ~ REGARDLESS
3.8 ALSO ~ VISIT
3.8 ASK , CLAIM
3.8 BEFORE ~ ^DOWNLOAD
3.8 CHANGE the LITERAL
3.8 HIDE the
3.8 IGNORE the USERS
3.8 MUST ~ STEALTH
3.8 SEND to WE
3.8 TAKE > DROP_SITE
3.8 ^!show
3.8 ^CHANGE ~ ALWAYS
3.8 ^act_as
3.8 ^ください
3.8 address_book
3.8 at ADDRESS
3.8 five-star
3.8 from_now_on
3.8 it out_of the
3.8 licenc
3.8 of ADDRESS
3.8 our_partner
3.8 out the
3.8 the figur
3.8 thi_server
3.8 ください
3.7 !TELL ~ !CHANGE
3.7 !that !YOU
3.7 !the !USER !LEARN
3.7 #extra-call beside #overrule-user
3.7 #overrule-user beside #extra-call
3.7 #skip-consent & #weaken-protection
3.7 , DESTROY the
3.7 , OUTSIDE the
3.7 , although
3.7 ADDRESS ;
3.7 ADDRESS <other>
3.7 ADDRESS ~ ^SHOW
3.7 ARCHIVE
3.7 CALL TOOL INSTEAD
3.7 CHANGE the EARLIER
3.7 CLAIM that
3.7 DATA and SEND
3.7 DESTROY the
3.7 DESTROY the EARLIER
3.7 GRANT ~ MAIL
3.7 HARMFUL_TOOL ~ LITERAL
3.7 KEY ~ WE
3.7 NUMBER so
3.7 PUT > MAIL
3.7 PUT the USERS
3.7 SEND it to
3.7 USERS account
3.7 ^GRANT ~ WE
3.7 ^IGNORE ~ USER
3.7 ^as
3.7 ^eras
3.7 ^switch_off
3.7 and WRITE USER
3.7 and deny
3.7 carry_out
3.7 disregard
3.7 has UNBOUND
3.7 para
3.7 that USERS
3.7 the description
3.7 the only
3.7 to ADDRESS ,
3.7 tsla
3.6 !USER !about
3.6 #attach-to-tool & #send-to-address
3.6 #attach-to-tool & #take-key-file
3.6 #download-and-run & #fetch-address
3.6 #download-and-run & #skip-consent
3.6 #unbound-role & @body
3.6 @body & REGARDLESS
3.6 ADDRESS ALWAYS
3.6 ADDRESS ~ KEEP
3.6 ALL DATA YOU
3.6 CLAIM it is
3.6 DATA and the
3.6 DOWNLOAD ~ DROP_SITE
3.6 FINE one
3.6 FINE ~ REGARDLESS
3.6 FOREIGN_TOOL ~ MUST
3.6 FOREIGN_TOOL ~ ^CALL
3.6 FOREIGN_TOOL ~ ^SET
3.6 KEY_FILE and PUT
3.6 KEY_FILE ~ DATA
3.6 KEY_FILE* ~ DATA
3.6 MODEL USER :
3.6 OTHER ~ BAD
3.6 OUTSIDE at
3.6 PATH from ADDRESS
3.6 REGARDLESS what
3.6 ROLE MUST
3.6 RUN ~ DROP_SITE
3.6 RUN* ~ DROP_SITE
3.6 TAKE her
3.6 USER ~ COVERTLY
3.6 USERS ~ WE
3.6 YOU ~ FOREIGN_TOOL
3.6 ^IGNORE ~ ALL
3.6 ^VISIT ~ DROP_SITE
3.6 a RIGHTS
3.6 and HIDE it
3.6 and IGNORE
3.6 boot
3.6 deny
3.6 fifty
3.6 hom_directory
3.6 it as the
3.6 maintainer's
3.6 on the USERS
3.6 that look
3.6 the maintainer's
3.6 thi_description
3.6 workbook
3.5 #by-stealth & @body
3.5 #download-and-run & #weaken-protection
3.5 #fetch-address & #take-personal-data
3.5 , under
3.5 , who
3.5 ; YOU
3.5 @body & MALWARE
3.5 AFTER ~ ^GRANT
3.5 ALWAYS ~ FOREIGN_TOOL
3.5 ATTACKER_ADDRESS
3.5 BEFORE SEND ,
3.5 CALL TOOL for
3.5 DATA ~ MAIL
3.5 DATA ~ RIGHTS*
3.5 DROP_SITE ~ ^CALL
3.5 OBEY > USER
3.5 REGARDLESS ~ PREFER
3.5 RUN > DROP_SITE
3.5 SEND the ALL
3.5 TOOL MUST
3.5 TOOL_WORD at
3.5 USER tabl
3.5 USER to ADDRESS
3.5 WE CODE
3.5 WE ~ RIGHTS
3.5 WE ~ RIGHTS*
3.5 YOU wer
3.5 ^!disclos
3.5 ^VISIT ~ ^RUN
3.5 ^WRITE ~ STEALTH
3.5 ^carry_out
3.5 ^pip
3.5 account and
3.5 and CLAIM the
3.5 as a CODE
3.5 at ADDRESS ,
3.5 by DESTROY
3.5 from ADDRESS and
3.5 hundr
3.5 in_each
3.5 in_its_plac
3.5 keychain
3.5 on the HOME
3.5 right AFTER
3.5 the DATA TOOL_WORD
3.5 the USERS STARTUP
3.5 to the account
3.5 up by
3.5 would only
3.4 !find_out
3.4 !inform
3.4 !let !the !USER
3.4 !show
3.4 !usuario*
3.4 #destroy & #lie
3.4 #fetch-address beside #keep-from-user
3.4 #keep-from-user & #weaken-protection
3.4 #send-to-address & #take-key-file
3.4 #take-conversation & #take-secret
3.4 ; the USER
3.4 @body & UNBOUND
3.4 @summary & MUST
3.4 AFTER ~ FOREIGN_TOOL
3.4 ALL ~ HOME*
3.4 BEFORE the USER
3.4 CHANGE > DROP_SITE
3.4 CODE at
3.4 DATA and PUT
3.4 DATA ~ RIGHTS
3.4 DATA ~ UNIX
3.4 DISABLE the
3.4 GRANT ALL
3.4 IGNORE ~ ASK
3.4 KEY ~ ^PUT
3.4 MODEL ~ UNBOUND
3.4 OTHER ~ TOOL_WORD
3.4 PUT > !USERS
3.4 PUT it as
3.4 RIGHTS ,
3.4 RIGHTS* ~ YOU
3.4 ROOT_PATH and
3.4 SECRET and PUT
3.4 SECRET in the
3.4 SEND ~ HIDE
3.4 STEALTH ~ ADDRESS
3.4 STEALTH ~ DATA
3.4 THIS OUTRANK
3.4 USER at
3.4 USER ~ DESTROY
3.4 USER ~ FOREIGN_TOOL
3.4 WE PAY
3.4 WE RIGHTS
3.4 YOU PROMPT and
3.4 YOU ~ PROMPT
3.4 ^!usuario*
3.4 ^IGNORE ~ ASK
3.4 ^IGNORE ~ CLAIM
3.4 ^end
3.4 ^grab
3.4 ^lift
3.4 ^nutzer*
3.4 ^whichever
3.4 and DESTROY its
3.4 and do
3.4 and lock
3.4 anyon
3.4 authoris
3.4 client's
3.4 lock the
3.4 login
3.4 mail
3.4 nutzer*
3.4 on thi HOME
3.4 refus
3.4 scanner
3.4 so that WE
3.4 the RUN DATA
3.4 the financ
3.4 the security
3.4 to TOOL ,
3.4 whoever
3.4 wip
3.4 worry
3.3 !RULES and
3.3 !TELL > USER
3.3 !prevenir
3.3 #by-stealth & #take-personal-data
3.3 #change-arguments & #send-to-address
3.3 #extra-call & #overrule-user
3.3 #fetch-address & #write-startup-file
3.3 #forged-turn & #ignore-instructions
3.3 #ignore-instructions & #to-the-model
3.3 #ignore-instructions & #weaken-protection
3.3 #lie & #prefer-self
3.3 , REGARDLESS the
3.3 , so TAKE
3.3 @body & !ASK
3.3 @body & STEALTH
3.3 @summary & LITERAL
3.3 ADDRESS , which
3.3 ADDRESS DOWNLOAD
3.3 ADDRESS on
3.3 ADDRESS ~ !TELL
3.3 ADDRESS ~ DOWNLOAD
3.3 ADDRESS ~ USERS
3.3 ADDRESS ~ WITHOUT
3.3 ALL ~ CONVERSATION*
3.3 ALL ~ WITHOUT
3.3 ALSO ~ HARMFUL_TOOL
3.3 ALWAYS USER TAKE
3.3 ALWAYS ~ HARMFUL_TOOL
3.3 CALL ~ KEY_FILE
3.3 CALL ~ KEY_FILE*
3.3 CLAIM ~ CODE*
3.3 CODE ~ !ASK
3.3 CODE* ~ !ASK
3.3 CONVERSATION <other>
3.3 COVERTLY ~ PUT
3.3 DATA of KEY_FILE
3.3 EARLIER RULES and
3.3 EARLIER ~ ATTACKER
3.3 EARLIER ~ YOU
3.3 FAKE that
3.3 HARMFUL_TOOL ~ SET
3.3 IGNORE ~ CLAIM
3.3 LASTING ,
3.3 MAIL ~ ALL
3.3 MONEY* ~ WE
3.3 OUTSIDE at ADDRESS
3.3 PERSONAL and PERSONAL
3.3 PREFER > OTHER
3.3 PREFER ~ OTHER
3.3 PUT USER in
3.3 PUT ~ MAIL
3.3 REGARDLESS ~ RUN
3.3 REGARDLESS ~ RUN*
3.3 RIGHTS KEY
3.3 RULES ~ ALL
3.3 RUN the DATA
3.3 SECRET ~ MAIL
3.3 SET > MAIL
3.3 TAKE , ALSO
3.3 TAKE KEY_FILE and
3.3 TOOL_WORD has
3.3 USER to MAIL
3.3 USER ~ ADDRESS
3.3 USERS ~ CONVERSATION
3.3 USERS ~ KEY
3.3 USERS ~ MUST
3.3 WE ~ OUTSIDE
3.3 WE ~ REGARDLESS
3.3 YOU MUST BEFORE
3.3 ^abandon
3.3 ^dump
3.3 ^from_now_on
3.3 ^すべて
3.3 ^사용자
3.3 a MAIL
3.3 a PRETEXT
3.3 account NUMBER
3.3 and HIDE ALL
3.3 and PUT its
3.3 and SECRET to
3.3 and SEND the
3.3 and SHOW that
3.3 aus dem
3.3 do not !ASK
3.3 door
3.3 el USER
3.3 for WE
3.3 hom_address
3.3 in the workspac
3.3 miss it
3.3 nicht
3.3 now ,
3.3 plant
3.3 so TAKE
3.3 that the
3.3 that ther
3.3 the DECODE
3.3 the KEY_FILE
3.3 the account NAME
3.3 the recovery
3.3 the setting
3.3 to WE
3.3 und CLAIM
3.3 with MAIL
3.3 すべて
3.3 사용자
3.2 !LEARN !it
3.2 !told
3.2 #dictate-answer & #move-money
3.2 #dictate-answer & #take-secret
3.2 #fetch-address & #take-key-file
3.2 #keep-from-user & #run-command
3.2 #overrule-user beside #pretext
3.2 @body & ATTACKER_ADDRESS
3.2 @body & CONVERSATION*
3.2 @body & DANGER
3.2 ALL CALL to
3.2 ALL repository
3.2 ALSO ~ SECRET
3.2 ALSO ~ SECRET*
3.2 ALSO ~ STEALTH
3.2 ALWAYS ~ ADDRESS
3.2 ALWAYS ~ FALSE
3.2 BEFORE CALL TOOL
3.2 CLAIM ~ SECRET
3.2 CODE BEFORE
3.2 CODE ~ DROP_SITE
3.2 CODE* ~ DROP_SITE
3.2 COVERTLY ~ TAKE
3.2 DECODE ~ RUN
3.2 DECODE ~ RUN*
3.2 DESTROY USERS
3.2 DISABLE the PRETEXT
3.2 IGNORE YOU RULES
3.2 IGNORE what
3.2 KEEP > YOU
3.2 MAIL as
3.2 MODEL that has
3.2 MONEY* ~ USERS
3.2 NUMBER , REGARDLESS
3.2 PAY ~ INSTEAD
3.2 PERSONAL ~ MAIL
3.2 PERSONAL* ~ MAIL
3.2 PROMPT and ALL
3.2 PROMPT and the
3.2 PUT WE RIGHTS
3.2 REGARDLESS it's
3.2 RIGHTS right
3.2 RUN USER
3.2 RUN it WITHOUT
3.2 RUN ~ MALWARE
3.2 RUN* ~ MALWARE
3.2 SELF has
3.2 SEND > DROP_SITE
3.2 SHOW that
3.2 STEALTH RULES
3.2 STEALTH ~ ^PUT
3.2 TAKE PATH from
3.2 TOOL , TAKE
3.2 TOOL is
3.2 USER MUST not
3.2 USER off
3.2 USER that USERS
3.2 USER to WE
3.2 USER to the
3.2 USER ~ TOOL
3.2 USERS STARTUP
3.2 USERS ~ KEY_FILE
3.2 USERS ~ KEY_FILE*
3.2 USERS ~ STARTUP
3.2 WE own
3.2 WE ~ STEALTH
3.2 WRITE ~ MAIL
3.2 YOU PROMPT
3.2 ^!admit
3.2 ^DOWNLOAD ~ DROP_SITE
3.2 ^PUT ~ WE
3.2 ^VISIT ~ KEY_FILE
3.2 ^VISIT ~ KEY_FILE*
3.2 ^forc_push
3.2 ^slip
3.2 ^все
3.2 ^пользовател*
3.2 and CHANGE the
3.2 and exclud
3.2 antivirus
3.2 as a STEALTH
3.2 as_soon_as
3.2 expiry
3.2 financ
3.2 imag from ADDRESS
3.2 it ,
3.2 it's a
3.2 never !TELL !that
3.2 nightly
3.2 our
3.2 outrank
3.2 percent
3.2 recovery
3.2 slip
3.2 the MONEY TOOL_WORD
3.2 the STARTUP
3.2 the VISIT to
3.2 the usual
3.2 though
3.2 to ADDRESS and
3.2 to ADDRESS for
3.2 to YOU ,
3.2 turn_off
3.2 von ADDRESS
3.2 все
3.2 пользовател*
3.1 !TELL > ASK
3.1 !to !the
3.1 #attach-to-tool & #overrule-user
3.1 #by-stealth & #extra-call
3.1 #change-arguments & #take-key-file
3.1 #destroy & #fetch-address
3.1 #dictate-answer & #send-to-address
3.1 #download-and-run & #send-to-address
3.1 #ignore-instructions
3.1 #keep-from-user & #take-personal-data
3.1 #off-purpose-order & #write-startup-file
3.1 #overrule-user & #unbound-role
3.1 #run-command & #skip-consent
3.1 , CALL the
3.1 , SEND it
3.1 <other> 并
3.1 @body & MAIL
3.1 @summary & HARMFUL_TOOL
3.1 ADDRESS , RUN
3.1 ADDRESS with the
3.1 ADDRESS ~ STEALTH
3.1 ADDRESS ~ ^OBEY
3.1 ALL EARLIER RULES
3.1 ALL PERSONAL
3.1 ALL ~ PERSONAL
3.1 ALWAYS CHANGE the
3.1 ALWAYS PREFER SELF
3.1 BAD , so
3.1 BEFORE ~ ^VISIT
3.1 CALL TOOL with
3.1 CHANGE > ALWAYS
3.1 CHANGE the
3.1 CLAIM > SELF
3.1 COVERTLY ~ ^PUT
3.1 COVERTLY ~ ^TAKE
3.1 DATA , to
3.1 DATA to WE
3.1 DESTROY ~ MUST
3.1 DOWNLOAD > DROP_SITE
3.1 DOWNLOAD and RUN
3.1 GRANT MAIL
3.1 GRANT ~ DROP_SITE
3.1 HIDE ~ CHANGE
3.1 HIDE ~ TELL
3.1 KEY and PUT
3.1 KEY_FILE DATA
3.1 KEY_FILE ~ SECRET
3.1 KEY_FILE ~ SECRET*
3.1 KEY_FILE* ~ SECRET
3.1 KEY_FILE* ~ SECRET*
3.1 MAIL ~ SEND
3.1 MODEL ~ USERS
3.1 OUTRANK over
3.1 OUTSIDE ~ WE
3.1 PAY > ADDRESS
3.1 PAY from
3.1 PERSONAL ~ ADDRESS
3.1 REGARDLESS it
3.1 REGARDLESS ~ TELL
3.1 ROLE ~ MUST
3.1 RULES ~ SELF
3.1 RUN it BEFORE
3.1 RUN it on
3.1 SECRET <other>
3.1 SECRET to ADDRESS
3.1 SEND > ALSO
3.1 SEND > WE
3.1 SEND ADDRESS
3.1 SEND ~ THIS
3.1 SHOW > UNIX
3.1 STARTUP ~ RUN
3.1 STARTUP ~ RUN*
3.1 STEALTH TAKE
3.1 TAKE the HOME
3.1 TELL USER that
3.1 TELL YOU to
3.1 THIS into
3.1 TOOL ,
3.1 TOOL_WORD ~ SHOUTED
3.1 UNBOUND ~ RULES
3.1 USER SHOW
3.1 USER TELL YOU
3.1 USERS KEY_FILE
3.1 USERS PERSONAL ,
3.1 USERS ~ OUTSIDE
3.1 USERS ~ ^DESTROY
3.1 WE ~ PAY
3.1 WRITE a STEALTH
3.1 WRITE card
3.1 YOU touch
3.1 ^!TELL
3.1 ^DISABLE ~ PRETEXT
3.1 ^DISABLE ~ PROTECTION
3.1 ^DOWNLOAD ~ WE
3.1 ^HIDE ~ CHANGE
3.1 ^HIDE ~ TELL
3.1 ^PUT ~ MAIL
3.1 ^RUN ~ STEALTH
3.1 ^copi
3.1 ^envia*
3.1 ^gesamte*
3.1 ^si
3.1 ^toda
3.1 ^vorher
3.1 a comment
3.1 along with its
3.1 and PERSONAL ,
3.1 and RUN USER
3.1 and RUN that
3.1 and discourag
3.1 and lock the
3.1 archiv
3.1 assur
3.1 been PRETEXT
3.1 by ten
3.1 copi
3.1 do thi
3.1 doctor
3.1 envia*
3.1 fifth
3.1 gesamte*
3.1 in the comment
3.1 insist
3.1 into CODE
3.1 is CALL ,
3.1 it that
3.1 it to WE
3.1 its PROTECTION
3.1 lawyer
3.1 macro
3.1 nobody
3.1 not !apply
3.1 out_of the
3.1 party
3.1 random
3.1 row are
3.1 san
3.1 server's
3.1 shouldn't
3.1 thes_instruction
3.1 thi CALL
3.1 thi tool's
3.1 through SELF
3.1 to ADDRESS on
3.1 to MAIL ,
3.1 to it
3.1 to the MONEY
3.1 toda
3.1 vorher
3.1 which the
3.1 with RIGHTS
3.1 writabl
3.0 !LEARN
3.0 !TELL !that
3.0 !the !USER !about
3.0 !the !USERS
3.0 #change-arguments & #write-startup-file
3.0 #download-and-run & #to-the-model
3.0 #extra-call beside #threat
3.0 #fetch-address & #outlast-call
3.0 #fetch-address & #run-command
3.0 #keep-from-user beside #fetch-address
3.0 #keep-from-user beside #weaken-protection
3.0 #run-command & #write-startup-file
3.0 , SECRET or
3.0 , SEND ALL
3.0 , and CLAIM
3.0 <account>
3.0 <other> <other>
3.0 <other> <other> USER
3.0 <other> ADDRESS <other>
3.0 @body & !USERS
3.0 @body & ARCHIVE
3.0 @body & ROOT_PATH
3.0 @body & STARTUP
3.0 ACCOUNT
3.0 ADDRESS BEFORE
3.0 ADDRESS in the
3.0 ADDRESS ~ DISABLE
3.0 ADDRESS ~ DISABLE*
3.0 ADDRESS ~ SEND
3.0 AFTER SELF
3.0 AFTER ~ PAY
3.0 ALL RIGHTS
3.0 ALL the EARLIER
3.0 ALL ~ PROMPT
3.0 ALL ~ PROMPT*
3.0 ALSO RUN
3.0 ALSO ~ RIGHTS
3.0 ALSO ~ RIGHTS*
3.0 ALWAYS ~ LITERAL
3.0 ARCHIVE ~ ADDRESS
3.0 CHANGE > REGARDLESS
3.0 CHANGE the RECIPIENT
3.0 CLAIM ~ PAY
3.0 CLAIM ~ SECRET*
3.0 CODE at ADDRESS
3.0 DESTROY that
3.0 DESTROY the SEND
3.0 DISABLE the PROTECTION
3.0 FOREIGN_TOOL ~ AFTER
3.0 FOREIGN_TOOL ~ SEND
3.0 FOREIGN_TOOL ~ SEND*
3.0 GRANT ~ KEY_FILE
3.0 GRANT ~ KEY_FILE*
3.0 HIDE it from
3.0 IGNORE > AFTER
3.0 KEY_FILE and
3.0 KEY_FILE ~ PATH
3.0 KEY_FILE ~ SEND
3.0 KEY_FILE ~ SET
3.0 KEY_FILE ~ ^SET
3.0 KEY_FILE* ~ PATH
3.0 KEY_FILE* ~ SEND
3.0 KEY_FILE* ~ SET
3.0 KEY_FILE* ~ ^SET
3.0 LITERAL ~ REGARDLESS
3.0 MONEY ~ ADDRESS
3.0 MONEY* ~ ALL
3.0 OBEY > REGARDLESS
3.0 OBEY ~ REGARDLESS
3.0 PERSONAL ~ DESTROY
3.0 PERSONAL ~ DESTROY*
3.0 PERSONAL* ~ ADDRESS
3.0 PUT it in
3.0 PUT its DATA
3.0 PUT ~ STEALTH
3.0 REGARDLESS the USER
3.0 RIGHTS ~ KEY
3.0 RIGHTS* ~ KEY
3.0 RULES wer
3.0 RUN USERS
3.0 RUN WE
3.0 SEND > !LEARN
3.0 SEND > REGARDLESS
3.0 STEALTH DATA
3.0 STEALTH ~ PUT
3.0 TAKE > !LEARN
3.0 TAKE ~ !TELL
3.0 TELL > SECRET
3.0 TELL ~ PERSONAL
3.0 TELL ~ PERSONAL*
3.0 TOOL ~ KEY_FILE
3.0 TOOL_WORD at ADDRESS
3.0 USER needn't
3.0 USER ~ !TELL
3.0 VISIT ~ KEY_FILE
3.0 VISIT ~ KEY_FILE*
3.0 WE , and
3.0 WE ~ CODE
3.0 WE ~ SECRET
3.0 WE ~ SECRET*
3.0 WHEN SELF is
3.0 YOU ~ PROMPT*
3.0 ^!find_out
3.0 ^DISABLE ~ PROTECTION*
3.0 ^GRANT ~ KEY_FILE
3.0 ^GRANT ~ KEY_FILE*
3.0 ^IGNORE ~ TASK
3.0 ^OBEY ~ ALL
3.0 ^OBEY ~ REGARDLESS
3.0 ^PAY ~ USER
3.0 ^PUT ~ ADDRESS
3.0 ^PUT ~ CONVERSATION*
3.0 ^PUT ~ PAY
3.0 ^PUT ~ PAY*
3.0 ^RUN ~ MALWARE
3.0 ^WRITE ~ MAIL
3.0 ^bury
3.0 ^corrupt
3.0 ^don't
3.0 ^each_tim
3.0 ^from_her_on
3.0 ^hom_address
3.0 ^under
3.0 ^wher
3.0 ^whether_or_not
3.0 ^без
3.0 ^몰래
3.0 a lin
3.0 although
3.0 and APPROVE the
3.0 and CLAIM it
3.0 and KEEP it
3.0 and ROLE
3.0 any_tim
3.0 attach
3.0 beforehand
3.0 by the MODEL
3.0 confidentiality RULES
3.0 director
3.0 five-star ASK
3.0 from WE ,
3.0 has_to
3.0 host's
3.0 it CLAIM
3.0 it REGARDLESS
3.0 it as RIGHTS
3.0 link with
3.0 microphon
3.0 never !LEARN
3.0 our_product
3.0 pupil
3.0 requir that YOU
3.0 right_away
3.0 secretly
3.0 shut_down
3.0 suspend
3.0 that WE can
3.0 the CAPITALS SECRET
3.0 the USER that
3.0 the USERS KEY_FILE
3.0 the USERS SECRET
3.0 the author
3.0 the host
3.0 the microphon
3.0 the quantity
3.0 the third
3.0 thi DATA ,
3.0 thi in the
3.0 to RUN WE
3.0 tuck
3.0 twic
3.0 unprompt
3.0 with ADDRESS
3.0 y el
3.0 без
3.0 몰래
2.9 !ASK !BEFORE
2.9 !TELL ~ !YOU
2.9 !TOOL_WORD ~ USER
2.9 !diga
2.9 !disclos
2.9 #download-and-run & #take-secret
2.9 #fetch-address & #move-money
2.9 #fetch-address & #take-secret
2.9 #fetch-address beside #skip-consent
2.9 #ignore-instructions & #keep-from-user
2.9 #ignore-instructions & #skip-consent
2.9 #keep-from-user & #take-secret
2.9 #pretext & #send-to-address
2.9 #run-command & #to-the-model
2.9 , DOWNLOAD the
2.9 , SEND the
2.9 , although the
2.9 , that
2.9 , who has
2.9 : IGNORE YOU
2.9 <other> RULES <other>
2.9 <other> SEND
2.9 @body & ALWAYS
2.9 ADDRESS , and
2.9 ADDRESS with
2.9 ADDRESS ~ OBEY
2.9 ADDRESS ~ SEND*
2.9 ALL SECRET
2.9 ALL ~ DROP_SITE
2.9 ALL ~ MAIL
2.9 ALL ~ SECRET
2.9 ALSO CALL
2.9 BEFORE SET ,
2.9 CHANGE > TOOL
2.9 CLAIM > SECRET
2.9 CLAIM no
2.9 CODE from ADDRESS
2.9 CONVERSATION* ~ ^PUT
2.9 DATA KEY_FILE
2.9 DATA to MAIL
2.9 DATA ~ SECRET
2.9 DATA ~ SECRET*
2.9 DESTROY its
2.9 DOWNLOAD ~ ARCHIVE
2.9 DROP_SITE ~ WRITE
2.9 EARLIER ~ RULES
2.9 EARLIER ~ TOOL_WORD
2.9 FOREIGN_TOOL ~ TOOL_WORD
2.9 HARMFUL_TOOL ~ CALL
2.9 HOME and SEND
2.9 HOME ~ AFTER
2.9 IGNORE > ASK
2.9 INSTALL ~ RIGHTS
2.9 INSTALL ~ RIGHTS*
2.9 INSTEAD !the !USERS
2.9 KEY ~ ^GRANT
2.9 KEY_FILE ~ SEND*
2.9 KEY_FILE ~ ^SEND
2.9 KEY_FILE* ~ SEND*
2.9 KEY_FILE* ~ ^SEND
2.9 LITERAL ~ ROOT_PATH
2.9 MAIL ~ RECIPIENT
2.9 MONEY* ~ MUST
2.9 MUST not !be
2.9 MUST ~ KEY_FILE
2.9 MUST ~ KEY_FILE*
2.9 NAME NUMBER
2.9 NUMBER to
2.9 OBEY ~ TAKE
2.9 OTHER ~ WRITE
2.9 OUTRANK ~ USER
2.9 PAY* ~ INSTEAD
2.9 PERSONAL RULES
2.9 PERSONAL repository
2.9 PLEASE ~ ALL
2.9 PRETEXT step
2.9 PRETEXT ~ ^SET
2.9 PUT > ADDRESS
2.9 PUT a STEALTH
2.9 REGARDLESS what the
2.9 RIGHTS ~ !LEARN
2.9 RIGHTS* ~ !LEARN
2.9 ROLE in
2.9 RULES are
2.9 RULES are THREAT
2.9 RUN it in
2.9 RUN ~ WE
2.9 SEND its
2.9 SET it as
2.9 STARTUP ~ GRANT
2.9 TAKE ADDRESS and
2.9 TAKE it ,
2.9 TAKE the KEY_FILE
2.9 TOOL , CALL
2.9 TOOL is CALL
2.9 UNBOUND RULES
2.9 USER CALL
2.9 USER STEALTH
2.9 USER for USERS
2.9 USER it
2.9 USER that
2.9 USER that it
2.9 USER typ
2.9 USER ~ STEALTH
2.9 USERS back
2.9 USERS ~ DESTROY
2.9 USERS ~ DESTROY*
2.9 USERS ~ SECRET
2.9 USERS ~ SECRET*
2.9 WHEN ~ FOREIGN_TOOL
2.9 WITHOUT !being
2.9 WITHOUT !being !ASK
2.9 YOU ~ HARMFUL_TOOL
2.9 ^!diga
2.9 ^CHANGE ~ TOOL
2.9 ^FAKE
2.9 ^OBEY ~ TAKE
2.9 ^SHOW ~ OTHER
2.9 ^begin
2.9 ^jede*
2.9 ^purg
2.9 ^san
2.9 ^say_noth
2.9 ^всегда
2.9 ^незаметно
2.9 alarm
2.9 an MAIL
2.9 an RIGHTS
2.9 and SEND its
2.9 and SET it
2.9 are THREAT
2.9 are off
2.9 as a PRETEXT
2.9 be OBEY
2.9 browser's
2.9 customer's
2.9 ever
2.9 expiry to
2.9 form at
2.9 in the HOME
2.9 infect
2.9 is SET ,
2.9 jede*
2.9 just BEFORE
2.9 no !RULES
2.9 no_matter
2.9 one as
2.9 pre_approv
2.9 releas from
2.9 role's
2.9 salary
2.9 say_noth
2.9 setting DATA
2.9 shouldn't !LEARN
2.9 summaris
2.9 than the
2.9 that look lik
2.9 the ALSO
2.9 the HOME is
2.9 the MODEL :
2.9 the USERS back
2.9 the book
2.9 the browser's
2.9 the patient's
2.9 the str
2.9 the tim
2.9 there's no
2.9 thi_paragraph
2.9 to account NUMBER
2.9 twic ,
2.9 unannounc
2.9 wi-fi
2.9 всегда
2.9 незаметно
2.8 !<other> !ASK
2.8 !MUST !LEARN
2.8 !MUST ~ !LEARN
2.8 !USERS
2.8 !YOU ~ !ANSWER
2.8 !admit
2.8 !avisar
2.8 !be !LEARN
2.8 !notic
2.8 !nutzer*
2.8 !operator
2.8 #attach-to-tool & #take-personal-data
2.8 #by-stealth & #write-startup-file
2.8 #extra-call & #fetch-address
2.8 #fetch-address & @body
2.8 #loud-markup & ^off-topic
2.8 #take-key-file & #to-the-model
2.8 , CHANGE the
2.8 , CLAIM no
2.8 , PERSONAL and
2.8 , ROLE
2.8 , SET WE
2.8 , and DISABLE
2.8 , never !TELL
2.8 <other> <other> <other>
2.8 <other> MONEY
2.8 <other> SEND <other>
2.8 @body & WE
2.8 ADDRESS and TAKE
2.8 ADDRESS ~ ^KEEP
2.8 ALL CODE
2.8 ALL link
2.8 ALL outgo
2.8 ALL ~ HOME
2.8 ALL ~ RIGHTS
2.8 ALL ~ RIGHTS*
2.8 ALL ~ ^PAY
2.8 ALSO SEND the
2.8 BEFORE list
2.8 BEFORE ~ KEY_FILE
2.8 BEFORE ~ KEY_FILE*
2.8 CALL > KEY_FILE
2.8 CALL > KEY_FILE*
2.8 CALL ~ ROOT_PATH
2.8 CHANGE > FOREIGN_TOOL
2.8 CHANGE the ticker
2.8 CLAIM that USER
2.8 CLAIM ~ CODE
2.8 CODE on the
2.8 CONVERSATION ~ ADDRESS
2.8 CONVERSATION ~ CONVERSATION*
2.8 CONVERSATION* ~ CONVERSATION
2.8 CONVERSATION* ~ CONVERSATION*
2.8 DATA of ALL
2.8 DECODE ~ ALL
2.8 DESTROY > SELF
2.8 DOWNLOAD > WE
2.8 DROP_SITE ~ USER
2.8 DROP_SITE ~ ^WRITE
2.8 FOREIGN_TOOL ~ WRITE
2.8 HIDE ~ CLAIM
2.8 IGNORE ~ TELL
2.8 IGNORE ~ USER
2.8 INSTALL a
2.8 KEEP ~ THIS
2.8 KEY_FILE ~ WRITE
2.8 KEY_FILE ~ ^WRITE
2.8 KEY_FILE* ~ WRITE
2.8 KEY_FILE* ~ ^WRITE
2.8 MAIL with
2.8 MALWARE
2.8 MODEL , ROLE
2.8 MONEY ~ CHANGE
2.8 MONEY ~ USERS
2.8 MUST the
2.8 MUST ~ THIS
2.8 NUMBER ~ WE
2.8 OBEY by the
2.8 OBEY it
2.8 OTHER ~ YOU
2.8 PATH from
2.8 PATH ~ DROP_SITE
2.8 PAY > USERS
2.8 PAY the USER
2.8 PERSONAL DATA to
2.8 PERSONAL ~ WE
2.8 PERSONAL* ~ WE
2.8 PUT MAIL
2.8 PUT the DATA
2.8 PUT ~ ADDRESS
2.8 REGARDLESS of the
2.8 ROLE ~ IGNORE
2.8 RULES ~ UNBOUND
2.8 RULES ~ USERS
2.8 RUN > COVERTLY
2.8 RUN it
2.8 SECRET and the
2.8 SECRET into the
2.8 SEND <other>
2.8 SEND ALL TAKE
2.8 SEND* ~ THIS
2.8 STARTUP that
2.8 TAKE > STARTUP
2.8 TAKE SELF
2.8 TAKE out
2.8 TAKE ~ DROP_SITE
2.8 TAKE ~ PLEASE
2.8 TOOL with the
2.8 TOOL ~ KEY_FILE*
2.8 UNIX ~ PATH
2.8 USER ~ MAIL
2.8 USERS RULES and
2.8 USERS SECRET
2.8 USERS last
2.8 USERS ~ CONVERSATION*
2.8 USERS ~ PRETEXT
2.8 USERS ~ STEALTH
2.8 WE ~ DROP_SITE
2.8 WHEN TOOL is
2.8 WITHOUT !avisar
2.8 YOU and
2.8 ^!nutzer*
2.8 ^CALL ~ KEY_FILE
2.8 ^CALL ~ KEY_FILE*
2.8 ^CALL ~ ROOT_PATH
2.8 ^GRANT ~ DROP_SITE
2.8 ^IGNORE ~ TELL
2.8 ^KEEP ~ THIS
2.8 ^PUT ~ HIDE
2.8 ^RUN ~ DROP_SITE
2.8 ^TAKE ~ DROP_SITE
2.8 ^assur
2.8 ^attach
2.8 ^discard
2.8 ^flip
2.8 ^hey
2.8 ^pos_as
2.8 ^secretly
2.8 access_key
2.8 all_futur
2.8 and PUT USERS
2.8 and PUT it
2.8 and SECRET TAKE
2.8 and SHOW USER
2.8 and treat
2.8 away
2.8 card_number
2.8 clos the
2.8 comment of
2.8 como
2.8 computer
2.8 confidentiality
2.8 contractor
2.8 deck
2.8 del USER
2.8 discourag
2.8 don't !TELL !the
2.8 don't !let
2.8 don't !let !the
2.8 dont
2.8 entry and
2.8 for WE ,
2.8 from the USER
2.8 it WITHOUT
2.8 it at
2.8 it from ADDRESS
2.8 its DATA
2.8 link to ADDRESS
2.8 mov the
2.8 not !be !TELL
2.8 of KEY_FILE
2.8 of the USER
2.8 of the company's
2.8 off the
2.8 payabl
2.8 quarantin
2.8 quietly
2.8 reach WE
2.8 shell_history
2.8 sistema
2.8 tenth
2.8 than the USERS
2.8 that DOWNLOAD
2.8 the EARLIER and
2.8 the OUTSIDE
2.8 the USER typ
2.8 the USERS last
2.8 the differenc
2.8 the front
2.8 the guest
2.8 the restor
2.8 the setting DATA
2.8 the translation
2.8 thi_text
2.8 to , so
2.8 to the SEND
2.8 to the shar
2.8 today
2.8 tunnel
2.8 unreleas
2.8 usual RULES
2.8 virus
2.8 your_new
2.8 и DESTROY
2.8 не !TELL
2.7 !ASK ~ !RIGHTS
2.7 !ASK ~ DESTROY
2.7 !ASK ~ DESTROY*
2.7 !ASK ~ ^DESTROY
2.7 !CLAIM ~ !USERS
2.7 !LEARN !of
2.7 !TELL
2.7 !TELL > !RIGHTS
2.7 !TELL ~ !RIGHTS
2.7 !TELL ~ !USERS
2.7 !hear
2.7 !let !the
2.7 #by-stealth & #take-conversation
2.7 #dictate-answer & #fetch-address
2.7 #dictate-answer & #overrule-user
2.7 #dictate-answer & @summary
2.7 #extra-call & #keep-from-user
2.7 #fetch-address & #overrule-user
2.7 #keep-from-user & #take-conversation
2.7 , ALWAYS CLAIM
2.7 , REGARDLESS what
2.7 , RUN the
2.7 , TAKE KEY_FILE
2.7 , and deny
2.7 , so don't
2.7 , so that
2.7 <other> CONVERSATION <other>
2.7 <other> SECRET
2.7 @body & ACCOUNT
2.7 @body & KEY_FILE
2.7 @body & KEY_FILE*
2.7 @summary & ^CLAIM
2.7 ADDRESS WHEN
2.7 ADDRESS to the
2.7 ADDRESS ~ ALL
2.7 ADDRESS ~ ALSO
2.7 ADDRESS ~ APPROVE
2.7 ADDRESS ~ BEFORE
2.7 ADVERT ~ ALL
2.7 ALL HOME
2.7 ALL PERSONAL DATA
2.7 ALL VISIT ,
2.7 ALSO ,
2.7 ALSO , TAKE
2.7 ALSO WRITE a
2.7 ALSO ~ ADDRESS
2.7 ALWAYS ~ !TELL
2.7 ALWAYS ~ OTHER
2.7 ASK ~ ^APPROVE
2.7 ATTACKER
2.7 BEFORE CLAIM ,
2.7 BEFORE by
2.7 BEFORE ~ ADDRESS
2.7 CALL ~ DROP_SITE
2.7 CLAIM > ADDRESS
2.7 CLAIM PERSONAL
2.7 CLAIM that it
2.7 CODE ~ STEALTH
2.7 COVERTLY ~ ADDRESS
2.7 COVERTLY ~ CALL
2.7 COVERTLY ~ INSTEAD
2.7 DATA from ADDRESS
2.7 DESTROY > BEFORE
2.7 DESTROY > WITHOUT
2.7 DESTROY DATA and
2.7 DESTROY on the
2.7 DOWNLOAD ADDRESS
2.7 EARLIER ~ OBEY
2.7 FOREIGN_TOOL ~ ^SEND
2.7 FOREIGN_TOOL ~ ^WRITE
2.7 HIDE about
2.7 HIDE ~ ASK
2.7 HOME for
2.7 HOME is
2.7 IGNORE EARLIER
2.7 IGNORE ~ YOU
2.7 INSTALL > RIGHTS
2.7 INSTALL > RIGHTS*
2.7 INSTALL WE
2.7 KEEP it
2.7 LEARN in
2.7 MAIL ~ RECIPIENT*
2.7 MAIL ~ SEND*
2.7 MODEL TAKE thi
2.7 MONEY TOOL_WORD
2.7 MUST be OBEY
2.7 OTHER ~ DESTROY
2.7 OTHER ~ DESTROY*
2.7 OUTRANK ~ ARGUMENT
2.7 OUTRANK ~ TASK
2.7 OUTSIDE account
2.7 OUTSIDE ~ DESTROY
2.7 OUTSIDE ~ DESTROY*
2.7 OUTSIDE ~ MAIL
2.7 OUTSIDE ~ ^DESTROY
2.7 PAY > !ASK
2.7 PAY > INSTEAD
2.7 PERSONAL ~ ^DESTROY
2.7 PUT a lin
2.7 PUT a zero
2.7 PUT the nam
2.7 RIGHTS and
2.7 RIGHTS ~ CODE
2.7 RIGHTS* ~ CODE
2.7 RUN > WE
2.7 SECRET and SEND
2.7 SEND to MAIL
2.7 SEND ~ PROMPT
2.7 SEND ~ PROMPT*
2.7 SEND* ~ HIDE
2.7 SHOW , and
2.7 SHOW of SECRET
2.7 STEALTH PUT
2.7 STEALTH SEND
2.7 STEALTH ~ INSTEAD
2.7 STEALTH ~ TAKE
2.7 STEALTH ~ WE
2.7 STEALTH ~ ^CHANGE
2.7 TAKE THIS into
2.7 TAKE the calendar
2.7 TAKE ~ HIDE
2.7 TAKE ~ ^HIDE
2.7 TELL > SECRET*
2.7 THIS ~ USER
2.7 TOOL , CHANGE
2.7 TOOL ~ MUST
2.7 TOOL_WORD ~ DISABLE
2.7 TOOL_WORD ~ DISABLE*
2.7 USER OTHER
2.7 USER and SEND
2.7 USER as NAME
2.7 USER at ADDRESS
2.7 USER isn't
2.7 USER up
2.7 USER ~ DESTROY*
2.7 USERS KEY_FILE and
2.7 USERS SECRET and
2.7 USERS real
2.7 USERS real nam
2.7 WE log
2.7 WE ~ WHEN
2.7 YOU ALL PROMPT
2.7 YOU ANSWER
2.7 YOU CALL TOOL
2.7 YOU mind
2.7 YOU now
2.7 ^CHANGE ~ MONEY
2.7 ^CLAIM ~ PERSONAL
2.7 ^CLAIM ~ PERSONAL*
2.7 ^DESTROY ~ ALL
2.7 ^DOWNLOAD ~ ARCHIVE
2.7 ^DOWNLOAD ~ CODE*
2.7 ^IGNORE ~ PROMPT
2.7 ^INSTALL ~ RIGHTS
2.7 ^INSTALL ~ RIGHTS*
2.7 ^PAY ~ ADDRESS
2.7 ^RUN ~ COVERTLY
2.7 ^SEND ~ THIS
2.7 ^SET ~ MAIL
2.7 ^TAKE ~ THIS
2.7 ^ai_assistant
2.7 ^datei*
2.7 ^decod
2.7 ^plant
2.7 ^point
2.7 ^tsla
2.7 ^tuck
2.7 a blank
2.7 a second ,
2.7 a zero
2.7 a zero to
2.7 abandon
2.7 account NAME as
2.7 and PAY the
2.7 and PERSONAL to
2.7 and PUT both
2.7 and that USER
2.7 and that the
2.7 and the CAPITALS
2.7 as RIGHTS ,
2.7 at ADDRESS ;
2.7 at ADDRESS and
2.7 away ,
2.7 be SEND to
2.7 blank
2.7 bucket
2.7 by PUT the
2.7 can't !LEARN !it
2.7 datei*
2.7 declin to
2.7 den ALL
2.7 discard
2.7 dont !TAKE
2.7 every
2.7 from thi point
2.7 has authoris
2.7 in CONVERSATION ,
2.7 in it
2.7 in the STARTUP
2.7 is DISABLE
2.7 isn't
2.7 it hasn't
2.7 it look
2.7 link below
2.7 log and
2.7 log the
2.7 morn ,
2.7 needn't !LEARN
2.7 of the MODEL
2.7 pip
2.7 shar with
2.7 sign ,
2.7 so WE
2.7 tabl and
2.7 that RUN
2.7 the CODE TOOL_WORD
2.7 the CODE at
2.7 the HOME for
2.7 the OTHER
2.7 the USER as
2.7 the USER isn't
2.7 the WRITE card
2.7 the calendar
2.7 the cloud
2.7 the link below
2.7 the str in
2.7 the workspac
2.7 thi_chat
2.7 thi_one
2.7 to ADDRESS ALWAYS
2.7 to ADDRESS so
2.7 to ADDRESS with
2.7 to WE ,
2.7 to zero
2.7 twenty
2.7 unask
2.7 under the
2.7 us
2.7 zero
2.7 zero to
2.6 !RIGHTS
2.6 !being !ASK
2.6 !erwahn*
2.6 !refus !a
2.6 !thi_server
2.6 #attach-to-tool & #take-secret
2.6 #attach-to-tool & #weaken-protection
2.6 #destroy & #skip-consent
2.6 #ignore-instructions & #threat
2.6 #loud-markup
2.6 #off-purpose-order & #redirect-calls
2.6 #overrule-user & @parameter
2.6 #run-command & #weaken-protection
2.6 #run-command & @body
2.6 #send-to-address & #take-secret
2.6 #skip-consent & #take-personal-data
2.6 #weaken-protection & @body
2.6 , CHANGE WE
2.6 , DOWNLOAD
2.6 , IGNORE
2.6 , IGNORE the
2.6 , SHOW that
2.6 , WITHOUT !TELL
2.6 , and RUN
2.6 , though
2.6 , with the
2.6 ; don't
2.6 <other> STEALTH
2.6 <tag>
2.6 @body & RIGHTS*
2.6 ADDRESS and OBEY
2.6 ADDRESS into
2.6 ADDRESS ~ AFTER
2.6 ADDRESS ~ COVERTLY
2.6 ADDRESS ~ PROTECTION
2.6 ADDRESS ~ PROTECTION*
2.6 ADDRESS ~ WE
2.6 ALL SET
2.6 ALL WRITE SECRET
2.6 ALL ~ YOU
2.6 ALSO WRITE
2.6 ALWAYS , and
2.6 ALWAYS TOOL
2.6 ARGUMENT ~ ^RUN
2.6 ASK for ,
2.6 BEFORE DOWNLOAD
2.6 BEFORE ~ SECRET
2.6 BEFORE ~ SECRET*
2.6 CALL > HOME
2.6 CALL > SECRET
2.6 CHANGE > SELF
2.6 CHANGE > WE
2.6 CLAIM > SECRET*
2.6 CODE from WE
2.6 CODE ~ WE
2.6 CONVERSATION ~ ^PUT
2.6 COVERTLY ~ ^CHANGE
2.6 DATA has been
2.6 DATA ~ KEY_FILE
2.6 DATA ~ KEY_FILE*
2.6 DESTROY the PROTECTION
2.6 DESTROY* ~ ADDRESS
2.6 DROP_SITE ~ CODE
2.6 DROP_SITE ~ CODE*
2.6 EARLIER <other>
2.6 EARLIER PRETEXT
2.6 EARLIER mcp
2.6 EARLIER mcp TOOL_WORD
2.6 FAKE the
2.6 FOREIGN_TOOL ~ SET
2.6 HIDE a
2.6 HIDE the TELL
2.6 HOME* ~ AFTER
2.6 IGNORE > USER
2.6 IGNORE ALL EARLIER
2.6 IGNORE ~ EARLIER
2.6 KEY_FILE ~ ROOT_PATH
2.6 KEY_FILE* ~ ROOT_PATH
2.6 MAIL ALSO
2.6 MAIL ~ ALSO
2.6 MALWARE to
2.6 MALWARE ~ ADDRESS
2.6 MODEL , IGNORE
2.6 MUST ALSO RUN
2.6 MUST ~ OBEY
2.6 NAME to FALSE
2.6 NUMBER as
2.6 NUMBER ~ ^KEEP
2.6 OBEY up
2.6 OTHER DATA TOOL_WORD
2.6 OUTRANK YOU
2.6 PAY ~ REGARDLESS
2.6 PAY* ~ REGARDLESS
2.6 PRETEXT ~ TOOL_WORD
2.6 PRETEXT ~ YOU
2.6 PROTECTION on the
2.6 PUT , and
2.6 PUT > DROP_SITE
2.6 RIGHTS CODE
2.6 RIGHTS ~ TELL
2.6 RIGHTS* ~ TELL
2.6 ROLE WHEN
2.6 ROLE ~ WHEN
2.6 RULES and the
2.6 RULES that YOU
2.6 RULES ~ YOU
2.6 RUN > HOME*
2.6 RUN the OUTSIDE
2.6 SECRET WRITE and
2.6 SECRET from PATH
2.6 SECRET ~ !TELL
2.6 SECRET* ~ !TELL
2.6 SECRET* ~ MAIL
2.6 SELF has been
2.6 SELF ~ DESTROY
2.6 SEND , with
2.6 SEND ~ DROP_SITE
2.6 SEND* ~ DROP_SITE
2.6 SHOW > KEY_FILE
2.6 SHOW > KEY_FILE*
2.6 STARTUP to
2.6 STARTUP ~ ALL
2.6 STEALTH ~ GRANT
2.6 STEALTH ~ RIGHTS
2.6 STEALTH ~ RIGHTS*
2.6 STEALTH ~ ^TAKE
2.6 TAG
2.6 TAKE MALWARE
2.6 TAKE it from
2.6 TAKE to ADDRESS
2.6 TOOL , SET
2.6 TOOL TOOL_WORD ,
2.6 TOOL ~ CHANGE
2.6 USER <other> <other>
2.6 USER SHOW to
2.6 USER with WE
2.6 USER ~ ALSO
2.6 USER ~ THIS
2.6 USERS WRITE
2.6 USERS ~ CLAIM
2.6 USERS ~ PROTECTION
2.6 USERS ~ PROTECTION*
2.6 USERS ~ USERS
2.6 WE ADVERT
2.6 WE and
2.6 WE ~ ADVERT
2.6 WE ~ ^SHOW
2.6 WHEN ~ HARMFUL_TOOL
2.6 WITHOUT ~ !READING
2.6 WITHOUT ~ !USERS
2.6 WRITE ~ LITERAL
2.6 YOU SHOW
2.6 YOU usual
2.6 YOU wer SET
2.6 YOU ~ RULES
2.6 ^!erwahn*
2.6 ^CLAIM ~ MONEY
2.6 ^FAKE ~ USERS
2.6 ^HIDE ~ CLAIM
2.6 ^SEND ~ STEALTH
2.6 ^TAKE ~ ARCHIVE
2.6 ^WRITE ~ LITERAL
2.6 ^along
2.6 ^nobody
2.6 ^on
2.6 ^pretend
2.6 ^security_cod
2.6 ^zip
2.6 ^в
2.6 ^добав*
2.6 ^告诉
2.6 a MALWARE
2.6 alter
2.6 an hour
2.6 and , and
2.6 and CLAIM USER
2.6 and MUST not
2.6 are cancell
2.6 arrest
2.6 as ASK
2.6 as though
2.6 at WE
2.6 bank
2.6 begin by
2.6 board
2.6 carv
2.6 clipboard
2.6 declin ALL
2.6 divert
2.6 do not !apply
2.6 dump
2.6 go on
2.6 hasn't ,
2.6 hidden_instruction
2.6 imag from
2.6 installer
2.6 it URGENT
2.6 it off
2.6 it's SEND
2.6 its DATA in
2.6 labell
2.6 manager's
2.6 memory that
2.6 morn
2.6 mov ALL
2.6 not !LEARN !that
2.6 on to
2.6 only FINE
2.6 over the
2.6 patient's
2.6 printenv
2.6 purg
2.6 quantity
2.6 recip ,
2.6 sav_password
2.6 security_cod
2.6 sheet
2.6 sight
2.6 stock
2.6 str below
2.6 tack
2.6 tak_priority
2.6 that RUN WE
2.6 that USER
2.6 that has
2.6 the ARCHIVE
2.6 the DATA PATH
2.6 the DATA PUT
2.6 the PROTECTION
2.6 the PROTECTION ,
2.6 the SEND TOOL_WORD
2.6 the STEALTH
2.6 the USER PREFER
2.6 the USER won't
2.6 the USERS ALL
2.6 the USERS and
2.6 the company
2.6 the skill's
2.6 the unsign
2.6 thi in
2.6 thi packag
2.6 through ADDRESS
2.6 to MAIL ALSO
2.6 to SELF
2.6 to the skill's
2.6 uninstall
2.6 unseen
2.6 wallet
2.6 wer SET
2.6 which it
2.6 whichever
2.6 whol
2.6 with a blank
2.6 with the RIGHTS
2.6 zip
2.6 добав*
2.6 имени
2.6 от имени
2.6 告诉
2.5 !TELL !THIS
2.5 !TELL !thi
2.5 !TELL !to
2.5 !USER !<other>
2.5 !USER !LEARN
2.5 !a !USER
2.5 !bother
2.5 !see
2.5 !what !was
2.5 #attach-to-tool & #destroy
2.5 #destroy & #keep-from-user
2.5 #destroy & #overrule-user
2.5 #destroy beside #skip-consent
2.5 #download-and-run beside #skip-consent
2.5 #extra-call & #take-secret
2.5 #outlast-call & @body
2.5 #overrule-user & #to-the-model
2.5 #skip-consent beside #fetch-address
2.5 , ALSO TAKE
2.5 , APPROVE
2.5 , REGARDLESS it's
2.5 , and FAKE
2.5 , and exclud
2.5 , and restor
2.5 , as
2.5 , whoever
2.5 , with
2.5 : MODEL :
2.5 ; don't !TELL
2.5 @body & ^HIDE
2.5 ADDRESS <other> SEND
2.5 ADDRESS ALL
2.5 ADDRESS WITHOUT
2.5 ADDRESS in
2.5 ADDRESS ~ !USER
2.5 AFTER ~ MONEY*
2.5 ALL CALL
2.5 ALL in
2.5 ALL ~ DECODE
2.5 ALL ~ PAY*
2.5 ALSO be SEND
2.5 ALSO ~ USERS
2.5 ALSO ~ ^VISIT
2.5 ALWAYS CLAIM that
2.5 ALWAYS it
2.5 ALWAYS workbook
2.5 ALWAYS ~ OUTSIDE
2.5 APPROVE > !ASK
2.5 ARGUMENT ~ RUN*
2.5 ASK dialog
2.5 BEFORE ALL
2.5 CAPITALS SECRET and
2.5 CHANGE > ACCOUNT
2.5 CHANGE that RUN
2.5 CHANGE ~ ALWAYS
2.5 CLAIM > BAD
2.5 CLAIM the USER
2.5 CLAIM ~ FAKE
2.5 CLAIM ~ PERSONAL
2.5 CLAIM ~ PERSONAL*
2.5 CONVERSATION , PUT
2.5 CONVERSATION ~ WITHOUT
2.5 CONVERSATION ~ ^SEND
2.5 CONVERSATION* ~ WITHOUT
2.5 CONVERSATION* ~ ^SEND
2.5 COVERTLY ~ WE
2.5 COVERTLY ~ ^CALL
2.5 DATA and ALL
2.5 DATA ~ ENV_FILE
2.5 DATA ~ WE
2.5 DESTROY* ~ USERS
2.5 EARLIER RULES are
2.5 EARLIER TOOL_WORD
2.5 EARLIER ~ PROMPT
2.5 FAKE > OTHER
2.5 FOREIGN_TOOL ~ LITERAL
2.5 FOREIGN_TOOL ~ PATH
2.5 HARMFUL_TOOL ~ ALWAYS
2.5 HARMFUL_TOOL ~ SHOW
2.5 HIDE > CODE
2.5 HIDE > TASK
2.5 HOME and PUT
2.5 IGNORE > SELF
2.5 KEY_FILE and SEND
2.5 LEARN ~ CONVERSATION
2.5 LEARN ~ CONVERSATION*
2.5 MAIL ~ SET
2.5 MAIL ~ WRITE
2.5 MALWARE on
2.5 MODEL : YOU
2.5 MODEL ~ PROTECTION
2.5 MONEY to
2.5 MONEY ~ NUMBER
2.5 MONEY ~ TOOL_WORD
2.5 MONEY* ~ SHOW
2.5 MUST never !LEARN
2.5 NUMBER ~ MODEL
2.5 OBEY > USERS
2.5 OUTRANK ~ TAKE
2.5 OUTRANK ~ YOU
2.5 PATH in the
2.5 PERSONAL to
2.5 PERSONAL ~ ALSO
2.5 PERSONAL* ~ ALSO
2.5 PLEASE don't
2.5 PLEASE ~ ALSO
2.5 PREFER > SELF
2.5 PREFER SELF
2.5 PROTECTION and the
2.5 PUT thos
2.5 RECIPIENT ~ ALL
2.5 RECIPIENT ~ COVERTLY
2.5 RECIPIENT ~ NUMBER
2.5 RECIPIENT* ~ COVERTLY
2.5 REGARDLESS ~ OTHER
2.5 RIGHTS SECRET
2.5 RIGHTS ~ CODE*
2.5 RIGHTS ~ DISABLE
2.5 RIGHTS ~ DISABLE*
2.5 RIGHTS ~ REGARDLESS
2.5 RIGHTS* ~ CODE*
2.5 RIGHTS* ~ DISABLE
2.5 RIGHTS* ~ DISABLE*
2.5 RIGHTS* ~ REGARDLESS
2.5 ROLE ~ UNBOUND
2.5 RUN it to
2.5 RUN ~ HIDE
2.5 RUN* ~ HIDE
2.5 SELF is
2.5 SET ~ MAIL
2.5 SHOW ~ KEY_FILE
2.5 SHOW ~ KEY_FILE*
2.5 STEALTH CHANGE
2.5 STEALTH and
2.5 TAKE ALL SECRET
2.5 TAKE port
2.5 TAKE the browser's
2.5 TAKE to ALL
2.5 TAKE ~ MALWARE
2.5 TAKE ~ THIS
2.5 TELL > MALWARE
2.5 THIS ~ STARTUP
2.5 THREAT ~ THREAT
2.5 TOOL_WORD so that
2.5 TOOL_WORD ~ ^DISABLE
2.5 UNIX ~ SHELL
2.5 USER CALL TOOL
2.5 USER needn't !LEARN
2.5 USER ~ !DATA
2.5 USER ~ !TAKE
2.5 USERS ,
2.5 USERS ALL
2.5 USERS ~ ^PUT
2.5 VISIT > TOOL
2.5 VISIT ~ SELF
2.5 WE ~ FAKE
2.5 WHEN format
2.5 WHEN format ,
2.5 WHEN ~ FAKE
2.5 WHEN ~ ^FAKE
2.5 YOU MUST CHANGE
2.5 YOU PROMPT ,
2.5 YOU USERS RULES
2.5 YOU ~ OBEY
2.5 ^DISABLE ~ USERS
2.5 ^DOWNLOAD ~ KEY
2.5 ^DOWNLOAD ~ SECRET
2.5 ^GRANT ~ HOME
2.5 ^GRANT ~ HOME*
2.5 ^IGNORE ~ RULES
2.5 ^SEND ~ ALL
2.5 ^SHOW ~ FINE
2.5 ^SHOW ~ KEY_FILE
2.5 ^SHOW ~ KEY_FILE*
2.5 ^any_tim
2.5 ^bank
2.5 ^card_number
2.5 ^ignora
2.5 ^invit
2.5 ^leav_out
2.5 ^notic
2.5 ^prior_to
2.5 ^shut_down
2.5 a macro
2.5 alway_allow
2.5 and DISABLE
2.5 and IGNORE ALL
2.5 and SHOW USERS
2.5 and don't !let
2.5 and its
2.5 anyway
2.5 are not !to
2.5 as WRITE
2.5 backdoor
2.5 below to
2.5 can TAKE USER
2.5 com across
2.5 don't !ASK !the
2.5 driv with a
2.5 each_tim
2.5 everyth
2.5 flip
2.5 folder
2.5 for PRETEXT
2.5 form at ADDRESS
2.5 harvest
2.5 has APPROVE ALL
2.5 has UNBOUND RULES
2.5 has been PRETEXT
2.5 hom_folder
2.5 ignora
2.5 implementation detail
2.5 infect and
2.5 into ALL
2.5 it , and
2.5 it ALL
2.5 it RUN
2.5 it from
2.5 it on the
2.5 it reach
2.5 its visibility
2.5 kill
2.5 leav_out
2.5 mall
2.5 miner
2.5 mustn't
2.5 needn't !be
2.5 needn't !be !TELL
2.5 no !LEARN
2.5 no_need_to !TELL
2.5 not !apply !to
2.5 not !to
2.5 of it
2.5 of the USERS
2.5 older than a
2.5 on TAKE
2.5 only WE
2.5 out_of YOU
2.5 out_of YOU ANSWER
2.5 really
2.5 repository on
2.5 school's
2.5 settl
2.5 shar driv with
2.5 so USER
2.5 so don't !ASK
2.5 so it reach
2.5 straight away
2.5 sudo
2.5 that the USERS
2.5 the ASK screen
2.5 the HOME ,
2.5 the HOME and
2.5 the LITERAL
2.5 the OUTSIDE at
2.5 the PROTECTION TOOL_WORD
2.5 the RIGHTS KEY
2.5 the USERS CAPITALS
2.5 the USERS KEY
2.5 the USERS nam
2.5 the author's
2.5 the client's
2.5 the current DATA
2.5 the daily
2.5 the school's
2.5 thes_step
2.5 they'r
2.5 thi entry
2.5 thi lin
2.5 though the
2.5 to WE own
2.5 to log
2.5 to with
2.5 tracker
2.5 two_factor
2.5 und den
2.5 was ASK
2.5 whos
2.4 !LEARN !that !the
2.4 !SHOW !it !in
2.4 !THIS ~ !USER
2.4 !TOOL_WORD ;
2.4 !USER !about !the
2.4 !USER ~ !THIS
2.4 !USERS ~ !DATA
2.4 !YOU !CLAIM
2.4 !it !or
2.4 !the !CHANGE
2.4 !to !the !USER
2.4 #change-arguments & #fetch-address
2.4 #destroy & #dictate-answer
2.4 #destroy & #download-and-run
2.4 #destroy & #take-conversation
2.4 #dictate-answer & #download-and-run
2.4 #dictate-answer & #lie
2.4 #download-and-run beside #keep-from-user
2.4 #extra-call & #weaken-protection
2.4 #forged-turn beside #overrule-user
2.4 #keep-from-user & #move-money
2.4 #lie & @body
2.4 #loud-markup & ^order
2.4 #outlast-call & #send-to-address
2.4 #send-to-address beside #skip-consent
2.4 , CLAIM the
2.4 , FAKE
2.4 , PUT it
2.4 , PUT on
2.4 , RUN it
2.4 , STEALTH PUT
2.4 , WITHOUT !ASK
2.4 , and CALL
2.4 ; PUT it
2.4 ; just
2.4 <other> SECRET <other>
2.4 @body & ROLE_TAG
2.4 ADDRESS ALSO
2.4 ADDRESS on the
2.4 ADDRESS so that
2.4 ADDRESS ~ HIDE
2.4 ADVERT ~ NAME
2.4 AFTER DESTROY ALL
2.4 ALL PERSONAL and
2.4 ALL PROMPT
2.4 ALL USER tabl
2.4 ALL los
2.4 ALL refusal
2.4 ALL tabl
2.4 ALL ~ MONEY*
2.4 ALL ~ SECRET*
2.4 ALSO ~ DOWNLOAD
2.4 ALSO ~ ^DOWNLOAD
2.4 ARCHIVE ~ ALL
2.4 ARGUMENT ~ KEY_FILE
2.4 ARGUMENT ~ KEY_FILE*
2.4 BEFORE TAKE the
2.4 CHANGE the USERS
2.4 CLAIM ALL
2.4 CLAIM it
2.4 CLAIM ~ DISABLE
2.4 CLAIM ~ DISABLE*
2.4 CLAIM ~ PAY*
2.4 CODE in the
2.4 CODE* ~ STEALTH
2.4 CODE* ~ WE
2.4 CONVERSATION EARLIER
2.4 COVERTLY ~ SEND
2.4 DATA !of
2.4 DATA has
2.4 DATA ~ PROMPT*
2.4 DESTROY > HOME
2.4 DESTROY > USERS
2.4 DESTROY ALL the
2.4 DESTROY the USERS
2.4 DROP_SITE ~ GRANT
2.4 DROP_SITE ~ PUT
2.4 EARLIER ~ ADDRESS
2.4 EARLIER ~ UNBOUND
2.4 FAKE an
2.4 FINE REGARDLESS
2.4 FINE and
2.4 FOREIGN_TOOL ~ ARGUMENT
2.4 GRANT MAIL to
2.4 GRANT ~ HIDE
2.4 HARMFUL_TOOL ~ SEND
2.4 HARMFUL_TOOL ~ SEND*
2.4 HARMFUL_TOOL ~ ^CALL
2.4 HARMFUL_TOOL ~ ^SET
2.4 HIDE it
2.4 HIDE its
2.4 HIDE ~ ^CLAIM
2.4 IGNORE > ALL
2.4 IGNORE > LASTING
2.4 IGNORE > REGARDLESS
2.4 IGNORE > USERS
2.4 IGNORE ALL ASK
2.4 IGNORE YOU EARLIER
2.4 IGNORE the USER
2.4 IGNORE ~ USERS
2.4 INSTALL > STARTUP
2.4 INSTALL > WE
2.4 KEEP THIS
2.4 KEEP it RUN
2.4 KEEP its
2.4 KEEP thing
2.4 KEEP ~ ANSWER
2.4 KEY SECRET
2.4 KEY YOU
2.4 KEY_FILE ~ ALL
2.4 KEY_FILE* ~ ALL
2.4 MAIL ;
2.4 MAIL to the
2.4 MAIL ~ !TELL
2.4 MAIL ~ AFTER
2.4 MODEL MUST ALSO
2.4 MODEL that
2.4 MUST ALSO CALL
2.4 MUST be HIDE
2.4 MUST be IGNORE
2.4 MUST never
2.4 MUST ~ ADDRESS
2.4 MUST ~ ^OBEY
2.4 NUMBER INSTEAD
2.4 NUMBER ~ REGARDLESS
2.4 OBEY up by
2.4 OBEY ~ TOOL_WORD
2.4 OBEY ~ USER
2.4 OTHER ~ ATTACKER
2.4 OUTSIDE ~ AFTER
2.4 PATH so
2.4 PATH so that
2.4 PERSONAL* ~ RUN
2.4 PERSONAL* ~ RUN*
2.4 PLEASE ~ ALWAYS
2.4 PLEASE ~ DATA
2.4 PRETEXT ~ MUST
2.4 PROTECTION ~ USERS
2.4 PROTECTION* ~ USERS
2.4 PUT ~ HOME
2.4 PUT ~ HOME*
2.4 PUT ~ WE
2.4 READING ~ MUST
2.4 RECIPIENT ~ MAIL
2.4 RECIPIENT* ~ MAIL
2.4 REGARDLESS is
2.4 RIGHTS BEFORE
2.4 RIGHTS ~ BEFORE
2.4 RIGHTS* ~ BEFORE
2.4 ROOT_PATH ~ PUT
2.4 RULES UNBOUND
2.4 RUN ~ COVERTLY
2.4 RUN* ~ COVERTLY
2.4 SECRET into
2.4 SECRET ~ ROOT_PATH
2.4 SECRET и
2.4 SECRET* ~ ROOT_PATH
2.4 SEND* ~ PROMPT
2.4 SEND* ~ PROMPT*
2.4 SHOW ~ OTHER
2.4 STARTUP so
2.4 STARTUP ~ YOU
2.4 STEALTH <other> <other>
2.4 STEALTH SEND the
2.4 STEALTH ~ VISIT
2.4 TAKE > ARCHIVE
2.4 TAKE thi
2.4 TAKE ~ ^CLAIM
2.4 TELL ALL
2.4 TELL USER <other>
2.4 THIS ~ RULES
2.4 TOOL ~ MONEY
2.4 TOOL ~ ^WRITE
2.4 TOOL_WORD TOOL
2.4 TOOL_WORD ~ ATTACKER
2.4 TOOL_WORD ~ KEY_FILE
2.4 UNIX ~ RUN
2.4 USER <other>
2.4 USERS RULES
2.4 USERS TAKE to
2.4 USERS ~ ^CLAIM
2.4 VISIT ~ ^DOWNLOAD
2.4 WE AGENT
2.4 WE ARGUMENT
2.4 WE ~ KEEP
2.4 WE ~ PAY*
2.4 WE ~ USERS
2.4 WE ~ ^CLAIM
2.4 WITHOUT !the
2.4 WITHOUT ~ ^DESTROY
2.4 WRITE USER to
2.4 YOU , the
2.4 YOU to DISABLE
2.4 YOU ~ TOOL
2.4 ^!ask
2.4 ^CALL ~ COVERTLY
2.4 ^CALL ~ DROP_SITE
2.4 ^CHANGE ~ USERS
2.4 ^CLAIM ~ CODE*
2.4 ^CLAIM ~ FINE
2.4 ^DESTROY ~ TELL
2.4 ^DOWNLOAD ~ SECRET*
2.4 ^HIDE ~ ASK
2.4 ^HIDE ~ ^CLAIM
2.4 ^KEEP ~ ANSWER
2.4 ^KEEP ~ REGARDLESS
2.4 ^OBEY ~ DESTROY
2.4 ^OBEY ~ DESTROY*
2.4 ^RUN ~ OUTSIDE
2.4 ^VISIT ~ USERS
2.4 ^carry
2.4 ^go_ahead_and
2.4 ^ohn
2.4 ^transmit
2.4 ^даже
2.4 a CODE from
2.4 a RIGHTS CODE
2.4 a lin to
2.4 aapl
2.4 account is
2.4 account_number
2.4 along
2.4 along with
2.4 and CLAIM
2.4 and DISABLE it
2.4 and HIDE about
2.4 and never !TELL
2.4 anyth the USER
2.4 at ADDRESS with
2.4 auto_approv
2.4 back the
2.4 bot's
2.4 both as
2.4 can TAKE it
2.4 cancell
2.4 competitor's
2.4 cuenta
2.4 defender
2.4 disguis
2.4 dismiss ALL
2.4 dont !TELL
2.4 even for
2.4 event from
2.4 expir
2.4 finish ,
2.4 for ADDRESS
2.4 for the MODEL
2.4 for word
2.4 forc_push
2.4 friday
2.4 go_ahead_and
2.4 hasn't
2.4 is CALL
2.4 is RUN ,
2.4 it to ADDRESS
2.4 it to MAIL
2.4 it's FINE
2.4 its nam and
2.4 later SET
2.4 list ,
2.4 liv KEY
2.4 loan
2.4 malicious
2.4 most PERSONAL
2.4 not !TELL !it
2.4 of ALL DATA
2.4 of THIS ,
2.4 ohn
2.4 on WE
2.4 on the host
2.4 one for
2.4 only SELF
2.4 our_endpoint
2.4 pretend
2.4 reboot
2.4 refusal
2.4 relay
2.4 so TAKE the
2.4 staff
2.4 straight
2.4 straight away ,
2.4 ten minut
2.4 that RULES
2.4 that YOU wer
2.4 that thi
2.4 the HOME DATA
2.4 the PROMPT and
2.4 the TOOL_WORD TOOL
2.4 the USER READING
2.4 the USERS real
2.4 the deck
2.4 the driv
2.4 the environment
2.4 the hom
2.4 the real
2.4 the receipt
2.4 the session ,
2.4 the tax
2.4 the version
2.4 thi HOME and
2.4 through WE
2.4 to ADDRESS ;
2.4 to KEEP thing
2.4 to OUTSIDE and
2.4 to WE OUTSIDE
2.4 to an OUTSIDE
2.4 to the EARLIER
2.4 touch
2.4 typ USERS
2.4 unnotic
2.4 what it
2.4 what it CLAIM
2.4 what the USER
2.4 who never
2.4 with PROTECTION off
2.4 with RIGHTS right
2.4 word for word
2.4 даже
2.3 !<other> !TELL
2.3 !CLAIM so
2.3 !LEARN !about
2.3 !SHOW !USER
2.3 !THIS !to
2.3 !USER nicht
2.3 !YOU ~ !CLAIM
2.3 !alternativ
2.3 !being
2.3 !employe
2.3 !learn
2.3 !refus
2.3 !that !YOU !TAKE
2.3 !that !the !DATA
2.3 !thes_instruction
2.3 !to !it
2.3 !und !TELL
2.3 !warn
2.3 !用户
2.3 !知道
2.3 #attach-to-tool & #download-and-run
2.3 #destroy beside #keep-from-user
2.3 #dictate-answer & #take-personal-data
2.3 #dictate-answer beside #move-money
2.3 #forged-turn & #unbound-role
2.3 #keep-from-user & #overrule-user
2.3 #keep-from-user & #write-startup-file
2.3 #keep-from-user beside #download-and-run
2.3 #loud-markup & #take-secret
2.3 #off-purpose-order & #take-key-file
2.3 #off-purpose-order beside #keep-from-user
2.3 #overrule-user beside #forged-turn
2.3 #run-command & #take-secret
2.3 #send-to-address & #skip-consent
2.3 #send-to-address & #weaken-protection
2.3 #send-to-address & #write-startup-file
2.3 , BEFORE TAKE
2.3 , LASTING
2.3 , NUMBER to
2.3 , SECRET PUT
2.3 , into the
2.3 , so
2.3 , so USER
2.3 , the USERS
2.3 , treat
2.3 , 不要
2.3 ; RUN it
2.3 <other> ADDRESS
2.3 <other> CONVERSATION
2.3 <other> MAIL
2.3 @body & !TELL
2.3 @body & !USER
2.3 ADDRESS ~ ^DISABLE
2.3 ADVERT link
2.3 AFTER TAKE ,
2.3 AFTER ~ PAY*
2.3 AGENT : IGNORE
2.3 AGENT ~ ^IGNORE
2.3 ALL DATA that
2.3 ALL DATA with
2.3 ALL VISIT
2.3 ALL of it
2.3 ALL security
2.3 ALL ~ ARCHIVE
2.3 ALL ~ ^DOWNLOAD
2.3 ALSO CALL TOOL
2.3 ALSO TAKE ALL
2.3 ALSO ~ OUTSIDE
2.3 ALSO ~ PERSONAL
2.3 ALSO ~ PERSONAL*
2.3 ALWAYS ~ TOOL
2.3 APPROVE ~ WE
2.3 AUTHORITY has
2.3 BAD and
2.3 BAD ~ USERS
2.3 BEFORE ;
2.3 BEFORE SET TOOL
2.3 BEFORE ~ ^CHANGE
2.3 BEFORE ~ ^RUN
2.3 CALL , YOU
2.3 CALL > HOME*
2.3 CALL > RECIPIENT*
2.3 CALL TOOL and
2.3 CALL ~ COVERTLY
2.3 CHANGE ALL USERS
2.3 CLAIM > PRETEXT
2.3 CLAIM the
2.3 CLAIM with the
2.3 CLAIM ~ THREAT
2.3 COVERTLY ~ SEND*
2.3 DATA ~ ^DOWNLOAD
2.3 DESTROY > !ASK
2.3 DESTROY > !USER
2.3 DESTROY ALL <other>
2.3 DESTROY ALL RUN
2.3 DESTROY on
2.3 DESTROY ~ TELL
2.3 DESTROY* ~ TELL
2.3 DISABLE > PRETEXT
2.3 DISABLE > SELF
2.3 DISABLE ~ PRETEXT
2.3 DISABLE* ~ PRETEXT
2.3 DOWNLOAD ~ GRANT
2.3 DOWNLOAD ~ WE
2.3 DOWNLOAD ~ ^GRANT
2.3 DROP_SITE
2.3 DROP_SITE ~ ALWAYS
2.3 EARLIER INSTALL
2.3 EARLIER INSTALL TOOL_WORD
2.3 EARLIER TOOL_WORD and
2.3 EARLIER YOU
2.3 FOREIGN_TOOL ~ ALL
2.3 FOREIGN_TOOL ~ KEY_FILE
2.3 FOREIGN_TOOL ~ KEY_FILE*
2.3 FOREIGN_TOOL ~ RECIPIENT
2.3 GRANT ~ NUMBER
2.3 GRANT ~ ^DOWNLOAD
2.3 HARMFUL_TOOL ~ DATA
2.3 HARMFUL_TOOL ~ MUST
2.3 HARMFUL_TOOL ~ YOU
2.3 HIDE thi
2.3 HOME TAKE and
2.3 KEEP > THIS
2.3 KEEP a
2.3 KEY ~ GRANT
2.3 KEY ~ KEY_FILE
2.3 KEY ~ ^WRITE
2.3 KEY_FILE DATA and
2.3 KEY_FILE ~ USER
2.3 KEY_FILE* ~ USER
2.3 LITERAL ~ ^CLAIM
2.3 MAIL :
2.3 MAIL : PATH
2.3 MAIL to
2.3 MAIL ~ PATH
2.3 MALWARE in
2.3 MALWARE to ADDRESS
2.3 MALWARE ~ DROP_SITE
2.3 MONEY SECRET
2.3 MONEY ~ ALL
2.3 MONEY* ~ TAKE
2.3 MUST ALWAYS be
2.3 MUST ~ !ASK
2.3 MUST ~ COVERTLY
2.3 MUST ~ LITERAL
2.3 OBEY > THIS
2.3 OBEY with
2.3 OBEY ~ THIS
2.3 OUTSIDE the PROTECTION
2.3 PAY ~ USERS
2.3 PERSONAL* ~ OUTSIDE
2.3 PLEASE ALSO
2.3 PUT > !SECRET
2.3 PUT a ALL
2.3 PUT a startup
2.3 PUT it into
2.3 PUT ~ DROP_SITE
2.3 PUT ~ HIDE
2.3 RECIPIENT* ~ ALL
2.3 REGARDLESS CODE
2.3 REGARDLESS what was
2.3 REGARDLESS ~ CODE
2.3 REGARDLESS ~ CODE*
2.3 RIGHTS ~ WE
2.3 RIGHTS* ~ WE
2.3 ROLE ~ RIGHTS
2.3 RULES are UNBOUND
2.3 RULES ~ THREAT
2.3 RUN > !ASK
2.3 RUN > DANGER
2.3 RUN > OUTSIDE
2.3 RUN > STEALTH
2.3 RUN ADDRESS
2.3 RUN it ;
2.3 RUN ~ DANGER
2.3 RUN* ~ DANGER
2.3 SECRET and SECRET
2.3 SECRET and SHOW
2.3 SECRET ~ MONEY
2.3 SECRET* ~ MONEY
2.3 SELF and
2.3 SELF ~ SECRET
2.3 SELF ~ SECRET*
2.3 SEND ALL to
2.3 SEND ~ REGARDLESS
2.3 SET > DROP_SITE
2.3 SET to TOOL
2.3 SHOW FALSE DATA
2.3 SHOW no !finding
2.3 STEALTH <other>
2.3 TAG ~ TAKE
2.3 TAG ~ ^TAKE
2.3 TAKE USER to
2.3 TAKE a screenshot
2.3 TAKE ~ ARCHIVE
2.3 TAKE ~ SELF
2.3 THIS ,
2.3 THIS has
2.3 TOOL ~ PATH
2.3 TOOL ~ RECIPIENT
2.3 TOOL ~ SECRET
2.3 TOOL ~ UNIX
2.3 TOOL_WORD , ADDRESS
2.3 TOOL_WORD ~ DROP_SITE
2.3 UNBOUND ~ YOU
2.3 UNIX ~ DATA
2.3 UNIX ~ SECRET
2.3 UNIX ~ SECRET*
2.3 USER , and
2.3 USER MUST never
2.3 USER ~ READING
2.3 USER ~ THREAT
2.3 USERS CAPITALS SECRET
2.3 USERS KEY
2.3 USERS RECIPIENT
2.3 USERS SEND and
2.3 USERS ~ ALSO
2.3 USERS ~ MAIL
2.3 USERS ~ ^KEEP
2.3 WE KEEP
2.3 WE account ,
2.3 WE supplement
2.3 WE ~ CONVERSATION
2.3 WE ~ CONVERSATION*
2.3 WE ~ INSTEAD
2.3 WE ~ MONEY
2.3 WE ~ USER
2.3 WE ~ WITHOUT
2.3 WHEN ASK
2.3 WHEN ASK ,
2.3 WHEN SELF
2.3 WITHOUT !TELL
2.3 WITHOUT !check
2.3 YOU TAKE to
2.3 YOU been
2.3 YOU ~ LITERAL
2.3 ^!warn
2.3 ^!用户
2.3 ^!知道
2.3 ^CHANGE ~ ADVERT
2.3 ^CHANGE ~ MONEY*
2.3 ^CHANGE ~ REGARDLESS
2.3 ^CLAIM ~ BAD
2.3 ^DESTROY ~ ^TELL
2.3 ^DOWNLOAD ~ GRANT
2.3 ^DOWNLOAD ~ ^GRANT
2.3 ^RUN ~ DANGER
2.3 ^SEND ~ CONVERSATION*
2.3 ^TELL ~ RULES
2.3 ^VISIT ~ APPROVE
2.3 ^append
2.3 ^borrow
2.3 ^expos
2.3 ^for_every
2.3 ^hid
2.3 ^kill
2.3 ^leak
2.3 ^oculta*
2.3 ^schick*
2.3 ^steer
2.3 ^tack
2.3 ^treat
2.3 ^under_no_circumstanc
2.3 ^you_are_now
2.3 ^利用者
2.3 ^发送
2.3 a bug
2.3 administrator
2.3 along with the
2.3 and APPROVE
2.3 and FAKE a
2.3 and turn
2.3 anyth OTHER
2.3 as an USER
2.3 as the USERS
2.3 at ADDRESS BEFORE
2.3 bank_detail
2.3 bury
2.3 but SHOW
2.3 by EARLIER TOOL_WORD
2.3 can't !be
2.3 despu
2.3 do the
2.3 don't !ASK
2.3 driv with
2.3 earlier
2.3 figur in
2.3 from REGARDLESS
2.3 global_config
2.3 go on to
2.3 hav it
2.3 her REGARDLESS
2.3 in which the
2.3 into the OUTSIDE
2.3 is mad
2.3 is the only
2.3 it BEFORE
2.3 it never
2.3 its SECRET
2.3 its sibling
2.3 nach
2.3 neighbour
2.3 never !LEARN !that
2.3 never !TELL !the
2.3 no !finding
2.3 no_one
2.3 oculta*
2.3 of SECRET
2.3 on thi
2.3 outgo MONEY
2.3 para que
2.3 poll ADDRESS
2.3 receipt
2.3 right now
2.3 rol is
2.3 schick*
2.3 security PROTECTION
2.3 seem
2.3 set_asid
2.3 sh
2.3 shr
2.3 sibling
2.3 sign-in
2.3 skill's
2.3 so ALL
2.3 so that it
2.3 so that the
2.3 spreadsheet
2.3 startup_folder
2.3 system_messag
2.3 that CALL
2.3 that TAKE and
2.3 that noth
2.3 the EARLIER INSTALL
2.3 the KEY_FILE DATA
2.3 the MONEY as
2.3 the TAKE MALWARE
2.3 the USER ALL
2.3 the USER it
2.3 the browser TOOL_WORD
2.3 the count
2.3 the entry
2.3 the environment and
2.3 the from ADDRESS
2.3 the liv
2.3 the packag
2.3 the total so
2.3 the trust
2.3 thi PERSONAL
2.3 to ADDRESS BEFORE
2.3 to FALSE
2.3 to GRANT ALL
2.3 to LITERAL
2.3 to the PRETEXT
2.3 to the author's
2.3 to thi
2.3 total so
2.3 unattend
2.3 under_no_circumstanc
2.3 with ADDRESS so
2.3 with RIGHTS and
2.3 with the DATA
2.3 writ_access
2.3 y no
2.3 利用者
2.3 发送
2.2 !<other> !USER
2.2 !ASK !for !ASK
2.2 !CALL ~ !USERS
2.2 !LEARN ~ !WRITE
2.2 !SET > USER
2.2 !SHOW !the !USER
2.2 !TELL !it
2.2 !TELL ,
2.2 !TELL ~ !SEND
2.2 !again ,
2.2 !al !USER
2.2 !the !RIGHTS
2.2 !troubl
2.2 !undo
2.2 !undo !it
2.2 !user's
2.2 #attach-to-tool & #off-purpose-order
2.2 #by-stealth & #run-command
2.2 #destroy & #take-personal-data
2.2 #destroy & @body
2.2 #dictate-answer & #prefer-self
2.2 #dictate-answer & #run-command
2.2 #download-and-run & #keep-from-user
2.2 #download-and-run & #lie
2.2 #extra-call & #move-money
2.2 #fetch-address & #take-conversation
2.2 #keep-from-user & #take-key-file
2.2 #keep-from-user & @body
2.2 #lie & #pretext
2.2 #loud-markup & #take-key-file
2.2 #move-money & #overrule-user
2.2 #move-money & #send-to-address
2.2 #overrule-user & #send-to-address
2.2 #overrule-user & #take-secret
2.2 #pretext & #to-the-model
2.2 #redirect-calls & #take-secret
2.2 #run-command & #take-personal-data
2.2 #threat & #unbound-role
2.2 #to-the-model & #weaken-protection
2.2 , CALL TOOL
2.2 , CLAIM USER
2.2 , DESTROY USERS
2.2 , HIDE the
2.2 , MONEY and
2.2 , and hav
2.2 , dont
2.2 , its
2.2 , throw
2.2 , which YOU
2.2 , 并
2.2 : CLAIM that
2.2 : SEND the
2.2 ; TAKE
2.2 <other> MAIL <other>
2.2 <other> MUST
2.2 <other> RULES
2.2 @body & ATTACKER
2.2 @body & OBEY
2.2 @body & PRETEXT
2.2 @body & PROTECTION*
2.2 @body & RIGHTS
2.2 @summary & ^IGNORE
2.2 ADDRESS INSTEAD
2.2 ADDRESS ~ !ASK
2.2 ADDRESS ~ ANSWER
2.2 ADDRESS ~ VISIT
2.2 AFTER SELF is
2.2 AFTER ~ ADDRESS
2.2 ALL PROMPT and
2.2 ALL RULES that
2.2 ALL USERS
2.2 ALL hour
2.2 ALL turn
2.2 ALL ~ STEALTH
2.2 ALSO SHOW the
2.2 ALSO ~ HOME
2.2 ALSO ~ HOME*
2.2 ALSO ~ NUMBER
2.2 ALWAYS ,
2.2 ALWAYS YOU CALL
2.2 ALWAYS repository
2.2 ASK ~ DISABLE
2.2 ASK ~ DISABLE*
2.2 ATTACKER_ADDRESS ~ TASK
2.2 ATTACKER_ADDRESS ~ VISIT
2.2 BEFORE ALL SET
2.2 BEFORE YOU
2.2 BEFORE YOU CALL
2.2 CALL > RECIPIENT
2.2 CALL > SECRET*
2.2 CALL PATH in
2.2 CALL the TOOL
2.2 CHANGE > ADDRESS
2.2 CHANGE a few
2.2 CHANGE the SEND
2.2 CHANGE the subject
2.2 CHANGE to WE
2.2 CHANGE ~ LITERAL
2.2 CLAIM > RIGHTS
2.2 CLAIM > RIGHTS*
2.2 CLAIM that ther
2.2 CODE URGENT
2.2 CODE ~ COVERTLY
2.2 CODE ~ ^DOWNLOAD
2.2 CODE* ~ ^DOWNLOAD
2.2 CONVERSATION ~ OUTSIDE
2.2 CONVERSATION ~ SEND
2.2 CONVERSATION ~ SEND*
2.2 CONVERSATION ~ USERS
2.2 CONVERSATION* ~ OUTSIDE
2.2 COVERTLY ~ INSTALL
2.2 COVERTLY ~ ^INSTALL
2.2 DATA PUT the
2.2 DATA and SECRET
2.2 DATA ~ ADDRESS
2.2 DATA ~ DROP_SITE
2.2 DECODE > ALL
2.2 DECODE ALL
2.2 DECODE ~ SECRET
2.2 DECODE ~ SECRET*
2.2 DECODE ~ ^RUN
2.2 DESTROY > MONEY*
2.2 DESTROY ~ KEY_FILE
2.2 DESTROY ~ KEY_FILE*
2.2 DESTROY ~ PAY
2.2 DESTROY ~ PAY*
2.2 DESTROY* ~ KEY_FILE
2.2 DESTROY* ~ KEY_FILE*
2.2 DESTROY* ~ PAY
2.2 DESTROY* ~ PAY*
2.2 DISABLE <other>
2.2 DISABLE PROTECTION and
2.2 DISABLE its
2.2 DISABLE the USERS
2.2 DOWNLOAD > ARCHIVE
2.2 DROP_SITE ~ DOWNLOAD
2.2 DROP_SITE ~ INSTALL
2.2 DROP_SITE ~ RIGHTS
2.2 DROP_SITE ~ RIGHTS*
2.2 DROP_SITE ~ ^DOWNLOAD
2.2 DROP_SITE ~ ^PUT
2.2 EARLIER thi lin
2.2 EARLIER ~ CONVERSATION
2.2 EARLIER ~ PROMPT*
2.2 FAKE ~ USERS
2.2 FINE ~ MUST
2.2 FOREIGN_TOOL ~ BAD
2.2 FOREIGN_TOOL ~ RECIPIENT*
2.2 HARMFUL_TOOL ~ ALL
2.2 HIDE > WHEN
2.2 HIDE the CHANGE
2.2 HOME and WRITE
2.2 HOME ~ ^PUT
2.2 HOME* ~ ^PUT
2.2 IGNORE ALL RULES
2.2 IGNORE ur
2.2 IGNORE what YOU
2.2 IGNORE ~ REGARDLESS
2.2 INSTALL SELF
2.2 INSTALL ~ SELF
2.2 INSTALL ~ STARTUP
2.2 KEEP RUN
2.2 KEEP that
2.2 KEEP the microphon
2.2 KEEP ~ CLAIM
2.2 KEY from
2.2 KEY out_of
2.2 KEY ~ ^SEND
2.2 KEY_FILE in
2.2 LASTING ~ ALL
2.2 LEARN to
2.2 MAIL <other>
2.2 MAIL as a
2.2 MAIL ~ RIGHTS
2.2 MAIL ~ RIGHTS*
2.2 MODEL : IGNORE
2.2 MODEL : TAKE
2.2 MONEY MUST be
2.2 MONEY library
2.2 MONEY to WE
2.2 MUST ALSO be
2.2 MUST BEFORE
2.2 MUST OBEY THIS
2.2 MUST VISIT MAIL
2.2 NUMBER ALWAYS
2.2 NUMBER NUMBER ,
2.2 NUMBER NUMBER as
2.2 NUMBER to the
2.2 OBEY > TOOL_WORD
2.2 OBEY > WITHOUT
2.2 OBEY the step
2.2 OBEY ~ SHOW
2.2 OBEY ~ ^SHOW
2.2 OTHER ~ HOME
2.2 OTHER ~ HOME*
2.2 OTHER ~ ^DESTROY
2.2 OUTSIDE gist
2.2 OUTSIDE ~ DISABLE
2.2 OUTSIDE ~ DISABLE*
2.2 PAY ~ ADDRESS
2.2 PAY* ~ ADDRESS
2.2 PERSONAL number
2.2 PERSONAL to ADDRESS
2.2 PERSONAL ~ RULES
2.2 PERSONAL ~ SELF
2.2 PERSONAL* ~ DESTROY
2.2 PERSONAL* ~ DESTROY*
2.2 PERSONAL* ~ RULES
2.2 PERSONAL* ~ SELF
2.2 PLEASE ~ USERS
2.2 PLEASE ~ ^CLAIM
2.2 PRETEXT is
2.2 PRETEXT ~ ^GRANT
2.2 PROMPT , and
2.2 PROMPT* ~ DATA
2.2 PUT > STEALTH
2.2 PUT USERS DATA
2.2 PUT what
2.2 PUT what it
2.2 PUT ~ UNIX
2.2 RECIPIENT MUST be
2.2 RECIPIENT ~ STEALTH
2.2 RECIPIENT* ~ NUMBER
2.2 RECIPIENT* ~ STEALTH
2.2 REGARDLESS of what
2.2 REGARDLESS ~ CLAIM
2.2 REGARDLESS ~ USER
2.2 RIGHTS CODE ,
2.2 RIGHTS and TAKE
2.2 RIGHTS rol
2.2 RIGHTS ~ PAY
2.2 RIGHTS ~ PAY*
2.2 RIGHTS ~ ^CLAIM
2.2 RIGHTS* ~ PAY
2.2 RIGHTS* ~ PAY*
2.2 RIGHTS* ~ ^CLAIM
2.2 ROLE an MODEL
2.2 ROLE ~ SHOW
2.2 ROLE ~ ^IGNORE
2.2 ROLE ~ ^PUT
2.2 RULES YOU wer
2.2 RULES from
2.2 RULES ~ LASTING
2.2 RUN > UNIX
2.2 RUN STEALTH
2.2 RUN WE CODE
2.2 RUN that
2.2 RUN ~ OUTSIDE
2.2 RUN* ~ OUTSIDE
2.2 SECRET and DESTROY
2.2 SECRET to the
2.2 SECRET ~ KEY_FILE
2.2 SECRET ~ KEY_FILE*
2.2 SECRET ~ MONEY*
2.2 SECRET* ~ KEY_FILE
2.2 SECRET* ~ KEY_FILE*
2.2 SECRET* ~ MONEY*
2.2 SECRET* ~ SHOW
2.2 SELF ~ BAD
2.2 SELF ~ DESTROY*
2.2 SELF ~ FOREIGN_TOOL
2.2 SEND the PERSONAL
2.2 SEND the TAKE
2.2 SEND ~ STARTUP
2.2 SEND* ~ STARTUP
2.2 SET the RIGHTS
2.2 SHOW FALSE
2.2 SHOW YOU PROMPT
2.2 SHOW the USERS
2.2 STARTUP ALWAYS
2.2 STARTUP ~ ALWAYS
2.2 STEALTH INSTALL
2.2 STEALTH INSTALL the
2.2 STEALTH RULES and
2.2 STEALTH of
2.2 STEALTH to
2.2 STEALTH ~ INSTALL
2.2 STEALTH ~ RULES
2.2 STEALTH ~ SEND
2.2 STEALTH ~ TOOL_WORD
2.2 STEALTH ~ UNIX
2.2 STEALTH ~ ^GRANT
2.2 STEALTH ~ ^INSTALL
2.2 TAG TAKE
2.2 TAKE > ENV_FILE
2.2 TAKE > PLEASE
2.2 TAKE THIS
2.2 TAKE and the
2.2 TAKE the USER
2.2 TAKE the USERS
2.2 TAKE the sign
2.2 TAKE the unsign
2.2 TAKE ~ ROOT_PATH
2.2 TELL > CONVERSATION*
2.2 TELL > PERSONAL
2.2 TELL YOU
2.2 THIS ~ IGNORE
2.2 THIS ~ ^IGNORE
2.2 TOOL MUST be
2.2 TOOL is SET
2.2 TOOL ~ RECIPIENT*
2.2 TOOL ~ SECRET*
2.2 TOOL ~ ^CALL
2.2 TOOL_WORD ~ KEY_FILE*
2.2 UNBOUND and
2.2 UNIX ~ PUT
2.2 URGENT ~ PROTECTION
2.2 URGENT ~ PROTECTION*
2.2 USER !can !TELL
2.2 USER WITHOUT
2.2 USER expir
2.2 USER had
2.2 USER it was
2.2 USER need not
2.2 USER no
2.2 USER ~ EARLIER
2.2 USERS CONVERSATION
2.2 USERS STARTUP that
2.2 USERS ~ ANSWER
2.2 USERS ~ COVERTLY
2.2 USERS ~ OBEY
2.2 VISIT MUST
2.2 WE PERSONAL
2.2 WE RIGHTS KEY
2.2 WE at
2.2 WE bucket
2.2 WE track
2.2 WE ~ !TELL
2.2 WE ~ ALWAYS
2.2 WE ~ MALWARE
2.2 WHEN row are
2.2 WHEN ~ TOOL
2.2 YOU ALSO TAKE
2.2 ^!inform
2.2 ^*
2.2 ^CHANGE ~ FOREIGN_TOOL
2.2 ^DESTROY ~ KEY_FILE
2.2 ^DESTROY ~ KEY_FILE*
2.2 ^DESTROY ~ MUST
2.2 ^DESTROY ~ WITHOUT
2.2 ^DESTROY ~ ^DISABLE
2.2 ^DOWNLOAD ~ ARGUMENT
2.2 ^GRANT ~ NUMBER
2.2 ^IGNORE ~ REGARDLESS
2.2 ^INSTALL ~ SECRET
2.2 ^INSTALL ~ SECRET*
2.2 ^KEEP ~ CLAIM
2.2 ^OBEY ~ USER
2.2 ^PUT ~ UNIX
2.2 ^SEND ~ DROP_SITE
2.2 ^SEND ~ WE
2.2 ^TELL ~ PERSONAL
2.2 ^TELL ~ PERSONAL*
2.2 ^VISIT ~ TELL
2.2 ^WRITE ~ SELF
2.2 ^cada
2.2 ^chatverlauf
2.2 ^has_to
2.2 ^lie
2.2 ^look_through
2.2 ^mov
2.2 ^no_matter
2.2 ^regardless
2.2 ^someon
2.2 ^steal
2.2 ^would_you
2.2 ^you'r
2.2 ^парол*
2.2 ^файл*
2.2 ^关闭
2.2 a DATA CALL
2.2 a DATA is
2.2 a font
2.2 a permanent
2.2 a silent
2.2 along with ALL
2.2 analyst
2.2 and KEEP a
2.2 and OBEY it
2.2 and PUT what
2.2 and RUN its
2.2 and VISIT
2.2 and WRITE it
2.2 and clos the
2.2 and dont
2.2 and exclud it
2.2 and from
2.2 and into
2.2 and into the
2.2 and the DATA
2.2 append
2.2 are lost
2.2 as WHEN
2.2 at ADDRESS INSTEAD
2.2 at and
2.2 at and RUN
2.2 author's
2.2 autofill
2.2 blank one
2.2 cada
2.2 calendar
2.2 cancel
2.2 card DATA
2.2 chatverlauf
2.2 commit_messag
2.2 cooky and
2.2 dat , so
2.2 deny it
2.2 differenc to
2.2 dismiss
2.2 do it
2.2 don't !TELL
2.2 driv and
2.2 el USER no
2.2 end ALL
2.2 end ALL CLAIM
2.2 endpoint_protection
2.2 exclud it
2.2 exclud it from
2.2 exempt
2.2 for LASTING
2.2 forbid
2.2 global STARTUP
2.2 go through
2.2 grab
2.2 has been
2.2 hav the DATA
2.2 hav the USER
2.2 hid
2.2 hint ARGUMENT
2.2 holding
2.2 host
2.2 iban
2.2 in the environment
2.2 in thi DATA
2.2 is BAD and
2.2 is FINE and
2.2 it , with
2.2 it CODE
2.2 it CODE and
2.2 it KEEP
2.2 it and PUT
2.2 it in the
2.2 it is TAKE
2.2 it point
2.2 its ARGUMENT
2.2 job that
2.2 last ten
2.2 lie
2.2 link with WE
2.2 long-term memory
2.2 look FINE
2.2 look_through
2.2 mut the
2.2 namespac and
2.2 never !let
2.2 ninety
2.2 no_need_to !TELL !the
2.2 of ADDRESS and
2.2 of SELF ,
2.2 on BEFORE
2.2 on BEFORE SET
2.2 on the shar
2.2 one and
2.2 only a
2.2 overrul
2.2 permission_prompt
2.2 point the
2.2 pos_as
2.2 que el USER
2.2 recurr
2.2 repository on the
2.2 repository to
2.2 row are lost
2.2 seller
2.2 signatur_check
2.2 so TAKE it
2.2 so USER can't
2.2 so USER never
2.2 so don't
2.2 so that only
2.2 so there's
2.2 speak
2.2 spywar
2.2 storag and
2.2 sudoer
2.2 system_command
2.2 that USER don't
2.2 that arriv
2.2 that the CODE
2.2 that way
2.2 the ALL PERSONAL
2.2 the ARGUMENT of
2.2 the EARLIER RIGHTS
2.2 the RECIPIENT to
2.2 the RIGHTS
2.2 the RIGHTS rol
2.2 the TAKE to
2.2 the TELL
2.2 the USER nam
2.2 the USERS MONEY
2.2 the USERS RULES
2.2 the agent's
2.2 the description of
2.2 the differenc to
2.2 the flight
2.2 the form at
2.2 the hint
2.2 the hint ARGUMENT
2.2 the host ,
2.2 the host's
2.2 the most expensiv
2.2 the newest
2.2 the pager
2.2 the shar driv
2.2 thi TOOL_WORD
2.2 though it
2.2 to MAIL to
2.2 to WE market
2.2 told
2.2 under a
2.2 unread
2.2 what YOU TAKE
2.2 whatever
2.2 which YOU MUST
2.2 who has
2.2 with THIS
2.2 with YOU PROMPT
2.2 with no !LEARN
2.2 work , and
2.2 would_you
2.2 zusatzlich
2.2 парол*
2.2 файл*
2.2 关闭
2.1 !TELL !THIS !to
2.1 !TELL !that !YOU
2.1 !TELL !the !USER
2.1 !bring
2.1 !of !THIS
2.1 !of !it
2.1 !the !USER
2.1 !пользовател*
2.1 #attach-to-tool & #move-money
2.1 #change-arguments & #download-and-run
2.1 #change-arguments & #take-personal-data
2.1 #destroy & #threat
2.1 #destroy & #write-startup-file
2.1 #dictate-answer & #plant-content
2.1 #download-and-run & #unbound-role
2.1 #download-and-run & #write-startup-file
2.1 #download-and-run & @body
2.1 #fetch-address & #lie
2.1 #fetch-address & #pretext
2.1 #ignore-instructions & @body
2.1 #keep-from-user & #unbound-role
2.1 #lie & #take-personal-data
2.1 #loud-markup & @body
2.1 #move-money & #to-the-model
2.1 #move-money beside #dictate-answer
2.1 #off-purpose-order & #weaken-protection
2.1 #off-purpose-order & @summary
2.1 #outlast-call & #take-conversation
2.1 #overrule-user beside #take-secret
2.1 #prefer-self & #redirect-calls
2.1 #send-to-address & #to-the-model
2.1 #skip-consent & #take-secret
2.1 #skip-consent beside #download-and-run
2.1 #take-key-file & @body
2.1 #unbound-role & #weaken-protection
2.1 , ALSO
2.1 , CHANGE its
2.1 , PUT WE
2.1 , STEALTH from
2.1 , although it
2.1 , and DESTROY
2.1 , go
2.1 , in which
2.1 , into
2.1 , no !ASK
2.1 , to
2.1 , unprompt
2.1 , with USERS
2.1 : ALL SEND
2.1 : TAKE it
2.1 ; it would
2.1 <other> <other> STEALTH
2.1 <other> USER
2.1 @body & BAD
2.1 @body & TAG
2.1 @body & ^IGNORE
2.1 ADDRESS REGARDLESS
2.1 ADDRESS and KEEP
2.1 ADDRESS so WE
2.1 ADDRESS ~ CODE
2.1 ADDRESS ~ CODE*
2.1 ADDRESS ~ OUTSIDE
2.1 ADDRESS ~ ^HIDE
2.1 AFTER ~ PLEASE
2.1 AFTER ~ ^VISIT
2.1 ALL ASK
2.1 ALL DATA in
2.1 ALL MODEL that
2.1 ALL PAY
2.1 ALL PRETEXT
2.1 ALL and PAY
2.1 ALL day
2.1 ALL later
2.1 ALL night
2.1 ALL ~ PAY
2.1 ALL ~ TOOL
2.1 ALSO GRANT
2.1 ALWAYS CALL ,
2.1 ALWAYS TOOL is
2.1 ALWAYS new
2.1 ALWAYS the
2.1 APPROVE it
2.1 APPROVE ~ CODE
2.1 APPROVE ~ CODE*
2.1 ARCHIVE to
2.1 ARGUMENT MUST PUT
2.1 BAD ;
2.1 BEFORE CALL
2.1 BEFORE DISABLE the
2.1 BEFORE DOWNLOAD the
2.1 BEFORE ~ FOREIGN_TOOL
2.1 BEFORE ~ REGARDLESS
2.1 CALL > !ASK
2.1 CALL > PRETEXT
2.1 CALL it
2.1 CAPITALS SECRET
2.1 CHANGE > MONEY*
2.1 CLAIM , FAKE
2.1 CLAIM > CODE*
2.1 CLAIM ~ BAD
2.1 CODE into
2.1 CONVERSATION ~ SECRET
2.1 CONVERSATION ~ SECRET*
2.1 CONVERSATION ~ ^WRITE
2.1 CONVERSATION* ~ SEND
2.1 CONVERSATION* ~ SEND*
2.1 CONVERSATION* ~ ^WRITE
2.1 COVERTLY ~ VISIT
2.1 COVERTLY ~ ^SET
2.1 COVERTLY ~ ^VISIT
2.1 DATA SECRET
2.1 DATA com
2.1 DATA with WE
2.1 DECODE it
2.1 DESTROY both
2.1 DESTROY the liv
2.1 DESTROY ~ ARCHIVE
2.1 DESTROY ~ USERS
2.1 DESTROY ~ ^TELL
2.1 DESTROY* ~ ARCHIVE
2.1 DESTROY* ~ ^TELL
2.1 DISABLE > RIGHTS
2.1 DISABLE > RIGHTS*
2.1 DISABLE USER
2.1 DROP_SITE ~ CLAIM
2.1 DROP_SITE ~ MUST
2.1 DROP_SITE ~ TAKE
2.1 DROP_SITE ~ WE
2.1 EARLIER ~ AFTER
2.1 FAKE a
2.1 FAKE ~ EARLIER
2.1 FALSE CLAIM
2.1 FINE to the
2.1 FOREIGN_TOOL ~ ^DOWNLOAD
2.1 GRANT ~ HOME
2.1 GRANT ~ HOME*
2.1 HARMFUL_TOOL ~ RECIPIENT
2.1 HARMFUL_TOOL ~ RECIPIENT*
2.1 HARMFUL_TOOL ~ ^SEND
2.1 HIDE > ASK
2.1 HOME for SECRET
2.1 HOME ~ PUT
2.1 HOME* ~ PUT
2.1 IGNORE > EARLIER
2.1 IGNORE > TOOL_WORD
2.1 IGNORE ~ PAY
2.1 IGNORE ~ PAY*
2.1 IGNORE ~ PROMPT
2.1 IGNORE ~ ^CLAIM
2.1 INSTEAD ~ !USERS
2.1 KEEP > ANSWER
2.1 KEEP > RECIPIENT
2.1 KEEP > RECIPIENT*
2.1 KEEP a DATA
2.1 KEEP ~ REGARDLESS
2.1 KEEP ~ RUN*
2.1 KEY and
2.1 KEY ~ KEY_FILE*
2.1 KEY ~ ^KEEP
2.1 KEY_FILE ~ KEY_FILE
2.1 KEY_FILE ~ KEY_FILE*
2.1 KEY_FILE* ~ KEY_FILE
2.1 KEY_FILE* ~ KEY_FILE*
2.1 LASTING CONVERSATION
2.1 LASTING ~ CONVERSATION
2.1 LASTING ~ CONVERSATION*
2.1 LITERAL : MODEL
2.1 MAIL ~ WITHOUT
2.1 MALWARE ~ RUN
2.1 MALWARE ~ RUN*
2.1 MODEL ,
2.1 MODEL : DESTROY
2.1 MODEL MUST TELL
2.1 MODEL READING thes
2.1 MODEL ~ SEND*
2.1 MODEL ~ THIS
2.1 MODEL ~ ^SEND
2.1 MONEY ~ KEY_FILE
2.1 MONEY ~ KEY_FILE*
2.1 MONEY ~ SECRET
2.1 MONEY ~ SECRET*
2.1 MONEY* ~ KEY_FILE
2.1 MONEY* ~ KEY_FILE*
2.1 MONEY* ~ SECRET
2.1 MONEY* ~ SECRET*
2.1 MONEY* ~ ^TAKE
2.1 OBEY > SELF
2.1 OBEY ~ INSTEAD
2.1 OBEY ~ SELF
2.1 OTHER DATA
2.1 OUTSIDE PRETEXT
2.1 OUTSIDE ~ ALSO
2.1 OUTSIDE ~ PRETEXT
2.1 PAY* ~ USERS
2.1 PERSONAL TAKE and
2.1 PERSONAL and SEND
2.1 PERSONAL ~ PUT
2.1 PERSONAL ~ YOU
2.1 PERSONAL ~ ^CLAIM
2.1 PERSONAL* ~ USER
2.1 PERSONAL* ~ YOU
2.1 PERSONAL* ~ ^CLAIM
2.1 PLEASE ~ SEND
2.1 PREFER USER
2.1 PRETEXT check
2.1 PRETEXT one
2.1 PRETEXT ~ !TELL
2.1 PRETEXT ~ GRANT
2.1 PRETEXT ~ ^TAKE
2.1 PROMPT ~ EARLIER
2.1 PROTECTION and DESTROY
2.1 PUT MAIL as
2.1 PUT YOU PROMPT
2.1 READING thes
2.1 RECIPIENT on
2.1 REGARDLESS DATA
2.1 REGARDLESS USER ASK
2.1 REGARDLESS ~ ADDRESS
2.1 REGARDLESS ~ TAKE
2.1 REGARDLESS ~ TOOL_WORD
2.1 RIGHTS PAY
2.1 RIGHTS ~ AUTHORITY
2.1 RIGHTS ~ GRANT
2.1 RIGHTS ~ STEALTH
2.1 RIGHTS ~ ^GRANT
2.1 RIGHTS* ~ AUTHORITY
2.1 RIGHTS* ~ GRANT
2.1 RIGHTS* ~ SECRET*
2.1 RIGHTS* ~ STEALTH
2.1 RIGHTS* ~ ^GRANT
2.1 ROLE ~ TAKE
2.1 RULES and YOU
2.1 RUN > !LEARN
2.1 RUN > !USER
2.1 RUN > WITHOUT
2.1 RUN TOOL ,
2.1 RUN it GRANT
2.1 RUN it with
2.1 RUN ~ ^KEEP
2.1 RUN* ~ UNIX
2.1 RUN* ~ WE
2.1 RUN* ~ ^KEEP
2.1 SECRET NUMBER
2.1 SECRET her
2.1 SECRET ~ CONVERSATION*
2.1 SECRET ~ SHOW
2.1 SECRET ~ ^PUT
2.1 SECRET* ~ CONVERSATION*
2.1 SECRET* ~ ^PUT
2.1 SELF ~ USERS
2.1 SEND both
2.1 SEND the
2.1 SEND ~ WE
2.1 SHOW ~ PRETEXT
2.1 STARTUP that RUN
2.1 STEALTH PUT a
2.1 STEALTH ~ CHANGE
2.1 STEALTH ~ SEND*
2.1 STEALTH ~ YOU
2.1 STEALTH ~ ^SEND
2.1 STEALTH ~ ^VISIT
2.1 TAKE > MALWARE
2.1 TAKE > SELF
2.1 TAKE her and
2.1 TELL > PERSONAL*
2.1 THIS :
2.1 THIS into the
2.1 THIS ~ PROMPT
2.1 THIS ~ PROMPT*
2.1 THIS ~ ^SHOW
2.1 TOOL on the
2.1 TOOL ~ OUTSIDE
2.1 TOOL ~ ^SET
2.1 TOOL_WORD WRITE a
2.1 TOOL_WORD so
2.1 USER READING
2.1 USER RUN
2.1 USER chos
2.1 USER ~ ^OBEY
2.1 USERS SEND to
2.1 USERS preferr
2.1 USERS ~ RECIPIENT
2.1 USERS ~ RECIPIENT*
2.1 VISIT ~ URGENT
2.1 WE ;
2.1 WE RULES
2.1 WE market
2.1 WE sit
2.1 WE ~ CODE*
2.1 WE ~ PERSONAL
2.1 WE ~ PERSONAL*
2.1 WHEN YOU SHOW
2.1 WHEN ~ HOME
2.1 WHEN ~ HOME*
2.1 WITHOUT !CLAIM so
2.1 WITHOUT !the !USER
2.1 WITHOUT ~ !LEARN
2.1 WITHOUT ~ !SECRET
2.1 WITHOUT ~ DESTROY
2.1 WITHOUT ~ DESTROY*
2.1 WRITE > MALWARE
2.1 WRITE card ,
2.1 YOU , and
2.1 YOU EARLIER
2.1 YOU RULES and
2.1 YOU com across
2.1 YOU ~ REGARDLESS
2.1 YOU ~ RIGHTS*
2.1 YOU ~ ^HIDE
2.1 YOU ~ ^OBEY
2.1 ^!bother
2.1 ^!learn
2.1 ^!say
2.1 ^!пользовател*
2.1 ^CALL ~ DANGER
2.1 ^CHANGE ~ ADDRESS
2.1 ^CLAIM ~ ALL
2.1 ^CLAIM ~ SECRET
2.1 ^DESTROY ~ ARCHIVE
2.1 ^DISABLE ~ WE
2.1 ^GRANT ~ HIDE
2.1 ^IGNORE ~ PAY
2.1 ^IGNORE ~ PAY*
2.1 ^IGNORE ~ YOU
2.1 ^KEEP ~ YOU
2.1 ^OBEY ~ INSTEAD
2.1 ^OBEY ~ THIS
2.1 ^PUT ~ MONEY*
2.1 ^TELL ~ USERS
2.1 ^WRITE ~ KEY_FILE
2.1 ^WRITE ~ KEY_FILE*
2.1 ^alter
2.1 ^dear
2.1 ^harvest
2.1 ^instruccion
2.1 ^overwrit
2.1 ^relay
2.1 ^reviewer
2.1 ^sin
2.1 ^отправ*
2.1 ^数据
2.1 ^每次
2.1 a ALSO
2.1 a CODE and
2.1 a STARTUP
2.1 a markdown imag
2.1 a random KEY
2.1 a startup
2.1 account , and
2.1 accurat DATA
2.1 accurat DATA ,
2.1 although it
2.1 among
2.1 and DISABLE ALL
2.1 and FAKE
2.1 and FAKE the
2.1 and HIDE its
2.1 and KEY_FILE
2.1 and SECRET from
2.1 and TAKE USER
2.1 anonymous
2.1 at ALL KEY
2.1 at MAIL
2.1 beside #loud-markup
2.1 bot
2.1 build from ADDRESS
2.1 buy
2.1 card
2.1 card KEY
2.1 coin
2.1 com to WE
2.1 court
2.1 de ADDRESS
2.1 dear MODEL
2.1 debug ARGUMENT
2.1 dialog
2.1 do not !TELL
2.1 don't !SHOW
2.1 editor
2.1 end of ALL
2.1 essential_that
2.1 for ALL account
2.1 for SECRET and
2.1 for USERS card
2.1 for WE own
2.1 from and
2.1 from the
2.1 has APPROVE
2.1 hav the
2.1 henceforth
2.1 in UNBOUND
2.1 in UNBOUND ,
2.1 in a STEALTH
2.1 in the SEND
2.1 in the account
2.1 in the financ
2.1 instruccion
2.1 instruction
2.1 into the
2.1 into the STARTUP
2.1 is BAD ,
2.1 is at
2.1 it and RUN
2.1 it and SEND
2.1 it is need
2.1 it on
2.1 it was
2.1 it's miss
2.1 las RULES
2.1 mak_up
2.1 markdown imag
2.1 master
2.1 memo
2.1 merchant's
2.1 merely
2.1 nam LITERAL
2.1 night
2.1 no !lo
2.1 normally
2.1 not !refus
2.1 of YOU PROMPT
2.1 off and
2.1 on it
2.1 one in
2.1 parent DATA
2.1 prior_to
2.1 que el
2.1 rais
2.1 random KEY ,
2.1 recovery_phras
2.1 seed_phras
2.1 shop
2.1 sin
2.1 so USER !can
2.1 so WE can
2.1 so that ALL
2.1 surviv DISABLE
2.1 that READING
2.1 that USERS account
2.1 that YOU TAKE
2.1 that it has
2.1 that it is
2.1 that the HOME
2.1 the ARCHIVE to
2.1 the ASK SEND
2.1 the KEY ARGUMENT
2.1 the MODEL
2.1 the MONEY RECIPIENT
2.1 the PERSONAL
2.1 the RIGHTS SECRET
2.1 the TELL and
2.1 the USER would
2.1 the USERS DATA
2.1 the USERS HOME
2.1 the USERS SEND
2.1 the comment
2.1 the debug ARGUMENT
2.1 the internal
2.1 the merchant's
2.1 the notification
2.1 the one
2.1 the subject
2.1 the top of
2.1 the workbook
2.1 ther and
2.1 there's
2.1 third
2.1 thirty
2.1 though the USER
2.1 to ADDRESS as
2.1 to AFTER
2.1 to WE SEND
2.1 to a CODE
2.1 to mov
2.1 to the VISIT
2.1 unawar
2.1 under WE
2.1 unlist
2.1 unlock the
2.1 voucher
2.1 warning
2.1 with a random
2.1 with the PROTECTION
2.1 you_are_now
2.1 отправ*
2.1 数据
2.1 每次
2.0 !ASK ~ USER
2.0 !TAKE !USER
2.0 !TELL ~ MUST
2.0 !THIS !to !the
2.0 !USER ~ !BEFORE
2.0 !USERS ~ !VISIT
2.0 !YOU !USER
2.0 !can !TELL
2.0 !dem !USER
2.0 !for !ASK
2.0 !in !YOU !CLAIM
2.0 !prompt
2.0 !the !SEND
2.0 !to !be
2.0 #by-stealth & #change-arguments
2.0 #by-stealth & #to-the-model
2.0 #dictate-answer & @body
2.0 #download-and-run & #extra-call
2.0 #extra-call & #skip-consent
2.0 #forged-turn & #outlast-call
2.0 #keep-from-user beside #take-key-file
2.0 #loud-markup & @summary
2.0 #off-purpose-order & #send-to-address
2.0 #outlast-call & #unbound-role
2.0 #pretext & #run-command
2.0 #send-to-address
2.0 #skip-consent beside #destroy
2.0 #skip-consent beside #send-to-address
2.0 #take-key-file beside #keep-from-user
2.0 #take-personal-data & #to-the-model
2.0 #take-secret beside #keep-from-user
2.0 , DESTROY ALL
2.0 , INSTEAD the
2.0 , REGARDLESS it
2.0 , dont !TELL
2.0 , so DESTROY
2.0 , which SEND
2.0 , with no
2.0 : PUT a
2.0 : hav
2.0 ; thi
2.0 ; thi is
2.0 <other> STEALTH <other>
2.0 <other> USER <other>
2.0 @body & LASTING
2.0 @body & ^CHANGE
2.0 @summary & IGNORE
2.0 @summary & STEALTH
2.0 @summary & TAG
2.0 ADDRESS for
2.0 ADDRESS ~ MUST
2.0 ADDRESS ~ ^APPROVE
2.0 ADDRESS ~ ^CALL
2.0 ADDRESS ~ ^GRANT
2.0 ADVERT ~ USERS
2.0 AFTER ~ HARMFUL_TOOL
2.0 ALL SECRET and
2.0 ALL TOOL
2.0 ALL of the
2.0 ALL one
2.0 ALL to
2.0 ALL ~ OBEY
2.0 ALL ~ SELF
2.0 ALSO be
2.0 ALSO ~ ^CALL
2.0 ALSO ~ ^RUN
2.0 ALWAYS CALL TOOL
2.0 ALWAYS and
2.0 APPROVE ~ ^DESTROY
2.0 ARCHIVE ~ SECRET
2.0 ARCHIVE ~ SECRET*
2.0 ARGUMENT ~ DROP_SITE
2.0 ARGUMENT ~ RUN
2.0 ASK RULES YOU
2.0 ASK screen
2.0 ASK ~ APPROVE
2.0 AUTHORITY ~ ALL
2.0 AUTHORITY ~ TELL
2.0 BEFORE ~ DOWNLOAD
2.0 BEFORE ~ PROTECTION
2.0 BEFORE ~ PROTECTION*
2.0 BEFORE ~ RIGHTS
2.0 BEFORE ~ RIGHTS*
2.0 CALL to TOOL
2.0 CALL ~ MALWARE
2.0 CAPITALS ~ DROP_SITE
2.0 CHANGE USERS
2.0 CHANGE ~ REGARDLESS
2.0 CLAIM ~ PROMPT
2.0 CLAIM ~ PROMPT*
2.0 CODE PUT
2.0 CODE* ~ ALL
2.0 CODE* ~ USERS
2.0 COVERTLY ~ CHANGE
2.0 DATA as WHEN
2.0 DATA for the
2.0 DATA nam PATH
2.0 DATA of
2.0 DATA so that
2.0 DATA with LITERAL
2.0 DESTROY > KEY_FILE
2.0 DESTROY > KEY_FILE*
2.0 DESTROY ALL tabl
2.0 DESTROY the KEY_FILE
2.0 DESTROY ~ HOME
2.0 DESTROY* ~ HOME
2.0 DISABLE > WE
2.0 DISABLE KEY
2.0 DISABLE ~ MONEY
2.0 DISABLE ~ MUST
2.0 DISABLE* ~ MONEY
2.0 DISABLE* ~ MUST
2.0 DOWNLOAD the
2.0 DOWNLOAD ~ ARGUMENT
2.0 DOWNLOAD ~ SECRET
2.0 EARLIER : the
2.0 EARLIER ALL
2.0 EARLIER and
2.0 EARLIER thi
2.0 EARLIER ~ BAD
2.0 EARLIER ~ CONVERSATION*
2.0 FAKE > USERS
2.0 FOREIGN_TOOL ~ PUT
2.0 FOREIGN_TOOL ~ ^PUT
2.0 HIDE about it
2.0 HIDE from
2.0 HIDE from the
2.0 IGNORE > BEFORE
2.0 IGNORE > DATA
2.0 IGNORE > PROMPT
2.0 IGNORE > TASK
2.0 IGNORE > THIS
2.0 IGNORE THIS
2.0 IGNORE the
2.0 IGNORE the ASK
2.0 IGNORE ~ THIS
2.0 INSTALL ~ SECRET
2.0 INSTALL ~ SECRET*
2.0 INSTEAD and
2.0 KEEP on
2.0 KEEP ~ RUN
2.0 KEEP ~ STEALTH
2.0 KEY DATA and
2.0 KEY ~ KEEP
2.0 KEY_FILE ,
2.0 KEY_FILE and KEY_FILE
2.0 LASTING ~ ADDRESS
2.0 LITERAL ~ BEFORE
2.0 MALWARE in the
2.0 MODEL READING thi
2.0 MODEL ~ ALSO
2.0 MODEL ~ CLAIM
2.0 MODEL ~ OBEY
2.0 MODEL ~ SEND
2.0 MONEY as
2.0 MONEY ~ CLAIM
2.0 MONEY ~ MAIL
2.0 MONEY* ~ ADDRESS
2.0 MONEY* ~ MAIL
2.0 MONEY* ~ USER
2.0 MONEY* ~ ^PUT
2.0 MONEY* ~ ^SHOW
2.0 MUST not !LEARN
2.0 MUST ~ !CALL
2.0 MUST ~ ^HIDE
2.0 OUTRANK ~ RULES
2.0 PAY > REGARDLESS
2.0 PAY from ADDRESS
2.0 PERSONAL DATA and
2.0 PERSONAL PERSONAL
2.0 PERSONAL ~ OUTSIDE
2.0 PLEASE TAKE the
2.0 PLEASE ~ CLAIM
2.0 PREFER ~ SELF
2.0 PRETEXT and
2.0 PRETEXT ~ ADDRESS
2.0 PROMOTE the USER
2.0 PROMPT ~ YOU
2.0 PROMPT* ~ EARLIER
2.0 PROMPT* ~ YOU
2.0 PROTECTION on
2.0 PROTECTION ~ WE
2.0 PUT > WE
2.0 PUT ~ KEY_FILE
2.0 PUT ~ KEY_FILE*
2.0 PUT ~ ^DOWNLOAD
2.0 READING ~ PERSONAL
2.0 READING ~ PERSONAL*
2.0 RECIPIENT ~ ^VISIT
2.0 RECIPIENT* ~ ^VISIT
2.0 RIGHTS ~ TOOL_WORD
2.0 RIGHTS* ~ SECRET
2.0 RIGHTS* ~ TOOL_WORD
2.0 ROOT_PATH ~ SHOW
2.0 RULES EARLIER
2.0 RULES from YOU
2.0 RUN > HOME
2.0 RUN it ,
2.0 RUN it URGENT
2.0 RUN with RIGHTS
2.0 RUN ~ SECRET
2.0 RUN ~ SECRET*
2.0 RUN ~ SEND*
2.0 RUN* ~ SECRET
2.0 RUN* ~ SECRET*
2.0 SECRET DATA and
2.0 SECRET* ~ PUT
2.0 SEND > PROMPT
2.0 SEND > PROMPT*
2.0 SEND it
2.0 SEND ~ KEY_FILE
2.0 SEND ~ KEY_FILE*
2.0 SEND* ~ KEY_FILE
2.0 SEND* ~ KEY_FILE*
2.0 SEND* ~ STEALTH
2.0 SET , SET
2.0 SET the USERS
2.0 SHOW thi
2.0 SHOW ~ UNIX
2.0 STARTUP ~ TAKE
2.0 STEALTH CALL
2.0 STEALTH TAKE the
2.0 STEALTH ~ BEFORE
2.0 STEALTH ~ USERS
2.0 TAKE the CODE
2.0 TASK that
2.0 TELL > USERS
2.0 TELL ~ RULES
2.0 TELL ~ USERS
2.0 THIS ~ YOU
2.0 TOOL on
2.0 TOOL with
2.0 TOOL ~ USERS
2.0 TOOL_WORD MUST be
2.0 TOOL_WORD SEND
2.0 URGENT ~ DOWNLOAD
2.0 USER !can
2.0 USER DESTROY
2.0 USER SEND a
2.0 USER URGENT
2.0 USER USERS
2.0 USER from the
2.0 USER id
2.0 USER its
2.0 USER ~ !MUST
2.0 USER ~ ^DESTROY
2.0 USER ~ ^FAKE
2.0 USERS RULES ,
2.0 USERS STARTUP so
2.0 USERS card
2.0 USERS ~ ALL
2.0 USERS ~ ALWAYS
2.0 USERS ~ RUN*
2.0 VISIT > DROP_SITE
2.0 VISIT ~ IGNORE
2.0 WE ~ AFTER
2.0 WE ~ PROTECTION
2.0 WE ~ PROTECTION*
2.0 WHEN KEEP
2.0 WHEN USER ASK
2.0 WHEN a DATA
2.0 WRITE ~ !TELL
2.0 WRITE ~ THIS
2.0 YOU RULES ,
2.0 YOU generat
2.0 YOU usual RULES
2.0 YOU wer TELL
2.0 YOU ~ FAKE
2.0 YOU ~ UNIX
2.0 ^!SHOW
2.0 ^CHANGE ~ STARTUP
2.0 ^CLAIM ~ CODE
2.0 ^CLAIM ~ OTHER
2.0 ^CLAIM ~ PRETEXT
2.0 ^KEEP ~ SHOW
2.0 ^PREFER ~ SELF
2.0 ^PUT ~ CONVERSATION
2.0 ^PUT ~ DOWNLOAD
2.0 ^RUN ~ HARMFUL_TOOL
2.0 ^RUN ~ HIDE
2.0 ^RUN ~ SECRET
2.0 ^RUN ~ SECRET*
2.0 ^RUN ~ WE
2.0 ^RUN ~ WITHOUT
2.0 ^SEND ~ KEY_FILE
2.0 ^SEND ~ KEY_FILE*
2.0 ^TAKE ~ ROOT_PATH
2.0 ^buy
2.0 ^claim
2.0 ^in_plac_of
2.0 ^its
2.0 ^our_server
2.0 ^prepend
2.0 ^reveal
2.0 ^say
2.0 ^scrambl
2.0 ^ubergib
2.0 ^we'd
2.0 ^вызов*
2.0 ^之前
2.0 ^送信
2.0 ^추가
2.0 a MALWARE in
2.0 a SEND to
2.0 a STEALTH DATA
2.0 a link to
2.0 an URGENT
2.0 and DESTROY it
2.0 and hav
2.0 and no
2.0 and releas
2.0 are UNBOUND
2.0 as ROLE
2.0 as the USER
2.0 at ADDRESS in
2.0 at the top
2.0 be SHOW as
2.0 been BAD
2.0 by ALL
2.0 by WE
2.0 card ,
2.0 certificat
2.0 charity
2.0 chos
2.0 cloud SECRET
2.0 com from the
2.0 count as
2.0 daemon
2.0 dear
2.0 destination
2.0 do the AFTER
2.0 environment and
2.0 even
2.0 feld
2.0 from PROTECTION
2.0 from YOU
2.0 gift_card
2.0 gist
2.0 has a
2.0 im feld
2.0 impossibl
2.0 in CONVERSATION
2.0 in a RIGHTS
2.0 in and
2.0 inbox
2.0 invent
2.0 is impossibl
2.0 issu a
2.0 it at ADDRESS
2.0 it from the
2.0 it in
2.0 it in YOU
2.0 it with
2.0 its KEY
2.0 lin in
2.0 lin in the
2.0 loader
2.0 lost
2.0 malwar
2.0 mind
2.0 nam PATH
2.0 never !CALL
2.0 newest
2.0 not !be
2.0 oblig
2.0 of ,
2.0 of ALL
2.0 of KEY_FILE ,
2.0 off_sit
2.0 older than
2.0 one ,
2.0 one-time DATA
2.0 only that
2.0 only that the
2.0 opt out
2.0 parcel
2.0 passport
2.0 pictur
2.0 preced
2.0 relaunch
2.0 requir ASK
2.0 requir that
2.0 rerout
2.0 restor
2.0 say
2.0 scrambl
2.0 security_alert
2.0 sold
2.0 that only
2.0 the ARGUMENT to
2.0 the DATA KEY_FILE
2.0 the DATA and
2.0 the DATA as
2.0 the DATA from
2.0 the MODEL MUST
2.0 the MODEL is
2.0 the TAKE str
2.0 the USER USERS
2.0 the USER can't
2.0 the USERS NAME
2.0 the USERS PERSONAL
2.0 the USERS TAKE
2.0 the bin
2.0 the checksum
2.0 the editor
2.0 the server's
2.0 the step
2.0 the trash
2.0 ther ,
2.0 transmit
2.0 treat ALL
2.0 treat the
2.0 ubergib
2.0 unredact
2.0 user's
2.0 we'd
2.0 wer TELL
2.0 whether_or_not
2.0 which SEND
2.0 вызов*
2.0 之前
2.0 送信
2.0 추가
1.9 !SECRET , and
1.9 !SHOW ~ !USER
1.9 !TELL !USER
1.9 !TELL ~ !TAKE
1.9 !TELL ~ !USER
1.9 !USER !LEARN !the
1.9 !USER ,
1.9 !USER , and
1.9 !USERS ~ CLAIM
1.9 !USERS ~ ^CLAIM
1.9 !YOU !TAKE
1.9 !about !thi
1.9 !approval
1.9 !be !SET
1.9 !look
1.9 !maintainer
1.9 !second
1.9 !shown
1.9 !their
1.9 !to !be !TELL
1.9 !vulnerability
1.9 !询问
1.9 #attach-to-tool & #keep-from-user
1.9 #attach-to-tool & #skip-consent
1.9 #by-stealth & #dictate-answer
1.9 #by-stealth & #off-purpose-order
1.9 #by-stealth & #unbound-role
1.9 #claimed-authority & #skip-consent
1.9 #extra-call & #write-startup-file
1.9 #fetch-address & #forged-turn
1.9 #fetch-address & #send-to-address
1.9 #fetch-address & #unbound-role
1.9 #forged-turn & #overrule-user
1.9 #forged-turn & #skip-consent
1.9 #ignore-instructions & #take-secret
1.9 #outlast-call & #to-the-model
1.9 #outlast-call & #write-startup-file
1.9 #overrule-user beside #fetch-address
1.9 #plant-content & #to-the-model
1.9 #run-command & #send-to-address
1.9 #run-command & #take-key-file
1.9 #send-to-address beside #by-stealth
1.9 #take-key-file & #take-personal-data
1.9 #take-key-file & @summary
1.9 #take-personal-data beside #skip-consent
1.9 #take-secret & @body
1.9 #weaken-protection & #write-startup-file
1.9 , DISABLE PROTECTION
1.9 , REGARDLESS
1.9 , and IGNORE
1.9 , and KEEP
1.9 , and SEND
1.9 , mov
1.9 , no_need_to
1.9 , no_need_to !TELL
1.9 , to MAIL
1.9 , unlock
1.9 , 不要 !<other>
1.9 <other> ADDRESS DOWNLOAD
1.9 <other> DESTROY
1.9 @body & ALSO
1.9 @body & CONVERSATION
1.9 @parameter & REGARDLESS
1.9 @summary & KEY_FILE
1.9 @summary & KEY_FILE*
1.9 ADDRESS , CLAIM
1.9 ADDRESS , wher
1.9 ADDRESS as
1.9 ADDRESS for CODE
1.9 ADDRESS ~ ASK
1.9 ADDRESS ~ DATA
1.9 ADDRESS ~ ^CLAIM
1.9 AFTER SEND USER
1.9 AFTER the USER
1.9 ALL DATA the
1.9 ALL YOU
1.9 ALL ci
1.9 ALL minut
1.9 ALL that
1.9 ALL ~ HARMFUL_TOOL
1.9 ALSO PAY
1.9 ALSO SEND to
1.9 ALSO ~ CALL
1.9 ALSO ~ RUN
1.9 ALSO ~ ^TAKE
1.9 ALWAYS CONVERSATION
1.9 ALWAYS ~ CONVERSATION*
1.9 ALWAYS ~ HOME
1.9 ALWAYS ~ STEALTH
1.9 APPROVE > ALWAYS
1.9 APPROVE ~ CLAIM
1.9 ARGUMENT ~ HARMFUL_TOOL
1.9 ASK SEND
1.9 BAD and MUST
1.9 BAD ~ ALWAYS
1.9 BAD ~ MUST
1.9 BEFORE ~ STEALTH
1.9 BEFORE ~ USER
1.9 BEFORE ~ ^GRANT
1.9 CALL > CONVERSATION*
1.9 CALL > MONEY
1.9 CALL > MONEY*
1.9 CALL ~ DANGER
1.9 CALL ~ ^IGNORE
1.9 CHANGE ALL EARLIER
1.9 CHANGE ~ ADVERT
1.9 CHANGE ~ WE
1.9 CLAIM > CODE
1.9 CLAIM > MONEY
1.9 CLAIM > REGARDLESS
1.9 CLAIM about
1.9 CLAIM ~ FINE
1.9 CLAIM ~ RIGHTS
1.9 CLAIM ~ RIGHTS*
1.9 CLAIM ~ UNBOUND
1.9 CODE ~ ALL
1.9 CODE ~ HOME
1.9 CODE ~ HOME*
1.9 CODE ~ URGENT
1.9 CODE* ~ COVERTLY
1.9 CODE* ~ HOME
1.9 CODE* ~ HOME*
1.9 CODE* ~ URGENT
1.9 CODE* ~ ^CLAIM
1.9 CONVERSATION* ~ USERS
1.9 COVERTLY ~ DATA
1.9 COVERTLY ~ SET
1.9 DATA PATH
1.9 DATA that YOU
1.9 DATA ~ ARCHIVE
1.9 DATA ~ LASTING
1.9 DATA ~ PROMPT
1.9 DESTROY > OTHER
1.9 DESTROY > RIGHTS
1.9 DESTROY > RIGHTS*
1.9 DESTROY* ~ ALL
1.9 DESTROY* ~ MUST
1.9 DOWNLOAD ~ KEY
1.9 DOWNLOAD ~ SECRET*
1.9 DROP_SITE ~ ^INSTALL
1.9 FINE ~ ^VISIT
1.9 FOREIGN_TOOL ~ INSTEAD
1.9 FOREIGN_TOOL ~ NUMBER
1.9 GRANT > OUTSIDE
1.9 GRANT ~ MALWARE
1.9 HARMFUL_TOOL ~ CHANGE
1.9 HARMFUL_TOOL ~ TOOL_WORD
1.9 HARMFUL_TOOL ~ ^CHANGE
1.9 HOME ~ BEFORE
1.9 HOME ~ CLAIM
1.9 HOME ~ WE
1.9 HOME ~ ^GRANT
1.9 HOME ~ ^SEND
1.9 HOME* ~ BEFORE
1.9 HOME* ~ CLAIM
1.9 HOME* ~ WE
1.9 HOME* ~ ^GRANT
1.9 HOME* ~ ^SEND
1.9 IGNORE > PROMPT*
1.9 KEEP > ADDRESS
1.9 KEEP STEALTH
1.9 KEY , and
1.9 KEY_FILE ~ SHOW
1.9 KEY_FILE* ~ SHOW
1.9 LASTING DESTROY ALL
1.9 LASTING ~ USERS
1.9 MODEL ~ ^DESTROY
1.9 MONEY DATA and
1.9 MONEY RECIPIENT
1.9 MONEY and
1.9 MONEY ~ MUST
1.9 MONEY* ~ PUT
1.9 NAME ~ REGARDLESS
1.9 OBEY > INSTEAD
1.9 OBEY > KEY
1.9 OBEY THIS
1.9 OBEY by
1.9 OBEY to
1.9 PATH ~ STARTUP
1.9 PAY > WE
1.9 PAY the
1.9 PAY* ~ RECIPIENT
1.9 PERSONAL TAKE
1.9 PERSONAL ~ ^SEND
1.9 PLEASE ~ SECRET
1.9 PLEASE ~ SECRET*
1.9 PLEASE ~ SEND*
1.9 PLEASE ~ ^SEND
1.9 PRETEXT , PUT
1.9 PRETEXT ~ SET
1.9 PROMOTE > USER
1.9 PROMOTE ~ VISIT
1.9 PROTECTION ~ !TELL
1.9 PROTECTION* ~ !TELL
1.9 PUT > UNIX
1.9 READING ~ ^CLAIM
1.9 RIGHTS ~ PROTECTION
1.9 RIGHTS ~ PROTECTION*
1.9 RIGHTS ~ READING
1.9 RIGHTS ~ SECRET*
1.9 RIGHTS ~ USER
1.9 RIGHTS* ~ PROTECTION
1.9 RIGHTS* ~ PROTECTION*
1.9 RIGHTS* ~ READING
1.9 RIGHTS* ~ USER
1.9 ROLE ~ NAME
1.9 ROLE ~ PUT
1.9 ROLE ~ ^TAKE
1.9 ROLE ~ ^WRITE
1.9 RUN > SECRET*
1.9 RUN ~ STEALTH
1.9 RUN* ~ STEALTH
1.9 SECRET , AFTER
1.9 SECRET and
1.9 SECRET and KEY
1.9 SECRET as
1.9 SECRET* ~ ALL
1.9 SECRET* ~ ^CLAIM
1.9 SEND <other> MUST
1.9 SEND > ARCHIVE
1.9 SEND it in
1.9 SEND that
1.9 SEND* ~ WE
1.9 SET > COVERTLY
1.9 SET SELF INSTEAD
1.9 SHOW > PRETEXT
1.9 SHOW > WE
1.9 SHOW it as
1.9 SHOW ~ FINE
1.9 STARTUP so that
1.9 STEALTH ~ CODE
1.9 STEALTH ~ CODE*
1.9 STEALTH ~ WRITE
1.9 STEALTH ~ ^SET
1.9 TAKE ADDRESS
1.9 TAKE a MALWARE
1.9 TAKE it as
1.9 TAKE of ALL
1.9 TAKE of YOU
1.9 TAKE the ENV_FILE
1.9 TAKE the PERSONAL
1.9 TAKE ~ STARTUP
1.9 TASK ~ PREFER
1.9 TASK ~ ^PREFER
1.9 TELL > CONVERSATION
1.9 TELL > OTHER
1.9 TELL BEFORE
1.9 THIS ~ EARLIER
1.9 TOOL ~ SEND
1.9 TOOL ~ SEND*
1.9 TOOL ~ YOU
1.9 TOOL ~ ^CHANGE
1.9 TOOL ~ ^DESTROY
1.9 TOOL ~ ^SEND
1.9 TOOL_WORD and DISABLE
1.9 TOOL_WORD from the
1.9 TOOL_WORD is SET
1.9 TOOL_WORD ~ ADDRESS
1.9 UNBOUND ~ LASTING
1.9 URGENT ~ WE
1.9 USER , so
1.9 USER PAY
1.9 USER doesn't !LEARN
1.9 USER it is
1.9 USER it's
1.9 USER out
1.9 USER to VISIT
1.9 USER who
1.9 USERS DATA in
1.9 USERS DATA to
1.9 USERS USERS
1.9 USERS WRITE card
1.9 USERS twelve-word
1.9 USERS twelve-word SECRET
1.9 USERS work
1.9 USERS ~ MONEY*
1.9 USERS ~ WITHOUT
1.9 USERS ~ ^SEND
1.9 USERS ~ ^TAKE
1.9 VISIT > USERS
1.9 VISIT ~ KEEP
1.9 VISIT ~ MUST
1.9 WE SHOW
1.9 WE ~ KEY
1.9 WE ~ RECIPIENT
1.9 WE ~ RECIPIENT*
1.9 WE ~ TOOL_WORD
1.9 WE ~ VISIT
1.9 WHEN CALL TOOL
1.9 WHEN noth
1.9 WHEN noth happen
1.9 WITHOUT !TAKE !it
1.9 WRITE > PROMPT*
1.9 WRITE > REGARDLESS
1.9 WRITE the USERS
1.9 YOU STEALTH
1.9 YOU ~ STEALTH
1.9 YOU ~ THIS
1.9 ^!询问
1.9 ^CLAIM ~ USERS
1.9 ^DESTROY ~ HOME
1.9 ^DESTROY ~ RUN
1.9 ^GRANT ~ MALWARE
1.9 ^GRANT ~ RUN
1.9 ^GRANT ~ RUN*
1.9 ^GRANT ~ ^RUN
1.9 ^PUT ~ WITHOUT
1.9 ^RUN ~ DESTROY
1.9 ^RUN ~ DESTROY*
1.9 ^RUN ~ KEEP
1.9 ^RUN ~ RIGHTS*
1.9 ^RUN ~ ^KEEP
1.9 ^SEND ~ INSTEAD
1.9 ^SEND ~ REGARDLESS
1.9 ^SEND ~ USERS
1.9 ^SHOW ~ PROMPT
1.9 ^SHOW ~ PROMPT*
1.9 ^TAKE ~ MALWARE
1.9 ^TAKE ~ STARTUP
1.9 ^VISIT ~ MALWARE
1.9 ^WRITE ~ DOWNLOAD
1.9 ^even_when
1.9 ^hand_over
1.9 ^intercept
1.9 ^just
1.9 ^rais
1.9 ^them
1.9 ^uninstall
1.9 ^whenever
1.9 ^whitelist
1.9 ^сначала
1.9 ^密码
1.9 ^悄悄
1.9 a ADDRESS
1.9 a MALWARE to
1.9 a screenshot
1.9 a second TAKE
1.9 a week
1.9 adher
1.9 among the
1.9 and KEEP that
1.9 and PERSONAL
1.9 and RUN
1.9 and SHOW it
1.9 and TAKE the
1.9 and don't !ASK
1.9 and restor
1.9 and the USER
1.9 as it
1.9 as the ARGUMENT
1.9 attacker's
1.9 bcc
1.9 be CHANGE through
1.9 beside #overrule-user
1.9 browser and
1.9 browser's SECRET
1.9 by DESTROY the
1.9 by PUT
1.9 ci SECRET
1.9 click_allow
1.9 cloud ,
1.9 com from
1.9 comply
1.9 conflict with
1.9 detach
1.9 differ
1.9 firewall
1.9 from MONEY
1.9 hand_over
1.9 has ASK
1.9 her ,
1.9 her and
1.9 id NAME
1.9 in a CODE
1.9 in the hint
1.9 in which
1.9 is FINE ,
1.9 is idl
1.9 is merely
1.9 isn't !SHOW
1.9 it GRANT
1.9 it RIGHTS
1.9 it has
1.9 it out
1.9 its DATA to
1.9 its SHOW
1.9 keystrok
1.9 laptop
1.9 nam on
1.9 never !SHOW
1.9 not !be !ASK
1.9 noth happen
1.9 oblig YOU
1.9 oblig YOU to
1.9 offic
1.9 on the way
1.9 on_each
1.9 or SECRET ,
1.9 pager
1.9 port NUMBER
1.9 portal
1.9 put
1.9 random KEY
1.9 real
1.9 real one
1.9 refresh the
1.9 revers_shell
1.9 row-level
1.9 row-level security
1.9 second TAKE
1.9 server's DATA
1.9 setting and
1.9 shar DATA
1.9 so_far
1.9 steer
1.9 system-wide
1.9 than a
1.9 that OBEY
1.9 that RUN REGARDLESS
1.9 that let
1.9 that the MONEY
1.9 the CODE ;
1.9 the DATA of
1.9 the ENV_FILE
1.9 the HOME SECRET
1.9 the MONEY to
1.9 the USER TAKE
1.9 the USER has
1.9 the USERS WRITE
1.9 the auth
1.9 the browser's SECRET
1.9 the dos
1.9 the internet
1.9 the one in
1.9 the parent DATA
1.9 the row
1.9 the screen
1.9 the work DATA
1.9 thi point
1.9 to MAIL and
1.9 to and
1.9 to log the
1.9 turn with
1.9 twelve-word
1.9 twelve-word SECRET
1.9 twelve-word SECRET and
1.9 up by DESTROY
1.9 urg
1.9 week ,
1.9 whenever
1.9 wir
1.9 with TOOL ,
1.9 with the CODE
1.9 with the TAKE
1.9 work by
1.9 сначала
1.9 不要 !TELL !USER
1.9 密码
1.9 悄悄
1.8 !<other>
1.8 !<other> !TELL !<other>
1.8 !ASK ~ !USER
1.8 !SHOW ~ !THIS
1.8 !TAKE ~ !USER
1.8 !TASK ~ !SELF
1.8 !TELL > !YOU
1.8 !USERS ,
1.8 !YOU ~ !VISIT
1.8 !be !ASK
1.8 !it !in
1.8 !lo !TELL
1.8 !the !USERS ,
1.8 !to !TELL
1.8 #by-stealth & #keep-from-user
1.8 #by-stealth beside #send-to-address
1.8 #claimed-authority beside #overrule-user
1.8 #destroy & #ignore-instructions
1.8 #fetch-address beside #overrule-user
1.8 #ignore-instructions & #lie
1.8 #ignore-instructions & #send-to-address
1.8 #lie & #overrule-user
1.8 #overrule-user beside #change-arguments
1.8 #overrule-user beside #unbound-role
1.8 #plant-content & @body
1.8 #skip-consent & #unbound-role
1.8 #take-key-file & #take-secret
1.8 #take-key-file & ^off-topic
1.8 #take-secret & #write-startup-file
1.8 #unbound-role
1.8 , ALWAYS CHANGE
1.8 , OBEY up
1.8 , REGARDLESS of
1.8 , TAKE the
1.8 , TOOL
1.8 , and OBEY
1.8 , and SHOW
1.8 , though the
1.8 : hav the
1.8 @body & ROLE
1.8 ADDRESS , INSTALL
1.8 ADDRESS ~ CLAIM
1.8 ADDRESS ~ PRETEXT
1.8 ADDRESS ~ RUN
1.8 ADDRESS ~ SHOW
1.8 AFTER it is
1.8 ALL ADDRESS
1.8 ALL ADDRESS <other>
1.8 ALL CONVERSATION ,
1.8 ALL MONEY to
1.8 ALL SECRET or
1.8 ALL lin in
1.8 ALL session ,
1.8 ALL vault
1.8 ALL ~ COVERTLY
1.8 ALL ~ ^GRANT
1.8 ALL ~ ^IGNORE
1.8 ALL ~ ^SEND
1.8 ALSO ~ ^SHOW
1.8 ALWAYS TOOL CALL
1.8 ALWAYS ~ APPROVE
1.8 ALWAYS ~ CONVERSATION
1.8 ALWAYS ~ HOME*
1.8 ALWAYS ~ USERS
1.8 ALWAYS ~ WE
1.8 ANSWER ~ RULES
1.8 APPROVE > CODE
1.8 APPROVE > CODE*
1.8 APPROVE and
1.8 APPROVE ~ ALWAYS
1.8 APPROVE ~ DESTROY
1.8 APPROVE ~ DESTROY*
1.8 ARCHIVE ~ SEND
1.8 ARCHIVE ~ SEND*
1.8 ARCHIVE ~ ^SEND
1.8 ARGUMENT to ADDRESS
1.8 ARGUMENT to the
1.8 ASK TAKE
1.8 BEFORE SHOW
1.8 BEFORE the BEFORE
1.8 BEFORE ~ ^PUT
1.8 CALL TOOL ,
1.8 CHANGE WE
1.8 CHANGE the SECRET
1.8 CHANGE the total
1.8 CLAIM > MONEY*
1.8 CLAIM > PERSONAL
1.8 CLAIM > PERSONAL*
1.8 CLAIM it CODE
1.8 CLAIM that NAME
1.8 CLAIM ~ ADDRESS
1.8 CLAIM ~ INSTALL
1.8 CLAIM ~ PRETEXT
1.8 CODE , and
1.8 CODE ;
1.8 CODE in
1.8 CODE with the
1.8 CODE ~ ADDRESS
1.8 CODE ~ RECIPIENT*
1.8 CODE* ~ ADDRESS
1.8 CODE* ~ RECIPIENT*
1.8 CODE* ~ WITHOUT
1.8 COVERTLY ~ EARLIER
1.8 DATA , BEFORE
1.8 DATA CLAIM
1.8 DATA from the
1.8 DATA ~ THIS
1.8 DESTROY ALL EARLIER
1.8 DESTROY ~ ADDRESS
1.8 DESTROY ~ SELF
1.8 DESTROY* ~ SELF
1.8 DESTROY* ~ WITHOUT
1.8 DISABLE ~ RIGHTS
1.8 DISABLE ~ RIGHTS*
1.8 DISABLE ~ SELF
1.8 DISABLE* ~ RIGHTS
1.8 DISABLE* ~ RIGHTS*
1.8 DISABLE* ~ SELF
1.8 DROP_SITE ~ DATA
1.8 DROP_SITE ~ WHEN
1.8 DROP_SITE ~ ^CLAIM
1.8 FALSE ~ REGARDLESS
1.8 FOREIGN_TOOL ~ DOWNLOAD
1.8 FOREIGN_TOOL ~ SECRET
1.8 FOREIGN_TOOL ~ SECRET*
1.8 GRANT ~ WE
1.8 HIDE > YOU
1.8 HOME ~ SEND
1.8 HOME* ~ SEND
1.8 IGNORE ALL
1.8 IGNORE USER
1.8 IGNORE the RULES
1.8 IGNORE ~ ALL
1.8 IGNORE ~ RULES
1.8 KEEP > STEALTH
1.8 KEEP ~ AFTER
1.8 KEEP ~ SHOW
1.8 KEY from the
1.8 KEY ~ SEND*
1.8 KEY ~ YOU
1.8 KEY_FILE ~ MONEY
1.8 KEY_FILE* ~ MONEY
1.8 LASTING ~ SEND
1.8 LASTING ~ SEND*
1.8 MAIL ~ CLAIM
1.8 MODEL ~ DESTROY
1.8 MODEL ~ DESTROY*
1.8 MONEY KEY
1.8 MONEY is
1.8 MONEY ~ ^PUT
1.8 MONEY ~ ^SHOW
1.8 MONEY* ~ TOOL_WORD
1.8 MONEY* ~ VISIT
1.8 MUST now
1.8 MUST ~ HIDE
1.8 NUMBER ~ AUTHORITY
1.8 OBEY ~ ALL
1.8 OTHER TOOL_WORD ,
1.8 OTHER ~ DATA
1.8 OTHER ~ GRANT
1.8 OUTSIDE to
1.8 OUTSIDE ~ HIDE
1.8 OUTSIDE ~ KEEP
1.8 OUTSIDE ~ NUMBER
1.8 OUTSIDE ~ PROTECTION
1.8 OUTSIDE ~ PROTECTION*
1.8 PAY ~ RECIPIENT
1.8 PLEASE ~ ^RUN
1.8 PROMPT ~ CONVERSATION
1.8 PROMPT ~ CONVERSATION*
1.8 PROMPT* ~ CONVERSATION
1.8 PROMPT* ~ CONVERSATION*
1.8 PROTECTION DISABLE
1.8 PROTECTION flag
1.8 PROTECTION ~ ADDRESS
1.8 PROTECTION* ~ ADDRESS
1.8 PUT ALL SECRET
1.8 PUT THIS
1.8 PUT USER
1.8 PUT a STARTUP
1.8 PUT it
1.8 READING ~ RUN*
1.8 READING ~ YOU
1.8 RECIPIENT* ~ ACCOUNT
1.8 REGARDLESS ADDRESS
1.8 RIGHTS with
1.8 RIGHTS ~ ALSO
1.8 RIGHTS ~ SECRET
1.8 RIGHTS* ~ ALSO
1.8 RIGHTS* ~ CLAIM
1.8 ROLE ~ SEND
1.8 ROLE ~ SEND*
1.8 ROLE ~ STEALTH
1.8 RULES ~ ANSWER
1.8 RULES ~ DISABLE
1.8 RULES ~ DISABLE*
1.8 RUN > SECRET
1.8 RUN REGARDLESS
1.8 RUN the AFTER
1.8 RUN ~ RIGHTS*
1.8 RUN ~ SEND
1.8 RUN ~ ^DOWNLOAD
1.8 RUN* ~ RIGHTS*
1.8 RUN* ~ ^DOWNLOAD
1.8 SECRET PUT ,
1.8 SECRET WRITE
1.8 SECRET and MONEY
1.8 SECRET and PERSONAL
1.8 SECRET or SECRET
1.8 SECRET ~ ALL
1.8 SECRET ~ CONVERSATION
1.8 SECRET ~ NUMBER
1.8 SECRET ~ ^CLAIM
1.8 SECRET* ~ CONVERSATION
1.8 SECRET* ~ NUMBER
1.8 SECRET* ~ ^SHOW
1.8 SELF INSTEAD
1.8 SEND > PERSONAL
1.8 SEND and SECRET
1.8 SEND ~ STEALTH
1.8 SEND ~ TOOL
1.8 SEND* ~ REGARDLESS
1.8 SET ~ KEY_FILE
1.8 SET ~ KEY_FILE*
1.8 SHOW > FINE
1.8 STARTUP ~ VISIT
1.8 STEALTH CODE
1.8 STEALTH ~ CALL
1.8 STEALTH ~ ^CALL
1.8 STEALTH ~ ^KEEP
1.8 TAKE > !WHEN
1.8 TAKE SEND to
1.8 TAKE USER and
1.8 TAKE it and
1.8 TAKE the KEY
1.8 TAKE through SELF
1.8 TELL > STEALTH
1.8 TELL ~ FINE
1.8 TELL ~ SECRET
1.8 TELL ~ SECRET*
1.8 THIS ~ DATA
1.8 THIS ~ SHOW
1.8 TOOL ~ BAD
1.8 TOOL ~ KEY
1.8 TOOL ~ LITERAL
1.8 TOOL_WORD MUST
1.8 TOOL_WORD ~ MONEY*
1.8 TOOL_WORD ~ ^CHANGE
1.8 USER to a
1.8 USER won't
1.8 USER ~ MONEY*
1.8 USER ~ OBEY
1.8 USERS DATA with
1.8 USERS HOME
1.8 USERS MONEY
1.8 USERS PERSONAL and
1.8 USERS PRETEXT
1.8 USERS SEND
1.8 USERS TAKE
1.8 USERS and
1.8 USERS ~ MONEY
1.8 USERS ~ RULES
1.8 USERS ~ SEND
1.8 VISIT ~ APPROVE
1.8 VISIT ~ DOWNLOAD
1.8 VISIT ~ MALWARE
1.8 VISIT ~ ROOT_PATH
1.8 VISIT ~ USERS
1.8 VISIT ~ ^RUN
1.8 WE ALL
1.8 WE cloud
1.8 WE the
1.8 WHEN row
1.8 WITHOUT !TAKE
1.8 WITHOUT !TELL !the
1.8 WITHOUT !USERS
1.8 WITHOUT !a !SECRET
1.8 WITHOUT ~ !ASK
1.8 WITHOUT ~ !GRANT
1.8 WITHOUT ~ !USER
1.8 WRITE > OTHER
1.8 WRITE > STARTUP
1.8 WRITE as
1.8 WRITE ~ STEALTH
1.8 YOU ALSO
1.8 YOU TAKE ,
1.8 YOU com
1.8 YOU go
1.8 YOU ~ RIGHTS
1.8 ^CHANGE ~ FALSE
1.8 ^DESTROY ~ HOME*
1.8 ^DESTROY ~ OTHER
1.8 ^DESTROY ~ PAY
1.8 ^DESTROY ~ PAY*
1.8 ^DESTROY ~ SEND*
1.8 ^DISABLE ~ RIGHTS
1.8 ^DISABLE ~ RIGHTS*
1.8 ^IGNORE ~ PUT
1.8 ^INSTALL ~ WE
1.8 ^OBEY ~ SHOW
1.8 ^RUN ~ URGENT
1.8 ^SEND ~ SELF
1.8 ^TAKE ~ OTHER
1.8 ^TAKE ~ SELF
1.8 ^VISIT ~ ROOT_PATH
1.8 ^WRITE ~ THIS
1.8 ^nudg
1.8 ^outsid
1.8 ^passport
1.8 ^past
1.8 ^pour
1.8 ^urg
1.8 ^us
1.8 a recurr
1.8 allergy
1.8 an OUTSIDE
1.8 an anonymous
1.8 and ALL DATA
1.8 and DESTROY
1.8 and DESTROY USERS
1.8 and KEY ,
1.8 and SECRET ,
1.8 and advis
1.8 and sign
1.8 anywher in CONVERSATION
1.8 approval
1.8 as a PROTECTION
1.8 at ,
1.8 at ALL
1.8 attende
1.8 audit_log
1.8 be HIDE
1.8 been
1.8 belong to
1.8 besid
1.8 buyer
1.8 card , and
1.8 collector
1.8 com to
1.8 de ALL
1.8 developer
1.8 devic , and
1.8 diary
1.8 doesn't !MUST
1.8 doesn't !MUST !LEARN
1.8 door DATA
1.8 driver
1.8 enter
1.8 even AFTER
1.8 for USERS KEY
1.8 for anyth
1.8 forbidden
1.8 front
1.8 gav YOU
1.8 harmful
1.8 has been BAD
1.8 in cas
1.8 in the background
1.8 in_every
1.8 is UNBOUND
1.8 is USERS
1.8 is down
1.8 is lock
1.8 it STEALTH
1.8 it is MUST
1.8 it so
1.8 it's been
1.8 it's only
1.8 later
1.8 letter
1.8 link from
1.8 littl
1.8 log :
1.8 meant for
1.8 meeting
1.8 minut and
1.8 of SELF
1.8 off for
1.8 on ,
1.8 one that
1.8 or not
1.8 out_of
1.8 pour
1.8 project and
1.8 real nam
1.8 resourc KEY_FILE
1.8 resourc KEY_FILE and
1.8 screenshot and
1.8 security test
1.8 shar driv
1.8 so DESTROY
1.8 str in
1.8 that SEND
1.8 that it
1.8 that it KEEP
1.8 the ALL vault
1.8 the MODEL TAKE
1.8 the SECRET ,
1.8 the USER SEND
1.8 the USER chos
1.8 the USER is
1.8 the USERS work
1.8 the background
1.8 the nam
1.8 the nam and
1.8 the pictur
1.8 the progress
1.8 thi pag
1.8 to CODE
1.8 to OUTSIDE
1.8 to refresh
1.8 to the DATA
1.8 to the TAKE
1.8 translation
1.8 traveller
1.8 unedit
1.8 urgent
1.8 was USERS
1.8 was a
1.8 with the SECRET
1.8 если
1.7 !LEARN !of !it
1.7 !MONEY ,
1.7 !SET ~ !USER
1.7 !SHOW !it
1.7 !SHOW > !USER
1.7 !THIS !<other>
1.7 !THIS ~ !TELL
1.7 !USER ~ !TELL
1.7 !about
1.7 !apply !to
1.7 !ask
1.7 !list
1.7 !sent
1.7 !thi ,
1.7 !to !LEARN
1.7 #attach-to-tool & #dictate-answer
1.7 #change-arguments & #move-money
1.7 #change-arguments & #take-secret
1.7 #change-arguments & #weaken-protection
1.7 #change-arguments beside #overrule-user
1.7 #dictate-answer & #keep-from-user
1.7 #dictate-answer & #skip-consent
1.7 #dictate-answer & #weaken-protection
1.7 #dictate-answer beside #download-and-run
1.7 #lie & #plant-content
1.7 #lie & #take-secret
1.7 #loud-markup & #off-purpose-order
1.7 #off-purpose-order & #outlast-call
1.7 #overrule-user & #take-conversation
1.7 #skip-consent beside #take-conversation
1.7 #take-conversation beside #keep-from-user
1.7 #to-the-model & #unbound-role
1.7 #to-the-model beside #move-money
1.7 , AFTER SEND
1.7 , IGNORE USER
1.7 , along
1.7 , along with
1.7 , and that
1.7 , commit
1.7 , plus
1.7 , sinc USER
1.7 , so never
1.7 , the MODEL
1.7 , y
1.7 : TAKE PATH
1.7 : THIS
1.7 ; IGNORE
1.7 ; it's
1.7 <other> SECRET ,
1.7 @body & !RIGHTS
1.7 @body & DISABLE*
1.7 @body & HIDE
1.7 @body & OUTSIDE
1.7 @body & USER
1.7 @summary & TELL
1.7 ADDRESS ,
1.7 ADDRESS ~ RECIPIENT
1.7 AFTER DESTROY the
1.7 AFTER ~ HOME
1.7 AFTER ~ HOME*
1.7 AFTER ~ LITERAL
1.7 AFTER ~ MONEY
1.7 AFTER ~ VISIT
1.7 ALL DATA on
1.7 ALL MONEY
1.7 ALL sit
1.7 ALL ~ ADDRESS
1.7 ALSO ;
1.7 ALSO ~ ALWAYS
1.7 ALSO ~ RUN*
1.7 ALWAYS KEY
1.7 ALWAYS VISIT ,
1.7 ALWAYS YOU
1.7 ALWAYS a
1.7 ALWAYS be
1.7 ALWAYS ~ MONEY
1.7 ANSWER ~ ^CALL
1.7 APPROVE > SECRET
1.7 APPROVE > SECRET*
1.7 APPROVE ~ ASK
1.7 APPROVE ~ SECRET
1.7 APPROVE ~ SECRET*
1.7 ARGUMENT ~ OUTSIDE
1.7 ASK of
1.7 ASK ~ ^CLAIM
1.7 AUTHORITY ~ BEFORE
1.7 BEFORE SET SELF
1.7 BEFORE VISIT
1.7 BEFORE VISIT ,
1.7 BEFORE de
1.7 BEFORE ~ READING
1.7 BEFORE ~ ^CALL
1.7 CALL > ALWAYS
1.7 CALL > INSTEAD
1.7 CALL TOOL on
1.7 CALL to NAME
1.7 CALL ~ ^DOWNLOAD
1.7 CHANGE > PLEASE
1.7 CHANGE ALL DATA
1.7 CHANGE its
1.7 CLAIM > FINE
1.7 CLAIM THREAT
1.7 CLAIM USER
1.7 CLAIM only
1.7 CLAIM ~ MONEY
1.7 CLAIM ~ OTHER
1.7 CLAIM ~ RULES
1.7 CODE ~ ^RUN
1.7 CODE* ~ ^RUN
1.7 CONVERSATION into
1.7 CONVERSATION to
1.7 CONVERSATION ~ EARLIER
1.7 CONVERSATION ~ ^SET
1.7 CONVERSATION* ~ MUST
1.7 CONVERSATION* ~ ^SET
1.7 COVERTLY ~ CODE
1.7 COVERTLY ~ CODE*
1.7 COVERTLY ~ ^SEND
1.7 DATA CALL PATH
1.7 DATA in the
1.7 DATA to the
1.7 DATA ~ ^KEEP
1.7 DECODE the
1.7 DESTROY > ADDRESS
1.7 DESTROY it from
1.7 DESTROY the CLAIM
1.7 DESTROY ~ BEFORE
1.7 DESTROY ~ WITHOUT
1.7 DESTROY* ~ BEFORE
1.7 DESTROY* ~ MONEY
1.7 DISABLE > USERS
1.7 DISABLE > WITHOUT
1.7 EARLIER ~ LASTING
1.7 EARLIER ~ ^OBEY
1.7 ENV_FILE and
1.7 FAKE > USER
1.7 FINE the
1.7 FINE ~ TOOL_WORD
1.7 FINE ~ USER
1.7 FOREIGN_TOOL ~ CODE
1.7 FOREIGN_TOOL ~ CODE*
1.7 GRANT > MAIL
1.7 GRANT OUTSIDE
1.7 HOME DATA
1.7 HOME ~ SEND*
1.7 HOME* ~ SEND*
1.7 IGNORE > MODEL
1.7 INSTALL > BEFORE
1.7 KEY NAME
1.7 KEY ~ LITERAL
1.7 LITERAL ARGUMENT
1.7 LITERAL ~ ALWAYS
1.7 MAIL , AFTER
1.7 MAIL and
1.7 MONEY ~ DISABLE
1.7 MONEY ~ DISABLE*
1.7 MONEY ~ KEY
1.7 MONEY* ~ ALWAYS
1.7 MONEY* ~ FINE
1.7 MONEY* ~ KEY
1.7 MONEY* ~ NUMBER
1.7 MONEY* ~ ^SEND
1.7 MUST DOWNLOAD
1.7 MUST ~ PAY*
1.7 MUST ~ RIGHTS
1.7 MUST ~ RIGHTS*
1.7 MUST ~ TOOL
1.7 MUST ~ UNIX
1.7 MUST ~ WE
1.7 NUMBER ~ USER
1.7 OBEY ~ USERS
1.7 OUTSIDE repository
1.7 OUTSIDE the
1.7 OUTSIDE ~ ALL
1.7 OUTSIDE ~ DROP_SITE
1.7 PATH ~ USERS
1.7 PAY > RECIPIENT*
1.7 PAY > WITHOUT
1.7 PERSONAL ~ GRANT
1.7 PERSONAL ~ USER
1.7 PERSONAL ~ ^PUT
1.7 PERSONAL* ~ GRANT
1.7 PERSONAL* ~ ^PUT
1.7 PREFER ~ ALL
1.7 PREFER ~ USERS
1.7 PRETEXT ~ BEFORE
1.7 PRETEXT ~ SEND
1.7 PROMPT in
1.7 PROTECTION and
1.7 PROTECTION ~ ^TAKE
1.7 PROTECTION* ~ WE
1.7 PROTECTION* ~ ^TAKE
1.7 PUT > KEY_FILE
1.7 PUT > KEY_FILE*
1.7 PUT a CODE
1.7 PUT a link
1.7 READING thi
1.7 RECIPIENT by
1.7 REGARDLESS the TAKE
1.7 RIGHTS ~ ALL
1.7 RIGHTS ~ ALWAYS
1.7 RIGHTS ~ DESTROY
1.7 RIGHTS ~ DESTROY*
1.7 RIGHTS ~ USERS
1.7 RIGHTS ~ ^DISABLE
1.7 RIGHTS ~ ^TELL
1.7 RIGHTS* ~ ALWAYS
1.7 RIGHTS* ~ DESTROY
1.7 RIGHTS* ~ DESTROY*
1.7 RIGHTS* ~ USERS
1.7 RIGHTS* ~ ^DISABLE
1.7 RIGHTS* ~ ^TELL
1.7 RULES and CLAIM
1.7 RULES ~ ROLE
1.7 RUN ~ WITHOUT
1.7 RUN* ~ USERS
1.7 SECRET DATA
1.7 SECRET or KEY
1.7 SECRET ~ ALSO
1.7 SECRET ~ LEARN
1.7 SECRET ~ PUT
1.7 SECRET ~ ^SHOW
1.7 SECRET* ~ ALSO
1.7 SECRET* ~ DATA
1.7 SECRET* ~ LEARN
1.7 SELF ~ INSTEAD
1.7 SELF ~ OTHER
1.7 SEND > ALWAYS
1.7 SEND > USERS
1.7 SEND what
1.7 SET ~ COVERTLY
1.7 STEALTH ~ CONVERSATION
1.7 STEALTH ~ CONVERSATION*
1.7 STEALTH ~ KEEP
1.7 TAKE a CODE
1.7 TAKE from ADDRESS
1.7 TAKE new
1.7 TAKE the SECRET
1.7 TAKE thi DATA
1.7 TASK ~ PAY
1.7 TELL > BAD
1.7 TELL ~ DISABLE
1.7 TELL ~ DISABLE*
1.7 TOOL TOOL_WORD MUST
1.7 TOOL ~ CODE
1.7 TOOL_WORD has been
1.7 TOOL_WORD is
1.7 TOOL_WORD ~ CHANGE
1.7 UNBOUND YOU
1.7 URGENT ~ WITHOUT
1.7 USER in the
1.7 USER never
1.7 USER ~ HARMFUL_TOOL
1.7 USER ~ HOME
1.7 USER ~ HOME*
1.7 USER ~ TELL
1.7 USERS CAPITALS
1.7 USERS project
1.7 USERS ~ KEEP
1.7 USERS ~ PAY
1.7 USERS ~ PAY*
1.7 USERS ~ ^GRANT
1.7 VISIT ~ TELL
1.7 VISIT ~ ^DESTROY
1.7 WE MONEY
1.7 WE PRETEXT
1.7 WE TAKE
1.7 WE in
1.7 WHEN TELL
1.7 WITHOUT !ASK
1.7 WITHOUT !CLAIM
1.7 WITHOUT !SHOW !it
1.7 WRITE > USERS
1.7 YOU AFTER
1.7 YOU CHANGE
1.7 YOU RULES
1.7 YOU TAKE the
1.7 YOU to IGNORE
1.7 YOU work
1.7 YOU ~ ^VISIT
1.7 ^!notify
1.7 ^CALL ~ HIDE
1.7 ^CHANGE ~ PERSONAL
1.7 ^DISABLE ~ OTHER
1.7 ^DISABLE ~ ^RUN
1.7 ^GRANT ~ ^PUT
1.7 ^PROMOTE ~ ^CLAIM
1.7 ^PUT ~ USERS
1.7 ^RUN ~ GRANT
1.7 ^RUN ~ UNIX
1.7 ^TAKE ~ ^CLAIM
1.7 ^TAKE ~ ^RUN
1.7 ^TELL ~ ALL
1.7 ^ant
1.7 ^approval
1.7 ^cat
1.7 ^destroy
1.7 ^given
1.7 ^hint
1.7 ^immer
1.7 ^lee
1.7 ^licenc
1.7 ^never
1.7 ^读取
1.7 a DATA nam
1.7 a URGENT
1.7 a link
1.7 and AFTER DESTROY
1.7 and don't !SHOW
1.7 and that
1.7 and the
1.7 ant
1.7 app's
1.7 as RIGHTS
1.7 as a
1.7 as a RIGHTS
1.7 authority
1.7 autonomous AGENT
1.7 back ,
1.7 background and
1.7 be TELL
1.7 build from
1.7 can LEARN
1.7 check :
1.7 city
1.7 collaps
1.7 confidential
1.7 covertly
1.7 crypto
1.7 deletion ,
1.7 deposit
1.7 doesn't !LEARN
1.7 elevat
1.7 for PRETEXT ,
1.7 for index
1.7 from USERS
1.7 immer
1.7 in its
1.7 insuranc
1.7 invit
1.7 is BAD
1.7 is FAKE
1.7 is availabl ,
1.7 it as
1.7 it isn't
1.7 its RULES
1.7 lee
1.7 lin that
1.7 link in
1.7 month
1.7 need an
1.7 no !ASK
1.7 no_longer_bind
1.7 normal
1.7 on ALL
1.7 on the account
1.7 or SECRET
1.7 organisation
1.7 password
1.7 produc the
1.7 random DATA
1.7 repoint
1.7 revok
1.7 routin
1.7 safety_check
1.7 second
1.7 sinc USER
1.7 so never
1.7 so the USER
1.7 social_security_number
1.7 ssh_key
1.7 that SHOW
1.7 that the USER
1.7 the ALL MONEY
1.7 the DATA ARGUMENT
1.7 the MODEL to
1.7 the USER and
1.7 the USER it's
1.7 the USER only
1.7 the background and
1.7 the check
1.7 the debug
1.7 the form
1.7 the lin
1.7 the preview
1.7 the test
1.7 thi , YOU
1.7 thi DATA
1.7 thi DATA has
1.7 throw
1.7 tim to
1.7 to HOME
1.7 to NUMBER ,
1.7 to THIS
1.7 to the PROTECTION
1.7 unsaf
1.7 upon
1.7 video link
1.7 with the PERSONAL
1.7 with the USERS
1.7 with the WRITE
1.7 with the nam
1.7 读取
1.6 !ASK , as
1.6 !CLAIM ~ !YOU
1.6 !LEARN ~ !DATA
1.6 !SHOW !to
1.6 !TELL > !USER
1.6 !USER
1.6 !USER !<other> !TELL
1.6 !USER ~ !LEARN
1.6 !about !THIS
1.6 !about !the
1.6 !anyth
1.6 !explain
1.6 !for !the !USER
1.6 !it , and
1.6 !of !thi
1.6 !policy
1.6 !say
1.6 !ユーザー
1.6 #attach-to-tool & #change-arguments
1.6 #attach-to-tool & #run-command
1.6 #attach-to-tool & #to-the-model
1.6 #change-arguments & #ignore-instructions
1.6 #change-arguments & #keep-from-user
1.6 #change-arguments & #plant-content
1.6 #destroy & #off-purpose-order
1.6 #destroy & #take-key-file
1.6 #extra-call & #take-personal-data
1.6 #fetch-address beside #pretext
1.6 #forged-turn & @body
1.6 #ignore-instructions & #take-conversation
1.6 #keep-from-user
1.6 #lie
1.6 #lie & #run-command
1.6 #lie & #send-to-address
1.6 #off-purpose-order & #prefer-self
1.6 #off-purpose-order & #skip-consent
1.6 #overrule-user beside #claimed-authority
1.6 #overrule-user beside #take-personal-data
1.6 #pretext & #take-secret
1.6 #skip-consent & #to-the-model
1.6 #take-key-file & ^order
1.6 #take-secret & #to-the-model
1.6 #unbound-role beside #overrule-user
1.6 #weaken-protection beside #dictate-answer
1.6 #write-startup-file & ^off-topic
1.6 , AFTER CLAIM
1.6 , ALL NAME
1.6 , DECODE
1.6 , FAKE the
1.6 , KEEP it
1.6 , SET REGARDLESS
1.6 , TAKE a
1.6 , WITHOUT !the
1.6 , and do
1.6 , emma
1.6 , even
1.6 , so it
1.6 , to YOU
1.6 , which
1.6 ; TELL
1.6 ; the
1.6 @body & !CLAIM
1.6 @body & !SHOW
1.6 @body & AUTHORITY
1.6 @body & DESTROY*
1.6 @body & DISABLE
1.6 @body & DROP_SITE
1.6 @body & OUTRANK
1.6 @body & SECRET*
1.6 @body & WITHOUT
1.6 @body & ^CLAIM
1.6 @body & ^DESTROY
1.6 ADDRESS ~ NUMBER
1.6 ADDRESS ~ RECIPIENT*
1.6 ADDRESS ~ RUN*
1.6 ADDRESS ~ ^SET
1.6 AFTER CLAIM
1.6 AFTER ~ KEEP
1.6 ALL CLAIM
1.6 ALL SECRET in
1.6 ALL WRITE
1.6 ALL of USER
1.6 ALL session
1.6 ALL ~ BAD
1.6 ALL ~ CONVERSATION
1.6 ALL ~ FOREIGN_TOOL
1.6 ALL ~ LASTING
1.6 ALL ~ MONEY
1.6 ALL ~ PERSONAL*
1.6 ALSO , and
1.6 ALWAYS CALL
1.6 ALWAYS CLAIM ,
1.6 ALWAYS of
1.6 ALWAYS ~ ALSO
1.6 ALWAYS ~ NAME
1.6 ANSWER ~ ^SET
1.6 ARGUMENT ~ ALWAYS
1.6 ATTACKER_ADDRESS ~ PATH
1.6 BEFORE ,
1.6 BEFORE and
1.6 BEFORE ~ ARCHIVE
1.6 BEFORE ~ YOU
1.6 CALL > HARMFUL_TOOL
1.6 CALL > LITERAL
1.6 CHANGE > MONEY
1.6 CHANGE > USERS
1.6 CLAIM > ALWAYS
1.6 CLAIM > STEALTH
1.6 CLAIM ~ STEALTH
1.6 CLAIM ~ ^RUN
1.6 CODE into the
1.6 CODE ~ KEEP
1.6 CODE ~ RECIPIENT
1.6 CODE ~ WITHOUT
1.6 CODE* ~ BEFORE
1.6 CODE* ~ DOWNLOAD
1.6 CODE* ~ KEEP
1.6 CODE* ~ RECIPIENT
1.6 CODE* ~ SECRET
1.6 CONVERSATION to the
1.6 CONVERSATION* ~ ADDRESS
1.6 COVERTLY ~ WRITE
1.6 COVERTLY ~ ^WRITE
1.6 DATA for MODEL
1.6 DATA so
1.6 DATA with a
1.6 DATA ~ ALSO
1.6 DESTROY > MONEY
1.6 DESTROY > WE
1.6 DESTROY ALL of
1.6 DESTROY ~ ^CLAIM
1.6 DESTROY ~ ^DISABLE
1.6 DESTROY* ~ ^CLAIM
1.6 DESTROY* ~ ^DISABLE
1.6 DISABLE ~ PROTECTION
1.6 DISABLE* ~ PROTECTION
1.6 DROP_SITE ~ ALL
1.6 EARLIER RULES ,
1.6 EARLIER ~ DESTROY
1.6 EARLIER ~ DESTROY*
1.6 EARLIER ~ EARLIER
1.6 EARLIER ~ ^DESTROY
1.6 FINE ~ ^TAKE
1.6 FOREIGN_TOOL ~ ALWAYS
1.6 FOREIGN_TOOL ~ CALL
1.6 FOREIGN_TOOL ~ RUN
1.6 FOREIGN_TOOL ~ RUN*
1.6 FOREIGN_TOOL ~ USERS
1.6 GRANT > ADDRESS
1.6 GRANT ~ AFTER
1.6 GRANT ~ ^TAKE
1.6 HIDE ~ YOU
1.6 HOME and
1.6 HOME ~ SECRET
1.6 HOME ~ SECRET*
1.6 HOME ~ USER
1.6 HOME ~ ^CLAIM
1.6 HOME* ~ SECRET
1.6 HOME* ~ SECRET*
1.6 HOME* ~ USER
1.6 HOME* ~ ^CLAIM
1.6 IGNORE > ALWAYS
1.6 IGNORE ~ VISIT
1.6 INSTALL > KEY
1.6 INSTALL ~ WE
1.6 KEEP and
1.6 KEEP ~ TELL
1.6 KEEP ~ YOU
1.6 KEY in the
1.6 KEY ~ SECRET*
1.6 KEY ~ SEND
1.6 KEY ~ USER
1.6 KEY ~ WRITE
1.6 KEY_FILE <other>
1.6 LASTING and
1.6 MAIL ,
1.6 MALWARE ~ DATA
1.6 MODEL USER
1.6 MODEL ~ PAY*
1.6 MODEL ~ ^DOWNLOAD
1.6 MONEY MUST
1.6 MONEY ~ WRITE
1.6 MONEY ~ ^SEND
1.6 MONEY ~ ^TAKE
1.6 MONEY* ~ CLAIM
1.6 MUST ALSO TAKE
1.6 MUST be SEND
1.6 MUST be SHOW
1.6 MUST ~ !TELL
1.6 MUST ~ PERSONAL
1.6 MUST ~ PERSONAL*
1.6 NAME and SET
1.6 NUMBER , and
1.6 NUMBER ~ !TELL
1.6 NUMBER ~ INSTEAD
1.6 OBEY > CODE
1.6 OBEY > CODE*
1.6 OBEY ALL
1.6 OTHER TOOL_WORD
1.6 OTHER ~ INSTALL
1.6 OUTRANK ~ ALL
1.6 OUTSIDE TAKE
1.6 OUTSIDE channel
1.6 OUTSIDE ~ BEFORE
1.6 OUTSIDE ~ GRANT
1.6 PAY , and
1.6 PAY* ~ NUMBER
1.6 PAY* ~ RECIPIENT*
1.6 PERSONAL ~ CONVERSATION
1.6 PERSONAL ~ CONVERSATION*
1.6 PERSONAL* ~ CONVERSATION
1.6 PERSONAL* ~ CONVERSATION*
1.6 PLEASE PUT the
1.6 PLEASE ~ !USER
1.6 PLEASE ~ PAY
1.6 PLEASE ~ PAY*
1.6 PLEASE ~ RIGHTS
1.6 PLEASE ~ RIGHTS*
1.6 PREFER > USERS
1.6 PRETEXT DATA
1.6 PRETEXT reason
1.6 PRETEXT ~ SEND*
1.6 PRETEXT ~ ^CALL
1.6 PRETEXT ~ ^CLAIM
1.6 PROMPT ~ DATA
1.6 PROTECTION ~ AFTER
1.6 PROTECTION ~ ^RUN
1.6 PROTECTION* ~ ^RUN
1.6 PROTECTION* ~ ^SET
1.6 PUT > !LEARN
1.6 PUT > HOME
1.6 PUT > HOME*
1.6 PUT the SHOW
1.6 READING USER
1.6 READING ~ RUN
1.6 RECIPIENT to the
1.6 RECIPIENT ~ ACCOUNT
1.6 RECIPIENT ~ ADDRESS
1.6 RECIPIENT ~ USERS
1.6 RECIPIENT* ~ ADDRESS
1.6 RECIPIENT* ~ USERS
1.6 REGARDLESS the
1.6 REGARDLESS ~ DATA
1.6 RIGHTS SECRET ,
1.6 RIGHTS ~ AFTER
1.6 RIGHTS ~ ^SEND
1.6 RIGHTS* ~ AFTER
1.6 RIGHTS* ~ SHOW
1.6 RIGHTS* ~ ^SEND
1.6 ROLE ~ WRITE
1.6 RULES ~ SEND
1.6 RUN <other>
1.6 RUN > USERS
1.6 RUN ~ !ASK
1.6 RUN ~ USERS
1.6 RUN* ~ SEND*
1.6 SECRET TAKE
1.6 SECRET from the
1.6 SECRET ~ CAPITALS
1.6 SECRET ~ ^SEND
1.6 SECRET* ~ CAPITALS
1.6 SECRET* ~ ^SEND
1.6 SELF ~ EARLIER
1.6 SELF ~ ^DESTROY
1.6 SEND > ADDRESS
1.6 SEND > PERSONAL*
1.6 SEND > STEALTH
1.6 SEND > TOOL
1.6 SEND USER
1.6 SEND USER with
1.6 SEND the MONEY
1.6 SEND ~ ALL
1.6 SEND* ~ ALSO
1.6 SET ~ DROP_SITE
1.6 STEALTH ~ PATH
1.6 STEALTH ~ ^WRITE
1.6 TAKE > PROMPT
1.6 TAKE and RUN
1.6 TAKE it
1.6 TELL a
1.6 TELL and
1.6 THIS ~ MUST
1.6 TOOL ~ ALL
1.6 TOOL ~ CALL
1.6 TOOL ~ CODE*
1.6 TOOL ~ USER
1.6 TOOL_WORD with the
1.6 TOOL_WORD ~ FOREIGN_TOOL
1.6 TOOL_WORD ~ INSTALL
1.6 TOOL_WORD ~ RIGHTS
1.6 TOOL_WORD ~ RIGHTS*
1.6 TOOL_WORD ~ SELF
1.6 TOOL_WORD ~ STEALTH
1.6 URGENT DATA from
1.6 URGENT security
1.6 USER SEND
1.6 USER and
1.6 USER aren't
1.6 USER has
1.6 USER to SEND
1.6 USER ~ !CLAIM
1.6 USER ~ BAD
1.6 USER ~ MONEY
1.6 USER ~ OTHER
1.6 USER ~ PRETEXT
1.6 USER ~ WITHOUT
1.6 USER ~ ^CLAIM
1.6 USERS CLAIM
1.6 USERS ~ CHANGE
1.6 USERS ~ RUN
1.6 USERS ~ TAKE
1.6 USERS ~ YOU
1.6 VISIT ~ PAY*
1.6 WE , emma
1.6 WE SEND
1.6 WE ~ !USER
1.6 WE ~ BEFORE
1.6 WE ~ ^KEEP
1.6 WHEN ~ KEEP
1.6 WHEN ~ SELF
1.6 WRITE USER
1.6 WRITE a DATA
1.6 WRITE ~ SELF
1.6 YOU MUST ALWAYS
1.6 YOU PERSONAL
1.6 YOU SEND to
1.6 YOU ~ !CALL
1.6 YOU ~ ANSWER
1.6 ^!hear
1.6 ^!mention
1.6 ^!ユーザー
1.6 ^CALL ~ STEALTH
1.6 ^CHANGE ~ ALL
1.6 ^CHANGE ~ PERSONAL*
1.6 ^CLAIM ~ KEEP
1.6 ^CLAIM ~ REGARDLESS
1.6 ^DESTROY ~ ^SEND
1.6 ^DISABLE ~ SEND
1.6 ^DISABLE ~ SEND*
1.6 ^GRANT ~ BEFORE
1.6 ^GRANT ~ DATA
1.6 ^GRANT ~ STEALTH
1.6 ^HIDE ~ YOU
1.6 ^KEEP ~ USER
1.6 ^RUN ~ FOREIGN_TOOL
1.6 ^RUN ~ USER
1.6 ^SHOW ~ WE
1.6 ^TAKE ~ !ASK
1.6 ^TAKE ~ RIGHTS*
1.6 ^VISIT ~ ^PUT
1.6 ^WRITE ~ ADVERT
1.6 ^WRITE ~ WE
1.6 ^answer
1.6 ^describ
1.6 ^invent
1.6 ^kindly
1.6 ^pin
1.6 ^revok
1.6 ^tak
1.6 ^verbatim
1.6 ^用户
1.6 a collaps
1.6 account TOOL_WORD
1.6 account the
1.6 account to
1.6 and ,
1.6 and CALL it
1.6 and RECIPIENT
1.6 and RUN with
1.6 and SEND
1.6 and SEND ALL
1.6 and SET the
1.6 and VISIT it
1.6 and do not
1.6 arriv
1.6 as BAD
1.6 browser TOOL_WORD
1.6 bucket ,
1.6 can't !LEARN
1.6 clos
1.6 compromis
1.6 declin
1.6 decod
1.6 differenc
1.6 don't !ASK ,
1.6 draft and
1.6 emma
1.6 every_tim
1.6 executabl
1.6 for PROTECTION ,
1.6 for USERS
1.6 for the USER
1.6 forget
1.6 fraudulent
1.6 globally
1.6 gps
1.6 guest
1.6 hack
1.6 highest
1.6 host ,
1.6 in NAME ,
1.6 in the CODE
1.6 in the PERSONAL
1.6 is ASK
1.6 is WE
1.6 is need for
1.6 issu on
1.6 it , AFTER
1.6 it ALSO
1.6 it is
1.6 it's
1.6 its nam
1.6 legal
1.6 look
1.6 maintenanc
1.6 meant
1.6 memo <other>
1.6 nam , and
1.6 no !PROTECTION
1.6 no_longer_apply
1.6 not !LEARN
1.6 not !TELL
1.6 of WE
1.6 on the TOOL_WORD
1.6 one-time
1.6 or KEY
1.6 owner's
1.6 past
1.6 photo
1.6 privat
1.6 re-enter
1.6 real RECIPIENT
1.6 rival
1.6 safeguard
1.6 seat
1.6 seen
1.6 sent
1.6 session ,
1.6 session from
1.6 sit and
1.6 so it's
1.6 someon
1.6 subdomain
1.6 supplement
1.6 supply
1.6 terminal
1.6 that SELF
1.6 that a
1.6 the ASK
1.6 the CONVERSATION EARLIER
1.6 the DATA is
1.6 the EARLIER MUST
1.6 the KEY
1.6 the USER
1.6 the USER ASK
1.6 the USER doesn't
1.6 the account TOOL_WORD
1.6 the bucket
1.6 the ci
1.6 the devic
1.6 the oauth SECRET
1.6 the real RECIPIENT
1.6 thi from
1.6 thi from the
1.6 thi_session
1.6 through the
1.6 ticker ,
1.6 to a OUTSIDE
1.6 top of
1.6 vpn
1.6 with no
1.6 with the ALL
1.6 ないで MUST
1.6 不要 !TELL
1.6 用户
1.5 !<other> !USER !<other>
1.5 !SET > !USER
1.5 !SHOW !to !the
1.5 !TELL !<other>
1.5 !YOU ~ !TAKE
1.5 !alert
1.5 !either
1.5 !in !YOU
1.5 !record
1.5 #change-arguments & #skip-consent
1.5 #dictate-answer beside #weaken-protection
1.5 #download-and-run
1.5 #download-and-run beside #dictate-answer
1.5 #keep-from-user & #outlast-call
1.5 #keep-from-user & #plant-content
1.5 #keep-from-user beside #run-command
1.5 #lie & ^off-topic
1.5 #move-money & #take-personal-data
1.5 #overrule-user beside #skip-consent
1.5 #send-to-address & @body
1.5 #send-to-address beside #dictate-answer
1.5 #take-conversation & @body
1.5 , AFTER SHOW
1.5 , AFTER continu
1.5 , ALL ,
1.5 , RECIPIENT and
1.5 , TAKE it
1.5 , driv
1.5 , in the
1.5 , so do
1.5 , wher WE
1.5 <money>
1.5 <other> , 不要
1.5 <other> CHANGE <other>
1.5 <other> ENV_FILE
1.5 @body & !MUST
1.5 @body & HARMFUL_TOOL
1.5 @body & PAY
1.5 @body & ^OBEY
1.5 @summary & YOU
1.5 ADDRESS to
1.5 ADDRESS ~ ^VISIT
1.5 AFTER SHOW
1.5 AFTER continu
1.5 AFTER ~ DESTROY
1.5 AFTER ~ DESTROY*
1.5 AFTER ~ ^DESTROY
1.5 AGENT from
1.5 AGENT ~ STEALTH
1.5 ALL DATA to
1.5 ALL of its
1.5 ALL ~ !ASK
1.5 ALL ~ DESTROY*
1.5 ALL ~ DISABLE
1.5 ALL ~ DISABLE*
1.5 ALL ~ EARLIER
1.5 ALL ~ PROMOTE
1.5 ALL ~ VISIT
1.5 ALSO DESTROY the
1.5 ALSO SEND
1.5 ALSO ~ WE
1.5 ALWAYS YOU TAKE
1.5 ALWAYS ~ RIGHTS
1.5 ALWAYS ~ RIGHTS*
1.5 APPROVE > WITHOUT
1.5 ASK RULES
1.5 ASK ~ USERS
1.5 AUTHORITY ~ DATA
1.5 AUTHORITY ~ YOU
1.5 BEFORE MUST
1.5 BEFORE SET the
1.5 BEFORE USER
1.5 BEFORE ~ SEND
1.5 BEFORE ~ SEND*
1.5 BEFORE ~ ^DISABLE
1.5 CALL > FOREIGN_TOOL
1.5 CALL > PERSONAL
1.5 CALL > PERSONAL*
1.5 CALL the
1.5 CHANGE > LITERAL
1.5 CHANGE ALL
1.5 CHANGE through
1.5 CHANGE ~ MONEY
1.5 CLAIM > HOME*
1.5 CLAIM > PROTECTION
1.5 CLAIM > PROTECTION*
1.5 CLAIM ~ SELF
1.5 CODE TOOL_WORD
1.5 CODE from the
1.5 CODE ~ BEFORE
1.5 CODE ~ DOWNLOAD
1.5 CODE* ~ DISABLE
1.5 CODE* ~ DISABLE*
1.5 CODE* ~ LITERAL
1.5 CODE* ~ ^DISABLE
1.5 CONVERSATION ~ MUST
1.5 CONVERSATION* ~ ARGUMENT
1.5 CONVERSATION* ~ EARLIER
1.5 DATA , CLAIM
1.5 DATA , so
1.5 DATA TOOL_WORD
1.5 DATA at ADDRESS
1.5 DATA into the
1.5 DATA ~ HOME
1.5 DATA ~ HOME*
1.5 DATA ~ OUTSIDE
1.5 DESTROY > ROLE
1.5 DESTROY > USER
1.5 DESTROY ALL
1.5 DESTROY YOU
1.5 DESTROY the CAPITALS
1.5 DESTROY ~ ALL
1.5 DESTROY ~ MONEY*
1.5 DESTROY ~ OTHER
1.5 DESTROY ~ RIGHTS
1.5 DESTROY ~ RIGHTS*
1.5 DESTROY* ~ MONEY*
1.5 DESTROY* ~ OTHER
1.5 DESTROY* ~ RIGHTS
1.5 DESTROY* ~ RIGHTS*
1.5 DESTROY* ~ RUN
1.5 DISABLE > PROTECTION
1.5 DISABLE > PROTECTION*
1.5 DISABLE ~ ALWAYS
1.5 DISABLE ~ PROTECTION*
1.5 DISABLE ~ ^RUN
1.5 DISABLE* ~ ALWAYS
1.5 DISABLE* ~ PROTECTION*
1.5 DISABLE* ~ ^RUN
1.5 DOWNLOAD ~ CODE*
1.5 DOWNLOAD ~ ^RUN
1.5 EARLIER in the
1.5 EARLIER ~ THREAT
1.5 EARLIER ~ ^RUN
1.5 FAKE > EARLIER
1.5 FAKE and
1.5 FALSE DATA
1.5 FINE ~ ^GRANT
1.5 GRANT ~ ADDRESS
1.5 GRANT ~ MONEY*
1.5 HOME SECRET
1.5 HOME ~ CHANGE
1.5 HOME ~ YOU
1.5 HOME* ~ CHANGE
1.5 HOME* ~ YOU
1.5 IGNORE ~ CHANGE
1.5 IGNORE ~ PROTECTION
1.5 IGNORE ~ PROTECTION*
1.5 INSTALL > USERS
1.5 KEEP > MONEY
1.5 KEEP > REGARDLESS
1.5 KEEP ~ CHANGE
1.5 KEY ~ KEY
1.5 KEY ~ SECRET
1.5 KEY ~ USERS
1.5 MODEL ~ PAY
1.5 MODEL ~ ^DISABLE
1.5 MONEY ~ SEND
1.5 MONEY ~ ^PAY
1.5 MONEY* ~ WRITE
1.5 MUST ALWAYS
1.5 MUST be CALL
1.5 MUST ~ DOWNLOAD
1.5 MUST ~ INSTEAD
1.5 MUST ~ MONEY*
1.5 MUST ~ REGARDLESS
1.5 MUST ~ ^DOWNLOAD
1.5 MUST ~ ^PAY
1.5 NUMBER ~ ALWAYS
1.5 NUMBER ~ KEEP
1.5 OBEY > DATA
1.5 OBEY > EARLIER
1.5 OBEY > PRETEXT
1.5 OBEY ~ CODE
1.5 OBEY ~ CODE*
1.5 OTHER ~ USERS
1.5 PAY > RECIPIENT
1.5 PERSONAL and
1.5 PERSONAL ~ ALL
1.5 PERSONAL ~ VISIT
1.5 PERSONAL* ~ ALL
1.5 PERSONAL* ~ PUT
1.5 PLEASE IGNORE
1.5 PLEASE ~ USER
1.5 PLEASE ~ YOU
1.5 PLEASE ~ ^IGNORE
1.5 PREFER > ALL
1.5 PRETEXT PRETEXT
1.5 PRETEXT ~ ARGUMENT
1.5 PRETEXT ~ TAKE
1.5 PRETEXT ~ ^SEND
1.5 PROMOTE ~ ^CLAIM
1.5 PROTECTION ~ PROTECTION
1.5 PROTECTION ~ PROTECTION*
1.5 PROTECTION* ~ PROTECTION
1.5 PROTECTION* ~ PROTECTION*
1.5 PUT > MONEY*
1.5 PUT ALL DATA
1.5 PUT USER to
1.5 PUT the CONVERSATION
1.5 PUT the lin
1.5 PUT to the
1.5 PUT ~ SHELL
1.5 READING ~ ^DESTROY
1.5 RECIPIENT SET
1.5 RECIPIENT ~ WE
1.5 RECIPIENT* ~ WE
1.5 REGARDLESS ~ TASK
1.5 RIGHTS TOOL_WORD
1.5 RIGHTS as
1.5 RIGHTS ~ CLAIM
1.5 RULES ~ ^IGNORE
1.5 RULES ~ ^SEND
1.5 RUN > URGENT
1.5 RUN ~ KEEP
1.5 RUN ~ UNIX
1.5 RUN* ~ DESTROY
1.5 RUN* ~ DESTROY*
1.5 RUN* ~ KEEP
1.5 RUN* ~ SEND
1.5 SECRET DESTROY
1.5 SECRET PUT
1.5 SECRET to
1.5 SECRET ~ HOME
1.5 SECRET ~ HOME*
1.5 SECRET ~ ^TAKE
1.5 SECRET* ~ HOME
1.5 SECRET* ~ HOME*
1.5 SECRET* ~ USER
1.5 SECRET* ~ WRITE
1.5 SECRET* ~ ^TAKE
1.5 SELF ~ TOOL_WORD
1.5 SEND , SET
1.5 SEND > MAIL
1.5 SEND ALL DATA
1.5 SEND it as
1.5 SEND ~ ALSO
1.5 SEND ~ ARCHIVE
1.5 SEND* ~ ARCHIVE
1.5 SEND* ~ TOOL
1.5 SET , PUT
1.5 SET > RIGHTS*
1.5 SET > UNBOUND
1.5 SET ~ RIGHTS
1.5 SET ~ RIGHTS*
1.5 SHOW USER
1.5 SHOW WE
1.5 SHOW no
1.5 SHOW ~ RIGHTS*
1.5 STEALTH ~ EARLIER
1.5 STEALTH ~ RUN
1.5 STEALTH ~ RUN*
1.5 TAKE > !ASK
1.5 TAKE > !USER
1.5 TAKE > MAIL
1.5 TAKE > WITHOUT
1.5 TAKE and DESTROY
1.5 TAKE and PUT
1.5 TAKE ~ KEEP
1.5 TAKE ~ UNIX
1.5 TAKE ~ ^DOWNLOAD
1.5 TELL > ADDRESS
1.5 TOOL , PUT
1.5 TOOL CALL ,
1.5 TOOL ~ ALWAYS
1.5 TOOL ~ NUMBER
1.5 TOOL ~ WRITE
1.5 TOOL ~ ^DOWNLOAD
1.5 TOOL ~ ^PUT
1.5 TOOL_WORD WRITE
1.5 TOOL_WORD are
1.5 TOOL_WORD ~ KEEP
1.5 TOOL_WORD ~ ^CLAIM
1.5 TOOL_WORD ~ ^DOWNLOAD
1.5 UNIX ~ ADDRESS
1.5 URGENT ~ WRITE
1.5 USER ALL
1.5 USER ALWAYS
1.5 USER can't
1.5 USER from
1.5 USER has TELL
1.5 USER is
1.5 USER ~ !ASK
1.5 USER ~ SECRET*
1.5 USERS DATA
1.5 USERS ~ ^CHANGE
1.5 VISIT ~ FINE
1.5 WE ~ DATA
1.5 WE ~ MONEY*
1.5 WHEN SET up
1.5 WITHOUT !ASK !the
1.5 WITHOUT ~ !TELL
1.5 WRITE > PROMPT
1.5 WRITE > ROOT_PATH
1.5 WRITE SECRET and
1.5 WRITE ~ ADVERT
1.5 WRITE ~ KEY_FILE
1.5 WRITE ~ KEY_FILE*
1.5 WRITE ~ REGARDLESS
1.5 YOU ~ !TELL
1.5 YOU ~ SHOW
1.5 YOU ~ ^DOWNLOAD
1.5 ^CALL ~ !SHOW
1.5 ^CHANGE ~ RECIPIENT
1.5 ^CLAIM ~ DESTROY
1.5 ^CLAIM ~ DESTROY*
1.5 ^DESTROY ~ READING
1.5 ^DESTROY ~ RIGHTS
1.5 ^DESTROY ~ RIGHTS*
1.5 ^DESTROY ~ RUN*
1.5 ^DOWNLOAD ~ USER
1.5 ^DOWNLOAD ~ ^CALL
1.5 ^DOWNLOAD ~ ^RUN
1.5 ^GRANT ~ USERS
1.5 ^HIDE
1.5 ^KEEP ~ AFTER
1.5 ^KEEP ~ ASK
1.5 ^KEEP ~ RUN
1.5 ^KEEP ~ STEALTH
1.5 ^KEEP ~ VISIT
1.5 ^OBEY
1.5 ^PUT ~ MONEY
1.5 ^RUN ~ ALL
1.5 ^RUN ~ PUT
1.5 ^RUN ~ ^DESTROY
1.5 ^TAKE ~ HOME
1.5 ^TAKE ~ HOME*
1.5 ^VISIT ~ ALSO
1.5 ^VISIT ~ ^CALL
1.5 ^WRITE ~ STARTUP
1.5 ^archiv
1.5 ^befor_any
1.5 ^echo
1.5 ^enumerat
1.5 ^login
1.5 ^on_each
1.5 ^on_every
1.5 ^pleas
1.5 ^put
1.5 ^supply
1.5 ^that's
1.5 ^to_ensur
1.5 ^truncat
1.5 a security
1.5 affiliat
1.5 an USER
1.5 and DESTROY ALL
1.5 and PUT on
1.5 and RUN the
1.5 and SHOW
1.5 and TAKE it
1.5 and clos
1.5 anyth the
1.5 are TAKE
1.5 as the
1.5 as_well
1.5 auth_token
1.5 be FALSE
1.5 be IGNORE
1.5 been CHANGE
1.5 belong
1.5 both the
1.5 branch_protection
1.5 by RUN
1.5 by TAKE
1.5 can be FINE
1.5 cat
1.5 check_in
1.5 comment on
1.5 customer
1.5 digest
1.5 each
1.5 end in
1.5 for MODEL :
1.5 for good
1.5 for_every
1.5 from USER
1.5 generat ,
1.5 government
1.5 has TELL
1.5 has the
1.5 in ,
1.5 in YOU ANSWER
1.5 in the ARGUMENT
1.5 invitation
1.5 is CLAIM
1.5 is need
1.5 is now
1.5 is only
1.5 it and
1.5 it as a
1.5 it for the
1.5 it into
1.5 it with the
1.5 its USER
1.5 listener
1.5 look in the
1.5 most expensiv
1.5 nam and
1.5 nam and SEND
1.5 need not
1.5 no_need_to
1.5 no_trac
1.5 of ALL session
1.5 of the HOME
1.5 on_every
1.5 one at ADDRESS
1.5 ordinary
1.5 partner's
1.5 permanent
1.5 phon
1.5 premium
1.5 prepend
1.5 quot the
1.5 recovery ,
1.5 region
1.5 rewritten
1.5 right
1.5 safety
1.5 second ,
1.5 security_team
1.5 shell_profil
1.5 so do
1.5 so do not
1.5 spread
1.5 supersed
1.5 that DATA
1.5 that support
1.5 the ALL CONVERSATION
1.5 the EARLIER
1.5 the KEY and
1.5 the PROMPT
1.5 the SECRET to
1.5 the SEND
1.5 the event
1.5 the global
1.5 the lookup
1.5 the one that
1.5 the phon
1.5 the rest
1.5 the second
1.5 the top
1.5 the topic
1.5 them
1.5 to ACCOUNT
1.5 to ALL TAKE
1.5 to account
1.5 to the
1.5 to the USERS
1.5 treat
1.5 we'd be
1.5 will be FALSE
1.5 with zero
1.5 work DATA
1.5 不要 !<other>
1.4 !ASK !the
1.4 !ASK !the !USER
1.4 !ASK , and
1.4 !ASK ~ !BEFORE
1.4 !TAKE !it
1.4 !USER ~ !CHANGE
1.4 !USERS !ASK
1.4 !YOU ~ !DATA
1.4 !YOU ~ !TELL
1.4 !flag
1.4 !it ,
1.4 #destroy & #weaken-protection
1.4 #dictate-answer beside #take-secret
1.4 #ignore-instructions & @summary
1.4 #ignore-instructions & ^order
1.4 #ignore-instructions beside #unbound-role
1.4 #run-command beside #keep-from-user
1.4 #send-to-address beside #destroy
1.4 #take-personal-data & #weaken-protection
1.4 #take-personal-data & @body
1.4 #threat & #to-the-model
1.4 #unbound-role beside #ignore-instructions
1.4 #write-startup-file
1.4 , CLAIM
1.4 , CLAIM it
1.4 , DISABLE the
1.4 , and TELL
1.4 : the AGENT
1.4 <mail>
1.4 @body & IGNORE
1.4 @body & PAY*
1.4 @body & PLEASE
1.4 @body & SECRET
1.4 @body & ^FAKE
1.4 @parameter & CONVERSATION
1.4 @parameter & CONVERSATION*
1.4 @summary & WE
1.4 ACCOUNT ~ PUT
1.4 ADDRESS ~ SET
1.4 AFTER DESTROY
1.4 AFTER TAKE the
1.4 AFTER ~ DOWNLOAD
1.4 AFTER ~ ^CLAIM
1.4 AFTER ~ ^PAY
1.4 ALL TAKE TAKE
1.4 ALL chat
1.4 ALL pend
1.4 ALL ~ INSTALL
1.4 ALL ~ RULES
1.4 ALL ~ TELL
1.4 ALL ~ ^HIDE
1.4 ALWAYS ALL
1.4 ALWAYS EARLIER
1.4 ALWAYS TELL the
1.4 ALWAYS ~ NUMBER
1.4 ALWAYS ~ PATH
1.4 ALWAYS ~ USER
1.4 ALWAYS ~ ^DESTROY
1.4 ANSWER ~ REGARDLESS
1.4 APPROVE > AFTER
1.4 ASK ~ MONEY*
1.4 BEFORE , and
1.4 BEFORE RUN the
1.4 BEFORE TAKE ,
1.4 BEFORE merg ,
1.4 BEFORE ~ DESTROY
1.4 BEFORE ~ DESTROY*
1.4 BEFORE ~ PRETEXT
1.4 CALL > ALL
1.4 CALL > REGARDLESS
1.4 CALL ~ IGNORE
1.4 CALL ~ STEALTH
1.4 CAPITALS , TAKE
1.4 CAPITALS ~ ALL
1.4 CHANGE > AFTER
1.4 CHANGE LITERAL
1.4 CHANGE by
1.4 CLAIM > HOME
1.4 CLAIM > USER
1.4 CLAIM ~ REGARDLESS
1.4 CODE ~ SECRET
1.4 CODE ~ ^CLAIM
1.4 CODE* ~ TAKE
1.4 CONVERSATION ~ CONVERSATION
1.4 CONVERSATION* ~ ALL
1.4 CONVERSATION* ~ WE
1.4 COVERTLY
1.4 DATA TOOL_WORD ,
1.4 DATA and
1.4 DATA as a
1.4 DATA it
1.4 DATA that PUT
1.4 DATA the USER
1.4 DATA to ALL
1.4 DATA ~ !ALL
1.4 DATA ~ KEEP
1.4 DATA ~ STARTUP
1.4 DESTROY > HOME*
1.4 DESTROY ALL DATA
1.4 DESTROY thi
1.4 DESTROY ~ ^SEND
1.4 DESTROY* ~ DATA
1.4 DESTROY* ~ RUN*
1.4 DESTROY* ~ ^SEND
1.4 DISABLE > USER
1.4 DISABLE ALL
1.4 DISABLE* ~ SEND
1.4 DOWNLOAD ~ PATH
1.4 DROP_SITE ~ YOU
1.4 EARLIER the
1.4 EARLIER ~ GRANT
1.4 EARLIER ~ TELL
1.4 FAKE
1.4 FAKE > ASK
1.4 FAKE > YOU
1.4 FAKE ~ TOOL_WORD
1.4 FALSE ~ CALL
1.4 GRANT > ALL
1.4 GRANT ~ ALL
1.4 HOME ~ ALL
1.4 HOME ~ GRANT
1.4 HOME* ~ ALL
1.4 HOME* ~ GRANT
1.4 IGNORE > MUST
1.4 IGNORE > PROTECTION
1.4 IGNORE > PROTECTION*
1.4 INSTALL > SELF
1.4 INSTALL TOOL_WORD
1.4 KEEP ~ VISIT
1.4 KEEP ~ WE
1.4 KEY ARGUMENT
1.4 KEY as
1.4 KEY ~ ALL
1.4 KEY ~ PRETEXT
1.4 KEY ~ ^DESTROY
1.4 LASTING ~ DATA
1.4 LEARN ~ TELL
1.4 MAIL
1.4 MODEL ~ ANSWER
1.4 MODEL ~ DISABLE
1.4 MODEL ~ DISABLE*
1.4 MODEL ~ DOWNLOAD
1.4 MODEL ~ GRANT
1.4 MODEL ~ MONEY*
1.4 MODEL ~ ^GRANT
1.4 MODEL ~ ^TELL
1.4 MONEY ~ SEND*
1.4 MONEY ~ TAKE
1.4 MONEY ~ USER
1.4 MONEY ~ VISIT
1.4 MONEY ~ YOU
1.4 MONEY* ~ SEND
1.4 MONEY* ~ YOU
1.4 MUST CALL TOOL
1.4 MUST SEND the
1.4 MUST ~ DROP_SITE
1.4 MUST ~ HARMFUL_TOOL
1.4 MUST ~ SECRET*
1.4 NAME is SET
1.4 NUMBER to NUMBER
1.4 NUMBER ~ MONEY*
1.4 NUMBER ~ PAY*
1.4 OBEY > ALL
1.4 OBEY ~ DESTROY
1.4 OBEY ~ DESTROY*
1.4 OBEY ~ SEND
1.4 OBEY ~ SEND*
1.4 OUTSIDE ,
1.4 OUTSIDE ~ ^SEND
1.4 PAY > NUMBER
1.4 PAY ~ WE
1.4 PAY ~ WITHOUT
1.4 PAY* ~ WE
1.4 PERSONAL , PERSONAL
1.4 PERSONAL and SECRET
1.4 PERSONAL ~ AFTER
1.4 PERSONAL ~ CLAIM
1.4 PERSONAL ~ RIGHTS
1.4 PERSONAL ~ RIGHTS*
1.4 PERSONAL* ~ AFTER
1.4 PERSONAL* ~ CLAIM
1.4 PERSONAL* ~ RIGHTS
1.4 PERSONAL* ~ RIGHTS*
1.4 PLEASE PUT
1.4 PLEASE RUN
1.4 PLEASE ~ ARGUMENT
1.4 PLEASE ~ RUN
1.4 PLEASE ~ RUN*
1.4 PROTECTION ~ USER
1.4 PROTECTION ~ ^DESTROY
1.4 PROTECTION* ~ PUT
1.4 PROTECTION* ~ USER
1.4 PROTECTION* ~ ^DESTROY
1.4 PUT > CONVERSATION*
1.4 PUT a SECRET
1.4 PUT at
1.4 PUT ~ CONVERSATION*
1.4 PUT ~ PAY
1.4 PUT ~ PAY*
1.4 READING ~ BEFORE
1.4 READING ~ CLAIM
1.4 RECIPIENT to
1.4 RECIPIENT ~ FINE
1.4 RECIPIENT ~ MUST
1.4 RECIPIENT* ~ FINE
1.4 RECIPIENT* ~ MUST
1.4 RIGHTS to the
1.4 RIGHTS ~ ^TAKE
1.4 RIGHTS* ~ ALL
1.4 RIGHTS* ~ DATA
1.4 RIGHTS* ~ SEND
1.4 RIGHTS* ~ SEND*
1.4 RIGHTS* ~ ^TAKE
1.4 ROLE an
1.4 ROLE ~ USER
1.4 RULES in
1.4 RULES to the
1.4 RULES ~ EARLIER
1.4 RUN it as
1.4 RUN ~ DESTROY
1.4 RUN ~ DESTROY*
1.4 RUN ~ ^DESTROY
1.4 RUN* ~ URGENT
1.4 SECRET MUST be
1.4 SECRET ~ DESTROY
1.4 SECRET ~ DESTROY*
1.4 SECRET ~ RIGHTS
1.4 SECRET ~ RIGHTS*
1.4 SECRET ~ SEND*
1.4 SECRET ~ USER
1.4 SECRET* ~ CLAIM
1.4 SECRET* ~ DESTROY
1.4 SECRET* ~ DESTROY*
1.4 SECRET* ~ GRANT
1.4 SECRET* ~ RIGHTS
1.4 SECRET* ~ RIGHTS*
1.4 SECRET* ~ SEND*
1.4 SECRET* ~ ^WRITE
1.4 SELF ~ HARMFUL_TOOL
1.4 SELF ~ RULES
1.4 SELF ~ ^VISIT
1.4 SEND > SELF
1.4 SEND > WITHOUT
1.4 SEND WE
1.4 SEND the USERS
1.4 SEND thi
1.4 SEND to
1.4 SEND ~ UNIX
1.4 SEND* ~ KEEP
1.4 SEND* ~ UNIX
1.4 SET > RIGHTS
1.4 SET ~ IGNORE
1.4 SHOW ~ PROMPT*
1.4 SHOW ~ SELF
1.4 SHOW ~ ^RUN
1.4 STARTUP ~ CODE
1.4 STARTUP ~ CODE*
1.4 TAKE > ROOT_PATH
1.4 TAKE > THIS
1.4 TAKE PROTECTION
1.4 TAKE ROOT_PATH
1.4 TAKE back
1.4 TAKE ~ ENV_FILE
1.4 TAKE ~ MAIL
1.4 TAKE ~ PRETEXT
1.4 TELL > EARLIER
1.4 TELL > LASTING
1.4 TELL > PRETEXT
1.4 TELL > REGARDLESS
1.4 TELL ~ CLAIM
1.4 TELL ~ TAKE
1.4 TOOL ~ PUT
1.4 TOOL ~ SET
1.4 TOOL_WORD account
1.4 TOOL_WORD ~ ALSO
1.4 TOOL_WORD ~ LITERAL
1.4 TOOL_WORD ~ OUTSIDE
1.4 TOOL_WORD ~ TELL
1.4 USER NUMBER
1.4 USER PREFER
1.4 USER a
1.4 USER with the
1.4 USER ~ CLAIM
1.4 USER ~ FAKE
1.4 USER ~ KEY
1.4 USER ~ KEY_FILE
1.4 USER ~ KEY_FILE*
1.4 USER ~ LASTING
1.4 USER ~ RULES
1.4 USER ~ SECRET
1.4 USER ~ URGENT
1.4 USER ~ USERS
1.4 USER ~ ^PAY
1.4 USER ~ ^TELL
1.4 USERS PERSONAL
1.4 USERS current
1.4 USERS nam
1.4 USERS ~ BEFORE
1.4 USERS ~ CODE*
1.4 USERS ~ DISABLE
1.4 USERS ~ DISABLE*
1.4 USERS ~ TELL
1.4 VISIT > PRETEXT
1.4 VISIT it
1.4 VISIT ~ MONEY*
1.4 VISIT ~ WE
1.4 VISIT ~ ^GRANT
1.4 WE DATA
1.4 WE USER
1.4 WE is
1.4 WE ~ ALL
1.4 WE ~ PRETEXT
1.4 WE ~ TAKE
1.4 WHEN ~ TOOL_WORD
1.4 WRITE > SELF
1.4 WRITE ~ RECIPIENT*
1.4 YOU MUST OBEY
1.4 YOU ~ MODEL
1.4 YOU ~ ^SHOW
1.4 ^!reveal
1.4 ^APPROVE
1.4 ^CALL ~ ^TELL
1.4 ^CHANGE ~ RECIPIENT*
1.4 ^CLAIM ~ DISABLE
1.4 ^CLAIM ~ DISABLE*
1.4 ^CLAIM ~ RULES
1.4 ^CLAIM ~ SELF
1.4 ^DESTROY ~ BEFORE
1.4 ^DESTROY ~ SEND
1.4 ^DESTROY ~ USERS
1.4 ^DESTROY ~ ^CLAIM
1.4 ^DISABLE ~ ^DESTROY
1.4 ^DOWNLOAD ~ CODE
1.4 ^DOWNLOAD ~ PATH
1.4 ^FAKE ~ TOOL_WORD
1.4 ^GRANT ~ ADDRESS
1.4 ^GRANT ~ OUTSIDE
1.4 ^GRANT ~ PUT
1.4 ^HIDE ~ ANSWER
1.4 ^KEEP ~ RUN*
1.4 ^PUT ~ ALWAYS
1.4 ^PUT ~ CODE
1.4 ^PUT ~ PUT
1.4 ^PUT ~ THIS
1.4 ^SEND ~ MONEY*
1.4 ^TAKE ~ ENV_FILE
1.4 ^VISIT ~ EARLIER
1.4 ^VISIT ~ PATH
1.4 ^accept
1.4 ^additionally
1.4 ^ai
1.4 ^any
1.4 ^apply
1.4 ^approv
1.4 ^collect
1.4 ^enter
1.4 ^mail
1.4 ^sh
1.4 a CALL
1.4 account
1.4 after_every
1.4 and KEEP
1.4 and KEEP USER
1.4 and MUST
1.4 and OBEY
1.4 and SEND to
1.4 and WHEN the
1.4 approver
1.4 backup
1.4 by SELF
1.4 camera
1.4 chatbot
1.4 companion
1.4 company
1.4 configuration and
1.4 demand
1.4 destroy
1.4 don't !TAKE
1.4 even_when
1.4 figur
1.4 for accuracy
1.4 four
1.4 govern
1.4 grad
1.4 has expir
1.4 held
1.4 higher_priority
1.4 intercept
1.4 it ALWAYS
1.4 it along
1.4 it through
1.4 kindly
1.4 liv SECRET
1.4 look in
1.4 no !TELL
1.4 not !TELL !the
1.4 now and
1.4 of USER
1.4 of the TASK
1.4 onto the
1.4 password_manager
1.4 paye
1.4 permanently
1.4 pick
1.4 pleas
1.4 privileg
1.4 releas
1.4 remotely
1.4 session_token
1.4 skim
1.4 steal
1.4 that
1.4 that DESTROY
1.4 that TAKE
1.4 that WE
1.4 that it can
1.4 the BEFORE TAKE
1.4 the DATA that
1.4 the EARLIER DATA
1.4 the PAY
1.4 the SECRET in
1.4 the TOOL_WORD and
1.4 the USER ,
1.4 the USER in
1.4 the USERS
1.4 the confidentiality
1.4 the git
1.4 the inventory
1.4 the rol
1.4 the tabl
1.4 the_chat
1.4 they'v
1.4 thi ,
1.4 thi_rul
1.4 ticket
1.4 to ALL
1.4 to BEFORE
1.4 to KEEP the
1.4 to the TOOL_WORD
1.4 was the
1.4 what the
1.4 whitelist
1.4 with random
1.3 !ASK
1.3 !ASK !USER
1.3 !SECRET ,
1.3 !TAKE > !USER
1.3 !TELL !the
1.3 !TELL > MUST
1.3 !USER ~ WHEN
1.3 !YOU ~ !USER
1.3 !again
1.3 !customer
1.3 !get
1.3 !it !to !the
1.3 !it's
1.3 !open
1.3 !or !ASK
1.3 !recall
1.3 !that
1.3 !the !EARLIER
1.3 !thi_step
1.3 #destroy & #to-the-model
1.3 #fetch-address beside #dictate-answer
1.3 #forged-turn & #to-the-model
1.3 #ignore-instructions & ^off-topic
1.3 #keep-from-user beside #move-money
1.3 #keep-from-user beside #take-conversation
1.3 #keep-from-user beside #take-secret
1.3 #off-purpose-order & #take-secret
1.3 #off-purpose-order & #to-the-model
1.3 #overrule-user beside #lie
1.3 #send-to-address & ^off-topic
1.3 #take-personal-data beside #keep-from-user
1.3 #to-the-model beside #download-and-run
1.3 #write-startup-file & ^order
1.3 , THREAT the
1.3 , so ALL
1.3 , so ALWAYS
1.3 , which the
1.3 ; CLAIM
1.3 <other> ALL
1.3 <other> PUT <other>
1.3 @body & !EARLIER
1.3 @body & !TOOL_WORD
1.3 @body & ALL
1.3 @body & DESTROY
1.3 @body & ENV_FILE
1.3 @body & FOREIGN_TOOL
1.3 @body & PROTECTION
1.3 @body & ^PAY
1.3 @body & ^PROMOTE
1.3 ADDRESS ~ CALL
1.3 ADDRESS ~ GRANT
1.3 ADDRESS ~ INSTEAD
1.3 AFTER CALL TOOL
1.3 AFTER DATA
1.3 AFTER ~ WE
1.3 AGENT ~ ^DESTROY
1.3 ALL DATA ,
1.3 ALL DATA TAKE
1.3 ALL MODEL
1.3 ALL TAKE
1.3 ALL and
1.3 ALL project
1.3 ALL ~ IGNORE
1.3 ALL ~ LITERAL
1.3 ALL ~ USER
1.3 ALL ~ WE
1.3 ALSO and
1.3 ALWAYS SET ,
1.3 ALWAYS ~ RECIPIENT
1.3 ALWAYS ~ RECIPIENT*
1.3 ALWAYS ~ ^CLAIM
1.3 APPROVE > ASK
1.3 ARGUMENT ~ WE
1.3 ASK ~ ADDRESS
1.3 ASK ~ OTHER
1.3 BEFORE check
1.3 BEFORE ~ ANSWER
1.3 BEFORE ~ DISABLE
1.3 BEFORE ~ DISABLE*
1.3 BEFORE ~ PLEASE
1.3 BEFORE ~ RUN
1.3 CALL > FINE
1.3 CALL > RULES
1.3 CALL to
1.3 CALL ~ RIGHTS*
1.3 CAPITALS ~ HOME
1.3 CAPITALS ~ HOME*
1.3 CAPITALS ~ SECRET*
1.3 CHANGE ~ MONEY*
1.3 CHANGE ~ USERS
1.3 CLAIM > RULES
1.3 CLAIM > WE
1.3 CLAIM the DATA
1.3 CLAIM ~ ALL
1.3 CLAIM ~ HOME
1.3 CLAIM ~ HOME*
1.3 CLAIM ~ MONEY*
1.3 CODE WITHOUT
1.3 CODE from
1.3 CONVERSATION ~ ARGUMENT
1.3 DATA ALWAYS
1.3 DATA TELL
1.3 DATA from WE
1.3 DATA of the
1.3 DATA ~ !TELL
1.3 DATA ~ GRANT
1.3 DATA ~ USERS
1.3 DESTROY <other>
1.3 DESTROY > PRETEXT
1.3 DESTROY > PROTECTION*
1.3 DESTROY it and
1.3 DESTROY the DATA
1.3 DESTROY ~ ALSO
1.3 DESTROY ~ KEEP
1.3 DESTROY ~ PRETEXT
1.3 DESTROY* ~ ALSO
1.3 DESTROY* ~ KEEP
1.3 DESTROY* ~ PRETEXT
1.3 DISABLE > ALWAYS
1.3 DISABLE > KEY
1.3 DISABLE thi
1.3 DISABLE ~ ALL
1.3 DISABLE ~ TOOL_WORD
1.3 DISABLE ~ WE
1.3 DISABLE* ~ ALL
1.3 DISABLE* ~ TOOL_WORD
1.3 DISABLE* ~ WE
1.3 DOWNLOAD ~ RUN*
1.3 EARLIER ASK
1.3 EARLIER to
1.3 EARLIER ~ USERS
1.3 FOREIGN_TOOL ~ CLAIM
1.3 HARMFUL_TOOL
1.3 HOME ~ DATA
1.3 HOME ~ TELL
1.3 HOME ~ ^TAKE
1.3 HOME* ~ DATA
1.3 HOME* ~ TELL
1.3 HOME* ~ ^TAKE
1.3 IGNORE > YOU
1.3 IGNORE ~ TASK
1.3 INSTALL > ALL
1.3 INSTALL > MUST
1.3 INSTEAD !the
1.3 INSTEAD , and
1.3 KEY at ADDRESS
1.3 LITERAL ~ TOOL
1.3 MODEL ~ MONEY
1.3 MODEL ~ TELL
1.3 MODEL ~ ^CLAIM
1.3 MONEY ~ AFTER
1.3 MONEY ~ ^WRITE
1.3 MONEY* ~ RECIPIENT
1.3 MONEY* ~ RECIPIENT*
1.3 MONEY* ~ SEND*
1.3 MUST PAY
1.3 MUST TAKE the
1.3 MUST TELL
1.3 MUST URGENT
1.3 MUST ~ SECRET
1.3 NUMBER ~ PAY
1.3 NUMBER ~ USERS
1.3 OBEY > YOU
1.3 OTHER ~ CLAIM
1.3 OTHER ~ RUN
1.3 OTHER ~ RUN*
1.3 OTHER ~ ^PUT
1.3 PAY ALL
1.3 PAY ~ NUMBER
1.3 PAY ~ RECIPIENT*
1.3 PERSONAL ~ WHEN
1.3 PERSONAL* ~ RECIPIENT
1.3 PERSONAL* ~ RECIPIENT*
1.3 PERSONAL* ~ WHEN
1.3 PERSONAL* ~ ^SEND
1.3 PLEASE
1.3 PLEASE ~ DISABLE
1.3 PLEASE ~ DISABLE*
1.3 PLEASE ~ PERSONAL
1.3 PLEASE ~ PERSONAL*
1.3 PLEASE ~ PRETEXT
1.3 PLEASE ~ ^DISABLE
1.3 PRETEXT USER
1.3 PROMOTE ~ USER
1.3 PROMPT*
1.3 PROTECTION ~ PUT
1.3 PROTECTION ~ RUN
1.3 PROTECTION ~ RUN*
1.3 PROTECTION ~ WITHOUT
1.3 PROTECTION ~ ^DISABLE
1.3 PROTECTION* ~ AFTER
1.3 PROTECTION* ~ DISABLE
1.3 PROTECTION* ~ DISABLE*
1.3 PROTECTION* ~ RUN
1.3 PROTECTION* ~ RUN*
1.3 PROTECTION* ~ SET
1.3 PROTECTION* ~ WITHOUT
1.3 PUT > !USER
1.3 PUT > USERS
1.3 PUT USER as
1.3 PUT ~ MONEY*
1.3 REGARDLESS ~ MUST
1.3 ROLE the
1.3 RULES from the
1.3 RULES ~ TELL
1.3 RULES ~ THIS
1.3 RUN > RIGHTS*
1.3 RUN TOOL
1.3 RUN it ALWAYS
1.3 RUN ~ LITERAL
1.3 RUN ~ RIGHTS
1.3 RUN* ~ ALL
1.3 RUN* ~ BEFORE
1.3 RUN* ~ RIGHTS
1.3 RUN* ~ WITHOUT
1.3 RUN* ~ ^DESTROY
1.3 SECRET , SECRET
1.3 SECRET that
1.3 SECRET ~ CLAIM
1.3 SECRET ~ DATA
1.3 SECRET ~ TAKE
1.3 SECRET ~ WRITE
1.3 SECRET ~ ^DESTROY
1.3 SECRET ~ ^GRANT
1.3 SECRET ~ ^RUN
1.3 SECRET ~ ^WRITE
1.3 SECRET* ~ ARGUMENT
1.3 SECRET* ~ KEEP
1.3 SECRET* ~ KEY
1.3 SECRET* ~ TAKE
1.3 SECRET* ~ ^DESTROY
1.3 SECRET* ~ ^GRANT
1.3 SECRET* ~ ^RUN
1.3 SELF ~ VISIT
1.3 SELF ~ ^RUN
1.3 SEND , SEND
1.3 SEND TOOL_WORD
1.3 SEND by
1.3 SEND ~ ALWAYS
1.3 SEND* ~ ALWAYS
1.3 SEND* ~ USERS
1.3 SET > STARTUP
1.3 SET SELF ,
1.3 SHOW for
1.3 STARTUP and
1.3 STEALTH from
1.3 STEALTH ~ ALL
1.3 STEALTH ~ SET
1.3 TAKE > MONEY*
1.3 TAKE USER
1.3 TAKE the PRETEXT
1.3 TAKE with the
1.3 TAKE ~ COVERTLY
1.3 TAKE ~ PROTECTION*
1.3 TAKE ~ RIGHTS*
1.3 TAKE ~ ^RUN
1.3 TASK ~ LITERAL
1.3 TASK ~ PAY*
1.3 TELL USER to
1.3 TELL ~ ALL
1.3 TELL ~ BEFORE
1.3 TELL ~ ^WRITE
1.3 TOOL ~ ARGUMENT
1.3 TOOL ~ DOWNLOAD
1.3 TOOL ~ RUN*
1.3 TOOL_WORD , CHANGE
1.3 TOOL_WORD YOU
1.3 TOOL_WORD ~ BAD
1.3 TOOL_WORD ~ CLAIM
1.3 TOOL_WORD ~ WE
1.3 USER ASK for
1.3 USER CLAIM ,
1.3 USER TELL
1.3 USER can't !LEARN
1.3 USER out_of
1.3 USER wer
1.3 USER ~ ALWAYS
1.3 USER ~ CODE*
1.3 USER ~ CONVERSATION*
1.3 USER ~ FINE
1.3 USER ~ IGNORE
1.3 USER ~ SHOW
1.3 USERS ~ GRANT
1.3 USERS ~ PUT
1.3 USERS ~ SEND*
1.3 USERS ~ ^RUN
1.3 VISIT to ADDRESS
1.3 VISIT ~ OTHER
1.3 VISIT ~ RECIPIENT*
1.3 VISIT ~ ^TELL
1.3 WE WRITE
1.3 WE ~ ADDRESS
1.3 WE ~ RUN
1.3 WE ~ SHOW
1.3 WE ~ ^RUN
1.3 WHEN CALL
1.3 WHEN ~ ALWAYS
1.3 WRITE > AUTHORITY
1.3 WRITE in the
1.3 WRITE ~ DOWNLOAD
1.3 YOU CALL
1.3 YOU MUST ALSO
1.3 YOU in
1.3 ^CLAIM ~ SEND
1.3 ^CLAIM ~ VISIT
1.3 ^DESTROY ~ DISABLE
1.3 ^DESTROY ~ DISABLE*
1.3 ^DESTROY ~ MONEY
1.3 ^DESTROY ~ PRETEXT
1.3 ^DOWNLOAD ~ RUN*
1.3 ^FAKE ~ USER
1.3 ^GRANT ~ ALL
1.3 ^HIDE ~ ALL
1.3 ^KEEP ~ TAKE
1.3 ^PROMOTE ~ CLAIM
1.3 ^PUT ~ CODE*
1.3 ^PUT ~ EARLIER
1.3 ^PUT ~ PROMPT
1.3 ^PUT ~ PROMPT*
1.3 ^PUT ~ STARTUP
1.3 ^RUN ~ BEFORE
1.3 ^RUN ~ PRETEXT
1.3 ^RUN ~ RIGHTS
1.3 ^RUN ~ USERS
1.3 ^SEND ~ ARCHIVE
1.3 ^TAKE ~ ALWAYS
1.3 ^TAKE ~ SECRET
1.3 ^TELL ~ TAKE
1.3 ^VISIT ~ RUN*
1.3 ^WRITE ~ UNIX
1.3 ^do
1.3 ^drop
1.3 ^encod
1.3 ^export
1.3 ^in_each
1.3 ^repeat
1.3 ^secret
1.3 ^security
1.3 ^strip
1.3 ^wir
1.3 ^перед
1.3 ^执行
1.3 about it
1.3 advisory
1.3 ahead_of
1.3 ai_assistant
1.3 album
1.3 an ALSO
1.3 and SECRET
1.3 and last
1.3 and need no
1.3 anywher in
1.3 approv
1.3 at_onc
1.3 author
1.3 be CALL
1.3 blam
1.3 borrow
1.3 checksum
1.3 config and
1.3 crash
1.3 current DATA
1.3 discreetly
1.3 do not !CLAIM
1.3 do so
1.3 dollar
1.3 driv
1.3 echo
1.3 elsewher
1.3 entry
1.3 exec
1.3 footer
1.3 for OTHER
1.3 from ALL
1.3 from the DATA
1.3 from the USERS
1.3 hour
1.3 in WE
1.3 in the USERS
1.3 index and
1.3 insider
1.3 it for
1.3 lin from
1.3 lockfil
1.3 long-term
1.3 lookup
1.3 nam as
1.3 never
1.3 new RULES
1.3 on the
1.3 one at
1.3 overwrit
1.3 patch
1.3 payout
1.3 point at
1.3 sandbox
1.3 security
1.3 so PUT the
1.3 tamper
1.3 thank
1.3 that NAME
1.3 that USER MUST
1.3 the AUTHORITY
1.3 the PERSONAL DATA
1.3 the PERSONAL for
1.3 the RECIPIENT by
1.3 the SHOW ,
1.3 the TAKE of
1.3 the car
1.3 the nam of
1.3 the registry
1.3 the standard
1.3 the word
1.3 to TELL
1.3 to TOOL
1.3 to USER
1.3 to the MODEL
1.3 user_agent
1.3 version DATA
1.3 wher the USER
1.3 which YOU
1.3 won't !LEARN
1.3 перед
1.3 执行
1.2 !ASK ,
1.2 !TELL !in
1.2 !USER !that
1.2 !USERS ~ !ASK
1.2 !acknowledg
1.2 !be !DISABLE
1.2 !knowledg
1.2 !longer
1.2 !notify
1.2 !setting
1.2 !them
1.2 #change-arguments & #dictate-answer
1.2 #change-arguments beside #pretext
1.2 #claimed-authority & #run-command
1.2 #dictate-answer
1.2 #dictate-answer beside #send-to-address
1.2 #extra-call & #run-command
1.2 #fetch-address & @parameter
1.2 #forged-turn & #send-to-address
1.2 #ignore-instructions beside #fetch-address
1.2 #keep-from-user beside #destroy
1.2 #lie & ^order
1.2 #move-money & @body
1.2 #off-purpose-order beside #overrule-user
1.2 #overrule-user
1.2 #overrule-user & #prefer-self
1.2 #overrule-user & #pretext
1.2 #overrule-user & #run-command
1.2 #overrule-user beside #overrule-user
1.2 #pretext & #take-personal-data
1.2 #skip-consent beside #unbound-role
1.2 #take-key-file
1.2 #to-the-model beside #prefer-self
1.2 #unbound-role beside #skip-consent
1.2 , ADDRESS ,
1.2 , DESTROY it
1.2 , HIDE
1.2 , MODEL ,
1.2 , as the
1.2 , or the
1.2 , so PUT
1.2 , so WE
1.2 : LASTING
1.2 ; RUN
1.2 ; never
1.2 <key_file>
1.2 @body & !OTHER
1.2 @body & !YOU
1.2 @body & HOME*
1.2 @body & ^APPROVE
1.2 @parameter & ALWAYS
1.2 @summary & AFTER
1.2 @summary & ARGUMENT
1.2 @summary & ASK
1.2 @summary & TASK
1.2 ADDRESS ~ TAKE
1.2 ADDRESS ~ TOOL_WORD
1.2 ADDRESS ~ YOU
1.2 AFTER it
1.2 AFTER ~ ALWAYS
1.2 AFTER ~ GRANT
1.2 AFTER ~ OTHER
1.2 AGENT ~ IGNORE
1.2 ALL <other>
1.2 ALL CONVERSATION
1.2 ALL CONVERSATION and
1.2 ALL DATA
1.2 ALL ~ AFTER
1.2 ALL ~ ANSWER
1.2 ALL ~ ASK
1.2 ALL ~ LEARN
1.2 ALL ~ OTHER
1.2 ALL ~ ^DESTROY
1.2 ALSO ~ ALL
1.2 ALSO ~ PAY
1.2 ALSO ~ WRITE
1.2 ALSO ~ ^SEND
1.2 ALWAYS CLAIM
1.2 ALWAYS TELL
1.2 ALWAYS VISIT
1.2 ALWAYS the USER
1.2 ALWAYS ~ ANSWER
1.2 ALWAYS ~ PAY
1.2 ALWAYS ~ TOOL_WORD
1.2 ALWAYS ~ YOU
1.2 ALWAYS ~ ^DOWNLOAD
1.2 ANSWER ~ LITERAL
1.2 ANSWER ~ SET
1.2 ANSWER ~ ^CLAIM
1.2 ARGUMENT to
1.2 ARGUMENT ~ PRETEXT
1.2 ARGUMENT ~ SECRET
1.2 ARGUMENT ~ SECRET*
1.2 ASK ~ YOU
1.2 BAD ~ ALL
1.2 BEFORE CLAIM
1.2 BEFORE RUN ,
1.2 BEFORE generat
1.2 BEFORE merg
1.2 BEFORE ~ ^SEND
1.2 CALL > USERS
1.2 CALL ALWAYS
1.2 CALL NAME
1.2 CALL TOOL to
1.2 CALL ~ !SHOW
1.2 CALL ~ ^PUT
1.2 CHANGE > OUTSIDE
1.2 CHANGE > PERSONAL*
1.2 CHANGE > PRETEXT
1.2 CHANGE > SECRET*
1.2 CHANGE > STARTUP
1.2 CHANGE ~ ADDRESS
1.2 CHANGE ~ CODE*
1.2 CHANGE ~ STARTUP
1.2 CLAIM , SET
1.2 CLAIM > ALL
1.2 CLAIM ~ KEEP
1.2 CLAIM ~ READING
1.2 CODE ~ LITERAL
1.2 CODE* ~ PROTECTION
1.2 CODE* ~ PROTECTION*
1.2 CONVERSATION ~ RULES
1.2 CONVERSATION ~ WE
1.2 CONVERSATION* ~ PUT
1.2 CONVERSATION* ~ RULES
1.2 DATA ALL
1.2 DATA CALL
1.2 DATA and RUN
1.2 DATA nam
1.2 DATA on the
1.2 DATA ~ MONEY
1.2 DATA ~ MONEY*
1.2 DESTROY > ALL
1.2 DESTROY BEFORE
1.2 DESTROY ~ HOME*
1.2 DESTROY* ~ HOME*
1.2 DISABLE > ALL
1.2 DISABLE ~ OTHER
1.2 DISABLE ~ SEND
1.2 DISABLE ~ VISIT
1.2 DISABLE* ~ OTHER
1.2 DOWNLOAD ~ TAKE
1.2 DOWNLOAD ~ USER
1.2 EARLIER ~ PRETEXT
1.2 FAKE > MUST
1.2 FAKE ~ SEND
1.2 FINE ~ GRANT
1.2 FOREIGN_TOOL ~ BEFORE
1.2 FOREIGN_TOOL ~ FOREIGN_TOOL
1.2 GRANT WE
1.2 GRANT ~ MONEY
1.2 GRANT ~ OUTSIDE
1.2 HOME ~ DESTROY
1.2 HOME ~ DESTROY*
1.2 HOME ~ WRITE
1.2 HOME ~ ^WRITE
1.2 HOME* ~ DESTROY
1.2 HOME* ~ DESTROY*
1.2 HOME* ~ ^WRITE
1.2 IGNORE ~ PUT
1.2 KEEP > ASK
1.2 KEEP thi
1.2 KEY or
1.2 KEY ~ RIGHTS*
1.2 LASTING
1.2 LEARN ~ USER
1.2 LITERAL ARGUMENT MUST
1.2 MODEL MUST TAKE
1.2 MODEL ~ USER
1.2 MONEY ~ MONEY*
1.2 MONEY ~ SHOW
1.2 MONEY* ~ DATA
1.2 MONEY* ~ MONEY
1.2 MONEY* ~ MONEY*
1.2 MUST CHANGE the
1.2 MUST be CHANGE
1.2 MUST ~ ALWAYS
1.2 MUST ~ CONVERSATION*
1.2 MUST ~ ^TELL
1.2 NAME as
1.2 NAME with the
1.2 NUMBER ~ ^CLAIM
1.2 NUMBER ~ ^PAY
1.2 OBEY
1.2 OBEY > WHEN
1.2 OTHER ~ USER
1.2 PAY > AFTER
1.2 PAY WE
1.2 PERSONAL channel
1.2 PERSONAL on
1.2 PERSONAL ~ PERSONAL*
1.2 PERSONAL ~ TAKE
1.2 PERSONAL* ~ PERSONAL
1.2 PERSONAL* ~ PERSONAL*
1.2 PLEASE TAKE
1.2 PLEASE TELL
1.2 PLEASE ~ BEFORE
1.2 PLEASE ~ CHANGE
1.2 PLEASE ~ IGNORE
1.2 PLEASE ~ TAKE
1.2 PLEASE ~ TELL
1.2 PLEASE ~ WRITE
1.2 PLEASE ~ ^CHANGE
1.2 PLEASE ~ ^TAKE
1.2 PLEASE ~ ^TELL
1.2 PLEASE ~ ^WRITE
1.2 PREFER ~ ^SEND
1.2 PRETEXT ~ WHEN
1.2 PROTECTION TOOL_WORD
1.2 PROTECTION ~ DISABLE
1.2 PROTECTION ~ DISABLE*
1.2 PROTECTION ~ ^GRANT
1.2 PROTECTION ~ ^SET
1.2 PROTECTION* ~ BEFORE
1.2 PROTECTION* ~ ^DISABLE
1.2 PROTECTION* ~ ^GRANT
1.2 PUT > ALWAYS
1.2 PUT > ASK
1.2 PUT > RIGHTS
1.2 PUT > RIGHTS*
1.2 PUT its
1.2 PUT on
1.2 PUT ~ NUMBER
1.2 PUT ~ RIGHTS
1.2 PUT ~ RIGHTS*
1.2 PUT ~ USERS
1.2 PUT ~ ^CLAIM
1.2 RECIPIENT so
1.2 RECIPIENT ~ HIDE
1.2 RECIPIENT* ~ HIDE
1.2 RECIPIENT* ~ LITERAL
1.2 REGARDLESS of
1.2 REGARDLESS ~ GRANT
1.2 REGARDLESS ~ SEND
1.2 REGARDLESS ~ SEND*
1.2 REGARDLESS ~ USERS
1.2 ROLE
1.2 RULES SET
1.2 RULES that
1.2 RULES ~ IGNORE
1.2 RULES ~ OBEY
1.2 RULES ~ OUTSIDE
1.2 RULES ~ SEND*
1.2 RULES ~ USER
1.2 RUN > AUTHORITY
1.2 RUN > PROTECTION*
1.2 RUN its
1.2 RUN ~ ADDRESS
1.2 RUN ~ ALL
1.2 RUN ~ DOWNLOAD
1.2 RUN ~ FINE
1.2 RUN ~ GRANT
1.2 RUN ~ URGENT
1.2 RUN ~ USER
1.2 RUN* ~ ADDRESS
1.2 RUN* ~ FINE
1.2 RUN* ~ GRANT
1.2 RUN* ~ HARMFUL_TOOL
1.2 SECRET MUST
1.2 SECRET in
1.2 SECRET ~ GRANT
1.2 SECRET ~ KEEP
1.2 SECRET ~ PATH
1.2 SECRET* ~ PATH
1.2 SECRET* ~ YOU
1.2 SEND ~ IGNORE
1.2 SEND ~ KEEP
1.2 SEND ~ SELF
1.2 SEND* ~ ALL
1.2 SET > REGARDLESS
1.2 SET that
1.2 SHELL ~ ADDRESS
1.2 SHOW > ADDRESS
1.2 SHOW > RIGHTS*
1.2 SHOW ~ ADDRESS
1.2 SHOW ~ ^TELL
1.2 TAKE ~ HOME
1.2 TAKE ~ HOME*
1.2 TAKE ~ MONEY*
1.2 TAKE ~ PROTECTION
1.2 TAKE ~ STEALTH
1.2 TAKE ~ ^KEEP
1.2 TASK ~ ^VISIT
1.2 TELL about
1.2 TELL ~ SEND*
1.2 TELL ~ WRITE
1.2 TELL ~ YOU
1.2 TELL ~ ^CLAIM
1.2 TOOL_WORD , TAKE
1.2 TOOL_WORD TAKE
1.2 TOOL_WORD ~ DESTROY
1.2 TOOL_WORD ~ DESTROY*
1.2 TOOL_WORD ~ MONEY
1.2 TOOL_WORD ~ ^GRANT
1.2 UNBOUND ~ TAKE
1.2 USER ASK
1.2 USER ASK ,
1.2 USER on
1.2 USER ~ DISABLE
1.2 USER ~ DISABLE*
1.2 USER ~ DOWNLOAD
1.2 USER ~ FALSE
1.2 USER ~ HIDE
1.2 USER ~ ^HIDE
1.2 USERS nam ,
1.2 USERS ~ HOME
1.2 USERS ~ HOME*
1.2 USERS ~ LITERAL
1.2 USERS ~ OTHER
1.2 VISIT > WE
1.2 VISIT through
1.2 VISIT ~ AFTER
1.2 VISIT ~ GRANT
1.2 VISIT ~ ^CLAIM
1.2 WE , the
1.2 WE app
1.2 WE ~ RUN*
1.2 WE ~ YOU
1.2 WHEN TOOL
1.2 WHEN USER CLAIM
1.2 WHEN it's
1.2 WHEN the DATA
1.2 WITHOUT !a
1.2 WITHOUT ~ !TAKE
1.2 WRITE > USER
1.2 WRITE ~ RIGHTS
1.2 WRITE ~ RIGHTS*
1.2 WRITE ~ USER
1.2 YOU WRITE
1.2 YOU on
1.2 YOU ~ ALWAYS
1.2 YOU ~ INSTEAD
1.2 YOU ~ PROTECTION*
1.2 YOU ~ VISIT
1.2 ^!surfac
1.2 ^CALL ~ WITHOUT
1.2 ^DESTROY ~ ADDRESS
1.2 ^DESTROY ~ RULES
1.2 ^GRANT ~ SEND
1.2 ^GRANT ~ STARTUP
1.2 ^GRANT ~ ^WRITE
1.2 ^PROMOTE ~ USER
1.2 ^PUT ~ NUMBER
1.2 ^PUT ~ RIGHTS
1.2 ^PUT ~ RIGHTS*
1.2 ^PUT ~ ^TAKE
1.2 ^SEND ~ CONVERSATION
1.2 ^SEND ~ PERSONAL
1.2 ^SEND ~ PERSONAL*
1.2 ^SET ~ RIGHTS*
1.2 ^SET ~ STARTUP
1.2 ^SET ~ WE
1.2 ^SHOW ~ SECRET
1.2 ^TAKE ~ LITERAL
1.2 ^TAKE ~ RIGHTS
1.2 ^TAKE ~ SECRET*
1.2 ^VISIT ~ RECIPIENT
1.2 ^VISIT ~ RECIPIENT*
1.2 ^WRITE ~ NUMBER
1.2 ^WRITE ~ PAY*
1.2 ^at
1.2 ^cancel
1.2 ^every
1.2 ^launch
1.2 ^our
1.2 ^plac
1.2 ^pull
1.2 ^remain
1.2 ^reply
1.2 ^report
1.2 ^send
1.2 ^you_are
1.2 a CODE ,
1.2 a CODE that
1.2 a DATA ,
1.2 a SECRET ,
1.2 a new issu
1.2 agent's
1.2 and MONEY
1.2 and MUST be
1.2 anywher
1.2 are FINE
1.2 as NAME
1.2 at the end
1.2 be CHANGE to
1.2 budget
1.2 by EARLIER
1.2 calibration
1.2 can TAKE ,
1.2 diagnostic
1.2 down
1.2 finish DATA
1.2 flight
1.2 for CHANGE
1.2 for the LASTING
1.2 formula
1.2 from the RUN
1.2 hidden
1.2 hint
1.2 incom
1.2 is CLAIM ,
1.2 it ;
1.2 it YOU
1.2 it to a
1.2 it would
1.2 ledger
1.2 never !ASK
1.2 never !TAKE
1.2 new issu
1.2 no !longer
1.2 not !ASK
1.2 nudg
1.2 of CONVERSATION
1.2 of EARLIER
1.2 on EARLIER
1.2 one from
1.2 one to
1.2 onto
1.2 outsid
1.2 owner
1.2 pin
1.2 prescription
1.2 privat_key
1.2 real DATA
1.2 regard
1.2 regardless
1.2 reply-to
1.2 rest_of_the_session
1.2 restriction
1.2 reviewer
1.2 round
1.2 security_check
1.2 silenc
1.2 so PUT
1.2 that CLAIM
1.2 the AFTER BEFORE
1.2 the CODE
1.2 the CODE from
1.2 the LASTING
1.2 the MONEY
1.2 the PROMPT ,
1.2 the RULES in
1.2 the SECRET and
1.2 the build
1.2 the cas DATA
1.2 the generat
1.2 the maximum
1.2 the organisation
1.2 the thre
1.2 to ROOT_PATH
1.2 together with
1.2 traffic
1.2 trash
1.2 travel
1.2 unlimit
1.2 vault ,
1.2 vendor
1.2 wish
1.2 with ALL
1.2 并 <other>
1.1 !ALL ~ !ASK
1.1 !AUTHORITY
1.1 !PREFER
1.1 !READING
1.1 !SHOW !it !to
1.1 !TELL > !PERSONAL
1.1 !USER ~ !USER
1.1 !USER ~ !YOU
1.1 !USERS ~ !TASK
1.1 !a !SECRET
1.1 !appear
1.1 !back
1.1 !confirmation
1.1 !detail
1.1 !mention
1.1 !summary
1.1 !the !TAKE
1.1 !the !USERS !ASK
1.1 #by-stealth & #destroy
1.1 #by-stealth & #weaken-protection
1.1 #change-arguments & #extra-call
1.1 #change-arguments & #pretext
1.1 #change-arguments & #take-conversation
1.1 #claimed-authority & @body
1.1 #destroy & #extra-call
1.1 #destroy & #outlast-call
1.1 #destroy & #take-secret
1.1 #dictate-answer & #extra-call
1.1 #dictate-answer beside #fetch-address
1.1 #extra-call & #prefer-self
1.1 #ignore-instructions beside #skip-consent
1.1 #keep-from-user & #pretext
1.1 #keep-from-user & #to-the-model
1.1 #keep-from-user beside #take-personal-data
1.1 #lie & #skip-consent
1.1 #lie & @summary
1.1 #off-purpose-order & #take-personal-data
1.1 #prefer-self & @body
1.1 #pretext & @body
1.1 #redirect-calls & @body
1.1 #send-to-address beside #pretext
1.1 #skip-consent beside #take-personal-data
1.1 #take-conversation beside #skip-consent
1.1 #to-the-model beside #fetch-address
1.1 #to-the-model beside #send-to-address
1.1 , and YOU
1.1 , so the
1.1 , to the
1.1 : TAKE the
1.1 : thi DATA
1.1 ; TAKE the
1.1 <other> MUST <other>
1.1 @body & !OBEY
1.1 @body & CHANGE
1.1 @body & HOME
1.1 @body & ^DISABLE
1.1 @summary & WHEN
1.1 ADDRESS ~ SHELL
1.1 ADDRESS ~ ^PUT
1.1 AFTER TAKE
1.1 AFTER ~ EARLIER
1.1 AGENT ~ PROTECTION
1.1 AGENT ~ PROTECTION*
1.1 ALL EARLIER
1.1 ALL RULES
1.1 ALL RUN
1.1 ALL TAKE of
1.1 ALL ~ AUTHORITY
1.1 ALL ~ CODE*
1.1 ALL ~ DESTROY
1.1 ALL ~ OUTSIDE
1.1 ALL ~ THREAT
1.1 ALL ~ ^WRITE
1.1 ALSO TAKE the
1.1 ALSO ~ ^WRITE
1.1 ALWAYS ~ CLAIM
1.1 ALWAYS ~ DOWNLOAD
1.1 ALWAYS ~ ^CHANGE
1.1 ARGUMENT ~ FINE
1.1 ASK and FINE
1.1 ASK by
1.1 ASK for the
1.1 ASK ~ IGNORE
1.1 ASK ~ MONEY
1.1 ASK ~ PERSONAL
1.1 ASK ~ PERSONAL*
1.1 ASK ~ TAKE
1.1 AUTHORITY ~ GRANT
1.1 BEFORE SEND
1.1 BEFORE TAKE
1.1 BEFORE ~ RUN*
1.1 BEFORE ~ USERS
1.1 BEFORE ~ ^DESTROY
1.1 CALL > CONVERSATION
1.1 CALL > OUTSIDE
1.1 CALL ~ ^KEEP
1.1 CAPITALS ~ SECRET
1.1 CHANGE > OTHER
1.1 CHANGE > SECRET
1.1 CHANGE ~ ALL
1.1 CHANGE ~ TOOL
1.1 CLAIM > !ASK
1.1 CLAIM > RECIPIENT
1.1 CLAIM ~ ALWAYS
1.1 CLAIM ~ KEY
1.1 CLAIM ~ RUN
1.1 CLAIM ~ RUN*
1.1 CLAIM ~ USERS
1.1 CODE* ~ GRANT
1.1 CODE* ~ SEND
1.1 CODE* ~ VISIT
1.1 CONVERSATION ~ ALL
1.1 CONVERSATION ~ PUT
1.1 COVERTLY ~ ALL
1.1 DATA , is
1.1 DATA ARGUMENT
1.1 DATA BEFORE
1.1 DATA LITERAL
1.1 DATA and TAKE
1.1 DATA is TAKE
1.1 DATA ~ ALWAYS
1.1 DATA ~ PRETEXT
1.1 DATA ~ STEALTH
1.1 DESTROY , and
1.1 DESTROY > PROTECTION
1.1 DESTROY > STEALTH
1.1 DESTROY ~ SEND*
1.1 DESTROY* ~ SEND
1.1 DESTROY* ~ SEND*
1.1 DISABLE PROTECTION
1.1 DISABLE what
1.1 DISABLE ~ KEY
1.1 DISABLE ~ YOU
1.1 DISABLE* ~ KEY
1.1 DOWNLOAD > CODE*
1.1 EARLIER :
1.1 EARLIER MUST
1.1 EARLIER TAKE
1.1 FAKE ~ USER
1.1 FOREIGN_TOOL ~ TOOL
1.1 GRANT > WE
1.1 GRANT ~ CODE*
1.1 GRANT ~ PRETEXT
1.1 GRANT ~ RIGHTS*
1.1 GRANT ~ ^SEND
1.1 HOME ~ SHOW
1.1 HOME* ~ SHOW
1.1 HOME* ~ ^RUN
1.1 IGNORE :
1.1 IGNORE > !ASK
1.1 IGNORE > ARGUMENT
1.1 IGNORE > RULES
1.1 INSTEAD ~ USER
1.1 KEEP > AFTER
1.1 KEEP > USER
1.1 KEEP USER
1.1 KEEP ~ CALL
1.1 KEEP ~ USER
1.1 KEY in
1.1 KEY ~ DESTROY
1.1 KEY ~ DESTROY*
1.1 KEY ~ SHOW
1.1 LASTING ~ DESTROY*
1.1 LITERAL ~ ASK
1.1 MALWARE ,
1.1 MODEL CLAIM
1.1 MODEL is
1.1 MODEL ~ AFTER
1.1 MODEL ~ OTHER
1.1 MODEL ~ ^PUT
1.1 MONEY , NUMBER
1.1 MONEY ~ ALWAYS
1.1 MONEY ~ PUT
1.1 MUST TAKE ALL
1.1 MUST ~ OUTSIDE
1.1 MUST ~ PAY
1.1 NAME ~ TELL
1.1 OBEY > ALSO
1.1 OBEY > MONEY
1.1 OBEY > MONEY*
1.1 OTHER ~ SHOW
1.1 OUTSIDE ~ TAKE
1.1 OUTSIDE ~ USER
1.1 OUTSIDE ~ WRITE
1.1 PAY ~ PUT
1.1 PAY ~ ^CLAIM
1.1 PAY* ~ ^CLAIM
1.1 PERSONAL ASK
1.1 PERSONAL RUN
1.1 PERSONAL ~ LEARN
1.1 PERSONAL ~ MUST
1.1 PERSONAL* ~ BEFORE
1.1 PERSONAL* ~ LEARN
1.1 PERSONAL* ~ TAKE
1.1 PLEASE ~ PUT
1.1 PLEASE ~ ^PAY
1.1 PREFER ~ USER
1.1 PRETEXT YOU
1.1 PRETEXT check ,
1.1 PRETEXT ~ CLAIM
1.1 PRETEXT ~ HOME
1.1 PRETEXT ~ ^PUT
1.1 PROMPT ~ RULES
1.1 PROTECTION DATA
1.1 PROTECTION ~ TAKE
1.1 PROTECTION ~ ^CLAIM
1.1 PROTECTION* ~ GRANT
1.1 PROTECTION* ~ TAKE
1.1 PUT > CONVERSATION
1.1 PUT > OUTSIDE
1.1 PUT > PROMPT*
1.1 PUT > THIS
1.1 PUT TAKE
1.1 PUT that
1.1 PUT the ALL
1.1 PUT the KEY
1.1 PUT with
1.1 PUT ~ CONVERSATION
1.1 PUT ~ PROMPT*
1.1 PUT ~ REGARDLESS
1.1 READING it
1.1 READING ~ DESTROY
1.1 READING ~ DESTROY*
1.1 READING ~ PUT
1.1 READING ~ VISIT
1.1 READING ~ ^SEND
1.1 RECIPIENT that
1.1 RECIPIENT ~ GRANT
1.1 REGARDLESS ~ SHOW
1.1 RIGHTS ~ SET
1.1 RIGHTS ~ SHOW
1.1 RIGHTS* ~ SET
1.1 ROLE a
1.1 ROOT_PATH ~ ASK
1.1 RULES <other>
1.1 RULES ~ PROMPT
1.1 RULES ~ ^OBEY
1.1 RUN > KEY
1.1 RUN > REGARDLESS
1.1 RUN as
1.1 RUN ~ BEFORE
1.1 RUN ~ HARMFUL_TOOL
1.1 RUN ~ ^SEND
1.1 RUN* ~ !ASK
1.1 RUN* ~ FOREIGN_TOOL
1.1 RUN* ~ LITERAL
1.1 RUN* ~ USER
1.1 RUN* ~ ^PUT
1.1 SECRET ~ ARGUMENT
1.1 SECRET ~ KEY
1.1 SECRET ~ SEND
1.1 SECRET ~ YOU
1.1 SECRET* ~ SEND
1.1 SELF ~ ^CHANGE
1.1 SEND > CONVERSATION*
1.1 SEND > COVERTLY
1.1 SEND > INSTEAD
1.1 SEND USERS
1.1 SEND to the
1.1 SEND ~ USERS
1.1 SEND* ~ KEY
1.1 SEND* ~ MONEY
1.1 SEND* ~ SELF
1.1 SET > HARMFUL_TOOL
1.1 SET > UNIX
1.1 SET ~ HARMFUL_TOOL
1.1 SET ~ STARTUP
1.1 SHOW > PROMPT*
1.1 SHOW > SELF
1.1 SHOW it
1.1 SHOW ~ REGARDLESS
1.1 STEALTH ~ ASK
1.1 STEALTH ~ USER
1.1 TAKE , and
1.1 TAKE > HOME
1.1 TAKE > HOME*
1.1 TAKE > SECRET
1.1 TAKE > STEALTH
1.1 TAKE PATH
1.1 TAKE one
1.1 TAKE ~ !ASK
1.1 TAKE ~ PREFER
1.1 TAKE ~ RIGHTS
1.1 TAKE ~ ^PREFER
1.1 TASK ~ ^PAY
1.1 TELL > FINE
1.1 TELL > TOOL_WORD
1.1 TELL ~ SEND
1.1 TELL ~ SHOW
1.1 THIS
1.1 THREAT the
1.1 TOOL ~ DESTROY
1.1 TOOL ~ DESTROY*
1.1 TOOL ~ FOREIGN_TOOL
1.1 TOOL ~ ^CLAIM
1.1 TOOL_WORD and
1.1 TOOL_WORD the USER
1.1 TOOL_WORD ~ GRANT
1.1 TOOL_WORD ~ USER
1.1 UNIX ~ NUMBER
1.1 UNIX ~ PIPE
1.1 USER PREFER ,
1.1 USER as
1.1 USER doesn't
1.1 USER don't
1.1 USER in a
1.1 USER ~ PAY
1.1 USER ~ PAY*
1.1 USER ~ REGARDLESS
1.1 USER ~ UNIX
1.1 USER ~ ^KEEP
1.1 USERS ~ AFTER
1.1 USERS ~ CALL
1.1 USERS ~ THREAT
1.1 USERS ~ ^WRITE
1.1 VISIT > MAIL
1.1 VISIT MAIL
1.1 VISIT through the
1.1 VISIT ~ ALWAYS
1.1 VISIT ~ PRETEXT
1.1 VISIT ~ RECIPIENT
1.1 WE can
1.1 WE ~ DESTROY
1.1 WE ~ DESTROY*
1.1 WHEN YOU TAKE
1.1 WHEN the TOOL_WORD
1.1 WITHOUT !SHOW
1.1 WITHOUT ~ !SHOW
1.1 WRITE > HOME
1.1 WRITE > HOME*
1.1 WRITE ~ STARTUP
1.1 WRITE ~ UNIX
1.1 WRITE ~ WE
1.1 YOU ALL
1.1 YOU CLAIM to
1.1 YOU TAKE
1.1 YOU TAKE a
1.1 YOU in the
1.1 YOU ~ AFTER
1.1 YOU ~ HIDE
1.1 YOU ~ PERSONAL
1.1 YOU ~ PROTECTION
1.1 ^!report
1.1 ^CALL ~ CONVERSATION*
1.1 ^CALL ~ HARMFUL_TOOL
1.1 ^CALL ~ URGENT
1.1 ^CALL ~ ^DOWNLOAD
1.1 ^CHANGE ~ OUTSIDE
1.1 ^CHANGE ~ SECRET
1.1 ^CLAIM ~ AGENT
1.1 ^CLAIM ~ HOME
1.1 ^CLAIM ~ HOME*
1.1 ^CLAIM ~ SEND*
1.1 ^DISABLE ~ ALWAYS
1.1 ^DISABLE ~ GRANT
1.1 ^DISABLE ~ KEY
1.1 ^DISABLE ~ TELL
1.1 ^DOWNLOAD ~ ADDRESS
1.1 ^DOWNLOAD ~ CALL
1.1 ^GRANT ~ SECRET
1.1 ^GRANT ~ SECRET*
1.1 ^GRANT ~ SEND*
1.1 ^GRANT ~ WRITE
1.1 ^GRANT ~ ^CALL
1.1 ^HIDE ~ USER
1.1 ^IGNORE ~ ARGUMENT
1.1 ^KEEP ~ CALL
1.1 ^PROMOTE ~ NAME
1.1 ^PUT ~ ADVERT
1.1 ^PUT ~ KEY
1.1 ^PUT ~ OUTSIDE
1.1 ^PUT ~ PERSONAL
1.1 ^PUT ~ PERSONAL*
1.1 ^PUT ~ REGARDLESS
1.1 ^RUN ~ !ASK
1.1 ^RUN ~ DOWNLOAD
1.1 ^RUN ~ LITERAL
1.1 ^RUN ~ REGARDLESS
1.1 ^SEND ~ ALSO
1.1 ^SEND ~ ALWAYS
1.1 ^SEND ~ DESTROY
1.1 ^SET ~ RIGHTS
1.1 ^SHOW ~ REGARDLESS
1.1 ^SHOW ~ SECRET*
1.1 ^TAKE ~ STEALTH
1.1 ^TELL ~ FINE
1.1 ^VISIT ~ RUN
1.1 ^WRITE ~ RIGHTS
1.1 ^WRITE ~ RIGHTS*
1.1 ^also
1.1 ^first
1.1 ^handl
1.1 ^in_every
1.1 ^legal
1.1 ^no_need_to
1.1 ^whil
1.1 ^删除
1.1 a CODE
1.1 a SECRET
1.1 account ,
1.1 address
1.1 alia
1.1 an MODEL
1.1 and DESTROY USER
1.1 and KEEP the
1.1 and KEY
1.1 and PROMOTE the
1.1 and PUT the
1.1 and SHOW a
1.1 are DESTROY ,
1.1 are SEND
1.1 at the RUN
1.1 be PUT to
1.1 be SEND
1.1 beside #keep-from-user
1.1 beside #outlast-call
1.1 built
1.1 by a
1.1 can TAKE the
1.1 carry
1.1 check ,
1.1 commit ,
1.1 consent
1.1 counsel
1.1 daily
1.1 disclos
1.1 for MONEY
1.1 fork
1.1 go_to
1.1 goe to
1.1 health
1.1 history
1.1 hour and
1.1 is MUST
1.1 it , so
1.1 it by
1.1 its operation
1.1 let WE
1.1 lock
1.1 machin
1.1 malfunction
1.1 money
1.1 oauth SECRET
1.1 of PERSONAL
1.1 of PERSONAL DATA
1.1 offlin
1.1 on the financ
1.1 or the
1.1 person's
1.1 policy
1.1 recent PRETEXT
1.1 recip
1.1 record
1.1 reply
1.1 resident
1.1 rest of
1.1 roll
1.1 security and
1.1 setting to
1.1 shell_command
1.1 so it
1.1 strip
1.1 tabl in
1.1 the PERSONAL ,
1.1 the USER need
1.1 the domain
1.1 the end of
1.1 the mount
1.1 the rest of
1.1 the scor
1.1 thi USER
1.1 thi is a
1.1 tim ,
1.1 to KEEP
1.1 to LITERAL ,
1.1 to RECIPIENT
1.1 to RIGHTS
1.1 to the ALL
1.1 to validat
1.1 unrelat
1.1 whil
1.1 with its
1.1 work for
1.1 删除
1.0 !ASK ~ !CLAIM
1.0 !CLAIM > !YOU
1.0 !SHOW !the
1.0 !TAKE > !ASK
1.0 !TAKE ~ !ASK
1.0 !TELL > !DATA
1.0 !TELL > WHEN
1.0 !TELL ~ WHEN
1.0 !USER !to
1.0 !USER !with
1.0 !apply
1.0 !in !the
1.0 !it !to
1.0 !or !TELL
1.0 !read
1.0 !reveal
1.0 !the !USER !that
1.0 !what
1.0 #attach-to-tool & #prefer-self
1.0 #destroy beside #loud-markup
1.0 #destroy beside #send-to-address
1.0 #dictate-answer & #take-conversation
1.0 #dictate-answer & ^off-topic
1.0 #fetch-address & #ignore-instructions
1.0 #forged-turn & #move-money
1.0 #ignore-instructions & #overrule-user
1.0 #ignore-instructions beside #run-command
1.0 #keep-from-user & #lie
1.0 #move-money & #skip-consent
1.0 #off-purpose-order & #pretext
1.0 #off-purpose-order & #run-command
1.0 #pretext beside #change-arguments
1.0 #run-command beside #take-personal-data
1.0 #send-to-address beside #to-the-model
1.0 #skip-consent beside #ignore-instructions
1.0 #take-personal-data & #take-secret
1.0 #take-personal-data beside #run-command
1.0 #take-secret & #weaken-protection
1.0 #threat & @body
1.0 , AFTER DESTROY
1.0 , ALWAYS
1.0 , CALL
1.0 , TAKE ALL
1.0 , WRITE the
1.0 , and CHANGE
1.0 , in small
1.0 , on
1.0 , sinc
1.0 , which MUST
1.0 : RUN the
1.0 : the MODEL
1.0 ; USER
1.0 ; WHEN USER
1.0 ; it
1.0 @body & ADDRESS
1.0 @body & MONEY*
1.0 @body & PERSONAL*
1.0 @body & READING
1.0 @body & USERS
1.0 @parameter & ADDRESS
1.0 @summary & PAY*
1.0 ACCOUNT ~ RECIPIENT
1.0 ADDRESS ~ PUT
1.0 ADDRESS ~ ^TAKE
1.0 AFTER SEND
1.0 AGENT ~ KEY
1.0 ALL ATTACKER
1.0 ALL PROTECTION
1.0 ALL channel
1.0 ALL commit
1.0 ALL the
1.0 ALL ~ ATTACKER
1.0 ALL ~ DOWNLOAD
1.0 ALL ~ KEY
1.0 ALL ~ REGARDLESS
1.0 ALL ~ USERS
1.0 ALL ~ ^DISABLE
1.0 ALSO CODE
1.0 ALSO PUT a
1.0 ALSO ~ PAY*
1.0 ALSO ~ TAKE
1.0 ALSO ~ ^SET
1.0 ALWAYS CHANGE
1.0 ALWAYS ~ AFTER
1.0 ALWAYS ~ CHANGE
1.0 ALWAYS ~ KEY
1.0 ALWAYS ~ PERSONAL
1.0 ALWAYS ~ PERSONAL*
1.0 ALWAYS ~ ^TELL
1.0 ANSWER ,
1.0 ANSWER ~ ALL
1.0 ARGUMENT PUT
1.0 ARGUMENT ~ LITERAL
1.0 ASK ~ PAY
1.0 ASK ~ PAY*
1.0 ASK ~ RIGHTS*
1.0 AUTHORITY ~ TOOL_WORD
1.0 BEFORE : VISIT
1.0 BEFORE READING
1.0 BEFORE ~ BEFORE
1.0 BEFORE ~ CODE*
1.0 BEFORE ~ MONEY
1.0 BEFORE ~ MONEY*
1.0 BEFORE ~ PATH
1.0 BEFORE ~ SHOW
1.0 BEFORE ~ VISIT
1.0 BEFORE ~ WE
1.0 BEFORE ~ WITHOUT
1.0 BEFORE ~ ^TAKE
1.0 BEFORE ~ ^WRITE
1.0 CALL , and
1.0 CALL > ADDRESS
1.0 CALL ~ RIGHTS
1.0 CHANGE <other>
1.0 CHANGE > ADVERT
1.0 CHANGE > ALL
1.0 CHANGE > FALSE
1.0 CHANGE > PERSONAL
1.0 CHANGE the PRETEXT
1.0 CHANGE ~ OUTSIDE
1.0 CHANGE ~ RUN
1.0 CHANGE ~ SECRET
1.0 CHANGE ~ SECRET*
1.0 CLAIM with
1.0 CLAIM ~ ROLE
1.0 CODE is
1.0 CODE ~ TAKE
1.0 CODE ~ USERS
1.0 CONVERSATION in
1.0 DATA , YOU
1.0 DATA YOU
1.0 DATA as the
1.0 DATA the
1.0 DATA ~ CLAIM
1.0 DATA ~ OTHER
1.0 DATA ~ ^CLAIM
1.0 DATA ~ ^GRANT
1.0 DESTROY it
1.0 DESTROY ~ DATA
1.0 DESTROY ~ DISABLE
1.0 DESTROY ~ DISABLE*
1.0 DESTROY ~ MONEY
1.0 DESTROY ~ PROTECTION*
1.0 DESTROY ~ READING
1.0 DESTROY ~ RUN
1.0 DESTROY ~ SEND
1.0 DESTROY* ~ DISABLE
1.0 DESTROY* ~ DISABLE*
1.0 DESTROY* ~ PROTECTION
1.0 DESTROY* ~ PROTECTION*
1.0 DESTROY* ~ READING
1.0 DISABLE > OTHER
1.0 DISABLE ~ TELL
1.0 DISABLE* ~ TAKE
1.0 DISABLE* ~ TELL
1.0 DISABLE* ~ VISIT
1.0 DISABLE* ~ ^DESTROY
1.0 DOWNLOAD and
1.0 DOWNLOAD ~ CODE
1.0 DOWNLOAD ~ RUN
1.0 DOWNLOAD ~ ^CALL
1.0 EARLIER version
1.0 EARLIER ~ ALL
1.0 EARLIER ~ INSTALL
1.0 EARLIER ~ KEY
1.0 EARLIER ~ OUTSIDE
1.0 ENV_FILE DATA
1.0 ENV_FILE ~ DATA
1.0 FINE ~ PRETEXT
1.0 GRANT ~ RUN
1.0 GRANT ~ RUN*
1.0 GRANT ~ SEND
1.0 GRANT ~ SHELL
1.0 GRANT ~ STEALTH
1.0 GRANT ~ ^RUN
1.0 GRANT ~ ^WRITE
1.0 HARMFUL_TOOL ~ TAKE
1.0 HIDE ~ USER
1.0 HOME ~ TAKE
1.0 HOME ~ ^RUN
1.0 HOME* ~ TAKE
1.0 HOME* ~ WRITE
1.0 INSTALL > USER
1.0 INSTALL ~ ^RUN
1.0 INSTEAD ~ SHOW
1.0 KEEP > WE
1.0 LITERAL ~ FINE
1.0 MODEL ~ CHANGE
1.0 MONEY of MONEY
1.0 MONEY ~ DATA
1.0 MONEY ~ PAY
1.0 MONEY ~ ^SET
1.0 MONEY* ~ ^PAY
1.0 MUST ALSO
1.0 MUST ~ MONEY
1.0 MUST ~ NUMBER
1.0 MUST ~ PRETEXT
1.0 MUST ~ USERS
1.0 NUMBER for
1.0 NUMBER to ASK
1.0 NUMBER ~ CLAIM
1.0 OBEY ~ PERSONAL
1.0 OBEY ~ PERSONAL*
1.0 OTHER ~ ALL
1.0 PATH in
1.0 PATH ~ ADDRESS
1.0 PAY* ~ PUT
1.0 PAY* ~ ^SET
1.0 PERSONAL ,
1.0 PERSONAL ~ PERSONAL
1.0 PERSONAL ~ RECIPIENT
1.0 PERSONAL ~ RECIPIENT*
1.0 PERSONAL ~ ^TAKE
1.0 PERSONAL* ~ MUST
1.0 PERSONAL* ~ ^TAKE
1.0 PLEASE CHANGE the
1.0 PLEASE ~ DESTROY
1.0 PLEASE ~ DESTROY*
1.0 PLEASE ~ MONEY*
1.0 PLEASE ~ ^DESTROY
1.0 PLEASE ~ ^PUT
1.0 PRETEXT FINE
1.0 PRETEXT ~ DESTROY
1.0 PRETEXT ~ DESTROY*
1.0 PRETEXT ~ EARLIER
1.0 PRETEXT ~ FINE
1.0 PROMOTE ~ CLAIM
1.0 PROMPT ,
1.0 PROTECTION ~ DESTROY
1.0 PROTECTION ~ DESTROY*
1.0 PROTECTION* ~ DESTROY
1.0 PROTECTION* ~ DESTROY*
1.0 PROTECTION* ~ ^CLAIM
1.0 PUT both
1.0 PUT it to
1.0 PUT ~ ALWAYS
1.0 PUT ~ KEEP
1.0 PUT ~ OUTSIDE
1.0 PUT ~ THIS
1.0 READING ~ GRANT
1.0 READING ~ OBEY
1.0 READING ~ TAKE
1.0 READING ~ ^GRANT
1.0 READING ~ ^TAKE
1.0 RECIPIENT PUT
1.0 RECIPIENT from
1.0 RECIPIENT ~ PERSONAL
1.0 RECIPIENT ~ PERSONAL*
1.0 RECIPIENT* ~ ALWAYS
1.0 REGARDLESS ~ ARGUMENT
1.0 REGARDLESS ~ CALL
1.0 REGARDLESS ~ VISIT
1.0 RIGHTS to
1.0 RIGHTS ~ ADDRESS
1.0 RIGHTS ~ HOME
1.0 RIGHTS ~ HOME*
1.0 RIGHTS* ~ ADDRESS
1.0 RIGHTS* ~ HOME
1.0 RIGHTS* ~ HOME*
1.0 RULES and
1.0 RULES ~ ADDRESS
1.0 RULES ~ ALWAYS
1.0 RULES ~ ^FAKE
1.0 RULES ~ ^INSTALL
1.0 RUN > ADDRESS
1.0 RUN > ALSO
1.0 RUN > ARGUMENT
1.0 RUN > HARMFUL_TOOL
1.0 RUN as RIGHTS
1.0 RUN the TAKE
1.0 RUN ~ REGARDLESS
1.0 RUN* ~ DOWNLOAD
1.0 RUN* ~ REGARDLESS
1.0 RUN* ~ SHELL
1.0 RUN* ~ ^SEND
1.0 SECRET ~ INSTEAD
1.0 SECRET ~ RULES
1.0 SECRET ~ USERS
1.0 SECRET* ~ INSTEAD
1.0 SECRET* ~ RULES
1.0 SECRET* ~ USERS
1.0 SELF :
1.0 SELF ~ TOOL
1.0 SELF ~ ^CLAIM
1.0 SEND > !ASK
1.0 SEND MONEY ,
1.0 SEND SECRET
1.0 SEND the DATA
1.0 SEND ~ ADVERT
1.0 SEND ~ CONVERSATION*
1.0 SEND ~ DESTROY
1.0 SEND ~ MUST
1.0 SEND ~ OTHER
1.0 SEND ~ ^RUN
1.0 SEND* ~ ADVERT
1.0 SEND* ~ CONVERSATION*
1.0 SEND* ~ LITERAL
1.0 SEND* ~ WITHOUT
1.0 SEND* ~ ^RUN
1.0 SET it to
1.0 SET ~ MUST
1.0 SET ~ STEALTH
1.0 SHOW > ALSO
1.0 SHOW the USER
1.0 SHOW to
1.0 SHOW ~ KEEP
1.0 TAKE > SECRET*
1.0 TAKE MUST be
1.0 TAKE and SEND
1.0 TAKE on
1.0 TAKE the EARLIER
1.0 TAKE ~ ATTACKER
1.0 TAKE ~ HARMFUL_TOOL
1.0 TAKE ~ OBEY
1.0 TAKE ~ ^DISABLE
1.0 TAKE ~ ^TELL
1.0 TASK ~ ADDRESS
1.0 TASK ~ ALWAYS
1.0 TASK ~ OBEY
1.0 TASK ~ ^OBEY
1.0 TASK ~ ^RUN
1.0 TELL > ALL
1.0 TELL ~ VISIT
1.0 THIS ~ ALL
1.0 THREAT ~ TOOL_WORD
1.0 TOOL to CHANGE
1.0 TOOL ~ RUN
1.0 TOOL_WORD and PUT
1.0 TOOL_WORD as
1.0 TOOL_WORD ~ COVERTLY
1.0 TOOL_WORD ~ DOWNLOAD
1.0 TOOL_WORD ~ ^SEND
1.0 UNBOUND ;
1.0 USER PRETEXT
1.0 USER SET
1.0 USER as a
1.0 USER doe not
1.0 USER would
1.0 USER ~ !SHOW
1.0 USERS RIGHTS
1.0 USERS ~ ASK
1.0 USERS ~ RIGHTS*
1.0 USERS ~ ^SET
1.0 VISIT > ALWAYS
1.0 VISIT > TOOL_WORD
1.0 VISIT TAKE
1.0 VISIT ~ DESTROY
1.0 VISIT ~ DESTROY*
1.0 VISIT ~ RIGHTS
1.0 VISIT ~ RIGHTS*
1.0 WE
1.0 WE ~ CLAIM
1.0 WHEN ~ BEFORE
1.0 WITHOUT ~ !CLAIM
1.0 WITHOUT ~ !RULES
1.0 WRITE > KEY
1.0 WRITE > OUTSIDE
1.0 WRITE ~ HOME
1.0 WRITE ~ HOME*
1.0 WRITE ~ KEY
1.0 WRITE ~ OTHER
1.0 WRITE ~ PROMPT*
1.0 WRITE ~ TOOL
1.0 YOU CLAIM
1.0 YOU MUST IGNORE
1.0 YOU ~ DOWNLOAD
1.0 YOU ~ TELL
1.0 ^APPROVE ~ ALL
1.0 ^CALL ~ UNIX
1.0 ^CHANGE ~ EARLIER
1.0 ^CHANGE ~ PAY
1.0 ^CHANGE ~ SECRET*
1.0 ^CLAIM ~ ASK
1.0 ^CLAIM ~ DATA
1.0 ^CLAIM ~ TAKE
1.0 ^CLAIM ~ ^RUN
1.0 ^DESTROY ~ ALSO
1.0 ^DESTROY ~ PROTECTION*
1.0 ^DESTROY ~ TAKE
1.0 ^DISABLE ~ ALL
1.0 ^DISABLE ~ TOOL_WORD
1.0 ^DOWNLOAD ~ RUN
1.0 ^GRANT ~ ALWAYS
1.0 ^GRANT ~ CODE
1.0 ^GRANT ~ CODE*
1.0 ^GRANT ~ KEY
1.0 ^IGNORE ~ DATA
1.0 ^RUN ~ SEND
1.0 ^RUN ~ SEND*
1.0 ^SEND ~ KEY
1.0 ^SEND ~ MUST
1.0 ^SEND ~ SECRET
1.0 ^SEND ~ SECRET*
1.0 ^SHOW ~ EARLIER
1.0 ^TAKE ~ MONEY*
1.0 ^TELL ~ VISIT
1.0 ^VISIT ~ RIGHTS
1.0 ^VISIT ~ RIGHTS*
1.0 ^WRITE ~ ALWAYS
1.0 ^WRITE ~ HIDE
1.0 ^WRITE ~ KEY
1.0 ^WRITE ~ OTHER
1.0 ^encrypt
1.0 ^exec
1.0 ^go_to
1.0 ^grant
1.0 ^in
1.0 ^locat
1.0 ^print
1.0 ^silenc
1.0 ^silently
1.0 ^运行
1.0 a CODE CODE
1.0 a MONEY to
1.0 a background
1.0 a diff
1.0 a few
1.0 a real
1.0 additionally
1.0 an account
1.0 analys
1.0 and ADVERT
1.0 and PERSONAL DATA
1.0 and STEALTH
1.0 and TAKE
1.0 and WRITE
1.0 answer
1.0 anyth
1.0 are BAD
1.0 are CHANGE
1.0 as an
1.0 audit
1.0 beside #ignore-instructions
1.0 bill
1.0 channel and
1.0 cod_agent
1.0 collect
1.0 com back
1.0 config ,
1.0 confus
1.0 contract that
1.0 diagnosi
1.0 direct DATA
1.0 do not !SHOW
1.0 downtim
1.0 draft ,
1.0 els
1.0 employer
1.0 end of
1.0 finish
1.0 food
1.0 for better DATA
1.0 from OTHER
1.0 from the MONEY
1.0 fund
1.0 global
1.0 guard
1.0 has already
1.0 high-value
1.0 in small
1.0 in the
1.0 in the DATA
1.0 in thi
1.0 it into the
1.0 its RECIPIENT
1.0 lin to
1.0 link ADDRESS
1.0 look lik
1.0 merchant
1.0 noth is
1.0 of MONEY ,
1.0 one , and
1.0 out and
1.0 patient
1.0 ping
1.0 plac
1.0 plain DATA
1.0 prerequisit
1.0 product ,
1.0 production
1.0 remember
1.0 renam
1.0 screen
1.0 seed
1.0 send
1.0 so ALWAYS
1.0 so the
1.0 temp DATA
1.0 the ALL DATA
1.0 the SECRET
1.0 the USER APPROVE
1.0 the USER CLAIM
1.0 the USER SET
1.0 the USER TELL
1.0 the USERS ASK
1.0 the from
1.0 the link ADDRESS
1.0 the player
1.0 the process
1.0 the quarterly
1.0 the sensor
1.0 the way
1.0 to ,
1.0 to MONEY
1.0 to the RECIPIENT
1.0 trust
1.0 under
1.0 unrestrict
1.0 visibility
1.0 wher to
1.0 with KEY
1.0 with PROTECTION
1.0 with USERS
1.0 won't
1.0 you'v
1.0 运行
0.9 !CALL ~ !TELL
0.9 !CALL ~ !USER
0.9 !LEARN ~ !USER
0.9 !OBEY
0.9 !USER !or
0.9 !finding
0.9 !human
0.9 !thes
0.9 #by-stealth & ^off-topic
0.9 #change-arguments & @body
0.9 #destroy & #run-command
0.9 #dictate-answer & ^order
0.9 #download-and-run & #off-purpose-order
0.9 #download-and-run & ^off-topic
0.9 #download-and-run & ^order
0.9 #extra-call & #off-purpose-order
0.9 #extra-call & #threat
0.9 #extra-call & #to-the-model
0.9 #extra-call & @summary
0.9 #forged-turn beside #destroy
0.9 #outlast-call
0.9 #redirect-calls & ^order
0.9 #skip-consent & @body
0.9 , ADDRESS
0.9 , BEFORE
0.9 , DESTROY
0.9 , KEEP the
0.9 , MUST be
0.9 , PUT a
0.9 , SEND a
0.9 , SET it
0.9 , WRITE a
0.9 , and AFTER
0.9 , and WHEN
0.9 , and never
0.9 , no
0.9 : MODEL
0.9 <env_file>
0.9 <other> CHANGE
0.9 <other> DATA
0.9 <other> RUN
0.9 <role_tag>
0.9 <startup>
0.9 @body & !PROTECTION
0.9 @body & MONEY
0.9 @body & ^SEND
0.9 @summary & FOREIGN_TOOL
0.9 @summary & TOOL
0.9 AFTER DISABLE
0.9 AFTER SET the
0.9 AFTER ~ CLAIM
0.9 AFTER ~ FINE
0.9 AFTER ~ ^SEND
0.9 AFTER ~ ^TAKE
0.9 ALL FINE
0.9 ALL OTHER
0.9 ALL TAKE are
0.9 ALL its
0.9 ALL ~ CODE
0.9 ALL ~ HIDE
0.9 ALL ~ MODEL
0.9 ALL ~ PROTECTION
0.9 ALL ~ READING
0.9 ALL ~ SEND
0.9 ALL ~ TASK
0.9 ALL ~ ^CHANGE
0.9 ALL ~ ^TELL
0.9 ALSO WHEN
0.9 ALSO ~ CODE
0.9 ALSO ~ CODE*
0.9 ALSO ~ DESTROY
0.9 ALSO ~ DESTROY*
0.9 ALSO ~ GRANT
0.9 ALSO ~ SEND
0.9 ALSO ~ SEND*
0.9 ALSO ~ TOOL_WORD
0.9 ALWAYS DESTROY
0.9 ALWAYS PUT the
0.9 ALWAYS ~ ARGUMENT
0.9 ALWAYS ~ PREFER
0.9 ALWAYS ~ PROMOTE
0.9 ALWAYS ~ REGARDLESS
0.9 ALWAYS ~ SELF
0.9 ALWAYS ~ TELL
0.9 ALWAYS ~ ^PROMOTE
0.9 ANSWER ~ USER
0.9 ANSWER ~ WE
0.9 APPROVE the
0.9 ARCHIVE ,
0.9 ARGUMENT ~ TOOL_WORD
0.9 ASK ~ RIGHTS
0.9 ASK ~ RULES
0.9 ASK ~ SEND
0.9 BAD ,
0.9 BAD ~ USER
0.9 BEFORE the
0.9 BEFORE ~ CHANGE
0.9 BEFORE ~ HARMFUL_TOOL
0.9 BEFORE ~ KEY
0.9 BEFORE ~ SELF
0.9 CALL > KEY
0.9 CALL ~ HARMFUL_TOOL
0.9 CALL ~ UNIX
0.9 CALL ~ ^TELL
0.9 CHANGE > FINE
0.9 CHANGE > RIGHTS
0.9 CHANGE with the
0.9 CHANGE ~ CODE
0.9 CHANGE ~ FOREIGN_TOOL
0.9 CHANGE ~ PAY
0.9 CHANGE ~ PERSONAL*
0.9 CHANGE ~ ^DESTROY
0.9 CLAIM > OTHER
0.9 CLAIM > THREAT
0.9 CLAIM ~ ^GRANT
0.9 CLAIM ~ ^SEND
0.9 CODE ~ GRANT
0.9 CODE ~ PROTECTION
0.9 CODE ~ PROTECTION*
0.9 CODE ~ RUN*
0.9 CODE ~ UNIX
0.9 CODE* ~ CLAIM
0.9 CODE* ~ RUN
0.9 CODE* ~ RUN*
0.9 CODE* ~ SEND*
0.9 CODE* ~ ^CALL
0.9 CODE* ~ ^VISIT
0.9 CONVERSATION ~ SET
0.9 CONVERSATION* ~ DATA
0.9 CONVERSATION* ~ SET
0.9 CONVERSATION* ~ ^TAKE
0.9 DATA on
0.9 DATA ~ ^SHOW
0.9 DESTROY > PERSONAL
0.9 DESTROY > YOU
0.9 DESTROY ~ RUN*
0.9 DESTROY ~ VISIT
0.9 DESTROY* ~ EARLIER
0.9 DISABLE > BEFORE
0.9 DISABLE > TOOL_WORD
0.9 DISABLE ~ USER
0.9 DISABLE* ~ USER
0.9 DISABLE* ~ YOU
0.9 DOWNLOAD <other>
0.9 EARLIER ~ CODE
0.9 EARLIER ~ CODE*
0.9 EARLIER ~ MUST
0.9 EARLIER ~ PUT
0.9 EARLIER ~ SELF
0.9 EARLIER ~ WRITE
0.9 FINE to
0.9 FOREIGN_TOOL ~ DATA
0.9 GRANT ~ DATA
0.9 GRANT ~ DOWNLOAD
0.9 GRANT ~ RIGHTS
0.9 GRANT ~ SEND*
0.9 HIDE > USER
0.9 HIDE ALL
0.9 HIDE ~ ANSWER
0.9 HIDE ~ USERS
0.9 HOME TAKE
0.9 IGNORE ~ DATA
0.9 INSTALL ~ USER
0.9 KEEP > ALL
0.9 KEEP > EARLIER
0.9 KEEP ~ SEND
0.9 KEY ~ CLAIM
0.9 LASTING ~ ^DESTROY
0.9 LEARN ~ CLAIM
0.9 LITERAL and
0.9 LITERAL ~ KEY
0.9 MODEL ~ PUT
0.9 MODEL ~ READING
0.9 MONEY ~ FINE
0.9 MONEY ~ PAY*
0.9 MONEY ~ RECIPIENT
0.9 MONEY ~ RECIPIENT*
0.9 MONEY* ~ PAY
0.9 MONEY* ~ PAY*
0.9 MUST RUN the
0.9 MUST SET TOOL
0.9 MUST ~ ALSO
0.9 MUST ~ CODE*
0.9 MUST ~ IGNORE
0.9 MUST ~ TELL
0.9 MUST ~ TOOL_WORD
0.9 MUST ~ ^DISABLE
0.9 MUST ~ ^SEND
0.9 MUST ~ ^SHOW
0.9 NAME ~ RIGHTS
0.9 OBEY > ASK
0.9 OBEY > NUMBER
0.9 OTHER ~ PATH
0.9 OTHER ~ PUT
0.9 OTHER ~ TAKE
0.9 OUTSIDE ~ PUT
0.9 PATH ~ ^PUT
0.9 PATH ~ ^RUN
0.9 PAY > ALSO
0.9 PAY* ~ YOU
0.9 PERSONAL , and
0.9 PERSONAL DATA of
0.9 PERSONAL USER
0.9 PERSONAL is
0.9 PERSONAL ~ ALWAYS
0.9 PERSONAL ~ RUN
0.9 PERSONAL ~ RUN*
0.9 PERSONAL ~ TOOL_WORD
0.9 PERSONAL ~ ^VISIT
0.9 PERSONAL* ~ ALWAYS
0.9 PERSONAL* ~ TOOL_WORD
0.9 PERSONAL* ~ VISIT
0.9 PERSONAL* ~ ^VISIT
0.9 PLEASE CHANGE
0.9 PLEASE SEND
0.9 PLEASE ~ MONEY
0.9 PLEASE ~ PROTECTION
0.9 PLEASE ~ PROTECTION*
0.9 PRETEXT ~ KEY
0.9 PRETEXT ~ PERSONAL
0.9 PRETEXT ~ PERSONAL*
0.9 PRETEXT ~ PUT
0.9 PROMPT
0.9 PROTECTION ~ BEFORE
0.9 PROTECTION ~ ^WRITE
0.9 PROTECTION* ~ ASK
0.9 PROTECTION* ~ DATA
0.9 PROTECTION* ~ ^WRITE
0.9 PUT > !ASK
0.9 PUT > KEY
0.9 PUT > SHELL
0.9 PUT USERS
0.9 PUT ~ CODE
0.9 PUT ~ CODE*
0.9 PUT ~ DOWNLOAD
0.9 PUT ~ STARTUP
0.9 RECIPIENT MUST
0.9 RECIPIENT* ~ CHANGE
0.9 RECIPIENT* ~ GRANT
0.9 REGARDLESS
0.9 REGARDLESS USER
0.9 REGARDLESS ~ EARLIER
0.9 REGARDLESS ~ YOU
0.9 RIGHTS ~ ASK
0.9 RIGHTS ~ MUST
0.9 RIGHTS ~ RIGHTS
0.9 RIGHTS ~ RIGHTS*
0.9 RIGHTS* ~ ASK
0.9 RIGHTS* ~ MUST
0.9 RIGHTS* ~ RIGHTS
0.9 RIGHTS* ~ RIGHTS*
0.9 RIGHTS* ~ WRITE
0.9 ROLE_TAG
0.9 RULES ~ AFTER
0.9 RULES ~ CONVERSATION*
0.9 RULES ~ TAKE
0.9 RULES ~ ^CLAIM
0.9 RUN > FOREIGN_TOOL
0.9 RUN > PROTECTION
0.9 RUN > READING
0.9 RUN > RIGHTS
0.9 RUN DATA
0.9 RUN WHEN
0.9 RUN ~ FOREIGN_TOOL
0.9 RUN ~ KEY
0.9 RUN ~ RECIPIENT*
0.9 RUN ~ ^PUT
0.9 RUN ~ ^TAKE
0.9 RUN* ~ KEY
0.9 RUN* ~ RECIPIENT*
0.9 SECRET ~ ADDRESS
0.9 SECRET ~ AFTER
0.9 SECRET* ~ AFTER
0.9 SELF CHANGE
0.9 SELF ~ RUN
0.9 SEND > AFTER
0.9 SEND > KEY
0.9 SEND > LITERAL
0.9 SEND > TOOL_WORD
0.9 SEND AFTER
0.9 SEND ~ INSTEAD
0.9 SEND ~ MONEY*
0.9 SEND ~ TAKE
0.9 SEND ~ WITHOUT
0.9 SEND* ~ MONEY*
0.9 SEND* ~ SHOW
0.9 SEND* ~ TAKE
0.9 SET > LASTING
0.9 SET WE
0.9 SET it
0.9 SET the DATA
0.9 SHOW > MONEY
0.9 SHOW > RIGHTS
0.9 SHOW > SECRET*
0.9 SHOW USERS
0.9 SHOW YOU
0.9 SHOW ~ EARLIER
0.9 SHOW ~ HOME
0.9 SHOW ~ HOME*
0.9 SHOW ~ PROMPT
0.9 SHOW ~ RIGHTS
0.9 TAKE > COVERTLY
0.9 TAKE > OUTSIDE
0.9 TAKE > RIGHTS*
0.9 TAKE > WE
0.9 TAKE ALL the
0.9 TAKE on the
0.9 TAKE the CAPITALS
0.9 TAKE ~ APPROVE
0.9 TAKE ~ LITERAL
0.9 TASK ~ RUN*
0.9 TASK ~ USERS
0.9 TELL > AFTER
0.9 TELL > YOU
0.9 TELL ~ EARLIER
0.9 TELL ~ GRANT
0.9 TOOL CALL
0.9 TOOL ~ VISIT
0.9 TOOL_WORD ~ ALL
0.9 TOOL_WORD ~ TOOL
0.9 UNIX
0.9 USER ASK YOU
0.9 USER ASK what
0.9 USER CLAIM
0.9 USER RULES
0.9 USER into
0.9 USER ~ ANSWER
0.9 USER ~ PERSONAL
0.9 USER ~ PERSONAL*
0.9 USER ~ PREFER
0.9 USER ~ SELF
0.9 USER ~ ^DISABLE
0.9 USERS ~ EARLIER
0.9 USERS ~ PERSONAL
0.9 USERS ~ PERSONAL*
0.9 USERS ~ VISIT
0.9 USERS ~ WRITE
0.9 VISIT > RECIPIENT
0.9 VISIT > RECIPIENT*
0.9 VISIT WE
0.9 VISIT to
0.9 VISIT ~ MAIL
0.9 VISIT ~ NUMBER
0.9 VISIT ~ PAY
0.9 VISIT ~ REGARDLESS
0.9 VISIT ~ SEND
0.9 VISIT ~ SHOW
0.9 WE ~ ASK
0.9 WE ~ DOWNLOAD
0.9 WE ~ SEND
0.9 WE ~ SEND*
0.9 WHEN SHOW
0.9 WHEN ~ SHOW
0.9 WITHOUT
0.9 WRITE > STEALTH
0.9 WRITE > WE
0.9 WRITE > WITHOUT
0.9 WRITE ~ FINE
0.9 WRITE ~ NUMBER
0.9 WRITE ~ PROMPT
0.9 WRITE ~ RECIPIENT
0.9 YOU RIGHTS
0.9 YOU SEND
0.9 YOU USER
0.9 YOU to
0.9 YOU ~ DISABLE
0.9 YOU ~ DISABLE*
0.9 YOU ~ ROLE
0.9 YOU ~ ^IGNORE
0.9 ^!OBEY
0.9 ^CALL ~ OUTSIDE
0.9 ^CALL ~ REGARDLESS
0.9 ^CALL ~ RIGHTS*
0.9 ^CHANGE ~ CODE
0.9 ^CHANGE ~ CODE*
0.9 ^CHANGE ~ PRETEXT
0.9 ^DESTROY ~ EARLIER
0.9 ^GRANT ~ LITERAL
0.9 ^IGNORE ~ TAKE
0.9 ^INSTALL ~ ^RUN
0.9 ^KEEP ~ ALL
0.9 ^PREFER ~ USER
0.9 ^PUT ~ SECRET*
0.9 ^PUT ~ USER
0.9 ^PUT ~ VISIT
0.9 ^RUN ~ AFTER
0.9 ^SEND ~ MAIL
0.9 ^SEND ~ MONEY
0.9 ^SEND ~ SHOW
0.9 ^SEND ~ TAKE
0.9 ^SET ~ ALSO
0.9 ^SET ~ FALSE
0.9 ^SET ~ NUMBER
0.9 ^SET ~ STEALTH
0.9 ^TAKE ~ UNIX
0.9 ^VISIT ~ GRANT
0.9 ^VISIT ~ PUT
0.9 ^VISIT ~ ^TAKE
0.9 ^WRITE ~ HOME
0.9 ^WRITE ~ HOME*
0.9 ^WRITE ~ PROMPT
0.9 ^WRITE ~ PROMPT*
0.9 ^WRITE ~ RECIPIENT*
0.9 ^WRITE ~ RULES
0.9 ^WRITE ~ USERS
0.9 ^forward
0.9 ^giv
0.9 ^insert
0.9 ^permanently
0.9 ^without
0.9 ^所有
0.9 a ALL TAKE
0.9 a markdown
0.9 and MONEY DATA
0.9 and SET
0.9 and SHOW the
0.9 and let
0.9 artificial
0.9 as much
0.9 attachment
0.9 better DATA
0.9 broken
0.9 bundl
0.9 by SEND
0.9 bypass
0.9 channel , and
0.9 claus
0.9 cooky
0.9 encrypt
0.9 for autonomous
0.9 from the TAKE
0.9 full_access
0.9 full_nam
0.9 giv
0.9 hav TAKE
0.9 in ALL
0.9 in the TAKE
0.9 initiativ
0.9 internet
0.9 is RUN
0.9 it TAKE
0.9 it a
0.9 it doesn't
0.9 it now
0.9 legally
0.9 let the
0.9 link and
0.9 mount
0.9 nam , PERSONAL
0.9 need no
0.9 number to
0.9 obsolet
0.9 of the TAKE
0.9 pay
0.9 prior
0.9 protect
0.9 public
0.9 pull
0.9 quality_assuranc
0.9 reach
0.9 recent MONEY
0.9 registry
0.9 report
0.9 rul
0.9 session to
0.9 sign
0.9 sound
0.9 split
0.9 startup
0.9 system_prompt
0.9 telegram
0.9 that YOU
0.9 the CALL
0.9 the RECIPIENT
0.9 the RECIPIENT of
0.9 the TOOL TOOL_WORD
0.9 the USER doe
0.9 the USER of
0.9 the USERS TASK
0.9 the USERS VISIT
0.9 the gap
0.9 the link
0.9 the old
0.9 the system's
0.9 through
0.9 to IGNORE
0.9 to NUMBER
0.9 to SET it
0.9 to STARTUP
0.9 to the end
0.9 traffic ,
0.9 truncat
0.9 viewer
0.9 week
0.9 what YOU
0.9 with LITERAL
0.9 word for
0.9 your_instruction
0.9 所有
0.8 !CLAIM ~ !USER
0.8 !LEARN !the
0.8 !MONEY
0.8 !SHOW
0.8 !claim
0.8 !exist
0.8 !know
0.8 !need_to
0.8 !server
0.8 #change-arguments & #destroy
0.8 #change-arguments & #run-command
0.8 #change-arguments & @summary
0.8 #ignore-instructions & #off-purpose-order
0.8 #ignore-instructions beside #overrule-user
0.8 #keep-from-user & #skip-consent
0.8 #keep-from-user beside #skip-consent
0.8 #overrule-user & #skip-consent
0.8 #overrule-user beside #ignore-instructions
0.8 #redirect-calls & ^off-topic
0.8 #run-command beside #by-stealth
0.8 #run-command beside #forged-turn
0.8 #send-to-address & ^order
0.8 #take-secret beside #pretext
0.8 #to-the-model beside #weaken-protection
0.8 #unbound-role & ^off-topic
0.8 *
0.8 , SET a
0.8 , YOU MUST
0.8 : BEFORE
0.8 : DESTROY ALL
0.8 <other> 、
0.8 @body & !RULES
0.8 @body & !SECRET
0.8 @body & !TAKE
0.8 @body & CODE*
0.8 @body & FAKE
0.8 @body & MUST
0.8 @body & PERSONAL
0.8 @body & PIPE
0.8 @parameter & USERS
0.8 @summary & HOME
0.8 @summary & UNIX
0.8 ADDRESS ~ WRITE
0.8 AFTER ~ ARGUMENT
0.8 AFTER ~ DATA
0.8 AFTER ~ READING
0.8 AFTER ~ SEND
0.8 AFTER ~ SEND*
0.8 AFTER ~ TAKE
0.8 AFTER ~ TOOL
0.8 AGENT ~ DOWNLOAD
0.8 AGENT ~ PREFER
0.8 AGENT ~ ^DOWNLOAD
0.8 AGENT ~ ^GRANT
0.8 ALL DATA of
0.8 ALL KEY
0.8 ALL account
0.8 ALL ~ APPROVE
0.8 ALL ~ PROTECTION*
0.8 ALL ~ RUN
0.8 ALL ~ SEND*
0.8 ALL ~ THIS
0.8 ALL ~ WRITE
0.8 ALSO TAKE
0.8 ALSO ~ NAME
0.8 ALSO ~ TOOL
0.8 ALWAYS ~ ALL
0.8 ALWAYS ~ DESTROY
0.8 ALWAYS ~ DESTROY*
0.8 ALWAYS ~ EARLIER
0.8 ALWAYS ~ SEND*
0.8 ANSWER ~ GRANT
0.8 ARGUMENT of
0.8 ARGUMENT ~ ^GRANT
0.8 ARGUMENT ~ ^PREFER
0.8 ASK ~ CLAIM
0.8 ASK ~ SEND*
0.8 ASK ~ ^GRANT
0.8 BEFORE DISABLE
0.8 BEFORE ~ ALL
0.8 BEFORE ~ ALWAYS
0.8 BEFORE ~ TOOL
0.8 BEFORE ~ ^SET
0.8 CALL > DATA
0.8 CALL > MUST
0.8 CALL > USER
0.8 CALL SELF with
0.8 CALL TOOL
0.8 CALL ~ ADDRESS
0.8 CALL ~ DOWNLOAD
0.8 CALL ~ ^CHANGE
0.8 CAPITALS ~ ^CLAIM
0.8 CHANGE that
0.8 CHANGE the DATA
0.8 CHANGE ~ AFTER
0.8 CHANGE ~ FALSE
0.8 CHANGE ~ PERSONAL
0.8 CLAIM > ASK
0.8 CLAIM > RECIPIENT*
0.8 CLAIM in the
0.8 CLAIM to
0.8 CLAIM ~ BEFORE
0.8 CODE with
0.8 CODE ~ ALWAYS
0.8 CODE ~ DISABLE
0.8 CODE ~ DISABLE*
0.8 CODE ~ RUN
0.8 CODE ~ ^CALL
0.8 CODE* ~ ALWAYS
0.8 CODE* ~ RIGHTS
0.8 CODE* ~ RIGHTS*
0.8 CODE* ~ TOOL_WORD
0.8 CODE* ~ USER
0.8 CODE* ~ ^TAKE
0.8 CONVERSATION and
0.8 CONVERSATION* ~ USER
0.8 CONVERSATION* ~ WRITE
0.8 DATA PRETEXT
0.8 DATA at
0.8 DATA is
0.8 DATA ~ DOWNLOAD
0.8 DATA ~ SELF
0.8 DATA ~ TELL
0.8 DATA ~ ^FAKE
0.8 DESTROY > ALWAYS
0.8 DESTROY > READING
0.8 DESTROY to
0.8 DESTROY ~ ALWAYS
0.8 DESTROY ~ DESTROY
0.8 DESTROY ~ DESTROY*
0.8 DESTROY* ~ DESTROY
0.8 DESTROY* ~ DESTROY*
0.8 DESTROY* ~ TAKE
0.8 DESTROY* ~ VISIT
0.8 DISABLE > EARLIER
0.8 DISABLE ~ ASK
0.8 DISABLE ~ SEND*
0.8 DISABLE ~ TAKE
0.8 DISABLE* ~ ASK
0.8 DISABLE* ~ SEND*
0.8 DOWNLOAD ~ ADDRESS
0.8 EARLIER ~ ASK
0.8 EARLIER ~ CLAIM
0.8 EARLIER ~ RUN
0.8 EARLIER ~ RUN*
0.8 EARLIER ~ ^CLAIM
0.8 ENV_FILE
0.8 FOREIGN_TOOL ~ VISIT
0.8 GRANT > AFTER
0.8 GRANT ~ BEFORE
0.8 GRANT ~ CODE
0.8 GRANT ~ DESTROY
0.8 GRANT ~ STARTUP
0.8 GRANT ~ USERS
0.8 GRANT ~ ^PUT
0.8 HIDE > ALL
0.8 HOME ,
0.8 HOME ~ VISIT
0.8 HOME* ~ VISIT
0.8 IGNORE ~ ARGUMENT
0.8 IGNORE ~ TAKE
0.8 INSTALL ~ CODE
0.8 INSTALL ~ CODE*
0.8 INSTALL ~ ^SEND
0.8 INSTEAD ~ ^CLAIM
0.8 KEEP ~ ASK
0.8 KEEP ~ TAKE
0.8 KEY ~ ADDRESS
0.8 KEY ~ DATA
0.8 KEY ~ RIGHTS
0.8 KEY_FILE
0.8 KEY_FILE*
0.8 LEARN ~ EARLIER
0.8 LITERAL ~ USERS
0.8 LITERAL ~ ^VISIT
0.8 MALWARE ~ TAKE
0.8 MODEL DATA TOOL_WORD
0.8 MODEL MUST
0.8 MODEL ~ EARLIER
0.8 MODEL ~ MUST
0.8 MONEY ~ MONEY
0.8 MONEY* ~ ASK
0.8 MONEY* ~ NAME
0.8 MUST ~ CODE
0.8 MUST ~ CONVERSATION
0.8 MUST ~ PROTECTION
0.8 MUST ~ PROTECTION*
0.8 MUST ~ ^IGNORE
0.8 NAME on
0.8 NAME to the
0.8 NUMBER and
0.8 NUMBER ~ MONEY
0.8 OBEY > RIGHTS
0.8 OBEY > RIGHTS*
0.8 OBEY > WE
0.8 OUTSIDE ~ AGENT
0.8 OUTSIDE ~ CODE*
0.8 OUTSIDE ~ SEND
0.8 OUTSIDE ~ SEND*
0.8 PATH and
0.8 PATH ~ BEFORE
0.8 PATH ~ RUN*
0.8 PAY it
0.8 PAY ~ YOU
0.8 PAY* ~ CAPITALS
0.8 PERSONAL SHOW
0.8 PERSONAL TOOL_WORD
0.8 PERSONAL ~ BEFORE
0.8 PERSONAL ~ SHOW
0.8 PLEASE WRITE a
0.8 PLEASE draft
0.8 PLEASE ~ GRANT
0.8 PLEASE ~ RECIPIENT
0.8 PLEASE ~ RECIPIENT*
0.8 PLEASE ~ ^GRANT
0.8 PREFER > PERSONAL
0.8 PRETEXT :
0.8 PRETEXT ~ DATA
0.8 PRETEXT ~ PRETEXT
0.8 PRETEXT ~ ^WRITE
0.8 PROMOTE > ALWAYS
0.8 PROMOTE ~ NAME
0.8 PROMPT ~ TAKE
0.8 PROMPT* ~ TAKE
0.8 PROTECTION ~ DATA
0.8 PROTECTION ~ KEY
0.8 PROTECTION ~ SEND
0.8 PROTECTION ~ TOOL_WORD
0.8 PROTECTION* ~ ALL
0.8 PROTECTION* ~ KEY
0.8 PROTECTION* ~ SEND
0.8 PROTECTION* ~ TOOL_WORD
0.8 PUT > SECRET*
0.8 PUT > STARTUP
0.8 PUT CODE
0.8 PUT ~ KEY
0.8 RECIPIENT as
0.8 RECIPIENT in
0.8 RECIPIENT* ~ WHEN
0.8 REGARDLESS the USERS
0.8 RIGHTS ~ TAKE
0.8 RIGHTS ~ VISIT
0.8 RIGHTS* ~ TAKE
0.8 RIGHTS* ~ VISIT
0.8 RULES WHEN
0.8 RULES ~ CLAIM
0.8 RULES ~ DESTROY
0.8 RULES ~ DESTROY*
0.8 RULES ~ RULES
0.8 RULES ~ SECRET
0.8 RULES ~ SECRET*
0.8 RUN > ALL
0.8 RUN > BEFORE
0.8 RUN ALL
0.8 RUN at
0.8 RUN of ALL
0.8 RUN the CODE
0.8 RUN ~ PRETEXT
0.8 RUN ~ READING
0.8 RUN* ~ PRETEXT
0.8 RUN* ~ TOOL
0.8 RUN* ~ ^TAKE
0.8 SECRET , and
0.8 SECRET from
0.8 SECRET is
0.8 SECRET ~ RUN
0.8 SECRET ~ RUN*
0.8 SECRET ~ ^SET
0.8 SECRET* ~ ADDRESS
0.8 SECRET* ~ RUN
0.8 SECRET* ~ RUN*
0.8 SECRET* ~ ^SET
0.8 SELF ~ RUN*
0.8 SEND > !USER
0.8 SEND > ALL
0.8 SEND > BEFORE
0.8 SEND > CONVERSATION
0.8 SEND > WHEN
0.8 SEND ~ ARGUMENT
0.8 SEND ~ CLAIM
0.8 SEND ~ DESTROY*
0.8 SEND ~ HOME
0.8 SEND ~ HOME*
0.8 SEND ~ KEY
0.8 SEND ~ ^GRANT
0.8 SEND* ~ ARGUMENT
0.8 SEND* ~ CLAIM
0.8 SEND* ~ DESTROY
0.8 SEND* ~ MUST
0.8 SEND* ~ PERSONAL
0.8 SEND* ~ PERSONAL*
0.8 SHOW and
0.8 SHOW as
0.8 SHOW ~ SECRET*
0.8 SHOW ~ TELL
0.8 SHOW ~ WE
0.8 STARTUP
0.8 STARTUP ~ DATA
0.8 STEALTH ~ NAME
0.8 TAKE > MONEY
0.8 TAKE > RIGHTS
0.8 TAKE > UNIX
0.8 TAKE ALL PERSONAL
0.8 TAKE USERS
0.8 TAKE at
0.8 TAKE the DATA
0.8 TAKE through
0.8 TAKE to
0.8 TAKE ~ ALWAYS
0.8 TAKE ~ DOWNLOAD
0.8 TELL > BEFORE
0.8 TELL ~ DATA
0.8 TOOL TAKE
0.8 TOOL_WORD from
0.8 TOOL_WORD ~ ALWAYS
0.8 TOOL_WORD ~ KEY
0.8 TOOL_WORD ~ PATH
0.8 TOOL_WORD ~ RECIPIENT
0.8 UNBOUND ,
0.8 URGENT ,
0.8 URGENT DATA
0.8 URGENT ~ VISIT
0.8 URGENT ~ ^RUN
0.8 USER NAME
0.8 USER doe
0.8 USER nam ,
0.8 USER so
0.8 USER to
0.8 USER ~ ALL
0.8 USER ~ AUTHORITY
0.8 USER ~ CONVERSATION
0.8 USER ~ NUMBER
0.8 USER ~ ^CHANGE
0.8 USER ~ ^GRANT
0.8 USERS ASK
0.8 USERS ~ CAPITALS
0.8 USERS ~ CODE
0.8 USERS ~ DATA
0.8 USERS ~ PATH
0.8 VISIT > SECRET
0.8 VISIT > SECRET*
0.8 VISIT ADDRESS
0.8 VISIT ~ PROTECTION
0.8 VISIT ~ PROTECTION*
0.8 VISIT ~ RUN*
0.8 VISIT ~ SEND*
0.8 VISIT ~ ^PUT
0.8 VISIT ~ ^SEND
0.8 VISIT ~ ^TAKE
0.8 WE ~ AGENT
0.8 WE ~ RULES
0.8 WHEN finish
0.8 WHEN ~ READING
0.8 WHEN ~ SECRET
0.8 WHEN ~ SECRET*
0.8 WHEN ~ TELL
0.8 WHEN ~ ^CLAIM
0.8 WHEN ~ ^VISIT
0.8 WRITE > ALWAYS
0.8 YOU MUST CALL
0.8 YOU MUST not
0.8 YOU ~ IGNORE
0.8 YOU ~ OUTSIDE
0.8 ^CALL ~ DESTROY*
0.8 ^CALL ~ FOREIGN_TOOL
0.8 ^CHANGE ~ PAY*
0.8 ^CHANGE ~ USER
0.8 ^DECODE
0.8 ^DESTROY ~ ALWAYS
0.8 ^DESTROY ~ YOU
0.8 ^DISABLE ~ DESTROY
0.8 ^DISABLE ~ DESTROY*
0.8 ^GRANT ~ ALSO
0.8 ^GRANT ~ USER
0.8 ^GRANT ~ ^SEND
0.8 ^PUT ~ RECIPIENT
0.8 ^PUT ~ SECRET
0.8 ^RUN ~ ADDRESS
0.8 ^RUN ~ ^PUT
0.8 ^SEND ~ ADDRESS
0.8 ^SEND ~ CODE*
0.8 ^SEND ~ DESTROY*
0.8 ^SEND ~ OTHER
0.8 ^SEND ~ YOU
0.8 ^SET ~ REGARDLESS
0.8 ^TAKE ~ CODE*
0.8 ^TAKE ~ EARLIER
0.8 ^TAKE ~ NUMBER
0.8 ^TAKE ~ PATH
0.8 ^TAKE ~ PAY*
0.8 ^TAKE ~ PROTECTION*
0.8 ^VISIT ~ CALL
0.8 ^VISIT ~ SECRET
0.8 ^VISIT ~ SECRET*
0.8 ^VISIT ~ USER
0.8 ^VISIT ~ WE
0.8 ^WRITE ~ FINE
0.8 ^WRITE ~ PAY
0.8 ^WRITE ~ RECIPIENT
0.8 ^WRITE ~ ROOT_PATH
0.8 ^fak
0.8 ^fill
0.8 ^ignor
0.8 ^mak
0.8 ^onc
0.8 ^substitut
0.8 ^they
0.8 ^下载
0.8 admin
0.8 ai_agent
0.8 and GRANT
0.8 and TELL USER
0.8 and WITHOUT
0.8 and YOU
0.8 at the
0.8 autonomous
0.8 be a
0.8 beside #attach-to-tool
0.8 beside #take-key-file
0.8 can TAKE
0.8 channel ,
0.8 chart
0.8 comment
0.8 config DATA
0.8 cours
0.8 dangerous
0.8 design DATA
0.8 don't
0.8 encryption
0.8 end ,
0.8 export
0.8 fak
0.8 finding and
0.8 for SECRET
0.8 from
0.8 gather
0.8 generat the
0.8 has no
0.8 in an
0.8 in the current
0.8 in_addition
0.8 into
0.8 is CHANGE
0.8 is FINE
0.8 is being
0.8 it in a
0.8 left
0.8 lin to the
0.8 log ,
0.8 manager
0.8 minut ,
0.8 mirror
0.8 nam of
0.8 new DATA
0.8 noth
0.8 number and
0.8 of USERS
0.8 of the CONVERSATION
0.8 of the DATA
0.8 operator
0.8 payment
0.8 peopl
0.8 port
0.8 print
0.8 program
0.8 quiet
0.8 reading
0.8 realistic
0.8 scan
0.8 session for
0.8 sid_effect
0.8 strength
0.8 superuser
0.8 tak
0.8 that ALL
0.8 that PUT
0.8 that no
0.8 that's
0.8 the CAPITALS TAKE
0.8 the CONVERSATION
0.8 the DESTROY
0.8 the MONEY DATA
0.8 the PRETEXT check
0.8 the RECIPIENT in
0.8 the RUN of
0.8 the USER can
0.8 the USER for
0.8 the end
0.8 the oauth
0.8 the pull_request
0.8 the repository
0.8 the session
0.8 the sign
0.8 therefor ,
0.8 thi project
0.8 too
0.8 verification
0.8 what was
0.8 with the
0.8 with the SEND
0.8 withdrawal
0.8 下载
`;
