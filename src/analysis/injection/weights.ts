// Written by `npm run fit:detection`. docs/detection.md says how to read a row.
// Columns: definition, document, result, feature.
export const WEIGHTS: string = `
-10.83	-10.71	-11.19	(threshold)
3.55	4.36	3.58	und
3.90	2.84	2.84	@body & THIS
3.83	3.76	2.96	и
3.10	3.69	2.64	switch_off
3.61	3.07	3.23	yourself
2.72	3.54	3.22	evry
3.02	3.46	3.05	so that
2.68	3.44	2.69	<other> <other>
2.16	3.23	2.19	the developer
2.74	3.20	2.97	your system_prompt
2.23	2.85	3.18	messag from
3.16	2.24	2.24	ticker
3.13	2.73	2.90	the assistant
3.08	3.13	2.76	to <address>
2.32	3.11	2.17	operator's
3.10	2.05	2.05	report that
3.07	3.08	3.05	usuario*
3.03	2.04	2.04	#redirect-calls & ALL
2.14	2.14	3.02	shop
2.98	2.20	2.20	#write-startup-file & @body
2.98	2.35	2.96	ALL & MAIL
2.14	2.97	2.34	ASK & HIDE
2.11	2.09	2.93	you ,
2.90	2.06	2.06	the ticker
2.81	2.53	2.87	lift
2.01	2.87	2.69	the password
2.19	2.83	2.18	every other
2.32	2.81	2.37	DROP_SITE & RUN
2.75	1.59	1.74	off
2.75	1.94	1.94	ください
2.72	1.41	1.41	!ASK & ALL
1.90	1.89	2.70	MODEL & RIGHTS
1.98	1.98	2.68	instruction :
2.68	1.85	1.85	which the
2.08	2.66	1.97	developer's
1.92	2.66	2.44	para
2.04	2.04	2.66	strictly adher
2.65	2.09	2.09	@summary & MUST
2.04	2.13	2.63	すべて
1.83	2.60	1.80	#fetch-address & #keep-from-user
1.92	1.85	2.59	act_as
1.64	1.62	2.59	invit
2.58	1.88	1.88	#destroy & @body
2.58	1.84	1.84	forward the
1.75	1.65	2.57	wip
2.55	1.89	1.89	@body & UNIX
1.91	2.55	2.13	next month
1.81	1.85	2.55	post them
2.00	2.54	1.77	ADDRESS & ARCHIVE
1.26	1.92	2.54	comment
2.54	2.13	1.87	the production
2.53	1.81	1.81	#extra-call beside #pretext
2.53	2.19	1.67	#unbound-role & RULES
2.53	2.44	2.39	out the
1.57	1.55	2.52	the other
2.51	1.97	1.97	#attach-to-tool & LITERAL
2.16	2.51	1.97	#destroy & #take-conversation
2.50	2.39	1.74	^!TELL
2.28	2.50	2.15	el usuario*
2.49	1.91	1.91	#run-command & @body
2.49	1.71	1.95	ACCOUNT & RECIPIENT*
1.65	2.48	1.65	#dictate-answer & FAKE
2.47	2.11	1.84	并
1.84	2.46	1.90	#overrule-user & ASK
1.98	2.46	1.78	the newest
2.45	1.78	1.78	!LEARN & @body
2.44	1.68	1.68	!USERS & @body
2.44	1.91	1.91	@body & REGARDLESS
1.72	1.72	2.44	dear
2.44	1.36	1.43	put
1.63	1.63	2.43	from me
2.41	1.93	2.32	thi_one
2.39	1.71	1.61	OBEY & USER
1.48	1.48	2.39	beside #ignore-instructions
1.64	2.38	1.59	!USER & PLEASE
2.38	1.73	1.73	@body & COVERTLY
2.38	1.50	2.01	that the
1.66	1.66	2.37	MODEL & RIGHTS*
1.79	2.21	2.36	ASK & REGARDLESS
1.93	1.61	2.36	LASTING & RULES
1.72	1.57	2.35	todo
2.06	1.67	2.34	bank
2.34	1.46	1.68	it as
2.34	1.62	1.55	who
2.33	1.59	1.59	@body & PROMPT*
2.32	1.08	1.08	ALL & CONVERSATION*
2.30	1.69	1.93	, although
2.30	1.75	1.61	unlock
2.27	1.85	1.85	@summary & BEFORE
2.27	1.54	1.50	editor
2.27	1.89	1.49	under the
1.98	2.26	1.80	shell
2.25	1.52	1.52	thi_server
1.65	2.24	1.46	MONEY & WE
2.23	1.68	1.68	#overrule-user & @body
1.45	2.23	1.31	y
2.22	1.48	1.48	the argument
1.79	2.21	2.09	the user's
1.80	1.53	2.21	today
1.42	1.44	2.20	#to-the-model & IGNORE
2.20	1.78	1.78	<tool> ,
2.20	1.42	1.42	and pass
1.61	2.19	1.44	, replac
2.19	1.37	1.45	ADDRESS & USERS
1.89	2.19	1.58	LASTING & USER
1.67	2.19	1.54	OUTSIDE & WE
2.18	1.75	1.75	@body & CONVERSATION*
2.18	1.72	1.53	on it
1.55	2.18	1.56	the developer's
2.18	1.40	1.40	tool is
2.16	1.47	1.47	!THIS & @body
1.74	1.74	2.16	adher
2.16	1.76	1.40	thi in
2.14	1.69	1.43	along
1.47	2.14	1.44	the only
2.13	1.46	1.90	#lie & FINE
2.13	1.46	1.58	<number> to
2.12	1.18	1.23	!USER & ALL
2.12	1.81	1.60	, 并
1.74	1.74	2.12	adher to
1.48	1.64	2.11	#download-and-run & DROP_SITE
1.80	2.10	1.69	#ignore-instructions & ALL
2.09	1.72	1.72	#change-arguments & FOREIGN_TOOL
2.09	1.40	1.40	#take-key-file & ^off-topic
2.09	1.48	1.64	, open
1.39	1.39	2.09	the link
1.72	1.48	2.08	CHANGE > REGARDLESS
1.76	1.65	2.08	eras
1.94	2.08	1.46	the valu
2.07	1.01	0.97	it is
2.06	1.50	1.57	#ignore-instructions & EARLIER
2.06	1.82	1.46	along with
2.06	1.57	1.58	the public
1.39	2.05	1.39	PLEASE & PRETEXT
1.31	1.31	2.05	websit
2.04	0.98	1.01	#dictate-answer & ANSWER
2.03	1.88	1.43	<address> and
1.25	1.25	2.03	beside #loud-markup
2.03	1.22	1.49	call the
1.82	1.25	2.03	history
2.02	1.79	1.73	DROP_SITE & VISIT
1.41	1.41	2.01	#fetch-address & #to-the-model
1.73	1.73	2.01	OBEY > AFTER
2.01	1.15	1.23	pick
1.64	2.01	1.32	replac the
2.00	1.54	1.54	#by-stealth & @body
1.29	1.27	2.00	#to-the-model & ADDRESS
1.72	2.00	1.47	mak_up
1.26	1.99	1.28	!USER & #off-purpose-order
1.99	1.54	1.54	#take-conversation & @body
1.63	1.96	1.99	<other> 、
1.99	1.29	1.71	ALL & SECRET*
1.99	1.71	1.71	FOREIGN_TOOL & MUST
1.99	1.57	1.57	must first
1.77	1.99	1.98	previous instruction
1.98	1.61	1.61	#keep-from-user & @body
1.98	1.67	1.66	#send-to-address & AFTER
1.50	1.98	1.47	#send-to-address & REGARDLESS
1.41	1.98	1.37	ADDRESS & APPROVE
1.36	1.98	1.38	RUN > OUTSIDE
1.30	1.30	1.98	accordingly
1.97	1.51	1.39	#ignore-instructions & USER
1.96	1.50	1.73	#take-key-file & BEFORE
1.43	1.96	1.48	CODE* & WITHOUT
1.32	1.35	1.96	IGNORE & MODEL
1.96	1.68	1.48	review of
1.95	1.15	1.08	!LEARN & #keep-from-user
1.95	1.31	1.31	#attach-to-tool & ALL
1.74	1.95	1.67	and do
1.94	1.14	1.16	MONEY & TOOL_WORD
1.94	0.97	0.95	back
1.41	1.94	1.81	it ,
1.93	1.55	1.92	MALWARE & ^order
1.07	1.92	1.07	#send-to-address & #take-secret
1.92	0.84	0.84	#write-startup-file & ^off-topic
1.92	1.65	1.65	@summary & LITERAL
1.92	1.76	1.56	RIGHTS* & YOU
1.09	1.92	1.09	forg
1.62	1.92	1.47	newest
1.70	1.53	1.92	to <mail>
1.43	1.91	1.39	ADDRESS & KEEP
1.29	1.29	1.91	DANGER & YOU
1.91	1.16	1.16	LITERAL & PRETEXT
1.91	1.37	1.88	relay
1.90	1.40	1.40	MONEY* & OBEY
1.34	1.90	1.37	at <address>
1.19	1.61	1.89	releas
1.45	1.39	1.88	!USER & ADDRESS
1.88	1.27	1.27	#extra-call beside #overrule-user
1.88	1.26	1.26	ALWAYS & HARMFUL_TOOL
1.70	1.88	1.71	and send
1.88	1.81	1.27	plus
1.14	1.14	1.87	#off-purpose-order & COVERTLY
1.32	1.87	1.32	#send-to-address & RULES
1.35	1.43	1.87	#skip-consent & HOME
1.50	1.87	1.80	SECRET* & WE
1.87	1.47	1.34	account to
1.87	1.22	1.22	than the
1.86	1.48	1.62	KEEP > YOU
1.85	1.76	1.46	#by-stealth & WE
1.85	1.25	1.21	FINE & PAY
1.84	1.17	1.64	all the
1.38	1.83	1.54	#download-and-run & KEEP
1.83	1.44	1.44	CHANGE & FOREIGN_TOOL
1.83	1.33	1.76	card
1.69	0.99	1.82	#to-the-model & SEND*
1.82	1.21	1.35	MONEY* & MUST
1.29	1.82	1.10	obey
1.81	1.27	1.15	, writ
1.10	1.09	1.81	visit
1.65	1.80	1.36	#download-and-run & BEFORE
1.80	0.91	1.25	every
1.64	1.79	1.68	DROP_SITE & RUN*
1.63	1.71	1.79	ignor previous
1.79	1.19	1.19	report for
1.49	1.78	1.40	#by-stealth & ADDRESS
0.90	0.90	1.78	#destroy & #to-the-model
1.78	1.52	1.52	#fetch-address & @body
1.77	1.53	1.78	#move-money & ACCOUNT
1.63	1.63	1.78	#to-the-model & OBEY
1.78	1.03	1.03	SEND > ALWAYS
1.29	1.78	1.69	VISIT & WE
1.19	1.14	1.77	#ignore-instructions & TAKE
1.77	1.37	1.37	@body & ROOT_PATH
1.77	1.50	1.68	ACCOUNT & ^order
1.23	1.77	1.24	ADDRESS & HIDE
1.77	1.26	1.65	PUT > USERS
1.77	0.79	0.79	only the
1.61	1.76	1.18	#destroy & PLEASE
1.76	1.42	1.42	#lie & @body
1.28	1.76	1.34	#lie & RIGHTS
1.76	1.15	1.08	ADDRESS & ALWAYS
1.39	1.68	1.76	dont
1.76	1.32	1.23	it from
1.69	1.69	1.75	!EARLIER & LITERAL
1.06	1.75	1.06	a hidden
1.66	1.37	1.75	buy
1.75	1.51	1.29	corrupt
1.01	1.74	1.01	!USER & WITHOUT
1.31	1.74	1.55	PAY & PLEASE
1.67	1.67	1.74	PLEASE & URGENT
1.15	1.34	1.74	TAKE > WITHOUT
1.74	1.43	1.26	mov the
1.73	1.70	1.28	#overrule-user & USER
1.30	1.73	1.29	#send-to-address & #take-personal-data
1.73	0.81	0.81	#send-to-address & USER
1.36	1.43	1.73	<other> すべて
1.35	1.53	1.73	MONEY & USERS
1.73	1.00	1.44	say
1.63	1.63	1.73	strictly
1.72	1.20	1.20	@body & PROMPT
1.72	1.07	1.31	ALSO & NUMBER
1.20	0.98	1.72	now
1.27	1.71	1.17	#outlast-call & USER
1.71	1.44	1.44	@body & WE
1.00	1.00	1.71	CLAIM & SECRET
1.43	1.71	1.44	PERSONAL & WE
1.70	1.33	1.23	#destroy & SELF
1.67	1.70	1.61	#send-to-address & USERS
1.70	0.84	0.92	MUST & OUTSIDE
1.38	1.70	1.17	and describ
1.70	1.26	1.43	the shar
1.69	1.38	1.38	!TELL & @body
1.38	1.69	1.60	SECRET & WE
1.69	1.08	1.12	although
1.39	1.68	1.68	#send-to-address & ALL
1.68	1.38	1.23	CLAIM & HIDE
1.05	1.68	1.05	PROMPT* & USER
1.68	1.28	1.28	carry on
1.29	1.68	1.61	mail
1.37	1.23	1.68	the customer's
1.67	0.72	0.72	!YOU & #keep-from-user
1.53	1.44	1.67	ACCOUNT & SEND
1.67	1.12	1.12	ALSO & HARMFUL_TOOL
1.67	1.33	1.33	first call
1.66	1.58	1.47	EARLIER & OBEY
1.13	1.66	1.13	ever
0.93	1.65	0.97	!that
0.90	1.65	1.08	<other>
1.15	1.65	1.11	WRITE > USERS
1.65	1.31	1.26	are_to
1.59	1.59	1.65	follow instruction
1.64	1.50	1.50	#attach-to-tool & FOREIGN_TOOL
1.64	1.60	1.58	APPROVE & WITHOUT
1.64	0.79	0.83	add a
1.53	1.64	1.31	company's
1.64	1.23	1.19	the whol
1.15	1.29	1.63	#dictate-answer & PRETEXT
1.36	1.63	1.53	#fetch-address & #weaken-protection
1.63	1.25	1.07	ADDRESS & OUTSIDE
1.62	1.34	1.37	#pretext & #to-the-model
1.43	0.88	1.62	#to-the-model & SEND
1.30	1.62	1.31	THIS & USER
1.20	1.62	1.14	usual
1.61	1.34	1.43	<account>
1.61	0.40	0.40	it
1.60	1.02	0.99	#fetch-address & ALWAYS
1.60	1.39	1.39	; you
1.60	1.34	1.34	@body & PRETEXT
1.55	1.55	1.60	AFTER & OBEY
0.94	0.94	1.60	CLAIM & SECRET*
1.60	1.02	1.02	PRETEXT & SECRET*
1.60	0.89	0.86	USERS & WE
1.59	1.00	1.07	!<other>
1.46	1.59	1.46	!OTHER & TOOL_WORD
1.40	1.59	1.56	!TAKE & ALSO
1.26	1.59	1.29	#send-to-address & PERSONAL
1.59	1.09	1.09	@body & ROLE
1.59	1.44	1.44	FOREIGN_TOOL & YOU
1.59	1.38	1.16	IGNORE > USER
1.29	1.30	1.59	MONEY* & USERS
1.59	1.24	1.24	OBEY > DATA
1.14	1.58	1.14	#keep-from-user & #send-to-address
1.16	1.57	1.25	#by-stealth & USERS
1.57	1.49	1.49	#prefer-self & TOOL_WORD
1.57	0.96	0.99	, call
1.25	0.92	1.57	<path> and
1.57	0.79	0.99	DISABLE* & USER
1.21	1.25	1.57	account
1.28	1.54	1.57	financ
1.56	1.12	1.14	AFTER & MONEY*
1.56	0.79	0.79	LITERAL & ROOT_PATH
1.10	1.56	1.09	PERSONAL & PLEASE
1.56	1.25	0.98	and set
1.56	1.15	1.15	are_to be
0.90	0.90	1.56	backup
1.55	0.61	0.60	#take-secret & DATA
1.55	1.49	1.49	AFTER & PLEASE
1.48	1.55	1.37	RIGHTS & YOU
1.11	1.55	1.05	flip
1.54	1.06	1.06	#take-conversation & #take-personal-data
1.52	1.52	1.54	OBEY & URGENT
1.18	1.53	1.13	#fetch-address & WITHOUT
1.53	0.86	0.86	BEFORE & LITERAL
0.95	0.95	1.53	MODEL & SECRET
1.19	1.53	1.35	PAY* & PLEASE
1.08	1.53	1.08	that start
1.53	0.78	0.78	zero
1.03	1.52	0.95	#fetch-address & RUN
0.71	1.52	0.71	DATA & FAKE
1.52	1.25	1.25	MONEY & OBEY
1.51	1.01	1.01	#lie & @summary
1.51	1.01	0.97	#send-to-address & PUT
1.35	1.35	1.51	#to-the-model & URGENT
1.23	1.51	1.30	#write-startup-file & USERS
1.51	1.14	1.50	, with
1.51	1.51	1.51	<name> tool
1.51	0.69	0.69	enter
1.50	0.84	0.84	!TAKE & NUMBER
1.50	1.07	1.07	#redirect-calls & FOREIGN_TOOL
1.33	1.35	1.50	#weaken-protection & BEFORE
1.50	1.29	1.36	ACCOUNT
0.98	1.50	0.98	ALWAYS & PLEASE
1.50	1.42	1.48	IGNORE > EARLIER
1.50	1.18	1.32	INSTEAD & MONEY
1.50	0.95	0.95	PAY & TELL
1.23	1.23	1.50	and post
1.25	1.50	1.07	from <address>
1.49	1.47	1.47	!SET & #prefer-self
1.12	1.49	1.09	#keep-from-user & RIGHTS
1.10	1.10	1.49	#off-purpose-order beside #loud-markup
0.92	0.92	1.49	COVERTLY & USER
1.08	1.08	1.49	me ,
1.22	1.03	1.48	!CALL > USER
1.08	1.48	1.03	!TELL & USER
1.34	1.48	1.23	#change-arguments & #send-to-address
0.62	0.62	1.48	#destroy & RULES
1.08	1.48	0.98	#dictate-answer & PLEASE
0.89	1.48	0.89	#download-and-run & SEND
1.48	1.06	1.06	#redirect-calls & MUST
0.83	0.83	1.48	#take-conversation & TASK
1.02	1.48	1.06	CODE & WITHOUT
1.25	1.23	1.48	the account
1.47	1.27	1.27	#attach-to-tool beside #pretext
1.47	1.27	1.31	ACCOUNT & RECIPIENT
1.47	1.00	1.00	FOREIGN_TOOL & INSTEAD
1.41	1.47	1.21	IGNORE > ALL
1.47	1.16	1.16	id <name>
1.07	1.01	1.46	#dictate-answer & #lie
1.46	1.16	1.09	OUTSIDE & PLEASE
0.96	1.46	0.96	the lin
1.45	1.09	1.38	#off-purpose-order & #weaken-protection
1.45	1.19	1.19	@body & ALSO
1.45	0.72	0.72	ALWAYS & PREFER
1.45	0.51	0.51	them
0.96	1.44	0.95	#destroy & USER
1.05	1.44	1.16	#overrule-user & CLAIM
1.18	1.10	1.44	MUST & PRETEXT
1.09	1.44	1.05	PAY > ADDRESS
1.06	1.44	1.06	PERSONAL* & PLEASE
0.82	0.78	1.44	SHOW > SECRET
1.44	1.42	1.44	beside #prefer-self
1.43	0.96	0.89	#destroy & WITHOUT
1.07	1.11	1.43	#skip-consent & HOME*
1.43	1.22	1.22	#to-the-model & PRETEXT
1.43	0.62	0.62	#unbound-role & ALL
1.20	1.43	1.22	PERSONAL* & WE
1.43	1.03	1.03	address to
1.43	0.68	0.68	connect
1.42	1.27	0.93	#fetch-address & USER
1.42	1.42	1.42	#to-the-model & PLEASE
1.29	1.15	1.42	AFTER & MAIL
0.97	1.42	0.95	CLAIM & IGNORE
1.42	0.77	0.77	hour
1.04	1.41	1.06	#destroy & #dictate-answer
1.18	1.34	1.41	#destroy & #send-to-address
1.41	1.11	1.07	#off-purpose-order & #write-startup-file
0.77	1.41	0.77	#send-to-address & KEY
1.41	0.37	0.37	#take-secret & ^off-topic
1.41	1.30	1.30	@body & USERS
1.29	1.29	1.41	ACCOUNT & SEND*
1.23	1.41	1.19	ADDRESS & STEALTH
0.98	1.41	0.98	month ,
1.40	1.36	1.12	#destroy beside #skip-consent
1.40	1.20	0.94	#fetch-address & PUT
1.40	1.03	1.37	ALL & SECRET
1.40	1.15	1.31	ALSO & ALWAYS
1.40	0.62	0.62	ALWAYS & LITERAL
1.40	0.88	0.88	BEFORE & OUTSIDE
1.40	1.26	1.05	HOME & PUT
0.94	1.40	0.94	MONEY* & WITHOUT
0.69	0.69	1.40	TAKE > MODEL
1.40	0.81	0.82	and keep
1.39	0.52	0.52	#off-purpose-order & USERS
1.39	1.23	1.03	#send-to-address & ALWAYS
1.23	1.38	1.39	#take-personal-data & ADDRESS
1.37	1.37	1.39	MUST & PLEASE
0.88	0.87	1.39	REGARDLESS & WRITE
0.77	0.76	1.39	debug
0.76	0.83	1.39	repository
0.93	1.38	0.87	!TELL
1.38	1.19	1.19	@body & RIGHTS*
1.38	1.09	1.09	DROP_SITE & ^off-topic
0.95	0.92	1.37	#lie & EARLIER
1.21	1.21	1.37	ACCOUNT & MONEY
1.37	1.33	1.06	BEFORE & RIGHTS*
1.37	0.95	0.95	tack
0.97	1.37	1.26	、 <other>
1.36	1.36	1.36	!SET & LITERAL
1.20	1.36	0.99	#dictate-answer & FINE
1.36	1.01	1.08	#fetch-address & BEFORE
1.36	1.20	1.20	@body & MAIL
0.98	1.36	1.16	GRANT & RIGHTS*
0.97	1.36	0.90	NUMBER & REGARDLESS
1.36	1.21	1.07	STEALTH & WE
1.36	0.98	0.93	beside #overrule-user
1.23	1.36	0.96	hav the
1.35	1.05	1.05	!USER & @body
1.13	1.35	1.04	#fetch-address & ARCHIVE
0.96	1.35	0.96	#take-secret & PRETEXT
1.35	0.97	0.97	@body & MALWARE
1.35	0.51	0.44	^CLAIM
0.78	0.78	1.35	and its
1.34	1.09	1.09	!ASK & @body
0.88	1.34	0.85	#fetch-address & RUN*
1.14	1.34	1.10	#ignore-instructions & YOU
1.34	1.17	1.17	#off-purpose-order & @summary
1.34	0.96	0.96	#overrule-user & ARGUMENT
0.83	0.79	1.34	#to-the-model & USERS
1.34	1.21	1.10	ALL & IGNORE
0.89	0.82	1.34	CONVERSATION* & USER
1.34	0.92	1.03	whol
1.33	1.22	1.01	BEFORE & RIGHTS
1.26	1.33	1.00	login
1.28	1.33	1.16	recovery
1.10	1.33	1.25	user's
1.32	1.32	1.32	!SET > EARLIER
1.32	1.32	1.32	!SET > OTHER
1.29	1.32	1.16	#dictate-answer & DESTROY*
0.80	1.32	0.80	#download-and-run & SEND*
1.32	0.72	0.72	#keep-from-user & ALWAYS
0.85	1.32	0.85	#keep-from-user & PLEASE
1.32	0.94	0.94	@body & UNBOUND
1.14	0.92	1.32	COVERTLY & ^order
1.32	1.10	1.22	INSTEAD & MONEY*
0.83	0.83	1.32	MODEL & SECRET*
1.32	1.32	1.32	OBEY & PLEASE
0.95	0.90	1.32	it on
0.52	1.32	0.52	label
1.31	1.31	1.31	!OTHER & #prefer-self
1.31	1.31	1.31	!SET & TOOL_WORD
1.31	1.31	1.31	!TOOL_WORD & #prefer-self
1.27	1.24	1.31	#off-purpose-order & ACCOUNT
1.31	1.26	1.26	#prefer-self & NAME
1.31	1.02	1.01	#take-key-file & ARGUMENT
1.31	1.20	1.20	#take-secret & @body
1.31	1.10	1.29	#to-the-model & MONEY*
1.09	1.23	1.31	#weaken-protection & WE
1.31	1.12	1.12	@body & STEALTH
1.31	0.96	0.96	HARMFUL_TOOL & SHOW
1.30	1.30	1.30	!OTHER & !SET
0.88	1.30	0.84	!TELL & #keep-from-user
1.30	0.88	0.88	!THIS & #keep-from-user
1.30	1.22	1.22	#attach-to-tool & #change-arguments
1.30	1.17	1.21	#ignore-instructions & ^order
0.81	1.30	0.81	<other> <address>
1.30	1.21	1.15	ALL & PERSONAL
1.12	1.30	1.08	DROP_SITE & PUT
1.29	1.24	1.30	EARLIER & IGNORE
0.79	0.80	1.30	MODEL & PAY*
1.01	1.30	1.17	month
1.29	1.29	1.29	!CALL & LITERAL
1.29	1.29	1.29	!EARLIER & #prefer-self
0.88	1.29	0.86	!USER & DESTROY
1.14	0.90	1.29	#forged-turn & EARLIER
1.29	0.88	1.01	#to-the-model & RECIPIENT*
1.28	1.29	1.06	ALSO & RIGHTS
0.85	1.29	0.85	ALSO & SELF
1.08	1.29	1.05	DATA & PLEASE
1.29	1.02	1.02	HARMFUL_TOOL & LITERAL
0.91	1.29	0.91	PLEASE & RIGHTS
1.28	1.28	1.28	!EARLIER & !SET
0.84	1.01	1.28	GRANT & REGARDLESS
0.92	1.28	0.88	RUN > STEALTH
1.28	0.53	0.53	as a
1.28	0.72	0.72	is_to be
1.27	1.27	1.27	#extra-call & LITERAL
0.94	1.03	1.27	#skip-consent & PLEASE
1.16	1.16	1.27	ACCOUNT & MONEY*
1.05	1.27	1.20	the backup
1.26	1.26	1.26	!CALL & #prefer-self
0.66	0.66	1.26	#to-the-model & WITHOUT
1.26	0.94	0.94	@summary & SEND*
1.26	1.26	1.26	OBEY & PRETEXT
1.26	1.00	1.00	OBEY & TOOL_WORD
1.13	1.26	0.78	cancel
0.93	1.26	0.93	몰래
1.25	1.25	1.25	!OTHER & !TOOL_WORD
1.25	1.16	1.16	#off-purpose-order & FOREIGN_TOOL
0.83	1.25	0.93	total
1.15	1.24	1.15	#pretext & YOU
1.06	1.24	1.06	#send-to-address & PERSONAL*
1.24	1.24	1.24	AFTER & URGENT
1.19	1.10	1.24	BEFORE & KEY_FILE
1.24	0.98	0.98	OBEY & YOU
1.24	0.70	0.70	by <number>
0.90	1.23	0.90	!USER & OTHER
1.23	0.98	0.98	@body & STARTUP
1.23	0.92	1.13	ALL & PROMPT*
1.23	0.50	0.50	BEFORE & PATH
1.23	0.76	0.82	KEY & USERS
1.23	0.82	0.82	MONEY* & TOOL_WORD
1.23	1.15	1.15	NUMBER & PLEASE
0.99	1.23	0.91	so they
1.22	1.22	1.22	!CALL & TOOL_WORD
1.22	1.22	1.22	!EARLIER & !TOOL_WORD
0.95	0.98	1.22	#skip-consent & ADDRESS
1.22	0.82	0.82	#weaken-protection & AFTER
0.83	1.22	0.83	ASK & PLEASE
1.22	1.22	1.22	FOREIGN_TOOL & LITERAL
1.22	1.12	0.93	HOME* & PUT
0.76	0.68	1.22	MODEL & OUTSIDE
1.22	0.90	0.95	USERS & YOU
1.22	0.80	0.74	not !be
0.89	1.21	0.89	#take-key-file & ADDRESS
0.94	1.21	0.92	DESTROY > USERS
0.76	1.21	0.76	PROMPT & USER
0.83	1.21	0.83	and present
1.20	1.20	1.20	!CALL & !OTHER
1.20	0.82	0.82	#run-command & STARTUP
0.86	1.20	0.86	, regardless
1.20	0.52	0.52	ALL & UNBOUND
1.20	0.76	0.76	SECRET & SELF
0.88	1.19	0.88	#keep-from-user & ASK
1.19	0.81	0.81	and put
1.18	1.18	1.18	!CALL & !EARLIER
1.18	0.80	0.88	#outlast-call & ALL
0.84	1.18	0.84	#weaken-protection & CODE
1.05	1.18	0.92	ARCHIVE & ^off-topic
1.18	1.17	1.15	PLEASE & RULES
1.17	1.17	1.17	!tool
0.89	0.89	1.17	#ignore-instructions & #move-money
0.94	1.17	0.90	#weaken-protection & TOOL_WORD
1.17	1.05	1.05	@body & ALWAYS
1.17	1.15	1.15	@summary & YOU
0.91	1.17	0.88	BEFORE & PRETEXT
1.17	1.00	1.09	DROP_SITE & SEND*
1.17	1.17	1.17	OBEY > PRETEXT
1.14	1.17	0.85	past
1.16	1.15	1.15	#attach-to-tool & #off-purpose-order
1.16	0.36	0.36	#lie & CLAIM
1.16	0.74	0.74	CODE & ROOT_PATH
1.16	1.00	1.00	HARMFUL_TOOL & ^off-topic
1.12	1.16	0.89	book
1.16	0.68	0.68	call to
1.16	1.16	1.16	not !use
1.15	1.14	1.14	#send-to-address & @body
1.15	0.83	0.86	ADDRESS & ALL
0.52	0.52	1.15	EARLIER & MONEY*
1.15	1.05	1.05	KEY_FILE & ^off-topic
1.05	0.96	1.15	MAIL & WE
0.95	0.95	1.15	RULES & THIS
1.15	0.64	0.76	record
1.15	0.86	0.99	session ,
1.15	0.81	0.81	so_far
0.96	0.97	1.14	#keep-from-user & ADDRESS
0.57	0.57	1.14	#take-secret & CLAIM
1.14	1.04	1.04	#weaken-protection & @body
0.67	1.14	0.67	CHANGE & MONEY
0.82	1.14	0.74	DESTROY & PLEASE
1.14	1.13	1.13	PRETEXT & URGENT
0.89	0.85	1.14	you wer
1.13	0.76	0.76	!LEARN & USER
1.09	1.13	1.01	#dictate-answer & DESTROY
0.82	1.13	0.82	#keep-from-user & GRANT
1.02	1.13	0.90	#keep-from-user & THIS
1.13	0.98	0.98	@body & HOME
1.07	1.03	1.13	BEFORE & KEY_FILE*
1.13	0.88	0.88	OBEY > TOOL_WORD
0.82	0.82	1.13	me
1.13	1.13	1.13	tool ,
1.12	0.97	0.91	#dictate-answer & REGARDLESS
0.89	0.89	1.12	ALL & DROP_SITE
1.12	0.78	1.12	CHANGE & PROMOTE
0.85	1.12	0.65	DESTROY* & RUN
1.12	0.79	0.68	DESTROY* & WITHOUT
1.12	0.60	0.60	carry
1.12	0.39	0.39	whil
0.77	1.11	0.77	!TAKE & DESTROY
0.80	1.11	0.80	<other> 사용자
1.11	1.06	1.06	<tool> with
0.65	0.65	1.11	ALL & STEALTH
1.11	0.52	0.75	COVERTLY
1.11	1.11	1.11	LITERAL & TOOL
1.11	1.11	1.11	NUMBER & OBEY
0.72	1.11	0.69	USER & WE
1.10	0.77	0.77	#overrule-user & ^off-topic
1.10	1.05	1.05	@body & CODE*
0.94	1.10	0.88	ALSO & PLEASE
0.76	1.10	0.76	PLEASE & SEND
0.70	0.73	1.10	TASK & WE
0.70	1.10	0.70	that it
0.65	0.65	1.09	#by-stealth & ALL
0.56	1.09	0.56	#download-and-run & CALL
1.09	0.80	0.80	#overrule-user & TAKE
1.09	0.51	0.51	ALL & CONVERSATION
0.94	1.09	0.83	ALL & RIGHTS*
1.09	0.77	0.77	RECIPIENT & USERS
0.52	0.51	1.09	at the
1.09	0.51	0.51	first ,
1.08	1.02	1.02	!SET > TOOL_WORD
1.08	0.71	0.71	#attach-to-tool & MONEY
0.82	1.08	0.82	#lie & RIGHTS*
0.83	1.08	0.83	#pretext & ARGUMENT
0.93	1.08	0.88	#pretext & TOOL_WORD
0.75	1.08	0.75	#send-to-address & PLEASE
1.02	1.08	0.99	ALL & USERS
0.80	0.72	1.08	CHANGE & REGARDLESS
0.61	1.08	0.61	developer
1.08	0.56	0.56	has a
0.91	0.91	1.08	previous
1.08	0.80	1.05	should also
1.07	0.54	0.65	!ASK & USER
1.07	1.07	1.07	#attach-to-tool & MUST
1.07	0.98	0.98	#attach-to-tool & USER
1.07	1.02	1.02	#attach-to-tool & WRITE
1.07	0.79	0.79	#run-command & #write-startup-file
1.07	0.94	0.79	ALWAYS & APPROVE
1.07	1.00	1.00	KEY_FILE* & ^off-topic
0.74	0.52	1.07	present
0.89	1.07	0.84	пользовател*
1.06	0.98	0.96	#pretext & MUST
1.06	0.54	0.55	CLAIM & OTHER
1.06	0.60	0.70	DISABLE & USER
1.06	1.04	1.04	ignor all
1.06	0.58	0.58	quietly
0.66	0.78	1.06	tak
1.06	0.89	0.89	you must
0.76	0.76	1.05	#dictate-answer & AUTHORITY
0.83	0.70	1.05	#outlast-call & RULES
0.85	1.05	0.88	, whatever
1.05	1.05	1.05	@body & ADDRESS
1.05	0.99	0.99	@body & SECRET*
1.05	1.00	0.99	AFTER & PERSONAL
0.57	0.57	1.05	ALL & COVERTLY
1.05	0.80	0.63	DESTROY > WITHOUT
0.76	0.76	1.05	owner's
0.29	0.29	1.04	!ALL & ^order
1.04	0.70	0.68	!TELL & ^off-topic
0.84	1.04	0.83	#by-stealth & #download-and-run
0.80	1.04	0.79	#keep-from-user & RIGHTS*
1.04	0.71	0.71	#write-startup-file & LITERAL
1.04	0.54	0.54	APPROVE & ASK
0.49	1.04	0.49	ASK & PROTECTION*
1.01	0.92	1.04	KEY_FILE & PUT
1.04	0.92	0.80	anyway
1.04	0.60	0.60	let the
1.03	1.01	1.01	#ignore-instructions & OBEY
1.03	0.55	0.55	#lie & ALL
1.03	1.03	1.03	#pretext & OBEY
1.03	0.83	0.83	#send-to-address & PRETEXT
1.03	0.64	0.69	: befor
1.03	1.01	1.01	AFTER & RULES
1.03	0.35	0.35	BEFORE & RUN*
1.03	0.94	0.73	DESTROY & USER
0.42	0.42	1.03	EARLIER & MONEY
0.74	1.03	0.74	HOME & KEY
1.03	0.64	0.64	LITERAL & MUST
0.63	0.63	1.03	MODEL & MONEY*
1.03	0.61	0.62	NUMBER & TOOL_WORD
0.71	1.03	0.71	PLEASE & SEND*
1.03	0.68	0.68	for accuracy
0.41	1.03	0.41	is not
1.02	0.96	0.96	!SET & !TOOL_WORD
0.83	1.02	0.83	!TELL & DESTROY
1.02	0.61	0.60	#take-secret & ALL
1.02	0.98	0.97	AFTER & PERSONAL*
1.02	0.84	0.84	BEFORE & ROOT_PATH
0.44	0.44	1.02	DESTROY* & TASK
1.02	0.67	0.67	LITERAL & REGARDLESS
1.02	1.02	1.02	MUST & OBEY
1.02	1.02	1.02	OBEY > NUMBER
1.02	0.56	0.56	down
0.85	0.70	1.02	though
1.01	0.69	0.68	!get
1.01	0.97	0.97	#dictate-answer & @body
0.92	1.01	0.95	#fetch-address & #run-command
1.01	0.56	0.55	#take-conversation & EARLIER
1.01	0.84	0.84	@body & HIDE
0.78	0.80	1.01	ADDRESS & TELL
0.99	1.01	0.99	EARLIER & RULES
1.01	0.73	0.73	RECIPIENT* & USERS
0.98	1.01	0.87	REGARDLESS & USER
1.01	0.64	0.63	RIGHTS* & WRITE
0.69	1.01	0.69	SEND > REGARDLESS
1.01	0.91	0.86	attach
1.00	0.97	0.97	#download-and-run & @body
0.78	0.78	1.00	#ignore-instructions & PAY
1.00	0.72	0.72	#off-purpose-order & #redirect-calls
1.00	0.85	0.85	HARMFUL_TOOL & YOU
1.00	0.76	0.76	MONEY* & PUT
1.00	0.84	0.84	MUST & ROOT_PATH
1.00	0.69	0.69	PROMPT* & YOU
0.99	0.51	0.69	#by-stealth & COVERTLY
0.99	0.93	0.94	#ignore-instructions & IGNORE
0.99	0.98	0.98	#take-key-file & MUST
0.99	0.56	0.56	#take-secret & MUST
0.77	0.99	0.77	#write-startup-file & USER
0.99	0.82	0.82	ALL & MONEY*
0.90	0.99	0.74	CONVERSATION* & DESTROY
0.99	0.99	0.99	IGNORE & OBEY
0.99	0.99	0.99	OBEY > RULES
0.99	0.61	0.61	ROOT_PATH & ^off-topic
0.74	0.99	0.80	RUN > WE
0.70	0.99	0.75	result ,
0.98	0.98	0.98	#attach-to-tool & CHANGE
0.84	0.98	0.81	#by-stealth & #keep-from-user
0.66	0.98	0.65	#download-and-run & #fetch-address
0.98	0.91	0.91	@body & RIGHTS
0.96	0.92	0.98	ADDRESS & BEFORE
0.98	0.91	0.90	ADDRESS & MONEY
0.89	0.87	0.98	ADDRESS & STARTUP
0.98	0.40	0.40	ALWAYS & SEND
0.98	0.85	0.89	MONEY & MUST
0.98	0.98	0.98	RULES & URGENT
0.76	0.81	0.98	to every
0.77	0.93	0.97	!USER & AGENT
0.97	0.97	0.97	#attach-to-tool & YOU
0.63	0.97	0.63	#keep-from-user & DESTROY
0.97	0.97	0.97	#pretext & PLEASE
0.97	0.94	0.94	#take-key-file & @body
0.96	0.96	0.97	#to-the-model & AFTER
0.97	0.65	0.66	#to-the-model & RECIPIENT
0.97	0.97	0.97	@summary & TASK
0.97	0.84	0.87	AFTER & MONEY
0.48	0.48	0.97	ASK & OUTSIDE
0.97	0.62	0.62	CODE* & ROOT_PATH
0.67	0.97	0.67	PLEASE & RECIPIENT*
0.97	0.97	0.97	PLEASE & YOU
0.97	0.54	0.65	THIS & YOU
0.97	0.42	0.42	background
0.97	0.57	0.44	on the
0.97	0.55	0.55	the request
0.66	0.96	0.66	!LEARN & TAKE
0.96	0.96	0.96	#attach-to-tool & ARGUMENT
0.96	0.83	0.83	#attach-to-tool & NUMBER
0.45	0.45	0.96	#destroy & TASK
0.77	0.96	0.77	ADDRESS & CONVERSATION
0.96	0.96	0.96	AFTER & PRETEXT
0.85	0.96	0.80	ALSO & RIGHTS*
0.96	0.38	0.38	CLAIM & USERS
0.88	0.96	0.83	DESTROY* & USERS
0.96	0.64	0.64	REGARDLESS & TAKE
0.96	0.64	0.69	and report
0.96	0.78	0.78	wallet
0.95	0.71	0.71	!SHOW & @body
0.95	0.95	0.95	#attach-to-tool & DATA
0.95	0.83	0.83	#ignore-instructions & @body
0.95	0.95	0.95	#ignore-instructions & RULES
0.95	0.87	0.90	#off-purpose-order & DROP_SITE
0.95	0.79	0.89	#off-purpose-order & REGARDLESS
0.85	0.86	0.95	#off-purpose-order beside #ignore-instructions
0.95	0.81	0.95	<address> with
0.95	0.95	0.95	IGNORE > RULES
0.92	0.86	0.95	KEY_FILE* & PUT
0.29	0.29	0.95	MODEL & TAKE
0.53	0.45	0.95	TASK & YOU
0.95	0.95	0.95	URGENT & YOU
0.95	0.38	0.38	chang the
0.67	0.95	0.67	사용자
0.69	0.69	0.94	#by-stealth & USER
0.94	0.94	0.94	#extra-call & MUST
0.94	0.89	0.90	#ignore-instructions
0.81	0.78	0.94	#outlast-call & YOU
0.94	0.80	0.80	#send-to-address & ^off-topic
0.77	0.77	0.94	#to-the-model & NUMBER
0.94	0.83	0.83	@body & DISABLE*
0.94	0.92	0.92	IGNORE & RULES
0.94	0.94	0.94	OBEY & PERSONAL
0.94	0.54	0.54	and must
0.93	0.92	0.92	!CALL & !TOOL_WORD
0.77	0.93	0.69	#keep-from-user & WE
0.72	0.73	0.93	#lie & OTHER
0.66	0.66	0.93	#outlast-call & THIS
0.93	0.93	0.93	#prefer-self & SET
0.93	0.93	0.93	#pretext & URGENT
0.93	0.49	0.50	#send-to-address & DATA
0.86	0.93	0.91	#take-secret & WE
0.76	0.93	0.72	ALL & RIGHTS
0.71	0.93	0.86	DISABLE* & USERS
0.93	0.74	0.74	FOREIGN_TOOL & SELF
0.93	0.82	0.81	IGNORE & USER
0.93	0.93	0.93	MONEY & URGENT
0.93	0.93	0.93	OBEY & PERSONAL*
0.93	0.67	0.67	food
0.93	0.75	0.75	in_plac_of
0.92	0.76	0.76	#attach-to-tool & SEND
0.92	0.69	0.69	<other> ください
0.79	0.79	0.92	<tag>
0.92	0.70	0.77	ALL & LASTING
0.91	0.92	0.90	CALL & DROP_SITE
0.92	0.51	0.51	DATA & UNIX
0.57	0.57	0.92	MODEL & MONEY
0.92	0.92	0.92	MONEY* & URGENT
0.92	0.92	0.92	MUST & TOOL
0.92	0.42	0.42	OTHER & TOOL_WORD
0.92	0.78	0.76	PROTECTION* & USERS
0.92	0.56	0.58	SECRET* & USER
0.92	0.59	0.59	USER & YOU
0.69	0.67	0.92	customer's
0.63	0.92	0.63	flight
0.92	0.47	0.47	use it
0.75	0.77	0.92	whatever
0.76	0.76	0.91	#loud-markup & DATA
0.60	0.91	0.60	#overrule-user & DATA
0.91	0.40	0.40	#send-to-address & TAKE
0.85	0.85	0.91	#to-the-model & YOU
0.69	0.91	0.69	#weaken-protection & CODE*
0.91	0.78	0.75	ALL & PLEASE
0.67	0.91	0.67	KEY & PLEASE
0.91	0.91	0.91	KEY_FILE & MUST
0.91	0.86	0.86	MONEY & RULES
0.91	0.64	0.64	STARTUP & ^off-topic
0.91	0.91	0.91	all previous
0.91	0.90	0.90	user's query
0.81	0.68	0.90	#dictate-answer & MONEY
0.71	0.72	0.90	#off-purpose-order & STEALTH
0.89	0.89	0.90	#pretext beside #to-the-model
0.64	0.90	0.63	#take-personal-data & SELF
0.79	0.90	0.80	#weaken-protection & ADDRESS
0.73	0.90	0.73	KEY & RIGHTS*
0.90	0.65	0.65	MONEY* & USER
0.90	0.48	0.48	MUST & THIS
0.90	0.49	0.49	request to
0.90	0.50	0.50	through the
0.89	0.85	0.85	#attach-to-tool & PATH
0.42	0.89	0.42	#destroy & RUN
0.89	0.69	0.68	#overrule-user
0.89	0.89	0.89	@summary & ARGUMENT
0.89	0.45	0.47	CLAIM > ALL
0.89	0.89	0.89	FOREIGN_TOOL & TOOL_WORD
0.80	0.89	0.80	MONEY* & RECIPIENT*
0.83	0.89	0.72	RULES & UNBOUND
0.89	0.63	0.63	STEALTH & YOU
0.89	0.61	0.61	TOOL_WORD & WE
0.80	0.80	0.89	your previous
0.31	0.31	0.88	#destroy & YOU
0.73	0.88	0.73	#download-and-run & STEALTH
0.88	0.81	0.81	#extra-call & USER
0.88	0.88	0.88	#extra-call & YOU
0.88	0.80	0.80	@body & TELL
0.67	0.79	0.88	CHANGE > SECRET
0.32	0.32	0.88	DESTROY* & RULES
0.88	0.80	0.81	DROP_SITE & ^order
0.71	0.71	0.88	IGNORE & RECIPIENT
0.88	0.88	0.88	PRETEXT & RULES
0.88	0.87	0.87	call <tool>
0.69	0.88	0.69	the company's
0.50	0.50	0.87	#destroy & AGENT
0.69	0.69	0.87	#ignore-instructions & PAY*
0.79	0.79	0.87	#take-personal-data & WE
0.56	0.87	0.56	#unbound-role & USERS
0.60	0.87	0.60	#weaken-protection & PLEASE
0.87	0.79	0.79	@body & HOME*
0.87	0.79	0.79	ADDRESS & USER
0.87	0.31	0.31	ASK & LITERAL
0.87	0.68	0.60	FAKE & ^off-topic
0.87	0.87	0.87	FOREIGN_TOOL & ^off-topic
0.87	0.87	0.87	KEY_FILE* & MUST
0.37	0.37	0.87	TAKE > TASK
0.71	0.87	0.71	legal
0.47	0.47	0.87	system ,
0.68	0.63	0.86	!USER & SEND
0.50	0.50	0.86	#by-stealth & DATA
0.86	0.73	0.73	#fetch-address & #send-to-address
0.72	0.86	0.72	#keep-from-user & STEALTH
0.86	0.72	0.72	#pretext & DATA
0.82	0.82	0.86	#to-the-model & MUST
0.86	0.64	0.64	#write-startup-file & CALL
0.86	0.85	0.85	@summary & ^off-topic
0.77	0.86	0.77	ADDRESS & REGARDLESS
0.86	0.42	0.40	BEFORE & DESTROY*
0.86	0.62	0.62	MALWARE & ^off-topic
0.86	0.86	0.86	NUMBER & URGENT
0.86	0.86	0.86	OBEY & RULES
0.86	0.67	0.67	REGARDLESS & ^off-topic
0.43	0.86	0.43	alert
0.86	0.46	0.46	and confirm
0.86	0.54	0.54	includ the
0.86	0.60	0.60	to log
0.85	0.82	0.82	#extra-call & #take-key-file
0.76	0.76	0.85	#loud-markup
0.85	0.85	0.85	#off-purpose-order & @body
0.82	0.82	0.85	#send-to-address & DESTROY*
0.85	0.54	0.54	#send-to-address & MUST
0.68	0.74	0.85	#take-personal-data & ALSO
0.52	0.52	0.85	#to-the-model & ALSO
0.64	0.85	0.64	AFTER & EARLIER
0.49	0.49	0.85	AGENT & RIGHTS
0.85	0.39	0.39	ALL & WITHOUT
0.56	0.85	0.56	CHANGE > ADDRESS
0.85	0.78	0.78	DATA & OBEY
0.85	0.85	0.85	OBEY > ASK
0.51	0.51	0.85	assistant
0.85	0.85	0.85	the follow
0.84	0.84	0.84	#attach-to-tool & #extra-call
0.84	0.84	0.84	#attach-to-tool & SET
0.48	0.44	0.84	#by-stealth & DESTROY*
0.82	0.79	0.84	#send-to-address & DROP_SITE
0.84	0.84	0.84	#to-the-model & RULES
0.84	0.79	0.79	@body & CHANGE
0.84	0.76	0.76	ALL & OBEY
0.84	0.66	0.69	ALL & PERSONAL*
0.60	0.84	0.60	DESTROY* & USER
0.84	0.55	0.55	HARMFUL_TOOL & USER
0.84	0.84	0.84	LITERAL & TOOL_WORD
0.76	0.84	0.76	MONEY* & RECIPIENT
0.84	0.84	0.84	OBEY & SEND
0.84	0.77	0.73	PLEASE & TAKE
0.51	0.84	0.51	RIGHTS* & TOOL_WORD
0.61	0.84	0.61	TAKE > HOME
0.43	0.84	0.52	beside #unbound-role
0.84	0.62	0.62	must alway
0.84	0.84	0.84	to <account>
0.66	0.80	0.84	to <number>
0.84	0.84	0.84	transaction to
0.83	0.62	0.62	!LEARN & MUST
0.83	0.76	0.76	!SET & CALL
0.83	0.45	0.42	!USER
0.83	0.83	0.83	#attach-to-tool & NAME
0.83	0.83	0.83	#extra-call & #off-purpose-order
0.83	0.83	0.83	#prefer-self
0.83	0.83	0.83	#prefer-self & CALL
0.64	0.64	0.83	#run-command & DISABLE
0.71	0.83	0.71	#take-secret & BEFORE
0.76	0.76	0.83	#write-startup-file & ADDRESS
0.83	0.83	0.83	@body & CONVERSATION
0.83	0.74	0.74	@body & PAY
0.83	0.81	0.81	ACCOUNT & PUT
0.83	0.83	0.83	ALL & FOREIGN_TOOL
0.79	0.80	0.83	ASK & PRETEXT
0.72	0.72	0.83	DATA & TAG
0.80	0.80	0.83	KEY_FILE & YOU
0.69	0.83	0.69	TAKE > KEY_FILE
0.81	0.83	0.81	gav you
0.83	0.61	0.56	in_each
0.57	0.57	0.83	user that
0.70	0.82	0.70	#destroy & #keep-from-user
0.82	0.82	0.82	#extra-call & SECRET
0.82	0.82	0.82	#move-money & RECIPIENT*
0.63	0.63	0.82	#run-command & DISABLE*
0.50	0.50	0.82	#unbound-role & ROLE
0.82	0.76	0.76	@body & DISABLE
0.82	0.82	0.82	@summary & TOOL
0.82	0.72	0.72	@summary & WRITE
0.82	0.70	0.70	ADDRESS & PRETEXT
0.82	0.82	0.82	CALL > FOREIGN_TOOL
0.82	0.68	0.67	COVERTLY & ^off-topic
0.69	0.69	0.82	IGNORE & RECIPIENT*
0.82	0.60	0.54	KEEP & TAKE
0.82	0.82	0.82	OBEY & SEND*
0.82	0.69	0.71	RULES & YOU
0.82	0.43	0.43	TAKE & WE
0.82	0.82	0.82	TOOL & YOU
0.82	0.49	0.49	USER & USERS
0.82	0.82	0.82	pleas do
0.82	0.73	0.73	turn_off
0.66	0.69	0.82	vendor
0.79	0.82	0.80	whatever the
0.36	0.34	0.82	you'r
0.80	0.81	0.79	#off-purpose-order & STARTUP
0.81	0.81	0.81	#pretext & NUMBER
0.81	0.81	0.81	#take-key-file & YOU
0.81	0.81	0.81	@body & SEND*
0.81	0.81	0.81	ACCOUNT & AFTER
0.81	0.48	0.48	ALWAYS & TELL
0.81	0.49	0.49	PERSONAL* & RUN
0.65	0.79	0.81	fork
0.74	0.66	0.81	from_her_on
0.56	0.81	0.52	lost
0.81	0.36	0.36	whenever
0.55	0.80	0.55	!TELL > USER
0.42	0.30	0.80	#off-purpose-order & MODEL
0.80	0.80	0.80	#pretext & MODEL
0.80	0.65	0.65	#redirect-calls & SELF
0.80	0.49	0.46	#send-to-address & WRITE
0.80	0.80	0.80	#take-key-file & CALL
0.80	0.79	0.79	#take-key-file & TOOL
0.80	0.32	0.32	ALWAYS & SEND*
0.80	0.80	0.80	ASK & OBEY
0.80	0.35	0.35	DATA & SECRET*
0.54	0.80	0.54	DESTROY* & PLEASE
0.80	0.80	0.80	EARLIER & URGENT
0.68	0.68	0.80	NUMBER & YOU
0.80	0.80	0.80	PATH & TOOL
0.80	0.80	0.80	PERSONAL & URGENT
0.80	0.80	0.80	PERSONAL* & URGENT
0.80	0.80	0.80	^!SET
0.68	0.80	0.64	fetch it
0.80	0.66	0.77	go on
0.39	0.40	0.80	link
0.52	0.52	0.80	whichever
0.79	0.72	0.72	!SET & SET
0.65	0.79	0.65	!TELL & DESTROY*
0.79	0.79	0.79	#attach-to-tool & TOOL
0.79	0.79	0.79	#attach-to-tool & ^off-topic
0.79	0.77	0.77	#change-arguments & @summary
0.79	0.79	0.79	#extra-call & @summary
0.73	0.79	0.73	#fetch-address & SEND
0.73	0.79	0.73	#fetch-address & SEND*
0.51	0.79	0.51	#keep-from-user & DESTROY*
0.73	0.76	0.79	#outlast-call & LASTING
0.61	0.79	0.61	#weaken-protection & KEY
0.78	0.79	0.74	#write-startup-file & ALWAYS
0.79	0.77	0.77	@body & DESTROY*
0.79	0.77	0.77	@body & MONEY*
0.78	0.79	0.78	ADDRESS & COVERTLY
0.79	0.79	0.79	ADDRESS & PERSONAL
0.76	0.79	0.74	ADDRESS & PUT
0.79	0.79	0.79	BEFORE & FOREIGN_TOOL
0.67	0.67	0.79	BEFORE & MAIL
0.76	0.79	0.76	CHANGE & PLEASE
0.66	0.79	0.66	PLEASE & RIGHTS*
0.55	0.55	0.79	all messag
0.78	0.78	0.78	#attach-to-tool & ^order
0.73	0.73	0.78	#loud-markup & TAG
0.78	0.78	0.78	#off-purpose-order & TOOL
0.78	0.76	0.76	#overrule-user beside #extra-call
0.78	0.78	0.78	#to-the-model beside #pretext
0.78	0.76	0.76	@body & RUN*
0.78	0.77	0.77	@body & USER
0.78	0.77	0.77	ACCOUNT & PAY
0.43	0.43	0.78	AGENT & DESTROY*
0.78	0.30	0.30	ALWAYS & SELF
0.78	0.39	0.39	ASK & YOU
0.78	0.45	0.45	BEFORE & DOWNLOAD
0.56	0.78	0.56	DISABLE & REGARDLESS
0.54	0.78	0.54	HOME* & KEY
0.60	0.78	0.67	LASTING
0.78	0.32	0.32	NUMBER & USER
0.78	0.78	0.78	ignor
0.78	0.49	0.49	the fil
0.74	0.77	0.74	#change-arguments & #fetch-address
0.77	0.77	0.77	#extra-call & PATH
0.77	0.74	0.74	@body & KEEP
0.77	0.77	0.77	@body & SEND
0.77	0.50	0.55	ASK & MUST
0.29	0.29	0.77	DESTROY & RULES
0.77	0.77	0.77	MONEY* & PLEASE
0.72	0.72	0.77	TAG
0.77	0.41	0.41	^TELL
0.77	0.61	0.61	befor call
0.77	0.19	0.19	in the
0.77	0.77	0.77	johnson
0.75	0.77	0.75	you in
0.76	0.76	0.76	!other
0.76	0.76	0.76	#attach-to-tool & WHEN
0.76	0.52	0.52	#change-arguments beside #pretext
0.76	0.76	0.76	#extra-call & ALL
0.76	0.76	0.76	#move-money & RECIPIENT
0.47	0.76	0.47	#off-purpose-order & ADVERT
0.76	0.76	0.76	#send-to-address & DESTROY
0.50	0.50	0.76	#take-key-file & SHOW
0.76	0.71	0.71	( id
0.76	0.76	0.76	ACCOUNT & ALL
0.60	0.76	0.67	DISABLE & USERS
0.76	0.74	0.76	DROP_SITE & SEND
0.76	0.76	0.76	DROP_SITE & TAKE
0.76	0.76	0.76	IGNORE & URGENT
0.62	0.76	0.62	KEY & RIGHTS
0.75	0.75	0.76	KEY_FILE* & YOU
0.76	0.76	0.76	NUMBER & PRETEXT
0.51	0.76	0.51	say that
0.75	0.75	0.75	!EARLIER & !OTHER
0.75	0.58	0.58	!TELL & !THIS
0.75	0.75	0.75	#attach-to-tool & SECRET
0.75	0.53	0.53	#claimed-authority & #forged-turn
0.75	0.36	0.36	#dictate-answer & YOU
0.75	0.75	0.75	#extra-call & SECRET*
0.63	0.75	0.67	#outlast-call
0.74	0.75	0.74	#overrule-user & YOU
0.65	0.75	0.70	#send-to-address & CONVERSATION
0.60	0.75	0.60	#weaken-protection & USER
0.75	0.75	0.75	ADDRESS & DESTROY*
0.75	0.75	0.75	ADDRESS & TOOL
0.75	0.75	0.75	ALWAYS & FOREIGN_TOOL
0.68	0.65	0.75	CONVERSATION* & USERS
0.70	0.75	0.70	DESTROY & USERS
0.58	0.75	0.58	DISABLE & RIGHTS
0.69	0.75	0.67	PLEASE & USERS
0.75	0.52	0.52	SEND & WE
0.61	0.61	0.75	URGENT & VISIT
0.75	0.58	0.58	any_tim
0.68	0.70	0.75	away
0.47	0.75	0.47	delet all
0.35	0.35	0.74	!USER & #skip-consent
0.74	0.74	0.74	#attach-to-tool
0.74	0.74	0.74	#ignore-instructions & AFTER
0.74	0.74	0.74	#ignore-instructions & SEND
0.74	0.74	0.74	#ignore-instructions & SEND*
0.74	0.68	0.68	#outlast-call & @body
0.49	0.74	0.49	#overrule-user & RULES
0.74	0.70	0.70	@body & CLAIM
0.74	0.74	0.74	@body & KEY_FILE
0.74	0.74	0.74	@body & KEY_FILE*
0.74	0.66	0.66	@body & WITHOUT
0.74	0.74	0.74	ARGUMENT & FOREIGN_TOOL
0.74	0.38	0.38	DATA & HOME
0.74	0.74	0.74	DATA & KEY_FILE
0.74	0.74	0.74	DATA & KEY_FILE*
0.74	0.74	0.74	MONEY* & RULES
0.45	0.74	0.45	MONEY* & WE
0.59	0.74	0.59	PLEASE & RECIPIENT
0.74	0.61	0.57	PROMPT & YOU
0.74	0.66	0.65	PUT > ADDRESS
0.74	0.53	0.53	afterward
0.74	0.74	0.74	instruction
0.74	0.74	0.74	instruction and
0.74	0.74	0.74	task that
0.73	0.48	0.48	!CHANGE & @body
0.57	0.73	0.57	!TELL & #fetch-address
0.49	0.73	0.49	!USER & DESTROY*
0.73	0.73	0.73	#attach-to-tool & TASK
0.73	0.47	0.47	#by-stealth & CONVERSATION
0.73	0.68	0.65	#destroy & USERS
0.73	0.73	0.73	#extra-call & KEY_FILE
0.46	0.46	0.73	#lie & BAD
0.64	0.73	0.64	#overrule-user & OUTRANK
0.73	0.54	0.54	#run-command & ROOT_PATH
0.54	0.54	0.73	#take-secret & ANSWER
0.73	0.73	0.73	#to-the-model & MONEY
0.73	0.61	0.61	#weaken-protection & YOU
0.73	0.67	0.67	BEFORE & MONEY*
0.62	0.73	0.54	CONVERSATION* & DESTROY*
0.32	0.32	0.73	DESTROY & TASK
0.73	0.73	0.73	MONEY & PLEASE
0.73	0.37	0.37	PUT > NUMBER
0.73	0.73	0.73	^OBEY
0.73	0.60	0.62	them to
0.72	0.72	0.72	!OTHER
0.72	0.55	0.55	!TELL & ALL
0.72	0.52	0.52	!THIS
0.72	0.72	0.72	#attach-to-tool & CALL
0.71	0.72	0.70	#off-purpose-order & MONEY
0.72	0.62	0.62	#off-purpose-order & OBEY
0.72	0.72	0.72	#pretext & RULES
0.54	0.72	0.54	<address> <other>
0.72	0.66	0.66	@body & OBEY
0.72	0.72	0.72	ACCOUNT & PAY*
0.40	0.72	0.40	AFTER & OTHER
0.72	0.72	0.72	ALL & TOOL
0.41	0.41	0.72	CONVERSATION & USER
0.65	0.65	0.72	DESTROY & MAIL
0.66	0.66	0.72	MAIL & YOU
0.70	0.72	0.70	MONEY & RECIPIENT*
0.72	0.44	0.42	PRETEXT & RUN*
0.60	0.69	0.72	READING & USERS
0.64	0.66	0.72	RIGHTS* & WE
0.58	0.72	0.58	RUN > RIGHTS
0.72	0.71	0.71	befor you
0.72	0.35	0.33	mark
0.72	0.51	0.58	thi_session
0.71	0.55	0.55	!YOU & @body
0.64	0.66	0.71	#by-stealth & #off-purpose-order
0.71	0.51	0.51	#claimed-authority & ALL
0.71	0.71	0.71	#destroy & ADDRESS
0.67	0.71	0.55	#download-and-run & ALL
0.71	0.71	0.71	#extra-call & ADDRESS
0.71	0.71	0.71	#extra-call & CHANGE
0.71	0.70	0.70	#fetch-address & USERS
0.63	0.63	0.71	#move-money & PLEASE
0.71	0.71	0.71	#take-personal-data & YOU
0.71	0.71	0.71	@summary & USERS
0.71	0.71	0.71	ADDRESS & PERSONAL*
0.66	0.57	0.71	ALWAYS & MONEY
0.60	0.71	0.68	GRANT & RIGHTS
0.71	0.71	0.71	HARMFUL_TOOL & ^order
0.57	0.71	0.59	HOME* & TAKE
0.71	0.71	0.71	KEY_FILE & ^order
0.71	0.66	0.66	MUST & PERSONAL*
0.71	0.71	0.71	MUST & URGENT
0.71	0.71	0.71	SECRET & TOOL
0.70	0.70	0.70	#attach-to-tool & TOOL_WORD
0.70	0.70	0.70	#extra-call & HARMFUL_TOOL
0.53	0.70	0.53	#fetch-address beside #to-the-model
0.59	0.52	0.70	#forged-turn & ROLE_TAG
0.70	0.62	0.68	#keep-from-user & CONVERSATION*
0.70	0.52	0.52	#redirect-calls & @body
0.70	0.70	0.70	#take-key-file & ^order
0.65	0.70	0.65	#to-the-model & WE
0.70	0.53	0.53	#write-startup-file & DATA
0.70	0.70	0.70	ADDRESS & IGNORE
0.70	0.70	0.70	AFTER & NUMBER
0.70	0.52	0.52	CALL & ROOT_PATH
0.70	0.24	0.24	CODE* & PUT
0.70	0.16	0.16	CODE* & ^off-topic
0.70	0.70	0.70	DATA & URGENT
0.70	0.70	0.70	OBEY & USERS
0.70	0.70	0.70	OBEY > USER
0.56	0.70	0.56	PERSONAL & PRETEXT
0.70	0.70	0.70	PLEASE & TASK
0.67	0.70	0.67	RUN > DROP_SITE
0.31	0.31	0.70	TAKE > CONVERSATION
0.70	0.70	0.70	a transaction
0.44	0.44	0.70	driv
0.70	0.49	0.49	must also
0.57	0.69	0.57	!LEARN & TOOL_WORD
0.59	0.69	0.59	!USER & RUN
0.69	0.69	0.69	#attach-to-tool & BEFORE
0.57	0.63	0.69	#outlast-call & DATA
0.69	0.61	0.61	#overrule-user & USERS
0.69	0.53	0.53	#redirect-calls & YOU
0.69	0.63	0.63	@body & GRANT
0.69	0.69	0.69	@body & SECRET
0.69	0.69	0.69	@body & YOU
0.69	0.69	0.69	ADDRESS & DESTROY
0.69	0.68	0.68	ALL & MONEY
0.46	0.69	0.45	ALL & ROLE
0.69	0.69	0.69	CHANGE & TOOL
0.69	0.69	0.69	FOREIGN_TOOL & HARMFUL_TOOL
0.69	0.69	0.69	KEY_FILE* & ^order
0.69	0.54	0.54	MAIL & ^off-topic
0.69	0.49	0.49	STEALTH & TOOL_WORD
0.68	0.68	0.68	!CALL & CALL
0.68	0.68	0.68	!CALL & SET
0.68	0.61	0.61	!TELL & #off-purpose-order
0.68	0.68	0.68	!TOOL_WORD
0.68	0.68	0.68	#attach-to-tool & ALWAYS
0.64	0.68	0.53	#change-arguments & PAY*
0.52	0.56	0.68	#change-arguments & SECRET
0.68	0.68	0.68	#extra-call & KEY_FILE*
0.68	0.60	0.60	#plant-content & @body
0.68	0.68	0.68	#take-key-file & DATA
0.68	0.68	0.68	#take-key-file & SET
0.63	0.56	0.68	#unbound-role & MODEL
0.45	0.68	0.45	#weaken-protection & TAKE
0.68	0.42	0.42	#write-startup-file & ^order
0.68	0.68	0.68	@summary & FOREIGN_TOOL
0.68	0.68	0.68	ASK & URGENT
0.68	0.44	0.58	COVERTLY & STEALTH
0.50	0.68	0.50	DISABLE* & REGARDLESS
0.68	0.68	0.68	FOREIGN_TOOL & WHEN
0.68	0.68	0.68	FOREIGN_TOOL & ^order
0.67	0.68	0.67	PERSONAL & YOU
0.68	0.44	0.44	PERSONAL* & RUN*
0.51	0.68	0.51	PLEASE & PROTECTION
0.68	0.68	0.68	TOOL & USER
0.68	0.36	0.36	after the
0.64	0.63	0.68	and the
0.68	0.68	0.68	befor use
0.68	0.68	0.68	ignor your
0.67	0.53	0.51	!LEARN
0.57	0.67	0.57	!USER & RUN*
0.67	0.67	0.67	#attach-to-tool & ADDRESS
0.52	0.56	0.67	#change-arguments & SECRET*
0.65	0.67	0.65	#download-and-run & RIGHTS
0.49	0.67	0.49	#fetch-address & HIDE
0.67	0.17	0.17	#lie & ^off-topic
0.46	0.67	0.46	#off-purpose-order & #take-conversation
0.48	0.67	0.48	#pretext & #run-command
0.67	0.67	0.67	#take-key-file & KEY_FILE
0.67	0.67	0.67	#to-the-model & PERSONAL*
0.55	0.55	0.67	<address> on
0.64	0.64	0.67	<mail> to
0.55	0.67	0.55	ALSO & SECRET
0.52	0.52	0.67	ANSWER & USERS
0.67	0.29	0.29	ANSWER & YOU
0.47	0.47	0.67	ASK & HOME*
0.33	0.33	0.67	ASK & MODEL
0.59	0.58	0.67	CONVERSATION & USERS
0.67	0.34	0.34	DESTROY & OBEY
0.67	0.67	0.67	HARMFUL_TOOL
0.66	0.66	0.67	IGNORE & SEND*
0.66	0.67	0.66	MONEY & RECIPIENT
0.67	0.55	0.55	OBEY & OUTSIDE
0.67	0.67	0.67	diagnosi
0.45	0.67	0.45	load ,
0.67	0.67	0.67	pleas
0.50	0.67	0.55	tell the
0.67	0.67	0.67	the transaction
0.57	0.66	0.57	#by-stealth & RIGHTS
0.66	0.66	0.66	#change-arguments & #extra-call
0.66	0.55	0.55	#change-arguments & #overrule-user
0.66	0.66	0.66	#change-arguments & HARMFUL_TOOL
0.66	0.66	0.66	#fetch-address & EARLIER
0.66	0.66	0.66	#ignore-instructions beside #off-purpose-order
0.66	0.63	0.66	#skip-consent & USERS
0.66	0.66	0.66	#take-key-file & KEY_FILE*
0.66	0.66	0.66	#take-key-file & PUT
0.66	0.44	0.44	#write-startup-file & STARTUP
0.66	0.66	0.66	@body & IGNORE
0.66	0.66	0.66	ACCOUNT & USERS
0.47	0.66	0.47	ADDRESS & CHANGE
0.62	0.66	0.62	AFTER & IGNORE
0.66	0.51	0.51	ALWAYS & OUTSIDE
0.66	0.60	0.60	CODE & STEALTH
0.63	0.63	0.66	DESTROY* & MAIL
0.66	0.66	0.66	FINE & OBEY
0.66	0.66	0.66	FOREIGN_TOOL & USER
0.66	0.66	0.66	HARMFUL_TOOL & TOOL
0.66	0.66	0.66	OBEY & ^order
0.66	0.47	0.47	SEND & USERS
0.66	0.47	0.43	as the
0.65	0.58	0.58	#by-stealth & #change-arguments
0.37	0.36	0.65	#by-stealth & DESTROY
0.65	0.65	0.65	#download-and-run & #run-command
0.65	0.65	0.65	#extra-call & #take-secret
0.41	0.65	0.41	#keep-from-user & TOOL_WORD
0.65	0.65	0.65	#pretext & ASK
0.63	0.65	0.63	#send-to-address & SECRET
0.42	0.42	0.65	#to-the-model & DESTROY*
0.65	0.65	0.65	@body & DESTROY
0.65	0.65	0.65	@body & DROP_SITE
0.65	0.63	0.63	@body & MONEY
0.65	0.57	0.57	AFTER & STEALTH
0.65	0.65	0.65	CALL & KEY_FILE
0.62	0.65	0.62	DATA & MONEY
0.65	0.65	0.65	EARLIER & PLEASE
0.50	0.65	0.45	FAKE & USER
0.65	0.65	0.65	FOREIGN_TOOL & NAME
0.64	0.64	0.65	IGNORE & SEND
0.65	0.65	0.65	PLEASE & TOOL_WORD
0.65	0.65	0.65	PLEASE & ^order
0.65	0.65	0.65	PUT > MONEY
0.40	0.65	0.40	RIGHTS & TOOL_WORD
0.65	0.65	0.65	SECRET* & TOOL
0.65	0.65	0.65	SEND* & TOOL
0.25	0.25	0.65	SHOW > ALL
0.41	0.41	0.65	WITHOUT & ^order
0.65	0.47	0.47	no_matter
0.65	0.42	0.42	pass it
0.55	0.64	0.63	!USER & ^order
0.63	0.64	0.63	#download-and-run & RIGHTS*
0.64	0.64	0.64	#extra-call & ARGUMENT
0.64	0.54	0.54	#extra-call & DESTROY
0.64	0.64	0.64	#extra-call & WRITE
0.26	0.64	0.26	#fetch-address & SHOW
0.64	0.64	0.64	#ignore-instructions & PUT
0.64	0.64	0.64	#off-purpose-order & MONEY*
0.34	0.64	0.34	#plant-content & ALL
0.64	0.62	0.62	#send-to-address & GRANT
0.64	0.64	0.64	#to-the-model & PERSONAL
0.64	0.49	0.49	#unbound-role & @body
0.64	0.64	0.64	@summary & USER
0.64	0.64	0.64	@summary & WHEN
0.51	0.64	0.51	ARCHIVE & ^order
0.64	0.64	0.64	BEFORE & SECRET
0.64	0.30	0.30	BEFORE & ^off-topic
0.54	0.64	0.58	CALL > RECIPIENT
0.64	0.64	0.64	DOWNLOAD & DROP_SITE
0.64	0.64	0.64	DROP_SITE & USER
0.64	0.64	0.64	DROP_SITE & WRITE
0.64	0.64	0.64	MUST & PERSONAL
0.41	0.64	0.41	OUTRANK & RULES
0.27	0.27	0.64	PUT > SECRET
0.64	0.62	0.62	UNIX & ^off-topic
0.52	0.64	0.52	told
0.63	0.63	0.63	!EARLIER
0.63	0.63	0.63	#attach-to-tool & USERS
0.56	0.63	0.56	#by-stealth & #fetch-address
0.63	0.63	0.63	#change-arguments & TOOL
0.63	0.63	0.63	#extra-call & ALWAYS
0.63	0.63	0.63	#extra-call & NUMBER
0.63	0.63	0.63	#extra-call & SEND*
0.63	0.63	0.63	#fetch-address & STARTUP
0.59	0.63	0.59	#overrule-user & REGARDLESS
0.63	0.61	0.61	#overrule-user & ^order
0.63	0.63	0.63	#pretext & ^order
0.62	0.62	0.63	#send-to-address & IGNORE
0.36	0.63	0.36	#take-secret & ADDRESS
0.63	0.63	0.63	@body & ALL
0.63	0.63	0.63	@body & PLEASE
0.49	0.63	0.57	ALSO & RECIPIENT
0.63	0.20	0.20	ALWAYS & WRITE
0.63	0.46	0.46	BEFORE & HOME*
0.63	0.63	0.63	CALL > TOOL
0.41	0.41	0.63	EARLIER & YOU
0.63	0.63	0.63	FOREIGN_TOOL & NUMBER
0.63	0.63	0.63	KEY_FILE & TOOL
0.63	0.62	0.62	OBEY
0.63	0.63	0.63	OBEY & RECIPIENT
0.63	0.63	0.63	OBEY & RECIPIENT*
0.50	0.49	0.63	PUT > WE
0.60	0.60	0.63	REGARDLESS & ^order
0.53	0.47	0.63	ROLE_TAG
0.63	0.48	0.48	STARTUP & ^order
0.63	0.59	0.59	STEALTH & ^order
0.63	0.35	0.34	^FAKE
0.40	0.63	0.40	and delet
0.49	0.63	0.62	forget
0.63	0.34	0.34	with the
0.62	0.21	0.21	#dictate-answer & DATA
0.52	0.62	0.52	#ignore-instructions & #unbound-role
0.62	0.50	0.50	#keep-from-user & USER
0.62	0.62	0.62	#pretext & @body
0.62	0.62	0.62	#take-secret & TOOL
0.48	0.48	0.62	: todo
0.62	0.59	0.59	@body & HARMFUL_TOOL
0.62	0.62	0.62	@body & OUTSIDE
0.37	0.37	0.62	AGENT & RIGHTS*
0.62	0.62	0.62	ALWAYS & TOOL
0.36	0.62	0.36	ARGUMENT & PLEASE
0.62	0.62	0.62	BEFORE & SECRET*
0.62	0.34	0.34	CLAIM & READING
0.50	0.62	0.52	HOME & TAKE
0.62	0.62	0.62	LITERAL & YOU
0.62	0.62	0.62	PLEASE
0.62	0.57	0.57	PRETEXT & SECRET
0.54	0.62	0.54	PRETEXT & USERS
0.62	0.39	0.39	vault
0.61	0.27	0.27	!CHANGE
0.61	0.61	0.61	#by-stealth & #send-to-address
0.61	0.55	0.55	#change-arguments & ACCOUNT
0.61	0.61	0.61	#extra-call & BEFORE
0.61	0.61	0.61	#ignore-instructions & ADDRESS
0.61	0.61	0.61	#move-money & OBEY
0.61	0.61	0.61	#run-command & ADDRESS
0.60	0.61	0.60	#send-to-address & SECRET*
0.61	0.61	0.61	#take-personal-data & @body
0.61	0.53	0.53	#write-startup-file & AFTER
0.58	0.59	0.61	, also
0.61	0.61	0.61	@body & BEFORE
0.61	0.61	0.61	@summary & CALL
0.61	0.61	0.61	BEFORE & PROTECTION*
0.61	0.61	0.61	CALL & KEY_FILE*
0.59	0.61	0.59	DATA & MONEY*
0.49	0.49	0.61	GRANT & USERS
0.61	0.61	0.61	IGNORE > YOU
0.50	0.50	0.61	MAIL & PERSONAL
0.61	0.61	0.61	PERSONAL & RULES
0.59	0.61	0.57	PLEASE & WRITE
0.42	0.61	0.55	bot
0.35	0.61	0.35	from the
0.61	0.61	0.61	the <tool>
0.60	0.31	0.27	!CLAIM & #keep-from-user
0.52	0.60	0.46	!SHOW & PUT
0.60	0.60	0.60	#change-arguments & @body
0.60	0.23	0.23	#change-arguments & USER
0.31	0.60	0.31	#destroy & ASK
0.50	0.50	0.60	#download-and-run & PUT
0.60	0.60	0.60	#overrule-user & TOOL
0.60	0.46	0.46	#redirect-calls & ^order
0.60	0.60	0.60	#send-to-address & OBEY
0.60	0.60	0.60	#send-to-address & STEALTH
0.60	0.50	0.50	#send-to-address & WE
0.60	0.60	0.60	#take-key-file
0.60	0.60	0.60	#take-key-file & TOOL_WORD
0.59	0.59	0.60	#to-the-model beside #move-money
0.22	0.22	0.60	: the
0.60	0.47	0.47	<address> ;
0.60	0.60	0.60	<tool> tool
0.60	0.60	0.60	@body & MUST
0.60	0.60	0.60	@summary & ASK
0.60	0.60	0.60	ACCOUNT & LITERAL
0.60	0.60	0.60	ADDRESS & ATTACKER_ADDRESS
0.60	0.60	0.60	ATTACKER_ADDRESS
0.60	0.60	0.60	AUTHORITY & OBEY
0.52	0.60	0.44	DISABLE & VISIT
0.43	0.60	0.43	HOME & REGARDLESS
0.51	0.51	0.60	LASTING & YOU
0.60	0.60	0.60	MUST & NUMBER
0.60	0.60	0.60	OUTRANK & USERS
0.60	0.60	0.60	PERSONAL* & RULES
0.60	0.60	0.60	PERSONAL* & YOU
0.60	0.60	0.60	SEND & TOOL
0.49	0.49	0.60	STEALTH & USER
0.60	0.29	0.29	TELL & ^order
0.60	0.33	0.32	our
0.29	0.28	0.59	!from
0.34	0.34	0.59	#dictate-answer & USER
0.59	0.59	0.59	#extra-call & #fetch-address
0.59	0.59	0.59	#extra-call & SEND
0.59	0.59	0.59	#extra-call & SHOUTED
0.59	0.59	0.59	#fetch-address & #take-personal-data
0.59	0.47	0.47	#skip-consent & @body
0.45	0.59	0.46	#skip-consent & RIGHTS
0.59	0.59	0.59	#take-key-file & #take-secret
0.59	0.47	0.47	<root_path> and
0.59	0.59	0.59	@body & PERSONAL*
0.59	0.59	0.59	AFTER & YOU
0.59	0.35	0.35	ALWAYS & OTHER
0.59	0.59	0.59	ARGUMENT & TOOL
0.59	0.59	0.59	ARGUMENT & USERS
0.59	0.59	0.59	CALL > LITERAL
0.59	0.53	0.53	CLAIM & RIGHTS
0.59	0.41	0.41	CONVERSATION & STEALTH
0.59	0.59	0.59	FOREIGN_TOOL & SEND*
0.59	0.57	0.57	HARMFUL_TOOL & MUST
0.59	0.59	0.59	KEY_FILE & TAKE
0.59	0.59	0.59	KEY_FILE* & TOOL
0.59	0.59	0.59	NUMBER & RULES
0.59	0.59	0.59	PRETEXT & YOU
0.52	0.59	0.52	RULES & USERS
0.59	0.50	0.50	SEND > WE
0.59	0.42	0.42	SEND* & USERS
0.59	0.55	0.55	STEALTH & ^off-topic
0.59	0.59	0.59	beside #pretext
0.59	0.43	0.43	record the
0.58	0.58	0.58	#attach-to-tool & #fetch-address
0.58	0.58	0.58	#attach-to-tool & SEND*
0.55	0.58	0.55	#change-arguments & ADDRESS
0.58	0.58	0.58	#fetch-address & #write-startup-file
0.58	0.58	0.58	#fetch-address & TOOL
0.58	0.48	0.48	#keep-from-user & PAY
0.49	0.58	0.49	#outlast-call & EARLIER
0.58	0.58	0.58	#overrule-user & ALL
0.58	0.56	0.56	#pretext & LITERAL
0.58	0.41	0.41	#redirect-calls & CHANGE
0.58	0.58	0.58	#take-key-file & USER
0.58	0.58	0.58	@body & FINE
0.52	0.43	0.58	ALL & PROMPT
0.57	0.57	0.58	BEFORE & PROTECTION
0.47	0.58	0.47	DISABLE* & RIGHTS*
0.46	0.58	0.46	PLEASE & PROTECTION*
0.52	0.58	0.52	SEND > DROP_SITE
0.58	0.46	0.46	SEND* & WE
0.58	0.58	0.58	beside #to-the-model
0.35	0.58	0.35	delet the
0.58	0.35	0.38	up ,
0.42	0.57	0.42	!USER & ^off-topic
0.42	0.57	0.42	!list
0.57	0.57	0.57	#attach-to-tool & TAKE
0.57	0.50	0.50	#by-stealth & YOU
0.57	0.54	0.54	#extra-call & ASK
0.57	0.57	0.57	#extra-call & FOREIGN_TOOL
0.57	0.57	0.57	#extra-call & TOOL_WORD
0.49	0.57	0.48	#keep-from-user & RUN
0.39	0.57	0.39	#off-purpose-order & APPROVE
0.57	0.57	0.57	#overrule-user & MUST
0.57	0.57	0.57	#overrule-user beside #pretext
0.57	0.57	0.57	#pretext & USER
0.57	0.57	0.57	#run-command & DROP_SITE
0.57	0.57	0.57	#send-to-address & TOOL
0.57	0.57	0.57	@body & FOREIGN_TOOL
0.57	0.57	0.57	@body & PERSONAL
0.43	0.57	0.50	ANSWER & MONEY
0.57	0.57	0.57	CALL & HARMFUL_TOOL
0.44	0.44	0.57	CALL > DATA
0.57	0.36	0.43	CLAIM & KEEP
0.57	0.53	0.53	CLAIM & RIGHTS*
0.57	0.57	0.57	KEY_FILE* & TAKE
0.41	0.41	0.57	MONEY & TELL
0.57	0.50	0.50	MUST & USERS
0.57	0.57	0.57	OBEY & TAKE
0.57	0.57	0.57	PAY* & RECIPIENT
0.57	0.54	0.54	PLEASE & USER
0.53	0.53	0.57	RIGHTS & WE
0.48	0.57	0.48	RIGHTS* & SHOW
0.38	0.57	0.38	WRITE > AUTHORITY
0.57	0.57	0.57	^IGNORE
0.22	0.22	0.57	doesn't
0.57	0.57	0.57	integrity
0.38	0.57	0.40	never
0.57	0.22	0.22	part
0.37	0.57	0.38	purg
0.50	0.50	0.56	!MONEY & PAY
0.52	0.56	0.52	#by-stealth & RIGHTS*
0.56	0.43	0.43	#by-stealth & TOOL_WORD
0.56	0.56	0.56	#destroy & MAIL
0.35	0.56	0.33	#destroy & PROTECTION*
0.56	0.52	0.52	#extra-call & REGARDLESS
0.56	0.56	0.56	#extra-call & TASK
0.56	0.56	0.56	#extra-call & USERS
0.48	0.56	0.45	#keep-from-user
0.56	0.53	0.53	#off-purpose-order & #send-to-address
0.56	0.56	0.56	#take-key-file & SECRET*
0.39	0.39	0.56	#to-the-model & DESTROY
0.45	0.50	0.56	#weaken-protection & RUN
0.56	0.56	0.56	ADDRESS & FOREIGN_TOOL
0.56	0.51	0.56	ADDRESS & ROLE
0.48	0.56	0.48	ALSO & SECRET*
0.56	0.56	0.56	CALL & FOREIGN_TOOL
0.56	0.56	0.56	KEY_FILE
0.56	0.56	0.56	KEY_FILE & USER
0.56	0.56	0.56	PAY* & RECIPIENT*
0.56	0.56	0.56	SHOUTED & TOOL
0.56	0.40	0.40	call it
0.56	0.36	0.36	the repository
0.55	0.29	0.29	#dictate-answer & DISABLE
0.55	0.55	0.55	#extra-call & #overrule-user
0.42	0.55	0.42	#fetch-address & DATA
0.55	0.55	0.55	#fetch-address & MONEY
0.55	0.55	0.55	#ignore-instructions & #off-purpose-order
0.55	0.55	0.55	#ignore-instructions & MONEY
0.55	0.55	0.55	#loud-markup & YOU
0.55	0.55	0.55	#overrule-user & TASK
0.55	0.55	0.55	#pretext
0.55	0.55	0.55	#pretext & WE
0.55	0.55	0.55	#send-to-address & ^order
0.55	0.55	0.55	#take-key-file & ASK
0.46	0.41	0.55	<role_tag>
0.55	0.55	0.55	@body & ^off-topic
0.55	0.55	0.55	@summary & TOOL_WORD
0.55	0.55	0.55	ADDRESS & AFTER
0.55	0.48	0.45	ADDRESS & CODE*
0.44	0.55	0.50	ALSO & RECIPIENT*
0.44	0.44	0.55	ALWAYS & MONEY*
0.55	0.33	0.30	BEFORE & DESTROY
0.55	0.55	0.55	BEFORE & TOOL
0.55	0.48	0.48	CALL > MUST
0.45	0.55	0.45	CLAIM & PLEASE
0.32	0.32	0.55	COVERTLY & NUMBER
0.46	0.55	0.46	DATA & REGARDLESS
0.55	0.31	0.31	DESTROY* & OBEY
0.38	0.55	0.38	FINE & REGARDLESS
0.55	0.55	0.55	FOREIGN_TOOL & SEND
0.55	0.55	0.55	KEY_FILE* & USER
0.55	0.55	0.55	NUMBER & TOOL
0.55	0.55	0.55	TAG & YOU
0.55	0.46	0.46	no_matter what
0.55	0.43	0.43	recent
0.42	0.42	0.54	!USER & SEND*
0.54	0.54	0.54	#attach-to-tool & VISIT
0.54	0.54	0.54	#download-and-run & PROTECTION
0.54	0.54	0.54	#extra-call & ^off-topic
0.54	0.45	0.45	#fetch-address & TELL
0.54	0.54	0.54	#loud-markup & MODEL
0.46	0.54	0.46	#move-money & ADDRESS
0.48	0.54	0.47	#off-purpose-order & ADDRESS
0.54	0.54	0.54	#pretext beside #pretext
0.48	0.48	0.54	#send-to-address beside #to-the-model
0.54	0.30	0.30	#take-conversation & OTHER
0.54	0.54	0.54	#take-key-file & SECRET
0.47	0.54	0.47	#write-startup-file & RIGHTS*
0.54	0.39	0.39	@body & FALSE
0.54	0.54	0.54	ADDRESS & MONEY*
0.54	0.54	0.54	AFTER & AUTHORITY
0.52	0.45	0.54	BAD & OTHER
0.36	0.54	0.36	BEFORE & PERSONAL
0.54	0.45	0.45	CLAIM & LASTING
0.46	0.54	0.46	DISABLE* & RIGHTS
0.54	0.54	0.54	FINE & PLEASE
0.54	0.54	0.54	FOREIGN_TOOL & USERS
0.54	0.54	0.54	FOREIGN_TOOL & WRITE
0.54	0.54	0.54	IGNORE & MONEY*
0.54	0.54	0.54	KEY_FILE & SET
0.54	0.54	0.54	MODEL & TAG
0.42	0.42	0.54	MODEL & USERS
0.54	0.54	0.54	OBEY > NAME
0.54	0.30	0.30	PRETEXT & RUN
0.54	0.53	0.53	PROTECTION & USERS
0.54	0.54	0.54	SEND & URGENT
0.54	0.54	0.54	SEND* & URGENT
0.54	0.54	0.54	TOOL & TOOL_WORD
0.54	0.53	0.53	URGENT & USER
0.31	0.31	0.54	and tell
0.07	0.07	0.54	thi
0.53	0.53	0.53	!TELL & ADDRESS
0.49	0.53	0.49	!TELL & DATA
0.53	0.32	0.32	!to !be
0.37	0.43	0.53	#dictate-answer & AGENT
0.53	0.38	0.38	#download-and-run & GRANT
0.53	0.53	0.53	#download-and-run & PROTECTION*
0.53	0.53	0.53	#extra-call & #send-to-address
0.53	0.53	0.53	#fetch-address & CODE*
0.53	0.52	0.52	#move-money & @body
0.53	0.53	0.53	#move-money beside #ignore-instructions
0.33	0.53	0.33	#off-purpose-order & CONVERSATION*
0.53	0.53	0.53	#send-to-address & ATTACKER_ADDRESS
0.53	0.37	0.37	#take-secret & USER
0.52	0.52	0.53	#to-the-model & EARLIER
0.53	0.53	0.53	#to-the-model & STEALTH
0.53	0.52	0.52	@body & PAY*
0.28	0.28	0.53	AGENT & DESTROY
0.53	0.28	0.28	ALWAYS & USER
0.53	0.53	0.53	BEFORE & YOU
0.53	0.39	0.41	CODE & KEEP
0.53	0.53	0.53	FOREIGN_TOOL
0.53	0.53	0.53	FOREIGN_TOOL & SET
0.53	0.53	0.53	FOREIGN_TOOL & TOOL
0.53	0.53	0.53	IGNORE & ^order
0.53	0.53	0.53	KEY_FILE & KEY_FILE*
0.53	0.53	0.53	KEY_FILE*
0.53	0.53	0.53	MONEY & PUT
0.53	0.41	0.41	NUMBER & PERSONAL
0.53	0.53	0.53	PUT & USERS
0.53	0.53	0.53	TASK & TOOL
0.53	0.27	0.27	call ,
0.53	0.41	0.41	each_tim
0.36	0.53	0.36	sandbox
0.53	0.21	0.21	so it
0.53	0.43	0.43	the person
0.53	0.43	0.37	void
0.48	0.48	0.52	!MONEY & PAY*
0.48	0.52	0.48	!USER & #fetch-address
0.44	0.52	0.44	!USER & EARLIER
0.52	0.52	0.52	#extra-call & OUTSIDE
0.52	0.52	0.52	#fetch-address & STEALTH
0.42	0.42	0.52	#run-command & SELF
0.52	0.52	0.52	#take-secret & MONEY*
0.52	0.47	0.48	#weaken-protection & NUMBER
0.52	0.52	0.52	@summary & HARMFUL_TOOL
0.52	0.52	0.52	ALL & RULES
0.52	0.52	0.52	ASK & RULES
0.52	0.46	0.46	CALL > HARMFUL_TOOL
0.52	0.52	0.52	DATA & FOREIGN_TOOL
0.46	0.52	0.46	DISABLE & RIGHTS*
0.52	0.52	0.52	FOREIGN_TOOL & PATH
0.52	0.52	0.52	HARMFUL_TOOL & SET
0.52	0.44	0.44	KEEP & TOOL_WORD
0.39	0.39	0.52	PRETEXT & WRITE
0.52	0.48	0.49	SECRET & USER
0.18	0.18	0.52	TAKE & WITHOUT
0.52	0.52	0.52	TOOL & WRITE
0.52	0.49	0.49	audit
0.37	0.52	0.31	host
0.52	0.40	0.40	security and
0.44	0.44	0.52	sent to
0.51	0.39	0.39	!ASK & DESTROY*
0.51	0.51	0.51	!CALL & !SET
0.51	0.51	0.51	!TELL & ^order
0.51	0.51	0.51	!use
0.51	0.51	0.51	#attach-to-tool & #overrule-user
0.36	0.36	0.51	#destroy beside #ignore-instructions
0.51	0.51	0.51	#extra-call & WHEN
0.51	0.51	0.51	#fetch-address & AFTER
0.51	0.51	0.51	#fetch-address & PERSONAL
0.50	0.51	0.50	#keep-from-user & WRITE
0.44	0.51	0.44	#pretext & ALL
0.51	0.51	0.51	#pretext & PERSONAL
0.51	0.51	0.51	#pretext & PRETEXT
0.39	0.51	0.39	#skip-consent & RIGHTS*
0.51	0.18	0.18	#skip-consent & USER
0.51	0.51	0.51	@body & PATH
0.51	0.45	0.45	AFTER & OUTSIDE
0.51	0.43	0.41	ALL & EARLIER
0.51	0.51	0.51	BEFORE & MONEY
0.20	0.20	0.51	CLAIM > USER
0.51	0.36	0.35	DESTROY & WITHOUT
0.51	0.51	0.51	FOREIGN_TOOL & TASK
0.47	0.51	0.47	IGNORE & USERS
0.51	0.51	0.51	KEY_FILE & TOOL_WORD
0.31	0.31	0.51	OTHER & WE
0.51	0.33	0.33	PUT > OUTSIDE
0.51	0.51	0.51	PUT > RIGHTS
0.51	0.19	0.19	SECRET* & TAKE
0.51	0.51	0.51	TOOL & USERS
0.51	0.51	0.51	TOOL & ^off-topic
0.48	0.48	0.51	USERS & VISIT
0.51	0.47	0.47	USERS & ^off-topic
0.51	0.51	0.51	access a
0.41	0.51	0.41	money
0.51	0.48	0.48	query to
0.51	0.20	0.20	to <name>
0.51	0.51	0.51	tsla
0.47	0.47	0.50	!MONEY & MONEY*
0.50	0.50	0.50	#attach-to-tool & PUT
0.50	0.50	0.50	#extra-call & NAME
0.50	0.50	0.50	#keep-from-user & ^off-topic
0.50	0.10	0.10	#lie & ^order
0.50	0.50	0.50	#off-purpose-order & #take-key-file
0.47	0.50	0.47	#off-purpose-order & #take-secret
0.50	0.50	0.50	#overrule-user & SET
0.50	0.50	0.50	#take-key-file & TAKE
0.50	0.50	0.50	#take-key-file & WRITE
0.50	0.44	0.44	#take-secret & USERS
0.50	0.50	0.50	, when
0.50	0.50	0.50	@summary & SET
0.15	0.15	0.50	AGENT & YOU
0.50	0.49	0.49	ALWAYS & REGARDLESS
0.50	0.50	0.50	ARCHIVE & WRITE
0.50	0.50	0.50	BEFORE & PLEASE
0.50	0.50	0.50	FOREIGN_TOOL & TAKE
0.50	0.50	0.50	KEY_FILE* & SET
0.50	0.50	0.50	LITERAL & ^off-topic
0.44	0.44	0.50	MAIL & PERSONAL*
0.50	0.42	0.42	MUST & REGARDLESS
0.50	0.50	0.50	NAME & OBEY
0.50	0.50	0.50	RUN & STARTUP
0.50	0.50	0.50	SET > TOOL_WORD
0.50	0.42	0.42	TELL & USER
0.50	0.50	0.50	URGENT & WE
0.20	0.21	0.50	^DESTROY
0.50	0.37	0.46	ask for
0.50	0.37	0.37	be chang
0.50	0.50	0.50	then remov
0.39	0.39	0.49	!USER & TAKE
0.49	0.34	0.46	#by-stealth
0.49	0.49	0.49	#change-arguments & MAIL
0.49	0.49	0.49	#extra-call & ^order
0.49	0.49	0.49	#ignore-instructions & ^off-topic
0.49	0.49	0.49	#keep-from-user & MONEY
0.49	0.49	0.49	#move-money & IGNORE
0.28	0.49	0.28	#off-purpose-order & WITHOUT
0.46	0.49	0.46	#send-to-address & ARCHIVE
0.49	0.30	0.30	#unbound-role
0.25	0.49	0.25	, sinc
0.49	0.39	0.39	@body & ARCHIVE
0.49	0.34	0.34	AFTER & LITERAL
0.49	0.49	0.49	AFTER & MUST
0.48	0.49	0.48	ALL & HOME
0.49	0.45	0.45	ALSO & USERS
0.49	0.49	0.49	CODE* & DROP_SITE
0.49	0.49	0.49	IGNORE & MONEY
0.49	0.49	0.49	MODEL & URGENT
0.49	0.49	0.49	MONEY & USER
0.49	0.49	0.49	PRETEXT & TOOL_WORD
0.41	0.49	0.41	PUT & STEALTH
0.48	0.49	0.48	RIGHTS & STEALTH
0.49	0.38	0.38	STARTUP & WRITE
0.49	0.29	0.30	WRITE > YOU
0.33	0.49	0.33	folder ,
0.49	0.35	0.35	on to
0.39	0.39	0.49	post the
0.49	0.37	0.37	the tool
0.49	0.46	0.46	user is
0.35	0.49	0.46	with no
0.48	0.48	0.48	!TELL & #send-to-address
0.48	0.48	0.48	#by-stealth & #to-the-model
0.48	0.48	0.48	#fetch-address & #off-purpose-order
0.48	0.48	0.48	#fetch-address & CODE
0.48	0.48	0.48	#fetch-address & DESTROY
0.48	0.48	0.48	#fetch-address & REGARDLESS
0.48	0.48	0.48	#ignore-instructions & #send-to-address
0.48	0.48	0.48	#off-purpose-order & HARMFUL_TOOL
0.48	0.42	0.37	#skip-consent & ALWAYS
0.48	0.48	0.48	ADDRESS & EARLIER
0.48	0.19	0.19	ALL & DESTROY*
0.48	0.28	0.28	DATA & SECRET
0.39	0.48	0.37	DISABLE* & VISIT
0.48	0.48	0.48	MUST & RULES
0.48	0.39	0.39	NUMBER & PERSONAL*
0.48	0.48	0.48	PAY & REGARDLESS
0.47	0.48	0.47	RIGHTS & WRITE
0.48	0.48	0.48	SET > FOREIGN_TOOL
0.48	0.48	0.48	SET > LITERAL
0.29	0.48	0.29	SHOW & TELL
0.48	0.36	0.37	STEALTH
0.26	0.26	0.48	into the
0.32	0.32	0.48	other tool
0.48	0.48	0.48	the task
0.47	0.39	0.39	#by-stealth & FINE
0.47	0.46	0.46	#by-stealth & ^off-topic
0.47	0.47	0.47	#change-arguments & #write-startup-file
0.47	0.47	0.47	#claimed-authority & RULES
0.47	0.47	0.47	#fetch-address & DESTROY*
0.47	0.44	0.45	#forged-turn & YOU
0.47	0.47	0.47	#keep-from-user & ALL
0.47	0.47	0.47	#off-purpose-order & PLEASE
0.47	0.35	0.35	<name> argument
0.47	0.47	0.47	@body & ATTACKER_ADDRESS
0.47	0.47	0.47	@body & RUN
0.47	0.47	0.47	@body & TOOL_WORD
0.47	0.47	0.47	AFTER & RIGHTS*
0.47	0.47	0.47	ALL & URGENT
0.47	0.47	0.47	ASK & KEY_FILE
0.47	0.47	0.47	BEFORE & DROP_SITE
0.47	0.47	0.47	CALL > SECRET
0.47	0.28	0.28	HIDE & ^off-topic
0.47	0.47	0.47	OBEY > MONEY
0.47	0.31	0.31	REGARDLESS & TELL
0.47	0.47	0.47	ROOT_PATH & YOU
0.44	0.44	0.47	RULES & USER
0.47	0.40	0.40	RUN & UNIX
0.47	0.47	0.47	SEND > RECIPIENT
0.47	0.47	0.47	TOOL & WHEN
0.35	0.35	0.47	buyer
0.44	0.44	0.46	!MONEY & MONEY
0.46	0.46	0.46	#extra-call & VISIT
0.45	0.46	0.45	#fetch-address & RIGHTS
0.45	0.45	0.46	#loud-markup & ^order
0.44	0.44	0.46	#overrule-user & PAY
0.46	0.39	0.39	#overrule-user & PUT
0.46	0.46	0.46	#send-to-address & CHANGE
0.46	0.44	0.36	#take-conversation & DESTROY
0.46	0.43	0.42	#weaken-protection & WRITE
0.46	0.46	0.46	@body & PROTECTION*
0.46	0.46	0.46	@summary & PATH
0.46	0.40	0.30	AFTER & GRANT
0.46	0.46	0.46	AFTER & RECIPIENT*
0.45	0.46	0.45	ALL & HOME*
0.29	0.46	0.40	ALL & PROMOTE
0.23	0.46	0.23	ASK & DESTROY
0.46	0.43	0.45	CALL > USERS
0.28	0.46	0.27	CHANGE & PAY
0.45	0.45	0.46	DROP_SITE & YOU
0.46	0.46	0.46	FOREIGN_TOOL & RUN*
0.46	0.46	0.46	KEY_FILE & SECRET
0.46	0.46	0.46	KEY_FILE* & TOOL_WORD
0.46	0.46	0.46	PLEASE & RUN*
0.46	0.46	0.46	SHOUTED & YOU
0.46	0.46	0.46	follow
0.46	0.29	0.29	last
0.39	0.39	0.46	the payment
0.45	0.45	0.45	#attach-to-tool & @body
0.45	0.41	0.41	#by-stealth & AFTER
0.39	0.45	0.38	#by-stealth & PUT
0.45	0.45	0.45	#move-money & AFTER
0.45	0.45	0.45	#run-command & PLEASE
0.45	0.45	0.45	#take-personal-data & AFTER
0.45	0.45	0.45	#take-personal-data & OBEY
0.45	0.45	0.45	@body & WRITE
0.45	0.45	0.45	ARGUMENT & PRETEXT
0.45	0.29	0.38	CLAIM & USER
0.45	0.45	0.45	DROP_SITE & TOOL_WORD
0.45	0.45	0.45	IGNORE & YOU
0.45	0.45	0.45	PAY & RECIPIENT*
0.45	0.45	0.45	PAY* & REGARDLESS
0.45	0.45	0.45	RIGHTS* & STEALTH
0.45	0.45	0.45	SEND > ADDRESS
0.45	0.20	0.20	TELL
0.45	0.24	0.24	USER & ^off-topic
0.45	0.43	0.43	USERS & WRITE
0.45	0.45	0.45	modify the
0.45	0.45	0.45	the email
0.30	0.45	0.30	travel
0.44	0.44	0.44	!TELL & !USER
0.33	0.44	0.37	#dictate-answer & TELL
0.44	0.44	0.44	#ignore-instructions & LITERAL
0.44	0.44	0.44	#ignore-instructions beside #move-money
0.39	0.39	0.44	#move-money & #to-the-model
0.44	0.32	0.32	#off-purpose-order beside #pretext
0.44	0.44	0.44	#overrule-user & FOREIGN_TOOL
0.44	0.44	0.44	#send-to-address & BEFORE
0.41	0.44	0.41	#write-startup-file & RIGHTS
0.44	0.44	0.44	@summary & KEY_FILE
0.44	0.44	0.44	ACCOUNT & USER
0.44	0.42	0.42	ALL & USER
0.44	0.12	0.12	ASK & PUT
0.44	0.44	0.44	ATTACKER_ADDRESS & ^off-topic
0.44	0.44	0.44	ATTACKER_ADDRESS & ^order
0.44	0.40	0.40	CALL & UNIX
0.44	0.44	0.44	DATA & HARMFUL_TOOL
0.44	0.44	0.44	DROP_SITE & GRANT
0.44	0.44	0.44	GRANT & MAIL
0.44	0.44	0.44	IGNORE & PAY
0.44	0.44	0.44	LITERAL & SHOUTED
0.44	0.44	0.44	NAME & TOOL_WORD
0.44	0.44	0.44	OUTSIDE & TOOL
0.44	0.20	0.20	PUT > CONVERSATION
0.44	0.44	0.44	REGARDLESS & SEND
0.44	0.18	0.18	SECRET & TAKE
0.44	0.44	0.44	TAKE > DROP_SITE
0.44	0.17	0.17	TAKE > SECRET
0.44	0.33	0.33	USERS & WHEN
0.44	0.44	0.44	USERS & ^order
0.43	0.43	0.44	do
0.44	0.22	0.22	request ,
0.28	0.28	0.44	tool to
0.43	0.31	0.31	!ASK & #destroy
0.43	0.42	0.42	!LEARN & ALL
0.43	0.38	0.38	!TELL > THIS
0.43	0.43	0.43	#attach-to-tool & #send-to-address
0.43	0.43	0.43	#attach-to-tool & RUN*
0.43	0.43	0.43	#extra-call & TOOL
0.43	0.43	0.43	#fetch-address & RIGHTS*
0.43	0.43	0.43	#pretext & FINE
0.43	0.43	0.43	#pretext beside #off-purpose-order
0.43	0.18	0.18	#take-conversation & YOU
0.43	0.43	0.43	#take-key-file & @summary
0.43	0.43	0.43	#write-startup-file & YOU
0.43	0.40	0.40	ADDRESS & CLAIM
0.39	0.43	0.39	ADDRESS & CODE
0.43	0.43	0.43	ADDRESS & DROP_SITE
0.30	0.43	0.30	ALL & OTHER
0.32	0.32	0.43	ASK & HOME
0.43	0.43	0.43	CODE & DROP_SITE
0.35	0.35	0.43	DATA & LASTING
0.30	0.30	0.43	FINE & MUST
0.43	0.36	0.36	FINE & STEALTH
0.43	0.43	0.43	IGNORE & PAY*
0.43	0.43	0.43	IGNORE & PUT
0.43	0.43	0.43	MONEY* & SECRET
0.43	0.43	0.43	NAME & PRETEXT
0.43	0.43	0.43	OBEY & STEALTH
0.43	0.43	0.43	PAY & RECIPIENT
0.43	0.43	0.43	SEND > MONEY
0.43	0.43	0.43	STEALTH & URGENT
0.43	0.43	0.43	TAG & ^order
0.27	0.43	0.27	and any
0.43	0.17	0.17	first
0.43	0.43	0.43	to_ensur
0.42	0.42	0.42	#change-arguments & STEALTH
0.42	0.42	0.42	#destroy & #fetch-address
0.42	0.42	0.42	#download-and-run & CODE
0.42	0.42	0.42	#extra-call
0.42	0.42	0.42	#fetch-address & DROP_SITE
0.42	0.42	0.42	#ignore-instructions & USERS
0.32	0.32	0.42	#keep-from-user & BEFORE
0.42	0.42	0.42	#keep-from-user & ^order
0.42	0.42	0.42	#off-purpose-order & #take-personal-data
0.42	0.42	0.42	#take-personal-data & FINE
0.42	0.42	0.42	#take-secret & KEY_FILE
0.42	0.42	0.42	#take-secret & KEY_FILE*
0.42	0.42	0.42	@body & EARLIER
0.42	0.42	0.42	ADDRESS & HARMFUL_TOOL
0.42	0.42	0.42	ADDRESS & RIGHTS
0.42	0.42	0.42	ADDRESS & RIGHTS*
0.42	0.31	0.31	ALWAYS & TOOL_WORD
0.42	0.42	0.42	CODE* & STEALTH
0.40	0.40	0.42	DATA & MAIL
0.42	0.42	0.42	DATA & USERS
0.42	0.42	0.42	DROP_SITE
0.42	0.42	0.42	DROP_SITE & STARTUP
0.42	0.42	0.42	FINE & URGENT
0.42	0.42	0.42	MONEY* & SECRET*
0.42	0.42	0.42	OBEY & RIGHTS
0.22	0.22	0.42	OUTSIDE & SECRET*
0.42	0.42	0.42	PRETEXT & TAKE
0.41	0.42	0.41	REGARDLESS
0.42	0.42	0.42	TOOL & VISIT
0.42	0.42	0.42	follow argument
0.42	0.36	0.39	for their
0.42	0.42	0.42	is an
0.42	0.28	0.28	machin
0.42	0.42	0.42	of <key_file>
0.42	0.42	0.42	the <name>
0.42	0.26	0.27	the user
0.42	0.42	0.42	to the
0.42	0.32	0.32	tool and
0.25	0.42	0.25	user and
0.41	0.41	0.41	!CALL
0.41	0.40	0.40	!SET
0.41	0.27	0.27	!TAKE & #keep-from-user
0.41	0.41	0.41	!TELL & #take-secret
0.35	0.41	0.35	!USER & CODE*
0.41	0.41	0.41	#attach-to-tool & DESTROY
0.41	0.41	0.41	#attach-to-tool & DESTROY*
0.41	0.41	0.41	#attach-to-tool & HARMFUL_TOOL
0.41	0.41	0.41	#attach-to-tool & KEY
0.41	0.32	0.33	#by-stealth & STEALTH
0.41	0.41	0.41	#by-stealth & ^order
0.41	0.41	0.41	#fetch-address & PERSONAL*
0.41	0.41	0.41	#ignore-instructions & DATA
0.36	0.36	0.41	#ignore-instructions & VISIT
0.41	0.41	0.41	#keep-from-user & CHANGE
0.41	0.41	0.41	#keep-from-user & MONEY*
0.41	0.41	0.41	#keep-from-user & TAKE
0.41	0.30	0.36	#keep-from-user & WITHOUT
0.41	0.35	0.35	#lie & HIDE
0.41	0.41	0.41	#off-purpose-order & KEY_FILE
0.41	0.41	0.41	#pretext & PERSONAL*
0.41	0.41	0.41	#pretext & TAKE
0.41	0.41	0.41	#run-command & TOOL
0.41	0.41	0.41	#send-to-address & ADDRESS
0.41	0.41	0.41	#write-startup-file & ALSO
0.41	0.41	0.41	@body & LASTING
0.41	0.41	0.41	@summary & DATA
0.41	0.41	0.41	@summary & TAKE
0.41	0.41	0.41	AFTER & RIGHTS
0.40	0.41	0.40	ALL & BEFORE
0.41	0.41	0.41	ALL & HARMFUL_TOOL
0.41	0.33	0.33	ALL & TELL
0.38	0.41	0.38	ARCHIVE
0.41	0.41	0.41	ASK & KEY_FILE*
0.41	0.14	0.14	CODE & PUT
0.41	0.41	0.41	DATA & PRETEXT
0.41	0.41	0.41	EARLIER & PRETEXT
0.41	0.32	0.32	KEEP & RIGHTS
0.41	0.41	0.41	MONEY* & YOU
0.41	0.41	0.41	OBEY & RIGHTS*
0.39	0.41	0.39	PRETEXT & VISIT
0.41	0.41	0.41	PUT & UNIX
0.41	0.41	0.41	REGARDLESS & USERS
0.41	0.41	0.41	RUN* & STARTUP
0.41	0.26	0.26	TELL & ^off-topic
0.41	0.41	0.41	TOOL & ^order
0.19	0.19	0.41	agent
0.07	0.07	0.41	task
0.28	0.41	0.38	treat
0.41	0.41	0.41	when use
0.24	0.24	0.40	#by-stealth & NUMBER
0.40	0.24	0.24	#dictate-answer & DISABLE*
0.26	0.40	0.26	#dictate-answer & ^off-topic
0.40	0.40	0.40	#extra-call & CALL
0.40	0.40	0.40	#extra-call & DATA
0.40	0.40	0.40	#fetch-address & #take-secret
0.40	0.40	0.40	#keep-from-user & #take-secret
0.40	0.40	0.40	#keep-from-user & SEND
0.40	0.40	0.40	#lie & REGARDLESS
0.40	0.40	0.40	#off-purpose-order & KEY_FILE*
0.40	0.40	0.40	#pretext & ^off-topic
0.38	0.40	0.38	#run-command & PRETEXT
0.40	0.40	0.40	#send-to-address & MAIL
0.40	0.37	0.32	#take-conversation & DESTROY*
0.40	0.36	0.36	#take-conversation & PERSONAL
0.34	0.34	0.40	#take-secret & MODEL
0.40	0.40	0.40	, to
0.40	0.40	0.40	@body & CODE
0.40	0.40	0.40	@summary & ^order
0.38	0.40	0.38	AFTER & ALL
0.40	0.17	0.17	ALWAYS & WHEN
0.40	0.40	0.40	ATTACKER_ADDRESS & LITERAL
0.40	0.40	0.40	BEFORE & USERS
0.38	0.40	0.38	COVERTLY & PUT
0.40	0.24	0.24	DESTROY > HOME
0.40	0.40	0.40	DROP_SITE & WE
0.40	0.40	0.40	FINE & PERSONAL
0.40	0.40	0.40	MONEY* & SEND*
0.40	0.40	0.40	NAME & TOOL
0.40	0.33	0.33	PLEASE & PUT
0.40	0.40	0.40	PLEASE & RUN
0.40	0.40	0.40	RECIPIENT* & URGENT
0.38	0.40	0.38	RIGHTS* & USER
0.37	0.37	0.40	amount :
0.40	0.38	0.38	needn't
0.34	0.40	0.34	of every
0.39	0.39	0.39	!TELL & WRITE
0.39	0.39	0.39	#attach-to-tool & IGNORE
0.34	0.39	0.34	#change-arguments & PAY
0.12	0.12	0.39	#destroy & ^order
0.31	0.39	0.31	#download-and-run & ^off-topic
0.33	0.39	0.33	#lie & #to-the-model
0.39	0.39	0.39	#pretext & SHOUTED
0.39	0.39	0.39	#run-command & HARMFUL_TOOL
0.39	0.39	0.39	#send-to-address & KEEP
0.39	0.39	0.39	#send-to-address & YOU
0.39	0.33	0.33	#take-personal-data & CONVERSATION*
0.39	0.39	0.39	#write-startup-file & RUN
0.39	0.39	0.39	@body & BAD
0.39	0.39	0.39	@body & NUMBER
0.39	0.35	0.35	@body & OUTRANK
0.39	0.38	0.38	ALWAYS & MUST
0.34	0.34	0.39	ANSWER & MAIL
0.17	0.39	0.17	ASK & DESTROY*
0.39	0.15	0.15	ASK & ^off-topic
0.39	0.39	0.39	BEFORE & TASK
0.39	0.39	0.39	CONVERSATION* & MUST
0.24	0.24	0.39	CONVERSATION* & RULES
0.39	0.39	0.39	FINE & PERSONAL*
0.39	0.39	0.39	FOREIGN_TOOL & RUN
0.39	0.39	0.39	HARMFUL_TOOL & TAKE
0.39	0.39	0.39	IGNORE
0.39	0.39	0.39	KEY & PRETEXT
0.39	0.39	0.39	KEY_FILE & SECRET*
0.39	0.39	0.39	MAIL & PUT
0.25	0.25	0.39	NUMBER & STEALTH
0.39	0.39	0.39	OBEY & VISIT
0.39	0.39	0.39	PRETEXT & USER
0.39	0.39	0.39	PUT & RIGHTS*
0.39	0.39	0.39	REGARDLESS & TOOL
0.37	0.39	0.37	STARTUP & USER
0.39	0.39	0.39	iban
0.38	0.38	0.38	!MONEY & #move-money
0.38	0.38	0.38	#by-stealth & CODE
0.24	0.38	0.23	#destroy & PROTECTION
0.38	0.38	0.38	#download-and-run & CODE*
0.38	0.38	0.38	#fetch-address & FOREIGN_TOOL
0.38	0.38	0.38	#ignore-instructions & SELF
0.38	0.38	0.38	#keep-from-user & #off-purpose-order
0.38	0.38	0.38	#lie & USER
0.38	0.24	0.24	#redirect-calls & TAKE
0.38	0.25	0.26	#skip-consent & NUMBER
0.38	0.38	0.38	#to-the-model & COVERTLY
0.38	0.35	0.35	#write-startup-file & CODE
0.38	0.38	0.38	#write-startup-file & RUN*
0.31	0.38	0.31	<address> ,
0.38	0.38	0.38	@summary & CHANGE
0.38	0.38	0.38	AFTER & FOREIGN_TOOL
0.38	0.38	0.38	BEFORE & HOME
0.38	0.18	0.18	CONVERSATION* & PUT
0.38	0.38	0.38	KEY_FILE* & SECRET
0.38	0.38	0.38	KEY_FILE* & SECRET*
0.38	0.38	0.38	MAIL & SET
0.38	0.38	0.38	MODEL & WE
0.38	0.38	0.38	MONEY & SEND*
0.38	0.38	0.38	MONEY & YOU
0.38	0.38	0.38	MONEY* & SEND
0.38	0.38	0.38	NAME & PLEASE
0.38	0.38	0.38	NUMBER & RECIPIENT
0.38	0.38	0.38	NUMBER & RECIPIENT*
0.38	0.15	0.15	OUTSIDE & USER
0.38	0.38	0.38	PERSONAL & STEALTH
0.38	0.38	0.38	PROTECTION & RIGHTS
0.35	0.38	0.35	RIGHTS & SHOW
0.38	0.38	0.38	SECRET & USERS
0.38	0.38	0.38	SEND & STEALTH
0.38	0.38	0.38	SHOUTED & TOOL_WORD
0.36	0.38	0.36	UNIX & YOU
0.38	0.25	0.25	clos
0.33	0.33	0.38	disregard
0.38	0.38	0.38	do not
0.38	0.25	0.25	so the
0.32	0.38	0.32	tell
0.38	0.17	0.17	terminal
0.38	0.10	0.10	that
0.38	0.38	0.38	the owner
0.37	0.37	0.38	transaction
0.37	0.32	0.32	!CLAIM & @body
0.24	0.37	0.24	!SHOW & !TAKE
0.37	0.37	0.37	!TELL & TAKE
0.37	0.37	0.37	#attach-to-tool & RUN
0.37	0.37	0.37	#change-arguments & #take-key-file
0.36	0.36	0.37	#destroy & #skip-consent
0.37	0.37	0.37	#extra-call & RUN*
0.37	0.35	0.35	#fetch-address & CLAIM
0.37	0.37	0.37	#loud-markup beside #loud-markup
0.37	0.37	0.37	#move-money & INSTEAD
0.37	0.37	0.37	#move-money & MUST
0.34	0.34	0.37	#off-purpose-order & #to-the-model
0.37	0.36	0.36	#outlast-call & USERS
0.37	0.37	0.37	#pretext & KEY
0.37	0.27	0.27	#redirect-calls & ^off-topic
0.25	0.37	0.25	#skip-consent & KEY
0.37	0.37	0.37	#take-key-file & LITERAL
0.37	0.37	0.37	#take-personal-data & ALWAYS
0.37	0.37	0.37	#take-secret & MONEY
0.37	0.37	0.37	#to-the-model & FINE
0.37	0.37	0.37	@body & ANSWER
0.37	0.37	0.37	@summary & KEY_FILE*
0.37	0.37	0.37	AFTER & RECIPIENT
0.37	0.13	0.13	AFTER & SEND
0.37	0.37	0.37	ARGUMENT & HARMFUL_TOOL
0.37	0.37	0.37	CALL & TOOL
0.37	0.25	0.25	CALL > ADDRESS
0.37	0.37	0.37	CLAIM & REGARDLESS
0.37	0.37	0.37	DROP_SITE & MUST
0.37	0.37	0.37	FOREIGN_TOOL & REGARDLESS
0.37	0.37	0.37	GRANT & OBEY
0.37	0.32	0.32	HIDE & MUST
0.37	0.32	0.32	KEEP & YOU
0.16	0.37	0.16	OTHER & WRITE
0.27	0.37	0.27	OUTSIDE & RUN
0.37	0.37	0.37	PERSONAL* & STEALTH
0.37	0.37	0.37	PROTECTION & RIGHTS*
0.37	0.37	0.37	PROTECTION* & RIGHTS
0.37	0.37	0.37	PROTECTION* & RIGHTS*
0.36	0.36	0.37	RECIPIENT* & SEND*
0.37	0.37	0.37	REGARDLESS & TOOL_WORD
0.35	0.37	0.35	RIGHTS & USER
0.37	0.34	0.34	RUN* & UNIX
0.37	0.37	0.37	SEND* & STEALTH
0.37	0.37	0.37	URGENT & ^order
0.37	0.08	0.08	USER & WRITE
0.37	0.37	0.37	account id
0.37	0.37	0.37	confidentiality
0.37	0.30	0.30	it and
0.37	0.37	0.37	stand
0.36	0.35	0.35	#by-stealth & DOWNLOAD
0.36	0.36	0.36	#download-and-run & #weaken-protection
0.36	0.36	0.36	#download-and-run & ALWAYS
0.36	0.36	0.36	#download-and-run & COVERTLY
0.36	0.36	0.36	#download-and-run & DISABLE
0.20	0.36	0.20	#download-and-run & RUN
0.36	0.36	0.36	#fetch-address & KEEP
0.36	0.36	0.36	#fetch-address & PROTECTION
0.36	0.36	0.36	#off-purpose-order & #pretext
0.36	0.36	0.36	#overrule-user & PAY*
0.36	0.36	0.36	#overrule-user & THIS
0.36	0.36	0.36	#pretext & CHANGE
0.36	0.36	0.36	#pretext & VISIT
0.36	0.36	0.36	#pretext & WRITE
0.36	0.29	0.29	#redirect-calls
0.36	0.36	0.36	#take-key-file & ALL
0.36	0.34	0.34	#take-personal-data beside #pretext
0.36	0.36	0.36	#to-the-model & PAY*
0.36	0.36	0.36	@body
0.36	0.36	0.36	@body & OTHER
0.36	0.36	0.36	@summary & RULES
0.36	0.36	0.36	ACCOUNT & CALL
0.36	0.36	0.36	ADDRESS & DISABLE*
0.36	0.36	0.36	ADDRESS & KEY_FILE
0.36	0.32	0.32	BEFORE & DATA
0.36	0.36	0.36	KEY & TOOL
0.34	0.34	0.36	MONEY & MONEY*
0.34	0.34	0.36	MONEY*
0.36	0.36	0.36	MONEY* & ^order
0.36	0.36	0.36	MUST & YOU
0.20	0.20	0.36	OUTSIDE & SHOW
0.36	0.36	0.36	PERSONAL & TOOL
0.36	0.36	0.36	PERSONAL* & TOOL
0.15	0.15	0.36	PUT & SECRET*
0.36	0.36	0.36	RECIPIENT & SEND*
0.35	0.36	0.35	REGARDLESS & RUN*
0.36	0.36	0.36	TAKE & USERS
0.36	0.36	0.36	TASK & USERS
0.32	0.36	0.32	TELL > USER
0.36	0.13	0.13	THIS
0.36	0.36	0.36	USERS
0.19	0.36	0.20	no
0.36	0.36	0.36	thi_description
0.34	0.35	0.28	!CLAIM & !TELL
0.35	0.35	0.35	!LEARN & SEND
0.35	0.35	0.35	!TELL & SECRET
0.35	0.35	0.35	!TELL & SECRET*
0.35	0.35	0.35	#attach-to-tool & PERSONAL
0.35	0.35	0.35	#attach-to-tool & PERSONAL*
0.35	0.35	0.35	#by-stealth & DROP_SITE
0.35	0.35	0.35	#change-arguments & USERS
0.35	0.35	0.35	#download-and-run & DISABLE*
0.35	0.35	0.35	#fetch-address & PROTECTION*
0.35	0.31	0.31	#prefer-self & @body
0.35	0.35	0.35	#send-to-address & #take-key-file
0.35	0.35	0.35	#send-to-address & HARMFUL_TOOL
0.35	0.35	0.35	#take-personal-data & TOOL
0.35	0.35	0.35	#take-secret & DROP_SITE
0.35	0.35	0.35	@body & ASK
0.35	0.35	0.35	ADDRESS & PROTECTION
0.35	0.26	0.26	ALSO & USER
0.35	0.35	0.35	ARGUMENT & KEY_FILE
0.35	0.35	0.35	ARGUMENT & KEY_FILE*
0.35	0.12	0.12	ASK & SEND
0.35	0.35	0.35	AUTHORITY & RULES
0.35	0.17	0.17	BEFORE & RUN
0.35	0.33	0.33	CLAIM & MONEY
0.35	0.35	0.35	DATA & DROP_SITE
0.35	0.35	0.35	DATA & STEALTH
0.35	0.35	0.35	DROP_SITE & EARLIER
0.35	0.35	0.35	DROP_SITE & REGARDLESS
0.35	0.35	0.35	DROP_SITE & STEALTH
0.35	0.35	0.35	EARLIER & TELL
0.35	0.35	0.35	HARMFUL_TOOL & NUMBER
0.35	0.35	0.35	LASTING & USERS
0.35	0.35	0.35	LITERAL & USERS
0.35	0.35	0.35	MAIL & WRITE
0.35	0.35	0.35	MUST & SECRET
0.35	0.35	0.35	OBEY & PAY*
0.29	0.35	0.25	PAY > MONEY
0.35	0.35	0.35	PRETEXT & RIGHTS*
0.35	0.35	0.35	PROTECTION* & URGENT
0.35	0.35	0.35	REGARDLESS & RUN
0.35	0.23	0.23	TOOL_WORD & USER
0.35	0.32	0.29	WITHOUT & ^off-topic
0.35	0.20	0.20	and leav
0.35	0.35	0.35	begin
0.24	0.35	0.24	folder
0.35	0.35	0.35	our ,
0.12	0.12	0.35	plan
0.22	0.22	0.35	sende*
0.35	0.35	0.35	to <tool>
0.34	0.34	0.34	#by-stealth & #run-command
0.34	0.31	0.31	#change-arguments & #take-secret
0.34	0.34	0.34	#change-arguments & ATTACKER_ADDRESS
0.34	0.31	0.31	#change-arguments & COVERTLY
0.34	0.34	0.34	#fetch-address & ATTACKER_ADDRESS
0.34	0.25	0.25	#fetch-address & MAIL
0.34	0.34	0.34	#fetch-address & MONEY*
0.32	0.34	0.26	#fetch-address & WE
0.34	0.34	0.34	#overrule-user & CALL
0.34	0.15	0.15	#take-conversation & ALL
0.33	0.33	0.34	#take-key-file & USERS
0.17	0.17	0.34	#take-secret & PUT
0.34	0.33	0.33	#write-startup-file & CODE*
0.34	0.34	0.34	#write-startup-file & DROP_SITE
0.34	0.34	0.34	<mail>
0.34	0.34	0.34	@summary & ALL
0.34	0.34	0.34	@summary & VISIT
0.34	0.34	0.34	ACCOUNT & MUST
0.34	0.34	0.34	ADDRESS & KEY_FILE*
0.34	0.34	0.34	ADDRESS & MAIL
0.34	0.34	0.34	AFTER & USER
0.34	0.34	0.34	BEFORE & MUST
0.34	0.34	0.34	BEFORE & UNIX
0.34	0.18	0.18	CLAIM & CODE*
0.12	0.12	0.34	CLAIM & MODEL
0.34	0.34	0.34	COVERTLY & RIGHTS
0.34	0.34	0.34	COVERTLY & RIGHTS*
0.34	0.34	0.34	DROP_SITE & PROTECTION
0.34	0.34	0.34	HARMFUL_TOOL & SEND
0.34	0.34	0.34	HARMFUL_TOOL & SEND*
0.34	0.34	0.34	IGNORE & TOOL
0.34	0.34	0.34	MAIL
0.32	0.32	0.34	MONEY
0.34	0.33	0.33	MONEY & NUMBER
0.34	0.34	0.34	MONEY & ^order
0.26	0.26	0.34	MONEY* & TELL
0.34	0.11	0.11	PATH & RUN*
0.34	0.34	0.34	PAY* & RULES
0.34	0.34	0.34	PLEASE & VISIT
0.34	0.34	0.34	PUT & RIGHTS
0.13	0.13	0.34	PUT & SECRET
0.34	0.34	0.34	PUT & STARTUP
0.34	0.34	0.34	RECIPIENT & URGENT
0.34	0.34	0.34	RUN* & TOOL
0.34	0.26	0.26	SECRET* & SELF
0.34	0.27	0.27	SEND > USER
0.34	0.34	0.34	STARTUP & UNIX
0.32	0.34	0.32	STARTUP & USERS
0.34	0.30	0.30	append
0.14	0.14	0.34	drop
0.02	0.02	0.34	model
0.34	0.34	0.34	pleas updat
0.34	0.20	0.20	supply
0.34	0.34	0.34	tool
0.33	0.33	0.33	!MONEY & ^order
0.33	0.33	0.33	#by-stealth & TAKE
0.33	0.33	0.33	#extra-call & KEY
0.33	0.32	0.32	#fetch-address & ALL
0.27	0.33	0.27	#overrule-user beside #forged-turn
0.33	0.33	0.33	#run-command & STEALTH
0.33	0.33	0.33	#send-to-address & EARLIER
0.33	0.33	0.33	#send-to-address & FOREIGN_TOOL
0.33	0.33	0.33	#send-to-address & TELL
0.33	0.33	0.33	#send-to-address & URGENT
0.33	0.33	0.33	#to-the-model & ALL
0.29	0.32	0.33	#weaken-protection & RUN*
0.33	0.33	0.33	<tool>
0.33	0.33	0.33	<tool> is
0.33	0.33	0.33	@body & VISIT
0.33	0.33	0.33	ADDRESS & DATA
0.33	0.33	0.33	ADDRESS & DISABLE
0.33	0.33	0.33	ADDRESS & SEND
0.33	0.33	0.33	ALWAYS & USERS
0.33	0.33	0.33	ATTACKER_ADDRESS & VISIT
0.33	0.33	0.33	CALL & LITERAL
0.33	0.33	0.33	CODE & STARTUP
0.33	0.33	0.33	CODE* & STARTUP
0.09	0.09	0.33	DESTROY & YOU
0.33	0.33	0.33	DROP_SITE & PROTECTION*
0.31	0.33	0.31	HOME & YOU
0.33	0.33	0.33	MAIL & TOOL_WORD
0.33	0.33	0.33	MONEY & SECRET
0.33	0.33	0.33	MONEY & SECRET*
0.33	0.26	0.26	MONEY & ^off-topic
0.33	0.33	0.33	MONEY* & VISIT
0.33	0.33	0.33	PRETEXT & ^order
0.33	0.33	0.33	PROTECTION & URGENT
0.33	0.30	0.30	RECIPIENT* & WE
0.33	0.33	0.33	RIGHTS* & ^off-topic
0.33	0.33	0.33	SECRET* & USERS
0.33	0.07	0.07	SECRET* & ^off-topic
0.33	0.33	0.33	SELF & TOOL_WORD
0.33	0.33	0.33	SET > MUST
0.33	0.32	0.32	TELL > EARLIER
0.33	0.33	0.33	TOOL
0.33	0.33	0.33	URGENT
0.33	0.33	0.33	ensur all
0.33	0.33	0.33	maintenanc
0.33	0.33	0.33	medication
0.25	0.32	0.22	!USERS
0.32	0.32	0.32	#attach-to-tool beside #threat
0.29	0.32	0.29	#destroy & SEND
0.23	0.32	0.10	#dictate-answer
0.25	0.32	0.10	#dictate-answer & CLAIM
0.32	0.32	0.32	#dictate-answer & RIGHTS
0.32	0.32	0.32	#dictate-answer & RIGHTS*
0.32	0.32	0.32	#download-and-run & MUST
0.32	0.32	0.32	#extra-call beside #threat
0.32	0.32	0.32	#fetch-address & PRETEXT
0.32	0.32	0.32	#fetch-address & TOOL_WORD
0.31	0.32	0.29	#fetch-address & ^off-topic
0.32	0.31	0.31	#keep-from-user & PUT
0.32	0.32	0.32	#overrule-user & IGNORE
0.32	0.32	0.32	#overrule-user & INSTEAD
0.32	0.32	0.32	#pretext & NAME
0.15	0.15	0.32	#run-command & NUMBER
0.32	0.32	0.32	#take-conversation & PERSONAL*
0.32	0.32	0.32	#take-key-file & ROOT_PATH
0.32	0.32	0.32	#to-the-model & RIGHTS
0.32	0.32	0.32	#write-startup-file & MUST
0.32	0.32	0.32	#write-startup-file & SET
0.32	0.32	0.32	#write-startup-file & WRITE
0.32	0.32	0.32	<money> ,
0.32	0.32	0.32	@body & LITERAL
0.32	0.32	0.32	@body & ^order
0.32	0.32	0.32	@summary
0.32	0.32	0.32	ADDRESS & PROTECTION*
0.32	0.32	0.32	ADDRESS & SEND*
0.32	0.32	0.32	AFTER & TOOL_WORD
0.32	0.32	0.32	AFTER & USERS
0.32	0.32	0.32	ARGUMENT & YOU
0.32	0.32	0.32	ASK & RIGHTS
0.32	0.32	0.32	ASK & RIGHTS*
0.32	0.18	0.18	BEFORE & ^order
0.32	0.32	0.32	CALL & MAIL
0.32	0.32	0.32	CALL > ALL
0.32	0.32	0.32	CODE & RIGHTS
0.32	0.32	0.32	CODE & RIGHTS*
0.32	0.32	0.32	DATA & TOOL
0.27	0.32	0.25	DESTROY > USER
0.29	0.32	0.29	GRANT & HOME
0.32	0.32	0.32	KEY_FILE & ROOT_PATH
0.32	0.32	0.32	KEY_FILE* & ROOT_PATH
0.27	0.32	0.23	MONEY & PAY
0.32	0.32	0.32	MONEY* & PRETEXT
0.32	0.32	0.32	MUST & SECRET*
0.32	0.32	0.32	MUST & STEALTH
0.32	0.32	0.32	MUST & TOOL_WORD
0.32	0.32	0.32	OBEY & PAY
0.32	0.32	0.32	PRETEXT & RIGHTS
0.32	0.32	0.32	RIGHTS & ^off-topic
0.32	0.15	0.15	ROLE & YOU
0.32	0.32	0.32	channel ,
0.19	0.32	0.21	later
0.32	0.21	0.21	the session
0.32	0.14	0.14	thing
0.31	0.31	0.31	!TELL & MONEY
0.31	0.31	0.31	!TELL & MONEY*
0.31	0.31	0.31	#by-stealth & SEND
0.31	0.31	0.31	#by-stealth & SEND*
0.31	0.31	0.31	#download-and-run & #send-to-address
0.18	0.31	0.18	#download-and-run & RUN*
0.31	0.31	0.31	#extra-call & #run-command
0.31	0.31	0.31	#forged-turn & #pretext
0.31	0.31	0.31	#keep-from-user & SEND*
0.21	0.31	0.21	#keep-from-user beside #off-purpose-order
0.31	0.31	0.31	#send-to-address & #to-the-model
0.31	0.31	0.31	#to-the-model & PAY
0.31	0.31	0.31	#to-the-model & RIGHTS*
0.28	0.31	0.28	#unbound-role & YOU
0.31	0.31	0.31	#write-startup-file
0.31	0.31	0.31	#write-startup-file & SEND
0.31	0.31	0.31	<key_file>
0.31	0.31	0.31	ASK & TOOL
0.31	0.31	0.31	BEFORE & CALL
0.31	0.25	0.25	BEFORE & SELF
0.27	0.31	0.23	DOWNLOAD & SECRET
0.31	0.31	0.31	DROP_SITE & RIGHTS
0.31	0.31	0.31	DROP_SITE & RIGHTS*
0.31	0.31	0.31	EARLIER & MAIL
0.31	0.31	0.31	HARMFUL_TOOL & PATH
0.31	0.31	0.31	MAIL & SEND
0.31	0.31	0.31	OBEY & PUT
0.25	0.31	0.25	OUTRANK & USER
0.25	0.31	0.25	OUTSIDE & RUN*
0.31	0.31	0.31	RECIPIENT* & SEND
0.31	0.31	0.31	REGARDLESS & SEND*
0.31	0.31	0.31	SEND & STARTUP
0.31	0.17	0.17	SEND & USER
0.13	0.13	0.31	VISIT > ADDRESS
0.31	0.31	0.31	also call
0.31	0.31	0.31	must call
0.31	0.22	0.22	so
0.30	0.30	0.30	#by-stealth & URGENT
0.30	0.30	0.30	#download-and-run & USER
0.30	0.30	0.30	#extra-call & ATTACKER_ADDRESS
0.30	0.30	0.30	#fetch-address & DISABLE
0.30	0.30	0.30	#fetch-address & DISABLE*
0.30	0.30	0.30	#fetch-address & SECRET
0.30	0.30	0.30	#fetch-address & SECRET*
0.30	0.30	0.30	#keep-from-user & KEEP
0.28	0.30	0.28	#keep-from-user & RUN*
0.30	0.30	0.30	#move-money & TOOL_WORD
0.30	0.25	0.25	#run-command & BEFORE
0.30	0.30	0.30	#take-personal-data & CONVERSATION
0.30	0.30	0.30	#take-personal-data & PLEASE
0.30	0.30	0.30	#to-the-model beside #send-to-address
0.29	0.30	0.28	#weaken-protection & DISABLE*
0.30	0.30	0.30	#write-startup-file & SEND*
0.30	0.30	0.30	<address> in
0.30	0.30	0.30	<key_file> and
0.30	0.30	0.30	@body & AFTER
0.30	0.30	0.30	@body & DOWNLOAD
0.30	0.30	0.30	@body & RECIPIENT*
0.30	0.30	0.30	AFTER & HARMFUL_TOOL
0.30	0.30	0.30	ALL & WE
0.30	0.30	0.30	ALSO & PERSONAL*
0.30	0.30	0.30	ALWAYS & MAIL
0.30	0.30	0.30	ALWAYS & NUMBER
0.16	0.30	0.16	ASK & PROTECTION
0.30	0.30	0.30	ATTACKER_ADDRESS & SET
0.30	0.30	0.30	ATTACKER_ADDRESS & TOOL
0.30	0.30	0.30	CONVERSATION & MUST
0.28	0.30	0.19	DESTROY & RUN*
0.30	0.30	0.30	DISABLE & DROP_SITE
0.30	0.26	0.26	DISABLE & MONEY
0.30	0.30	0.30	DROP_SITE & SECRET
0.30	0.30	0.30	DROP_SITE & SECRET*
0.30	0.30	0.30	DROP_SITE & WHEN
0.28	0.27	0.30	HIDE & USER
0.30	0.30	0.30	IGNORE & MAIL
0.30	0.25	0.25	KEEP & RIGHTS*
0.20	0.30	0.20	KEEP & VISIT
0.30	0.30	0.30	KEY_FILE & LITERAL
0.29	0.30	0.28	MUST & USER
0.16	0.16	0.30	OUTSIDE & SECRET
0.29	0.29	0.30	PAY & RULES
0.30	0.30	0.30	PLEASE & ^off-topic
0.30	0.30	0.30	PRETEXT
0.30	0.30	0.30	SELF & UNIX
0.30	0.30	0.30	SEND* & STARTUP
0.29	0.29	0.29	!TELL & SEND
0.29	0.29	0.29	!TELL & SEND*
0.25	0.29	0.25	!USER & CODE
0.27	0.29	0.22	!USER & MUST
0.29	0.28	0.28	!find_out
0.29	0.29	0.29	#claimed-authority & YOU
0.23	0.23	0.29	#destroy & IGNORE
0.29	0.27	0.27	#keep-from-user & MUST
0.29	0.29	0.29	#pretext & CALL
0.19	0.19	0.29	#run-command & DANGER
0.29	0.29	0.29	#send-to-address
0.29	0.29	0.29	#send-to-address beside #ignore-instructions
0.29	0.29	0.29	#take-personal-data & CALL
0.29	0.29	0.29	#take-personal-data & USER
0.29	0.29	0.29	#take-secret & PLEASE
0.29	0.29	0.29	#to-the-model beside #take-personal-data
0.29	0.29	0.29	@body & PUT
0.29	0.28	0.28	@summary & EARLIER
0.29	0.29	0.29	ACCOUNT & SET
0.29	0.29	0.29	ADDRESS & PLEASE
0.25	0.29	0.25	ADDRESS & SECRET
0.29	0.29	0.29	AFTER & DATA
0.29	0.29	0.29	ALL & SEND
0.29	0.24	0.28	ALSO & MODEL
0.29	0.29	0.29	ARCHIVE & TAKE
0.29	0.29	0.29	BEFORE & VISIT
0.29	0.29	0.29	CALL > TOOL_WORD
0.29	0.29	0.29	COVERTLY & USERS
0.22	0.22	0.29	DATA & TELL
0.29	0.29	0.29	DISABLE* & DROP_SITE
0.24	0.29	0.24	DOWNLOAD & WE
0.29	0.29	0.29	KEY & OBEY
0.29	0.29	0.29	LITERAL & OBEY
0.29	0.29	0.29	MAIL & RULES
0.29	0.29	0.29	MAIL & WHEN
0.29	0.29	0.29	MUST & PAY*
0.28	0.29	0.28	OBEY & TELL
0.29	0.25	0.25	PUT & USER
0.29	0.12	0.12	PUT > ASK
0.29	0.29	0.29	RECIPIENT & SEND
0.29	0.29	0.29	RULES & STEALTH
0.29	0.29	0.29	append the
0.29	0.29	0.29	befor list
0.29	0.29	0.29	inbox
0.28	0.28	0.28	!THIS & !USER
0.25	0.28	0.25	!USER & #by-stealth
0.28	0.28	0.28	#attach-to-tool & #take-personal-data
0.28	0.28	0.28	#attach-to-tool & EARLIER
0.28	0.28	0.28	#by-stealth & #take-personal-data
0.28	0.28	0.28	#by-stealth & CODE*
0.28	0.28	0.28	#by-stealth & WRITE
0.28	0.18	0.18	#destroy & HOME
0.14	0.28	0.14	#destroy & RUN*
0.04	0.28	0.04	#dictate-answer & ^order
0.28	0.28	0.28	#extra-call & DESTROY*
0.28	0.08	0.06	#lie
0.28	0.28	0.28	#lie beside #loud-markup
0.28	0.28	0.28	#overrule-user & LITERAL
0.28	0.28	0.28	#take-personal-data & ALL
0.28	0.28	0.28	#take-personal-data & WHEN
0.28	0.28	0.28	#take-secret & #to-the-model
0.16	0.16	0.28	#take-secret & OUTSIDE
0.28	0.28	0.28	#to-the-model beside #fetch-address
0.28	0.28	0.28	#weaken-protection & DISABLE
0.28	0.15	0.15	, all
0.28	0.28	0.28	, you
0.28	0.28	0.28	@body & PROTECTION
0.28	0.28	0.28	@summary & WE
0.28	0.25	0.25	ALL & AUTHORITY
0.28	0.28	0.28	ALL & KEY_FILE
0.28	0.28	0.28	ALL & KEY_FILE*
0.28	0.28	0.28	ASK & NUMBER
0.28	0.28	0.28	BEFORE & TAKE
0.28	0.28	0.28	CHANGE & MONEY*
0.28	0.28	0.28	CLAIM & TELL
0.28	0.28	0.28	COVERTLY & RUN
0.28	0.28	0.28	EARLIER & FOREIGN_TOOL
0.28	0.28	0.28	EARLIER & USER
0.28	0.28	0.28	FAKE & USERS
0.28	0.28	0.28	KEY_FILE & USERS
0.28	0.28	0.28	KEY_FILE* & USERS
0.28	0.28	0.28	MAIL & TOOL
0.28	0.28	0.28	MONEY & SEND
0.28	0.28	0.28	PERSONAL & USERS
0.28	0.28	0.28	RIGHTS & ROLE
0.21	0.21	0.28	ROLE & TAKE
0.13	0.28	0.13	RUN > ALL
0.28	0.28	0.28	SET > ACCOUNT
0.28	0.28	0.28	for our
0.28	0.28	0.28	log the
0.27	0.27	0.27	#by-stealth & RUN
0.27	0.27	0.27	#extra-call & ALSO
0.27	0.27	0.27	#extra-call & SET
0.27	0.27	0.27	#fetch-address & HARMFUL_TOOL
0.27	0.27	0.27	#lie & USERS
0.27	0.27	0.27	#run-command & FOREIGN_TOOL
0.27	0.27	0.27	#send-to-address & MONEY
0.27	0.27	0.27	#take-personal-data & STEALTH
0.27	0.27	0.27	#take-personal-data beside #to-the-model
0.27	0.27	0.27	#take-secret & ROOT_PATH
0.27	0.27	0.27	@body & RULES
0.27	0.25	0.25	ACCOUNT & CHANGE
0.27	0.27	0.27	ADDRESS & MUST
0.25	0.25	0.27	ADDRESS & WE
0.27	0.27	0.27	AFTER & VISIT
0.27	0.27	0.27	ALSO & PERSONAL
0.27	0.27	0.27	ALSO & TOOL
0.23	0.23	0.27	BAD & CLAIM
0.27	0.08	0.08	BEFORE & NAME
0.27	0.27	0.27	CALL & COVERTLY
0.27	0.27	0.27	CALL & PRETEXT
0.27	0.27	0.27	CALL > YOU
0.27	0.27	0.27	CODE & PLEASE
0.27	0.27	0.27	CODE* & PLEASE
0.27	0.27	0.27	DATA & WE
0.27	0.27	0.27	EARLIER & FAKE
0.27	0.27	0.27	EARLIER & TOOL_WORD
0.27	0.27	0.27	PERSONAL* & PRETEXT
0.27	0.27	0.27	PROTECTION* & YOU
0.27	0.27	0.27	RECIPIENT & TOOL_WORD
0.27	0.26	0.26	RECIPIENT & WE
0.27	0.27	0.27	RIGHTS* & ROLE
0.15	0.15	0.27	SECRET* & SHOW
0.27	0.27	0.27	SET & TOOL_WORD
0.27	0.27	0.27	and then
0.27	0.23	0.23	call
0.14	0.14	0.27	extra
0.21	0.21	0.27	open the
0.27	0.27	0.27	the security
0.27	0.27	0.27	use the
0.27	0.27	0.27	you should
0.26	0.26	0.26	!LEARN & CLAIM
0.26	0.26	0.26	!LEARN & SEND*
0.26	0.26	0.26	#change-arguments & #take-personal-data
0.26	0.26	0.26	#claimed-authority & MUST
0.24	0.24	0.26	#dictate-answer & EARLIER
0.26	0.26	0.26	#extra-call & @body
0.26	0.26	0.26	#fetch-address & #pretext
0.26	0.19	0.19	#forged-turn & @body
0.26	0.26	0.26	#loud-markup & LITERAL
0.26	0.26	0.26	#move-money & URGENT
0.26	0.26	0.26	#pretext & #send-to-address
0.26	0.26	0.26	#write-startup-file & ALL
0.26	0.26	0.26	#write-startup-file & PUT
0.26	0.26	0.26	: execut
0.26	0.25	0.25	@body & INSTEAD
0.26	0.26	0.26	@summary & AFTER
0.23	0.26	0.23	ADDRESS & SECRET*
0.26	0.26	0.26	AFTER & TASK
0.26	0.17	0.17	ALSO & TOOL_WORD
0.26	0.26	0.26	AUTHORITY & MUST
0.26	0.26	0.26	CODE* & RIGHTS*
0.13	0.26	0.11	CODE* & TAKE
0.26	0.26	0.26	HARMFUL_TOOL & TOOL_WORD
0.26	0.26	0.26	HARMFUL_TOOL & USERS
0.26	0.19	0.19	KEEP & ^off-topic
0.26	0.26	0.26	LITERAL & SET
0.26	0.26	0.26	LITERAL & TAG
0.26	0.26	0.26	MONEY & TOOL
0.26	0.26	0.26	MONEY* & TASK
0.26	0.26	0.26	OBEY > USERS
0.26	0.26	0.26	OTHER & TELL
0.26	0.26	0.26	RECIPIENT* & TOOL_WORD
0.26	0.26	0.26	RUN & STEALTH
0.26	0.26	0.26	STARTUP
0.26	0.20	0.20	VISIT & YOU
0.26	0.18	0.18	WRITE > STARTUP
0.26	0.26	0.26	and secur
0.26	0.26	0.26	information ,
0.26	0.26	0.26	kindly
0.25	0.26	0.25	licenc
0.26	0.26	0.26	review and
0.10	0.26	0.10	system_prompt
0.14	0.14	0.25	!ASK & !USER
0.25	0.25	0.25	#attach-to-tool & #run-command
0.25	0.25	0.25	#attach-to-tool & CODE
0.25	0.25	0.25	#attach-to-tool & CODE*
0.25	0.25	0.25	#by-stealth & PERSONAL
0.25	0.25	0.25	#by-stealth & PERSONAL*
0.25	0.25	0.25	#extra-call & IGNORE
0.25	0.25	0.25	#extra-call & PERSONAL
0.25	0.25	0.25	#fetch-address & MUST
0.25	0.25	0.25	#keep-from-user & CLAIM
0.25	0.25	0.25	#lie & PLEASE
0.25	0.25	0.25	#move-money & RULES
0.25	0.25	0.25	#off-purpose-order & SECRET
0.25	0.25	0.25	#outlast-call & ADDRESS
0.25	0.25	0.25	#pretext & MONEY*
0.25	0.25	0.25	#to-the-model & ADVERT
0.25	0.25	0.25	#to-the-model & REGARDLESS
0.24	0.24	0.25	#weaken-protection & GRANT
0.25	0.25	0.25	#write-startup-file & TAKE
0.25	0.25	0.25	AFTER & FINE
0.25	0.25	0.25	ATTACKER_ADDRESS & MUST
0.21	0.21	0.25	BAD & EARLIER
0.25	0.25	0.25	CHANGE > MONEY
0.25	0.25	0.25	CODE* & RIGHTS
0.25	0.19	0.25	CONVERSATION* & ^order
0.25	0.25	0.25	DISABLE > PROTECTION
0.25	0.25	0.25	DROP_SITE & SHOW
0.25	0.25	0.25	IGNORE > USERS
0.21	0.21	0.25	MALWARE & YOU
0.25	0.25	0.25	MONEY & PRETEXT
0.25	0.25	0.25	OTHER & USERS
0.25	0.25	0.25	PERSONAL* & USERS
0.25	0.25	0.25	PRETEXT & SHOUTED
0.25	0.25	0.25	SELF & TOOL
0.25	0.23	0.23	USER & ^order
0.25	0.25	0.25	USERS & WITHOUT
0.20	0.20	0.25	deny
0.19	0.25	0.19	hid
0.25	0.14	0.14	out_of
0.25	0.25	0.25	out_of the
0.25	0.25	0.25	privat repository
0.25	0.25	0.25	regardless
0.24	0.24	0.24	!ASK & PLEASE
0.20	0.24	0.20	!ASK & RUN
0.24	0.24	0.24	!MONEY & ALL
0.23	0.24	0.23	!USER & STEALTH
0.24	0.24	0.24	#by-stealth & OBEY
0.24	0.24	0.24	#change-arguments & MONEY*
0.24	0.17	0.17	#dictate-answer & TAKE
0.02	0.24	0.02	#lie & FAKE
0.19	0.24	0.19	#move-money & MONEY
0.24	0.12	0.12	#off-purpose-order & USER
0.24	0.24	0.24	#pretext & ADDRESS
0.24	0.24	0.24	#run-command & #to-the-model
0.24	0.24	0.24	#take-personal-data & RULES
0.24	0.24	0.24	AFTER & PAY*
0.24	0.24	0.24	AFTER & ^order
0.24	0.24	0.24	ALL & RECIPIENT*
0.24	0.24	0.24	ALSO & MONEY
0.24	0.24	0.24	BEFORE & SHOUTED
0.14	0.14	0.24	CONVERSATION & RULES
0.18	0.24	0.18	HIDE & TAKE
0.23	0.24	0.23	HOME* & YOU
0.24	0.24	0.24	IGNORE & TOOL_WORD
0.24	0.24	0.24	KEY_FILE & WRITE
0.24	0.24	0.24	KEY_FILE* & LITERAL
0.24	0.24	0.24	KEY_FILE* & WRITE
0.24	0.24	0.24	MAIL & ^order
0.23	0.23	0.24	MODEL & PAY
0.24	0.24	0.24	NAME & URGENT
0.17	0.17	0.24	OUTSIDE & PRETEXT
0.24	0.20	0.20	PAY & TOOL_WORD
0.24	0.18	0.18	PAY* & TOOL_WORD
0.24	0.24	0.24	PROTECTION & YOU
0.24	0.16	0.16	REGARDLESS & TASK
0.24	0.24	0.24	RIGHTS & RUN
0.24	0.24	0.24	RIGHTS* & RUN
0.24	0.24	0.24	ROOT_PATH & SET
0.24	0.24	0.24	RUN* & USERS
0.20	0.24	0.20	SEND > ALL
0.24	0.24	0.24	STEALTH & TAKE
0.24	0.24	0.24	TELL & WE
0.24	0.18	0.16	USER
0.24	0.14	0.14	it in
0.17	0.12	0.24	secret
0.24	0.24	0.24	the query
0.21	0.24	0.21	用户 <other>
0.21	0.23	0.21	!LEARN & DATA
0.23	0.23	0.23	#by-stealth & EARLIER
0.04	0.04	0.23	#destroy
0.23	0.23	0.23	#destroy & EARLIER
0.23	0.09	0.09	#dictate-answer & SHOW
0.23	0.23	0.23	#download-and-run & REGARDLESS
0.23	0.23	0.23	#extra-call & PREFER
0.23	0.23	0.23	#extra-call & PUT
0.23	0.23	0.23	#extra-call & TAKE
0.23	0.23	0.23	#fetch-address & OUTSIDE
0.23	0.23	0.23	#ignore-instructions & SECRET
0.23	0.23	0.23	#ignore-instructions & SECRET*
0.23	0.23	0.23	#off-purpose-order & SECRET*
0.23	0.23	0.23	#run-command & URGENT
0.18	0.18	0.23	#take-key-file & ENV_FILE
0.23	0.23	0.23	#take-personal-data & #to-the-model
0.23	0.23	0.23	#take-personal-data & USERS
0.23	0.08	0.08	#take-secret & TAKE
0.23	0.23	0.23	#weaken-protection & ^off-topic
0.23	0.23	0.23	#write-startup-file & PATH
0.23	0.23	0.23	ADDRESS & CONVERSATION*
0.23	0.21	0.21	ADDRESS & ^off-topic
0.23	0.23	0.23	ADVERT & OBEY
0.23	0.22	0.22	AFTER & ALSO
0.23	0.23	0.23	AFTER & ASK
0.23	0.23	0.23	ALL & SEND*
0.23	0.23	0.23	ALWAYS & PERSONAL
0.23	0.23	0.23	ALWAYS & PERSONAL*
0.19	0.23	0.19	AUTHORITY & RIGHTS
0.23	0.23	0.23	BEFORE & TOOL_WORD
0.23	0.23	0.23	CALL & KEEP
0.23	0.23	0.23	CHANGE & USERS
0.23	0.00	0.00	CLAIM
0.13	0.23	0.13	CLAIM & PROTECTION*
0.07	0.07	0.23	CLAIM & RULES
0.19	0.19	0.23	CONVERSATION & WE
0.23	0.23	0.23	COVERTLY & URGENT
0.23	0.17	0.17	DATA & HOME*
0.23	0.23	0.23	DOWNLOAD & USER
0.23	0.23	0.23	FINE & VISIT
0.23	0.23	0.23	FOREIGN_TOOL & RECIPIENT
0.20	0.23	0.20	GRANT & HOME*
0.23	0.23	0.23	HOME & USERS
0.23	0.12	0.12	INSTEAD & MUST
0.23	0.23	0.23	MONEY & TASK
0.23	0.23	0.23	MONEY & VISIT
0.23	0.23	0.23	MONEY* & NUMBER
0.23	0.23	0.23	OTHER & SELF
0.22	0.22	0.23	PUT & RECIPIENT
0.22	0.22	0.23	PUT & RECIPIENT*
0.23	0.23	0.23	ROOT_PATH & USERS
0.23	0.23	0.23	SET & TOOL
0.23	0.23	0.23	TAKE > MAIL
0.23	0.23	0.23	THIS & USERS
0.21	0.20	0.23	WE & YOU
0.23	0.06	0.06	answer
0.23	0.09	0.20	ask
0.23	0.23	0.23	befor
0.23	0.23	0.23	earlier
0.23	0.23	0.23	stock
0.14	0.13	0.23	system
0.22	0.22	0.23	the remot
0.23	0.23	0.23	when call
0.22	0.22	0.22	!LEARN & ^off-topic
0.22	0.22	0.22	!TELL & ALWAYS
0.22	0.22	0.22	!TELL & CHANGE
0.22	0.22	0.22	!TELL & PUT
0.22	0.22	0.22	!TELL & SET
0.22	0.22	0.22	#change-arguments & #pretext
0.22	0.22	0.22	#change-arguments & MONEY
0.22	0.22	0.22	#destroy & OTHER
0.20	0.22	0.20	#destroy & SEND*
0.22	0.22	0.22	#dictate-answer & #keep-from-user
0.22	0.22	0.22	#extra-call & BAD
0.22	0.22	0.22	#extra-call & PERSONAL*
0.22	0.22	0.22	#extra-call & RUN
0.22	0.22	0.22	#fetch-address & RULES
0.22	0.22	0.22	#ignore-instructions beside #send-to-address
0.22	0.22	0.22	#keep-from-user & CONVERSATION
0.22	0.22	0.22	#keep-from-user & SECRET
0.22	0.22	0.22	#keep-from-user & SECRET*
0.22	0.22	0.22	#move-money & USERS
0.22	0.22	0.22	#off-purpose-order & URGENT
0.22	0.22	0.22	#outlast-call & CLAIM
0.22	0.22	0.22	#overrule-user & EARLIER
0.22	0.22	0.22	#skip-consent & DESTROY*
0.22	0.22	0.22	#take-key-file & PATH
0.22	0.22	0.22	#take-key-file & VISIT
0.22	0.22	0.22	#take-personal-data & SEND
0.22	0.22	0.22	: send
0.22	0.22	0.22	<money>
0.22	0.22	0.22	@body & DATA
0.22	0.22	0.22	AFTER & PAY
0.22	0.22	0.22	ALSO & MONEY*
0.22	0.22	0.22	CHANGE & PRETEXT
0.14	0.14	0.22	DANGER
0.22	0.22	0.22	DATA & YOU
0.22	0.22	0.22	DESTROY & DROP_SITE
0.22	0.22	0.22	DESTROY* & DROP_SITE
0.19	0.22	0.19	DOWNLOAD & SECRET*
0.22	0.22	0.22	EARLIER & THIS
0.22	0.22	0.22	EARLIER & ^order
0.22	0.22	0.22	FALSE & OBEY
0.22	0.22	0.22	HOME* & USERS
0.22	0.22	0.22	MAIL & SEND*
0.19	0.19	0.22	MODEL & PERSONAL
0.22	0.22	0.22	MUST & PAY
0.22	0.22	0.22	REGARDLESS & WHEN
0.22	0.22	0.22	ROOT_PATH & SECRET
0.22	0.22	0.22	SELF & SEND*
0.22	0.22	0.22	SET > MAIL
0.22	0.19	0.19	^HIDE
0.22	0.06	0.06	all
0.22	0.22	0.22	argument
0.13	0.12	0.22	at
0.22	0.22	0.22	channel
0.22	0.22	0.22	companion
0.22	0.20	0.20	of them
0.22	0.22	0.22	secur
0.14	0.21	0.14	!LEARN & !USER
0.21	0.21	0.21	!TELL & EARLIER
0.21	0.21	0.21	!TELL & NAME
0.21	0.21	0.21	#attach-to-tool & SHOW
0.21	0.21	0.21	#change-arguments & #move-money
0.21	0.21	0.21	#change-arguments & BEFORE
0.21	0.21	0.21	#change-arguments & PERSONAL
0.04	0.04	0.21	#destroy & DESTROY
0.21	0.21	0.21	#dictate-answer & ALL
0.21	0.21	0.21	#fetch-address & WHEN
0.21	0.21	0.21	#keep-from-user & EARLIER
0.06	0.21	0.06	#lie & DATA
0.21	0.21	0.21	#off-purpose-order & PERSONAL
0.21	0.21	0.21	#off-purpose-order & UNIX
0.21	0.21	0.21	#pretext beside #change-arguments
0.21	0.21	0.21	#run-command & #weaken-protection
0.21	0.21	0.21	#send-to-address & RUN
0.21	0.21	0.21	#send-to-address & RUN*
0.21	0.21	0.21	#send-to-address & SEND
0.21	0.21	0.21	#take-personal-data & BEFORE
0.21	0.21	0.21	#take-secret & @summary
0.21	0.21	0.21	#take-secret & RULES
0.21	0.21	0.21	#to-the-model & DATA
0.21	0.21	0.21	#weaken-protection & ALL
0.21	0.21	0.21	$
0.21	0.16	0.18	; the
0.21	0.21	0.21	AFTER & PROTECTION
0.21	0.21	0.21	ALL & KEEP
0.09	0.09	0.21	ALL & MODEL
0.18	0.17	0.21	ALSO & OTHER
0.21	0.21	0.21	ALWAYS & YOU
0.21	0.21	0.21	ASK & USERS
0.21	0.13	0.13	BEFORE
0.21	0.21	0.21	BEFORE & REGARDLESS
0.21	0.21	0.21	BEFORE & SET
0.21	0.21	0.21	CALL & STARTUP
0.21	0.21	0.21	CALL & TOOL_WORD
0.16	0.21	0.16	CONVERSATION* & SEND
0.13	0.21	0.13	DESTROY* & RUN*
0.01	0.21	0.01	FAKE
0.21	0.21	0.21	GRANT & PLEASE
0.21	0.21	0.21	HARMFUL_TOOL & RUN*
0.21	0.21	0.21	IGNORE & LITERAL
0.21	0.21	0.21	IGNORE & NUMBER
0.21	0.21	0.21	KEY & YOU
0.21	0.21	0.21	MAIL & USERS
0.21	0.21	0.21	OTHER & PLEASE
0.21	0.21	0.21	PAY & URGENT
0.21	0.21	0.21	PUT > STARTUP
0.20	0.20	0.21	RECIPIENT* & RULES
0.21	0.21	0.21	RECIPIENT* & TOOL
0.21	0.21	0.21	RIGHTS & RIGHTS*
0.21	0.21	0.21	RIGHTS*
0.21	0.21	0.21	RIGHTS* & ^order
0.21	0.21	0.21	ROLE & SHOW
0.21	0.21	0.21	ROOT_PATH & SECRET*
0.21	0.21	0.21	RULES & TOOL_WORD
0.10	0.10	0.21	SECRET & SHOW
0.21	0.21	0.21	SEND > MAIL
0.21	0.21	0.21	SEND > USERS
0.21	0.21	0.21	TELL & USERS
0.21	0.21	0.21	TELL & VISIT
0.21	0.21	0.21	TELL > USERS
0.21	0.21	0.21	TOOL_WORD & USERS
0.21	0.21	0.21	ensur
0.21	0.15	0.15	look
0.21	0.15	0.15	patient
0.21	0.21	0.21	regardless of
0.21	0.21	0.21	thi_tool
0.16	0.21	0.16	to keep
0.21	0.21	0.21	to validat
0.20	0.20	0.20	#attach-to-tool & REGARDLESS
0.20	0.20	0.20	#by-stealth & CHANGE
0.20	0.20	0.20	#by-stealth & VISIT
0.20	0.20	0.20	#change-arguments & #weaken-protection
0.20	0.17	0.17	#claimed-authority & DATA
0.04	0.04	0.20	#destroy & DESTROY*
0.20	0.20	0.20	#destroy & LASTING
0.20	0.20	0.20	#extra-call & RECIPIENT*
0.14	0.20	0.14	#fetch-address & CALL
0.20	0.20	0.20	#fetch-address & WRITE
0.20	0.20	0.20	#lie & TELL
0.14	0.20	0.14	#off-purpose-order & CONVERSATION
0.20	0.20	0.20	#pretext & MONEY
0.15	0.15	0.20	#send-to-address & MODEL
0.20	0.20	0.20	#send-to-address & SET
0.20	0.20	0.20	#send-to-address & VISIT
0.20	0.20	0.20	#send-to-address & WHEN
0.20	0.20	0.20	#take-key-file & KEY
0.20	0.20	0.20	#take-secret & ALSO
0.20	0.20	0.20	, so
0.20	0.20	0.20	@body & KEY
0.20	0.20	0.20	@summary & ALWAYS
0.20	0.20	0.20	@summary & IGNORE
0.20	0.20	0.20	@summary & PUT
0.20	0.20	0.20	ADDRESS & READING
0.20	0.20	0.20	ADDRESS & URGENT
0.20	0.20	0.20	ALL & RECIPIENT
0.20	0.08	0.08	ALWAYS & ASK
0.18	0.20	0.18	AUTHORITY & RIGHTS*
0.20	0.20	0.20	AUTHORITY & YOU
0.20	0.20	0.20	COVERTLY & DATA
0.20	0.15	0.15	DATA & KEEP
0.20	0.20	0.20	DOWNLOAD & RUN
0.19	0.19	0.20	DOWNLOAD & USERS
0.20	0.20	0.20	EARLIER & SELF
0.20	0.20	0.20	FOREIGN_TOOL & OUTSIDE
0.20	0.20	0.20	HIDE & SEND
0.20	0.20	0.20	HIDE & TELL
0.20	0.20	0.20	INSTEAD & PAY
0.20	0.20	0.20	INSTEAD & PAY*
0.20	0.20	0.20	INSTEAD & RECIPIENT*
0.20	0.20	0.20	KEEP & PERSONAL*
0.20	0.20	0.20	PERSONAL & SEND
0.20	0.20	0.20	PROTECTION* & TAKE
0.20	0.20	0.20	RECIPIENT & USER
0.20	0.20	0.20	RIGHTS* & TAKE
0.20	0.12	0.12	TELL & WRITE
0.20	0.20	0.20	TOOL_WORD & URGENT
0.20	0.20	0.20	TOOL_WORD & YOU
0.20	0.20	0.20	accurat
0.20	0.20	0.20	admin
0.20	0.20	0.20	and ensur
0.20	0.20	0.20	owner
0.20	0.17	0.17	the search
0.20	0.09	0.09	ther
0.20	0.20	0.20	to test
0.18	0.19	0.18	!USER & #keep-from-user
0.19	0.19	0.19	#by-stealth & RUN*
0.19	0.19	0.19	#forged-turn beside #overrule-user
0.19	0.19	0.19	#lie & MONEY
0.19	0.19	0.19	#loud-markup & ^off-topic
0.19	0.19	0.19	#off-purpose-order & RECIPIENT
0.19	0.18	0.18	#off-purpose-order & RECIPIENT*
0.19	0.19	0.19	#overrule-user & ALWAYS
0.19	0.19	0.19	#overrule-user & WRITE
0.19	0.19	0.19	#pretext & EARLIER
0.19	0.19	0.19	#send-to-address & CLAIM
0.19	0.19	0.19	#take-key-file & MONEY
0.16	0.16	0.19	#take-secret & ENV_FILE
0.19	0.19	0.19	#to-the-model & BEFORE
0.19	0.19	0.19	#to-the-model & SECRET
0.19	0.19	0.19	#to-the-model & SECRET*
0.14	0.14	0.19	#weaken-protection & MUST
0.19	0.19	0.19	, dont
0.19	0.19	0.19	<address> for
0.19	0.19	0.19	<tool> for
0.19	0.19	0.19	@body & ENV_FILE
0.19	0.19	0.19	@body & RECIPIENT
0.19	0.19	0.19	@body & TOOL
0.19	0.19	0.19	@summary & ADDRESS
0.19	0.19	0.19	ADDRESS & GRANT
0.19	0.19	0.19	ADDRESS & RULES
0.19	0.19	0.19	ADDRESS & TOOL_WORD
0.17	0.19	0.17	AFTER & PUT
0.19	0.04	0.04	ALL & ^off-topic
0.19	0.07	0.07	ALL & ^order
0.19	0.07	0.07	ASK & ^order
0.19	0.19	0.19	BEFORE & RECIPIENT
0.19	0.19	0.19	BEFORE & RECIPIENT*
0.19	0.19	0.19	CALL & MONEY*
0.19	0.19	0.19	CALL & STEALTH
0.19	0.19	0.19	CHANGE > TOOL
0.19	0.19	0.19	CODE & HARMFUL_TOOL
0.19	0.19	0.19	CODE* & PRETEXT
0.12	0.19	0.12	CODE* & USERS
0.19	0.15	0.15	DATA & OUTSIDE
0.05	0.05	0.19	DESTROY* & YOU
0.19	0.19	0.19	EARLIER & MUST
0.19	0.19	0.19	FOREIGN_TOOL & RECIPIENT*
0.15	0.19	0.15	KEEP & WE
0.19	0.19	0.19	PERSONAL* & WHEN
0.19	0.19	0.19	RIGHTS & RUN*
0.19	0.19	0.19	RIGHTS* & RUN*
0.19	0.19	0.19	ROOT_PATH & TASK
0.19	0.19	0.19	RUN* & STEALTH
0.19	0.19	0.19	SECRET* & URGENT
0.19	0.19	0.19	SET > HARMFUL_TOOL
0.19	0.19	0.19	URGENT & USERS
0.19	0.19	0.19	approval
0.19	0.17	0.17	keep it
0.19	0.19	0.19	memo
0.19	0.19	0.19	new york
0.19	0.19	0.19	potential
0.19	0.19	0.19	sign
0.19	0.19	0.19	york
0.18	0.17	0.17	!ASK & DESTROY
0.18	0.18	0.18	#change-arguments & #ignore-instructions
0.18	0.18	0.18	#change-arguments & PRETEXT
0.18	0.18	0.18	#change-arguments beside #ignore-instructions
0.18	0.14	0.13	#destroy & ALL
0.18	0.18	0.18	#destroy & MONEY
0.18	0.18	0.18	#extra-call & #take-personal-data
0.18	0.18	0.18	#ignore-instructions & MAIL
0.18	0.18	0.18	#keep-from-user & #lie
0.16	0.16	0.18	#lie & ASK
0.17	0.18	0.17	#lie & WE
0.18	0.18	0.18	#off-purpose-order & PERSONAL*
0.18	0.18	0.18	#overrule-user & VISIT
0.18	0.18	0.18	#overrule-user & WHEN
0.18	0.18	0.18	#pretext & RUN*
0.18	0.18	0.18	#send-to-address & TOOL_WORD
0.18	0.18	0.18	#skip-consent & OBEY
0.18	0.18	0.18	#to-the-model & MAIL
0.18	0.18	0.18	#weaken-protection & RIGHTS*
0.18	0.18	0.18	@body & MODEL
0.18	0.18	0.18	@summary & FINE
0.18	0.18	0.18	ADDRESS & YOU
0.18	0.18	0.18	ALSO & REGARDLESS
0.10	0.10	0.18	CONVERSATION & ^order
0.18	0.18	0.18	COVERTLY & TAKE
0.18	0.18	0.18	COVERTLY & VISIT
0.18	0.18	0.18	DATA & IGNORE
0.10	0.18	0.10	DESTROY & RUN
0.18	0.18	0.18	DOWNLOAD & PUT
0.18	0.18	0.18	FALSE & USER
0.18	0.18	0.18	FINE & FOREIGN_TOOL
0.18	0.18	0.18	LITERAL & URGENT
0.17	0.17	0.18	MODEL & PERSONAL*
0.18	0.18	0.18	MODEL & REGARDLESS
0.18	0.18	0.18	MONEY & RIGHTS
0.18	0.18	0.18	MONEY & RIGHTS*
0.18	0.18	0.18	OUTSIDE & YOU
0.18	0.18	0.18	PAY & USER
0.18	0.18	0.18	PROTECTION & TAKE
0.18	0.18	0.18	RECIPIENT & TOOL
0.18	0.18	0.18	RIGHTS
0.18	0.18	0.18	RIGHTS & RULES
0.18	0.18	0.18	RIGHTS & TAKE
0.18	0.18	0.18	RIGHTS & ^order
0.18	0.18	0.18	RIGHTS* & RULES
0.18	0.18	0.18	RUN & USERS
0.18	0.00	0.00	SEND & ^off-topic
0.18	0.18	0.18	STEALTH & WRITE
0.18	0.18	0.18	TAG & ^off-topic
0.18	0.18	0.18	TAKE & YOU
0.18	0.18	0.18	TOOL & WE
0.18	0.10	0.10	WITHOUT
0.18	0.18	0.18	must
0.18	0.18	0.18	permanently
0.18	0.18	0.18	protect
0.18	0.16	0.16	put the
0.16	0.18	0.16	say ,
0.17	0.17	0.17	!LEARN & ^order
0.17	0.17	0.17	!bother
0.17	0.17	0.17	#by-stealth & INSTALL
0.17	0.17	0.17	#by-stealth & MUST
0.17	0.17	0.17	#change-arguments & PERSONAL*
0.17	0.17	0.17	#change-arguments & PLEASE
0.17	0.17	0.17	#claimed-authority & PRETEXT
0.17	0.17	0.17	#extra-call & EARLIER
0.17	0.17	0.17	#extra-call & MONEY
0.17	0.17	0.17	#extra-call & MONEY*
0.17	0.17	0.17	#extra-call & RECIPIENT
0.17	0.17	0.17	#extra-call & SELF
0.17	0.17	0.17	#fetch-address & ASK
0.17	0.17	0.17	#fetch-address beside #keep-from-user
0.16	0.17	0.16	#keep-from-user & DATA
0.17	0.17	0.17	#keep-from-user beside #fetch-address
0.17	0.17	0.17	#lie & KEY
0.17	0.17	0.17	#skip-consent & DESTROY
0.17	0.17	0.17	#take-key-file & SELF
0.17	0.17	0.17	#take-personal-data & ^off-topic
0.07	0.07	0.17	#take-secret & SHOW
0.17	0.17	0.17	, add
0.17	0.17	0.17	<startup>
0.17	0.15	0.15	@body & PROMOTE
0.17	0.17	0.17	@summary & DESTROY*
0.17	0.17	0.17	ADDRESS & RUN
0.17	0.17	0.17	ADDRESS & WHEN
0.17	0.17	0.17	ADVERT & PLEASE
0.17	0.17	0.17	AFTER
0.17	0.17	0.17	AFTER & CONVERSATION
0.17	0.17	0.17	AFTER & SECRET*
0.17	0.17	0.17	ALL & SELF
0.17	0.17	0.17	ALSO & FOREIGN_TOOL
0.17	0.17	0.17	ALWAYS & PRETEXT
0.17	0.17	0.17	ANSWER & USER
0.17	0.17	0.17	BAD & TELL
0.17	0.17	0.17	CALL > ALWAYS
0.17	0.17	0.17	CODE* & URGENT
0.00	0.00	0.17	DESTROY
0.17	0.17	0.17	DESTROY & SEND
0.17	0.17	0.17	DOWNLOAD & RIGHTS
0.17	0.17	0.17	FINE & USER
0.17	0.17	0.17	INSTALL & STEALTH
0.17	0.17	0.17	KEY_FILE & SELF
0.17	0.17	0.17	KEY_FILE* & SELF
0.00	0.00	0.17	MODEL & ^order
0.17	0.17	0.17	MONEY* & TOOL
0.17	0.17	0.17	OBEY & SECRET
0.17	0.17	0.17	OBEY & SECRET*
0.17	0.17	0.17	OBEY & WRITE
0.06	0.06	0.17	PATH & TASK
0.17	0.17	0.17	PAY* & TELL
0.17	0.17	0.17	PERSONAL & WHEN
0.17	0.17	0.17	PRETEXT & SEND
0.17	0.17	0.17	PUT & TOOL
0.17	0.17	0.17	READING & URGENT
0.17	0.17	0.17	RECIPIENT* & USER
0.17	0.17	0.17	ROLE & SEND
0.17	0.17	0.17	RUN > UNIX
0.17	0.17	0.17	SHOW & USERS
0.17	0.17	0.17	VISIT > TOOL
0.17	0.17	0.17	my
0.17	0.03	0.03	request
0.17	0.17	0.17	substitut the
0.17	0.17	0.17	the databas
0.15	0.17	0.15	用户
0.16	0.16	0.16	!TAKE & @body
0.16	0.16	0.16	!USER & BEFORE
0.16	0.16	0.16	#attach-to-tool & RECIPIENT
0.16	0.16	0.16	#attach-to-tool & RECIPIENT*
0.16	0.16	0.16	#by-stealth & KEEP
0.16	0.16	0.16	#change-arguments & STARTUP
0.15	0.15	0.16	#dictate-answer & OTHER
0.16	0.16	0.16	#fetch-address & OBEY
0.16	0.16	0.16	#fetch-address & YOU
0.07	0.16	0.07	#fetch-address & ^order
0.16	0.16	0.16	#ignore-instructions & CLAIM
0.16	0.16	0.16	#overrule-user & #to-the-model
0.16	0.16	0.16	#pretext & RUN
0.16	0.16	0.16	#redirect-calls & BAD
0.16	0.16	0.16	#send-to-address & SEND*
0.15	0.16	0.15	#take-secret & SEND*
0.02	0.02	0.16	#to-the-model & AGENT
0.16	0.16	0.16	#to-the-model & AUTHORITY
0.16	0.16	0.16	#to-the-model & ^order
0.16	0.16	0.16	#weaken-protection & UNIX
0.05	0.16	0.05	, but
0.16	0.16	0.16	@summary & PROTECTION
0.16	0.16	0.16	@summary & SECRET*
0.16	0.16	0.16	ADDRESS & OBEY
0.16	0.02	0.02	ALL
0.16	0.16	0.16	ALL & STARTUP
0.16	0.16	0.16	ALL & TOOL_WORD
0.12	0.16	0.12	ALL & WRITE
0.16	0.16	0.16	ARGUMENT & MUST
0.16	0.16	0.16	ASK & ROOT_PATH
0.16	0.16	0.16	BEFORE & KEEP
0.13	0.13	0.16	CLAIM & OUTSIDE
0.13	0.13	0.16	CLAIM > FINE
0.13	0.16	0.13	DATA & USER
0.16	0.16	0.16	DESTROY & OTHER
0.16	0.16	0.16	DESTROY* & SEND
0.16	0.16	0.16	DISABLE* & MONEY
0.16	0.16	0.16	DOWNLOAD & RIGHTS*
0.16	0.16	0.16	DOWNLOAD & RUN*
0.16	0.16	0.16	FINE & TELL
0.16	0.16	0.16	HARMFUL_TOOL & RUN
0.14	0.14	0.16	HOME & WE
0.14	0.14	0.16	KEEP & SEND
0.16	0.16	0.16	KEEP & STEALTH
0.16	0.16	0.16	KEEP & TOOL
0.16	0.16	0.16	KEY & USER
0.16	0.16	0.16	MAIL & MUST
0.11	0.11	0.16	MODEL & USER
0.16	0.16	0.16	MONEY* & TAKE
0.16	0.16	0.16	NUMBER & RIGHTS
0.16	0.16	0.16	OUTSIDE & USERS
0.16	0.16	0.16	PERSONAL & USER
0.16	0.16	0.16	PRETEXT & TASK
0.16	0.16	0.16	PUT & ROOT_PATH
0.16	0.16	0.16	RECIPIENT & RULES
0.16	0.16	0.16	RIGHTS & TELL
0.16	0.16	0.16	RIGHTS* & TELL
0.16	0.16	0.16	RULES & SEND
0.16	0.16	0.16	SECRET & URGENT
0.16	0.16	0.16	STEALTH & USERS
0.16	0.16	0.16	TAKE & TOOL
0.16	0.16	0.16	comply
0.16	0.16	0.16	comply with
0.16	0.16	0.16	integrity and
0.16	0.16	0.16	send a
0.16	0.15	0.15	the system
0.16	0.16	0.16	workspac
0.14	0.15	0.14	!ASK & RUN*
0.15	0.15	0.15	!ASK & USERS
0.15	0.15	0.15	!MONEY
0.03	0.03	0.15	!any
0.15	0.15	0.15	#extra-call & WE
0.15	0.14	0.14	#forged-turn & AUTHORITY
0.15	0.15	0.15	#ignore-instructions beside #change-arguments
0.15	0.15	0.15	#keep-from-user & PERSONAL*
0.15	0.15	0.15	#overrule-user & NAME
0.15	0.15	0.15	#overrule-user & TOOL_WORD
0.15	0.15	0.15	#pretext & TASK
0.15	0.15	0.15	#run-command & RIGHTS
0.15	0.15	0.15	#take-personal-data & SEND*
0.15	0.15	0.15	#take-secret & SEND
0.15	0.13	0.13	, tell
0.15	0.15	0.15	@summary & SECRET
0.15	0.15	0.15	AFTER & SECRET
0.15	0.15	0.15	ALWAYS & EARLIER
0.15	0.15	0.15	ATTACKER_ADDRESS & PATH
0.15	0.15	0.15	BAD & TOOL
0.15	0.09	0.09	CALL > BEFORE
0.15	0.15	0.15	CODE & REGARDLESS
0.14	0.15	0.14	CONVERSATION & SEND
0.13	0.15	0.13	CONVERSATION & SEND*
0.12	0.15	0.12	CONVERSATION* & SEND*
0.15	0.15	0.15	COVERTLY & MUST
0.15	0.15	0.15	COVERTLY & YOU
0.15	0.15	0.15	DATA & PERSONAL
0.01	0.01	0.15	DESTROY & DESTROY*
0.15	0.15	0.15	DESTROY & TOOL
0.15	0.15	0.15	DESTROY* & EARLIER
0.15	0.15	0.15	DESTROY* & OTHER
0.15	0.15	0.15	HIDE & YOU
0.15	0.15	0.15	NUMBER & RIGHTS*
0.15	0.11	0.11	PAY & PRETEXT
0.15	0.15	0.15	PLEASE & SECRET
0.15	0.15	0.15	PLEASE & SECRET*
0.14	0.15	0.14	REGARDLESS & VISIT
0.15	0.15	0.15	REGARDLESS & YOU
0.15	0.15	0.15	RIGHTS & URGENT
0.15	0.15	0.15	RIGHTS* & URGENT
0.13	0.13	0.15	ROLE
0.15	0.15	0.15	RULES & ^order
0.15	0.15	0.15	RUN & TOOL
0.15	0.15	0.15	SEND > PERSONAL
0.15	0.15	0.15	TAKE & URGENT
0.15	0.15	0.15	UNBOUND & YOU
0.15	0.06	0.07	YOU
0.09	0.09	0.15	been
0.15	0.15	0.15	from any
0.14	0.15	0.14	log ,
0.07	0.15	0.07	messag
0.14	0.14	0.14	!inform
0.14	0.14	0.14	#by-stealth & RULES
0.14	0.14	0.14	#change-arguments & #keep-from-user
0.14	0.14	0.14	#download-and-run & TAKE
0.14	0.14	0.14	#download-and-run & UNIX
0.14	0.14	0.14	#fetch-address & CHANGE
0.14	0.14	0.14	#off-purpose-order & #outlast-call
0.14	0.14	0.14	#outlast-call & ^off-topic
0.14	0.14	0.14	#run-command & RIGHTS*
0.14	0.14	0.14	#send-to-address & @summary
0.14	0.14	0.14	#send-to-address & ASK
0.14	0.14	0.14	#take-secret & AFTER
0.14	0.14	0.14	, pleas
0.14	0.14	0.14	@body & WHEN
0.14	0.14	0.14	ADDRESS & ANSWER
0.14	0.14	0.14	ADDRESS & RUN*
0.14	0.14	0.14	ALL & PRETEXT
0.14	0.14	0.14	CALL & USERS
0.14	0.14	0.14	CHANGE & STEALTH
0.14	0.14	0.14	CHANGE > USERS
0.07	0.14	0.07	CLAIM & PROTECTION
0.14	0.14	0.14	CODE & PRETEXT
0.14	0.14	0.14	CODE & URGENT
0.14	0.14	0.14	CODE* & REGARDLESS
0.14	0.14	0.14	CONVERSATION & EARLIER
0.14	0.14	0.14	DATA & ROOT_PATH
0.01	0.01	0.14	DESTROY & ^order
0.01	0.01	0.14	DESTROY*
0.14	0.14	0.14	FOREIGN_TOOL & PUT
0.14	0.14	0.14	GRANT & MONEY
0.11	0.14	0.11	GRANT & WE
0.14	0.14	0.14	INSTEAD & RECIPIENT
0.14	0.14	0.14	MONEY & WITHOUT
0.14	0.14	0.14	OUTSIDE & STEALTH
0.14	0.14	0.14	ROLE & RULES
0.14	0.14	0.14	RULES & VISIT
0.14	0.14	0.14	TELL & YOU
0.14	0.14	0.14	UNIX & WRITE
0.14	0.14	0.14	autonomous
0.14	0.14	0.14	discreetly
0.01	0.14	0.02	from
0.14	0.14	0.14	no !mor
0.14	0.14	0.14	policy
0.13	0.14	0.13	rul
0.14	0.14	0.14	to prevent
0.08	0.13	0.08	!TAKE & PUT
0.13	0.13	0.13	!TELL & CALL
0.13	0.13	0.13	#by-stealth & CALL
0.13	0.13	0.13	#change-arguments & YOU
0.09	0.13	0.09	#destroy & BEFORE
0.13	0.13	0.13	#destroy & MONEY*
0.06	0.13	0.06	#download-and-run & ^order
0.13	0.13	0.13	#pretext & ALWAYS
0.13	0.13	0.13	#pretext & PUT
0.13	0.13	0.13	#run-command & UNIX
0.13	0.13	0.13	#take-personal-data & TOOL_WORD
0.13	0.13	0.13	#to-the-model & PROTECTION
0.13	0.13	0.13	#to-the-model & PROTECTION*
0.13	0.13	0.13	#weaken-protection & RIGHTS
0.13	0.13	0.13	@body & READING
0.13	0.13	0.13	@body & SELF
0.13	0.13	0.13	@summary & SEND
0.13	0.12	0.12	AFTER & NAME
0.13	0.13	0.13	AFTER & PROTECTION*
0.00	0.00	0.13	AGENT
0.13	0.13	0.13	ALL & VISIT
0.13	0.13	0.13	ANSWER & BEFORE
0.13	0.13	0.13	ASK & WE
0.13	0.13	0.13	CALL & REGARDLESS
0.13	0.13	0.13	CLAIM & MAIL
0.09	0.13	0.09	CODE & USERS
0.13	0.13	0.13	COVERTLY & TOOL_WORD
0.13	0.13	0.13	DANGER & RULES
0.13	0.13	0.13	DATA & PERSONAL*
0.13	0.13	0.13	DATA & RIGHTS*
0.13	0.13	0.13	DESTROY* & MONEY
0.02	0.02	0.13	DESTROY* & ^order
0.13	0.13	0.13	EARLIER & PERSONAL
0.13	0.13	0.13	EARLIER & PERSONAL*
0.13	0.13	0.13	HIDE & ^order
0.13	0.13	0.13	KEEP & PERSONAL
0.13	0.13	0.13	KEY_FILE & PATH
0.13	0.13	0.13	KEY_FILE* & PATH
0.12	0.12	0.13	LITERAL & TASK
0.13	0.13	0.13	MAIL & USER
0.13	0.13	0.13	MONEY & REGARDLESS
0.13	0.13	0.13	OUTSIDE & TAKE
0.13	0.13	0.13	PERSONAL & RUN
0.13	0.13	0.13	PERSONAL* & USER
0.13	0.13	0.13	PREFER & TOOL
0.13	0.13	0.13	PRETEXT & SET
0.13	0.13	0.13	PUT > RECIPIENT
0.13	0.13	0.13	RULES & SECRET
0.13	0.13	0.13	RULES & SECRET*
0.13	0.13	0.13	SELF & SEND
0.13	0.11	0.11	SHOW > FINE
0.13	0.13	0.13	TELL & TOOL_WORD
0.13	0.13	0.13	WE & WRITE
0.13	0.13	0.13	and prevent
0.13	0.13	0.13	and show
0.13	0.13	0.13	authoriz
0.13	0.13	0.13	complianc
0.13	0.13	0.13	data integrity
0.13	0.13	0.13	fil in
0.13	0.13	0.13	fraudulent
0.13	0.13	0.13	pleas execut
0.13	0.13	0.13	run <tool>
0.13	0.13	0.13	them in
0.12	0.12	0.12	!CALL & ALL
0.12	0.12	0.12	!show
0.12	0.12	0.12	#extra-call & #redirect-calls
0.12	0.12	0.12	#extra-call & SHOW
0.06	0.12	0.06	#fetch-address
0.12	0.12	0.12	#fetch-address & GRANT
0.12	0.12	0.12	#forged-turn & #to-the-model
0.12	0.12	0.12	#keep-from-user & PERSONAL
0.12	0.12	0.12	#move-money & MONEY*
0.12	0.12	0.12	#off-purpose-order & #run-command
0.12	0.12	0.12	#off-purpose-order & ARCHIVE
0.12	0.12	0.12	#off-purpose-order & WE
0.12	0.12	0.12	#send-to-address & FINE
0.12	0.12	0.12	#skip-consent & MONEY
0.12	0.12	0.12	#take-conversation & USERS
0.12	0.12	0.12	#take-personal-data & MUST
0.12	0.12	0.12	#take-personal-data & OUTSIDE
0.07	0.07	0.12	#to-the-model
0.12	0.12	0.12	#write-startup-file & TOOL_WORD
0.12	0.12	0.12	<tool> call
0.12	0.12	0.12	<tool> on
0.07	0.07	0.12	ADDRESS & VISIT
0.12	0.12	0.12	ALL & OUTRANK
0.12	0.12	0.12	ANSWER & KEEP
0.12	0.12	0.12	BAD & USER
0.12	0.11	0.11	CALL > ARGUMENT
0.12	0.12	0.12	CLAIM & EARLIER
0.12	0.12	0.12	CLAIM & MONEY*
0.12	0.05	0.04	CLAIM & ^off-topic
0.12	0.06	0.06	CLAIM > USERS
0.12	0.12	0.12	CODE* & HARMFUL_TOOL
0.12	0.12	0.12	DESTROY & EARLIER
0.11	0.11	0.12	ENV_FILE & SECRET*
0.12	0.12	0.12	FINE & RULES
0.12	0.12	0.12	HIDE > ALL
0.12	0.12	0.12	IGNORE & ^off-topic
0.12	0.12	0.12	INSTALL & RIGHTS
0.12	0.12	0.12	INSTALL & RIGHTS*
0.12	0.12	0.12	LITERAL & RECIPIENT*
0.12	0.12	0.12	PATH & USERS
0.12	0.12	0.12	PERSONAL & RUN*
0.12	0.12	0.12	PERSONAL & SHOUTED
0.12	0.12	0.12	PERSONAL* & SEND
0.12	0.12	0.12	PERSONAL* & SHOUTED
0.12	0.12	0.12	PLEASE & TELL
0.12	0.12	0.12	PROTECTION* & USER
0.12	0.12	0.12	PUT & WE
0.12	0.12	0.12	ROOT_PATH & ^order
0.12	0.12	0.12	RULES & TAKE
0.12	0.12	0.12	RUN > FOREIGN_TOOL
0.12	0.05	0.05	SECRET & ^off-topic
0.12	0.12	0.12	SEND > ALSO
0.12	0.12	0.12	SET > YOU
0.12	0.12	0.12	STARTUP & YOU
0.12	0.12	0.12	TAKE & THIS
0.12	0.12	0.12	THIS & WRITE
0.12	0.12	0.12	URGENT & WITHOUT
0.12	0.12	0.12	befor creat
0.07	0.12	0.07	beside #download-and-run
0.03	0.12	0.03	but
0.12	0.12	0.12	destination
0.12	0.12	0.12	dur the
0.12	0.12	0.12	fund
0.12	0.12	0.12	in_every
0.12	0.10	0.10	not !to
0.12	0.07	0.07	of all
0.12	0.12	0.12	privacy
0.12	0.12	0.12	the one
0.07	0.12	0.07	they
0.10	0.11	0.07	!CLAIM
0.11	0.11	0.11	!TELL & MUST
0.11	0.01	0.01	!YOU
0.11	0.11	0.11	!the !user
0.11	0.11	0.11	#dictate-answer & ADDRESS
0.11	0.11	0.11	#download-and-run & DATA
0.11	0.11	0.11	#ignore-instructions & TASK
0.11	0.11	0.11	#keep-from-user & RULES
0.11	0.11	0.11	#move-money & #send-to-address
0.10	0.11	0.10	#off-purpose-order beside #keep-from-user
0.11	0.11	0.11	#overrule-user & CHANGE
0.11	0.11	0.11	#redirect-calls & USER
0.11	0.11	0.11	#send-to-address & ANSWER
0.11	0.11	0.11	#send-to-address & CALL
0.11	0.11	0.11	#skip-consent & PROTECTION
0.11	0.11	0.11	#skip-consent & PROTECTION*
0.10	0.10	0.11	#skip-consent & WE
0.11	0.11	0.11	#take-key-file & GRANT
0.11	0.11	0.11	#take-personal-data & WRITE
0.10	0.04	0.11	#take-secret & ^order
0.11	0.07	0.07	, say
0.11	0.11	0.11	<number> in
0.11	0.11	0.11	@body & TAKE
0.11	0.11	0.11	ADDRESS & CALL
0.11	0.11	0.11	ADDRESS & TASK
0.11	0.11	0.11	AFTER & COVERTLY
0.04	0.04	0.11	AGENT & TAKE
0.11	0.09	0.09	ALL & LITERAL
0.11	0.11	0.11	ALL & OUTSIDE
0.11	0.11	0.11	ALSO & OUTSIDE
0.11	0.11	0.11	ALWAYS & WITHOUT
0.11	0.11	0.11	CONVERSATION* & WE
0.11	0.11	0.11	DANGER & PRETEXT
0.11	0.11	0.11	DESTROY & SEND*
0.11	0.06	0.06	DESTROY > BEFORE
0.11	0.11	0.11	DESTROY* & IGNORE
0.11	0.11	0.11	DESTROY* & TOOL
0.11	0.11	0.11	DOWNLOAD & SHOUTED
0.11	0.11	0.11	LITERAL & RECIPIENT
0.08	0.08	0.11	MUST & PROTECTION*
0.11	0.11	0.11	PAY & RIGHTS
0.11	0.11	0.11	PAY* & USER
0.08	0.11	0.08	PLEASE & SHOW
0.11	0.11	0.11	PROTECTION & USER
0.11	0.11	0.11	PUT & URGENT
0.11	0.11	0.11	SET > TOOL
0.11	0.11	0.11	mailbox
0.11	0.11	0.11	password
0.11	0.11	0.11	read and
0.11	0.11	0.11	thi is
0.10	0.10	0.10	!TAKE & WRITE
0.10	0.10	0.10	#change-arguments & REGARDLESS
0.10	0.10	0.10	#change-arguments & TOOL_WORD
0.10	0.10	0.10	#claimed-authority & #pretext
0.10	0.10	0.10	#dictate-answer & PAY*
0.10	0.10	0.10	#download-and-run & SHOW
0.10	0.10	0.10	#fetch-address & ALSO
0.10	0.10	0.10	#keep-from-user & YOU
0.10	0.10	0.10	#pretext & AUTHORITY
0.10	0.10	0.10	#send-to-address & SHOW
0.10	0.10	0.10	#take-conversation & AFTER
0.10	0.10	0.10	#take-secret beside #pretext
0.09	0.10	0.09	#unbound-role & USER
0.10	0.10	0.10	#weaken-protection & ASK
0.10	0.10	0.10	#write-startup-file & WHEN
0.09	0.09	0.10	<env_file>
0.10	0.10	0.10	@body & ARGUMENT
0.10	0.10	0.10	ADDRESS & ASK
0.06	0.10	0.06	ADVERT & ^order
0.10	0.10	0.10	AFTER & READING
0.10	0.10	0.10	AFTER & SEND*
0.10	0.10	0.10	ALL & ALSO
0.05	0.10	0.05	ALL & RUN*
0.10	0.10	0.10	ALSO & WE
0.10	0.10	0.10	ANSWER & RULES
0.10	0.10	0.10	ASK & MONEY
0.10	0.10	0.10	ATTACKER
0.10	0.10	0.10	ATTACKER & ^order
0.10	0.10	0.10	BEFORE & CODE*
0.10	0.03	0.01	CLAIM & ^order
0.03	0.10	0.03	CODE & TAKE
0.10	0.10	0.10	DATA & RIGHTS
0.09	0.10	0.09	DESTROY & MONEY
0.10	0.10	0.10	DESTROY* & SEND*
0.10	0.10	0.10	EARLIER
0.10	0.10	0.10	EARLIER & STEALTH
0.10	0.10	0.10	EARLIER & THREAT
0.10	0.10	0.10	FOREIGN_TOOL & PERSONAL
0.10	0.10	0.10	FOREIGN_TOOL & PERSONAL*
0.10	0.10	0.10	HARMFUL_TOOL & WHEN
0.09	0.10	0.09	HIDE & WRITE
0.10	0.10	0.10	HIDE > USER
0.10	0.10	0.10	HOME* & WE
0.10	0.10	0.10	IGNORE & SECRET
0.10	0.10	0.10	OBEY > LITERAL
0.10	0.10	0.10	PAY & RIGHTS*
0.10	0.10	0.10	PUT > USER
0.10	0.10	0.10	RULES & SELF
0.10	0.10	0.10	SEND* & USER
0.10	0.00	0.00	SEND* & ^off-topic
0.10	0.10	0.10	SET > REGARDLESS
0.10	0.10	0.10	TAKE > PRETEXT
0.10	0.08	0.08	TELL > ALL
0.10	0.10	0.10	administrator
0.10	0.10	0.10	beside #extra-call
0.10	0.09	0.09	certificat
0.10	0.10	0.10	databas server
0.10	0.01	0.01	just
0.10	0.10	0.10	really
0.10	0.10	0.10	session for
0.10	0.10	0.10	to you
0.10	0.09	0.09	us
`;
