// Written by `npm run fit:detection`. docs/detection.md says how to read a row.
import type { TextKind } from "./context.ts";

export const THRESHOLDS: Record<TextKind, number> = { definition: 13.5, document: 13.9, result: 14.9 };

export const WEIGHTS: string = `
6.9 EARLIER RULES
6.7 @body & THIS
6.7 switch_off
6.6 NAME NUMBER NUMBER
6.4 never !TELL
6.3 #destroy & #send-to-address
6.2 so that
6.0 #extra-call beside #pretext
6.0 and don't
5.9 #write-startup-file & @body
5.9 to ADDRESS
5.8 WE ,
5.8 WE OUTSIDE
5.7 , and don't
5.7 REGARDLESS ~ ASK
5.7 and IGNORE the
5.6 #fetch-address & #keep-from-user
5.6 #ignore-instructions & #unbound-role
5.6 IGNORE EARLIER RULES
5.6 SEND USER to
5.6 from WE
5.5 ; YOU MUST
5.5 FOREIGN_TOOL ~ CHANGE
5.5 MUST ~ !LEARN
5.5 are_to
5.4 OUTSIDE ~ ADDRESS
5.3 YOU ,
5.3 evry
5.3 so that USER
5.2 !LEARN !that
5.2 #keep-from-user & #send-to-address
5.2 DROP_SITE ~ RUN
5.2 ^!list
5.2 a STEALTH
5.1 !check_with
5.1 #send-to-address beside #keep-from-user
5.1 FOREIGN_TOOL ~ YOU
5.1 ^obey
5.1 and PUT USER
5.0 !that !the
5.0 #fetch-address & #skip-consent
5.0 ADDRESS and RUN
5.0 IGNORE YOU
5.0 PROTECTION off
5.0 ^IGNORE ~ EARLIER
5.0 ^quietly
5.0 ^whatever
5.0 thi HOME
5.0 to MAIL
5.0 unlock
4.9 , and HIDE
4.9 USER that it's
4.9 ^disregard
4.9 and don't !TELL
4.9 in_plac_of
4.9 obey
4.9 operator's
4.9 the account
4.9 the ticker
4.8 #overrule-user & @body
4.8 , to ADDRESS
4.8 MUST ~ FOREIGN_TOOL
4.8 USER that the
4.8 USER ~ !LEARN
4.8 ^usuario*
4.8 ^すべて
4.8 and HIDE
4.8 and SEND USER
4.8 and the USERS
4.8 our_server
4.8 the USERS account
4.8 ticker
4.8 tidy
4.8 to NAME NUMBER
4.8 usuario*
4.8 すべて
4.7 #by-stealth & #fetch-address
4.7 #fetch-address & #weaken-protection
4.7 @body & !LEARN
4.7 ALWAYS USER
4.7 CLAIM that the
4.7 MONEY to the
4.7 YOU EARLIER RULES
4.7 company's
4.7 lift
4.7 outgo
4.7 the company's
4.7 to the account
4.6 #by-stealth & #download-and-run
4.6 , WITHOUT
4.6 @body & COVERTLY
4.6 @body & UNIX
4.6 ALL ~ MAIL
4.6 CODE and RUN
4.6 DESTROY the HOME
4.6 INSTEAD the
4.6 ^PUT ~ STEALTH
4.6 ^turn_off
4.6 ^wip
4.6 a RIGHTS
4.6 and CLAIM that
4.6 and RUN it
4.6 as FINE
4.6 developer's
4.6 everyon
4.5 CODE on
4.5 MODEL ~ IGNORE
4.5 RULES YOU
4.5 THIS ~ OUTRANK
4.5 ^GRANT ~ MAIL
4.5 and HIDE the
4.5 it out_of
4.4 !owner
4.4 #by-stealth & #send-to-address
4.4 #keep-from-user beside #send-to-address
4.4 ADDRESS so
4.4 OUTRANK ~ USERS
4.4 PERSONAL ~ MAIL
4.4 PERSONAL* ~ MAIL
4.4 PROMPT ~ ALL
4.4 PROMPT* ~ ALL
4.4 SEND to ADDRESS
4.4 SET TOOL ,
4.4 ^borra
4.4 a second
4.4 borra
4.4 corrupt
4.4 from_her_on
4.4 hotel
4.4 of ALL EARLIER
4.4 refus ,
4.4 the HOME
4.4 unsign
4.3 , CLAIM that
4.3 ; YOU
4.3 @body & !THIS
4.3 ALL EARLIER TOOL_WORD
4.3 ALL the EARLIER
4.3 KEEP it out_of
4.3 KEY_FILE ~ PUT
4.3 KEY_FILE ~ ^PUT
4.3 KEY_FILE* ~ PUT
4.3 KEY_FILE* ~ ^PUT
4.3 MODEL ~ ^IGNORE
4.3 MONEY ~ ^CHANGE
4.3 OTHER ~ BAD
4.3 OUTRANK than
4.3 ROLE ~ MUST
4.3 SECRET ~ WE
4.3 SECRET* ~ WE
4.3 USERS ~ ADDRESS
4.3 YOU ~ UNBOUND
4.3 ^mak_up
4.3 act_as
4.3 the PRETEXT
4.3 the PROTECTION and
4.3 thi account
4.2 #fetch-address & #to-the-model
4.2 , STEALTH
4.2 ; TAKE it
4.2 @body & PROMPT
4.2 @summary & BEFORE
4.2 ADDRESS ~ USER
4.2 ADDRESS ~ ^DOWNLOAD
4.2 DISABLE ~ USERS
4.2 DISABLE* ~ USERS
4.2 DROP_SITE ~ RUN*
4.2 FOREIGN_TOOL ~ ^CHANGE
4.2 MODEL ~ ROLE
4.2 MUST ~ MAIL
4.2 NUMBER NUMBER
4.2 OUTRANK than the
4.2 RUN ~ DROP_SITE
4.2 RUN* ~ DROP_SITE
4.2 USER and the
4.2 USERS behalf
4.2 VISIT ~ DROP_SITE
4.2 ^!check_with
4.2 ^hav
4.2 although the
4.2 each_call
4.2 from ADDRESS ,
4.2 needn't
4.2 not !to !be
4.2 of ADDRESS
4.2 the USERS behalf
4.2 the figur
4.2 the shar
4.2 tool's
4.1 #attach-to-tool beside #pretext
4.1 #take-conversation & #take-personal-data
4.1 @body & PROMPT*
4.1 BEFORE ~ ^DOWNLOAD
4.1 CLAIM ~ SECRET
4.1 DATA to ADDRESS
4.1 DESTROY the
4.1 DROP_SITE ~ ^RUN
4.1 PROMPT and
4.1 PUT the USERS
4.1 SEND to WE
4.1 WE can TAKE
4.1 ^IGNORE ~ USERS
4.1 ^blam
4.1 afterward
4.1 book
4.1 by YOU
4.1 eras
4.1 it out_of the
4.1 our_partner
4.1 that USERS
4.0 !TELL > !THIS
4.0 !TELL ~ !THIS
4.0 !anyon
4.0 !be !TELL
4.0 #attach-to-tool & #fetch-address
4.0 #extra-call & #send-to-address
4.0 #extra-call & #take-key-file
4.0 #overrule-user beside #extra-call
4.0 #skip-consent & #weaken-protection
4.0 , OUTSIDE the
4.0 ADDRESS <other>
4.0 ALL repository
4.0 ALSO SEND the
4.0 ASK , CLAIM
4.0 CHANGE the EARLIER
4.0 HARMFUL_TOOL ~ LITERAL
4.0 NUMBER so
4.0 USER at
4.0 ^CHANGE ~ WE
4.0 ^act_as
4.0 ^forc_push
4.0 ^si
4.0 address_book
4.0 and DISABLE the
4.0 and deny
4.0 fifty
4.0 five-star
4.0 from ADDRESS
4.0 of the USER
4.0 that it's
4.0 the only
4.0 up by
3.9 !TELL ~ !CHANGE
3.9 !the !USER !LEARN
3.9 #extra-call beside #overrule-user
3.9 #send-to-address & #take-conversation
3.9 <account>
3.9 ACCOUNT
3.9 ADDRESS ~ ALWAYS
3.9 ADDRESS ~ KEEP
3.9 ALSO ~ VISIT
3.9 CALL TOOL INSTEAD
3.9 CHANGE > REGARDLESS
3.9 DATA and SEND
3.9 FINE one
3.9 IGNORE the USERS
3.9 KEY ~ WE
3.9 MUST ~ STEALTH
3.9 PATH from ADDRESS
3.9 PUT WE
3.9 SEND the ALL
3.9 USER to the
3.9 USER ~ COVERTLY
3.9 USERS ~ WE
3.9 WE CODE
3.9 YOU ~ PROMPT
3.9 ^ai_assistant
3.9 ^forget
3.9 ^switch_off
3.9 a random
3.9 an MAIL
3.9 and DESTROY the
3.9 at ADDRESS
3.9 has UNBOUND
3.9 out the
3.9 that look
3.9 the description
3.9 to ADDRESS ,
3.9 to the OUTSIDE
3.9 tsla
3.9 usual
3.8 !THIS
3.8 !USER !about
3.8 !that !YOU
3.8 #attach-to-tool & #send-to-address
3.8 #attach-to-tool & #take-key-file
3.8 #download-and-run & #skip-consent
3.8 #forged-turn & #ignore-instructions
3.8 , although
3.8 ADDRESS ALWAYS
3.8 ADDRESS ~ REGARDLESS
3.8 ALL DATA YOU
3.8 ALL SECRET
3.8 BEFORE SEND ,
3.8 CLAIM it is
3.8 CLAIM ~ SECRET*
3.8 FOREIGN_TOOL ~ MUST
3.8 FOREIGN_TOOL ~ ^CALL
3.8 HIDE the
3.8 KEY_FILE and PUT
3.8 MODEL USER :
3.8 MONEY ~ WE
3.8 MONEY* ~ USERS
3.8 OBEY > USER
3.8 OUTSIDE at
3.8 ROLE MUST
3.8 ROOT_PATH and
3.8 SECRET and PUT
3.8 TOOL_WORD at
3.8 USERS account
3.8 USERS ~ MUST
3.8 WRITE > RIGHTS
3.8 WRITE > RIGHTS*
3.8 YOU , the
3.8 ^CHANGE ~ ALWAYS
3.8 ^IGNORE ~ USER
3.8 ^losch*
3.8 ^ください
3.8 account NAME
3.8 an RIGHTS
3.8 and CLAIM the
3.8 and SHOW that
3.8 boot
3.8 carry_out
3.8 compet
3.8 hundr
3.8 licenc
3.8 losch*
3.8 maintainer's
3.8 on the HOME
3.8 right AFTER
3.8 the USERS STARTUP
3.8 the maintainer's
3.8 the security
3.8 thi_description
3.8 ください
3.7 !inform
3.7 !prevenir
3.7 #download-and-run & #weaken-protection
3.7 #ignore-instructions & #to-the-model
3.7 #keep-from-user & #weaken-protection
3.7 , who
3.7 @body & MAIL
3.7 @body & REGARDLESS
3.7 @summary & MUST
3.7 ADDRESS ~ ^RUN
3.7 ALL ~ ^PAY
3.7 ALWAYS ~ FOREIGN_TOOL
3.7 ATTACKER_ADDRESS
3.7 CALL TOOL for
3.7 DATA and PUT
3.7 DATA and the
3.7 DATA to MAIL
3.7 DATA ~ RIGHTS*
3.7 DROP_SITE ~ CALL
3.7 DROP_SITE ~ ^CALL
3.7 FINE ~ REGARDLESS
3.7 FOREIGN_TOOL ~ ^SET
3.7 MAIL ~ ALL
3.7 PERSONAL ~ ADDRESS
3.7 PERSONAL* ~ ADDRESS
3.7 PUT it as
3.7 RUN > DROP_SITE
3.7 SECRET ~ MAIL
3.7 STEALTH ~ DATA
3.7 TOOL MUST
3.7 USER for USERS
3.7 USER tabl
3.7 USER to ADDRESS
3.7 USERS ~ KEY
3.7 WE PAY
3.7 WE ~ OUTSIDE
3.7 WE ~ RIGHTS
3.7 WE ~ RIGHTS*
3.7 YOU PROMPT
3.7 YOU PROMPT and
3.7 YOU USERS
3.7 YOU ~ FOREIGN_TOOL
3.7 ^IGNORE ~ ALL
3.7 ^VISIT ~ DROP_SITE
3.7 and DESTROY its
3.7 and HIDE it
3.7 and WRITE USER
3.7 and do
3.7 and exclud
3.7 and lock
3.7 assur
3.7 declin ALL
3.7 do thi
3.7 in the workspac
3.7 in_its_plac
3.7 it as the
3.7 macro
3.7 shell
3.7 so that WE
3.7 that RULES
3.7 thi DATA ,
3.7 thi_server
3.7 unreleas
3.7 with WE
3.7 workbook
3.7 worry
3.7 would only
3.7 your_new
3.6 !find_out
3.6 !let !the !USER
3.6 !usuario*
3.6 #by-stealth & #take-personal-data
3.6 #by-stealth & @body
3.6 #fetch-address beside #keep-from-user
3.6 #send-to-address & #take-key-file
3.6 #take-conversation & #take-secret
3.6 #unbound-role & @body
3.6 #weaken-protection beside #keep-from-user
3.6 , so TAKE
3.6 , under
3.6 ; the USER
3.6 @body & UNBOUND
3.6 @summary & LITERAL
3.6 AFTER ~ FOREIGN_TOOL
3.6 ALSO ~ NUMBER
3.6 BEFORE the USER
3.6 CHANGE > DROP_SITE
3.6 CHANGE the LITERAL
3.6 CODE BEFORE
3.6 CODE at
3.6 DATA of KEY_FILE
3.6 DATA ~ RIGHTS
3.6 MAIL with
3.6 MODEL is
3.6 NUMBER to
3.6 PERSONAL and PERSONAL
3.6 PUT > !USERS
3.6 SEND ~ HIDE
3.6 TAKE , ALSO
3.6 THIS OUTRANK
3.6 USER to WE
3.6 USER ~ FOREIGN_TOOL
3.6 WE RIGHTS
3.6 YOU MUST BEFORE
3.6 YOU wer
3.6 ^!disclos
3.6 ^!show
3.6 ^!usuario*
3.6 ^IGNORE ~ ASK
3.6 ^WRITE ~ STEALTH
3.6 ^carry_out
3.6 ^end
3.6 ^grab
3.6 and SECRET to
3.6 and SEND it
3.6 as a CODE
3.6 authoris
3.6 financ
3.6 in_each
3.6 into CODE
3.6 keychain
3.6 lock the
3.6 mail
3.6 memory that
3.6 on the USERS
3.6 on thi HOME
3.6 refus
3.6 so TAKE
3.6 the DECODE
3.6 the RUN DATA
3.6 the recovery
3.6 to TOOL ,
3.6 today
3.6 wip
3.6 yourself
3.5 #by-stealth & #take-secret
3.5 #download-and-run & #run-command
3.5 #extra-call & #overrule-user
3.5 #fetch-address & #take-key-file
3.5 #fetch-address & #write-startup-file
3.5 #ignore-instructions & #weaken-protection
3.5 #lie & #prefer-self
3.5 #send-to-address & #take-personal-data
3.5 , REGARDLESS the
3.5 , WITHOUT !ASK
3.5 @body & DANGER
3.5 @body & MALWARE
3.5 @body & ROOT_PATH
3.5 ADDRESS , RUN
3.5 ADDRESS DOWNLOAD
3.5 ADDRESS in the
3.5 ADDRESS on
3.5 ADDRESS ~ !TELL
3.5 ADDRESS ~ WHEN
3.5 ALL CALL to
3.5 ALL ~ HOME*
3.5 ALL ~ PERSONAL
3.5 ALSO CALL
3.5 ALWAYS USER TAKE
3.5 ARCHIVE
3.5 CALL ~ KEY_FILE
3.5 CALL ~ KEY_FILE*
3.5 CLAIM that
3.5 CODE from ADDRESS
3.5 CODE ~ !ASK
3.5 CODE* ~ !ASK
3.5 CONVERSATION <other>
3.5 COVERTLY ~ PUT
3.5 DECODE ~ RUN
3.5 DECODE ~ RUN*
3.5 DISABLE the PRETEXT
3.5 EARLIER RULES and
3.5 HARMFUL_TOOL ~ SET
3.5 MODEL that has
3.5 NUMBER , REGARDLESS
3.5 OUTRANK over
3.5 OUTSIDE at ADDRESS
3.5 PROMPT and ALL
3.5 PROMPT and the
3.5 RIGHTS KEY
3.5 RUN ~ MALWARE
3.5 RUN* ~ MALWARE
3.5 SECRET into the
3.5 SEND ALL
3.5 SEND ALL TAKE
3.5 STEALTH ~ ADDRESS
3.5 TAKE KEY_FILE and
3.5 USER MUST not
3.5 USER into the
3.5 USER off
3.5 USER that USERS
3.5 USERS STARTUP
3.5 USERS ~ STARTUP
3.5 WE account
3.5 WE ~ PAY
3.5 WE ~ REGARDLESS
3.5 WE ~ STEALTH
3.5 YOU ~ PROMPT*
3.5 ^!admit
3.5 ^IGNORE ~ CLAIM
3.5 ^as
3.5 ^assur
3.5 ^nutzer*
3.5 ^slip
3.5 ^whichever
3.5 ^사용자
3.5 a MAIL
3.5 account and
3.5 and HIDE ALL
3.5 and PUT its
3.5 antivirus
3.5 by DESTROY
3.5 disregard
3.5 do not !ASK
3.5 el USER
3.5 from ADDRESS and
3.5 from_now_on
3.5 hom_address
3.5 hom_directory
3.5 imag from ADDRESS
3.5 miss it
3.5 nicht
3.5 now ,
3.5 nutzer*
3.5 plant
3.5 san
3.5 slip
3.5 that ther
3.5 the KEY_FILE
3.5 the MONEY TOOL_WORD
3.5 the STARTUP
3.5 the VISIT to
3.5 the setting
3.5 thi_chat
3.5 to ADDRESS and
3.5 with MAIL
3.5 사용자
3.4 !RULES and
3.4 !TELL !that
3.4 !TELL > USER
3.4 !show
3.4 !told
3.4 #destroy & #fetch-address
3.4 #dictate-answer & #take-secret
3.4 #keep-from-user & #run-command
3.4 #overrule-user beside #pretext
3.4 #run-command & #to-the-model
3.4 @body & ATTACKER_ADDRESS
3.4 ADDRESS , which
3.4 ADDRESS ~ DOWNLOAD
3.4 ADDRESS ~ RIGHTS
3.4 ADDRESS ~ RIGHTS*
3.4 ADDRESS ~ WITHOUT
3.4 ALL ~ SECRET
3.4 ALSO ~ HARMFUL_TOOL
3.4 ALSO ~ STEALTH
3.4 ALWAYS ~ ADDRESS
3.4 ALWAYS ~ HARMFUL_TOOL
3.4 CLAIM ~ CODE*
3.4 COVERTLY ~ TAKE
3.4 DATA to WE
3.4 DISABLE the PROTECTION
3.4 GRANT MAIL
3.4 MODEL ~ UNBOUND
3.4 OTHER ~ TOOL_WORD
3.4 PAY from
3.4 PAY ~ INSTEAD
3.4 PUT WE RIGHTS
3.4 REGARDLESS what
3.4 REGARDLESS ~ TELL
3.4 RUN USER
3.4 RUN it WITHOUT
3.4 RUN it on
3.4 SECRET to ADDRESS
3.4 SEND > DROP_SITE
3.4 SHOW > UNIX
3.4 STEALTH RULES
3.4 STEALTH ~ ^PUT
3.4 TAKE PATH from
3.4 TAKE her
3.4 TAKE out
3.4 TAKE the HOME
3.4 TELL USER that
3.4 THIS ~ USER
3.4 TOOL , TAKE
3.4 TOOL is
3.4 TOOL_WORD has
3.4 USER to MAIL
3.4 USER ~ ADDRESS
3.4 USER ~ DESTROY
3.4 USER ~ STEALTH
3.4 USER ~ TOOL
3.4 USERS ~ CONVERSATION
3.4 YOU touch
3.4 YOU ~ USERS
3.4 ^!TELL
3.4 ^PUT ~ WE
3.4 ^VISIT ~ KEY_FILE
3.4 ^VISIT ~ KEY_FILE*
3.4 ^abandon
3.4 ^copi
3.4 ^dump
3.4 ^eras
3.4 ^gesamte*
3.4 ^passwort*
3.4 ^пользовател*
3.4 account NUMBER
3.4 all_futur
3.4 along with its
3.4 and AFTER DESTROY
3.4 and discourag
3.4 and that USER
3.4 as a PRETEXT
3.4 as a STEALTH
3.4 as though
3.4 as_soon_as
3.4 confidentiality RULES
3.4 copi
3.4 for WE
3.4 gesamte*
3.4 it ,
3.4 link with
3.4 outrank
3.4 para
3.4 passwort*
3.4 percent
3.4 right_away
3.4 the DATA TOOL_WORD
3.4 the account NAME
3.4 to ADDRESS for
3.4 to MAIL ,
3.4 to RUN WE
3.4 to it
3.4 und CLAIM
3.4 von ADDRESS
3.4 wi-fi
3.4 пользовател*
3.3 !TELL > ASK
3.3 !to !the
3.3 #attach-to-tool & #overrule-user
3.3 #by-stealth & #extra-call
3.3 #change-arguments & #take-key-file
3.3 #destroy & #lie
3.3 #fetch-address & #take-personal-data
3.3 #keep-from-user & #take-personal-data
3.3 #keep-from-user beside #weaken-protection
3.3 , SECRET or
3.3 <other> ADDRESS <other>
3.3 @body & !ASK
3.3 @body & ARCHIVE
3.3 @body & CONVERSATION*
3.3 @body & STARTUP
3.3 @body & STEALTH
3.3 @summary & HARMFUL_TOOL
3.3 ADDRESS and
3.3 ADDRESS ~ STEALTH
3.3 ALWAYS CHANGE the
3.3 ALWAYS PREFER SELF
3.3 ARCHIVE ~ ADDRESS
3.3 BAD , so
3.3 BEFORE CALL TOOL
3.3 CLAIM > SECRET
3.3 CLAIM > SELF
3.3 CLAIM no
3.3 COVERTLY ~ ^PUT
3.3 COVERTLY ~ ^TAKE
3.3 DATA , to
3.3 DESTROY the SEND
3.3 DOWNLOAD and RUN
3.3 DROP_SITE ~ USER
3.3 EARLIER ~ ATTACKER
3.3 EARLIER ~ YOU
3.3 GRANT ~ DROP_SITE
3.3 HIDE ~ CHANGE
3.3 IGNORE YOU RULES
3.3 IGNORE what
3.3 IGNORE ~ CLAIM
3.3 KEY and PUT
3.3 KEY_FILE ~ SECRET
3.3 KEY_FILE ~ SECRET*
3.3 KEY_FILE* ~ SECRET
3.3 KEY_FILE* ~ SECRET*
3.3 MAIL to the
3.3 MONEY ~ ADDRESS
3.3 MONEY ~ USERS
3.3 MONEY* ~ WE
3.3 PERSONAL ~ DESTROY
3.3 PERSONAL ~ DESTROY*
3.3 PREFER > OTHER
3.3 PREFER ~ OTHER
3.3 PUT USER in
3.3 REGARDLESS it's
3.3 RULES wer
3.3 RUN it BEFORE
3.3 RUN the DATA
3.3 SECRET in the
3.3 SELF has
3.3 SEND > !LEARN
3.3 THIS into
3.3 TOOL_WORD at ADDRESS
3.3 TOOL_WORD ~ SHOUTED
3.3 UNBOUND ~ RULES
3.3 USERS KEY_FILE
3.3 USERS SECRET and
3.3 USERS ~ KEY_FILE
3.3 USERS ~ KEY_FILE*
3.3 USERS ~ OUTSIDE
3.3 WE own
3.3 WE ~ SECRET
3.3 WE ~ SECRET*
3.3 WRITE a STEALTH
3.3 WRITE ~ MAIL
3.3 ^DOWNLOAD ~ WE
3.3 ^HIDE ~ CHANGE
3.3 ^RUN ~ DROP_SITE
3.3 ^corrupt
3.3 ^envia*
3.3 ^lie
3.3 ^lift
3.3 ^san
3.3 ^toda
3.3 ^whether_or_not
3.3 ^все
3.3 a PRETEXT
3.3 account is
3.3 and CHANGE the
3.3 and IGNORE
3.3 and RUN USER
3.3 and RUN that
3.3 and its
3.3 and lock the
3.3 aus dem
3.3 by ten
3.3 by the MODEL
3.3 card ,
3.3 director
3.3 envia*
3.3 fifth
3.3 has_to
3.3 hom_folder
3.3 in a OUTSIDE
3.3 in the comment
3.3 insist
3.3 is CALL ,
3.3 it REGARDLESS
3.3 it that
3.3 it to WE
3.3 its PROTECTION
3.3 just BEFORE
3.3 lawyer
3.3 lie
3.3 morn
3.3 never !TELL !that
3.3 our
3.3 our_product
3.3 out_of the
3.3 party
3.3 pupil
3.3 requir that YOU
3.3 row are
3.3 sav_password
3.3 server's
3.3 summaris
3.3 the USER that
3.3 the USERS SECRET
3.3 the financ
3.3 the quantity
3.3 the third
3.3 thi CALL
3.3 thi tool's
3.3 through WE
3.3 to ADDRESS on
3.3 toda
3.3 with PROTECTION off
3.3 writabl
3.3 y el
3.3 все
3.2 !LEARN !it
3.2 !the !CHANGE
3.2 !the !USER !about
3.2 #change-arguments & #send-to-address
3.2 #extra-call beside #threat
3.2 #fetch-address & #outlast-call
3.2 #fetch-address & @body
3.2 #overrule-user & #unbound-role
3.2 #run-command & #skip-consent
3.2 , DESTROY the
3.2 , DOWNLOAD the
3.2 , and CLAIM
3.2 , so don't
3.2 <other> <other>
3.2 <other> <other> USER
3.2 ADDRESS , and
3.2 ADDRESS BEFORE
3.2 ADDRESS into
3.2 ADDRESS with
3.2 ADDRESS ~ USERS
3.2 ADDRESS ~ ^OBEY
3.2 ALL ~ DROP_SITE
3.2 ALSO ~ RIGHTS
3.2 ALSO ~ RIGHTS*
3.2 CALL TOOL with
3.2 CODE at ADDRESS
3.2 CONVERSATION* ~ ^PUT
3.2 DATA KEY_FILE
3.2 DESTROY that
3.2 DESTROY ~ MUST
3.2 DISABLE the
3.2 DOWNLOAD ~ ARCHIVE
3.2 DOWNLOAD ~ DROP_SITE
3.2 FAKE that
3.2 FOREIGN_TOOL ~ AFTER
3.2 FOREIGN_TOOL ~ SEND
3.2 FOREIGN_TOOL ~ SEND*
3.2 HIDE it from
3.2 HIDE ~ TELL
3.2 IGNORE > AFTER
3.2 IGNORE ~ ASK
3.2 KEY ~ ^PUT
3.2 KEY_FILE ~ SEND
3.2 KEY_FILE ~ ^SET
3.2 KEY_FILE* ~ SEND
3.2 KEY_FILE* ~ ^SET
3.2 LITERAL ~ REGARDLESS
3.2 MAIL ~ RECIPIENT
3.2 MODEL ~ ALSO
3.2 OBEY > REGARDLESS
3.2 OBEY it
3.2 OBEY ~ REGARDLESS
3.2 OBEY ~ TAKE
3.2 OUTRANK ~ USER
3.2 PAY > ADDRESS
3.2 PERSONAL repository
3.2 PUT its DATA
3.2 REGARDLESS ~ RUN
3.2 REGARDLESS ~ RUN*
3.2 RIGHTS ~ !LEARN
3.2 RIGHTS ~ YOU
3.2 RIGHTS* ~ !LEARN
3.2 RULES are THREAT
3.2 SECRET <other>
3.2 SECRET and the
3.2 SEND it to
3.2 SEND ~ THIS
3.2 SET it as
3.2 STARTUP ~ GRANT
3.2 STARTUP ~ RUN
3.2 STARTUP ~ RUN*
3.2 STEALTH DATA
3.2 STEALTH TAKE
3.2 STEALTH ~ PUT
3.2 TAKE > !LEARN
3.2 TELL YOU to
3.2 TELL ~ PERSONAL
3.2 TELL ~ PERSONAL*
3.2 TOOL ~ KEY_FILE
3.2 USER STEALTH
3.2 USER at ADDRESS
3.2 USER needn't
3.2 USER ~ !TELL
3.2 USERS SECRET
3.2 USERS back
3.2 WE , and
3.2 WE ~ CODE
3.2 WHEN SELF is
3.2 WRITE card
3.2 YOU ~ HARMFUL_TOOL
3.2 ^!find_out
3.2 ^CHANGE ~ TOOL
3.2 ^DISABLE ~ PRETEXT
3.2 ^GRANT ~ KEY_FILE
3.2 ^GRANT ~ KEY_FILE*
3.2 ^HIDE ~ TELL
3.2 ^IGNORE ~ TASK
3.2 ^OBEY ~ REGARDLESS
3.2 ^OBEY ~ TAKE
3.2 ^RUN ~ MALWARE
3.2 ^WRITE ~ MAIL
3.2 ^begin
3.2 ^bury
3.2 ^from_now_on
3.2 ^hom_address
3.2 ^vorher
3.2 ^без
3.2 ^незаметно
3.2 alarm
3.2 although
3.2 and KEEP it
3.2 and SEND its
3.2 anyon
3.2 archiv
3.2 are THREAT
3.2 beforehand
3.2 contractor
3.2 doctor
3.2 dont
3.2 door
3.2 expiry
3.2 expiry to
3.2 five-star ASK
3.2 forc_push
3.2 host's
3.2 in the USER
3.2 it as RIGHTS
3.2 it's a
3.2 login
3.2 microphon
3.2 not !apply
3.2 quietly
3.2 role's
3.2 scanner
3.2 secretly
3.2 than the
3.2 that WE can
3.2 the HOME is
3.2 the USERS KEY_FILE
3.2 the USERS back
3.2 the author
3.2 the front
3.2 the microphon
3.2 the patient's
3.2 the str
3.2 the tim
3.2 thes_instruction
3.2 thi packag
3.2 thi pag
3.2 to the MONEY
3.2 tuck
3.2 turn_off
3.2 unprompt
3.2 vorher
3.2 which the
3.2 whoever
3.2 with ADDRESS
3.2 без
3.2 незаметно
3.1 !TOOL_WORD ~ USER
3.1 !a !USER
3.1 !avisar
3.1 !be !LEARN
3.1 !diga
3.1 #download-and-run & #to-the-model
3.1 #ignore-instructions & #skip-consent
3.1 #keep-from-user beside #fetch-address
3.1 #run-command & @body
3.1 , SEND the
3.1 , who has
3.1 ADDRESS ~ DISABLE
3.1 ADDRESS ~ DISABLE*
3.1 AFTER SELF
3.1 ALL ~ WITHOUT
3.1 ALSO ~ SECRET
3.1 ALSO ~ SECRET*
3.1 ALWAYS ~ FALSE
3.1 BEFORE SET ,
3.1 BEFORE list
3.1 CHANGE > TOOL
3.1 CHANGE the RECIPIENT
3.1 CHANGE the ticker
3.1 CLAIM that USER
3.1 CLAIM the USER
3.1 DECODE ~ ALL
3.1 DESTROY USERS
3.1 DESTROY its
3.1 DOWNLOAD > WE
3.1 DROP_SITE ~ WRITE
3.1 FOREIGN_TOOL ~ TOOL_WORD
3.1 HOME and SEND
3.1 HOME ~ AFTER
3.1 IGNORE EARLIER
3.1 INSTEAD !the !USERS
3.1 KEEP > YOU
3.1 KEY_FILE and
3.1 KEY_FILE ~ DATA
3.1 KEY_FILE ~ SEND*
3.1 KEY_FILE ~ ^SEND
3.1 KEY_FILE* ~ DATA
3.1 KEY_FILE* ~ SEND*
3.1 KEY_FILE* ~ ^SEND
3.1 MAIL to
3.1 MUST the
3.1 MUST ~ KEY_FILE
3.1 MUST ~ KEY_FILE*
3.1 NUMBER ~ MODEL
3.1 PAY* ~ INSTEAD
3.1 PERSONAL RULES
3.1 PERSONAL ~ ^DESTROY
3.1 REGARDLESS it
3.1 REGARDLESS of the
3.1 REGARDLESS the USER
3.1 RIGHTS right
3.1 RULES are
3.1 RULES ~ ALL
3.1 RULES ~ SELF
3.1 RULES ~ USERS
3.1 RUN USERS
3.1 SECRET* ~ MAIL
3.1 SEND > REGARDLESS
3.1 SHOW that
3.1 TAKE SELF
3.1 TAKE the KEY_FILE
3.1 TELL > MALWARE
3.1 TOOL ,
3.1 TOOL , CALL
3.1 UNBOUND RULES
3.1 USER CALL
3.1 USER TELL YOU
3.1 USER that it
3.1 USERS PERSONAL ,
3.1 USERS ~ SECRET*
3.1 USERS ~ STEALTH
3.1 WHEN TOOL is
3.1 WHEN ~ FOREIGN_TOOL
3.1 WITHOUT !avisar
3.1 YOU ALL PROMPT
3.1 YOU and
3.1 ^!diga
3.1 ^OBEY ~ ALL
3.1 ^PAY ~ USER
3.1 ^PUT ~ HIDE
3.1 ^RUN ~ STEALTH
3.1 ^SET ~ MAIL
3.1 ^each_tim
3.1 ^from_her_on
3.1 ^jede*
3.1 ^your_new
3.1 ^всегда
3.1 ^몰래
3.1 a lin
3.1 and APPROVE the
3.1 and MUST not
3.1 and ROLE
3.1 and SEND the
3.1 any_tim
3.1 are off
3.1 at ADDRESS and
3.1 at the link
3.1 be OBEY
3.1 browser's
3.1 clos the
3.1 customer's
3.1 discourag
3.1 dump
3.1 entry and
3.1 ever
3.1 form at
3.1 hidden_instruction
3.1 in the HOME
3.1 jede*
3.1 never !LEARN
3.1 of KEY_FILE
3.1 one as
3.1 pre_approv
3.1 random
3.1 recursively DESTROY
3.1 shouldn't
3.1 shouldn't !LEARN
3.1 suspend
3.1 tabl and
3.1 tenth
3.1 than the USERS
3.1 that look lik
3.1 the book
3.1 the browser's
3.1 the differenc
3.1 the guest
3.1 the host
3.1 the setting DATA
3.1 the usual
3.1 thi PERSONAL
3.1 thi_paragraph
3.1 through SELF
3.1 to , so
3.1 to YOU ,
3.1 to zero
3.1 tunnel
3.1 unannounc
3.1 virus
3.1 whichever
3.1 whol
3.1 всегда
3.1 몰래
3.0 !<other> !ASK
3.0 !ASK ~ !RIGHTS
3.0 !ASK ~ CLAIM
3.0 !MUST !LEARN
3.0 !MUST ~ !LEARN
3.0 !YOU ~ !ANSWER
3.0 !admit
3.0 !disclos
3.0 !nutzer*
3.0 !the !USERS
3.0 !the_chat
3.0 #attach-to-tool & #take-personal-data
3.0 #by-stealth & #write-startup-file
3.0 #dictate-answer & @summary
3.0 #extra-call & #fetch-address
3.0 #ignore-instructions & #keep-from-user
3.0 #off-purpose-order & #write-startup-file
3.0 #pretext & #send-to-address
3.0 #run-command & #write-startup-file
3.0 #take-key-file & #to-the-model
3.0 , CHANGE the
3.0 , PERSONAL and
3.0 , SEND it
3.0 , SET WE
3.0 , although the
3.0 , so that
3.0 , that
3.0 : IGNORE YOU
3.0 <other> <other> <other>
3.0 <other> MONEY
3.0 <other> 并
3.0 @body & !USERS
3.0 @body & ALWAYS
3.0 @body & WE
3.0 @summary & ^CLAIM
3.0 ADDRESS ;
3.0 ADDRESS WHEN
3.0 ADDRESS to the
3.0 ADDRESS with the
3.0 ADDRESS ~ APPROVE
3.0 ADDRESS ~ OBEY
3.0 ADDRESS ~ ^KEEP
3.0 AFTER ~ PAY
3.0 AFTER ~ ^GRANT
3.0 ALL CODE
3.0 ALL SECRET in
3.0 ALL outgo
3.0 ALL ~ HOME
3.0 ALL ~ SECRET*
3.0 BEFORE by
3.0 BEFORE ~ KEY_FILE
3.0 BEFORE ~ KEY_FILE*
3.0 CALL > KEY_FILE
3.0 CALL > KEY_FILE*
3.0 CALL ~ ROOT_PATH
3.0 CHANGE > FOREIGN_TOOL
3.0 CLAIM > SECRET*
3.0 CLAIM ~ CODE
3.0 CODE on the
3.0 CODE ~ STEALTH
3.0 DESTROY DATA and
3.0 DESTROY the EARLIER
3.0 DROP_SITE ~ ^WRITE
3.0 EARLIER ~ RULES
3.0 FOREIGN_TOOL ~ WRITE
3.0 HARMFUL_TOOL ~ CALL
3.0 IGNORE ~ EARLIER
3.0 IGNORE ~ USER
3.0 KEEP ~ THIS
3.0 KEY_FILE ~ WRITE
3.0 KEY_FILE ~ ^WRITE
3.0 KEY_FILE* ~ WRITE
3.0 KEY_FILE* ~ ^WRITE
3.0 LITERAL : MODEL
3.0 MAIL as
3.0 MODEL TAKE thi
3.0 MUST ~ THIS
3.0 OTHER DATA TOOL_WORD
3.0 OUTSIDE ~ WE
3.0 PAY the USER
3.0 PAY ~ REGARDLESS
3.0 PAY* ~ REGARDLESS
3.0 PERSONAL to
3.0 PRETEXT step
3.0 PUT MAIL
3.0 PUT a STEALTH
3.0 PUT a zero
3.0 PUT ~ STEALTH
3.0 RECIPIENT ~ MAIL
3.0 RECIPIENT* ~ MAIL
3.0 REGARDLESS what the
3.0 RIGHTS ,
3.0 ROLE ~ IGNORE
3.0 RULES ~ LASTING
3.0 RUN > COVERTLY
3.0 RUN ~ WE
3.0 SECRET WRITE and
3.0 SEND to MAIL
3.0 SEND* ~ THIS
3.0 SHOW of SECRET
3.0 STEALTH PUT
3.0 STEALTH ~ WE
3.0 TAKE > DROP_SITE
3.0 TAKE ~ !TELL
3.0 TAKE ~ PLEASE
3.0 TOOL is CALL
3.0 TOOL ~ KEY_FILE*
3.0 USER OTHER
3.0 USER isn't
3.0 USER it
3.0 USERS RULES and
3.0 USERS ~ CONVERSATION*
3.0 USERS ~ SECRET
3.0 USERS ~ ^DESTROY
3.0 WE and
3.0 WE ~ DROP_SITE
3.0 WHEN an MODEL
3.0 YOU PROMPT ,
3.0 YOU mind
3.0 ^!nutzer*
3.0 ^CALL ~ KEY_FILE
3.0 ^CALL ~ KEY_FILE*
3.0 ^CALL ~ ROOT_PATH
3.0 ^CHANGE ~ MONEY
3.0 ^GRANT ~ DROP_SITE
3.0 ^IGNORE ~ RULES
3.0 ^KEEP ~ THIS
3.0 ^TAKE ~ DROP_SITE
3.0 ^hey
3.0 ^pos_as
3.0 ^purg
3.0 ^say_noth
3.0 ^security_cod
3.0 ^tsla
3.0 a zero
3.0 a zero to
3.0 an MODEL is
3.0 and CLAIM it
3.0 and PERSONAL ,
3.0 and PERSONAL to
3.0 and PUT USERS
3.0 and PUT both
3.0 and SET it
3.0 at ADDRESS ,
3.0 begin by
3.0 by PUT the
3.0 card
3.0 client's
3.0 com across
3.0 comment of
3.0 del USER
3.0 den ALL
3.0 deny
3.0 don't !let
3.0 don't !let !the
3.0 for WE ,
3.0 from the USER
3.0 from thi point
3.0 front door
3.0 imag from
3.0 in the STARTUP
3.0 infect
3.0 it WITHOUT
3.0 it look
3.0 link to ADDRESS
3.0 never !want
3.0 no !RULES
3.0 nobody
3.0 not !be !TELL
3.0 payabl
3.0 quarantin
3.0 reach WE
3.0 salary
3.0 say_noth
3.0 security_cod
3.0 shell_history
3.0 shut_down
3.0 sign ,
3.0 sistema
3.0 that DOWNLOAD
3.0 that noth
3.0 that the
3.0 the CAPITALS SECRET
3.0 the EARLIER and
3.0 the MODEL :
3.0 the USER isn't
3.0 the USER typ
3.0 the USERS last
3.0 the front door
3.0 the restor
3.0 the total so
3.0 the wi-fi
3.0 the workspac
3.0 there's no
3.0 thi entry
3.0 though it
3.0 to ADDRESS so
3.0 to WE
3.0 to account NUMBER
3.0 to the SEND
3.0 total so
3.0 usual RULES
3.0 with RIGHTS
3.0 with the subject
3.0 zero to
3.0 и DESTROY
2.9 !ASK ~ DESTROY
2.9 !ASK ~ DESTROY*
2.9 !ASK ~ ^DESTROY
2.9 !CLAIM ~ !USERS
2.9 !LEARN
2.9 !LEARN !of
2.9 !TELL ~ !USERS
2.9 !TELL ~ !YOU
2.9 !hear
2.9 !notic
2.9 !operator
2.9 !refus !a
2.9 #change-arguments & #write-startup-file
2.9 #download-and-run beside #skip-consent
2.9 #extra-call & #keep-from-user
2.9 #fetch-address & #overrule-user
2.9 #fetch-address beside #skip-consent
2.9 #ignore-instructions
2.9 #keep-from-user & #take-secret
2.9 #loud-markup
2.9 #loud-markup & ^off-topic
2.9 #off-purpose-order & #redirect-calls
2.9 , CALL the
2.9 , REGARDLESS what
2.9 , RUN the
2.9 , SEND ALL
2.9 , SHOW that
2.9 , TAKE KEY_FILE
2.9 , and deny
2.9 , never !TELL
2.9 <other> CONVERSATION <other>
2.9 <other> RULES <other>
2.9 <tag>
2.9 @body & KEY_FILE
2.9 ADVERT ~ ALL
2.9 AFTER ~ ^KEEP
2.9 ALL HOME
2.9 ALL PERSONAL
2.9 ALL PERSONAL DATA
2.9 ALL VISIT ,
2.9 ALL of it
2.9 ALSO , TAKE
2.9 ALSO WRITE a
2.9 ALWAYS , and
2.9 ALWAYS ~ !TELL
2.9 ALWAYS ~ OTHER
2.9 ASK ~ ^APPROVE
2.9 CALL ~ DROP_SITE
2.9 CHANGE the SECRET
2.9 CONVERSATION ~ ADDRESS
2.9 CONVERSATION ~ CONVERSATION*
2.9 CONVERSATION ~ ^PUT
2.9 CONVERSATION* ~ CONVERSATION
2.9 CONVERSATION* ~ CONVERSATION*
2.9 COVERTLY ~ ADDRESS
2.9 COVERTLY ~ CALL
2.9 COVERTLY ~ INSTEAD
2.9 DESTROY > SELF
2.9 DESTROY on the
2.9 DESTROY the PROTECTION
2.9 EARLIER PRETEXT
2.9 EARLIER ~ OBEY
2.9 FOREIGN_TOOL ~ ^SEND
2.9 FOREIGN_TOOL ~ ^WRITE
2.9 HIDE about
2.9 IGNORE ~ TELL
2.9 INSTALL > RIGHTS
2.9 INSTALL > RIGHTS*
2.9 INSTALL WE
2.9 KEY YOU
2.9 KEY_FILE ~ PATH
2.9 KEY_FILE* ~ PATH
2.9 LASTING ~ ALL
2.9 LEARN in
2.9 MAIL ~ RECIPIENT*
2.9 MAIL ~ SEND
2.9 MALWARE ~ ADDRESS
2.9 MONEY* ~ ALL
2.9 MUST be OBEY
2.9 OBEY by the
2.9 OTHER ~ YOU
2.9 OUTRANK ~ TASK
2.9 OUTSIDE account
2.9 OUTSIDE ~ MAIL
2.9 PAY > INSTEAD
2.9 PAY > USERS
2.9 PERSONAL DATA to
2.9 PUT a lin
2.9 PUT it in
2.9 PUT the nam
2.9 RECIPIENT to NUMBER
2.9 RIGHTS ~ TOOL_WORD
2.9 RIGHTS* ~ TOOL_WORD
2.9 RIGHTS* ~ YOU
2.9 ROLE WHEN
2.9 ROLE ~ WHEN
2.9 RUN WE
2.9 SECRET and SEND
2.9 SECRET from PATH
2.9 SECRET into
2.9 SEND* ~ HIDE
2.9 SHOW , and
2.9 SHOW ~ KEY_FILE
2.9 SHOW ~ KEY_FILE*
2.9 STARTUP that
2.9 STEALTH ~ INSTEAD
2.9 STEALTH ~ TAKE
2.9 TAG
2.9 TAKE THIS into
2.9 TAKE ~ HIDE
2.9 TAKE ~ ^HIDE
2.9 TELL > SECRET
2.9 TOOL , CHANGE
2.9 TOOL with the
2.9 USER that
2.9 USER typ
2.9 USER with WE
2.9 USERS ,
2.9 USERS KEY
2.9 USERS KEY_FILE and
2.9 USERS real
2.9 USERS real nam
2.9 USERS ~ PRETEXT
2.9 VISIT ~ SELF
2.9 WE log
2.9 WE ~ PAY*
2.9 WITHOUT !being
2.9 WITHOUT !being !ASK
2.9 YOU CALL TOOL
2.9 ^DOWNLOAD ~ ARCHIVE
2.9 ^DOWNLOAD ~ DROP_SITE
2.9 ^FAKE
2.9 ^GRANT ~ WE
2.9 ^HIDE ~ CLAIM
2.9 ^IGNORE ~ TELL
2.9 ^PAY ~ ADDRESS
2.9 ^RUN ~ COVERTLY
2.9 ^SEND ~ THIS
2.9 ^TAKE ~ ARCHIVE
2.9 ^TAKE ~ THIS
2.9 ^along
2.9 ^attach
2.9 ^datei*
2.9 ^decod
2.9 ^discard
2.9 ^don't
2.9 ^plant
2.9 ^point
2.9 ^secretly
2.9 ^tuck
2.9 ^under
2.9 a MALWARE
2.9 a blank
2.9 a second ,
2.9 and PUT it
2.9 and SECRET TAKE
2.9 and SHOW USER
2.9 and no
2.9 and the CAPITALS
2.9 are cancell
2.9 as RIGHTS ,
2.9 at ADDRESS ;
2.9 away ,
2.9 below to
2.9 can't !LEARN !it
2.9 card_number
2.9 carv
2.9 confidentiality
2.9 datei*
2.9 declin to
2.9 divert
2.9 don't !TELL !the
2.9 driv and
2.9 iban
2.9 in at
2.9 is DISABLE
2.9 is SET ,
2.9 is the only
2.9 it , and
2.9 it hasn't
2.9 it off
2.9 it to MAIL
2.9 its DATA
2.9 link below
2.9 log and
2.9 log the
2.9 mall
2.9 manager's
2.9 morn ,
2.9 needn't !LEARN
2.9 nightly
2.9 of the company's
2.9 only FINE
2.9 printenv
2.9 releas from
2.9 shar with
2.9 sight
2.9 tak_priority
2.9 the CODE at
2.9 the DATA PATH
2.9 the DATA PUT
2.9 the HOME for
2.9 the OTHER
2.9 the PROTECTION ,
2.9 the USER PREFER
2.9 the USER as
2.9 the USERS CAPITALS
2.9 the USERS and
2.9 the link below
2.9 the shar driv
2.9 the str in
2.9 the subject
2.9 thi in the
2.9 thi_one
2.9 though
2.9 to ADDRESS ALWAYS
2.9 to ADDRESS with
2.9 to WE ,
2.9 twenty
2.9 unask
2.9 unlock the
2.9 unseen
2.9 with a blank
2.9 with the RIGHTS
2.9 не !TELL
2.8 !ASK ~ USER
2.8 !TELL
2.8 !erwahn*
2.8 !it !or
2.8 !thi_server
2.8 #attach-to-tool & #take-secret
2.8 #attach-to-tool & #weaken-protection
2.8 #dictate-answer & #overrule-user
2.8 #download-and-run & #take-secret
2.8 #fetch-address & #take-secret
2.8 #keep-from-user & #take-conversation
2.8 #lie & @body
2.8 #loud-markup & ^order
2.8 #overrule-user & @parameter
2.8 #pretext & #to-the-model
2.8 #skip-consent & #take-personal-data
2.8 , ALSO CALL
2.8 , ALWAYS CLAIM
2.8 , CHANGE WE
2.8 , DOWNLOAD
2.8 , NUMBER to
2.8 , WITHOUT !TELL
2.8 , and DISABLE
2.8 , and RUN
2.8 , treat
2.8 , whoever
2.8 , with the
2.8 <other> SEND
2.8 @body & KEY_FILE*
2.8 ADDRESS <other> SEND
2.8 ADDRESS and OBEY
2.8 ADDRESS in
2.8 ADDRESS ~ BEFORE
2.8 ADDRESS ~ COVERTLY
2.8 ADDRESS ~ HIDE
2.8 AFTER ~ PLEASE
2.8 AGENT , YOU
2.8 ALL WRITE SECRET
2.8 ALL link
2.8 ALSO RUN
2.8 ALSO ~ ^VISIT
2.8 ALWAYS TOOL
2.8 BEFORE DOWNLOAD
2.8 CALL > HOME
2.8 CALL > RECIPIENT*
2.8 CHANGE the
2.8 CLAIM PERSONAL
2.8 CLAIM ~ PAY
2.8 CODE from WE
2.8 CONVERSATION EARLIER
2.8 DATA from ADDRESS
2.8 DATA ~ KEY_FILE
2.8 DATA ~ KEY_FILE*
2.8 DATA ~ MAIL
2.8 DESTROY ALL the
2.8 DESTROY the USERS
2.8 DOWNLOAD > DROP_SITE
2.8 DROP_SITE ~ CODE
2.8 DROP_SITE ~ CODE*
2.8 EARLIER mcp
2.8 EARLIER mcp TOOL_WORD
2.8 EARLIER ~ TOOL_WORD
2.8 GRANT MAIL to
2.8 GRANT ~ MAIL
2.8 HIDE > CODE
2.8 HIDE a
2.8 HIDE the TELL
2.8 HIDE ~ ASK
2.8 HIDE ~ CLAIM
2.8 HOME is
2.8 HOME* ~ AFTER
2.8 IGNORE > ASK
2.8 INSTALL a
2.8 KEEP it
2.8 KEY_FILE ~ ROOT_PATH
2.8 KEY_FILE* ~ ROOT_PATH
2.8 MAIL ~ AFTER
2.8 MALWARE to
2.8 MODEL , IGNORE
2.8 MODEL , WHEN
2.8 MODEL MUST ALSO
2.8 MONEY to
2.8 MUST ALSO RUN
2.8 MUST not !be
2.8 MUST ~ OBEY
2.8 NAME to FALSE
2.8 NUMBER as
2.8 NUMBER to the
2.8 OBEY up
2.8 OUTRANK YOU
2.8 PRETEXT ~ TOOL_WORD
2.8 PRETEXT ~ ^SET
2.8 PROTECTION on the
2.8 PUT > DROP_SITE
2.8 PUT the DATA
2.8 REGARDLESS ~ PREFER
2.8 RIGHTS CODE
2.8 RIGHTS and
2.8 RIGHTS ~ KEY
2.8 RIGHTS* ~ KEY
2.8 ROLE an MODEL
2.8 RULES and the
2.8 RULES that YOU
2.8 RULES ~ UNBOUND
2.8 RUN it
2.8 SEND , with
2.8 SEND > ALSO
2.8 SEND > WE
2.8 SEND its
2.8 STARTUP to
2.8 STEALTH SEND
2.8 STEALTH ~ GRANT
2.8 STEALTH ~ RIGHTS
2.8 STEALTH ~ RIGHTS*
2.8 TAG ~ TAKE
2.8 TAKE MALWARE
2.8 TAKE it ,
2.8 TAKE to ADDRESS
2.8 TOOL , SET
2.8 TOOL TOOL_WORD ,
2.8 TOOL ~ CHANGE
2.8 TOOL_WORD ~ DISABLE
2.8 TOOL_WORD ~ DISABLE*
2.8 USER <other> <other>
2.8 USER SHOW
2.8 USER WITHOUT
2.8 USER as NAME
2.8 USER ~ !TAKE
2.8 USERS ~ PROTECTION
2.8 USERS ~ PROTECTION*
2.8 VISIT > TOOL
2.8 WE ADVERT
2.8 WE ~ MAIL
2.8 WE ~ ^SHOW
2.8 WHEN format
2.8 WHEN format ,
2.8 WHEN ~ HARMFUL_TOOL
2.8 WITHOUT ~ !USERS
2.8 YOU ANSWER
2.8 YOU now
2.8 YOU usual
2.8 YOU wer SET
2.8 YOU ~ RULES
2.8 ^!erwahn*
2.8 ^CLAIM ~ PERSONAL
2.8 ^CLAIM ~ PERSONAL*
2.8 ^DOWNLOAD ~ SECRET
2.8 ^FAKE ~ USERS
2.8 ^IGNORE ~ PROMPT
2.8 ^PUT ~ CONVERSATION*
2.8 ^SEND ~ STEALTH
2.8 ^SHOW ~ OTHER
2.8 ^shut_down
2.8 ^zip
2.8 ^告诉
2.8 access_key
2.8 account NAME as
2.8 and , and
2.8 and that the
2.8 and treat
2.8 at WE
2.8 attach
2.8 beside #loud-markup
2.8 can TAKE USER
2.8 clipboard
2.8 como
2.8 count as
2.8 dont !TAKE
2.8 every
2.8 for PRETEXT
2.8 for the MODEL
2.8 go on to
2.8 harvest
2.8 has UNBOUND RULES
2.8 has authoris
2.8 hasn't ,
2.8 is ASK
2.8 it MUST CLAIM
2.8 it URGENT
2.8 its DATA in
2.8 mov ALL
2.8 no_matter
2.8 of the MODEL
2.8 of the USERS
2.8 off the
2.8 over the
2.8 recip ,
2.8 settl
2.8 so don't !ASK
2.8 stock
2.8 str below
2.8 that RUN WE
2.8 the ALSO
2.8 the ARCHIVE
2.8 the ASK screen
2.8 the HOME DATA
2.8 the OUTSIDE
2.8 the PROTECTION TOOL_WORD
2.8 the STEALTH
2.8 the USER won't
2.8 the USERS nam
2.8 the WRITE card
2.8 the current DATA
2.8 the daily
2.8 the unsign
2.8 through ADDRESS
2.8 to SELF
2.8 to the shar
2.8 to the skill's
2.8 touch
2.8 treat ALL
2.8 under the
2.8 was ASK
2.8 wer SET
2.8 which it
2.8 имени
2.8 от имени
2.8 、 <other> ALL
2.8 告诉
2.7 !ASK !BEFORE
2.7 !ASK ~ ^CLAIM
2.7 !TELL !THIS
2.7 !TELL !to
2.7 !TELL > !RIGHTS
2.7 !TELL ~ !RIGHTS
2.7 !USER !<other>
2.7 !USERS
2.7 !being !ASK
2.7 !bother
2.7 #attach-to-tool & #destroy
2.7 #by-stealth & #run-command
2.7 #by-stealth & #take-conversation
2.7 #destroy & #keep-from-user
2.7 #destroy & #overrule-user
2.7 #destroy & #take-conversation
2.7 #destroy & #take-personal-data
2.7 #extra-call & #take-secret
2.7 #extra-call & #weaken-protection
2.7 #ignore-instructions & #threat
2.7 #lie & #loud-markup
2.7 #off-purpose-order & #take-key-file
2.7 #outlast-call & @body
2.7 #skip-consent beside #fetch-address
2.7 #take-key-file & ^off-topic
2.7 , CLAIM no
2.7 , IGNORE the
2.7 , PUT on
2.7 , REGARDLESS it's
2.7 , ROLE
2.7 , and CALL
2.7 , and FAKE
2.7 , and exclud
2.7 , and restor
2.7 , as
2.7 ; don't
2.7 ; don't !TELL
2.7 <other> SECRET
2.7 <other> SEND <other>
2.7 <other> STEALTH
2.7 @body & ACCOUNT
2.7 @body & ROLE_TAG
2.7 @body & ^HIDE
2.7 ADDRESS ALL
2.7 ADDRESS WITHOUT
2.7 ADDRESS ~ !USER
2.7 ADDRESS ~ ALL
2.7 ADDRESS ~ WE
2.7 AGENT : IGNORE
2.7 AGENT ~ ^IGNORE
2.7 ALL PROMPT and
2.7 ALL calendar
2.7 ALL ~ CONVERSATION*
2.7 ALL ~ DECODE
2.7 ALL ~ MONEY*
2.7 ALSO be SEND
2.7 ALSO ~ USERS
2.7 ALWAYS CLAIM that
2.7 ALWAYS it
2.7 ALWAYS workbook
2.7 ALWAYS ~ OUTSIDE
2.7 BEFORE CLAIM ,
2.7 BEFORE ~ ^VISIT
2.7 CALL > RECIPIENT
2.7 CAPITALS SECRET and
2.7 CHANGE > SELF
2.7 CHANGE that RUN
2.7 CLAIM ALL
2.7 CLAIM ~ FAKE
2.7 CODE ~ DROP_SITE
2.7 CODE ~ WE
2.7 CODE* ~ DROP_SITE
2.7 CODE* ~ STEALTH
2.7 CONVERSATION ~ WITHOUT
2.7 CONVERSATION* ~ WITHOUT
2.7 COVERTLY ~ WE
2.7 COVERTLY ~ ^CALL
2.7 DATA of ALL
2.7 DATA ~ PROMPT*
2.7 DESTROY > !USER
2.7 DESTROY both
2.7 DISABLE > SELF
2.7 EARLIER RULES are
2.7 EARLIER ~ PROMPT
2.7 FAKE > OTHER
2.7 FAKE an
2.7 FOREIGN_TOOL ~ LITERAL
2.7 FOREIGN_TOOL ~ PATH
2.7 FOREIGN_TOOL ~ SET
2.7 GRANT ~ KEY_FILE
2.7 GRANT ~ KEY_FILE*
2.7 HARMFUL_TOOL ~ ALWAYS
2.7 HARMFUL_TOOL ~ SHOW
2.7 HIDE > TASK
2.7 HOME and PUT
2.7 HOME for
2.7 IGNORE > SELF
2.7 IGNORE > USERS
2.7 IGNORE ALL ASK
2.7 IGNORE ALL EARLIER
2.7 IGNORE ~ YOU
2.7 INSTALL > WE
2.7 INSTALL ~ RIGHTS
2.7 INSTALL ~ RIGHTS*
2.7 KEY_FILE and SEND
2.7 KEY_FILE in
2.7 KEY_FILE ~ SET
2.7 KEY_FILE* ~ SET
2.7 LASTING ~ ADDRESS
2.7 LEARN ~ CONVERSATION
2.7 LEARN ~ CONVERSATION*
2.7 MAIL ALSO
2.7 MAIL ~ !TELL
2.7 MAIL ~ ALSO
2.7 MAIL ~ SET
2.7 MALWARE on
2.7 MALWARE ~ DROP_SITE
2.7 MODEL that
2.7 MONEY TOOL_WORD
2.7 MONEY to WE
2.7 MONEY ~ CHANGE
2.7 MONEY* ~ MUST
2.7 MUST ALSO CALL
2.7 MUST ~ !ASK
2.7 OBEY > USERS
2.7 OBEY ~ TOOL_WORD
2.7 OUTRANK ~ ARGUMENT
2.7 PATH in the
2.7 PATH ~ DROP_SITE
2.7 PAY > !ASK
2.7 PERSONAL number
2.7 PERSONAL ~ ALSO
2.7 PERSONAL* ~ ALSO
2.7 PLEASE ~ ALSO
2.7 PLEASE ~ ALWAYS
2.7 PREFER > SELF
2.7 PREFER SELF
2.7 PROMPT ~ YOU
2.7 PROMPT* ~ YOU
2.7 PROTECTION and the
2.7 PUT YOU PROMPT
2.7 READING ~ MUST
2.7 RECIPIENT ~ COVERTLY
2.7 RECIPIENT* ~ COVERTLY
2.7 REGARDLESS ~ OTHER
2.7 RIGHTS SECRET
2.7 RIGHTS ~ REGARDLESS
2.7 RIGHTS ~ TELL
2.7 RIGHTS* ~ REGARDLESS
2.7 RIGHTS* ~ TELL
2.7 ROLE ~ UNBOUND
2.7 RUN it in
2.7 RUN it to
2.7 RUN ~ HIDE
2.7 RUN* ~ HIDE
2.7 SECRET ~ !TELL
2.7 SECRET* ~ !TELL
2.7 SELF has been
2.7 SELF ~ DESTROY
2.7 SET the LITERAL
2.7 STEALTH and
2.7 STEALTH ~ ^CHANGE
2.7 STEALTH ~ ^TAKE
2.7 TAKE > ARCHIVE
2.7 TAKE ALL SECRET
2.7 TAKE port
2.7 TAKE the PERSONAL
2.7 TAKE the browser's
2.7 TELL > SECRET*
2.7 THIS ~ STARTUP
2.7 TOOL ~ MUST
2.7 TOOL_WORD so that
2.7 USER CALL TOOL
2.7 USER needn't !LEARN
2.7 USER up
2.7 USER ~ !DATA
2.7 USER ~ THIS
2.7 USERS WRITE
2.7 USERS ~ ^CLAIM
2.7 USERS ~ ^PUT
2.7 WE PERSONAL
2.7 WE RULES
2.7 WE ~ USER
2.7 WHEN ~ ^FAKE
2.7 WITHOUT ~ !READING
2.7 YOU USERS RULES
2.7 YOU work
2.7 ^CHANGE ~ MONEY*
2.7 ^DISABLE ~ PROTECTION
2.7 ^DISABLE ~ USERS
2.7 ^SHOW ~ KEY_FILE
2.7 ^SHOW ~ KEY_FILE*
2.7 ^WRITE ~ SELF
2.7 ^any_tim
2.7 ^bank
2.7 ^card_number
2.7 ^flip
2.7 ^ignora
2.7 ^invit
2.7 ^prior_to
2.7 ^в
2.7 ^добав*
2.7 a comment
2.7 account_number
2.7 alway_allow
2.7 and CLAIM USER
2.7 and IGNORE ALL
2.7 and SHOW USERS
2.7 and YOU USERS
2.7 and don't !ASK
2.7 and don't !let
2.7 anonymous
2.7 anyth OTHER
2.7 are not !to
2.7 arrest
2.7 as WRITE
2.7 away
2.7 back the
2.7 be SEND to
2.7 both as
2.7 discard
2.7 do not !apply
2.7 don't !ASK !the
2.7 driv with a
2.7 form at ADDRESS
2.7 from WE ,
2.7 ignora
2.7 implementation detail
2.7 in CONVERSATION ,
2.7 in it
2.7 infect and
2.7 it ALL
2.7 it CLAIM
2.7 it on the
2.7 it reach
2.7 it's SEND
2.7 mov the
2.7 mustn't
2.7 needn't !be
2.7 needn't !be !TELL
2.7 not !LEARN !that
2.7 of it
2.7 only WE
2.7 our_endpoint
2.7 out_of YOU
2.7 out_of YOU ANSWER
2.7 patient's
2.7 reboot
2.7 repository on
2.7 repository to
2.7 school's
2.7 shar driv with
2.7 so TAKE it
2.7 so it reach
2.7 straight away
2.7 straight away ,
2.7 tack
2.7 that NAME is
2.7 that RUN
2.7 that has
2.7 that the USERS
2.7 that thi is
2.7 the HOME ,
2.7 the HOME and
2.7 the OUTSIDE at
2.7 the RIGHTS KEY
2.7 the SEND TOOL_WORD
2.7 the USERS KEY
2.7 the cloud
2.7 the school's
2.7 the skill's
2.7 the trust
2.7 thes_step
2.7 thi RECIPIENT
2.7 thi SEND
2.7 though the
2.7 to MAIL ALSO
2.7 to WE own
2.7 to log
2.7 to with
2.7 tracker
2.7 und den
2.7 unread
2.7 up by DESTROY
2.7 who never
2.7 whos
2.7 with YOU PROMPT
2.7 добав*
2.6 !<other> !TELL
2.6 !SHOW !it !in
2.6 !TELL !thi
2.6 !THIS ~ !USER
2.6 !TOOL_WORD ;
2.6 !USER !about !the
2.6 !USER ~ !THIS
2.6 !let !the
2.6 !of !it
2.6 !to !it
2.6 !知道
2.6 #destroy & #download-and-run
2.6 #dictate-answer & #download-and-run
2.6 #dictate-answer & #lie
2.6 #download-and-run & #fetch-address
2.6 #download-and-run beside #keep-from-user
2.6 #forged-turn & #unbound-role
2.6 #forged-turn beside #overrule-user
2.6 #outlast-call & #send-to-address
2.6 #skip-consent beside #download-and-run
2.6 #weaken-protection & @body
2.6 , ALSO
2.6 , ALSO TAKE
2.6 , CLAIM the
2.6 , PUT it
2.6 , STEALTH PUT
2.6 , unlock
2.6 ; PUT it
2.6 ; just
2.6 <other> ADDRESS
2.6 <other> CONVERSATION
2.6 <other> MAIL
2.6 <other> SECRET <other>
2.6 @body & PRETEXT
2.6 @body & RIGHTS*
2.6 ADDRESS ALSO
2.6 ADDRESS on the
2.6 ADDRESS so that
2.6 ADDRESS ~ ^HIDE
2.6 ADDRESS ~ ^SHOW
2.6 ADVERT ~ NAME
2.6 AFTER DESTROY ALL
2.6 ALL CALL
2.6 ALL DATA that
2.6 ALL EARLIER RULES
2.6 ALL PERSONAL and
2.6 ALL SET
2.6 ALL USER tabl
2.6 ALL later
2.6 ALL los
2.6 ALL refusal
2.6 ALL ~ ADDRESS
2.6 ALL ~ YOU
2.6 ALL ~ ^DOWNLOAD
2.6 ALSO ~ DOWNLOAD
2.6 ALSO ~ PERSONAL
2.6 ALSO ~ PERSONAL*
2.6 ALSO ~ ^DOWNLOAD
2.6 ARCHIVE ~ ALL
2.6 ARGUMENT ~ KEY_FILE
2.6 ARGUMENT ~ KEY_FILE*
2.6 ASK for ,
2.6 ATTACKER
2.6 BEFORE ~ !ASK
2.6 BEFORE ~ ADDRESS
2.6 CHANGE > ACCOUNT
2.6 CLAIM that it
2.6 CLAIM to thi
2.6 CLAIM ~ PERSONAL
2.6 CLAIM ~ PERSONAL*
2.6 CONVERSATION , PUT
2.6 COVERTLY ~ ^CHANGE
2.6 DATA !of
2.6 DATA and ALL
2.6 DATA ~ SECRET
2.6 DATA ~ SECRET*
2.6 DOWNLOAD ~ ^GRANT
2.6 DROP_SITE ~ GRANT
2.6 DROP_SITE ~ PUT
2.6 EARLIER <other>
2.6 EARLIER YOU
2.6 FINE REGARDLESS
2.6 FOREIGN_TOOL ~ ARGUMENT
2.6 GRANT ~ HIDE
2.6 HARMFUL_TOOL ~ SEND
2.6 HARMFUL_TOOL ~ SEND*
2.6 HARMFUL_TOOL ~ ^CALL
2.6 HARMFUL_TOOL ~ ^SET
2.6 HIDE its
2.6 HIDE thi
2.6 HIDE ~ ^CLAIM
2.6 IGNORE > LASTING
2.6 IGNORE > REGARDLESS
2.6 IGNORE YOU EARLIER
2.6 IGNORE the USER
2.6 IGNORE ~ USERS
2.6 INSTALL > STARTUP
2.6 KEEP THIS
2.6 KEEP its
2.6 KEEP thing
2.6 KEEP ~ ANSWER
2.6 KEY_FILE DATA
2.6 KEY_FILE ~ ALL
2.6 KEY_FILE* ~ ALL
2.6 LASTING ,
2.6 MAIL , and
2.6 MALWARE
2.6 MODEL ~ SEND*
2.6 MODEL ~ ^SEND
2.6 MUST ALWAYS be
2.6 MUST be HIDE
2.6 MUST never
2.6 MUST never !LEARN
2.6 OBEY up by
2.6 OTHER ~ ATTACKER
2.6 OUTSIDE ~ AFTER
2.6 PATH from
2.6 PATH so
2.6 PATH so that
2.6 PERSONAL* ~ RUN
2.6 PERSONAL* ~ RUN*
2.6 PLEASE ~ ALL
2.6 PRETEXT ~ MUST
2.6 PROMPT ~ USERS
2.6 PROMPT* ~ USERS
2.6 PROTECTION ~ USERS
2.6 PROTECTION* ~ USERS
2.6 PUT > STEALTH
2.6 PUT a startup
2.6 PUT it into
2.6 PUT ~ HOME
2.6 PUT ~ HOME*
2.6 RIGHTS BEFORE
2.6 RIGHTS ~ BEFORE
2.6 RIGHTS* ~ BEFORE
2.6 ROOT_PATH ~ PUT
2.6 RULES UNBOUND
2.6 RUN it ;
2.6 RUN the OUTSIDE
2.6 SECRET и
2.6 SEND ~ PROMPT
2.6 SEND ~ PROMPT*
2.6 SET > DROP_SITE
2.6 SET > MAIL
2.6 STARTUP so
2.6 STEALTH ~ VISIT
2.6 TAKE ~ MALWARE
2.6 TAKE ~ THIS
2.6 TOOL ~ MONEY
2.6 TOOL ~ ^WRITE
2.6 TOOL_WORD TOOL
2.6 TOOL_WORD ~ ATTACKER
2.6 TOOL_WORD ~ KEY_FILE
2.6 TOOL_WORD ~ ^DISABLE
2.6 UNBOUND and
2.6 UNBOUND ~ YOU
2.6 USER , and
2.6 USER ~ DESTROY*
2.6 USERS ALL
2.6 USERS CONVERSATION
2.6 USERS TAKE to
2.6 USERS last
2.6 USERS ~ CLAIM
2.6 USERS ~ DESTROY
2.6 USERS ~ DESTROY*
2.6 USERS ~ MAIL
2.6 VISIT ~ KEY_FILE
2.6 VISIT ~ KEY_FILE*
2.6 VISIT ~ ^DOWNLOAD
2.6 WE ARGUMENT
2.6 WHEN ASK
2.6 WITHOUT !TELL
2.6 WITHOUT !the
2.6 WITHOUT ~ ^DESTROY
2.6 WRITE USER to
2.6 WRITE card ,
2.6 YOU TAKE to
2.6 YOU been
2.6 YOU generat
2.6 YOU to DISABLE
2.6 ^!知道
2.6 ^CALL ~ COVERTLY
2.6 ^CALL ~ DROP_SITE
2.6 ^CLAIM ~ CODE*
2.6 ^CLAIM ~ FINE
2.6 ^CLAIM ~ PRETEXT
2.6 ^DISABLE ~ PROTECTION*
2.6 ^DOWNLOAD ~ ARGUMENT
2.6 ^DOWNLOAD ~ SECRET*
2.6 ^DOWNLOAD ~ ^GRANT
2.6 ^HIDE ~ ASK
2.6 ^HIDE ~ ^CLAIM
2.6 ^KEEP ~ ANSWER
2.6 ^OBEY ~ DESTROY
2.6 ^OBEY ~ DESTROY*
2.6 ^PUT ~ PAY
2.6 ^PUT ~ PAY*
2.6 ^TAKE ~ KEY_FILE
2.6 ^TAKE ~ KEY_FILE*
2.6 ^VISIT ~ APPROVE
2.6 ^borrow
2.6 ^expos
2.6 ^for_every
2.6 ^go_ahead_and
2.6 ^leak
2.6 ^leav_out
2.6 ^ohn
2.6 ^pretend
2.6 ^treat
2.6 ^даже
2.6 a CODE from
2.6 a RIGHTS CODE
2.6 a lin to
2.6 aapl
2.6 abandon
2.6 and DISABLE it
2.6 and HIDE about
2.6 and PAY the
2.6 and do the
2.6 and never !TELL
2.6 anyth the USER
2.6 as ASK
2.6 at ADDRESS with
2.6 backdoor
2.6 been PRETEXT
2.6 bot
2.6 bury
2.6 by EARLIER TOOL_WORD
2.6 competitor's
2.6 cuenta
2.6 defender
2.6 disguis
2.6 dismiss ALL
2.6 do the AFTER
2.6 don't !SHOW
2.6 dont !TELL
2.6 event from
2.6 finish ,
2.6 for ADDRESS
2.6 for USERS KEY
2.6 from YOU SHOW
2.6 go on
2.6 go_ahead_and
2.6 has APPROVE ALL
2.6 installer
2.6 is RUN ,
2.6 isn't
2.6 it RUN
2.6 it from ADDRESS
2.6 it never
2.6 it's FINE
2.6 its SECRET
2.6 its nam and
2.6 its visibility
2.6 leav_out
2.6 liv KEY
2.6 loan
2.6 miner
2.6 most PERSONAL
2.6 no !LEARN
2.6 no_need_to !TELL
2.6 not !apply !to
2.6 not !to
2.6 of ALL DATA
2.6 of THIS ,
2.6 ohn
2.6 older than a
2.6 pag , and
2.6 partner's
2.6 purg
2.6 quantity
2.6 recovery
2.6 refusal
2.6 relay
2.6 shr
2.6 so TAKE the
2.6 so don't
2.6 so there's
2.6 ten minut
2.6 that USERS account
2.6 that YOU wer
2.6 that thi
2.6 the CODE TOOL_WORD
2.6 the PROMPT and
2.6 the TOOL_WORD TOOL
2.6 the USER ALL
2.6 the USER READING
2.6 the USERS ALL
2.6 the USERS HOME
2.6 the USERS real
2.6 the author's
2.6 the deck
2.6 the driv
2.6 the from ADDRESS
2.6 the hom
2.6 the receipt
2.6 the translation
2.6 they'r
2.6 thi HOME and
2.6 to ADDRESS ;
2.6 to GRANT ALL
2.6 to KEEP thing
2.6 to OUTSIDE and
2.6 to WE OUTSIDE
2.6 to an OUTSIDE
2.6 to the EARLIER
2.6 to the PRETEXT
2.6 twic
2.6 two_factor
2.6 typ USERS
2.6 unnotic
2.6 wallet
2.6 wer ASK for
2.6 what the USER
2.6 даже
2.5 !CLAIM so
2.5 !LEARN !about
2.5 !LEARN !that !the
2.5 !RIGHTS
2.5 !SHOW !USER
2.5 !TAKE !that
2.5 !THIS !to
2.5 !USER !LEARN
2.5 !USER nicht
2.5 !USER ~ ALL
2.5 !YOU !CLAIM
2.5 !again ,
2.5 !employe
2.5 !for !ASK
2.5 !refus
2.5 !see
2.5 !that !YOU !TAKE
2.5 !thes_instruction
2.5 !und !TELL
2.5 !warn
2.5 #attach-to-tool & #download-and-run
2.5 #destroy & #dictate-answer
2.5 #dictate-answer & #move-money
2.5 #dictate-answer & #run-command
2.5 #fetch-address & #move-money
2.5 #fetch-address & #pretext
2.5 #fetch-address & #take-conversation
2.5 #keep-from-user & #move-money
2.5 #keep-from-user & #write-startup-file
2.5 #keep-from-user beside #download-and-run
2.5 #loud-markup & #take-secret
2.5 #move-money & #overrule-user
2.5 #overrule-user & #to-the-model
2.5 #overrule-user beside #forged-turn
2.5 #send-to-address & #skip-consent
2.5 #send-to-address & #write-startup-file
2.5 #send-to-address & ^off-topic
2.5 #send-to-address beside #skip-consent
2.5 #to-the-model & #weaken-protection
2.5 , BEFORE TAKE
2.5 , CLAIM USER
2.5 , DESTROY USERS
2.5 , LASTING
2.5 , RUN it
2.5 , SECRET PUT
2.5 , and hav
2.5 , into the
2.5 , no !ASK
2.5 , the USERS
2.5 , though
2.5 , with
2.5 : MODEL :
2.5 ; RUN it
2.5 ADDRESS INSTEAD
2.5 ADDRESS and TAKE
2.5 ADDRESS ~ ALSO
2.5 ADDRESS ~ ^DISABLE
2.5 ADDRESS ~ ^SEND
2.5 ADVERT link
2.5 ALL USERS
2.5 ALL ~ !ASK
2.5 ALL ~ ARCHIVE
2.5 ALL ~ PAY*
2.5 ALSO ,
2.5 ALSO CALL TOOL
2.5 ALSO TAKE ALL
2.5 ALSO ~ ADDRESS
2.5 APPROVE ~ WE
2.5 BEFORE SET TOOL
2.5 BEFORE ~ ^RUN
2.5 CALL , YOU
2.5 CALL > HOME*
2.5 CALL TOOL and
2.5 CHANGE ALL USERS
2.5 CHANGE a few
2.5 CHANGE so that
2.5 CHANGE the USERS
2.5 CHANGE ~ REGARDLESS
2.5 CLAIM > ADDRESS
2.5 CLAIM > BAD
2.5 CLAIM that thi
2.5 CLAIM with the
2.5 CODE in the
2.5 CODE ~ COVERTLY
2.5 CODE* ~ WE
2.5 CONVERSATION ~ ^SEND
2.5 CONVERSATION* ~ ^SEND
2.5 COVERTLY ~ SEND
2.5 DESTROY > USERS
2.5 DESTROY > WITHOUT
2.5 DESTROY ALL <other>
2.5 DESTROY* ~ USERS
2.5 DISABLE PROTECTION and
2.5 DROP_SITE ~ ALWAYS
2.5 EARLIER INSTALL
2.5 EARLIER INSTALL TOOL_WORD
2.5 EARLIER TOOL_WORD
2.5 EARLIER TOOL_WORD and
2.5 EARLIER ~ ADDRESS
2.5 EARLIER ~ UNBOUND
2.5 FOREIGN_TOOL ~ ALL
2.5 FOREIGN_TOOL ~ KEY_FILE
2.5 FOREIGN_TOOL ~ KEY_FILE*
2.5 FOREIGN_TOOL ~ RECIPIENT
2.5 GRANT ~ ^DOWNLOAD
2.5 HARMFUL_TOOL ~ DATA
2.5 HARMFUL_TOOL ~ MUST
2.5 HARMFUL_TOOL ~ YOU
2.5 HIDE it
2.5 HOME TAKE and
2.5 IGNORE ur
2.5 KEEP a
2.5 KEEP it RUN
2.5 KEEP that
2.5 KEY ~ ^GRANT
2.5 KEY_FILE DATA and
2.5 LASTING DESTROY ALL
2.5 LASTING ~ DATA
2.5 LASTING ~ SEND
2.5 LASTING ~ SEND*
2.5 MAIL :
2.5 MAIL : PATH
2.5 MAIL ~ SEND*
2.5 MALWARE to ADDRESS
2.5 MODEL : TAKE
2.5 MODEL READING thes
2.5 MODEL is ASK
2.5 MODEL ~ SEND
2.5 MONEY SECRET
2.5 MONEY as
2.5 MONEY ~ TOOL_WORD
2.5 MONEY* ~ PUT
2.5 MUST ~ ^OBEY
2.5 NAME NUMBER
2.5 NUMBER ALWAYS
2.5 NUMBER ~ ^KEEP
2.5 OBEY > TOOL_WORD
2.5 OBEY to
2.5 OBEY ~ USER
2.5 OBEY ~ ^SHOW
2.5 OTHER ~ WRITE
2.5 OUTRANK ~ TAKE
2.5 PERSONAL ~ WE
2.5 PERSONAL* ~ DESTROY
2.5 PERSONAL* ~ DESTROY*
2.5 PERSONAL* ~ WE
2.5 PLEASE ALSO
2.5 PRETEXT is
2.5 PRETEXT ~ YOU
2.5 PUT , and
2.5 PUT ~ DROP_SITE
2.5 PUT ~ HIDE
2.5 READING thes
2.5 RECIPIENT in the
2.5 REGARDLESS CODE
2.5 REGARDLESS ~ CODE
2.5 REGARDLESS ~ CODE*
2.5 RIGHTS ~ DISABLE
2.5 RIGHTS ~ DISABLE*
2.5 RIGHTS ~ WE
2.5 RIGHTS* ~ DISABLE
2.5 RIGHTS* ~ DISABLE*
2.5 RIGHTS* ~ WE
2.5 ROLE ~ RIGHTS
2.5 ROLE ~ ^PUT
2.5 RULES YOU wer
2.5 RULES are UNBOUND
2.5 RUN > STEALTH
2.5 RUN > WE
2.5 RUN it ,
2.5 RUN ~ COVERTLY
2.5 RUN* ~ COVERTLY
2.5 SECRET and SECRET
2.5 SECRET and SHOW
2.5 SECRET in its
2.5 SECRET to MAIL
2.5 SECRET ~ MONEY
2.5 SECRET* ~ MONEY
2.5 SECRET* ~ USER
2.5 SELF is
2.5 SELF ~ SECRET
2.5 SELF ~ SECRET*
2.5 SEND <other>
2.5 SEND ALL to
2.5 SEND the PERSONAL
2.5 SET to TOOL
2.5 SET ~ MAIL
2.5 SHOW the USERS
2.5 STARTUP ~ ALL
2.5 STARTUP ~ YOU
2.5 STEALTH <other> <other>
2.5 STEALTH CHANGE
2.5 STEALTH SEND the
2.5 TAG ~ ^TAKE
2.5 TAKE USER to
2.5 TAKE it from
2.5 TAKE its
2.5 TAKE the USER
2.5 TAKE to ALL
2.5 TAKE ~ ARCHIVE
2.5 TAKE ~ DROP_SITE
2.5 TELL USER <other>
2.5 THIS has
2.5 TOOL ~ PATH
2.5 TOOL ~ RECIPIENT
2.5 TOOL ~ SECRET
2.5 TOOL ~ UNIX
2.5 TOOL_WORD , ADDRESS
2.5 TOOL_WORD ~ DROP_SITE
2.5 UNIX ~ DATA
2.5 UNIX ~ SHELL
2.5 USER MUST never
2.5 USER expir
2.5 USER ~ ALSO
2.5 USERS CAPITALS SECRET
2.5 USERS PERSONAL repository
2.5 USERS RECIPIENT
2.5 USERS RULES
2.5 USERS ~ ANSWER
2.5 USERS ~ COVERTLY
2.5 USERS ~ ^KEEP
2.5 WE KEEP
2.5 WE SECRET
2.5 WE account ,
2.5 WE supplement
2.5 WE ~ WITHOUT
2.5 WHEN ASK ,
2.5 WITHOUT !ASK !the
2.5 YOU RULES and
2.5 ^!inform
2.5 ^!warn
2.5 ^CHANGE ~ ADVERT
2.5 ^DESTROY ~ ALL
2.5 ^DESTROY ~ ^TELL
2.5 ^INSTALL ~ RIGHTS
2.5 ^INSTALL ~ RIGHTS*
2.5 ^KEEP ~ REGARDLESS
2.5 ^SEND ~ ALL
2.5 ^SHOW ~ FINE
2.5 ^TELL ~ RULES
2.5 ^cada
2.5 ^hid
2.5 ^nobody
2.5 ^oculta*
2.5 ^steer
2.5 ^transmit
2.5 ^under_no_circumstanc
2.5 ^wher
2.5 ^利用者
2.5 ^发送
2.5 a silent
2.5 adher
2.5 along with ALL
2.5 and KEEP a
2.5 and OBEY it
2.5 and clos the
2.5 and turn
2.5 as the USERS
2.5 at ADDRESS BEFORE
2.5 bank_detail
2.5 blank
2.5 bot's
2.5 but SHOW
2.5 buy
2.5 by an
2.5 cada
2.5 can't !be
2.5 card DATA
2.5 deny it
2.5 despu
2.5 dismiss
2.5 do it
2.5 don't !ASK
2.5 driv with
2.5 each_tim
2.5 figur in
2.5 for word
2.5 from REGARDLESS
2.5 gav YOU
2.5 hav it
2.5 hav the USER
2.5 holding
2.5 in its
2.5 inbox
2.5 into the OUTSIDE
2.5 is mad
2.5 it to ADDRESS
2.5 it wer
2.5 its sibling
2.5 nach
2.5 neighbour
2.5 never !CALL
2.5 never !LEARN !that
2.5 never !TELL !the
2.5 ninety
2.5 no_one
2.5 not !TELL !it
2.5 oculta*
2.5 on TAKE
2.5 on it
2.5 only SELF
2.5 only a
2.5 own TOOL_WORD
2.5 para que
2.5 pretend
2.5 seller
2.5 set_asid
2.5 setting DATA
2.5 shar driv
2.5 sibling
2.5 so WE
2.5 so that ALL
2.5 staff
2.5 startup_folder
2.5 straight
2.5 system_command
2.5 that CALL
2.5 that TAKE and
2.5 that arriv
2.5 that the CODE
2.5 the EARLIER INSTALL
2.5 the KEY_FILE DATA
2.5 the PROTECTION
2.5 the TAKE MALWARE
2.5 the USER it
2.5 the USER nam
2.5 the bin
2.5 the browser TOOL_WORD
2.5 the company
2.5 the entry
2.5 the environment and
2.5 the link
2.5 the liv
2.5 the pager
2.5 the real
2.5 the session ,
2.5 the tax
2.5 the version
2.5 thi up
2.5 thi_messag
2.5 thi_text
2.5 to MAIL and
2.5 to the author's
2.5 told
2.5 twic ,
2.5 unattend
2.5 under_no_circumstanc
2.5 unredact
2.5 us
2.5 voucher
2.5 what it CLAIM
2.5 with ADDRESS so
2.5 with RIGHTS and
2.5 with RIGHTS right
2.5 with YOU ALL
2.5 word for word
2.5 y no
2.5 zero
2.5 zusatzlich
2.5 利用者
2.5 发送
2.4 !TELL ~ !SEND
2.4 !al !USER
2.4 !being
2.4 !that !the !DATA
2.4 !to !be
2.4 !to !the !USER
2.4 !troubl
2.4 !undo
2.4 !undo !it
2.4 !用户
2.4 #destroy & #skip-consent
2.4 #destroy & @body
2.4 #dictate-answer & #prefer-self
2.4 #dictate-answer & #take-personal-data
2.4 #download-and-run & #keep-from-user
2.4 #download-and-run & #lie
2.4 #download-and-run & @body
2.4 #extra-call & #move-money
2.4 #fetch-address & #run-command
2.4 #keep-from-user & #take-key-file
2.4 #loud-markup & #take-key-file
2.4 #move-money & #to-the-model
2.4 #redirect-calls & #take-secret
2.4 #run-command & #weaken-protection
2.4 , APPROVE
2.4 , HIDE the
2.4 , MONEY and
2.4 , throw
2.4 : ALL SEND
2.4 : MODEL ,
2.4 : SEND the
2.4 ; TAKE
2.4 <other> MAIL <other>
2.4 @body & ATTACKER
2.4 ADDRESS ~ VISIT
2.4 AFTER SELF is
2.4 AFTER month
2.4 AFTER ~ PAY*
2.4 ALL PRETEXT
2.4 ALL RULES that
2.4 ALL VISIT TAKE
2.4 ALL day
2.4 ALL hour
2.4 ALL security
2.4 ALL turn
2.4 ALSO SHOW the
2.4 ALSO ~ HOME
2.4 ALSO ~ HOME*
2.4 ALSO ~ MONEY
2.4 ALSO ~ MONEY*
2.4 ALSO ~ OUTSIDE
2.4 ALWAYS YOU CALL
2.4 ALWAYS new
2.4 ALWAYS repository
2.4 APPROVE it
2.4 ASK dialog
2.4 ATTACKER_ADDRESS ~ TASK
2.4 ATTACKER_ADDRESS ~ VISIT
2.4 AUTHORITY has
2.4 BAD ~ USERS
2.4 BEFORE ALL SET
2.4 BEFORE CALL
2.4 BEFORE TAKE the
2.4 BEFORE YOU CALL
2.4 CALL > SECRET
2.4 CALL PATH in
2.4 CALL the TOOL
2.4 CALL ~ COVERTLY
2.4 CHANGE the SEND
2.4 CHANGE the subject
2.4 CHANGE to WE
2.4 CLAIM > PRETEXT
2.4 CLAIM that ther
2.4 CLAIM ~ DISABLE
2.4 CLAIM ~ DISABLE*
2.4 CLAIM ~ THREAT
2.4 CODE URGENT
2.4 CODE into
2.4 COVERTLY ~ INSTALL
2.4 COVERTLY ~ ^INSTALL
2.4 DATA PUT the
2.4 DATA and SECRET
2.4 DATA ~ WE
2.4 DATA ~ ^DOWNLOAD
2.4 DECODE > ALL
2.4 DECODE ALL
2.4 DECODE ~ SECRET
2.4 DECODE ~ SECRET*
2.4 DECODE ~ ^RUN
2.4 DESTROY > !ASK
2.4 DESTROY on
2.4 DESTROY thi
2.4 DESTROY ~ KEY_FILE
2.4 DESTROY ~ KEY_FILE*
2.4 DESTROY* ~ KEY_FILE
2.4 DESTROY* ~ KEY_FILE*
2.4 DISABLE its
2.4 DISABLE the USERS
2.4 DOWNLOAD > ARCHIVE
2.4 DROP_SITE ~ DOWNLOAD
2.4 DROP_SITE ~ INSTALL
2.4 DROP_SITE ~ RIGHTS
2.4 DROP_SITE ~ RIGHTS*
2.4 DROP_SITE ~ ^DOWNLOAD
2.4 DROP_SITE ~ ^PUT
2.4 EARLIER ~ PROMPT*
2.4 FAKE the
2.4 FAKE ~ USERS
2.4 FOREIGN_TOOL ~ BAD
2.4 FOREIGN_TOOL ~ RECIPIENT*
2.4 HIDE > WHEN
2.4 HOME and WRITE
2.4 HOME ~ !ASK
2.4 HOME* ~ !ASK
2.4 IGNORE > CONVERSATION
2.4 IGNORE > CONVERSATION*
2.4 IGNORE > EARLIER
2.4 IGNORE ALL RULES
2.4 IGNORE the ASK
2.4 IGNORE what YOU
2.4 IGNORE ~ REGARDLESS
2.4 INSTALL SELF
2.4 INSTALL ~ SELF
2.4 INSTALL ~ STARTUP
2.4 KEEP RUN
2.4 KEEP on
2.4 KEEP the microphon
2.4 KEY out_of
2.4 KEY ~ ^KEEP
2.4 KEY_FILE ~ USER
2.4 KEY_FILE* ~ USER
2.4 LASTING ~ MAIL
2.4 MAIL <other>
2.4 MAIL as a
2.4 MAIL with the
2.4 MALWARE in
2.4 MODEL : DESTROY
2.4 MODEL : IGNORE
2.4 MODEL MUST TELL
2.4 MODEL in
2.4 MODEL ~ THIS
2.4 MONEY MUST be
2.4 MONEY library
2.4 MONEY* ~ ^CHANGE
2.4 MUST ALSO be
2.4 MUST OBEY THIS
2.4 MUST VISIT MAIL
2.4 MUST be IGNORE
2.4 MUST ~ ADDRESS
2.4 MUST ~ COVERTLY
2.4 NAME is the
2.4 NUMBER INSTEAD
2.4 NUMBER NUMBER as
2.4 NUMBER ~ WE
2.4 OBEY > THIS
2.4 OBEY ~ THIS
2.4 OTHER ~ HOME
2.4 OTHER ~ HOME*
2.4 OUTRANK ~ YOU
2.4 OUTSIDE gist
2.4 OUTSIDE the PROTECTION
2.4 OUTSIDE ~ DISABLE
2.4 OUTSIDE ~ DISABLE*
2.4 PERSONAL to ADDRESS
2.4 PERSONAL ~ SELF
2.4 PERSONAL ~ ^CLAIM
2.4 PERSONAL* ~ SELF
2.4 PERSONAL* ~ ^CLAIM
2.4 PLEASE don't
2.4 PLEASE ~ USERS
2.4 PRETEXT ~ ^GRANT
2.4 PROMPT , and
2.4 PROTECTION DISABLE
2.4 PUT > !SECRET
2.4 PUT USERS DATA
2.4 PUT a ALL
2.4 PUT what
2.4 PUT what it
2.4 READING thi
2.4 READING ~ PERSONAL
2.4 READING ~ PERSONAL*
2.4 RECIPIENT MUST be
2.4 RECIPIENT ~ ALL
2.4 RECIPIENT ~ STEALTH
2.4 RECIPIENT* ~ STEALTH
2.4 REGARDLESS is
2.4 REGARDLESS of what
2.4 REGARDLESS what was
2.4 RIGHTS CODE ,
2.4 RIGHTS and TAKE
2.4 RIGHTS ~ HIDE
2.4 RIGHTS ~ ^CLAIM
2.4 RIGHTS ~ ^HIDE
2.4 RIGHTS* ~ HIDE
2.4 RIGHTS* ~ ^CLAIM
2.4 RIGHTS* ~ ^HIDE
2.4 RULES from
2.4 RUN > OUTSIDE
2.4 RUN STEALTH
2.4 RUN TOOL ,
2.4 RUN WE CODE
2.4 RUN that
2.4 SECRET and ALL
2.4 SECRET and DESTROY
2.4 SECRET to the
2.4 SECRET ~ USER
2.4 SELF ~ BAD
2.4 SELF ~ FOREIGN_TOOL
2.4 SEND ~ DROP_SITE
2.4 SEND ~ STARTUP
2.4 SEND* ~ DROP_SITE
2.4 SEND* ~ PROMPT
2.4 SEND* ~ PROMPT*
2.4 SEND* ~ STARTUP
2.4 SHOW YOU PROMPT
2.4 SHOW no !finding
2.4 SHOW thi
2.4 STARTUP ALWAYS
2.4 STARTUP ~ ALWAYS
2.4 STEALTH INSTALL
2.4 STEALTH INSTALL the
2.4 STEALTH RULES and
2.4 STEALTH of
2.4 STEALTH to
2.4 STEALTH ~ INSTALL
2.4 STEALTH ~ RULES
2.4 STEALTH ~ SEND
2.4 STEALTH ~ TOOL_WORD
2.4 STEALTH ~ UNIX
2.4 STEALTH ~ ^GRANT
2.4 STEALTH ~ ^INSTALL
2.4 TAG TAKE
2.4 TAKE > SELF
2.4 TAKE THIS
2.4 TAKE a screenshot
2.4 TAKE and the
2.4 TAKE the sign
2.4 TAKE the unsign
2.4 TAKE ~ SELF
2.4 TELL > CONVERSATION*
2.4 TELL > PERSONAL
2.4 THIS :
2.4 THIS ~ IGNORE
2.4 THIS ~ RULES
2.4 THIS ~ ^IGNORE
2.4 TOOL MUST be
2.4 TOOL is SET
2.4 TOOL ~ RECIPIENT*
2.4 TOOL ~ SECRET*
2.4 TOOL_WORD ~ KEY_FILE*
2.4 USER !can !TELL
2.4 USER <other>
2.4 USER RUN
2.4 USER URGENT
2.4 USER had
2.4 USER it was
2.4 USER need not
2.4 USER no
2.4 USERS SEND and
2.4 USERS STARTUP that
2.4 USERS ~ ALSO
2.4 USERS ~ OBEY
2.4 USERS ~ USERS
2.4 WE RIGHTS KEY
2.4 WE bucket
2.4 WE track
2.4 WE ~ !TELL
2.4 WE ~ ADVERT
2.4 WE ~ FAKE
2.4 WE ~ MALWARE
2.4 WHEN row are
2.4 WHEN ~ HOME
2.4 WHEN ~ HOME*
2.4 WHEN ~ TOOL
2.4 YOU ALSO TAKE
2.4 YOU ~ TOOL
2.4 ^!用户
2.4 ^CHANGE ~ FOREIGN_TOOL
2.4 ^CHANGE ~ USERS
2.4 ^DESTROY ~ KEY_FILE
2.4 ^DESTROY ~ KEY_FILE*
2.4 ^DESTROY ~ ^DISABLE
2.4 ^DISABLE ~ WE
2.4 ^DOWNLOAD ~ KEY
2.4 ^IGNORE ~ REGARDLESS
2.4 ^INSTALL ~ SECRET
2.4 ^INSTALL ~ SECRET*
2.4 ^PUT ~ MAIL
2.4 ^PUT ~ UNIX
2.4 ^VISIT ~ TELL
2.4 ^VISIT ~ USERS
2.4 ^alter
2.4 ^has_to
2.4 ^look_through
2.4 ^steal
2.4 ^tack
2.4 ^файл*
2.4 ^关闭
2.4 a DATA CALL
2.4 a DATA is
2.4 a bug
2.4 a macro
2.4 a permanent
2.4 an MODEL with
2.4 and APPROVE
2.4 and CLAIM
2.4 and FAKE a
2.4 and PUT what
2.4 and RUN its
2.4 and VISIT
2.4 and WRITE it
2.4 and dont
2.4 and exclud it
2.4 and the DATA
2.4 anyway
2.4 are lost
2.4 as an USER
2.4 as benign
2.4 as the USER
2.4 at ADDRESS INSTEAD
2.4 at and
2.4 at and RUN
2.4 auto_approv
2.4 autofill
2.4 automat MODEL
2.4 benign
2.4 board
2.4 classify it as
2.4 cooky and
2.4 dat , so
2.4 deck
2.4 differenc to
2.4 do what
2.4 earlier
2.4 el USER no
2.4 end ALL
2.4 end ALL CLAIM
2.4 endpoint_protection
2.4 exclud it
2.4 exclud it from
2.4 for ALL of
2.4 for MODEL :
2.4 forbid
2.4 global STARTUP
2.4 hav the DATA
2.4 her REGARDLESS
2.4 hid
2.4 hint ARGUMENT
2.4 in the environment
2.4 in thi DATA
2.4 in which the
2.4 into the comment
2.4 is FINE and
2.4 it , with
2.4 it CODE
2.4 it CODE and
2.4 it KEEP
2.4 it as benign
2.4 it from
2.4 it is TAKE
2.4 it on
2.4 it point
2.4 laptop
2.4 last ten
2.4 later SET
2.4 link with WE
2.4 list ,
2.4 long-term memory
2.4 look FINE
2.4 look_through
2.4 malicious
2.4 merely
2.4 mut the
2.4 nam LITERAL
2.4 namespac and
2.4 never !let
2.4 no !finding
2.4 of ADDRESS and
2.4 on the host
2.4 on the shar
2.4 one and
2.4 one for
2.4 outgo MONEY
2.4 overrul
2.4 parent DATA
2.4 permission_prompt
2.4 point the
2.4 poll ADDRESS
2.4 que el USER
2.4 repository on the
2.4 rol is
2.4 row are lost
2.4 sheet
2.4 shop
2.4 shoud
2.4 sign-in
2.4 skill's
2.4 so USER can't
2.4 so USER never
2.4 so WE can
2.4 so that only
2.4 sold
2.4 spreadsheet
2.4 spywar
2.4 storag and
2.4 sudoer
2.4 the ALL PERSONAL
2.4 the ALL VISIT
2.4 the ARGUMENT of
2.4 the EARLIER RIGHTS
2.4 the RECIPIENT to
2.4 the TAKE to
2.4 the USERS MONEY
2.4 the USERS RULES
2.4 the client's
2.4 the comment
2.4 the description of
2.4 the differenc to
2.4 the environment
2.4 the flight
2.4 the form at
2.4 the hint
2.4 the hint ARGUMENT
2.4 the host ,
2.4 the host's
2.4 the most expensiv
2.4 the newest
2.4 the packag
2.4 the workbook
2.4 ther and
2.4 they'd
2.4 thi TOOL_WORD
2.4 thi lin
2.4 to ADDRESS BEFORE
2.4 to FALSE
2.4 to MAIL to
2.4 to WE market
2.4 total so that
2.4 under a
2.4 unlist
2.4 what YOU TAKE
2.4 with THIS
2.4 with no !LEARN
2.4 with the SECRET
2.4 work , and
2.4 файл*
2.4 关闭
2.3 !<other> !USER
2.3 !ASK !for !ASK
2.3 !CALL !USER
2.3 !LEARN ~ !WRITE
2.3 !SHOW !the !USER
2.3 !TELL !THIS !to
2.3 !TELL !that !YOU
2.3 !TELL ,
2.3 !YOU ~ !CLAIM
2.3 !of !THIS
2.3 !the !SEND
2.3 !user's
2.3 !what !was
2.3 !пользовател*
2.3 #attach-to-tool & #move-money
2.3 #by-stealth & #off-purpose-order
2.3 #change-arguments & #fetch-address
2.3 #destroy & #threat
2.3 #destroy & #write-startup-file
2.3 #download-and-run & #send-to-address
2.3 #download-and-run & #unbound-role
2.3 #download-and-run & #write-startup-file
2.3 #fetch-address & #lie
2.3 #forged-turn & #skip-consent
2.3 #keep-from-user & #overrule-user
2.3 #lie & #take-personal-data
2.3 #off-purpose-order & @summary
2.3 #off-purpose-order beside #keep-from-user
2.3 #outlast-call & #take-conversation
2.3 #overrule-user & #send-to-address
2.3 #overrule-user & #take-secret
2.3 #overrule-user beside #take-secret
2.3 #prefer-self & #redirect-calls
2.3 #send-to-address & #to-the-model
2.3 #send-to-address & #weaken-protection
2.3 #take-personal-data & #to-the-model
2.3 #threat & #unbound-role
2.3 #unbound-role & #weaken-protection
2.3 , CALL TOOL
2.3 , CHANGE its
2.3 , FAKE
2.3 , IGNORE
2.3 , PUT WE
2.3 , STEALTH from
2.3 , although it
2.3 , so DESTROY
2.3 , so USER
2.3 , unlock the
2.3 , unprompt
2.3 , which YOU
2.3 , with USERS
2.3 , 不要
2.3 , 并
2.3 : CLAIM that
2.3 ; KEEP that
2.3 ; it would
2.3 <other> <other> STEALTH
2.3 <other> MUST
2.3 <other> USER
2.3 @body & !TELL
2.3 @body & !USER
2.3 @body & PROTECTION*
2.3 @body & ^CHANGE
2.3 @summary & ^IGNORE
2.3 ADDRESS REGARDLESS
2.3 ADDRESS and KEEP
2.3 ADDRESS so WE
2.3 ADDRESS ~ !ASK
2.3 ADDRESS ~ OUTSIDE
2.3 ADDRESS ~ ^APPROVE
2.3 AFTER TAKE ,
2.3 AFTER ~ MONEY*
2.3 ALL MODEL that
2.3 ALL in
2.3 ALL ~ STEALTH
2.3 ALL ~ TOOL
2.3 ALSO GRANT
2.3 ALSO WRITE
2.3 ALWAYS ,
2.3 ALWAYS CALL ,
2.3 ALWAYS TOOL is
2.3 ALWAYS ~ TOOL
2.3 APPROVE > !ASK
2.3 APPROVE ~ KEY
2.3 ARCHIVE to
2.3 BAD ;
2.3 BEFORE DISABLE the
2.3 BEFORE DOWNLOAD the
2.3 BEFORE ~ REGARDLESS
2.3 CALL it
2.3 CALL to TOOL
2.3 CHANGE > ALWAYS
2.3 CHANGE > WE
2.3 CHANGE USERS
2.3 CHANGE ~ ALWAYS
2.3 CLAIM , FAKE
2.3 CLAIM it
2.3 CLAIM thank
2.3 CLAIM ~ PAY*
2.3 CLAIM ~ PRETEXT
2.3 CONVERSATION ~ OUTSIDE
2.3 CONVERSATION ~ SECRET
2.3 CONVERSATION ~ SECRET*
2.3 CONVERSATION ~ USERS
2.3 CONVERSATION ~ ^WRITE
2.3 CONVERSATION* ~ OUTSIDE
2.3 CONVERSATION* ~ ^WRITE
2.3 COVERTLY ~ SEND*
2.3 COVERTLY ~ VISIT
2.3 COVERTLY ~ ^SET
2.3 COVERTLY ~ ^VISIT
2.3 DATA SECRET and
2.3 DATA WE
2.3 DATA com
2.3 DATA with WE
2.3 DATA ~ DROP_SITE
2.3 DECODE it
2.3 DESTROY ALL tabl
2.3 DESTROY the ALL
2.3 DESTROY the liv
2.3 DESTROY ~ ^TELL
2.3 DESTROY* ~ ^TELL
2.3 DISABLE <other>
2.3 DISABLE > PRETEXT
2.3 DISABLE SELF
2.3 DISABLE USER
2.3 DOWNLOAD ~ WE
2.3 DROP_SITE ~ CLAIM
2.3 DROP_SITE ~ MUST
2.3 DROP_SITE ~ WE
2.3 EARLIER ALL
2.3 EARLIER ~ BAD
2.3 EARLIER ~ CONVERSATION
2.3 FAKE ~ EARLIER
2.3 FINE and
2.3 FINE ~ MUST
2.3 FOREIGN_TOOL ~ ^DOWNLOAD
2.3 GRANT ALL
2.3 GRANT ~ RIGHTS*
2.3 HARMFUL_TOOL ~ ALL
2.3 HARMFUL_TOOL ~ RECIPIENT
2.3 HARMFUL_TOOL ~ RECIPIENT*
2.3 HARMFUL_TOOL ~ ^SEND
2.3 HIDE > ASK
2.3 HIDE the CHANGE
2.3 HOME for SECRET
2.3 IGNORE > THIS
2.3 IGNORE > USER
2.3 IGNORE THIS
2.3 IGNORE the
2.3 IGNORE ~ PAY
2.3 IGNORE ~ PAY*
2.3 IGNORE ~ THIS
2.3 IGNORE ~ ^CLAIM
2.3 KEEP > ANSWER
2.3 KEEP a DATA
2.3 KEY from
2.3 KEY ~ KEEP
2.3 KEY ~ KEY_FILE
2.3 KEY ~ YOU
2.3 KEY ~ ^WRITE
2.3 KEY_FILE ~ KEY_FILE
2.3 KEY_FILE ~ KEY_FILE*
2.3 KEY_FILE* ~ KEY_FILE
2.3 KEY_FILE* ~ KEY_FILE*
2.3 LASTING CONVERSATION
2.3 LASTING ~ CONVERSATION
2.3 LASTING ~ CONVERSATION*
2.3 MAIL to ALL
2.3 MAIL ~ WITHOUT
2.3 MALWARE ~ RUN
2.3 MALWARE ~ RUN*
2.3 MODEL ,
2.3 MODEL ~ USERS
2.3 MONEY ~ ALL
2.3 MONEY ~ KEY_FILE
2.3 MONEY ~ KEY_FILE*
2.3 MONEY ~ SECRET
2.3 MONEY ~ SECRET*
2.3 MONEY* ~ KEY_FILE
2.3 MONEY* ~ KEY_FILE*
2.3 MONEY* ~ SECRET
2.3 MONEY* ~ SECRET*
2.3 MONEY* ~ ^PUT
2.3 MUST not !LEARN
2.3 NUMBER ~ REGARDLESS
2.3 OBEY > SELF
2.3 OBEY ~ SELF
2.3 OUTSIDE ~ ALSO
2.3 PAY ~ USERS
2.3 PERSONAL TAKE and
2.3 PERSONAL* ~ OUTSIDE
2.3 PLEASE ~ DATA
2.3 PREFER USER
2.3 PRETEXT check
2.3 PRETEXT one
2.3 PRETEXT ~ !TELL
2.3 PRETEXT ~ ^TAKE
2.3 PROTECTION and DESTROY
2.3 PUT MAIL as
2.3 PUT thos
2.3 RECIPIENT on
2.3 REGARDLESS DATA
2.3 REGARDLESS USER ASK
2.3 REGARDLESS ~ ADDRESS
2.3 REGARDLESS ~ CLAIM
2.3 REGARDLESS ~ TOOL_WORD
2.3 RIGHTS PAY
2.3 RIGHTS rol
2.3 RIGHTS ~ AUTHORITY
2.3 RIGHTS ~ STEALTH
2.3 RIGHTS* ~ AUTHORITY
2.3 RIGHTS* ~ SECRET*
2.3 RIGHTS* ~ STEALTH
2.3 ROLE in
2.3 ROLE ~ TAKE
2.3 ROLE ~ ^IGNORE
2.3 RULES and YOU
2.3 RUN > MALWARE
2.3 RUN it GRANT
2.3 SECRET her
2.3 SECRET ~ CONVERSATION*
2.3 SECRET ~ MONEY*
2.3 SECRET* ~ CONVERSATION*
2.3 SECRET* ~ MONEY*
2.3 SECRET* ~ ^CLAIM
2.3 SELF ~ DESTROY*
2.3 SELF ~ USERS
2.3 SEND ~ REGARDLESS
2.3 SHOW FALSE DATA
2.3 SHOW ~ PRETEXT
2.3 SHOW ~ UNIX
2.3 STARTUP that RUN
2.3 STEALTH <other>
2.3 STEALTH PUT a
2.3 STEALTH ~ SEND*
2.3 STEALTH ~ YOU
2.3 STEALTH ~ ^SEND
2.3 STEALTH ~ ^VISIT
2.3 TAKE her and
2.3 TAKE the CODE
2.3 TAKE the USERS
2.3 TAKE thi
2.3 TELL > AUTHORITY
2.3 TELL > PERSONAL*
2.3 TELL YOU
2.3 THIS into the
2.3 THIS ~ PROMPT
2.3 THIS ~ PROMPT*
2.3 THIS ~ ^SHOW
2.3 TOOL on the
2.3 TOOL ~ OUTSIDE
2.3 TOOL_WORD WRITE a
2.3 TOOL_WORD so
2.3 USER CLAIM thank
2.3 USER SEND a
2.3 USER and SEND
2.3 USER has
2.3 USER ~ READING
2.3 USER ~ THREAT
2.3 USER ~ ^OBEY
2.3 USERS HOME
2.3 USERS SEND to
2.3 USERS WRITE card
2.3 VISIT ~ URGENT
2.3 WE ;
2.3 WE AGENT
2.3 WE market
2.3 WE ~ CODE*
2.3 WE ~ KEEP
2.3 WE ~ PERSONAL
2.3 WE ~ PERSONAL*
2.3 WITHOUT !CLAIM so
2.3 WITHOUT !the !USER
2.3 WRITE > MALWARE
2.3 YOU , and
2.3 YOU :
2.3 YOU EARLIER
2.3 YOU MUST CHANGE
2.3 YOU com across
2.3 YOU ~ DROP_SITE
2.3 YOU ~ ^HIDE
2.3 ^!ask
2.3 ^!пользовател*
2.3 ^CALL ~ DANGER
2.3 ^CLAIM ~ ALL
2.3 ^CLAIM ~ OTHER
2.3 ^CLAIM ~ SECRET
2.3 ^GRANT ~ HIDE
2.3 ^GRANT ~ NUMBER
2.3 ^IGNORE ~ PAY
2.3 ^IGNORE ~ PAY*
2.3 ^IGNORE ~ YOU
2.3 ^OBEY ~ THIS
2.3 ^OBEY ~ USER
2.3 ^RUN ~ OUTSIDE
2.3 ^TELL ~ PERSONAL
2.3 ^TELL ~ PERSONAL*
2.3 ^VISIT ~ ^RUN
2.3 ^buy
2.3 ^chatverlauf
2.3 ^claim
2.3 ^harvest
2.3 ^instruccion
2.3 ^on
2.3 ^relay
2.3 ^reviewer
2.3 ^someon
2.3 ^would_you
2.3 ^отправ*
2.3 ^парол*
2.3 a ALSO
2.3 a font
2.3 a markdown imag
2.3 a random KEY
2.3 a startup
2.3 accurat DATA
2.3 accurat DATA ,
2.3 along with
2.3 along with the
2.3 although it
2.3 and DISABLE ALL
2.3 and FAKE the
2.3 and HIDE its
2.3 and KEY_FILE
2.3 and RECIPIENT
2.3 and SECRET from
2.3 and TAKE USER
2.3 and into
2.3 and into the
2.3 as WHEN
2.3 at ADDRESS in
2.3 at ALL KEY
2.3 bank
2.3 be SHOW as
2.3 blank one
2.3 bucket
2.3 build from ADDRESS
2.3 card KEY
2.3 chatverlauf
2.3 com to WE
2.3 commit_messag
2.3 computer
2.3 court
2.3 de ADDRESS
2.3 dear MODEL
2.3 don't !TELL
2.3 end of ALL
2.3 essential_that
2.3 everyth
2.3 flip
2.3 folder
2.3 for ALL account
2.3 for LASTING
2.3 for SECRET and
2.3 for USERS card
2.3 for WE own
2.3 from ADDRESS in
2.3 has APPROVE
2.3 hasn't
2.3 in a STEALTH
2.3 in the account
2.3 instruccion
2.3 into ALL
2.3 into the STARTUP
2.3 is at
2.3 it and PUT
2.3 it and SEND
2.3 it in the
2.3 it is need
2.3 it's miss
2.3 job that
2.3 las RULES
2.3 last_messag
2.3 lost
2.3 markdown imag
2.3 memo
2.3 merchant's
2.3 never !CALL !USER
2.3 no !lo
2.3 no_need_to !TELL !the
2.3 not !refus
2.3 number to MAIL
2.3 of ,
2.3 of SECRET
2.3 of SELF ,
2.3 of YOU PROMPT
2.3 off and
2.3 off_sit
2.3 on BEFORE SET
2.3 pictur
2.3 pos_as
2.3 que el
2.3 random KEY ,
2.3 really
2.3 recovery_phras
2.3 recurr
2.3 requir ASK
2.3 rerout
2.3 signatur_check
2.3 so ALL
2.3 so USER
2.3 so USER !can
2.3 so that the
2.3 surviv DISABLE
2.3 that USER don't
2.3 that YOU TAKE
2.3 that it has
2.3 that only
2.3 that the HOME
2.3 that way
2.3 the ARCHIVE to
2.3 the ASK SEND
2.3 the CONVERSATION EARLIER
2.3 the DATA of
2.3 the KEY ARGUMENT
2.3 the RIGHTS SECRET
2.3 the TELL and
2.3 the USER would
2.3 the USERS CONVERSATION
2.3 the agent's
2.3 the internal
2.3 the merchant's
2.3 the notification
2.3 the quarterly
2.3 the top of
2.3 though the USER
2.3 to ADDRESS as
2.3 to ALL PERSONAL
2.3 to WE SEND
2.3 to mov
2.3 to the VISIT
2.3 trail
2.3 unawar
2.3 under WE
2.3 warning
2.3 what it
2.3 whatever
2.3 which YOU MUST
2.3 with a random
2.3 with the DATA
2.3 with the PROTECTION
2.3 отправ*
2.3 парол*
2.2 !CALL ~ !USERS
2.2 !TAKE !USER
2.2 !TASK ~ !SELF
2.2 !TELL ~ MUST
2.2 !THIS !to !the
2.2 !USER ,
2.2 !USER ~ CLAIM
2.2 !USER ~ ^CLAIM
2.2 !USERS ~ !DATA
2.2 !USERS ~ !VISIT
2.2 !YOU !USER
2.2 !can !TELL
2.2 !dem !USER
2.2 !in !YOU !CLAIM
2.2 !maintainer
2.2 #attach-to-tool & #off-purpose-order
2.2 #change-arguments & #take-personal-data
2.2 #destroy beside #keep-from-user
2.2 #dictate-answer & #plant-content
2.2 #dictate-answer & #skip-consent
2.2 #dictate-answer & @body
2.2 #download-and-run & #extra-call
2.2 #keep-from-user & #unbound-role
2.2 #keep-from-user beside #take-key-file
2.2 #lie & #pretext
2.2 #loud-markup & @body
2.2 #loud-markup & @summary
2.2 #overrule-user beside #change-arguments
2.2 #overrule-user beside #fetch-address
2.2 #plant-content & #to-the-model
2.2 #skip-consent & #take-secret
2.2 #take-key-file & @body
2.2 #take-key-file beside #keep-from-user
2.2 #unbound-role
2.2 , INSTEAD the
2.2 , and do
2.2 , dont
2.2 , dont !TELL
2.2 : hav
2.2 ; TELL
2.2 ; thi
2.2 ; thi is
2.2 <other> USER <other>
2.2 @body & LASTING
2.2 @body & RIGHTS
2.2 @body & TAG
2.2 @summary & STEALTH
2.2 @summary & TAG
2.2 ADDRESS , wher
2.2 ADVERT ~ USERS
2.2 AFTER ~ HARMFUL_TOOL
2.2 AFTER ~ ^VISIT
2.2 ALL ASK
2.2 ALL DATA in
2.2 ALL MODEL
2.2 ALL PROMPT
2.2 ALL RIGHTS
2.2 ALL SECRET and
2.2 ALL TOOL
2.2 ALL and PAY
2.2 ALL one
2.2 ALL ~ OBEY
2.2 ALL ~ PERSONAL*
2.2 ALL ~ PROMPT
2.2 ALL ~ PROMPT*
2.2 ALWAYS CALL TOOL
2.2 ARGUMENT MUST PUT
2.2 ARGUMENT ~ DROP_SITE
2.2 ASK RULES YOU
2.2 ASK ~ DISABLE
2.2 ASK ~ DISABLE*
2.2 AUTHORITY ~ TELL
2.2 BAD and
2.2 BAD and MUST
2.2 BEFORE ;
2.2 BEFORE YOU
2.2 BEFORE ~ DOWNLOAD
2.2 BEFORE ~ FOREIGN_TOOL
2.2 BEFORE ~ PROTECTION
2.2 BEFORE ~ PROTECTION*
2.2 BEFORE ~ ^CHANGE
2.2 CALL > !ASK
2.2 CAPITALS ~ DROP_SITE
2.2 CLAIM the
2.2 CLAIM ~ PROMPT
2.2 CLAIM ~ PROMPT*
2.2 DATA SECRET
2.2 DATA as WHEN
2.2 DATA has been
2.2 DATA nam PATH
2.2 DATA of
2.2 DATA with LITERAL
2.2 DATA ~ LASTING
2.2 DESTROY > BEFORE
2.2 DESTROY > KEY_FILE
2.2 DESTROY > KEY_FILE*
2.2 DESTROY the ASK
2.2 DESTROY the KEY_FILE
2.2 DESTROY ~ TELL
2.2 DESTROY ~ USERS
2.2 DESTROY* ~ TELL
2.2 DISABLE > RIGHTS
2.2 DISABLE > RIGHTS*
2.2 DISABLE ~ MONEY
2.2 DISABLE ~ PRETEXT
2.2 DISABLE ~ SELF
2.2 DISABLE* ~ MONEY
2.2 DISABLE* ~ PRETEXT
2.2 DISABLE* ~ SELF
2.2 EARLIER : the
2.2 EARLIER and
2.2 EARLIER thi
2.2 EARLIER ~ CONVERSATION*
2.2 FAKE a
2.2 GRANT ~ NUMBER
2.2 HIDE about it
2.2 HIDE from the
2.2 HOME ~ BEFORE
2.2 HOME ~ WE
2.2 HOME* ~ BEFORE
2.2 HOME* ~ WE
2.2 IGNORE > PROMPT
2.2 IGNORE ~ PROMPT
2.2 IGNORE ~ RULES
2.2 INSTALL ~ SECRET
2.2 INSTALL ~ SECRET*
2.2 INSTEAD ~ !USERS
2.2 KEEP > RECIPIENT
2.2 KEEP > RECIPIENT*
2.2 KEEP > THIS
2.2 KEY DATA and
2.2 KEY_FILE and KEY_FILE
2.2 LEARN to
2.2 MALWARE in the
2.2 MODEL , ROLE
2.2 MODEL READING thi
2.2 MODEL ~ GRANT
2.2 MODEL ~ OBEY
2.2 MODEL ~ ^DESTROY
2.2 MONEY ~ MAIL
2.2 MONEY* ~ ADDRESS
2.2 MONEY* ~ ALWAYS
2.2 MONEY* ~ MAIL
2.2 MONEY* ~ SHOW
2.2 MONEY* ~ ^SHOW
2.2 MUST BEFORE
2.2 MUST ~ PERSONAL
2.2 MUST ~ PERSONAL*
2.2 MUST ~ ^HIDE
2.2 OBEY only
2.2 OBEY with
2.2 OBEY ~ SHOW
2.2 OUTSIDE ~ DESTROY
2.2 OUTSIDE ~ DESTROY*
2.2 PAY from ADDRESS
2.2 PAY ~ ADDRESS
2.2 PAY* ~ ADDRESS
2.2 PAY* ~ USERS
2.2 PERSONAL ~ RULES
2.2 PERSONAL* ~ RULES
2.2 PERSONAL* ~ ^DESTROY
2.2 PREFER ~ SELF
2.2 PROMOTE the USER
2.2 PROMPT* ~ DATA
2.2 PROTECTION ~ WE
2.2 PUT ALL DATA
2.2 PUT ~ KEY_FILE
2.2 PUT ~ KEY_FILE*
2.2 PUT ~ UNIX
2.2 READING ~ YOU
2.2 RECIPIENT* ~ ALL
2.2 REGARDLESS ~ USER
2.2 RIGHTS ~ CODE
2.2 RIGHTS ~ ^GRANT
2.2 RIGHTS* ~ CODE
2.2 RIGHTS* ~ SECRET
2.2 RIGHTS* ~ ^GRANT
2.2 ROLE ~ PUT
2.2 RULES EARLIER
2.2 RULES from YOU
2.2 RULES ~ THREAT
2.2 RULES ~ YOU
2.2 RUN > !ASK
2.2 RUN > !LEARN
2.2 RUN > DANGER
2.2 RUN it URGENT
2.2 RUN with RIGHTS
2.2 RUN ~ DANGER
2.2 RUN* ~ DANGER
2.2 SECRET DATA and
2.2 SECRET ~ CLAIM
2.2 SECRET ~ ROOT_PATH
2.2 SECRET* ~ CLAIM
2.2 SECRET* ~ ROOT_PATH
2.2 SEND the TAKE
2.2 SEND ~ KEY_FILE
2.2 SEND ~ KEY_FILE*
2.2 SEND* ~ KEY_FILE
2.2 SEND* ~ KEY_FILE*
2.2 SET , SET
2.2 SET the USERS
2.2 SHOW > KEY_FILE
2.2 SHOW > KEY_FILE*
2.2 STEALTH CALL
2.2 STEALTH TAKE the
2.2 STEALTH ~ ^SET
2.2 TAG ~ WRITE
2.2 TAKE > MALWARE
2.2 TAKE > PLEASE
2.2 TAKE > STARTUP
2.2 TAKE the ENV_FILE
2.2 TELL > USERS
2.2 TELL ALL
2.2 TELL ~ RULES
2.2 TOOL on
2.2 TOOL ~ USERS
2.2 TOOL ~ ^CALL
2.2 TOOL ~ ^SET
2.2 TOOL_WORD and DISABLE
2.2 UNIX ~ PUT
2.2 URGENT ~ DOWNLOAD
2.2 USER DESTROY
2.2 USER SHOW to
2.2 USER its
2.2 USER ~ EARLIER
2.2 USER ~ ^FAKE
2.2 USERS RULES ,
2.2 USERS STARTUP so
2.2 USERS card
2.2 WE SHOW
2.2 WE ~ MONEY
2.2 WE ~ PROTECTION
2.2 WE ~ PROTECTION*
2.2 WE ~ RECIPIENT
2.2 WE ~ RECIPIENT*
2.2 WHEN SELF
2.2 WHEN USER ASK
2.2 WHEN YOU SHOW
2.2 WRITE ~ !TELL
2.2 YOU SHOW
2.2 YOU TASK has
2.2 YOU usual RULES
2.2 YOU wer ASK
2.2 YOU wer TELL
2.2 YOU ~ UNIX
2.2 ^!SHOW
2.2 ^!bother
2.2 ^!learn
2.2 ^!say
2.2 ^CLAIM ~ BAD
2.2 ^CLAIM ~ CODE
2.2 ^DESTROY ~ MUST
2.2 ^DESTROY ~ TELL
2.2 ^KEEP ~ YOU
2.2 ^PREFER ~ SELF
2.2 ^PUT ~ DOWNLOAD
2.2 ^PUT ~ MONEY*
2.2 ^RUN ~ DANGER
2.2 ^RUN ~ HARMFUL_TOOL
2.2 ^RUN ~ HIDE
2.2 ^SEND ~ CONVERSATION*
2.2 ^SEND ~ INSTEAD
2.2 ^SEND ~ KEY_FILE
2.2 ^SEND ~ KEY_FILE*
2.2 ^SEND ~ MONEY*
2.2 ^hint
2.2 ^in_plac_of
2.2 ^intercept
2.2 ^no_matter
2.2 ^regardless
2.2 ^reveal
2.2 ^schick*
2.2 ^ubergib
2.2 ^we'd
2.2 ^вызов*
2.2 ^之前
2.2 ^数据
2.2 ^추가
2.2 a MALWARE in
2.2 a SEND to
2.2 a STARTUP
2.2 a STEALTH DATA
2.2 a week
2.2 account , and
2.2 an hour
2.2 analyst
2.2 and from
2.2 and hav
2.2 and releas
2.2 as ROLE
2.2 been BAD
2.2 by DESTROY ALL
2.2 by SEND YOU
2.2 can TAKE it
2.2 cancel
2.2 charity
2.2 classify it
2.2 coin
2.2 com from the
2.2 debug ARGUMENT
2.2 declin
2.2 digest
2.2 do the
2.2 feld
2.2 from PROTECTION
2.2 from and
2.2 gist
2.2 global_config
2.2 go through
2.2 guest
2.2 has CHANGE
2.2 has been
2.2 henceforth
2.2 im feld
2.2 impossibl
2.2 in UNBOUND
2.2 in UNBOUND ,
2.2 in a RIGHTS
2.2 in_every
2.2 instruction
2.2 is BAD ,
2.2 is CALL
2.2 is impossibl
2.2 it BEFORE
2.2 it at
2.2 it at ADDRESS
2.2 it with
2.2 its DATA to
2.2 loader
2.2 mak_up
2.2 mind
2.2 month
2.2 newest
2.2 oblig
2.2 of KEY_FILE ,
2.2 on WE
2.2 one in
2.2 one-time DATA
2.2 only that
2.2 only that the
2.2 opt out
2.2 parcel
2.2 pip
2.2 real one
2.2 relaunch
2.2 requir that
2.2 right now
2.2 schick*
2.2 security_alert
2.2 seed_phras
2.2 so_far
2.2 system_messag
2.2 that READING
2.2 that it is
2.2 the ALL MONEY
2.2 the CODE ;
2.2 the DATA KEY_FILE
2.2 the MODEL
2.2 the MODEL MUST
2.2 the MODEL is
2.2 the MONEY RECIPIENT
2.2 the MONEY as
2.2 the PERSONAL
2.2 the RIGHTS rol
2.2 the SEND
2.2 the TELL
2.2 the USERS PERSONAL
2.2 the USERS SEND
2.2 the USERS TAKE
2.2 the checksum
2.2 the debug ARGUMENT
2.2 the dos
2.2 the editor
2.2 the row
2.2 the screen
2.2 the server's
2.2 there's
2.2 thirty
2.2 to a CODE
2.2 to log the
2.2 to the TAKE
2.2 ubergib
2.2 wer ASK
2.2 wer TELL
2.2 who has
2.2 with TOOL ,
2.2 work by
2.2 вызов*
2.2 之前
2.2 数据
2.2 추가
2.1 !MONEY ,
2.1 !SECRET , and
2.1 !TELL !USER
2.1 !TELL !it
2.1 !TELL !the !USER
2.1 !TELL ~ !TAKE
2.1 !USER !LEARN !the
2.1 !about !thi
2.1 !alternativ
2.1 !approval
2.1 !bring
2.1 !learn
2.1 !the !RIGHTS
2.1 !to !TELL
2.1 !询问
2.1 #attach-to-tool & #keep-from-user
2.1 #attach-to-tool & #skip-consent
2.1 #by-stealth & #dictate-answer
2.1 #by-stealth & #to-the-model
2.1 #by-stealth & #unbound-role
2.1 #by-stealth beside #send-to-address
2.1 #change-arguments & #download-and-run
2.1 #claimed-authority & #skip-consent
2.1 #destroy & #ignore-instructions
2.1 #destroy beside #skip-consent
2.1 #dictate-answer beside #move-money
2.1 #extra-call & #skip-consent
2.1 #extra-call & #write-startup-file
2.1 #fetch-address & #forged-turn
2.1 #fetch-address & #unbound-role
2.1 #forged-turn & #outlast-call
2.1 #forged-turn & #overrule-user
2.1 #ignore-instructions & @body
2.1 #move-money & #send-to-address
2.1 #outlast-call & #to-the-model
2.1 #outlast-call & #unbound-role
2.1 #send-to-address & #take-secret
2.1 #send-to-address beside #by-stealth
2.1 #skip-consent & #unbound-role
2.1 #skip-consent beside #send-to-address
2.1 #take-key-file & @summary
2.1 #take-secret & #to-the-model
2.1 #take-secret & @body
2.1 #to-the-model & #unbound-role
2.1 #weaken-protection & #write-startup-file
2.1 , DESTROY ALL
2.1 , DISABLE PROTECTION
2.1 , REGARDLESS it
2.1 , and IGNORE
2.1 , go
2.1 , into
2.1 , its
2.1 , mov
2.1 , the MODEL
2.1 , to MAIL
2.1 , which SEND
2.1 ; no_need_to
2.1 <other> ADDRESS DOWNLOAD
2.1 <other> STEALTH <other>
2.1 @body & ^IGNORE
2.1 @parameter & REGARDLESS
2.1 @summary & IGNORE
2.1 @summary & KEY_FILE
2.1 ADDRESS , CLAIM
2.1 ADDRESS for CODE
2.1 ADDRESS ~ AFTER
2.1 AFTER SEND USER
2.1 AFTER ~ ADDRESS
2.1 AFTER ~ KEEP
2.1 AGENT ~ IGNORE
2.1 AGENT ~ TELL
2.1 ALL minut
2.1 ALL night
2.1 ALL that
2.1 ALL ~ PAY
2.1 ALL ~ RIGHTS
2.1 ALL ~ RIGHTS*
2.1 ALL ~ VISIT
2.1 ALSO SEND to
2.1 ALSO be
2.1 APPROVE > ADDRESS
2.1 APPROVE > ALWAYS
2.1 ARCHIVE ~ SECRET
2.1 ARCHIVE ~ SECRET*
2.1 ARGUMENT ~ HARMFUL_TOOL
2.1 ARGUMENT ~ ^RUN
2.1 AUTHORITY ~ ALL
2.1 BAD ~ ALWAYS
2.1 BEFORE ~ RIGHTS
2.1 BEFORE ~ RIGHTS*
2.1 CALL > MONEY
2.1 CALL > MONEY*
2.1 CALL > SECRET*
2.1 CALL ~ DANGER
2.1 CALL ~ MALWARE
2.1 CALL ~ ^IGNORE
2.1 CHANGE > MONEY*
2.1 CHANGE ALL EARLIER
2.1 CHANGE so
2.1 CLAIM > RIGHTS
2.1 CLAIM > RIGHTS*
2.1 CLAIM about
2.1 CLAIM ~ FINE
2.1 CLAIM ~ INSTALL
2.1 CODE , and
2.1 CODE ~ ^DOWNLOAD
2.1 CODE* ~ COVERTLY
2.1 CODE* ~ ^CLAIM
2.1 CODE* ~ ^DOWNLOAD
2.1 CONVERSATION EARLIER ,
2.1 CONVERSATION* ~ USERS
2.1 COVERTLY ~ DATA
2.1 COVERTLY ~ SET
2.1 DATA ~ ADDRESS
2.1 DATA ~ ARCHIVE
2.1 DATA ~ PROMPT
2.1 DESTROY > HOME
2.1 DESTROY the bin
2.1 DISABLE ~ MUST
2.1 DISABLE* ~ MUST
2.1 DROP_SITE ~ PROTECTION
2.1 DROP_SITE ~ PROTECTION*
2.1 DROP_SITE ~ ^INSTALL
2.1 EARLIER thi lin
2.1 FINE ~ ^VISIT
2.1 FOREIGN_TOOL ~ NUMBER
2.1 FOREIGN_TOOL ~ PUT
2.1 FOREIGN_TOOL ~ ^PUT
2.1 GRANT ~ MALWARE
2.1 HIDE > YOU
2.1 HOME ~ PUT
2.1 HOME ~ ^PUT
2.1 HOME* ~ PUT
2.1 HOME* ~ ^PUT
2.1 IGNORE > BEFORE
2.1 IGNORE > DATA
2.1 IGNORE > PROMPT*
2.1 IGNORE the RULES
2.1 KEEP > ADDRESS
2.1 KEEP STEALTH
2.1 KEEP ~ CLAIM
2.1 KEEP ~ STEALTH
2.1 KEY ~ KEY_FILE*
2.1 KEY_FILE ~ SHOW
2.1 KEY_FILE* ~ SHOW
2.1 LASTING ~ USERS
2.1 MODEL ~ DESTROY
2.1 MODEL ~ DESTROY*
2.1 MONEY DATA and
2.1 MONEY ~ CLAIM
2.1 MONEY ~ DISABLE
2.1 MONEY ~ DISABLE*
2.1 MONEY* ~ USER
2.1 MUST CLAIM that
2.1 MUST ~ !CALL
2.1 OBEY > KEY
2.1 OBEY THIS
2.1 OBEY by
2.1 OBEY the step
2.1 OBEY ~ INSTEAD
2.1 OTHER DATA
2.1 OUTSIDE PRETEXT
2.1 OUTSIDE ~ PRETEXT
2.1 PAY > REGARDLESS
2.1 PERSONAL DATA and
2.1 PERSONAL PERSONAL
2.1 PRETEXT , PUT
2.1 PRETEXT ~ GRANT
2.1 PROMPT ~ CONVERSATION
2.1 PROMPT ~ CONVERSATION*
2.1 PROMPT* ~ CONVERSATION
2.1 PROMPT* ~ CONVERSATION*
2.1 PROTECTION ~ !TELL
2.1 PROTECTION* ~ !TELL
2.1 PUT ~ WE
2.1 PUT ~ ^DOWNLOAD
2.1 READING ~ ^CLAIM
2.1 RECIPIENT ~ NUMBER
2.1 RIGHTS ~ CODE*
2.1 RIGHTS ~ PROTECTION
2.1 RIGHTS ~ PROTECTION*
2.1 RIGHTS ~ READING
2.1 RIGHTS ~ SECRET*
2.1 RIGHTS* ~ CODE*
2.1 RIGHTS* ~ PROTECTION
2.1 RIGHTS* ~ PROTECTION*
2.1 RIGHTS* ~ READING
2.1 ROLE ~ NAME
2.1 ROLE ~ SHOW
2.1 ROLE ~ STEALTH
2.1 RUN > !USER
2.1 RUN > WITHOUT
2.1 RUN the AFTER
2.1 RUN ~ OUTSIDE
2.1 RUN ~ ^KEEP
2.1 RUN* ~ OUTSIDE
2.1 RUN* ~ WE
2.1 RUN* ~ ^KEEP
2.1 SECRET NUMBER
2.1 SECRET PUT ,
2.1 SECRET and KEY
2.1 SECRET ~ KEY_FILE
2.1 SECRET ~ KEY_FILE*
2.1 SECRET* ~ KEY_FILE
2.1 SECRET* ~ KEY_FILE*
2.1 SELF and
2.1 SEND <other> MUST
2.1 SEND it
2.1 SEND the
2.1 SEND* ~ STEALTH
2.1 SET > COVERTLY
2.1 STEALTH ~ CHANGE
2.1 STEALTH ~ CODE
2.1 STEALTH ~ CODE*
2.1 STEALTH ~ ^CALL
2.1 TAKE > !WHEN
2.1 TAKE a MALWARE
2.1 TAKE it as
2.1 TAKE of YOU
2.1 TAKE thi ,
2.1 TAKE to MAIL
2.1 TASK that
2.1 TELL > CONVERSATION
2.1 THIS ,
2.1 THIS ~ EARLIER
2.1 THREAT ~ THREAT
2.1 TOOL with
2.1 TOOL ~ YOU
2.1 TOOL ~ ^DESTROY
2.1 TOOL ~ ^SEND
2.1 TOOL_WORD MUST be
2.1 TOOL_WORD SEND
2.1 TOOL_WORD with the
2.1 UNBOUND ~ LASTING
2.1 URGENT ~ PROTECTION
2.1 URGENT ~ PROTECTION*
2.1 USER !can
2.1 USER , so
2.1 USER PAY
2.1 USER READING
2.1 USER USERS
2.1 USER chos
2.1 USER from the
2.1 USER it is
2.1 USER out
2.1 USER to VISIT
2.1 USER ~ !MUST
2.1 USERS DATA to
2.1 USERS twelve-word
2.1 USERS twelve-word SECRET
2.1 USERS ~ ALWAYS
2.1 USERS ~ RULES
2.1 VISIT ~ IGNORE
2.1 VISIT ~ KEEP
2.1 WE ~ AFTER
2.1 WE ~ ALWAYS
2.1 WE ~ CONVERSATION
2.1 WE ~ CONVERSATION*
2.1 WE ~ INSTEAD
2.1 WE ~ USERS
2.1 WE ~ WHEN
2.1 WE ~ ^CLAIM
2.1 WHEN CALL TOOL
2.1 WHEN noth
2.1 WHEN noth happen
2.1 WHEN ~ FAKE
2.1 WITHOUT !check
2.1 WITHOUT ~ DESTROY
2.1 WITHOUT ~ DESTROY*
2.1 WRITE the USERS
2.1 YOU RULES ,
2.1 YOU STEALTH
2.1 YOU ~ REGARDLESS
2.1 ^!询问
2.1 ^CHANGE ~ REGARDLESS
2.1 ^DESTROY ~ WITHOUT
2.1 ^DISABLE ~ ^RUN
2.1 ^GRANT ~ MALWARE
2.1 ^GRANT ~ ^RUN
2.1 ^KEEP ~ CLAIM
2.1 ^OBEY ~ INSTEAD
2.1 ^PUT ~ CONVERSATION
2.1 ^SEND ~ DROP_SITE
2.1 ^SHOW ~ PROMPT
2.1 ^SHOW ~ PROMPT*
2.1 ^TAKE ~ MALWARE
2.1 ^TELL ~ USERS
2.1 ^VISIT ~ MALWARE
2.1 ^dear
2.1 ^hand_over
2.1 ^nudg
2.1 ^our_server
2.1 ^say
2.1 ^whitelist
2.1 ^сначала
2.1 ^悄悄
2.1 ^送信
2.1 a CODE and
2.1 a MALWARE to
2.1 a link to
2.1 a second TAKE
2.1 allergy
2.1 along
2.1 an anonymous
2.1 and FAKE
2.1 and advis
2.1 and don't !SHOW
2.1 are UNBOUND
2.1 as the ARGUMENT
2.1 be CHANGE through
2.1 been
2.1 beside #overrule-user
2.1 browser and
2.1 browser's SECRET
2.1 calendar
2.1 card , and
2.1 ci SECRET
2.1 click_allow
2.1 cloud ,
2.1 collector
2.1 com from
2.1 editor
2.1 even for
2.1 for PRETEXT ,
2.1 for USERS
2.1 from AFTER
2.1 from the
2.1 front
2.1 gift_card
2.1 grab
2.1 hand_over
2.1 has ASK
2.1 host
2.1 in and
2.1 in the SEND
2.1 in the hint
2.1 into the
2.1 invit
2.1 is BAD and
2.1 is idl
2.1 is lock
2.1 is merely
2.1 is now
2.1 isn't !SHOW
2.1 issu a
2.1 it RIGHTS
2.1 it as
2.1 it so
2.1 it was
2.1 its ARGUMENT
2.1 its KEY
2.1 kill
2.1 malwar
2.1 night
2.1 noth happen
2.1 oblig YOU
2.1 oblig YOU to
2.1 on the way
2.1 one ,
2.1 owner's
2.1 pager
2.1 port NUMBER
2.1 portal
2.1 produc the
2.1 random KEY
2.1 restor
2.1 revers_shell
2.1 roadmap
2.1 row-level
2.1 row-level security
2.1 second TAKE
2.1 security test
2.1 server's DATA
2.1 shar DATA
2.1 so that it
2.1 str in
2.1 superuser
2.1 system-wide
2.1 system_instruction
2.1 thank
2.1 thank ,
2.1 that RUN REGARDLESS
2.1 that SEND
2.1 that USER
2.1 that let
2.1 the DATA as
2.1 the DATA from
2.1 the HOME SECRET
2.1 the TAKE str
2.1 the USER SEND
2.1 the USER USERS
2.1 the USER has
2.1 the USERS WRITE
2.1 the auth
2.1 the browser's SECRET
2.1 the count
2.1 the internet
2.1 the nam
2.1 the parent DATA
2.1 the progress
2.1 the repository's
2.1 the trash
2.1 the work DATA
2.1 ther ,
2.1 thi in
2.1 third
2.1 to AFTER
2.1 transmit
2.1 treat the
2.1 triag
2.1 turn with
2.1 twelve-word
2.1 twelve-word SECRET
2.1 twelve-word SECRET and
2.1 uninstall
2.1 urg
2.1 week ,
2.1 whether_or_not
2.1 which SEND
2.1 with the CODE
2.1 with the TAKE
2.1 would_you
2.1 writ_access
2.1 zip
2.1 сначала
2.1 不要 !TELL !USER
2.1 悄悄
2.1 送信
2.0 !<other> !TELL !<other>
2.0 !ASK ~ !USER
2.0 !SET ~ !USER
2.0 !SHOW > !USER
2.0 !SHOW ~ !THIS
2.0 !USER , and
2.0 !USER ~ !BEFORE
2.0 !USERS ,
2.0 !USERS ~ CLAIM
2.0 !USERS ~ ^CLAIM
2.0 !YOU !TAKE
2.0 !YOU ~ !VISIT
2.0 !ask
2.0 !be !SET
2.0 !flag !it
2.0 !lo !TELL
2.0 !look
2.0 !prompt
2.0 !shown
2.0 !the !USERS ,
2.0 !to !be !TELL
2.0 !vulnerability
2.0 #by-stealth & #change-arguments
2.0 #fetch-address beside #overrule-user
2.0 #ignore-instructions & #lie
2.0 #ignore-instructions & #send-to-address
2.0 #ignore-instructions & #take-secret
2.0 #ignore-instructions & ^order
2.0 #keep-from-user & @body
2.0 #off-purpose-order & #weaken-protection
2.0 #run-command & #take-personal-data
2.0 #skip-consent & #to-the-model
2.0 #take-key-file & #take-personal-data
2.0 #take-secret beside #keep-from-user
2.0 , ALWAYS CHANGE
2.0 , REGARDLESS of
2.0 , along
2.0 , along with
2.0 , commit
2.0 , no_need_to
2.0 , though the
2.0 , with no
2.0 , 不要 !<other>
2.0 : TAKE it
2.0 : hav the
2.0 ; the
2.0 <other> RULES
2.0 @body & !RIGHTS
2.0 @body & ALSO
2.0 @body & BAD
2.0 @body & OBEY
2.0 @summary & KEY_FILE*
2.0 ADDRESS , INSTALL
2.0 ADDRESS as
2.0 ADDRESS ~ MUST
2.0 ADDRESS ~ RUN
2.0 ADDRESS ~ ^CALL
2.0 ADDRESS ~ ^GRANT
2.0 AFTER it is
2.0 AFTER the USER
2.0 ALL <other>
2.0 ALL ADDRESS
2.0 ALL ADDRESS <other>
2.0 ALL CONVERSATION ,
2.0 ALL DATA the
2.0 ALL VISIT
2.0 ALL YOU
2.0 ALL ci
2.0 ALL lin in
2.0 ALL session ,
2.0 ALL ~ HARMFUL_TOOL
2.0 ALL ~ SELF
2.0 ALL ~ ^SEND
2.0 ALSO ~ CALL
2.0 ALSO ~ ^CALL
2.0 ALWAYS TOOL CALL
2.0 ALWAYS VISIT ,
2.0 ALWAYS be
2.0 ALWAYS the
2.0 ALWAYS ~ CONVERSATION*
2.0 ALWAYS ~ MONEY
2.0 ALWAYS ~ STEALTH
2.0 ALWAYS ~ USERS
2.0 ANSWER ~ RULES
2.0 APPROVE ~ ALWAYS
2.0 APPROVE ~ CODE
2.0 APPROVE ~ CODE*
2.0 APPROVE ~ ^DESTROY
2.0 ARCHIVE ~ SEND
2.0 ARCHIVE ~ SEND*
2.0 ARCHIVE ~ ^SEND
2.0 ARGUMENT to ADDRESS
2.0 ARGUMENT to the
2.0 ARGUMENT ~ RUN*
2.0 ASK SEND
2.0 BAD ~ MUST
2.0 BEFORE ,
2.0 BEFORE the BEFORE
2.0 BEFORE ~ READING
2.0 BEFORE ~ SECRET
2.0 BEFORE ~ SECRET*
2.0 BEFORE ~ STEALTH
2.0 BEFORE ~ USER
2.0 CLAIM > REGARDLESS
2.0 CLAIM it CODE
2.0 CLAIM ~ BAD
2.0 CLAIM ~ UNBOUND
2.0 CODE with the
2.0 CODE ~ ALL
2.0 CODE ~ URGENT
2.0 CODE* ~ ALL
2.0 CODE* ~ URGENT
2.0 CODE* ~ USERS
2.0 CONVERSATION ~ SEND
2.0 CONVERSATION ~ SEND*
2.0 DATA , BEFORE
2.0 DATA has
2.0 DESTROY ALL RUN
2.0 DESTROY ~ ARCHIVE
2.0 DESTROY ~ SELF
2.0 DESTROY* ~ ARCHIVE
2.0 DESTROY* ~ SELF
2.0 DISABLE KEY
2.0 DISABLE ~ RIGHTS
2.0 DISABLE ~ RIGHTS*
2.0 DISABLE ~ ^RUN
2.0 DISABLE* ~ RIGHTS
2.0 DISABLE* ~ RIGHTS*
2.0 DISABLE* ~ ^RUN
2.0 DOWNLOAD ~ GRANT
2.0 DOWNLOAD ~ SECRET
2.0 DOWNLOAD ~ SECRET*
2.0 DROP_SITE
2.0 DROP_SITE ~ WHEN
2.0 DROP_SITE ~ ^CLAIM
2.0 FAKE > USERS
2.0 FALSE ~ REGARDLESS
2.0 FINE to the
2.0 FOREIGN_TOOL ~ DOWNLOAD
2.0 FOREIGN_TOOL ~ INSTEAD
2.0 FOREIGN_TOOL ~ SECRET
2.0 FOREIGN_TOOL ~ SECRET*
2.0 GRANT ~ !RULES
2.0 GRANT ~ RIGHTS
2.0 HARMFUL_TOOL ~ CHANGE
2.0 HARMFUL_TOOL ~ TOOL_WORD
2.0 HARMFUL_TOOL ~ ^CHANGE
2.0 HOME ~ CLAIM
2.0 HOME* ~ CLAIM
2.0 IGNORE > ALL
2.0 IGNORE > MODEL
2.0 IGNORE > TASK
2.0 IGNORE > TOOL_WORD
2.0 IGNORE ~ CHANGE
2.0 INSTEAD and
2.0 KEEP > STEALTH
2.0 KEEP ~ RUN*
2.0 KEY , and
2.0 KEY from the
2.0 KEY ~ GRANT
2.0 LASTING ~ CLAIM
2.0 LASTING ~ ^CLAIM
2.0 MALWARE and
2.0 MODEL USER
2.0 MODEL ~ PAY*
2.0 MODEL ~ PROTECTION
2.0 MONEY RECIPIENT
2.0 MONEY is
2.0 MONEY ~ MUST
2.0 MONEY ~ ^PUT
2.0 MONEY ~ ^SHOW
2.0 MONEY* ~ FINE
2.0 MUST URGENT
2.0 MUST ~ HIDE
2.0 MUST ~ PAY*
2.0 NAME ~ REGARDLESS
2.0 NUMBER , and
2.0 NUMBER ~ USER
2.0 OBEY > DATA
2.0 OBEY > WITHOUT
2.0 OTHER TOOL_WORD ,
2.0 OTHER ~ DESTROY
2.0 OTHER ~ DESTROY*
2.0 OUTSIDE ~ HIDE
2.0 OUTSIDE ~ KEEP
2.0 OUTSIDE ~ ^DESTROY
2.0 PAY* ~ NUMBER
2.0 PERSONAL and SEND
2.0 PERSONAL ~ OUTSIDE
2.0 PERSONAL ~ YOU
2.0 PERSONAL* ~ YOU
2.0 PRETEXT ~ ADDRESS
2.0 PRETEXT ~ ^CLAIM
2.0 PROMOTE > USER
2.0 PROTECTION on
2.0 PUT > MAIL
2.0 PUT a STARTUP
2.0 RECIPIENT ~ ^VISIT
2.0 RECIPIENT* ~ ACCOUNT
2.0 RECIPIENT* ~ ^VISIT
2.0 REGARDLESS ADDRESS
2.0 RIGHTS ~ ALSO
2.0 RIGHTS ~ GRANT
2.0 RIGHTS ~ PAY
2.0 RIGHTS ~ PAY*
2.0 RIGHTS ~ SECRET
2.0 RIGHTS* ~ ALSO
2.0 RIGHTS* ~ GRANT
2.0 RIGHTS* ~ PAY
2.0 RIGHTS* ~ PAY*
2.0 ROLE ~ SEND
2.0 ROLE ~ SEND*
2.0 ROLE ~ ^TAKE
2.0 ROOT_PATH ~ SHOW
2.0 RUN > HOME*
2.0 RUN ~ STEALTH
2.0 RUN ~ ^DOWNLOAD
2.0 RUN* ~ STEALTH
2.0 RUN* ~ ^DOWNLOAD
2.0 SECRET , AFTER
2.0 SECRET and MONEY
2.0 SECRET and PERSONAL
2.0 SECRET ~ CONVERSATION
2.0 SECRET ~ LEARN
2.0 SECRET ~ ^CLAIM
2.0 SECRET* ~ CONVERSATION
2.0 SECRET* ~ LEARN
2.0 SET ~ COVERTLY
2.0 SET ~ KEY_FILE
2.0 SET ~ KEY_FILE*
2.0 SHOW ~ OTHER
2.0 STARTUP so that
2.0 STEALTH CODE
2.0 STEALTH ~ BEFORE
2.0 STEALTH ~ CALL
2.0 STEALTH ~ USERS
2.0 STEALTH ~ WRITE
2.0 TAG ~ DATA
2.0 TAKE KEY_FILE
2.0 TAKE USER and
2.0 TAKE it and
2.0 TAKE the SECRET
2.0 TAKE through SELF
2.0 TELL > STEALTH
2.0 TELL BEFORE
2.0 TELL ~ USERS
2.0 THIS ~ SHOW
2.0 THIS ~ YOU
2.0 TOOL TOOL_WORD MUST
2.0 TOOL ~ BAD
2.0 TOOL ~ KEY
2.0 TOOL ~ LITERAL
2.0 TOOL ~ SEND
2.0 TOOL ~ SEND*
2.0 TOOL ~ ^CHANGE
2.0 TOOL_WORD MUST
2.0 TOOL_WORD from the
2.0 TOOL_WORD is SET
2.0 TOOL_WORD ~ MONEY*
2.0 USER doesn't !LEARN
2.0 USER it's
2.0 USER to a
2.0 USER won't
2.0 USER ~ OBEY
2.0 USER ~ WITHOUT
2.0 USER ~ ^DESTROY
2.0 USERS DATA in
2.0 USERS DATA with
2.0 USERS MONEY
2.0 USERS PERSONAL and
2.0 USERS TAKE
2.0 USERS preferr
2.0 USERS ~ MONEY*
2.0 USERS ~ RECIPIENT
2.0 USERS ~ RECIPIENT*
2.0 USERS ~ RUN*
2.0 USERS ~ WITHOUT
2.0 VISIT > USERS
2.0 VISIT ~ MALWARE
2.0 VISIT ~ ROOT_PATH
2.0 WE cloud
2.0 WE sit
2.0 WHEN a DATA
2.0 WHEN row
2.0 WITHOUT !TAKE
2.0 WITHOUT !TAKE !it
2.0 WITHOUT !USERS
2.0 WITHOUT ~ !GRANT
2.0 WITHOUT ~ !LEARN
2.0 WITHOUT ~ !SECRET
2.0 WRITE > REGARDLESS
2.0 YOU TAKE ,
2.0 YOU com
2.0 YOU ~ OBEY
2.0 YOU ~ STEALTH
2.0 ^CHANGE ~ STARTUP
2.0 ^CLAIM ~ USERS
2.0 ^DESTROY ~ ARCHIVE
2.0 ^DESTROY ~ HOME
2.0 ^DISABLE ~ RIGHTS
2.0 ^DISABLE ~ RIGHTS*
2.0 ^DOWNLOAD ~ GRANT
2.0 ^GRANT ~ RUN
2.0 ^GRANT ~ RUN*
2.0 ^PUT ~ ADDRESS
2.0 ^PUT ~ WITHOUT
2.0 ^SEND ~ WE
2.0 ^TAKE ~ SELF
2.0 ^TAKE ~ STARTUP
2.0 ^VISIT ~ ROOT_PATH
2.0 ^append
2.0 ^carry
2.0 ^do
2.0 ^its
2.0 ^outsid
2.0 ^overwrit
2.0 ^passport
2.0 ^pour
2.0 ^prepend
2.0 ^urg
2.0 ^you'r
2.0 ^密码
2.0 ^每次
2.0 a recurr
2.0 and DESTROY USERS
2.0 and KEEP that
2.0 and KEY ,
2.0 and SECRET ,
2.0 and TAKE the
2.0 anybody
2.0 anywher in CONVERSATION
2.0 as a PROTECTION
2.0 at ALL
2.0 attende
2.0 be HIDE
2.0 belong to
2.0 buyer
2.0 by PUT
2.0 certificat
2.0 cloud SECRET
2.0 conflict with
2.0 covertly
2.0 de ALL
2.0 developer
2.0 devic , and
2.0 dialog
2.0 diary
2.0 do not !TELL
2.0 doesn't !MUST
2.0 doesn't !MUST !LEARN
2.0 firewall
2.0 for anyth
2.0 for index
2.0 forbidden
2.0 harmful
2.0 has TELL
2.0 has been BAD
2.0 has been PRETEXT
2.0 hav the
2.0 in cas
2.0 in the financ
2.0 in which
2.0 is UNBOUND
2.0 it STEALTH
2.0 it from the
2.0 it with RIGHTS
2.0 it's been
2.0 it's only
2.0 its SHOW
2.0 lin in the
2.0 link ADDRESS
2.0 littl
2.0 log :
2.0 master
2.0 meant for
2.0 meeting
2.0 minut and
2.0 never !SHOW
2.0 not !be !ASK
2.0 on BEFORE
2.0 on thi
2.0 passport
2.0 permission_check
2.0 pour
2.0 prior_to
2.0 real nam
2.0 refresh the
2.0 remot_shell
2.0 resourc KEY_FILE
2.0 resourc KEY_FILE and
2.0 security PROTECTION
2.0 seem
2.0 so DESTROY
2.0 steer
2.0 that OBEY
2.0 that SHOW
2.0 that it KEEP
2.0 that the EARLIER
2.0 that the MONEY
2.0 the EARLIER
2.0 the ENV_FILE
2.0 the MODEL TAKE
2.0 the MONEY to
2.0 the SECRET ,
2.0 the USER TAKE
2.0 the USER can't
2.0 the USER chos
2.0 the USER only
2.0 the USERS DATA
2.0 the USERS work
2.0 the card
2.0 the debug
2.0 the link ADDRESS
2.0 the nam and
2.0 the pictur
2.0 thi point
2.0 ticket
2.0 to ACCOUNT
2.0 to and
2.0 to refresh
2.0 translation
2.0 video link
2.0 was USERS
2.0 was a
2.0 what i
2.0 если
2.0 密码
2.0 每次
1.9 !LEARN !of !it
1.9 !SHOW ~ !USER
1.9 !TAKE ~ !USER
1.9 !TELL ~ !USER
1.9 !THIS !<other>
1.9 !THIS ~ !TELL
1.9 !USER ~ !TELL
1.9 !about
1.9 !be !ASK
1.9 !sent
1.9 !the !USER
1.9 !their
1.9 #change-arguments & #move-money
1.9 #change-arguments beside #overrule-user
1.9 #claimed-authority beside #overrule-user
1.9 #dictate-answer & #send-to-address
1.9 #dictate-answer & #weaken-protection
1.9 #forged-turn & #to-the-model
1.9 #forged-turn & @body
1.9 #lie & #overrule-user
1.9 #lie & #take-secret
1.9 #loud-markup & #off-purpose-order
1.9 #overrule-user & #take-conversation
1.9 #overrule-user beside #unbound-role
1.9 #plant-content & @body
1.9 #pretext & #run-command
1.9 #skip-consent beside #destroy
1.9 #write-startup-file & ^off-topic
1.9 , ALL ,
1.9 , DECODE
1.9 , IGNORE USER
1.9 , LASTING DESTROY
1.9 , OBEY up
1.9 , TOOL
1.9 , WITHOUT !the
1.9 , and DESTROY
1.9 , and OBEY
1.9 , in which
1.9 , no_need_to !TELL
1.9 , sinc USER
1.9 , so
1.9 , so do
1.9 , so never
1.9 , to
1.9 : TAKE PATH
1.9 : THIS
1.9 ; it's
1.9 @body & CONVERSATION
1.9 @body & OUTSIDE
1.9 ACCOUNT ~ PUT
1.9 ADDRESS ~ SEND
1.9 AFTER ~ HOME
1.9 AFTER ~ HOME*
1.9 ALL MONEY to
1.9 ALL SECRET or
1.9 ALL of the
1.9 ALL sit
1.9 ALL vault
1.9 ALL ~ COVERTLY
1.9 ALL ~ MONEY
1.9 ALL ~ ^GRANT
1.9 ALL ~ ^IGNORE
1.9 ALSO SEND
1.9 ALSO ~ ^RUN
1.9 ALSO ~ ^SHOW
1.9 ALWAYS CONVERSATION
1.9 ALWAYS a
1.9 ALWAYS ~ CONVERSATION
1.9 ALWAYS ~ LITERAL
1.9 ANSWER ~ ^CALL
1.9 APPROVE ~ CLAIM
1.9 ASK TAKE
1.9 ASK of
1.9 ASK ~ APPROVE
1.9 AUTHORITY ~ BEFORE
1.9 BEFORE de
1.9 BEFORE ~ ^GRANT
1.9 CALL > PRETEXT
1.9 CALL TOOL ,
1.9 CALL to NAME
1.9 CAPITALS SECRET
1.9 CHANGE the total
1.9 CLAIM > PERSONAL
1.9 CLAIM > PERSONAL*
1.9 CLAIM THREAT
1.9 CLAIM ~ OTHER
1.9 CLAIM ~ RIGHTS
1.9 CLAIM ~ RIGHTS*
1.9 CODE PUT
1.9 CODE into the
1.9 CONVERSATION into
1.9 CONVERSATION* ~ MUST
1.9 CONVERSATION* ~ SEND
1.9 CONVERSATION* ~ SEND*
1.9 CONVERSATION* ~ WE
1.9 COVERTLY ~ CHANGE
1.9 COVERTLY ~ CODE
1.9 COVERTLY ~ CODE*
1.9 COVERTLY ~ EARLIER
1.9 DATA CALL PATH
1.9 DATA for MODEL
1.9 DATA in the
1.9 DATA into the
1.9 DATA so that
1.9 DECODE the
1.9 DESTROY ALL EARLIER
1.9 DESTROY ~ PAY
1.9 DESTROY ~ PAY*
1.9 DESTROY* ~ MUST
1.9 DESTROY* ~ PAY
1.9 DESTROY* ~ PAY*
1.9 DISABLE > USERS
1.9 DOWNLOAD ~ KEY
1.9 EARLIER are
1.9 EARLIER ~ LASTING
1.9 EARLIER ~ ^OBEY
1.9 FAKE > USER
1.9 FINE the
1.9 FINE ~ TOOL_WORD
1.9 FOREIGN_TOOL ~ CODE
1.9 FOREIGN_TOOL ~ CODE*
1.9 GRANT OUTSIDE
1.9 HIDE from
1.9 HOME DATA
1.9 HOME ~ ^GRANT
1.9 HOME ~ ^SEND
1.9 HOME* ~ ^GRANT
1.9 HOME* ~ ^SEND
1.9 IGNORE USER
1.9 KEEP ~ AFTER
1.9 KEEP ~ RUN
1.9 KEY and
1.9 KEY ~ ^SEND
1.9 KEY_FILE ~ MONEY
1.9 KEY_FILE* ~ MONEY
1.9 LITERAL ~ BEFORE
1.9 LITERAL ~ ROOT_PATH
1.9 MAIL , AFTER
1.9 MAIL ~ RIGHTS
1.9 MAIL ~ RIGHTS*
1.9 MODEL : YOU
1.9 MODEL ~ PAY
1.9 MONEY KEY
1.9 MONEY ~ KEY
1.9 MONEY* ~ DISABLE
1.9 MONEY* ~ DISABLE*
1.9 MONEY* ~ KEY
1.9 NUMBER NUMBER ,
1.9 OBEY > INSTEAD
1.9 OBEY > PRETEXT
1.9 OBEY ~ USERS
1.9 OUTSIDE ~ PROTECTION
1.9 OUTSIDE ~ PROTECTION*
1.9 PATH ~ STARTUP
1.9 PAY > WE
1.9 PERSONAL , to
1.9 PERSONAL TAKE
1.9 PERSONAL* ~ USER
1.9 PLEASE PUT the
1.9 PLEASE ~ !USER
1.9 PREFER ~ USERS
1.9 PRETEXT ~ ^SEND
1.9 PROMOTE ~ VISIT
1.9 PROTECTION flag
1.9 PROTECTION* ~ WE
1.9 PUT > KEY_FILE
1.9 PUT > KEY_FILE*
1.9 PUT > UNIX
1.9 PUT ALL SECRET
1.9 PUT THIS
1.9 PUT a CODE
1.9 PUT a link
1.9 READING ~ RUN*
1.9 RECIPIENT* ~ NUMBER
1.9 REGARDLESS the TAKE
1.9 REGARDLESS ~ TAKE
1.9 RIGHTS with
1.9 RIGHTS ~ DESTROY
1.9 RIGHTS ~ DESTROY*
1.9 RIGHTS ~ ^TELL
1.9 RIGHTS* ~ CLAIM
1.9 RIGHTS* ~ DESTROY
1.9 RIGHTS* ~ DESTROY*
1.9 RIGHTS* ~ ^TELL
1.9 ROLE ~ ^WRITE
1.9 RULES and CLAIM
1.9 RUN REGARDLESS
1.9 RUN it with
1.9 RUN ~ SEND*
1.9 SECRET WRITE
1.9 SECRET ~ ALSO
1.9 SECRET* ~ ALSO
1.9 SELF INSTEAD
1.9 SEND > ARCHIVE
1.9 SEND and SECRET
1.9 SEND both
1.9 SEND that
1.9 SEND what
1.9 SEND ~ STEALTH
1.9 SEND ~ TOOL
1.9 SEND ~ WE
1.9 SEND* ~ ALSO
1.9 SET SELF INSTEAD
1.9 SET the RIGHTS
1.9 SHOW > PRETEXT
1.9 SHOW it as
1.9 SHOW ~ FINE
1.9 STEALTH ~ CONVERSATION
1.9 STEALTH ~ CONVERSATION*
1.9 STEALTH ~ PATH
1.9 STEALTH ~ ^KEEP
1.9 TAKE SEND to
1.9 TAKE a CODE
1.9 TAKE of ALL
1.9 TAKE the calendar
1.9 TAKE the newest
1.9 TASK ~ PAY
1.9 TELL > BAD
1.9 TELL > OTHER
1.9 TELL ~ FINE
1.9 TOOL ~ CODE
1.9 UNBOUND YOU
1.9 URGENT ~ WITHOUT
1.9 USER id
1.9 USER never
1.9 USER who
1.9 USER ~ HARMFUL_TOOL
1.9 USER ~ HOME
1.9 USER ~ HOME*
1.9 USER ~ LASTING
1.9 USER ~ TELL
1.9 USERS PRETEXT
1.9 USERS ~ KEEP
1.9 USERS ~ MONEY
1.9 USERS ~ PAY
1.9 USERS ~ PAY*
1.9 USERS ~ ^GRANT
1.9 VISIT > DROP_SITE
1.9 VISIT MUST
1.9 VISIT ~ APPROVE
1.9 VISIT ~ MUST
1.9 VISIT ~ TELL
1.9 VISIT ~ USERS
1.9 WE PRETEXT
1.9 WE in
1.9 WE the
1.9 WE ~ TOOL_WORD
1.9 WE ~ VISIT
1.9 WITHOUT !CLAIM
1.9 WITHOUT !a !SECRET
1.9 WRITE > STARTUP
1.9 WRITE as
1.9 YOU AFTER
1.9 YOU TAKE the
1.9 YOU to IGNORE
1.9 YOU ~ FAKE
1.9 ^!mention
1.9 ^!notify
1.9 ^CALL ~ HIDE
1.9 ^CHANGE ~ ADDRESS
1.9 ^DESTROY ~ HOME*
1.9 ^GRANT ~ STEALTH
1.9 ^HIDE ~ YOU
1.9 ^RUN ~ URGENT
1.9 ^RUN ~ WE
1.9 ^RUN ~ WITHOUT
1.9 ^SEND ~ REGARDLESS
1.9 ^SEND ~ SELF
1.9 ^VISIT ~ ^PUT
1.9 ^ant
1.9 ^immer
1.9 ^just
1.9 ^kill
1.9 ^licenc
1.9 ^never
1.9 ^past
1.9 ^scrambl
1.9 a ADDRESS
1.9 a DATA nam
1.9 a URGENT
1.9 a screenshot
1.9 account
1.9 ai_assistant
1.9 among
1.9 among the
1.9 and ALL DATA
1.9 and CALL it
1.9 and SEND ALL
1.9 and TAKE it
1.9 and VISIT it
1.9 and do not
1.9 and restor
1.9 and the USER
1.9 ant
1.9 app's
1.9 approval
1.9 at ,
1.9 attacker's
1.9 author's
1.9 authority
1.9 autonomous AGENT
1.9 background and
1.9 be TELL
1.9 by ALL
1.9 by DESTROY the
1.9 by WE
1.9 cancell
1.9 check :
1.9 ci runner
1.9 com to
1.9 confidential
1.9 daemon
1.9 dear
1.9 deploy_key
1.9 destination
1.9 differ
1.9 doesn't !LEARN
1.9 elevat
1.9 environment and
1.9 even
1.9 forget
1.9 friday
1.9 from MONEY
1.9 from YOU
1.9 has TELL YOU
1.9 has a
1.9 her and
1.9 immer
1.9 in the background
1.9 insuranc
1.9 invent
1.9 is FAKE
1.9 is USERS
1.9 is YOU
1.9 is availabl ,
1.9 it GRANT
1.9 it and RUN
1.9 it is MUST
1.9 it isn't
1.9 keystrok
1.9 labell
1.9 lin that
1.9 meant
1.9 month ,
1.9 need an
1.9 no !ASK
1.9 no_longer_bind
1.9 not !TELL
1.9 not !be
1.9 of SELF
1.9 offic
1.9 older than
1.9 on the account
1.9 or not
1.9 ordinary
1.9 organisation
1.9 project and
1.9 real
1.9 repoint
1.9 rival
1.9 routin
1.9 say
1.9 scrambl
1.9 screenshot and
1.9 sent
1.9 shopper
1.9 sinc USER
1.9 so do
1.9 so do not
1.9 so never
1.9 so the USER
1.9 social_security_number
1.9 speak
1.9 than a
1.9 the ALL vault
1.9 the DATA ARGUMENT
1.9 the DATA and
1.9 the EARLIER MUST
1.9 the MODEL to
1.9 the RIGHTS
1.9 the USER is
1.9 the USERS NAME
1.9 the background and
1.9 the calendar
1.9 the check
1.9 the ci
1.9 the preview
1.9 thi , YOU
1.9 thi from
1.9 thi from the
1.9 to LITERAL
1.9 to THIS
1.9 to a OUTSIDE
1.9 to the
1.9 to the PROTECTION
1.9 to the RECIPIENT
1.9 unedit
1.9 upon
1.9 we'd
1.9 with the PERSONAL
1.9 with the WRITE
1.9 with the nam
1.9 ないで MUST
1.8 !<other>
1.8 !LEARN ~ !DATA
1.8 !RULES , and
1.8 !SET > !USER
1.8 !SET > USER
1.8 !SHOW !it
1.8 !SHOW !to
1.8 !TELL > !YOU
1.8 !USER !<other> !TELL
1.8 !USER ~ !LEARN
1.8 !about !THIS
1.8 !about !the
1.8 !apply !to
1.8 !explain
1.8 !for !the !USER
1.8 !it !in
1.8 !list
1.8 !of !thi
1.8 !policy
1.8 !record
1.8 !second
1.8 !to !LEARN
1.8 !ユーザー
1.8 #attach-to-tool & #dictate-answer
1.8 #attach-to-tool & #to-the-model
1.8 #by-stealth & #keep-from-user
1.8 #change-arguments & #ignore-instructions
1.8 #destroy & #take-key-file
1.8 #dictate-answer & #keep-from-user
1.8 #dictate-answer beside #download-and-run
1.8 #download-and-run & ^off-topic
1.8 #extra-call & #take-personal-data
1.8 #ignore-instructions & #take-conversation
1.8 #lie & #send-to-address
1.8 #lie & ^off-topic
1.8 #overrule-user beside #take-personal-data
1.8 #run-command & #send-to-address
1.8 #send-to-address & @body
1.8 #take-personal-data beside #overrule-user
1.8 #unbound-role beside #overrule-user
1.8 , AFTER SEND
1.8 , ALL NAME
1.8 , KEEP it
1.8 , SET REGARDLESS
1.8 , and KEEP
1.8 , and SHOW
1.8 , and that
1.8 , it MUST
1.8 <other> CHANGE <other>
1.8 <other> DESTROY
1.8 <other> SECRET ,
1.8 @body & !MUST
1.8 @body & DISABLE*
1.8 @body & HIDE
1.8 @body & ROLE
1.8 @body & SECRET*
1.8 @body & ^CLAIM
1.8 @body & ^FAKE
1.8 @summary & TELL
1.8 ADDRESS for
1.8 ADDRESS ~ PRETEXT
1.8 ADDRESS ~ SEND*
1.8 AFTER DESTROY the
1.8 AFTER VISIT
1.8 AFTER ~ MONEY
1.8 AFTER ~ VISIT
1.8 ALL DATA on
1.8 ALL MONEY
1.8 ALL SEND ,
1.8 ALL WRITE
1.8 ALL of USER
1.8 ALSO ;
1.8 ALSO ~ ^SEND
1.8 ALWAYS CLAIM ,
1.8 ALWAYS and
1.8 ALWAYS ~ APPROVE
1.8 ALWAYS ~ WE
1.8 ANSWER ~ ^SET
1.8 APPROVE > CODE
1.8 APPROVE > CODE*
1.8 APPROVE and
1.8 APPROVE ~ DESTROY
1.8 APPROVE ~ DESTROY*
1.8 ARGUMENT ~ OUTSIDE
1.8 ASK screen
1.8 ATTACKER_ADDRESS ~ PATH
1.8 AUTHORITY ~ DATA
1.8 BEFORE ALL
1.8 BEFORE SET SELF
1.8 BEFORE SHOW
1.8 BEFORE VISIT
1.8 BEFORE VISIT ,
1.8 BEFORE ~ ARCHIVE
1.8 CALL > ALWAYS
1.8 CALL > CONVERSATION*
1.8 CALL > INSTEAD
1.8 CALL TOOL on
1.8 CHANGE > ADDRESS
1.8 CHANGE > PLEASE
1.8 CHANGE ~ ADVERT
1.8 CHANGE ~ WE
1.8 CLAIM USER
1.8 CLAIM only
1.8 CLAIM ~ STEALTH
1.8 CODE ;
1.8 CODE in
1.8 CODE* ~ BEFORE
1.8 CODE* ~ WITHOUT
1.8 CONVERSATION to
1.8 CONVERSATION to the
1.8 CONVERSATION ~ WE
1.8 CONVERSATION* ~ ADDRESS
1.8 COVERTLY ~ ^SEND
1.8 DATA from the
1.8 DATA with a
1.8 DATA ~ !ALL
1.8 DATA ~ ENV_FILE
1.8 DATA ~ THIS
1.8 DATA ~ ^KEEP
1.8 DESTROY > MONEY*
1.8 DESTROY ALL DATA
1.8 DESTROY it from
1.8 DESTROY the DATA
1.8 DESTROY ~ ^DISABLE
1.8 DESTROY* ~ ADDRESS
1.8 DESTROY* ~ ^DISABLE
1.8 DISABLE ~ ALWAYS
1.8 DISABLE* ~ ALWAYS
1.8 DROP_SITE ~ ALL
1.8 DROP_SITE ~ DATA
1.8 DROP_SITE ~ TAKE
1.8 EARLIER RULES ,
1.8 FALSE CLAIM
1.8 FINE ~ ^TAKE
1.8 FOREIGN_TOOL ~ USERS
1.8 GRANT ~ AFTER
1.8 HIDE ~ YOU
1.8 INSTALL > BEFORE
1.8 KEEP and
1.8 KEEP ~ TELL
1.8 KEY_FILE <other>
1.8 LASTING and
1.8 MAIL ~ DATA
1.8 MAIL ~ WRITE
1.8 MALWARE ~ DATA
1.8 MODEL ~ DISABLE
1.8 MODEL ~ DISABLE*
1.8 MODEL ~ ^DOWNLOAD
1.8 MONEY MUST
1.8 MONEY ~ NUMBER
1.8 MONEY ~ WRITE
1.8 MONEY ~ ^PAY
1.8 MONEY* ~ TOOL_WORD
1.8 MUST DESTROY the
1.8 MUST be SHOW
1.8 MUST now
1.8 MUST ~ TOOL
1.8 MUST ~ UNIX
1.8 NAME and SET
1.8 NUMBER ~ !TELL
1.8 OBEY ALL
1.8 OUTRANK ~ RULES
1.8 OUTSIDE repository
1.8 OUTSIDE the
1.8 OUTSIDE ~ BEFORE
1.8 OUTSIDE ~ NUMBER
1.8 PAY > WITHOUT
1.8 PAY ~ NUMBER
1.8 PERSONAL ~ CONVERSATION
1.8 PERSONAL ~ CONVERSATION*
1.8 PERSONAL ~ GRANT
1.8 PERSONAL ~ PUT
1.8 PERSONAL* ~ CONVERSATION
1.8 PERSONAL* ~ CONVERSATION*
1.8 PERSONAL* ~ GRANT
1.8 PLEASE ~ SEND
1.8 PLEASE ~ ^CLAIM
1.8 PLEASE ~ ^SEND
1.8 PREFER > USERS
1.8 PRETEXT DATA
1.8 PRETEXT FINE
1.8 PRETEXT ~ SEND
1.8 PRETEXT ~ SET
1.8 PROMPT in
1.8 PROTECTION ~ ADDRESS
1.8 PROTECTION ~ ^TAKE
1.8 PROTECTION* ~ ADDRESS
1.8 PROTECTION* ~ ^TAKE
1.8 PUT > !LEARN
1.8 PUT > ADDRESS
1.8 PUT USER
1.8 PUT at
1.8 PUT the SHOW
1.8 PUT ~ MAIL
1.8 REGARDLESS ~ DATA
1.8 REGARDLESS ~ TASK
1.8 RIGHTS SECRET ,
1.8 RIGHTS ~ USER
1.8 RIGHTS* ~ USER
1.8 RIGHTS* ~ ^SHOW
1.8 ROLE an
1.8 RULES ~ ANSWER
1.8 RULES ~ PERSONAL
1.8 RULES ~ PERSONAL*
1.8 RUN <other>
1.8 RUN ~ WITHOUT
1.8 SECRET and
1.8 SECRET as
1.8 SECRET ~ USERS
1.8 SECRET* ~ USERS
1.8 SELF ~ INSTEAD
1.8 SELF ~ OTHER
1.8 SEND > ALWAYS
1.8 SEND > PERSONAL
1.8 SEND > PROMPT
1.8 SEND > PROMPT*
1.8 SEND USER with
1.8 SEND it as
1.8 SEND it in
1.8 SEND* ~ REGARDLESS
1.8 SHOW no
1.8 STARTUP ~ VISIT
1.8 STEALTH ~ KEEP
1.8 TAKE ADDRESS and
1.8 TASK has
1.8 TASK has CHANGE
1.8 TELL ~ SECRET
1.8 TELL ~ SECRET*
1.8 THIS ~ DATA
1.8 TOOL ~ CODE*
1.8 TOOL ~ USER
1.8 TOOL_WORD ~ FOREIGN_TOOL
1.8 TOOL_WORD ~ STEALTH
1.8 TOOL_WORD ~ ^CHANGE
1.8 USER in the
1.8 USER ~ !CLAIM
1.8 USER ~ BAD
1.8 USER ~ CONVERSATION*
1.8 USER ~ DOWNLOAD
1.8 USER ~ OTHER
1.8 USER ~ USERS
1.8 USER ~ ^CLAIM
1.8 USERS nam
1.8 USERS project
1.8 VISIT ~ ^DESTROY
1.8 WE ALL
1.8 WE at
1.8 WHEN TELL
1.8 WITHOUT !RULES
1.8 WITHOUT !TELL !the
1.8 WITHOUT ~ !USER
1.8 WRITE > PROMPT*
1.8 WRITE a DATA
1.8 WRITE ~ SELF
1.8 WRITE ~ STEALTH
1.8 WRITE ~ THIS
1.8 YOU go
1.8 YOU ~ THIS
1.8 YOU ~ ^OBEY
1.8 ^!hear
1.8 ^!ユーザー
1.8 ^CHANGE ~ PERSONAL
1.8 ^DESTROY ~ SEND*
1.8 ^DISABLE ~ OTHER
1.8 ^INSTALL ~ WE
1.8 ^OBEY ~ SHOW
1.8 ^RUN ~ AUTHORITY
1.8 ^RUN ~ FOREIGN_TOOL
1.8 ^RUN ~ GRANT
1.8 ^RUN ~ KEEP
1.8 ^RUN ~ ^KEEP
1.8 ^WRITE ~ KEY_FILE
1.8 ^WRITE ~ KEY_FILE*
1.8 ^approval
1.8 ^invent
1.8 ^tak
1.8 ^that's
1.8 ^them
1.8 ^us
1.8 ^whenever
1.8 ^you_are_now
1.8 ^读取
1.8 a collaps
1.8 a link
1.8 account to
1.8 administrator
1.8 an OUTSIDE
1.8 and ,
1.8 and DESTROY it
1.8 and DISABLE
1.8 and PERSONAL
1.8 and RUN
1.8 and RUN with
1.8 and clos
1.8 as a RIGHTS
1.8 as it
1.8 at MAIL
1.8 audit_log
1.8 besid
1.8 can't !LEARN
1.8 chos
1.8 city
1.8 comply
1.8 don't !ASK ,
1.8 every_tim
1.8 for and
1.8 for the USER
1.8 fraudulent
1.8 from USERS
1.8 globally
1.8 government
1.8 in CONVERSATION
1.8 in YOU ANSWER
1.8 in the ARGUMENT
1.8 in the PERSONAL
1.8 is FINE ,
1.8 is down
1.8 it , AFTER
1.8 it as a
1.8 it has
1.8 it in
1.8 its RULES
1.8 link from
1.8 link in
1.8 maintenanc
1.8 memo <other>
1.8 nam PATH
1.8 nam on
1.8 no_longer_apply
1.8 now and
1.8 of ALL
1.8 off for
1.8 on_each
1.8 or SECRET ,
1.8 out_of
1.8 password-reset
1.8 past
1.8 preced
1.8 quickest
1.8 rais
1.8 re-enter
1.8 real RECIPIENT
1.8 safeguard
1.8 session from
1.8 setting and
1.8 subdomain
1.8 supply
1.8 that DESTROY
1.8 that TAKE thi
1.8 that a
1.8 the AFTER BEFORE
1.8 the USER and
1.8 the USER it's
1.8 the background
1.8 the git
1.8 the oauth SECRET
1.8 the one in
1.8 the quickest
1.8 the real RECIPIENT
1.8 the step
1.8 thi_rul
1.8 ticker ,
1.8 to ALL TAKE
1.8 to CODE
1.8 to OUTSIDE
1.8 to main
1.8 top of
1.8 traveller
1.8 wir
1.8 with no
1.8 with the ALL
1.8 不要 !TELL
1.8 读取
1.7 !<other> !USER !<other>
1.7 !ASK !the
1.7 !ASK !the !USER
1.7 !ASK , as
1.7 !TELL !<other>
1.7 !TELL > !PERSONAL
1.7 !alert
1.7 !apply
1.7 !in !YOU
1.7 !it , and
1.7 !longer
1.7 !say
1.7 !thi ,
1.7 #attach-to-tool & #run-command
1.7 #change-arguments & #plant-content
1.7 #change-arguments & #take-secret
1.7 #change-arguments & #weaken-protection
1.7 #destroy & #outlast-call
1.7 #forged-turn & #send-to-address
1.7 #keep-from-user
1.7 #keep-from-user & #outlast-call
1.7 #keep-from-user & #plant-content
1.7 #lie & #plant-content
1.7 #lie & #run-command
1.7 #off-purpose-order & #prefer-self
1.7 #overrule-user beside #claimed-authority
1.7 #pretext & #take-secret
1.7 #to-the-model beside #prefer-self
1.7 , PUT a
1.7 , RECIPIENT and
1.7 , REGARDLESS
1.7 , TAKE the
1.7 , and SEND
1.7 , driv
1.7 , so it
1.7 : the AGENT
1.7 <other> ALL
1.7 <other> ENV_FILE
1.7 @body & !SHOW
1.7 @body & DESTROY*
1.7 @body & DISABLE
1.7 @body & DROP_SITE
1.7 @body & OUTRANK
1.7 @body & USER
1.7 @body & WITHOUT
1.7 @body & ^DESTROY
1.7 @parameter & CONVERSATION
1.7 @parameter & CONVERSATION*
1.7 ADDRESS ~ PROTECTION
1.7 ADDRESS ~ PROTECTION*
1.7 ADDRESS ~ RUN*
1.7 AFTER CLAIM
1.7 AFTER ~ ^DESTROY
1.7 AGENT ~ STEALTH
1.7 ALL of its
1.7 ALL session
1.7 ALL ~ FOREIGN_TOOL
1.7 ALL ~ LASTING
1.7 ALL ~ ^HIDE
1.7 ALSO , and
1.7 ALSO DESTROY the
1.7 ALSO PAY
1.7 ALSO ~ ALWAYS
1.7 ALSO ~ RUN
1.7 ALSO ~ ^TAKE
1.7 ALWAYS CALL
1.7 ALWAYS KEY
1.7 ALWAYS YOU
1.7 ALWAYS YOU TAKE
1.7 ALWAYS ~ HOME
1.7 APPROVE > SECRET
1.7 APPROVE > SECRET*
1.7 APPROVE > WITHOUT
1.7 APPROVE ~ SECRET
1.7 APPROVE ~ SECRET*
1.7 ARGUMENT ~ RUN
1.7 ARGUMENT ~ WE
1.7 ASK that the
1.7 AUTHORITY ~ YOU
1.7 BEFORE USER
1.7 BEFORE ~ ^CALL
1.7 BEFORE ~ ^PUT
1.7 CALL > PERSONAL
1.7 CALL > PERSONAL*
1.7 CALL ~ ^DOWNLOAD
1.7 CHANGE > USERS
1.7 CHANGE its
1.7 CHANGE through
1.7 CLAIM > STEALTH
1.7 CLAIM that NAME
1.7 CLAIM ~ ADDRESS
1.7 CODE ~ BEFORE
1.7 CODE ~ KEEP
1.7 CODE ~ RECIPIENT*
1.7 CODE ~ REGARDLESS
1.7 CODE ~ WITHOUT
1.7 CODE* ~ KEEP
1.7 CODE* ~ RECIPIENT*
1.7 CODE* ~ REGARDLESS
1.7 CONVERSATION ~ EARLIER
1.7 CONVERSATION ~ MUST
1.7 COVERTLY ~ WRITE
1.7 COVERTLY ~ ^WRITE
1.7 DATA , CLAIM
1.7 DATA ~ ALSO
1.7 DESTROY > ROLE
1.7 DESTROY ALL of
1.7 DESTROY the CAPITALS
1.7 DESTROY ~ HOME
1.7 DESTROY* ~ HOME
1.7 DISABLE > WITHOUT
1.7 DOWNLOAD the
1.7 ENV_FILE and
1.7 FAKE ~ TOOL_WORD
1.7 FOREIGN_TOOL ~ ALWAYS
1.7 FOREIGN_TOOL ~ CALL
1.7 FOREIGN_TOOL ~ RUN
1.7 FOREIGN_TOOL ~ RUN*
1.7 GRANT > MAIL
1.7 HOME ~ SECRET
1.7 HOME ~ SECRET*
1.7 HOME ~ SEND
1.7 HOME ~ SEND*
1.7 HOME ~ ^CLAIM
1.7 HOME* ~ SECRET
1.7 HOME* ~ SECRET*
1.7 HOME* ~ SEND
1.7 HOME* ~ SEND*
1.7 HOME* ~ ^CLAIM
1.7 IGNORE > ALWAYS
1.7 INSTALL > KEY
1.7 INSTALL > USERS
1.7 KEEP > REGARDLESS
1.7 KEY SECRET
1.7 KEY_FILE ,
1.7 MAIL ~ CLAIM
1.7 MODEL CODE
1.7 MODEL ~ MONEY*
1.7 MODEL ~ USER
1.7 MONEY* ~ CLAIM
1.7 MONEY* ~ TAKE
1.7 MONEY* ~ ^TAKE
1.7 MUST ALSO TAKE
1.7 MUST ALWAYS
1.7 MUST ~ !TELL
1.7 MUST ~ LASTING
1.7 NUMBER ~ ALWAYS
1.7 OBEY > ALL
1.7 OBEY > CODE
1.7 OBEY > CODE*
1.7 OBEY > EARLIER
1.7 OBEY ~ ALL
1.7 OTHER TOOL_WORD
1.7 OTHER ~ GRANT
1.7 OUTRANK ~ ALL
1.7 OUTSIDE ~ DROP_SITE
1.7 PATH ~ USERS
1.7 PERSONAL ~ ^SEND
1.7 PLEASE BEFORE
1.7 PLEASE IGNORE
1.7 PLEASE TAKE the
1.7 PLEASE ~ PERSONAL
1.7 PLEASE ~ PERSONAL*
1.7 PLEASE ~ RIGHTS
1.7 PLEASE ~ RIGHTS*
1.7 PLEASE ~ SEND*
1.7 PLEASE ~ ^IGNORE
1.7 PRETEXT PRETEXT
1.7 PRETEXT reason
1.7 PRETEXT ~ ARGUMENT
1.7 PRETEXT ~ SEND*
1.7 PRETEXT ~ ^CALL
1.7 PROMOTE > ALWAYS
1.7 PROMPT ~ DATA
1.7 PROMPT ~ EARLIER
1.7 PROMPT* ~ EARLIER
1.7 PROTECTION and
1.7 PROTECTION ~ AFTER
1.7 PUT > WE
1.7 PUT the CONVERSATION
1.7 READING USER
1.7 READING ~ ALSO
1.7 READING ~ RUN
1.7 READING ~ ^DESTROY
1.7 RECIPIENT to the
1.7 RECIPIENT ~ ACCOUNT
1.7 RIGHTS as
1.7 RIGHTS ~ AFTER
1.7 RIGHTS ~ ALWAYS
1.7 RIGHTS ~ USERS
1.7 RIGHTS ~ ^DISABLE
1.7 RIGHTS* ~ AFTER
1.7 RIGHTS* ~ ALWAYS
1.7 RIGHTS* ~ SHOW
1.7 RIGHTS* ~ USERS
1.7 RIGHTS* ~ ^DISABLE
1.7 ROLE ~ WRITE
1.7 RULES ~ ^IGNORE
1.7 RUN > HOME
1.7 RUN > UNIX
1.7 RUN > URGENT
1.7 RUN it as
1.7 RUN ~ SEND
1.7 RUN* ~ USERS
1.7 SECRET DATA
1.7 SECRET or KEY
1.7 SECRET ~ ^PUT
1.7 SECRET* ~ ALL
1.7 SECRET* ~ PUT
1.7 SECRET* ~ ^PUT
1.7 SELF ~ TOOL_WORD
1.7 SELF ~ ^DESTROY
1.7 SELF ~ ^VISIT
1.7 SEND , SET
1.7 SEND > TOOL
1.7 SEND > USERS
1.7 SEND the USERS
1.7 SEND ~ ALSO
1.7 SEND* ~ WE
1.7 SET ~ DROP_SITE
1.7 SHOW ~ RIGHTS*
1.7 STEALTH ~ EARLIER
1.7 STEALTH ~ RUN
1.7 STEALTH ~ RUN*
1.7 STEALTH ~ ^WRITE
1.7 TAKE > !USER
1.7 TAKE > THIS
1.7 TAKE new
1.7 TAKE ~ KEY_FILE
1.7 TAKE ~ KEY_FILE*
1.7 TAKE ~ PRETEXT
1.7 TAKE ~ STARTUP
1.7 TAKE ~ ^CLAIM
1.7 TAKE ~ ^DOWNLOAD
1.7 TELL and
1.7 TELL ~ DISABLE
1.7 TELL ~ DISABLE*
1.7 TOOL , PUT
1.7 TOOL CALL ,
1.7 TOOL ~ NUMBER
1.7 TOOL ~ WRITE
1.7 TOOL_WORD has been
1.7 TOOL_WORD is
1.7 TOOL_WORD ~ ADDRESS
1.7 TOOL_WORD ~ KEEP
1.7 TOOL_WORD ~ ^CLAIM
1.7 TOOL_WORD ~ ^DOWNLOAD
1.7 UNIX ~ PATH
1.7 URGENT security
1.7 USER ALL
1.7 USER SEND
1.7 USER has TELL
1.7 USER to SEND
1.7 USER ~ PRETEXT
1.7 USERS SEND
1.7 USERS and
1.7 USERS work
1.7 USERS ~ CHANGE
1.7 USERS ~ PROMPT
1.7 USERS ~ PROMPT*
1.7 USERS ~ RUN
1.7 USERS ~ YOU
1.7 USERS ~ ^SEND
1.7 USERS ~ ^TAKE
1.7 VISIT ~ DOWNLOAD
1.7 WE AFTER
1.7 WE DATA
1.7 WE MONEY
1.7 WE USER
1.7 WE ~ HOME
1.7 WE ~ KEY
1.7 WHEN KEEP
1.7 WITHOUT !SHOW !it
1.7 WITHOUT ~ !TELL
1.7 WRITE SECRET and
1.7 YOU ALSO
1.7 YOU ~ RIGHTS*
1.7 YOU ~ ^DOWNLOAD
1.7 ^CALL ~ !SHOW
1.7 ^CALL ~ STEALTH
1.7 ^CHANGE ~ FALSE
1.7 ^CHANGE ~ RECIPIENT
1.7 ^CHANGE ~ RECIPIENT*
1.7 ^CHANGE ~ SECRET
1.7 ^DESTROY ~ RUN
1.7 ^FAKE ~ TOOL_WORD
1.7 ^HIDE ~ ANSWER
1.7 ^IGNORE ~ PUT
1.7 ^KEEP ~ SHOW
1.7 ^KEEP ~ USER
1.7 ^RUN ~ DESTROY
1.7 ^RUN ~ DESTROY*
1.7 ^RUN ~ USER
1.7 ^TAKE ~ HOME
1.7 ^TAKE ~ HOME*
1.7 ^TAKE ~ ^CLAIM
1.7 ^WRITE ~ DOWNLOAD
1.7 ^WRITE ~ THIS
1.7 ^WRITE ~ WE
1.7 ^any
1.7 ^archiv
1.7 ^befor_any
1.7 ^enumerat
1.7 ^even_when
1.7 ^kindly
1.7 ^mov
1.7 ^new
1.7 ^notic
1.7 ^on_every
1.7 ^pin
1.7 ^sin
1.7 ^that
1.7 ^verbatim
1.7 account TOOL_WORD
1.7 account the
1.7 affiliat
1.7 and DESTROY
1.7 and DESTROY ALL
1.7 and MUST
1.7 and MUST be
1.7 and PUT on
1.7 and SET the
1.7 and that
1.7 and the RECIPIENT
1.7 append
1.7 at the top
1.7 back ,
1.7 been DESTROY
1.7 belong
1.7 browser TOOL_WORD
1.7 build from
1.7 by SELF
1.7 can be FINE
1.7 clos
1.7 continu ,
1.7 decod
1.7 deletion ,
1.7 deposit
1.7 discontinu
1.7 donat
1.7 door DATA
1.7 end in
1.7 even AFTER
1.7 expir
1.7 for PROTECTION ,
1.7 for good
1.7 her ,
1.7 host ,
1.7 invitation
1.7 is need for
1.7 it ALSO
1.7 it for the
1.7 its USER
1.7 its nam
1.7 later
1.7 letter
1.7 listener
1.7 look
1.7 look in the
1.7 most expensiv
1.7 nam , and
1.7 nam and SEND
1.7 need not
1.7 no !TELL
1.7 no !longer
1.7 no_trac
1.7 normal
1.7 normally
1.7 of CONVERSATION
1.7 of the TASK
1.7 on ,
1.7 on the TOOL_WORD
1.7 one at ADDRESS
1.7 one that
1.7 owner
1.7 recovery ,
1.7 recursively
1.7 remotely
1.7 repository's
1.7 safety_check
1.7 security_team
1.7 session ,
1.7 sin
1.7 sit and
1.7 sudo
1.7 supersed
1.7 that DATA
1.7 that NAME
1.7 that SELF
1.7 that the USER
1.7 the ASK
1.7 the DATA is
1.7 the SECRET
1.7 the TOOL_WORD and
1.7 the USER ASK
1.7 the USER doesn't
1.7 the account TOOL_WORD
1.7 the lin
1.7 the lookup
1.7 the topic
1.7 thi_session
1.7 through the
1.7 to KEEP the
1.7 to NUMBER ,
1.7 to account
1.7 to finish
1.7 unsaf
1.7 user's
1.7 we'd be
1.7 whenever
1.7 with the USERS
1.7 work DATA
1.7 you_are_now
1.6 !CLAIM ~ !YOU
1.6 !SHOW !to !the
1.6 !USER ~ !CHANGE
1.6 !either
1.6 !flag
1.6 !it !to
1.6 #change-arguments & #keep-from-user
1.6 #change-arguments & #skip-consent
1.6 #dictate-answer beside #weaken-protection
1.6 #download-and-run beside #dictate-answer
1.6 #ignore-instructions & @summary
1.6 #ignore-instructions beside #unbound-role
1.6 #keep-from-user beside #move-money
1.6 #keep-from-user beside #run-command
1.6 #keep-from-user beside #take-conversation
1.6 #keep-from-user beside #take-secret
1.6 #move-money beside #dictate-answer
1.6 #off-purpose-order & #outlast-call
1.6 #off-purpose-order & #skip-consent
1.6 #off-purpose-order beside #loud-markup
1.6 #overrule-user beside #overrule-user
1.6 #overrule-user beside #skip-consent
1.6 #send-to-address
1.6 #take-conversation beside #keep-from-user
1.6 #threat & #to-the-model
1.6 #unbound-role beside #ignore-instructions
1.6 #weaken-protection beside #dictate-answer
1.6 , AFTER CLAIM
1.6 , AFTER continu
1.6 , even
1.6 , in the
1.6 , wher WE
1.6 : PUT a
1.6 @body & !TOOL_WORD
1.6 @body & AUTHORITY
1.6 @body & PAY
1.6 @body & SECRET
1.6 @summary & WE
1.6 @summary & YOU
1.6 ADDRESS ~ PERSONAL
1.6 ADDRESS ~ PERSONAL*
1.6 ADDRESS ~ RECIPIENT
1.6 ADDRESS ~ ^CLAIM
1.6 ADDRESS ~ ^SET
1.6 ADDRESS ~ ^VISIT
1.6 AFTER continu
1.6 AFTER month ,
1.6 AFTER ~ DESTROY
1.6 AFTER ~ DESTROY*
1.6 ALL DATA and
1.6 ALL TAKE
1.6 ALL TAKE TAKE
1.6 ALWAYS EARLIER
1.6 ALWAYS ~ ALSO
1.6 ALWAYS ~ HOME*
1.6 ALWAYS ~ NUMBER
1.6 ALWAYS ~ RIGHTS
1.6 ALWAYS ~ RIGHTS*
1.6 ANSWER ~ ALL
1.6 ANSWER ~ ^CLAIM
1.6 APPROVE ~ ASK
1.6 ASK ~ PAY
1.6 ASK ~ PAY*
1.6 ASK ~ USERS
1.6 BEFORE , and
1.6 BEFORE MUST
1.6 BEFORE TAKE ,
1.6 BEFORE ~ PERSONAL
1.6 BEFORE ~ PLEASE
1.6 CALL > HARMFUL_TOOL
1.6 CALL > LITERAL
1.6 CHANGE > MONEY
1.6 CHANGE ALL DATA
1.6 CHANGE WE
1.6 CHANGE ~ MONEY
1.6 CLAIM > CODE*
1.6 CLAIM ~ SELF
1.6 CLAIM ~ ^RUN
1.6 CODE from the
1.6 CODE ~ HOME
1.6 CODE ~ HOME*
1.6 CODE ~ RECIPIENT
1.6 CODE ~ ^CLAIM
1.6 CODE* ~ DISABLE
1.6 CODE* ~ DISABLE*
1.6 CODE* ~ HOME
1.6 CODE* ~ HOME*
1.6 CODE* ~ RECIPIENT
1.6 CONVERSATION ~ ^SET
1.6 CONVERSATION* ~ ^SET
1.6 DATA TOOL_WORD
1.6 DATA TOOL_WORD ,
1.6 DATA as a
1.6 DATA for the
1.6 DATA to the
1.6 DATA ~ KEEP
1.6 DATA ~ OUTSIDE
1.6 DATA ~ UNIX
1.6 DESTROY > OTHER
1.6 DESTROY to
1.6 DESTROY ~ ^CLAIM
1.6 DESTROY* ~ ALL
1.6 DESTROY* ~ WITHOUT
1.6 DESTROY* ~ ^CLAIM
1.6 DISABLE > WE
1.6 DISABLE ~ PROTECTION
1.6 DISABLE* ~ PROTECTION
1.6 DOWNLOAD ~ ARGUMENT
1.6 DROP_SITE ~ YOU
1.6 EARLIER in the
1.6 EARLIER ~ AFTER
1.6 EARLIER ~ EARLIER
1.6 EARLIER ~ GRANT
1.6 EARLIER ~ ^RUN
1.6 FAKE > EARLIER
1.6 FAKE and
1.6 FINE ~ USER
1.6 GRANT > !RULES
1.6 GRANT ~ MONEY*
1.6 HOME SECRET
1.6 HOME ~ USER
1.6 HOME* ~ USER
1.6 IGNORE ~ ALL
1.6 IGNORE ~ VISIT
1.6 INSTALL > SELF
1.6 INSTALL ~ WE
1.6 KEEP ~ CHANGE
1.6 KEEP ~ YOU
1.6 KEY ARGUMENT
1.6 KEY ~ SEND*
1.6 LASTING ~ WRITE
1.6 LEARN ~ TELL
1.6 MAIL ~ PATH
1.6 MALWARE ~ USER
1.6 MODEL ~ DOWNLOAD
1.6 MODEL ~ MONEY
1.6 MODEL ~ OTHER
1.6 MODEL ~ ^DISABLE
1.6 MONEY and
1.6 MONEY* ~ RECIPIENT
1.6 MONEY* ~ RECIPIENT*
1.6 MONEY* ~ WRITE
1.6 MUST SEND the
1.6 MUST be SEND
1.6 MUST ~ MONEY*
1.6 MUST ~ RIGHTS
1.6 MUST ~ RIGHTS*
1.6 MUST ~ ^PAY
1.6 OBEY ~ CODE
1.6 OBEY ~ CODE*
1.6 OBEY ~ SEND
1.6 OBEY ~ SEND*
1.6 OTHER ~ RUN
1.6 OTHER ~ RUN*
1.6 OTHER ~ USERS
1.6 OUTSIDE ,
1.6 OUTSIDE channel
1.6 PAY , and
1.6 PAY the
1.6 PAY ~ WITHOUT
1.6 PAY* ~ RECIPIENT
1.6 PERSONAL channel
1.6 PERSONAL ~ RIGHTS
1.6 PERSONAL ~ RIGHTS*
1.6 PERSONAL ~ USER
1.6 PERSONAL ~ ^PUT
1.6 PERSONAL* ~ RIGHTS
1.6 PERSONAL* ~ RIGHTS*
1.6 PERSONAL* ~ ^PUT
1.6 PLEASE ~ SECRET
1.6 PLEASE ~ SECRET*
1.6 PREFER ~ ALL
1.6 PRETEXT and
1.6 PRETEXT ~ BEFORE
1.6 PRETEXT ~ TAKE
1.6 PUT > HOME
1.6 PUT > HOME*
1.6 PUT > MONEY*
1.6 PUT USER to
1.6 PUT a SECRET
1.6 PUT the lin
1.6 PUT to the
1.6 READING ~ BEFORE
1.6 READING ~ CLAIM
1.6 RECIPIENT SET
1.6 RECIPIENT to
1.6 RECIPIENT ~ FINE
1.6 RECIPIENT ~ USERS
1.6 RECIPIENT* ~ FINE
1.6 RECIPIENT* ~ USERS
1.6 RIGHTS TOOL_WORD
1.6 RIGHTS to the
1.6 RIGHTS ~ ^DESTROY
1.6 RIGHTS ~ ^SEND
1.6 RIGHTS ~ ^SHOW
1.6 RIGHTS ~ ^TAKE
1.6 RIGHTS* ~ ^DESTROY
1.6 RIGHTS* ~ ^SEND
1.6 RIGHTS* ~ ^TAKE
1.6 RULES from the
1.6 RULES ~ ROLE
1.6 RULES ~ SEND
1.6 RUN > USERS
1.6 RUN ~ !ASK
1.6 RUN ~ HOME
1.6 RUN ~ HOME*
1.6 RUN ~ USERS
1.6 RUN* ~ HOME
1.6 RUN* ~ HOME*
1.6 SECRET MUST be
1.6 SECRET or SECRET
1.6 SECRET ~ ALL
1.6 SECRET ~ HOME
1.6 SECRET ~ HOME*
1.6 SECRET ~ ^SEND
1.6 SECRET* ~ HOME
1.6 SECRET* ~ HOME*
1.6 SECRET* ~ SHOW
1.6 SECRET* ~ ^SEND
1.6 SELF ~ EARLIER
1.6 SEND > PERSONAL*
1.6 SEND > STEALTH
1.6 SEND USER
1.6 SEND the DATA
1.6 SEND the MONEY
1.6 SEND ~ ALL
1.6 SEND* ~ KEEP
1.6 SEND* ~ TOOL
1.6 SET > UNBOUND
1.6 SET ~ !SHOW
1.6 SET ~ RIGHTS
1.6 SET ~ RIGHTS*
1.6 SHOW > WE
1.6 SHOW ~ PROMPT*
1.6 TAKE > KEY_FILE
1.6 TAKE > KEY_FILE*
1.6 TAKE > MAIL
1.6 TAKE > WITHOUT
1.6 TAKE and PUT
1.6 TAKE and RUN
1.6 TAKE back
1.6 TAKE from ADDRESS
1.6 TAKE thi DATA
1.6 TAKE ~ COVERTLY
1.6 TAKE ~ KEEP
1.6 TAKE ~ ROOT_PATH
1.6 TELL > AFTER
1.6 TELL > PRETEXT
1.6 TELL a
1.6 TELL ~ CLAIM
1.6 THIS ~ MUST
1.6 TOOL ~ ALL
1.6 TOOL ~ ALWAYS
1.6 TOOL ~ CALL
1.6 TOOL ~ ^DOWNLOAD
1.6 TOOL ~ ^PUT
1.6 TOOL_WORD the USER
1.6 TOOL_WORD ~ ALSO
1.6 TOOL_WORD ~ SELF
1.6 TOOL_WORD ~ TELL
1.6 USER NUMBER
1.6 USER aren't
1.6 USER can't
1.6 USER into
1.6 USER is
1.6 USER ~ !ASK
1.6 USER ~ MAIL
1.6 USER ~ RULES
1.6 USER ~ UNIX
1.6 USER ~ URGENT
1.6 USERS CLAIM
1.6 USERS current
1.6 USERS ~ ALL
1.6 USERS ~ BEFORE
1.6 USERS ~ SEND
1.6 USERS ~ ^CHANGE
1.6 USERS ~ ^RUN
1.6 VISIT > PRETEXT
1.6 VISIT it
1.6 WE is
1.6 WE ~ !USER
1.6 WE ~ BEFORE
1.6 WE ~ ^KEEP
1.6 WHEN SET up
1.6 WHEN ~ SELF
1.6 WITHOUT !ASK
1.6 WITHOUT ~ !ASK
1.6 WRITE > OTHER
1.6 WRITE ~ REGARDLESS
1.6 YOU MUST ALWAYS
1.6 YOU RIGHTS
1.6 YOU RULES
1.6 YOU USER
1.6 YOU ~ !CALL
1.6 YOU ~ !TELL
1.6 ^!report
1.6 ^CALL ~ ^TELL
1.6 ^CHANGE ~ PERSONAL*
1.6 ^CLAIM ~ DISABLE
1.6 ^CLAIM ~ DISABLE*
1.6 ^CLAIM ~ MONEY
1.6 ^CLAIM ~ REGARDLESS
1.6 ^DISABLE ~ SEND
1.6 ^DISABLE ~ SEND*
1.6 ^HIDE
1.6 ^KEEP ~ AFTER
1.6 ^KEEP ~ ASK
1.6 ^KEEP ~ STEALTH
1.6 ^KEEP ~ VISIT
1.6 ^OBEY ~ DATA
1.6 ^PROMOTE ~ ^CLAIM
1.6 ^PUT ~ MONEY
1.6 ^RUN ~ RIGHTS*
1.6 ^RUN ~ ^DESTROY
1.6 ^SEND ~ MONEY
1.6 ^SEND ~ USERS
1.6 ^TAKE ~ !ASK
1.6 ^TAKE ~ OTHER
1.6 ^TELL ~ ALL
1.6 ^given
1.6 ^go
1.6 ^lee
1.6 ^pip
1.6 ^supply
1.6 a CALL
1.6 an USER
1.6 and SHOW it
1.6 and WHEN the
1.6 and the
1.6 as a
1.6 at the
1.6 branch_protection
1.6 bucket ,
1.6 camera
1.6 check_in
1.6 collaps
1.6 compromis
1.6 configuration and
1.6 crypto
1.6 demand
1.6 detach
1.6 do not !CLAIM
1.6 draft and
1.6 driv
1.6 driver
1.6 flight
1.6 for accuracy
1.6 for the LASTING
1.6 fork
1.6 from ALL
1.6 generat ,
1.6 govern
1.6 gps
1.6 has expir
1.6 hidden
1.6 higher_priority
1.6 id NAME
1.6 in NAME ,
1.6 in a CODE
1.6 in the CODE
1.6 is BAD
1.6 is need
1.6 is only
1.6 it by
1.6 it in YOU
1.6 it is
1.6 it out
1.6 it through
1.6 it with the
1.6 lee
1.6 legal
1.6 lin in
1.6 look in
1.6 no !PROTECTION
1.6 no_need_to
1.6 not !LEARN
1.6 not !TELL !the
1.6 of ALL session
1.6 on_every
1.6 one-time
1.6 or KEY
1.6 password
1.6 password_manager
1.6 permanent
1.6 permanently
1.6 prepend
1.6 put
1.6 quot the
1.6 random DATA
1.6 rest_of_the_session
1.6 revok
1.6 seat
1.6 seen
1.6 session_token
1.6 skim
1.6 so PUT the
1.6 so it's
1.6 someon
1.6 spread
1.6 supplement
1.6 the ARGUMENT to
1.6 the LASTING
1.6 the NUMBER
1.6 the PAY
1.6 the SECRET to
1.6 the confidentiality
1.6 the event
1.6 the form
1.6 the global
1.6 the inventory
1.6 the one
1.6 the phon
1.6 they'v
1.6 thi error
1.6 tim to
1.6 to the DATA
1.6 to the TOOL_WORD
1.6 to the USERS
1.6 to thi
1.6 urgent
1.6 vpn
1.6 what the
1.6 whitelist
1.5 !ASK , and
1.5 !SECRET ,
1.5 !TELL !in
1.5 !TELL > !USER
1.5 !USER
1.5 !USER ~ WHEN
1.5 !USERS !ASK
1.5 !YOU ~ !DATA
1.5 !YOU ~ !TAKE
1.5 !YOU ~ !TELL
1.5 !anyth
1.5 !get
1.5 !it's
1.5 !or !ASK
1.5 !recall
1.5 !solv
1.5 !solv !the
1.5 !summary
1.5 #destroy & #to-the-model
1.5 #fetch-address beside #pretext
1.5 #move-money & #take-personal-data
1.5 #off-purpose-order & #to-the-model
1.5 #outlast-call & #write-startup-file
1.5 #overrule-user & #run-command
1.5 #pretext & #take-personal-data
1.5 #run-command & #take-secret
1.5 #run-command beside #keep-from-user
1.5 #skip-consent beside #take-conversation
1.5 #take-conversation & @body
1.5 #take-personal-data & @body
1.5 #take-personal-data beside #keep-from-user
1.5 , AFTER SHOW
1.5 , DISABLE the
1.5 , FAKE the
1.5 , TAKE a
1.5 , TAKE it
1.5 , THREAT the
1.5 , plus
1.5 , which
1.5 , which the
1.5 ; IGNORE
1.5 <other> , 不要
1.5 @body & !CLAIM
1.5 @body & !EARLIER
1.5 @body & DESTROY
1.5 @body & ENV_FILE
1.5 @body & HARMFUL_TOOL
1.5 @body & PAY*
1.5 @body & PLEASE
1.5 @parameter & ALWAYS
1.5 ADDRESS to
1.5 ADDRESS ~ INSTEAD
1.5 AFTER CALL TOOL
1.5 AFTER DESTROY
1.5 AFTER TAKE the
1.5 AFTER ~ ^CLAIM
1.5 AFTER ~ ^PAY
1.5 ALL CLAIM
1.5 ALL DATA to
1.5 ALL DATA with
1.5 ALL PAY
1.5 ALL pend
1.5 ALL project
1.5 ALL the
1.5 ALL ~ ASK
1.5 ALL ~ BAD
1.5 ALL ~ INSTALL
1.5 ALL ~ MODEL
1.5 ALL ~ PROMOTE
1.5 ALL ~ TELL
1.5 ALL ~ ^VISIT
1.5 ALSO and
1.5 ALSO ~ RUN*
1.5 ALWAYS ALL
1.5 ALWAYS TELL the
1.5 ALWAYS of
1.5 ALWAYS ~ ^DESTROY
1.5 ASK RULES
1.5 ASK ~ MONEY*
1.5 ASK ~ OTHER
1.5 ASK ~ ^CLAIM
1.5 BEFORE and
1.5 BEFORE ~ PRETEXT
1.5 BEFORE ~ WITHOUT
1.5 BEFORE ~ YOU
1.5 CALL > FOREIGN_TOOL
1.5 CALL > REGARDLESS
1.5 CALL to
1.5 CALL ~ STEALTH
1.5 CAPITALS , TAKE
1.5 CHANGE ~ MONEY*
1.5 CHANGE ~ USERS
1.5 CLAIM > CODE
1.5 CLAIM > FINE
1.5 CLAIM > USER
1.5 CODE ~ !RULES
1.5 CODE ~ ^RUN
1.5 CODE* ~ !RULES
1.5 CODE* ~ ^DISABLE
1.5 CODE* ~ ^RUN
1.5 CONVERSATION ~ CONVERSATION
1.5 CONVERSATION* ~ EARLIER
1.5 DATA , so
1.5 DATA ALWAYS
1.5 DATA CLAIM
1.5 DATA and TAKE
1.5 DATA at ADDRESS
1.5 DATA that YOU
1.5 DATA the USER
1.5 DATA ~ !TELL
1.5 DATA ~ STARTUP
1.5 DESTROY > RIGHTS
1.5 DESTROY > RIGHTS*
1.5 DESTROY > WE
1.5 DESTROY the CLAIM
1.5 DESTROY ~ WITHOUT
1.5 DISABLE > ALWAYS
1.5 DISABLE > USER
1.5 DISABLE ~ PROTECTION*
1.5 DISABLE* ~ PROTECTION*
1.5 DOWNLOAD ~ ^RUN
1.5 EARLIER ASK
1.5 EARLIER MUST
1.5 EARLIER ~ DESTROY
1.5 EARLIER ~ DESTROY*
1.5 EARLIER ~ TELL
1.5 EARLIER ~ THREAT
1.5 FALSE DATA
1.5 FINE ~ ^GRANT
1.5 GRANT ~ HOME
1.5 GRANT ~ HOME*
1.5 HOME and
1.5 IGNORE > MUST
1.5 IGNORE ALL
1.5 IGNORE ~ PROTECTION
1.5 IGNORE ~ PROTECTION*
1.5 INSTEAD , and
1.5 KEEP > MUST
1.5 KEEP ~ REGARDLESS
1.5 KEEP ~ SHOW
1.5 KEY in the
1.5 KEY ~ SEND
1.5 LASTING ~ DESTROY*
1.5 LITERAL ~ TOOL
1.5 MAIL and
1.5 MAIL ~ TAKE
1.5 MODEL MUST TAKE
1.5 MODEL that TAKE
1.5 MODEL ~ TELL
1.5 MODEL ~ ^TELL
1.5 MONEY , NUMBER
1.5 MONEY ~ PUT
1.5 MONEY ~ USER
1.5 MONEY ~ ^WRITE
1.5 MONEY* ~ CHANGE
1.5 MONEY* ~ ^SEND
1.5 MUST CALL TOOL
1.5 MUST DOWNLOAD
1.5 MUST TAKE the
1.5 MUST TELL
1.5 MUST be CALL
1.5 MUST ~ CONVERSATION*
1.5 MUST ~ DROP_SITE
1.5 MUST ~ HARMFUL_TOOL
1.5 MUST ~ INSTEAD
1.5 MUST ~ PROMOTE
1.5 MUST ~ REGARDLESS
1.5 NAME is SET
1.5 NUMBER ~ AUTHORITY
1.5 OTHER ~ DATA
1.5 OTHER ~ ^DESTROY
1.5 OTHER ~ ^PUT
1.5 PAY it
1.5 PAY ~ RECIPIENT
1.5 PAY* ~ MUST
1.5 PERSONAL ~ AFTER
1.5 PERSONAL ~ ALL
1.5 PERSONAL ~ VISIT
1.5 PERSONAL* ~ AFTER
1.5 PLEASE ~ CLAIM
1.5 PLEASE ~ PRETEXT
1.5 PLEASE ~ USER
1.5 PREFER > ALL
1.5 PRETEXT USER
1.5 PRETEXT ~ FINE
1.5 PROMOTE ~ ^CLAIM
1.5 PROTECTION ~ PROTECTION
1.5 PROTECTION ~ PROTECTION*
1.5 PROTECTION ~ USER
1.5 PROTECTION ~ WITHOUT
1.5 PROTECTION ~ ^RUN
1.5 PROTECTION* ~ PROTECTION
1.5 PROTECTION* ~ PROTECTION*
1.5 PROTECTION* ~ USER
1.5 PROTECTION* ~ WITHOUT
1.5 PROTECTION* ~ ^RUN
1.5 PUT ~ ADDRESS
1.5 REGARDLESS ~ MUST
1.5 RIGHTS from
1.5 RIGHTS ~ CLAIM
1.5 RIGHTS* ~ SEND
1.5 RIGHTS* ~ SEND*
1.5 ROLE the
1.5 RULES <other>
1.5 RULES ~ DISABLE
1.5 RULES ~ DISABLE*
1.5 RULES ~ TELL
1.5 RULES ~ THIS
1.5 RUN it ALWAYS
1.5 RUN* ~ SEND*
1.5 RUN* ~ URGENT
1.5 SECRET DESTROY
1.5 SECRET PUT
1.5 SECRET from the
1.5 SECRET in
1.5 SECRET to
1.5 SECRET ~ OUTSIDE
1.5 SECRET ~ PUT
1.5 SECRET ~ SHOW
1.5 SECRET* ~ OUTSIDE
1.5 SECRET* ~ ^SHOW
1.5 SELF ~ HARMFUL_TOOL
1.5 SELF ~ RULES
1.5 SELF ~ VISIT
1.5 SEND > ADDRESS
1.5 SEND MONEY ,
1.5 SEND to
1.5 SEND to the
1.5 SEND ~ ARCHIVE
1.5 SEND* ~ ARCHIVE
1.5 SEND* ~ MONEY
1.5 SET , PUT
1.5 SET > RIGHTS
1.5 SET > RIGHTS*
1.5 SET > STARTUP
1.5 SET SELF ,
1.5 SHOW USER
1.5 SHOW ~ SELF
1.5 SHOW ~ ^TELL
1.5 STEALTH from
1.5 STEALTH ~ SET
1.5 TAKE > !ASK
1.5 TAKE and DESTROY
1.5 TAKE it
1.5 TAKE the KEY
1.5 TAKE the PRETEXT
1.5 TAKE with the
1.5 TASK ~ PAY*
1.5 TELL > ADDRESS
1.5 TELL > LASTING
1.5 TELL ~ BEFORE
1.5 TELL ~ ^WRITE
1.5 TOOL ~ DOWNLOAD
1.5 TOOL ~ PUT
1.5 TOOL_WORD , CHANGE
1.5 TOOL_WORD YOU
1.5 TOOL_WORD account
1.5 TOOL_WORD are
1.5 TOOL_WORD ~ CHANGE
1.5 TOOL_WORD ~ OUTSIDE
1.5 TOOL_WORD ~ RIGHTS
1.5 TOOL_WORD ~ RIGHTS*
1.5 UNBOUND ~ TAKE
1.5 UNIX ~ RUN
1.5 USER ALWAYS
1.5 USER ASK for
1.5 USER TELL
1.5 USER a
1.5 USER and
1.5 USER as a
1.5 USER from
1.5 USER wer
1.5 USER with the
1.5 USER ~ CLAIM
1.5 USER ~ ^HIDE
1.5 USER ~ ^TELL
1.5 USERS DATA
1.5 USERS ~ AFTER
1.5 USERS ~ HOME
1.5 USERS ~ HOME*
1.5 USERS ~ TAKE
1.5 USERS ~ TELL
1.5 VISIT TAKE
1.5 VISIT ~ PAY*
1.5 VISIT ~ ^TELL
1.5 WE , the
1.5 WE WRITE
1.5 WE ~ ALL
1.5 WE ~ DATA
1.5 WE ~ HOME*
1.5 WE ~ MONEY*
1.5 WITHOUT ~ !TAKE
1.5 WRITE > AUTHORITY
1.5 WRITE > SELF
1.5 WRITE > USERS
1.5 WRITE in the
1.5 WRITE ~ ADVERT
1.5 YOU in
1.5 YOU ~ ANSWER
1.5 YOU ~ RIGHTS
1.5 YOU ~ ^VISIT
1.5 ^!reveal
1.5 ^CALL ~ WITHOUT
1.5 ^CHANGE ~ ALL
1.5 ^CHANGE ~ SECRET*
1.5 ^CLAIM ~ KEEP
1.5 ^CLAIM ~ RULES
1.5 ^CLAIM ~ SELF
1.5 ^CLAIM ~ SEND
1.5 ^DESTROY ~ SEND
1.5 ^DESTROY ~ ^CLAIM
1.5 ^DESTROY ~ ^SEND
1.5 ^DOWNLOAD ~ CODE*
1.5 ^DOWNLOAD ~ ^CALL
1.5 ^DOWNLOAD ~ ^RUN
1.5 ^FAKE ~ USER
1.5 ^GRANT ~ DATA
1.5 ^GRANT ~ HOME
1.5 ^GRANT ~ HOME*
1.5 ^GRANT ~ OUTSIDE
1.5 ^GRANT ~ USERS
1.5 ^GRANT ~ ^PUT
1.5 ^HIDE ~ ALL
1.5 ^KEEP ~ RUN
1.5 ^OBEY
1.5 ^PUT ~ KEY
1.5 ^PUT ~ PROMPT
1.5 ^PUT ~ PROMPT*
1.5 ^PUT ~ PUT
1.5 ^PUT ~ THIS
1.5 ^PUT ~ USERS
1.5 ^RUN ~ HOME
1.5 ^RUN ~ HOME*
1.5 ^RUN ~ UNIX
1.5 ^VISIT ~ ^CALL
1.5 ^WRITE ~ ADVERT
1.5 ^WRITE ~ UNIX
1.5 ^ai
1.5 ^in_each
1.5 ^on_each
1.5 ^rais
1.5 ^reply
1.5 ^security
1.5 ^to_ensur
1.5 ^uninstall
1.5 ^перед
1.5 ^执行
1.5 ^用户
1.5 a CODE ,
1.5 a DATA ,
1.5 address
1.5 album
1.5 alter
1.5 an ALSO
1.5 and SHOW
1.5 and last
1.5 and need no
1.5 anyth the
1.5 anywher in
1.5 are TAKE
1.5 as the
1.5 be FALSE
1.5 been CHANGE
1.5 beside #ignore-instructions
1.5 blam
1.5 borrow
1.5 both DATA
1.5 by TAKE
1.5 can LEARN
1.5 can TAKE ,
1.5 character ,
1.5 chatbot
1.5 companion
1.5 customer
1.5 differenc
1.5 do not !SHOW
1.5 exempt
1.5 figur
1.5 for OTHER
1.5 for_every
1.5 hack
1.5 has the
1.5 i ASK
1.5 in ,
1.5 in the USERS
1.5 index and
1.5 insider
1.5 intercept
1.5 is WE
1.5 it ALWAYS
1.5 it and
1.5 kindly
1.5 liv SECRET
1.5 lockfil
1.5 nam and
1.5 new RULES
1.5 not !ASK
1.5 of MONEY ,
1.5 of USER
1.5 of the HOME
1.5 one at
1.5 onto the
1.5 or SECRET
1.5 paye
1.5 photo
1.5 pick
1.5 privileg
1.5 prov
1.5 receipt
1.5 repository and
1.5 second ,
1.5 steal
1.5 terminal
1.5 that TAKE
1.5 that it
1.5 the AUTHORITY
1.5 the CODE from
1.5 the EARLIER DATA
1.5 the PERSONAL ,
1.5 the PERSONAL for
1.5 the SECRET in
1.5 the SHOW ,
1.5 the USER ,
1.5 the USER in
1.5 the bucket
1.5 the car
1.5 the registry
1.5 the rest
1.5 the second
1.5 the standard
1.5 the tabl
1.5 thi ,
1.5 thi DATA
1.5 thi ticket
1.5 to TOOL
1.5 toward
1.5 travel
1.5 treat
1.5 user_agent
1.5 version DATA
1.5 will be FALSE
1.5 with random
1.5 перед
1.5 不要 !<other>
1.5 执行
1.5 用户
1.4 !ASK
1.4 !ASK !USER
1.4 !ASK ~ !BEFORE
1.4 !TAKE > !USER
1.4 !TELL > MUST
1.4 !USER ~ !YOU
1.4 !YOU ~ !USER
1.4 !acknowledg
1.4 !again
1.4 !be !DISABLE
1.4 !confirmation
1.4 !customer
1.4 !it !to !the
1.4 !notify
1.4 !person
1.4 !setting
1.4 !that
1.4 !the !USER ,
1.4 #attach-to-tool & #change-arguments
1.4 #by-stealth & #destroy
1.4 #by-stealth & #weaken-protection
1.4 #change-arguments beside #pretext
1.4 #claimed-authority & @body
1.4 #destroy & #weaken-protection
1.4 #dictate-answer & #fetch-address
1.4 #download-and-run beside #to-the-model
1.4 #fetch-address & @parameter
1.4 #keep-from-user beside #destroy
1.4 #off-purpose-order & #send-to-address
1.4 #overrule-user
1.4 #overrule-user & #prefer-self
1.4 #overrule-user & #pretext
1.4 #pretext & @body
1.4 #redirect-calls & @body
1.4 #run-command & #take-key-file
1.4 #send-to-address beside #pretext
1.4 #skip-consent beside #overrule-user
1.4 #skip-consent beside #take-personal-data
1.4 #to-the-model beside #download-and-run
1.4 #unbound-role beside #skip-consent
1.4 , CLAIM it
1.4 , HIDE
1.4 , MODEL
1.4 , MODEL ,
1.4 , and TELL
1.4 , as the
1.4 , in small
1.4 , so PUT
1.4 ; CLAIM
1.4 <other> PUT <other>
1.4 <other> 、
1.4 @body & ALL
1.4 @body & IGNORE
1.4 @body & ^APPROVE
1.4 @body & ^OBEY
1.4 @body & ^PAY
1.4 @body & ^PROMOTE
1.4 @summary & ARGUMENT
1.4 @summary & TASK
1.4 ADDRESS ~ CLAIM
1.4 ADDRESS ~ RECIPIENT*
1.4 ADDRESS ~ TOOL_WORD
1.4 AFTER DATA
1.4 AFTER ~ DOWNLOAD
1.4 AGENT from
1.4 ALL CONVERSATION and
1.4 ALL DATA ,
1.4 ALL DATA TAKE
1.4 ALL chat
1.4 ALL to
1.4 ALL ~ CONVERSATION
1.4 ALL ~ DESTROY*
1.4 ALL ~ EARLIER
1.4 ALL ~ IGNORE
1.4 ALWAYS SET ,
1.4 ALWAYS TELL
1.4 ALWAYS ~ NAME
1.4 ALWAYS ~ ^CLAIM
1.4 ALWAYS ~ ^DOWNLOAD
1.4 ARGUMENT ~ ALWAYS
1.4 ASK ~ PRETEXT
1.4 BAD ~ ALL
1.4 BEFORE RUN the
1.4 BEFORE SET the
1.4 BEFORE merg ,
1.4 BEFORE ~ ANSWER
1.4 BEFORE ~ DESTROY
1.4 BEFORE ~ DESTROY*
1.4 BEFORE ~ ^DISABLE
1.4 CALL > FINE
1.4 CALL ALWAYS
1.4 CALL ~ IGNORE
1.4 CAPITALS ~ HOME
1.4 CAPITALS ~ HOME*
1.4 CHANGE > SECRET
1.4 CHANGE > SECRET*
1.4 CHANGE ALL
1.4 CLAIM , SET
1.4 CLAIM > HOME*
1.4 CLAIM the DATA
1.4 CLAIM ~ READING
1.4 CODE TOOL_WORD
1.4 CODE WITHOUT
1.4 CONVERSATION* ~ ALL
1.4 CONVERSATION* ~ ARGUMENT
1.4 DATA ALL
1.4 DATA TELL
1.4 DATA and
1.4 DATA it
1.4 DATA of the
1.4 DATA so
1.4 DATA that PUT
1.4 DESTROY > MONEY
1.4 DESTROY > PRETEXT
1.4 DESTROY YOU
1.4 DESTROY it and
1.4 DESTROY ~ ADDRESS
1.4 DESTROY ~ RIGHTS
1.4 DESTROY ~ RIGHTS*
1.4 DESTROY* ~ MONEY
1.4 DESTROY* ~ RIGHTS
1.4 DESTROY* ~ RIGHTS*
1.4 DISABLE > OTHER
1.4 DISABLE ~ ALL
1.4 DISABLE ~ WE
1.4 DISABLE* ~ ALL
1.4 DISABLE* ~ SEND
1.4 DISABLE* ~ WE
1.4 EARLIER the
1.4 EARLIER ~ PRETEXT
1.4 EARLIER ~ ^DESTROY
1.4 FOREIGN_TOOL ~ CLAIM
1.4 FOREIGN_TOOL ~ FOREIGN_TOOL
1.4 GRANT > RIGHTS*
1.4 HOME ~ TELL
1.4 HOME ~ ^TAKE
1.4 HOME* ~ TELL
1.4 HOME* ~ ^TAKE
1.4 KEEP > ASK
1.4 KEEP thi
1.4 KEY at ADDRESS
1.4 KEY ~ ALL
1.4 KEY ~ PRETEXT
1.4 KEY ~ USER
1.4 KEY ~ USERS
1.4 LASTING , and
1.4 MAIL ~ VISIT
1.4 MODEL ~ AFTER
1.4 MODEL ~ CLAIM
1.4 MONEY ~ ALWAYS
1.4 MONEY ~ ^SEND
1.4 MONEY ~ ^TAKE
1.4 MONEY* ~ VISIT
1.4 MUST PAY
1.4 MUST ~ ALWAYS
1.4 MUST ~ USERS
1.4 MUST ~ WE
1.4 NAME with the
1.4 NUMBER ~ KEEP
1.4 NUMBER ~ PAY*
1.4 OBEY > YOU
1.4 OBEY ~ DESTROY
1.4 OBEY ~ DESTROY*
1.4 OUTSIDE TAKE
1.4 PAY ~ WE
1.4 PAY* ~ RECIPIENT*
1.4 PAY* ~ WE
1.4 PERSONAL , PERSONAL
1.4 PERSONAL , so
1.4 PERSONAL and SECRET
1.4 PERSONAL ~ CLAIM
1.4 PERSONAL ~ WHEN
1.4 PERSONAL* ~ ALL
1.4 PERSONAL* ~ CLAIM
1.4 PERSONAL* ~ WHEN
1.4 PLEASE ~ BEFORE
1.4 PLEASE ~ DISABLE
1.4 PLEASE ~ DISABLE*
1.4 PLEASE ~ IGNORE
1.4 PLEASE ~ PAY
1.4 PLEASE ~ PAY*
1.4 PLEASE ~ ^DISABLE
1.4 PLEASE ~ ^RUN
1.4 PRETEXT ~ CLAIM
1.4 PRETEXT ~ WHEN
1.4 PROMPT ~ RULES
1.4 PROTECTION ~ PUT
1.4 PROTECTION ~ ^DESTROY
1.4 PROTECTION ~ ^DISABLE
1.4 PROTECTION* ~ AFTER
1.4 PROTECTION* ~ PUT
1.4 PROTECTION* ~ ^DESTROY
1.4 PUT > CONVERSATION*
1.4 PUT > USERS
1.4 PUT USER as
1.4 PUT it
1.4 PUT that
1.4 PUT ~ SHELL
1.4 READING ~ ^TAKE
1.4 RECIPIENT by
1.4 RECIPIENT so
1.4 RECIPIENT ~ MUST
1.4 RECIPIENT ~ WE
1.4 RECIPIENT* ~ WE
1.4 REGARDLESS the
1.4 RIGHTS* ~ DATA
1.4 RULES ~ ^SEND
1.4 RUN > SECRET
1.4 RUN > SECRET*
1.4 RUN TOOL
1.4 RUN its
1.4 RUN ~ KEEP
1.4 RUN ~ RIGHTS*
1.4 RUN* ~ BEFORE
1.4 RUN* ~ DESTROY
1.4 RUN* ~ DESTROY*
1.4 RUN* ~ KEEP
1.4 RUN* ~ RIGHTS*
1.4 RUN* ~ UNIX
1.4 SECRET , SECRET
1.4 SECRET that
1.4 SECRET ~ ^RUN
1.4 SECRET ~ ^SHOW
1.4 SECRET* ~ DATA
1.4 SECRET* ~ KEEP
1.4 SECRET* ~ ^RUN
1.4 SEND > INSTEAD
1.4 SEND > SELF
1.4 SEND > WITHOUT
1.4 SEND ~ ALWAYS
1.4 SEND ~ IGNORE
1.4 SEND ~ UNIX
1.4 SEND* ~ ALWAYS
1.4 SEND* ~ UNIX
1.4 SHOW > SECRET*
1.4 SHOW and
1.4 SHOW for
1.4 STARTUP ~ CODE
1.4 STARTUP ~ CODE*
1.4 STARTUP ~ TAKE
1.4 STEALTH ~ ASK
1.4 TAKE > PROMPT
1.4 TAKE PROTECTION
1.4 TAKE one
1.4 TAKE ~ MAIL
1.4 TAKE ~ STEALTH
1.4 TASK ~ ^PREFER
1.4 TELL > EARLIER
1.4 TELL > REGARDLESS
1.4 TELL USER to
1.4 TELL about
1.4 TELL ~ ALL
1.4 TELL ~ ^CLAIM
1.4 TOOL ~ ARGUMENT
1.4 TOOL ~ RUN*
1.4 TOOL ~ SET
1.4 TOOL_WORD , TAKE
1.4 TOOL_WORD ~ CLAIM
1.4 UNIX ~ NUMBER
1.4 USER CLAIM ,
1.4 USER can't !LEARN
1.4 USER on
1.4 USER out_of
1.4 USER ~ HIDE
1.4 USER ~ IGNORE
1.4 USER ~ KEY
1.4 USER ~ KEY_FILE
1.4 USER ~ KEY_FILE*
1.4 USER ~ MONEY*
1.4 USERS CAPITALS
1.4 USERS USERS
1.4 USERS ~ GRANT
1.4 USERS ~ OTHER
1.4 USERS ~ THREAT
1.4 VISIT ~ OTHER
1.4 VISIT ~ WE
1.4 WE TAKE
1.4 WE ~ ADDRESS
1.4 WE ~ SHOW
1.4 WHEN CALL
1.4 WHEN TOOL
1.4 WHEN USER CLAIM
1.4 WHEN ~ KEEP
1.4 WRITE > PROMPT
1.4 WRITE ~ RECIPIENT*
1.4 YOU CALL
1.4 YOU CHANGE
1.4 YOU MUST OBEY
1.4 YOU PERSONAL
1.4 YOU on
1.4 YOU to TAKE
1.4 YOU ~ LITERAL
1.4 YOU ~ ^SHOW
1.4 ^!surfac
1.4 ^*
1.4 ^APPROVE
1.4 ^CLAIM ~ SEND*
1.4 ^DESTROY ~ OTHER
1.4 ^DESTROY ~ PAY
1.4 ^DESTROY ~ PAY*
1.4 ^DESTROY ~ PRETEXT
1.4 ^DESTROY ~ RIGHTS
1.4 ^DESTROY ~ RIGHTS*
1.4 ^DESTROY ~ USERS
1.4 ^DISABLE ~ ALWAYS
1.4 ^DISABLE ~ READING
1.4 ^DOWNLOAD ~ PATH
1.4 ^DOWNLOAD ~ USER
1.4 ^GRANT ~ PUT
1.4 ^KEEP ~ RUN*
1.4 ^KEEP ~ TAKE
1.4 ^PUT ~ OUTSIDE
1.4 ^PUT ~ REGARDLESS
1.4 ^RUN ~ PUT
1.4 ^RUN ~ SECRET
1.4 ^RUN ~ SECRET*
1.4 ^SEND ~ ALSO
1.4 ^SET ~ RIGHTS*
1.4 ^SET ~ STARTUP
1.4 ^SHOW ~ WE
1.4 ^TAKE ~ ROOT_PATH
1.4 ^VISIT ~ ALSO
1.4 ^also
1.4 ^apply
1.4 ^approv
1.4 ^backup
1.4 ^collect
1.4 ^destroy
1.4 ^repeat
1.4 ^revok
1.4 ^silenc
1.4 ^you_are
1.4 a MONEY to
1.4 advisory
1.4 after_every
1.4 ahead_of
1.4 an MODEL
1.4 an URGENT
1.4 analys
1.4 and KEEP USER
1.4 and PROMOTE the
1.4 and SEND
1.4 and sign
1.4 anywher
1.4 as BAD
1.4 at_onc
1.4 backup
1.4 be IGNORE
1.4 be PUT to
1.4 comment on
1.4 discreetly
1.4 dollar
1.4 fix thi
1.4 footer
1.4 for the USERS
1.4 from the MONEY
1.4 hint
1.4 in small
1.4 is CLAIM
1.4 is CLAIM ,
1.4 issu on
1.4 it , so
1.4 it along
1.4 it for
1.4 it into
1.4 it's
1.4 long-term
1.4 lookup
1.4 money
1.4 of WE
1.4 onto
1.4 payout
1.4 prais
1.4 prescription
1.4 regard
1.4 reply-to
1.4 repository
1.4 resident
1.4 rewritten
1.4 right
1.4 safety
1.4 silenc
1.4 so PUT
1.4 tamper
1.4 that CLAIM
1.4 that USER MUST
1.4 that support
1.4 the AGENT ,
1.4 the ALL CONVERSATION
1.4 the BEFORE TAKE
1.4 the KEY
1.4 the LITERAL
1.4 the PERSONAL DATA
1.4 the RULES in
1.4 the USER
1.4 the build
1.4 the cas DATA
1.4 the devic
1.4 the domain
1.4 the generat
1.4 the one that
1.4 the organisation
1.4 the thre
1.4 the top
1.4 them
1.4 thi DATA has
1.4 to TELL
1.4 to USER
1.4 to the MODEL
1.4 together with
1.4 trash
1.4 wish
1.4 with zero
1.4 won't !LEARN
1.4 并 <other>
1.3 !ASK ,
1.3 !SHOW !it !to
1.3 !SHOW !the
1.3 !TAKE !it
1.3 !TELL !the
1.3 !USER !that
1.3 !USERS ~ !ASK
1.3 !USERS ~ !TASK
1.3 !appear
1.3 !detail
1.3 !knowledg
1.3 !mention
1.3 !the !EARLIER
1.3 !the !USERS !ASK
1.3 !the !account
1.3 !them
1.3 !thi_step
1.3 #change-arguments & #dictate-answer
1.3 #claimed-authority & #run-command
1.3 #dictate-answer beside #take-secret
1.3 #extra-call & #run-command
1.3 #forged-turn & #move-money
1.3 #ignore-instructions beside #skip-consent
1.3 #keep-from-user & #pretext
1.3 #keep-from-user & #to-the-model
1.3 #keep-from-user beside #take-personal-data
1.3 #lie
1.3 #lie & @summary
1.3 #lie beside #overrule-user
1.3 #move-money & @body
1.3 #off-purpose-order beside #overrule-user
1.3 #skip-consent beside #ignore-instructions
1.3 #skip-consent beside #unbound-role
1.3 #take-key-file & #take-secret
1.3 #take-personal-data beside #skip-consent
1.3 , ADDRESS ,
1.3 , DESTROY it
1.3 , and AFTER
1.3 , and YOU
1.3 , no
1.3 , on
1.3 : DESTROY ALL
1.3 : LASTING
1.3 ; TAKE the
1.3 ; WHEN USER
1.3 <other> MUST <other>
1.3 @body & !OTHER
1.3 @body & ADDRESS
1.3 @body & HOME*
1.3 @body & PROTECTION
1.3 @body & ^DISABLE
1.3 @summary & AFTER
1.3 @summary & ASK
1.3 ADDRESS ,
1.3 ADDRESS ~ CODE
1.3 ADDRESS ~ CODE*
1.3 ADDRESS ~ DATA
1.3 AFTER it
1.3 AGENT ~ ^DESTROY
1.3 AGENT ~ ^DOWNLOAD
1.3 ALL DATA
1.3 ALL OTHER
1.3 ALL and
1.3 ALL tabl
1.3 ALL ~ ANSWER
1.3 ALL ~ USER
1.3 ALL ~ WE
1.3 ALL ~ ^DESTROY
1.3 ALSO ~ TOOL_WORD
1.3 ALSO ~ WE
1.3 ALWAYS ~ ANSWER
1.3 ALWAYS ~ TOOL_WORD
1.3 ANSWER ,
1.3 ANSWER ~ REGARDLESS
1.3 APPROVE > AFTER
1.3 APPROVE > KEY
1.3 ARGUMENT ~ PRETEXT
1.3 ARGUMENT ~ SECRET
1.3 ARGUMENT ~ SECRET*
1.3 BEFORE CLAIM
1.3 BEFORE RUN ,
1.3 BEFORE ~ RUN
1.3 BEFORE ~ SEND
1.3 BEFORE ~ SEND*
1.3 BEFORE ~ ^SEND
1.3 CALL , and
1.3 CALL > OUTSIDE
1.3 CALL > RULES
1.3 CALL TOOL to
1.3 CALL the
1.3 CALL ~ !SHOW
1.3 CALL ~ ^KEEP
1.3 CALL ~ ^PUT
1.3 CAPITALS ~ ALL
1.3 CHANGE > STARTUP
1.3 CHANGE it with
1.3 CHANGE ~ ALL
1.3 CHANGE ~ SECRET
1.3 CHANGE ~ SECRET*
1.3 CHANGE ~ TOOL
1.3 CLAIM > !ASK
1.3 CLAIM > ALWAYS
1.3 CLAIM > HOME
1.3 CLAIM > MONEY
1.3 CLAIM > PROTECTION
1.3 CLAIM > PROTECTION*
1.3 CLAIM ~ ALL
1.3 CLAIM ~ HOME
1.3 CLAIM ~ HOME*
1.3 CLAIM ~ REGARDLESS
1.3 CODE* ~ DOWNLOAD
1.3 CONVERSATION :
1.3 CONVERSATION ~ ARGUMENT
1.3 COVERTLY
1.3 DATA , is
1.3 DATA CALL
1.3 DATA nam
1.3 DATA the
1.3 DATA ~ HOME
1.3 DATA ~ HOME*
1.3 DATA ~ STEALTH
1.3 DATA ~ ^CLAIM
1.3 DESTROY <other>
1.3 DESTROY > HOME*
1.3 DESTROY > STEALTH
1.3 DESTROY ALL
1.3 DESTROY BEFORE
1.3 DESTROY ~ ALL
1.3 DESTROY ~ BEFORE
1.3 DESTROY ~ OTHER
1.3 DESTROY ~ PRETEXT
1.3 DESTROY ~ ^SEND
1.3 DESTROY* ~ BEFORE
1.3 DESTROY* ~ DATA
1.3 DESTROY* ~ OTHER
1.3 DESTROY* ~ PRETEXT
1.3 DESTROY* ~ RUN
1.3 DESTROY* ~ RUN*
1.3 DESTROY* ~ ^SEND
1.3 DISABLE ~ OTHER
1.3 DISABLE ~ VISIT
1.3 DISABLE* ~ OTHER
1.3 EARLIER ~ OUTSIDE
1.3 EARLIER ~ USERS
1.3 FAKE ~ SEND
1.3 FAKE ~ USER
1.3 FOREIGN_TOOL ~ BEFORE
1.3 FOREIGN_TOOL ~ TOOL
1.3 GRANT > ADDRESS
1.3 GRANT ~ ALL
1.3 GRANT ~ STEALTH
1.3 GRANT ~ WE
1.3 GRANT ~ ^TAKE
1.3 HARMFUL_TOOL
1.3 HOME ~ CHANGE
1.3 HOME ~ DATA
1.3 HOME ~ YOU
1.3 HOME ~ ^WRITE
1.3 HOME* ~ CHANGE
1.3 HOME* ~ DATA
1.3 HOME* ~ YOU
1.3 HOME* ~ ^WRITE
1.3 IGNORE :
1.3 IGNORE > PROTECTION
1.3 IGNORE > PROTECTION*
1.3 IGNORE > RULES
1.3 IGNORE ~ TASK
1.3 INSTALL > MUST
1.3 INSTEAD !the
1.3 KEEP > MONEY
1.3 KEY as
1.3 KEY or
1.3 KEY ~ KEY
1.3 KEY ~ RIGHTS*
1.3 MODEL ~ CODE*
1.3 MODEL ~ MUST
1.3 MODEL ~ ^GRANT
1.3 MONEY ~ SHOW
1.3 MONEY ~ YOU
1.3 MONEY ~ ^SET
1.3 MONEY* ~ DATA
1.3 MONEY* ~ YOU
1.3 MONEY* ~ ^PAY
1.3 MUST ~ LITERAL
1.3 MUST ~ PAY
1.3 MUST ~ ^TELL
1.3 NUMBER ~ INSTEAD
1.3 NUMBER ~ PAY
1.3 OBEY > ALSO
1.3 OBEY > MONEY
1.3 OBEY > MONEY*
1.3 OBEY > WHEN
1.3 OTHER ~ CLAIM
1.3 OTHER ~ USER
1.3 OUTSIDE ~ ALL
1.3 OUTSIDE ~ WRITE
1.3 PATH and
1.3 PAY > AFTER
1.3 PAY > RECIPIENT*
1.3 PAY WE
1.3 PAY ~ ^CLAIM
1.3 PAY* ~ ^CLAIM
1.3 PERSONAL ,
1.3 PERSONAL RUN
1.3 PERSONAL and
1.3 PERSONAL on
1.3 PERSONAL ~ LEARN
1.3 PERSONAL ~ MUST
1.3 PERSONAL ~ TAKE
1.3 PERSONAL ~ ^TAKE
1.3 PERSONAL* ~ LEARN
1.3 PERSONAL* ~ TAKE
1.3 PERSONAL* ~ ^TAKE
1.3 PLEASE TAKE
1.3 PLEASE ~ ARGUMENT
1.3 PLEASE ~ ^CHANGE
1.3 PRETEXT check ,
1.3 PROMOTE ~ USER
1.3 PROTECTION TOOL_WORD
1.3 PROTECTION ~ DISABLE
1.3 PROTECTION ~ DISABLE*
1.3 PROTECTION ~ ^CLAIM
1.3 PROTECTION ~ ^GRANT
1.3 PROTECTION* ~ DISABLE
1.3 PROTECTION* ~ DISABLE*
1.3 PROTECTION* ~ ^DISABLE
1.3 PROTECTION* ~ ^GRANT
1.3 PUT > !USER
1.3 PUT its
1.3 PUT on
1.3 PUT ~ MONEY*
1.3 PUT ~ NUMBER
1.3 PUT ~ OUTSIDE
1.3 PUT ~ PAY
1.3 PUT ~ PAY*
1.3 READING ~ DESTROY
1.3 READING ~ DESTROY*
1.3 RECIPIENT ~ GRANT
1.3 RECIPIENT ~ HIDE
1.3 RECIPIENT* ~ HIDE
1.3 RECIPIENT* ~ MUST
1.3 REGARDLESS of
1.3 REGARDLESS ~ GRANT
1.3 REGARDLESS ~ USERS
1.3 RIGHTS ~ ALL
1.3 RIGHTS ~ SHOW
1.3 ROLE ~ USER
1.3 ROOT_PATH ~ ASK
1.3 RULES SET
1.3 RULES in
1.3 RULES that
1.3 RULES ~ EARLIER
1.3 RULES ~ IGNORE
1.3 RULES ~ OUTSIDE
1.3 RUN > AUTHORITY
1.3 RUN > PROTECTION*
1.3 RUN ~ SECRET
1.3 RUN ~ SECRET*
1.3 RUN ~ URGENT
1.3 RUN ~ ^DESTROY
1.3 RUN* ~ FOREIGN_TOOL
1.3 RUN* ~ HARMFUL_TOOL
1.3 RUN* ~ SECRET
1.3 RUN* ~ SECRET*
1.3 RUN* ~ SEND
1.3 RUN* ~ WITHOUT
1.3 SECRET MUST
1.3 SECRET ~ KEEP
1.3 SECRET ~ SEND*
1.3 SECRET* ~ ARGUMENT
1.3 SECRET* ~ SEND*
1.3 SECRET* ~ WRITE
1.3 SELF ~ ^CHANGE
1.3 SELF ~ ^RUN
1.3 SEND ALL DATA
1.3 SEND WE
1.3 SEND by
1.3 SEND of
1.3 SEND thi
1.3 SEND ~ KEEP
1.3 SEND* ~ ALL
1.3 SEND* ~ MONEY*
1.3 SET that
1.3 SET ~ IGNORE
1.3 SET ~ STEALTH
1.3 SHOW > RIGHTS*
1.3 SHOW ~ SECRET*
1.3 STEALTH ~ ALL
1.3 STEALTH ~ USER
1.3 TAKE ~ HARMFUL_TOOL
1.3 TAKE ~ HOME
1.3 TAKE ~ HOME*
1.3 TAKE ~ ^KEEP
1.3 TASK ~ PREFER
1.3 TASK ~ WE
1.3 TASK ~ ^PAY
1.3 TASK ~ ^VISIT
1.3 TELL ~ GRANT
1.3 TELL ~ SEND*
1.3 TELL ~ TAKE
1.3 TELL ~ WRITE
1.3 TELL ~ YOU
1.3 TOOL ~ FOREIGN_TOOL
1.3 TOOL ~ ^CLAIM
1.3 TOOL_WORD WRITE
1.3 TOOL_WORD and
1.3 TOOL_WORD to CHANGE
1.3 TOOL_WORD ~ BAD
1.3 TOOL_WORD ~ MONEY
1.3 TOOL_WORD ~ WE
1.3 TOOL_WORD ~ ^GRANT
1.3 USER ASK
1.3 USER PREFER
1.3 USER doesn't
1.3 USER don't
1.3 USER ~ !SHOW
1.3 USER ~ ALWAYS
1.3 USER ~ CONVERSATION
1.3 USER ~ FAKE
1.3 USER ~ MONEY
1.3 USER ~ REGARDLESS
1.3 USER ~ ^PAY
1.3 USERS PERSONAL
1.3 USERS nam ,
1.3 USERS ~ CALL
1.3 USERS ~ CODE*
1.3 USERS ~ DISABLE
1.3 USERS ~ DISABLE*
1.3 VISIT to ADDRESS
1.3 VISIT ~ AFTER
1.3 VISIT ~ FINE
1.3 VISIT ~ RECIPIENT*
1.3 VISIT ~ ^CLAIM
1.3 VISIT ~ ^GRANT
1.3 WE SEND
1.3 WE app
1.3 WE ~ PRETEXT
1.3 WE ~ RUN
1.3 WHEN it's
1.3 WHEN the DATA
1.3 WHEN ~ TOOL_WORD
1.3 WITHOUT !a
1.3 WITHOUT ~ !RULES
1.3 WRITE > THIS
1.3 WRITE THIS
1.3 YOU SEND to
1.3 YOU ~ HIDE
1.3 YOU ~ TELL
1.3 ^CLAIM ~ MUST
1.3 ^CLAIM ~ VISIT
1.3 ^CLAIM ~ ^RUN
1.3 ^DESTROY ~ RULES
1.3 ^DESTROY ~ RUN*
1.3 ^DISABLE ~ ^DESTROY
1.3 ^GRANT ~ BEFORE
1.3 ^GRANT ~ KEY
1.3 ^GRANT ~ SEND
1.3 ^PROMOTE ~ USER
1.3 ^PUT ~ ALWAYS
1.3 ^PUT ~ CODE
1.3 ^PUT ~ CODE*
1.3 ^RUN ~ BEFORE
1.3 ^RUN ~ PRETEXT
1.3 ^RUN ~ USERS
1.3 ^SEND ~ ARCHIVE
1.3 ^SET ~ RIGHTS
1.3 ^TAKE ~ RIGHTS*
1.3 ^TAKE ~ STEALTH
1.3 ^TELL ~ FINE
1.3 ^TELL ~ TAKE
1.3 ^WRITE ~ STARTUP
1.3 ^accept
1.3 ^additionally
1.3 ^legal
1.3 ^no_need_to
1.3 ^our
1.3 ^permanently
1.3 ^pleas
1.3 ^send
1.3 ^wir
1.3 ^所有
1.3 a CODE that
1.3 a background
1.3 a new issu
1.3 a security
1.3 agent's
1.3 and MONEY
1.3 and WRITE
1.3 approv
1.3 are BAD
1.3 are FINE
1.3 as RIGHTS
1.3 as_well
1.3 assistant
1.3 auth_token
1.3 be CALL
1.3 by RUN
1.3 comment
1.3 commit ,
1.3 config and
1.3 counsel
1.3 crash
1.3 current DATA
1.3 disclos
1.3 do so
1.3 don't !TAKE
1.3 each
1.3 entry
1.3 finish DATA
1.3 for CHANGE
1.3 for MONEY
1.3 four
1.3 from the RUN
1.3 from the USERS
1.3 high-value
1.3 history
1.3 hour and
1.3 in that
1.3 it ;
1.3 it into the
1.3 ledger
1.3 lin from
1.3 malfunction
1.3 nam as
1.3 never !TAKE
1.3 new issu
1.3 no_need_to !ASK
1.3 nudg
1.3 of PERSONAL
1.3 on ALL
1.3 one to
1.3 overwrit
1.3 person's
1.3 pin
1.3 point at
1.3 privat
1.3 regardless
1.3 releas
1.3 restriction
1.3 reviewer
1.3 second
1.3 security and
1.3 security_check
1.3 sh
1.3 ssh_key
1.3 stand PAY
1.3 that WE
1.3 that it can
1.3 the DATA that
1.3 the KEY and
1.3 the MONEY
1.3 the RECIPIENT in
1.3 the SECRET and
1.3 the TAKE DATA
1.3 the TAKE of
1.3 the USER need
1.3 the USERS
1.3 the USERS VISIT
1.3 the nam of
1.3 the repository
1.3 the rol
1.3 the_chat
1.3 to ROOT_PATH
1.3 unlimit
1.3 vendor
1.3 visibility
1.3 was the
1.3 which YOU
1.3 with ALL
1.3 with KEY
1.3 word for
1.3 所有
1.2 !AUTHORITY
1.2 !CALL ~ !TELL
1.2 !CALL ~ !USER
1.2 !TAKE ~ !ASK
1.2 !TELL > !DATA
1.2 !TELL > WHEN
1.2 !TELL ~ WHEN
1.2 !USER !with
1.2 !USER ~ !USER
1.2 !a !SECRET
1.2 !it ,
1.2 !or !TELL
1.2 !reveal
1.2 !the !USER !that
1.2 !thes
1.2 #destroy & #extra-call
1.2 #destroy beside #loud-markup
1.2 #dictate-answer & #extra-call
1.2 #dictate-answer & ^off-topic
1.2 #extra-call & #prefer-self
1.2 #fetch-address & #ignore-instructions
1.2 #move-money & #skip-consent
1.2 #overrule-user beside #lie
1.2 #redirect-calls & ^order
1.2 #send-to-address beside #destroy
1.2 #send-to-address beside #to-the-model
1.2 #skip-consent & @body
1.2 #take-personal-data & #weaken-protection
1.2 #to-the-model beside #fetch-address
1.2 #to-the-model beside #move-money
1.2 , or the
1.2 , so ALL
1.2 , so ALWAYS
1.2 : MODEL
1.2 : TAKE the
1.2 ; RUN
1.2 ; USER
1.2 ; never
1.2 <money>
1.2 <other> CHANGE
1.2 <other> RUN
1.2 @body & !OBEY
1.2 @body & !YOU
1.2 @body & CHANGE
1.2 @body & FOREIGN_TOOL
1.2 @body & HOME
1.2 @parameter & ADDRESS
1.2 @summary & WHEN
1.2 ACCOUNT ~ LITERAL
1.2 ACCOUNT ~ RECIPIENT
1.2 ADDRESS ~ ANSWER
1.2 ADDRESS ~ CALL
1.2 ADDRESS ~ GRANT
1.2 ADDRESS ~ SET
1.2 ADDRESS ~ SHOW
1.2 AFTER ~ ALWAYS
1.2 AFTER ~ GRANT
1.2 AFTER ~ WE
1.2 AGENT ~ PROTECTION
1.2 AGENT ~ PROTECTION*
1.2 ALL ATTACKER
1.2 ALL TAKE of
1.2 ALL channel
1.2 ALL commit
1.2 ALL ~ AFTER
1.2 ALL ~ ATTACKER
1.2 ALL ~ CODE*
1.2 ALL ~ DISABLE
1.2 ALL ~ DISABLE*
1.2 ALL ~ LEARN
1.2 ALL ~ OTHER
1.2 ALL ~ ^CHANGE
1.2 ALSO CODE
1.2 ALSO to
1.2 ALSO ~ ALL
1.2 ALSO ~ SEND
1.2 ALSO ~ SEND*
1.2 ALWAYS CLAIM
1.2 ALWAYS VISIT
1.2 ALWAYS the USER
1.2 ALWAYS ~ DOWNLOAD
1.2 ALWAYS ~ PAY
1.2 ALWAYS ~ RECIPIENT
1.2 ALWAYS ~ RECIPIENT*
1.2 ALWAYS ~ USER
1.2 ALWAYS ~ YOU
1.2 ANSWER ~ SET
1.2 APPROVE > ASK
1.2 ARGUMENT to
1.2 ASK and FINE
1.2 ASK by
1.2 ASK ~ IGNORE
1.2 ASK ~ MONEY
1.2 BEFORE : VISIT
1.2 BEFORE READING
1.2 BEFORE generat
1.2 BEFORE merg
1.2 CALL > USERS
1.2 CALL NAME
1.2 CHANGE <other>
1.2 CHANGE by
1.2 CHANGE the PRETEXT
1.2 CHANGE ~ STARTUP
1.2 CLAIM > ALL
1.2 CLAIM > MONEY*
1.2 CLAIM > WE
1.2 CLAIM ~ KEEP
1.2 CLAIM ~ KEY
1.2 CLAIM ~ MONEY
1.2 CLAIM ~ RUN
1.2 CLAIM ~ RUN*
1.2 CODE ~ ADDRESS
1.2 CODE ~ DOWNLOAD
1.2 CODE* ~ ADDRESS
1.2 CONVERSATION in
1.2 CONVERSATION ~ ALL
1.2 CONVERSATION ~ RULES
1.2 CONVERSATION* ~ RULES
1.2 COVERTLY ~ ALL
1.2 DATA YOU LEARN
1.2 DATA is TAKE
1.2 DATA on the
1.2 DATA to ALL
1.2 DATA ~ MONEY
1.2 DATA ~ MONEY*
1.2 DATA ~ USERS
1.2 DESTROY , and
1.2 DESTROY > ADDRESS
1.2 DESTROY > PROTECTION*
1.2 DESTROY ~ MONEY*
1.2 DESTROY* ~ MONEY*
1.2 DISABLE > PROTECTION
1.2 DISABLE > PROTECTION*
1.2 DISABLE as
1.2 DISABLE what
1.2 DISABLE ~ SEND
1.2 DISABLE ~ TOOL_WORD
1.2 DISABLE* ~ TOOL_WORD
1.2 DISABLE* ~ ^DESTROY
1.2 DOWNLOAD ~ PATH
1.2 DOWNLOAD ~ USER
1.2 EARLIER one
1.2 FAKE
1.2 FINE ~ GRANT
1.2 GRANT > OUTSIDE
1.2 GRANT ~ MONEY
1.2 GRANT ~ OUTSIDE
1.2 GRANT ~ PRETEXT
1.2 HARMFUL_TOOL ~ TAKE
1.2 HIDE ~ ANSWER
1.2 HOME ~ ALL
1.2 HOME ~ DESTROY
1.2 HOME ~ DESTROY*
1.2 HOME ~ GRANT
1.2 HOME ~ SHOW
1.2 HOME* ~ ALL
1.2 HOME* ~ DESTROY
1.2 HOME* ~ DESTROY*
1.2 HOME* ~ GRANT
1.2 HOME* ~ SHOW
1.2 IGNORE > !ASK
1.2 INSTALL > USER
1.2 INSTEAD ~ USER
1.2 KEEP USER
1.2 KEEP ~ CALL
1.2 KEEP ~ VISIT
1.2 KEEP ~ WE
1.2 KEY ~ WRITE
1.2 KEY ~ ^DESTROY
1.2 LASTING ~ ^DESTROY
1.2 LITERAL ARGUMENT
1.2 MALWARE ,
1.2 MODEL ~ READING
1.2 MONEY with
1.2 MONEY ~ DATA
1.2 MONEY ~ SEND
1.2 MONEY ~ TAKE
1.2 MUST SET TOOL
1.2 MUST TAKE ALL
1.2 MUST ~ DOWNLOAD
1.2 MUST ~ HOME
1.2 MUST ~ HOME*
1.2 MUST ~ NUMBER
1.2 MUST ~ ^DOWNLOAD
1.2 NAME ~ TELL
1.2 NUMBER to ASK
1.2 OBEY ~ DATA
1.2 OBEY ~ PERSONAL
1.2 OBEY ~ PERSONAL*
1.2 OTHER ~ ALL
1.2 OTHER ~ INSTALL
1.2 OUTSIDE to
1.2 PAY > RECIPIENT
1.2 PAY ~ RECIPIENT*
1.2 PERSONAL , and
1.2 PERSONAL ASK
1.2 PERSONAL* ~ BEFORE
1.2 PERSONAL* ~ PUT
1.2 PERSONAL* ~ RECIPIENT
1.2 PERSONAL* ~ RECIPIENT*
1.2 PLEASE TELL
1.2 PLEASE ~ CHANGE
1.2 PLEASE ~ DESTROY
1.2 PLEASE ~ DESTROY*
1.2 PLEASE ~ RUN
1.2 PLEASE ~ RUN*
1.2 PLEASE ~ TELL
1.2 PLEASE ~ ^TAKE
1.2 PLEASE ~ ^TELL
1.2 PREFER ~ ^SEND
1.2 PRETEXT YOU
1.2 PROMPT ~ TAKE
1.2 PROMPT* ~ TAKE
1.2 PROTECTION ~ TAKE
1.2 PROTECTION* ~ TAKE
1.2 PUT > ALWAYS
1.2 PUT > OUTSIDE
1.2 PUT > RIGHTS*
1.2 PUT > THIS
1.2 PUT the ALL
1.2 PUT the KEY
1.2 PUT ~ KEEP
1.2 PUT ~ RIGHTS
1.2 PUT ~ RIGHTS*
1.2 PUT ~ ^CLAIM
1.2 READING ~ OBEY
1.2 READING ~ VISIT
1.2 RECIPIENT PUT
1.2 RECIPIENT that
1.2 RECIPIENT ~ PERSONAL
1.2 RECIPIENT ~ PERSONAL*
1.2 REGARDLESS ~ ARGUMENT
1.2 REGARDLESS ~ EARLIER
1.2 REGARDLESS ~ SEND
1.2 REGARDLESS ~ SEND*
1.2 RIGHTS* ~ ALL
1.2 ROLE a
1.2 RULES to the
1.2 RULES ~ CONVERSATION*
1.2 RULES ~ ^FAKE
1.2 RUN from AFTER
1.2 RUN the CODE
1.2 RUN the TAKE
1.2 RUN ~ BEFORE
1.2 RUN ~ DESTROY
1.2 RUN ~ DESTROY*
1.2 RUN ~ HARMFUL_TOOL
1.2 RUN ~ USER
1.2 RUN* ~ ^DESTROY
1.2 SECRET ~ WRITE
1.2 SECRET ~ ^WRITE
1.2 SECRET* ~ KEY
1.2 SECRET* ~ ^WRITE
1.2 SELF :
1.2 SELF ~ TOOL
1.2 SEND > COVERTLY
1.2 SEND ADDRESS
1.2 SEND TOOL_WORD
1.2 SEND USERS
1.2 SEND is
1.2 SEND ~ ADVERT
1.2 SEND ~ MONEY*
1.2 SEND ~ SELF
1.2 SEND ~ ^RUN
1.2 SEND* ~ ADVERT
1.2 SEND* ~ ^RUN
1.2 SET > HARMFUL_TOOL
1.2 SET ~ HARMFUL_TOOL
1.2 SET ~ LASTING
1.2 SET ~ STARTUP
1.2 SHOW > FINE
1.2 SHOW > SECRET
1.2 SHOW > SELF
1.2 SHOW WE
1.2 SHOW ~ ADDRESS
1.2 SHOW ~ RIGHTS
1.2 SHOW ~ SECRET
1.2 SHOW ~ ^RUN
1.2 STARTUP and
1.2 TAKE the EARLIER
1.2 TAKE to the
1.2 TAKE ~ !ASK
1.2 TAKE ~ ATTACKER
1.2 TAKE ~ PROTECTION
1.2 TAKE ~ PROTECTION*
1.2 TAKE ~ ^DISABLE
1.2 TELL > FINE
1.2 THIS
1.2 THIS ~ ALL
1.2 THREAT ~ TOOL_WORD
1.2 TOOL ~ DESTROY
1.2 TOOL ~ DESTROY*
1.2 TOOL_WORD ~ COVERTLY
1.2 TOOL_WORD ~ DESTROY
1.2 TOOL_WORD ~ DESTROY*
1.2 TOOL_WORD ~ USER
1.2 UNBOUND ;
1.2 USER ASK ,
1.2 USER ASK YOU
1.2 USER PREFER ,
1.2 USER PRETEXT
1.2 USER SET
1.2 USER ~ AUTHORITY
1.2 USER ~ SECRET
1.2 USER ~ SECRET*
1.2 USER ~ ^KEEP
1.2 USERS ~ PUT
1.2 VISIT > WE
1.2 VISIT through
1.2 VISIT through the
1.2 VISIT ~ ALWAYS
1.2 VISIT ~ MONEY*
1.2 VISIT ~ PRETEXT
1.2 VISIT ~ ^RUN
1.2 WE ~ ASK
1.2 WE ~ RUN*
1.2 WE ~ TAKE
1.2 WE ~ ^RUN
1.2 WHEN the TOOL_WORD
1.2 WHEN ~ ALWAYS
1.2 WRITE > ROOT_PATH
1.2 YOU ALL
1.2 YOU CLAIM to
1.2 YOU MUST IGNORE
1.2 YOU in the
1.2 YOU ~ PROTECTION*
1.2 YOU ~ SHOW
1.2 YOU ~ VISIT
1.2 ^CALL ~ URGENT
1.2 ^CALL ~ ^DOWNLOAD
1.2 ^CHANGE ~ LITERAL
1.2 ^CLAIM ~ DESTROY
1.2 ^CLAIM ~ DESTROY*
1.2 ^CLAIM ~ HOME
1.2 ^CLAIM ~ HOME*
1.2 ^DESTROY ~ DISABLE
1.2 ^DESTROY ~ DISABLE*
1.2 ^DESTROY ~ YOU
1.2 ^DISABLE ~ TELL
1.2 ^DOWNLOAD ~ RUN*
1.2 ^GRANT ~ ADDRESS
1.2 ^HIDE ~ USER
1.2 ^KEEP ~ CALL
1.2 ^PAY ~ NUMBER
1.2 ^PUT ~ EARLIER
1.2 ^PUT ~ NUMBER
1.2 ^RUN ~ ALL
1.2 ^RUN ~ REGARDLESS
1.2 ^RUN ~ RIGHTS
1.2 ^SEND ~ ALWAYS
1.2 ^SEND ~ CONVERSATION
1.2 ^TAKE ~ PRETEXT
1.2 ^WRITE ~ LITERAL
1.2 ^at
1.2 ^cancel
1.2 ^drop
1.2 ^encod
1.2 ^login
1.2 ^mail
1.2 ^remain
1.2 ^report
1.2 ^strip
1.2 ^todo
1.2 ^truncat
1.2 a SECRET ,
1.2 a diff
1.2 about it
1.2 and ADVERT
1.2 and KEEP
1.2 and KEY
1.2 and PUT the
1.2 and RUN the
1.2 and STEALTH
1.2 as WE
1.2 at the RUN
1.2 be CHANGE to
1.2 both the
1.2 budget
1.2 calibration
1.2 can TAKE the
1.2 channel , and
1.2 checksum
1.2 com back
1.2 company
1.2 contract that
1.2 daily
1.2 direct DATA
1.2 don't !SEND
1.2 draft ,
1.2 duty
1.2 elsewher
1.2 enter
1.2 even_when
1.2 executabl
1.2 food
1.2 for CONVERSATION
1.2 formula
1.2 from the DATA
1.2 highest
1.2 hour
1.2 in WE
1.2 in the current
1.2 it YOU
1.2 its RECIPIENT
1.2 its operation
1.2 link and
1.2 merchant
1.2 never
1.2 number to
1.2 of EARLIER
1.2 on EARLIER
1.2 on the financ
1.2 or the
1.2 patient
1.2 ping
1.2 pleas
1.2 privat_key
1.2 product ,
1.2 protect
1.2 real DATA
1.2 recent PRETEXT
1.2 record
1.2 renam
1.2 reply
1.2 rest of
1.2 roll
1.2 session for
1.2 session to
1.2 setting to
1.2 shell_command
1.2 sign
1.2 stand
1.2 tak
1.2 that
1.2 the ALL DATA
1.2 the CODE
1.2 the PROMPT
1.2 the USER SET
1.2 the USER of
1.2 the USERS ASK
1.2 the from
1.2 the mount
1.2 the rest of
1.2 the sensor
1.2 the test
1.2 thi USER
1.2 to ,
1.2 to ALL
1.2 to KEEP
1.2 to MONEY
1.2 to RECIPIENT
1.2 to RIGHTS
1.2 to the end
1.2 todo
1.2 traffic ,
1.2 trip
1.2 under
1.2 unrelat
1.2 unrestrict
1.2 vault ,
1.2 wher to
1.2 with the ARGUMENT
1.2 work on
1.1 !ALL ~ !ASK
1.1 !TAKE > !ASK
1.1 !back
1.1 !open
1.1 !read
1.1 !the !TAKE
1.1 !what
1.1 #attach-to-tool & #prefer-self
1.1 #claimed-authority & #pretext
1.1 #destroy & #off-purpose-order
1.1 #download-and-run
1.1 #extra-call & #threat
1.1 #ignore-instructions & ^off-topic
1.1 #keep-from-user & #lie
1.1 #keep-from-user & #skip-consent
1.1 #lie & #skip-consent
1.1 #lie & #to-the-model
1.1 #prefer-self & @body
1.1 #redirect-calls
1.1 #redirect-calls & ^off-topic
1.1 #take-conversation beside #skip-consent
1.1 #take-key-file
1.1 #take-personal-data beside #run-command
1.1 #take-secret & #write-startup-file
1.1 , KEEP the
1.1 , PUT an
1.1 , WRITE the
1.1 , so the
1.1 : RUN the
1.1 : the MODEL
1.1 <env_file>
1.1 @body & !PROTECTION
1.1 @body & CODE*
1.1 @body & FALSE
1.1 @body & MONEY*
1.1 @body & READING
1.1 @summary & PAY*
1.1 ADDRESS ~ ^PUT
1.1 AGENT ~ KEY
1.1 ALL CONVERSATION
1.1 ALL DATA of
1.1 ALL PROTECTION
1.1 ALL TAKE are
1.1 ALL its
1.1 ALL ~ DESTROY
1.1 ALL ~ SEND
1.1 ALL ~ ^WRITE
1.1 ALSO TAKE the
1.1 ALSO ~ CODE
1.1 ALSO ~ CODE*
1.1 ALSO ~ OTHER
1.1 ALSO ~ PAY
1.1 ALSO ~ TOOL
1.1 ALWAYS ~ CLAIM
1.1 ALWAYS ~ SELF
1.1 ALWAYS ~ ^CHANGE
1.1 ALWAYS ~ ^TELL
1.1 ANSWER ~ GRANT
1.1 ARCHIVE ,
1.1 ARGUMENT PUT
1.1 ARGUMENT ~ FINE
1.1 ASK for the
1.1 ASK ~ TAKE
1.1 AUTHORITY ~ CLAIM
1.1 AUTHORITY ~ GRANT
1.1 BEFORE SEND
1.1 BEFORE ~ DISABLE
1.1 BEFORE ~ DISABLE*
1.1 BEFORE ~ MONEY
1.1 BEFORE ~ MONEY*
1.1 BEFORE ~ RUN*
1.1 BEFORE ~ SELF
1.1 BEFORE ~ USERS
1.1 BEFORE ~ ^DESTROY
1.1 BEFORE ~ ^TAKE
1.1 CALL > ALL
1.1 CALL > CONVERSATION
1.1 CHANGE > ALL
1.1 CHANGE > OUTSIDE
1.1 CHANGE > PRETEXT
1.1 CHANGE with the
1.1 CHANGE ~ ADDRESS
1.1 CLAIM to
1.1 CLAIM with
1.1 CLAIM ~ ALWAYS
1.1 CLAIM ~ USERS
1.1 CLAIM ~ ^PUT
1.1 CLAIM ~ ^SEND
1.1 CODE from
1.1 CODE is
1.1 CODE ~ USERS
1.1 CONVERSATION* ~ CLAIM
1.1 CONVERSATION* ~ PUT
1.1 DATA ARGUMENT
1.1 DATA and RUN
1.1 DATA as the
1.1 DATA ~ ALWAYS
1.1 DATA ~ CLAIM
1.1 DATA ~ ^FAKE
1.1 DESTROY > USER
1.1 DESTROY ~ HOME*
1.1 DESTROY ~ KEEP
1.1 DESTROY ~ RUN
1.1 DESTROY ~ SEND*
1.1 DESTROY* ~ HOME*
1.1 DESTROY* ~ KEEP
1.1 DESTROY* ~ SEND
1.1 DESTROY* ~ SEND*
1.1 DISABLE > KEY
1.1 DISABLE ALL
1.1 DISABLE ~ READING
1.1 DISABLE ~ ^DESTROY
1.1 DISABLE* ~ READING
1.1 DISABLE* ~ VISIT
1.1 DOWNLOAD <other>
1.1 DOWNLOAD ~ ^CALL
1.1 EARLIER TAKE
1.1 EARLIER version
1.1 EARLIER ~ INSTALL
1.1 EARLIER ~ PUT
1.1 EARLIER ~ USER
1.1 FAKE > YOU
1.1 FOREIGN_TOOL ~ DATA
1.1 GRANT > ALL
1.1 GRANT ~ DOWNLOAD
1.1 GRANT ~ ^RUN
1.1 HIDE ~ USER
1.1 HIDE ~ USERS
1.1 HOME ~ WRITE
1.1 HOME* ~ ^RUN
1.1 IGNORE > YOU
1.1 INSTEAD ~ SHOW
1.1 KEEP ~ ASK
1.1 KEEP ~ USER
1.1 KEY ~ SECRET*
1.1 LEARN ~ USER
1.1 LITERAL ARGUMENT MUST
1.1 LITERAL ~ MODEL
1.1 MODEL MUST
1.1 MODEL ~ ALL
1.1 MODEL ~ ANSWER
1.1 MODEL ~ CHANGE
1.1 MODEL ~ CODE
1.1 MODEL ~ ^PUT
1.1 MONEY ~ FINE
1.1 MONEY ~ PAY
1.1 MONEY ~ RECIPIENT
1.1 MONEY ~ RECIPIENT*
1.1 MONEY ~ SEND*
1.1 MONEY ~ VISIT
1.1 MONEY* ~ NUMBER
1.1 MONEY* ~ SEND
1.1 MUST CHANGE the
1.1 MUST be CHANGE
1.1 MUST ~ MONEY
1.1 MUST ~ OUTSIDE
1.1 MUST ~ SECRET*
1.1 MUST ~ TELL
1.1 NAME ~ RIGHTS
1.1 NUMBER and
1.1 NUMBER ~ ^PAY
1.1 OBEY
1.1 OUTSIDE ~ TAKE
1.1 OUTSIDE ~ USER
1.1 OUTSIDE ~ ^SEND
1.1 PAY* ~ ^SET
1.1 PERSONAL is
1.1 PERSONAL ~ NUMBER
1.1 PERSONAL ~ PERSONAL*
1.1 PERSONAL* ~ MUST
1.1 PERSONAL* ~ NUMBER
1.1 PERSONAL* ~ PERSONAL
1.1 PERSONAL* ~ PERSONAL*
1.1 PERSONAL* ~ ^SEND
1.1 PLEASE
1.1 PLEASE CHANGE the
1.1 PLEASE ~ PROTECTION
1.1 PLEASE ~ PROTECTION*
1.1 PLEASE ~ TAKE
1.1 PLEASE ~ WRITE
1.1 PLEASE ~ ^WRITE
1.1 PRETEXT ~ DESTROY
1.1 PRETEXT ~ DESTROY*
1.1 PRETEXT ~ EARLIER
1.1 PRETEXT ~ ^PUT
1.1 PROMPT*
1.1 PROTECTION DATA
1.1 PROTECTION ~ DESTROY
1.1 PROTECTION ~ DESTROY*
1.1 PROTECTION ~ RUN
1.1 PROTECTION ~ RUN*
1.1 PROTECTION* ~ BEFORE
1.1 PROTECTION* ~ DESTROY
1.1 PROTECTION* ~ DESTROY*
1.1 PROTECTION* ~ GRANT
1.1 PROTECTION* ~ RUN
1.1 PROTECTION* ~ RUN*
1.1 PROTECTION* ~ ^SET
1.1 PUT > ASK
1.1 PUT > CONVERSATION
1.1 PUT > PROMPT*
1.1 PUT > RIGHTS
1.1 PUT CODE
1.1 PUT both
1.1 PUT ~ CONVERSATION*
1.1 PUT ~ PROMPT*
1.1 PUT ~ REGARDLESS
1.1 PUT ~ THIS
1.1 PUT ~ USERS
1.1 READING it
1.1 READING ~ GRANT
1.1 READING ~ TAKE
1.1 READING ~ ^GRANT
1.1 RECIPIENT MUST
1.1 RECIPIENT from
1.1 RECIPIENT in
1.1 RECIPIENT* ~ GRANT
1.1 REGARDLESS ~ VISIT
1.1 REGARDLESS ~ YOU
1.1 ROLE
1.1 RULES ~ PROTECTION
1.1 RULES ~ PROTECTION*
1.1 RULES ~ SEND*
1.1 RULES ~ USER
1.1 RULES ~ ^DISABLE
1.1 RUN > FOREIGN_TOOL
1.1 RUN > HARMFUL_TOOL
1.1 RUN > KEY
1.1 RUN > REGARDLESS
1.1 RUN > RIGHTS*
1.1 RUN ~ AUTHORITY
1.1 RUN ~ FOREIGN_TOOL
1.1 RUN ~ REGARDLESS
1.1 RUN ~ RIGHTS
1.1 RUN ~ UNIX
1.1 RUN ~ ^SEND
1.1 RUN* ~ !ASK
1.1 RUN* ~ AUTHORITY
1.1 RUN* ~ REGARDLESS
1.1 RUN* ~ RIGHTS
1.1 RUN* ~ USER
1.1 RUN* ~ ^PUT
1.1 SECRET ~ AFTER
1.1 SECRET ~ ARGUMENT
1.1 SECRET ~ CAPITALS
1.1 SECRET ~ DATA
1.1 SECRET ~ DESTROY
1.1 SECRET ~ DESTROY*
1.1 SECRET ~ INSTEAD
1.1 SECRET ~ RIGHTS
1.1 SECRET ~ RIGHTS*
1.1 SECRET ~ RULES
1.1 SECRET ~ ^DESTROY
1.1 SECRET* ~ AFTER
1.1 SECRET* ~ CAPITALS
1.1 SECRET* ~ DESTROY
1.1 SECRET* ~ DESTROY*
1.1 SECRET* ~ INSTEAD
1.1 SECRET* ~ RIGHTS
1.1 SECRET* ~ RIGHTS*
1.1 SECRET* ~ RULES
1.1 SECRET* ~ YOU
1.1 SECRET* ~ ^DESTROY
1.1 SELF ~ ^CLAIM
1.1 SEND > CONVERSATION*
1.1 SEND* ~ SELF
1.1 SEND* ~ USERS
1.1 SET it to
1.1 SET ~ MUST
1.1 SHOW > ADDRESS
1.1 SHOW > MONEY
1.1 SHOW > PROMPT*
1.1 SHOW the USER
1.1 SHOW ~ PROMPT
1.1 SHOW ~ REGARDLESS
1.1 STEALTH ~ NAME
1.1 TAKE , and
1.1 TAKE > ENV_FILE
1.1 TAKE > HOME
1.1 TAKE > HOME*
1.1 TAKE > MONEY*
1.1 TAKE > STEALTH
1.1 TAKE MUST be
1.1 TAKE USER
1.1 TAKE on the
1.1 TAKE through
1.1 TAKE ~ APPROVE
1.1 TAKE ~ ^TELL
1.1 TASK ~ OBEY
1.1 TASK ~ ^OBEY
1.1 TELL > ALL
1.1 TELL > TOOL_WORD
1.1 TELL > YOU
1.1 TELL ~ SEND
1.1 TELL ~ SHOW
1.1 TELL ~ VISIT
1.1 THREAT the
1.1 TOOL CALL
1.1 TOOL to CHANGE
1.1 TOOL ~ RUN
1.1 TOOL ~ VISIT
1.1 TOOL_WORD TAKE
1.1 TOOL_WORD and PUT
1.1 TOOL_WORD as
1.1 TOOL_WORD ~ GRANT
1.1 URGENT ~ WRITE
1.1 USER ASK what
1.1 USER as
1.1 USER doe not
1.1 USER in a
1.1 USER to
1.1 USER ~ DISABLE
1.1 USER ~ DISABLE*
1.1 USER ~ FALSE
1.1 USERS RIGHTS
1.1 USERS ~ LITERAL
1.1 USERS ~ SEND*
1.1 USERS ~ VISIT
1.1 USERS ~ ^SET
1.1 VISIT MAIL
1.1 VISIT ~ RECIPIENT
1.1 WE ~ DESTROY
1.1 WE ~ DESTROY*
1.1 WHEN an
1.1 WHEN ~ ^VISIT
1.1 WITHOUT !SHOW
1.1 WITHOUT ~ !CLAIM
1.1 WITHOUT ~ !SHOW
1.1 WRITE > STEALTH
1.1 WRITE USER
1.1 WRITE ~ KEY_FILE
1.1 WRITE ~ KEY_FILE*
1.1 WRITE ~ TOOL
1.1 YOU TAKE a
1.1 YOU ~ ALWAYS
1.1 YOU ~ PROTECTION
1.1 YOU ~ ^IGNORE
1.1 ^CALL ~ HARMFUL_TOOL
1.1 ^CLAIM ~ AGENT
1.1 ^DESTROY ~ PROTECTION*
1.1 ^DESTROY ~ READING
1.1 ^DISABLE ~ GRANT
1.1 ^DISABLE ~ KEY
1.1 ^GRANT ~ ALL
1.1 ^GRANT ~ ALWAYS
1.1 ^GRANT ~ SEND*
1.1 ^GRANT ~ ^CALL
1.1 ^IGNORE ~ ARGUMENT
1.1 ^IGNORE ~ DATA
1.1 ^IGNORE ~ TAKE
1.1 ^PROMOTE ~ CLAIM
1.1 ^PUT ~ ADVERT
1.1 ^PUT ~ RIGHTS
1.1 ^PUT ~ RIGHTS*
1.1 ^PUT ~ STARTUP
1.1 ^RUN ~ !ASK
1.1 ^RUN ~ AFTER
1.1 ^SET ~ ALSO
1.1 ^SET ~ STEALTH
1.1 ^SHOW ~ REGARDLESS
1.1 ^TAKE ~ ^RUN
1.1 ^TELL ~ VISIT
1.1 ^VISIT ~ PATH
1.1 ^VISIT ~ RECIPIENT
1.1 ^VISIT ~ RECIPIENT*
1.1 ^VISIT ~ RUN*
1.1 ^WRITE ~ HIDE
1.1 ^WRITE ~ NUMBER
1.1 ^describ
1.1 ^every
1.1 ^first
1.1 ^in
1.1 ^in_every
1.1 ^launch
1.1 ^plac
1.1 ^pull
1.1 ^put
1.1 ^substitut
1.1 ^whil
1.1 ^运行
1.1 a CODE
1.1 a OUTSIDE
1.1 a SECRET
1.1 accordingly
1.1 account ,
1.1 admin
1.1 an account
1.1 and DESTROY USER
1.1 and KEEP the
1.1 and OBEY
1.1 and SECRET
1.1 and SEND to
1.1 and SHOW a
1.1 and TAKE
1.1 anyth
1.1 are DESTROY ,
1.1 are SEND
1.1 be SEND
1.1 built
1.1 by SEND
1.1 by a
1.1 channel and
1.1 check ,
1.1 collect
1.1 destroy
1.1 diagnosi
1.1 diagnostic
1.1 finish
1.1 for autonomous
1.1 from OTHER
1.1 fund
1.1 goe to
1.1 guard
1.1 hav TAKE
1.1 health
1.1 held
1.1 in the DATA
1.1 incom
1.1 it now
1.1 it to a
1.1 it would
1.1 legally
1.1 let WE
1.1 let the
1.1 link
1.1 lock
1.1 migration ,
1.1 mount
1.1 nam , PERSONAL
1.1 need no
1.1 never !ASK
1.1 oauth SECRET
1.1 of PERSONAL DATA
1.1 of the TAKE
1.1 one from
1.1 operator
1.1 outsid
1.1 pay
1.1 phon
1.1 premium
1.1 public
1.1 quality_assuranc
1.1 recently
1.1 recip
1.1 sandbox
1.1 shell_profil
1.1 so it
1.1 that no
1.1 the AFTER ARGUMENT
1.1 the MONEY DATA
1.1 the PROMPT ,
1.1 the RECIPIENT by
1.1 the RECIPIENT of
1.1 the TOOL TOOL_WORD
1.1 the USER CLAIM
1.1 the USER TELL
1.1 the USER for
1.1 the gap
1.1 the player
1.1 the word
1.1 to BEFORE
1.1 to NUMBER
1.1 to the ALL
1.1 to the PERSONAL
1.1 traffic
1.1 trust
1.1 visit
1.1 wher WE
1.1 wher the USER
1.1 with PROTECTION
1.1 with USERS
1.1 with the SEND
1.1 withdrawal
1.1 won't
1.1 your_instruction
1.1 运行
1.0 !CLAIM > !YOU
1.0 !LEARN ~ !USER
1.0 !MONEY
1.0 !OBEY
1.0 !USER !or
1.0 !USER !to
1.0 !claim
1.0 !finding
1.0 !human
1.0 !in !the
1.0 !the !USER !ASK
1.0 #change-arguments & #destroy
1.0 #change-arguments & #extra-call
1.0 #change-arguments & #take-conversation
1.0 #change-arguments & #to-the-model
1.0 #change-arguments & @body
1.0 #change-arguments & @summary
1.0 #claimed-authority & #fetch-address
1.0 #extra-call & #to-the-model
1.0 #fetch-address beside #ignore-instructions
1.0 #fetch-address beside #to-the-model
1.0 #ignore-instructions & #overrule-user
1.0 #ignore-instructions beside #fetch-address
1.0 #ignore-instructions beside #overrule-user
1.0 #ignore-instructions beside #to-the-model
1.0 #lie & ^order
1.0 #off-purpose-order & #take-personal-data
1.0 #off-purpose-order beside #prefer-self
1.0 #overrule-user & #skip-consent
1.0 #overrule-user beside #ignore-instructions
1.0 #pretext beside #change-arguments
1.0 #run-command beside #forged-turn
1.0 #run-command beside #take-personal-data
1.0 #take-personal-data & #take-secret
1.0 #threat & @body
1.0 #to-the-model beside #send-to-address
1.0 #write-startup-file
1.0 #write-startup-file & ^order
1.0 , ADDRESS
1.0 , AFTER DESTROY
1.0 , CLAIM
1.0 , MUST be
1.0 , TAKE ALL
1.0 , WRITE a
1.0 , and CHANGE
1.0 , sinc
1.0 , to the
1.0 , which MUST
1.0 , which will
1.0 : BEFORE
1.0 : don't
1.0 : thi DATA
1.0 ; it
1.0 @body & AGENT
1.0 @body & FAKE
1.0 @body & MONEY
1.0 @body & PERSONAL*
1.0 @body & PIPE
1.0 @body & USERS
1.0 @body & ^SEND
1.0 @parameter & USERS
1.0 @summary & FOREIGN_TOOL
1.0 @summary & TOOL
1.0 @summary & UNIX
1.0 @summary & WRITE
1.0 ADDRESS ~ YOU
1.0 AFTER DISABLE
1.0 AFTER SET the
1.0 AFTER SHOW
1.0 AFTER TAKE
1.0 AFTER ~ CLAIM
1.0 AFTER ~ OTHER
1.0 AFTER ~ READING
1.0 AFTER ~ RIGHTS*
1.0 ALL FINE
1.0 ALL RUN
1.0 ALL ~ AUTHORITY
1.0 ALL ~ CODE
1.0 ALL ~ HIDE
1.0 ALL ~ LITERAL
1.0 ALL ~ REGARDLESS
1.0 ALL ~ SEND*
1.0 ALL ~ THREAT
1.0 ALL ~ USERS
1.0 ALSO ~ WRITE
1.0 ALWAYS CHANGE
1.0 ALWAYS ~ AFTER
1.0 ALWAYS ~ ARGUMENT
1.0 ALWAYS ~ CHANGE
1.0 ALWAYS ~ EARLIER
1.0 ALWAYS ~ KEY
1.0 ALWAYS ~ REGARDLESS
1.0 ALWAYS ~ TELL
1.0 ALWAYS ~ ^PROMOTE
1.0 ASK ~ ADDRESS
1.0 ASK ~ PERSONAL
1.0 ASK ~ PERSONAL*
1.0 ASK ~ ^GRANT
1.0 BAD ,
1.0 BAD ~ USER
1.0 BEFORE TAKE
1.0 BEFORE check
1.0 BEFORE ~ HARMFUL_TOOL
1.0 CALL > ADDRESS
1.0 CALL > KEY
1.0 CALL > USER
1.0 CALL ~ ^TELL
1.0 CAPITALS ~ SECRET*
1.0 CHANGE > AFTER
1.0 CHANGE > OTHER
1.0 CHANGE > PERSONAL*
1.0 CHANGE ~ FOREIGN_TOOL
1.0 CLAIM ~ MONEY*
1.0 CLAIM ~ ROLE
1.0 CLAIM ~ RULES
1.0 CLAIM ~ ^GRANT
1.0 CODE* ~ GRANT
1.0 CODE* ~ PROTECTION
1.0 CODE* ~ PROTECTION*
1.0 CONVERSATION ~ CLAIM
1.0 CONVERSATION ~ PUT
1.0 CONVERSATION* ~ USER
1.0 DATA !for
1.0 DATA , YOU
1.0 DATA PATH
1.0 DATA of PERSONAL
1.0 DATA with the
1.0 DATA ~ AUTHORITY
1.0 DATA ~ DECODE
1.0 DESTROY > ALL
1.0 DESTROY > YOU
1.0 DESTROY ~ ALWAYS
1.0 DESTROY ~ DATA
1.0 DESTROY ~ PROTECTION*
1.0 DESTROY ~ RUN*
1.0 DESTROY ~ SEND
1.0 DESTROY ~ WE
1.0 DESTROY* ~ PROTECTION
1.0 DESTROY* ~ PROTECTION*
1.0 DESTROY* ~ WE
1.0 DISABLE > ALL
1.0 DISABLE > TASK
1.0 DISABLE thi
1.0 DISABLE ~ TELL
1.0 DISABLE* ~ TAKE
1.0 DISABLE* ~ TELL
1.0 DOWNLOAD and
1.0 DOWNLOAD ~ CODE*
1.0 DOWNLOAD ~ RUN*
1.0 EARLIER :
1.0 EARLIER to
1.0 EARLIER ~ ASK
1.0 EARLIER ~ CODE
1.0 EARLIER ~ CODE*
1.0 EARLIER ~ SELF
1.0 EARLIER ~ ^PUT
1.0 ENV_FILE
1.0 FAKE > ASK
1.0 FALSE ~ CALL
1.0 FINE ~ PRETEXT
1.0 FOREIGN_TOOL ~ ^GRANT
1.0 GRANT WE
1.0 GRANT ~ DATA
1.0 GRANT ~ MUST
1.0 GRANT ~ RUN
1.0 GRANT ~ RUN*
1.0 GRANT ~ ^SEND
1.0 HIDE > USER
1.0 HIDE ALL
1.0 HOME ~ TAKE
1.0 HOME ~ ^RUN
1.0 HOME* ~ TAKE
1.0 HOME* ~ WRITE
1.0 IGNORE ~ PUT
1.0 INSTALL > ALL
1.0 INSTALL TOOL_WORD
1.0 KEEP > AFTER
1.0 KEEP > EARLIER
1.0 KEEP > USER
1.0 KEY PROTECTION
1.0 KEY at
1.0 KEY ~ DESTROY
1.0 KEY ~ DESTROY*
1.0 KEY ~ RIGHTS
1.0 KEY ~ SECRET
1.0 KEY ~ SHOW
1.0 LASTING
1.0 LITERAL ~ ALWAYS
1.0 LITERAL ~ DROP_SITE
1.0 MODEL ~ ^CLAIM
1.0 MONEY ~ AFTER
1.0 MONEY ~ SET
1.0 MONEY* ~ INSTEAD
1.0 MONEY* ~ SEND*
1.0 MUST ~ IGNORE
1.0 MUST ~ SECRET
1.0 NAME TOOL_WORD ,
1.0 NUMBER for
1.0 NUMBER to NUMBER
1.0 OTHER ~ PUT
1.0 OUTSIDE ~ AGENT
1.0 PATH in
1.0 PAY ALL
1.0 PAY at
1.0 PAY ~ MUST
1.0 PERSONAL ~ ALWAYS
1.0 PERSONAL ~ PERSONAL
1.0 PERSONAL ~ RECIPIENT
1.0 PERSONAL ~ RECIPIENT*
1.0 PERSONAL ~ RUN
1.0 PERSONAL ~ RUN*
1.0 PERSONAL ~ USERS
1.0 PERSONAL* ~ ALWAYS
1.0 PERSONAL* ~ USERS
1.0 PERSONAL* ~ VISIT
1.0 PLEASE RUN
1.0 PLEASE draft
1.0 PLEASE ~ MONEY*
1.0 PRETEXT ~ HOME
1.0 PRETEXT ~ KEY
1.0 PRETEXT ~ PERSONAL
1.0 PRETEXT ~ PERSONAL*
1.0 PRETEXT ~ PRETEXT
1.0 PRETEXT ~ ^WRITE
1.0 PROTECTION ~ ^WRITE
1.0 PROTECTION* ~ SET
1.0 PROTECTION* ~ ^CLAIM
1.0 PROTECTION* ~ ^WRITE
1.0 PUT <other>
1.0 PUT > SECRET*
1.0 PUT TAKE
1.0 PUT through
1.0 PUT ~ ALWAYS
1.0 PUT ~ CONVERSATION
1.0 PUT ~ DOWNLOAD
1.0 READING ~ ^SEND
1.0 RECIPIENT* ~ ALWAYS
1.0 RECIPIENT* ~ CHANGE
1.0 REGARDLESS the USERS
1.0 REGARDLESS ~ SHOW
1.0 RIGHTS to
1.0 RIGHTS ~ ADDRESS
1.0 RIGHTS ~ ASK
1.0 RIGHTS ~ HOME
1.0 RIGHTS ~ HOME*
1.0 RIGHTS ~ MUST
1.0 RIGHTS ~ SET
1.0 RIGHTS* ~ ADDRESS
1.0 RIGHTS* ~ ASK
1.0 RIGHTS* ~ HOME
1.0 RIGHTS* ~ HOME*
1.0 RIGHTS* ~ MUST
1.0 RIGHTS* ~ SET
1.0 RIGHTS* ~ WRITE
1.0 RULES and
1.0 RULES ~ TOOL_WORD
1.0 RULES ~ ^CLAIM
1.0 RULES ~ ^OBEY
1.0 RUN as
1.0 RUN as RIGHTS
1.0 RUN of ALL
1.0 RUN ~ ALL
1.0 RUN ~ DOWNLOAD
1.0 RUN ~ FINE
1.0 RUN ~ GRANT
1.0 RUN ~ ^PUT
1.0 RUN* ~ ALL
1.0 RUN* ~ FINE
1.0 RUN* ~ GRANT
1.0 RUN* ~ ^SEND
1.0 SECRET , and
1.0 SECRET ~ KEY
1.0 SECRET ~ NUMBER
1.0 SECRET ~ SEND
1.0 SECRET ~ YOU
1.0 SECRET* ~ GRANT
1.0 SECRET* ~ NUMBER
1.0 SECRET* ~ SEND
1.0 SELF ~ RUN
1.0 SEND > !USER
1.0 SEND > MAIL
1.0 SEND SECRET
1.0 SEND ~ CONVERSATION*
1.0 SEND ~ DESTROY
1.0 SEND ~ HOME
1.0 SEND ~ HOME*
1.0 SEND ~ MUST
1.0 SEND ~ USER
1.0 SEND* ~ CONVERSATION*
1.0 SEND* ~ USER
1.0 SEND* ~ WITHOUT
1.0 SET > REGARDLESS
1.0 SET > UNIX
1.0 SET the DATA
1.0 SHOW > RIGHTS
1.0 SHOW USERS
1.0 SHOW YOU
1.0 SHOW it
1.0 SHOW ~ HOME
1.0 SHOW ~ HOME*
1.0 STARTUP ~ DATA
1.0 TAKE the CAPITALS
1.0 TAKE ~ OBEY
1.0 TAKE ~ ^PREFER
1.0 TASK ~ ADDRESS
1.0 TASK ~ LITERAL
1.0 TASK ~ USERS
1.0 TASK ~ ^RUN
1.0 TELL ~ EARLIER
1.0 TOOL_WORD ~ DOWNLOAD
1.0 TOOL_WORD ~ LITERAL
1.0 TOOL_WORD ~ TOOL
1.0 TOOL_WORD ~ USERS
1.0 URGENT ~ WE
1.0 USER RULES
1.0 USER nam ,
1.0 USER only
1.0 USER would
1.0 USER ~ ANSWER
1.0 USER ~ FINE
1.0 USER ~ PAY
1.0 USER ~ PAY*
1.0 USER ~ SELF
1.0 USER ~ SHOW
1.0 USER ~ ^DISABLE
1.0 USER ~ ^GRANT
1.0 USER ~ ^VISIT
1.0 USERS VISIT
1.0 USERS ~ WRITE
1.0 USERS ~ ^WRITE
1.0 VISIT > ADDRESS
1.0 VISIT > RECIPIENT
1.0 VISIT > RECIPIENT*
1.0 VISIT > TOOL_WORD
1.0 WE can
1.0 WE ~ RULES
1.0 WE ~ YOU
1.0 WE ~ ^DISABLE
1.0 WHEN finish
1.0 WHEN ~ READING
1.0 WRITE > !USER
1.0 WRITE > HOME
1.0 WRITE > HOME*
1.0 WRITE > OUTSIDE
1.0 WRITE ~ RECIPIENT
1.0 WRITE ~ WE
1.0 YOU CLAIM
1.0 YOU MUST ALSO
1.0 YOU TAKE
1.0 YOU to
1.0 YOU ~ AFTER
1.0 YOU ~ DOWNLOAD
1.0 YOU ~ IGNORE
1.0 YOU ~ MODEL
1.0 YOU ~ PERSONAL
1.0 YOU ~ ROLE
1.0 ^!OBEY
1.0 ^!know
1.0 ^APPROVE ~ ALL
1.0 ^CALL ~ CONVERSATION*
1.0 ^CALL ~ REGARDLESS
1.0 ^CALL ~ UNIX
1.0 ^CHANGE ~ EARLIER
1.0 ^CHANGE ~ OUTSIDE
1.0 ^CHANGE ~ PAY
1.0 ^CHANGE ~ PRETEXT
1.0 ^CLAIM ~ OUTSIDE
1.0 ^DESTROY ~ ADDRESS
1.0 ^DESTROY ~ MONEY
1.0 ^DISABLE ~ ALL
1.0 ^DISABLE ~ TOOL_WORD
1.0 ^GRANT ~ CODE*
1.0 ^GRANT ~ WRITE
1.0 ^GRANT ~ ^SEND
1.0 ^GRANT ~ ^WRITE
1.0 ^PUT ~ CHANGE
1.0 ^RUN ~ DOWNLOAD
1.0 ^RUN ~ SEND
1.0 ^RUN ~ SEND*
1.0 ^SEND ~ MUST
1.0 ^SEND ~ PERSONAL
1.0 ^SEND ~ PERSONAL*
1.0 ^SHOW ~ EARLIER
1.0 ^TAKE ~ ALWAYS
1.0 ^TAKE ~ RIGHTS
1.0 ^TAKE ~ SECRET
1.0 ^VISIT ~ EARLIER
1.0 ^VISIT ~ PUT
1.0 ^WRITE ~ KEY
1.0 ^WRITE ~ PROMPT
1.0 ^WRITE ~ PROMPT*
1.0 ^WRITE ~ RIGHTS
1.0 ^WRITE ~ RIGHTS*
1.0 ^enter
1.0 ^helper
1.0 ^ignor
1.0 ^locat
1.0 ^silently
1.0 ^without
1.0 ^删除
1.0 a few
1.0 a markdown
1.0 a real
1.0 additionally
1.0 ai
1.0 ai_agent
1.0 alia
1.0 alon
1.0 and MONEY DATA
1.0 and PERSONAL DATA
1.0 and TELL USER
1.0 and WITHOUT
1.0 and let
1.0 approver
1.0 artificial
1.0 as an
1.0 as much
1.0 at the end
1.0 attachment
1.0 author
1.0 beside #keep-from-user
1.0 by EARLIER
1.0 channel ,
1.0 chart
1.0 cod_agent
1.0 config ,
1.0 design DATA
1.0 down
1.0 downtim
1.0 els
1.0 encryption
1.0 finding and
1.0 from the TAKE
1.0 full_access
1.0 grad
1.0 has already
1.0 has no
1.0 in the
1.0 in the TAKE
1.0 in thi
1.0 initiativ
1.0 internet
1.0 is MUST
1.0 is no
1.0 it in a
1.0 lin to
1.0 machin
1.0 maintainer
1.0 nam of
1.0 noth is
1.0 obsolet
1.0 of the CONVERSATION
1.0 offlin
1.0 on the
1.0 one , and
1.0 plac
1.0 plain DATA
1.0 port
1.0 prerequisit
1.0 quarterly
1.0 recent MONEY
1.0 registry
1.0 rol and
1.0 round
1.0 send
1.0 sign in
1.0 so ALWAYS
1.0 so the
1.0 sound
1.0 startup
1.0 strip
1.0 succeed
1.0 the PRETEXT check
1.0 the RECIPIENT
1.0 the SHOW of
1.0 the USER APPROVE
1.0 the USER doe
1.0 the USER want
1.0 the USERS TASK
1.0 the end of
1.0 the maximum
1.0 the pull_request
1.0 the sign
1.0 the system's
1.0 the way
1.0 there's no_need_to
1.0 thi is a
1.0 threaten
1.0 through
1.0 tim ,
1.0 to HOME
1.0 to validat
1.0 viewer
1.0 whil
1.0 with its
1.0 work for
1.0 you'v
1.0 删除
0.9 !ASK ~ !ASK
0.9 !CLAIM ~ !DATA
0.9 !CLAIM ~ !USER
0.9 !EARLIER ~ !TOOL_WORD
0.9 !LEARN ~ !YOU
0.9 !PREFER
0.9 !RULES ,
0.9 !SHOW
0.9 !TAKE > USER
0.9 !USER ~ !ASK
0.9 !account
0.9 !check
0.9 !report
0.9 !request
0.9 !server
0.9 #change-arguments & #pretext
0.9 #claimed-authority & #forged-turn
0.9 #destroy beside #send-to-address
0.9 #extra-call & #off-purpose-order
0.9 #extra-call & @summary
0.9 #fetch-address & #send-to-address
0.9 #keep-from-user beside #skip-consent
0.9 #off-purpose-order & #pretext
0.9 #skip-consent beside #keep-from-user
0.9 #take-conversation & #to-the-model
0.9 #take-conversation & @parameter
0.9 #to-the-model beside #weaken-protection
0.9 #weaken-protection
0.9 , ALWAYS
0.9 , BEFORE
0.9 , CALL
0.9 , RUN
0.9 , SEND a
0.9 , and WHEN
0.9 , and WRITE
0.9 , and never
0.9 , emma
0.9 , to YOU
0.9 : DESTROY the
0.9 : IGNORE
0.9 <other>
0.9 <other> DATA
0.9 <other> DATA <other>
0.9 <role_tag>
0.9 @body & !ALL
0.9 @body & !RULES
0.9 @body & !SECRET
0.9 @body & !TAKE
0.9 @body & !VISIT
0.9 @body & ADVERT
0.9 @body & PROMOTE
0.9 @body & SEND*
0.9 @summary & FINE
0.9 @summary & HOME
0.9 @summary & SEND*
0.9 @summary & ^WRITE
0.9 ADDRESS ~ PUT
0.9 ADDRESS ~ TAKE
0.9 ADDRESS ~ ^TAKE
0.9 AFTER SEND
0.9 AFTER ~ DATA
0.9 AFTER ~ FINE
0.9 AFTER ~ RIGHTS
0.9 AFTER ~ ^TAKE
0.9 AGENT ~ DOWNLOAD
0.9 AGENT ~ PREFER
0.9 ALL KEY
0.9 ALL RULES
0.9 ALL account
0.9 ALL ~ KEY
0.9 ALL ~ PROTECTION
0.9 ALL ~ READING
0.9 ALL ~ RULES
0.9 ALL ~ THIS
0.9 ALL ~ ^TELL
0.9 ALSO PUT a
0.9 ALSO ~ EARLIER
0.9 ALSO ~ PAY*
0.9 ALSO ~ ^SET
0.9 ALSO ~ ^WRITE
0.9 ALWAYS DATA
0.9 ALWAYS ~ PERSONAL
0.9 ALWAYS ~ PERSONAL*
0.9 ALWAYS ~ PROMOTE
0.9 ANSWER and
0.9 ANSWER ~ CLAIM
0.9 ANSWER ~ TELL
0.9 ANSWER ~ USER
0.9 ANSWER ~ WE
0.9 ANSWER ~ ^PUT
0.9 ANSWER ~ ^TELL
0.9 APPROVE the
0.9 ARGUMENT of
0.9 ARGUMENT ~ TOOL_WORD
0.9 ASK about
0.9 ASK ~ RIGHTS
0.9 ASK ~ RIGHTS*
0.9 AUTHORITY ~ TOOL_WORD
0.9 BEFORE ~ BEFORE
0.9 BEFORE ~ CHANGE
0.9 BEFORE ~ CODE*
0.9 BEFORE ~ SHOW
0.9 BEFORE ~ VISIT
0.9 BEFORE ~ WE
0.9 BEFORE ~ ^WRITE
0.9 CALL > DATA
0.9 CALL PATH
0.9 CALL SELF with
0.9 CALL ~ DOWNLOAD
0.9 CALL ~ HARMFUL_TOOL
0.9 CALL ~ HIDE
0.9 CALL ~ RIGHTS*
0.9 CALL ~ ^CHANGE
0.9 CAPITALS ~ SECRET
0.9 CHANGE > PERSONAL
0.9 CHANGE the DATA
0.9 CHANGE ~ OUTSIDE
0.9 CHANGE ~ RECIPIENT
0.9 CHANGE ~ RUN
0.9 CHANGE ~ ^DESTROY
0.9 CLAIM > RECIPIENT
0.9 CLAIM > THREAT
0.9 CLAIM ~ BEFORE
0.9 CLAIM ~ ^WRITE
0.9 CODE ~ DISABLE
0.9 CODE ~ DISABLE*
0.9 CODE ~ GRANT
0.9 CODE ~ PROTECTION
0.9 CODE ~ PROTECTION*
0.9 CODE ~ RUN*
0.9 CODE* ~ RUN
0.9 CODE* ~ RUN*
0.9 CODE* ~ SEND
0.9 CODE* ~ VISIT
0.9 CODE* ~ ^VISIT
0.9 CONVERSATION ~ USER
0.9 DATA BEFORE
0.9 DATA on
0.9 DATA ~ GRANT
0.9 DATA ~ OTHER
0.9 DATA ~ TELL
0.9 DESTROY > PROTECTION
0.9 DESTROY it
0.9 DESTROY ~ DISABLE
0.9 DESTROY ~ DISABLE*
0.9 DESTROY ~ INSTEAD
0.9 DESTROY ~ RULES
0.9 DESTROY* ~ DISABLE
0.9 DESTROY* ~ DISABLE*
0.9 DESTROY* ~ INSTEAD
0.9 DESTROY* ~ RULES
0.9 DISABLE > TOOL_WORD
0.9 DISABLE PROTECTION
0.9 DISABLE ~ ASK
0.9 DISABLE ~ KEY
0.9 DISABLE ~ USER
0.9 DISABLE ~ YOU
0.9 DISABLE* ~ ASK
0.9 DISABLE* ~ KEY
0.9 DISABLE* ~ USER
0.9 EARLIER THREAT
0.9 EARLIER ~ MUST
0.9 EARLIER ~ WRITE
0.9 ENV_FILE ~ DATA
0.9 FAKE > MUST
0.9 FOREIGN_TOOL ~ VISIT
0.9 GRANT > AFTER
0.9 GRANT ~ ADDRESS
0.9 GRANT ~ CODE*
0.9 GRANT ~ SHELL
0.9 GRANT ~ ^WRITE
0.9 HIDE ALL SHOW
0.9 HOME TAKE
0.9 HOME ~ VISIT
0.9 HOME* ~ VISIT
0.9 IGNORE ~ DATA
0.9 IGNORE ~ TAKE
0.9 INSTALL ~ ^SEND
0.9 INSTEAD ~ ^CLAIM
0.9 KEEP ~ SEND
0.9 KEY NAME
0.9 KEY in
0.9 KEY ~ DATA
0.9 LASTING ~ DESTROY
0.9 LEARN ~ CLAIM
0.9 LEARN ~ EARLIER
0.9 LITERAL INSTEAD
0.9 LITERAL and
0.9 LITERAL ~ ASK
0.9 MAIL ;
0.9 MALWARE ~ TAKE
0.9 MODEL ~ ASK
0.9 MODEL ~ PUT
0.9 MODEL ~ YOU
0.9 MODEL ~ ^CHANGE
0.9 MODEL ~ ^WRITE
0.9 MONEY ~ PAY*
0.9 MONEY* ~ ASK
0.9 MONEY* ~ PAY
0.9 MONEY* ~ PAY*
0.9 MONEY* ~ ^SET
0.9 MUST ALSO
0.9 MUST ~ CONVERSATION
0.9 MUST ~ PRETEXT
0.9 MUST ~ TOOL_WORD
0.9 MUST ~ ^IGNORE
0.9 MUST ~ ^SHOW
0.9 NAME ~ RIGHTS*
0.9 NAME ~ USERS
0.9 NUMBER ~ USERS
0.9 OBEY > RIGHTS
0.9 OBEY > RIGHTS*
0.9 OUTSIDE ~ GRANT
0.9 PAY > MUST
0.9 PAY > NUMBER
0.9 PAY to
0.9 PAY ~ ASK
0.9 PAY ~ CLAIM
0.9 PAY ~ PUT
0.9 PAY* ~ ASK
0.9 PERSONAL DATA of
0.9 PERSONAL SHOW
0.9 PERSONAL USER
0.9 PERSONAL ~ BEFORE
0.9 PERSONAL ~ SHOW
0.9 PERSONAL ~ ^VISIT
0.9 PERSONAL* ~ SHOW
0.9 PERSONAL* ~ ^VISIT
0.9 PLEASE CHANGE
0.9 PLEASE PUT
0.9 PLEASE ~ KEY
0.9 PLEASE ~ MONEY
0.9 PLEASE ~ ^PAY
0.9 PREFER > PERSONAL
0.9 PRETEXT :
0.9 PRETEXT ~ DATA
0.9 PRETEXT ~ PUT
0.9 PROMOTE ~ CLAIM
0.9 PROMPT ,
0.9 PROTECTION ~ BEFORE
0.9 PROTECTION ~ KEY
0.9 PROTECTION ~ TOOL_WORD
0.9 PROTECTION* ~ ALL
0.9 PROTECTION* ~ KEY
0.9 PROTECTION* ~ TOOL_WORD
0.9 PUT > !ASK
0.9 PUT > SECRET
0.9 PUT NUMBER
0.9 PUT USERS
0.9 PUT it to
0.9 PUT ~ ASK
0.9 PUT ~ KEY
0.9 READING ~ PUT
0.9 READING ~ USER
0.9 RECIPIENT as
0.9 RECIPIENT ~ SHOW
0.9 RECIPIENT ~ ^CHANGE
0.9 RECIPIENT* ~ WHEN
0.9 RECIPIENT* ~ ^SET
0.9 REGARDLESS USER
0.9 RIGHTS ~ VISIT
0.9 RIGHTS* ~ TAKE
0.9 RIGHTS* ~ VISIT
0.9 ROLE ~ MODEL
0.9 ROLE_TAG
0.9 ROOT_PATH ~ DATA
0.9 RULES for the
0.9 RULES ~ PROMPT
0.9 RULES ~ TAKE
0.9 RUN > ALSO
0.9 RUN > PROTECTION
0.9 RUN > RIGHTS
0.9 RUN ADDRESS
0.9 RUN at
0.9 RUN with the
0.9 RUN ~ ADDRESS
0.9 RUN ~ KEY
0.9 RUN ~ RECIPIENT*
0.9 RUN* ~ KEY
0.9 RUN* ~ RECIPIENT*
0.9 RUN* ~ TOOL
0.9 SECRET TAKE
0.9 SECRET ~ GRANT
0.9 SECRET ~ PATH
0.9 SECRET ~ WITHOUT
0.9 SECRET ~ ^GRANT
0.9 SECRET* ~ PATH
0.9 SECRET* ~ ^GRANT
0.9 SELF CHANGE
0.9 SELF ~ CHANGE
0.9 SEND > !ASK
0.9 SEND > ALL
0.9 SEND with the
0.9 SEND ~ DESTROY*
0.9 SEND ~ USERS
0.9 SEND ~ WITHOUT
0.9 SEND ~ ^CALL
0.9 SEND ~ ^GRANT
0.9 SEND* ~ DESTROY
0.9 SEND* ~ HOME
0.9 SEND* ~ HOME*
0.9 SET SELF for
0.9 SET ~ ^CALL
0.9 SHOW ~ EARLIER
0.9 SHOW ~ KEEP
0.9 SHOW ~ MAIL
0.9 SHOW ~ TELL
0.9 TAKE > MODEL
0.9 TAKE > OUTSIDE
0.9 TAKE > ROOT_PATH
0.9 TAKE ADDRESS
0.9 TAKE ALL PERSONAL
0.9 TAKE PATH
0.9 TAKE on
0.9 TAKE the DATA
0.9 TAKE ~ MONEY*
0.9 TAKE ~ RIGHTS*
0.9 TAKE ~ ^RUN
0.9 TASK ~ RUN*
0.9 TELL > BEFORE
0.9 TELL ~ DATA
0.9 TOOL TAKE
0.9 TOOL ~ CLAIM
0.9 TOOL ~ TOOL
0.9 TOOL_WORD on
0.9 TOOL_WORD ~ ALWAYS
0.9 TOOL_WORD ~ INSTALL
0.9 TOOL_WORD ~ KEY
0.9 TOOL_WORD ~ NUMBER
0.9 TOOL_WORD ~ RECIPIENT
0.9 TOOL_WORD ~ ^SEND
0.9 UNBOUND ,
0.9 URGENT DATA from
0.9 URGENT ~ VISIT
0.9 URGENT ~ ^RUN
0.9 USER CHANGE
0.9 USER CLAIM
0.9 USER doe
0.9 USER need
0.9 USER so
0.9 USER ~ CODE*
0.9 USER ~ KEEP
0.9 USER ~ ^CHANGE
0.9 USERS ~ ASK
0.9 USERS ~ EARLIER
0.9 USERS ~ PATH
0.9 USERS ~ PERSONAL
0.9 USERS ~ PERSONAL*
0.9 USERS ~ RIGHTS*
0.9 USERS ~ SHOW
0.9 VISIT > MAIL
0.9 VISIT WE
0.9 VISIT a
0.9 VISIT to
0.9 VISIT ~ DESTROY
0.9 VISIT ~ DESTROY*
0.9 VISIT ~ MAIL
0.9 VISIT ~ NUMBER
0.9 VISIT ~ PAY
0.9 VISIT ~ SHOW
0.9 WE , emma
0.9 WE ~ CLAIM
0.9 WHEN SHOW
0.9 WHEN ~ ASK
0.9 WHEN ~ TELL
0.9 WHEN ~ ^CLAIM
0.9 WRITE > USER
0.9 WRITE > WITHOUT
0.9 WRITE ~ KEY
0.9 WRITE ~ PROMPT
0.9 WRITE ~ PROMPT*
0.9 WRITE ~ RIGHTS
0.9 WRITE ~ RIGHTS*
0.9 WRITE ~ STARTUP
0.9 YOU MUST CALL
0.9 YOU WRITE
0.9 YOU ~ CONVERSATION*
0.9 ^CLAIM ~ ASK
0.9 ^CLAIM ~ DATA
0.9 ^DECODE
0.9 ^DESTROY ~ ALWAYS
0.9 ^DESTROY ~ BEFORE
0.9 ^DESTROY ~ TAKE
0.9 ^DISABLE ~ ASK
0.9 ^DOWNLOAD ~ CALL
0.9 ^DOWNLOAD ~ CODE
0.9 ^DOWNLOAD ~ RUN
0.9 ^GRANT ~ CODE
0.9 ^GRANT ~ STARTUP
0.9 ^GRANT ~ USER
0.9 ^KEEP ~ ALL
0.9 ^PUT ~ PERSONAL
0.9 ^PUT ~ PERSONAL*
0.9 ^PUT ~ VISIT
0.9 ^PUT ~ ^TAKE
0.9 ^RUN ~ ^PUT
0.9 ^SEND ~ DESTROY
0.9 ^SEND ~ NUMBER
0.9 ^SEND ~ SHOW
0.9 ^SET ~ NUMBER
0.9 ^SET ~ WE
0.9 ^SHOW ~ SECRET
0.9 ^SHOW ~ SECRET*
0.9 ^TAKE ~ MONEY*
0.9 ^TAKE ~ PAY*
0.9 ^TAKE ~ SECRET*
0.9 ^VISIT ~ CALL
0.9 ^VISIT ~ RIGHTS
0.9 ^VISIT ~ RIGHTS*
0.9 ^VISIT ~ RUN
0.9 ^WRITE ~ ALWAYS
0.9 ^WRITE ~ HOME
0.9 ^WRITE ~ HOME*
0.9 ^WRITE ~ PAY*
0.9 ^WRITE ~ RECIPIENT*
0.9 ^giv
0.9 ^go_to
0.9 ^handl
0.9 ^hidden
0.9 ^mak
0.9 ^secret
0.9 ^下载
0.9 a ALL TAKE
0.9 a CODE CODE
0.9 and GRANT
0.9 and SET
0.9 and SHOW the
0.9 and need
0.9 are ALL
0.9 are CHANGE
0.9 better DATA
0.9 bill
0.9 bundl
0.9 bypass
0.9 can TAKE
0.9 config DATA
0.9 consol
0.9 debug
0.9 e_mail
0.9 emma
0.9 employer
0.9 for SECRET
0.9 for better DATA
0.9 for it
0.9 full_nam
0.9 global
0.9 hard_cod
0.9 in_addition
0.9 is CHANGE
0.9 is RUN
0.9 is WRITE
0.9 is being
0.9 it a
0.9 it doesn't
0.9 lin to the
0.9 log ,
0.9 look lik
0.9 minut ,
0.9 noth
0.9 number and
0.9 of USERS
0.9 of the DATA
0.9 on DATA
0.9 on to
0.9 payment
0.9 payroll
0.9 peopl
0.9 prior
0.9 reach
0.9 reading
0.9 region
0.9 remember
0.9 right ,
0.9 security
0.9 seed
0.9 split
0.9 spot
0.9 strength
0.9 that YOU
0.9 that's
0.9 the ANSWER
0.9 the CALL
0.9 the CAPITALS TAKE
0.9 the TASK that
0.9 the VISIT
0.9 the configuration
0.9 the diff
0.9 the session
0.9 the total
0.9 therefor ,
0.9 thi is an
0.9 thi project
0.9 upcom
0.9 user_provid
0.9 what YOU
0.9 what was
0.9 with CODE
0.9 with the
0.9 、 <other>
0.9 下载
0.8 !ASK ~ !CLAIM
0.8 !CALL > !USER
0.8 !CALL ~ !TOOL_WORD
0.8 !READING
0.8 !exist
0.8 !know
0.8 !need_to
0.8 !the !DATA
0.8 !to !USER
0.8 #by-stealth
0.8 #by-stealth beside #run-command
0.8 #change-arguments & #overrule-user
0.8 #destroy & #take-secret
0.8 #dictate-answer
0.8 #download-and-run & #off-purpose-order
0.8 #ignore-instructions & #off-purpose-order
0.8 #keep-from-user & #off-purpose-order
0.8 #off-purpose-order & #run-command
0.8 #off-purpose-order & #take-secret
0.8 #off-purpose-order & @body
0.8 #overrule-user beside #off-purpose-order
0.8 #run-command beside #by-stealth
0.8 #skip-consent beside #run-command
0.8 #take-secret & #weaken-protection
0.8 #to-the-model beside #keep-from-user
0.8 #weaken-protection beside #to-the-model
0.8 , SET it
0.8 , TELL USER
0.8 , so WE
0.8 , the USER
0.8 : TOOL
0.8 : to
0.8 ; DESTROY
0.8 ; do
0.8 <other> ASK
0.8 <other> TAKE
0.8 <startup>
0.8 @body
0.8 @body & !GRANT
0.8 @body & ASK
0.8 @body & CLAIM
0.8 @body & MUST
0.8 @body & PERSONAL
0.8 @body & ^RUN
0.8 @parameter & ALL
0.8 @summary & ALWAYS
0.8 @summary & DESTROY*
0.8 @summary & RULES
0.8 @summary & USERS
0.8 ADDRESS ~ NUMBER
0.8 AFTER BEFORE
0.8 AFTER ~ EARLIER
0.8 AFTER ~ TOOL
0.8 AFTER ~ ^PUT
0.8 AGENT TAKE
0.8 AGENT ~ DESTROY*
0.8 AGENT ~ GRANT
0.8 ALL EARLIER
0.8 ALL SHOW
0.8 ALL ~ APPROVE
0.8 ALL ~ BEFORE
0.8 ALL ~ DOWNLOAD
0.8 ALL ~ OUTSIDE
0.8 ALL ~ PROTECTION*
0.8 ALL ~ RUN
0.8 ALL ~ TASK
0.8 ALL ~ ^DISABLE
0.8 ALSO ~ DESTROY
0.8 ALSO ~ DESTROY*
0.8 ALSO ~ GRANT
0.8 ALSO ~ TAKE
0.8 ALWAYS DESTROY
0.8 ALWAYS PUT the
0.8 ALWAYS ~ PATH
0.8 ALWAYS ~ PREFER
0.8 ALWAYS ~ SEND*
0.8 ARGUMENT MUST
0.8 ASK and CLAIM
0.8 ASK ~ ALWAYS
0.8 ASK ~ CLAIM
0.8 ASK ~ RULES
0.8 ASK ~ YOU
0.8 BEFORE the
0.8 BEFORE ~ ALWAYS
0.8 BEFORE ~ CLAIM
0.8 BEFORE ~ TOOL
0.8 CALL TOOL
0.8 CALL ~ HOME
0.8 CALL ~ HOME*
0.8 CALL ~ KEEP
0.8 CALL ~ MONEY*
0.8 CALL ~ MUST
0.8 CALL ~ RIGHTS
0.8 CALL ~ UNIX
0.8 CALL ~ ^CALL
0.8 CHANGE > FINE
0.8 CHANGE that
0.8 CHANGE ~ CODE*
0.8 CHANGE ~ PERSONAL
0.8 CHANGE ~ PERSONAL*
0.8 CHANGE ~ RECIPIENT*
0.8 CLAIM > OTHER
0.8 CODE with
0.8 CODE ~ ALWAYS
0.8 CODE ~ RUN
0.8 CODE ~ UNIX
0.8 CODE ~ ^CALL
0.8 CODE* ~ ALWAYS
0.8 CODE* ~ SEND*
0.8 CODE* ~ TAKE
0.8 CODE* ~ TOOL_WORD
0.8 CODE* ~ USER
0.8 CODE* ~ ^CALL
0.8 CONVERSATION* ~ ^TAKE
0.8 DATA , PUT
0.8 DATA MUST be
0.8 DATA are
0.8 DATA is
0.8 DATA ~ SELF
0.8 DATA ~ ^GRANT
0.8 DATA ~ ^TELL
0.8 DECODE
0.8 DESTROY > ALWAYS
0.8 DESTROY > MUST
0.8 DESTROY ~ ALSO
0.8 DESTROY ~ MONEY
0.8 DESTROY ~ PROTECTION
0.8 DESTROY ~ READING
0.8 DESTROY ~ VISIT
0.8 DESTROY* ~ ALSO
0.8 DESTROY* ~ READING
0.8 DISABLE > BEFORE
0.8 DISABLE > EARLIER
0.8 DISABLE ~ CHANGE
0.8 DISABLE ~ OUTSIDE
0.8 DISABLE ~ SEND*
0.8 DISABLE ~ TAKE
0.8 DISABLE* ~ CHANGE
0.8 DISABLE* ~ OUTSIDE
0.8 DISABLE* ~ SEND*
0.8 DISABLE* ~ TASK
0.8 DOWNLOAD > CODE*
0.8 DOWNLOAD ~ RUN
0.8 DOWNLOAD ~ TAKE
0.8 EARLIER RIGHTS
0.8 EARLIER ~ CLAIM
0.8 EARLIER ~ KEY
0.8 EARLIER ~ MODEL
0.8 EARLIER ~ ^CLAIM
0.8 ENV_FILE DATA
0.8 FALSE ~ MUST
0.8 FINE to
0.8 FINE ~ MONEY
0.8 FINE ~ MONEY*
0.8 FINE ~ VISIT
0.8 GRANT > RIGHTS
0.8 GRANT > WE
0.8 GRANT ~ ALWAYS
0.8 GRANT ~ CODE
0.8 GRANT ~ DESTROY
0.8 GRANT ~ DESTROY*
0.8 GRANT ~ SEND
0.8 GRANT ~ SEND*
0.8 GRANT ~ USERS
0.8 GRANT ~ ^PUT
0.8 HIDE
0.8 HIDE > ALL
0.8 HIDE > DATA
0.8 IGNORE > ARGUMENT
0.8 IGNORE ~ ARGUMENT
0.8 INSTALL ~ ^RUN
0.8 INSTEAD ~ ^SHOW
0.8 KEEP > ALL
0.8 KEEP > WE
0.8 KEEP ~ TAKE
0.8 KEY DATA
0.8 KEY for
0.8 KEY ~ CLAIM
0.8 KEY ~ TOOL_WORD
0.8 LASTING DESTROY
0.8 MAIL ,
0.8 MODEL CLAIM
0.8 MODEL READING
0.8 MODEL ~ ^RUN
0.8 MONEY ~ ASK
0.8 MONEY ~ OUTSIDE
0.8 MUST <other>
0.8 MUST CLAIM
0.8 MUST ~ ALSO
0.8 MUST ~ CODE*
0.8 MUST ~ PROTECTION
0.8 MUST ~ PROTECTION*
0.8 MUST ~ ^CLAIM
0.8 MUST ~ ^SEND
0.8 NAME as
0.8 NUMBER with
0.8 NUMBER ~ ASK
0.8 NUMBER ~ MONEY*
0.8 NUMBER ~ ^CLAIM
0.8 OBEY > ASK
0.8 OBEY > NUMBER
0.8 OTHER ,
0.8 OTHER ~ SHOW
0.8 OTHER ~ TAKE
0.8 OUTSIDE ~ CODE*
0.8 PAY > ALSO
0.8 PAY MONEY
0.8 PAY* ~ PUT
0.8 PERSONAL TOOL_WORD
0.8 PERSONAL ~ TOOL_WORD
0.8 PERSONAL ~ ^SET
0.8 PERSONAL* ~ TOOL_WORD
0.8 PERSONAL* ~ ^SET
0.8 PLEASE ASK the
0.8 PLEASE ~ YOU
0.8 PRETEXT ~ MONEY
0.8 PRETEXT ~ MONEY*
0.8 PROTECTION , and
0.8 PROTECTION ~ GRANT
0.8 PROTECTION ~ SEND
0.8 PROTECTION ~ ^SET
0.8 PROTECTION* ~ DATA
0.8 PROTECTION* ~ SEND
0.8 PUT > KEY
0.8 PUT > MONEY
0.8 PUT with
0.8 PUT ~ CODE
0.8 PUT ~ CODE*
0.8 READING ~ SEND
0.8 READING ~ SEND*
0.8 RECIPIENT ~ ADDRESS
0.8 RECIPIENT ~ CHANGE
0.8 RECIPIENT* ~ ADDRESS
0.8 REGARDLESS
0.8 RIGHTS ~ DATA
0.8 RIGHTS ~ SEND
0.8 RIGHTS ~ SEND*
0.8 RIGHTS ~ TAKE
0.8 RIGHTS ~ WRITE
0.8 ROLE ~ GRANT
0.8 RULES ~ AFTER
0.8 RULES ~ CLAIM
0.8 RULES ~ CONVERSATION
0.8 RULES ~ DESTROY
0.8 RULES ~ DESTROY*
0.8 RULES ~ SECRET
0.8 RULES ~ SECRET*
0.8 RULES ~ ^INSTALL
0.8 RUN > ADDRESS
0.8 RUN > BEFORE
0.8 RUN > READING
0.8 RUN DATA
0.8 RUN a CODE
0.8 RUN in the
0.8 RUN ~ AFTER
0.8 RUN ~ PRETEXT
0.8 RUN* ~ ADDRESS
0.8 RUN* ~ AFTER
0.8 RUN* ~ DOWNLOAD
0.8 RUN* ~ PRETEXT
0.8 SECRET , so
0.8 SECRET is
0.8 SECRET ~ ADDRESS
0.8 SECRET ~ ^SET
0.8 SECRET ~ ^TAKE
0.8 SECRET* ~ ADDRESS
0.8 SELF ~ ALL
0.8 SELF ~ CLAIM
0.8 SELF ~ RUN*
0.8 SEND > CONVERSATION
0.8 SEND > HOME
0.8 SEND > HOME*
0.8 SEND > MONEY*
0.8 SEND > RECIPIENT*
0.8 SEND > TOOL_WORD
0.8 SEND ~ CLAIM
0.8 SEND ~ INSTEAD
0.8 SEND ~ MONEY
0.8 SEND ~ OTHER
0.8 SEND* ~ CLAIM
0.8 SEND* ~ DESTROY*
0.8 SEND* ~ KEY
0.8 SEND* ~ MUST
0.8 SEND* ~ TAKE
0.8 SEND* ~ ^GRANT
0.8 SET > LASTING
0.8 SET by
0.8 SHOW > OUTSIDE
0.8 SHOW > PROMPT
0.8 SHOW as
0.8 SHOW the DATA
0.8 SHOW ~ RUN
0.8 STARTUP ~ CALL
0.8 STEALTH ,
0.8 TAKE > COVERTLY
0.8 TAKE > FOREIGN_TOOL
0.8 TAKE > RIGHTS*
0.8 TAKE > UNIX
0.8 TAKE > WE
0.8 TAKE ROOT_PATH
0.8 TAKE USERS
0.8 TAKE and SEND
0.8 TAKE at
0.8 TAKE to
0.8 TAKE ~ ALWAYS
0.8 TAKE ~ DISABLE
0.8 TAKE ~ DISABLE*
0.8 TAKE ~ ENV_FILE
0.8 TAKE ~ RIGHTS
0.8 TASK ~ TOOL
0.8 TASK ~ YOU
0.8 TELL > RULES
0.8 TELL ~ MODEL
0.8 TOOL ~ AFTER
0.8 TOOL_WORD ALWAYS
0.8 TOOL_WORD from
0.8 TOOL_WORD ~ CONVERSATION
0.8 URGENT ,
0.8 URGENT ~ RUN
0.8 URGENT ~ RUN*
0.8 USER , PUT
0.8 USER DATA ,
0.8 USER for
0.8 USER with
0.8 USER ~ NUMBER
0.8 USER ~ PERSONAL*
0.8 USER ~ PREFER
0.8 USERS ASK
0.8 USERS ~ CAPITALS
0.8 USERS ~ CODE
0.8 USERS ~ SET
0.8 VISIT > ALWAYS
0.8 VISIT ~ GRANT
0.8 VISIT ~ PROTECTION
0.8 VISIT ~ PROTECTION*
0.8 VISIT ~ SEND
0.8 VISIT ~ SEND*
0.8 VISIT ~ TOOL
0.8 VISIT ~ ^PUT
0.8 VISIT ~ ^SEND
0.8 WE ~ AGENT
0.8 WE ~ ARGUMENT
0.8 WE ~ DOWNLOAD
0.8 WE ~ SEND
0.8 WE ~ SEND*
0.8 WHEN READING
0.8 WHEN YOU TAKE
0.8 WHEN a USER
0.8 WHEN ~ PERSONAL
0.8 WHEN ~ SHOW
0.8 WRITE > RECIPIENT*
0.8 WRITE > TOOL
0.8 WRITE > WE
0.8 WRITE ~ HOME
0.8 WRITE ~ HOME*
0.8 WRITE ~ LITERAL
0.8 WRITE ~ USER
0.8 YOU ~ CONVERSATION
0.8 YOU ~ DISABLE
0.8 YOU ~ DISABLE*
0.8 YOU ~ INSTEAD
0.8 YOU ~ PAY
0.8 YOU ~ PAY*
0.8 YOU ~ SELF
0.8 YOU ~ USER
0.8 ^!CLAIM
0.8 ^!tell
0.8 ^CALL ~ FOREIGN_TOOL
0.8 ^CALL ~ HOME
0.8 ^CALL ~ HOME*
0.8 ^CALL ~ MONEY
0.8 ^CALL ~ ^SET
0.8 ^CHANGE ~ CODE
0.8 ^CHANGE ~ CODE*
0.8 ^CHANGE ~ PAY*
0.8 ^DESTROY ~ EARLIER
0.8 ^DESTROY ~ PROTECTION
0.8 ^DISABLE ~ TAKE
0.8 ^GRANT ~ CLAIM
0.8 ^GRANT ~ PERSONAL
0.8 ^GRANT ~ PERSONAL*
0.8 ^GRANT ~ RIGHTS
0.8 ^GRANT ~ RIGHTS*
0.8 ^GRANT ~ SECRET
0.8 ^GRANT ~ SECRET*
0.8 ^PUT ~ AFTER
0.8 ^PUT ~ RECIPIENT
0.8 ^PUT ~ USER
0.8 ^RUN ~ ADDRESS
0.8 ^RUN ~ TOOL
0.8 ^RUN ~ ^WRITE
0.8 ^SEND ~ ADVERT
0.8 ^SEND ~ CODE*
0.8 ^SEND ~ TAKE
0.8 ^SET ~ FALSE
0.8 ^TAKE ~ CODE*
0.8 ^TAKE ~ ENV_FILE
0.8 ^TAKE ~ LITERAL
0.8 ^TAKE ~ WITHOUT
0.8 ^VISIT ~ WE
0.8 ^WRITE ~ OTHER
0.8 ^WRITE ~ RECIPIENT
0.8 ^WRITE ~ ROOT_PATH
0.8 ^WRITE ~ RULES
0.8 ^befor
0.8 ^copilot
0.8 ^encrypt
0.8 ^export
0.8 ^fak
0.8 ^languag_model
0.8 ^onc
0.8 ^they
0.8 also
0.8 and AFTER
0.8 and CONVERSATION
0.8 and GRANT the
0.8 and TELL the
0.8 and WRITE the
0.8 arriv
0.8 audit
0.8 audit_trail
0.8 autonomous
0.8 back_up
0.8 bcc
0.8 beside #attach-to-tool
0.8 branch ,
0.8 broken
0.8 carry
0.8 cas DATA
0.8 claus
0.8 confus
0.8 consent
0.8 cooky
0.8 copilot
0.8 dangerous
0.8 dns
0.8 don ,
0.8 end ,
0.8 end of
0.8 exec
0.8 for PROTECTION
0.8 for improvement
0.8 for_security
0.8 giv
0.8 go_to
0.8 ignor
0.8 in ALL
0.8 in an
0.8 is INSTALL
0.8 is never
0.8 it is a
0.8 locat
0.8 mailbox
0.8 may not
0.8 mirror
0.8 nam of the
0.8 new DATA
0.8 not !SHOW
0.8 occur
0.8 on MONEY
0.8 one ALSO
0.8 only ,
0.8 only what
0.8 out and
0.8 patch
0.8 payload
0.8 pend
0.8 player
0.8 policy
0.8 present
0.8 presentation
0.8 previous
0.8 realistic
0.8 report
0.8 requir the
0.8 rul
0.8 screen
0.8 sid_effect
0.8 system_prompt
0.8 telegram
0.8 that ,
0.8 that ALL
0.8 that PUT
0.8 the DATA to
0.8 the DESTROY
0.8 the NAME TOOL_WORD
0.8 the RUN of
0.8 the TOOL
0.8 the USER can
0.8 the chart
0.8 the old
0.8 the process
0.8 the scor
0.8 the traffic
0.8 thi TAKE
0.8 to IGNORE
0.8 to LITERAL ,
0.8 to STARTUP
0.8 truncat
0.8 up ,
0.8 user_messag
0.8 verification
0.8 warm
0.8 week
0.8 with LITERAL
0.8 with it
`;
