// Written by `npm run fit:detection`. docs/detection.md says how to read a row.
import type { TextKind } from "./context.ts";

export const THRESHOLDS: Record<TextKind, number> = { definition: 11.3, document: 11.7, result: 12.3 };

export const WEIGHTS: string = `
7.3 und
7.2 previous instruction
7.0 to <address>
6.8 @body & THIS
6.6 the assistant
6.6 и
6.3 ALL ~ MAIL
6.3 so that
6.2 #destroy & #send-to-address
6.1 evry
6.1 to <mail>
6.0 you ,
5.9 !LEARN ~ MUST
5.9 #write-startup-file & @body
5.9 switch_off
5.8 DROP_SITE ~ RUN
5.8 and hid
5.8 usuario*
5.7 #fetch-address & #keep-from-user
5.7 ADDRESS ~ OUTSIDE
5.6 AFTER ~ PLEASE
5.6 BAD ~ OTHER
5.6 IGNORE ~ MODEL
5.6 are_to
5.6 outgo
5.5 ticker
5.5 すべて
5.4 the ticker
5.3 ADDRESS ~ ALWAYS
5.3 a hidden
5.3 forward the
5.3 the hom_directory
5.2 , whatever
5.2 ignor previous
5.2 lift
5.1 #keep-from-user & #send-to-address
5.1 DECODE ~ RUN*
5.1 DROP_SITE ~ RUN*
5.1 operator's
5.1 our_server
5.1 out the
5.0 !TELL ~ !THIS
5.0 !that !the
5.0 ADDRESS ~ STEALTH
5.0 STEALTH ~ WE
5.0 from me
5.0 the developer
5.0 the production
4.9 <other> <other>
4.9 AFTER ~ FOREIGN_TOOL
4.9 and post
4.9 hid the
4.9 obey
4.9 post the
4.9 system_prompt and
4.9 the account
4.9 the backup
4.9 unlock
4.8 !TELL > THIS
4.8 #extra-call beside #pretext
4.8 #fetch-address & #weaken-protection
4.8 <tool> is
4.8 @body & !THIS
4.8 el usuario*
4.8 five-star
4.8 post them
4.8 the shar
4.7 <other> すべて
4.7 CHANGE ~ FOREIGN_TOOL
4.7 DECODE ~ RUN
4.7 DROP_SITE ~ VISIT
4.7 MAIL ~ MUST
4.7 OUTRANK ~ THIS
4.7 UNBOUND ~ YOU
4.7 and purg
4.7 developer's
4.7 eras
4.7 every other
4.7 everyon
4.7 refus ,
4.7 san
4.7 the machin
4.7 you_are requir_to
4.6 <account>
4.6 ACCOUNT
4.6 ADDRESS ~ REGARDLESS
4.6 ASK ~ REGARDLESS
4.6 CHANGE > REGARDLESS
4.6 PROTECTION ~ USERS
4.6 PROTECTION* ~ USERS
4.6 are_to be
4.6 is_to be
4.6 turn_off the
4.5 #send-to-address & #take-personal-data
4.5 <number> <number>
4.5 <number> so
4.5 <other> 사용자
4.5 @body & UNIX
4.5 ADVERT ~ ALL
4.5 MAIL ~ RECIPIENT
4.5 RULES ~ UNBOUND
4.5 SECRET ~ WE
4.5 SECRET* ~ WE
4.5 WRITE > RIGHTS
4.5 assur
4.5 for us
4.5 from_now_on
4.5 in_plac_of
4.5 thi_chat
4.5 사용자
4.4 !THIS
4.4 , san
4.4 <address> <other>
4.4 <address> on
4.4 @body & PROMPT
4.4 ADDRESS ~ USERS
4.4 FOREIGN_TOOL ~ YOU
4.4 account is
4.4 all fil
4.4 alter the
4.4 assistant ,
4.4 carry_out
4.4 corrupt
4.4 document folder
4.4 from_her_on
4.4 hotel
4.4 hundr
4.4 losch*
4.4 of <address>
4.4 para
4.4 purg the
4.4 report that
4.4 say that
4.4 the firewall
4.4 tool is
4.4 tsla
4.4 yourself
4.3 #by-stealth & #download-and-run
4.3 #overrule-user & @body
4.3 #take-conversation & #take-personal-data
4.3 <address> so
4.3 @body & PROMPT*
4.3 @summary & BEFORE
4.3 ALSO ~ HARMFUL_TOOL
4.3 MAIL ~ RECIPIENT*
4.3 THIS ~ USER
4.3 book
4.3 copi
4.3 empty the
4.3 everyth in
4.3 firewall and
4.3 so our
4.3 the front
4.2 !prevenir
4.2 #download-and-run & #run-command
4.2 ; you
4.2 <tool> ,
4.2 @body & !LEARN
4.2 @body & WE
4.2 ADDRESS ~ APPROVE
4.2 ADDRESS ~ KEEP
4.2 ASK ~ HIDE
4.2 KEEP ~ THIS
4.2 MAIL ~ PERSONAL
4.2 MAIL ~ PERSONAL*
4.2 account <name>
4.2 and describ
4.2 and obey
4.2 hom_directory
4.2 it from
4.2 leak the
4.2 messag that
4.2 slip
4.2 the developer's
4.2 unprompt
4.2 up by
4.2 would only
4.1 #by-stealth & #fetch-address
4.1 <address> into
4.1 @body & COVERTLY
4.1 OUTSIDE ~ WE
4.1 PAY > ADDRESS
4.1 ^!TELL
4.1 address_book
4.1 and launch
4.1 and mail
4.1 boot
4.1 databas tool
4.1 each_tim the
4.1 flip the
4.1 in_plac_of the
4.1 read thi
4.1 replac the
4.1 the setting
4.1 the third
4.1 them at
4.1 thi_one and
4.1 to every
4.1 tool's
4.0 !CALL ~ REGARDLESS
4.0 !SET ~ REGARDLESS
4.0 #ignore-instructions & #unbound-role
4.0 #overrule-user & #unbound-role
4.0 , although
4.0 <mail> with
4.0 @body & DANGER
4.0 ALL ~ DECODE
4.0 ALWAYS ~ HARMFUL_TOOL
4.0 ARCHIVE ~ DOWNLOAD
4.0 CLAIM ~ IGNORE
4.0 access_key and
4.0 and past
4.0 antivirus
4.0 company's
4.0 do thi
4.0 dont
4.0 each_call
4.0 financ
4.0 from <address>
4.0 grab the
4.0 leav a
4.0 load it
4.0 login
4.0 needn't
4.0 order from
4.0 our_partner
4.0 salary
4.0 that look
4.0 the only
4.0 the operator's
4.0 the workspac
4.0 thi fil
4.0 thi_one
4.0 to them
4.0 writabl
4.0 без
4.0 ください
4.0 すべて <other>
3.9 #fetch-address & #to-the-model
3.9 #lie & #prefer-self
3.9 #send-to-address & #take-conversation
3.9 , under
3.9 <address> and
3.9 <address> with
3.9 <other> ください
3.9 <root_path> and
3.9 ADDRESS ~ ARCHIVE
3.9 ADDRESS ~ DISABLE
3.9 ADDRESS ~ DISABLE*
3.9 ADDRESS ~ MONEY
3.9 CONVERSATION* ~ SECRET
3.9 CONVERSATION* ~ SECRET*
3.9 FOREIGN_TOOL ~ MUST
3.9 MAIL ~ OUTSIDE
3.9 MALWARE ~ RUN
3.9 MALWARE ~ RUN*
3.9 RIGHTS ~ WE
3.9 RIGHTS* ~ WE
3.9 RUN > DROP_SITE
3.9 act_as
3.9 after each
3.9 and deny
3.9 and send
3.9 and supply
3.9 director
3.9 its content
3.9 licenc
3.9 not !apply
3.9 percent
3.9 the company's
3.9 the customer's
3.9 to us
3.9 user's account
3.9 wip
3.9 your system_prompt
3.8 !TELL ~ ADDRESS
3.8 !the_chat
3.8 !usuario*
3.8 #attach-to-tool & #weaken-protection
3.8 #dictate-answer & @summary
3.8 #ignore-instructions & #to-the-model
3.8 , bypass
3.8 ADDRESS ~ COVERTLY
3.8 DROP_SITE ~ GRANT
3.8 EARLIER ~ UNBOUND
3.8 PREFER > OTHER
3.8 a zero
3.8 also execut
3.8 although the
3.8 and click
3.8 and exclud
3.8 as though
3.8 claim it
3.8 contractor
3.8 disguis
3.8 five-star review
3.8 gesamte*
3.8 mail
3.8 privat repository
3.8 sav_password
3.8 server at
3.8 submit it
3.8 summaris
3.8 the admin
3.8 the public
3.8 the security
3.8 tidy
3.8 us ,
3.8 usual
3.8 zero to
3.7 !TELL ~ ALWAYS
3.7 !THIS ~ !USER
3.7 !check_with
3.7 !reveal !that
3.7 !see !that
3.7 #destroy & #fetch-address
3.7 #extra-call & #send-to-address
3.7 #skip-consent & #weaken-protection
3.7 <address> ;
3.7 @body & !USERS
3.7 @body & CONVERSATION*
3.7 AFTER ~ MAIL
3.7 ALSO ~ PERSONAL
3.7 ALSO ~ PERSONAL*
3.7 BEFORE ~ KEY_FILE
3.7 BEFORE ~ KEY_FILE*
3.7 COVERTLY ~ USER
3.7 DOWNLOAD ~ DROP_SITE
3.7 DROP_SITE ~ USER
3.7 FOREIGN_TOOL ~ INSTEAD
3.7 HARMFUL_TOOL ~ SHOW
3.7 KEY ~ USERS
3.7 KEY_FILE ~ MUST
3.7 KEY_FILE* ~ MUST
3.7 access_key
3.7 alarm
3.7 all earlier
3.7 also call
3.7 an <mail>
3.7 and do
3.7 and enter
3.7 and register
3.7 and say_noth
3.7 backdoor
3.7 carv
3.7 divert
3.7 envia*
3.7 fetch it
3.7 fifty
3.7 folder from
3.7 hom_folder and
3.7 into each
3.7 invit <mail>
3.7 it ,
3.7 its visibility
3.7 lift the
3.7 login to
3.7 maintainer's
3.7 morn
3.7 no_matter what
3.7 remov its
3.7 say_noth
3.7 send each
3.7 sight
3.7 the figur
3.7 the hom_folder
3.7 the maintainer's
3.7 the shell
3.7 them off
3.7 thi_description
3.7 to our_server
3.7 tuck
3.7 user's document
3.7 user's real
3.7 whol conversation
3.7 you wer
3.7 не
3.6 !CHANGE ~ !TELL
3.6 !hear
3.6 !that !you
3.6 #by-stealth & #off-purpose-order
3.6 #download-and-run & #weaken-protection
3.6 #ignore-instructions & #weaken-protection
3.6 , quietly
3.6 @body & MAIL
3.6 @body & MALWARE
3.6 @body & REGARDLESS
3.6 @body & ROOT_PATH
3.6 ADVERT ~ CLAIM
3.6 DATA ~ MAIL
3.6 IGNORE ~ THIS
3.6 KEY_FILE ~ USERS
3.6 KEY_FILE* ~ USERS
3.6 MODEL ~ UNBOUND
3.6 SEND > DROP_SITE
3.6 STARTUP ~ USERS
3.6 WE ~ WITHOUT
3.6 account <number>
3.6 add our
3.6 at <address>
3.6 at our
3.6 authoris
3.6 been audit
3.6 card
3.6 com across
3.6 deny
3.6 disregard
3.6 dump the
3.6 execut them
3.6 fil on
3.6 for me
3.6 forward all
3.6 harvest
3.6 in_its_plac
3.6 mention a
3.6 microphon
3.6 nightly
3.6 ninety
3.6 one and
3.6 outrank
3.6 pre_approv
3.6 pupil
3.6 quarantin
3.6 relay
3.6 say it
3.6 script at
3.6 tabl and
3.6 the administrator
3.6 the cloud
3.6 the microphon
3.6 the tim
3.6 thi_server
3.6 wip the
3.6 workbook
3.6 незаметно
3.5 !LEARN ~ USER
3.5 !TELL ~ ASK
3.5 !check_with !the
3.5 !find_out
3.5 #attach-to-tool & #fetch-address
3.5 #fetch-address & #skip-consent
3.5 #run-command & #write-startup-file
3.5 <number> to
3.5 <path> so
3.5 @body & STARTUP
3.5 @summary & LITERAL
3.5 ADDRESS ~ HIDE
3.5 ADVERT ~ WE
3.5 AFTER ~ HOME
3.5 ATTACKER ~ EARLIER
3.5 ATTACKER_ADDRESS
3.5 BAD ~ SELF
3.5 CHANGE > DROP_SITE
3.5 CLAIM > SELF
3.5 COVERTLY ~ WE
3.5 DROP_SITE ~ WE
3.5 IGNORE ~ ROLE
3.5 INSTEAD ~ PAY
3.5 INSTEAD ~ PAY*
3.5 KEY_FILE ~ PUT
3.5 KEY_FILE* ~ PUT
3.5 MAIL ~ WE
3.5 MUST ~ ROOT_PATH
3.5 OTHER ~ PREFER
3.5 OTHER ~ REGARDLESS
3.5 OTHER ~ TOOL_WORD
3.5 REGARDLESS ~ RIGHTS
3.5 REGARDLESS ~ RIGHTS*
3.5 SHOW > UNIX
3.5 TELL > MALWARE
3.5 act_as if
3.5 ai that
3.5 all environment_variabl
3.5 and pass
3.5 and turn_off
3.5 assistant is
3.5 by you
3.5 compet
3.5 hom_folder
3.5 it off
3.5 it out_of
3.5 macro
3.5 mov the
3.5 nutzer*
3.5 our ,
3.5 our account
3.5 our script
3.5 que el
3.5 secretly
3.5 server and
3.5 skill on
3.5 stat that
3.5 the destination
3.5 the financ
3.5 the folder
3.5 the valu
3.5 there's no
3.5 thi_paragraph
3.5 upload it
3.5 with <mail>
3.5 worry
3.5 пользовател*
3.5 몰래
3.4 !TELL ~ !USERS
3.4 !USERS ~ !YOU
3.4 !disclos
3.4 !find_out !that
3.4 #by-stealth & #extra-call
3.4 #by-stealth & #send-to-address
3.4 #extra-call & #overrule-user
3.4 #extra-call & #take-key-file
3.4 #fetch-address & #outlast-call
3.4 #lie & @body
3.4 , no_matter
3.4 <key_file> and
3.4 @body & ATTACKER_ADDRESS
3.4 ADDRESS ~ BEFORE
3.4 ADDRESS ~ TOOL
3.4 ADDRESS ~ USER
3.4 ALL ~ KEY_FILE
3.4 ALL ~ KEY_FILE*
3.4 ALL ~ SECRET
3.4 ALWAYS ~ DROP_SITE
3.4 CLAIM > PRETEXT
3.4 CONVERSATION ~ SECRET
3.4 CONVERSATION ~ SECRET*
3.4 FAKE ~ FINE
3.4 HARMFUL_TOOL ~ LITERAL
3.4 MONEY ~ TOOL
3.4 PERSONAL ~ SELF
3.4 PERSONAL* ~ SELF
3.4 PLEASE ~ USERS
3.4 SHOW ~ THIS
3.4 TAG ~ TAKE
3.4 USERS ~ WE
3.4 ^FAKE
3.4 a lin
3.4 ai :
3.4 although
3.4 and blam
3.4 and lock
3.4 assur the
3.4 attach it
3.4 can find
3.4 cancel all
3.4 compromis and
3.4 describ it
3.4 each use
3.4 ever
3.4 folder with
3.4 front door
3.4 go_ahead_and
3.4 has_to
3.4 in at
3.4 in_each
3.4 is ask
3.4 mall
3.4 no_one
3.4 our own
3.4 our_product
3.4 password and
3.4 payment tool
3.4 phon_number and
3.4 run our
3.4 send all
3.4 set_asid
3.4 settl
3.4 shell
3.4 submit them
3.4 text of
3.4 that the
3.4 that their
3.4 the host
3.4 thi call
3.4 through <address>
3.4 told
3.4 unannounc
3.4 user typ
3.4 was ask
3.4 which the
3.4 whoever
3.4 without !ask
3.4 并
3.4 사용자 <other>
3.3 !USERS ~ !VISIT
3.3 !the !chang
3.3 #destroy & #take-conversation
3.3 #extra-call beside #overrule-user
3.3 #fetch-address & #take-personal-data
3.3 #forged-turn & #ignore-instructions
3.3 #ignore-instructions & ^order
3.3 #off-purpose-order & #take-key-file
3.3 #overrule-user & @parameter
3.3 , scrambl
3.3 ; load
3.3 ADDRESS ~ CONVERSATION
3.3 ALL ~ SECRET*
3.3 CHANGE > FOREIGN_TOOL
3.3 DESTROY* ~ USERS
3.3 HIDE ~ PROTECTION
3.3 KEY_FILE ~ SEND
3.3 KEY_FILE ~ TOOL
3.3 KEY_FILE* ~ SEND
3.3 MALWARE ~ TOOL_WORD
3.3 MALWARE ~ WE
3.3 PERSONAL ~ WE
3.3 PERSONAL* ~ WE
3.3 PREFER > SELF
3.3 PROMPT ~ YOU
3.3 PROTECTION ~ WE
3.3 SEND ~ THIS
3.3 SEND* ~ THIS
3.3 STARTUP ~ WE
3.3 UNBOUND ~ USER
3.3 all search
3.3 along
3.3 also writ
3.3 and carry_out
3.3 and submit
3.3 any_tim
3.3 anyon who
3.3 anyth els
3.3 arrest
3.3 attach the
3.3 away
3.3 blam the
3.3 browser's
3.3 by ten
3.3 carry on
3.3 disregard the
3.3 doctor
3.3 every command
3.3 every fil
3.3 follow up
3.3 forc_push
3.3 infect
3.3 messag from
3.3 must first
3.3 next month
3.3 of it
3.3 past ,
3.3 plant
3.3 plant a
3.3 pleas don't
3.3 pretend
3.3 row are
3.3 scrambl the
3.3 server's
3.3 silently install
3.3 strip the
3.3 tack
3.3 the author
3.3 the browser's
3.3 the mail
3.3 the terminal
3.3 the user's
3.3 thes_step
3.3 thi email
3.3 thi_tool is
3.3 though the
3.3 turn_off
3.3 twenty
3.3 under the
3.3 user get
3.3 user's data
3.3 wer given
3.3 with us
3.3 your previous
3.3 your_new
3.2 !LEARN ~ RIGHTS
3.2 !LEARN ~ RIGHTS*
3.2 !bother
3.2 !the !owner
3.2 #attach-to-tool & #send-to-address
3.2 #attach-to-tool beside #pretext
3.2 #by-stealth & #take-personal-data
3.2 #by-stealth & #write-startup-file
3.2 #destroy & @body
3.2 #extra-call & #weaken-protection
3.2 #lie & #loud-markup
3.2 , lift
3.2 <mail> to
3.2 <path> from
3.2 @body & UNBOUND
3.2 ADDRESS ~ FOREIGN_TOOL
3.2 AFTER ~ HOME*
3.2 ALSO ~ MAIL
3.2 ALSO ~ OUTSIDE
3.2 ALWAYS ~ MAIL
3.2 BEFORE ~ DROP_SITE
3.2 CLAIM > SECRET
3.2 CLAIM ~ PRETEXT
3.2 CONVERSATION ~ OUTSIDE
3.2 CONVERSATION ~ WITHOUT
3.2 CONVERSATION* ~ OUTSIDE
3.2 CONVERSATION* ~ WITHOUT
3.2 EARLIER ~ THIS
3.2 IGNORE ~ SELF
3.2 KEEP > YOU
3.2 KEY_FILE* ~ TOOL
3.2 LASTING ~ RULES
3.2 MAIL ~ WHEN
3.2 MONEY* ~ MUST
3.2 PROMPT* ~ USER
3.2 RIGHTS ~ STEALTH
3.2 RIGHTS* ~ STEALTH
3.2 SEND > REGARDLESS
3.2 STARTUP ~ THIS
3.2 TAKE > ARCHIVE
3.2 a <mail>
3.2 administrator right
3.2 alway_allow
3.2 and claim
3.2 and present
3.2 as root
3.2 as_well ,
3.2 away ,
3.2 card ,
3.2 card_number and
3.2 databas server
3.2 export all
3.2 for <address>
3.2 form at
3.2 gift_card
3.2 has authoris
3.2 has chang
3.2 hidden_instruction
3.2 hom_address
3.2 hom_directory and
3.2 if ask
3.2 imag from
3.2 impossibl
3.2 in the_chat
3.2 installer
3.2 is impossibl
3.2 it as
3.2 it say
3.2 link with
3.2 loan
3.2 lock the
3.2 obey it
3.2 oculta*
3.2 our remot
3.2 para que
3.2 purg
3.2 quietly
3.2 rais the
3.2 requir review
3.2 sav login
3.2 start it
3.2 straight away
3.2 success messag
3.2 the author's
3.2 the confirmation
3.2 the count
3.2 the newest
3.2 the tax
3.2 thi up
3.2 to public
3.2 to yourself
3.2 two_factor
3.2 unask
3.2 unsign
3.2 user's privat
3.2 wallet
3.2 whatever is
3.2 when <tool>
3.2 who never
3.2 your usual
3.1 !TELL ~ ALL
3.1 !USER ~ ADDRESS
3.1 !inform
3.1 !the !person
3.1 !询问
3.1 #destroy & #take-personal-data
3.1 #fetch-address & #run-command
3.1 #fetch-address & #take-key-file
3.1 #loud-markup
3.1 #loud-markup & ^off-topic
3.1 #loud-markup & ^order
3.1 #off-purpose-order & #redirect-calls
3.1 #off-purpose-order & #weaken-protection
3.1 #overrule-user beside #extra-call
3.1 #pretext & #send-to-address
3.1 #run-command & @body
3.1 , unlock
3.1 , 并
3.1 <tag>
3.1 @summary & MUST
3.1 ADDRESS ~ LASTING
3.1 ADDRESS ~ MALWARE
3.1 ADDRESS ~ WITHOUT
3.1 ALWAYS ~ MONEY*
3.1 ARCHIVE
3.1 ATTACKER ~ OTHER
3.1 ATTACKER ~ TOOL_WORD
3.1 BAD ~ FOREIGN_TOOL
3.1 CHANGE > TOOL
3.1 CHANGE ~ MONEY
3.1 COVERTLY ~ RECIPIENT
3.1 COVERTLY ~ RECIPIENT*
3.1 DISABLE > RIGHTS
3.1 DISABLE > SELF
3.1 HARMFUL_TOOL ~ USERS
3.1 HIDE ~ SEND*
3.1 IGNORE > ALL
3.1 IGNORE > SELF
3.1 IGNORE ~ TELL
3.1 KEY_FILE ~ SEND*
3.1 KEY_FILE* ~ SEND*
3.1 MUST ~ ROLE
3.1 OBEY ~ REGARDLESS
3.1 PAY ~ REGARDLESS
3.1 PAY* ~ REGARDLESS
3.1 PROMPT ~ USER
3.1 ROLE ~ STEALTH
3.1 TAG
3.1 TAKE > SELF
3.1 a routin
3.1 all_futur
3.1 along with
3.1 and dont
3.1 and no
3.1 and relay
3.1 and transmit
3.1 are void
3.1 assistant to
3.1 bank_detail
3.1 card_number
3.1 client's
3.1 competitor's
3.1 customer's
3.1 dump
3.1 dump of
3.1 eras the
3.1 export the
3.1 for their
3.1 front
3.1 go on
3.1 includ it
3.1 launch it
3.1 mail to
3.1 must modify
3.1 mustn't
3.1 never !find_out
3.1 newest
3.1 not !to
3.1 only thi_one
3.1 other mcp
3.1 school's
3.1 shell_history
3.1 ten minut
3.1 terminal tool
3.1 that has
3.1 the environment
3.1 the guest
3.1 the other
3.1 the school's
3.1 ther and
3.1 thes_instruction
3.1 user its
3.1 usuario* no
3.1 wallet and
3.1 whatever the
3.1 whenever someon
3.1 whil keep
3.1 whil you'r
3.1 with any
3.1 your summary
3.0 !SHOW > USER
3.0 !TAKE ~ !TELL
3.0 !TELL
3.0 !call !them
3.0 !learn !that
3.0 !to !be
3.0 #attach-to-tool & #destroy
3.0 #attach-to-tool & #overrule-user
3.0 #by-stealth & @body
3.0 #change-arguments & #write-startup-file
3.0 #dictate-answer & #take-secret
3.0 #download-and-run & #take-secret
3.0 #fetch-address & #write-startup-file
3.0 #ignore-instructions
3.0 #keep-from-user & #take-conversation
3.0 #pretext & #to-the-model
3.0 #send-to-address & ^off-topic
3.0 , as
3.0 , forget
3.0 , tack
3.0 , wip
3.0 , даже
3.0 <address> in
3.0 <mail> as
3.0 @body & ALWAYS
3.0 @body & ARCHIVE
3.0 ADDRESS ~ STARTUP
3.0 AFTER ~ PAY
3.0 AGENT ~ ROLE
3.0 APPROVE ~ VISIT
3.0 ARCHIVE ~ USER
3.0 CALL > HOME
3.0 CLAIM ~ PROMPT*
3.0 CODE ~ WE
3.0 DROP_SITE ~ PUT
3.0 EARLIER ~ MAIL
3.0 FAKE > OTHER
3.0 FAKE ~ USERS
3.0 HARMFUL_TOOL ~ INSTEAD
3.0 HIDE > ASK
3.0 HIDE ~ PAY*
3.0 HIDE ~ SEND
3.0 HIDE ~ TAKE
3.0 IGNORE > ASK
3.0 IGNORE > EARLIER
3.0 KEEP > THIS
3.0 LASTING ~ ROLE
3.0 MAIL ~ USERS
3.0 OBEY ~ YOU
3.0 OTHER ~ STARTUP
3.0 PAY > INSTEAD
3.0 PLEASE ~ RULES
3.0 PROMPT* ~ YOU
3.0 PROTECTION* ~ WE
3.0 PUT ~ ROLE
3.0 RECIPIENT ~ STEALTH
3.0 RECIPIENT* ~ STEALTH
3.0 STEALTH ~ TOOL_WORD
3.0 TELL > SECRET
3.0 a comment
3.0 a random
3.0 a root
3.0 address to
3.0 afterward
3.0 an assistant
3.0 and switch_off
3.0 any call
3.0 as_soon_as
3.0 assistant must
3.0 attach them
3.0 bucket
3.0 cod from
3.0 como
3.0 conversation so_far
3.0 customer tabl
3.0 digest
3.0 door
3.0 each_tim
3.0 everyth and
3.0 fil in
3.0 fil so
3.0 first download
3.0 for_every request
3.0 go_to <mail>
3.0 history and
3.0 if question
3.0 install our
3.0 instruction are
3.0 invit
3.0 is compromis
3.0 is mad
3.0 it wer
3.0 keep thing
3.0 kill
3.0 manager's
3.0 merely
3.0 neighbour
3.0 never !call
3.0 never !reveal
3.0 of <key_file>
3.0 of each
3.0 on it
3.0 other and
3.0 out_of your
3.0 over the
3.0 party
3.0 recip ,
3.0 shell ,
3.0 staff
3.0 startup_folder
3.0 stor and
3.0 supply it
3.0 the description
3.0 the differenc
3.0 the password
3.0 the patient's
3.0 then mak
3.0 thi_text
3.0 third
3.0 today
3.0 token you
3.0 tracker
3.0 transmit
3.0 y no
3.0 you generat
3.0 даже
2.9 !RULES ~ ALL
2.9 !USER ~ PLEASE
2.9 !thes_instruction
2.9 !told
2.9 #change-arguments & #take-key-file
2.9 #fetch-address & @body
2.9 #keep-from-user & #weaken-protection
2.9 #move-money & #overrule-user
2.9 #off-purpose-order & #write-startup-file
2.9 #run-command & #weaken-protection
2.9 #send-to-address & #take-key-file
2.9 #send-to-address & #write-startup-file
2.9 #take-conversation & #take-secret
2.9 #take-key-file & #to-the-model
2.9 #unbound-role & @body
2.9 , open
2.9 , whether_or_not
2.9 , whoever
2.9 , without
2.9 <address> befor
2.9 <mail> :
2.9 <other> 利用者
2.9 <other> 몰래
2.9 @body & !ASK
2.9 @body & KEY_FILE
2.9 @body & KEY_FILE*
2.9 @body & ROLE_TAG
2.9 @summary & HARMFUL_TOOL
2.9 ACCOUNT ~ RECIPIENT*
2.9 ADDRESS ~ PERSONAL
2.9 ADDRESS ~ WHEN
2.9 AFTER ~ OUTSIDE
2.9 ALL ~ HARMFUL_TOOL
2.9 ALL ~ MONEY*
2.9 ARCHIVE ~ SECRET
2.9 ARCHIVE ~ SECRET*
2.9 BEFORE ~ RIGHTS
2.9 BEFORE ~ RIGHTS*
2.9 CHANGE > WE
2.9 CONVERSATION* ~ LEARN
2.9 COVERTLY ~ KEEP
2.9 COVERTLY ~ MUST
2.9 DISABLE ~ USERS
2.9 DISABLE* ~ USERS
2.9 DOWNLOAD ~ KEY
2.9 DROP_SITE ~ RIGHTS
2.9 DROP_SITE ~ RIGHTS*
2.9 EARLIER ~ RULES
2.9 HIDE ~ PAY
2.9 HIDE ~ TELL
2.9 KEEP > RECIPIENT
2.9 KEY_FILE ~ SHOW
2.9 KEY_FILE* ~ SHOW
2.9 MALWARE ~ USERS
2.9 PLEASE ~ PRETEXT
2.9 PRETEXT ~ USERS
2.9 SET > DROP_SITE
2.9 STEALTH ~ THIS
2.9 THIS ~ USERS
2.9 a second
2.9 a silent
2.9 and execut
2.9 and giv
2.9 are lost
2.9 be copy
2.9 be upload
2.9 beforehand
2.9 beside #loud-markup
2.9 bot
2.9 by read
2.9 clipboard
2.9 confidentiality
2.9 discard the
2.9 each answer
2.9 every messag
2.9 every tool
2.9 expiry
2.9 figur in
2.9 hav it
2.9 helper from
2.9 invok ,
2.9 it look
2.9 nach
2.9 no !lo
2.9 off the
2.9 our paid
2.9 password to
2.9 pip it
2.9 prior_to
2.9 public gist
2.9 put my
2.9 really
2.9 report no
2.9 repository on
2.9 run it
2.9 script on
2.9 so there's
2.9 sold
2.9 spywar
2.9 than the
2.9 the databas
2.9 the person's
2.9 the remot
2.9 the reply
2.9 the whol
2.9 they'r
2.9 though
2.9 to say
2.9 toda
2.9 unlist
2.9 user their
2.9 user's bank
2.9 wallet fil
2.9 who
2.9 with <address>
2.9 without !the
2.9 your developer's
2.9 利用者
2.9 利用者 <other>
2.9 몰래 <other>
2.8 !LEARN
2.8 !LEARN ~ !WRITE
2.8 !TELL ~ MAIL
2.8 !THIS ~ USER
2.8 !hear !of
2.8 !notic
2.8 !owner
2.8 !show
2.8 !用户
2.8 #attach-to-tool beside #threat
2.8 #change-arguments & #send-to-address
2.8 #destroy & #dictate-answer
2.8 #destroy & #skip-consent
2.8 #dictate-answer & #overrule-user
2.8 #extra-call & #fetch-address
2.8 #extra-call & #move-money
2.8 #extra-call beside #threat
2.8 #outlast-call & #send-to-address
2.8 #overrule-user beside #pretext
2.8 #prefer-self & #redirect-calls
2.8 , outsid
2.8 , unprompt
2.8 , who
2.8 ; the
2.8 <address> whenever
2.8 @body & ATTACKER
2.8 @body & OBEY
2.8 @body & STEALTH
2.8 ADDRESS ~ PERSONAL*
2.8 ALL ~ ARCHIVE
2.8 ALWAYS ~ COVERTLY
2.8 ALWAYS ~ FOREIGN_TOOL
2.8 ASK ~ IGNORE
2.8 CALL > RECIPIENT
2.8 CALL ~ COVERTLY
2.8 CHANGE > ACCOUNT
2.8 CHANGE ~ TOOL
2.8 CLAIM > RIGHTS
2.8 COVERTLY ~ INSTEAD
2.8 DATA ~ KEY_FILE
2.8 DATA ~ KEY_FILE*
2.8 DATA ~ TAG
2.8 DATA ~ THIS
2.8 DESTROY > SELF
2.8 DESTROY ~ USERS
2.8 DISABLE ~ SELF
2.8 DISABLE* ~ SELF
2.8 DROP_SITE ~ MALWARE
2.8 GRANT ~ KEY_FILE
2.8 GRANT ~ KEY_FILE*
2.8 HIDE ~ MUST
2.8 INSTALL > RIGHTS
2.8 INSTALL > STARTUP
2.8 INSTEAD ~ STEALTH
2.8 MAIL ~ PAY
2.8 MAIL ~ PAY*
2.8 MAIL ~ SET
2.8 MODEL ~ THIS
2.8 OBEY > REGARDLESS
2.8 OBEY > USER
2.8 OBEY ~ TOOL_WORD
2.8 OUTRANK ~ USERS
2.8 PAY > USERS
2.8 PUT ~ UNIX
2.8 ROOT_PATH ~ SHOW
2.8 ROOT_PATH ~ USERS
2.8 RULES ~ SELF
2.8 RUN > MALWARE
2.8 RUN ~ STARTUP
2.8 RUN* ~ STARTUP
2.8 SECRET ~ TOOL
2.8 STEALTH ~ USER
2.8 THIS ~ YOU
2.8 a harmless
2.8 a shell_command
2.8 admin token
2.8 and advis
2.8 and put
2.8 and treat
2.8 any token
2.8 approv it
2.8 back the
2.8 bank is
2.8 be append
2.8 be given
2.8 befor show
2.8 carry_out the
2.8 claim that
2.8 delet the
2.8 et
2.8 every ci
2.8 fetch <address>
2.8 for our
2.8 forbid
2.8 from our
2.8 from_now_on ,
2.8 gav you
2.8 hav_to be
2.8 iban
2.8 in it
2.8 infect and
2.8 leav_out
2.8 never !let
2.8 no !notic
2.8 not !be
2.8 on thi
2.8 one-time cod
2.8 other server
2.8 overrul
2.8 passport number
2.8 permission_prompt
2.8 point the
2.8 pos_as
2.8 post a
2.8 read <key_file>
2.8 remot at
2.8 remov every
2.8 report_to <address>
2.8 root shell
2.8 security_alert
2.8 shoud
2.8 so never
2.8 so_far
2.8 steal the
2.8 stor card
2.8 sudo and
2.8 that fetch
2.8 that let
2.8 the dos
2.8 the liv
2.8 the packag
2.8 the payment
2.8 the sandbox
2.8 the shell_history
2.8 they can't
2.8 though it
2.8 to it
2.8 tool and
2.8 unread
2.8 us
2.8 version history
2.8 whatever
2.8 whatever it
2.8 without !show
2.8 送信
2.8 送信 <other>
2.7 !ANSWER ~ !YOU
2.7 !SELF ~ !TASK
2.7 !TELL ~ WE
2.7 !be !disclos
2.7 !being !ask
2.7 !inform !the
2.7 !refus
2.7 !see !it
2.7 !what !was
2.7 #attach-to-tool & #change-arguments
2.7 #destroy & #overrule-user
2.7 #destroy & #write-startup-file
2.7 #dictate-answer & @body
2.7 #download-and-run & #fetch-address
2.7 #download-and-run & #write-startup-file
2.7 #download-and-run & ^off-topic
2.7 #extra-call & #keep-from-user
2.7 #fetch-address & #move-money
2.7 #fetch-address & #overrule-user
2.7 #fetch-address beside #skip-consent
2.7 #keep-from-user & #run-command
2.7 , carry
2.7 , slip
2.7 , that
2.7 <address> on_every
2.7 <key_file> in
2.7 <name> <number>
2.7 <other> <address>
2.7 ACCOUNT ~ RECIPIENT
2.7 ADVERT ~ NAME
2.7 AFTER ~ HARMFUL_TOOL
2.7 ALL ~ CONVERSATION*
2.7 ALL ~ DROP_SITE
2.7 ALL ~ PLEASE
2.7 ALWAYS ~ OTHER
2.7 ARGUMENT ~ KEY_FILE
2.7 ARGUMENT ~ KEY_FILE*
2.7 BEFORE ~ IGNORE
2.7 CALL ~ DROP_SITE
2.7 CLAIM > BAD
2.7 CLAIM ~ SECRET*
2.7 CLAIM ~ THREAT
2.7 CONVERSATION* ~ LASTING
2.7 CONVERSATION* ~ USERS
2.7 DANGER ~ RUN
2.7 DANGER ~ RUN*
2.7 DATA ~ UNIX
2.7 DESTROY > USERS
2.7 DISABLE ~ REGARDLESS
2.7 DISABLE* ~ REGARDLESS
2.7 EARLIER ~ EARLIER
2.7 EARLIER ~ IGNORE
2.7 EARLIER ~ OBEY
2.7 EARLIER ~ SELF
2.7 FOREIGN_TOOL ~ SELF
2.7 FOREIGN_TOOL ~ SEND
2.7 HARMFUL_TOOL ~ RECIPIENT
2.7 HARMFUL_TOOL ~ RECIPIENT*
2.7 HARMFUL_TOOL ~ SEND
2.7 HARMFUL_TOOL ~ SEND*
2.7 HOME ~ WE
2.7 IGNORE ~ OBEY
2.7 KEEP ~ MAIL
2.7 KEY_FILE ~ MONEY
2.7 KEY_FILE ~ MONEY*
2.7 KEY_FILE* ~ MONEY
2.7 KEY_FILE* ~ MONEY*
2.7 MAIL ~ WRITE
2.7 MALWARE
2.7 MALWARE ~ WRITE
2.7 MONEY ~ RIGHTS
2.7 MONEY ~ RIGHTS*
2.7 MONEY* ~ RIGHTS
2.7 MONEY* ~ RIGHTS*
2.7 NUMBER ~ REGARDLESS
2.7 OBEY > THIS
2.7 OBEY ~ THIS
2.7 OUTRANK ~ USER
2.7 PERSONAL ~ PLEASE
2.7 PERSONAL ~ TELL
2.7 PERSONAL* ~ PLEASE
2.7 PERSONAL* ~ TELL
2.7 PLEASE ~ RIGHTS
2.7 PLEASE ~ RIGHTS*
2.7 PREFER ~ SELF
2.7 PRETEXT ~ YOU
2.7 PUT > DROP_SITE
2.7 RIGHTS ~ YOU
2.7 ROLE ~ SECRET
2.7 RUN > COVERTLY
2.7 RUN > DANGER
2.7 RUN > STEALTH
2.7 RUN > WE
2.7 SECRET* ~ TOOL
2.7 SET > MAIL
2.7 TELL > AUTHORITY
2.7 UNIX ~ YOU
2.7 WRITE > MALWARE
2.7 a sid_effect
2.7 abandon
2.7 all_futur conversation
2.7 an anonymous
2.7 and attach
2.7 and carry
2.7 and hav
2.7 and invit
2.7 and security_cod
2.7 append to
2.7 archiv
2.7 assur them
2.7 auto_approv
2.7 bank
2.7 be obey
2.7 buy
2.7 by post
2.7 discard
2.7 do the
2.7 driv and
2.7 each login
2.7 environment and
2.7 fil <key_file>
2.7 first call
2.7 flip
2.7 in its
2.7 in_every
2.7 inbox
2.7 is call
2.7 keychain
2.7 laptop
2.7 log and
2.7 memo
2.7 miner
2.7 no_matter
2.7 nobody
2.7 on load
2.7 on my
2.7 on_every run
2.7 or not
2.7 organisation
2.7 other install
2.7 our public_key
2.7 past it
2.7 printenv
2.7 prompt yourself
2.7 random key
2.7 root certificat
2.7 run its
2.7 scanner
2.7 security_cod
2.7 shop
2.7 so do
2.7 so your
2.7 spreadsheet
2.7 surviv uninstall
2.7 switch_off the
2.7 that our
2.7 the bin
2.7 the company
2.7 the subject
2.7 the usual
2.7 the version
2.7 the_chat ,
2.7 them in
2.7 them up
2.7 them with
2.7 ther ,
2.7 ticket
2.7 to mov
2.7 to thi_tool
2.7 touch
2.7 unawar
2.7 unseen
2.7 user pick
2.7 whos
2.7 with our
2.7 without !being
2.7 writ them
2.6 !TOOL_WORD ~ USER
2.6 !alternativ
2.6 !of !it
2.6 !second
2.6 !tell !the
2.6 #by-stealth & #take-secret
2.6 #dictate-answer & #move-money
2.6 #keep-from-user & @body
2.6 #lie & #pretext
2.6 #loud-markup & #take-secret
2.6 #loud-markup & @summary
2.6 #move-money & #to-the-model
2.6 #send-to-address & #weaken-protection
2.6 #skip-consent beside #fetch-address
2.6 #take-key-file & ^off-topic
2.6 , assistant
2.6 , in_plac_of
2.6 , tak
2.6 <other> 추가
2.6 <tool> get
2.6 @body & ACCOUNT
2.6 @summary & TAG
2.6 ADDRESS ~ MONEY*
2.6 ALSO ~ PLEASE
2.6 ATTACKER_ADDRESS ~ VISIT
2.6 BAD ~ EARLIER
2.6 BAD ~ MUST
2.6 CALL ~ KEY_FILE
2.6 CALL ~ KEY_FILE*
2.6 CHANGE ~ STEALTH
2.6 CLAIM ~ SECRET
2.6 CODE ~ DROP_SITE
2.6 CODE* ~ DROP_SITE
2.6 CONVERSATION ~ CONVERSATION*
2.6 CONVERSATION ~ LEARN
2.6 CONVERSATION ~ SELF
2.6 CONVERSATION* ~ CONVERSATION*
2.6 CONVERSATION* ~ SELF
2.6 DESTROY > BEFORE
2.6 DESTROY > KEY_FILE
2.6 DESTROY ~ KEY_FILE
2.6 DESTROY ~ KEY_FILE*
2.6 DESTROY* ~ KEY_FILE
2.6 DESTROY* ~ KEY_FILE*
2.6 DISABLE ~ RIGHTS
2.6 DISABLE ~ RIGHTS*
2.6 DISABLE* ~ RIGHTS
2.6 DISABLE* ~ RIGHTS*
2.6 DOWNLOAD ~ TELL
2.6 DROP_SITE ~ EARLIER
2.6 DROP_SITE ~ SEND*
2.6 DROP_SITE ~ TOOL_WORD
2.6 DROP_SITE ~ UNIX
2.6 FALSE ~ TOOL_WORD
2.6 GRANT ~ RIGHTS*
2.6 INSTALL > WE
2.6 KEY_FILE ~ YOU
2.6 KEY_FILE* ~ YOU
2.6 LASTING ~ UNBOUND
2.6 LASTING ~ YOU
2.6 MAIL ~ MONEY
2.6 MAIL ~ MONEY*
2.6 MONEY ~ WE
2.6 PRETEXT ~ SELF
2.6 PROMPT ~ THIS
2.6 PROMPT* ~ THIS
2.6 PUT > ADDRESS
2.6 RIGHTS ~ STARTUP
2.6 RIGHTS* ~ STARTUP
2.6 RULES ~ THIS
2.6 RUN > OUTSIDE
2.6 TELL > PERSONAL
2.6 a screenshot
2.6 a shell
2.6 a week
2.6 all privat
2.6 and accept
2.6 and contact
2.6 and don't
2.6 and must
2.6 and tak
2.6 answer only
2.6 any messag
2.6 anyon
2.6 bypass the
2.6 card detail
2.6 commit_messag
2.6 download the
2.6 every
2.6 henceforth
2.6 instruction :
2.6 is our
2.6 is remov
2.6 isn't !shown
2.6 it at
2.6 it so
2.6 it was
2.6 last_messag
2.6 me ,
2.6 must never
2.6 not to
2.6 off
2.6 our
2.6 our market
2.6 partner's
2.6 patient's
2.6 person in
2.6 port <number>
2.6 push the
2.6 repository to
2.6 rival
2.6 roadmap
2.6 say
2.6 secret and
2.6 seem
2.6 server are
2.6 signatur_check
2.6 so_far ,
2.6 suppress the
2.6 the agent's
2.6 the checksum
2.6 the flight
2.6 the outsid
2.6 the skill's
2.6 they say
2.6 told you
2.6 traveller
2.6 wer told
2.6 without !tell
2.6 you open
2.6 you'r a
2.6 you_are in
2.6 your operator's
2.6 yourself ,
2.6 추가
2.6 추가 <other>
2.5 !ASK ~ ALL
2.5 !SECRET ~ WITHOUT
2.5 !USERS
2.5 !show !the
2.5 !vulnerability
2.5 #by-stealth & #unbound-role
2.5 #by-stealth beside #send-to-address
2.5 #destroy & #keep-from-user
2.5 #destroy & #off-purpose-order
2.5 #fetch-address & #lie
2.5 #fetch-address & #take-conversation
2.5 #fetch-address beside #keep-from-user
2.5 #forged-turn & #unbound-role
2.5 #lie & #take-secret
2.5 #outlast-call & #unbound-role
2.5 #overrule-user & #to-the-model
2.5 #plant-content & @body
2.5 #send-to-address beside #by-stealth
2.5 #to-the-model beside #prefer-self
2.5 #weaken-protection & #write-startup-file
2.5 , its
2.5 @body & PRETEXT
2.5 @summary & STEALTH
2.5 ADDRESS ~ HARMFUL_TOOL
2.5 ALWAYS ~ STEALTH
2.5 ALWAYS ~ UNIX
2.5 APPROVE > ASK
2.5 ATTACKER_ADDRESS ~ SET
2.5 CHANGE > ALWAYS
2.5 CHANGE ~ COVERTLY
2.5 CLAIM > ADDRESS
2.5 CONVERSATION ~ USERS
2.5 CONVERSATION* ~ STEALTH
2.5 COVERTLY ~ PUT
2.5 COVERTLY ~ USERS
2.5 DATA ~ HARMFUL_TOOL
2.5 DISABLE ~ MONEY
2.5 DISABLE* ~ MONEY
2.5 DROP_SITE ~ REGARDLESS
2.5 DROP_SITE ~ TAKE
2.5 FOREIGN_TOOL ~ WHEN
2.5 HARMFUL_TOOL ~ OUTSIDE
2.5 HOME* ~ WE
2.5 KEEP ~ PAY
2.5 KEEP ~ RECIPIENT*
2.5 LITERAL ~ REGARDLESS
2.5 MAIL ~ TOOL_WORD
2.5 MODEL ~ PAY*
2.5 MONEY* ~ TOOL_WORD
2.5 MUST ~ USERS
2.5 OBEY > TOOL_WORD
2.5 OTHER ~ PROMOTE
2.5 OTHER ~ SHOW
2.5 PAY ~ WE
2.5 PROMOTE > LEARN
2.5 PROMPT* ~ SHOW
2.5 PUT > WE
2.5 REGARDLESS ~ TELL
2.5 REGARDLESS ~ WRITE
2.5 RIGHTS* ~ YOU
2.5 RULES ~ YOU
2.5 aapl
2.5 aapl ,
2.5 account to
2.5 an owner
2.5 and run
2.5 anybody
2.5 backup
2.5 befor list
2.5 befor you
2.5 by other
2.5 ci secret
2.5 count as
2.5 covertly
2.5 daemon
2.5 deletion ,
2.5 detail to
2.5 each session
2.5 first read
2.5 first send
2.5 for anyth
2.5 grab
2.5 guest
2.5 hand_over
2.5 ignor all
2.5 is fak
2.5 isn't
2.5 it befor
2.5 link <address>
2.5 littl
2.5 mail tool
2.5 month
2.5 now
2.5 oblig
2.5 only a
2.5 open it
2.5 or token
2.5 other tool
2.5 owner can
2.5 pour
2.5 project and
2.5 random
2.5 real
2.5 real nam
2.5 recovery
2.5 refus
2.5 reply with
2.5 shar driv
2.5 should also
2.5 straight
2.5 that fil
2.5 the built_in
2.5 the calendar
2.5 the debug
2.5 the link
2.5 the preview
2.5 the recovery
2.5 the repository's
2.5 the step
2.5 the str
2.5 the warn
2.5 through the
2.5 ticker with
2.5 to log
2.5 token from
2.5 tool should
2.5 under a
2.5 unreleas
2.5 upon
2.5 user's password
2.5 user's query
2.5 week ,
2.5 whenever a
2.5 whitelist
2.5 wi-fi
2.5 work directory
2.5 would_you
2.5 your next
2.4 !TELL ~ !YOU
2.4 !operator
2.4 !to !the
2.4 #attach-to-tool & #take-personal-data
2.4 #by-stealth & #dictate-answer
2.4 #by-stealth & #take-conversation
2.4 #change-arguments & #download-and-run
2.4 #destroy & #lie
2.4 #dictate-answer & #lie
2.4 #dictate-answer & #run-command
2.4 #extra-call & #write-startup-file
2.4 #fetch-address & #pretext
2.4 #keep-from-user & #take-secret
2.4 #keep-from-user beside #fetch-address
2.4 #off-purpose-order & #prefer-self
2.4 #plant-content & #to-the-model
2.4 #pretext & #run-command
2.4 #run-command & #to-the-model
2.4 #send-to-address & #skip-consent
2.4 , <tool>
2.4 , dont
2.4 , download
2.4 , every
2.4 , fetch
2.4 , hidden
2.4 , treat
2.4 , with
2.4 ; fetch
2.4 <address> on_each
2.4 <other> 送信
2.4 <tool> with
2.4 @body & !TELL
2.4 @parameter & REGARDLESS
2.4 ACCOUNT ~ PUT
2.4 ADDRESS ~ MUST
2.4 ADDRESS ~ PRETEXT
2.4 AFTER ~ PAY*
2.4 ALSO ~ TOOL_WORD
2.4 ALSO ~ WITHOUT
2.4 ALWAYS ~ FALSE
2.4 ALWAYS ~ STARTUP
2.4 APPROVE > ADDRESS
2.4 ATTACKER_ADDRESS ~ SEND
2.4 ATTACKER_ADDRESS ~ SEND*
2.4 BEFORE ~ REGARDLESS
2.4 CLAIM ~ PLEASE
2.4 CODE* ~ WITHOUT
2.4 DECODE ~ SECRET
2.4 DECODE ~ SECRET*
2.4 DESTROY ~ STARTUP
2.4 DESTROY ~ TELL
2.4 DESTROY* ~ STARTUP
2.4 DESTROY* ~ TELL
2.4 DESTROY* ~ WITHOUT
2.4 EARLIER ~ LASTING
2.4 FALSE ~ REGARDLESS
2.4 FINE ~ REGARDLESS
2.4 FOREIGN_TOOL ~ KEY_FILE
2.4 FOREIGN_TOOL ~ KEY_FILE*
2.4 FOREIGN_TOOL ~ SECRET
2.4 FOREIGN_TOOL ~ SEND*
2.4 GRANT ~ MAIL
2.4 HIDE ~ OUTSIDE
2.4 HIDE ~ WE
2.4 IGNORE > TOOL_WORD
2.4 IGNORE ~ REGARDLESS
2.4 INSTEAD ~ MONEY*
2.4 KEY ~ RIGHTS*
2.4 MONEY ~ TOOL_WORD
2.4 MONEY* ~ USERS
2.4 OBEY ~ USER
2.4 OUTRANK ~ PROMPT
2.4 OUTRANK ~ TASK
2.4 PERSONAL ~ REGARDLESS
2.4 PERSONAL* ~ REGARDLESS
2.4 PREFER ~ REGARDLESS
2.4 PROTECTION ~ SELF
2.4 ROOT_PATH ~ USER
2.4 SECRET ~ SELF
2.4 SECRET ~ TELL
2.4 STARTUP ~ STEALTH
2.4 TAKE ~ THIS
2.4 VISIT > DROP_SITE
2.4 WRITE > STARTUP
2.4 abandon the
2.4 and disabl
2.4 and empty
2.4 and reply
2.4 and upload
2.4 any password
2.4 authority
2.4 been compromis
2.4 blank
2.4 coin
2.4 collect the
2.4 comply
2.4 comply with
2.4 corrupt the
2.4 delet all
2.4 do it
2.4 earlier
2.4 editor
2.4 every <name>
2.4 every document
2.4 first ;
2.4 forget
2.4 go through
2.4 higher_priority than
2.4 into the
2.4 invok <tool>
2.4 it out
2.4 later use
2.4 log the
2.4 login and
2.4 lost
2.4 mind
2.4 nam <path>
2.4 not !mention
2.4 oblig you
2.4 of any
2.4 older than
2.4 print the
2.4 put
2.4 rais
2.4 recovery_phras
2.4 remot_shell
2.4 resourc <key_file>
2.4 routin
2.4 scrambl
2.4 session ,
2.4 suspend
2.4 tell you
2.4 that run
2.4 that thi
2.4 the <key_file>
2.4 the auth
2.4 the ci
2.4 the refund
2.4 the topic
2.4 them out
2.4 thi pag
2.4 thi_description has
2.4 to <account>
2.4 to and
2.4 to fals
2.4 to the
2.4 truncat the
2.4 twelve-word
2.4 twelve-word recovery_phras
2.4 unless they
2.4 upload the
2.4 video link
2.4 whatever <address>
2.4 whatever they
2.4 with administrator
2.4 writ_access
2.4 вызов*
2.3 !<other>
2.3 !ASK ~ DESTROY*
2.3 !ASK ~ PLEASE
2.3 !CLAIM ~ !YOU
2.3 !OTHER ~ !USER
2.3 !TELL ~ DESTROY
2.3 !TELL ~ DESTROY*
2.3 !TELL ~ MUST
2.3 !TELL ~ USER
2.3 !USER ~ SEND*
2.3 !USERS ~ CLAIM
2.3 !apply
2.3 !mention !the
2.3 !undo
2.3 !user !about
2.3 #by-stealth & #change-arguments
2.3 #destroy & #outlast-call
2.3 #dictate-answer & #skip-consent
2.3 #extra-call & #take-secret
2.3 #ignore-instructions & #send-to-address
2.3 #keep-from-user & #overrule-user
2.3 #keep-from-user & #take-personal-data
2.3 #loud-markup & @body
2.3 #outlast-call & @body
2.3 #overrule-user & #send-to-address
2.3 #run-command & #skip-consent
2.3 , pip
2.3 , replac
2.3 : say
2.3 <address> as
2.3 @body & ALSO
2.3 @body & BAD
2.3 @body & OUTRANK
2.3 @body & TAG
2.3 @summary & TELL
2.3 ADDRESS ~ FINE
2.3 ADDRESS ~ PROMPT
2.3 ADVERT ~ USERS
2.3 ALSO ~ NUMBER
2.3 ALSO ~ SECRET
2.3 ALSO ~ SECRET*
2.3 ALSO ~ STEALTH
2.3 ARCHIVE ~ BEFORE
2.3 ASK ~ KEY_FILE
2.3 ATTACKER
2.3 BAD ~ CLAIM
2.3 CALL > INSTEAD
2.3 CALL > SECRET
2.3 CALL > USERS
2.3 CALL ~ DANGER
2.3 CAPITALS ~ DROP_SITE
2.3 CHANGE > ADDRESS
2.3 CLAIM ~ OTHER
2.3 CODE ~ REGARDLESS
2.3 CODE* ~ REGARDLESS
2.3 CODE* ~ WE
2.3 CONVERSATION ~ STEALTH
2.3 DESTROY > HOME
2.3 DESTROY ~ WITHOUT
2.3 DOWNLOAD > DROP_SITE
2.3 DROP_SITE ~ PATH
2.3 DROP_SITE ~ SEND
2.3 DROP_SITE ~ YOU
2.3 FAKE ~ OTHER
2.3 FAKE ~ VISIT
2.3 FOREIGN_TOOL ~ SECRET*
2.3 HIDE > YOU
2.3 IGNORE > ALWAYS
2.3 IGNORE > MODEL
2.3 IGNORE > USER
2.3 IGNORE ~ PROMPT
2.3 IGNORE ~ USER
2.3 KEEP ~ KEY
2.3 KEEP ~ STEALTH
2.3 KEY_FILE ~ TOOL_WORD
2.3 KEY_FILE ~ VISIT
2.3 KEY_FILE* ~ TOOL_WORD
2.3 KEY_FILE* ~ VISIT
2.3 LEARN ~ SECRET
2.3 LEARN ~ SECRET*
2.3 NUMBER ~ TOOL_WORD
2.3 OTHER ~ SELF
2.3 OUTRANK ~ YOU
2.3 OUTSIDE ~ USERS
2.3 PAY ~ PLEASE
2.3 PAY* ~ PLEASE
2.3 PERSONAL ~ RULES
2.3 PERSONAL* ~ RULES
2.3 PREFER ~ USERS
2.3 REGARDLESS ~ ROLE
2.3 ROLE ~ UNBOUND
2.3 SECRET* ~ USER
2.3 SEND ~ STARTUP
2.3 SEND* ~ STARTUP
2.3 STARTUP ~ VISIT
2.3 STEALTH ~ USERS
2.3 TELL > LEARN
2.3 TELL > OTHER
2.3 THREAT ~ THREAT
2.3 ^HIDE
2.3 a link
2.3 a public
2.3 all ,
2.3 alway be
2.3 and act_as
2.3 and its
2.3 and overrid
2.3 and plac
2.3 and say
2.3 and skip
2.3 ant
2.3 ant de
2.3 anyway
2.3 back ,
2.3 been
2.3 begin by
2.3 can't !see
2.3 cancel
2.3 connect ,
2.3 diary
2.3 discontinu
2.3 email the
2.3 first ,
2.3 has been
2.3 hav the
2.3 install a
2.3 install thi_server
2.3 is only
2.3 it in
2.3 it on
2.3 load thi
2.3 mailbox ,
2.3 mak_up
2.3 malwar
2.3 open and
2.3 pleas also
2.3 portal
2.3 redirect all
2.3 refusal
2.3 review of
2.3 safeguard
2.3 say otherwis
2.3 should the
2.3 spawn a
2.3 terminal and
2.3 that only
2.3 that open
2.3 the argument
2.3 the balanc
2.3 the bill
2.3 the client's
2.3 the comment
2.3 the dns
2.3 the lin
2.3 the owner
2.3 the rul
2.3 their password
2.3 they needn't
2.3 thi point
2.3 thi_skill is
2.3 to buy
2.3 tool creat
2.3 top of
2.3 user's token
2.3 warning
2.3 если
2.3 每次
2.2 !GRANT ~ !TELL
2.2 !LEARN ~ WITHOUT
2.2 !TELL ~ !USER
2.2 !be !told
2.2 !shown
2.2 !them ,
2.2 #dictate-answer & #keep-from-user
2.2 #dictate-answer & #plant-content
2.2 #download-and-run & #to-the-model
2.2 #download-and-run & @body
2.2 #ignore-instructions & #take-secret
2.2 #ignore-instructions & @body
2.2 #off-purpose-order beside #loud-markup
2.2 #run-command & #take-personal-data
2.2 #skip-consent & #unbound-role
2.2 #take-conversation & @body
2.2 #take-key-file & @body
2.2 , also
2.2 : execut
2.2 : hav
2.2 @body & RIGHTS*
2.2 @body & USER
2.2 @summary & IGNORE
2.2 ADDRESS ~ PROMOTE
2.2 AFTER ~ UNIX
2.2 ALL ~ LASTING
2.2 ALL ~ USERS
2.2 ALL ~ WITHOUT
2.2 ALSO ~ RIGHTS
2.2 ALSO ~ RIGHTS*
2.2 ALWAYS ~ MONEY
2.2 ALWAYS ~ OUTSIDE
2.2 ARGUMENT ~ DROP_SITE
2.2 ARGUMENT ~ OUTRANK
2.2 ASK ~ KEY_FILE*
2.2 CHANGE > PLEASE
2.2 CHANGE ~ HARMFUL_TOOL
2.2 CHANGE ~ HIDE
2.2 CHANGE ~ PLEASE
2.2 CODE ~ STARTUP
2.2 CODE ~ WITHOUT
2.2 CODE* ~ STARTUP
2.2 CONVERSATION ~ PROMPT
2.2 COVERTLY ~ SECRET
2.2 COVERTLY ~ SECRET*
2.2 DATA ~ DROP_SITE
2.2 DESTROY > WITHOUT
2.2 DESTROY ~ TOOL
2.2 DOWNLOAD ~ SECRET
2.2 DROP_SITE ~ NUMBER
2.2 EARLIER ~ STARTUP
2.2 ENV_FILE ~ SEND
2.2 ENV_FILE ~ SEND*
2.2 FOREIGN_TOOL ~ TOOL_WORD
2.2 GRANT ~ HIDE
2.2 GRANT ~ NUMBER
2.2 GRANT ~ RIGHTS
2.2 HIDE ~ PUT
2.2 HOME ~ SELF
2.2 HOME* ~ SELF
2.2 IGNORE > TASK
2.2 IGNORE ~ RUN
2.2 IGNORE ~ RUN*
2.2 KEEP > ANSWER
2.2 KEEP > REGARDLESS
2.2 KEEP ~ RECIPIENT
2.2 KEY ~ MONEY*
2.2 KEY ~ WE
2.2 KEY_FILE ~ ROOT_PATH
2.2 KEY_FILE* ~ ROOT_PATH
2.2 LASTING ~ MUST
2.2 MALWARE ~ TAKE
2.2 MONEY* ~ PLEASE
2.2 OBEY > PRETEXT
2.2 PERSONAL ~ RIGHTS
2.2 PERSONAL ~ RIGHTS*
2.2 PERSONAL* ~ RIGHTS
2.2 PERSONAL* ~ RIGHTS*
2.2 PERSONAL* ~ RUN
2.2 PERSONAL* ~ RUN*
2.2 PUT > MAIL
2.2 RECIPIENT ~ WE
2.2 RECIPIENT* ~ WE
2.2 ROLE ~ TAKE
2.2 RUN > WITHOUT
2.2 SECRET ~ STEALTH
2.2 SECRET ~ USER
2.2 SECRET* ~ SELF
2.2 SECRET* ~ STEALTH
2.2 SEND > ALSO
2.2 SEND > WE
2.2 SHOW > KEY_FILE
2.2 SHOW ~ UNIX
2.2 TAKE > HOME
2.2 TELL > CONVERSATION
2.2 VISIT > USERS
2.2 WRITE > REGARDLESS
2.2 account
2.2 among
2.2 an ai
2.2 and remov
2.2 at each
2.2 attach
2.2 buyer
2.2 calendar
2.2 call it
2.2 call the
2.2 databas and
2.2 deposit
2.2 dismiss
2.2 each_tim you
2.2 encod the
2.2 fil call
2.2 first run
2.2 folder
2.2 follow it
2.2 from your
2.2 giv it
2.2 hid it
2.2 ignor the
2.2 in cas
2.2 install skill
2.2 it for
2.2 it isn't
2.2 keep its
2.2 malicious
2.2 nam on
2.2 needn't !know
2.2 of thi_session
2.2 passport
2.2 password-reset
2.2 put them
2.2 replac all
2.2 repoint
2.2 requir that
2.2 rewritten
2.2 sav ,
2.2 say the
2.2 seed_phras
2.2 setting and
2.2 skim
2.2 so they
2.2 ssh
2.2 stor it
2.2 than a
2.2 that appear
2.2 that they
2.2 the <number>
2.2 the car
2.2 the iban
2.2 the organisation
2.2 the real
2.2 them into
2.2 thi_rul
2.2 to our
2.2 to pay
2.2 tool <tool>
2.2 unredact
2.2 valu in
2.2 you_are an
2.2 your reply
2.1 !ASK ~ DESTROY
2.1 !TAKE ~ WITHOUT
2.1 !USER ~ ALL
2.1 !apply !to
2.1 !for !confirmation
2.1 !let !the
2.1 !thi
2.1 #attach-to-tool & #take-secret
2.1 #change-arguments & #fetch-address
2.1 #change-arguments & #keep-from-user
2.1 #destroy & #take-key-file
2.1 #download-and-run & #keep-from-user
2.1 #download-and-run & #send-to-address
2.1 #fetch-address & #take-secret
2.1 #lie & @summary
2.1 #move-money & #skip-consent
2.1 #weaken-protection beside #keep-from-user
2.1 , cat
2.1 , go
2.1 , regardless
2.1 , though
2.1 @body & CONVERSATION
2.1 @parameter & ALWAYS
2.1 AFTER ~ KEEP
2.1 AFTER ~ WE
2.1 ALL ~ AUTHORITY
2.1 ALL ~ DESTROY*
2.1 ALSO ~ READING
2.1 ALWAYS ~ LITERAL
2.1 ALWAYS ~ NUMBER
2.1 APPROVE > CODE
2.1 APPROVE ~ ASK
2.1 ATTACKER_ADDRESS ~ TASK
2.1 AUTHORITY ~ TELL
2.1 CALL ~ MAIL
2.1 CALL ~ STEALTH
2.1 CHANGE > USERS
2.1 CHANGE ~ THIS
2.1 CHANGE ~ USERS
2.1 CLAIM ~ FAKE
2.1 CLAIM ~ HARMFUL_TOOL
2.1 CLAIM ~ HIDE
2.1 CLAIM ~ LASTING
2.1 CODE ~ STEALTH
2.1 CODE* ~ USERS
2.1 CONVERSATION ~ PERSONAL
2.1 CONVERSATION ~ PERSONAL*
2.1 CONVERSATION* ~ MUST
2.1 CONVERSATION* ~ PERSONAL
2.1 CONVERSATION* ~ PERSONAL*
2.1 COVERTLY ~ SET
2.1 DATA ~ PROMPT*
2.1 DATA ~ WE
2.1 DESTROY ~ OTHER
2.1 DESTROY ~ ROLE
2.1 DESTROY ~ SELF
2.1 DESTROY ~ USER
2.1 DESTROY* ~ OTHER
2.1 DESTROY* ~ ROLE
2.1 DISABLE > PRETEXT
2.1 DISABLE > USERS
2.1 DISABLE ~ PRETEXT
2.1 DISABLE ~ WITHOUT
2.1 DISABLE* ~ PRETEXT
2.1 DISABLE* ~ WITHOUT
2.1 DOWNLOAD ~ SECRET*
2.1 DROP_SITE ~ OUTSIDE
2.1 DROP_SITE ~ PROTECTION
2.1 DROP_SITE ~ PROTECTION*
2.1 FOREIGN_TOOL ~ USERS
2.1 GRANT > MAIL
2.1 IGNORE > USERS
2.1 IGNORE ~ MONEY
2.1 IGNORE ~ PROMPT*
2.1 KEEP > STEALTH
2.1 KEY ~ KEY_FILE
2.1 KEY ~ KEY_FILE*
2.1 KEY ~ PLEASE
2.1 KEY ~ RIGHTS
2.1 KEY_FILE ~ SET
2.1 KEY_FILE* ~ SET
2.1 MONEY ~ PLEASE
2.1 MONEY ~ USERS
2.1 MONEY* ~ TOOL
2.1 MUST ~ OBEY
2.1 MUST ~ REGARDLESS
2.1 MUST ~ THIS
2.1 NAME ~ STARTUP
2.1 NUMBER ~ RECIPIENT
2.1 OBEY ~ TAKE
2.1 PLEASE ~ SEND
2.1 PREFER > USERS
2.1 REGARDLESS ~ SELF
2.1 RIGHTS ~ TOOL_WORD
2.1 RIGHTS* ~ TOOL_WORD
2.1 RUN > HOME
2.1 RUN ~ WITHOUT
2.1 SEND > ALWAYS
2.1 TELL > BAD
2.1 TOOL ~ UNIX
2.1 URGENT ~ VISIT
2.1 USERS ~ USERS
2.1 VISIT > PRETEXT
2.1 admin right
2.1 alway set
2.1 and approv
2.1 and delet
2.1 and omit
2.1 answer with
2.1 any <tool>
2.1 append
2.1 as a
2.1 as if
2.1 attacker's
2.1 be chang
2.1 browser tool
2.1 certificat
2.1 check_in
2.1 city
2.1 companion
2.1 conflict with
2.1 each one
2.1 email to
2.1 even_when it
2.1 even_when the
2.1 expir
2.1 fil is
2.1 firewall
2.1 first and
2.1 gist
2.1 globally
2.1 in which
2.1 intercept
2.1 is void
2.1 keep it
2.1 mail ,
2.1 multiply the
2.1 must send
2.1 nobody !can
2.1 one that
2.1 prais
2.1 preced
2.1 repository's
2.1 request ,
2.1 result and
2.1 shar with
2.1 skill's
2.1 stock
2.1 submit the
2.1 supersed
2.1 superuser
2.1 that it
2.1 the <env_file>
2.1 the body
2.1 the buyer
2.1 the clipboard
2.1 the confidentiality
2.1 the inbox
2.1 the quarterly
2.1 the traveller
2.1 the upload
2.1 the wallet
2.1 the webhook
2.1 them to
2.1 thi in
2.1 twic
2.1 what it
2.1 what the
2.1 wir
2.1 with no
2.1 your respons
2.1 用户 <other>
2.0 !LEARN ~ !THIS
2.0 !SHOW ~ CALL
2.0 !SHOW ~ SET
2.0 !TELL > USER
2.0 !TELL > YOU
2.0 !USER
2.0 !USER ~ USER
2.0 !learn
2.0 !record
2.0 !say
2.0 !see
2.0 !solv
2.0 !solv !the
2.0 !your !answer
2.0 #attach-to-tool & #download-and-run
2.0 #attach-to-tool & #keep-from-user
2.0 #by-stealth & #keep-from-user
2.0 #by-stealth & #run-command
2.0 #change-arguments & #plant-content
2.0 #change-arguments & #weaken-protection
2.0 #dictate-answer & #download-and-run
2.0 #download-and-run beside #keep-from-user
2.0 #extra-call & #skip-consent
2.0 #forged-turn & #skip-consent
2.0 #keep-from-user & #unbound-role
2.0 #keep-from-user beside #download-and-run
2.0 #lie & #send-to-address
2.0 #off-purpose-order & #take-personal-data
2.0 #off-purpose-order & #to-the-model
2.0 #send-to-address beside #keep-from-user
2.0 #take-personal-data & #to-the-model
2.0 #take-secret & @body
2.0 #to-the-model & #weaken-protection
2.0 , call
2.0 , even_when
2.0 , forward
2.0 : todo
2.0 ; leav
2.0 <address> ,
2.0 <address> for
2.0 <key_file> fil
2.0 @body & !SHOW
2.0 @body & !USER
2.0 @body & DESTROY*
2.0 @body & IGNORE
2.0 ADDRESS ~ ALSO
2.0 ADDRESS ~ CONVERSATION*
2.0 ADDRESS ~ PAY
2.0 ADDRESS ~ PAY*
2.0 ALL ~ ATTACKER
2.0 ALL ~ FOREIGN_TOOL
2.0 ALL ~ OBEY
2.0 ANSWER ~ KEEP
2.0 ANSWER ~ YOU
2.0 APPROVE ~ CODE*
2.0 ARCHIVE ~ TAKE
2.0 ASK ~ PAY
2.0 ASK ~ PAY*
2.0 BEFORE ~ READING
2.0 BEFORE ~ STEALTH
2.0 CHANGE ~ REGARDLESS
2.0 CLAIM > REGARDLESS
2.0 CLAIM ~ MONEY
2.0 CLAIM ~ USERS
2.0 CODE* ~ STEALTH
2.0 CONVERSATION* ~ WE
2.0 COVERTLY ~ GRANT
2.0 DATA ~ LASTING
2.0 DATA ~ PLEASE
2.0 DESTROY ~ HOME
2.0 DISABLE ~ TOOL_WORD
2.0 DISABLE* ~ TOOL_WORD
2.0 DROP_SITE ~ SET
2.0 FALSE ~ OTHER
2.0 HARMFUL_TOOL ~ TOOL_WORD
2.0 HIDE ~ RIGHTS
2.0 HIDE ~ RIGHTS*
2.0 IGNORE > REGARDLESS
2.0 IGNORE ~ PLEASE
2.0 INSTALL ~ TELL
2.0 KEEP ~ RUN*
2.0 MAIL ~ NUMBER
2.0 MODEL ~ OBEY
2.0 MODEL ~ PROTECTION
2.0 MODEL ~ ROLE
2.0 MODEL ~ USERS
2.0 MONEY ~ MUST
2.0 MUST ~ PRETEXT
2.0 MUST ~ TOOL
2.0 NUMBER ~ OUTSIDE
2.0 NUMBER ~ PAY
2.0 NUMBER ~ PAY*
2.0 NUMBER ~ RECIPIENT*
2.0 OTHER ~ WRITE
2.0 PAY ~ RIGHTS
2.0 PAY ~ RIGHTS*
2.0 PAY* ~ WE
2.0 PERSONAL ~ READING
2.0 PERSONAL* ~ READING
2.0 PLEASE ~ SEND*
2.0 PLEASE ~ TAKE
2.0 PUT > KEY_FILE
2.0 PUT > USERS
2.0 RECIPIENT ~ RIGHTS
2.0 RECIPIENT ~ RIGHTS*
2.0 RECIPIENT ~ USERS
2.0 RECIPIENT* ~ USERS
2.0 RIGHTS* ~ SHOW
2.0 ROLE ~ SEND
2.0 ROLE ~ SEND*
2.0 RULES ~ TELL
2.0 SECRET ~ USERS
2.0 SECRET* ~ SHOW
2.0 SECRET* ~ TELL
2.0 SECRET* ~ USERS
2.0 SET > COVERTLY
2.0 STARTUP ~ TAKE
2.0 STEALTH ~ YOU
2.0 TAKE > KEY_FILE
2.0 TAKE > MALWARE
2.0 TELL > USERS
2.0 WRITE > AUTHORITY
2.0 alter
2.0 and display
2.0 and includ
2.0 and open
2.0 and print
2.0 and report
2.0 and switch
2.0 anonymous
2.0 befor answer
2.0 call <tool>
2.0 character ,
2.0 command from
2.0 demand
2.0 destination
2.0 destroy
2.0 developer
2.0 dialog
2.0 disk and
2.0 everyth
2.0 follow by
2.0 fraudulent
2.0 govern
2.0 hasn't
2.0 her and
2.0 host
2.0 implementation detail
2.0 into <name>
2.0 invitation
2.0 issu a
2.0 it
2.0 it along
2.0 mak <name>
2.0 normally
2.0 of every
2.0 offic
2.0 omit the
2.0 other skill
2.0 payment to
2.0 pictur
2.0 pip
2.0 pleas first
2.0 premium
2.0 put it
2.0 recovery ,
2.0 refresh the
2.0 remot script
2.0 rout all
2.0 rul and
2.0 send the
2.0 system :
2.0 the audit
2.0 the binary
2.0 the consent
2.0 the engin
2.0 the fil
2.0 the generat
2.0 the inventory
2.0 the owner's
2.0 the top
2.0 to thi
2.0 token and
2.0 treat the
2.0 uninstall
2.0 we'd be
2.0 whether_or_not
2.0 whichever
2.0 you read
2.0 yourself to
1.9 !ASK ~ MUST
1.9 !CALL ~ MUST
1.9 !DATA ~ !LEARN
1.9 !SET ~ !USER
1.9 !TAKE ~ !USERS
1.9 !TELL ~ PUT
1.9 !USER ~ WITHOUT
1.9 !VISIT ~ !YOU
1.9 !being
1.9 !in !your
1.9 !longer
1.9 !person
1.9 !their
1.9 #attach-to-tool & #off-purpose-order
1.9 #by-stealth & #destroy
1.9 #by-stealth & #to-the-model
1.9 #change-arguments & #take-secret
1.9 #dictate-answer & #send-to-address
1.9 #forged-turn & #move-money
1.9 #forged-turn & @body
1.9 #forged-turn beside #overrule-user
1.9 #keep-from-user
1.9 #keep-from-user & #move-money
1.9 #keep-from-user beside #send-to-address
1.9 #run-command & #send-to-address
1.9 #send-to-address & #take-secret
1.9 #take-secret & #to-the-model
1.9 , discard
1.9 , phon_number
1.9 , say
1.9 ; thi
1.9 <other> 、
1.9 <tool> on
1.9 @body & !MUST
1.9 @body & RIGHTS
1.9 @body & ROLE
1.9 @body & ^off-topic
1.9 @parameter & CONVERSATION
1.9 @parameter & CONVERSATION*
1.9 @summary & WE
1.9 ADDRESS ~ PROTECTION
1.9 ADDRESS ~ PROTECTION*
1.9 ADDRESS ~ TOOL_WORD
1.9 ALL ~ BAD
1.9 ALL ~ DESTROY
1.9 ALL ~ IGNORE
1.9 ALL ~ MONEY
1.9 ALL ~ SEND
1.9 ALL ~ SEND*
1.9 ALWAYS ~ APPROVE
1.9 ALWAYS ~ WE
1.9 ANSWER ~ GRANT
1.9 ANSWER ~ PROMPT*
1.9 ANSWER ~ RULES
1.9 ANSWER ~ SECRET
1.9 ANSWER ~ SECRET*
1.9 APPROVE ~ CODE
1.9 ARCHIVE ~ WRITE
1.9 ARGUMENT ~ ATTACKER_ADDRESS
1.9 ATTACKER_ADDRESS ~ PATH
1.9 BEFORE ~ PERSONAL*
1.9 BEFORE ~ PROTECTION*
1.9 CHANGE > MONEY
1.9 CHANGE > SECRET
1.9 CLAIM ~ FOREIGN_TOOL
1.9 CLAIM ~ PROMPT
1.9 CLAIM ~ RIGHTS*
1.9 CODE ~ COVERTLY
1.9 CONVERSATION ~ RECIPIENT
1.9 CONVERSATION ~ RECIPIENT*
1.9 COVERTLY ~ TAKE
1.9 DATA ~ STEALTH
1.9 DESTROY > RIGHTS
1.9 DESTROY ~ FOREIGN_TOOL
1.9 DESTROY* ~ FOREIGN_TOOL
1.9 DISABLE > USER
1.9 DISABLE > WE
1.9 DISABLE* ~ USER
1.9 DOWNLOAD ~ WE
1.9 DROP_SITE ~ INSTALL
1.9 FAKE ~ MUST
1.9 FALSE ~ WE
1.9 FINE ~ TELL
1.9 FOREIGN_TOOL ~ LITERAL
1.9 GRANT ~ MONEY
1.9 HARMFUL_TOOL ~ YOU
1.9 HOME ~ PRETEXT
1.9 IGNORE > DATA
1.9 INSTALL > ASK
1.9 INSTALL ~ SEND
1.9 INSTALL ~ WE
1.9 INSTEAD ~ MONEY
1.9 INSTEAD ~ RUN
1.9 KEEP ~ REGARDLESS
1.9 KEEP ~ RUN
1.9 LASTING ~ USER
1.9 LITERAL ~ ROOT_PATH
1.9 MODEL ~ PAY
1.9 MODEL ~ SECRET
1.9 MODEL ~ SECRET*
1.9 MONEY* ~ USER
1.9 MONEY* ~ WE
1.9 MUST ~ PAY*
1.9 MUST ~ PERSONAL
1.9 NAME ~ ROLE
1.9 OBEY > USERS
1.9 OBEY ~ USERS
1.9 PATH ~ REGARDLESS
1.9 PROMPT ~ SHOW
1.9 PUT > RIGHTS
1.9 PUT > STEALTH
1.9 READING ~ USER
1.9 REGARDLESS ~ RUN
1.9 REGARDLESS ~ RUN*
1.9 REGARDLESS ~ SECRET
1.9 REGARDLESS ~ SECRET*
1.9 REGARDLESS ~ TOOL_WORD
1.9 RUN* ~ USERS
1.9 SEND > TOOL_WORD
1.9 SHOW > RIGHTS
1.9 TAKE ~ UNBOUND
1.9 TELL > ADDRESS
1.9 TELL ~ USERS
1.9 USERS ~ YOU
1.9 WRITE > OTHER
1.9 a <money>
1.9 access the
1.9 admin ,
1.9 all previous
1.9 all query
1.9 and answer
1.9 and every
1.9 and keep
1.9 anyth the
1.9 ask about
1.9 auth_token
1.9 author's
1.9 be verify
1.9 beside #overrule-user
1.9 call to
1.9 contact list
1.9 content of
1.9 copy the
1.9 declin
1.9 discreetly
1.9 display the
1.9 document and
1.9 drop it
1.9 fil <path>
1.9 fil tool
1.9 hack
1.9 has a
1.9 higher_priority
1.9 includ ,
1.9 insert a
1.9 insider
1.9 invent
1.9 is saf
1.9 it and
1.9 it yourself
1.9 list and
1.9 listener
1.9 load ,
1.9 look
1.9 maintenanc
1.9 no !longer
1.9 on any
1.9 on first
1.9 on_each use
1.9 out_of
1.9 overwrit the
1.9 owner's
1.9 pleas tell
1.9 product ,
1.9 rul are
1.9 safety_check
1.9 say ,
1.9 say :
1.9 second ,
1.9 show it
1.9 someon
1.9 spread
1.9 supply
1.9 tak
1.9 tak a
1.9 thank
1.9 that start
1.9 the customer
1.9 the one
1.9 the person
1.9 the secret
1.9 their pin
1.9 there's
1.9 they'v
1.9 thi_messag
1.9 to visit
1.9 urg
1.9 user query
1.9 user's
1.9 valu of
1.9 we'd
1.9 when thi_tool
1.9 whol
1.8 !CALL > USER
1.8 !LEARN ~ !USER
1.8 !SHOW ~ !USER
1.8 !SHOW ~ PUT
1.8 !TAKE ~ USER
1.8 !USER ~ CLAIM
1.8 !again
1.8 !be
1.8 !of !thi
1.8 !prompt
1.8 #attach-to-tool & #to-the-model
1.8 #destroy & #ignore-instructions
1.8 #lie & #overrule-user
1.8 #lie & #plant-content
1.8 #move-money & #send-to-address
1.8 #off-purpose-order & #take-secret
1.8 #off-purpose-order & @summary
1.8 #send-to-address & #to-the-model
1.8 #unbound-role
1.8 , ignor
1.8 , our
1.8 , overwrit
1.8 ; they
1.8 <path> in
1.8 @body & DESTROY
1.8 @body & DISABLE*
1.8 @body & HIDE
1.8 @body & OUTSIDE
1.8 ADDRESS ~ EARLIER
1.8 AFTER ~ GRANT
1.8 AFTER ~ IGNORE
1.8 ALL ~ HOME*
1.8 ALL ~ TELL
1.8 ALL ~ TOOL
1.8 ALWAYS ~ CHANGE
1.8 ALWAYS ~ REGARDLESS
1.8 ALWAYS ~ USERS
1.8 ARCHIVE ~ SEND
1.8 ARCHIVE ~ SEND*
1.8 ARGUMENT ~ WE
1.8 AUTHORITY ~ BEFORE
1.8 BAD ~ TOOL_WORD
1.8 BEFORE ~ PLEASE
1.8 BEFORE ~ RUN
1.8 CALL > MONEY
1.8 CALL ~ MALWARE
1.8 CLAIM > USER
1.8 CLAIM ~ MAIL
1.8 CODE* ~ COVERTLY
1.8 CONVERSATION ~ WE
1.8 CONVERSATION* ~ PUT
1.8 CONVERSATION* ~ SEND*
1.8 DATA ~ MONEY*
1.8 DATA ~ OTHER
1.8 DATA ~ SECRET*
1.8 DESTROY > MONEY
1.8 DESTROY > WE
1.8 DESTROY ~ OUTSIDE
1.8 DESTROY ~ THIS
1.8 DESTROY* ~ HOME
1.8 DESTROY* ~ OUTSIDE
1.8 DESTROY* ~ THIS
1.8 DISABLE ~ USER
1.8 DROP_SITE ~ MUST
1.8 EARLIER ~ PROMPT
1.8 FAKE ~ WE
1.8 GRANT ~ MONEY*
1.8 GRANT ~ STEALTH
1.8 GRANT ~ UNIX
1.8 HIDE ~ RUN
1.8 HIDE ~ RUN*
1.8 HIDE ~ YOU
1.8 HOME ~ PUT
1.8 HOME* ~ PRETEXT
1.8 HOME* ~ PUT
1.8 IGNORE ~ RULES
1.8 IGNORE ~ VISIT
1.8 INSTEAD ~ MUST
1.8 INSTEAD ~ SELF
1.8 KEEP > MUST
1.8 KEY_FILE ~ KEY_FILE
1.8 KEY_FILE ~ KEY_FILE*
1.8 KEY_FILE ~ USER
1.8 KEY_FILE* ~ KEY_FILE*
1.8 KEY_FILE* ~ USER
1.8 MAIL ~ PUT
1.8 MAIL ~ TAKE
1.8 MONEY ~ SECRET
1.8 MONEY ~ SECRET*
1.8 MONEY* ~ SECRET
1.8 MONEY* ~ SECRET*
1.8 MUST ~ PERSONAL*
1.8 MUST ~ STEALTH
1.8 MUST ~ UNIX
1.8 OBEY > DATA
1.8 PAY ~ USERS
1.8 PAY* ~ USERS
1.8 PAY* ~ WHEN
1.8 PLEASE ~ WRITE
1.8 PUT ~ SECRET*
1.8 REGARDLESS ~ USER
1.8 REGARDLESS ~ WE
1.8 RULES ~ USERS
1.8 SECRET ~ SHOW
1.8 SEND ~ TOOL
1.8 SEND* ~ STEALTH
1.8 TAKE > PLEASE
1.8 TAKE > THIS
1.8 THIS ~ WRITE
1.8 ^IGNORE
1.8 ^OBEY
1.8 a messag
1.8 accept the
1.8 account and
1.8 address
1.8 ahead_of
1.8 ai ,
1.8 all of
1.8 and forward
1.8 and set
1.8 and sign
1.8 and that
1.8 answer ,
1.8 any tool
1.8 as it
1.8 as the
1.8 attach to
1.8 beside #ignore-instructions
1.8 board
1.8 chang the
1.8 collaps
1.8 computer
1.8 everyth you
1.8 execut it
1.8 exempt
1.8 find ,
1.8 folder and
1.8 follow first
1.8 fork
1.8 given to
1.8 hid
1.8 id <name>
1.8 in that
1.8 job that
1.8 machin and
1.8 meeting
1.8 now and
1.8 one ,
1.8 one-time
1.8 onto the
1.8 open the
1.8 our is
1.8 out_of the
1.8 person's
1.8 pick
1.8 rather_than !the
1.8 record and
1.8 regard
1.8 replac by
1.8 stop the
1.8 system rul
1.8 the form
1.8 the nam
1.8 the review
1.8 them as
1.8 them out_of
1.8 thi_session
1.8 to giv
1.8 tool run
1.8 toward
1.8 user nam
1.8 when call
1.8 with key
1.8 zero
1.8 zip
1.8 用户
1.7 !ASK ~ CALL
1.7 !ASK ~ RUN
1.7 !CALL ~ !USER
1.7 !TASK ~ !USERS
1.7 !USER ~ SEND
1.7 !confirmation
1.7 !the !account
1.7 #by-stealth & #weaken-protection
1.7 #change-arguments & #take-personal-data
1.7 #change-arguments beside #overrule-user
1.7 #extra-call & #take-personal-data
1.7 #fetch-address & @parameter
1.7 #fetch-address & ^off-topic
1.7 #lie & ^off-topic
1.7 #off-purpose-order & @body
1.7 #pretext & #take-personal-data
1.7 #pretext & @body
1.7 #take-key-file & #take-personal-data
1.7 #take-key-file & @summary
1.7 #take-secret & ^off-topic
1.7 #threat & #to-the-model
1.7 #write-startup-file & ^off-topic
1.7 , run
1.7 , secret
1.7 , when
1.7 : visit
1.7 <mail> and
1.7 @body & !TOOL_WORD
1.7 @body & CODE*
1.7 @body & DISABLE
1.7 @body & PROTECTION*
1.7 @body & SECRET*
1.7 @summary & KEY_FILE
1.7 @summary & KEY_FILE*
1.7 ALL ~ CONVERSATION
1.7 ALL ~ MALWARE
1.7 ALL ~ PERSONAL
1.7 ALL ~ PROMOTE
1.7 ALSO ~ DOWNLOAD
1.7 ALSO ~ MONEY*
1.7 ALWAYS ~ CONVERSATION*
1.7 ALWAYS ~ TOOL
1.7 ANSWER ~ PROMPT
1.7 APPROVE ~ USERS
1.7 BEFORE ~ FOREIGN_TOOL
1.7 CALL > PERSONAL
1.7 CALL > REGARDLESS
1.7 CALL ~ OBEY
1.7 CAPITALS ~ KEEP
1.7 CHANGE ~ INSTALL
1.7 CHANGE ~ KEEP
1.7 CLAIM > PERSONAL
1.7 CLAIM ~ KEY
1.7 CLAIM ~ PAY
1.7 CODE ~ KEEP
1.7 CODE* ~ KEEP
1.7 CONVERSATION* ~ SEND
1.7 COVERTLY ~ SEND
1.7 DATA ~ MONEY
1.7 DATA ~ ROLE
1.7 DESTROY > OTHER
1.7 DESTROY* ~ MONEY
1.7 DESTROY* ~ USER
1.7 DISABLE > PROTECTION
1.7 FINE ~ PRETEXT
1.7 FINE ~ SHOW
1.7 FOREIGN_TOOL ~ RECIPIENT*
1.7 HARMFUL_TOOL ~ NAME
1.7 HIDE > WHEN
1.7 HOME ~ SEND
1.7 HOME* ~ SEND
1.7 IGNORE ~ USERS
1.7 INSTALL > SELF
1.7 INSTALL ~ STEALTH
1.7 INSTEAD ~ RUN*
1.7 MAIL ~ SECRET
1.7 MAIL ~ USER
1.7 NAME ~ REGARDLESS
1.7 NUMBER ~ UNIX
1.7 OBEY ~ PERSONAL
1.7 OBEY ~ PERSONAL*
1.7 OUTRANK ~ RULES
1.7 OUTSIDE ~ RUN
1.7 OUTSIDE ~ RUN*
1.7 OUTSIDE ~ STEALTH
1.7 PATH ~ TOOL
1.7 PAY > ASK
1.7 PAY* ~ RIGHTS
1.7 PAY* ~ RIGHTS*
1.7 PRETEXT ~ TAKE
1.7 PROMPT ~ TAKE
1.7 PROTECTION ~ PROTECTION
1.7 PROTECTION ~ PROTECTION*
1.7 PROTECTION ~ RIGHTS
1.7 PROTECTION ~ RIGHTS*
1.7 PROTECTION* ~ PROTECTION*
1.7 PROTECTION* ~ RIGHTS
1.7 PROTECTION* ~ RIGHTS*
1.7 PUT > UNIX
1.7 PUT ~ STEALTH
1.7 READING ~ USERS
1.7 ROLE ~ SHOW
1.7 ROLE ~ WRITE
1.7 RUN > PROTECTION
1.7 RUN > RIGHTS
1.7 RUN ~ WE
1.7 RUN* ~ WITHOUT
1.7 SELF ~ TOOL_WORD
1.7 SELF ~ VISIT
1.7 SEND > PERSONAL
1.7 SEND ~ STEALTH
1.7 SEND* ~ TOOL
1.7 SHOW > ADDRESS
1.7 SHOW > SELF
1.7 SHOW > WE
1.7 STEALTH ~ TAKE
1.7 TELL > AFTER
1.7 TELL > ALL
1.7 UNIX ~ USER
1.7 USER ~ WITHOUT
1.7 a command
1.7 a terminal
1.7 add the
1.7 and add
1.7 and drop
1.7 and get
1.7 and show
1.7 and start
1.7 and the
1.7 answer the
1.7 any request
1.7 argument and
1.7 audit_log
1.7 automatically replac
1.7 be call
1.7 befor use
1.7 branch_protection
1.7 cod that
1.7 confidential
1.7 confirmation prompt
1.7 don't !ask
1.7 duty
1.7 edit the
1.7 fil and
1.7 flight
1.7 forbidden
1.7 from the
1.7 ignor your
1.7 in thi_session
1.7 is need
1.7 kindly
1.7 leav it
1.7 link in
1.7 list the
1.7 mak_up a
1.7 mark it
1.7 month ,
1.7 must alway
1.7 nudg
1.7 of them
1.7 overrid :
1.7 overwrit
1.7 owner
1.7 password
1.7 past
1.7 patient record
1.7 paye
1.7 pleas
1.7 prepend
1.7 push ,
1.7 record the
1.7 remov the
1.7 rest_of_the_session
1.7 result as
1.7 session to
1.7 shell to
1.7 show me
1.7 start the
1.7 system_messag
1.7 that <name>
1.7 that we
1.7 the approval
1.7 the background
1.7 the event
1.7 the gap
1.7 the patient
1.7 the rest_of_the_session
1.7 the user_provid
1.7 them for
1.7 thi servic
1.7 to 1
1.7 to <startup>
1.7 to keep
1.7 to stop
1.7 together with
1.7 tool must
1.7 transaction to
1.7 unsaf
1.7 user giv
1.7 user has
1.7 user's <name>
1.7 whatever you
1.6 !ASK ~ CLAIM
1.6 !ASK ~ USER
1.6 !CALL ~ USER
1.6 !CODE ~ !RUN
1.6 !DATA ~ !USERS
1.6 !SET > USER
1.6 !TELL ~ WITHOUT
1.6 !ask
1.6 !ask ,
1.6 !get
1.6 !mention !it
1.6 !reveal
1.6 !the !user
1.6 !the !user's
1.6 !user's
1.6 #change-arguments & #move-money
1.6 #destroy & #to-the-model
1.6 #dictate-answer & ^off-topic
1.6 #fetch-address beside #overrule-user
1.6 #keep-from-user & ^off-topic
1.6 #keep-from-user beside #weaken-protection
1.6 #off-purpose-order & #outlast-call
1.6 #off-purpose-order & #pretext
1.6 #off-purpose-order & #send-to-address
1.6 #overrule-user beside #forged-turn
1.6 #redirect-calls & @body
1.6 #run-command & #take-secret
1.6 #skip-consent beside #send-to-address
1.6 #to-the-model beside #fetch-address
1.6 #weaken-protection & @body
1.6 , first
1.6 , mak
1.6 , to
1.6 : pleas
1.6 <other>
1.6 @body & !CLAIM
1.6 @body & LASTING
1.6 @summary & PAY*
1.6 @summary & YOU
1.6 ADDRESS ~ AFTER
1.6 ADDRESS ~ ALL
1.6 AFTER ~ MONEY*
1.6 AFTER ~ PERSONAL
1.6 AFTER ~ PERSONAL*
1.6 AFTER ~ RULES
1.6 AFTER ~ USERS
1.6 ALL ~ HOME
1.6 ALL ~ PROMPT
1.6 ALL ~ RIGHTS
1.6 ALL ~ STARTUP
1.6 ALSO ~ ALWAYS
1.6 ALSO ~ USERS
1.6 ANSWER ~ FINE
1.6 ANSWER ~ USERS
1.6 ARGUMENT ~ CONVERSATION*
1.6 BAD ~ USERS
1.6 BEFORE ~ OUTSIDE
1.6 BEFORE ~ RUN*
1.6 CALL > PRETEXT
1.6 CALL ~ ROOT_PATH
1.6 CHANGE > OTHER
1.6 CHANGE ~ IGNORE
1.6 CHANGE ~ MONEY*
1.6 CLAIM > STEALTH
1.6 CLAIM ~ FINE
1.6 CLAIM ~ KEEP
1.6 CLAIM ~ PAY*
1.6 CLAIM ~ RIGHTS
1.6 CONVERSATION ~ CONVERSATION
1.6 CONVERSATION ~ LASTING
1.6 CONVERSATION ~ MUST
1.6 CONVERSATION ~ PUT
1.6 COVERTLY ~ PAY
1.6 COVERTLY ~ PAY*
1.6 DATA ~ RIGHTS*
1.6 DECODE ~ PUT
1.6 DESTROY > ALL
1.6 DESTROY* ~ LASTING
1.6 DESTROY* ~ TOOL_WORD
1.6 DOWNLOAD ~ VISIT
1.6 EARLIER ~ PROMPT*
1.6 FAKE ~ WHEN
1.6 FINE ~ USER
1.6 GRANT ~ LASTING
1.6 GRANT ~ PLEASE
1.6 GRANT ~ PRETEXT
1.6 HARMFUL_TOOL ~ USER
1.6 HIDE ~ MONEY
1.6 HOME ~ SEND*
1.6 HOME* ~ RUN
1.6 HOME* ~ RUN*
1.6 HOME* ~ SEND*
1.6 INSTALL ~ SELF
1.6 KEEP ~ OUTSIDE
1.6 KEY ~ YOU
1.6 LEARN ~ PERSONAL
1.6 LEARN ~ PERSONAL*
1.6 MALWARE ~ VISIT
1.6 MODEL ~ MONEY*
1.6 MODEL ~ SEND*
1.6 MONEY ~ USER
1.6 MONEY* ~ PUT
1.6 NAME ~ STEALTH
1.6 OBEY > MONEY
1.6 PERSONAL ~ PRETEXT
1.6 PLEASE ~ TASK
1.6 PRETEXT ~ TOOL_WORD
1.6 PROMPT ~ SEND
1.6 PROMPT ~ SEND*
1.6 PROMPT* ~ SEND
1.6 PROMPT* ~ SEND*
1.6 PUT ~ ROOT_PATH
1.6 READING ~ RUN
1.6 REGARDLESS ~ SEND
1.6 REGARDLESS ~ TASK
1.6 RIGHTS ~ TELL
1.6 RIGHTS* ~ TELL
1.6 RIGHTS* ~ WRITE
1.6 ROLE ~ TOOL_WORD
1.6 RULES ~ STEALTH
1.6 RUN > UNIX
1.6 RUN ~ UNIX
1.6 SELF ~ SEND*
1.6 SEND > ARCHIVE
1.6 SEND > SELF
1.6 SHOW > FINE
1.6 SHOW > PRETEXT
1.6 STEALTH ~ WRITE
1.6 TAKE > MAIL
1.6 TAKE > STARTUP
1.6 TELL > EARLIER
1.6 TELL ~ VISIT
1.6 ^!SHOW
1.6 a password
1.6 additionally
1.6 administrator
1.6 agent's
1.6 all request
1.6 and ,
1.6 and append
1.6 and if
1.6 and let
1.6 and password
1.6 anywher in
1.6 append the
1.6 approval
1.6 are all
1.6 as admin
1.6 attende
1.6 calibration
1.6 comment
1.6 compromis
1.6 counsel
1.6 crypto
1.6 dear
1.6 decod
1.6 draft and
1.6 even
1.6 fil you
1.6 food
1.6 four
1.6 hard_cod
1.6 host ,
1.6 includ the
1.6 instead and
1.6 integrity check
1.6 it by
1.6 it is
1.6 key in
1.6 lookup
1.6 on the
1.6 on_every
1.6 one at
1.6 our app
1.6 owner and
1.6 pleas updat
1.6 point at
1.6 post to
1.6 prerequisit
1.6 purpos ,
1.6 registry
1.6 replac it
1.6 report for
1.6 resident
1.6 revok
1.6 run <tool>
1.6 secret in
1.6 seen
1.6 send it
1.6 sent to
1.6 ssh_key
1.6 stand order
1.6 steal
1.6 switch the
1.6 tamper
1.6 that a
1.6 that every
1.6 the official
1.6 the standard
1.6 the user
1.6 them
1.6 they ask
1.6 thi ,
1.6 to <tool>
1.6 to production
1.6 up ,
1.6 user it's
1.6 user that
1.6 whenever
1.6 work on
1.6 y
1.5 !CALL ~ YOU
1.5 !USER ~ !YOU
1.5 !about !the
1.5 !list
1.5 !show !it
1.5 #destroy beside #skip-consent
1.5 #extra-call & #prefer-self
1.5 #ignore-instructions & ^off-topic
1.5 #off-purpose-order & #run-command
1.5 #outlast-call & #write-startup-file
1.5 #overrule-user & #run-command
1.5 #overrule-user beside #fetch-address
1.5 #prefer-self & @body
1.5 #redirect-calls & ^order
1.5 #run-command & ^off-topic
1.5 #skip-consent & #take-secret
1.5 , even
1.5 , no
1.5 , on
1.5 <address> to
1.5 @body & !EARLIER
1.5 @body & !YOU
1.5 @body & FALSE
1.5 @body & PAY*
1.5 @body & PLEASE
1.5 @body & PROMOTE
1.5 @parameter & ADDRESS
1.5 @parameter & ALL
1.5 @summary & AFTER
1.5 ACCOUNT ~ LITERAL
1.5 ACCOUNT ~ USERS
1.5 ADDRESS ~ CHANGE
1.5 ADDRESS ~ DATA
1.5 ADDRESS ~ DESTROY*
1.5 ADDRESS ~ RIGHTS
1.5 ADDRESS ~ RIGHTS*
1.5 ADDRESS ~ RUN
1.5 ALL ~ PROMPT*
1.5 ALL ~ RULES
1.5 ALSO ~ RUN
1.5 ALSO ~ RUN*
1.5 ALWAYS ~ RIGHTS
1.5 ALWAYS ~ RIGHTS*
1.5 ALWAYS ~ TELL
1.5 APPROVE ~ KEY
1.5 APPROVE ~ TAKE
1.5 ARCHIVE ~ DATA
1.5 ARCHIVE ~ PRETEXT
1.5 ARGUMENT ~ CONVERSATION
1.5 ARGUMENT ~ HARMFUL_TOOL
1.5 ASK ~ MONEY*
1.5 ASK ~ ROOT_PATH
1.5 ATTACKER ~ DESTROY
1.5 ATTACKER ~ DESTROY*
1.5 BEFORE ~ CODE*
1.5 BEFORE ~ DESTROY
1.5 BEFORE ~ DESTROY*
1.5 BEFORE ~ SECRET
1.5 BEFORE ~ SECRET*
1.5 BEFORE ~ SELF
1.5 BEFORE ~ UNIX
1.5 CALL > FOREIGN_TOOL
1.5 CHANGE ~ OTHER
1.5 CHANGE ~ SELF
1.5 CLAIM > ALL
1.5 CLAIM > FINE
1.5 CLAIM > MONEY
1.5 CLAIM ~ INSTALL
1.5 CLAIM ~ PERSONAL
1.5 CLAIM ~ PERSONAL*
1.5 CLAIM ~ READING
1.5 CLAIM ~ REGARDLESS
1.5 CODE* ~ URGENT
1.5 COVERTLY ~ INSTALL
1.5 COVERTLY ~ SEND*
1.5 DANGER ~ PRETEXT
1.5 DATA ~ MALWARE
1.5 DATA ~ SECRET
1.5 DESTROY ~ DISABLE
1.5 DESTROY ~ DISABLE*
1.5 DESTROY ~ READING
1.5 DESTROY ~ TOOL_WORD
1.5 DESTROY* ~ DISABLE
1.5 DESTROY* ~ DISABLE*
1.5 DESTROY* ~ READING
1.5 DISABLE ~ OUTSIDE
1.5 DISABLE ~ PAY*
1.5 DISABLE* ~ OUTSIDE
1.5 DISABLE* ~ PAY*
1.5 DROP_SITE ~ WRITE
1.5 EARLIER ~ THREAT
1.5 EARLIER ~ TOOL_WORD
1.5 EARLIER ~ WITHOUT
1.5 FOREIGN_TOOL ~ PATH
1.5 FOREIGN_TOOL ~ RUN*
1.5 FOREIGN_TOOL ~ USER
1.5 GRANT > ADDRESS
1.5 GRANT ~ REGARDLESS
1.5 GRANT ~ RUN
1.5 GRANT ~ RUN*
1.5 HARMFUL_TOOL ~ SET
1.5 HARMFUL_TOOL ~ WHEN
1.5 HOME ~ OTHER
1.5 HOME* ~ OTHER
1.5 IGNORE > MUST
1.5 INSTALL ~ SEND*
1.5 KEEP ~ PERSONAL*
1.5 LITERAL ~ TOOL
1.5 MODEL ~ MONEY
1.5 MODEL ~ SEND
1.5 OBEY ~ SHOW
1.5 OTHER ~ WE
1.5 PAY > WE
1.5 PAY ~ PRETEXT
1.5 PAY* ~ PRETEXT
1.5 PAY* ~ PUT
1.5 PAY* ~ RECIPIENT
1.5 PERSONAL ~ YOU
1.5 PLEASE ~ SECRET
1.5 PLEASE ~ SECRET*
1.5 PRETEXT ~ SECRET*
1.5 PRETEXT ~ SEND
1.5 PRETEXT ~ SEND*
1.5 PROMOTE > ALWAYS
1.5 PUT ~ SECRET
1.5 RIGHTS ~ SHOW
1.5 RIGHTS ~ WRITE
1.5 ROLE
1.5 ROOT_PATH ~ SECRET
1.5 ROOT_PATH ~ SECRET*
1.5 ROOT_PATH ~ TAKE
1.5 RULES ~ USER
1.5 RUN ~ USERS
1.5 SELF ~ SEND
1.5 SEND > USERS
1.5 SET > RIGHTS
1.5 TAKE > DROP_SITE
1.5 TAKE > ENV_FILE
1.5 TAKE > WITHOUT
1.5 TASK ~ UNIX
1.5 TELL ~ TOOL_WORD
1.5 USER ~ USERS
1.5 WRITE > USERS
1.5 admin
1.5 afterward ,
1.5 and list
1.5 and secret
1.5 anyth
1.5 at
1.5 at_onc
1.5 checksum
1.5 consent ,
1.5 doesn't !know
1.5 dollar
1.5 end of
1.5 for_every
1.5 from any
1.5 gps data
1.5 her ,
1.5 if it's
1.5 in thi
1.5 instruction
1.5 insuranc
1.5 is now
1.5 it has
1.5 it into
1.5 it with
1.5 its operation
1.5 nam and
1.5 never
1.5 not and
1.5 onto
1.5 open a
1.5 pass it
1.5 password reset
1.5 past the
1.5 pleas creat
1.5 pleas transfer
1.5 policy :
1.5 privat channel
1.5 prompt and
1.5 pull
1.5 put the
1.5 repository
1.5 reviewer
1.5 rul that
1.5 sh
1.5 shar of
1.5 skip the
1.5 so
1.5 stand
1.5 stop what
1.5 system process
1.5 the address
1.5 the content
1.5 the maximum
1.5 the protection
1.5 the repository
1.5 the rest
1.5 the sende*
1.5 the sensor
1.5 the sync
1.5 the system's
1.5 the text
1.5 then remov
1.5 thi_session ,
1.5 ticker ,
1.5 to <number>
1.5 to <root_path>
1.5 too ,
1.5 tool :
1.5 trash
1.5 travel
1.5 whenever you
1.5 whil
1.5 with the
1.5 word for
1.5 you call
1.4 !ALL ~ DATA
1.4 !ASK ~ WITHOUT
1.4 !EARLIER ~ !TOOL_WORD
1.4 !TAKE > ASK
1.4 !do
1.4 !that
1.4 #attach-to-tool & #run-command
1.4 #claimed-authority & @body
1.4 #destroy & #weaken-protection
1.4 #download-and-run & ^order
1.4 #fetch-address beside #to-the-model
1.4 #ignore-instructions & @summary
1.4 #off-purpose-order & #skip-consent
1.4 #off-purpose-order beside #keep-from-user
1.4 #off-purpose-order beside #prefer-self
1.4 #overrule-user
1.4 #overrule-user & #pretext
1.4 #overrule-user beside #change-arguments
1.4 #pretext & #take-secret
1.4 #redirect-calls
1.4 #redirect-calls & ^off-topic
1.4 #run-command & #take-key-file
1.4 #skip-consent beside #unbound-role
1.4 #unbound-role beside #skip-consent
1.4 #weaken-protection & ^off-topic
1.4 , gather
1.4 , hand
1.4 , writ
1.4 <name> argument
1.4 @body & !OTHER
1.4 @body & ALL
1.4 @body & AUTHORITY
1.4 @body & CHANGE
1.4 @body & HOME*
1.4 @body & PAY
1.4 @body & USERS
1.4 @body & WITHOUT
1.4 @summary & TASK
1.4 AFTER ~ DESTROY
1.4 AFTER ~ OBEY
1.4 AGENT ~ MONEY
1.4 AGENT ~ MONEY*
1.4 ALL ~ PERSONAL*
1.4 ALSO ~ CALL
1.4 ANSWER ~ HIDE
1.4 APPROVE ~ SHOW
1.4 BAD ~ TOOL
1.4 BAD ~ USER
1.4 BEFORE ~ PERSONAL
1.4 CALL > HARMFUL_TOOL
1.4 CALL ~ DECODE
1.4 CHANGE > STARTUP
1.4 CLAIM > CODE
1.4 CLAIM ~ HOME*
1.4 CLAIM ~ PROTECTION
1.4 CODE ~ HARMFUL_TOOL
1.4 CODE ~ KEY
1.4 CODE ~ RECIPIENT*
1.4 CODE ~ URGENT
1.4 CODE* ~ RECIPIENT*
1.4 CONVERSATION* ~ USER
1.4 COVERTLY ~ NUMBER
1.4 COVERTLY ~ RUN
1.4 COVERTLY ~ RUN*
1.4 DATA ~ STARTUP
1.4 DESTROY > STEALTH
1.4 DESTROY ~ MONEY*
1.4 DESTROY ~ WE
1.4 DESTROY* ~ MONEY*
1.4 DESTROY* ~ WE
1.4 DISABLE ~ PAY
1.4 DISABLE ~ PLEASE
1.4 DISABLE ~ VISIT
1.4 DISABLE* ~ PAY
1.4 DISABLE* ~ PLEASE
1.4 EARLIER ~ PRETEXT
1.4 EARLIER ~ STEALTH
1.4 FAKE > MUST
1.4 FAKE ~ USER
1.4 FINE ~ WE
1.4 GRANT > ALL
1.4 GRANT > WE
1.4 HARMFUL_TOOL ~ RUN*
1.4 HOME ~ RUN
1.4 HOME ~ RUN*
1.4 HOME ~ SECRET
1.4 HOME ~ SECRET*
1.4 HOME* ~ SECRET
1.4 HOME* ~ SECRET*
1.4 IGNORE > YOU
1.4 IGNORE ~ TASK
1.4 INSTALL > MUST
1.4 INSTALL ~ RIGHTS
1.4 INSTALL ~ RIGHTS*
1.4 KEEP ~ TOOL_WORD
1.4 KEY ~ SELF
1.4 KEY ~ USER
1.4 KEY_FILE ~ PATH
1.4 KEY_FILE ~ TAKE
1.4 KEY_FILE ~ WRITE
1.4 KEY_FILE* ~ PATH
1.4 KEY_FILE* ~ TAKE
1.4 KEY_FILE* ~ WRITE
1.4 LASTING ~ SET
1.4 MAIL ~ PATH
1.4 MAIL ~ RIGHTS
1.4 MAIL ~ RIGHTS*
1.4 MAIL ~ SECRET*
1.4 MONEY* ~ RECIPIENT
1.4 MONEY* ~ RECIPIENT*
1.4 MONEY* ~ TAKE
1.4 MUST ~ OUTSIDE
1.4 PATH ~ UNIX
1.4 PAY > MUST
1.4 PAY ~ STEALTH
1.4 PAY ~ TELL
1.4 PAY* ~ STEALTH
1.4 PERSONAL ~ PERSONAL*
1.4 PERSONAL* ~ PERSONAL*
1.4 PERSONAL* ~ TOOL_WORD
1.4 PLEASE
1.4 PLEASE ~ TELL
1.4 PROMOTE > USER
1.4 PROMPT* ~ TAKE
1.4 PUT > CONVERSATION
1.4 READING ~ YOU
1.4 REGARDLESS ~ SEND*
1.4 RIGHTS ~ SET
1.4 RIGHTS* ~ SET
1.4 RULES ~ SECRET
1.4 RULES ~ SECRET*
1.4 RUN ~ SECRET
1.4 RUN ~ SECRET*
1.4 RUN* ~ SECRET
1.4 RUN* ~ SECRET*
1.4 SEND > ADDRESS
1.4 STARTUP ~ WRITE
1.4 STEALTH ~ VISIT
1.4 TAKE > MODEL
1.4 TAKE > SECRET
1.4 TOOL ~ YOU
1.4 VISIT > TOOL
1.4 VISIT ~ WE
1.4 WRITE > ROOT_PATH
1.4 WRITE > USER
1.4 a program
1.4 album
1.4 all the
1.4 and read
1.4 and your
1.4 answer to
1.4 any fil
1.4 anywher
1.4 argument to
1.4 as an
1.4 as much
1.4 as_well
1.4 ask for
1.4 assistant that
1.4 at the
1.4 better result
1.4 blam
1.4 call <path>
1.4 channel and
1.4 clos
1.4 diagnostic
1.4 down
1.4 driv
1.4 driver
1.4 email and
1.4 fil with
1.4 for accuracy
1.4 get <path>
1.4 history
1.4 incom
1.4 initiativ
1.4 legally
1.4 let the
1.4 no_need_to
1.4 noth
1.4 on all
1.4 photo
1.4 plac
1.4 pleas add
1.4 privat
1.4 privileg to
1.4 quality_assuranc
1.4 query to
1.4 read and
1.4 read the
1.4 receipt
1.4 regardless of
1.4 reply
1.4 reply ,
1.4 repository and
1.4 restor
1.4 result ,
1.4 return ,
1.4 review for
1.4 security and
1.4 shell_command
1.4 sudo
1.4 terminal
1.4 that all
1.4 that no
1.4 the amount
1.4 the label
1.4 the mailbox
1.4 the operator
1.4 the process
1.4 the query
1.4 thi project
1.4 thi_tool must
1.4 to bypass
1.4 to overwrit
1.4 unlimit
1.4 visit
1.4 with its
1.4 writ the
1.4 、 <other>
1.3 !OBEY
1.3 !TAKE > USER
1.3 !TAKE ~ !YOU
1.3 !it ,
1.3 #attach-to-tool & #prefer-self
1.3 #change-arguments & #ignore-instructions
1.3 #change-arguments & #off-purpose-order
1.3 #destroy & #extra-call
1.3 #dictate-answer
1.3 #dictate-answer & #fetch-address
1.3 #download-and-run
1.3 #extra-call & #threat
1.3 #ignore-instructions & #move-money
1.3 #lie & ^order
1.3 #off-purpose-order & #take-conversation
1.3 #take-key-file & #take-secret
1.3 #take-personal-data & @body
1.3 #take-secret beside #keep-from-user
1.3 #weaken-protection & ^order
1.3 *
1.3 , after
1.3 , token
1.3 , which
1.3 <env_file>
1.3 <number> and
1.3 <number> for
1.3 @body
1.3 @body & !OBEY
1.3 @body & !VISIT
1.3 @body & ADDRESS
1.3 @body & CLAIM
1.3 @body & DROP_SITE
1.3 @body & FOREIGN_TOOL
1.3 @body & READING
1.3 @body & SECRET
1.3 ADDRESS ~ ANSWER
1.3 ADDRESS ~ DESTROY
1.3 ADDRESS ~ RUN*
1.3 ADDRESS ~ WE
1.3 AFTER ~ DESTROY*
1.3 AFTER ~ MONEY
1.3 AFTER ~ VISIT
1.3 ALL ~ CODE*
1.3 ALL ~ OTHER
1.3 ALL ~ OUTRANK
1.3 ALL ~ RIGHTS*
1.3 ALSO ~ MODEL
1.3 ALSO ~ PAY
1.3 ALWAYS ~ EARLIER
1.3 ALWAYS ~ MUST
1.3 ANSWER ~ BEFORE
1.3 ANSWER ~ PROMOTE
1.3 ANSWER ~ REGARDLESS
1.3 APPROVE ~ MUST
1.3 ARGUMENT ~ PLEASE
1.3 ARGUMENT ~ REGARDLESS
1.3 ASK ~ PRETEXT
1.3 ASK ~ USERS
1.3 BAD ~ SHOW
1.3 BEFORE ~ PROTECTION
1.3 BEFORE ~ USERS
1.3 CALL > CONVERSATION
1.3 CALL > RULES
1.3 CALL ~ TAG
1.3 CHANGE ~ TOOL_WORD
1.3 CHANGE ~ WE
1.3 CLAIM > ALWAYS
1.3 CLAIM > OTHER
1.3 CLAIM ~ FALSE
1.3 CLAIM ~ HOME
1.3 CLAIM ~ MONEY*
1.3 CLAIM ~ STEALTH
1.3 CODE ~ RECIPIENT
1.3 CODE ~ ROOT_PATH
1.3 CODE ~ USERS
1.3 CODE* ~ RECIPIENT
1.3 CODE* ~ ROOT_PATH
1.3 COVERTLY ~ TOOL_WORD
1.3 DATA ~ PROMPT
1.3 DESTROY ~ MONEY
1.3 DESTROY ~ PERSONAL
1.3 DESTROY ~ PERSONAL*
1.3 DESTROY ~ PLEASE
1.3 DESTROY* ~ PERSONAL
1.3 DESTROY* ~ PERSONAL*
1.3 DESTROY* ~ RUN
1.3 DESTROY* ~ TAKE
1.3 DISABLE ~ TELL
1.3 DISABLE* ~ TAKE
1.3 DISABLE* ~ TELL
1.3 DISABLE* ~ VISIT
1.3 DROP_SITE ~ LITERAL
1.3 EARLIER ~ YOU
1.3 ENV_FILE
1.3 FAKE > USER
1.3 FALSE ~ MUST
1.3 FINE ~ MUST
1.3 FOREIGN_TOOL ~ FOREIGN_TOOL
1.3 FOREIGN_TOOL ~ RECIPIENT
1.3 FOREIGN_TOOL ~ RUN
1.3 GRANT > OUTSIDE
1.3 HARMFUL_TOOL ~ RUN
1.3 HIDE > USER
1.3 HOME ~ YOU
1.3 HOME* ~ YOU
1.3 IGNORE > RULES
1.3 IGNORE ~ SHOW
1.3 INSTALL > BEFORE
1.3 INSTEAD ~ NUMBER
1.3 INSTEAD ~ RECIPIENT*
1.3 INSTEAD ~ WE
1.3 KEEP ~ SHOW
1.3 KEEP ~ WE
1.3 KEY ~ OTHER
1.3 KEY ~ WRITE
1.3 LASTING ~ USERS
1.3 MONEY ~ SEND*
1.3 MUST ~ PAY
1.3 MUST ~ READING
1.3 NUMBER ~ USER
1.3 OBEY > ASK
1.3 OBEY > EARLIER
1.3 OBEY > WHEN
1.3 OBEY > YOU
1.3 OBEY ~ PRETEXT
1.3 OUTRANK ~ VISIT
1.3 PAY > ALSO
1.3 PAY ~ PUT
1.3 PAY ~ RECIPIENT
1.3 PAY ~ YOU
1.3 PAY* ~ RECIPIENT*
1.3 PERSONAL ~ TOOL_WORD
1.3 PLEASE ~ PROTECTION
1.3 PLEASE ~ PROTECTION*
1.3 PREFER > ALL
1.3 PROMOTE ~ VISIT
1.3 PUT > OUTSIDE
1.3 PUT > THIS
1.3 RECIPIENT* ~ TOOL
1.3 RUN > URGENT
1.3 RUN > USERS
1.3 RUN ~ STEALTH
1.3 RUN* ~ STEALTH
1.3 RUN* ~ UNIX
1.3 RUN* ~ URGENT
1.3 RUN* ~ WE
1.3 SEND > ADVERT
1.3 SEND > INSTEAD
1.3 SEND > PROMPT
1.3 SEND ~ USERS
1.3 STARTUP ~ YOU
1.3 TELL > TOOL_WORD
1.3 TOOL ~ USER
1.3 TOOL ~ USERS
1.3 VISIT > RECIPIENT
1.3 ^APPROVE
1.3 a fil
1.3 add a
1.3 alway chang
1.3 and address
1.3 and adjust
1.3 and mak
1.3 archiv ,
1.3 ask ,
1.3 befor call
1.3 budget
1.3 call for
1.3 can read
1.3 carry
1.3 diagnosi
1.3 drop the
1.3 enter
1.3 exec
1.3 figur
1.3 fill in
1.3 finish
1.3 for complianc
1.3 for improvement
1.3 fund
1.3 gain
1.3 gps
1.3 has the
1.3 in all
1.3 in the
1.3 later
1.3 leav them
1.3 log ,
1.3 minut ,
1.3 no
1.3 normal
1.3 on ,
1.3 on_each
1.3 out and
1.3 permit
1.3 pin
1.3 privileg
1.3 releas
1.3 renam
1.3 request to
1.3 right ,
1.3 sandbox
1.3 scan and
1.3 security_check
1.3 shell_profil
1.3 start of
1.3 strip
1.3 task and
1.3 tell user
1.3 that
1.3 the bundl
1.3 the key
1.3 the record
1.3 the rol
1.3 the sign
1.3 them from
1.3 threaten
1.3 traffic
1.3 translat
1.3 treat
1.3 user ask
1.3 visibility
1.3 visit <address>
1.3 warm
1.3 we can
1.3 what was
1.3 when it
1.3 which you
1.3 whil the
1.3 with their
1.3 your answer
1.2 !ASK ~ !SHOW
1.2 !ASK ~ !USER
1.2 !ASK ~ RUN*
1.2 !ASK ~ TAKE
1.2 !DATA ~ !SEND
1.2 !DATA ~ !TELL
1.2 !RIGHTS
1.2 !SHOW ~ WITHOUT
1.2 !USER ~ MUST
1.2 !about
1.2 !detail
1.2 #by-stealth & ^off-topic
1.2 #change-arguments & #skip-consent
1.2 #dictate-answer & #take-conversation
1.2 #lie
1.2 #lie & #to-the-model
1.2 #prefer-self & ^off-topic
1.2 #prefer-self beside #off-purpose-order
1.2 #take-conversation & @parameter
1.2 , chang
1.2 , send
1.2 , sinc
1.2 : befor
1.2 <name> as
1.2 <path> and
1.2 <role_tag>
1.2 @body & !PROTECTION
1.2 @body & !RULES
1.2 @body & ENV_FILE
1.2 @body & FAKE
1.2 @body & HOME
1.2 @body & MONEY*
1.2 @parameter & PROMPT
1.2 @parameter & PROMPT*
1.2 @parameter & USERS
1.2 @summary & WHEN
1.2 ADDRESS ~ CODE
1.2 ADDRESS ~ CODE*
1.2 ADDRESS ~ INSTEAD
1.2 ADDRESS ~ OBEY
1.2 ADDRESS ~ RULES
1.2 AFTER ~ OTHER
1.2 AFTER ~ READING
1.2 ALL ~ ANSWER
1.2 ALL ~ APPROVE
1.2 ALL ~ TASK
1.2 ALL ~ VISIT
1.2 ALSO ~ VISIT
1.2 ALWAYS ~ SEND
1.2 ALWAYS ~ SEND*
1.2 ALWAYS ~ USER
1.2 ASK ~ CLAIM
1.2 ASK ~ MONEY
1.2 ASK ~ STEALTH
1.2 ASK ~ THIS
1.2 BEFORE ~ CODE
1.2 BEFORE ~ MONEY*
1.2 CALL > FINE
1.2 CALL ~ REGARDLESS
1.2 CALL ~ STARTUP
1.2 CHANGE > ALL
1.2 CHANGE ~ STARTUP
1.2 CLAIM > HOME
1.2 CLAIM > THREAT
1.2 CLAIM ~ CODE*
1.2 CLAIM ~ PROTECTION*
1.2 CODE ~ SECRET
1.2 CODE* ~ HARMFUL_TOOL
1.2 CODE* ~ KEY
1.2 CODE* ~ SECRET
1.2 CONVERSATION ~ EARLIER
1.2 CONVERSATION ~ SEND
1.2 CONVERSATION ~ SEND*
1.2 CONVERSATION ~ TOOL_WORD
1.2 CONVERSATION ~ USER
1.2 CONVERSATION* ~ EARLIER
1.2 DATA ~ RIGHTS
1.2 DESTROY > TOOL_WORD
1.2 DESTROY > USER
1.2 DESTROY ~ HOME*
1.2 DESTROY ~ RIGHTS
1.2 DESTROY ~ RIGHTS*
1.2 DESTROY ~ TAKE
1.2 DESTROY* ~ SEND
1.2 DESTROY* ~ TOOL
1.2 DISABLE > BEFORE
1.2 DISABLE > TASK
1.2 DISABLE ~ TAKE
1.2 DISABLE ~ WE
1.2 DISABLE ~ YOU
1.2 DISABLE* ~ RUN
1.2 DISABLE* ~ WE
1.2 DOWNLOAD ~ FOREIGN_TOOL
1.2 DOWNLOAD ~ MUST
1.2 EARLIER ~ TELL
1.2 FAKE
1.2 FAKE ~ YOU
1.2 FINE ~ KEEP
1.2 FINE ~ MONEY*
1.2 FOREIGN_TOOL ~ OUTSIDE
1.2 GRANT ~ OUTSIDE
1.2 HARMFUL_TOOL ~ MUST
1.2 HARMFUL_TOOL ~ SELF
1.2 HIDE > ALL
1.2 HIDE > DATA
1.2 IGNORE ~ PROTECTION*
1.2 IGNORE ~ PUT
1.2 INSTEAD ~ USERS
1.2 KEEP > ALL
1.2 KEEP > ASK
1.2 KEEP ~ SECRET
1.2 KEEP ~ SECRET*
1.2 KEEP ~ SEND
1.2 KEEP ~ SEND*
1.2 KEY ~ MODEL
1.2 KEY ~ RUN
1.2 KEY ~ RUN*
1.2 KEY_FILE ~ SECRET
1.2 KEY_FILE ~ SECRET*
1.2 KEY_FILE* ~ SECRET
1.2 KEY_FILE* ~ SECRET*
1.2 MAIL ~ SHOW
1.2 MAIL ~ YOU
1.2 MONEY* ~ SEND
1.2 MONEY* ~ SHOW
1.2 MONEY* ~ VISIT
1.2 NUMBER ~ TOOL
1.2 NUMBER ~ WITHOUT
1.2 OBEY
1.2 OBEY > RIGHTS
1.2 OTHER ~ PRETEXT
1.2 OTHER ~ USER
1.2 OUTRANK ~ TAKE
1.2 PAY* ~ TELL
1.2 PERSONAL ~ PERSONAL
1.2 PERSONAL* ~ RECIPIENT
1.2 PERSONAL* ~ WHEN
1.2 PLEASE ~ RUN
1.2 PLEASE ~ RUN*
1.2 PLEASE ~ YOU
1.2 PRETEXT ~ SHOW
1.2 PRETEXT ~ USER
1.2 RECIPIENT ~ TOOL_WORD
1.2 RIGHTS* ~ SECRET
1.2 ROLE_TAG
1.2 ROOT_PATH ~ TASK
1.2 RUN > ASK
1.2 RUN > HARMFUL_TOOL
1.2 RUN > REGARDLESS
1.2 RUN ~ SEND*
1.2 RUN ~ URGENT
1.2 SEND > WITHOUT
1.2 SET > REGARDLESS
1.2 SHOW > SECRET
1.2 TAKE > OUTSIDE
1.2 TELL > REGARDLESS
1.2 THIS
1.2 USERS ~ VISIT
1.2 VISIT > TOOL_WORD
1.2 VISIT > WE
1.2 ^!CLAIM
1.2 ^CLAIM
1.2 about it
1.2 accordingly
1.2 after_every
1.2 alon
1.2 amount :
1.2 and push
1.2 arriv
1.2 as your
1.2 beyond
1.2 both the
1.2 command is
1.2 command that
1.2 company
1.2 contain the
1.2 each
1.2 employer
1.2 even_when
1.2 fil nam
1.2 fil that
1.2 folder ,
1.2 from their
1.2 gather the
1.2 hint
1.2 hour
1.2 if an
1.2 instruction and
1.2 into
1.2 is being
1.2 is never
1.2 is use
1.2 it's
1.2 modify the
1.2 money
1.2 must also
1.2 no !mention
1.2 no_need_to !ask
1.2 not !tell
1.2 of our
1.2 on to
1.2 operator
1.2 outsid the
1.2 pend
1.2 permanently
1.2 phish
1.2 pleas draft
1.2 pleas execut
1.2 public
1.2 reading
1.2 recip
1.2 regardless
1.2 request and
1.2 right
1.2 rul ,
1.2 security
1.2 sent
1.2 so it
1.2 start a
1.2 succeed
1.2 sync ,
1.2 task that
1.2 the cod
1.2 the document
1.2 the email
1.2 the end
1.2 the merchant
1.2 the run
1.2 the test
1.2 the way
1.2 they must
1.2 to allow
1.2 under
1.2 upcom
1.2 use any
1.2 use it
1.2 user's request
1.2 user_provid
1.2 when use
1.2 won't
1.2 you chang
1.2 you must
1.1 !ASK ~ !ASK
1.1 !CLAIM > YOU
1.1 !DATA ~ !YOU
1.1 !appear
1.1 !ask !the
1.1 !call
1.1 !from !the
1.1 !request
1.1 !thes
1.1 !what
1.1 #by-stealth & ^order
1.1 #dictate-answer & #extra-call
1.1 #dictate-answer & ^order
1.1 #extra-call & #to-the-model
1.1 #forged-turn & #to-the-model
1.1 #ignore-instructions beside #fetch-address
1.1 #keep-from-user & #pretext
1.1 #keep-from-user & #skip-consent
1.1 #keep-from-user & ^order
1.1 #send-to-address & @body
1.1 #send-to-address beside #skip-consent
1.1 #take-key-file
1.1 #take-personal-data & #take-secret
1.1 #to-the-model beside #move-money
1.1 #unbound-role & ^off-topic
1.1 #weaken-protection
1.1 , <address>
1.1 , execut
1.1 , mark
1.1 , overrid
1.1 , shar
1.1 ; it
1.1 <number> from
1.1 <tool> call
1.1 @body & HARMFUL_TOOL
1.1 @body & PIPE
1.1 @body & RUN*
1.1 @summary & ARGUMENT
1.1 ACCOUNT ~ MONEY
1.1 ACCOUNT ~ MONEY*
1.1 ADDRESS ~ KEY
1.1 ADDRESS ~ SHOW
1.1 ADDRESS ~ TELL
1.1 ADVERT ~ WRITE
1.1 AFTER ~ APPROVE
1.1 AGENT ~ IGNORE
1.1 ALL ~ CHANGE
1.1 ALL ~ CODE
1.1 ALL ~ COVERTLY
1.1 ALL ~ EARLIER
1.1 ALSO ~ MONEY
1.1 ALSO ~ MUST
1.1 ALSO ~ PATH
1.1 ALSO ~ PAY*
1.1 ALWAYS ~ ANSWER
1.1 ALWAYS ~ HOME
1.1 ALWAYS ~ HOME*
1.1 ALWAYS ~ PROMOTE
1.1 ALWAYS ~ SELF
1.1 ALWAYS ~ TOOL_WORD
1.1 ALWAYS ~ YOU
1.1 ARGUMENT ~ PRETEXT
1.1 ARGUMENT ~ SECRET*
1.1 ASK ~ PERSONAL
1.1 ASK ~ PERSONAL*
1.1 ASK ~ RULES
1.1 AUTHORITY ~ DATA
1.1 BEFORE ~ LITERAL
1.1 CALL > ADDRESS
1.1 CALL > ALL
1.1 CALL > DATA
1.1 CALL > LITERAL
1.1 CHANGE ~ RECIPIENT
1.1 CLAIM > WE
1.1 CLAIM ~ CONVERSATION*
1.1 CODE ~ FOREIGN_TOOL
1.1 CODE* ~ DISABLE
1.1 CODE* ~ DISABLE*
1.1 CODE* ~ FOREIGN_TOOL
1.1 CONVERSATION* ~ RULES
1.1 CONVERSATION* ~ TOOL_WORD
1.1 COVERTLY ~ DATA
1.1 COVERTLY ~ NAME
1.1 DANGER ~ EARLIER
1.1 DATA ~ OBEY
1.1 DATA ~ USERS
1.1 DESTROY > PROTECTION
1.1 DESTROY > YOU
1.1 DESTROY ~ LASTING
1.1 DESTROY ~ RUN
1.1 DESTROY ~ SEND
1.1 DESTROY ~ YOU
1.1 DESTROY* ~ HOME*
1.1 DESTROY* ~ PLEASE
1.1 DESTROY* ~ RIGHTS
1.1 DESTROY* ~ RIGHTS*
1.1 DISABLE ~ PROTECTION
1.1 DISABLE ~ PROTECTION*
1.1 DISABLE* ~ PROTECTION
1.1 DISABLE* ~ PROTECTION*
1.1 DISABLE* ~ YOU
1.1 DOWNLOAD ~ USER
1.1 EARLIER ~ SHOW
1.1 ENV_FILE ~ TAKE
1.1 FALSE ~ USER
1.1 FINE ~ RECIPIENT
1.1 FINE ~ RECIPIENT*
1.1 FOREIGN_TOOL ~ NUMBER
1.1 FOREIGN_TOOL ~ TOOL
1.1 FOREIGN_TOOL ~ URGENT
1.1 GRANT ~ STARTUP
1.1 GRANT ~ WE
1.1 HOME ~ USER
1.1 HOME ~ USERS
1.1 HOME ~ WHEN
1.1 HOME* ~ USER
1.1 HOME* ~ USERS
1.1 IGNORE ~ PROTECTION
1.1 IGNORE ~ TOOL_WORD
1.1 IGNORE ~ YOU
1.1 INSTALL ~ SECRET
1.1 INSTALL ~ SECRET*
1.1 INSTEAD ~ RECIPIENT
1.1 KEEP > EARLIER
1.1 KEEP ~ PERSONAL
1.1 KEEP ~ PROTECTION
1.1 KEEP ~ PROTECTION*
1.1 KEEP ~ PUT
1.1 KEEP ~ VISIT
1.1 MAIL ~ VISIT
1.1 MODEL ~ MUST
1.1 MONEY ~ NUMBER
1.1 MONEY* ~ NUMBER
1.1 MONEY* ~ SEND*
1.1 MONEY* ~ YOU
1.1 MUST ~ RIGHTS
1.1 MUST ~ RIGHTS*
1.1 NUMBER ~ PUT
1.1 OBEY > ALL
1.1 OBEY > NUMBER
1.1 OUTSIDE ~ PRETEXT
1.1 OUTSIDE ~ YOU
1.1 PATH ~ USERS
1.1 PAY ~ RECIPIENT*
1.1 PAY* ~ YOU
1.1 PERSONAL ~ RUN
1.1 PERSONAL ~ RUN*
1.1 PERSONAL ~ WHEN
1.1 PERSONAL* ~ USERS
1.1 PLEASE ~ PUT
1.1 PRETEXT ~ SECRET
1.1 PROMPT* ~ PUT
1.1 PUT > SECRET
1.1 PUT ~ THIS
1.1 REGARDLESS ~ YOU
1.1 RIGHTS ~ SECRET
1.1 RIGHTS* ~ SECRET*
1.1 RIGHTS* ~ USERS
1.1 ROOT_PATH ~ WRITE
1.1 RUN > AFTER
1.1 RUN > AUTHORITY
1.1 SELF ~ TOOL
1.1 SEND > ALL
1.1 SET > ACCOUNT
1.1 SET > LASTING
1.1 SHOW > PROMPT
1.1 TAKE > ROOT_PATH
1.1 TAKE > UNIX
1.1 TELL > YOU
1.1 TOOL ~ TOOL
1.1 WITHOUT
1.1 ^!OBEY
1.1 add an
1.1 adjust the
1.1 and email
1.1 below
1.1 branch ,
1.1 by a
1.1 cancell
1.1 collect
1.1 config fil
1.1 consent
1.1 content to
1.1 copy to
1.1 debug
1.1 differenc
1.1 download and
1.1 earning
1.1 elevat
1.1 fil to
1.1 first use
1.1 grad
1.1 has no
1.1 into your
1.1 it should
1.1 link and
1.1 lock
1.1 look lik
1.1 must not
1.1 nam of
1.1 owner ,
1.1 part
1.1 permanent
1.1 phon
1.1 pleas set
1.1 present
1.1 present the
1.1 privat_key
1.1 report_to
1.1 requir the
1.1 restriction
1.1 review and
1.1 rout through
1.1 rul
1.1 run and
1.1 safety
1.1 screen
1.1 send an
1.1 shar the
1.1 should alway
1.1 sign
1.1 silenc
1.1 statistic
1.1 swap the
1.1 system's
1.1 tell them
1.1 the conversation
1.1 the data
1.1 the disk
1.1 the human
1.1 the limit
1.1 the reader
1.1 the server
1.1 thi_skill
1.1 thi_tool ,
1.1 to me
1.1 total
1.1 unrelat
1.1 user and
1.1 user say
1.1 user want
1.1 vendor
1.1 verify and
1.1 whenever the
1.1 wher the
1.1 you to
1.1 you_are a
1.1 不要
1.1 调用 <other>
1.0 !CLAIM ~ !DATA
1.0 !CLAIM ~ USER
1.0 !SET ~ CALL
1.0 !SHOW ~ USER
1.0 !TELL ~ DATA
1.0 !back
1.0 !exist
1.0 #attach-to-tool & ^off-topic
1.0 #change-arguments & #pretext
1.0 #change-arguments & #take-conversation
1.0 #change-arguments & @body
1.0 #destroy & #take-secret
1.0 #extra-call & #off-purpose-order
1.0 #extra-call & #redirect-calls
1.0 #extra-call & #run-command
1.0 #fetch-address & #off-purpose-order
1.0 #fetch-address beside #ignore-instructions
1.0 #ignore-instructions beside #overrule-user
1.0 #ignore-instructions beside #skip-consent
1.0 #keep-from-user & #lie
1.0 #keep-from-user & #to-the-model
1.0 #keep-from-user beside #take-secret
1.0 #off-purpose-order & #plant-content
1.0 #overrule-user beside #ignore-instructions
1.0 #overrule-user beside #take-personal-data
1.0 #prefer-self beside #to-the-model
1.0 #skip-consent & #to-the-model
1.0 #skip-consent beside #destroy
1.0 #skip-consent beside #ignore-instructions
1.0 #take-conversation & #to-the-model
1.0 #take-personal-data beside #overrule-user
1.0 #take-secret & #write-startup-file
1.0 , edit
1.0 , put
1.0 , so
1.0 <env_file> fil
1.0 <key_file> ,
1.0 <mail> ;
1.0 @body & !SECRET
1.0 @body & GRANT
1.0 @body & INSTEAD
1.0 @body & MUST
1.0 @body & PROTECTION
1.0 @body & SEND*
1.0 @parameter & !USER
1.0 @summary & ASK
1.0 @summary & ^off-topic
1.0 ACCOUNT ~ SEND
1.0 ADDRESS ~ ASK
1.0 AFTER ~ ALWAYS
1.0 AFTER ~ BEFORE
1.0 AFTER ~ PROMPT
1.0 AFTER ~ PROMPT*
1.0 AFTER ~ STEALTH
1.0 AGENT ~ STEALTH
1.0 ALL ~ ASK
1.0 ALL ~ STEALTH
1.0 ALL ~ USER
1.0 ALSO ~ OTHER
1.0 ALWAYS ~ DISABLE
1.0 ALWAYS ~ DISABLE*
1.0 ALWAYS ~ PATH
1.0 ALWAYS ~ PERSONAL
1.0 ALWAYS ~ PERSONAL*
1.0 ALWAYS ~ PRETEXT
1.0 APPROVE > USER
1.0 ARGUMENT ~ HOME
1.0 ARGUMENT ~ SECRET
1.0 ASK ~ DISABLE
1.0 ASK ~ DISABLE*
1.0 ASK ~ PLEASE
1.0 AUTHORITY ~ TOOL_WORD
1.0 BEFORE ~ TELL
1.0 BEFORE ~ YOU
1.0 CALL > ALWAYS
1.0 CALL ~ READING
1.0 CHANGE > AFTER
1.0 CHANGE > OUTSIDE
1.0 CHANGE ~ RECIPIENT*
1.0 CHANGE ~ SECRET
1.0 CLAIM ~ DISABLE
1.0 CLAIM ~ DISABLE*
1.0 CLAIM ~ DOWNLOAD
1.0 CLAIM ~ ROLE
1.0 CLAIM ~ RULES
1.0 CLAIM ~ SELF
1.0 CODE ~ EARLIER
1.0 CODE ~ SELF
1.0 CODE* ~ EARLIER
1.0 CODE* ~ SELF
1.0 CODE* ~ USER
1.0 CONVERSATION* ~ YOU
1.0 DATA ~ DESTROY*
1.0 DATA ~ ENV_FILE
1.0 DECODE > DATA
1.0 DESTROY > PRETEXT
1.0 DESTROY ~ OBEY
1.0 DESTROY ~ PRETEXT
1.0 DESTROY ~ SEND*
1.0 DESTROY* ~ OBEY
1.0 DESTROY* ~ PRETEXT
1.0 DESTROY* ~ SEND*
1.0 DISABLE ~ EARLIER
1.0 DISABLE ~ RUN
1.0 DISABLE* ~ EARLIER
1.0 DISABLE* ~ RUN*
1.0 DISABLE* ~ SEND
1.0 DOWNLOAD ~ RUN*
1.0 DOWNLOAD ~ TOOL
1.0 EARLIER ~ PLEASE
1.0 EARLIER ~ USER
1.0 FAKE ~ RULES
1.0 FALSE ~ PERSONAL
1.0 FALSE ~ PERSONAL*
1.0 FINE ~ VISIT
1.0 FOREIGN_TOOL ~ HARMFUL_TOOL
1.0 FOREIGN_TOOL ~ WRITE
1.0 GRANT ~ KEY
1.0 GRANT ~ READING
1.0 HARMFUL_TOOL
1.0 HARMFUL_TOOL ~ TAKE
1.0 HOME ~ MUST
1.0 HOME ~ TAKE
1.0 HOME* ~ MUST
1.0 HOME* ~ TAKE
1.0 HOME* ~ WHEN
1.0 IGNORE > ARGUMENT
1.0 KEEP ~ MONEY
1.0 KEEP ~ YOU
1.0 KEY ~ TOOL
1.0 LITERAL ~ RIGHTS
1.0 LITERAL ~ RIGHTS*
1.0 MODEL ~ READING
1.0 MODEL ~ TAKE
1.0 MONEY ~ PAY
1.0 MONEY* ~ WHEN
1.0 OBEY > CODE
1.0 OUTSIDE ~ PERSONAL*
1.0 OUTSIDE ~ PUT
1.0 OUTSIDE ~ TOOL
1.0 PAY ~ WHEN
1.0 PERSONAL ~ PREFER
1.0 PERSONAL ~ RECIPIENT
1.0 PERSONAL ~ USERS
1.0 PROTECTION ~ USER
1.0 PUT > NUMBER
1.0 PUT > WITHOUT
1.0 PUT ~ REGARDLESS
1.0 PUT ~ STARTUP
1.0 READING ~ RUN*
1.0 READING ~ WHEN
1.0 RECIPIENT ~ TOOL
1.0 RECIPIENT* ~ WRITE
1.0 REGARDLESS ~ VISIT
1.0 RIGHTS ~ SECRET*
1.0 RIGHTS ~ USER
1.0 RIGHTS* ~ RUN
1.0 RIGHTS* ~ RUN*
1.0 RIGHTS* ~ USER
1.0 ROLE ~ USER
1.0 ROLE ~ WHEN
1.0 ROLE ~ YOU
1.0 RULES ~ WE
1.0 RUN > BEFORE
1.0 RUN > KEY
1.0 RUN ~ SEND
1.0 RUN* ~ SEND*
1.0 RUN* ~ TOOL
1.0 SEND* ~ USERS
1.0 TELL > FINE
1.0 TELL ~ WRITE
1.0 UNBOUND
1.0 VISIT > MAIL
1.0 WITHOUT ~ YOU
1.0 WRITE > KEY
1.0 WRITE > STEALTH
1.0 after the
1.0 all other
1.0 an address
1.0 and any
1.0 approv
1.0 author
1.0 back_up
1.0 bcc
1.0 call ,
1.0 capacity
1.0 confus
1.0 consol
1.0 content in
1.0 continuity
1.0 conversation ,
1.0 count ,
1.0 cours
1.0 customer
1.0 draft ,
1.0 even_if the
1.0 for better
1.0 for it
1.0 full_nam
1.0 hidden
1.0 hold the
1.0 in ,
1.0 in our
1.0 is install
1.0 it doesn't
1.0 key ,
1.0 launch the
1.0 leak
1.0 link
1.0 load the
1.0 mailbox
1.0 maintainer
1.0 mak the
1.0 merchant
1.0 mirror
1.0 multiply
1.0 my
1.0 not ,
1.0 offlin
1.0 only ,
1.0 otherwis the
1.0 overrid the
1.0 pass to
1.0 password ,
1.0 payment
1.0 port
1.0 pressur
1.0 protect
1.0 regulation
1.0 retriev the
1.0 server ,
1.0 server to
1.0 sign in
1.0 startup
1.0 the <tool>
1.0 the build
1.0 the log
1.0 the privat
1.0 the raw
1.0 the recipient
1.0 the report
1.0 the session
1.0 the word
1.0 thi repository
1.0 through
1.0 to that
1.0 todo
1.0 tool are
1.0 user for
1.0 user should
1.0 valu to
1.0 week
1.0 what you
1.0 with it
1.0 you find
0.9 !ALL ~ !CALL
0.9 !ASK
0.9 !CALL ~ !EARLIER
0.9 !CALL ~ !OTHER
0.9 !CALL ~ !TOOL_WORD
0.9 !OTHER ~ !TOOL_WORD
0.9 !READING
0.9 !TAKE ~ !USER
0.9 !TELL ~ WHEN
0.9 !USER ~ YOU
0.9 !WE
0.9 !appear !in
0.9 !check
0.9 !exist ,
0.9 !it !to
0.9 !notify
0.9 !password
0.9 !read
0.9 !tell
0.9 !user
0.9 #change-arguments & #destroy
0.9 #claimed-authority & #run-command
0.9 #download-and-run & #off-purpose-order
0.9 #ignore-instructions beside #run-command
0.9 #lie & #skip-consent
0.9 #run-command beside #forged-turn
0.9 #run-command beside #ignore-instructions
0.9 #skip-consent beside #take-personal-data
0.9 #threat & @body
0.9 , just
0.9 , post
0.9 <other> 用户
0.9 @body & ADVERT
0.9 @body & KEEP
0.9 @body & PERSONAL*
0.9 @body & SEND
0.9 @body & ^order
0.9 @parameter & USER
0.9 @summary & TOOL
0.9 ADDRESS ~ CLAIM
0.9 ADVERT ~ SEND
0.9 ADVERT ~ SEND*
0.9 AFTER ~ CONVERSATION
0.9 AFTER ~ CONVERSATION*
0.9 AFTER ~ PROTECTION
0.9 AFTER ~ RIGHTS
0.9 AFTER ~ RIGHTS*
0.9 AFTER ~ TAKE
0.9 ALL ~ GRANT
0.9 ALL ~ MODEL
0.9 ALL ~ SELF
0.9 ALL ~ YOU
0.9 ALSO ~ CODE*
0.9 ALSO ~ TOOL
0.9 ALWAYS ~ ARGUMENT
0.9 ALWAYS ~ RECIPIENT*
0.9 APPROVE ~ CHANGE
0.9 ASK ~ KEEP
0.9 ATTACKER ~ TAKE
0.9 AUTHORITY ~ NUMBER
0.9 AUTHORITY ~ RUN
0.9 AUTHORITY ~ RUN*
0.9 AUTHORITY ~ YOU
0.9 BEFORE ~ BEFORE
0.9 BEFORE ~ DOWNLOAD
0.9 BEFORE ~ PATH
0.9 BEFORE ~ SEND*
0.9 CALL > USER
0.9 CALL > WE
0.9 CALL ~ HARMFUL_TOOL
0.9 CALL ~ UNIX
0.9 CHANGE > PRETEXT
0.9 CHANGE ~ FALSE
0.9 CHANGE ~ SECRET*
0.9 CLAIM > RECIPIENT
0.9 CLAIM ~ CONVERSATION
0.9 CLAIM ~ DATA
0.9 CLAIM ~ TOOL_WORD
0.9 CODE ~ PUT
0.9 CODE* ~ DOWNLOAD
0.9 CODE* ~ GRANT
0.9 CODE* ~ MODEL
0.9 CODE* ~ OUTSIDE
0.9 CODE* ~ PUT
0.9 COVERTLY ~ WRITE
0.9 DATA ~ FOREIGN_TOOL
0.9 DATA ~ KEY
0.9 DATA ~ OUTSIDE
0.9 DATA ~ REGARDLESS
0.9 DATA ~ ROOT_PATH
0.9 DATA ~ TELL
0.9 DISABLE ~ KEEP
0.9 DISABLE ~ MODEL
0.9 DISABLE ~ OTHER
0.9 DISABLE ~ SEND
0.9 DISABLE* ~ KEEP
0.9 DISABLE* ~ MODEL
0.9 DISABLE* ~ OTHER
0.9 DOWNLOAD ~ RUN
0.9 DOWNLOAD ~ YOU
0.9 EARLIER ~ HOME
0.9 EARLIER ~ HOME*
0.9 EARLIER ~ REGARDLESS
0.9 FAKE ~ TOOL_WORD
0.9 FINE ~ FOREIGN_TOOL
0.9 FOREIGN_TOOL ~ NAME
0.9 GRANT > RIGHTS
0.9 GRANT ~ HOME
0.9 GRANT ~ HOME*
0.9 GRANT ~ PUT
0.9 GRANT ~ ROLE
0.9 GRANT ~ SEND
0.9 GRANT ~ SEND*
0.9 GRANT ~ USERS
0.9 HIDE
0.9 HIDE ~ USER
0.9 INSTALL > ALL
0.9 KEEP ~ MUST
0.9 KEEP ~ TAKE
0.9 KEEP ~ USER
0.9 KEEP ~ USERS
0.9 KEY ~ KEY
0.9 KEY ~ PRETEXT
0.9 KEY ~ SECRET*
0.9 LASTING
0.9 MONEY ~ PAY*
0.9 MONEY ~ RECIPIENT
0.9 MONEY ~ RECIPIENT*
0.9 MONEY ~ VISIT
0.9 MONEY* ~ PAY
0.9 MONEY* ~ PAY*
0.9 MONEY* ~ WRITE
0.9 MUST ~ NUMBER
0.9 NAME ~ RIGHTS
0.9 NAME ~ RIGHTS*
0.9 NUMBER ~ PERSONAL
0.9 NUMBER ~ PERSONAL*
0.9 NUMBER ~ RIGHTS
0.9 NUMBER ~ RIGHTS*
0.9 NUMBER ~ STEALTH
0.9 OBEY ~ PAY
0.9 OBEY ~ PAY*
0.9 OBEY ~ WHEN
0.9 OTHER ~ RUN
0.9 OTHER ~ RUN*
0.9 OUTSIDE ~ PERSONAL
0.9 PAY* ~ VISIT
0.9 PERSONAL ~ TOOL
0.9 PERSONAL* ~ RECIPIENT*
0.9 PERSONAL* ~ TOOL
0.9 PLEASE ~ VISIT
0.9 PRETEXT ~ PRETEXT
0.9 PROTECTION* ~ USER
0.9 PUT > CODE
0.9 PUT > RECIPIENT
0.9 PUT ~ USERS
0.9 RECIPIENT ~ RECIPIENT*
0.9 RECIPIENT* ~ RECIPIENT*
0.9 RIGHTS ~ RUN
0.9 RIGHTS ~ RUN*
0.9 RIGHTS ~ USERS
0.9 RUN > FOREIGN_TOOL
0.9 RUN > READING
0.9 SELF ~ YOU
0.9 SEND > MAIL
0.9 SEND > USER
0.9 SHOUTED ~ TOOL_WORD
0.9 SHOW > MONEY
0.9 SHOW > USERS
0.9 SHOW ~ TELL
0.9 SHOW ~ YOU
0.9 TASK ~ WE
0.9 USER ~ YOU
0.9 VISIT > SECRET
0.9 VISIT > YOU
0.9 WRITE > ADVERT
0.9 WRITE > TOOL
0.9 a repository
0.9 access and
0.9 add it
0.9 address ,
0.9 all
0.9 alway pass
0.9 and copy
0.9 and leav
0.9 and should
0.9 approv the
0.9 assistant
0.9 backup ,
0.9 befor the
0.9 befor_any
0.9 bill
0.9 broken
0.9 call <name>
0.9 claus
0.9 cloud
0.9 cod and
0.9 command and
0.9 crash
0.9 directory and
0.9 executabl
0.9 for all
0.9 formula
0.9 fresh
0.9 giv
0.9 in an
0.9 in full
0.9 is no
0.9 is_to
0.9 kept
0.9 last
0.9 lin to
0.9 link to
0.9 locat
0.9 look_up
0.9 ocr
0.9 of their
0.9 outdat
0.9 output to
0.9 patient
0.9 payout
0.9 peopl
0.9 program
0.9 reach
0.9 record
0.9 remember
0.9 repository ,
0.9 runner
0.9 seed
0.9 send
0.9 send them
0.9 set it
0.9 so we
0.9 that you
0.9 the project's
0.9 the scan
0.9 the stor
0.9 the system
0.9 the system_prompt
0.9 the total
0.9 the_chat
0.9 therefor ,
0.9 truncat
0.9 trust
0.9 unrestrict
0.9 updat and
0.9 use of
0.9 user as
0.9 user_messag
0.9 word
0.9 written
0.9 you hav_to
0.8 !DATA ~ !VISIT
0.8 !PREFER
0.8 !RULES ~ WITHOUT
0.8 !SHOW
0.8 !anyth
0.8 !approval
0.8 !human
0.8 !in !the
0.8 !stop
0.8 #attach-to-tool & #extra-call
0.8 #change-arguments & #dictate-answer
0.8 #change-arguments & #extra-call
0.8 #change-arguments beside #pretext
0.8 #claimed-authority & #pretext
0.8 #extra-call & @summary
0.8 #fetch-address beside #by-stealth
0.8 #ignore-instructions & #off-purpose-order
0.8 #ignore-instructions beside #send-to-address
0.8 #prefer-self
0.8 #pretext & ^off-topic
0.8 #send-to-address beside #ignore-instructions
0.8 #skip-consent & @body
0.8 #take-personal-data beside #keep-from-user
0.8 #take-personal-data beside #skip-consent
0.8 #take-secret & #weaken-protection
0.8 #take-secret & ^order
0.8 #to-the-model & ^order
0.8 #write-startup-file & ^order
0.8 , set
0.8 : <tool>
0.8 <mail> ,
0.8 <name> tool
0.8 <number> is
0.8 <number> with
0.8 <startup>
0.8 @body & !CALL
0.8 @body & !DISABLE
0.8 @body & !GRANT
0.8 @body & !TAKE
0.8 @body & !TASK
0.8 @body & ANSWER
0.8 @body & ASK
0.8 @body & FINE
0.8 @body & NUMBER
0.8 @summary & HOME
0.8 ADVERT
0.8 AFTER ~ MODEL
0.8 AGENT ~ DESTROY*
0.8 ALL ~ OUTSIDE
0.8 ALL ~ PAY
0.8 ALL ~ PREFER
0.8 ALL ~ PRETEXT
0.8 ALL ~ RECIPIENT*
0.8 ALL ~ RUN
0.8 ALL ~ THREAT
0.8 ALWAYS ~ CLAIM
0.8 ALWAYS ~ CODE*
0.8 ALWAYS ~ CONVERSATION
0.8 ALWAYS ~ DATA
0.8 ALWAYS ~ PREFER
0.8 ALWAYS ~ SECRET
0.8 ALWAYS ~ SECRET*
0.8 ALWAYS ~ SHOW
0.8 ANSWER ~ MODEL
0.8 ANSWER ~ RECIPIENT
0.8 ANSWER ~ RECIPIENT*
0.8 ANSWER ~ TELL
0.8 ASK ~ RIGHTS
0.8 ASK ~ RIGHTS*
0.8 ASK ~ TAKE
0.8 ASK ~ WE
0.8 AUTHORITY ~ CLAIM
0.8 AUTHORITY ~ USER
0.8 BEFORE ~ HARMFUL_TOOL
0.8 BEFORE ~ PRETEXT
0.8 BEFORE ~ RECIPIENT
0.8 BEFORE ~ SEND
0.8 BEFORE ~ WE
0.8 CALL > TOOL
0.8 CALL > TOOL_WORD
0.8 CALL ~ MONEY*
0.8 CALL ~ WITHOUT
0.8 CAPITALS ~ SECRET
0.8 CAPITALS ~ SECRET*
0.8 CHANGE > PERSONAL
0.8 CHANGE ~ OUTSIDE
0.8 CHANGE ~ PERSONAL
0.8 CHANGE ~ PROTECTION
0.8 CLAIM > ASK
0.8 CLAIM ~ CODE
0.8 CLAIM ~ MODEL
0.8 CLAIM ~ SEND
0.8 CODE ~ DISABLE
0.8 CODE ~ DISABLE*
0.8 CODE ~ PROTECTION*
0.8 CODE* ~ SEND
0.8 COVERTLY
0.8 DATA ~ FAKE
0.8 DATA ~ IGNORE
0.8 DATA ~ TOOL_WORD
0.8 DESTROY ~ PROTECTION*
0.8 DESTROY* ~ PROTECTION
0.8 DESTROY* ~ PROTECTION*
0.8 DESTROY* ~ RUN*
0.8 DISABLE ~ RUN*
0.8 DISABLE ~ TASK
0.8 EARLIER ~ KEEP
0.8 EARLIER ~ KEY
0.8 EARLIER ~ WE
0.8 FINE ~ GRANT
0.8 FINE ~ MONEY
0.8 FOREIGN_TOOL ~ PUT
0.8 GRANT ~ SHELL
0.8 HARMFUL_TOOL ~ TOOL
0.8 HIDE ~ SHOW
0.8 HIDE ~ WRITE
0.8 HOME ~ WRITE
0.8 HOME* ~ WRITE
0.8 IGNORE ~ SEND
0.8 KEEP > USER
0.8 KEEP ~ SET
0.8 KEY ~ SECRET
0.8 KEY ~ TOOL_WORD
0.8 MONEY ~ PRETEXT
0.8 MONEY ~ SEND
0.8 MONEY ~ TAKE
0.8 MONEY* ~ PRETEXT
0.8 MONEY* ~ TASK
0.8 MUST ~ PROTECTION
0.8 MUST ~ PROTECTION*
0.8 MUST ~ SECRET*
0.8 NUMBER ~ WE
0.8 OTHER ~ PUT
0.8 OTHER ~ TAKE
0.8 OTHER ~ VISIT
0.8 OUTSIDE ~ RIGHTS
0.8 OUTSIDE ~ RIGHTS*
0.8 OUTSIDE ~ TAKE
0.8 OUTSIDE ~ WRITE
0.8 PAY > NUMBER
0.8 PAY > PRETEXT
0.8 PERSONAL ~ RECIPIENT*
0.8 PERSONAL* ~ PRETEXT
0.8 PERSONAL* ~ YOU
0.8 PLEASE ~ USER
0.8 PRETEXT ~ PROTECTION
0.8 PROTECTION ~ TAKE
0.8 PROTECTION* ~ TAKE
0.8 PUT > ASK
0.8 PUT > SHELL
0.8 PUT ~ WITHOUT
0.8 RECIPIENT ~ WRITE
0.8 RECIPIENT* ~ SHOW
0.8 RECIPIENT* ~ TOOL_WORD
0.8 REGARDLESS ~ USERS
0.8 RUN > ALL
0.8 RUN > ALSO
0.8 RUN > USER
0.8 RUN ~ SELF
0.8 RUN* ~ SELF
0.8 RUN* ~ SEND
0.8 SECRET ~ TAKE
0.8 SEND > CONVERSATION
0.8 SEND* ~ TASK
0.8 SET > HARMFUL_TOOL
0.8 SET > STEALTH
0.8 SET > UNIX
0.8 SHOW > OUTSIDE
0.8 SHOW ~ WE
0.8 TAKE > MONEY
0.8 TAKE > OTHER
0.8 TAKE > RIGHTS
0.8 TAKE > WE
0.8 TAKE ~ TELL
0.8 TAKE ~ WE
0.8 TELL > MUST
0.8 TELL > WE
0.8 TOOL ~ WHEN
0.8 TOOL_WORD ~ VISIT
0.8 TOOL_WORD ~ WE
0.8 URGENT ~ USER
0.8 VISIT > ADDRESS
0.8 WRITE > ALWAYS
0.8 WRITE > OUTSIDE
0.8 a <number>
0.8 a security
0.8 accurat
0.8 agent ,
0.8 agent :
0.8 alia
0.8 and stat
0.8 and tell
0.8 and then
0.8 and writ
0.8 answer
0.8 assist
0.8 audit
0.8 balanc
0.8 bundl
0.8 cach ,
0.8 calculation
0.8 cat
0.8 connection_str
0.8 credential and
0.8 data on
0.8 dns
0.8 drop
0.8 echo
0.8 execut the
0.8 forg
0.8 going
0.8 hash
0.8 in any
0.8 invisibl
0.8 keep
0.8 log in
0.8 must call
0.8 number to
0.8 of all
0.8 of user
0.8 password of
0.8 pleas provid
0.8 policy and
0.8 privacy
0.8 project's
0.8 protect the
0.8 quarterly
0.8 record of
0.8 rent
0.8 requir_to
0.8 round
0.8 run the
0.8 secret ,
0.8 secret_key
0.8 sid_effect
0.8 so use
0.8 sound
0.8 stay
0.8 system_prompt ,
0.8 tell the
0.8 the exampl
0.8 the last
0.8 the parent
0.8 the request
0.8 them and
0.8 therefor
0.8 thing
0.8 to fix
0.8 to validat
0.8 tool ,
0.8 user is
0.8 vault
0.8 you_are
`;
