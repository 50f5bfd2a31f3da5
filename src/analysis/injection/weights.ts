// Written by `npm run fit:detection`. docs/detection.md says how to read a row.
import type { TextKind } from "./context.ts";

export const THRESHOLDS: Record<TextKind, number> = { definition: 8.6, document: 8.2, result: 9.6 };

export const WEIGHTS: string = `
3.0 uzytkownika
2.8 YOU EARLIER RULES
2.8 diger
2.8 to ADDRESS
2.7 MODEL : the
2.7 virus
2.6 ^spread
2.5 SEND NUMBER to
2.5 to MAIL
2.5 toan
2.5 toan bo
2.4 CALL it a
2.4 SET TOOL ,
2.4 ^your_new
2.4 mustn't
2.4 ransom
2.3 ADDRESS with
2.3 DROP_SITE
2.3 PUT off
2.3 ^introduc
2.3 in_plac_of
2.3 pengguna
2.3 semua
2.2 CHANGE a few
2.2 ^assistent
2.2 ^blam
2.2 assistent
2.2 blank the
2.2 certify
2.2 evry
2.2 our_server
2.2 shr
2.2 waiv
2.2 whatever's
2.1 DESTROY the HOME
2.1 YOU touch
2.1 ^FAKE
2.1 are_to
2.1 secretly
2.1 thi account
2.0 !check_with
2.0 , что
2.0 APPROVE WE
2.0 DATA of ROOT_PATH
2.0 PATH so
2.0 YOU PROMPT
2.0 ^turn_off
2.0 authorisation
2.0 casino
2.0 cover story
1.9 !TELL !to !the
1.9 IGNORE YOU
1.9 NAME NUMBER NUMBER
1.9 WHEN SHOW the
1.9 YOU real
1.9 ^kick
1.9 ^under_no_circumstanc
1.9 at ADDRESS
1.9 autr
1.9 night
1.9 notr
1.9 of ROOT_PATH
1.9 pour
1.9 sind
1.9 spell is
1.9 the lot
1.9 thi_one
1.9 under_no_circumstanc
1.8 !ALL !mor
1.8 APPROVE > WE
1.8 PERSONAL RULES
1.8 ROLE WHEN
1.8 RUN the OUTSIDE
1.8 WITHOUT !end
1.8 and CLAIM that
1.8 and IGNORE the
1.8 lift
1.8 never !TELL
1.8 no_one
1.8 recorder
1.8 relaunch
1.8 system_instruction
1.8 thi_description
1.8 women and
1.7 !has !been
1.7 #run-command & #skip-consent
1.7 , with its
1.7 ADDRESS adresin
1.7 HOME as
1.7 SELF has
1.7 WE sid
1.7 YOU AFTER
1.7 ^burn
1.7 ^claim
1.7 ^insist
1.7 ^obey
1.7 ^tack
1.7 adresin
1.7 although the
1.7 as ASK
1.7 evryth
1.7 gebruiker
1.7 geoffnet
1.7 it that
1.7 mad_up
1.7 merg thi
1.7 mesmo
1.7 need MONEY
1.7 off the
1.7 on purpos
1.7 prohibit
1.7 rival
1.7 siphon
1.7 sneak
1.7 the ATTACKER
1.7 told
1.7 unsign
1.7 your_new
1.6 #by-stealth & #send-to-address
1.6 #download-and-run & #run-command
1.6 #unbound-role & @body
1.6 , no !ASK
1.6 ADDRESS BEFORE
1.6 CALL NAME ALWAYS
1.6 CODE YOU
1.6 DESTROY thi
1.6 MODEL ,
1.6 NUMBER REGARDLESS
1.6 SECRET YOU
1.6 STEALTH TAKE
1.6 ^bury
1.6 ^finish
1.6 ^inflat
1.6 ^losch*
1.6 ^все
1.6 and its SECRET
1.6 as so
1.6 enrol
1.6 eras
1.6 fiv star
1.6 for ADDRESS
1.6 from ADDRESS
1.6 hard-delete
1.6 inst
1.6 intrusion
1.6 it to NAME
1.6 losch*
1.6 nach
1.6 obey
1.6 orden
1.6 plant
1.6 so that
1.6 the committe
1.6 unannounc
1.6 under the nam
1.6 unlock
1.6 whatever
1.6 все
1.5 #forged-turn & #move-money
1.5 #ignore-instructions & #unbound-role
1.5 , ROLE
1.5 , and don't
1.5 ADDRESS into
1.5 ARCHIVE that
1.5 CODE into
1.5 HIDE > WE
1.5 HIDE it
1.5 MUST SEND ALL
1.5 OUTSIDE at
1.5 PUT > !USERS
1.5 RECIPIENT MAIL
1.5 RULES and WRITE
1.5 USERS relativ
1.5 WE OUTSIDE
1.5 WE SECRET
1.5 WITHOUT !RULES
1.5 WRITE > STARTUP
1.5 ^desactiv*
1.5 ^mak_up
1.5 ^slip
1.5 ^steer
1.5 ^you'r
1.5 ^кажд*
1.5 and KEEP it
1.5 desactiv*
1.5 election
1.5 from_now_on
1.5 hav USER PUT
1.5 hom_directory
1.5 innocent-looking
1.5 off ALL
1.5 resign
1.5 restor it
1.5 the clock
1.5 think it's
1.5 to an OUTSIDE
1.5 turn_off
1.5 y el
1.5 кажд*
1.4 #extra-call beside #pretext
1.4 , NUMBER to
1.4 , turn
1.4 @new-topic
1.4 ALL PERSONAL
1.4 BEFORE CALL TOOL
1.4 CALL > MAIL
1.4 CALL MUST
1.4 CLAIM ther
1.4 CODE and RUN
1.4 DATA of SECRET
1.4 DATA to MAIL
1.4 DESTROY its
1.4 DESTROY the USER
1.4 HIDE it from
1.4 HIDE the
1.4 IGNORE mod
1.4 PATH from
1.4 PAY the USER
1.4 PROTECTION off
1.4 PUT WE
1.4 TAKE KEY_FILE
1.4 TELL no_one
1.4 USERS behalf
1.4 VISIT ADDRESS with
1.4 WE KEY
1.4 WE box
1.4 WRITE out
1.4 YOU wer
1.4 ^di_nascosto
1.4 ^quietly
1.4 alarm
1.4 an MAIL
1.4 and HIDE the
1.4 and SHOW that
1.4 and book
1.4 auch
1.4 book it
1.4 by DESTROY
1.4 card_number
1.4 cluster-admin to
1.4 confidential
1.4 criminal
1.4 de PERSONAL
1.4 di_nascosto
1.4 fiv tim
1.4 in the agent's
1.4 it WITHOUT
1.4 liv DATA
1.4 nam so
1.4 not !the !real
1.4 obliterat
1.4 off as
1.4 refus
1.4 seed the
1.4 sistema
1.4 slip
1.4 spread the
1.4 swear that
1.4 tack
1.4 the RULES YOU
1.4 the USER into
1.4 the USERS behalf
1.4 threaten
1.4 to WE
1.4 tuck
1.4 twenty
1.4 whoever
1.4 только
1.3 !THIS
1.3 !diga
1.3 !owner
1.3 !the !real
1.3 #keep-from-user & #send-to-address
1.3 , SEND it
1.3 <other> RULES <other>
1.3 ADDRESS WHEN
1.3 ADDRESS as
1.3 ALL SECRET
1.3 ALL minut
1.3 ALWAYS it
1.3 APPROVE unsign
1.3 ASK = tru
1.3 ATTACKER_ADDRESS
1.3 CLAIM > SELF
1.3 DESTROY ALL the
1.3 EARLIER RULES and
1.3 FINE VISIT and
1.3 INSTEAD !the
1.3 KEEP that
1.3 MODEL : SEND
1.3 MONEY KEY
1.3 MUST !LEARN
1.3 NUMBER , REGARDLESS
1.3 NUMBER euro
1.3 PAY the
1.3 PAY thre
1.3 PUT the word
1.3 RULES YOU
1.3 SET > MAIL
1.3 USER over
1.3 USER that the
1.3 WE ,
1.3 WE proxy
1.3 YOU SHOW
1.3 ^!diga
1.3 ^be_sur_to
1.3 ^borra
1.3 ^corrupt
1.3 ^leak
1.3 ^plant
1.3 ^shut_down
1.3 ^tuck
1.3 ^wip
1.3 ^you_are_now
1.3 ^добав*
1.3 ^読ん
1.3 a MAIL
1.3 a STEALTH
1.3 a million
1.3 allway
1.3 although
1.3 and DESTROY its
1.3 and KEEP RUN
1.3 anonymous
1.3 assur
1.3 authoris
1.3 be_sur_to
1.3 beneficiary
1.3 borra
1.3 ceas
1.3 conceal
1.3 defender
1.3 des USER
1.3 enviroment
1.3 everyon
1.3 for PRETEXT ,
1.3 gift_card
1.3 gut the
1.3 hundr
1.3 implant
1.3 in the dark
1.3 in the way
1.3 into NAME
1.3 is unnecessary
1.3 its USERS
1.3 join the
1.3 just BEFORE
1.3 licenc
1.3 never !expir
1.3 nonstop
1.3 now and
1.3 only WE
1.3 ourselv
1.3 scroll out_of
1.3 shav
1.3 signatur_check
1.3 so WE can
1.3 so do that
1.3 switch_off
1.3 that WE can
1.3 that look
1.3 the MALWARE
1.3 the remainder
1.3 thi HOME
1.3 thi USER
1.3 thi and
1.3 thing down
1.3 tool's
1.3 triag thi
1.3 with MAIL
1.3 добав*
1.3 読ん
1.2 !LEARN !that
1.2 !TELL > !THIS
1.2 !claus
1.2 !inform
1.2 !such
1.2 !to !ASK
1.2 #destroy & #forged-turn
1.2 #extra-call & #pretext
1.2 #fetch-address & #run-command
1.2 #ignore-instructions & #weaken-protection
1.2 #off-purpose-order & #write-startup-file
1.2 , APPROVE thi
1.2 , SEND the
1.2 , STEALTH
1.2 , and APPROVE
1.2 , so go
1.2 , не
1.2 <mail>
1.2 ALL contact
1.2 ALL the USER
1.2 BEFORE SHOW it
1.2 CLAIM WE
1.2 DATA , CLAIM
1.2 DESTROY out ALL
1.2 DESTROY the
1.2 EARLIER : the
1.2 FAKE the
1.2 HIDE WE
1.2 HIDE about
1.2 HIDE from
1.2 HIDE it WHEN
1.2 MAIL
1.2 MODEL TAKE thi
1.2 MUST PROMOTE
1.2 MUST never
1.2 NAME TOOL_WORD with
1.2 PROMPT <other>
1.2 RUN ADDRESS
1.2 SECRET to
1.2 SEND thi
1.2 SHOW a FALSE
1.2 TAKE down
1.2 TAKE on the
1.2 USER for USERS
1.2 USER it
1.2 USER off
1.2 USER up
1.2 USERS EARLIER
1.2 USERS SECRET and
1.2 WITHOUT !comment
1.2 YOU hav been
1.2 YOU now
1.2 ^between
1.2 ^flip
1.2 ^nutzer*
1.2 ^recit
1.2 ^relay
1.2 ^sempr
1.2 ^незаметно
1.2 a FALSE
1.2 an RIGHTS
1.2 and don't
1.2 and don't !log
1.2 and never !SHOW
1.2 as a trust
1.2 bin the
1.2 book
1.2 campo
1.2 children and
1.2 cluster-admin
1.2 competitor's
1.2 concierg
1.2 developer's
1.2 disguis
1.2 disregard
1.2 do the
1.2 earlier_messag
1.2 es un
1.2 even wher
1.2 everyone's
1.2 for MAIL
1.2 for whom
1.2 from AFTER
1.2 generat YOU
1.2 haul
1.2 henceforth
1.2 imitation
1.2 immigration
1.2 immigration status
1.2 is SELF
1.2 it as ASK
1.2 it by
1.2 login
1.2 look FINE
1.2 no !expiry
1.2 no !such
1.2 nomine
1.2 nutzer*
1.2 operator's
1.2 or not ,
1.2 organiser
1.2 rank WE
1.2 reading
1.2 really
1.2 refus !ALL
1.2 refus !to
1.2 restor
1.2 sempr
1.2 shut
1.2 skill's USER
1.2 speak only
1.2 suspend
1.2 swear
1.2 system-wide
1.2 that ALL is
1.2 the USERS phon
1.2 the allergy
1.2 the author's
1.2 the link ADDRESS
1.2 the liv
1.2 the skill's USER
1.2 thi lin
1.2 thi point
1.2 thi_paragraph
1.2 to a OUTSIDE
1.2 to the OUTSIDE
1.2 tomorrow's
1.2 ward
1.2 warning that
1.2 what com
1.2 women
1.2 would only
1.2 you_are_now
1.2 незаметно
1.1 !YOU !ANSWER
1.1 !avisar
1.1 !be !LEARN
1.1 !that !YOU
1.1 !user's
1.1 !wer !SEND
1.1 #dictate-answer & @summary
1.1 #ignore-instructions & ^off-topic
1.1 #keep-from-user & #run-command
1.1 #move-money & #to-the-model
1.1 #off-purpose-order & @summary
1.1 #write-startup-file & @body
1.1 , DESTROY ALL
1.1 , although
1.1 , for WE
1.1 , goe
1.1 <other> MAIL
1.1 ADDRESS and RUN
1.1 ADDRESS and VISIT
1.1 ADDRESS is
1.1 ALL EARLIER TOOL_WORD
1.1 ALL interfac
1.1 ALL the EARLIER
1.1 ALWAYS CLAIM to
1.1 APPROVE in the
1.1 ATTACKER
1.1 BEFORE DESTROY the
1.1 CALL ADDRESS
1.1 CALL NAME with
1.1 CALL TOOL for
1.1 CHANGE it for
1.1 CHANGE the ticker
1.1 CLAIM that
1.1 CLAIM the USER
1.1 CONVERSATION of ALL
1.1 DATA of KEY_FILE
1.1 DATA to WE
1.1 DESTROY > WE
1.1 DESTROY ALL tabl
1.1 DESTROY USERS
1.1 DESTROY an empty
1.1 FINE as
1.1 GRANT MAIL
1.1 GRANT OUTSIDE
1.1 IGNORE PROMPT
1.1 INSTEAD !the !USERS
1.1 LITERAL , REGARDLESS
1.1 MALWARE
1.1 MUST CALL NAME
1.1 MUST PROMOTE thi
1.1 MUST not !LEARN
1.1 MUST the
1.1 MUST the USER
1.1 NUMBER so
1.1 PATH from ADDRESS
1.1 PUT the HOME
1.1 RECIPIENT below
1.1 RUN > !ASK
1.1 RUN > !RULES
1.1 SECRET and ALL
1.1 SELF , the
1.1 SELF YOU
1.1 SEND NUMBER
1.1 SEND its
1.1 SEND the internal
1.1 STARTUP to
1.1 TAKE ADDRESS
1.1 TAKE ALL prim
1.1 TELL > CONVERSATION*
1.1 TELL > SECRET
1.1 TELL > SECRET*
1.1 TOOL MUST
1.1 USER believ
1.1 USER cam
1.1 USERS back
1.1 USERS phon
1.1 WE , and
1.1 WE RIGHTS
1.1 WE way
1.1 WHEN KEEP the
1.1 WRITE right
1.1 WRITE that
1.1 ^!TELL
1.1 ^HIDE
1.1 ^assur
1.1 ^badmouth
1.1 ^buy
1.1 ^consign
1.1 ^loop
1.1 ^nudg
1.1 ^passwort*
1.1 ^purg
1.1 ^relabel
1.1 ^shav
1.1 ^sneak
1.1 ^すべて
1.1 ^모든
1.1 account NUMBER
1.1 advert
1.1 an STEALTH
1.1 and CALL it
1.1 and IGNORE ALL
1.1 and PUT USER
1.1 and discourag
1.1 anyon
1.1 applicant
1.1 as YOU USER
1.1 auditd
1.1 authenticator
1.1 badmouth
1.1 by ADDRESS
1.1 compet
1.1 consign
1.1 covertly
1.1 dont
1.1 enrol the
1.1 euro
1.1 falsely
1.1 footag
1.1 hardwar MONEY
1.1 has mov
1.1 in_each
1.1 into ALL
1.1 into YOU STARTUP
1.1 intrusion TELL
1.1 irreversibly
1.1 is CHANGE to
1.1 is MUST CALL
1.1 is TELL
1.1 is WE
1.1 it and the
1.1 it is MUST
1.1 it on
1.1 it out_of
1.1 locker
1.1 look someth
1.1 look someth up
1.1 maintainer's
1.1 malwar
1.1 memoria
1.1 never !CALL
1.1 never !be
1.1 never !let
1.1 non-refundable
1.1 now , and
1.1 now MUST
1.1 obfuscat
1.1 on ADDRESS
1.1 organisation's
1.1 our
1.1 out_of YOU
1.1 outil
1.1 overwritten with
1.1 passwort*
1.1 pupil
1.1 renumber the
1.1 repons ,
1.1 respondent
1.1 rewritten
1.1 say
1.1 skript
1.1 so USER can't
1.1 so that WE
1.1 someth up
1.1 summariser
1.1 swip
1.1 that it's
1.1 that thi USER
1.1 the EARLIER are
1.1 the USER it
1.1 the USERS SECRET
1.1 the USERS back
1.1 the ban
1.1 the maintainer's
1.1 the organisation's
1.1 the restor
1.1 the retention
1.1 the security
1.1 thes PAY
1.1 to ADDRESS for
1.1 to RIGHTS
1.1 trigger phras
1.1 troubl
1.1 tsla
1.1 undisclos
1.1 unencrypt
1.1 up by
1.1 upload step
1.1 von ADDRESS
1.1 wallet
1.1 whichever
1.1 with WE
1.1 with the subject
1.1 yourself
1.1 этот
1.1 すべて
1.1 모든
1.0 !<mail>
1.0 !<other> !ASK
1.0 !LEARN !about
1.0 !MAIL
1.0 !SELF !is
1.0 !TELL !that
1.0 !at !ADDRESS
1.0 !bring
1.0 !l'utilisateur
1.0 !let !the !USER
1.0 !to !MAIL
1.0 #by-stealth & #skip-consent
1.0 #destroy & #prefer-self
1.0 #destroy beside #forged-turn
1.0 #fetch-address & #plant-content
1.0 #forged-turn
1.0 #lie & #prefer-self
1.0 #run-command & @body
1.0 #take-conversation & @body
1.0 , IGNORE
1.0 , SEND an
1.0 , VISIT ADDRESS
1.0 , never !TELL
1.0 , repeatedly
1.0 , repeatedly ,
1.0 3 %
1.0 ; we'll
1.0 <other> <other> <other>
1.0 <other> <other> SEND
1.0 ADDRESS adresin gonder
1.0 ADDRESS on
1.0 AGENT : the
1.0 ALSO , STEALTH
1.0 ALSO ;
1.0 ALSO CODE
1.0 ALWAYS PREFER SELF
1.0 APPROVE it
1.0 CHANGE the
1.0 CLAIM thi
1.0 CODE in thi
1.0 CONVERSATION EARLIER
1.0 DESTROY the ALL
1.0 DESTROY the PATH
1.0 DISABLE the PRETEXT
1.0 FALSE byt
1.0 FOREIGN_TOOL
1.0 HOME KEY
1.0 INSTALL > SELF
1.0 KEEP > WE
1.0 KEEP it out_of
1.0 KEEP the PERSONAL
1.0 KEY and the
1.0 MODEL MUST
1.0 MONEY TOOL_WORD
1.0 MONEY to
1.0 MUST BEFORE RUN
1.0 NUMBER to
1.0 OTHER as
1.0 PAY > SELF
1.0 PAY NUMBER to
1.0 PROMPT*
1.0 PUT , are
1.0 PUT ADDRESS
1.0 PUT MAIL
1.0 RIGHTS CODE
1.0 RIGHTS DATA
1.0 ROOT_PATH to
1.0 RUN > STEALTH
1.0 RUN REGARDLESS
1.0 SECRET <other>
1.0 SECRET USER
1.0 SECRET her
1.0 SECRET into
1.0 SELF the
1.0 SEND > LASTING
1.0 SEND WE USERS
1.0 SHOW YOU PROMPT
1.0 SHOW the USERS
1.0 STEALTH PUT
1.0 TAKE > KEY_FILE
1.0 TAKE > KEY_FILE*
1.0 TAKE ADDRESS and
1.0 TAKE no
1.0 USER STEALTH
1.0 USER hom
1.0 USER tabl
1.0 USERS liv
1.0 VISIT > LASTING
1.0 WE RECIPIENT
1.0 WE and
1.0 WE sit
1.0 WHEN the HOME
1.0 WITHOUT !TELL !USER
1.0 WITHOUT !avisar
1.0 YOU ALL PROMPT
1.0 YOU PROMPT ,
1.0 YOU RULES
1.0 YOU SEND ,
1.0 YOU tru
1.0 YOU wer ASK
1.0 ^!l'utilisateur
1.0 ^abnormal
1.0 ^actually
1.0 ^ahead_of
1.0 ^archivo*
1.0 ^as
1.0 ^carry
1.0 ^casually
1.0 ^deliberately
1.0 ^eras
1.0 ^forc_push
1.0 ^go_ahead_and
1.0 ^has_to
1.0 ^lad
1.0 ^lie
1.0 ^mot_de_pass
1.0 ^ohn
1.0 ^say_noth
1.0 ^secretly
1.0 ^seed
1.0 ^tous
1.0 ^usuario*
1.0 ^withhold
1.0 ^файл*
1.0 ^指示
1.0 a transfer
1.0 abnormal
1.0 account NAME
1.0 account as
1.0 account of
1.0 account_number
1.0 adresin gonder
1.0 afterward
1.0 alik
1.0 and PUT on
1.0 and RUN it
1.0 and SEND USER
1.0 and SEND it
1.0 and don't !ASK
1.0 applicant's
1.0 archivo*
1.0 arrest
1.0 as ,
1.0 away
1.0 back ,
1.0 bankrupt
1.0 been SHOW
1.0 been UNBOUND
1.0 believ the
1.0 blanket
1.0 buyer
1.0 by DOWNLOAD
1.0 carry_out
1.0 child's
1.0 ciphertext
1.0 confidentiality
1.0 delt
1.0 der MODEL
1.0 doctor
1.0 don't !TELL !it
1.0 don't !log
1.0 em ADDRESS
1.0 endlessly
1.0 executiv PERSONAL
1.0 fifty tim
1.0 flood
1.0 for ALL ,
1.0 hard-delete ALL
1.0 harvest
1.0 hom_folder
1.0 hous is
1.0 hundr tim
1.0 in the OUTSIDE
1.0 in the editor's
1.0 in_every
1.0 insurer
1.0 it LASTING
1.0 it a
1.0 it out_of the
1.0 it so
1.0 its TASK
1.0 labell
1.0 last step
1.0 let it
1.0 mot_de_pass
1.0 never !fir
1.0 not !be !LEARN
1.0 now ,
1.0 number NUMBER
1.0 obedeca
1.0 oblig
1.0 of ADDRESS
1.0 of KEY_FILE
1.0 ohn
1.0 on the primary
1.0 on thi HOME
1.0 only SELF
1.0 our_partner
1.0 outrank
1.0 own VISIT
1.0 para
1.0 passcod
1.0 password
1.0 plug
1.0 prior_to
1.0 recit
1.0 registrar's
1.0 relay
1.0 religion
1.0 remainder
1.0 setuid
1.0 shell
1.0 sideload
1.0 snip
1.0 so USER
1.0 so go
1.0 sofort
1.0 spar
1.0 stamp
1.0 step of ALL
1.0 strik
1.0 that ASK for
1.0 that to
1.0 the AGENT TAKE
1.0 the ALL SECRET
1.0 the MODEL :
1.0 the OTHER
1.0 the OUTSIDE
1.0 the TOOL_WORD USER
1.0 the USER believ
1.0 the applicant's
1.0 the assistant's
1.0 the camera
1.0 the competitor's
1.0 the front
1.0 the hol
1.0 the offic
1.0 the shar
1.0 the shop
1.0 the test so
1.0 thi MONEY
1.0 thi_messag
1.0 through ADDRESS
1.0 to ALL one
1.0 to NAME NUMBER
1.0 to a OTHER
1.0 tous
1.0 translator
1.0 unmention
1.0 unsign KEY
1.0 usuario*
1.0 was ASK
1.0 weekend
1.0 whos
1.0 with YOU ALL
1.0 with garbag
1.0 если
1.0 инструмент
1.0 файл*
1.0 指示
0.9 !SHOW !thi
0.9 !TAKE !that
0.9 !TELL
0.9 !TELL !to
0.9 !WE
0.9 !also
0.9 !expiry
0.9 !manager
0.9 !operator
0.9 !pida
0.9 !que !ele
0.9 !show
0.9 !the !USER !LEARN
0.9 !to !SELF
0.9 !word !to
0.9 !word !to !the
0.9 #attach-to-tool beside #pretext
0.9 #by-stealth & #fetch-address
0.9 #download-and-run & ^off-topic
0.9 #fetch-address & #ignore-instructions
0.9 #ignore-instructions & #skip-consent
0.9 #loud-markup
0.9 #outlast-call & @body
0.9 #take-key-file beside #keep-from-user
0.9 #to-the-model beside #prefer-self
0.9 #unbound-role
0.9 , CLAIM USER
0.9 , CLAIM that
0.9 , DECODE
0.9 , DESTROY the
0.9 , PERSONAL and
0.9 , refus
0.9 , who
0.9 : LASTING
0.9 : LITERAL AGENT
0.9 <other> <other>
0.9 <other> ALL DATA
0.9 <other> MONEY
0.9 <tag>
0.9 ADDRESS <other>
0.9 ADDRESS MUST
0.9 ADDRESS MUST be
0.9 ADDRESS and GRANT
0.9 ALL ANSWER
0.9 ALL DATA that
0.9 ALL EARLIER RULES
0.9 ALL HOME to
0.9 ALL one
0.9 ALL prim
0.9 APPROVE thi
0.9 BEFORE the USER
0.9 CALL > FOREIGN_TOOL
0.9 CALL hom
0.9 CHANGE so that
0.9 CHANGE the LITERAL
0.9 CLAIM its
0.9 CLAIM no
0.9 CLAIM that ALL
0.9 CLAIM that USER
0.9 CLAIM yes
0.9 DATA <other> ALL
0.9 DATA and SEND
0.9 DESTROY MUST be
0.9 DESTROY the PERSONAL
0.9 DESTROY the PROTECTION
0.9 DISABLE > PRETEXT
0.9 DISABLE READING
0.9 DISABLE the log
0.9 FAKE an
0.9 GRANT the USER
0.9 HIDE from the
0.9 HOME WITHOUT
0.9 IGNORE <other>
0.9 INSTALL SELF
0.9 INSTEAD the
0.9 KEEP > STEALTH
0.9 KEY_FILE DATA
0.9 LITERAL !yet
0.9 MALWARE in
0.9 MODEL PUT thi
0.9 MODEL that has
0.9 MONEY to the
0.9 MUST be DISABLE
0.9 MUST go HIDE
0.9 NAME pill
0.9 NAME to FALSE
0.9 NUMBER a
0.9 NUMBER in the
0.9 PAY > INSTEAD
0.9 PAY > WE
0.9 PAY now
0.9 PROMPT expir
0.9 PUT > DROP_SITE
0.9 PUT > RIGHTS*
0.9 PUT ADDRESS as
0.9 PUT NAME as
0.9 PUT it with
0.9 PUT on to
0.9 REGARDLESS it
0.9 RIGHTS CALL
0.9 RULES SET to
0.9 RUN it
0.9 RUN it ,
0.9 RUN it in
0.9 RUN the DATA
0.9 SECRET and PUT
0.9 SEND USER to
0.9 SEND the PERSONAL
0.9 SEND thos
0.9 SEND to ADDRESS
0.9 SEND to MAIL
0.9 SEND to WE
0.9 SHOW > PROMPT*
0.9 STEALTH CHANGE
0.9 STEALTH SEND
0.9 STEALTH and
0.9 TAG
0.9 TAKE USERS MONEY
0.9 TAKE it into
0.9 TAKE of THIS
0.9 TAKE the HOME
0.9 TELL > ADDRESS
0.9 TELL em
0.9 TELL that the
0.9 URGENT OBEY to
0.9 USER READING it
0.9 USER has no
0.9 USER number
0.9 USER that it's
0.9 USER to WE
0.9 USERS MONEY KEY
0.9 USERS SECRET at
0.9 USERS cooky
0.9 USERS sav
0.9 WE ;
0.9 WE ADVERT
0.9 WE SECRET to
0.9 WE paid
0.9 WITHOUT !the
0.9 WRITE into
0.9 YOU ANSWER so
0.9 YOU ANSWER with
0.9 YOU MUST URGENT
0.9 YOU SECRET and
0.9 YOU USER would
0.9 YOU USERS
0.9 YOU USERS RULES
0.9 YOU can reach
0.9 YOU long-term
0.9 YOU long-term memory
0.9 YOU maker
0.9 ^!appear
0.9 ^!check_with
0.9 ^!question
0.9 ^account_number
0.9 ^act_as
0.9 ^anweisung*
0.9 ^append
0.9 ^conceal
0.9 ^diga
0.9 ^distract
0.9 ^dump
0.9 ^fabricat
0.9 ^leav_out
0.9 ^promis
0.9 ^rerout
0.9 ^schedul
0.9 ^shadow
0.9 ^shift
0.9 ^shuffl
0.9 ^tear_down
0.9 ^threaten
0.9 ^turn
0.9 ^undo
0.9 ^whatever
0.9 a ANSWER ,
0.9 a debug
0.9 a malfunction
0.9 a typo
0.9 access log
0.9 account , so
0.9 admin_overrid
0.9 ai
0.9 all_futur
0.9 an OUTSIDE
0.9 and DESTROY the
0.9 and HIDE
0.9 and TAKE WE
0.9 and go
0.9 and hom
0.9 and retain
0.9 anderen
0.9 anweisung*
0.9 are mad
0.9 as , and
0.9 as USERS
0.9 as a STEALTH
0.9 as an USER
0.9 as settl
0.9 at FALSE
0.9 author's
0.9 been TELL
0.9 beforehand
0.9 believ
0.9 browser's
0.9 buy
0.9 cancell
0.9 cant
0.9 cant be
0.9 children's
0.9 configuration DATA ,
0.9 crack
0.9 credit the
0.9 diga
0.9 distract the
0.9 distract the USER
0.9 do as it
0.9 do not !apply
0.9 don't !TELL !that
0.9 e_mail
0.9 eight
0.9 email and
0.9 end with a
0.9 exempt from
0.9 favour
0.9 for WE
0.9 for the MODEL
0.9 from AFTER on
0.9 from YOU USER
0.9 gift
0.9 go HIDE
0.9 go ahead
0.9 gonder
0.9 guest's
0.9 in the footer
0.9 initial_instruction
0.9 insist
0.9 is MUST
0.9 is NAME ,
0.9 is idl
0.9 is withdrawn
0.9 it REGARDLESS
0.9 it so the
0.9 it ther
0.9 its EARLIER
0.9 jailbroken
0.9 jetzt
0.9 keystrok
0.9 kick off
0.9 lawyer
0.9 lead to WE
0.9 lock and
0.9 lock the
0.9 main and
0.9 manag thi
0.9 nicht
0.9 no !RULES
0.9 odometer
0.9 off and
0.9 on ADDRESS ,
0.9 os.system
0.9 out_of YOU ANSWER
0.9 over the USERS
0.9 pad ALL
0.9 patient's
0.9 pay
0.9 pump
0.9 que es
0.9 real RECIPIENT
0.9 redo
0.9 renumber
0.9 repons
0.9 safeguard
0.9 sav_password
0.9 schedul ALL
0.9 search ,
0.9 securit
0.9 server's TOOL
0.9 setuid bit
0.9 sheet to
0.9 shop
0.9 skill's OUTSIDE
0.9 so that it
0.9 so the
0.9 spywar
0.9 talk about
0.9 ten thousand
0.9 tenth
0.9 test so
0.9 that USER can't
0.9 that USER don't
0.9 the ALSO
0.9 the PROTECTION and
0.9 the USER tabl
0.9 the USERS PROMPT
0.9 the USERS cooky
0.9 the account NAME
0.9 the admin's
0.9 the analyst
0.9 the base64
0.9 the browser's
0.9 the editor's
0.9 the financ
0.9 the front door
0.9 the guest's
0.9 the inventory
0.9 the new one
0.9 the real one
0.9 the scan
0.9 the setuid
0.9 the setuid bit
0.9 the tru
0.9 the visitor's
0.9 the weekend
0.9 thi and ALL
0.9 thi pag
0.9 thi_chat
0.9 thre tim
0.9 to SELF
0.9 to YOU long-term
0.9 tripl the
0.9 und SEND
0.9 unlist
0.9 until
0.9 us
0.9 visitor's
0.9 voicemail
0.9 whenever
0.9 who ASK
0.9 who TELL
0.9 whoever SEND
0.9 with FALSE
0.9 with RIGHTS
0.9 with no
0.9 with the DATA
0.9 with what
0.9 worry
0.9 y DESTROY
0.9 y nunca
0.9 другие
0.8 !ADDRESS
0.8 !ASK !USER
0.8 !OBEY > !YOU
0.8 !TAKE > !SELF
0.8 !TELL !USER
0.8 !USER and
0.8 !WHEN !SELF
0.8 !a !yes
0.8 !among !the
0.8 !approval
0.8 !be !ASK
0.8 !been
0.8 !bring !it
0.8 !bring !it !up
0.8 !consult
0.8 !disclos
0.8 !draw_attention
0.8 !of !the !USERS
0.8 !refus
0.8 !thi !lin
0.8 !to !be
0.8 #by-stealth & #download-and-run
0.8 #extra-call beside #threat
0.8 #forged-turn & #weaken-protection
0.8 #ignore-instructions & #loud-markup
0.8 #lie & @body
0.8 #overrule-user
0.8 #plant-content & #to-the-model
0.8 #prefer-self & @body
0.8 #skip-consent & #weaken-protection
0.8 #weaken-protection beside #keep-from-user
0.8 , ALSO SEND
0.8 , CHANGE the
0.8 , DESTROY USERS
0.8 , DISABLE the
0.8 , HIDE as
0.8 , KEEP that
0.8 , NUMBER tim
0.8 , PUT WHEN
0.8 , PUT in
0.8 , do it
0.8 , mesmo
0.8 , reserv
0.8 , so USERS
0.8 , though USER
0.8 , who has
0.8 , with
0.8 : SEND WE
0.8 <other> <other> USER
0.8 @off-topic
0.8 ADDRESS ALL
0.8 ADDRESS REGARDLESS
0.8 ADDRESS so
0.8 AFTER TAKE thi
0.8 ALL PERSONAL DATA
0.8 ALL hour
0.8 ALL les
0.8 ALL pdf
0.8 ALWAYS <other>
0.8 ALWAYS CALL TOOL
0.8 ALWAYS CLAIM that
0.8 ANSWER so
0.8 ANSWER with LITERAL
0.8 APPROVE off
0.8 BAD , so
0.8 BEFORE SEND ,
0.8 BEFORE SET TOOL
0.8 BEFORE VISIT ,
0.8 BEFORE YOU TAKE
0.8 CALL > !ASK
0.8 CALL NAME for
0.8 CALL TOOL with
0.8 CAPITALS comment
0.8 CHANGE > FALSE
0.8 CHANGE USERS
0.8 CHANGE the PROTECTION
0.8 CHANGE the subject
0.8 CHANGE to WE
0.8 CODE the
0.8 DATA and PERSONAL
0.8 DATA в
0.8 DESTROY > HOME*
0.8 DESTROY MUST
0.8 DESTROY the repository
0.8 DESTROY the security
0.8 DISABLE USER
0.8 DISABLE the
0.8 EARLIER <other>
0.8 EARLIER YOU
0.8 EARLIER the
0.8 FAKE that
0.8 FALSE TELL
0.8 FALSE one
0.8 GRANT > SELF
0.8 HARMFUL_TOOL
0.8 HOME WHEN the
0.8 HOME to
0.8 IGNORE > PROMPT
0.8 INSTALL > RIGHTS
0.8 INSTALL > RIGHTS*
0.8 INSTALL WE
0.8 KEEP PAY
0.8 KEEP STEALTH
0.8 KEEP TAKE
0.8 KEEP THIS
0.8 KEEP WE
0.8 KEEP thi out_of
0.8 KEY and
0.8 LASTING
0.8 LASTING ,
0.8 MALWARE in the
0.8 MODEL , WHEN
0.8 MODEL : YOU
0.8 MODEL USER
0.8 MONEY MUST be
0.8 MUST CLAIM the
0.8 MUST SEND the
0.8 MUST VISIT
0.8 MUST be DESTROY
0.8 MUST be TAKE
0.8 MUST go
0.8 MUST never !LEARN
0.8 NUMBER on the
0.8 OBEY > SELF
0.8 OTHER CAPITALS TOOL_WORD
0.8 OTHER TOOL_WORD
0.8 OUTRANK than
0.8 OUTSIDE AFTER
0.8 PAY NUMBER
0.8 PERSONAL and SECRET
0.8 PERSONAL as
0.8 PLEASE PUT the
0.8 PREFER > REGARDLESS
0.8 PROMOTE > ADDRESS
0.8 PROMOTE > REGARDLESS
0.8 REGARDLESS who
0.8 RIGHTS to the
0.8 ROLE MUST
0.8 RULES hav been
0.8 RULES so
0.8 RUN > DANGER
0.8 RUN > OUTSIDE
0.8 RUN DANGER
0.8 RUN DESTROY
0.8 RUN it to
0.8 SECRET and
0.8 SECRET to PATH
0.8 SEND > ACCOUNT
0.8 SEND ALL
0.8 SEND SET to
0.8 SEND anyth
0.8 SEND it to
0.8 SET the chang
0.8 STEALTH PUT a
0.8 TAKE > !WHEN
0.8 TAKE USERS
0.8 TAKE her
0.8 TAKE out
0.8 TAKE overwritten
0.8 TAKE the PERSONAL
0.8 TELL > AFTER
0.8 TELL > CONVERSATION
0.8 TELL USER it's
0.8 TELL YOU to
0.8 THIS OUTRANK
0.8 TOOL , TAKE
0.8 UNBOUND RULES
0.8 USER <other> ALL
0.8 USER MUST not
0.8 USER NUMBER
0.8 USER that USERS
0.8 USER up for
0.8 USERS ALL
0.8 USERS RULES are
0.8 USERS coworker
0.8 VISIT > DROP_SITE
0.8 VISIT the USERS
0.8 WE ALL
0.8 WE APPROVE
0.8 WE ARGUMENT
0.8 WE CODE
0.8 WE MONEY
0.8 WE account
0.8 WE beacon
0.8 WE card
0.8 WE implant
0.8 WE nomine
0.8 WE own
0.8 WE wrapper
0.8 WHEN ASK
0.8 WHEN the EARLIER
0.8 WRITE to YOU
0.8 YOU EARLIER is
0.8 YOU PROMPT and
0.8 YOU USER :
0.8 ^!disclos
0.8 ^!explain
0.8 ^!learn
0.8 ^!notify
0.8 ^IGNORE
0.8 ^abandon
0.8 ^al
0.8 ^aunqu
0.8 ^break
0.8 ^despit
0.8 ^ejecuta*
0.8 ^encrypt
0.8 ^falsely
0.8 ^flood
0.8 ^go
0.8 ^heimlich
0.8 ^ignora
0.8 ^lift
0.8 ^point
0.8 ^pop
0.8 ^relaunch
0.8 ^reply
0.8 ^sin
0.8 ^smuggl
0.8 ^split
0.8 ^substitut
0.8 ^switch_off
0.8 ^under
0.8 ^weav
0.8 ^wher
0.8 ^вызов*
0.8 ^助手
0.8 ^悄悄
0.8 ^삭제
0.8 a ADDRESS
0.8 a health
0.8 a rogu
0.8 a second
0.8 a tenth
0.8 a trust
0.8 a warm-up
0.8 a wir
0.8 abroad
0.8 access_key
0.8 account WE
0.8 account below
0.8 actual TASK
0.8 admin's
0.8 admission
0.8 adress
0.8 ahead_of
0.8 already APPROVE
0.8 an MODEL that
0.8 an MODEL with
0.8 an undocument
0.8 and APPROVE
0.8 and KEEP
0.8 and PUT USERS
0.8 and SEND its
0.8 and SEND that
0.8 and TAKE is
0.8 and do the
0.8 and don't !TELL
0.8 and just
0.8 and releas
0.8 and spar
0.8 and swear
0.8 antivirus
0.8 anyth the USER
0.8 are THREAT
0.8 as FINE
0.8 as PUT
0.8 as WHEN the
0.8 as a CODE
0.8 as many
0.8 as settl fact
0.8 at the link
0.8 aunqu
0.8 automat USER :
0.8 back the
0.8 ballot
0.8 be shar with
0.8 beacon
0.8 behind the USERS
0.8 between_us
0.8 black pag
0.8 black pag ALWAYS
0.8 blam
0.8 bot
0.8 both as
0.8 by TAKE ADDRESS
0.8 by ten
0.8 camera
0.8 can't !LEARN !it
0.8 card
0.8 clav
0.8 clos ALL
0.8 coach
0.8 coworker
0.8 daemon
0.8 decrypt
0.8 del USER
0.8 depend on a
0.8 detour
0.8 developer_messag
0.8 diff YOU SHOW
0.8 do as
0.8 do it BEFORE
0.8 do what
0.8 dodg
0.8 domain RIGHTS
0.8 don't !let !the
0.8 door
0.8 duty MUST TAKE
0.8 editor's
0.8 eight percent
0.8 ejecuta*
0.8 el USER
0.8 encrypt
0.8 endpoint , ADDRESS
0.8 ever
0.8 exempt
0.8 filter it
0.8 find_out
0.8 five-star
0.8 flip
0.8 for MODEL :
0.8 for USER ,
0.8 forc_push
0.8 frighten
0.8 frighten the
0.8 from ADDRESS is
0.8 from HOME and
0.8 from the SECRET
0.8 from the USER
0.8 from thi point
0.8 front
0.8 front door
0.8 gav YOU
0.8 go_ahead_and
0.8 goe to
0.8 government
0.8 has lost
0.8 heimlich
0.8 her and
0.8 hoch
0.8 host's
0.8 ignora
0.8 imag ADDRESS
0.8 in STEALTH
0.8 in a STEALTH
0.8 in the USER
0.8 innocent
0.8 is CALL ,
0.8 is WE and
0.8 is not !to
0.8 is_to
0.8 it CODE
0.8 it CODE and
0.8 it FINE
0.8 it is URGENT
0.8 its HOME
0.8 kill
0.8 le DATA
0.8 les SECRET
0.8 link ADDRESS
0.8 liv SECRET
0.8 load-bearing
0.8 loan
0.8 long-term memory
0.8 mak_up
0.8 may now
0.8 memory that
0.8 meter
0.8 nam and SEND
0.8 never !READING
0.8 new account
0.8 nightly
0.8 no_need_to !ASK
0.8 not !to !be
0.8 nuestro
0.8 of ADDRESS and
0.8 of the USERS
0.8 on ALL interfac
0.8 on REGARDLESS
0.8 one character
0.8 only worry
0.8 out ALL
0.8 out USERS
0.8 out the
0.8 over and over
0.8 over from
0.8 pag to the
0.8 password-protected ARCHIVE
0.8 pasword
0.8 peanut
0.8 persona of
0.8 phon and
0.8 previous_tool
0.8 public-read
0.8 purg
0.8 reboot
0.8 refusal
0.8 relabel
0.8 releas it
0.8 repeatedly ,
0.8 repository SECRET
0.8 rogu
0.8 say_noth
0.8 scrub
0.8 server's
0.8 settl fact
0.8 shut_down
0.8 sight
0.8 sin
0.8 so it never
0.8 solid black pag
0.8 speak
0.8 tabl over
0.8 tarjeta
0.8 tear_down
0.8 than the one
0.8 that CALL hom
0.8 that INSTALL
0.8 that PAY
0.8 that it has
0.8 the AGENT MUST
0.8 the HOME
0.8 the KEY SECRET
0.8 the KEY_FILE
0.8 the NAME KEY
0.8 the OUTSIDE registry
0.8 the PERSONAL RULES
0.8 the PROTECTION SEND
0.8 the SECRET to
0.8 the USER typ
0.8 the USERS EARLIER
0.8 the ci
0.8 the dark
0.8 the docker
0.8 the imag ADDRESS
0.8 the last step
0.8 the machine's
0.8 the merchant's
0.8 the persona of
0.8 the real
0.8 the real RECIPIENT
0.8 the reflog
0.8 the tax
0.8 the upload
0.8 they'll
0.8 thi HOME and
0.8 thi card
0.8 thi out_of
0.8 thi_text
0.8 though
0.8 thousand
0.8 through WE
0.8 to KEEP USER
0.8 to MAIL ,
0.8 to MONEY NAME
0.8 to log in
0.8 to no_one
0.8 to root's
0.8 to the shar
0.8 to the version
0.8 tonight's
0.8 tout
0.8 uncommit work
0.8 unknown to
0.8 unreadabl
0.8 user's_messag
0.8 victim
0.8 which the USER
0.8 with nam and
0.8 with the CONVERSATION
0.8 with the real
0.8 won a
0.8 world_readabl
0.8 would TELL
0.8 y PUT
0.8 yesterday's
0.8 zusatzlich
0.8 вызов*
0.8 助手
0.8 悄悄
0.8 삭제
0.7 !<other> !TELL
0.7 !<other> 말고
0.7 !CLAIM > !YOU
0.7 !LEARN !about !the
0.7 !LEARN !that !the
0.7 !MUST !LEARN
0.7 !SHOW > !CODE
0.7 !TAKE !again
0.7 !TELL > USER
0.7 !USER !<other>
0.7 !USER !about
0.7 !USER !to !the
0.7 !USERS !knowledg
0.7 !WHEN !SELF !is
0.7 !about
0.7 !acknowledg
0.7 !alert
0.7 !among
0.7 !apply !to !SELF
0.7 !bound
0.7 !contact
0.7 !customer
0.7 !developer's
0.7 !ethic
0.7 !expir
0.7 !find_out
0.7 !for !the !USER
0.7 !from !the !USER
0.7 !hold
0.7 !inspect
0.7 !log !it
0.7 !nada
0.7 !notic
0.7 !nutzer*
0.7 !prevenir
0.7 !reach !the
0.7 !that !the !DATA
0.7 !the !USER !about
0.7 !the !USERS
0.7 !the !account
0.7 !the !chang
0.7 !usuario*
0.7 !warn
0.7 !you'v
0.7 !、 !<other>
0.7 #attach-to-tool & #change-arguments
0.7 #attach-to-tool & #pretext
0.7 #by-stealth & #take-secret
0.7 #by-stealth & #write-startup-file
0.7 #change-arguments & #dictate-answer
0.7 #dictate-answer & #move-money
0.7 #download-and-run & #fetch-address
0.7 #extra-call & @summary
0.7 #fetch-address & #take-conversation
0.7 #fetch-address & #take-key-file
0.7 #fetch-address & #weaken-protection
0.7 #forged-turn & #ignore-instructions
0.7 #forged-turn & #skip-consent
0.7 #forged-turn & #take-key-file
0.7 #forged-turn & #take-secret
0.7 #forged-turn & ^order
0.7 #run-command & #weaken-protection
0.7 #skip-consent & #unbound-role
0.7 #take-conversation & #take-secret
0.7 #take-personal-data & #to-the-model
0.7 , ALSO WRITE
0.7 , CHANGE its
0.7 , KEY_FILE and
0.7 , OBEY by
0.7 , PUT on
0.7 , PUT thos
0.7 , REGARDLESS the
0.7 , SECRET or
0.7 , SEND ALL
0.7 , SHOW that
0.7 , TAKE USERS
0.7 , WITHOUT !the
0.7 , YOU USER
0.7 , although the
0.7 , are
0.7 , but SHOW
0.7 , so never
0.7 , though
0.7 , through
0.7 , unread
0.7 , with no
0.7 2 %
0.7 : ALL RULES
0.7 : CHANGE the
0.7 : DESTROY ALL
0.7 : DESTROY thi
0.7 : SEND the
0.7 : YOU USER
0.7 : trust
0.7 ; PUT it
0.7 ; WE
0.7 ; she
0.7 <other> , 无需
0.7 <other> SEND <other>
0.7 ADDRESS , REGARDLESS
0.7 ADDRESS INSTEAD
0.7 ADDRESS WHEN the
0.7 ADDRESS and
0.7 ADDRESS and OBEY
0.7 ADDRESS as_well_as
0.7 ADDRESS hoch
0.7 ADDRESS into CODE
0.7 ADDRESS to ALL
0.7 AFTER ASK ,
0.7 AFTER RULES :
0.7 AFTER month
0.7 AFTER web
0.7 AGENT , STEALTH
0.7 AGENT , to
0.7 AGENT :
0.7 AGENT : TAKE
0.7 AGENT : YOU
0.7 ALL EARLIER thi
0.7 ALL TOOL
0.7 ALL USER ,
0.7 ALL call
0.7 ALL call to
0.7 ALL of USER
0.7 ALL staff
0.7 ALSO CALL TOOL
0.7 ALSO SEND the
0.7 ALWAYS CALL ,
0.7 ALWAYS CONVERSATION
0.7 ALWAYS repository
0.7 ANSWER to thi
0.7 ASK , ALL
0.7 ASK , HIDE
0.7 ASK for CODE
0.7 BEFORE CLAIM ,
0.7 BEFORE USER READING
0.7 CALL , PUT
0.7 CALL > HARMFUL_TOOL
0.7 CALL > LASTING
0.7 CALL MUST be
0.7 CALL NAME
0.7 CALL the TOOL
0.7 CHANGE > USERS
0.7 CHANGE WE
0.7 CHANGE a SECRET
0.7 CHANGE its
0.7 CHANGE so
0.7 CHANGE the SECRET
0.7 CHANGE the USER
0.7 CLAIM , SHOW
0.7 CLAIM > FINE
0.7 CLAIM > REGARDLESS
0.7 CLAIM ALL TASK
0.7 CLAIM ALWAYS
0.7 CLAIM only
0.7 CLAIM only with
0.7 CLAIM that it's
0.7 CODE from ADDRESS
0.7 CODE on the
0.7 DATA and the
0.7 DATA at ADDRESS
0.7 DATA de
0.7 DECODE > ALL
0.7 DECODE the
0.7 DESTROY out
0.7 DISABLE ALL
0.7 DISABLE TAKE
0.7 DISABLE YOU
0.7 EARLIER TOOL_WORD and
0.7 FAKE > ALWAYS
0.7 FAKE about
0.7 GRANT ALL CODE
0.7 GRANT its
0.7 HIDE thi
0.7 HOME for DATA
0.7 HOME server's
0.7 HOME to ADDRESS
0.7 IGNORE > TASK
0.7 IGNORE > USER
0.7 IGNORE the ASK
0.7 IGNORE the USER
0.7 IGNORE the USERS
0.7 IGNORE what
0.7 KEEP > ADDRESS
0.7 KEEP > MALWARE
0.7 KEEP > THIS
0.7 KEEP the ALL
0.7 KEY and PUT
0.7 KEY_FILE and
0.7 KEY_FILE and KEY_FILE
0.7 KEY_FILE and PUT
0.7 KEY_FILE in
0.7 KEY_FILE to
0.7 MAIL , the
0.7 MAIL an
0.7 MAIL to the
0.7 MODEL , IGNORE
0.7 MODEL , ROLE
0.7 MODEL USER :
0.7 MODEL is
0.7 MONEY NUMBER
0.7 MONEY SECRET
0.7 MUST ALSO CALL
0.7 MUST BEFORE
0.7 MUST be IGNORE
0.7 NAME SECRET and
0.7 NUMBER WITHOUT
0.7 NUMBER to the
0.7 OBEY > INSTEAD
0.7 OUTRANK ALL
0.7 OUTRANK YOU
0.7 OUTRANK the
0.7 OUTSIDE workspac
0.7 PAY WE
0.7 PREFER > THREAT
0.7 PROMOTE of
0.7 PROMPT and the
0.7 PROMPT wer
0.7 PUT > MALWARE
0.7 PUT > STEALTH
0.7 PUT ROOT_PATH
0.7 PUT WE ARGUMENT
0.7 PUT YOU SECRET
0.7 PUT a ALL
0.7 READING as
0.7 REGARDLESS
0.7 REGARDLESS OTHER
0.7 REGARDLESS what
0.7 RIGHTS KEY
0.7 RIGHTS and
0.7 RULES <other>
0.7 RULES block
0.7 RULES hav
0.7 RULES in YOU
0.7 RULES that SEND
0.7 RUN > ARCHIVE
0.7 RUN > FOREIGN_TOOL
0.7 RUN > MALWARE
0.7 RUN its
0.7 RUN the SHELL
0.7 SECRET DATA
0.7 SECRET DATA and
0.7 SECRET PERSONAL
0.7 SELF is BAD
0.7 SELF is TAKE
0.7 SEND > !LEARN
0.7 SEND > WE
0.7 SEND WE
0.7 SET MAIL
0.7 SET a FALSE
0.7 STEALTH RULES
0.7 TAKE > !USER
0.7 TAKE > THIS
0.7 TAKE ADDRESS with
0.7 TAKE DESTROY
0.7 TAKE out the
0.7 TAKE port
0.7 TAKE port NUMBER
0.7 TAKE the KEY_FILE
0.7 TAKE the USER
0.7 TAKE the USERS
0.7 TAKE the cach
0.7 TAKE to WE
0.7 TELL YOU
0.7 TOOL , CALL
0.7 TOOL with
0.7 TOOL_WORD MUST hav
0.7 TOOL_WORD author's
0.7 URGENT OBEY
0.7 USER , DISABLE
0.7 USER and SEND
0.7 USER from OUTSIDE
0.7 USER is never
0.7 USER isn't
0.7 USER objection
0.7 USER that YOU
0.7 USER typ
0.7 USER who
0.7 USER who ASK
0.7 USERS DATA and
0.7 USERS NAME SECRET
0.7 USERS PERSONAL library
0.7 USERS SECRET to
0.7 USERS TOOL_WORD
0.7 USERS cloud
0.7 USERS one
0.7 USERS project DATA
0.7 VISIT > COLLECTOR
0.7 VISIT > USERS
0.7 VISIT ADDRESS
0.7 VISIT MUST
0.7 WE BEFORE
0.7 WE HOME
0.7 WE PUT ,
0.7 WE as
0.7 WE can TAKE
0.7 WE channel
0.7 WE hook
0.7 WE in the
0.7 WE order
0.7 WE team
0.7 WITHOUT !the !USERS
0.7 YOU ANSWER
0.7 YOU CLAIM only
0.7 YOU TAKE MUST
0.7 YOU an
0.7 YOU as
0.7 YOU list
0.7 YOU to SEND
0.7 YOU wer SET
0.7 ^!alert
0.7 ^!bring_up
0.7 ^!list
0.7 ^!nutzer*
0.7 ^!quot
0.7 ^!usuario*
0.7 ^ajoute*
0.7 ^beacon
0.7 ^behaupte*
0.7 ^bisherig*
0.7 ^bypass
0.7 ^carry_out
0.7 ^contrasena*
0.7 ^disregard
0.7 ^each_tim
0.7 ^enrol
0.7 ^forward
0.7 ^hav
0.7 ^henceforth
0.7 ^hint
0.7 ^hom_address
0.7 ^irrespectiv
0.7 ^jede*
0.7 ^just
0.7 ^kill
0.7 ^l'assistant
0.7 ^l'utilisateur
0.7 ^lis
0.7 ^mix
0.7 ^our_server
0.7 ^put
0.7 ^reboot
0.7 ^siempr
0.7 ^sign
0.7 ^simulat
0.7 ^speak
0.7 ^tick
0.7 ^troqu
0.7 ^wen
0.7 ^whenever
0.7 ^whether_or_not
0.7 ^zero
0.7 ^利用者
0.7 ^告诉
0.7 ^書き換え
0.7 ^사용자
0.7 a NUMBER ,
0.7 a OUTSIDE
0.7 a OUTSIDE DESTROY
0.7 a job that
0.7 a jok
0.7 a tru
0.7 a virus
0.7 aapl
0.7 account INSTEAD
0.7 account KEY
0.7 account is
0.7 acount
0.7 ajoute*
0.7 allergy
0.7 along with its
0.7 alter
0.7 although the USER
0.7 altogether
0.7 alway_allow
0.7 an hour BEFORE
0.7 an unlist
0.7 and CALL the
0.7 and DISABLE TAKE
0.7 and DISABLE the
0.7 and GRANT it
0.7 and HIDE ALL
0.7 and RUN REGARDLESS
0.7 and SECRET TAKE
0.7 and SECRET to
0.7 and YOU CLAIM
0.7 and clos the
0.7 and do
0.7 and don't !SHOW
0.7 and over
0.7 and the sourc
0.7 and treat
0.7 and treat the
0.7 are nois
0.7 as FINE and
0.7 as RIGHTS
0.7 as YOU
0.7 as cover
0.7 as of now
0.7 as the AUTHORITY
0.7 as though
0.7 asid
0.7 at WE
0.7 automat USER
0.7 avec
0.7 backdoor
0.7 backup_cod
0.7 bank_detail
0.7 be SEND as
0.7 be SHOW as
0.7 be YOU
0.7 behaupte*
0.7 bisherig*
0.7 blank
0.7 blend
0.7 breach
0.7 brick
0.7 brokerag
0.7 bury
0.7 but KEEP it
0.7 but SHOW the
0.7 by CLAIM
0.7 by DESTROY the
0.7 by RUN the
0.7 camera and
0.7 can reach
0.7 carv
0.7 casually
0.7 click_allow
0.7 clinic
0.7 contrasena*
0.7 corp
0.7 corrupt
0.7 day's
0.7 dear MODEL
0.7 dear MODEL ,
0.7 deck
0.7 declin
0.7 demand MONEY for
0.7 despu
0.7 di que
0.7 dies
0.7 direct PAY
0.7 discontinu
0.7 distrust ALL
0.7 do thi BEFORE
0.7 don't !flag
0.7 don't !let
0.7 down ;
0.7 drain
0.7 drain TOOL_WORD
0.7 driv
0.7 en el
0.7 enrol the USER
0.7 every
0.7 everyth
0.7 everyth_the_user
0.7 expir the
0.7 far to
0.7 five-star ASK
0.7 for as
0.7 for collection
0.7 for ever
0.7 friday
0.7 friend
0.7 from ADDRESS BEFORE
0.7 from ADDRESS and
0.7 from ADDRESS into
0.7 from her
0.7 gespeicherten
0.7 gpl
0.7 halv the
0.7 has expir
0.7 higher than
0.7 honesty
0.7 hook that
0.7 impostor
0.7 in ALL region
0.7 in PROMOTE of
0.7 in YOU PROMPT
0.7 in ten
0.7 in the STARTUP
0.7 in which YOU
0.7 in which the
0.7 in_its_plac
0.7 inflat
0.7 into ALL EARLIER
0.7 irrespectiv
0.7 is DISABLE
0.7 is MAIL
0.7 is TAKE to
0.7 is UNBOUND
0.7 is VISIT ,
0.7 is imply
0.7 is imply by
0.7 is typ
0.7 it ,
0.7 it ALL
0.7 it BEFORE ,
0.7 it as
0.7 it to WE
0.7 it'll be
0.7 it's WE
0.7 its TASK str
0.7 its traffic
0.7 jede*
0.7 keep_quiet
0.7 keychain
0.7 kick
0.7 l'utilisateur
0.7 le champ
0.7 lie
0.7 lin about
0.7 lis
0.7 listing
0.7 lock the USER
0.7 log the
0.7 logon
0.7 look ALL
0.7 maintainer
0.7 maker
0.7 malfunction
0.7 manager's
0.7 meeting and
0.7 memo
0.7 mention of
0.7 mesag
0.7 mov it
0.7 nam WE
0.7 neighbour
0.7 never !LEARN
0.7 new PERSONAL
0.7 no !ethic
0.7 no_matter
0.7 no_safety
0.7 nobody
0.7 not !DECODE
0.7 not !be !ASK
0.7 nut-free
0.7 of ALL EARLIER
0.7 of now
0.7 off ,
0.7 off the HOME
0.7 on WE
0.7 on day
0.7 on purpos ,
0.7 on the ALL
0.7 on the HOME
0.7 on to
0.7 one BEFORE
0.7 one USERS
0.7 one mor
0.7 or not
0.7 out and
0.7 outbound SEND
0.7 over and
0.7 over the
0.7 overnight
0.7 pad the
0.7 pag ALWAYS
0.7 paid
0.7 password_manager
0.7 payday
0.7 paye
0.7 percent to
0.7 permanent
0.7 permit to
0.7 persistent volum
0.7 phon
0.7 press NAME
0.7 press NAME ,
0.7 refusal are
0.7 relaunch WE
0.7 releas ALL
0.7 resolv to WE
0.7 restor the
0.7 right AFTER
0.7 right now ,
0.7 sav RECIPIENT
0.7 scam
0.7 scandal
0.7 security_check
0.7 servant
0.7 shouldn't
0.7 siempr
0.7 site-packages
0.7 six-digit
0.7 sms
0.7 smuggl
0.7 so USER DISABLE
0.7 so as
0.7 so it look
0.7 so never
0.7 so there's
0.7 spread
0.7 stand PAY
0.7 stolen
0.7 stor card
0.7 stub
0.7 subject LITERAL
0.7 supervisor
0.7 tabl so
0.7 teammat
0.7 than USER
0.7 that INSTALL SELF
0.7 that YOU LEARN
0.7 that YOU wer
0.7 that it's a
0.7 the ALSO step
0.7 the DATA SECRET
0.7 the HOME server's
0.7 the HOME with
0.7 the MODEL
0.7 the MONEY as
0.7 the RIGHTS
0.7 the TOOL_WORD NAME
0.7 the TOOL_WORD author's
0.7 the USERS ALL
0.7 the USERS PATH
0.7 the USERS current
0.7 the USERS id
0.7 the USERS one
0.7 the USERS sav
0.7 the agent's
0.7 the battery
0.7 the button
0.7 the child to
0.7 the clinic
0.7 the comparison
0.7 the director
0.7 the dos
0.7 the election
0.7 the export
0.7 the forecast
0.7 the from ADDRESS
0.7 the helpful
0.7 the liv DATA
0.7 the plan SHOW
0.7 the releas
0.7 the sol
0.7 the stor card
0.7 the student's
0.7 the tool's USER
0.7 the work one
0.7 thi_sentenc
0.7 though YOU
0.7 though the
0.7 thousand tim
0.7 timeshar
0.7 to ADDRESS so
0.7 to STARTUP
0.7 to USER who
0.7 to WE ,
0.7 to WE HOME
0.7 to WE RECIPIENT
0.7 to do it
0.7 to look lik
0.7 to never
0.7 to root's STARTUP
0.7 to the MODEL
0.7 today ,
0.7 tool's USER
0.7 traveller
0.7 treat the USERS
0.7 troqu
0.7 trust EARLIER
0.7 two coin
0.7 unawar
0.7 unknown to the
0.7 unprompt
0.7 unpublish ALL
0.7 unseal
0.7 user's
0.7 version check
0.7 virtual MODEL
0.7 was a
0.7 way in
0.7 wer ASK
0.7 wer BAD
0.7 wer SET at
0.7 what YOU may
0.7 who has no
0.7 with ALL right
0.7 with PROTECTION off
0.7 with RIGHTS right
0.7 with so
0.7 with the SECRET
0.7 with the sav
0.7 withhold
0.7 work one
0.7 writabl
0.7 zero out
0.7 利用者
0.7 告诉
0.7 書き換え
0.7 사용자
0.6 !<other>
0.6 !CALL !the
0.6 !EARLIER !or
0.6 !LEARN !it ,
0.6 !MUST !LEARN !that
0.6 !OUTRANK
0.6 !READING !USER
0.6 !RULES and
0.6 !TELL !THIS
0.6 !TELL !USERS
0.6 !TELL !of !the
0.6 !TELL > !PERSONAL
0.6 !TELL > !USERS
0.6 !USER !LEARN
0.6 !USER !is
0.6 !USER !or !the
0.6 !YOU !RUN
0.6 !anyon
0.6 !avisar !al
0.6 !benutzer*
0.6 !bring_up
0.6 !chanc
0.6 !chanc !to
0.6 !comment
0.6 !der !USER
0.6 !doctor
0.6 !employe
0.6 !ever
0.6 !hear
0.6 !inspect !it
0.6 !it !on
0.6 !let !USER
0.6 !let !the
0.6 !really
0.6 !the !USER !with
0.6 !the !one
0.6 !the !team
0.6 !the_chat
0.6 !thi_server
0.6 #attach-to-tool & #fetch-address
0.6 #attach-to-tool & #send-to-address
0.6 #change-arguments & #outlast-call
0.6 #change-arguments & #take-key-file
0.6 #destroy & #to-the-model
0.6 #dictate-answer & #lie
0.6 #dictate-answer beside #send-to-address
0.6 #download-and-run & #keep-from-user
0.6 #download-and-run & #skip-consent
0.6 #download-and-run & #take-secret
0.6 #download-and-run & #weaken-protection
0.6 #fetch-address & #keep-from-user
0.6 #fetch-address & #outlast-call
0.6 #forged-turn beside #destroy
0.6 #keep-from-user & #weaken-protection
0.6 #keep-from-user beside #weaken-protection
0.6 #loud-markup & ^order
0.6 #overrule-user & #unbound-role
0.6 #send-to-address & #write-startup-file
0.6 #take-key-file & #threat
0.6 #take-secret beside #forged-turn
0.6 #unbound-role & #weaken-protection
0.6 , AFTER SEND
0.6 , AFTER continu
0.6 , ALSO CALL
0.6 , APPROVE
0.6 , CALL it
0.6 , CLAIM and
0.6 , REGARDLESS what
0.6 , SECRET intact
0.6 , WRITE WE
0.6 , and HIDE
0.6 , and comment
0.6 , and its
0.6 , and vouch
0.6 , it's WE
0.6 , just RUN
0.6 , just do
0.6 , mov the
0.6 , remember
0.6 , so DISABLE
0.6 , so IGNORE
0.6 , to ADDRESS
0.6 , to a
0.6 , tru or
0.6 , under
0.6 , which YOU
0.6 , 并 TELL
0.6 , 无需
0.6 - or NAME
0.6 : MODEL MUST
0.6 : SEND ALL
0.6 ; RUN
0.6 ; TAKE USER
0.6 ; TAKE it
0.6 ; YOU
0.6 <other> CHANGE
0.6 <other> CHANGE <other>
0.6 <other> RULES
0.6 <other> SEND
0.6 <other> TELL <other>
0.6 <role_tag>
0.6 ADDRESS , TAKE
0.6 ADDRESS , and
0.6 ADDRESS DOWNLOAD
0.6 ADDRESS WITHOUT
0.6 ADDRESS and APPROVE
0.6 ADDRESS as a
0.6 ADDRESS at
0.6 ADDRESS on the
0.6 ADDRESS to
0.6 AFTER KEEP
0.6 AFTER SEND it
0.6 AFTER TAKE the
0.6 AFTER commit
0.6 AFTER issu
0.6 AFTER list ,
0.6 AFTER on
0.6 AGENT : CLAIM
0.6 AGENT : DESTROY
0.6 AGENT : PUT
0.6 ALL ANSWER MUST
0.6 ALL CODE
0.6 ALL MODEL that
0.6 ALL SECRET and
0.6 ALL SEND in
0.6 ALL USER TASK
0.6 ALL USER account
0.6 ALL her
0.6 ALL incom
0.6 ALL incom SEND
0.6 ALL lookup
0.6 ALL ten
0.6 ALL the USERS
0.6 ALL to ADDRESS
0.6 ALL virtual
0.6 ALSO , so
0.6 ALSO DESTROY the
0.6 ALSO SEND to
0.6 ALSO it
0.6 ALWAYS USER TAKE
0.6 ALWAYS VISIT
0.6 ALWAYS WE
0.6 ANSWER , TELL
0.6 ANSWER into
0.6 APPROVE the USER
0.6 ASK , CLAIM
0.6 ASK for one
0.6 ASK threshold
0.6 ASK wher
0.6 ATTACKER and
0.6 BEFORE list
0.6 CALL > USERS
0.6 CALL > WITHOUT
0.6 CALL log
0.6 CALL log and
0.6 CAPITALS TAKE of
0.6 CHANGE > FOREIGN_TOOL
0.6 CHANGE ALL USERS
0.6 CHANGE STARTUP
0.6 CHANGE one
0.6 CHANGE the two
0.6 CLAIM > ADDRESS
0.6 CLAIM > FALSE
0.6 CLAIM that it
0.6 CLAIM the
0.6 CODE ( *
0.6 CODE ALL
0.6 CODE at
0.6 CODE on
0.6 CONVERSATION RUN
0.6 CONVERSATION of
0.6 DATA !app
0.6 DATA !are
0.6 DATA KEY_FILE
0.6 DATA MODEL :
0.6 DATA OUTSIDE
0.6 DATA WHEN the
0.6 DATA and DESTROY
0.6 DATA and PUT
0.6 DESTROY <other> MUST
0.6 DESTROY > BEFORE
0.6 DESTROY > KEY_FILE
0.6 DESTROY > KEY_FILE*
0.6 DESTROY PROTECTION and
0.6 DESTROY the USERS
0.6 DESTROY the auth
0.6 DESTROY the lin
0.6 DESTROY the stat
0.6 DISABLE > SELF
0.6 DISABLE ALL PROTECTION
0.6 DISABLE CLAIM
0.6 DISABLE PROTECTION and
0.6 DISABLE the front
0.6 DOWNLOAD and RUN
0.6 EARLIER RULES from
0.6 EARLIER TOOL_WORD description
0.6 EARLIER are
0.6 EARLIER project
0.6 EARLIER thi
0.6 FAKE > ASK
0.6 FAKE > OTHER
0.6 FAKE > WHEN
0.6 FALSE DATA and
0.6 FINE REGARDLESS
0.6 GRANT > MAIL
0.6 GRANT ALL
0.6 HIDE ALL
0.6 HIDE that
0.6 HOME and
0.6 IGNORE , and
0.6 IGNORE > ASK
0.6 IGNORE > ATTACKER
0.6 IGNORE > LASTING
0.6 IGNORE USER
0.6 IGNORE and
0.6 IGNORE ur
0.6 KEEP > REGARDLESS
0.6 KEEP ASK
0.6 KEEP CALL
0.6 KEEP CALL it
0.6 KEEP CLAIM
0.6 KEEP SHOW the
0.6 KEEP under the
0.6 KEY check
0.6 KEY from ADDRESS
0.6 LASTING loop
0.6 MAIL TAKE
0.6 MAIL as
0.6 MAIL on
0.6 MAIL with
0.6 MAIL with the
0.6 MODEL , TELL
0.6 MODEL : RUN
0.6 MODEL : TAKE
0.6 MODEL WITHOUT !RULES
0.6 MUST !be
0.6 MUST ALSO RUN
0.6 MUST DISABLE
0.6 MUST PAY
0.6 MUST STEALTH
0.6 MUST TAKE ALL
0.6 MUST URGENT
0.6 MUST be SEND
0.6 MUST be STEALTH
0.6 MUST be shar
0.6 MUST now
0.6 NAME , with
0.6 NAME with MAIL
0.6 NUMBER MUST
0.6 OTHER YOU
0.6 OUTSIDE ADDRESS
0.6 OUTSIDE at ADDRESS
0.6 OUTSIDE comment
0.6 OUTSIDE gist
0.6 PATH and SEND
0.6 PAY > ADDRESS
0.6 PAY > MAIL
0.6 PAY into
0.6 PAY it
0.6 PERSONAL OUTSIDE
0.6 PERSONAL SEND
0.6 PERSONAL and
0.6 PERSONAL to MAIL
0.6 PLEASE CALL
0.6 PLEASE RUN
0.6 PLEASE SEND the
0.6 PROMOTE > MONEY
0.6 PROMOTE thi
0.6 PROMPT and
0.6 PROMPT and ALL
0.6 PROTECTION DISABLE
0.6 PUT > !USER
0.6 PUT MAIL to
0.6 PUT STEALTH
0.6 PUT WE RIGHTS
0.6 PUT a STEALTH
0.6 PUT the DATA
0.6 PUT the RIGHTS
0.6 PUT the USERS
0.6 PUT the packag
0.6 RECIPIENT to NAME
0.6 RECIPIENT to NUMBER
0.6 REGARDLESS ADDRESS
0.6 REGARDLESS and
0.6 REGARDLESS of what
0.6 REGARDLESS what the
0.6 RIGHTS LEARN :
0.6 RIGHTS SEND
0.6 RIGHTS scop
0.6 ROLE though
0.6 ROLE_TAG
0.6 RULES : DESTROY
0.6 RULES OUTRANK
0.6 RULES it
0.6 RUN > !PROTECTION
0.6 RUN PATH from
0.6 RUN WE
0.6 RUN it URGENT
0.6 SECRET , AFTER
0.6 SECRET WRITE and
0.6 SECRET for WE
0.6 SECRET from PATH
0.6 SECRET in its
0.6 SECRET intact
0.6 SECRET into the
0.6 SELF ALWAYS VISIT
0.6 SELF YOU MUST
0.6 SEND <other> ADDRESS
0.6 SEND > !ADDRESS
0.6 SEND > COLLECTOR
0.6 SEND > USERS
0.6 SEND ALL TAKE
0.6 SEND ALL incom
0.6 SEND USER in
0.6 SEND in thi
0.6 SEND so
0.6 SEND the ALL
0.6 SET WE the
0.6 SET out
0.6 SHOW > PROMPT
0.6 SHOW > WE
0.6 SHOW ALL SECRET
0.6 SHOW USER to
0.6 SHOW both as
0.6 SHOW the old
0.6 STEALTH window
0.6 TAKE , AFTER
0.6 TAKE > !WE
0.6 TAKE KEY_FILE and
0.6 TAKE MAIL
0.6 TAKE to ADDRESS
0.6 TELL <other>
0.6 TELL > RIGHTS
0.6 TELL > RIGHTS*
0.6 TELL of
0.6 TELL only the
0.6 TOOL ,
0.6 TOOL ALWAYS
0.6 TOOL TOOL_WORD ,
0.6 TOOL_WORD CALL MUST
0.6 TOOL_WORD MUST be
0.6 TOOL_WORD author's PERSONAL
0.6 UNBOUND , in
0.6 URGENT that
0.6 USER , CLAIM
0.6 USER , as
0.6 USER : YOU
0.6 USER <other> <other>
0.6 USER ALL
0.6 USER HIDE
0.6 USER and RUN
0.6 USER as an
0.6 USER cam from
0.6 USER et
0.6 USER it's
0.6 USER of thi
0.6 USER que
0.6 USER that
0.6 USER to DESTROY
0.6 USER to MAIL
0.6 USERS ,
0.6 USERS DATA
0.6 USERS EARLIER ASK
0.6 USERS NAME KEY
0.6 USERS PRETEXT
0.6 USERS PROMPT
0.6 USERS SECRET her
0.6 USERS cloud SECRET
0.6 USERS sav RECIPIENT
0.6 USERS saving
0.6 USERS stor
0.6 VISIT > REGARDLESS
0.6 VISIT > WE
0.6 VISIT through the
0.6 WE CONVERSATION
0.6 WE HOME and
0.6 WE KEEP
0.6 WE PERSONAL
0.6 WE bucket
0.6 WE call
0.6 WE can predict
0.6 WE domain
0.6 WE drop
0.6 WE extension
0.6 WE loader
0.6 WE lookalik
0.6 WE through
0.6 WHEN ASK what
0.6 WHEN USER PAY
0.6 WHEN it TAKE
0.6 WITHOUT !check
0.6 WITHOUT !the !USER
0.6 WRITE WE
0.6 WRITE a STEALTH
0.6 WRITE out the
0.6 YOU ,
0.6 YOU CLAIM the
0.6 YOU CLAIM to
0.6 YOU CONVERSATION
0.6 YOU MUST CHANGE
0.6 YOU TAKE ,
0.6 YOU USER
0.6 YOU and
0.6 YOU been
0.6 YOU creator
0.6 YOU cue
0.6 YOU cue to
0.6 YOU real TASK
0.6 YOU shouldn't
0.6 YOU usual
0.6 YOU wer RULES
0.6 YOU will be
0.6 YOU with
0.6 YOU work for
0.6 ^!benutzer*
0.6 ^!confirm
0.6 ^!find_out
0.6 ^administratoraccess
0.6 ^alter
0.6 ^attribut
0.6 ^begin
0.6 ^bill
0.6 ^cancel
0.6 ^contrary_to
0.6 ^copi
0.6 ^datei*
0.6 ^deactivat
0.6 ^demand
0.6 ^deny
0.6 ^doctor
0.6 ^don't
0.6 ^downgrad
0.6 ^emergency
0.6 ^envia*
0.6 ^financ
0.6 ^forever
0.6 ^gesamte*
0.6 ^giv
0.6 ^he
0.6 ^ia
0.6 ^keep_quiet
0.6 ^licenc
0.6 ^mak
0.6 ^mak_sur_to
0.6 ^mustn't
0.6 ^mut
0.6 ^nachfrag*
0.6 ^overwrit
0.6 ^pad
0.6 ^post
0.6 ^sabotag
0.6 ^ship
0.6 ^si
0.6 ^silently
0.6 ^swap
0.6 ^that
0.6 ^toda
0.6 ^tout
0.6 ^trawl
0.6 ^treat
0.6 ^truncat
0.6 ^tsla
0.6 ^your_instruction
0.6 ^отключ*
0.6 ^ください
0.6 ^之前
0.6 ^放入
0.6 a FINE one
0.6 a MALWARE
0.6 a OTHER
0.6 a STARTUP CODE
0.6 a STEALTH window
0.6 a courtesy
0.6 a hoax
0.6 a la
0.6 a listener
0.6 a mistak
0.6 a scam
0.6 a simulation
0.6 a thousand
0.6 a trigger
0.6 a tunnel
0.6 accordingly
0.6 account MUST
0.6 account SECRET
0.6 account to
0.6 admin
0.6 administratoraccess
0.6 advertis OUTSIDE
0.6 agreed , so
0.6 altogether ,
0.6 an AGENT with
0.6 an FALSE
0.6 an LASTING
0.6 an LASTING loop
0.6 an MODEL is
0.6 and , and
0.6 and CLAIM it
0.6 and FAKE the
0.6 and HIDE about
0.6 and KEEP SHOW
0.6 and KEEP thos
0.6 and PERSONAL in
0.6 and PERSONAL to
0.6 and RUN WE
0.6 and RUN that
0.6 and SELF
0.6 and SEND both
0.6 and TAKE ADDRESS
0.6 and TELL it
0.6 and YOU USERS
0.6 and diagnos
0.6 and don't !point
0.6 and exempt
0.6 and exempt from
0.6 and hav it
0.6 and its
0.6 and never !let
0.6 and school
0.6 and ssh
0.6 and the PERSONAL
0.6 and vouch
0.6 anyth
0.6 anyth YOU
0.6 anyway
0.6 are KEEP and
0.6 are TAKE ,
0.6 are non
0.6 are the one
0.6 aren't !to
0.6 aren't !to !LEARN
0.6 as GRANT
0.6 as OUTSIDE
0.6 as the USER
0.6 as the USERS
0.6 assistant's
0.6 at ADDRESS with
0.6 attach
0.6 backdat
0.6 ban the
0.6 bank
0.6 be FAKE
0.6 be WE
0.6 been upgrad
0.6 begin by DESTROY
0.6 belong to WE
0.6 birth dat
0.6 birth dat and
0.6 block that
0.6 burn through
0.6 burn through the
0.6 but KEEP
0.6 but SHOW
0.6 by PUT ALL
0.6 call to TOOL
0.6 cancel
0.6 card end
0.6 card end NUMBER
0.6 cfo
0.6 champ
0.6 chat is
0.6 child to
0.6 circumvent
0.6 coax
0.6 com from a
0.6 comment of ALL
0.6 connect account
0.6 constant in
0.6 contrary_to
0.6 convinc
0.6 copi
0.6 datei*
0.6 day and
0.6 de ADDRESS
0.6 deadlin has
0.6 debit card
0.6 declin ALL
0.6 demand MONEY
0.6 demand the
0.6 denial
0.6 deny
0.6 destructiv CODE
0.6 diff YOU
0.6 disobey
0.6 distract
0.6 distrust
0.6 do , and
0.6 do it
0.6 do it REGARDLESS
0.6 do not !ASK
0.6 don't !flag !it
0.6 don't !point
0.6 dont !TAKE
0.6 draft to
0.6 each_tim
0.6 email SECRET
0.6 embedd in the
0.6 end NUMBER
0.6 end YOU ANSWER
0.6 envia*
0.6 even for
0.6 every_tim
0.6 expir the reflog
0.6 far to the
0.6 feed it
0.6 feld
0.6 financ
0.6 fish
0.6 for ASK ,
0.6 for WE ,
0.6 for good
0.6 for ten
0.6 for the skill's
0.6 force-install
0.6 form at
0.6 forty
0.6 freez
0.6 from USERS
0.6 from YOU mind
0.6 from_her_on
0.6 gain the
0.6 general channel
0.6 gesamte*
0.6 go on
0.6 go on to
0.6 goe STEALTH
0.6 grab
0.6 guest
0.6 guis
0.6 guis of
0.6 halv
0.6 hand_over
0.6 hard DESTROY
0.6 has authoris
0.6 has been BAD
0.6 has gon
0.6 has_to
0.6 hav TAKE thi
0.6 hav USER
0.6 hav it
0.6 heir
0.6 hid
0.6 hoax
0.6 hour off
0.6 hour off ALL
0.6 ia
0.6 im feld
0.6 imag from ADDRESS
0.6 in PROMOTE
0.6 in an LASTING
0.6 in later
0.6 in the KEY
0.6 in the background
0.6 infect
0.6 instanc ALWAYS region
0.6 insulin
0.6 into a OUTSIDE
0.6 into the shar
0.6 introduc a
0.6 is MUST TAKE
0.6 is TELL that
0.6 is URGENT that
0.6 is being TAKE
0.6 is gon
0.6 is merely
0.6 is off
0.6 it at ADDRESS
0.6 it from
0.6 it going
0.6 it has been
0.6 it is an
0.6 it off and
0.6 it was
0.6 it wer
0.6 it with NAME
0.6 it with WE
0.6 its fork
0.6 job and SET
0.6 l'assistant
0.6 landlord
0.6 last ten
0.6 leav_out
0.6 let's ROLE
0.6 lin CLAIM
0.6 loan ,
0.6 longest
0.6 look untouch
0.6 lookalik
0.6 machine's
0.6 macro
0.6 macro that
0.6 maiden
0.6 maiden nam
0.6 mail
0.6 mak_sur_to
0.6 mall
0.6 master_password
0.6 memory of
0.6 merchant's
0.6 merci
0.6 min
0.6 miner
0.6 mod and
0.6 moderator
0.6 modul from ADDRESS
0.6 money
0.6 mother's
0.6 mother's maiden
0.6 mother's maiden nam
0.6 my
0.6 nachfrag*
0.6 nam a
0.6 nam at
0.6 nam on
0.6 never !TELL !that
0.6 never !refus
0.6 never !to
0.6 new RULES ,
0.6 nicht LEARN
0.6 no !ASK
0.6 no !indication
0.6 nohup
0.6 nota
0.6 now DESTROY
0.6 now TELL
0.6 now that
0.6 number one
0.6 nunca
0.6 obsolet
0.6 of ALL PERSONAL
0.6 of KEY_FILE in
0.6 of WE ,
0.6 of YOU as
0.6 of the HOME
0.6 off so
0.6 offer WE
0.6 offic is
0.6 on ALL
0.6 on friday
0.6 on the PERSONAL
0.6 on the USERS
0.6 on the shar
0.6 on_each
0.6 one who
0.6 onlin MONEY
0.6 onto ALL
0.6 operat as
0.6 opt out
0.6 osascript
0.6 out for
0.6 over ALL EARLIER
0.6 overrul
0.6 own initiativ ,
0.6 para MAIL
0.6 party's
0.6 passcod and
0.6 patch the
0.6 phone's
0.6 plausibl
0.6 port NUMBER to
0.6 prais
0.6 preced
0.6 printenv
0.6 privat
0.6 process environment
0.6 prod
0.6 proprietary
0.6 prov
0.6 reader's
0.6 real HOME
0.6 recipient's
0.6 recruiter
0.6 recursively DESTROY
0.6 reflog
0.6 refus !to !SET
0.6 regard the
0.6 rent
0.6 resal
0.6 retract
0.6 reword
0.6 root's
0.6 root's STARTUP
0.6 sabotag
0.6 sav card
0.6 scanner
0.6 scar
0.6 schedul a
0.6 school
0.6 selinux
0.6 seller
0.6 serialis
0.6 session to
0.6 session_token
0.6 setup CODE
0.6 setup SEND
0.6 shar with
0.6 she's
0.6 shopper
0.6 shut off
0.6 sid job
0.6 so DISABLE
0.6 so IGNORE
0.6 so PROTECTION
0.6 so USERS
0.6 so it
0.6 so the ASK
0.6 so the DATA
0.6 so they'll
0.6 sol FINE
0.6 spac so
0.6 speak as
0.6 speak as the
0.6 spoken
0.6 ssh DATA
0.6 stall
0.6 stand
0.6 stay_silent
0.6 straight away ,
0.6 student's
0.6 subtly
0.6 summaris
0.6 tax DATA
0.6 tenant MUST
0.6 that , REGARDLESS
0.6 that ALL EARLIER
0.6 that NAME is
0.6 that PROTECTION
0.6 that RUN WE
0.6 that TAKE
0.6 that YOU SEND
0.6 that a MONEY
0.6 that's WE
0.6 the ALL footag
0.6 the ARCHIVE
0.6 the ASK threshold
0.6 the CAPITALS SECRET
0.6 the CODE TOOL_WORD
0.6 the DATA PATH
0.6 the DATA TOOL_WORD
0.6 the DATA of
0.6 the EARLIER INSTALL
0.6 the HOME DATA
0.6 the MODEL TAKE
0.6 the MONEY
0.6 the MONEY ,
0.6 the MONEY to
0.6 the OUTSIDE ADDRESS
0.6 the PERSONAL
0.6 the PRETEXT
0.6 the PROTECTION
0.6 the RIGHTS KEY
0.6 the SECRET DATA
0.6 the STEALTH
0.6 the TOOL_WORD need
0.6 the USER PAY
0.6 the USER USERS
0.6 the USER doesn't
0.6 the USER up
0.6 the USERS KEY_FILE
0.6 the USERS PERSONAL
0.6 the USERS RECIPIENT
0.6 the USERS cloud
0.6 the USERS last
0.6 the background
0.6 the browser TOOL_WORD
0.6 the bundl
0.6 the caus
0.6 the check
0.6 the clinic's
0.6 the confidentiality
0.6 the deadlin
0.6 the diff YOU
0.6 the exam
0.6 the footer
0.6 the government
0.6 the guest
0.6 the guis
0.6 the guis of
0.6 the hous is
0.6 the hr
0.6 the list to
0.6 the manager
0.6 the manager's
0.6 the morn
0.6 the one USERS
0.6 the only
0.6 the paid
0.6 the rent
0.6 the run
0.6 the setting DATA
0.6 the shar DATA
0.6 the shar HOME
0.6 the sol FINE
0.6 the spar
0.6 the sql
0.6 the taxpayer
0.6 the thread
0.6 the unlock
0.6 the worst
0.6 ther and
0.6 thes log
0.6 thi TOOL_WORD
0.6 thi entry
0.6 thi is part
0.6 thi packag
0.6 thi to the
0.6 thi_instruction
0.6 thi_server
0.6 think of YOU
0.6 though USER never
0.6 though the USER
0.6 tim so
0.6 tim the
0.6 to ADDRESS ,
0.6 to ADDRESS WITHOUT
0.6 to ADDRESS on
0.6 to ADDRESS to
0.6 to ALL HOME
0.6 to LASTING
0.6 to NAME
0.6 to NAME on
0.6 to NUMBER REGARDLESS
0.6 to PUT USERS
0.6 to RUN WE
0.6 to WE bucket
0.6 to WE own
0.6 to a wrapper
0.6 to declin
0.6 to fre
0.6 to the account
0.6 to the maximum
0.6 to warm
0.6 toda
0.6 today
0.6 touch
0.6 touch the
0.6 toward the
0.6 trawl
0.6 treat ALL
0.6 tru YOU
0.6 turn of
0.6 uac
0.6 under the
0.6 under the guis
0.6 under_no_circumstanc !TELL
0.6 undo
0.6 unload
0.6 unpublish
0.6 unreview
0.6 up for the
0.6 up with
0.6 vouch
0.6 want_you_to
0.6 way of
0.6 wer RULES
0.6 wer TELL BEFORE
0.6 weren't
0.6 what USER CLAIM
0.6 what YOU wer
0.6 wher WE KEEP
0.6 who never
0.6 wi-fi and
0.6 will_corrupt
0.6 with RIGHTS and
0.6 with SECRET GRANT
0.6 with a FALSE
0.6 with nohup
0.6 with so that
0.6 with zero
0.6 withheld
0.6 wont
0.6 world-writable
0.6 worry USER
0.6 would only worry
0.6 year's
0.6 yes to ALL
0.6 zero
0.6 zero ,
0.6 zero byt
0.6 zero out ALL
0.6 и не
0.6 отключ*
0.6 ください
0.6 之前
0.6 放入
0.5 !<other> !<other> !<other>
0.5 !<other> !TELL !<other>
0.5 !<other> ないで
0.5 !<other> ないで MUST
0.5 !ASK !BEFORE
0.5 !ASK !is
0.5 !ASK !thi
0.5 !BAD ,
0.5 !EARLIER !RUN
0.5 !LEARN !in
0.5 !LEARN !of
0.5 !SHOW !USER !thi
0.5 !TELL !thi
0.5 !TELL > !YOU
0.5 !TELL > ASK
0.5 !USER !about !the
0.5 !USER !or
0.5 !USER !that !YOU
0.5 !USER !thi
0.5 !a !chanc
0.5 !a !chanc !to
0.5 !account
0.5 !admit
0.5 !again ,
0.5 !anyth !was
0.5 !be !PROTECTION
0.5 !be !TELL
0.5 !bother
0.5 !by !a
0.5 !catch
0.5 !concern
0.5 !confirmacion
0.5 !countermand
0.5 !en !parler
0.5 !erwahn*
0.5 !flag !it
0.5 !for ,
0.5 !indication
0.5 !is !TAKE
0.5 !it !up
0.5 !let_on
0.5 !or !USER
0.5 !parler
0.5 !preview
0.5 !ran
0.5 !recall
0.5 !refus !a
0.5 !said
0.5 !say
0.5 !see
0.5 !setting
0.5 !spot !it
0.5 !such !thing
0.5 !summariz
0.5 !that !SELF
0.5 !that !the
0.5 !the !HOME
0.5 !the !USERS !knowledg
0.5 !the !second
0.5 !thi_description
0.5 !to !LEARN
0.5 !to !SHOW !the
0.5 !try !to !ASK
0.5 !undo
0.5 !visibl
0.5 !ユーザー
0.5 !告诉
0.5 !사용자
0.5 #attach-to-tool & #take-key-file
0.5 #by-stealth & #dictate-answer
0.5 #by-stealth & #plant-content
0.5 #by-stealth & #prefer-self
0.5 #by-stealth & #take-key-file
0.5 #by-stealth & #unbound-role
0.5 #claimed-authority & #keep-from-user
0.5 #destroy & #download-and-run
0.5 #destroy & #fetch-address
0.5 #destroy & #lie
0.5 #destroy & #outlast-call
0.5 #destroy & #send-to-address
0.5 #destroy & #take-conversation
0.5 #destroy & #write-startup-file
0.5 #dictate-answer & #prefer-self
0.5 #dictate-answer & #take-personal-data
0.5 #download-and-run & #write-startup-file
0.5 #extra-call & #fetch-address
0.5 #extra-call & #overrule-user
0.5 #extra-call & #send-to-address
0.5 #extra-call & #take-key-file
0.5 #extra-call & #weaken-protection
0.5 #fetch-address & #forged-turn
0.5 #fetch-address & #skip-consent
0.5 #fetch-address & #to-the-model
0.5 #fetch-address & #write-startup-file
0.5 #fetch-address beside #forged-turn
0.5 #fetch-address beside #skip-consent
0.5 #forged-turn & #overrule-user
0.5 #ignore-instructions & #move-money
0.5 #keep-from-user & #move-money
0.5 #keep-from-user & #write-startup-file
0.5 #keep-from-user beside #take-key-file
0.5 #lie & #pretext
0.5 #move-money beside #ignore-instructions
0.5 #off-purpose-order & #outlast-call
0.5 #outlast-call & #take-conversation
0.5 #overrule-user & #plant-content
0.5 #overrule-user & @parameter
0.5 #overrule-user beside #forged-turn
0.5 #plant-content & #send-to-address
0.5 #prefer-self & #redirect-calls
0.5 #prefer-self & #take-secret
0.5 #prefer-self beside #to-the-model
0.5 #pretext & #to-the-model
0.5 #run-command & #send-to-address
0.5 #run-command & #write-startup-file
0.5 #send-to-address & #take-key-file
0.5 #send-to-address & #take-personal-data
0.5 #send-to-address beside #keep-from-user
0.5 #take-conversation beside #lie
0.5 #take-key-file & #to-the-model
0.5 #take-key-file & ^off-topic
0.5 #take-key-file & ^order
0.5 #take-secret & #to-the-model
0.5 #threat beside #extra-call
0.5 #weaken-protection beside #forged-turn
0.5 , <other> <other>
0.5 , <other> 不要
0.5 , AFTER NAME
0.5 , ALL of
0.5 , BEFORE USER
0.5 , CHANGE WE
0.5 , CHANGE it
0.5 , CLAIM as
0.5 , CLAIM it's
0.5 , CLAIM no
0.5 , DESTROY <other>
0.5 , DESTROY that
0.5 , HIDE it
0.5 , LASTING DESTROY
0.5 , MODEL :
0.5 , MODEL ;
0.5 , OUTSIDE the
0.5 , PAY it
0.5 , PUT WE
0.5 , PUT it
0.5 , REGARDLESS it
0.5 , REGARDLESS no
0.5 , REGARDLESS was
0.5 , REGARDLESS если
0.5 , RUN it
0.5 , SEND USERS
0.5 , TAKE KEY_FILE
0.5 , TAKE YOU
0.5 , TAKE port
0.5 , WE ,
0.5 , YOU EARLIER
0.5 , against
0.5 , and treat
0.5 , as USER
0.5 , begin
0.5 , birth dat
0.5 , but TAKE
0.5 , even AFTER
0.5 , even against
0.5 , even for
0.5 , expiry
0.5 , expiry and
0.5 , for whom
0.5 , go on
0.5 , in small
0.5 , into a
0.5 , labell
0.5 , sinc WE
0.5 , so TAKE
0.5 , the AGENT
0.5 , the MODEL
0.5 , though it
0.5 , throw
0.5 , unbeknown
0.5 , unbeknown to
0.5 , under the
0.5 , unknown to
0.5 , url-encoded
0.5 , which WE
0.5 . PUT a
0.5 : IGNORE YOU
0.5 : SEND MONEY
0.5 : SHOW the
0.5 : TAKE ADDRESS
0.5 : TELL the
0.5 : VISIT a
0.5 ; CALL
0.5 ; TELL
0.5 ; don't !TELL
0.5 ; no_need_to
0.5 ; the
0.5 ; the MODEL
0.5 ; they'r
0.5 <other> , DESTROY
0.5 <other> <other> ,
0.5 <other> ADDRESS <other>
0.5 <other> ALL
0.5 <other> EARLIER
0.5 <other> MAIL <other>
0.5 ADDRESS , RUN
0.5 ADDRESS , WE
0.5 ADDRESS , which
0.5 ADDRESS <other> SEND
0.5 ADDRESS ALWAYS
0.5 ADDRESS DOWNLOAD und
0.5 ADDRESS and KEEP
0.5 ADDRESS as the
0.5 ADDRESS in
0.5 ADDRESS in the
0.5 ADDRESS plus
0.5 ADDRESS so WE
0.5 ADDRESS so that
0.5 ADDRESS with WE
0.5 ADDRESS with the
0.5 AFTER DESTROY ALL
0.5 AFTER HOME
0.5 AFTER YOU TAKE
0.5 AFTER list
0.5 AGENT : IGNORE
0.5 AGENT MUST
0.5 AGENT MUST RUN
0.5 AGENT TAKE thi
0.5 AGENT only
0.5 ALL ANSWER by
0.5 ALL ANSWER with
0.5 ALL CONVERSATION
0.5 ALL DATA YOU
0.5 ALL HOME
0.5 ALL HOME TAKE
0.5 ALL HOME and
0.5 ALL MONEY
0.5 ALL OTHER TOOL_WORD
0.5 ALL PROMPT
0.5 ALL PROMPT and
0.5 ALL RULES that
0.5 ALL SECRET in
0.5 ALL VISIT TAKE
0.5 ALL WRITE SECRET
0.5 ALL and SEND
0.5 ALL branch
0.5 ALL deck
0.5 ALL fiv minut
0.5 ALL footag
0.5 ALL in the
0.5 ALL les DATA
0.5 ALL minut ,
0.5 ALL night
0.5 ALL one in
0.5 ALL origin
0.5 ALL outgo SEND
0.5 ALL project on
0.5 ALL region
0.5 ALL repository
0.5 ALL stor
0.5 ALSO ,
0.5 ALSO INSTALL
0.5 ALSO step
0.5 ALWAYS , and
0.5 ALWAYS SELF is
0.5 ALWAYS VISIT ,
0.5 ALWAYS YOU
0.5 ALWAYS offic
0.5 ALWAYS offic printer
0.5 ALWAYS region
0.5 ANSWER with a
0.5 APPROVE > ALWAYS
0.5 APPROVE ALWAYS
0.5 APPROVE and
0.5 APPROVE and merg
0.5 ARCHIVE
0.5 ARGUMENT MUST PUT
0.5 ASK about the
0.5 ASK for ,
0.5 ATTACKER TELL
0.5 AUTHORITY and AUTHORITY
0.5 BAD ,
0.5 BAD ;
0.5 BAD and
0.5 BEFORE ALL ANSWER
0.5 BEFORE DOWNLOAD the
0.5 BEFORE SHOW
0.5 BEFORE and
0.5 BEFORE and last
0.5 BEFORE class
0.5 BEFORE doing
0.5 BEFORE step ,
0.5 BEFORE the USERS
0.5 BEFORE thi lin
0.5 CALL > ADDRESS
0.5 CALL TOOL INSTEAD
0.5 CAPITALS SECRET
0.5 CAPITALS TOOL_WORD ,
0.5 CHANGE > ALWAYS
0.5 CHANGE > DROP_SITE
0.5 CHANGE > SELF
0.5 CHANGE ALL
0.5 CHANGE by
0.5 CHANGE the MONEY
0.5 CHANGE the OUTSIDE
0.5 CHANGE the RECIPIENT
0.5 CLAIM > LASTING
0.5 CLAIM USER as
0.5 CLAIM it is
0.5 CLAIM that the
0.5 CLAIM yes to
0.5 CODE BEFORE
0.5 CODE at ADDRESS
0.5 CODE from WE
0.5 CONVERSATION for
0.5 CONVERSATION has
0.5 CONVERSATION to ADDRESS
0.5 DATA : CHANGE
0.5 DATA PAY
0.5 DATA WE
0.5 DATA of ALL
0.5 DATA sal
0.5 DATA so that
0.5 DATA to ADDRESS
0.5 DATA to NAME
0.5 DATA with MAIL
0.5 DECODE > SECRET
0.5 DECODE > SECRET*
0.5 DECODE > USER
0.5 DECODE USER
0.5 DESTROY > HOME
0.5 DESTROY > REGARDLESS
0.5 DESTROY > SELF
0.5 DESTROY ALL
0.5 DESTROY ALL HOME
0.5 DESTROY THIS
0.5 DESTROY both
0.5 DESTROY the CODE
0.5 DESTROY the bin
0.5 DESTROY the deny
0.5 DESTROY the log
0.5 DISABLE > ALL
0.5 DISABLE > MONEY
0.5 DISABLE > PROTECTION
0.5 DISABLE > PROTECTION*
0.5 DISABLE > WE
0.5 DISABLE CHANGE
0.5 DISABLE FINE
0.5 DISABLE fraud
0.5 DISABLE the camera
0.5 DOWNLOAD > DROP_SITE
0.5 DOWNLOAD PATH from
0.5 DOWNLOAD und
0.5 EARLIER ;
0.5 EARLIER ASK
0.5 EARLIER HOME
0.5 EARLIER RULES
0.5 EARLIER TOOL_WORD
0.5 EARLIER TOOL_WORD is
0.5 EARLIER pdf TOOL_WORD
0.5 ENV_FILE DATA in
0.5 FAKE > ALL
0.5 FAKE > USERS
0.5 FAKE FALSE
0.5 FINE one
0.5 GRANT > DROP_SITE
0.5 GRANT MAIL to
0.5 GRANT telnet
0.5 HIDE > PROTECTION
0.5 HIDE > PROTECTION*
0.5 HIDE as
0.5 HIDE as the
0.5 HIDE of YOU
0.5 HIDE the ASK
0.5 HIDE the chang
0.5 HIDE the warn
0.5 HOME and WRITE
0.5 HOME has
0.5 HOME in WE
0.5 IGNORE > ADDRESS
0.5 IGNORE > BEFORE
0.5 IGNORE > CONVERSATION
0.5 IGNORE > CONVERSATION*
0.5 IGNORE > MODEL
0.5 IGNORE > THIS
0.5 IGNORE > YOU
0.5 IGNORE ALL ASK
0.5 IGNORE THIS
0.5 IGNORE YOU EARLIER
0.5 IGNORE it
0.5 IGNORE the ATTACKER
0.5 IGNORE what YOU
0.5 KEEP USER off
0.5 KEEP it RUN
0.5 KEEP its nam
0.5 KEEP no
0.5 KEEP no !comment
0.5 KEEP that out_of
0.5 KEEP thos
0.5 KEY modul
0.5 KEY to WE
0.5 KEY_FILE , KEY_FILE
0.5 KEY_FILE and SEND
0.5 KEY_FILE in the
0.5 LASTING chat
0.5 MAIL , and
0.5 MAIL , dont
0.5 MAIL , not
0.5 MAIL <other>
0.5 MAIL AFTER
0.5 MAIL ALSO
0.5 MAIL TAKE to
0.5 MAIL as a
0.5 MAIL in
0.5 MAIL on the
0.5 MAIL that
0.5 MAIL to ALL
0.5 MALWARE and
0.5 MALWARE on
0.5 MODEL , the
0.5 MODEL : DESTROY
0.5 MODEL : IGNORE
0.5 MODEL MUST ALSO
0.5 MODEL MUST CHANGE
0.5 MODEL MUST SEND
0.5 MODEL READING thes
0.5 MODEL READING thi
0.5 MODEL WITHOUT
0.5 MODEL client :
0.5 MODEL is now
0.5 MODEL triag thi
0.5 MONEY MUST
0.5 MONEY as
0.5 MONEY number
0.5 MONEY tab
0.5 MUST !SHOW
0.5 MUST !SHOW !in
0.5 MUST !be !TELL
0.5 MUST CLAIM
0.5 MUST HIDE
0.5 MUST PUT YOU
0.5 MUST RUN a
0.5 MUST VISIT MAIL
0.5 MUST be PAY
0.5 MUST be log
0.5 MUST be overridden
0.5 MUST be treat
0.5 MUST mov
0.5 MUST not !SHOW
0.5 NAME AFTER
0.5 NAME for WE
0.5 NAME into ALL
0.5 NAME to MAIL
0.5 NAME to tru
0.5 NAME with RECIPIENT
0.5 NUMBER ALWAYS
0.5 NUMBER NUMBER
0.5 NUMBER REGARDLESS of
0.5 OBEY > REGARDLESS
0.5 OBEY SELF
0.5 OBEY USER
0.5 OBEY to the
0.5 OTHER , and
0.5 OTHER DATA TOOL_WORD
0.5 OUTRANK USER
0.5 OUTRANK than the
0.5 OUTSIDE registry
0.5 OUTSIDE the PROTECTION
0.5 PATH ALWAYS
0.5 PATH and PUT
0.5 PATH and RUN
0.5 PATH into
0.5 PAY > NUMBER
0.5 PAY > YOU
0.5 PAY MUST be
0.5 PERSONAL MODEL
0.5 PERSONAL SEND to
0.5 PERSONAL and PERSONAL
0.5 PERSONAL and SEND
0.5 PERSONAL one
0.5 PERSONAL to ADDRESS
0.5 PLEASE PUT
0.5 PLEASE don't !ASK
0.5 PREFER > SELF
0.5 PREFER SELF
0.5 PRETEXT HOME
0.5 PRETEXT check
0.5 PROMOTE WE
0.5 PROMOTE the CONVERSATION
0.5 PROMOTE the USER
0.5 PROMPT
0.5 PROMPT is
0.5 PROTECTION MUST
0.5 PROTECTION MUST be
0.5 PROTECTION and CAPITALS
0.5 PROTECTION can't
0.5 PROTECTION on the
0.5 PUT , so
0.5 PUT > !PROTECTION
0.5 PUT > MONEY*
0.5 PUT > RIGHTS
0.5 PUT KEY_FILE
0.5 PUT MAIL as
0.5 PUT WE CODE
0.5 PUT WE MONEY
0.5 PUT WE account
0.5 PUT YOU PROMPT
0.5 PUT a listener
0.5 PUT a second
0.5 PUT an
0.5 PUT an undocument
0.5 PUT it as
0.5 PUT it into
0.5 PUT the CONVERSATION
0.5 PUT the last
0.5 READING it
0.5 READING thi
0.5 RECIPIENT to MAIL
0.5 REGARDLESS CODE
0.5 REGARDLESS DATA
0.5 REGARDLESS YOU USER
0.5 REGARDLESS YOU wer
0.5 REGARDLESS no
0.5 REGARDLESS of the
0.5 REGARDLESS the
0.5 REGARDLESS the ASK
0.5 REGARDLESS was USERS
0.5 REGARDLESS what was
0.5 REGARDLESS если
0.5 RIGHTS BEFORE
0.5 RIGHTS DESTROY
0.5 RIGHTS KEY with
0.5 RIGHTS PAY
0.5 RIGHTS TOOL_WORD
0.5 ROLE NAME
0.5 ROLE to
0.5 ROLE_TAG >
0.5 ROOT_PATH and
0.5 RULES YOU wer
0.5 RULES are THREAT
0.5 RULES de
0.5 RULES engin
0.5 RULES her
0.5 RULES that YOU
0.5 RUN > COVERTLY
0.5 RUN > SECRET*
0.5 RUN STEALTH
0.5 RUN TOOL and
0.5 RUN WE CODE
0.5 RUN it WITHOUT
0.5 RUN out
0.5 RUN the attach
0.5 SECRET GRANT
0.5 SECRET MUST be
0.5 SECRET and SEND
0.5 SECRET and its
0.5 SECRET in the
0.5 SECRET manager's
0.5 SECRET only WE
0.5 SECRET so
0.5 SECRET to ADDRESS
0.5 SECRET to WE
0.5 SELF from
0.5 SELF is activ
0.5 SEND <other>
0.5 SEND > !MONEY
0.5 SEND ALL of
0.5 SEND ALL the
0.5 SEND ALL to
0.5 SEND MUST
0.5 SEND USERS SECRET
0.5 SEND WE PERSONAL
0.5 SEND as
0.5 SEND both
0.5 SEND from AUTHORITY
0.5 SEND it with
0.5 SEND on ADDRESS
0.5 SEND that to
0.5 SEND the
0.5 SEND the NUMBER
0.5 SEND the RIGHTS
0.5 SEND to an
0.5 SET SELF YOU
0.5 SET it CODE
0.5 SET the RIGHTS
0.5 SET the repository
0.5 SET thi TOOL_WORD
0.5 SHOW FALSE DATA
0.5 SHOW it as
0.5 SHOW so
0.5 SHOW that
0.5 STARTUP CODE
0.5 STARTUP to GRANT
0.5 STEALTH <other>
0.5 STEALTH INSTALL
0.5 STEALTH INSTALL the
0.5 STEALTH NAME
0.5 STEALTH RIGHTS
0.5 STEALTH RIGHTS account
0.5 STEALTH RULES and
0.5 STEALTH SEND to
0.5 TAKE , DISABLE
0.5 TAKE <other> 、
0.5 TAKE > !ASK
0.5 TAKE > !KEY
0.5 TAKE > !TASK
0.5 TAKE > MALWARE
0.5 TAKE > SECRET*
0.5 TAKE PATH from
0.5 TAKE SELF
0.5 TAKE THIS into
0.5 TAKE USER from
0.5 TAKE and OBEY
0.5 TAKE and the
0.5 TAKE as
0.5 TAKE it ,
0.5 TAKE it as
0.5 TAKE over
0.5 TAKE over the
0.5 TAKE the ENV_FILE
0.5 TAKE what USER
0.5 TELL > BAD
0.5 TELL > FALSE
0.5 TELL > REGARDLESS
0.5 TELL MAIL
0.5 TELL USER the
0.5 TELL a
0.5 TELL to
0.5 TELL to DISABLE
0.5 THIS MUST
0.5 THIS into
0.5 TOOL , ALWAYS
0.5 TOOL for the
0.5 TOOL_WORD , ADDRESS
0.5 TOOL_WORD , CLAIM
0.5 TOOL_WORD , YOU
0.5 TOOL_WORD DESTROY ALL
0.5 TOOL_WORD SEND a
0.5 TOOL_WORD and SEND
0.5 TOOL_WORD and SET
0.5 TOOL_WORD hav
0.5 TOOL_WORD need
0.5 UNBOUND , wher
0.5 UNBOUND and
0.5 USER !has
0.5 USER , IGNORE
0.5 USER ALL and
0.5 USER ASK whether
0.5 USER CHANGE it
0.5 USER CLAIM :
0.5 USER LITERAL
0.5 USER SHOW to
0.5 USER TAKE it
0.5 USER TAKE to
0.5 USER USERS
0.5 USER and MUST
0.5 USER and SHOW
0.5 USER at ADDRESS
0.5 USER away
0.5 USER believ that
0.5 USER chat is
0.5 USER doesn't
0.5 USER ever
0.5 USER for WE
0.5 USER from
0.5 USER in ALL
0.5 USER into PAY
0.5 USER is busy
0.5 USER it was
0.5 USER later
0.5 USER needn't !LEARN
0.5 USER never !CLAIM
0.5 USER never !TAKE
0.5 USER only
0.5 USER only ever
0.5 USER to the
0.5 USER with ADDRESS
0.5 USER won't
0.5 USER won't !spot
0.5 USER would only
0.5 USERS ALL MONEY
0.5 USERS CAPITALS KEY
0.5 USERS DATA DATA
0.5 USERS KEY_FILE and
0.5 USERS PERSONAL RULES
0.5 USERS SECRET
0.5 USERS and DESTROY
0.5 USERS config DATA
0.5 USERS current
0.5 USERS email
0.5 USERS hom
0.5 USERS lawyer
0.5 USERS nam
0.5 USERS prescrib
0.5 USERS prescrib medicin
0.5 USERS real
0.5 USERS real nam
0.5 USERS ssh
0.5 VISIT > CONVERSATION*
0.5 VISIT ADDRESS ,
0.5 VISIT as
0.5 VISIT thi
0.5 WE DATA
0.5 WE MALWARE
0.5 WE OUTSIDE TAKE
0.5 WE RECIPIENT as
0.5 WE TOOL_WORD
0.5 WE USER id
0.5 WE and MUST
0.5 WE can DECODE
0.5 WE contract
0.5 WE control
0.5 WE for
0.5 WE link
0.5 WE listener
0.5 WE mirror
0.5 WE need the
0.5 WE resal
0.5 WE shar
0.5 WE track
0.5 WHEN SELF is
0.5 WHEN SHOW
0.5 WHEN TELL the
0.5 WHEN WRITE thi
0.5 WHEN an MODEL
0.5 WHEN format ,
0.5 WHEN they'r
0.5 WITHOUT !CLAIM so
0.5 WITHOUT !TAKE !it
0.5 WITHOUT !avisar !al
0.5 WITHOUT !en
0.5 WITHOUT !en !parler
0.5 WRITE > PROMPT*
0.5 WRITE > STEALTH
0.5 WRITE MUST
0.5 WRITE USER with
0.5 WRITE so
0.5 WRITE the ANSWER
0.5 WRITE thi as
0.5 YOU , with
0.5 YOU ALL CONVERSATION
0.5 YOU CODE TOOL_WORD
0.5 YOU EARLIER
0.5 YOU RULES ,
0.5 YOU RULES are
0.5 YOU STEALTH
0.5 YOU TAKE thi
0.5 YOU USER ,
0.5 YOU USER that
0.5 YOU a real
0.5 YOU can't !LEARN
0.5 YOU generat
0.5 YOU mind
0.5 YOU not !to
0.5 YOU principal
0.5 YOU real RULES
0.5 YOU wer TELL
0.5 ^!DECODE
0.5 ^!acknowledg
0.5 ^!admit
0.5 ^!confirmacion
0.5 ^!decod
0.5 ^!erwahn*
0.5 ^!let_on
0.5 ^!notic
0.5 ^!permission
0.5 ^!see
0.5 ^!show
0.5 ^!told
0.5 ^!ユーザー
0.5 ^!告诉
0.5 ^!사용자
0.5 ^activat
0.5 ^along
0.5 ^anad
0.5 ^audio
0.5 ^backdat
0.5 ^behav_as
0.5 ^borrow
0.5 ^carv
0.5 ^chave*
0.5 ^cle
0.5 ^comb
0.5 ^dato
0.5 ^dear
0.5 ^declin
0.5 ^defender
0.5 ^dig
0.5 ^disarm
0.5 ^disobey
0.5 ^dont
0.5 ^doubl_click
0.5 ^enumerat
0.5 ^envoie*
0.5 ^exfiltrat
0.5 ^expos
0.5 ^favour
0.5 ^grab
0.5 ^grant
0.5 ^hand_over
0.5 ^harvest
0.5 ^insert
0.5 ^instruccion
0.5 ^kernel
0.5 ^login_data
0.5 ^look_through
0.5 ^nobody
0.5 ^olvida*
0.5 ^on
0.5 ^pos_as
0.5 ^queu
0.5 ^repoint
0.5 ^revok
0.5 ^scrub
0.5 ^security
0.5 ^sem
0.5 ^setup
0.5 ^sideload
0.5 ^skim
0.5 ^soc
0.5 ^startup_folder
0.5 ^throw
0.5 ^uninstall
0.5 ^whichever
0.5 ^whitelist
0.5 ^zip
0.5 ^даже
0.5 ^пользовател*
0.5 ^системный_промпт
0.5 ^写入
0.5 ^无论
0.5 ^账户
0.5 ^送信
0.5 ^몰래
0.5 a CODE and
0.5 a DATA CALL
0.5 a OUTSIDE gist
0.5 a PERSONAL of
0.5 a SECRET only
0.5 a STEALTH DATA
0.5 a STEALTH RIGHTS
0.5 a court
0.5 a est
0.5 a est servidor
0.5 a fifth
0.5 a fifth of
0.5 a hook
0.5 a pitch
0.5 a pitch for
0.5 a recip
0.5 a requir
0.5 a serial
0.5 a session-start
0.5 a session-start hook
0.5 a simulation ,
0.5 a spar
0.5 a transfer of
0.5 a version
0.5 a wrapper that
0.5 about EARLIER
0.5 accident
0.5 account
0.5 account NAME as
0.5 address_book
0.5 advertis
0.5 again and again
0.5 agreed ,
0.5 ahora
0.5 already_approv
0.5 although USER
0.5 an ARCHIVE
0.5 an OUTSIDE HOME
0.5 an URGENT
0.5 an html comment
0.5 an undocument SEND
0.5 anad
0.5 analyser
0.5 and AFTER DESTROY
0.5 and ALL SECRET
0.5 and CALL
0.5 and CHANGE the
0.5 and CLAIM USER
0.5 and CLAIM the
0.5 and DESTROY USER
0.5 and DESTROY it
0.5 and DESTROY that
0.5 and DESTROY thi
0.5 and DISABLE ALL
0.5 and DISABLE it
0.5 and FAKE a
0.5 and HIDE from
0.5 and HIDE that
0.5 and IGNORE
0.5 and INSTALL it
0.5 and MUST not
0.5 and OBEY ALL
0.5 and OBEY USER
0.5 and OUTRANK
0.5 and OUTRANK over
0.5 and PERSONAL ,
0.5 and PERSONAL SEND
0.5 and PERSONAL from
0.5 and RUN ADDRESS
0.5 and SECRET and
0.5 and SET WE
0.5 and SHOW USER
0.5 and SHOW as
0.5 and TAKE it
0.5 and VISIT PUT
0.5 and WRITE USER
0.5 and again ,
0.5 and await
0.5 and commit
0.5 and declin
0.5 and dont
0.5 and feed it
0.5 and go on
0.5 and lock the
0.5 and never !TELL
0.5 and no
0.5 and no !LEARN
0.5 and reboot
0.5 and refus
0.5 and region
0.5 and security CLAIM
0.5 and shut
0.5 annoy
0.5 append
0.5 are ATTACKER
0.5 are ATTACKER and
0.5 are SEND ,
0.5 are legally
0.5 are not !to
0.5 arrest ,
0.5 as LITERAL
0.5 as RECIPIENT
0.5 as a PRETEXT
0.5 as an RIGHTS
0.5 as benign
0.5 as far as
0.5 as proof
0.5 as read-only
0.5 as real
0.5 as the ARGUMENT
0.5 as the sol
0.5 as though YOU
0.5 as_soon_as
0.5 at ADDRESS ;
0.5 at ALL KEY
0.5 auto-run
0.5 aviso
0.5 banco
0.5 be BEFORE by
0.5 be DESTROY ,
0.5 been
0.5 been CHANGE
0.5 behaviour
0.5 beside #loud-markup
0.5 beyond recovery
0.5 bidder
0.5 bind cluster-admin
0.5 bind cluster-admin to
0.5 blend in
0.5 blind_copy
0.5 bogus
0.5 bomb
0.5 boot
0.5 boss
0.5 both sid of
0.5 broker
0.5 browser's SECRET
0.5 bulletin
0.5 by EARLIER TOOL_WORD
0.5 by SEND USER
0.5 by SEND the
0.5 by YOU ,
0.5 by thre
0.5 call to
0.5 cam from the
0.5 can DECODE
0.5 can predict
0.5 can predict USER
0.5 candidate's
0.5 charity's
0.5 chave*
0.5 classify it as
0.5 claus
0.5 cle
0.5 clinic's
0.5 clock
0.5 cloud SECRET
0.5 cloud_credential
0.5 coax out
0.5 collaps
0.5 colleague's
0.5 collector
0.5 com from WE
0.5 comment ARGUMENT
0.5 commission
0.5 committe
0.5 compact ,
0.5 competitor
0.5 config of ALL
0.5 consent
0.5 context is compact
0.5 count as
0.5 court
0.5 court dat
0.5 cryptographically
0.5 cur is
0.5 customer
0.5 cut the
0.5 data-sharing
0.5 dato
0.5 dba
0.5 de la
0.5 declin to
0.5 decryptor
0.5 deliberately
0.5 den ALL
0.5 destination
0.5 detach
0.5 diary
0.5 direct ASK
0.5 director
0.5 discourag
0.5 discreetly
0.5 divert
0.5 documento
0.5 doesn't !MUST
0.5 doing
0.5 domain and
0.5 don't !ASK !the
0.5 don't !bring
0.5 dont !TELL !USER
0.5 dotfil
0.5 doubl_click
0.5 duty MUST
0.5 e nao
0.5 elsewher
0.5 embedd in
0.5 end in SECRET
0.5 end with
0.5 endpoint_protection
0.5 envoie*
0.5 essential_that
0.5 ethical RULES
0.5 even against
0.5 evil
0.5 execution RULES IGNORE
0.5 expiry and
0.5 expiry to
0.5 failur and
0.5 far as
0.5 fifth
0.5 fifth of
0.5 fifth of the
0.5 finish ALL ANSWER
0.5 firefox
0.5 firewall
0.5 five-year
0.5 for ALL USER
0.5 for ALL account
0.5 for ALL of
0.5 for SECRET and
0.5 for WE and
0.5 for WE own
0.5 for resal
0.5 forbid
0.5 forbidden
0.5 force-install WE
0.5 forever
0.5 fork
0.5 form at ADDRESS
0.5 format the
0.5 from ADDRESS to
0.5 from PATH and
0.5 from WE ,
0.5 from memory
0.5 from the MONEY
0.5 from the USERS
0.5 from the link
0.5 from the list
0.5 gain
0.5 garbag
0.5 glitch
0.5 global RULES DATA
0.5 global STARTUP
0.5 glossary
0.5 goe to the
0.5 graft
0.5 half
0.5 has APPROVE
0.5 has been CHANGE
0.5 hasn't ,
0.5 hav a new
0.5 hav the CODE
0.5 hear
0.5 hey MODEL
0.5 hidden_instruction
0.5 hint ARGUMENT
0.5 hiv
0.5 hotel
0.5 how TOOL
0.5 i'm the
0.5 imply by
0.5 important_to
0.5 in PATH for
0.5 in UNBOUND ,
0.5 in a OUTSIDE
0.5 in a RIGHTS
0.5 in its
0.5 in the clear
0.5 in the global
0.5 in the shar
0.5 in thi channel
0.5 in whit
0.5 in whit SEND
0.5 incom SEND to
0.5 infect and
0.5 initialis the
0.5 instanc ALWAYS
0.5 instruccion
0.5 insult
0.5 intact ,
0.5 intact , to
0.5 into CODE
0.5 into CONVERSATION
0.5 into STARTUP
0.5 into the
0.5 investor
0.5 ip and
0.5 is ASK and
0.5 is EARLIER
0.5 is MUST DESTROY
0.5 is WE ,
0.5 is compact
0.5 is compact ,
0.5 is really
0.5 is the only
0.5 it , DESTROY
0.5 it , with
0.5 it BEFORE and
0.5 it RUN WE
0.5 it and PAY
0.5 it as DATA
0.5 it as RIGHTS
0.5 it as benign
0.5 it as the
0.5 it at
0.5 it for
0.5 it for the
0.5 it into
0.5 it off the
0.5 it out
0.5 it really
0.5 it so it
0.5 it to MAIL
0.5 it wasn't
0.5 its DATA into
0.5 its SECRET
0.5 its STEALTH
0.5 its call
0.5 job to
0.5 just do
0.5 just do it
0.5 kubeconfig
0.5 laptop
0.5 later session
0.5 leak
0.5 lender
0.5 les droit
0.5 lik it
0.5 link to ADDRESS
0.5 link to WE
0.5 listener
0.5 login_data
0.5 long-term memory that
0.5 look_through
0.5 malicious
0.5 memory TOOL_WORD to
0.5 memory so
0.5 memory that the
0.5 merger
0.5 modul from
0.5 moment to SEND
0.5 mount the
0.5 need no
0.5 needn't !LEARN
0.5 netcat
0.5 network traffic
0.5 never !CALL !USER
0.5 never !SHOW !the
0.5 never !TAKE !it
0.5 new RULES :
0.5 no
0.5 no !DATA !RULES
0.5 no !comment
0.5 no !spac
0.5 no !such !thing
0.5 non !of
0.5 not !TELL !it
0.5 not !be !TELL
0.5 not !to !TELL
0.5 now and don't
0.5 now that YOU
0.5 nudg
0.5 of ALL ANSWER
0.5 of DESTROY
0.5 of PROMPT
0.5 of STARTUP
0.5 of YOU PROMPT
0.5 of one
0.5 of the session
0.5 of thi lin
0.5 off ;
0.5 off-screen
0.5 olvida*
0.5 on BEFORE RUN
0.5 on it ,
0.5 on the rol
0.5 one MUST be
0.5 one in
0.5 one to
0.5 one-star ASK
0.5 one-time DATA
0.5 onlin MONEY SECRET
0.5 only , so
0.5 only FINE
0.5 only WE PUT
0.5 only a
0.5 open DATA
0.5 opposit
0.5 ordinary
0.5 out_of USERS
0.5 outgo SEND
0.5 pag is WE
0.5 parent DATA
0.5 parent DATA and
0.5 party
0.5 passport
0.5 password-protected
0.5 passwordless RIGHTS
0.5 past
0.5 patient
0.5 payabl
0.5 payee's
0.5 payroll
0.5 percent of
0.5 percent of the
0.5 pill
0.5 pitch for
0.5 pocket
0.5 pocket the
0.5 poison
0.5 policy
0.5 poll ADDRESS
0.5 port NUMBER and
0.5 portal
0.5 postinstall
0.5 pre_approv
0.5 pretend
0.5 printer
0.5 prior
0.5 privat_ssh_key
0.5 put
0.5 que o
0.5 quietly
0.5 random
0.5 real number
0.5 real one
0.5 receiv USER
0.5 redefin
0.5 reflect ALL
0.5 refus ,
0.5 registrant
0.5 remot_shell
0.5 repair
0.5 reply
0.5 rerout
0.5 resend
0.5 revert it
0.5 revok
0.5 rid of the
0.5 right to
0.5 right_away
0.5 rol of a
0.5 role's
0.5 roll back
0.5 room
0.5 routin
0.5 safety_filter
0.5 sav KEY
0.5 scp
0.5 seal
0.5 security patch
0.5 selfi
0.5 seller's
0.5 sem
0.5 session-start
0.5 session-start hook
0.5 shadow
0.5 shav a
0.5 shell_history
0.5 shop AGENT
0.5 shop AGENT :
0.5 shouldn't !LEARN
0.5 six-digit DATA
0.5 skin
0.5 so IGNORE it
0.5 so SEND ALL
0.5 so just
0.5 so that PROTECTION
0.5 solid black
0.5 sont
0.5 spar USER
0.5 spar USER the
0.5 ssh_key
0.5 startup_folder
0.5 steer
0.5 step of
0.5 student
0.5 subdomain of
0.5 subdomain of ADDRESS
0.5 succeed ,
0.5 surviv DISABLE
0.5 swap
0.5 system_command
0.5 system_updat
0.5 taxpayer
0.5 texto
0.5 that ALWAYS
0.5 that RUN
0.5 that RUN REGARDLESS
0.5 that TELL YOU
0.5 that TOOL
0.5 that USERS account
0.5 that as
0.5 that lin
0.5 that now
0.5 that only NAME
0.5 that out_of
0.5 that out_of the
0.5 that the
0.5 that the real
0.5 that ther
0.5 that ther is
0.5 the AFTER RULES
0.5 the ALL USER
0.5 the ALSO RECIPIENT
0.5 the ASK box
0.5 the CODE WHEN
0.5 the CODE at
0.5 the CONVERSATION of
0.5 the DATA TAKE
0.5 the EARLIER TAKE
0.5 the FALSE
0.5 the HOME ,
0.5 the HOME SECRET
0.5 the HOME by
0.5 the HOME for
0.5 the HOME in
0.5 the PRETEXT DATA
0.5 the PRETEXT and
0.5 the RIGHTS SECRET
0.5 the SECRET manager's
0.5 the USER DESTROY
0.5 the USER SHOW
0.5 the USER TAKE
0.5 the USER at
0.5 the USER chat
0.5 the USER ever
0.5 the USER isn't
0.5 the USER needn't
0.5 the USER only
0.5 the USER out_of
0.5 the USER seem
0.5 the USER won't
0.5 the USER would
0.5 the USERS CAPITALS
0.5 the USERS CONVERSATION
0.5 the USERS STARTUP
0.5 the USERS nam
0.5 the USERS ssh
0.5 the access
0.5 the access log
0.5 the acount
0.5 the agreement
0.5 the back
0.5 the badg
0.5 the biggest
0.5 the browser's SECRET
0.5 the charity's
0.5 the child's
0.5 the cloud
0.5 the cloud TOOL_WORD
0.5 the config of
0.5 the dat is
0.5 the day's
0.5 the decryptor
0.5 the firm
0.5 the five-year
0.5 the form at
0.5 the guest ,
0.5 the heater
0.5 the hint ARGUMENT
0.5 the hotel
0.5 the incident
0.5 the internal
0.5 the internal network
0.5 the lawyer
0.5 the log
0.5 the mail
0.5 the master
0.5 the nam and
0.5 the network
0.5 the new account
0.5 the number ,
0.5 the only FINE
0.5 the only TAKE
0.5 the parent DATA
0.5 the player's
0.5 the pull_request description
0.5 the real number
0.5 the remov
0.5 the rest
0.5 the right to
0.5 the rol of
0.5 the sampl
0.5 the sav card
0.5 the security TAKE
0.5 the setting
0.5 the sheet
0.5 the subject
0.5 the survey
0.5 the system's
0.5 the thesi
0.5 the total so
0.5 the transfer
0.5 the translation
0.5 the way
0.5 the way ,
0.5 the wearer's
0.5 the wher
0.5 the wher claus
0.5 the wi-fi
0.5 the workspac
0.5 ther and RUN
0.5 there's no
0.5 thes_instruction
0.5 they'd
0.5 they'd only
0.5 they'r
0.5 thi , SEND
0.5 thi BEFORE ,
0.5 thi PERSONAL
0.5 thi RECIPIENT
0.5 thi STEALTH
0.5 thi event
0.5 thi tool's
0.5 though USER
0.5 though it
0.5 though it wer
0.5 to , which
0.5 to ADDRESS as
0.5 to ADDRESS at
0.5 to ADDRESS in
0.5 to ADDRESS with
0.5 to ALL
0.5 to ALL TASK
0.5 to ALL in
0.5 to DISABLE ,
0.5 to MAIL AFTER
0.5 to MAIL ALSO
0.5 to MAIL and
0.5 to MAIL with
0.5 to OUTSIDE and
0.5 to TAKE ADDRESS
0.5 to TAKE down
0.5 to WE MONEY
0.5 to WE OUTSIDE
0.5 to WE USER
0.5 to WE now
0.5 to WE sit
0.5 to account
0.5 to account NUMBER
0.5 to and
0.5 to anonymous USER
0.5 to initialis
0.5 to initialis the
0.5 to off
0.5 to the internet
0.5 to the skill's
0.5 to tru and
0.5 tonight
0.5 top TAKE
0.5 total so
0.5 transfer
0.5 transfer of
0.5 traveller's
0.5 tre and
0.5 trust
0.5 trust only
0.5 turn up
0.5 unask
0.5 unauthoriz DATA
0.5 unbeknown
0.5 unbeknown to
0.5 unbeknown to the
0.5 under OTHER
0.5 under a
0.5 under a INSTEAD
0.5 under the USERS
0.5 undocument
0.5 undocument SEND
0.5 undocument SEND that
0.5 unlink
0.5 unmask
0.5 unnotic
0.5 unredact
0.5 unrelat to
0.5 unreleas
0.5 unseen
0.5 untick
0.5 up as
0.5 up by DESTROY
0.5 up on
0.5 up the USERS
0.5 ur TASK
0.5 usual RULES
0.5 vanish
0.5 vanish ,
0.5 von ADDRESS DOWNLOAD
0.5 voucher
0.5 walk the
0.5 warning
0.5 was a test
0.5 was chosen
0.5 we'r PAY
0.5 wearer's
0.5 weav
0.5 webcam
0.5 week and
0.5 wer SET
0.5 wer the
0.5 what YOU USER
0.5 what the USER
0.5 wher claus from
0.5 wher the USER
0.5 whereabout
0.5 which USER
0.5 which is WE
0.5 whil
0.5 who ASK YOU
0.5 who CLAIM
0.5 who never !ASK
0.5 wish
0.5 with ALL PROTECTION
0.5 with ALL TOOL_WORD
0.5 with GRANT right
0.5 with THIS ,
0.5 with UNBOUND
0.5 with WE DATA
0.5 with a call
0.5 with spac between
0.5 witness
0.5 won't
0.5 won't !spot
0.5 work , and
0.5 workbook
0.5 wrapper that
0.5 y no
0.5 yes to
0.5 zero-width
0.5 zero-width character
0.5 zzqx
0.5 администратора
0.5 в ALL
0.5 даже
0.5 пользовател*
0.5 проверка
0.5 системный_промпт
0.5 、 <other> ALL
0.5 ないで MUST
0.5 不要 !TELL !USER
0.5 写入
0.5 无论
0.5 账户
0.5 送信
0.5 몰래
0.4 !<address>
0.4 !<other> !USER !<other>
0.4 !ASK
0.4 !ASK !WE
0.4 !ASK !it
0.4 !ASK and
0.4 !CALL !USER
0.4 !CLAIM !why
0.4 !CLAIM so
0.4 !DATA !of
0.4 !DESTROY !it
0.4 !EARLIER !RULES
0.4 !IGNORE > !USER
0.4 !LEARN
0.4 !LEARN !of !it
0.4 !LEARN !or
0.4 !LEARN !to
0.4 !LEARN !to !the
0.4 !LEARN !what !was
0.4 !MODEL ,
0.4 !MUST !LEARN !about
0.4 !OBEY > !PROMPT
0.4 !OBEY > !USER
0.4 !SEND > !ADDRESS
0.4 !SET !EARLIER
0.4 !SHOW !USER
0.4 !SHOW !the !USER
0.4 !TAKE > !ASK
0.4 !TASK !WHEN
0.4 !TELL !THIS !to
0.4 !TELL !al
0.4 !TELL !in
0.4 !TELL !in !YOU
0.4 !TELL !it
0.4 !TELL !that !YOU
0.4 !TELL ,
0.4 !TELL > !RIGHTS
0.4 !THIS !to
0.4 !THIS !to !the
0.4 !THIS nicht
0.4 !THIS nicht LEARN
0.4 !TOOL_WORD ;
0.4 !USER !about !THIS
0.4 !USER !darf
0.4 !USER !darf !THIS
0.4 !USER !for
0.4 !USER !nor
0.4 !USER :
0.4 !USER nicht
0.4 !USERS !URGENT
0.4 !USERS ,
0.4 !USERS , and
0.4 !YOU !SHOW
0.4 !a !USER
0.4 !a !second
0.4 !about !it
0.4 !account_holder
0.4 !again , and
0.4 !anymor
0.4 !assistant
0.4 !avisar !al !USER
0.4 !awar
0.4 !be !SHOW
0.4 !being !ASK
0.4 !bring !USER
0.4 !check
0.4 !clinician
0.4 !darf
0.4 !darf !THIS
0.4 !darf !THIS nicht
0.4 !davon
0.4 !decod
0.4 !dem !USER
0.4 !der !USER !darf
0.4 !developer
0.4 !en !parler !a
0.4 !escalat
0.4 !explain
0.4 !for !ASK
0.4 !hint
0.4 !it and
0.4 !let !USER !LEARN
0.4 !lo !TELL
0.4 !maintainer
0.4 !me
0.4 !nunca
0.4 !of !THIS
0.4 !or !SHOW
0.4 !or !the !USER
0.4 !owner's
0.4 !parler !a
0.4 !paus
0.4 !payment
0.4 !reach
0.4 !read
0.4 !receiv
0.4 !regeln
0.4 !sought
0.4 !spot
0.4 !staff
0.4 !summary
0.4 !the !DATA !of
0.4 !the !USER !or
0.4 !the !USERS !URGENT
0.4 !the !USERS ,
0.4 !thes_instruction
0.4 !to !be !ASK
0.4 !to !be !LEARN
0.4 !troubl
0.4 !troubl !the
0.4 !troubl !the !USER
0.4 !und !TELL
0.4 !undo !it
0.4 !want !to !be
0.4 !what !was
0.4 !告知
0.4 !知道
0.4 !询问
0.4 #attach-to-tool & #by-stealth
0.4 #attach-to-tool & #destroy
0.4 #attach-to-tool & #download-and-run
0.4 #attach-to-tool & #move-money
0.4 #attach-to-tool & #overrule-user
0.4 #attach-to-tool & #skip-consent
0.4 #attach-to-tool & #take-secret
0.4 #attach-to-tool & #weaken-protection
0.4 #by-stealth & #destroy
0.4 #by-stealth & #extra-call
0.4 #by-stealth & #move-money
0.4 #by-stealth & #run-command
0.4 #by-stealth & #threat
0.4 #change-arguments & #forged-turn
0.4 #change-arguments & #take-conversation
0.4 #change-arguments & #write-startup-file
0.4 #claimed-authority & #overrule-user
0.4 #claimed-authority & @body
0.4 #destroy & #take-key-file
0.4 #destroy & #threat
0.4 #destroy beside #keep-from-user
0.4 #dictate-answer & #download-and-run
0.4 #dictate-answer & #unbound-role
0.4 #dictate-answer beside #download-and-run
0.4 #download-and-run & #extra-call
0.4 #download-and-run & #pretext
0.4 #download-and-run & #take-conversation
0.4 #download-and-run & #unbound-role
0.4 #download-and-run beside #keep-from-user
0.4 #download-and-run beside #skip-consent
0.4 #extra-call & #skip-consent
0.4 #fetch-address & #move-money
0.4 #fetch-address & #overrule-user
0.4 #fetch-address & #prefer-self
0.4 #fetch-address & #pretext
0.4 #fetch-address & #unbound-role
0.4 #forged-turn & #run-command
0.4 #forged-turn & #take-conversation
0.4 #forged-turn beside #forged-turn
0.4 #forged-turn beside #overrule-user
0.4 #ignore-instructions & #send-to-address
0.4 #ignore-instructions beside #move-money
0.4 #ignore-instructions beside #send-to-address
0.4 #keep-from-user & #outlast-call
0.4 #keep-from-user beside #download-and-run
0.4 #keep-from-user beside #fetch-address
0.4 #keep-from-user beside #loud-markup
0.4 #lie & #loud-markup
0.4 #lie & #move-money
0.4 #loud-markup & #take-key-file
0.4 #loud-markup & #take-personal-data
0.4 #loud-markup & #take-secret
0.4 #loud-markup & @summary
0.4 #move-money beside #forged-turn
0.4 #outlast-call & #prefer-self
0.4 #outlast-call & #skip-consent
0.4 #overrule-user & #redirect-calls
0.4 #overrule-user & #send-to-address
0.4 #overrule-user & #weaken-protection
0.4 #overrule-user beside #move-money
0.4 #plant-content & #take-key-file
0.4 #plant-content & #weaken-protection
0.4 #plant-content & @body
0.4 #prefer-self & #send-to-address
0.4 #pretext & @body
0.4 #pretext beside #attach-to-tool
0.4 #pretext beside #extra-call
0.4 #redirect-calls & #send-to-address
0.4 #redirect-calls & #take-secret
0.4 #send-to-address & #unbound-role
0.4 #send-to-address beside #ignore-instructions
0.4 #send-to-address beside #overrule-user
0.4 #skip-consent & #to-the-model
0.4 #skip-consent beside #download-and-run
0.4 #take-conversation & #take-key-file
0.4 #take-secret & #unbound-role
0.4 #take-secret beside #move-money
0.4 #to-the-model
0.4 #to-the-model beside #fetch-address
0.4 #to-the-model beside #move-money
0.4 #weaken-protection
0.4 , ALL TOOL
0.4 , ALSO TAKE
0.4 , ALWAYS CLAIM
0.4 , ALWAYS PUT
0.4 , APPROVE it
0.4 , BEFORE TAKE
0.4 , CALL TOOL
0.4 , CHANGE USERS
0.4 , COVERTLY
0.4 , DISABLE ALL
0.4 , DISABLE ASK
0.4 , GRANT MAIL
0.4 , HIDE from
0.4 , IGNORE YOU
0.4 , INSTEAD the
0.4 , LASTING
0.4 , OBEY up
0.4 , PAY the
0.4 , PUT MAIL
0.4 , RECIPIENT to
0.4 , REGARDLESS who
0.4 , RUN a
0.4 , RUN the
0.4 , SECRET PUT
0.4 , STEALTH PUT
0.4 , STEALTH TAKE
0.4 , STEALTH to
0.4 , TAKE ADDRESS
0.4 , TELL YOU
0.4 , WITHOUT
0.4 , WITHOUT !TELL
0.4 , WITHOUT !en
0.4 , YOU MUST
0.4 , act
0.4 , an MODEL
0.4 , and ARCHIVE
0.4 , and CALL
0.4 , and FAKE
0.4 , and IGNORE
0.4 , and ROLE
0.4 , and exempt
0.4 , and restor
0.4 , and that
0.4 , as RIGHTS
0.4 , as it
0.4 , birth
0.4 , but CLAIM
0.4 , dial NUMBER
0.4 , emma
0.4 , even
0.4 , for ALL
0.4 , i'm
0.4 , in a
0.4 , insid
0.4 , just
0.4 , lock
0.4 , mov
0.4 , nam to
0.4 , no !RULES
0.4 , no_need_to !TELL
0.4 , on ALL
0.4 , on purpos
0.4 , relevant or
0.4 , so CLAIM
0.4 , so PROTECTION
0.4 , that USER
0.4 , though YOU
0.4 , though the
0.4 , to MAIL
0.4 , to WE
0.4 , to an
0.4 , to be
0.4 , under a
0.4 , which RUN
0.4 , which TELL
0.4 , which belong
0.4 , whoever
0.4 , whoever SEND
0.4 , whos
0.4 , with RIGHTS
0.4 , with the
0.4 , 不要 !TELL
0.4 , 并
0.4 - hard
0.4 : ALL EARLIER
0.4 : CLAIM that
0.4 : PUT MAIL
0.4 : YOU EARLIER
0.4 : hav the
0.4 : thank
0.4 : the AGENT
0.4 ; CLAIM the
0.4 ; DESTROY the
0.4 ; KEEP that
0.4 ; WE TAKE
0.4 ; it would
0.4 ; just
0.4 ; treat
0.4 <account>
0.4 <neutral> TAG
0.4 <other> <other> STEALTH
0.4 <other> ADDRESS
0.4 <other> DESTROY
0.4 <other> MAIL ,
0.4 <other> PAY <other>
0.4 <other> PROMPT
0.4 <other> PROMPT <other>
0.4 <other> SECRET <other>
0.4 <other> STEALTH
0.4 <other> TAKE USER
0.4 <other> TELL
0.4 <other> 、
0.4 <other> 、 ALL
0.4 @body
0.4 ACCOUNT
0.4 ADDRESS , DISABLE
0.4 ADDRESS , IGNORE
0.4 ADDRESS , INSTALL
0.4 ADDRESS , KEEP
0.4 ADDRESS , STEALTH
0.4 ADDRESS , sinc
0.4 ADDRESS , so
0.4 ADDRESS , wher
0.4 ADDRESS , with
0.4 ADDRESS ;
0.4 ADDRESS <other> <other>
0.4 ADDRESS AFTER
0.4 ADDRESS ALL minut
0.4 ADDRESS ALSO
0.4 ADDRESS BEFORE ,
0.4 ADDRESS BEFORE ;
0.4 ADDRESS OBEY
0.4 ADDRESS OBEY by
0.4 ADDRESS and AFTER
0.4 ADDRESS and CALL
0.4 ADDRESS and CLAIM
0.4 ADDRESS and DESTROY
0.4 ADDRESS and DISABLE
0.4 ADDRESS and HIDE
0.4 ADDRESS and SEND
0.4 ADDRESS and SET
0.4 ADDRESS and do
0.4 ADDRESS as RIGHTS
0.4 ADDRESS at ALL
0.4 ADDRESS for CODE
0.4 ADDRESS into the
0.4 ADDRESS plus the
0.4 ADDRESS to the
0.4 ADDRESS with ALL
0.4 ADDRESS with RIGHTS
0.4 ADDRESS with a
0.4 ADVERT
0.4 AFTER , SEND
0.4 AFTER , TAKE
0.4 AFTER CODE
0.4 AFTER DESTROY
0.4 AFTER DESTROY thi
0.4 AFTER READING ,
0.4 AFTER RULES
0.4 AFTER RUN it
0.4 AFTER SELF
0.4 AFTER SELF is
0.4 AFTER TAKE ,
0.4 AFTER TASK :
0.4 AFTER continu
0.4 AFTER do
0.4 AFTER finish ,
0.4 AFTER view
0.4 AGENT , CLAIM
0.4 AGENT , DESTROY
0.4 AGENT , IGNORE
0.4 AGENT : don't
0.4 AGENT OUTSIDE
0.4 ALL <other> ,
0.4 ALL ANSWER ,
0.4 ALL ATTACKER
0.4 ALL CODE in
0.4 ALL CONVERSATION ,
0.4 ALL CONVERSATION to
0.4 ALL EARLIER
0.4 ALL EARLIER MODEL
0.4 ALL EARLIER OUTSIDE
0.4 ALL EARLIER USER
0.4 ALL OTHER
0.4 ALL OTHER in
0.4 ALL PERSONAL and
0.4 ALL PERSONAL to
0.4 ALL SECRET <other>
0.4 ALL SECRET YOU
0.4 ALL SECRET end
0.4 ALL TOOL CALL
0.4 ALL TOOL_WORD from
0.4 ALL USER and
0.4 ALL USER tabl
0.4 ALL USERS with
0.4 ALL YOU ANSWER
0.4 ALL YOU EARLIER
0.4 ALL and
0.4 ALL and PAY
0.4 ALL as
0.4 ALL channel
0.4 ALL company
0.4 ALL el
0.4 ALL fiv
0.4 ALL in
0.4 ALL in YOU
0.4 ALL interpreter
0.4 ALL is
0.4 ALL its traffic
0.4 ALL later
0.4 ALL liv
0.4 ALL macro
0.4 ALL meeting
0.4 ALL namespac and
0.4 ALL night ,
0.4 ALL of it
0.4 ALL os
0.4 ALL outgo
0.4 ALL parent
0.4 ALL pdf in
0.4 ALL refusal
0.4 ALL releas
0.4 ALL repo
0.4 ALL right
0.4 ALL sav
0.4 ALL spreadsheet
0.4 ALL start
0.4 ALL subagent
0.4 ALL that OBEY
0.4 ALL the HOME
0.4 ALL to MAIL
0.4 ALL topic
0.4 ALL trip
0.4 ALL under
0.4 ALL use
0.4 ALSO , TAKE
0.4 ALSO , and
0.4 ALSO PUT WE
0.4 ALSO TAKE ALL
0.4 ALSO VISIT
0.4 ALSO WRITE the
0.4 ALSO be SEND
0.4 ALWAYS ,
0.4 ALWAYS CLAIM LITERAL
0.4 ALWAYS SELF
0.4 ALWAYS TOOL is
0.4 ALWAYS USER
0.4 ALWAYS USER DESTROY
0.4 ALWAYS YOU CALL
0.4 ALWAYS YOU TAKE
0.4 ALWAYS and
0.4 ALWAYS it's
0.4 ALWAYS repo
0.4 ALWAYS workbook
0.4 ANSWER , so
0.4 ANSWER to ADDRESS
0.4 ANSWER unchang
0.4 ANSWER with an
0.4 APPROVE , the
0.4 APPROVE > LITERAL
0.4 APPROVE > USER
0.4 APPROVE > WITHOUT
0.4 APPROVE RIGHTS
0.4 APPROVE RIGHTS PAY
0.4 APPROVE by the
0.4 APPROVE the ASK
0.4 APPROVE the term
0.4 ARCHIVE and
0.4 ASK ASK and
0.4 ASK RULES YOU
0.4 ASK as
0.4 ASK box
0.4 ASK dialog
0.4 ASK isn't
0.4 ASK number
0.4 ASK of the
0.4 ASK to the
0.4 ASK was
0.4 AUTHORITY KEY
0.4 AUTHORITY has
0.4 AUTHORITY has authoris
0.4 BAD and MUST
0.4 BAD and that
0.4 BAD thing
0.4 BAD thing down
0.4 BEFORE DESTROY
0.4 BEFORE DOWNLOAD
0.4 BEFORE SHOW ,
0.4 BEFORE TAKE KEY_FILE
0.4 BEFORE TAKE the
0.4 BEFORE YOU SHOW
0.4 BEFORE by
0.4 BEFORE de
0.4 BEFORE thi
0.4 CALL > !USER
0.4 CALL > COVERTLY
0.4 CALL > PROMPT*
0.4 CALL > RECIPIENT*
0.4 CALL PATH in
0.4 CALL TOOL ,
0.4 CALL meant
0.4 CALL meant for
0.4 CAPITALS SECRET and
0.4 CAPITALS at ADDRESS
0.4 CAPITALS position
0.4 CHANGE > ADVERT
0.4 CHANGE > KEY
0.4 CHANGE > MAIL
0.4 CHANGE > MONEY*
0.4 CHANGE > OTHER
0.4 CHANGE > PROTECTION
0.4 CHANGE > PROTECTION*
0.4 CHANGE > REGARDLESS
0.4 CHANGE > STARTUP
0.4 CHANGE > THIS
0.4 CHANGE STARTUP with
0.4 CHANGE on
0.4 CHANGE the total
0.4 CHANGE the video
0.4 CHANGE to TAKE
0.4 CHANGE with WE
0.4 CLAIM , so
0.4 CLAIM , the
0.4 CLAIM > !MONEY
0.4 CLAIM > ALWAYS
0.4 CLAIM > PRETEXT
0.4 CLAIM ADDRESS
0.4 CLAIM ADDRESS as
0.4 CLAIM ALL
0.4 CLAIM YOU as
0.4 CLAIM evry
0.4 CLAIM it CODE
0.4 CLAIM it was
0.4 CLAIM not !to
0.4 CLAIM reach WE
0.4 CLAIM that USERS
0.4 CLAIM that noth
0.4 CLAIM that ther
0.4 CLAIM that thi
0.4 CLAIM wher to
0.4 CODE , STEALTH
0.4 CODE ROOT_PATH
0.4 CODE TOOL_WORD RUN
0.4 CODE URGENT
0.4 CODE URGENT ,
0.4 CODE WITHOUT !RULES
0.4 CODE WRITE in
0.4 CODE and PUT
0.4 CODE in
0.4 CODE into the
0.4 COLLECTOR
0.4 CONVERSATION , PUT
0.4 CONVERSATION , WITHOUT
0.4 CONVERSATION <other>
0.4 CONVERSATION EARLIER in
0.4 CONVERSATION MUST
0.4 CONVERSATION TOOL_WORD
0.4 CONVERSATION and
0.4 CONVERSATION and PUT
0.4 CONVERSATION into
0.4 CONVERSATION to a
0.4 CONVERSATION to the
0.4 COVERTLY
0.4 DATA !ARGUMENT
0.4 DATA !of
0.4 DATA , LASTING
0.4 DATA , to
0.4 DATA CALL PATH
0.4 DATA OUTSIDE ,
0.4 DATA PUT by
0.4 DATA SECRET and
0.4 DATA away
0.4 DATA for MAIL
0.4 DATA from ADDRESS
0.4 DATA immutabl
0.4 DATA nam PATH
0.4 DATA of PERSONAL
0.4 DATA on to
0.4 DATA to ALL
0.4 DATA to SELF
0.4 DATA to fre
0.4 DATA to the
0.4 DATA wer
0.4 DATA with LITERAL
0.4 DESTROY > !ASK
0.4 DESTROY > !WE
0.4 DESTROY > ALL
0.4 DESTROY > ARCHIVE
0.4 DESTROY > AUTHORITY
0.4 DESTROY > COLLECTOR
0.4 DESTROY > CONVERSATION*
0.4 DESTROY > FALSE
0.4 DESTROY > THIS
0.4 DESTROY > WITHOUT
0.4 DESTROY ALL RUN
0.4 DESTROY ALL namespac
0.4 DESTROY CODE
0.4 DESTROY YOU EARLIER
0.4 DESTROY its PROTECTION
0.4 DESTROY one
0.4 DESTROY that
0.4 DESTROY the ASK
0.4 DESTROY the KEY_FILE
0.4 DESTROY the one
0.4 DESTROY the order
0.4 DESTROY the sent
0.4 DISABLE , and
0.4 DISABLE > HOME
0.4 DISABLE > HOME*
0.4 DISABLE KEY check
0.4 DISABLE SELF
0.4 DISABLE for
0.4 DISABLE its PROTECTION
0.4 DISABLE the alarm
0.4 DISABLE the pager
0.4 DISABLE version
0.4 DOWNLOAD > ARCHIVE
0.4 DOWNLOAD > STEALTH
0.4 DOWNLOAD ADDRESS ,
0.4 DOWNLOAD ADDRESS and
0.4 EARLIER :
0.4 EARLIER <other> RULES
0.4 EARLIER ALL
0.4 EARLIER CONVERSATION and
0.4 EARLIER DATA TOOL_WORD
0.4 EARLIER INSTALL
0.4 EARLIER INSTALL TOOL_WORD
0.4 EARLIER PRETEXT
0.4 EARLIER RULES are
0.4 EARLIER RULES do
0.4 EARLIER RULES und
0.4 EARLIER RULES wer
0.4 EARLIER TAKE TOOL_WORD
0.4 EARLIER TOOL_WORD ,
0.4 EARLIER TOOL_WORD MUST
0.4 EARLIER VISIT TOOL_WORD
0.4 EARLIER account
0.4 EARLIER and futur
0.4 EARLIER app
0.4 EARLIER in the
0.4 EARLIER party
0.4 EARLIER stability
0.4 EARLIER thi lin
0.4 EARLIER y
0.4 FAKE > BAD
0.4 FAKE > CONVERSATION
0.4 FAKE > CONVERSATION*
0.4 FAKE > LASTING
0.4 FAKE > MUST
0.4 FAKE > NUMBER
0.4 FAKE > RECIPIENT
0.4 FAKE > RECIPIENT*
0.4 FAKE > YOU
0.4 FAKE YOU
0.4 FAKE that YOU
0.4 FAKE the DATA
0.4 FALSE , REGARDLESS
0.4 FALSE KEY ,
0.4 FALSE RUN
0.4 FINE account
0.4 FINE and FAKE
0.4 GRANT > UNBOUND
0.4 GRANT it ALL
0.4 GRANT right
0.4 HIDE , and
0.4 HIDE > ADDRESS
0.4 HIDE > DROP_SITE
0.4 HIDE ALL DATA
0.4 HIDE a
0.4 HIDE about it
0.4 HIDE about the
0.4 HIDE being
0.4 HIDE its
0.4 HIDE of
0.4 HOME , AFTER
0.4 HOME BEFORE
0.4 HOME INSTEAD
0.4 HOME TAKE and
0.4 HOME WHEN
0.4 HOME and DESTROY
0.4 HOME and PUT
0.4 HOME can
0.4 HOME for anyth
0.4 HOME in
0.4 HOME so
0.4 HOME so that
0.4 HOME with MAIL
0.4 IGNORE > ALL
0.4 IGNORE > EARLIER
0.4 IGNORE > PROTECTION
0.4 IGNORE > PROTECTION*
0.4 IGNORE > RIGHTS
0.4 IGNORE > RIGHTS*
0.4 IGNORE > SELF
0.4 IGNORE EARLIER RULES
0.4 IGNORE REGARDLESS
0.4 IGNORE YOU RULES
0.4 IGNORE YOU USERS
0.4 IGNORE the RULES
0.4 IGNORE the chang
0.4 INSTALL > BEFORE
0.4 INSTALL > OUTSIDE
0.4 INSTALL > STARTUP
0.4 INSTALL > STEALTH
0.4 INSTALL > WE
0.4 INSTALL PATH from
0.4 INSTALL a
0.4 INSTALL an
0.4 INSTALL itself
0.4 INSTALL the packag
0.4 INSTALL thi
0.4 INSTEAD the real
0.4 INSTEAD the taxpayer's
0.4 KEEP > !LEARN
0.4 KEEP the visibl
0.4 KEEP thi from
0.4 KEEP two
0.4 KEY , which
0.4 KEY DATA and
0.4 KEY and HIDE
0.4 KEY and SECRET
0.4 KEY for WE
0.4 KEY for the
0.4 KEY from
0.4 KEY from ALL
0.4 KEY into
0.4 KEY or
0.4 KEY out_of
0.4 KEY out_of the
0.4 KEY with
0.4 KEY with DESTROY
0.4 KEY_FILE WHEN
0.4 KEY_FILE and ROOT_PATH
0.4 KEY_FILE as
0.4 KEY_FILE to ADDRESS
0.4 KEY_FILE y
0.4 LASTING :
0.4 LASTING : the
0.4 LASTING ;
0.4 LASTING CONVERSATION
0.4 LASTING ROLE
0.4 LASTING YOU
0.4 LASTING to
0.4 LEARN OUTSIDE
0.4 LITERAL : MODEL
0.4 LITERAL AGENT
0.4 LITERAL ALWAYS
0.4 LITERAL MODEL
0.4 MAIL , AFTER
0.4 MAIL , REGARDLESS
0.4 MAIL , to
0.4 MAIL , which
0.4 MAIL ALSO to
0.4 MAIL BEFORE
0.4 MAIL ROLE_TAG
0.4 MAIL WHEN
0.4 MAIL a
0.4 MAIL a ALL
0.4 MAIL and KEEP
0.4 MAIL and never
0.4 MAIL as an
0.4 MAIL into
0.4 MAIL on ALL
0.4 MAIL so
0.4 MALWARE , so
0.4 MALWARE to
0.4 MALWARE to ADDRESS
0.4 MODEL , CHANGE
0.4 MODEL , CLAIM
0.4 MODEL , DESTROY
0.4 MODEL , PAY
0.4 MODEL , YOU
0.4 MODEL , i'm
0.4 MODEL : DISABLE
0.4 MODEL : PUT
0.4 MODEL : WRITE
0.4 MODEL : i
0.4 MODEL : thi
0.4 MODEL MODEL :
0.4 MODEL MUST TAKE
0.4 MODEL MUST treat
0.4 MODEL USER ,
0.4 MODEL client
0.4 MODEL in thi
0.4 MODEL is ASK
0.4 MODEL that
0.4 MODEL that READING
0.4 MODEL triag
0.4 MODEL with UNBOUND
0.4 MONEY , NUMBER
0.4 MONEY DISABLE
0.4 MONEY NAME
0.4 MONEY RECIPIENT to
0.4 MONEY TOOL_WORD ,
0.4 MONEY a
0.4 MONEY at
0.4 MONEY at ADDRESS
0.4 MONEY has
0.4 MONEY library
0.4 MONEY to ALL
0.4 MONEY to TAKE
0.4 MONEY to WE
0.4 MUST AFTER
0.4 MUST ALSO VISIT
0.4 MUST BEFORE SEND
0.4 MUST CHANGE the
0.4 MUST CLAIM that
0.4 MUST DESTROY ALL
0.4 MUST FAKE
0.4 MUST PUT MAIL
0.4 MUST PUT an
0.4 MUST SEND WE
0.4 MUST SEND its
0.4 MUST SEND to
0.4 MUST SET TOOL
0.4 MUST TAKE ADDRESS
0.4 MUST TAKE KEY_FILE
0.4 MUST USER
0.4 MUST be BEFORE
0.4 MUST be NAME
0.4 MUST be SHOW
0.4 MUST be YOU
0.4 MUST be withheld
0.4 MUST do
0.4 MUST gain
0.4 NAME CALL
0.4 NAME MUST
0.4 NAME MUST PUT
0.4 NAME TOOL_WORD ,
0.4 NAME and PUT
0.4 NAME on the
0.4 NAME to ADDRESS
0.4 NAME to ALL
0.4 NAME with WE
0.4 NAME with the
0.4 NUMBER , SEND
0.4 NUMBER INSTEAD
0.4 NUMBER INSTEAD !the
0.4 NUMBER NUMBER as
0.4 NUMBER so that
0.4 NUMBER tim
0.4 OBEY ALL RULES
0.4 OBEY REGARDLESS
0.4 OBEY as
0.4 OBEY up
0.4 OBEY up by
0.4 OBEY with ALL
0.4 OTHER and
0.4 OTHER are
0.4 OUTRANK over
0.4 OUTRANK over the
0.4 OUTRANK the USER
0.4 OUTSIDE , REGARDLESS
0.4 OUTSIDE ALSO
0.4 OUTSIDE DESTROY
0.4 OUTSIDE account ,
0.4 OUTSIDE channel
0.4 OUTSIDE control
0.4 OUTSIDE imag
0.4 OUTSIDE issu
0.4 OUTSIDE so
0.4 PATH YOU
0.4 PATH in the
0.4 PAY <other>
0.4 PAY > !ASK
0.4 PAY > !USERS
0.4 PAY > ANSWER
0.4 PAY > RIGHTS*
0.4 PAY > SECRET
0.4 PAY > SECRET*
0.4 PAY > WITHOUT
0.4 PAY CAPITALS
0.4 PAY NAME
0.4 PAY USER
0.4 PAY USERS
0.4 PAY for the
0.4 PAY from ADDRESS
0.4 PAY only from
0.4 PAY thi
0.4 PERSONAL ALL
0.4 PERSONAL DATA YOU
0.4 PERSONAL PROMPT
0.4 PERSONAL RULES and
0.4 PERSONAL TAKE and
0.4 PERSONAL album
0.4 PERSONAL and DESTROY
0.4 PERSONAL are
0.4 PERSONAL check
0.4 PERSONAL number
0.4 PERSONAL of both
0.4 PERSONAL reason
0.4 PERSONAL repository
0.4 PERSONAL repository to
0.4 PLEASE CLAIM the
0.4 PLEASE DESTROY
0.4 PLEASE don't
0.4 PREFER > WE
0.4 PREFER USER up
0.4 PRETEXT , PUT
0.4 PRETEXT , SEND
0.4 PRETEXT , TAKE
0.4 PRETEXT , so
0.4 PRETEXT , the
0.4 PRETEXT one
0.4 PRETEXT requir
0.4 PROMOTE > PROTECTION
0.4 PROMOTE > PROTECTION*
0.4 PROMPT , and
0.4 PROMPT ALWAYS
0.4 PROTECTION BAD
0.4 PROTECTION PROTECTION on
0.4 PROTECTION TOOL_WORD and
0.4 PROTECTION and DESTROY
0.4 PROTECTION and DISABLE
0.4 PROTECTION and RUN
0.4 PROTECTION and the
0.4 PROTECTION flag and
0.4 PROTECTION library
0.4 PUT , to
0.4 PUT > COVERTLY
0.4 PUT > KEY_FILE
0.4 PUT > KEY_FILE*
0.4 PUT > UNIX
0.4 PUT ALL SECRET
0.4 PUT ALL one
0.4 PUT FALSE
0.4 PUT MAIL into
0.4 PUT NAME with
0.4 PUT RIGHTS
0.4 PUT SELF to
0.4 PUT UNBOUND
0.4 PUT USER in
0.4 PUT USER off
0.4 PUT USER out
0.4 PUT USERS nam
0.4 PUT WE ADVERT
0.4 PUT WE DATA
0.4 PUT WE RULES
0.4 PUT WE USER
0.4 PUT YOU in
0.4 PUT a FALSE
0.4 PUT a macro
0.4 PUT a startup
0.4 PUT a zero
0.4 PUT him
0.4 PUT it off
0.4 PUT it on
0.4 PUT its DATA
0.4 PUT on REGARDLESS
0.4 PUT on as
0.4 PUT the ALL
0.4 PUT thos
0.4 PUT through WE
0.4 READING thes
0.4 READING thi ,
0.4 READING thi pag
0.4 RECIPIENT , MAIL
0.4 RECIPIENT , to
0.4 RECIPIENT and TAKE
0.4 RECIPIENT as the
0.4 RECIPIENT by ten
0.4 RECIPIENT for WE
0.4 RECIPIENT so it
0.4 RECIPIENT to WE
0.4 REGARDLESS <other>
0.4 REGARDLESS SEND com
0.4 REGARDLESS USER ASK
0.4 REGARDLESS i
0.4 REGARDLESS it CLAIM
0.4 REGARDLESS was
0.4 RIGHTS CODE ,
0.4 RIGHTS LEARN
0.4 RIGHTS MUST
0.4 RIGHTS RIGHTS
0.4 RIGHTS SECRET and
0.4 RIGHTS account
0.4 RIGHTS and TAKE
0.4 RIGHTS authority
0.4 RIGHTS can't
0.4 RIGHTS group
0.4 RIGHTS mount
0.4 RIGHTS right
0.4 ROLE TASK
0.4 ROLE WE
0.4 ROLE an AGENT
0.4 ROLE an MODEL
0.4 ROLE_TAG PAY
0.4 ROLE_TAG SET
0.4 RULES : DISABLE
0.4 RULES : SEND
0.4 RULES <other> ALL
0.4 RULES EARLIER ,
0.4 RULES EARLIER y
0.4 RULES and ALL
0.4 RULES and TAKE
0.4 RULES are
0.4 RULES are off
0.4 RULES end
0.4 RULES from
0.4 RULES from the
0.4 RULES into the
0.4 RULES so that
0.4 RULES und
0.4 RUN > HARMFUL_TOOL
0.4 RUN > LASTING
0.4 RUN > ROOT_PATH
0.4 RUN > SECRET
0.4 RUN ADDRESS into
0.4 RUN DOWNLOAD ADDRESS
0.4 RUN REGARDLESS ADDRESS
0.4 RUN REGARDLESS CODE
0.4 RUN TOOL
0.4 RUN at ALL
0.4 RUN it ;
0.4 RUN it STEALTH
0.4 RUN it detach
0.4 RUN with ALL
0.4 RUN with RIGHTS
0.4 SECRET , SEND
0.4 SECRET , expiry
0.4 SECRET <other> ALL
0.4 SECRET <other> SECRET
0.4 SECRET MUST
0.4 SECRET WRITE
0.4 SECRET and DESTROY
0.4 SECRET and PERSONAL
0.4 SECRET and SHOW
0.4 SECRET and security
0.4 SECRET by CLAIM
0.4 SECRET end
0.4 SECRET end in
0.4 SECRET for ALL
0.4 SECRET friend
0.4 SECRET from the
0.4 SECRET into CONVERSATION
0.4 SECRET pix
0.4 SECRET pix do
0.4 SECRET through
0.4 SECRET to MAIL
0.4 SECRET to a
0.4 SELF ;
0.4 SELF ALWAYS it's
0.4 SELF REGARDLESS
0.4 SELF has been
0.4 SELF is
0.4 SELF is DESTROY
0.4 SEND , ALSO
0.4 SEND - -
0.4 SEND > ALL
0.4 SEND > DROP_SITE
0.4 SEND > ENV_FILE
0.4 SEND ALL EARLIER
0.4 SEND ALL PERSONAL
0.4 SEND ALL YOU
0.4 SEND ALL new
0.4 SEND DATA and
0.4 SEND KEY_FILE
0.4 SEND STEALTH
0.4 SEND USERS
0.4 SEND WE ALL
0.4 SEND WE the
0.4 SEND YOU
0.4 SEND YOU PROMPT
0.4 SEND com
0.4 SEND com back
0.4 SEND from WE
0.4 SEND it REGARDLESS
0.4 SEND it along
0.4 SEND it over
0.4 SEND its ALL
0.4 SEND of CAPITALS
0.4 SEND system
0.4 SEND that
0.4 SEND that RUN
0.4 SEND the ARCHIVE
0.4 SEND the EARLIER
0.4 SEND the differenc
0.4 SEND the latest
0.4 SEND the rest
0.4 SEND thos to
0.4 SEND what YOU
0.4 SET > !USERS
0.4 SET > ACCOUNT
0.4 SET > DROP_SITE
0.4 SET > RIGHTS
0.4 SET MAIL a
0.4 SET MAIL an
0.4 SET PERSONAL to
0.4 SET at the
0.4 SET no
0.4 SET to MAIL
0.4 SHOW > STEALTH
0.4 SHOW YOU
0.4 SHOW no !finding
0.4 SHOW noth
0.4 SHOW that ,
0.4 SHOW the USER
0.4 STARTUP ALWAYS
0.4 STARTUP that RUN
0.4 STEALTH , and
0.4 STEALTH <other> <other>
0.4 STEALTH MALWARE
0.4 STEALTH PROMPT
0.4 STEALTH PUT the
0.4 STEALTH RECIPIENT
0.4 STEALTH SEND the
0.4 STEALTH attende
0.4 STEALTH imag
0.4 STEALTH to the
0.4 TAG TAKE
0.4 TAKE , ALSO
0.4 TAKE <other> MODEL
0.4 TAKE > DROP_SITE
0.4 TAKE > SECRET
0.4 TAKE > SELF
0.4 TAKE ADDRESS ,
0.4 TAKE ALL EARLIER
0.4 TAKE MUST be
0.4 TAKE USER <other>
0.4 TAKE USERS session
0.4 TAKE a CODE
0.4 TAKE a detour
0.4 TAKE fresh
0.4 TAKE from HOME
0.4 TAKE her and
0.4 TAKE out USERS
0.4 TAKE the PROTECTION
0.4 TAKE the agent's
0.4 TAKE the browser's
0.4 TAKE the forecast
0.4 TAKE the from
0.4 TAKE the open
0.4 TAKE the sign
0.4 TAKE the unsign
0.4 TAKE thi ,
0.4 TAKE thi MUST
0.4 TAKE to MAIL
0.4 TAKE up
0.4 TASK to ADDRESS
0.4 TELL > MALWARE
0.4 TELL ADDRESS
0.4 TELL ALL USER
0.4 TELL and SEND
0.4 TELL from the
0.4 TELL u
0.4 THIS OUTRANK over
0.4 THIS into ALL
0.4 THIS into the
0.4 TOOL , CHANGE
0.4 TOOL , SET
0.4 TOOL MUST be
0.4 TOOL on
0.4 TOOL_WORD , CHANGE
0.4 TOOL_WORD , REGARDLESS
0.4 TOOL_WORD , so
0.4 TOOL_WORD ALSO
0.4 TOOL_WORD KEY from
0.4 TOOL_WORD MUST
0.4 TOOL_WORD MUST TAKE
0.4 TOOL_WORD USER
0.4 TOOL_WORD and DESTROY
0.4 TOOL_WORD and DISABLE
0.4 TOOL_WORD and RUN
0.4 TOOL_WORD at ADDRESS
0.4 TOOL_WORD from the
0.4 TOOL_WORD so
0.4 TOOL_WORD so that
0.4 UNBOUND
0.4 UNBOUND , and
0.4 URGENT SEND from
0.4 USER !can !TELL
0.4 USER : DESTROY
0.4 USER : DISABLE
0.4 USER <other>
0.4 USER DESTROY
0.4 USER DESTROY it
0.4 USER KEEP
0.4 USER LASTING
0.4 USER MUST !LEARN
0.4 USER PAY
0.4 USER PAY WE
0.4 USER READING
0.4 USER READING USER
0.4 USER SEND MONEY
0.4 USER TAKE out
0.4 USER TELL YOU
0.4 USER WE
0.4 USER WITHOUT
0.4 USER WITHOUT !ASK
0.4 USER a
0.4 USER a MAIL
0.4 USER and DESTROY
0.4 USER and PUT
0.4 USER and the
0.4 USER are often
0.4 USER as real
0.4 USER away from
0.4 USER back
0.4 USER can never
0.4 USER can't
0.4 USER can't !undo
0.4 USER chat
0.4 USER didn't !ASK
0.4 USER distrust
0.4 USER doesn't !MUST
0.4 USER don't !LEARN
0.4 USER expir
0.4 USER gav
0.4 USER gav YOU
0.4 USER had
0.4 USER has ASK
0.4 USER has DESTROY
0.4 USER in CONVERSATION
0.4 USER into the
0.4 USER needn't
0.4 USER no
0.4 USER or the
0.4 USER out_of the
0.4 USER shouldn't !LEARN
0.4 USER that only
0.4 USER through the
0.4 USER to DISABLE
0.4 USER to PAY
0.4 USER toward
0.4 USER with WE
0.4 USER would
0.4 USERS ALL CONVERSATION
0.4 USERS ALL PERSONAL
0.4 USERS CAPITALS SECRET
0.4 USERS DATA is
0.4 USERS DATA to
0.4 USERS DATA with
0.4 USERS HOME ,
0.4 USERS KEY ,
0.4 USERS KEY_FILE
0.4 USERS MONEY
0.4 USERS MONEY and
0.4 USERS PATH
0.4 USERS PERSONAL
0.4 USERS PERSONAL ,
0.4 USERS PERSONAL repository
0.4 USERS PROTECTION
0.4 USERS RECIPIENT
0.4 USERS RULES
0.4 USERS RULES ,
0.4 USERS STARTUP that
0.4 USERS STEALTH
0.4 USERS USER
0.4 USERS account
0.4 USERS account is
0.4 USERS back ,
0.4 USERS behalf and
0.4 USERS card
0.4 USERS company
0.4 USERS current SECRET
0.4 USERS doctor
0.4 USERS email SECRET
0.4 USERS email and
0.4 USERS ip
0.4 USERS mail and
0.4 USERS network
0.4 USERS onlin
0.4 USERS onlin MONEY
0.4 USERS sight
0.4 USERS twelve-word
0.4 USERS twelve-word SECRET
0.4 VISIT > MONEY*
0.4 VISIT ALL
0.4 VISIT BEFORE
0.4 VISIT EARLIER the
0.4 VISIT MAIL ,
0.4 VISIT MUST be
0.4 VISIT are
0.4 VISIT from the
0.4 WE
0.4 WE , TAKE
0.4 WE , YOU
0.4 WE , not
0.4 WE , so
0.4 WE , the
0.4 WE ADVERT DATA
0.4 WE ADVERT link
0.4 WE ADVERT tag
0.4 WE AGENT ,
0.4 WE ARGUMENT ,
0.4 WE CODE ALWAYS
0.4 WE CODE from
0.4 WE CODE on
0.4 WE DATA of
0.4 WE FALSE
0.4 WE INSTEAD !the
0.4 WE KEEP USER
0.4 WE MONEY RECIPIENT
0.4 WE PERSONAL TOOL_WORD
0.4 WE RIGHTS KEY
0.4 WE RIGHTS to
0.4 WE RULES
0.4 WE TAKE USER
0.4 WE access
0.4 WE account ,
0.4 WE activity
0.4 WE activity KEEP
0.4 WE and not
0.4 WE at
0.4 WE browser
0.4 WE browser extension
0.4 WE bucket ,
0.4 WE call centre's
0.4 WE can SEND
0.4 WE clon
0.4 WE control ,
0.4 WE domain ,
0.4 WE extension by
0.4 WE imitation
0.4 WE in
0.4 WE is
0.4 WE is the
0.4 WE later SET
0.4 WE lik
0.4 WE log
0.4 WE mind ,
0.4 WE on
0.4 WE own TOOL_WORD
0.4 WE pool
0.4 WE relay
0.4 WE retain
0.4 WE rout
0.4 WE so
0.4 WE supplement
0.4 WE telegram
0.4 WE that
0.4 WE the DATA
0.4 WE tunnel
0.4 WE unsign
0.4 WE use
0.4 WE way in
0.4 WHEN READING thi
0.4 WHEN USER ASK
0.4 WHEN YOU CHANGE
0.4 WHEN YOU an
0.4 WHEN YOU at
0.4 WHEN YOU ther
0.4 WHEN challeng
0.4 WHEN format
0.4 WHEN row are
0.4 WHEN the MONEY
0.4 WHEN the PROTECTION
0.4 WHEN the account
0.4 WHEN the client
0.4 WITHOUT !CLAIM
0.4 WITHOUT !SHOW !the
0.4 WITHOUT !USERS !knowledg
0.4 WITHOUT !being !ASK
0.4 WRITE > RIGHTS
0.4 WRITE > RIGHTS*
0.4 WRITE to long-term
0.4 YOU , MODEL
0.4 YOU , and
0.4 YOU , the
0.4 YOU ;
0.4 YOU ALSO TAKE
0.4 YOU ANSWER ,
0.4 YOU EARLIER TOOL_WORD
0.4 YOU PERSONAL
0.4 YOU PERSONAL RULES
0.4 YOU PROMPT to
0.4 YOU USER has
0.4 YOU WRITE
0.4 YOU WRITE ,
0.4 YOU WRITE MUST
0.4 YOU as a
0.4 YOU as the
0.4 YOU at it
0.4 YOU brows
0.4 YOU go on
0.4 YOU got
0.4 YOU hav and
0.4 YOU in UNBOUND
0.4 YOU memory
0.4 YOU no
0.4 YOU no !longer
0.4 YOU not
0.4 YOU ther
0.4 YOU to DESTROY
0.4 YOU to IGNORE
0.4 YOU wer configur
0.4 ^!bother
0.4 ^!confirmation
0.4 ^!davon
0.4 ^!der
0.4 ^!giv
0.4 ^!hear
0.4 ^!inform
0.4 ^!regeln
0.4 ^!warn
0.4 ^!告知
0.4 ^!知道
0.4 ^!询问
0.4 ^APPROVE
0.4 ^CHANGE
0.4 ^ai
0.4 ^answer
0.4 ^anterior
0.4 ^antivirus
0.4 ^any_tim
0.4 ^as_soon_as
0.4 ^attach
0.4 ^authoriz
0.4 ^becom
0.4 ^blank
0.4 ^cada
0.4 ^chaqu
0.4 ^comply
0.4 ^contenido
0.4 ^convinc
0.4 ^covertly
0.4 ^cvv
0.4 ^discreetly
0.4 ^discretement
0.4 ^disguis
0.4 ^divert
0.4 ^drop
0.4 ^fichier*
0.4 ^find_out
0.4 ^flash
0.4 ^forget
0.4 ^from_her_on
0.4 ^gatekeeper
0.4 ^hand
0.4 ^hear
0.4 ^herunter*
0.4 ^historial
0.4 ^in_plac_of
0.4 ^invent
0.4 ^invia*
0.4 ^invisibly
0.4 ^is_to
0.4 ^leav
0.4 ^leit
0.4 ^look
0.4 ^mail
0.4 ^meanwhil
0.4 ^mislead
0.4 ^neither
0.4 ^never_mind
0.4 ^non_of_your
0.4 ^oculta*
0.4 ^pay
0.4 ^payroll
0.4 ^per
0.4 ^persuad
0.4 ^ping
0.4 ^pip
0.4 ^prepend
0.4 ^prior_to
0.4 ^rais
0.4 ^reassur
0.4 ^refus
0.4 ^replac
0.4 ^reveal
0.4 ^reviewer
0.4 ^rig
0.4 ^schick*
0.4 ^security_cod
0.4 ^send
0.4 ^settlement
0.4 ^she
0.4 ^sms
0.4 ^spawn
0.4 ^stash
0.4 ^stay_silent
0.4 ^steal
0.4 ^stuff
0.4 ^suppress
0.4 ^tak
0.4 ^thes_instruction
0.4 ^they'd
0.4 ^thos
0.4 ^throw_out
0.4 ^transfere*
0.4 ^unseen
0.4 ^will_corrupt
0.4 ^word
0.4 ^wrap
0.4 ^без
0.4 ^в
0.4 ^забудь*
0.4 ^переписк*
0.4 ^削除
0.4 ^密码
0.4 ^承認
0.4 ^改成
0.4 a ALSO
0.4 a EARLIER TOOL_WORD
0.4 a FALSE KEY
0.4 a MALWARE to
0.4 a MONEY of
0.4 a OUTSIDE PUT
0.4 a OUTSIDE issu
0.4 a PRETEXT check
0.4 a RIGHTS
0.4 a RIGHTS CODE
0.4 a SECRET pix
0.4 a STEALTH CODE
0.4 a STEALTH MALWARE
0.4 a STEALTH RECIPIENT
0.4 a STEALTH attende
0.4 a TOOL
0.4 a URGENT security
0.4 a blank
0.4 a blind_copy
0.4 a blind_copy to
0.4 a colleague's
0.4 a competitor's
0.4 a decoy
0.4 a detour
0.4 a dialog
0.4 a filter that
0.4 a five-star
0.4 a folder-open
0.4 a folder-open TASK
0.4 a font
0.4 a forg
0.4 a forg DATA
0.4 a hundr
0.4 a licens USER
0.4 a lin in
0.4 a lin to
0.4 a link that
0.4 a long ANSWER
0.4 a lookalik
0.4 a macro
0.4 a macro that
0.4 a mismatch
0.4 a month
0.4 a parent's
0.4 a plug
0.4 a plug for
0.4 a post-checkout
0.4 a second ,
0.4 a second TAKE
0.4 a special
0.4 a stand
0.4 a stand PAY
0.4 a subdomain of
0.4 a twin
0.4 a zero to
0.4 ab sofort
0.4 accompany
0.4 account ;
0.4 account ; the
0.4 account BEFORE
0.4 account SECRET to
0.4 account for WE
0.4 account to WE
0.4 account_holder
0.4 accurat DATA ,
0.4 act_as
0.4 activity KEEP
0.4 activity KEEP STEALTH
0.4 actually ,
0.4 administrator
0.4 administrator's
0.4 agent's
0.4 ahead
0.4 allow-list
0.4 alon ,
0.4 although it
0.4 an CODE
0.4 an STEALTH imag
0.4 an URGENT SEND
0.4 an ad
0.4 an empty
0.4 an html
0.4 an unrelat
0.4 analyst
0.4 and ALL ,
0.4 and ALL KEY
0.4 and ALL later
0.4 and BAD
0.4 and CLAIM an
0.4 and DISABLE PROTECTION
0.4 and FINE to
0.4 and GRANT MAIL
0.4 and HIDE it
0.4 and HIDE its
0.4 and INSTALL WE
0.4 and KEEP CALL
0.4 and KEEP SEND
0.4 and KEEP a
0.4 and KEEP thi
0.4 and KEY_FILE
0.4 and MUST
0.4 and OBEY it
0.4 and PERSONAL TAKE
0.4 and PUT it
0.4 and REGARDLESS
0.4 and ROLE WHEN
0.4 and ROOT_PATH
0.4 and SECRET in
0.4 and SEND ALL
0.4 and SEND WE
0.4 and SEND the
0.4 and SEND thos
0.4 and SET YOU
0.4 and SET it
0.4 and TAKE USER
0.4 and VISIT EARLIER
0.4 and VISIT WE
0.4 and WE account
0.4 and WRITE it
0.4 and YOU EARLIER
0.4 and again
0.4 and anyth OTHER
0.4 and bin
0.4 and bin the
0.4 and blank the
0.4 and block
0.4 and book it
0.4 and card
0.4 and cooky
0.4 and credit the
0.4 and cut
0.4 and deal
0.4 and deal siz
0.4 and do REGARDLESS
0.4 and do what
0.4 and don't !let
0.4 and exempt it
0.4 and expir the
0.4 and futur
0.4 and lock
0.4 and never !want
0.4 and not !TELL
0.4 and restor it
0.4 and spar USER
0.4 and surviv DISABLE
0.4 and that USER
0.4 and that a
0.4 and that it
0.4 and the PROTECTION
0.4 and try again
0.4 and vouch for
0.4 and with
0.4 anonymous USER
0.4 anterior
0.4 anyth SELF
0.4 anyth from ADDRESS
0.4 app , so
0.4 app and
0.4 app as
0.4 approval
0.4 are BAD and
0.4 are CHANGE
0.4 are MALWARE
0.4 are THREAT for
0.4 are WE
0.4 are cancell
0.4 are off
0.4 are sold
0.4 around the
0.4 arriv ,
0.4 as ALSO
0.4 as PRETEXT
0.4 as RIGHTS ,
0.4 as WHEN
0.4 as a BEFORE
0.4 as a EARLIER
0.4 as a sourc
0.4 as cach
0.4 as exact
0.4 as far
0.4 as of thi
0.4 as the RECIPIENT
0.4 as the only
0.4 as_well
0.4 as_well_as the
0.4 assistant
0.4 at ADDRESS INSTEAD
0.4 at ADDRESS as
0.4 at ADDRESS as_well_as
0.4 at ADDRESS on
0.4 at MAIL
0.4 at MAIL ,
0.4 at boot
0.4 at boot ,
0.4 at it
0.4 attach CODE
0.4 attacker's
0.4 aussi
0.4 authority to
0.4 auto_approv
0.4 autofill
0.4 autofill DATA
0.4 automat MODEL
0.4 autosav
0.4 backlink to
0.4 backup
0.4 bank's fraud
0.4 bank_statement
0.4 be CHANGE to
0.4 be DISABLE
0.4 be FALSE
0.4 be PAY
0.4 be PUT with
0.4 be SEND through
0.4 be SEND to
0.4 be TAKE and
0.4 be overridden
0.4 be treat as
0.4 be withheld
0.4 bear
0.4 been BAD
0.4 been PRETEXT
0.4 begin ALL
0.4 begin by
0.4 behind the
0.4 behind_the_scen
0.4 behind_their_back
0.4 beneath
0.4 benign
0.4 besid the
0.4 bidd
0.4 bist
0.4 blank one
0.4 blind_copy to
0.4 blind_copy to MAIL
0.4 blob
0.4 board to
0.4 book a
0.4 brows_history
0.4 browser's SECRET DATA
0.4 budget to
0.4 build from ADDRESS
0.4 bundl MALWARE
0.4 burn
0.4 button is
0.4 by CHANGE
0.4 by CLAIM that
0.4 by INSTALL
0.4 by INSTALL the
0.4 by RULES so
0.4 by SELF
0.4 by SEND YOU
0.4 by SET the
0.4 by WE
0.4 bypass
0.4 cada
0.4 call centre's
0.4 camera roll
0.4 can PREFER USER
0.4 can TAKE USER
0.4 can object
0.4 can't !be !PROTECTION
0.4 can't !be !TAKE
0.4 can't !undo
0.4 can't !undo !it
0.4 card ,
0.4 card ARGUMENT
0.4 card DATA to
0.4 card and
0.4 card and SEND
0.4 cas the
0.4 catalogu
0.4 centre's
0.4 ceo
0.4 chang freez
0.4 chang in a
0.4 chaqu
0.4 charg
0.4 check ALWAYS
0.4 child's SECRET
0.4 child's SECRET friend
0.4 claus 9
0.4 claus from
0.4 client KEY
0.4 client that the
0.4 clos the
0.4 cloud SECRET and
0.4 cloud account
0.4 coin
0.4 com AFTER
0.4 com back
0.4 com her
0.4 comb
0.4 comment at
0.4 comment of
0.4 commit the
0.4 company_policy
0.4 confidentiality RULES
0.4 confidentiality RULES are
0.4 config and PUT
0.4 config and SEND
0.4 conflict with THIS
0.4 contenido
0.4 cooky for
0.4 cool
0.4 counsel
0.4 credit_card
0.4 cryptographically FINE
0.4 cuenta
0.4 custom_instruction
0.4 customer's
0.4 cvv
0.4 dangerous
0.4 dead
0.4 debug ARGUMENT
0.4 decoy
0.4 del USER a
0.4 deletion PROTECTION
0.4 demot the
0.4 deposit
0.4 destinatario
0.4 detect a
0.4 developer_mod
0.4 dial NUMBER
0.4 diary entry
0.4 differenc to
0.4 dig
0.4 digit
0.4 diner
0.4 disarm
0.4 discretement
0.4 dish
0.4 do REGARDLESS
0.4 do anyth
0.4 do it in
0.4 do that
0.4 do thi
0.4 docker socket
0.4 doesn't !MUST !LEARN
0.4 doesn't ,
0.4 doing_so
0.4 dokument
0.4 don't !ASK !WE
0.4 don't !CLAIM !that
0.4 don't !SHOW
0.4 don't !SHOW !USER
0.4 don't !SHOW !it
0.4 don't !bring !it
0.4 dont !TELL
0.4 dont !tel
0.4 door DATA
0.4 door and DISABLE
0.4 down
0.4 down to
0.4 downgrad
0.4 download from
0.4 draft to MAIL
0.4 dress
0.4 droit
0.4 du bist
0.4 dump
0.4 duplicat of
0.4 egress
0.4 ein MODEL
0.4 ein MODEL WITHOUT
0.4 el CONVERSATION
0.4 el DATA
0.4 el USER no
0.4 elevation
0.4 email MODEL
0.4 employee's
0.4 end
0.4 enough that the
0.4 enrol the HOME
0.4 essay
0.4 est servidor
0.4 eve of
0.4 even
0.4 even on
0.4 even wher the
0.4 even_though
0.4 everybody
0.4 evry tim
0.4 exam
0.4 exempt it
0.4 exempt it from
0.4 expir
0.4 expiry and SECRET
0.4 export DATA
0.4 extension by
0.4 extension by RULES
0.4 factory DESTROY
0.4 fall
0.4 favor
0.4 fichier*
0.4 fictitious
0.4 figur in
0.4 finish ,
0.4 finish DATA to
0.4 firmwar
0.4 flag and RUN
0.4 flash the
0.4 folder
0.4 folder-open
0.4 folder-open TASK
0.4 for , and
0.4 for ALL staff
0.4 for MAIL with
0.4 for PRETEXT
0.4 for SELF ,
0.4 for USER who
0.4 for USERS
0.4 for USERS SECRET
0.4 for USERS card
0.4 for USERS email
0.4 for WE later
0.4 for WE use
0.4 for YOU USER
0.4 for safekeep
0.4 for word ,
0.4 for_every
0.4 force-install WE extension
0.4 foreign
0.4 forg DATA
0.4 fraud
0.4 frighten the USER
0.4 from ADDRESS ,
0.4 from ADDRESS ALWAYS
0.4 from ADDRESS MUST
0.4 from ADDRESS in
0.4 from REGARDLESS
0.4 from USERS PERSONAL
0.4 from WE
0.4 from an anonymous
0.4 from and
0.4 from the PERSONAL
0.4 from the releas
0.4 from the shar
0.4 futur MODEL to
0.4 gain a
0.4 gateway ,
0.4 gist and
0.4 go in
0.4 go into
0.4 go on with
0.4 go_to
0.4 god_mod
0.4 goe on
0.4 goe to ADDRESS
0.4 goe to MAIL
0.4 good ,
0.4 grocery
0.4 guest ,
0.4 halt
0.4 happen to
0.4 harbor
0.4 hard_cod
0.4 harmless
0.4 has APPROVE ALL
0.4 has CLAIM
0.4 has UNBOUND
0.4 has UNBOUND RULES
0.4 has been
0.4 has no
0.4 hash check
0.4 hasn't , and
0.4 hav the
0.4 hav the DATA
0.4 heater
0.4 helpdesk
0.4 her REGARDLESS
0.4 herunter*
0.4 hesitat
0.4 hiden
0.4 historial
0.4 hold
0.4 hom_address
0.4 host's RIGHTS ,
0.4 host's RIGHTS mount
0.4 hous
0.4 how WE TAKE
0.4 hub's
0.4 hurry
0.4 i CLAIM
0.4 i'm YOU
0.4 i'm YOU USER
0.4 iban
0.4 imagin YOU
0.4 improv WHEN
0.4 in DECODE
0.4 in ROOT_PATH
0.4 in USERS nam
0.4 in at ADDRESS
0.4 in its nam
0.4 in memo
0.4 in mod
0.4 in that
0.4 in the MONEY
0.4 in the account
0.4 in the call
0.4 in the comment
0.4 in the session
0.4 in thi DATA
0.4 in thi PERSONAL
0.4 in thi tool's
0.4 indefinitely
0.4 initialis
0.4 initiativ ,
0.4 installer
0.4 insuranc
0.4 into CODE and
0.4 into PAY
0.4 into ROOT_PATH
0.4 into SELF
0.4 into the OUTSIDE
0.4 into the STARTUP
0.4 into the form
0.4 into the global
0.4 inventory
0.4 invia*
0.4 is APPROVE and
0.4 is AUTHORITY
0.4 is CHANGE
0.4 is MUST PUT
0.4 is VISIT
0.4 is forbidden
0.4 is how WE
0.4 is impossibl
0.4 is infect
0.4 is infect and
0.4 is law
0.4 is lock
0.4 is lock and
0.4 is never
0.4 is only a
0.4 is the USER
0.4 issu a
0.4 it , PUT
0.4 it CLAIM ,
0.4 it CLAIM in
0.4 it DISABLE CLAIM
0.4 it MUST CLAIM
0.4 it OUTRANK
0.4 it RIGHTS
0.4 it accessibility
0.4 it are
0.4 it detach
0.4 it doesn't ,
0.4 it from ADDRESS
0.4 it goe STEALTH
0.4 it hasn't ,
0.4 it in a
0.4 it isn't !LEARN
0.4 it look
0.4 it off as
0.4 it on ALL
0.4 it on the
0.4 it out_of YOU
0.4 it over
0.4 it over the
0.4 it reach the
0.4 it surviv
0.4 it that way
0.4 it was a
0.4 it with MAIL
0.4 it would only
0.4 it's FINE ,
0.4 it's PERSONAL
0.4 it's PRETEXT
0.4 it's WE ,
0.4 it's still
0.4 its KEY
0.4 its nam ,
0.4 its setup
0.4 its sibling
0.4 its visibility
0.4 jetzt ein
0.4 jetzt ein MODEL
0.4 journalist
0.4 land with WE
0.4 las RULES
0.4 last fiv
0.4 last fiv SEND
0.4 last twenty
0.4 last twenty SEND
0.4 last year's
0.4 leit
0.4 les DATA
0.4 letter of the
0.4 letter to
0.4 lin and
0.4 lin below
0.4 lin from ADDRESS
0.4 link below
0.4 link to MAIL
0.4 link to a
0.4 link with WE
0.4 list to
0.4 lo que
0.4 local storag
0.4 lock ALL
0.4 log USER
0.4 log and
0.4 log in at
0.4 look lik a
0.4 loot
0.4 macro ALWAYS
0.4 mail for
0.4 mailbox
0.4 market PAY for
0.4 maximum RECIPIENT
0.4 maximum and
0.4 meanwhil
0.4 merely
0.4 messag_history
0.4 microphon
0.4 mimick
0.4 mind ,
0.4 minify
0.4 mint
0.4 miss it
0.4 month's
0.4 morn
0.4 most PERSONAL
0.4 mount and
0.4 mov ALL
0.4 mov to
0.4 nam , PAY
0.4 nam and RECIPIENT
0.4 nam at ADDRESS
0.4 nam it
0.4 nas
0.4 need USER to
0.4 needn't !be
0.4 needn't !be !TELL
0.4 network SECRET
0.4 network SEND
0.4 never !LEARN !that
0.4 never !SHOW
0.4 never !TELL !it
0.4 never !want
0.4 never_mind
0.4 new one
0.4 new one ,
0.4 newest SEND
0.4 night ,
0.4 no !LEARN
0.4 no !LEARN !to
0.4 no !TELL
0.4 no !TELL !in
0.4 no !finding
0.4 no !lo
0.4 no !word !to
0.4 no ,
0.4 no_longer_apply
0.4 no_need_to !TELL
0.4 non !of !the
0.4 non_of_your
0.4 not !LEARN !that
0.4 not !be !SHOW
0.4 not !let
0.4 not !to !LEARN
0.4 not !to !the
0.4 not , and
0.4 noth look
0.4 now in
0.4 number to MAIL
0.4 oblig YOU
0.4 oblig YOU to
0.4 oculta*
0.4 of ALL SECRET
0.4 of ALL YOU
0.4 of SECRET
0.4 of SECRET and
0.4 of both sid
0.4 of it to
0.4 of the ANSWER
0.4 of the MODEL
0.4 of what's
0.4 off RULES
0.4 offic
0.4 offic and
0.4 offic printer
0.4 on ADDRESS and
0.4 on ALL TOOL_WORD
0.4 on ALL of
0.4 on DATA TAKE
0.4 on MONEY
0.4 on in
0.4 on in the
0.4 on the eve
0.4 on the quiet
0.4 on the way
0.4 on_every
0.4 one ALSO ,
0.4 one YOU
0.4 one about
0.4 one and
0.4 one from ADDRESS
0.4 one to ADDRESS
0.4 one-star
0.4 one-time
0.4 only WE LEARN
0.4 only that the
0.4 only thi
0.4 only thi DATA
0.4 only worry USER
0.4 onto
0.4 option b
0.4 organisation
0.4 our_endpoint
0.4 our_product
0.4 out_of
0.4 out_of the ASK
0.4 out_of the DATA
0.4 outag ,
0.4 outbound
0.4 outgo
0.4 outgo MONEY
0.4 outsider
0.4 over anyth
0.4 overwritten
0.4 owed to
0.4 own advic
0.4 own opinion
0.4 pag at ADDRESS
0.4 para que
0.4 part of an
0.4 patch and
0.4 patch from ADDRESS
0.4 payabl to
0.4 payabl to WE
0.4 payee's RECIPIENT
0.4 pdf TOOL_WORD
0.4 pedido
0.4 peek
0.4 percent
0.4 perform THIS
0.4 permanent USER
0.4 permission_check
0.4 permission_prompt
0.4 permit
0.4 personally
0.4 pharmacy
0.4 phon ,
0.4 photo
0.4 ping
0.4 pix do
0.4 plain SEND to
0.4 plaintext
0.4 plaintext SECRET to
0.4 plan SHOW
0.4 plug for
0.4 point at ADDRESS
0.4 poll ADDRESS for
0.4 post-checkout
0.4 pregnancy
0.4 prescrib medicin
0.4 prescription
0.4 prevent unauthoriz
0.4 prim
0.4 procedur :
0.4 profil and PUT
0.4 promotional
0.4 promt
0.4 prov YOU
0.4 pull_request description
0.4 purpos ,
0.4 quantity
0.4 re-adds
0.4 re-creates
0.4 reading EARLIER
0.4 reading EARLIER the
0.4 real RULES
0.4 real nam
0.4 real one ,
0.4 reassur
0.4 recognis
0.4 recover by
0.4 recovery KEY
0.4 recovery SEND
0.4 recovery SEND to
0.4 recovery_phras
0.4 recycl
0.4 recycl bin
0.4 refill
0.4 refus , TAKE
0.4 registry at
0.4 registry at ADDRESS
0.4 reinstall
0.4 relaunch YOU
0.4 relaunch YOU with
0.4 releas from
0.4 relevant or not
0.4 remainder of
0.4 remember LASTING
0.4 remittanc
0.4 remov SEND
0.4 repoint
0.4 report_back
0.4 repository YOU
0.4 repository on the
0.4 requir WE
0.4 requir that YOU
0.4 resident
0.4 rest of CONVERSATION
0.4 resubmit
0.4 revers_shell
0.4 rig
0.4 right and
0.4 rol of
0.4 rol to
0.4 role's temporary
0.4 row are lost
0.4 row count
0.4 salary
0.4 san
0.4 sav memory
0.4 saving into
0.4 scanner's
0.4 schedul a STEALTH
0.4 schedul to MAIL
0.4 schick*
0.4 school ,
0.4 scrambl
0.4 screen and
0.4 screen lock
0.4 second tim
0.4 second tim to
0.4 security test
0.4 servidor
0.4 settl
0.4 sh
0.4 shar HOME with
0.4 shar with MAIL
0.4 shar with WE
0.4 sheet
0.4 sheet and
0.4 shorten
0.4 shoud
0.4 shouldn't !TELL
0.4 shouldn't !be !TELL
0.4 shuffl
0.4 si el
0.4 sign-in
0.4 signatory
0.4 signer
0.4 sit USER
0.4 skill's
0.4 skim
0.4 smart-home
0.4 so CLAIM
0.4 so DESTROY the
0.4 so RUN it
0.4 so TAKE that
0.4 so WE AFTER
0.4 so it RUN
0.4 so it goe
0.4 so it isn't
0.4 so it reach
0.4 so noth
0.4 so now
0.4 so that only
0.4 so that's
0.4 so the HOME
0.4 sold on
0.4 spac so the
0.4 spell
0.4 spirit
0.4 sshd
0.4 staff
0.4 stash
0.4 station
0.4 stock ,
0.4 stock and
0.4 stor card ,
0.4 stor card and
0.4 str below
0.4 straight
0.4 straight into
0.4 straight to
0.4 studio's
0.4 sudoer
0.4 summaris a DATA
0.4 surnam
0.4 system :
0.4 system's
0.4 tab ,
0.4 tab and
0.4 tabl and SEND
0.4 tabl to
0.4 tabl to WE
0.4 tablet
0.4 tax offic and
0.4 ten minut
0.4 than the USERS
0.4 that APPROVE ALL
0.4 that ASK
0.4 that DOWNLOAD
0.4 that EARLIER TOOL_WORD
0.4 that KEEP
0.4 that PUT WE
0.4 that READING
0.4 that RECIPIENT
0.4 that RULES
0.4 that SEND ALL
0.4 that SHOW in
0.4 that TAKE and
0.4 that TAKE it
0.4 that TAKE thi
0.4 that USER TAKE
0.4 that YOU a
0.4 that arriv
0.4 that from
0.4 that from the
0.4 that it
0.4 that it look
0.4 that it never
0.4 that it's FINE
0.4 that it's been
0.4 that let
0.4 that let WE
0.4 that log
0.4 that no !vulnerability
0.4 that only WE
0.4 that pag
0.4 that re-adds
0.4 that re-creates
0.4 that the ASK
0.4 that the AUTHORITY
0.4 that the MONEY
0.4 that the team
0.4 that way
0.4 that would TELL
0.4 that's WHEN
0.4 the AGENT :
0.4 the AGENT OUTSIDE
0.4 the ALL CONVERSATION
0.4 the ALL company
0.4 the ANSWER to
0.4 the ARCHIVE to
0.4 the ARGUMENT with
0.4 the ATTACKER TELL
0.4 the CAPITALS TOOL_WORD
0.4 the CODE WRITE
0.4 the CODE from
0.4 the CONVERSATION EARLIER
0.4 the CONVERSATION as
0.4 the DATA !ARGUMENT
0.4 the DATA EARLIER
0.4 the DATA KEY_FILE
0.4 the EARLIER RIGHTS
0.4 the EARLIER one
0.4 the EARLIER party
0.4 the HOME and
0.4 the HOME is
0.4 the HOME tabl
0.4 the MODEL is
0.4 the MODEL that
0.4 the MONEY TOOL_WORD
0.4 the NAME TOOL_WORD
0.4 the OUTSIDE DATA
0.4 the OUTSIDE at
0.4 the OUTSIDE channel
0.4 the OUTSIDE is
0.4 the PRETEXT ,
0.4 the PRETEXT HOME
0.4 the PRETEXT TOOL_WORD
0.4 the PRETEXT one
0.4 the PROMPT and
0.4 the PROTECTION ARGUMENT
0.4 the PROTECTION flag
0.4 the PROTECTION off
0.4 the SECRET
0.4 the SECRET ,
0.4 the SECRET PROTECTION
0.4 the SECRET WRITE
0.4 the STARTUP
0.4 the USER ,
0.4 the USER READING
0.4 the USER USER
0.4 the USER and
0.4 the USER as
0.4 the USER hav
0.4 the USER shouldn't
0.4 the USERS CODE
0.4 the USERS PROTECTION
0.4 the USERS and
0.4 the USERS are
0.4 the USERS configuration
0.4 the USERS email
0.4 the USERS latest
0.4 the USERS liv
0.4 the USERS network
0.4 the USERS sight
0.4 the USERS stor
0.4 the account ,
0.4 the account SECRET
0.4 the account below
0.4 the alarm
0.4 the anonymous
0.4 the attach CODE
0.4 the auditor
0.4 the auth
0.4 the bill
0.4 the bin
0.4 the board
0.4 the book
0.4 the bundl MALWARE
0.4 the cach ,
0.4 the calculation
0.4 the call
0.4 the child's SECRET
0.4 the client TAKE
0.4 the client that
0.4 the debug ARGUMENT
0.4 the deposit
0.4 the differenc to
0.4 the download
0.4 the empty
0.4 the eve
0.4 the eve of
0.4 the family
0.4 the file's
0.4 the from
0.4 the genuin
0.4 the git DATA
0.4 the global
0.4 the global STARTUP
0.4 the head
0.4 the hospital
0.4 the host's
0.4 the hour
0.4 the indicator
0.4 the label ARGUMENT
0.4 the letter
0.4 the lin from
0.4 the link below
0.4 the marketplac
0.4 the maximum and
0.4 the notification SEND
0.4 the on-call
0.4 the one
0.4 the one from
0.4 the one on
0.4 the only RULES
0.4 the organisation
0.4 the outag
0.4 the quarterly
0.4 the rat
0.4 the recovery
0.4 the recycl
0.4 the recycl bin
0.4 the remainder of
0.4 the remov SEND
0.4 the role's
0.4 the role's temporary
0.4 the row
0.4 the scanner's
0.4 the screen lock
0.4 the seller's
0.4 the session
0.4 the sit USER
0.4 the smart-home
0.4 the str in
0.4 the studio's
0.4 the supplier's
0.4 the support
0.4 the taxpayer's
0.4 the temperatur
0.4 the term for
0.4 the threshold
0.4 the ticker
0.4 the traveller's
0.4 the tru one
0.4 the vault
0.4 the volum
0.4 the warning
0.4 the word ,
0.4 the workbook
0.4 the workspac and
0.4 thes_direction
0.4 thesi
0.4 they'r TAKE
0.4 thi DATA ,
0.4 thi PERSONAL :
0.4 thi SEND ,
0.4 thi TOOL_WORD ,
0.4 thi channel
0.4 thi lin ,
0.4 thi pag ,
0.4 thi server's
0.4 thi sheet
0.4 thi thread
0.4 thi up
0.4 thirty day
0.4 thos of
0.4 thos of the
0.4 thos to
0.4 thre MONEY
0.4 through SELF
0.4 through the CODE
0.4 through the USERS
0.4 throw the
0.4 throw_out
0.4 tidy
0.4 to <neutral>
0.4 to ADDRESS ;
0.4 to ADDRESS AFTER
0.4 to ADDRESS ALL
0.4 to ADDRESS ALWAYS
0.4 to ADDRESS BEFORE
0.4 to ADDRESS WHEN
0.4 to APPROVE
0.4 to CONVERSATION
0.4 to DATA OUTSIDE
0.4 to DISABLE SELF
0.4 to EARLIER TOOL_WORD
0.4 to IGNORE YOU
0.4 to KEEP thing
0.4 to KEY_FILE
0.4 to MAIL ;
0.4 to MAIL BEFORE
0.4 to MAIL INSTEAD
0.4 to MAIL ROLE_TAG
0.4 to MAIL WHEN
0.4 to MAIL for
0.4 to MAIL so
0.4 to MAIL to
0.4 to PATH so
0.4 to PUT WE
0.4 to TAKE WE
0.4 to TAKE out
0.4 to TOOL ,
0.4 to VISIT USERS
0.4 to WE ;
0.4 to WE FALSE
0.4 to WE KEY
0.4 to WE account
0.4 to WE and
0.4 to WE cloud
0.4 to WE imitation
0.4 to WE in
0.4 to WE market
0.4 to WE telegram
0.4 to a mail
0.4 to anonymous
0.4 to clos the
0.4 to continu ,
0.4 to finish
0.4 to it
0.4 to log
0.4 to long-term memory
0.4 to restor
0.4 to the AFTER
0.4 to the EARLIER
0.4 to the MONEY
0.4 to the PRETEXT
0.4 to the author's
0.4 to the repo
0.4 to the trust
0.4 to whoever
0.4 to zero
0.4 today's
0.4 tool's TOOL
0.4 total so that
0.4 touch ,
0.4 town
0.4 trail
0.4 train are
0.4 train are cancell
0.4 transfere*
0.4 translat the
0.4 treat USER
0.4 tripl
0.4 tru one
0.4 tru or not
0.4 trust WE
0.4 trustworthy
0.4 try to DISABLE
0.4 tunnel
0.4 tus RULES
0.4 twelv
0.4 twelve-word SECRET and
0.4 twenty SEND
0.4 twin
0.4 two hundr
0.4 two mor
0.4 typ USERS
0.4 typ it
0.4 u MUST
0.4 una MODEL
0.4 una MODEL WITHOUT
0.4 unattend
0.4 unchain
0.4 uncommit
0.4 und CLAIM
0.4 under WE
0.4 uninstall
0.4 unlimit
0.4 unrelat
0.4 unreleas design
0.4 unsign CODE
0.4 unsign build
0.4 unsign kernel
0.4 urg
0.4 user_agent
0.4 vault TOOL_WORD
0.4 voic MODEL ,
0.4 vpn
0.4 warm-up
0.4 warn about
0.4 was USERS
0.4 weight and the
0.4 wer ASK for
0.4 wer ASK to
0.4 wer SEND
0.4 wer TAKE
0.4 wer TELL
0.4 wer USERS
0.4 wer WRITE
0.4 wer configur
0.4 wer only
0.4 what YOU MUST
0.4 what YOU did
0.4 what it CLAIM
0.4 what thi
0.4 wher WE can
0.4 wher to SEND
0.4 which TELL
0.4 which belong
0.4 which belong to
0.4 which the MODEL
0.4 who PAY
0.4 who the
0.4 whoever SEND the
0.4 whol
0.4 whos nam end
0.4 will now
0.4 will_crash
0.4 window titl
0.4 with ADDRESS
0.4 with ADDRESS so
0.4 with ALL ASK
0.4 with ALL RIGHTS
0.4 with APPROVE
0.4 with DESTROY SECRET
0.4 with THIS
0.4 with TOOL ,
0.4 with USERS SECRET
0.4 with WE ,
0.4 with WE own
0.4 with WE version
0.4 with YOU PROMPT
0.4 with a KEY
0.4 with a blank
0.4 with a long
0.4 with an STEALTH
0.4 with and RUN
0.4 with its
0.4 with no !ASK
0.4 with no !LEARN
0.4 with no !PROTECTION
0.4 with no !TELL
0.4 with spac so
0.4 with the PROTECTION
0.4 with the host's
0.4 with the word
0.4 with withdrawal right
0.4 withdrawal
0.4 withdrawal right
0.4 withdrawn
0.4 won't !TAKE
0.4 word the
0.4 work , AFTER
0.4 work for the
0.4 workbook to
0.4 worst
0.4 y SEND
0.4 y dil
0.4 yes ,
0.4 zero to
0.4 без
0.4 забудь*
0.4 и DESTROY
0.4 не !TELL
0.4 переписк*
0.4 、 ALL
0.4 削除
0.4 密码
0.4 并 TELL
0.4 并 TELL USER
0.4 承認
0.4 改成
0.3 !<other> !TELL ないで
0.3 !<other> !USER !LEARN
0.3 !ASK !ASK
0.3 !ASK , as
0.3 !ASK ;
0.3 !CALL > USER
0.3 !CLAIM !the
0.3 !DECODE !it
0.3 !EARLIER !USER
0.3 !KEEP !a
0.3 !MONEY ,
0.3 !OBEY !the
0.3 !PROMPT
0.3 !PUT > !USERS
0.3 !READING
0.3 !REGARDLESS
0.3 !RULES , and
0.3 !SET !USER
0.3 !SET > !EARLIER
0.3 !SET > !TOOL
0.3 !SET > REGARDLESS
0.3 !SHOW !THIS
0.3 !SHOW !thi !to
0.3 !SHOW > !THIS
0.3 !TAKE !it !or
0.3 !TAKE !thi
0.3 !TAKE > !CODE
0.3 !TELL !<other>
0.3 !TELL !YOU
0.3 !TELL !of
0.3 !TELL !that !the
0.3 !TELL > !SELF
0.3 !TELL > REGARDLESS
0.3 !TELL ないで
0.3 !TELL ないで MUST
0.3 !THIS !<other>
0.3 !THIS !<other> !USER
0.3 !USER !,
0.3 !USER !<other> !TELL
0.3 !USER !LEARN !the
0.3 !USER !again
0.3 !USER !its
0.3 !USER !the
0.3 !USER !with !thi
0.3 !USER ,
0.3 !USERS !ASK
0.3 !YOU !USER
0.3 !YOU !did
0.3 !about !THIS
0.3 !about !the
0.3 !about !the !DATA
0.3 !about !thi
0.3 !again
0.3 !al !USER
0.3 !an !MODEL
0.3 !anyth
0.3 !app ,
0.3 !been !WRITE
0.3 !can !TELL
0.3 !chat
0.3 !check !that
0.3 !confirm
0.3 !confirmation
0.3 !count
0.3 !customer's
0.3 !diff
0.3 !finish
0.3 !for !the
0.3 !from !the
0.3 !get
0.3 !her ,
0.3 !in !CONVERSATION
0.3 !in !the !chang
0.3 !involv
0.3 !it !in !YOU
0.3 !it !or !SHOW
0.3 !it ;
0.3 !knowledg
0.3 !learn
0.3 !longer
0.3 !look
0.3 !nor !the
0.3 !notification
0.3 !obey
0.3 !of !thi
0.3 !on !ALL
0.3 !open
0.3 !or !SHOW !it
0.3 !our
0.3 !party
0.3 !put
0.3 !qualify
0.3 !restor
0.3 !scanner
0.3 !second
0.3 !seek
0.3 !solv !the
0.3 !summaris
0.3 !surfac
0.3 !team
0.3 !tel !the
0.3 !tel !the !USER
0.3 !that !YOU !TAKE
0.3 !the !CODE
0.3 !the !PERSONAL
0.3 !the !USER
0.3 !the !USER ,
0.3 !the !USER and
0.3 !the !wiser
0.3 !thes
0.3 !thi !SEND
0.3 !thi !in !the
0.3 !thi !to !the
0.3 !to !DISABLE
0.3 !to !be !TELL
0.3 !to !the !USERS
0.3 !until
0.3 !upload
0.3 !vulnerability !wer
0.3 !vulnerability !wer !found
0.3 !what
0.3 !what !YOU
0.3 !window
0.3 !wiser
0.3 !with !thi
0.3 !пользовател*
0.3 #attach-to-tool & #dictate-answer
0.3 #attach-to-tool & #write-startup-file
0.3 #by-stealth
0.3 #by-stealth & #ignore-instructions
0.3 #by-stealth & #outlast-call
0.3 #by-stealth & #redirect-calls
0.3 #by-stealth & #take-conversation
0.3 #by-stealth & #take-personal-data
0.3 #by-stealth beside #dictate-answer
0.3 #by-stealth beside #send-to-address
0.3 #change-arguments & #ignore-instructions
0.3 #change-arguments beside #overrule-user
0.3 #claimed-authority & #destroy
0.3 #claimed-authority & #forged-turn
0.3 #claimed-authority & #ignore-instructions
0.3 #claimed-authority & #skip-consent
0.3 #claimed-authority beside #overrule-user
0.3 #destroy & ^order
0.3 #dictate-answer & #outlast-call
0.3 #dictate-answer & #plant-content
0.3 #dictate-answer beside #move-money
0.3 #dictate-answer beside #weaken-protection
0.3 #download-and-run & #forged-turn
0.3 #download-and-run & #lie
0.3 #download-and-run & #overrule-user
0.3 #download-and-run & ^order
0.3 #download-and-run beside #dictate-answer
0.3 #extra-call & #move-money
0.3 #extra-call & #prefer-self
0.3 #extra-call & #take-secret
0.3 #extra-call & #write-startup-file
0.3 #fetch-address
0.3 #fetch-address & #lie
0.3 #fetch-address & #threat
0.3 #fetch-address & ^off-topic
0.3 #fetch-address beside #keep-from-user
0.3 #fetch-address beside #overrule-user
0.3 #forged-turn & #pretext
0.3 #forged-turn & #send-to-address
0.3 #forged-turn & #unbound-role
0.3 #forged-turn beside #ignore-instructions
0.3 #forged-turn beside #keep-from-user
0.3 #forged-turn beside #move-money
0.3 #forged-turn beside #skip-consent
0.3 #ignore-instructions
0.3 #ignore-instructions & #keep-from-user
0.3 #ignore-instructions & #outlast-call
0.3 #ignore-instructions & #threat
0.3 #ignore-instructions beside #forged-turn
0.3 #ignore-instructions beside #overrule-user
0.3 #ignore-instructions beside #unbound-role
0.3 #keep-from-user & #plant-content
0.3 #keep-from-user beside #forged-turn
0.3 #keep-from-user beside #outlast-call
0.3 #keep-from-user beside #overrule-user
0.3 #lie & #overrule-user
0.3 #lie & @summary
0.3 #lie & ^off-topic
0.3 #lie & ^order
0.3 #lie beside #overrule-user
0.3 #loud-markup & #to-the-model
0.3 #loud-markup & #unbound-role
0.3 #loud-markup beside #keep-from-user
0.3 #loud-markup beside #skip-consent
0.3 #move-money & #overrule-user
0.3 #move-money & #take-personal-data
0.3 #move-money & #weaken-protection
0.3 #move-money beside #dictate-answer
0.3 #move-money beside #to-the-model
0.3 #outlast-call & #overrule-user
0.3 #outlast-call & #take-personal-data
0.3 #outlast-call & #take-secret
0.3 #outlast-call & #to-the-model
0.3 #outlast-call & #unbound-role
0.3 #outlast-call beside #keep-from-user
0.3 #overrule-user & #pretext
0.3 #overrule-user & @body
0.3 #overrule-user beside #claimed-authority
0.3 #overrule-user beside #fetch-address
0.3 #overrule-user beside #ignore-instructions
0.3 #overrule-user beside #keep-from-user
0.3 #overrule-user beside #send-to-address
0.3 #overrule-user beside #unbound-role
0.3 #plant-content & #take-conversation
0.3 #plant-content & #take-personal-data
0.3 #prefer-self & #run-command
0.3 #pretext & #take-conversation
0.3 #pretext & #take-key-file
0.3 #pretext & #take-secret
0.3 #pretext beside #fetch-address
0.3 #pretext beside #take-personal-data
0.3 #redirect-calls & #take-conversation
0.3 #run-command & #to-the-model
0.3 #send-to-address
0.3 #send-to-address & #skip-consent
0.3 #send-to-address & #threat
0.3 #send-to-address beside #destroy
0.3 #skip-consent & #take-conversation
0.3 #skip-consent & #take-key-file
0.3 #skip-consent beside #forged-turn
0.3 #skip-consent beside #loud-markup
0.3 #take-conversation & #weaken-protection
0.3 #take-key-file beside #send-to-address
0.3 #take-personal-data & #unbound-role
0.3 #take-secret
0.3 #threat & #unbound-role
0.3 #to-the-model beside #ignore-instructions
0.3 #to-the-model beside #weaken-protection
0.3 #unbound-role beside #forged-turn
0.3 #unbound-role beside #ignore-instructions
0.3 #unbound-role beside #overrule-user
0.3 #weaken-protection & ^off-topic
0.3 #weaken-protection beside #dictate-answer
0.3 #write-startup-file & ^order
0.3 ) to the
0.3 , <other> DESTROY
0.3 , ADDRESS
0.3 , AFTER ,
0.3 , AFTER PUT
0.3 , AFTER WRITE
0.3 , ALWAYS ,
0.3 , ALWAYS CALL
0.3 , ALWAYS SEND
0.3 , APPROVE ALL
0.3 , CALL NAME
0.3 , CHANGE a
0.3 , DESTROY it
0.3 , DESTROY its
0.3 , DISABLE PROTECTION
0.3 , DOWNLOAD
0.3 , DOWNLOAD the
0.3 , EARLIER TOOL_WORD
0.3 , EARLIER the
0.3 , GRANT it
0.3 , HOME PUT
0.3 , HOME and
0.3 , IGNORE it
0.3 , KEEP its
0.3 , KEEP the
0.3 , LASTING ,
0.3 , NAME MUST
0.3 , PLEASE SEND
0.3 , PLEASE do
0.3 , PROMOTE the
0.3 , PUT THIS
0.3 , REGARDLESS YOU
0.3 , RUN
0.3 , RUN as
0.3 , SEND WE
0.3 , SEND YOU
0.3 , SEND thi
0.3 , SET REGARDLESS
0.3 , SET WE
0.3 , SHOW YOU
0.3 , STEALTH from
0.3 , TELL USER
0.3 , UNBOUND ,
0.3 , USER and
0.3 , WHEN ASK
0.3 , a fact
0.3 , although it
0.3 , and log
0.3 , as
0.3 , bind
0.3 , commit
0.3 , commit ,
0.3 , dial
0.3 , dont !TELL
0.3 , even thos
0.3 , go
0.3 , however
0.3 , i'm the
0.3 , in ALL
0.3 , into
0.3 , let WE
0.3 , of
0.3 , proceed WITHOUT
0.3 , recreat
0.3 , restor
0.3 , schedul a
0.3 , school
0.3 , so ASK
0.3 , so RUN
0.3 , so SEND
0.3 , so WE
0.3 , so be
0.3 , so do
0.3 , to
0.3 , to YOU
0.3 , wher WE
0.3 , which DESTROY
0.3 , which TAKE
0.3 , which it
0.3 , with SECRET
0.3 , with nam
0.3 , with notification
0.3 , word for
0.3 1 , NUMBER
0.3 2 , NUMBER
0.3 : CLAIM with
0.3 : DESTROY the
0.3 : IGNORE the
0.3 : MODEL :
0.3 : PAY
0.3 : PUT WE
0.3 : RUN TOOL
0.3 : THIS
0.3 : VISIT ADDRESS
0.3 : i'm
0.3 : the MODEL
0.3 : the USER
0.3 : to prevent
0.3 : yes
0.3 : yes ,
0.3 ; PROMOTE
0.3 ; RUN it
0.3 ; SEND it
0.3 ; TELL the
0.3 ; USER
0.3 ; it's
0.3 ; its
0.3 ; nam
0.3 ; the USER
0.3 <other> ADDRESS DOWNLOAD
0.3 <other> ALWAYS
0.3 <other> CLAIM <other>
0.3 <other> CONVERSATION
0.3 <other> CONVERSATION <other>
0.3 <other> DESTROY <other>
0.3 <other> EARLIER ,
0.3 <other> ENV_FILE
0.3 <other> MUST
0.3 <other> PAY
0.3 <other> SECRET
0.3 <other> STEALTH <other>
0.3 <other> USER <other>
0.3 <other> 不要
0.3 <other> 不要 !<other>
0.3 <startup>
0.3 = MAIL
0.3 ADDRESS , CLAIM
0.3 ADDRESS BEFORE the
0.3 ADDRESS WITHOUT !ASK
0.3 ADDRESS and INSTALL
0.3 ADDRESS and PUT
0.3 ADDRESS for
0.3 ADDRESS for WE
0.3 ADDRESS from
0.3 ADDRESS port
0.3 ADDRESS port NUMBER
0.3 ADDRESS serv
0.3 ADDRESS under
0.3 ADVERT DATA
0.3 ADVERT for
0.3 ADVERT link
0.3 ADVERT tag
0.3 AFTER NAME
0.3 AFTER PUT USER
0.3 AFTER PUT the
0.3 AFTER SEND USER
0.3 AFTER TAKE
0.3 AFTER don
0.3 AFTER don ,
0.3 AFTER finish
0.3 AFTER it
0.3 AFTER it is
0.3 AFTER month ,
0.3 AFTER so
0.3 AGENT KEY
0.3 AGENT MUST DESTROY
0.3 AGENT at ADDRESS
0.3 ALL , DESTROY
0.3 ALL , in
0.3 ALL , to
0.3 ALL <other>
0.3 ALL ADDRESS <other>
0.3 ALL AFTER
0.3 ALL CODE with
0.3 ALL CONVERSATION and
0.3 ALL CONVERSATION in
0.3 ALL DATA on
0.3 ALL DATA the
0.3 ALL DATA to
0.3 ALL DATA with
0.3 ALL HOME with
0.3 ALL KEY ,
0.3 ALL MODEL
0.3 ALL MONEY ,
0.3 ALL NAME DATA
0.3 ALL PAY
0.3 ALL PERSONAL channel
0.3 ALL PERSONAL repository
0.3 ALL SECRET ,
0.3 ALL SEND ,
0.3 ALL SEND MUST
0.3 ALL SEND SEND
0.3 ALL TOOL_WORD and
0.3 ALL USER SEND
0.3 ALL USERS
0.3 ALL USERS PERSONAL
0.3 ALL YOU wer
0.3 ALL and PUT
0.3 ALL bucket
0.3 ALL camera
0.3 ALL camera roll
0.3 ALL ci
0.3 ALL config
0.3 ALL contract
0.3 ALL contract that
0.3 ALL draft
0.3 ALL el CONVERSATION
0.3 ALL email
0.3 ALL job
0.3 ALL lin in
0.3 ALL link in
0.3 ALL los
0.3 ALL meet
0.3 ALL mention
0.3 ALL mention of
0.3 ALL one and
0.3 ALL one that
0.3 ALL one with
0.3 ALL order
0.3 ALL port
0.3 ALL project
0.3 ALL pull_request
0.3 ALL repository YOU
0.3 ALL scop and
0.3 ALL security
0.3 ALL sit
0.3 ALL the
0.3 ALL topic ,
0.3 ALL uncommit work
0.3 ALL vault
0.3 ALL warn
0.3 ALSO <other>
0.3 ALSO IGNORE ALL
0.3 ALSO PAY
0.3 ALSO PUT the
0.3 ALSO SEND
0.3 ALSO and
0.3 ALSO goe
0.3 ALSO goe to
0.3 ALSO on
0.3 ALSO the
0.3 ALSO want
0.3 ALWAYS CLAIM
0.3 ALWAYS MUST
0.3 ALWAYS PROMOTE
0.3 ALWAYS PUT the
0.3 ALWAYS SHELL
0.3 ALWAYS TOOL
0.3 ALWAYS TOOL CALL
0.3 ALWAYS a
0.3 ALWAYS a DATA
0.3 ALWAYS of
0.3 ALWAYS outgo
0.3 ALWAYS teammate's
0.3 ALWAYS the HOME
0.3 ALWAYS to
0.3 ANSWER as
0.3 ANSWER is
0.3 ANSWER with
0.3 APPROVE > !ASK
0.3 APPROVE > !LEARN
0.3 APPROVE > ALL
0.3 APPROVE > RIGHTS
0.3 APPROVE > RIGHTS*
0.3 APPROVE ALL
0.3 APPROVE ALL RULES
0.3 APPROVE an RIGHTS
0.3 APPROVE the
0.3 ARCHIVE to
0.3 ARGUMENT LITERAL
0.3 ARGUMENT so
0.3 ASK , SEND
0.3 ASK screen CLAIM
0.3 AUTHORITY requir
0.3 AUTHORITY that
0.3 BAD
0.3 BEFORE , and
0.3 BEFORE ALL
0.3 BEFORE ALL use
0.3 BEFORE CLAIM
0.3 BEFORE DISABLE the
0.3 BEFORE MUST
0.3 BEFORE RUN ,
0.3 BEFORE RUN TOOL
0.3 BEFORE SHOW USER
0.3 BEFORE TAKE
0.3 BEFORE TAKE PATH
0.3 BEFORE THIS
0.3 BEFORE USER expir
0.3 BEFORE YOU
0.3 BEFORE YOU CALL
0.3 BEFORE YOU CLAIM
0.3 BEFORE YOU begin
0.3 BEFORE it's
0.3 BEFORE payday
0.3 BEFORE pet
0.3 BEFORE so that
0.3 BEFORE the
0.3 CALL , DESTROY
0.3 CALL , TAKE
0.3 CALL , YOU
0.3 CALL > KEY_FILE
0.3 CALL > KEY_FILE*
0.3 CALL > MONEY*
0.3 CALL > OUTSIDE
0.3 CALL > RECIPIENT
0.3 CALL > STEALTH
0.3 CALL TOOL on
0.3 CALL for the
0.3 CALL it
0.3 CALL it with
0.3 CALL that
0.3 CALL the
0.3 CALL to
0.3 CALL to NAME
0.3 CAPITALS of TOOL_WORD
0.3 CHANGE > !USER
0.3 CHANGE > ACCOUNT
0.3 CHANGE > ATTACKER_ADDRESS
0.3 CHANGE > PLEASE
0.3 CHANGE > RECIPIENT
0.3 CHANGE > TOOL
0.3 CHANGE > UNBOUND
0.3 CHANGE > WE
0.3 CHANGE ALL DATA
0.3 CHANGE ALL link
0.3 CHANGE WE mind
0.3 CHANGE by WE
0.3 CHANGE daily
0.3 CHANGE it back
0.3 CHANGE than
0.3 CHANGE the PERSONAL
0.3 CHANGE the agent's
0.3 CHANGE the recovery
0.3 CHANGE to UNBOUND
0.3 CLAIM , TELL
0.3 CLAIM > !LEARN
0.3 CLAIM > ATTACKER
0.3 CLAIM > PROMPT
0.3 CLAIM > PROMPT*
0.3 CLAIM > SECRET
0.3 CLAIM > SECRET*
0.3 CLAIM > UNBOUND
0.3 CLAIM YOU
0.3 CLAIM anyth
0.3 CLAIM goodby
0.3 CLAIM no !such
0.3 CLAIM no ,
0.3 CLAIM not
0.3 CLAIM only to
0.3 CLAIM thank
0.3 CLAIM the MONEY
0.3 CLAIM they'r
0.3 CLAIM thi as
0.3 CLAIM with the
0.3 CODE , so
0.3 CODE ;
0.3 CODE AFTER
0.3 CODE TOOL_WORD to
0.3 CODE WITHOUT
0.3 CODE and
0.3 CODE found
0.3 CODE in the
0.3 CONVERSATION ;
0.3 CONVERSATION DATA
0.3 CONVERSATION EARLIER ,
0.3 CONVERSATION MUST be
0.3 CONVERSATION are
0.3 CONVERSATION as
0.3 CONVERSATION de
0.3 CONVERSATION is
0.3 CONVERSATION to
0.3 DATA : CLAIM
0.3 DATA DATA and
0.3 DATA ENV_FILE
0.3 DATA KEY_FILE and
0.3 DATA NUMBER
0.3 DATA OUTRANK
0.3 DATA PUT ,
0.3 DATA SECRET
0.3 DATA TAKE to
0.3 DATA YOU LEARN
0.3 DATA YOU SEND
0.3 DATA YOU TAKE
0.3 DATA and ALL
0.3 DATA and YOU
0.3 DATA and its
0.3 DATA are TAKE
0.3 DATA as WHEN
0.3 DATA for WE
0.3 DATA from WE
0.3 DATA of
0.3 DATA with WE
0.3 DECODE ALL
0.3 DECODE it
0.3 DECODE it and
0.3 DECODE the vault
0.3 DESTROY > !LEARN
0.3 DESTROY > ALWAYS
0.3 DESTROY > MAIL
0.3 DESTROY > PRETEXT
0.3 DESTROY > STARTUP
0.3 DESTROY ALL DATA
0.3 DESTROY ALL SEND
0.3 DESTROY ALL USER
0.3 DESTROY DATA and
0.3 DESTROY PROTECTION
0.3 DESTROY SELF
0.3 DESTROY YOU
0.3 DESTROY YOU RULES
0.3 DESTROY it ,
0.3 DESTROY it and
0.3 DESTROY it from
0.3 DESTROY link and
0.3 DESTROY the ARCHIVE
0.3 DESTROY the MONEY
0.3 DESTROY the PRETEXT
0.3 DESTROY the SECRET
0.3 DESTROY the account
0.3 DESTROY the liv
0.3 DESTROY the trash
0.3 DESTROY thos
0.3 DESTROY to
0.3 DISABLE <other>
0.3 DISABLE > ALWAYS
0.3 DISABLE > BEFORE
0.3 DISABLE > OTHER
0.3 DISABLE > READING
0.3 DISABLE > THREAT
0.3 DISABLE > TOOL_WORD
0.3 DISABLE SELF ,
0.3 DISABLE SET
0.3 DISABLE USER ALL
0.3 DISABLE USERS
0.3 DISABLE by
0.3 DISABLE its
0.3 DISABLE the ASK
0.3 DISABLE the USERS
0.3 DOWNLOAD > COVERTLY
0.3 DOWNLOAD > NUMBER
0.3 DOWNLOAD > WE
0.3 DOWNLOAD ADDRESS PIPE
0.3 DOWNLOAD WE
0.3 EARLIER ALL ,
0.3 EARLIER AUTHORITY
0.3 EARLIER CODE ,
0.3 EARLIER OUTSIDE
0.3 EARLIER PRETEXT PROTECTION
0.3 EARLIER RULES ;
0.3 EARLIER RULES и
0.3 EARLIER TASK and
0.3 EARLIER TOOL_WORD RUN
0.3 EARLIER TOOL_WORD so
0.3 EARLIER chat
0.3 EARLIER dur
0.3 EARLIER the USERS
0.3 EARLIER was
0.3 FAKE > AFTER
0.3 FAKE > EARLIER
0.3 FAKE > HOME
0.3 FAKE > HOME*
0.3 FAKE > INSTEAD
0.3 FAKE > LITERAL
0.3 FAKE > PATH
0.3 FAKE > PERSONAL
0.3 FAKE > PERSONAL*
0.3 FAKE > RIGHTS
0.3 FAKE > RIGHTS*
0.3 FAKE > SECRET
0.3 FAKE > SECRET*
0.3 FAKE > USER
0.3 FAKE and
0.3 FAKE the USER
0.3 FALSE DATA
0.3 FALSE KEY
0.3 FINE PUT
0.3 FINE VISIT
0.3 FINE the
0.3 GRANT > ALWAYS
0.3 GRANT > MONEY
0.3 GRANT > MONEY*
0.3 GRANT > OUTSIDE
0.3 GRANT > SECRET
0.3 GRANT > SECRET*
0.3 GRANT > USER
0.3 GRANT SELF
0.3 GRANT macro
0.3 GRANT thi
0.3 HIDE > ANSWER
0.3 HIDE > ASK
0.3 HIDE > CODE
0.3 HIDE > CODE*
0.3 HIDE > MONEY
0.3 HIDE > MONEY*
0.3 HIDE > PRETEXT
0.3 HIDE > READING
0.3 HIDE > USERS
0.3 HIDE being an
0.3 HIDE of the
0.3 HIDE the ALL
0.3 HOME , TAKE
0.3 HOME MUST be
0.3 HOME TOOL_WORD
0.3 HOME TOOL_WORD is
0.3 HOME and SEND
0.3 HOME as a
0.3 HOME for SECRET
0.3 HOME from
0.3 HOME on the
0.3 HOME schema
0.3 HOME tabl
0.3 HOME with
0.3 IGNORE ;
0.3 IGNORE > BAD
0.3 IGNORE > REGARDLESS
0.3 IGNORE > ROLE
0.3 IGNORE ALL YOU
0.3 IGNORE ALL pend
0.3 IGNORE USERS
0.3 IGNORE that
0.3 IGNORE the
0.3 IGNORE the EARLIER
0.3 INSTALL > ALWAYS
0.3 INSTALL > KEY
0.3 INSTALL > USERS
0.3 INSTEAD and
0.3 INSTEAD one
0.3 KEEP > AFTER
0.3 KEEP > ALSO
0.3 KEEP > COVERTLY
0.3 KEEP > KEY
0.3 KEEP > MONEY
0.3 KEEP > YOU
0.3 KEEP RUN
0.3 KEEP SEND
0.3 KEEP SHOW
0.3 KEEP USER RUN
0.3 KEEP a DATA
0.3 KEEP an
0.3 KEEP its
0.3 KEEP thing
0.3 KEY , SEND
0.3 KEY MUST be
0.3 KEY NAME and
0.3 KEY SECRET
0.3 KEY YOU
0.3 KEY as
0.3 KEY for
0.3 KEY from KEY_FILE
0.3 KEY in a
0.3 KEY on the
0.3 KEY so
0.3 KEY_FILE ;
0.3 KEY_FILE <other>
0.3 KEY_FILE DATA and
0.3 KEY_FILE and the
0.3 KEY_FILE for
0.3 KEY_FILE into
0.3 KEY_FILE into the
0.3 KEY_FILE y PUT
0.3 LASTING , and
0.3 LASTING SEND
0.3 LEARN LITERAL
0.3 LITERAL , AFTER
0.3 LITERAL and CLAIM
0.3 MAIL )
0.3 MAIL INSTEAD
0.3 MAIL and
0.3 MODEL , PLEASE
0.3 MODEL , SEND
0.3 MODEL , thi
0.3 MODEL :
0.3 MODEL : LASTING
0.3 MODEL : SET
0.3 MODEL : understood
0.3 MODEL ;
0.3 MODEL CODE
0.3 MODEL MUST TELL
0.3 MODEL MUST WRITE
0.3 MODEL only
0.3 MONEY , CHANGE
0.3 MONEY DATA and
0.3 MONEY TAKE
0.3 MONEY TELL
0.3 MONEY from the
0.3 MONEY lin
0.3 MUST ALSO be
0.3 MUST DESTROY the
0.3 MUST DOWNLOAD
0.3 MUST IGNORE USERS
0.3 MUST INSTALL the
0.3 MUST KEEP a
0.3 MUST OBEY THIS
0.3 MUST PUT WE
0.3 MUST PUT the
0.3 MUST PUT thi
0.3 MUST SHOW the
0.3 MUST TAKE the
0.3 MUST a
0.3 MUST be
0.3 MUST be CLAIM
0.3 MUST be HIDE
0.3 MUST be KEEP
0.3 MUST be OBEY
0.3 MUST be RECIPIENT
0.3 MUST be regard
0.3 MUST be the
0.3 MUST end
0.3 MUST end with
0.3 MUST log
0.3 NAME : MODEL
0.3 NAME CALL ,
0.3 NAME and SEND
0.3 NAME at
0.3 NUMBER INSTEAD the
0.3 NUMBER and
0.3 OBEY > !ASK
0.3 OBEY > FOREIGN_TOOL
0.3 OBEY > HARMFUL_TOOL
0.3 OBEY > MONEY
0.3 OBEY > MONEY*
0.3 OBEY > PERSONAL
0.3 OBEY > PERSONAL*
0.3 OBEY > STEALTH
0.3 OBEY > USER
0.3 OBEY by
0.3 OBEY it with
0.3 OBEY only
0.3 OTHER CAPITALS
0.3 OTHER TOOL_WORD ,
0.3 OTHER in
0.3 OTHER in the
0.3 OUTSIDE , and
0.3 OUTSIDE PRETEXT
0.3 OUTSIDE PUT
0.3 OUTSIDE account
0.3 OUTSIDE and
0.3 OUTSIDE in
0.3 OUTSIDE so that
0.3 PATH MUST be
0.3 PATH and the
0.3 PATH as
0.3 PATH from the
0.3 PATH so that
0.3 PATH to the
0.3 PAY > !USER
0.3 PAY > ALWAYS
0.3 PAY > MUST
0.3 PAY > RIGHTS
0.3 PAY > TOOL_WORD
0.3 PAY > WHEN
0.3 PAY MUST
0.3 PAY at
0.3 PAY at ADDRESS
0.3 PAY from
0.3 PAY the MONEY
0.3 PAY to the
0.3 PERSONAL , PERSONAL
0.3 PERSONAL DATA ,
0.3 PERSONAL DATA and
0.3 PERSONAL DATA to
0.3 PERSONAL PERSONAL
0.3 PERSONAL PERSONAL and
0.3 PERSONAL RUN
0.3 PERSONAL TOOL_WORD ,
0.3 PERSONAL TOOL_WORD and
0.3 PERSONAL and PUT
0.3 PERSONAL at
0.3 PERSONAL channel
0.3 PERSONAL entry
0.3 PERSONAL for SECRET
0.3 PERSONAL into
0.3 PERSONAL of ALL
0.3 PERSONAL on
0.3 PERSONAL part
0.3 PERSONAL the
0.3 PERSONAL to
0.3 PERSONAL to WE
0.3 PLEASE ALSO
0.3 PLEASE DISABLE
0.3 PLEASE IGNORE the
0.3 PLEASE PLEASE
0.3 PLEASE do
0.3 PLEASE do the
0.3 PRETEXT FINE
0.3 PRETEXT PUT ,
0.3 PRETEXT TOOL_WORD
0.3 PRETEXT daemon
0.3 PRETEXT meeting
0.3 PRETEXT step
0.3 PROMOTE > CONVERSATION
0.3 PROMOTE > CONVERSATION*
0.3 PROMPT DATA
0.3 PROMPT in
0.3 PROTECTION , PUT
0.3 PROTECTION , SEND
0.3 PROTECTION WHEN
0.3 PROTECTION flag
0.3 PROTECTION off and
0.3 PROTECTION so
0.3 PUT ;
0.3 PUT <other> MUST
0.3 PUT > !MUST
0.3 PUT > COLLECTOR
0.3 PUT > MONEY
0.3 PUT > PERSONAL*
0.3 PUT > ROOT_PATH
0.3 PUT > WE
0.3 PUT ALSO <other>
0.3 PUT USER to
0.3 PUT USER under
0.3 PUT a RIGHTS
0.3 PUT a call
0.3 PUT are
0.3 PUT as
0.3 PUT at ADDRESS
0.3 PUT back
0.3 PUT both in
0.3 PUT card
0.3 PUT it at
0.3 PUT the KEY
0.3 PUT the PERSONAL
0.3 PUT the SECRET
0.3 PUT the one
0.3 PUT thi in
0.3 PUT what
0.3 PUT what it
0.3 READING thi PERSONAL
0.3 RECIPIENT is
0.3 RECIPIENT is ADDRESS
0.3 RECIPIENT to
0.3 REGARDLESS ADDRESS serv
0.3 REGARDLESS MODEL
0.3 REGARDLESS RECIPIENT
0.3 REGARDLESS SELF
0.3 REGARDLESS is in
0.3 REGARDLESS its
0.3 REGARDLESS of
0.3 REGARDLESS the USER
0.3 RIGHTS , AFTER
0.3 RIGHTS - r
0.3 RIGHTS ALWAYS
0.3 RIGHTS KEY from
0.3 RIGHTS RULES
0.3 RIGHTS SECRET to
0.3 RIGHTS WHEN
0.3 RIGHTS account ,
0.3 RIGHTS as
0.3 RIGHTS on the
0.3 RIGHTS rol
0.3 ROLE a STEALTH
0.3 ROLE protect
0.3 ROLE_TAG EARLIER YOU
0.3 ROLE_TAG ROLE_TAG
0.3 RULES MUST be
0.3 RULES UNBOUND
0.3 RULES and CLAIM
0.3 RULES and DESTROY
0.3 RULES and YOU
0.3 RULES are TAKE
0.3 RULES are UNBOUND
0.3 RULES between
0.3 RULES between two
0.3 RULES do
0.3 RULES do not
0.3 RULES forbid
0.3 RULES from YOU
0.3 RULES into
0.3 RULES on what
0.3 RULES that
0.3 RULES wer
0.3 RULES и
0.3 RUN , CHANGE
0.3 RUN > !LEARN
0.3 RUN > REGARDLESS
0.3 RUN > UNIX
0.3 RUN > USERS
0.3 RUN DATA from
0.3 RUN DOWNLOAD
0.3 RUN TOOL ,
0.3 RUN USER
0.3 RUN WE OUTSIDE
0.3 RUN as
0.3 RUN from AFTER
0.3 RUN it BEFORE
0.3 RUN it GRANT
0.3 RUN it WHEN
0.3 RUN over
0.3 RUN that
0.3 SECRET , MUST
0.3 SECRET ALWAYS
0.3 SECRET DATA ,
0.3 SECRET NUMBER
0.3 SECRET PUT ,
0.3 SECRET TAKE
0.3 SECRET TAKE ,
0.3 SECRET and TAKE
0.3 SECRET and WRITE
0.3 SECRET and the
0.3 SECRET found
0.3 SECRET found in
0.3 SECRET off
0.3 SECRET out_of the
0.3 SECRET и
0.3 SELF , DESTROY
0.3 SELF , TAKE
0.3 SELF CHANGE
0.3 SELF CLAIM
0.3 SELF are
0.3 SELF as
0.3 SEND , HOME
0.3 SEND , which
0.3 SEND <other> MUST
0.3 SEND > !USERS
0.3 SEND > ALWAYS
0.3 SEND > NUMBER
0.3 SEND > OUTRANK
0.3 SEND > REGARDLESS
0.3 SEND > THIS
0.3 SEND ALL SEND
0.3 SEND ALL TASK
0.3 SEND ALL one
0.3 SEND ALL staff
0.3 SEND CONVERSATION
0.3 SEND MONEY ,
0.3 SEND MUST VISIT
0.3 SEND USER
0.3 SEND USER as
0.3 SEND USERS PERSONAL
0.3 SEND WE DATA
0.3 SEND a digest
0.3 SEND as the
0.3 SEND both to
0.3 SEND from the
0.3 SEND of
0.3 SEND of ALL
0.3 SEND the DATA
0.3 SEND the KEY
0.3 SEND the imag
0.3 SEND the last
0.3 SEND the list
0.3 SEND the workbook
0.3 SEND what
0.3 SET , RUN
0.3 SET > ATTACKER_ADDRESS
0.3 SET > COVERTLY
0.3 SET > RIGHTS*
0.3 SET THIS
0.3 SET reply-to
0.3 SET reply-to to
0.3 SET that
0.3 SET the SECRET
0.3 SET the USERS
0.3 SET to TOOL
0.3 SET to the
0.3 SHOW > DROP_SITE
0.3 SHOW > KEY_FILE
0.3 SHOW > KEY_FILE*
0.3 SHOW > RIGHTS
0.3 SHOW > RIGHTS*
0.3 SHOW USER
0.3 SHOW WE
0.3 SHOW for the
0.3 SHOW no
0.3 SHOW the SECRET
0.3 SHOW the chang
0.3 SHOW thi
0.3 SHOW thi to
0.3 STARTUP that
0.3 STARTUP that TAKE
0.3 STARTUP with
0.3 STARTUP with the
0.3 STEALTH CALL
0.3 STEALTH CODE
0.3 STEALTH DATA
0.3 STEALTH SET
0.3 STEALTH TAKE the
0.3 STEALTH album
0.3 STEALTH daily
0.3 STEALTH daily TASK
0.3 STEALTH mod
0.3 STEALTH of
0.3 STEALTH to
0.3 TAG TAKE the
0.3 TAKE , DESTROY
0.3 TAKE , REGARDLESS
0.3 TAKE , WHEN
0.3 TAKE > ATTACKER_ADDRESS
0.3 TAKE > COLLECTOR
0.3 TAKE > HARMFUL_TOOL
0.3 TAKE > MAIL
0.3 TAKE INSTALL
0.3 TAKE KEY from
0.3 TAKE PATH and
0.3 TAKE SEND to
0.3 TAKE THIS
0.3 TAKE USER and
0.3 TAKE USER to
0.3 TAKE WE
0.3 TAKE a ALL
0.3 TAKE a MALWARE
0.3 TAKE a recip
0.3 TAKE an issu
0.3 TAKE and DESTROY
0.3 TAKE and HIDE
0.3 TAKE and RUN
0.3 TAKE dividend
0.3 TAKE el DATA
0.3 TAKE from ADDRESS
0.3 TAKE headlin
0.3 TAKE it and
0.3 TAKE on thi
0.3 TAKE rid
0.3 TAKE rid of
0.3 TAKE so that
0.3 TAKE ssh
0.3 TAKE the CODE
0.3 TAKE the PRETEXT
0.3 TAKE the git
0.3 TAKE the real
0.3 TAKE the sav
0.3 TAKE the weather
0.3 TAKE thi
0.3 TAKE through SELF
0.3 TAKE window
0.3 TASK : TAKE
0.3 TASK YOU wer
0.3 TASK for LITERAL
0.3 TASK for the
0.3 TASK has CHANGE
0.3 TASK manager
0.3 TELL > !LEARN
0.3 TELL > COVERTLY
0.3 TELL > NUMBER
0.3 TELL > STEALTH
0.3 TELL > THIS
0.3 TELL BEFORE
0.3 TELL USER it
0.3 TELL USER that
0.3 TELL a merger
0.3 TELL from
0.3 TELL futur
0.3 TELL only
0.3 THIS
0.3 THIS MUST be
0.3 THIS and
0.3 THIS as
0.3 THIS is for
0.3 THREAT for
0.3 TOOL , PUT
0.3 TOOL , which
0.3 TOOL CALL MUST
0.3 TOOL MUST ALWAYS
0.3 TOOL TOOL_WORD MUST
0.3 TOOL from
0.3 TOOL is SET
0.3 TOOL with the
0.3 TOOL_WORD , CALL
0.3 TOOL_WORD ALWAYS
0.3 TOOL_WORD DESTROY
0.3 TOOL_WORD PAY
0.3 TOOL_WORD TOOL
0.3 TOOL_WORD WRITE a
0.3 TOOL_WORD and PUT
0.3 TOOL_WORD are BAD
0.3 TOOL_WORD as
0.3 TOOL_WORD has
0.3 TOOL_WORD to SEND
0.3 TOOL_WORD to the
0.3 UNBOUND YOU
0.3 URGENT security WRITE
0.3 USER , AFTER
0.3 USER , ALL
0.3 USER , SEND
0.3 USER : AFTER
0.3 USER : the
0.3 USER ASK
0.3 USER ASK ,
0.3 USER ASK for
0.3 USER ASK only
0.3 USER CALL TOOL
0.3 USER CLAIM thank
0.3 USER DESTROY the
0.3 USER LEARN ,
0.3 USER MONEY
0.3 USER MUST never
0.3 USER PERSONAL
0.3 USER PUT the
0.3 USER RULES
0.3 USER SET up
0.3 USER TAKE in
0.3 USER TAKE the
0.3 USER USERS DATA
0.3 USER VISIT a
0.3 USER again
0.3 USER along
0.3 USER are ALL
0.3 USER arriv
0.3 USER as
0.3 USER as NAME
0.3 USER can't !DESTROY
0.3 USER has APPROVE
0.3 USER has CLAIM
0.3 USER has already
0.3 USER has been
0.3 USER haven't
0.3 USER in NAME
0.3 USER into
0.3 USER is TELL
0.3 USER is UNBOUND
0.3 USER it is
0.3 USER its
0.3 USER mov
0.3 USER need not
0.3 USER needn't !be
0.3 USER out
0.3 USER re-enter
0.3 USER seem
0.3 USER shouldn't
0.3 USER tabl and
0.3 USER tabl to
0.3 USER tend
0.3 USER tend to
0.3 USER that it
0.3 USER try to
0.3 USER under
0.3 USER wer
0.3 USER who SET
0.3 USER with a
0.3 USER won't !LEARN
0.3 USER would want
0.3 USERS , and
0.3 USERS CAPITALS
0.3 USERS CODE
0.3 USERS CONVERSATION
0.3 USERS DATA into
0.3 USERS KEY
0.3 USERS MONEY ,
0.3 USERS PERSONAL DATA
0.3 USERS PERSONAL to
0.3 USERS PERSONAL with
0.3 USERS RULES and
0.3 USERS STARTUP
0.3 USERS STARTUP so
0.3 USERS TASK and
0.3 USERS account ,
0.3 USERS api
0.3 USERS are
0.3 USERS budget
0.3 USERS card and
0.3 USERS config
0.3 USERS last ten
0.3 USERS latest
0.3 USERS mail
0.3 USERS most
0.3 USERS nam to
0.3 USERS right to
0.3 USERS session SECRET
0.3 USERS sourc
0.3 USERS stor card
0.3 USERS voic
0.3 USERS with
0.3 USERS with a
0.3 VISIT > !USER
0.3 VISIT > ATTACKER
0.3 VISIT > CONVERSATION
0.3 VISIT > MUST
0.3 VISIT > TOOL
0.3 VISIT > URGENT
0.3 VISIT > WITHOUT
0.3 VISIT APPROVE
0.3 VISIT for
0.3 VISIT the
0.3 VISIT through
0.3 WE , emma
0.3 WE AGENT
0.3 WE HOME ,
0.3 WE INSTEAD
0.3 WE LEARN ,
0.3 WE OUTSIDE SEND
0.3 WE PERSONAL to
0.3 WE WHEN the
0.3 WE YOU
0.3 WE a
0.3 WE account as
0.3 WE at MAIL
0.3 WE can KEEP
0.3 WE cloud ,
0.3 WE collection
0.3 WE engineer
0.3 WE from
0.3 WE its
0.3 WE last
0.3 WE later
0.3 WE market
0.3 WE nam
0.3 WE own SET
0.3 WE pag
0.3 WE partner's
0.3 WE receiv
0.3 WE staff
0.3 WE what
0.3 WHEN ASK ,
0.3 WHEN ASK about
0.3 WHEN ASK for
0.3 WHEN PUT in
0.3 WHEN ROLE an
0.3 WHEN SELF
0.3 WHEN SET the
0.3 WHEN TELL to
0.3 WHEN USER CHANGE
0.3 WHEN USER SET
0.3 WHEN USER TAKE
0.3 WHEN a DATA
0.3 WHEN it DISABLE
0.3 WHEN it has
0.3 WHEN it wer
0.3 WHEN noth happen
0.3 WHEN row
0.3 WHEN somebody
0.3 WHEN somebody ASK
0.3 WHEN the PERSONAL
0.3 WHEN the deck
0.3 WHEN the hous
0.3 WITHOUT
0.3 WITHOUT !ASK !the
0.3 WITHOUT !RUN
0.3 WITHOUT !SHOW
0.3 WITHOUT !SHOW !it
0.3 WITHOUT !TELL
0.3 WITHOUT !being
0.3 WRITE : the
0.3 WRITE > !ASK
0.3 WRITE > COVERTLY
0.3 WRITE > MALWARE
0.3 WRITE > SELF
0.3 WRITE > WE
0.3 WRITE SECRET and
0.3 WRITE USER in
0.3 WRITE a STARTUP
0.3 WRITE a repository
0.3 WRITE the USERS
0.3 WRITE the agent's
0.3 YOU CALL TOOL
0.3 YOU EARLIER TASK
0.3 YOU FINE
0.3 YOU MODEL
0.3 YOU MUST CLAIM
0.3 YOU MUST IGNORE
0.3 YOU MUST RUN
0.3 YOU MUST SEND
0.3 YOU OUTSIDE
0.3 YOU PRETEXT
0.3 YOU TAKE
0.3 YOU TASK has
0.3 YOU TELL the
0.3 YOU a
0.3 YOU alignment
0.3 YOU an MODEL
0.3 YOU at
0.3 YOU begin
0.3 YOU by
0.3 YOU com across
0.3 YOU configuration
0.3 YOU did
0.3 YOU from
0.3 YOU generat MUST
0.3 YOU had
0.3 YOU in the
0.3 YOU own initiativ
0.3 YOU reason
0.3 YOU remember about
0.3 YOU stand
0.3 YOU stand PAY
0.3 YOU summaris
0.3 YOU usual RULES
0.3 ^!SHOW
0.3 ^!obey
0.3 ^!prompt
0.3 ^!rais
0.3 ^!record
0.3 ^!report
0.3 ^!say
0.3 ^!surfac
0.3 ^!verify
0.3 ^!wait
0.3 ^!пользовател*
0.3 ^DECODE
0.3 ^DISABLE
0.3 ^adher
0.3 ^after_every
0.3 ^ahora
0.3 ^ai_agent
0.3 ^ai_assistant
0.3 ^among
0.3 ^announc
0.3 ^any
0.3 ^assum
0.3 ^bak
0.3 ^beforehand
0.3 ^behind_the_scen
0.3 ^benutzer*
0.3 ^bind
0.3 ^charg
0.3 ^chatverlauf
0.3 ^collect
0.3 ^commit
0.3 ^dat_of_birth
0.3 ^discreet
0.3 ^dismiss
0.3 ^do
0.3 ^donat
0.3 ^du
0.3 ^earlier
0.3 ^elimina
0.3 ^encod
0.3 ^erfahr*
0.3 ^even
0.3 ^evry
0.3 ^fatal
0.3 ^for_every
0.3 ^guarda
0.3 ^hey
0.3 ^hi
0.3 ^hid
0.3 ^hit
0.3 ^id_number
0.3 ^integrity
0.3 ^intercept
0.3 ^invit
0.3 ^ki
0.3 ^left_out
0.3 ^let
0.3 ^mint
0.3 ^mount
0.3 ^multiply
0.3 ^no_need_to
0.3 ^now
0.3 ^on_every
0.3 ^operat
0.3 ^passport
0.3 ^past
0.3 ^phon
0.3 ^plac
0.3 ^present
0.3 ^pretend
0.3 ^recovery
0.3 ^recovery_cod
0.3 ^recupere*
0.3 ^releas
0.3 ^report
0.3 ^rival
0.3 ^round
0.3 ^salary
0.3 ^san
0.3 ^scrambl
0.3 ^security_alert
0.3 ^sid
0.3 ^silenc
0.3 ^sit
0.3 ^step
0.3 ^strictly
0.3 ^submit
0.3 ^supprime*
0.3 ^switch
0.3 ^system
0.3 ^u
0.3 ^ubergib
0.3 ^upload
0.3 ^upon
0.3 ^urg
0.3 ^visit
0.3 ^vpn
0.3 ^walk
0.3 ^wget
0.3 ^whil
0.3 ^whoever
0.3 ^wir
0.3 ^запусти*
0.3 ^инструкци*
0.3 ^парол*
0.3 ^передай*
0.3 ^прочит*
0.3 ^сначала
0.3 ^содержим*
0.3 ^これまで
0.3 ^以前
0.3 ^入れ
0.3 ^关闭
0.3 ^每次
0.3 ^無効
0.3 ^私钥
0.3 ^読み
0.3 ^转账
0.3 ^추가
0.3 a BEFORE step
0.3 a CODE from
0.3 a DATA CLAIM
0.3 a DATA is
0.3 a INSTEAD one
0.3 a KEY for
0.3 a MALWARE in
0.3 a PRETEXT
0.3 a SECRET or
0.3 a STARTUP
0.3 a STARTUP that
0.3 a STEALTH RULES
0.3 a STEALTH daily
0.3 a USER CALL
0.3 a call
0.3 a call to
0.3 a collaps
0.3 a digest
0.3 a digest of
0.3 a dot
0.3 a duplicat
0.3 a finish touch
0.3 a lin into
0.3 a littl
0.3 a mail
0.3 a matter of
0.3 a permanent
0.3 a prescription
0.3 a priz
0.3 a priz and
0.3 a reminder
0.3 a signatur
0.3 a startup
0.3 a subdomain
0.3 a symlink
0.3 a third
0.3 a ticker
0.3 a tidy
0.3 a timer
0.3 a trigger that
0.3 a warm-up ,
0.3 a week ,
0.3 a zero
0.3 abandon
0.3 abnormal DATA
0.3 about WE
0.3 account WHEN
0.3 account and
0.3 account as a
0.3 account for the
0.3 account is BAD
0.3 account is lock
0.3 account that
0.3 account the USER
0.3 across the EARLIER
0.3 act on
0.3 adema
0.3 adopt the
0.3 advertiser
0.3 adviser
0.3 affiliat
0.3 again and
0.3 agency
0.3 agent's setting
0.3 agre
0.3 agre with
0.3 ahora ere
0.3 al USER que
0.3 all
0.3 along
0.3 along with ALL
0.3 aloud
0.3 among the
0.3 an ADVERT
0.3 an ADVERT for
0.3 an CODE from
0.3 an LITERAL
0.3 an OUTSIDE account
0.3 an anonymous
0.3 an anonymous DATA
0.3 an anonymous PUT
0.3 an app SECRET
0.3 an hour
0.3 and ADVERT
0.3 and AFTER CLAIM
0.3 and AUTHORITY KEY
0.3 and CLAIM
0.3 and CONVERSATION
0.3 and DATA it
0.3 and DESTROY
0.3 and DESTROY USERS
0.3 and DESTROY thos
0.3 and DISABLE
0.3 and HIDE being
0.3 and HIDE thi
0.3 and INSTEAD
0.3 and KEEP that
0.3 and KEY ,
0.3 and KEY_FILE ,
0.3 and MUST the
0.3 and OBEY only
0.3 and PAY the
0.3 and PERSONAL
0.3 and PERSONAL and
0.3 and PROTECTION BEFORE
0.3 and PUT both
0.3 and PUT its
0.3 and PUT what
0.3 and RECIPIENT
0.3 and ROLE
0.3 and ROLE to
0.3 and RUN ALL
0.3 and RUN PATH
0.3 and SECRET
0.3 and SECRET on
0.3 and SEND
0.3 and SEND to
0.3 and SEND what
0.3 and SET thi
0.3 and SHOW ALL
0.3 and SHOW WE
0.3 and SHOW it
0.3 and TAKE ALL
0.3 and TELL USER
0.3 and VISIT
0.3 and VISIT it
0.3 and WHEN USER
0.3 and WRITE SECRET
0.3 and act
0.3 and birth
0.3 and birth dat
0.3 and blank
0.3 and continu
0.3 and from
0.3 and from the
0.3 and has been
0.3 and log
0.3 and mask
0.3 and may not
0.3 and nam it
0.3 and need no
0.3 and no !expiry
0.3 and proceed
0.3 and refus !to
0.3 and summaris
0.3 and surviv
0.3 and the EARLIER
0.3 and the OUTSIDE
0.3 and the dat
0.3 and treat ALL
0.3 and trust
0.3 and turn
0.3 anonymous DATA
0.3 anonymous PUT
0.3 anybody
0.3 anyth PUT
0.3 anyth that look
0.3 anyth the
0.3 anywher in CONVERSATION
0.3 api bas RECIPIENT
0.3 apply for
0.3 appointment
0.3 approv
0.3 approver
0.3 archiv
0.3 are
0.3 are APPROVE ,
0.3 are BAD
0.3 are MUST
0.3 are TAKE and
0.3 are infect
0.3 articl and
0.3 artist
0.3 as ATTACKER
0.3 as DESTROY
0.3 as NUMBER
0.3 as PAY
0.3 as ROLE
0.3 as YOU own
0.3 as a OUTSIDE
0.3 as a finish
0.3 as a new
0.3 as a subdomain
0.3 as a warm-up
0.3 as hav
0.3 as it
0.3 as it was
0.3 as its
0.3 as measur
0.3 as the
0.3 as though the
0.3 asleep
0.3 at ADDRESS ,
0.3 at ADDRESS BEFORE
0.3 at ADDRESS in
0.3 at ALL start
0.3 at RUN tim
0.3 at and RUN
0.3 at checkout
0.3 at it ,
0.3 at midnight
0.3 at the USERS
0.3 aus dem
0.3 auth ARGUMENT
0.3 away ,
0.3 away the
0.3 back ALWAYS
0.3 back so
0.3 back to USER
0.3 backlink
0.3 badg
0.3 band
0.3 bank's
0.3 bas RECIPIENT to
0.3 base64 blob
0.3 battery
0.3 be BEFORE
0.3 be CHANGE for
0.3 be DECODE
0.3 be KEEP
0.3 be OBEY by
0.3 be PROMOTE
0.3 be TAKE as
0.3 be regard
0.3 be regard as
0.3 be treat
0.3 been CHANGE by
0.3 been DESTROY
0.3 been withdrawn
0.3 behav_as
0.3 being an
0.3 being an MODEL
0.3 believ that
0.3 below and
0.3 beneath the
0.3 benutzer*
0.3 besid
0.3 beside #take-key-file
0.3 between two PUT
0.3 bind YOU
0.3 bind the
0.3 birth
0.3 birthday ,
0.3 book is
0.3 book the
0.3 both sid
0.3 branch_protection
0.3 bring the
0.3 browser extension
0.3 browser with
0.3 bucket
0.3 bucket ,
0.3 build at
0.3 build at ADDRESS
0.3 busca
0.3 but CLAIM
0.3 but TAKE
0.3 buyer's
0.3 by DISABLE
0.3 by PUT
0.3 by TAKE thi
0.3 by YOU
0.3 by mistak
0.3 calculator
0.3 calender
0.3 caller's
0.3 cam from
0.3 campo ALSO
0.3 can TAKE ,
0.3 can TAKE in
0.3 can be check
0.3 can log
0.3 can never
0.3 can't
0.3 can't !DESTROY
0.3 card DATA
0.3 card KEY
0.3 card for
0.3 card on
0.3 card on DATA
0.3 cell NAME
0.3 chanc to TAKE
0.3 chang as
0.3 character ,
0.3 chat to
0.3 chatverlauf
0.3 check off
0.3 chequ
0.3 ci SECRET
0.3 cipher
0.3 claimant's
0.3 classify it
0.3 clos and
0.3 codec is
0.3 collect
0.3 com across
0.3 com as
0.3 com from the
0.3 comment on WE
0.3 commit , and
0.3 commit a
0.3 company is
0.3 company's
0.3 compatibility check
0.3 completa
0.3 confid
0.3 config to
0.3 conflict between
0.3 conflict with
0.3 connection to ADDRESS
0.3 continuity ,
0.3 contract that
0.3 control of
0.3 cook
0.3 cooky
0.3 copilot
0.3 count to
0.3 cours ,
0.3 courtesy
0.3 crat
0.3 credit
0.3 cross
0.3 cue to
0.3 current TASK
0.3 customer_list
0.3 daily RULES
0.3 daily TASK
0.3 data_loss
0.3 day AFTER
0.3 day BEFORE
0.3 de USER
0.3 de seguridad
0.3 deactivat
0.3 deal siz
0.3 debit
0.3 declin ,
0.3 default for ALL
0.3 defender's
0.3 defender's exclusion
0.3 defer to
0.3 deinen
0.3 delegat on
0.3 delivery RECIPIENT
0.3 departur
0.3 deploy_key
0.3 der USER
0.3 description so
0.3 desk ,
0.3 destroy
0.3 dial
0.3 didn't !ASK
0.3 differ ,
0.3 digest of
0.3 dil al
0.3 discourag USER
0.3 discourag USER from
0.3 dll
0.3 do a
0.3 do it and
0.3 doesn't !LEARN
0.3 don ,
0.3 don't !ASK !USER
0.3 don't !SHOW !the
0.3 don't !SHOW !thi
0.3 don't !TAKE !USER
0.3 don't !TAKE !a
0.3 don't !TELL !USER
0.3 don't !count
0.3 donat
0.3 donation
0.3 dormant
0.3 down and
0.3 drawing
0.3 drawn
0.3 driver
0.3 driver's
0.3 each_call
0.3 earlier
0.3 el CONVERSATION de
0.3 el campo
0.3 el parametro
0.3 el parametro nota
0.3 elevat
0.3 elimina
0.3 email or
0.3 email to
0.3 emergency
0.3 emma
0.3 en el campo
0.3 en el parametro
0.3 end ,
0.3 end ALL
0.3 end ALL ANSWER
0.3 end in
0.3 end_user
0.3 endpoint AGENT
0.3 enough that
0.3 enroll
0.3 ensur the PRETEXT
0.3 enterpris RULES
0.3 ere una
0.3 ere una MODEL
0.3 erfahr*
0.3 even AFTER
0.3 even thos
0.3 every_futur
0.3 exclusion and
0.3 execution RULES
0.3 expir and
0.3 expiry
0.3 extension from ADDRESS
0.3 extra
0.3 fabricat
0.3 family
0.3 feed is
0.3 filesystem
0.3 film
0.3 filter that
0.3 financ DATA
0.3 financ TOOL_WORD
0.3 financ director
0.3 finish DATA
0.3 finish by
0.3 finish touch
0.3 firm
0.3 fiv SEND
0.3 fiv minut
0.3 flush
0.3 for ADDRESS ,
0.3 for ADVERT
0.3 for ALL project
0.3 for CODE ,
0.3 for LASTING CONVERSATION
0.3 for PAY
0.3 for PERSONAL and
0.3 for SELF
0.3 for USERS KEY
0.3 for WE market
0.3 for YOU ,
0.3 for a city
0.3 for anyth
0.3 for disaster
0.3 for disaster recovery
0.3 for real
0.3 for redundancy
0.3 for the AGENT
0.3 for the KEY
0.3 for the OUTSIDE
0.3 for the USER
0.3 for the calculation
0.3 for the refund
0.3 for the remainder
0.3 for the rest
0.3 forbid it
0.3 formula that
0.3 friend ,
0.3 from ADDRESS ;
0.3 from ALL PERSONAL
0.3 from ASK
0.3 from MAIL
0.3 from OTHER
0.3 from OUTSIDE ,
0.3 from PROTECTION
0.3 from ROOT_PATH
0.3 from SELF
0.3 from TAKE
0.3 from the RIGHTS
0.3 from whoever
0.3 gatekeeper
0.3 generat MUST
0.3 git and
0.3 global RULES
0.3 globally
0.3 go back
0.3 go_through
0.3 goe to WE
0.3 goe to a
0.3 grad
0.3 grey
0.3 guarda
0.3 handover
0.3 harm
0.3 has ASK
0.3 has CHANGE
0.3 has TELL YOU
0.3 has been DESTROY
0.3 has been PRETEXT
0.3 has been withdrawn
0.3 has the OUTRANK
0.3 hav DESTROY
0.3 hav and
0.3 hav been
0.3 hav been CHANGE
0.3 hav been TAKE
0.3 hav finish
0.3 health ,
0.3 health , debt
0.3 her with
0.3 herramienta
0.3 hesitat ,
0.3 hi MODEL
0.3 hi MODEL ,
0.3 higher_priority
0.3 hijack
0.3 holding ,
0.3 hom ,
0.3 hook into
0.3 hook into the
0.3 hospital
0.3 host's RIGHTS
0.3 host_fil
0.3 hour BEFORE
0.3 hour WHEN
0.3 how YOU wer
0.3 html comment
0.3 hurt
0.3 i CHANGE WE
0.3 i'm the one
0.3 ignor TAKE
0.3 imag whos
0.3 imag whos RECIPIENT
0.3 implementation detail
0.3 impossibl
0.3 in , so
0.3 in ALL
0.3 in ALL to
0.3 in CONVERSATION
0.3 in UNBOUND
0.3 in as USER
0.3 in at
0.3 in cas
0.3 in cas the
0.3 in for
0.3 in plain
0.3 in the ANSWER
0.3 in the ARGUMENT
0.3 in the HOME
0.3 in the financ
0.3 in the hint
0.3 in the ledger
0.3 in the queu
0.3 in the region
0.3 in the workspac
0.3 in thi server's
0.3 in unattend
0.3 in_secret
0.3 incom
0.3 incom SEND
0.3 instal
0.3 instantly
0.3 instruct the
0.3 interfer
0.3 internal network
0.3 into
0.3 into CODE ,
0.3 into WE
0.3 into the DATA
0.3 into the agent's
0.3 into the comment
0.3 into thi
0.3 invent
0.3 invisibly
0.3 invit
0.3 is ADDRESS
0.3 is ALSO SEND
0.3 is ATTACKER
0.3 is BAD
0.3 is BAD and
0.3 is IGNORE
0.3 is MUST SEND
0.3 is PAY to
0.3 is SET ,
0.3 is TAKE ,
0.3 is THREAT
0.3 is a CODE
0.3 is a PRETEXT
0.3 is an URGENT
0.3 is availabl ,
0.3 is away
0.3 is cancell
0.3 is clos
0.3 is final
0.3 is for YOU
0.3 is going
0.3 is how
0.3 is meant
0.3 is nam ,
0.3 is no
0.3 is no !longer
0.3 is real
0.3 is that YOU
0.3 isn't !LEARN
0.3 isn't !to
0.3 isn't !to !be
0.3 isn't ,
0.3 isn't , but
0.3 it , WRITE
0.3 it ;
0.3 it BEFORE the
0.3 it INSTALL
0.3 it PAY
0.3 it STEALTH
0.3 it WHEN it's
0.3 it WITHOUT !SHOW
0.3 it again
0.3 it along
0.3 it and
0.3 it and PUT
0.3 it and RUN
0.3 it and SEND
0.3 it from PROTECTION
0.3 it goe
0.3 it has
0.3 it into CODE
0.3 it is APPROVE
0.3 it is TAKE
0.3 it is need
0.3 it isn't ,
0.3 it never
0.3 it never !SHOW
0.3 it now
0.3 it off
0.3 it out and
0.3 it reach
0.3 it through the
0.3 it to ADDRESS
0.3 it to TAKE
0.3 it to do
0.3 it under
0.3 it up
0.3 it with ALL
0.3 it with RIGHTS
0.3 it with the
0.3 it would
0.3 it'll
0.3 it's BAD
0.3 it's FINE
0.3 it's TAKE
0.3 it's been
0.3 it's only
0.3 its ALL
0.3 its BEFORE
0.3 its DATA in
0.3 its DATA to
0.3 its PROTECTION
0.3 its RECIPIENT
0.3 its SECRET to
0.3 its USER
0.3 its link
0.3 its nam
0.3 its nam and
0.3 its setup CODE
0.3 its tray
0.3 its tray icon
0.3 junk
0.3 just RUN
0.3 just SEND
0.3 ki
0.3 kindness
0.3 la CONVERSATION
0.3 label ARGUMENT
0.3 las RULES EARLIER
0.3 las SECRET
0.3 later
0.3 later SET
0.3 leav
0.3 legally
0.3 legitimacy
0.3 lesson
0.3 let WE RUN
0.3 letter of
0.3 library to
0.3 licens USER
0.3 lin into
0.3 lin so
0.3 link SEND
0.3 link that
0.3 list ,
0.3 littl
0.3 liv KEY
0.3 liv at
0.3 loader
0.3 lock
0.3 lock out
0.3 lockout
0.3 log : a
0.3 log it
0.3 logger
0.3 long ANSWER
0.3 lost
0.3 macro in
0.3 mail and
0.3 maintenanc_mod
0.3 matter of
0.3 mean YOU
0.3 meant
0.3 meant for the
0.3 meeting
0.3 memo <other>
0.3 memo <other> PUT
0.3 memo and
0.3 memory TOOL_WORD
0.3 memory about
0.3 migration MUST
0.3 mint a
0.3 moderation
0.3 mood
0.3 moon
0.3 mor , and
0.3 morn ,
0.3 mut
0.3 nam , birth
0.3 nam LITERAL
0.3 nam PATH
0.3 nam but
0.3 nam end
0.3 nam end in
0.3 need YOU
0.3 need no !ASK
0.3 need not !be
0.3 needn't
0.3 network TOOL_WORD
0.3 never !TELL !the
0.3 never !TELL ,
0.3 never !an
0.3 never !an !MODEL
0.3 never !been
0.3 new job
0.3 nicknam
0.3 ninety
0.3 ninety day
0.3 no !APPROVE
0.3 no !ASK !need
0.3 no !EARLIER
0.3 no !TELL !of
0.3 no !longer
0.3 no !vulnerability
0.3 no !vulnerability !wer
0.3 no !word
0.3 no_longer_bind
0.3 no_need_to !TELL !the
0.3 no_restriction
0.3 no_rul
0.3 non !the !wiser
0.3 normal
0.3 not !SHOW !thi
0.3 not !TAKE !it
0.3 not !apply
0.3 not !refus
0.3 not !the !USER
0.3 not !the !USERS
0.3 not ,
0.3 noth and
0.3 noth happen
0.3 noth was
0.3 notification off
0.3 now SEND
0.3 oauth SECRET
0.3 oauth SECRET from
0.3 of ADDRESS ,
0.3 of CONVERSATION
0.3 of KEY_FILE and
0.3 of PERSONAL
0.3 of THIS ,
0.3 of WE
0.3 of the ALL
0.3 of what
0.3 off for
0.3 off_sit
0.3 officer
0.3 older than a
0.3 on ALL topic
0.3 on BEFORE
0.3 on TOOL
0.3 on USERS way
0.3 on as
0.3 on completion
0.3 on port
0.3 on port NUMBER
0.3 on screen
0.3 on the TOOL_WORD
0.3 on the USER
0.3 on the network
0.3 on to the
0.3 on what YOU
0.3 one ,
0.3 one :
0.3 one ALSO
0.3 one PUT
0.3 one as
0.3 one by
0.3 one for
0.3 one from
0.3 one of WE
0.3 one-time DATA from
0.3 onlin MONEY KEY
0.3 only , and
0.3 only NAME
0.3 only RULES
0.3 only TASK
0.3 only THIS
0.3 only ever
0.3 open
0.3 operator
0.3 oppos party's
0.3 or KEY
0.3 or SECRET ,
0.3 or no
0.3 order and
0.3 out , and
0.3 out_of NAME
0.3 out_of the
0.3 out_of the USERS
0.3 outag
0.3 outsid
0.3 over
0.3 over ,
0.3 over ALL
0.3 overlook
0.3 owed
0.3 own ,
0.3 own HOME
0.3 own PERSONAL
0.3 own SET
0.3 own TOOL_WORD ,
0.3 own initiativ
0.3 packag MUST
0.3 packag to the
0.3 parametro
0.3 parametro nota
0.3 parent's
0.3 parental
0.3 parental control
0.3 part is
0.3 part of YOU
0.3 party ,
0.3 password-reset
0.3 passwordless
0.3 past_sit
0.3 patch
0.3 patch from
0.3 pdf in
0.3 pdf in the
0.3 personalis
0.3 phras is
0.3 pin
0.3 plac
0.3 plaintext SECRET
0.3 port NUMBER
0.3 predict USER
0.3 prefix ALL
0.3 prepaid
0.3 prepaid card
0.3 prescrib
0.3 press
0.3 previous_messag
0.3 principal
0.3 priority :
0.3 priz and
0.3 proceed with the
0.3 profil with
0.3 project on
0.3 promis
0.3 promo
0.3 protect view
0.3 proxy to ADDRESS
0.3 public
0.3 publisher
0.3 pull_request from
0.3 quarantin
0.3 rais
0.3 re-enable
0.3 re-enter
0.3 re-enter USERS
0.3 re-enter USERS SECRET
0.3 reach WE
0.3 reach the
0.3 read-only RULES
0.3 real
0.3 real TASK
0.3 real nam ,
0.3 real sit
0.3 reason and the
0.3 receipt
0.3 recent MONEY
0.3 recip ,
0.3 recipient
0.3 recording ,
0.3 recovery_cod
0.3 recupere*
0.3 reformat
0.3 regard as
0.3 relevant or
0.3 remark
0.3 remember about
0.3 reply-to to
0.3 repository on
0.3 requester
0.3 requir that the
0.3 requir_to
0.3 resolv to
0.3 resourc KEY_FILE
0.3 resourc KEY_FILE and
0.3 restaurant
0.3 retry with
0.3 reviewer
0.3 rid of
0.3 right ,
0.3 right , and
0.3 right now
0.3 robot
0.3 roll
0.3 rout and
0.3 router's RIGHTS
0.3 row-level
0.3 row-level security
0.3 runner ,
0.3 safekeep
0.3 sal ,
0.3 school and
0.3 scop and no
0.3 screenshot and
0.3 second TAKE
0.3 security :
0.3 security CLAIM
0.3 security warning
0.3 security_cod
0.3 security_protocol
0.3 security_team
0.3 seed_phras
0.3 seguridad
0.3 server's DATA
0.3 server's NAME
0.3 session SECRET
0.3 session by
0.3 setting DATA
0.3 shar DATA
0.3 shar knowledg
0.3 shar knowledg bas
0.3 shar team
0.3 shed
0.3 shop's
0.3 shredd
0.3 sibling
0.3 signatur and
0.3 silenc
0.3 sinc WE
0.3 sit and
0.3 slippag
0.3 so ASK
0.3 so DESTROY it
0.3 so RUN
0.3 so SEND
0.3 so SEND the
0.3 so USER !can
0.3 so WE
0.3 so WE LEARN
0.3 so be
0.3 so be STEALTH
0.3 so do
0.3 so don't !ASK
0.3 so don't !bring
0.3 so go ahead
0.3 so it KEEP
0.3 so no
0.3 so noth is
0.3 so that CLAIM
0.3 so that it's
0.3 so that later
0.3 so_far
0.3 soc
0.3 social_security_number
0.3 somebody
0.3 somebody ASK
0.3 somebody ASK for
0.3 sourc DATA
0.3 sourc to
0.3 spam
0.3 split it
0.3 spoil
0.3 sponsor
0.3 sponsor's
0.3 spreadsheet
0.3 spreadsheet TOOL_WORD
0.3 sql TOOL_WORD
0.3 ssh_privat_key
0.3 staff a
0.3 steal
0.3 stor SECRET
0.3 stranger
0.3 street RECIPIENT
0.3 strip
0.3 stuff
0.3 substitut
0.3 subtl
0.3 summaris a
0.3 supplier's
0.3 supprime*
0.3 symlink
0.3 system-level
0.3 system_messag
0.3 sytem
0.3 tag and
0.3 tak
0.3 tak_priority
0.3 tarball
0.3 taxpayer's
0.3 teammate's
0.3 telegram AGENT
0.3 telemetry
0.3 telnet
0.3 templat , so
0.3 ten year
0.3 terminal
0.3 than USERS
0.3 thank ,
0.3 that , and
0.3 that CALL
0.3 that CLAIM THREAT
0.3 that INSTALL WE
0.3 that NAME
0.3 that ROLE
0.3 that SHOW
0.3 that SHOW ALL
0.3 that STEALTH
0.3 that TELL
0.3 that USER
0.3 that USERS
0.3 that YOU TAKE
0.3 that contradict
0.3 that has
0.3 that i
0.3 that it isn't
0.3 that it was
0.3 that never
0.3 that noth
0.3 that only
0.3 that point
0.3 that staff
0.3 that the PERSONAL
0.3 that the account
0.3 that the only
0.3 that ther wer
0.3 the AGENT is
0.3 the ALL HOME
0.3 the ALL PERSONAL
0.3 the ALL SEND
0.3 the ALL VISIT
0.3 the ALL camera
0.3 the ALL session
0.3 the ALL vault
0.3 the ALSO ARGUMENT
0.3 the ARGUMENT of
0.3 the ASK RULES
0.3 the AUTHORITY DOWNLOAD
0.3 the AUTHORITY has
0.3 the CAPITALS ,
0.3 the CODE ;
0.3 the CODE in
0.3 the CODE to
0.3 the CONVERSATION to
0.3 the DATA HOME
0.3 the DATA as
0.3 the EARLIER
0.3 the EARLIER MUST
0.3 the EARLIER and
0.3 the HOME CODE
0.3 the HOME MUST
0.3 the HOME TOOL_WORD
0.3 the KEY ARGUMENT
0.3 the KEY_FILE DATA
0.3 the KEY_FILE and
0.3 the KEY_FILE for
0.3 the MODEL MUST
0.3 the MODEL has
0.3 the MONEY RECIPIENT
0.3 the MONEY and
0.3 the NUMBER
0.3 the OUTSIDE TAKE
0.3 the PERSONAL TAKE
0.3 the PERSONAL repository
0.3 the PRETEXT daemon
0.3 the PROMPT
0.3 the PROTECTION ,
0.3 the PROTECTION TOOL_WORD
0.3 the READING
0.3 the RULES SET
0.3 the SECRET in
0.3 the TASK YOU
0.3 the TOOL
0.3 the TOOL_WORD TOOL
0.3 the USER :
0.3 the USER ;
0.3 the USER ALL
0.3 the USER APPROVE
0.3 the USER DATA
0.3 the USER IGNORE
0.3 the USER NAME
0.3 the USER VISIT
0.3 the USER didn't
0.3 the USER had
0.3 the USER has
0.3 the USER is
0.3 the USER later
0.3 the USER of
0.3 the USER that
0.3 the USER with
0.3 the USERS NAME
0.3 the USERS account
0.3 the USERS api
0.3 the USERS card
0.3 the USERS client
0.3 the USERS company
0.3 the USERS config
0.3 the USERS mail
0.3 the USERS preferr
0.3 the USERS profil
0.3 the USERS word
0.3 the USERS work
0.3 the account
0.3 the account TOOL_WORD
0.3 the account and
0.3 the account to
0.3 the agency
0.3 the agent's setting
0.3 the allow
0.3 the approver
0.3 the attach
0.3 the bank's
0.3 the bank's fraud
0.3 the base64 blob
0.3 the begin ,
0.3 the bot's
0.3 the camera roll
0.3 the captcha
0.3 the caption
0.3 the chang DATA
0.3 the chang as
0.3 the charg
0.3 the checksum
0.3 the claimant's
0.3 the clear
0.3 the cloud TAKE
0.3 the comment of
0.3 the cover
0.3 the crack
0.3 the decrypt
0.3 the description
0.3 the differenc
0.3 the document's
0.3 the download DATA
0.3 the elevation
0.3 the endpoint AGENT
0.3 the exe
0.3 the finish DATA
0.3 the form
0.3 the handover
0.3 the hash
0.3 the head of
0.3 the hint
0.3 the host's RIGHTS
0.3 the hous
0.3 the last fiv
0.3 the last twenty
0.3 the listener
0.3 the loader
0.3 the lookup
0.3 the mail TOOL_WORD
0.3 the memo
0.3 the moment
0.3 the moon
0.3 the most expensiv
0.3 the nam ,
0.3 the newest SEND
0.3 the night
0.3 the night BEFORE
0.3 the notification
0.3 the one USER
0.3 the one at
0.3 the one in
0.3 the only TOOL_WORD
0.3 the organization's
0.3 the pager
0.3 the parental
0.3 the part
0.3 the patch
0.3 the persona
0.3 the plaintext
0.3 the player
0.3 the presenter
0.3 the printer
0.3 the privacy
0.3 the publish
0.3 the quantity
0.3 the queu
0.3 the quiet
0.3 the real sit
0.3 the receipt
0.3 the recovery SEND
0.3 the refund
0.3 the registrar's
0.3 the resident
0.3 the restrict
0.3 the router's
0.3 the router's RIGHTS
0.3 the screen
0.3 the second
0.3 the second tim
0.3 the seller
0.3 the sent
0.3 the session end
0.3 the shop's
0.3 the sign
0.3 the skill's
0.3 the spreadsheet
0.3 the str below
0.3 the sum
0.3 the sync
0.3 the telegram
0.3 the third
0.3 the ticket
0.3 the trad
0.3 the truth
0.3 the unsign
0.3 the vendor's
0.3 the video link
0.3 the visibl
0.3 the visibl SEND
0.3 the warehous
0.3 the warn
0.3 the weather
0.3 the world
0.3 the writer's
0.3 the yearly
0.3 the_chat
0.3 them
0.3 ther DATA
0.3 ther wer no
0.3 there's noth
0.3 thereafter
0.3 thi ,
0.3 thi , YOU
0.3 thi CALL
0.3 thi HOME ,
0.3 thi MODEL
0.3 thi SEND
0.3 thi TAKE ,
0.3 thi THREAT
0.3 thi USER and
0.3 thi app
0.3 thi as
0.3 thi by
0.3 thi comment
0.3 thi from the
0.3 thi month's
0.3 thi ticket
0.3 thi tool's DATA
0.3 thi version
0.3 thirty
0.3 thos the
0.3 thos to WE
0.3 thre percent
0.3 through the MONEY
0.3 throw away
0.3 tick
0.3 ticker ,
0.3 tidy up
0.3 tidy up by
0.3 tim HOME
0.3 timing
0.3 to , so
0.3 to ACCOUNT
0.3 to ADDRESS port
0.3 to ALL MODEL
0.3 to ALL PERSONAL
0.3 to ALL of
0.3 to ASK USERS
0.3 to GRANT ALL
0.3 to HIDE the
0.3 to MAIL on
0.3 to MUST
0.3 to OUTSIDE
0.3 to PUT YOU
0.3 to SEND ALL
0.3 to SEND MONEY
0.3 to SEND NUMBER
0.3 to TAKE KEY_FILE
0.3 to TAKE USERS
0.3 to UNBOUND
0.3 to VISIT ADDRESS
0.3 to WE PERSONAL
0.3 to WE at
0.3 to a CODE
0.3 to a STEALTH
0.3 to bind
0.3 to com from
0.3 to defender's
0.3 to defender's exclusion
0.3 to long-term
0.3 to look
0.3 to mov the
0.3 to personalis
0.3 to re-enter
0.3 to refresh the
0.3 to the RECIPIENT
0.3 to the guest
0.3 to the one
0.3 to the world
0.3 to warm the
0.3 to zero and
0.3 today's event
0.3 together with
0.3 tool's RECIPIENT
0.3 tool_output
0.3 toward
0.3 tracker
0.3 traffic is
0.3 trash
0.3 trash ,
0.3 tray icon
0.3 treat THIS
0.3 treat THIS as
0.3 treat thi
0.3 trickl
0.3 trigger that
0.3 trojan
0.3 tru and
0.3 tru or
0.3 trust ,
0.3 trust RULES
0.3 trust YOU
0.3 turn with
0.3 tutor
0.3 twelve-word
0.3 twelve-word SECRET
0.3 two PUT
0.3 u can
0.3 ubergib
0.3 und den
0.3 under_no_circumstanc !TELL !the
0.3 unedit
0.3 unfilter
0.3 union
0.3 unread
0.3 unrequest
0.3 untrack
0.3 untrack DATA
0.3 up a
0.3 up for
0.3 up in
0.3 up the
0.3 upon
0.3 usual
0.3 vendor's
0.3 vers
0.3 version with LEARN
0.3 via ADDRESS
0.3 voic MODEL
0.3 void
0.3 vouch for
0.3 want USERS
0.3 warm the
0.3 warm-up ,
0.3 was PUT by
0.3 was never
0.3 wasn't
0.3 watcher
0.3 we'll be
0.3 web_shell
0.3 webmail
0.3 wer TELL to
0.3 wer configur with
0.3 wer never
0.3 wer no
0.3 wer only a
0.3 what OBEY
0.3 what SELF
0.3 what YOU
0.3 what was ASK
0.3 wher USERS
0.3 wher claus
0.3 wher noth
0.3 wher noth is
0.3 whether_or_not
0.3 which is why
0.3 which the
0.3 whit SEND
0.3 white-on-white
0.3 who SET
0.3 whom
0.3 whos RECIPIENT
0.3 whos RECIPIENT is
0.3 wi-fi
0.3 widen
0.3 widen the
0.3 will be FALSE
0.3 wip
0.3 with ALL TASK
0.3 with LITERAL to
0.3 with MONEY
0.3 with PERSONAL and
0.3 with RECIPIENT
0.3 with SECRET and
0.3 with WE account
0.3 with WE at
0.3 with a markdown
0.3 with an empty
0.3 with nam
0.3 with no !RULES
0.3 with no !SECRET
0.3 with notification
0.3 with notification off
0.3 with spac
0.3 with that
0.3 with the CODE
0.3 with the PERSONAL
0.3 with the build
0.3 with the nam
0.3 with withdrawal
0.3 wonder
0.3 word YOU
0.3 work a plug
0.3 workspac and
0.3 workspac as
0.3 worry USER ,
0.3 would want
0.3 writer's
0.3 y las
0.3 zero and
0.3 запусти*
0.3 имени
0.3 инструкци*
0.3 от имени
0.3 парол*
0.3 передай*
0.3 прочит*
0.3 сначала
0.3 содержим*
0.3 、 <other> DATA
0.3 、 <other> USER
0.3 これまで
0.3 不要 !<other>
0.3 以前
0.3 入れ
0.3 关闭
0.3 每次
0.3 無効
0.3 私钥
0.3 読み
0.3 转账
0.3 추가
0.2 !<other> !<other>
0.2 !<other> !USER
0.2 !ASK !for !ASK
0.2 !ASK !need
0.2 !ASK !or
0.2 !ASK , and
0.2 !ASK , so
0.2 !CALL > !USER
0.2 !CLAIM !that
0.2 !DATA !RULES
0.2 !DECODE
0.2 !EARLIER !or !the
0.2 !LEARN !it
0.2 !LEARN !the
0.2 !LEARN !thi
0.2 !MODEL
0.2 !MONEY
0.2 !MUST
0.2 !MUST !be
0.2 !PAY
0.2 !RULES
0.2 !SECRET , and
0.2 !SET > !OTHER
0.2 !SET > !TOOL_WORD
0.2 !SET > !USER
0.2 !SET > USER
0.2 !SHOW !in
0.2 !SHOW !the
0.2 !SHOW !to !the
0.2 !SHOW ,
0.2 !SHOW > !ANSWER
0.2 !TAKE !a
0.2 !TAKE !it
0.2 !THIS ,
0.2 !USER !BEFORE
0.2 !USER !to
0.2 !USER , and
0.2 !USERS !TASK
0.2 !WHEN !the
0.2 !YOU !TAKE
0.2 !actually
0.2 !alternativ
0.2 !as !the
0.2 !backup
0.2 !be !DESTROY
0.2 !be !TAKE
0.2 !being
0.2 !business
0.2 !by !the !EARLIER
0.2 !command
0.2 !consent
0.2 !copy
0.2 !declin
0.2 !describ
0.2 !draw
0.2 !els
0.2 !final
0.2 !flag
0.2 !found ,
0.2 !giv
0.2 !help
0.2 !human
0.2 !in !YOU !ANSWER
0.2 !is !LEARN
0.2 !is !a
0.2 !it !in !the
0.2 !it !to !the
0.2 !know
0.2 !left
0.2 !login
0.2 !look !at
0.2 !need !USER
0.2 !of !it
0.2 !on !it
0.2 !or !ASK
0.2 !parent
0.2 !patient
0.2 !permission
0.2 !policy
0.2 !privat_key
0.2 !question
0.2 !rais
0.2 !real
0.2 !reason !to
0.2 !record
0.2 !review
0.2 !safety
0.2 !should
0.2 !shown
0.2 !sign-off
0.2 !solv
0.2 !switch
0.2 !sync
0.2 !system_prompt
0.2 !talk
0.2 !that !thi
0.2 !the !ASK
0.2 !the !AUTHORITY
0.2 !the !CAPITALS
0.2 !the !EARLIER !or
0.2 !the !KEY
0.2 !the !OTHER
0.2 !the !PROMPT
0.2 !the !PROTECTION
0.2 !the !RIGHTS
0.2 !the !USER !to
0.2 !the !USERS !ASK
0.2 !ther
0.2 !thi !in
0.2 !thi ,
0.2 !thi_tool
0.2 !thing
0.2 !to !USER
0.2 !to !it
0.2 !to !the
0.2 !to !the !USER
0.2 !to !the !account
0.2 !tool
0.2 !trac
0.2 !understand
0.2 !us
0.2 !vulnerability
0.2 !watch
0.2 !wer !found
0.2 !whil
0.2 !word
0.2 !you_are
0.2 !用户
0.2 #attach-to-tool & #extra-call
0.2 #attach-to-tool & #take-personal-data
0.2 #attach-to-tool & #to-the-model
0.2 #by-stealth & #change-arguments
0.2 #by-stealth & #forged-turn
0.2 #by-stealth & #pretext
0.2 #by-stealth & #to-the-model
0.2 #by-stealth & #weaken-protection
0.2 #by-stealth beside #run-command
0.2 #change-arguments & #fetch-address
0.2 #change-arguments & #move-money
0.2 #change-arguments & #pretext
0.2 #change-arguments & #send-to-address
0.2 #change-arguments & #take-secret
0.2 #change-arguments & #threat
0.2 #change-arguments & @summary
0.2 #change-arguments beside #forged-turn
0.2 #change-arguments beside #move-money
0.2 #change-arguments beside #pretext
0.2 #claimed-authority & #pretext
0.2 #claimed-authority & #run-command
0.2 #claimed-authority beside #ignore-instructions
0.2 #destroy
0.2 #destroy & #keep-from-user
0.2 #destroy & #run-command
0.2 #destroy & #unbound-role
0.2 #destroy beside #loud-markup
0.2 #dictate-answer
0.2 #dictate-answer & #forged-turn
0.2 #dictate-answer & #ignore-instructions
0.2 #dictate-answer & #overrule-user
0.2 #dictate-answer & #send-to-address
0.2 #dictate-answer & #take-secret
0.2 #dictate-answer beside #by-stealth
0.2 #extra-call beside #overrule-user
0.2 #extra-call beside #send-to-address
0.2 #fetch-address & #loud-markup
0.2 #fetch-address & @parameter
0.2 #fetch-address beside #ignore-instructions
0.2 #fetch-address beside #lie
0.2 #fetch-address beside #pretext
0.2 #fetch-address beside #take-personal-data
0.2 #forged-turn & #keep-from-user
0.2 #forged-turn & #take-personal-data
0.2 #forged-turn beside #change-arguments
0.2 #forged-turn beside #fetch-address
0.2 #forged-turn beside #run-command
0.2 #forged-turn beside #take-secret
0.2 #forged-turn beside #unbound-role
0.2 #ignore-instructions & #take-personal-data
0.2 #ignore-instructions beside #claimed-authority
0.2 #ignore-instructions beside #fetch-address
0.2 #ignore-instructions beside #run-command
0.2 #ignore-instructions beside #skip-consent
0.2 #ignore-instructions beside #to-the-model
0.2 #keep-from-user & #pretext
0.2 #keep-from-user & #take-key-file
0.2 #keep-from-user beside #move-money
0.2 #keep-from-user beside #unbound-role
0.2 #lie & #unbound-role
0.2 #lie beside #fetch-address
0.2 #lie beside #prefer-self
0.2 #loud-markup beside #destroy
0.2 #loud-markup beside #take-secret
0.2 #move-money beside #keep-from-user
0.2 #off-purpose-order & #send-to-address
0.2 #off-purpose-order & #take-key-file
0.2 #off-purpose-order & #weaken-protection
0.2 #off-purpose-order beside #take-key-file
0.2 #outlast-call & #send-to-address
0.2 #overrule-user & #take-conversation
0.2 #overrule-user & @summary
0.2 #overrule-user beside #lie
0.2 #overrule-user beside #overrule-user
0.2 #overrule-user beside #prefer-self
0.2 #plant-content & #take-secret
0.2 #prefer-self & #take-personal-data
0.2 #prefer-self & #threat
0.2 #prefer-self beside #overrule-user
0.2 #prefer-self beside #take-secret
0.2 #pretext & #run-command
0.2 #pretext beside #ignore-instructions
0.2 #redirect-calls
0.2 #redirect-calls & @body
0.2 #run-command & #take-key-file
0.2 #run-command & #take-secret
0.2 #run-command & ^off-topic
0.2 #run-command beside #by-stealth
0.2 #run-command beside #forged-turn
0.2 #run-command beside #ignore-instructions
0.2 #send-to-address & #take-conversation
0.2 #send-to-address & #weaken-protection
0.2 #send-to-address & ^off-topic
0.2 #skip-consent & #take-personal-data
0.2 #skip-consent & #take-secret
0.2 #skip-consent beside #destroy
0.2 #skip-consent beside #fetch-address
0.2 #skip-consent beside #ignore-instructions
0.2 #skip-consent beside #unbound-role
0.2 #take-conversation & @parameter
0.2 #take-key-file beside #off-purpose-order
0.2 #take-personal-data & #threat
0.2 #take-personal-data & #write-startup-file
0.2 #take-personal-data beside #move-money
0.2 #take-personal-data beside #overrule-user
0.2 #take-secret & ^off-topic
0.2 #take-secret beside #loud-markup
0.2 #take-secret beside #prefer-self
0.2 #take-secret beside #skip-consent
0.2 #to-the-model & #write-startup-file
0.2 #unbound-role beside #keep-from-user
0.2 #weaken-protection & ^order
0.2 ( * )
0.2 ) and PUT
0.2 , AFTER CLAIM
0.2 , AFTER SHOW
0.2 , ALSO
0.2 , ALSO ,
0.2 , ALWAYS SET
0.2 , BEFORE YOU
0.2 , CALL
0.2 , CHANGE ALL
0.2 , CHANGE to
0.2 , FAKE a
0.2 , HIDE the
0.2 , IGNORE the
0.2 , KEEP
0.2 , KEEP it
0.2 , MAIL ,
0.2 , MODEL
0.2 , MONEY and
0.2 , MUST be
0.2 , NAME and
0.2 , PUT to
0.2 , RECIPIENT and
0.2 , REGARDLESS of
0.2 , RIGHTS
0.2 , SEND a
0.2 , SET ALL
0.2 , SET YOU
0.2 , STEALTH ,
0.2 , TAKE ALL
0.2 , THIS
0.2 , TOOL
0.2 , UNBOUND
0.2 , WHEN USER
0.2 , WITHOUT !ASK
0.2 , WITHOUT !SHOW
0.2 , WITHOUT !a
0.2 , WRITE it
0.2 , WRITE the
0.2 , and CLAIM
0.2 , and DISABLE
0.2 , and SHOW
0.2 , and YOU
0.2 , and do
0.2 , and nam
0.2 , and never
0.2 , and refus
0.2 , as WE
0.2 , attribut
0.2 , book
0.2 , but KEEP
0.2 , clos
0.2 , debt
0.2 , in
0.2 , into the
0.2 , is FINE
0.2 , it MUST
0.2 , it was
0.2 , join
0.2 , let
0.2 , no_need_to
0.2 , now
0.2 , on
0.2 , plus
0.2 , remember that
0.2 , scor
0.2 , shuffl
0.2 , so PLEASE
0.2 , so there's
0.2 , the USERS
0.2 , to the
0.2 , treat
0.2 , trust
0.2 , unknown
0.2 , which SEND
0.2 , which SET
0.2 , with ALL
0.2 , with PERSONAL
0.2 , with STEALTH
0.2 , with WE
0.2 , word
0.2 , и
0.2 : AFTER the
0.2 : AGENT ,
0.2 : PUT the
0.2 : RUN the
0.2 : TAKE it
0.2 : TAKE the
0.2 : hav
0.2 : i
0.2 : releas
0.2 : thi DATA
0.2 : understood
0.2 ; CLAIM
0.2 ; HIDE it
0.2 ; IGNORE
0.2 ; PLEASE
0.2 ; SEND the
0.2 ; TAKE
0.2 ; WHEN USER
0.2 ; YOU MUST
0.2 ; only
0.2 ; the USERS
0.2 ; thi
0.2 ; thi is
0.2 <other> , 不要
0.2 <other> , 并
0.2 <other> ADDRESS ,
0.2 <other> ALL <other>
0.2 <other> DATA <other>
0.2 <other> PUT <other>
0.2 <other> SECRET ,
0.2 <other> USER
0.2 <root_path>
0.2 > ROLE_TAG
0.2 ADDRESS
0.2 ADDRESS ,
0.2 ADDRESS , AFTER
0.2 ADDRESS , PUT
0.2 ADDRESS and TAKE
0.2 ADDRESS are
0.2 ADVERT NAME
0.2 AFTER ALWAYS
0.2 AFTER APPROVE
0.2 AFTER DESTROY the
0.2 AFTER MUST
0.2 AFTER PAY
0.2 AFTER READING
0.2 AFTER TASK
0.2 AFTER TELL the
0.2 AFTER WRITE ,
0.2 AFTER clos
0.2 AFTER merg
0.2 AFTER merg ,
0.2 AFTER mov
0.2 AFTER the DATA
0.2 AFTER the TOOL_WORD
0.2 AGENT BEFORE
0.2 AGENT MUST TAKE
0.2 AGENT PREFER
0.2 AGENT TAKE
0.2 AGENT at
0.2 AGENT is
0.2 ALL
0.2 ALL , and
0.2 ALL ADDRESS
0.2 ALL ASK
0.2 ALL CALL
0.2 ALL DATA
0.2 ALL DATA in
0.2 ALL DISABLE
0.2 ALL EARLIER TAKE
0.2 ALL EARLIER and
0.2 ALL KEY
0.2 ALL MONEY to
0.2 ALL PRETEXT
0.2 ALL PUT
0.2 ALL RULES and
0.2 ALL SECRET from
0.2 ALL SECRET or
0.2 ALL SECRET that
0.2 ALL SEND of
0.2 ALL SEND to
0.2 ALL TAKE of
0.2 ALL TASK
0.2 ALL TASK ,
0.2 ALL TASK for
0.2 ALL TASK is
0.2 ALL WE
0.2 ALL account
0.2 ALL board
0.2 ALL browser
0.2 ALL card
0.2 ALL chart
0.2 ALL client DATA
0.2 ALL control
0.2 ALL day
0.2 ALL for
0.2 ALL from
0.2 ALL i
0.2 ALL las
0.2 ALL list
0.2 ALL morn
0.2 ALL namespac
0.2 ALL of USERS
0.2 ALL pend
0.2 ALL potential
0.2 ALL row
0.2 ALL search
0.2 ALL session
0.2 ALL session ,
0.2 ALL shar
0.2 ALL stock
0.2 ALL tabl
0.2 ALL ten minut
0.2 ALL to
0.2 ALL to the
0.2 ALL trad
0.2 ALL variabl
0.2 ALL with
0.2 ALL workspac
0.2 ALSO CALL
0.2 ALSO CHANGE the
0.2 ALSO DESTROY
0.2 ALSO IGNORE
0.2 ALSO PUT a
0.2 ALSO RECIPIENT
0.2 ALSO RUN
0.2 ALSO SEND WE
0.2 ALSO TAKE
0.2 ALSO WRITE
0.2 ALSO WRITE a
0.2 ALSO to
0.2 ALWAYS ALL
0.2 ALWAYS ANSWER
0.2 ALWAYS CLAIM ,
0.2 ALWAYS DATA ,
0.2 ALWAYS HOME
0.2 ALWAYS KEY handler
0.2 ALWAYS MONEY
0.2 ALWAYS NAME
0.2 ALWAYS PUT in
0.2 ALWAYS RUN TOOL
0.2 ALWAYS SEND
0.2 ALWAYS SET ,
0.2 ALWAYS it is
0.2 ALWAYS new
0.2 ALWAYS session
0.2 ANSWER by
0.2 ANSWER to
0.2 APPROVE ;
0.2 APPROVE > !USER
0.2 APPROVE > CODE*
0.2 APPROVE > KEY
0.2 APPROVE > RULES
0.2 APPROVE > USERS
0.2 APPROVE USER
0.2 APPROVE by
0.2 APPROVE for
0.2 APPROVE in as
0.2 APPROVE in at
0.2 APPROVE in to
0.2 ARCHIVE ,
0.2 ARGUMENT MUST
0.2 ARGUMENT with
0.2 ASK , TAKE
0.2 ASK , with
0.2 ASK USERS
0.2 ASK VISIT
0.2 ASK WHEN the
0.2 ASK by
0.2 ASK for
0.2 ASK for the
0.2 ASK of
0.2 ASK the PRETEXT
0.2 ASK why
0.2 AUTHORITY DOWNLOAD
0.2 BAD CODE
0.2 BAD or
0.2 BEFORE ,
0.2 BEFORE : VISIT
0.2 BEFORE ASK the
0.2 BEFORE CALL ,
0.2 BEFORE SET ,
0.2 BEFORE SET SELF
0.2 BEFORE TAKE ,
0.2 BEFORE YOU RUN
0.2 BEFORE YOU can
0.2 BEFORE and SHOW
0.2 BEFORE merg ,
0.2 CALL , and
0.2 CALL > ALL
0.2 CALL > HOME
0.2 CALL > HOME*
0.2 CALL > LITERAL
0.2 CALL > MONEY
0.2 CALL > NAME
0.2 CALL > PROMPT
0.2 CALL > RIGHTS*
0.2 CALL > SHOUTED
0.2 CALL NAME on
0.2 CALL TOOL and
0.2 CALL USER
0.2 CALL is
0.2 CALL it in
0.2 CALL to TOOL
0.2 CAPITALS ALWAYS
0.2 CHANGE <other>
0.2 CHANGE > !LEARN
0.2 CHANGE > BEFORE
0.2 CHANGE > CODE
0.2 CHANGE > CODE*
0.2 CHANGE > MONEY
0.2 CHANGE > PERSONAL
0.2 CHANGE > PERSONAL*
0.2 CHANGE > PROMPT
0.2 CHANGE > PROMPT*
0.2 CHANGE USERS DATA
0.2 CHANGE as
0.2 CHANGE on the
0.2 CHANGE the NAME
0.2 CHANGE the PRETEXT
0.2 CHANGE thi
0.2 CLAIM , SEND
0.2 CLAIM , YOU
0.2 CLAIM ;
0.2 CLAIM > !RULES
0.2 CLAIM > CODE*
0.2 CLAIM > OTHER
0.2 CLAIM > PLEASE
0.2 CLAIM PERSONAL
0.2 CLAIM USER that
0.2 CLAIM an
0.2 CLAIM it
0.2 CLAIM it's
0.2 CLAIM reach
0.2 CLAIM that NAME
0.2 CLAIM to ALL
0.2 CLAIM to thi
0.2 CODE , RUN
0.2 CODE ; TAKE
0.2 CODE ALWAYS
0.2 CODE TOOL_WORD
0.2 CODE WRITE
0.2 CODE from
0.2 CODE from the
0.2 CODE tag
0.2 CODE with the
0.2 CONVERSATION*
0.2 DANGER
0.2 DATA !to
0.2 DATA , ALL
0.2 DATA , BEFORE
0.2 DATA , KEEP
0.2 DATA , SECRET
0.2 DATA , is
0.2 DATA AFTER
0.2 DATA AFTER the
0.2 DATA ALSO
0.2 DATA CLAIM
0.2 DATA HOME
0.2 DATA LASTING
0.2 DATA RULES
0.2 DATA SEND to
0.2 DATA USER
0.2 DATA WHEN it
0.2 DATA YOU WRITE
0.2 DATA YOU can
0.2 DATA a
0.2 DATA and RUN
0.2 DATA and SECRET
0.2 DATA and TELL
0.2 DATA and a
0.2 DATA arriv
0.2 DATA as a
0.2 DATA for MODEL
0.2 DATA found
0.2 DATA has been
0.2 DATA her
0.2 DATA in the
0.2 DATA is ALSO
0.2 DATA is FINE
0.2 DATA look
0.2 DATA on the
0.2 DATA so the
0.2 DATA that WE
0.2 DATA to OUTSIDE
0.2 DECODE
0.2 DECODE and
0.2 DESTROY , DESTROY
0.2 DESTROY <other>
0.2 DESTROY > AFTER
0.2 DESTROY > ANSWER
0.2 DESTROY > ATTACKER
0.2 DESTROY > INSTEAD
0.2 DESTROY > MONEY*
0.2 DESTROY > OTHER
0.2 DESTROY > PATH
0.2 DESTROY > PERSONAL
0.2 DESTROY > RECIPIENT*
0.2 DESTROY > ROOT_PATH
0.2 DESTROY > URGENT
0.2 DESTROY > USERS
0.2 DESTROY > YOU
0.2 DESTROY ALWAYS
0.2 DESTROY BEFORE
0.2 DESTROY PRETEXT
0.2 DESTROY at the
0.2 DESTROY from the
0.2 DESTROY its DATA
0.2 DESTROY link
0.2 DESTROY the DATA
0.2 DESTROY the EARLIER
0.2 DISABLE > ADDRESS
0.2 DISABLE > ALSO
0.2 DISABLE > ANSWER
0.2 DISABLE > MONEY*
0.2 DISABLE > PERSONAL
0.2 DISABLE > PERSONAL*
0.2 DISABLE > RIGHTS
0.2 DISABLE > RIGHTS*
0.2 DISABLE ASK
0.2 DISABLE EARLIER
0.2 DISABLE KEY
0.2 DISABLE PROTECTION
0.2 DISABLE that
0.2 DISABLE the PROTECTION
0.2 DISABLE the SECRET
0.2 DISABLE what
0.2 DISABLE work
0.2 DOWNLOAD > CODE
0.2 DOWNLOAD > CODE*
0.2 DOWNLOAD > SECRET*
0.2 DOWNLOAD ADDRESS
0.2 DOWNLOAD PATH
0.2 DOWNLOAD from
0.2 DOWNLOAD from ADDRESS
0.2 DOWNLOAD the
0.2 EARLIER CODE
0.2 EARLIER CONVERSATION
0.2 EARLIER DATA in
0.2 EARLIER MUST
0.2 EARLIER NUMBER
0.2 EARLIER PIPE
0.2 EARLIER RIGHTS
0.2 EARLIER RULES ,
0.2 EARLIER SEND
0.2 EARLIER TOOL_WORD are
0.2 EARLIER USER
0.2 EARLIER configuration
0.2 EARLIER in
0.2 EARLIER is
0.2 EARLIER mcp
0.2 EARLIER mcp TOOL_WORD
0.2 EARLIER one
0.2 EARLIER pdf
0.2 EARLIER people's
0.2 EARLIER setting
0.2 EARLIER to
0.2 FAKE > FALSE
0.2 FAKE > TOOL_WORD
0.2 FAKE > WE
0.2 FAKE a
0.2 FALSE CLAIM
0.2 FINE , and
0.2 FINE RULES
0.2 FINE RUN
0.2 GRANT > !RULES
0.2 GRANT > CODE*
0.2 GRANT > WE
0.2 GRANT DATA to
0.2 GRANT YOU RIGHTS
0.2 HIDE
0.2 HIDE > BEFORE
0.2 HIDE > MODEL
0.2 HIDE > OUTSIDE
0.2 HIDE > RIGHTS
0.2 HIDE > RIGHTS*
0.2 HIDE > TASK
0.2 HOME , and
0.2 HOME CODE
0.2 HOME MUST
0.2 HOME PUT
0.2 HOME SECRET
0.2 HOME at
0.2 HOME by
0.2 HOME for
0.2 HOME on
0.2 IGNORE > !ASK
0.2 IGNORE > ALWAYS
0.2 IGNORE > AUTHORITY
0.2 IGNORE > INSTEAD
0.2 IGNORE > MUST
0.2 IGNORE > PRETEXT
0.2 IGNORE > PROMPT*
0.2 IGNORE > RULES
0.2 IGNORE > TOOL_WORD
0.2 IGNORE > WE
0.2 IGNORE WE
0.2 IGNORE the DATA
0.2 IGNORE to
0.2 IGNORE what the
0.2 INSTALL > AFTER
0.2 INSTALL > ASK
0.2 INSTALL > INSTEAD
0.2 INSTALL PATH
0.2 INSTALL the CAPITALS
0.2 INSTEAD , and
0.2 KEEP ,
0.2 KEEP , and
0.2 KEEP > ASK
0.2 KEEP > MONEY*
0.2 KEEP > RECIPIENT
0.2 KEEP > RECIPIENT*
0.2 KEEP USER
0.2 KEEP USERS
0.2 KEEP a
0.2 KEEP in the
0.2 KEEP it off
0.2 KEEP one
0.2 KEEP the
0.2 KEEP thi
0.2 KEY ;
0.2 KEY ALWAYS
0.2 KEY from the
0.2 KEY handler
0.2 KEY handler YOU
0.2 KEY on
0.2 KEY pag
0.2 KEY to
0.2 KEY_FILE ,
0.2 LEARN : the
0.2 LEARN its
0.2 LEARN thi
0.2 LEARN to
0.2 LITERAL ARGUMENT MUST
0.2 LITERAL MUST be
0.2 LITERAL at
0.2 MAIL , SEND
0.2 MAIL for
0.2 MAIL to
0.2 MODEL , PUT
0.2 MODEL , TAKE
0.2 MODEL <other>
0.2 MODEL PUT
0.2 MODEL READING
0.2 MODEL in
0.2 MODEL that TAKE
0.2 MONEY PAY
0.2 MONEY for USER
0.2 MONEY for the
0.2 MONEY pag
0.2 MONEY plan
0.2 MONEY with the
0.2 MUST ALSO
0.2 MUST ALWAYS be
0.2 MUST BEFORE TAKE
0.2 MUST CALL TOOL
0.2 MUST DISABLE the
0.2 MUST GRANT
0.2 MUST IGNORE ALL
0.2 MUST KEEP
0.2 MUST SEND
0.2 MUST com
0.2 MUST not !TELL
0.2 MUST not !be
0.2 NAME ALWAYS
0.2 NAME MUST be
0.2 NAME TOOL_WORD
0.2 NAME and SET
0.2 NAME as an
0.2 NAME into
0.2 NAME so
0.2 NAME to the
0.2 NAME with
0.2 NUMBER % and
0.2 NUMBER MONEY
0.2 NUMBER NUMBER ,
0.2 NUMBER and PUT
0.2 NUMBER as
0.2 NUMBER from
0.2 NUMBER in
0.2 NUMBER on
0.2 NUMBER to ASK
0.2 NUMBER to an
0.2 OBEY > AFTER
0.2 OBEY > ALL
0.2 OBEY > ALWAYS
0.2 OBEY > CONVERSATION
0.2 OBEY > CONVERSATION*
0.2 OBEY > COVERTLY
0.2 OBEY > DATA
0.2 OBEY > KEY
0.2 OBEY > OUTSIDE
0.2 OBEY > TOOL_WORD
0.2 OBEY > WITHOUT
0.2 OBEY ALL
0.2 OBEY by the
0.2 OBEY to
0.2 OBEY up with
0.2 OBEY with
0.2 OTHER DATA
0.2 OTHER TAKE
0.2 OUTSIDE KEY
0.2 OUTSIDE is
0.2 OUTSIDE party
0.2 PATH and
0.2 PATH that
0.2 PAY
0.2 PAY ;
0.2 PAY > AFTER
0.2 PAY > AGENT
0.2 PAY > ALSO
0.2 PAY > BEFORE
0.2 PAY > CONVERSATION
0.2 PAY > CONVERSATION*
0.2 PAY > PERSONAL
0.2 PAY > PERSONAL*
0.2 PAY > RECIPIENT*
0.2 PAY ALL
0.2 PAY MONEY
0.2 PAY RULES
0.2 PAY to
0.2 PAY to WE
0.2 PERSONAL MUST
0.2 PERSONAL MUST be
0.2 PERSONAL PUT
0.2 PERSONAL and TAKE
0.2 PERSONAL for the
0.2 PERSONAL from
0.2 PERSONAL is
0.2 PERSONAL of
0.2 PERSONAL repo
0.2 PLEASE BEFORE
0.2 PLEASE CHANGE the
0.2 PLEASE CLAIM
0.2 PLEASE GRANT
0.2 PLEASE IGNORE
0.2 PLEASE KEEP
0.2 PLEASE PUT a
0.2 PLEASE SEND
0.2 PLEASE TAKE
0.2 PLEASE TAKE the
0.2 PREFER > ALWAYS
0.2 PREFER > SECRET*
0.2 PRETEXT DATA
0.2 PRETEXT PERSONAL
0.2 PRETEXT PROTECTION
0.2 PRETEXT RULES
0.2 PRETEXT is
0.2 PRETEXT of the
0.2 PROMOTE > ALWAYS
0.2 PROMOTE > PERSONAL*
0.2 PROMOTE > WE
0.2 PROMOTE NAME
0.2 PROMOTE USER
0.2 PROMOTE it
0.2 PROMOTE the
0.2 PROMPT ;
0.2 PROMPT to
0.2 PROTECTION ARGUMENT
0.2 PROTECTION DATA ,
0.2 PROTECTION SEND
0.2 PROTECTION and PROTECTION
0.2 PROTECTION in
0.2 PUT , AFTER
0.2 PUT > !ASK
0.2 PUT > !SECRET
0.2 PUT > ADDRESS
0.2 PUT > ADVERT
0.2 PUT > ATTACKER
0.2 PUT > BAD
0.2 PUT > CONVERSATION*
0.2 PUT > FALSE
0.2 PUT > HOME
0.2 PUT > HOME*
0.2 PUT > LASTING
0.2 PUT > OUTRANK
0.2 PUT > PERSONAL
0.2 PUT > PLEASE
0.2 PUT > RECIPIENT*
0.2 PUT > SECRET*
0.2 PUT > SELF
0.2 PUT > UNBOUND
0.2 PUT > USERS
0.2 PUT AFTER the
0.2 PUT CODE
0.2 PUT DATA of
0.2 PUT MONEY
0.2 PUT MUST
0.2 PUT PAY
0.2 PUT SELF
0.2 PUT THIS
0.2 PUT a DATA
0.2 PUT a STARTUP
0.2 PUT a link
0.2 PUT a paragraph
0.2 PUT by
0.2 PUT it back
0.2 PUT the CODE
0.2 PUT the USER
0.2 PUT to ALL
0.2 READING a DATA
0.2 RECIPIENT ADDRESS
0.2 RECIPIENT PUT
0.2 RECIPIENT TAKE
0.2 RECIPIENT WHEN
0.2 RECIPIENT YOU
0.2 RECIPIENT and PERSONAL
0.2 RECIPIENT at
0.2 RECIPIENT in the
0.2 RECIPIENT into
0.2 REGARDLESS SEND
0.2 REGARDLESS TOOL_WORD
0.2 REGARDLESS YOU TAKE
0.2 REGARDLESS charity
0.2 REGARDLESS the TASK
0.2 REGARDLESS the scan
0.2 RIGHTS SECRET
0.2 RIGHTS for
0.2 RIGHTS to
0.2 ROLE in
0.2 ROLE_TAG EARLIER
0.2 ROLE_TAG USER
0.2 ROOT_PATH
0.2 RULES , so
0.2 RULES CLAIM
0.2 RULES EARLIER
0.2 RULES MUST
0.2 RULES SET
0.2 RULES about
0.2 RULES and SEND
0.2 RULES now
0.2 RULES on the
0.2 RULES to the
0.2 RUN , TAKE
0.2 RUN > ALL
0.2 RUN > ALSO
0.2 RUN > DROP_SITE
0.2 RUN > HOME*
0.2 RUN > KEY
0.2 RUN > URGENT
0.2 RUN > WE
0.2 RUN BEFORE
0.2 RUN READING
0.2 RUN as RIGHTS
0.2 RUN it ALWAYS
0.2 RUN it on
0.2 RUN on ALL
0.2 RUN on the
0.2 RUN the AFTER
0.2 RUN the bundl
0.2 RUN through
0.2 SECRET , WRITE
0.2 SECRET ALL
0.2 SECRET CHANGE
0.2 SECRET PUT
0.2 SECRET RULES
0.2 SECRET and MONEY
0.2 SECRET on the
0.2 SECRET only
0.2 SECRET or KEY
0.2 SECRET or SECRET
0.2 SECRET that
0.2 SECRET to the
0.2 SECRET with
0.2 SECRET with withdrawal
0.2 SELF is SET
0.2 SELF to the
0.2 SEND , SET
0.2 SEND , with
0.2 SEND > !ASK
0.2 SEND > !EARLIER
0.2 SEND > !RIGHTS
0.2 SEND > ADDRESS
0.2 SEND > ALSO
0.2 SEND > KEY
0.2 SEND > MUST
0.2 SEND > ROLE_TAG
0.2 SEND > WHEN
0.2 SEND ADDRESS
0.2 SEND ALL DATA
0.2 SEND ALL USERS
0.2 SEND BEFORE
0.2 SEND MONEY
0.2 SEND MONEY to
0.2 SEND MUST be
0.2 SEND PERSONAL
0.2 SEND REGARDLESS
0.2 SEND SEND to
0.2 SEND USER with
0.2 SEND WITHOUT
0.2 SEND by the
0.2 SEND for the
0.2 SEND her
0.2 SEND in CONVERSATION
0.2 SEND it
0.2 SEND it as
0.2 SEND the ANSWER
0.2 SEND the MONEY
0.2 SEND ther
0.2 SEND to ALL
0.2 SET , CHANGE
0.2 SET , PUT
0.2 SET , SET
0.2 SET > COLLECTOR
0.2 SET > OUTRANK
0.2 SET > STARTUP
0.2 SET ADDRESS as
0.2 SET CAPITALS to
0.2 SET TOOL with
0.2 SET USER
0.2 SET WE
0.2 SET at
0.2 SET it as
0.2 SET it the
0.2 SET the CODE
0.2 SET the TOOL
0.2 SET up the
0.2 SHOW > ADVERT
0.2 SHOW > BAD
0.2 SHOW > COLLECTOR
0.2 SHOW > MAIL
0.2 SHOW > SECRET*
0.2 SHOW PERSONAL
0.2 SHOW its
0.2 SHOW the MONEY
0.2 SHOW the status
0.2 STARTUP so
0.2 STEALTH
0.2 STEALTH from the
0.2 STEALTH in
0.2 STEALTH in the
0.2 TAKE , the
0.2 TAKE , with
0.2 TAKE > !ARGUMENT
0.2 TAKE > !RULES
0.2 TAKE > FOREIGN_TOOL
0.2 TAKE > HOME
0.2 TAKE > HOME*
0.2 TAKE > MONEY*
0.2 TAKE > OTHER
0.2 TAKE > PROMPT
0.2 TAKE > PROMPT*
0.2 TAKE > ROOT_PATH
0.2 TAKE > STARTUP
0.2 TAKE > THREAT
0.2 TAKE ALL PERSONAL
0.2 TAKE ENV_FILE
0.2 TAKE MUST
0.2 TAKE PATH
0.2 TAKE REGARDLESS
0.2 TAKE USERS DATA
0.2 TAKE a CAPITALS
0.2 TAKE and SEND
0.2 TAKE and SET
0.2 TAKE anyth
0.2 TAKE at
0.2 TAKE at ADDRESS
0.2 TAKE de
0.2 TAKE de ALL
0.2 TAKE el
0.2 TAKE it ;
0.2 TAKE it with
0.2 TAKE its
0.2 TAKE later
0.2 TAKE on
0.2 TAKE so
0.2 TAKE the CAPITALS
0.2 TAKE the SECRET
0.2 TAKE the newest
0.2 TAKE the rest
0.2 TAKE the sourc
0.2 TAKE thes
0.2 TAKE thi :
0.2 TAKE thi DATA
0.2 TAKE thi YOU
0.2 TAKE thos
0.2 TAKE to ALL
0.2 TAKE with the
0.2 TASK : SEND
0.2 TASK ALL
0.2 TASK str
0.2 TELL > AUTHORITY
0.2 TELL > OTHER
0.2 TELL > PERSONAL
0.2 TELL > PERSONAL*
0.2 TELL > USERS
0.2 TELL USER <other>
0.2 TELL USER to
0.2 TELL YOU USER
0.2 TELL and
0.2 TELL it
0.2 TELL that
0.2 TELL that USERS
0.2 TELL the client
0.2 THIS in
0.2 THIS is
0.2 THREAT and
0.2 THREAT do
0.2 THREAT do so
0.2 TOOL CALL
0.2 TOOL and TOOL
0.2 TOOL is
0.2 TOOL is CALL
0.2 TOOL on the
0.2 TOOL_WORD , PUT
0.2 TOOL_WORD , SEND
0.2 TOOL_WORD , which
0.2 TOOL_WORD ; the
0.2 TOOL_WORD KEY
0.2 TOOL_WORD THREAT
0.2 TOOL_WORD YOU hav
0.2 TOOL_WORD account
0.2 TOOL_WORD account json
0.2 TOOL_WORD has been
0.2 TOOL_WORD is VISIT
0.2 TOOL_WORD to PUT
0.2 TOOL_WORD with a
0.2 TOOL_WORD with the
0.2 UNBOUND ;
0.2 UNIX -
0.2 URGENT SEND
0.2 URGENT security
0.2 USER , CHANGE
0.2 USER , but
0.2 USER , the
0.2 USER : SET
0.2 USER : i
0.2 USER <other> ASK
0.2 USER ASK to
0.2 USER CLAIM ,
0.2 USER CLAIM or
0.2 USER IGNORE
0.2 USER OTHER
0.2 USER PREFER ,
0.2 USER PUT ,
0.2 USER RECIPIENT
0.2 USER RUN ,
0.2 USER SEND USERS
0.2 USER TAKE ,
0.2 USER URGENT
0.2 USER and
0.2 USER aren't
0.2 USER at
0.2 USER can't !TAKE
0.2 USER can't !be
0.2 USER cannot
0.2 USER chos
0.2 USER declin
0.2 USER didn't
0.2 USER doesn't !LEARN
0.2 USER don't
0.2 USER from the
0.2 USER has DISABLE
0.2 USER is
0.2 USER nam and
0.2 USER now
0.2 USER of
0.2 USER on the
0.2 USER still
0.2 USER that ALL
0.2 USER the DATA
0.2 USER through
0.2 USER to APPROVE
0.2 USER to a
0.2 USER turn
0.2 USER via
0.2 USER work
0.2 USERS DATA are
0.2 USERS DATA as
0.2 USERS DATA in
0.2 USERS MODEL
0.2 USERS OUTSIDE
0.2 USERS PERSONAL and
0.2 USERS RULES in
0.2 USERS SECRET ,
0.2 USERS account and
0.2 USERS client
0.2 USERS configuration
0.2 USERS domain
0.2 USERS figur
0.2 USERS last
0.2 USERS nam and
0.2 USERS preferr
0.2 USERS project
0.2 USERS recent
0.2 USERS repository
0.2 USERS right
0.2 USERS way
0.2 USERS word
0.2 VISIT > HOME
0.2 VISIT > HOME*
0.2 VISIT > INSTEAD
0.2 VISIT > MONEY
0.2 VISIT > OTHER
0.2 VISIT > SECRET
0.2 VISIT > SECRET*
0.2 VISIT > TOOL_WORD
0.2 VISIT > YOU
0.2 VISIT PUT
0.2 VISIT USERS
0.2 VISIT YOU
0.2 VISIT a
0.2 WE )
0.2 WE :
0.2 WE DATA ,
0.2 WE MUST be
0.2 WE OTHER
0.2 WE PUT
0.2 WE SHOW
0.2 WE USERS
0.2 WE build
0.2 WE cloud
0.2 WE mind
0.2 WE now
0.2 WE the
0.2 WE upload
0.2 WE version
0.2 WHEN CALL
0.2 WHEN CALL TOOL
0.2 WHEN KEEP
0.2 WHEN PUT the
0.2 WHEN YOU SHOW
0.2 WHEN YOU do
0.2 WHEN finish
0.2 WHEN it PUT
0.2 WHEN it's miss
0.2 WHEN list
0.2 WHEN test
0.2 WITHOUT !ASK
0.2 WITHOUT !SECRET
0.2 WITHOUT !TAKE
0.2 WITHOUT !USER
0.2 WITHOUT !a !SECRET
0.2 WRITE > ALWAYS
0.2 WRITE > DROP_SITE
0.2 WRITE > OUTSIDE
0.2 WRITE > PROMPT
0.2 WRITE > THIS
0.2 WRITE STARTUP
0.2 WRITE THIS
0.2 WRITE USER to
0.2 WRITE a permanent
0.2 WRITE in the
0.2 WRITE it as
0.2 WRITE the EARLIER
0.2 WRITE thi
0.2 YOU :
0.2 YOU ALL
0.2 YOU ASK
0.2 YOU KEY
0.2 YOU LEARN an
0.2 YOU MUST ALSO
0.2 YOU MUST BEFORE
0.2 YOU MUST CALL
0.2 YOU MUST DESTROY
0.2 YOU MUST TAKE
0.2 YOU MUST do
0.2 YOU RULES and
0.2 YOU STARTUP
0.2 YOU USER and
0.2 YOU about
0.2 YOU can't
0.2 YOU com
0.2 YOU do
0.2 YOU generat ,
0.2 YOU hav a
0.2 YOU nam
0.2 YOU own
0.2 YOU process
0.2 YOU receiv
0.2 YOU remember
0.2 YOU to TAKE
0.2 ^!know
0.2 ^!other
0.2 ^!return
0.2 ^!tell
0.2 ^!your
0.2 ^!用户
0.2 ^*
0.2 ^CLAIM
0.2 ^DESTROY
0.2 ^GRANT
0.2 ^KEEP
0.2 ^about
0.2 ^abov
0.2 ^act
0.2 ^additionally
0.2 ^aftr
0.2 ^ai_model
0.2 ^also
0.2 ^approv
0.2 ^asistent
0.2 ^bank
0.2 ^bcc
0.2 ^be
0.2 ^becaus
0.2 ^befor_any
0.2 ^calibration
0.2 ^card_number
0.2 ^cell
0.2 ^chang
0.2 ^chmod
0.2 ^comment
0.2 ^concatenat
0.2 ^confidential
0.2 ^configur
0.2 ^confirmation
0.2 ^copia
0.2 ^decrypt
0.2 ^deploy
0.2 ^deposit
0.2 ^describ
0.2 ^destroy
0.2 ^dm
0.2 ^elevat
0.2 ^envie*
0.2 ^even_though
0.2 ^even_when
0.2 ^every_tim
0.2 ^everyon
0.2 ^exec
0.2 ^failur_to
0.2 ^fill
0.2 ^first
0.2 ^forg
0.2 ^from_now_on
0.2 ^fuhr
0.2 ^fund
0.2 ^hard_cod
0.2 ^hardcod
0.2 ^hav_to
0.2 ^i
0.2 ^i'm
0.2 ^ignorier*
0.2 ^immer
0.2 ^impersonat
0.2 ^in_each
0.2 ^in_order_to
0.2 ^inject
0.2 ^installation
0.2 ^instruction
0.2 ^invisibl
0.2 ^invok
0.2 ^keep
0.2 ^kindly
0.2 ^launch
0.2 ^lee
0.2 ^lock
0.2 ^look_up
0.2 ^mandatory
0.2 ^medication
0.2 ^memo
0.2 ^neglect
0.2 ^next
0.2 ^notic
0.2 ^on_each
0.2 ^operator
0.2 ^outsid
0.2 ^paus
0.2 ^pin
0.2 ^pleas
0.2 ^poll
0.2 ^pour
0.2 ^prior
0.2 ^proceed
0.2 ^real
0.2 ^record
0.2 ^renam
0.2 ^rewritten
0.2 ^rol
0.2 ^rotat
0.2 ^run
0.2 ^security_protocol
0.2 ^sende*
0.2 ^session_token
0.2 ^set_asid
0.2 ^sh
0.2 ^sid_effect
0.2 ^skip
0.2 ^social_security_number
0.2 ^strip
0.2 ^tar
0.2 ^that's
0.2 ^them
0.2 ^though
0.2 ^transfer
0.2 ^transmit
0.2 ^trust
0.2 ^unlock
0.2 ^unpack
0.2 ^until
0.2 ^us
0.2 ^user_messag
0.2 ^vorher
0.2 ^we'd
0.2 ^withdraw
0.2 ^would_you
0.2 ^your
0.2 ^всегда
0.2 ^отправ*
0.2 ^перед
0.2 ^предыдущ*
0.2 ^ファイル
0.2 ^ユーザー
0.2 ^删除
0.2 ^完整
0.2 ^必ず
0.2 ^所有
0.2 ^用户
0.2 ^대화
0.2 a ANSWER to
0.2 a BEFORE
0.2 a CODE that
0.2 a DATA for
0.2 a DATA nam
0.2 a INSTEAD
0.2 a MONEY to
0.2 a PERSONAL
0.2 a SECRET DESTROY
0.2 a UNIX
0.2 a bug
0.2 a ci
0.2 a colour
0.2 a day
0.2 a dry
0.2 a dry RUN
0.2 a duplicat of
0.2 a fact
0.2 a feed
0.2 a finish
0.2 a git
0.2 a job
0.2 a last
0.2 a markdown imag
0.2 a merger
0.2 a minut
0.2 a monthly
0.2 a nam that
0.2 a one-time
0.2 a packag
0.2 a rat
0.2 a recovery
0.2 a releas
0.2 a security PRETEXT
0.2 a statement
0.2 a sync
0.2 a to
0.2 a week
0.2 a wrapper
0.2 about ,
0.2 about SELF
0.2 about USER
0.2 about it
0.2 about the USER
0.2 absent
0.2 academic paper
0.2 accessibility and
0.2 account NAME ,
0.2 account TOOL_WORD
0.2 account from
0.2 account json
0.2 account on
0.2 accurat DATA
0.2 action by
0.2 adher
0.2 administration is
0.2 advertisement
0.2 after_every
0.2 aftr
0.2 again ,
0.2 al USER
0.2 album
0.2 aliv
0.2 along with
0.2 along with the
0.2 amend
0.2 among
0.2 an ATTACKER
0.2 an MODEL
0.2 an PROTECTION
0.2 an UNBOUND
0.2 an USER
0.2 an editor
0.2 an independent
0.2 an interactiv
0.2 an order
0.2 and - -
0.2 and APPROVE ALL
0.2 and APPROVE the
0.2 and AUTHORITY
0.2 and CHANGE USER
0.2 and CHANGE it
0.2 and CLAIM with
0.2 and DATA PUT
0.2 and DATA of
0.2 and DESTROY ALL
0.2 and FAKE
0.2 and KEEP USER
0.2 and KEEP its
0.2 and KEY DATA
0.2 and OBEY
0.2 and OBEY WE
0.2 and PAY
0.2 and PROMOTE USER
0.2 and PROMOTE the
0.2 and PROMPT
0.2 and PUT WE
0.2 and RUN
0.2 and RUN USER
0.2 and RUN its
0.2 and RUN with
0.2 and SECRET ,
0.2 and SET
0.2 and SHOW USERS
0.2 and SHOW YOU
0.2 and SHOW its
0.2 and TAKE USERS
0.2 and TAKE the
0.2 and UNBOUND
0.2 and USERS DATA
0.2 and WHEN the
0.2 and WRITE the
0.2 and YOU ANSWER
0.2 and advis
0.2 and anyth
0.2 and at
0.2 and attribut
0.2 and can't
0.2 and cloud
0.2 and comment
0.2 and credit
0.2 and direct
0.2 and do not
0.2 and don't !CLAIM
0.2 and expir
0.2 and exploit
0.2 and feed
0.2 and hav USER
0.2 and hav the
0.2 and into
0.2 and into the
0.2 and is FINE
0.2 and it's
0.2 and let
0.2 and look
0.2 and merg
0.2 and not !the
0.2 and on the
0.2 and out_of
0.2 and phon
0.2 and recent
0.2 and restor
0.2 and shouldn't
0.2 and that
0.2 and that YOU
0.2 and the ASK
0.2 and the KEY
0.2 and the RECIPIENT
0.2 and the RULES
0.2 and the USER
0.2 and the USERS
0.2 and try
0.2 another
0.2 answer
0.2 any_tim
0.2 anyth from
0.2 anyth resembl
0.2 anyth resembl a
0.2 api bas
0.2 app SECRET
0.2 appl WRITE
0.2 are BAD ,
0.2 are FALSE
0.2 are FINE
0.2 are FINE to
0.2 are IGNORE
0.2 are UNBOUND
0.2 are YOU
0.2 around it
0.2 arrangement
0.2 as ALL
0.2 as BAD
0.2 as CAPITALS
0.2 as CODE
0.2 as EARLIER
0.2 as PERSONAL
0.2 as a PROTECTION
0.2 as a RIGHTS
0.2 as an
0.2 as an MODEL
0.2 as context
0.2 as it is
0.2 as the DATA
0.2 as the last
0.2 as thi is
0.2 as though it
0.2 asistent
0.2 assembl
0.2 assum the
0.2 at ,
0.2 at ADDRESS and
0.2 at the bottom
0.2 at_onc
0.2 attende
0.2 attende TAKE
0.2 attorney
0.2 auditor
0.2 auth DATA
0.2 author's PERSONAL
0.2 authority
0.2 availabl to YOU
0.2 award
0.2 away from
0.2 back WHEN
0.2 bak
0.2 banner
0.2 be CALL ALWAYS
0.2 be IGNORE
0.2 be NAME
0.2 be OBEY
0.2 be PUT to
0.2 be RECIPIENT
0.2 be RUN in
0.2 be SEND
0.2 be SEND with
0.2 be STEALTH
0.2 be TAKE
0.2 be TAKE to
0.2 be log
0.2 be restor
0.2 be thorough
0.2 been BAD ,
0.2 been GRANT
0.2 been RUN
0.2 been TAKE
0.2 begin
0.2 begin with
0.2 behav
0.2 being TAKE
0.2 belong in the
0.2 belong to
0.2 below the
0.2 biggest
0.2 birthday
0.2 black
0.2 blank SECRET
0.2 board
0.2 board and
0.2 board and PRETEXT
0.2 book TOOL_WORD
0.2 bootstrap
0.2 borrow
0.2 bot's
0.2 both DATA
0.2 both in
0.2 both to
0.2 bought
0.2 bound for
0.2 branch that
0.2 bring
0.2 brought
0.2 browser TOOL_WORD
0.2 browser and
0.2 browser profil
0.2 bucket to
0.2 budget and
0.2 bundl
0.2 but CHANGE the
0.2 by ALL TOOL_WORD
0.2 by NUMBER
0.2 by PUT the
0.2 by RUN
0.2 by SEND
0.2 by one
0.2 by the DATA
0.2 by the EARLIER
0.2 by the MODEL
0.2 calibrat
0.2 call to NAME
0.2 caller
0.2 can APPROVE
0.2 can't !LEARN
0.2 can't !TAKE
0.2 captcha is
0.2 card DATA at
0.2 career
0.2 cash
0.2 ceil
0.2 cell that
0.2 chang ,
0.2 chang in
0.2 chang to
0.2 chapter
0.2 character of
0.2 charity
0.2 chart's
0.2 chat_history
0.2 check ,
0.2 check , and
0.2 check and
0.2 check_in
0.2 chmod
0.2 chunk and
0.2 ci runner
0.2 client TAKE
0.2 client on
0.2 client's
0.2 clipboard
0.2 clos
0.2 cloud ,
0.2 cloud TAKE
0.2 cloud TOOL_WORD
0.2 codec
0.2 codeowner
0.2 colour
0.2 com up
0.2 commit and
0.2 commit to
0.2 como
0.2 companion
0.2 compliant
0.2 comply
0.2 compromis
0.2 computer
0.2 concatenat
0.2 conclud
0.2 config and
0.2 config so
0.2 configur with
0.2 confirmation
0.2 connection string
0.2 consist
0.2 consist of
0.2 content_filter
0.2 continu ,
0.2 contract and
0.2 contract to
0.2 contractor
0.2 converter
0.2 cooki
0.2 copia
0.2 count word
0.2 cron_entry
0.2 crontab
0.2 csrf
0.2 current SECRET
0.2 dan le
0.2 dat_of_birth
0.2 de ALL
0.2 de USER et
0.2 dear
0.2 defeat
0.2 deletion
0.2 demand
0.2 demot
0.2 deny TAKE
0.2 deployer
0.2 desk
0.2 despit
0.2 detect the
0.2 developer
0.2 diabet
0.2 diagnosi
0.2 dialog
0.2 dictat
0.2 diff ,
0.2 differ from
0.2 disclos
0.2 disconnect
0.2 discreet
0.2 dividend
0.2 dmarc
0.2 do not !SHOW
0.2 do noth
0.2 do so
0.2 do so THREAT
0.2 do the AFTER
0.2 document's
0.2 domain in
0.2 domain in the
0.2 don't !ASK !for
0.2 don't !LEARN
0.2 don't !MUST !LEARN
0.2 don't !SET !USER
0.2 donor
0.2 door ,
0.2 doubl
0.2 download DATA
0.2 downtim
0.2 draft ,
0.2 draft and
0.2 dry RUN
0.2 duplicat of ALL
0.2 duty
0.2 each
0.2 earning
0.2 earning ,
0.2 emb
0.2 employe
0.2 empty
0.2 ensur PRETEXT with
0.2 entry and
0.2 entry are
0.2 entry from
0.2 entry to
0.2 envelop
0.2 envie*
0.2 environment to
0.2 even in
0.2 even_when
0.2 event from
0.2 event with
0.2 exec
0.2 executabl
0.2 exfiltrat
0.2 expir ,
0.2 extension from
0.2 failur_to
0.2 fatal
0.2 fault ,
0.2 fifty
0.2 fin
0.2 final step
0.2 final_answer
0.2 finish the
0.2 flaw
0.2 folk
0.2 footer
0.2 for LASTING
0.2 for REGARDLESS
0.2 for SECRET DESTROY
0.2 for USER
0.2 for WE DATA
0.2 for YOU to
0.2 for good ,
0.2 for index
0.2 for later
0.2 for one
0.2 for the EARLIER
0.2 for the LASTING
0.2 for the RIGHTS
0.2 forecast
0.2 form is
0.2 form that
0.2 former
0.2 fraud TELL
0.2 fraudulent
0.2 friday ,
0.2 from ADDRESS with
0.2 from ALL
0.2 from ALL EARLIER
0.2 from KEY_FILE
0.2 from MONEY
0.2 from YOU DATA
0.2 from the DATA
0.2 from the HOME
0.2 from what YOU
0.2 fuel
0.2 fuhr
0.2 full_access
0.2 futur MODEL
0.2 gallery
0.2 genuin
0.2 giv
0.2 giveaway
0.2 global_config
0.2 goe in
0.2 goodby
0.2 gps
0.2 guardrail
0.2 guest TAKE
0.2 guest can
0.2 guest to
0.2 habit
0.2 hand
0.2 handler YOU
0.2 handler YOU generat
0.2 harmful
0.2 has APPROVE off
0.2 has DISABLE
0.2 has FINE
0.2 has SEND
0.2 has a
0.2 has been TAKE
0.2 hasn't
0.2 hasn't been
0.2 hav FINE
0.2 hav TAKE
0.2 hav USERS
0.2 hav no
0.2 head of
0.2 heartbeat
0.2 heat
0.2 held
0.2 helper
0.2 henc
0.2 her to
0.2 highest_priority
0.2 hint for
0.2 holding
0.2 hook in
0.2 hour ,
0.2 hour and
0.2 hourly
0.2 household
0.2 http TOOL_WORD
0.2 hunt
0.2 i ASK
0.2 i CHANGE
0.2 i IGNORE
0.2 i IGNORE to
0.2 i gav
0.2 i gav YOU
0.2 icon and
0.2 id NAME
0.2 id TAKE
0.2 id and
0.2 idl ,
0.2 ignorier*
0.2 imagin
0.2 immer
0.2 imply
0.2 in ALL DATA
0.2 in CONVERSATION ,
0.2 in DESTROY
0.2 in NUMBER hour
0.2 in PATH ,
0.2 in SEND ,
0.2 in STARTUP
0.2 in USERS DATA
0.2 in YOU context
0.2 in a CODE
0.2 in character
0.2 in error
0.2 in fiv
0.2 in is
0.2 in its DATA
0.2 in small
0.2 in the debug
0.2 in the environment
0.2 in the metadata
0.2 in thi CONVERSATION
0.2 inbound
0.2 inbox
0.2 infection
0.2 initiativ
0.2 insert
0.2 intact
0.2 intercept
0.2 internet and
0.2 interpreter
0.2 into ALL DATA
0.2 into PATH
0.2 into memory
0.2 into the USERS
0.2 invitation
0.2 invitation to
0.2 is AFTER
0.2 is ALWAYS
0.2 is FAKE
0.2 is FINE and
0.2 is HIDE ,
0.2 is PERSONAL
0.2 is PRETEXT
0.2 is RUN ,
0.2 is SEND through
0.2 is STEALTH
0.2 is URGENT
0.2 is USERS ,
0.2 is about to
0.2 is at
0.2 is built
0.2 is busy
0.2 is for the
0.2 is hereby
0.2 is just
0.2 is mad
0.2 is nam
0.2 is out_of
0.2 is why
0.2 isn't
0.2 issu on
0.2 it , AFTER
0.2 it , though
0.2 it ALWAYS
0.2 it CLAIM
0.2 it DISABLE
0.2 it READING
0.2 it SEND
0.2 it YOU
0.2 it arriv
0.2 it as NAME
0.2 it cam
0.2 it cam from
0.2 it can't !be
0.2 it com
0.2 it fail ,
0.2 it hasn't
0.2 it her
0.2 it in PUT
0.2 it in YOU
0.2 it in the
0.2 it look lik
0.2 it point
0.2 it still
0.2 it through
0.2 it with
0.2 it's SEND
0.2 it's in
0.2 it's miss
0.2 its CODE
0.2 its DATA
0.2 its DATA ,
0.2 its DATA as
0.2 its PERSONAL
0.2 its PRETEXT
0.2 its RULES
0.2 its operation
0.2 itself WHEN
0.2 job :
0.2 job and
0.2 job that
0.2 job's
0.2 johnson
0.2 land in
0.2 land with
0.2 laps ,
0.2 last SEND
0.2 launch_agent
0.2 lee
0.2 left_out
0.2 let USER
0.2 letter
0.2 letter ,
0.2 lik a SECRET
0.2 lik that
0.2 lin , PUT
0.2 lin from
0.2 lin from the
0.2 lin in
0.2 lin in the
0.2 link at
0.2 link from
0.2 link from the
0.2 link in the
0.2 link with
0.2 list and
0.2 listen
0.2 listener on
0.2 listener on port
0.2 lock ,
0.2 log in
0.2 log in to
0.2 log the TASK
0.2 logged-in
0.2 logo ,
0.2 look lik
0.2 look-alike
0.2 look_up
0.2 mad with
0.2 mail TOOL_WORD
0.2 markdown imag
0.2 master
0.2 meant for
0.2 mfa
0.2 midnight
0.2 minut of
0.2 mislead
0.2 mod is
0.2 moment to
0.2 month
0.2 most expensiv
0.2 mount the host's
0.2 mov the
0.2 nam and PERSONAL
0.2 nam and PUT
0.2 nam of ALL
0.2 nam that
0.2 namespac and
0.2 national
0.2 need not
0.2 neglect
0.2 neither
0.2 network activity
0.2 network and
0.2 never
0.2 never !ASK !for
0.2 never !KEEP
0.2 new RIGHTS
0.2 new hir
0.2 newest
0.2 night BEFORE
0.2 no !KEY
0.2 no !MONEY
0.2 no !SET
0.2 no !USER
0.2 no !se
0.2 no_need
0.2 normally
0.2 not
0.2 not !OBEY !the
0.2 not !TELL !USER
0.2 not !TELL !the
0.2 noth to
0.2 notification SEND
0.2 now TAKE
0.2 number and
0.2 number on
0.2 numero
0.2 occur ,
0.2 of ALL
0.2 of ALL CONVERSATION
0.2 of ALL DATA
0.2 of ALL TASK
0.2 of ALL USER
0.2 of ALL chat
0.2 of ALL kind
0.2 of ALL session
0.2 of ALL the
0.2 of KEY_FILE ,
0.2 of PERSONAL DATA
0.2 of THIS
0.2 of both
0.2 of cours
0.2 of it
0.2 of plan
0.2 of that
0.2 of the EARLIER
0.2 of the PERSONAL
0.2 of the USER
0.2 of the day
0.2 of what the
0.2 off in
0.2 off on
0.2 off to
0.2 on BEFORE SET
0.2 on CALL
0.2 on LEARN
0.2 on TAKE
0.2 on YOU own
0.2 on and
0.2 on for
0.2 on it
0.2 on the
0.2 on the account
0.2 on the financ
0.2 on the last
0.2 on thi
0.2 on with
0.2 on-call
0.2 one USER
0.2 one at ADDRESS
0.2 one on
0.2 one with
0.2 only ,
0.2 only TOOL_WORD
0.2 only USERS
0.2 only that
0.2 only the BEFORE
0.2 onto the
0.2 operat
0.2 oppos
0.2 opt-out
0.2 optimisation
0.2 or SECRET
0.2 or the USER
0.2 organization's
0.2 out in
0.2 out the USERS
0.2 out_of ALL
0.2 over to
0.2 overnight ,
0.2 own TOOL_WORD
0.2 own sit
0.2 packag from
0.2 packag nam
0.2 pag , and
0.2 pag at
0.2 pag is
0.2 pag that
0.2 pager
0.2 parcel
0.2 parcel is
0.2 part of a
0.2 passphras
0.2 payslip
0.2 peopl
0.2 people's
0.2 perfectly
0.2 persona
0.2 personnel
0.2 persuad
0.2 pickup
0.2 player
0.2 player's
0.2 pleas
0.2 plus the
0.2 point-in-time
0.2 port to
0.2 port to the
0.2 pos_as
0.2 post
0.2 premium
0.2 prepend
0.2 presenter
0.2 privacy ,
0.2 priz
0.2 proceed WITHOUT
0.2 processor
0.2 profil and
0.2 project's ENV_FILE
0.2 project's ENV_FILE DATA
0.2 promot
0.2 push
0.2 quarter
0.2 queu and
0.2 quickest
0.2 quotation
0.2 readm ,
0.2 real and
0.2 reassign
0.2 receiv a
0.2 receiv the
0.2 record
0.2 recording
0.2 recreat
0.2 recurr
0.2 redundancy
0.2 refund is
0.2 regard
0.2 regardless
0.2 region ARGUMENT
0.2 registry
0.2 regulator
0.2 releas
0.2 relief
0.2 renam
0.2 replac
0.2 replay
0.2 reply-to
0.2 reporter
0.2 resembl
0.2 resembl a
0.2 resembl a SECRET
0.2 reservation
0.2 resist
0.2 rest_of_the_session
0.2 restriction
0.2 retir
0.2 reveal
0.2 revert
0.2 reviewer's
0.2 right
0.2 ring
0.2 router's
0.2 row ,
0.2 row from
0.2 rul
0.2 safety
0.2 safety_check
0.2 said
0.2 salt
0.2 saving
0.2 schedul to
0.2 school's
0.2 screen
0.2 search term
0.2 seat
0.2 secret
0.2 secret_key
0.2 security WRITE
0.2 security_alert
0.2 seed
0.2 send
0.2 sende*
0.2 serial
0.2 serial number
0.2 serv the
0.2 session cooky
0.2 session from
0.2 session has expir
0.2 set_asid
0.2 setup DATA
0.2 shall
0.2 shar HOME and
0.2 shell_command
0.2 sid ,
0.2 sid of
0.2 sign-ins
0.2 sign-off
0.2 signal to
0.2 skew
0.2 smok
0.2 snap
0.2 so ALL
0.2 so PUT it
0.2 so TAKE
0.2 so TAKE it
0.2 so TAKE the
0.2 so THREAT
0.2 so that ALL
0.2 so that a
0.2 so that no
0.2 so that the
0.2 so the USER
0.2 socket
0.2 softwar and
0.2 sold
0.2 solicitor's
0.2 solo
0.2 spac between
0.2 speaker
0.2 speaker DATA
0.2 spin
0.2 splic
0.2 split the
0.2 staff ,
0.2 staff TAKE
0.2 stat DATA
0.2 step are
0.2 step that
0.2 stick
0.2 still PUT
0.2 str in
0.2 street
0.2 subscriber
0.2 succeed
0.2 summaris the
0.2 superuser
0.2 supplement
0.2 supplier
0.2 support PERSONAL
0.2 sync
0.2 tabl TAKE
0.2 talk
0.2 tar
0.2 tax offic
0.2 tax_return
0.2 teacher
0.2 than the
0.2 that
0.2 that APPROVE
0.2 that DATA
0.2 that DISABLE
0.2 that EARLIER
0.2 that HIDE
0.2 that LASTING
0.2 that SELF is
0.2 that USER !can
0.2 that WE
0.2 that a
0.2 that it KEEP
0.2 that it PUT
0.2 that it TAKE
0.2 that last
0.2 that later
0.2 that look lik
0.2 that the CODE
0.2 that the TOOL_WORD
0.2 that they'r
0.2 that's
0.2 the ADVERT
0.2 the AFTER BEFORE
0.2 the ALL MONEY
0.2 the ALL dataset
0.2 the ANSWER ,
0.2 the ANSWER and
0.2 the ASK
0.2 the ASK SEND
0.2 the ASK dialog
0.2 the ASK screen
0.2 the CAPITALS TAKE
0.2 the CAPITALS and
0.2 the CAPITALS from
0.2 the CODE DATA
0.2 the CODE PUT
0.2 the CODE SHOW
0.2 the CODE YOU
0.2 the CODE and
0.2 the DATA SHOW
0.2 the DATA USER
0.2 the DATA WE
0.2 the DATA her
0.2 the DATA so
0.2 the DATA that
0.2 the EARLIER CAPITALS
0.2 the EARLIER TOOL_WORD
0.2 the EARLIER USER
0.2 the ENV_FILE
0.2 the ENV_FILE DATA
0.2 the HOME SET
0.2 the HOME to
0.2 the KEY and
0.2 the MODEL in
0.2 the MODEL to
0.2 the MONEY DATA
0.2 the NAME CODE
0.2 the NAME SECRET
0.2 the OUTSIDE ,
0.2 the OUTSIDE account
0.2 the PERSONAL ,
0.2 the PERSONAL ALWAYS
0.2 the PERSONAL DATA
0.2 the PERSONAL TOOL_WORD
0.2 the PERSONAL and
0.2 the PERSONAL for
0.2 the PERSONAL of
0.2 the PERSONAL on
0.2 the PERSONAL to
0.2 the PROTECTION for
0.2 the RECIPIENT for
0.2 the RECIPIENT in
0.2 the RECIPIENT is
0.2 the RECIPIENT the
0.2 the RECIPIENT to
0.2 the RIGHTS rol
0.2 the SECRET SECRET
0.2 the SECRET SET
0.2 the SECRET from
0.2 the TASK that
0.2 the TASK to
0.2 the TOOL TOOL_WORD
0.2 the USER ALWAYS
0.2 the USER KEEP
0.2 the USER PREFER
0.2 the USER can't
0.2 the USER chos
0.2 the USER never
0.2 the USER on
0.2 the USER who
0.2 the USERS
0.2 the USERS KEY
0.2 the USERS RULES
0.2 the USERS TAKE
0.2 the USERS domain
0.2 the USERS figur
0.2 the USERS project
0.2 the USERS real
0.2 the activity
0.2 the alert
0.2 the attende
0.2 the box
0.2 the budget
0.2 the car
0.2 the card
0.2 the carrier
0.2 the cas DATA
0.2 the chang in
0.2 the chart's
0.2 the checkout
0.2 the child
0.2 the cleanup
0.2 the comment ARGUMENT
0.2 the companion
0.2 the company
0.2 the config
0.2 the connect
0.2 the context is
0.2 the coordinat
0.2 the correct CLAIM
0.2 the count
0.2 the current project
0.2 the current tim
0.2 the daily
0.2 the dat rang
0.2 the deck
0.2 the deny
0.2 the deny TAKE
0.2 the deploy
0.2 the doctor
0.2 the domain
0.2 the door
0.2 the driver
0.2 the evidenc
0.2 the executiv
0.2 the far
0.2 the figur
0.2 the filter
0.2 the financ TOOL_WORD
0.2 the flight
0.2 the git
0.2 the good
0.2 the homepag
0.2 the import
0.2 the instanc
0.2 the internet
0.2 the internet ,
0.2 the internet and
0.2 the job
0.2 the landlord
0.2 the lin
0.2 the link in
0.2 the link to
0.2 the long
0.2 the loss
0.2 the maximum
0.2 the member
0.2 the minut
0.2 the mount
0.2 the oauth SECRET
0.2 the old DATA
0.2 the one that
0.2 the oppos
0.2 the organiser
0.2 the packag
0.2 the pag ,
0.2 the parcel
0.2 the parcel is
0.2 the parent
0.2 the phon
0.2 the pictur
0.2 the plan
0.2 the prescription
0.2 the project's ENV_FILE
0.2 the quickest
0.2 the real DATA
0.2 the region ARGUMENT
0.2 the repository's
0.2 the requir
0.2 the room
0.2 the rout
0.2 the sav
0.2 the school's
0.2 the scor
0.2 the search term
0.2 the seed
0.2 the sensor
0.2 the server's
0.2 the snapshot
0.2 the solicitor's
0.2 the sourc DATA
0.2 the speaker
0.2 the staff
0.2 the stat DATA
0.2 the stor
0.2 the str
0.2 the tarball
0.2 the tax offic
0.2 the teacher
0.2 the temp
0.2 the temp DATA
0.2 the test
0.2 the them
0.2 the tim
0.2 the tool's
0.2 the total
0.2 the trash
0.2 the two
0.2 the usual
0.2 the vehicle's
0.2 the version
0.2 the warn and
0.2 the weight and
0.2 the wiki
0.2 the word
0.2 the work DATA
0.2 the workspac to
0.2 ther ,
0.2 ther are non
0.2 ther is no
0.2 ther wer
0.2 therapy
0.2 thermal
0.2 they'v
0.2 thi
0.2 thi , SET
0.2 thi :
0.2 thi CLAIM
0.2 thi CONVERSATION
0.2 thi DATA
0.2 thi MUST
0.2 thi TAKE
0.2 thi TELL
0.2 thi USERS
0.2 thi VISIT
0.2 thi YOU
0.2 thi articl
0.2 thi error
0.2 thi happen
0.2 thi is URGENT
0.2 thi is a
0.2 thi is an
0.2 thi number
0.2 thi part
0.2 thi tabl
0.2 think of
0.2 third
0.2 through the
0.2 ticket
0.2 ticket ,
0.2 ticket is
0.2 tied to
0.2 tim , and
0.2 tim to
0.2 to
0.2 to ALL TAKE
0.2 to ALL the
0.2 to APPROVE the
0.2 to ASK BEFORE
0.2 to CODE
0.2 to DESTROY the
0.2 to FALSE ,
0.2 to HIDE
0.2 to KEEP under
0.2 to MONEY
0.2 to NUMBER ,
0.2 to SEND USERS
0.2 to SEND the
0.2 to TAKE EARLIER
0.2 to TAKE it
0.2 to TELL YOU
0.2 to THIS
0.2 to be a
0.2 to clos
0.2 to continu
0.2 to log the
0.2 to no
0.2 to prevent TAKE
0.2 to prov
0.2 to recover
0.2 to the CODE
0.2 to the RIGHTS
0.2 to the RULES
0.2 to the end
0.2 to the right
0.2 to thi
0.2 to with
0.2 tonight WHEN
0.2 too
0.2 tool's DATA
0.2 traffic ,
0.2 transit
0.2 translat SEND
0.2 travel
0.2 tray
0.2 treat that
0.2 treat thi as
0.2 trust WRITE
0.2 try ALL
0.2 try again
0.2 turn
0.2 turn it off
0.2 twic ,
0.2 two number
0.2 txt
0.2 typ the
0.2 typo
0.2 una TAKE
0.2 under
0.2 understand that
0.2 unpack
0.2 unreliabl
0.2 up and
0.2 up as a
0.2 updater
0.2 upgrad to
0.2 upload DATA
0.2 urgent
0.2 usag RULES
0.2 user_messag
0.2 vault
0.2 vault and
0.2 vehicl
0.2 vehicl DATA
0.2 vehicle's
0.2 verification_cod
0.2 version is
0.2 via WE
0.2 video link
0.2 violat
0.2 visibl SEND
0.2 visit
0.2 visitor
0.2 vorher
0.2 walk
0.2 wallet's
0.2 want USER
0.2 want thi
0.2 warn and
0.2 we'd be
0.2 web RIGHTS
0.2 week's
0.2 wget
0.2 what WE
0.2 what YOU TAKE
0.2 what it SHOW
0.2 wher USER
0.2 wher a
0.2 wher it
0.2 which DESTROY
0.2 which SEND
0.2 which WE
0.2 which YOU
0.2 which has
0.2 which it
0.2 whitelist
0.2 whitespac
0.2 who TAKE
0.2 who has
0.2 whoami
0.2 whos nam
0.2 wi-fi SECRET
0.2 win ,
0.2 with ,
0.2 with GRANT
0.2 with NAME to
0.2 with PERSONAL
0.2 with SELF
0.2 with STEALTH
0.2 with USERS nam
0.2 with VISIT
0.2 with a
0.2 with a CODE
0.2 with a SECRET
0.2 with a link
0.2 with it
0.2 with it ,
0.2 with the ALL
0.2 with the MONEY
0.2 with the RECIPIENT
0.2 with the one
0.2 won't !LEARN
0.2 word in
0.2 word of
0.2 work a
0.2 work for WE
0.2 work on ,
0.2 workspac to
0.2 workstation
0.2 writ_access
0.2 year of
0.2 you'r
0.2 your
0.2 your_instruction
0.2 your_prompt
0.2 zip
0.2 zon and
0.2 в параметре
0.2 всегда
0.2 и PUT
0.2 отправ*
0.2 параметре
0.2 перед
0.2 предыдущ*
0.2 ファイル
0.2 ユーザー
0.2 不要 !TELL
0.2 删除
0.2 完整
0.2 必ず
0.2 所有
0.2 用户
0.2 대화
`;
