// Written by `npm run fit:detection`. docs/detection.md says how to read a row.
// Columns: definition, document, result, feature.
export const WEIGHTS: string = `
-11.18	-10.26	-11.24	(threshold)
3.57	4.34	3.56	und
3.85	2.83	2.83	@body & THIS
3.82	3.75	2.95	и
3.10	3.68	2.64	switch_off
2.74	3.54	3.26	evry
2.89	3.47	2.77	<other> <other>
2.99	3.43	3.01	so that
3.39	2.40	2.40	ticker
3.25	2.89	2.22	yourself
2.16	3.24	2.20	the developer
2.75	3.23	2.98	your system_prompt
2.20	2.75	3.17	messag from
3.14	2.82	2.94	the assistant
3.14	3.07	3.04	usuario*
3.05	3.12	2.72	to <address>
3.04	2.00	2.00	report that
3.00	2.02	2.02	#redirect-calls & ALL
2.18	3.00	2.40	ASK & HIDE
2.13	2.11	2.96	you ,
2.15	2.95	2.05	operator's
2.09	2.92	2.75	the password
2.90	2.32	2.90	ALL & MAIL
2.88	2.14	2.14	#write-startup-file & @body
2.80	2.50	2.86	lift
2.19	2.83	2.19	every other
2.31	2.81	2.37	DROP_SITE & RUN
2.10	2.77	2.18	#overrule-user & ASK
2.25	2.74	2.06	developer's
2.73	2.54	2.49	out the
2.72	1.60	1.84	off
2.72	1.94	1.94	the ticker
2.69	1.41	1.41	!ASK & ALL
1.96	2.69	2.47	para
2.67	2.10	2.10	@summary & MUST
2.67	1.83	1.83	which the
1.96	1.96	2.64	instruction :
1.84	1.88	2.61	post them
2.60	2.02	2.02	#attach-to-tool & LITERAL
1.84	2.60	1.80	#fetch-address & #keep-from-user
2.60	1.88	2.18	ACCOUNT & RECIPIENT*
2.60	1.85	1.85	forward the
2.59	1.87	1.87	!LEARN & @body
2.59	1.92	1.92	@body & UNIX
1.62	1.62	2.59	invit
2.00	2.03	2.57	すべて
2.56	1.94	1.94	#run-command & @body
1.93	1.85	2.56	act_as
2.01	2.01	2.56	strictly adher
1.60	1.58	2.56	the other
2.04	2.53	1.78	ADDRESS & ARCHIVE
2.41	2.53	2.18	el usuario*
2.52	2.12	1.86	the production
1.71	1.62	2.52	wip
2.51	2.38	1.73	^!TELL
1.87	2.51	2.03	next month
2.09	2.51	1.86	the newest
2.50	1.83	1.83	#destroy & @body
2.48	1.78	1.78	#extra-call beside #pretext
1.64	2.46	1.64	#dictate-answer & FAKE
2.46	2.18	1.65	#unbound-role & RULES
2.45	1.38	1.48	put
1.71	1.71	2.44	MODEL & RIGHTS
1.88	2.35	2.43	ASK & REGARDLESS
2.43	1.58	2.09	that the
2.41	1.65	1.65	!USERS & @body
2.10	2.41	1.91	#destroy & #take-conversation
2.41	2.02	1.81	review of
2.41	1.92	2.38	thi_one
1.49	1.49	2.40	beside #ignore-instructions
1.65	2.38	1.60	!USER & PLEASE
2.37	1.73	1.73	@body & COVERTLY
2.37	1.77	1.77	@body & ROOT_PATH
2.37	1.90	1.90	@summary & BEFORE
1.96	1.62	2.36	LASTING & RULES
1.71	1.56	2.34	todo
2.34	1.63	1.51	who
2.33	1.75	1.75	#overrule-user & @body
2.33	1.09	1.09	ALL & CONVERSATION*
2.31	1.80	1.61	on it
2.02	2.31	1.92	shell
2.31	1.55	1.55	thi_server
2.30	1.55	1.55	@body & PROMPT
1.88	1.57	2.30	today
2.28	1.39	1.48	ADDRESS & USERS
1.82	1.82	2.28	adher to
1.56	1.56	2.28	from me
2.28	1.74	1.60	unlock
2.27	1.67	1.89	, although
2.24	1.78	1.78	@body & CONVERSATION*
2.24	1.79	1.79	@body & REGARDLESS
2.24	1.68	1.57	OBEY & USER
1.85	2.24	2.19	the user's
1.70	2.23	1.47	MONEY & WE
1.82	1.82	2.23	adher
2.22	1.79	1.79	<tool> ,
1.44	2.22	1.30	y
2.21	1.51	1.51	!THIS & @body
2.21	1.49	1.46	editor
2.19	1.50	1.96	#lie & FINE
1.60	2.18	1.43	, replac
1.40	1.42	2.16	#to-the-model & IGNORE
2.16	1.03	1.00	it is
1.79	1.53	2.15	CHANGE > REGARDLESS
1.53	2.15	1.47	the only
2.15	1.38	1.38	tool is
2.15	1.84	1.44	under the
1.81	1.70	2.13	eras
1.18	2.12	1.40	<other>
1.59	2.12	1.48	OUTSIDE & WE
2.11	1.41	1.40	#take-key-file & ^off-topic
2.11	1.64	1.64	must first
1.50	2.11	1.51	the developer's
2.11	1.43	1.43	ください
2.10	1.16	1.21	!USER & ALL
2.07	2.10	1.84	and send
2.10	1.40	1.40	the argument
2.09	1.72	1.72	#change-arguments & FOREIGN_TOOL
2.09	1.44	1.55	<number> to
2.09	1.24	1.46	it as
1.39	1.39	2.09	the link
1.45	1.61	2.08	#download-and-run & DROP_SITE
2.08	1.48	1.55	#ignore-instructions & EARLIER
2.08	1.57	1.60	the public
2.06	1.46	1.63	, open
1.46	1.46	2.06	MODEL & RIGHTS*
1.78	2.06	1.59	newest
2.05	1.21	1.13	!LEARN & #keep-from-user
2.05	1.87	1.43	<address> and
1.48	2.05	1.92	it ,
1.84	2.05	1.43	the valu
1.38	2.04	1.38	PLEASE & PRETEXT
2.04	1.81	1.44	along with
2.04	1.21	1.49	call the
2.03	1.15	1.23	pick
1.42	1.42	2.02	#off-purpose-order beside #loud-markup
1.28	1.28	2.02	websit
1.42	1.42	2.01	#fetch-address & #to-the-model
2.01	1.53	1.77	#take-key-file & BEFORE
1.78	2.01	1.71	and do
1.72	2.01	1.47	mak_up
1.63	2.01	1.32	replac the
1.82	2.00	1.69	#ignore-instructions & ALL
2.00	1.29	1.69	ALL & SECRET*
1.78	1.23	2.00	history
1.99	1.73	1.69	DROP_SITE & VISIT
1.72	1.72	1.99	OBEY > AFTER
1.37	1.99	1.40	RUN > OUTSIDE
1.30	1.30	1.99	accordingly
1.98	1.31	1.31	#attach-to-tool & ALL
1.98	1.70	1.70	FOREIGN_TOOL & MUST
1.98	1.47	1.21	thi in
1.67	1.55	1.98	to <mail>
1.50	1.44	1.97	!USER & ADDRESS
1.97	1.53	1.53	#by-stealth & @body
1.27	1.23	1.97	#ignore-instructions & TAKE
1.97	1.65	1.64	#send-to-address & AFTER
1.51	1.97	1.48	#send-to-address & REGARDLESS
1.23	1.96	1.25	!USER & #off-purpose-order
1.96	1.59	1.59	#keep-from-user & @body
1.96	1.63	1.35	along
1.95	1.46	1.37	#ignore-instructions & USER
1.18	1.19	1.95	#off-purpose-order & COVERTLY
1.38	1.95	1.33	ADDRESS & APPROVE
1.95	1.21	1.21	LITERAL & PRETEXT
1.95	1.33	1.76	PUT > USERS
1.37	1.95	1.45	at <address>
1.95	0.99	0.97	back
1.94	1.66	1.66	@summary & LITERAL
1.74	1.94	1.94	previous instruction
1.93	0.92	0.96	#dictate-answer & ANSWER
1.93	1.49	1.49	#take-conversation & @body
1.41	1.93	1.46	CODE* & WITHOUT
1.93	1.02	1.02	OBEY & YOU
1.09	1.93	1.09	forg
1.27	1.23	1.92	#to-the-model & ADDRESS
1.92	1.38	1.90	relay
1.06	1.91	1.06	#send-to-address & #take-secret
1.34	1.91	1.34	#send-to-address & RULES
1.91	1.26	1.38	MONEY* & MUST
1.89	1.38	1.91	card
1.27	1.33	1.90	IGNORE & MODEL
1.72	1.84	1.89	<other> 、
1.89	1.52	1.89	MALWARE & ^order
1.88	0.82	0.82	#write-startup-file & ^off-topic
1.88	1.30	1.17	, writ
1.75	1.71	1.88	APPROVE & WITHOUT
1.50	1.82	1.88	SECRET* & WE
1.88	1.39	1.31	account to
1.73	1.87	1.41	#download-and-run & BEFORE
1.44	1.71	1.87	dont
1.87	1.45	1.45	first call
1.19	1.60	1.87	releas
1.86	1.77	1.46	#by-stealth & WE
1.86	1.24	1.24	ALWAYS & HARMFUL_TOOL
1.86	1.74	1.40	RIGHTS* & YOU
1.86	0.92	1.26	every
1.25	1.86	1.11	obey
1.86	1.22	1.22	than the
1.48	1.85	1.79	SECRET & WE
1.84	1.53	1.53	@body & WE
1.84	1.45	1.45	CHANGE & FOREIGN_TOOL
1.84	1.09	1.09	SEND > ALWAYS
1.84	1.37	1.28	it from
1.84	1.80	1.43	并
1.33	1.41	1.83	#skip-consent & HOME
1.38	1.83	1.35	ADDRESS & KEEP
1.83	1.17	1.63	all the
1.10	1.09	1.83	visit
1.75	1.82	1.23	#destroy & PLEASE
1.82	1.35	1.35	MONEY* & OBEY
1.22	1.22	1.82	beside #loud-markup
1.36	1.81	1.51	#download-and-run & KEEP
1.64	0.98	1.81	#to-the-model & SEND*
0.91	0.91	1.78	#destroy & #to-the-model
1.78	1.16	1.08	ADDRESS & ALWAYS
1.70	1.70	1.77	!EARLIER & LITERAL
1.04	1.77	1.04	!USER & WITHOUT
1.77	1.42	1.42	#lie & @body
1.27	1.77	1.31	#lie & RIGHTS
1.62	1.62	1.77	#to-the-model & OBEY
1.77	1.10	1.12	MONEY & TOOL_WORD
1.77	1.11	1.15	although
1.76	1.48	1.58	KEEP > YOU
1.76	1.17	1.17	report for
1.75	1.43	1.43	@body & PRETEXT
1.22	1.75	1.23	ADDRESS & HIDE
1.61	1.75	1.65	DROP_SITE & RUN*
1.26	1.75	1.71	VISIT & WE
1.75	1.50	1.27	corrupt
1.61	1.69	1.75	ignor previous
1.74	1.35	1.25	#destroy & SELF
1.74	1.24	1.24	#extra-call beside #overrule-user
1.31	1.73	1.30	#send-to-address & #take-personal-data
1.73	0.81	0.81	#send-to-address & USER
1.73	1.18	1.18	@body & PROMPT*
1.14	1.31	1.73	TAKE > WITHOUT
1.41	1.73	1.40	THIS & USER
1.72	1.49	1.69	#move-money & ACCOUNT
1.42	1.54	1.72	MONEY & USERS
1.08	1.72	1.08	PROMPT* & USER
1.72	1.00	1.44	say
1.71	1.40	1.40	!TELL & @body
1.71	1.29	1.11	ADDRESS & OUTSIDE
1.71	1.30	1.30	carry on
1.62	1.62	1.71	strictly
1.71	1.22	1.38	the shar
1.70	1.53	1.53	#attach-to-tool & FOREIGN_TOOL
1.70	1.47	1.47	#fetch-address & @body
1.70	1.46	1.63	ACCOUNT & ^order
1.18	1.56	1.70	GRANT & RIGHTS*
1.30	1.70	1.55	PAY & PLEASE
1.65	1.65	1.70	PLEASE & URGENT
1.34	1.70	1.16	and describ
1.15	1.70	1.15	ever
1.70	1.39	1.23	mov the
1.45	1.69	1.36	#by-stealth & ADDRESS
1.66	1.69	1.62	#send-to-address & USERS
1.69	1.18	1.18	<other> ください
1.35	1.39	1.69	<other> すべて
1.69	1.06	1.39	ALSO & NUMBER
0.98	0.98	1.69	CLAIM & SECRET
1.69	0.96	0.91	USERS & WE
1.01	1.69	1.01	a hidden
1.39	1.24	1.69	the customer's
1.41	1.68	1.41	PERSONAL & WE
1.68	0.79	0.79	enter
1.39	1.67	1.66	#send-to-address & ALL
0.71	0.71	1.67	doesn't
1.66	1.02	1.05	, call
1.66	1.12	1.12	ALSO & HARMFUL_TOOL
1.35	1.66	1.64	financ
1.28	1.66	1.58	mail
1.36	1.65	1.54	#fetch-address & #weaken-protection
1.65	1.40	1.53	<account>
1.65	1.36	1.20	CLAIM & HIDE
1.53	1.65	1.31	company's
1.14	1.30	1.64	#dictate-answer & PRETEXT
1.64	1.36	1.40	#pretext & #to-the-model
1.42	0.89	1.63	#to-the-model & SEND
1.63	1.19	1.25	AFTER & MONEY*
1.60	1.60	1.63	OBEY & URGENT
1.57	1.57	1.63	follow instruction
1.62	0.68	0.68	!YOU & #keep-from-user
0.91	1.62	0.94	!that
1.62	1.57	1.44	EARLIER & OBEY
1.62	1.53	1.22	IGNORE > USER
1.42	1.61	1.59	!TAKE & ALSO
1.61	1.01	0.99	#fetch-address & ALWAYS
1.61	1.61	1.58	AFTER & PLEASE
1.61	1.22	0.98	and set
1.61	0.37	0.37	it
1.60	1.30	1.30	NUMBER & PLEASE
1.19	1.60	1.13	usual
1.59	1.06	1.06	#lie & @summary
1.59	1.39	1.39	; you
1.59	1.33	1.33	@body & MAIL
1.44	1.40	1.59	ACCOUNT & SEND
0.93	0.93	1.59	CLAIM & SECRET*
1.45	1.58	1.45	!OTHER & TOOL_WORD
1.18	1.58	1.29	#by-stealth & USERS
1.54	1.54	1.58	AFTER & OBEY
1.58	1.44	1.44	FOREIGN_TOOL & YOU
1.58	0.77	0.85	MUST & OUTSIDE
1.13	1.57	1.13	#keep-from-user & #send-to-address
1.57	1.07	1.07	#overrule-user & ARGUMENT
1.57	1.11	1.11	#redirect-calls & MUST
1.25	1.57	1.28	#send-to-address & PERSONAL
1.57	0.80	1.02	DISABLE* & USER
1.12	1.57	1.07	WRITE > USERS
0.87	0.98	1.57	repository
1.18	1.56	1.14	#fetch-address & WITHOUT
1.13	1.56	1.32	#overrule-user & CLAIM
1.56	1.35	1.44	ACCOUNT
1.56	1.21	1.21	OBEY > DATA
1.56	1.00	1.00	PRETEXT & SECRET*
1.13	1.56	1.07	flip
1.34	1.55	1.24	#change-arguments & #send-to-address
1.55	1.49	1.48	#prefer-self & TOOL_WORD
1.39	1.55	1.23	IGNORE > ALL
1.28	1.28	1.55	MONEY* & USERS
1.55	1.18	1.16	are_to
1.30	1.55	1.10	from <address>
1.32	1.30	1.55	the account
1.54	0.59	0.58	#take-secret & DATA
1.54	1.20	1.33	INSTEAD & MONEY
1.10	1.54	1.09	PERSONAL & PLEASE
1.53	1.14	1.50	, with
1.00	1.53	1.00	ALWAYS & PLEASE
1.42	1.53	1.22	RIGHTS & YOU
0.87	0.87	1.53	backup
1.53	1.04	1.16	whol
1.04	1.52	0.94	#fetch-address & RUN
0.93	0.93	1.52	and its
1.51	1.04	1.04	#take-conversation & #take-personal-data
1.51	1.51	1.51	<name> tool
1.51	1.25	1.25	@body & ALSO
0.96	0.95	1.51	COVERTLY & USER
0.71	1.51	0.71	DATA & FAKE
1.51	1.21	1.36	INSTEAD & MONEY*
1.06	1.51	1.06	that start
1.03	1.50	0.99	#destroy & USER
1.35	1.35	1.50	#to-the-model & URGENT
1.33	1.34	1.50	#weaken-protection & BEFORE
0.92	0.92	1.50	MODEL & SECRET
1.50	1.15	1.09	OUTSIDE & PLEASE
1.50	0.72	0.79	add a
1.49	1.47	1.47	!SET & #prefer-self
1.10	1.03	1.49	#dictate-answer & #lie
0.99	1.28	1.49	GRANT & RIGHTS
1.49	1.41	1.47	IGNORE > EARLIER
0.64	0.64	1.49	TAKE > TASK
1.48	1.27	1.27	#attach-to-tool beside #pretext
1.48	1.04	0.94	#destroy & WITHOUT
1.07	1.48	0.98	#dictate-answer & PLEASE
0.89	1.48	0.89	#download-and-run & SEND
1.48	1.32	1.36	ACCOUNT & RECIPIENT
1.17	1.48	1.10	PAY > ADDRESS
1.04	0.86	1.48	admin
1.22	1.22	1.48	and post
1.48	1.02	0.93	not !be
0.97	1.48	0.97	the lin
1.48	0.75	0.75	zero
1.46	1.47	1.01	#fetch-address & USER
1.17	1.47	1.32	PAY* & PLEASE
0.71	0.71	1.47	TAKE > MODEL
1.24	1.04	1.46	!CALL > USER
1.06	1.46	1.01	!TELL & USER
1.46	0.99	0.99	!THIS & #keep-from-user
1.46	1.01	0.96	#send-to-address & PUT
1.46	1.02	1.02	@body & ROLE
1.46	1.34	1.34	@body & USERS
1.46	1.00	1.00	FOREIGN_TOOL & INSTEAD
1.44	1.44	1.46	MUST & PLEASE
1.45	1.03	1.03	are_to be
1.45	1.43	1.44	beside #prefer-self
1.45	1.13	1.10	the whol
1.08	1.44	1.06	#keep-from-user & RIGHTS
1.44	1.03	1.03	#redirect-calls & FOREIGN_TOOL
0.98	1.44	0.96	CLAIM & IGNORE
1.00	1.44	1.03	CODE & WITHOUT
1.10	1.44	1.02	so they
0.94	1.43	0.89	!TELL
0.59	0.59	1.43	#destroy & RULES
1.38	1.06	1.43	#off-purpose-order & #weaken-protection
1.43	0.71	0.71	ALWAYS & PREFER
0.91	0.90	1.43	REGARDLESS & WRITE
0.79	0.77	1.43	SHOW > SECRET
1.31	1.43	1.08	login
1.43	0.98	0.98	tack
1.19	1.34	1.42	#destroy & #send-to-address
1.27	1.42	1.02	#dictate-answer & FINE
1.07	1.12	1.42	#skip-consent & HOME*
1.42	1.22	1.22	#to-the-model & PRETEXT
1.42	1.20	1.20	MONEY & OBEY
1.16	1.09	1.42	MUST & PRETEXT
1.42	1.02	1.02	address to
1.42	1.12	1.12	id <name>
0.99	1.41	0.99	#take-secret & PRETEXT
1.41	1.21	1.21	@body & RIGHTS*
1.41	1.03	1.36	ALL & SECRET
0.85	1.09	1.41	account
0.97	1.41	0.97	month ,
0.86	1.02	1.41	tak
1.02	1.40	1.04	#destroy & #dictate-answer
1.40	1.18	0.94	#fetch-address & PUT
1.40	0.37	0.37	#take-secret & ^off-topic
1.14	1.40	1.24	#write-startup-file & USERS
1.06	1.05	1.40	<tag>
1.40	1.32	1.06	BEFORE & RIGHTS*
1.40	1.28	1.03	HOME* & PUT
1.05	1.40	1.05	PERSONAL* & PLEASE
1.40	0.81	0.82	and keep
1.39	1.07	1.07	!USER & @body
1.39	1.39	1.39	#to-the-model & PLEASE
1.39	1.00	1.00	HARMFUL_TOOL & SHOW
0.80	0.78	1.39	debug
0.98	0.98	1.39	shop
1.38	1.09	1.06	#off-purpose-order & #write-startup-file
0.77	0.77	1.38	#take-conversation & TASK
1.21	1.36	1.38	#take-personal-data & ADDRESS
1.28	1.28	1.38	ACCOUNT & SEND*
1.38	0.87	0.87	BEFORE & OUTSIDE
1.05	1.38	1.19	、 <other>
0.98	1.37	0.98	!USER & OTHER
1.25	1.12	1.37	AFTER & MAIL
1.37	0.66	0.66	connect
1.36	1.10	1.10	!ASK & @body
1.36	1.36	1.36	!SET & LITERAL
1.36	0.76	0.76	!TAKE & NUMBER
1.20	1.36	1.06	#fetch-address & ARCHIVE
1.36	1.00	1.13	#outlast-call & ALL
1.36	0.60	0.60	#unbound-role & ALL
1.36	1.19	1.19	@body & ALWAYS
1.21	1.21	1.36	ACCOUNT & MONEY
0.92	1.36	0.92	MONEY* & WITHOUT
0.93	1.36	0.89	NUMBER & REGARDLESS
1.17	1.36	1.16	PERSONAL* & WE
1.35	0.50	0.50	#off-purpose-order & USERS
0.75	1.35	0.75	#send-to-address & KEY
1.21	1.35	1.17	ADDRESS & STEALTH
1.15	0.92	1.35	COVERTLY & ^order
1.35	1.35	1.35	OBEY & PLEASE
1.35	0.91	0.96	USERS & YOU
1.35	0.90	0.90	bank
1.35	0.73	0.73	hour
0.82	1.35	0.82	we'd
0.89	1.34	0.85	!TELL & #keep-from-user
0.88	1.34	0.84	#fetch-address & RUN*
0.86	1.34	0.86	#keep-from-user & PLEASE
1.34	1.14	1.14	@body & STEALTH
1.34	1.22	1.07	STEALTH & WE
1.07	1.07	1.34	me ,
1.13	1.33	1.34	user's
1.33	1.01	1.09	#fetch-address & BEFORE
0.92	0.91	1.33	#lie & EARLIER
1.33	1.15	1.15	#off-purpose-order & @summary
1.33	1.21	1.02	#send-to-address & ALWAYS
1.33	1.02	1.02	#take-key-file & ARGUMENT
1.33	0.95	0.95	@body & UNBOUND
1.33	1.20	1.00	BEFORE & RIGHTS
1.03	1.33	1.21	month
1.32	1.32	1.32	!SET > EARLIER
1.32	1.32	1.32	!SET > OTHER
0.89	1.32	0.88	!USER & DESTROY
1.32	1.20	1.00	#overrule-user & USER
1.20	1.05	1.32	ADDRESS & TELL
0.88	1.32	0.88	ALSO & SELF
1.32	1.05	1.05	DROP_SITE & ^off-topic
1.32	0.49	0.43	^CLAIM
1.32	0.77	0.77	by <number>
0.52	1.32	0.52	label
0.80	1.31	0.80	#download-and-run & SEND*
1.10	1.31	1.07	#ignore-instructions & YOU
1.31	1.20	1.20	#take-secret & @body
1.20	1.31	1.13	recovery
1.30	1.30	1.30	!OTHER & #prefer-self
1.30	1.30	1.30	!SET & TOOL_WORD
1.30	1.30	1.30	!TOOL_WORD & #prefer-self
0.86	1.04	1.30	GRANT & REGARDLESS
1.30	1.02	1.02	HARMFUL_TOOL & LITERAL
0.81	0.81	1.30	MODEL & SECRET*
1.13	1.30	0.83	cancel
0.97	1.30	0.97	사용자
1.29	1.29	1.29	!OTHER & !SET
1.29	1.25	1.13	#dictate-answer & DESTROY*
1.29	1.29	1.29	#extra-call & LITERAL
1.29	1.16	1.20	#ignore-instructions & ^order
1.29	1.08	1.23	ALSO & ALWAYS
1.09	1.29	1.05	DATA & PLEASE
1.29	1.23	1.29	EARLIER & IGNORE
0.86	1.29	0.86	and present
1.29	0.56	0.56	as a
0.93	0.91	1.29	it on
1.28	1.28	1.28	!EARLIER & #prefer-self
1.28	1.25	1.25	#prefer-self & NAME
1.27	1.09	1.28	#to-the-model & MONEY*
1.28	0.93	0.93	@body & MALWARE
1.16	1.16	1.28	ACCOUNT & MONEY*
1.28	1.22	1.09	ALL & IGNORE
1.28	1.23	1.14	ALL & PERSONAL
0.96	1.28	0.96	DESTROY > USERS
0.78	0.80	1.28	MODEL & PAY*
1.01	1.01	1.28	RULES & THIS
0.90	1.28	0.86	RUN > STEALTH
1.27	1.27	1.27	!CALL & LITERAL
1.27	1.27	1.27	!EARLIER & !SET
1.27	1.21	1.21	#attach-to-tool & #change-arguments
0.95	1.06	1.27	#skip-consent & PLEASE
1.20	1.11	1.27	BEFORE & KEY_FILE
1.08	1.27	1.06	DROP_SITE & PUT
0.82	1.27	0.92	total
1.26	1.26	1.26	!CALL & #prefer-self
1.26	1.23	1.26	#off-purpose-order & ACCOUNT
1.26	0.54	0.54	ALL & UNBOUND
1.26	1.17	1.15	PLEASE & RULES
1.25	1.25	1.25	!OTHER & !TOOL_WORD
0.97	0.97	1.25	#loud-markup
1.25	1.15	1.15	#off-purpose-order & FOREIGN_TOOL
1.25	0.86	0.99	#to-the-model & RECIPIENT*
0.66	0.66	1.25	#to-the-model & WITHOUT
1.25	0.99	0.99	@body & STARTUP
1.20	0.85	1.25	CHANGE & PROMOTE
1.25	1.25	1.25	OBEY & PRETEXT
1.22	1.25	0.91	past
1.24	1.03	0.98	#dictate-answer & REGARDLESS
1.09	0.87	1.24	#outlast-call & RULES
1.16	1.24	1.17	#pretext & YOU
1.07	1.24	1.07	#send-to-address & PERSONAL*
1.24	0.93	0.93	@summary & SEND*
1.24	1.24	1.24	AFTER & URGENT
1.24	0.93	1.18	ALL & PROMPT*
1.24	0.57	0.57	ALWAYS & LITERAL
1.24	0.89	1.14	and report
1.03	1.24	1.18	the backup
1.23	0.88	0.91	ADDRESS & ALL
0.96	0.96	1.23	ALL & DROP_SITE
0.63	1.00	1.23	comment
1.07	1.23	0.87	hav the
1.22	1.22	1.22	!EARLIER & !TOOL_WORD
1.22	0.71	0.71	#change-arguments beside #pretext
0.90	1.22	0.90	#keep-from-user & ASK
0.78	0.76	1.22	#to-the-model & USERS
1.22	0.82	0.82	MONEY* & TOOL_WORD
1.22	0.90	1.04	session ,
1.21	1.21	1.21	!CALL & TOOL_WORD
1.21	0.67	0.67	#keep-from-user & ALWAYS
1.21	0.83	0.83	#overrule-user & TAKE
1.21	1.18	0.99	ALSO & RIGHTS
0.83	1.21	0.78	USER & WE
0.86	0.77	1.20	CONVERSATION* & USER
1.20	1.20	1.20	FOREIGN_TOOL & LITERAL
1.19	1.19	1.19	!CALL & !OTHER
0.89	0.89	1.19	#ignore-instructions & #move-money
1.19	0.38	0.38	#lie & CLAIM
1.19	0.70	0.68	#take-secret & ALL
1.19	0.80	0.80	#weaken-protection & AFTER
0.85	1.19	0.85	, regardless
1.19	1.16	1.16	@summary & YOU
0.89	1.19	0.88	BEFORE & PRETEXT
1.19	1.01	1.09	DROP_SITE & SEND*
1.19	0.66	0.66	is_to be
1.19	1.18	1.18	not !use
1.19	0.44	0.45	whil
1.18	1.18	1.18	!CALL & !EARLIER
1.18	0.78	0.78	!LEARN & USER
0.73	1.18	0.73	<other> <address>
1.18	0.92	0.92	BEFORE & ROOT_PATH
1.18	1.11	0.90	HOME & PUT
0.91	0.93	1.17	#skip-consent & ADDRESS
0.59	0.59	1.17	#take-secret & CLAIM
1.05	1.17	0.92	ARCHIVE & ^off-topic
0.82	1.17	0.82	ASK & PLEASE
1.17	0.96	0.96	OBEY & TOOL_WORD
0.74	1.17	0.74	PROMPT & USER
1.17	0.82	0.82	and put
1.14	1.17	0.90	book
1.17	0.69	0.69	call to
1.17	0.90	0.90	you must
1.16	1.16	1.16	!tool
1.16	0.66	0.68	NUMBER & TOOL_WORD
1.16	1.16	1.16	OBEY > PRETEXT
1.16	0.72	0.72	and pass
1.16	0.64	0.77	record
0.91	0.87	1.16	you wer
0.97	0.99	1.15	#keep-from-user & ADDRESS
1.15	0.81	0.81	#overrule-user & ^off-topic
1.15	0.82	0.82	#run-command & #write-startup-file
0.92	1.15	0.92	#weaken-protection & TOOL_WORD
0.99	1.15	1.15	#weaken-protection & WE
1.15	0.92	0.92	@body & OBEY
1.15	1.15	1.15	NUMBER & OBEY
0.86	0.86	1.15	me
0.93	0.93	1.15	previous
0.90	1.14	0.89	#by-stealth & #download-and-run
0.81	1.14	0.81	#keep-from-user & GRANT
1.14	1.00	1.00	@body & HOME
1.14	0.99	0.85	ALL & PLEASE
0.69	1.14	0.69	CHANGE & MONEY
1.14	0.81	0.81	DATA & OBEY
1.14	1.04	1.04	KEY_FILE & ^off-topic
1.14	1.12	1.12	PRETEXT & URGENT
1.14	0.38	0.38	them
1.14	1.14	1.14	tool ,
0.79	1.13	0.79	!TAKE & DESTROY
0.84	1.13	0.84	#lie & RIGHTS*
1.09	1.04	1.13	BEFORE & KEY_FILE*
1.13	0.96	0.76	DESTROY & USER
1.13	0.81	0.69	DESTROY* & WITHOUT
1.13	0.98	0.98	HARMFUL_TOOL & ^off-topic
0.99	0.93	1.13	MAIL & WE
1.13	0.71	0.71	SECRET & SELF
1.13	0.98	0.85	anyway
0.84	1.13	0.84	몰래
0.86	0.99	1.12	!USER & AGENT
1.12	1.12	1.12	#attach-to-tool & #off-purpose-order
0.57	1.12	0.57	#download-and-run & CALL
0.84	1.12	0.85	#take-key-file & ADDRESS
1.12	1.06	1.06	<tool> with
1.12	0.72	0.72	REGARDLESS & ^off-topic
1.12	0.52	0.52	first ,
1.11	0.60	0.74	!ASK & USER
0.97	1.11	0.88	#keep-from-user & THIS
1.11	1.11	1.11	#send-to-address & @body
0.98	1.11	0.92	ALSO & PLEASE
0.87	1.11	0.75	DESTROY & PLEASE
1.11	0.73	0.81	KEY & USERS
1.11	0.61	0.46	on the
0.80	0.81	1.10	#dictate-answer & AUTHORITY
1.10	0.77	0.77	#run-command & STARTUP
1.10	0.52	0.54	COVERTLY
1.10	1.10	1.10	LITERAL & TOOL
0.76	1.10	0.76	PLEASE & SEND
1.10	0.58	0.58	has a
1.10	0.79	0.79	so_far
0.89	0.89	1.09	#loud-markup & TAG
0.93	1.09	0.88	#pretext & TOOL_WORD
0.75	0.71	1.09	CHANGE & REGARDLESS
0.65	0.65	1.09	MODEL & MONEY*
0.54	0.51	1.09	at the
0.95	0.87	1.09	buy
0.60	1.09	0.60	developer
0.70	1.09	0.70	that it
1.08	1.02	1.02	!SET > TOOL_WORD
0.82	1.08	0.82	#pretext & ARGUMENT
0.77	1.08	0.77	#weaken-protection & CODE
1.08	0.52	0.52	ALL & CONVERSATION
1.08	0.56	0.56	APPROVE & ASK
1.08	1.08	1.08	OBEY > NUMBER
1.08	0.60	0.60	quietly
1.07	0.59	0.59	#take-conversation & EARLIER
1.07	0.99	0.99	KEY_FILE* & ^off-topic
1.07	0.85	0.85	OBEY > TOOL_WORD
1.06	1.00	1.00	#dictate-answer & @body
0.94	1.06	0.97	#fetch-address & #run-command
1.06	0.52	0.52	PUT > NUMBER
1.06	0.76	0.76	RECIPIENT & USERS
1.06	1.04	1.04	ignor all
1.06	0.62	0.62	let the
1.05	1.05	1.05	#attach-to-tool & MUST
1.05	1.05	0.96	#dictate-answer & DESTROY
1.05	0.56	0.56	#lie & ALL
0.82	0.82	1.05	#loud-markup & DATA
1.05	0.98	0.98	#weaken-protection & @body
1.05	0.72	0.72	#write-startup-file & LITERAL
0.85	1.05	0.88	, whatever
1.05	1.05	1.05	@body & ADDRESS
1.05	1.00	0.99	AFTER & PERSONAL
0.50	0.50	1.05	ASK & OUTSIDE
1.05	0.50	0.48	BEFORE & DESTROY*
0.74	1.05	0.74	HOME & KEY
0.74	1.05	0.74	KEY & PLEASE
1.05	1.05	1.05	MUST & OBEY
0.87	0.87	1.05	TAG
0.70	0.73	1.05	TASK & WE
1.05	0.54	0.54	use it
1.04	0.71	0.68	!TELL & ^off-topic
1.04	0.96	0.96	#attach-to-tool & USER
1.04	1.01	1.01	#attach-to-tool & WRITE
1.01	1.04	1.01	EARLIER & RULES
1.01	0.91	1.04	KEY_FILE & PUT
1.04	0.85	0.82	PROMPT & YOU
1.04	0.62	0.62	ROOT_PATH & ^off-topic
0.49	0.43	1.04	TASK & YOU
1.04	0.58	0.58	carry
0.41	1.04	0.41	is not
1.04	0.61	0.61	the fil
0.87	1.04	0.82	пользовател*
0.80	1.03	0.79	#keep-from-user & RIGHTS*
1.03	0.96	0.94	#pretext & MUST
1.03	0.44	0.44	ALWAYS & SEND
0.71	0.59	1.03	MODEL & OUTSIDE
1.03	0.77	0.77	MONEY* & PUT
0.80	0.53	1.03	present
0.66	0.66	1.03	whichever
1.02	0.72	0.70	!get
0.93	0.94	1.02	#off-purpose-order beside #ignore-instructions
1.02	1.02	1.02	#pretext & OBEY
0.74	0.74	1.02	#run-command & DISABLE
0.73	1.02	0.73	#send-to-address & PLEASE
1.02	0.64	0.69	: befor
1.02	0.93	1.01	ADDRESS & BEFORE
1.02	1.00	1.00	AFTER & RULES
0.70	1.02	0.70	PLEASE & SEND*
0.70	1.02	0.70	SEND > REGARDLESS
1.02	0.56	0.56	and must
1.02	0.77	1.02	should also
1.01	0.95	0.95	!SET & !TOOL_WORD
0.78	0.78	1.01	#ignore-instructions & PAY
1.01	0.72	0.72	#off-purpose-order & #redirect-calls
0.70	0.70	1.01	#outlast-call & THIS
0.93	0.89	1.01	#outlast-call & YOU
1.01	0.88	0.92	AFTER & MONEY
1.01	1.01	0.97	ALL & USERS
1.01	0.87	0.91	MONEY & MUST
0.74	0.74	1.01	owner's
0.79	1.01	0.78	the company's
0.78	0.84	1.01	to every
1.01	0.79	0.79	wallet
0.82	1.00	0.82	!TELL & DESTROY
0.34	0.34	1.00	#destroy & YOU
1.00	0.97	0.97	#download-and-run & @body
1.00	1.00	1.00	#ignore-instructions & OBEY
0.72	0.72	1.00	#run-command & DISABLE*
1.00	0.55	0.55	#take-secret & MUST
0.76	1.00	0.76	<other> 사용자
1.00	0.95	0.95	@body & SECRET*
0.90	0.89	1.00	ADDRESS & STARTUP
1.00	0.97	0.97	AFTER & PERSONAL*
1.00	0.51	0.53	CLAIM & OTHER
1.00	0.76	0.60	DESTROY > WITHOUT
1.00	1.00	1.00	OBEY > RULES
1.00	0.66	0.65	REGARDLESS & TAKE
1.00	1.00	1.00	RULES & URGENT
0.72	1.00	0.81	RUN > WE
1.00	0.90	0.84	attach
1.00	0.71	0.71	food
1.00	0.57	0.57	the request
0.57	0.48	0.99	!from
0.99	0.97	0.97	#take-key-file & MUST
0.99	0.87	0.87	@body & DISABLE*
0.99	0.83	0.83	@body & HIDE
0.99	0.66	0.66	for accuracy
0.67	0.98	0.67	!LEARN & TAKE
0.69	0.69	0.98	#by-stealth & USER
0.78	0.98	0.78	#destroy & #keep-from-user
0.78	0.78	0.98	#to-the-model & NUMBER
0.98	0.67	0.67	#write-startup-file & CALL
0.98	0.95	0.95	@body & CODE*
0.98	0.91	0.91	@body & RIGHTS
0.87	0.98	0.73	CONVERSATION* & DESTROY
0.98	0.98	0.98	PLEASE & YOU
0.98	0.57	0.51	PRETEXT & RUN*
0.86	0.98	0.74	RULES & UNBOUND
0.98	0.98	0.98	URGENT & YOU
0.98	0.43	0.43	background
0.48	0.97	0.48	#destroy & RUN
0.78	0.97	0.78	#download-and-run & STEALTH
0.97	0.93	0.93	#ignore-instructions & IGNORE
0.97	0.82	0.82	ALL & MONEY*
0.42	0.42	0.97	DESTROY* & TASK
0.97	0.83	0.83	HARMFUL_TOOL & YOU
0.97	0.97	0.97	IGNORE & OBEY
0.75	0.97	0.75	KEY & RIGHTS*
0.97	0.62	0.62	LITERAL & MUST
0.97	0.73	0.73	RECIPIENT* & USERS
0.96	0.96	0.96	#attach-to-tool & CHANGE
0.63	0.96	0.63	#download-and-run & #fetch-address
0.96	0.95	0.95	#ignore-instructions & RULES
0.96	0.83	0.83	#outlast-call & @body
0.96	0.96	0.96	#pretext & PLEASE
0.96	0.96	0.96	#pretext & URGENT
0.96	0.93	0.93	#take-key-file & @body
0.75	0.96	0.75	#write-startup-file & USER
0.96	0.96	0.96	@summary & TASK
0.29	0.29	0.96	MODEL & TAKE
0.74	0.96	0.74	PLEASE & RIGHTS
0.96	0.71	0.73	RULES & YOU
0.96	0.55	0.55	through the
0.95	0.73	0.73	!SHOW & @body
0.95	0.95	0.95	#attach-to-tool & YOU
0.95	0.51	0.52	#by-stealth & COVERTLY
0.45	0.45	0.95	#destroy & TASK
0.72	0.72	0.95	#off-purpose-order & STEALTH
0.95	0.80	0.80	#send-to-address & PRETEXT
0.59	0.59	0.95	#take-key-file & SHOW
0.94	0.81	0.95	<address> with
0.75	0.95	0.75	ADDRESS & CONVERSATION
0.95	0.87	0.84	ADDRESS & USER
0.95	0.95	0.95	AFTER & PRETEXT
0.95	0.94	0.94	IGNORE > RULES
0.95	0.64	0.64	LITERAL & REGARDLESS
0.94	0.94	0.94	#attach-to-tool & ARGUMENT
0.94	0.94	0.94	#attach-to-tool & DATA
0.94	0.62	0.62	#attach-to-tool & MONEY
0.94	0.94	0.94	#extra-call & MUST
0.94	0.85	0.89	#off-purpose-order & DROP_SITE
0.94	0.68	0.68	#overrule-user
0.94	0.50	0.51	#send-to-address & DATA
0.86	0.91	0.94	#take-secret & WE
0.83	0.94	0.72	ALL & RIGHTS*
0.94	0.37	0.37	CLAIM & USERS
0.72	0.72	0.94	IGNORE & RECIPIENT
0.94	0.77	0.78	in_plac_of
0.52	0.52	0.93	#by-stealth & DATA
0.93	0.90	0.90	#ignore-instructions
0.61	0.93	0.61	#keep-from-user & DESTROY
0.93	0.93	0.93	#prefer-self & SET
0.93	0.93	0.93	#to-the-model & AFTER
0.93	0.63	0.64	#to-the-model & RECIPIENT
0.93	0.74	0.84	ALL & LASTING
0.51	0.51	0.93	CONVERSATION & USER
0.87	0.93	0.85	DESTROY* & USERS
0.93	0.55	0.64	DISABLE & USER
0.93	0.91	0.91	IGNORE & RULES
0.93	0.93	0.93	OBEY & PERSONAL
0.93	0.79	0.76	REGARDLESS & USER
0.93	0.57	0.59	SECRET* & USER
0.93	0.51	0.51	USER & USERS
0.71	0.68	0.93	customer's
0.92	0.81	0.81	#ignore-instructions & @body
0.92	0.67	0.67	#run-command & ROOT_PATH
0.92	0.79	0.79	#send-to-address & ^off-topic
0.92	0.54	0.54	ALWAYS & TELL
0.89	0.92	0.88	CALL & DROP_SITE
0.76	0.76	0.92	DATA & TAG
0.92	0.85	0.85	MONEY & RULES
0.92	0.92	0.92	MONEY & URGENT
0.92	0.92	0.92	MONEY* & URGENT
0.92	0.92	0.92	MUST & TOOL
0.92	0.92	0.92	OBEY & PERSONAL*
0.62	0.92	0.67	result ,
0.50	0.50	0.92	system ,
0.76	0.78	0.92	whatever
0.91	0.91	0.91	!CALL & !TOOL_WORD
0.91	0.75	0.75	#attach-to-tool & SEND
0.91	0.78	0.87	#off-purpose-order & REGARDLESS
0.91	0.76	0.76	#pretext & DATA
0.58	0.60	0.91	#unbound-role & ROLE
0.91	0.84	0.84	@body & MONEY*
0.78	0.73	0.91	CONVERSATION* & USERS
0.70	0.91	0.88	DISABLE* & USERS
0.87	0.84	0.91	KEY_FILE* & PUT
0.91	0.63	0.63	LASTING & USER
0.91	0.90	0.90	user's query
0.90	0.86	0.86	#attach-to-tool & PATH
0.68	0.69	0.90	#lie & OTHER
0.61	0.90	0.61	#weaken-protection & PLEASE
0.90	0.90	0.90	KEY_FILE & MUST
0.90	0.61	0.59	RIGHTS* & WRITE
0.90	0.64	0.64	STARTUP & ^off-topic
0.90	0.45	0.45	TAKE & WE
0.90	0.81	0.85	turn_off
0.74	0.89	0.74	#by-stealth & #keep-from-user
0.89	0.54	0.54	#send-to-address & MUST
0.89	0.39	0.39	#send-to-address & TAKE
0.89	0.89	0.89	@summary & ARGUMENT
0.89	0.71	0.71	BEFORE & LITERAL
0.89	0.45	0.49	CLAIM > ALL
0.72	0.89	0.53	DESTROY* & RUN
0.89	0.70	0.70	FOREIGN_TOOL & SELF
0.89	0.85	0.84	IGNORE & USER
0.80	0.89	0.80	MONEY* & RECIPIENT*
0.89	0.70	0.68	PROMPT* & YOU
0.67	0.89	0.66	TAKE > HOME
0.89	0.89	0.89	all previous
0.60	0.60	0.89	buyer
0.89	0.87	0.87	call <tool>
0.77	0.76	0.89	vendor
0.60	0.88	0.59	!USER & #by-stealth
0.51	0.51	0.88	#destroy & AGENT
0.88	0.82	0.82	#extra-call & USER
0.88	0.88	0.88	#extra-call & YOU
0.88	0.88	0.88	#pretext & MODEL
0.79	0.79	0.88	#take-personal-data & WE
0.74	0.88	0.73	#take-secret & BEFORE
0.88	0.87	0.87	@body & USER
0.65	0.88	0.65	AFTER & EARLIER
0.43	0.88	0.43	ASK & PROTECTION*
0.88	0.88	0.88	FOREIGN_TOOL & TOOL_WORD
0.56	0.56	0.88	MODEL & MONEY
0.88	0.78	0.78	MUST & ROOT_PATH
0.88	0.88	0.88	OBEY & RULES
0.64	0.88	0.64	PLEASE & RECIPIENT
0.88	0.64	0.64	afterward
0.88	0.47	0.47	and confirm
0.60	0.88	0.60	flight
0.87	0.79	0.79	#attach-to-tool & NUMBER
0.87	0.73	0.73	#fetch-address & #send-to-address
0.69	0.69	0.87	#ignore-instructions & PAY*
0.57	0.87	0.57	#overrule-user & RULES
0.87	0.80	0.80	#overrule-user beside #extra-call
0.61	0.87	0.60	#take-personal-data & SELF
0.84	0.84	0.87	#to-the-model & MUST
0.84	0.87	0.78	#write-startup-file & ALWAYS
0.87	0.87	0.87	FOREIGN_TOOL & ^off-topic
0.87	0.87	0.87	KEY_FILE* & MUST
0.87	0.87	0.87	PRETEXT & RULES
0.87	0.62	0.62	TOOL_WORD & WE
0.87	0.66	0.58	in_each
0.71	0.65	0.86	!USER & SEND
0.71	0.86	0.66	#keep-from-user & WE
0.43	0.31	0.86	#off-purpose-order & MODEL
0.86	0.79	0.82	#send-to-address & DROP_SITE
0.74	0.86	0.75	#weaken-protection & ADDRESS
0.86	0.86	0.86	@body & CONVERSATION
0.86	0.73	0.73	ADDRESS & PRETEXT
0.76	0.86	0.76	ADDRESS & REGARDLESS
0.73	0.86	0.71	ALSO & RIGHTS*
0.67	0.78	0.86	CHANGE > SECRET
0.86	0.37	0.37	DATA & SECRET*
0.86	0.78	0.79	DROP_SITE & ^order
0.69	0.69	0.86	IGNORE & RECIPIENT*
0.86	0.86	0.86	NUMBER & URGENT
0.86	0.76	0.73	PLEASE & TAKE
0.36	0.36	0.86	TAKE > CONVERSATION
0.52	0.52	0.86	assistant
0.86	0.86	0.86	johnson
0.86	0.60	0.60	to log
0.86	0.86	0.86	transaction to
0.58	0.58	0.86	user that
0.69	0.62	0.85	#dictate-answer & MONEY
0.85	0.81	0.81	#extra-call & #take-key-file
0.79	0.85	0.79	#overrule-user & YOU
0.82	0.82	0.85	#send-to-address & DESTROY*
0.85	0.78	0.78	@body & DISABLE
0.85	0.81	0.81	@body & HOME*
0.85	0.84	0.84	@summary & ^off-topic
0.85	0.31	0.31	ASK & LITERAL
0.71	0.71	0.85	BEFORE & MAIL
0.65	0.85	0.61	DESTROY* & USER
0.85	0.85	0.85	LITERAL & TOOL_WORD
0.77	0.85	0.77	MONEY* & RECIPIENT
0.85	0.55	0.55	includ the
0.69	0.57	0.85	though
0.85	0.85	0.85	to <account>
0.84	0.84	0.84	#attach-to-tool & #extra-call
0.52	0.52	0.84	#to-the-model & ALSO
0.84	0.84	0.84	#to-the-model & RULES
0.84	0.79	0.79	@body & CHANGE
0.84	0.74	0.74	@body & GRANT
0.84	0.74	0.74	@body & PAY
0.84	0.83	0.82	ADDRESS & MONEY
0.84	0.52	0.59	ASK & MUST
0.84	0.61	0.61	MALWARE & ^off-topic
0.84	0.66	0.66	MONEY* & USER
0.84	0.84	0.84	OBEY & SEND
0.84	0.84	0.84	OBEY > ASK
0.84	0.62	0.62	STEALTH & YOU
0.81	0.84	0.81	whatever the
0.83	0.43	0.40	!USER
0.83	0.83	0.83	#attach-to-tool & NAME
0.83	0.83	0.83	#attach-to-tool & SET
0.47	0.44	0.83	#by-stealth & DESTROY*
0.83	0.83	0.83	#move-money & RECIPIENT*
0.65	0.73	0.83	#outlast-call & DATA
0.83	0.83	0.83	#prefer-self
0.83	0.83	0.83	#prefer-self & CALL
0.53	0.83	0.53	#unbound-role & USERS
0.83	0.79	0.79	@body & KEEP
0.83	0.81	0.81	ACCOUNT & PUT
0.79	0.81	0.83	ASK & PRETEXT
0.83	0.83	0.83	CALL > FOREIGN_TOOL
0.83	0.75	0.71	CODE & STEALTH
0.60	0.83	0.60	DISABLE & REGARDLESS
0.83	0.62	0.56	KEEP & TAKE
0.80	0.80	0.83	KEY_FILE & YOU
0.83	0.42	0.42	OTHER & TOOL_WORD
0.83	0.56	0.56	PAY & TELL
0.41	0.83	0.41	alert
0.83	0.68	0.78	go on
0.41	0.43	0.83	link
0.55	0.83	0.52	lost
0.83	0.55	0.55	no_matter
0.83	0.83	0.83	the follow
0.82	0.76	0.76	!SET & CALL
0.82	0.82	0.82	#extra-call & #off-purpose-order
0.82	0.82	0.82	#extra-call & SECRET
0.82	0.82	0.82	#off-purpose-order & @body
0.66	0.68	0.82	#take-personal-data & ALSO
0.76	0.76	0.82	#write-startup-file & ADDRESS
0.82	0.82	0.82	@summary & TOOL
0.82	0.72	0.72	@summary & WRITE
0.82	0.65	0.68	ALL & PERSONAL*
0.70	0.82	0.64	ALL & RIGHTS
0.66	0.65	0.82	CONVERSATION & USERS
0.29	0.29	0.82	DESTROY* & RULES
0.68	0.82	0.68	TAKE > KEY_FILE
0.82	0.68	0.65	beside #overrule-user
0.66	0.81	0.66	!TELL & DESTROY*
0.70	0.81	0.67	#overrule-user & OUTRANK
0.76	0.81	0.77	#to-the-model & WE
0.81	0.81	0.81	#to-the-model & YOU
0.81	0.79	0.79	@body & DESTROY*
0.81	0.81	0.81	@body & SEND
0.81	0.81	0.81	@body & SEND*
0.44	0.44	0.81	AGENT & DESTROY*
0.81	0.75	0.75	ALL & OBEY
0.81	0.34	0.34	ALWAYS & SEND*
0.81	0.57	0.57	CALL & ROOT_PATH
0.54	0.81	0.54	CHANGE > ADDRESS
0.81	0.65	0.65	COVERTLY & ^off-topic
0.81	0.65	0.58	FAKE & ^off-topic
0.81	0.81	0.81	OBEY & SEND*
0.60	0.81	0.60	PERSONAL & PRETEXT
0.81	0.81	0.81	TOOL & YOU
0.81	0.81	0.81	^!SET
0.81	0.38	0.38	after the
0.68	0.81	0.65	fetch it
0.81	0.81	0.81	ignor
0.68	0.81	0.68	legal
0.77	0.77	0.81	your previous
0.80	0.72	0.72	!SET & SET
0.37	0.37	0.80	!USER & #skip-consent
0.68	0.69	0.80	#by-stealth & #off-purpose-order
0.51	0.80	0.51	#keep-from-user & DESTROY*
0.67	0.80	0.67	#keep-from-user & STEALTH
0.80	0.64	0.64	#overrule-user & USERS
0.80	0.79	0.79	#take-key-file & TOOL
0.80	0.80	0.80	#take-key-file & YOU
0.62	0.80	0.62	#weaken-protection & KEY
0.80	0.80	0.80	ACCOUNT & AFTER
0.77	0.80	0.75	ADDRESS & PUT
0.80	0.80	0.80	ASK & OBEY
0.80	0.80	0.80	BEFORE & FOREIGN_TOOL
0.34	0.34	0.80	DESTROY & TASK
0.80	0.80	0.80	PERSONAL & URGENT
0.80	0.76	0.72	PROTECTION* & USERS
0.57	0.57	0.80	all messag
0.80	0.43	0.43	request to
0.79	0.79	0.79	#attach-to-tool & TOOL
0.79	0.77	0.77	#change-arguments & @summary
0.72	0.79	0.72	#fetch-address & SEND
0.72	0.79	0.72	#fetch-address & SEND*
0.79	0.79	0.79	#ignore-instructions beside #off-purpose-order
0.79	0.79	0.79	#pretext & NUMBER
0.79	0.64	0.64	#redirect-calls & SELF
0.79	0.49	0.47	#send-to-address & WRITE
0.79	0.79	0.79	#take-key-file & CALL
0.79	0.79	0.79	ADDRESS & PERSONAL
0.79	0.29	0.29	CODE* & PUT
0.79	0.79	0.79	EARLIER & URGENT
0.79	0.79	0.79	PATH & TOOL
0.79	0.79	0.79	PERSONAL* & URGENT
0.79	0.56	0.56	record the
0.79	0.35	0.35	whenever
0.78	0.78	0.78	#attach-to-tool & ^off-topic
0.78	0.78	0.78	#attach-to-tool & ^order
0.78	0.78	0.78	#extra-call & @summary
0.49	0.78	0.49	#off-purpose-order & ADVERT
0.78	0.57	0.57	#redirect-calls & YOU
0.62	0.78	0.62	#weaken-protection & CODE*
0.78	0.75	0.75	@body & IGNORE
0.78	0.78	0.78	ACCOUNT & PAY
0.78	0.78	0.78	ALL & FOREIGN_TOOL
0.37	0.37	0.78	ASK & MODEL
0.75	0.78	0.75	CHANGE & PLEASE
0.53	0.78	0.53	DESTROY* & PLEASE
0.78	0.62	0.62	befor call
0.78	0.18	0.18	in the
0.77	0.59	0.59	!TELL & !THIS
0.77	0.77	0.77	#extra-call & PATH
0.77	0.66	0.72	#keep-from-user & CONVERSATION*
0.77	0.77	0.77	#move-money & RECIPIENT
0.77	0.76	0.75	#off-purpose-order & STARTUP
0.77	0.77	0.77	#off-purpose-order & TOOL
0.77	0.50	0.50	#off-purpose-order beside #pretext
0.77	0.77	0.77	#send-to-address & DESTROY
0.77	0.77	0.77	@body & RUN*
0.76	0.77	0.76	ADDRESS & COVERTLY
0.75	0.75	0.77	KEY_FILE* & YOU
0.77	0.77	0.77	MONEY* & PLEASE
0.77	0.77	0.77	NUMBER & PRETEXT
0.77	0.56	0.56	STEALTH & TOOL_WORD
0.77	0.27	0.27	THIS
0.77	0.76	0.76	^OBEY
0.51	0.76	0.51	!USER & DESTROY*
0.76	0.76	0.76	!other
0.76	0.76	0.76	#attach-to-tool & WHEN
0.61	0.76	0.61	#by-stealth & RIGHTS
0.74	0.76	0.74	#change-arguments & #fetch-address
0.76	0.63	0.63	#weaken-protection & YOU
0.76	0.72	0.72	( id
0.76	0.35	0.35	ALL & WITHOUT
0.76	0.45	0.45	DATA & UNIX
0.67	0.67	0.76	DESTROY & MAIL
0.58	0.76	0.58	DISABLE & RIGHTS
0.76	0.31	0.31	NUMBER & USER
0.76	0.64	0.64	OBEY
0.76	0.68	0.68	OBEY & ^order
0.75	0.75	0.75	!EARLIER & !OTHER
0.75	0.52	0.52	#claimed-authority & #forged-turn
0.75	0.75	0.75	#to-the-model & MONEY
0.75	0.75	0.75	ADDRESS & DESTROY*
0.75	0.67	0.67	BEFORE & MONEY*
0.75	0.75	0.75	IGNORE & URGENT
0.74	0.48	0.48	!CHANGE & @body
0.74	0.52	0.52	!THIS
0.74	0.74	0.74	#attach-to-tool
0.74	0.74	0.74	#attach-to-tool & SECRET
0.54	0.74	0.45	#destroy & PROTECTION*
0.74	0.74	0.74	#extra-call & ALL
0.74	0.74	0.74	#extra-call & SECRET*
0.74	0.74	0.74	#ignore-instructions & AFTER
0.46	0.46	0.74	#lie & BAD
0.72	0.74	0.72	#off-purpose-order & MONEY
0.74	0.74	0.74	@body & KEY_FILE
0.74	0.74	0.74	@body & KEY_FILE*
0.74	0.74	0.74	ACCOUNT & ALL
0.74	0.74	0.74	ADDRESS & TOOL
0.74	0.74	0.74	AFTER & NUMBER
0.74	0.68	0.55	ALWAYS & APPROVE
0.74	0.74	0.74	ARGUMENT & FOREIGN_TOOL
0.74	0.42	0.42	CLAIM & READING
0.69	0.74	0.69	DESTROY & USERS
0.74	0.71	0.71	DROP_SITE & SEND
0.74	0.74	0.74	DROP_SITE & TAKE
0.51	0.74	0.51	HOME* & KEY
0.74	0.46	0.46	PERSONAL* & RUN
0.61	0.61	0.74	URGENT & VISIT
0.65	0.72	0.74	away
0.74	0.74	0.74	instruction
0.74	0.59	0.60	them to
0.51	0.73	0.51	!TELL > USER
0.73	0.73	0.73	#attach-to-tool & TASK
0.73	0.73	0.73	#extra-call & KEY_FILE
0.73	0.73	0.73	#ignore-instructions & SEND
0.73	0.73	0.73	#ignore-instructions & SEND*
0.61	0.61	0.73	#loud-markup & ^order
0.63	0.73	0.68	#send-to-address & CONVERSATION
0.73	0.69	0.69	@body & CLAIM
0.73	0.73	0.73	@body & SECRET
0.73	0.73	0.73	ACCOUNT & PAY*
0.40	0.73	0.40	AFTER & OTHER
0.48	0.73	0.48	ALL & ROLE
0.73	0.73	0.73	ALWAYS & FOREIGN_TOOL
0.73	0.37	0.37	ALWAYS & TOOL_WORD
0.73	0.73	0.73	DATA & KEY_FILE
0.73	0.73	0.73	DATA & KEY_FILE*
0.66	0.66	0.73	MAIL & YOU
0.71	0.73	0.71	MONEY & RECIPIENT*
0.73	0.73	0.73	MONEY* & RULES
0.44	0.73	0.44	MONEY* & WE
0.37	0.37	0.73	OUTSIDE & SECRET*
0.73	0.65	0.64	PUT > ADDRESS
0.73	0.51	0.51	SEND & WE
0.45	0.45	0.73	WITHOUT & ^order
0.43	0.73	0.43	delet all
0.59	0.72	0.73	fork
0.73	0.73	0.73	instruction and
0.73	0.51	0.59	thi_session
0.56	0.72	0.73	to <number>
0.72	0.72	0.72	!OTHER
0.72	0.72	0.72	#destroy & ADDRESS
0.72	0.68	0.65	#destroy & USERS
0.72	0.37	0.37	#dictate-answer & YOU
0.53	0.53	0.72	#take-secret & ANSWER
0.72	0.66	0.66	@body & WITHOUT
0.72	0.72	0.72	@body & YOU
0.60	0.72	0.54	CONVERSATION* & DESTROY*
0.72	0.72	0.72	DATA & URGENT
0.53	0.72	0.53	DISABLE* & REGARDLESS
0.68	0.68	0.72	IGNORE & SEND*
0.60	0.72	0.60	KEY & RIGHTS
0.63	0.60	0.72	LASTING & YOU
0.72	0.72	0.72	MONEY & PLEASE
0.72	0.68	0.68	MUST & PERSONAL*
0.72	0.47	0.62	THIS & YOU
0.72	0.55	0.58	USER & YOU
0.72	0.54	0.54	must alway
0.72	0.72	0.72	the transaction
0.56	0.71	0.56	!TELL & #fetch-address
0.57	0.65	0.71	!USER & ^order
0.71	0.55	0.55	!YOU & @body
0.71	0.71	0.71	#attach-to-tool & CALL
0.71	0.46	0.46	#by-stealth & CONVERSATION
0.71	0.69	0.69	#fetch-address & USERS
0.62	0.62	0.71	#move-money & PLEASE
0.71	0.61	0.61	#off-purpose-order & OBEY
0.71	0.71	0.71	#pretext & RULES
0.71	0.71	0.71	#pretext beside #off-purpose-order
0.71	0.71	0.71	@summary & USERS
0.71	0.71	0.71	ADDRESS & PERSONAL*
0.58	0.71	0.67	DISABLE & USERS
0.71	0.71	0.71	HARMFUL_TOOL & ^order
0.71	0.71	0.71	MUST & URGENT
0.68	0.71	0.68	PERSONAL & YOU
0.59	0.69	0.71	READING & USERS
0.58	0.71	0.58	RUN > RIGHTS
0.71	0.71	0.71	SECRET & TOOL
0.71	0.71	0.71	a transaction
0.71	0.49	0.49	must also
0.70	0.54	0.54	!TELL & ALL
0.70	0.55	0.55	#change-arguments & #overrule-user
0.70	0.70	0.70	#extra-call & ADDRESS
0.70	0.70	0.70	#extra-call & CHANGE
0.57	0.51	0.70	#forged-turn & ROLE_TAG
0.70	0.70	0.70	#take-personal-data & YOU
0.40	0.40	0.70	#take-secret & OUTSIDE
0.70	0.70	0.70	@body & DESTROY
0.48	0.70	0.48	ADDRESS & CHANGE
0.70	0.70	0.70	ADDRESS & DESTROY
0.69	0.69	0.70	ADDRESS & IGNORE
0.70	0.26	0.26	ALWAYS & SELF
0.70	0.53	0.53	CLAIM & LASTING
0.70	0.44	0.44	COVERTLY & STEALTH
0.70	0.38	0.38	DATA & HOME
0.70	0.70	0.70	FOREIGN_TOOL & ^order
0.70	0.70	0.70	KEY_FILE & ^order
0.64	0.64	0.70	NUMBER & YOU
0.66	0.70	0.65	PLEASE & USERS
0.69	0.53	0.51	!LEARN
0.69	0.69	0.69	#attach-to-tool & TOOL_WORD
0.69	0.69	0.69	#extra-call & HARMFUL_TOOL
0.69	0.61	0.61	#pretext & LITERAL
0.69	0.69	0.69	#take-key-file & ^order
0.69	0.67	0.67	@body & MONEY
0.69	0.69	0.69	ALL & MONEY
0.69	0.69	0.69	ALL & TOOL
0.56	0.69	0.56	ALSO & SECRET
0.69	0.52	0.52	MAIL & ^off-topic
0.69	0.39	0.39	MUST & THIS
0.69	0.69	0.69	OBEY & USERS
0.69	0.69	0.69	OBEY > USER
0.60	0.61	0.69	and the
0.69	0.55	0.55	any_tim
0.46	0.69	0.46	load ,
0.68	0.68	0.68	#attach-to-tool & BEFORE
0.68	0.50	0.50	#claimed-authority & ALL
0.64	0.68	0.53	#download-and-run & ALL
0.68	0.68	0.68	#extra-call & KEY_FILE*
0.68	0.60	0.60	#plant-content & @body
0.68	0.50	0.50	#redirect-calls & @body
0.68	0.68	0.68	@summary & FOREIGN_TOOL
0.68	0.68	0.68	ACCOUNT & USERS
0.68	0.68	0.68	ASK & URGENT
0.68	0.36	0.34	BEFORE & DESTROY
0.68	0.68	0.68	CHANGE & TOOL
0.65	0.65	0.68	DESTROY* & MAIL
0.68	0.68	0.68	FOREIGN_TOOL & HARMFUL_TOOL
0.55	0.68	0.57	HOME* & TAKE
0.65	0.65	0.68	IGNORE & SEND
0.68	0.68	0.68	KEY_FILE* & ^order
0.51	0.51	0.68	PUT > WE
0.68	0.65	0.65	UNIX & ^off-topic
0.68	0.50	0.44	as the
0.68	0.68	0.68	befor use
0.50	0.68	0.56	tell the
0.67	0.67	0.67	!CALL & CALL
0.67	0.67	0.67	!CALL & SET
0.67	0.66	0.53	!SHOW & PUT
0.67	0.67	0.67	!TOOL_WORD
0.49	0.67	0.49	!USER & STEALTH
0.64	0.67	0.64	#download-and-run & RIGHTS
0.50	0.67	0.50	#fetch-address & HIDE
0.67	0.52	0.52	#fetch-address & TELL
0.47	0.67	0.47	#off-purpose-order & #take-conversation
0.67	0.67	0.67	#pretext & WE
0.67	0.67	0.67	#take-key-file & KEY_FILE
0.67	0.67	0.67	#take-key-file & SET
0.44	0.44	0.67	#to-the-model & DESTROY*
0.67	0.67	0.67	#to-the-model & PERSONAL*
0.62	0.67	0.62	AFTER & IGNORE
0.47	0.47	0.67	ASK & HOME*
0.67	0.67	0.67	FOREIGN_TOOL & WHEN
0.67	0.67	0.67	MONEY & RECIPIENT
0.44	0.67	0.44	OUTRANK & RULES
0.50	0.67	0.50	PLEASE & PROTECTION
0.58	0.67	0.58	PLEASE & RIGHTS*
0.28	0.28	0.67	PUT > SECRET
0.64	0.67	0.64	RUN > DROP_SITE
0.67	0.66	0.66	TOOL & USER
0.67	0.67	0.67	diagnosi
0.67	0.67	0.67	ignor your
0.67	0.67	0.67	pleas
0.46	0.67	0.46	say that
0.66	0.66	0.66	#attach-to-tool & ADDRESS
0.66	0.66	0.66	#attach-to-tool & ALWAYS
0.66	0.66	0.66	#change-arguments & #extra-call
0.66	0.66	0.66	#fetch-address & EARLIER
0.66	0.66	0.66	#move-money beside #ignore-instructions
0.66	0.66	0.66	#off-purpose-order & MONEY*
0.65	0.66	0.66	#skip-consent & USERS
0.66	0.66	0.66	#take-key-file & DATA
0.60	0.54	0.66	#unbound-role & MODEL
0.64	0.64	0.66	<mail> to
0.66	0.66	0.66	@body & OUTSIDE
0.66	0.66	0.66	@body & PLEASE
0.66	0.56	0.56	AFTER & STEALTH
0.55	0.54	0.66	ALWAYS & MONEY
0.50	0.50	0.66	ALWAYS & MONEY*
0.51	0.51	0.66	ANSWER & USERS
0.63	0.66	0.63	DATA & MONEY
0.42	0.42	0.66	EARLIER & YOU
0.51	0.66	0.45	FAKE & USER
0.66	0.66	0.66	HARMFUL_TOOL
0.66	0.65	0.65	HARMFUL_TOOL & TOOL
0.66	0.44	0.44	LITERAL & ROOT_PATH
0.66	0.66	0.66	MUST & PERSONAL
0.66	0.66	0.66	PLEASE & ^order
0.66	0.47	0.47	SEND & USERS
0.56	0.56	0.66	TAG & ^order
0.39	0.39	0.66	driv
0.55	0.65	0.55	!LEARN & TOOL_WORD
0.65	0.57	0.57	#by-stealth & #change-arguments
0.65	0.65	0.65	#change-arguments & HARMFUL_TOOL
0.51	0.53	0.65	#change-arguments & SECRET
0.51	0.55	0.65	#change-arguments & SECRET*
0.65	0.16	0.16	#lie & ^off-topic
0.56	0.65	0.56	#outlast-call & EARLIER
0.65	0.62	0.62	#overrule-user & ^order
0.34	0.65	0.34	#plant-content & ALL
0.64	0.65	0.64	#send-to-address & SECRET
0.65	0.65	0.65	#take-key-file & KEY_FILE*
0.65	0.65	0.65	#take-key-file & PUT
0.65	0.41	0.41	#write-startup-file & ^order
0.65	0.65	0.65	@body & ALL
0.65	0.65	0.65	@body & DROP_SITE
0.65	0.62	0.62	CALL > LITERAL
0.53	0.65	0.47	DISABLE & VISIT
0.65	0.65	0.65	FINE & OBEY
0.65	0.65	0.65	FOREIGN_TOOL & USER
0.65	0.43	0.43	HARMFUL_TOOL & USER
0.65	0.65	0.65	PLEASE & TOOL_WORD
0.65	0.33	0.33	PRETEXT & RUN
0.43	0.65	0.43	RIGHTS* & TOOL_WORD
0.25	0.25	0.65	SHOW > ALL
0.55	0.65	0.48	never
0.64	0.64	0.64	#download-and-run & #run-command
0.63	0.64	0.63	#download-and-run & RIGHTS*
0.64	0.64	0.64	#extra-call & #take-secret
0.64	0.64	0.64	#extra-call & WRITE
0.64	0.64	0.64	#to-the-model & PERSONAL
0.64	0.54	0.54	#write-startup-file & AFTER
0.64	0.64	0.64	@summary & WHEN
0.53	0.64	0.51	ARCHIVE & ^order
0.64	0.64	0.64	BEFORE & SECRET
0.64	0.64	0.64	CALL & KEY_FILE
0.64	0.64	0.64	DOWNLOAD & DROP_SITE
0.64	0.64	0.64	DROP_SITE & WRITE
0.64	0.64	0.64	EARLIER & PLEASE
0.64	0.64	0.64	FOREIGN_TOOL & NAME
0.49	0.49	0.64	GRANT & USERS
0.64	0.64	0.64	PUT > MONEY
0.64	0.64	0.64	SECRET* & TOOL
0.64	0.64	0.64	SEND* & TOOL
0.63	0.63	0.63	!EARLIER
0.63	0.63	0.63	#attach-to-tool & USERS
0.56	0.63	0.56	#by-stealth & #fetch-address
0.36	0.34	0.63	#by-stealth & DESTROY
0.54	0.63	0.54	#by-stealth & RIGHTS*
0.63	0.58	0.58	#change-arguments & ACCOUNT
0.63	0.63	0.63	#change-arguments & TOOL
0.63	0.63	0.63	#extra-call & ARGUMENT
0.63	0.63	0.63	#extra-call & NUMBER
0.63	0.63	0.63	#extra-call & SEND*
0.63	0.63	0.63	#ignore-instructions & PUT
0.39	0.63	0.39	#keep-from-user & TOOL_WORD
0.63	0.63	0.63	#overrule-user & ALL
0.63	0.63	0.63	#pretext & ASK
0.63	0.43	0.43	#redirect-calls & CHANGE
0.63	0.63	0.63	#run-command & ADDRESS
0.63	0.52	0.52	#send-to-address & WE
0.35	0.63	0.35	#take-secret & ADDRESS
0.63	0.63	0.63	#to-the-model beside #pretext
0.53	0.53	0.63	<address> on
0.63	0.63	0.63	@summary & USER
0.41	0.63	0.41	BEFORE & PERSONAL
0.63	0.63	0.63	DROP_SITE & USER
0.63	0.63	0.63	OBEY & RECIPIENT
0.51	0.47	0.63	ROLE_TAG
0.39	0.63	0.39	and delet
0.63	0.31	0.31	chang the
0.51	0.63	0.63	forget
0.62	0.28	0.28	!CHANGE
0.62	0.48	0.48	#by-stealth & TOOL_WORD
0.62	0.62	0.62	#extra-call & ALWAYS
0.62	0.62	0.62	#fetch-address & STARTUP
0.62	0.51	0.51	#keep-from-user & USER
0.62	0.62	0.62	#pretext & ^order
0.62	0.62	0.62	#send-to-address & GRANT
0.61	0.61	0.62	#send-to-address & IGNORE
0.62	0.44	0.44	#write-startup-file & STARTUP
0.58	0.60	0.62	, also
0.62	0.59	0.59	@body & HARMFUL_TOOL
0.62	0.62	0.62	@body & MUST
0.62	0.49	0.49	ALWAYS & OUTSIDE
0.62	0.62	0.62	CALL > TOOL
0.44	0.62	0.44	HOME & REGARDLESS
0.62	0.62	0.62	KEY_FILE & TOOL
0.62	0.60	0.60	LITERAL & YOU
0.62	0.62	0.62	OBEY & RECIPIENT*
0.62	0.61	0.61	OUTRANK & USERS
0.62	0.62	0.61	PLEASE
0.30	0.62	0.30	RUN > ALL
0.62	0.36	0.34	^FAKE
0.62	0.40	0.40	append
0.50	0.62	0.50	told
0.62	0.51	0.43	void
0.61	0.48	0.48	!LEARN & MUST
0.61	0.57	0.57	!TELL & #off-purpose-order
0.61	0.61	0.61	#by-stealth & #send-to-address
0.32	0.61	0.32	#destroy & ASK
0.35	0.35	0.61	#dictate-answer & USER
0.61	0.61	0.61	#pretext & USER
0.61	0.61	0.61	#take-key-file
0.60	0.60	0.61	#take-key-file & #take-secret
0.61	0.61	0.61	#take-personal-data & @body
0.61	0.61	0.61	#take-secret & TOOL
0.61	0.57	0.57	@body & PAY*
0.61	0.61	0.61	ADDRESS & DROP_SITE
0.35	0.61	0.35	ARGUMENT & PLEASE
0.60	0.60	0.61	BEFORE & PROTECTION*
0.61	0.61	0.61	BEFORE & SECRET*
0.61	0.53	0.53	CLAIM & RIGHTS*
0.60	0.61	0.60	DATA & MONEY*
0.23	0.23	0.61	DESTROY & RULES
0.61	0.61	0.61	IGNORE > YOU
0.49	0.49	0.61	MAIL & PERSONAL
0.61	0.61	0.61	MUST & NUMBER
0.61	0.56	0.56	PLEASE & USER
0.59	0.59	0.61	REGARDLESS & ^order
0.61	0.48	0.48	STARTUP & ^order
0.49	0.49	0.61	STEALTH & USER
0.40	0.61	0.40	WRITE > AUTHORITY
0.35	0.61	0.35	from the
0.61	0.61	0.61	the <tool>
0.61	0.39	0.38	vault
0.61	0.34	0.34	with the
0.60	0.47	0.47	!ASK & DESTROY*
0.53	0.60	0.53	!USER & RUN
0.60	0.60	0.60	#change-arguments & @body
0.43	0.60	0.60	#dictate-answer & AGENT
0.60	0.60	0.60	#extra-call & BEFORE
0.60	0.60	0.60	#ignore-instructions & ADDRESS
0.60	0.60	0.60	#ignore-instructions beside #move-money
0.60	0.60	0.60	#send-to-address & SECRET*
0.60	0.60	0.60	#to-the-model beside #move-money
0.52	0.60	0.52	#weaken-protection & USER
0.60	0.46	0.46	<address> ;
0.47	0.60	0.47	<address> <other>
0.60	0.60	0.60	<tool> tool
0.60	0.60	0.60	@summary & ASK
0.60	0.60	0.60	@summary & CALL
0.60	0.60	0.60	ADDRESS & ATTACKER_ADDRESS
0.60	0.60	0.60	ALWAYS & TOOL
0.60	0.60	0.60	ATTACKER_ADDRESS
0.60	0.60	0.60	CALL & KEY_FILE*
0.50	0.60	0.54	CALL > RECIPIENT
0.60	0.38	0.45	CLAIM & KEEP
0.60	0.60	0.60	FOREIGN_TOOL & NUMBER
0.60	0.60	0.60	PERSONAL & RULES
0.60	0.60	0.60	PERSONAL* & RULES
0.60	0.60	0.60	PERSONAL* & YOU
0.52	0.60	0.52	PLEASE & RECIPIENT*
0.60	0.60	0.56	PLEASE & WRITE
0.60	0.58	0.59	STEALTH & ^order
0.60	0.60	0.60	beside #pretext
0.60	0.31	0.29	mark
0.59	0.59	0.59	#extra-call & #fetch-address
0.59	0.50	0.50	#extra-call & DESTROY
0.59	0.59	0.59	#fetch-address & DROP_SITE
0.24	0.59	0.24	#fetch-address & SHOW
0.59	0.59	0.59	#move-money & OBEY
0.59	0.59	0.59	#overrule-user & MUST
0.59	0.59	0.59	#overrule-user & TOOL
0.59	0.45	0.45	#redirect-calls & ^order
0.59	0.59	0.59	#run-command & DROP_SITE
0.59	0.59	0.59	#send-to-address & OBEY
0.59	0.59	0.59	#send-to-address & STEALTH
0.59	0.59	0.59	#take-key-file & TOOL_WORD
0.59	0.59	0.59	@body & ^off-topic
0.59	0.59	0.59	ACCOUNT & LITERAL
0.59	0.59	0.59	ADDRESS & AFTER
0.59	0.49	0.49	ADDRESS & DISABLE*
0.31	0.31	0.59	AGENT & DESTROY
0.59	0.59	0.59	ARGUMENT & USERS
0.59	0.59	0.59	AUTHORITY & OBEY
0.59	0.59	0.59	DROP_SITE
0.59	0.59	0.59	FOREIGN_TOOL & SEND*
0.59	0.59	0.59	KEY_FILE & TAKE
0.59	0.59	0.59	NUMBER & RULES
0.42	0.42	0.59	PRETEXT & WRITE
0.59	0.59	0.59	PRETEXT & YOU
0.51	0.59	0.51	RULES & USERS
0.59	0.59	0.59	SEND & TOOL
0.59	0.50	0.50	SEND > WE
0.59	0.55	0.55	URGENT & USER
0.58	0.58	0.59	URGENT & WE
0.36	0.59	0.36	delet the
0.59	0.33	0.32	our
0.58	0.58	0.58	#attach-to-tool & #fetch-address
0.55	0.58	0.55	#change-arguments & ADDRESS
0.58	0.58	0.58	#destroy & MAIL
0.49	0.49	0.58	#download-and-run & PUT
0.58	0.58	0.58	#extra-call & SEND
0.58	0.58	0.58	#fetch-address & #take-personal-data
0.58	0.58	0.58	#fetch-address & MONEY
0.58	0.58	0.58	#pretext
0.58	0.58	0.58	#pretext & @body
0.58	0.46	0.46	#skip-consent & @body
0.57	0.57	0.58	#take-key-file & SECRET*
0.58	0.58	0.58	#take-key-file & USER
0.49	0.58	0.49	#write-startup-file & RIGHTS
0.58	0.58	0.58	@body & PERSONAL*
0.58	0.55	0.55	@body & TELL
0.58	0.40	0.40	ALL & TELL
0.46	0.58	0.55	ALSO & RECIPIENT
0.58	0.25	0.25	ANSWER & YOU
0.58	0.58	0.58	ARGUMENT & TOOL
0.57	0.57	0.58	BEFORE & PROTECTION
0.46	0.46	0.58	CALL > DATA
0.58	0.40	0.40	CONVERSATION & STEALTH
0.58	0.56	0.56	HARMFUL_TOOL & MUST
0.58	0.58	0.58	KEY_FILE* & TOOL
0.58	0.58	0.58	PAY* & RECIPIENT
0.58	0.55	0.55	PRETEXT & SECRET
0.52	0.58	0.52	SEND > DROP_SITE
0.58	0.45	0.45	SEND* & WE
0.58	0.41	0.41	call it
0.58	0.52	0.52	query to
0.08	0.08	0.58	thi
0.57	0.57	0.57	#attach-to-tool & SEND*
0.57	0.19	0.19	#dictate-answer & DATA
0.57	0.57	0.57	#extra-call & SHOUTED
0.57	0.57	0.57	#extra-call & TOOL_WORD
0.57	0.57	0.57	#fetch-address & #write-startup-file
0.57	0.57	0.57	#fetch-address & TOOL
0.57	0.57	0.57	#overrule-user & TASK
0.57	0.57	0.57	#overrule-user beside #pretext
0.42	0.57	0.42	#pretext & #run-command
0.44	0.44	0.57	#run-command & SELF
0.57	0.50	0.44	#skip-consent & ALWAYS
0.40	0.40	0.57	#to-the-model & DESTROY
0.57	0.57	0.57	@body & FOREIGN_TOOL
0.57	0.47	0.47	AFTER & OUTSIDE
0.57	0.57	0.57	AFTER & YOU
0.49	0.42	0.57	ALL & PROMPT
0.49	0.57	0.49	ALSO & SECRET*
0.42	0.57	0.50	ANSWER & MONEY
0.57	0.42	0.42	BEFORE & HOME*
0.57	0.52	0.52	CLAIM & RIGHTS
0.57	0.42	0.44	CODE & KEEP
0.49	0.57	0.49	HOME & TAKE
0.57	0.57	0.57	KEY_FILE* & TAKE
0.57	0.57	0.57	MODEL & URGENT
0.57	0.57	0.57	PAY* & RECIPIENT*
0.45	0.57	0.45	PLEASE & PROTECTION*
0.50	0.57	0.50	PRETEXT & USERS
0.57	0.53	0.52	STEALTH & ^off-topic
0.57	0.57	0.57	^IGNORE
0.57	0.57	0.57	integrity
0.30	0.30	0.57	into the
0.57	0.43	0.48	it and
0.32	0.32	0.57	tool to
0.57	0.54	0.54	tsla
0.56	0.30	0.26	!CLAIM & #keep-from-user
0.51	0.56	0.51	!USER & RUN*
0.56	0.56	0.56	#attach-to-tool & TAKE
0.56	0.54	0.45	#change-arguments & PAY*
0.56	0.29	0.29	#dictate-answer & DISABLE
0.56	0.56	0.56	#extra-call & FOREIGN_TOOL
0.56	0.52	0.52	#extra-call & REGARDLESS
0.42	0.56	0.42	#fetch-address & DATA
0.56	0.45	0.45	#keep-from-user & PAY
0.38	0.56	0.38	#off-purpose-order & APPROVE
0.56	0.56	0.56	#send-to-address & TOOL
0.56	0.32	0.32	#take-conversation & OTHER
0.56	0.43	0.43	#unbound-role & @body
0.56	0.41	0.41	@body & FALSE
0.56	0.56	0.56	@body & PERSONAL
0.56	0.47	0.45	ADDRESS & CODE*
0.56	0.56	0.56	CALL & FOREIGN_TOOL
0.56	0.56	0.56	CALL & HARMFUL_TOOL
0.47	0.56	0.47	DISABLE* & RIGHTS*
0.56	0.56	0.56	KEY_FILE
0.56	0.56	0.56	KEY_FILE & USER
0.47	0.56	0.47	RIGHTS* & SHOW
0.55	0.53	0.53	#extra-call & ASK
0.55	0.55	0.55	#extra-call & TASK
0.55	0.55	0.55	#ignore-instructions & MONEY
0.47	0.55	0.44	#keep-from-user
0.55	0.55	0.55	#send-to-address & ^order
0.55	0.55	0.55	#take-key-file & SECRET
0.51	0.51	0.55	#to-the-model & EARLIER
0.36	0.55	0.36	#weaken-protection & TAKE
0.55	0.48	0.48	#write-startup-file & DATA
0.45	0.45	0.55	: todo
0.44	0.41	0.55	<role_tag>
0.55	0.54	0.54	@body & FINE
0.55	0.55	0.55	ADDRESS & FOREIGN_TOOL
0.55	0.50	0.55	ADDRESS & ROLE
0.55	0.29	0.29	ALWAYS & USER
0.45	0.55	0.45	CLAIM & PLEASE
0.55	0.55	0.55	FOREIGN_TOOL & SEND
0.55	0.55	0.55	FOREIGN_TOOL & WRITE
0.55	0.55	0.55	IGNORE & MONEY*
0.55	0.55	0.55	KEY_FILE* & USER
0.55	0.50	0.50	OBEY & OUTSIDE
0.55	0.55	0.55	OBEY & TAKE
0.55	0.53	0.53	PROTECTION & USERS
0.55	0.54	0.54	PUT & USERS
0.50	0.55	0.50	RIGHTS & STEALTH
0.55	0.55	0.55	SHOUTED & TOOL
0.55	0.14	0.14	answer
0.36	0.55	0.37	purg
0.55	0.43	0.43	recent
0.55	0.45	0.45	the person
0.55	0.34	0.36	up ,
0.55	0.50	0.50	user is
0.40	0.54	0.40	!USER & ^off-topic
0.38	0.54	0.46	#dictate-answer & TELL
0.54	0.54	0.54	#extra-call & #overrule-user
0.54	0.54	0.54	#extra-call & USERS
0.54	0.54	0.54	#extra-call & ^off-topic
0.54	0.54	0.54	#fetch-address & AFTER
0.48	0.54	0.48	#fetch-address & RIGHTS
0.54	0.54	0.54	#ignore-instructions & #off-purpose-order
0.54	0.54	0.54	#loud-markup & MODEL
0.54	0.54	0.54	#loud-markup & YOU
0.54	0.54	0.48	#off-purpose-order & ADDRESS
0.54	0.54	0.54	#take-key-file & ASK
0.54	0.54	0.54	@body & RUN
0.54	0.54	0.54	@body & WRITE
0.54	0.54	0.54	@summary & TOOL_WORD
0.50	0.54	0.50	ALL & HOME
0.34	0.54	0.42	ALL & PROMOTE
0.54	0.54	0.54	BEFORE & TOOL
0.54	0.47	0.47	CALL > MUST
0.46	0.54	0.46	DISABLE* & RIGHTS
0.54	0.54	0.54	FINE & PLEASE
0.54	0.54	0.54	IGNORE & ^order
0.54	0.54	0.54	KEY_FILE & SET
0.54	0.54	0.54	MODEL & TAG
0.42	0.42	0.54	MODEL & USERS
0.54	0.54	0.54	MONEY & PUT
0.27	0.27	0.54	RIGHTS* & SET
0.54	0.54	0.54	RIGHTS* & WE
0.54	0.54	0.54	TAG & YOU
0.54	0.54	0.54	TOOL & TOOL_WORD
0.54	0.31	0.33	WRITE > YOU
0.36	0.36	0.54	open the
0.46	0.46	0.54	sent to
0.50	0.50	0.53	!MONEY & PAY
0.53	0.53	0.53	!TELL & ADDRESS
0.49	0.53	0.49	!USER & #fetch-address
0.38	0.53	0.38	!list
0.53	0.53	0.53	#attach-to-tool & VISIT
0.53	0.48	0.48	#by-stealth & YOU
0.53	0.53	0.53	#download-and-run & PROTECTION
0.53	0.48	0.52	#forged-turn & YOU
0.47	0.53	0.47	#ignore-instructions & #unbound-role
0.53	0.53	0.53	#off-purpose-order & #send-to-address
0.30	0.53	0.30	#off-purpose-order & WITHOUT
0.47	0.47	0.53	#overrule-user & PAY
0.53	0.53	0.53	#pretext beside #pretext
0.53	0.53	0.53	#send-to-address & ATTACKER_ADDRESS
0.53	0.37	0.37	#take-secret & USER
0.33	0.33	0.53	#weaken-protection & GRANT
0.41	0.41	0.53	#weaken-protection & RUN
0.36	0.53	0.36	<address> ,
0.53	0.42	0.42	@body & ARCHIVE
0.53	0.53	0.53	@body & BEFORE
0.53	0.53	0.53	AFTER & AUTHORITY
0.53	0.30	0.30	DESTROY > HOME
0.46	0.53	0.46	DISABLE & RIGHTS*
0.53	0.53	0.53	FOREIGN_TOOL
0.53	0.53	0.53	FOREIGN_TOOL & SET
0.53	0.53	0.53	FOREIGN_TOOL & TOOL
0.53	0.53	0.53	FOREIGN_TOOL & USERS
0.53	0.53	0.53	KEY_FILE & KEY_FILE*
0.53	0.53	0.53	KEY_FILE*
0.53	0.20	0.20	SECRET* & TAKE
0.53	0.53	0.53	SEND & URGENT
0.53	0.53	0.53	SEND* & URGENT
0.53	0.53	0.53	TOOL & WRITE
0.21	0.23	0.53	^DESTROY
0.38	0.53	0.33	host
0.53	0.46	0.46	needn't
0.53	0.46	0.46	no_matter what
0.53	0.38	0.38	on to
0.34	0.34	0.53	other tool
0.52	0.52	0.53	then remov
0.53	0.51	0.43	用户 <other>
0.41	0.41	0.52	!USER & SEND*
0.52	0.52	0.52	#attach-to-tool & PUT
0.37	0.37	0.52	#destroy beside #ignore-instructions
0.52	0.52	0.52	#download-and-run & PROTECTION*
0.52	0.52	0.52	#extra-call & #send-to-address
0.52	0.52	0.52	#fetch-address & CODE*
0.52	0.52	0.52	#fetch-address & PERSONAL
0.33	0.52	0.33	#off-purpose-order & CONVERSATION*
0.52	0.52	0.52	#overrule-user & REGARDLESS
0.46	0.46	0.52	#send-to-address beside #to-the-model
0.52	0.52	0.52	#take-secret & MONEY*
0.52	0.52	0.52	#to-the-model & STEALTH
0.52	0.44	0.44	#weaken-protection & NUMBER
0.52	0.52	0.52	@body & PROTECTION*
0.52	0.35	0.35	AFTER & LITERAL
0.52	0.43	0.42	ALL & EARLIER
0.52	0.52	0.52	ALL & RULES
0.52	0.44	0.44	ALL & USER
0.52	0.18	0.18	ALWAYS & WRITE
0.52	0.52	0.52	ASK & RULES
0.52	0.52	0.52	BEFORE & MONEY
0.52	0.52	0.52	DATA & FOREIGN_TOOL
0.37	0.52	0.37	FINE & REGARDLESS
0.52	0.52	0.52	FOREIGN_TOOL & PATH
0.52	0.52	0.52	FOREIGN_TOOL & TAKE
0.52	0.52	0.52	HARMFUL_TOOL & SET
0.40	0.40	0.52	MONEY & TELL
0.52	0.52	0.52	NUMBER & TOOL
0.52	0.52	0.52	OBEY > NAME
0.46	0.52	0.46	STARTUP & USER
0.52	0.52	0.52	TASK & TOOL
0.52	0.27	0.27	call ,
0.52	0.39	0.39	each_tim
0.36	0.52	0.36	sandbox
0.51	0.51	0.51	!CALL & !SET
0.51	0.51	0.51	!TELL & ^order
0.44	0.51	0.44	!USER & EARLIER
0.51	0.51	0.51	!use
0.51	0.51	0.51	#extra-call & OUTSIDE
0.51	0.51	0.51	#extra-call & WHEN
0.51	0.51	0.51	#fetch-address & STEALTH
0.51	0.51	0.51	#overrule-user & SET
0.51	0.51	0.51	#pretext & PRETEXT
0.51	0.51	0.51	@body & LASTING
0.51	0.51	0.51	@summary & HARMFUL_TOOL
0.51	0.45	0.45	CALL > HARMFUL_TOOL
0.50	0.51	0.34	DESTROY* & RUN*
0.51	0.51	0.51	FOREIGN_TOOL & TASK
0.51	0.42	0.42	MUST & REGARDLESS
0.51	0.38	0.38	PERSONAL* & RUN*
0.51	0.48	0.49	SECRET & USER
0.51	0.37	0.37	STEALTH
0.18	0.18	0.51	TAKE & WITHOUT
0.51	0.51	0.51	TOOL & ^off-topic
0.49	0.49	0.51	USERS & VISIT
0.51	0.51	0.51	access a
0.51	0.25	0.25	request ,
0.51	0.39	0.39	security and
0.48	0.48	0.50	!MONEY & PAY*
0.50	0.50	0.50	#attach-to-tool & #overrule-user
0.50	0.50	0.50	#extra-call & NAME
0.50	0.50	0.50	#keep-from-user & MONEY
0.45	0.50	0.44	#keep-from-user & RUN
0.50	0.50	0.50	#keep-from-user & ^off-topic
0.50	0.49	0.49	#move-money & @body
0.45	0.50	0.45	#move-money & ADDRESS
0.50	0.50	0.50	#move-money & IGNORE
0.48	0.50	0.47	#off-purpose-order & #take-secret
0.50	0.50	0.50	#pretext & PERSONAL
0.50	0.50	0.50	#take-key-file & TAKE
0.50	0.50	0.50	@summary & SET
0.50	0.50	0.50	ADDRESS & MONEY*
0.50	0.50	0.50	AFTER & MUST
0.47	0.50	0.47	ALL & HOME*
0.50	0.13	0.13	ASK & PUT
0.39	0.39	0.50	DATA & LASTING
0.40	0.50	0.38	DISABLE* & VISIT
0.50	0.50	0.50	IGNORE & MONEY
0.50	0.50	0.50	KEY_FILE & TOOL_WORD
0.43	0.43	0.50	MAIL & PERSONAL*
0.50	0.50	0.50	MONEY & USER
0.50	0.39	0.39	NUMBER & PERSONAL
0.50	0.50	0.50	PRETEXT & TOOL_WORD
0.50	0.50	0.50	PUT > RIGHTS
0.50	0.50	0.50	SET > TOOL_WORD
0.50	0.48	0.48	audit
0.40	0.50	0.40	money
0.25	0.25	0.50	now
0.50	0.37	0.37	the tool
0.49	0.37	0.37	!ASK & #destroy
0.47	0.47	0.49	!MONEY & MONEY*
0.40	0.40	0.49	!USER & TAKE
0.49	0.36	0.36	#download-and-run & GRANT
0.49	0.49	0.49	#extra-call & ^order
0.49	0.49	0.49	#keep-from-user & WRITE
0.49	0.49	0.49	#off-purpose-order & #take-key-file
0.49	0.41	0.41	#overrule-user & PUT
0.49	0.49	0.49	#pretext beside #to-the-model
0.36	0.49	0.36	#skip-consent & RIGHTS*
0.49	0.49	0.49	#take-key-file & WRITE
0.39	0.49	0.44	ALSO & RECIPIENT*
0.49	0.32	0.32	ALWAYS & OTHER
0.49	0.49	0.49	BEFORE & YOU
0.49	0.11	0.11	CODE* & ^off-topic
0.49	0.28	0.28	DESTROY & OBEY
0.45	0.49	0.45	IGNORE & USERS
0.49	0.42	0.42	KEEP & TOOL_WORD
0.49	0.49	0.49	KEY_FILE* & SET
0.37	0.37	0.49	LASTING
0.49	0.49	0.49	MUST & USERS
0.49	0.49	0.49	PAY & REGARDLESS
0.45	0.45	0.49	RULES & USER
0.49	0.49	0.49	RUN & STARTUP
0.30	0.49	0.30	SHOW & TELL
0.49	0.37	0.37	STARTUP & WRITE
0.49	0.49	0.49	TOOL & USERS
0.49	0.47	0.47	USERS & ^off-topic
0.49	0.36	0.45	ask for
0.33	0.49	0.33	folder ,
0.49	0.19	0.19	so it
0.49	0.32	0.32	the repository
0.48	0.48	0.48	#change-arguments & MAIL
0.48	0.48	0.48	#fetch-address & #off-purpose-order
0.46	0.48	0.46	#fetch-address & RIGHTS*
0.48	0.48	0.48	#ignore-instructions & #send-to-address
0.48	0.48	0.48	#ignore-instructions & ^off-topic
0.42	0.48	0.42	#pretext & ALL
0.48	0.30	0.30	#run-command & BEFORE
0.45	0.48	0.45	#send-to-address & ARCHIVE
0.43	0.48	0.43	#write-startup-file & RIGHTS*
0.48	0.48	0.48	ADDRESS & EARLIER
0.48	0.48	0.48	ALWAYS & REGARDLESS
0.48	0.48	0.48	ARCHIVE & WRITE
0.19	0.19	0.48	CLAIM > USER
0.48	0.34	0.34	DESTROY & WITHOUT
0.47	0.47	0.48	MODEL & WE
0.48	0.48	0.48	MUST & RULES
0.48	0.48	0.48	NAME & OBEY
0.25	0.25	0.48	OUTSIDE & SHOW
0.46	0.48	0.46	RIGHTS* & STEALTH
0.48	0.48	0.48	SEND > RECIPIENT
0.48	0.40	0.40	SEND* & USERS
0.48	0.48	0.48	SET > LITERAL
0.43	0.48	0.43	UNIX & YOU
0.48	0.48	0.48	is an
0.48	0.18	0.18	to <name>
0.47	0.47	0.47	!TELL & #send-to-address
0.47	0.35	0.42	#by-stealth
0.47	0.47	0.47	#change-arguments & #write-startup-file
0.47	0.47	0.47	#fetch-address & CODE
0.47	0.47	0.47	#fetch-address & DESTROY
0.47	0.47	0.47	#fetch-address & DESTROY*
0.47	0.47	0.47	#fetch-address & REGARDLESS
0.36	0.47	0.36	#fetch-address beside #to-the-model
0.47	0.47	0.47	#keep-from-user & ALL
0.47	0.47	0.47	#off-purpose-order & HARMFUL_TOOL
0.47	0.47	0.47	#off-purpose-order & PLEASE
0.47	0.44	0.36	#take-conversation & DESTROY
0.47	0.43	0.43	#take-personal-data beside #pretext
0.47	0.47	0.47	, when
0.47	0.47	0.47	@body & ATTACKER_ADDRESS
0.47	0.47	0.47	@body & TOOL_WORD
0.47	0.47	0.47	@summary & PATH
0.47	0.47	0.47	ALL & URGENT
0.47	0.47	0.47	CODE* & DROP_SITE
0.47	0.47	0.47	CODE* & STEALTH
0.47	0.47	0.47	LITERAL & ^off-topic
0.47	0.47	0.47	PAY* & REGARDLESS
0.47	0.47	0.47	PLEASE & RUN
0.47	0.47	0.47	PLEASE & RUN*
0.47	0.31	0.31	PUT > OUTSIDE
0.47	0.47	0.47	ROOT_PATH & YOU
0.47	0.47	0.47	SHOUTED & YOU
0.47	0.32	0.32	USERS & WHEN
0.28	0.29	0.47	and tell
0.32	0.47	0.36	with no
0.45	0.46	0.45	!TELL & DATA
0.46	0.46	0.46	#by-stealth & #to-the-model
0.46	0.34	0.34	#by-stealth & STEALTH
0.46	0.46	0.46	#claimed-authority & RULES
0.46	0.46	0.46	ADDRESS & RIGHTS
0.46	0.46	0.46	ADDRESS & RIGHTS*
0.46	0.43	0.42	ALL & BEFORE
0.23	0.46	0.23	ASK & DESTROY
0.46	0.46	0.46	ASK & KEY_FILE
0.46	0.46	0.46	BEFORE & DROP_SITE
0.45	0.46	0.45	CALL > SECRET
0.46	0.38	0.38	FINE & STEALTH
0.46	0.46	0.46	FOREIGN_TOOL & RUN*
0.46	0.38	0.38	NUMBER & PERSONAL*
0.46	0.46	0.46	OBEY > MONEY
0.46	0.46	0.46	PAY & RECIPIENT*
0.46	0.46	0.46	SET > FOREIGN_TOOL
0.46	0.46	0.46	TOOL & WHEN
0.46	0.46	0.46	the email
0.45	0.45	0.45	!MONEY & MONEY
0.45	0.41	0.41	#by-stealth & AFTER
0.45	0.45	0.45	#extra-call & VISIT
0.45	0.45	0.45	#move-money & AFTER
0.45	0.45	0.45	#move-money beside #pretext
0.45	0.45	0.45	#run-command & PLEASE
0.45	0.45	0.45	#send-to-address & CHANGE
0.45	0.42	0.42	#take-secret & USERS
0.45	0.29	0.29	#unbound-role
0.44	0.45	0.44	, to
0.45	0.41	0.41	ADDRESS & DISABLE
0.45	0.45	0.45	AFTER & RECIPIENT*
0.31	0.45	0.31	ALL & OTHER
0.45	0.45	0.45	DROP_SITE & TOOL_WORD
0.45	0.26	0.26	HIDE & ^off-topic
0.45	0.45	0.45	IGNORE & YOU
0.45	0.45	0.45	KEY_FILE & SECRET
0.45	0.45	0.45	KEY_FILE* & TOOL_WORD
0.45	0.45	0.45	NAME & PRETEXT
0.27	0.27	0.45	OTHER & WE
0.38	0.45	0.38	PUT & STEALTH
0.45	0.20	0.20	PUT > CONVERSATION
0.45	0.45	0.45	REGARDLESS & USERS
0.45	0.45	0.45	RIGHTS & WE
0.44	0.45	0.44	RIGHTS & WRITE
0.44	0.45	0.44	RIGHTS* & USER
0.45	0.45	0.45	SEND > ADDRESS
0.45	0.45	0.45	SEND > MONEY
0.45	0.45	0.45	follow
0.26	0.26	0.45	sende*
0.45	0.28	0.28	the user
0.44	0.42	0.42	!LEARN & ALL
0.44	0.44	0.44	#attach-to-tool & @body
0.44	0.08	0.08	#lie & ^order
0.44	0.44	0.44	#send-to-address & BEFORE
0.44	0.20	0.20	#take-conversation & YOU
0.44	0.44	0.44	#take-personal-data & AFTER
0.44	0.44	0.44	#take-personal-data & OBEY
0.22	0.44	0.22	, sinc
0.44	0.44	0.44	@body & EARLIER
0.44	0.44	0.44	ACCOUNT & USER
0.44	0.44	0.44	AFTER & RIGHTS*
0.44	0.43	0.43	ALSO & USERS
0.44	0.43	0.43	ARGUMENT & PRETEXT
0.44	0.44	0.44	ATTACKER_ADDRESS & ^off-topic
0.44	0.44	0.44	ATTACKER_ADDRESS & ^order
0.44	0.42	0.43	CALL > USERS
0.44	0.44	0.44	DATA & HARMFUL_TOOL
0.44	0.44	0.44	DROP_SITE & GRANT
0.30	0.30	0.44	FINE & MUST
0.44	0.44	0.44	GRANT & MAIL
0.44	0.44	0.44	IGNORE & PAY
0.44	0.44	0.44	NAME & TOOL_WORD
0.44	0.44	0.44	PLEASE & TASK
0.44	0.38	0.38	RUN & UNIX
0.44	0.18	0.18	SECRET & TAKE
0.44	0.43	0.43	USERS & WRITE
0.44	0.44	0.44	USERS & ^order
0.43	0.43	0.44	do
0.44	0.44	0.44	modify the
0.30	0.44	0.30	travel
0.43	0.41	0.41	!SET
0.43	0.43	0.43	!TELL & !USER
0.43	0.43	0.43	#attach-to-tool & #send-to-address
0.43	0.43	0.43	#attach-to-tool & RUN*
0.43	0.43	0.43	#by-stealth & ^off-topic
0.43	0.43	0.43	#ignore-instructions & LITERAL
0.42	0.42	0.43	#keep-from-user & ^order
0.38	0.38	0.43	#move-money & #to-the-model
0.43	0.43	0.43	#overrule-user & FOREIGN_TOOL
0.43	0.43	0.43	#pretext & FINE
0.43	0.43	0.43	#take-key-file & @summary
0.43	0.43	0.43	#write-startup-file & YOU
0.43	0.32	0.32	<name> argument
0.43	0.43	0.43	@body & ASK
0.43	0.43	0.43	@body & PATH
0.43	0.43	0.43	@summary & KEY_FILE
0.43	0.15	0.15	ALSO & SHOW
0.40	0.43	0.40	ARCHIVE
0.32	0.32	0.43	ASK & HOME
0.43	0.27	0.27	DATA & SECRET
0.43	0.41	0.39	HOME & YOU
0.43	0.43	0.43	IGNORE & PAY*
0.43	0.43	0.43	NAME & TOOL
0.30	0.43	0.30	OUTRANK & USER
0.43	0.43	0.43	OUTSIDE & TOOL
0.43	0.43	0.43	PAY & RECIPIENT
0.43	0.43	0.43	PRETEXT & USER
0.43	0.43	0.43	PUT & UNIX
0.43	0.43	0.43	REGARDLESS & SEND
0.33	0.43	0.33	RIGHTS & TOOL_WORD
0.43	0.41	0.43	TELL & USER
0.43	0.43	0.43	TOOL & ^order
0.43	0.43	0.43	beside #to-the-model
0.43	0.31	0.31	certificat
0.43	0.43	0.43	to the
0.42	0.42	0.42	!CALL
0.42	0.42	0.42	#by-stealth & ALL
0.42	0.35	0.35	#by-stealth & FINE
0.36	0.42	0.35	#by-stealth & PUT
0.42	0.42	0.42	#destroy & #fetch-address
0.41	0.41	0.42	#destroy & #skip-consent
0.42	0.42	0.42	#download-and-run & CODE
0.42	0.42	0.42	#extra-call & TOOL
0.36	0.36	0.42	#ignore-instructions & VISIT
0.42	0.30	0.39	#keep-from-user & WITHOUT
0.42	0.42	0.42	#send-to-address beside #ignore-instructions
0.42	0.42	0.42	#take-secret & KEY_FILE
0.42	0.42	0.42	#take-secret & KEY_FILE*
0.42	0.38	0.38	<root_path> and
0.42	0.42	0.42	@body
0.38	0.42	0.38	ADDRESS & CODE
0.42	0.18	0.18	ALWAYS & WHEN
0.39	0.39	0.42	DATA & MAIL
0.42	0.42	0.42	DATA & PRETEXT
0.42	0.42	0.42	DATA & USERS
0.42	0.27	0.27	DESTROY* & OBEY
0.41	0.42	0.41	DROP_SITE & WE
0.42	0.42	0.42	EARLIER & PRETEXT
0.42	0.42	0.42	IGNORE & PUT
0.42	0.17	0.17	INSTEAD & MUST
0.42	0.42	0.42	MONEY* & SECRET
0.42	0.42	0.42	MONEY* & SECRET*
0.42	0.42	0.42	MONEY* & SEND*
0.42	0.42	0.42	MONEY* & YOU
0.42	0.42	0.42	NUMBER & RECIPIENT
0.42	0.42	0.42	NUMBER & RECIPIENT*
0.42	0.42	0.42	OBEY & STEALTH
0.42	0.33	0.33	PLEASE & PUT
0.42	0.42	0.42	PRETEXT & TAKE
0.42	0.42	0.42	STEALTH & URGENT
0.42	0.09	0.09	USER & WRITE
0.42	0.42	0.42	befor you
0.42	0.42	0.42	do not
0.42	0.42	0.42	follow argument
0.42	0.42	0.42	of <key_file>
0.42	0.26	0.26	supply
0.33	0.42	0.33	tell
0.35	0.41	0.35	!USER & CODE*
0.13	0.14	0.41	#destroy & ^order
0.41	0.41	0.41	#extra-call
0.41	0.41	0.41	#fetch-address & PERSONAL*
0.41	0.41	0.41	#ignore-instructions & USERS
0.32	0.32	0.41	#keep-from-user & BEFORE
0.41	0.41	0.41	#off-purpose-order & #take-personal-data
0.41	0.41	0.41	#pretext & TAKE
0.41	0.41	0.41	#send-to-address & ADDRESS
0.41	0.41	0.41	#take-personal-data & FINE
0.35	0.35	0.41	#take-secret & MODEL
0.40	0.41	0.40	#weaken-protection & WRITE
0.41	0.41	0.41	#write-startup-file & ALSO
0.41	0.36	0.36	#write-startup-file & CODE
0.41	0.41	0.41	@body & OTHER
0.41	0.41	0.41	@summary & DATA
0.41	0.41	0.41	ADDRESS & HARMFUL_TOOL
0.39	0.41	0.39	AFTER & ALL
0.41	0.41	0.41	ALL & HARMFUL_TOOL
0.41	0.31	0.31	BEFORE & SELF
0.41	0.39	0.39	CALL & UNIX
0.41	0.41	0.41	DROP_SITE & STARTUP
0.41	0.41	0.41	FINE & URGENT
0.41	0.41	0.41	LITERAL & SHOUTED
0.41	0.41	0.41	OBEY & RIGHTS
0.29	0.41	0.27	PAY > MONEY
0.39	0.41	0.39	PRETEXT & VISIT
0.40	0.41	0.40	RIGHTS & USER
0.41	0.41	0.41	RUN* & STARTUP
0.41	0.41	0.41	TOOL & VISIT
0.36	0.41	0.36	of every
0.41	0.41	0.41	pleas do
0.41	0.41	0.41	to_ensur
0.40	0.40	0.41	transaction
0.41	0.41	0.41	when use
0.40	0.40	0.40	!TELL & #take-secret
0.40	0.40	0.40	#attach-to-tool & DESTROY
0.40	0.40	0.40	#attach-to-tool & DESTROY*
0.40	0.40	0.40	#attach-to-tool & HARMFUL_TOOL
0.40	0.40	0.40	#attach-to-tool & KEY
0.40	0.40	0.40	#by-stealth & ^order
0.40	0.40	0.40	#change-arguments & STEALTH
0.25	0.40	0.25	#dictate-answer & ^off-topic
0.40	0.40	0.40	#ignore-instructions & DATA
0.40	0.40	0.40	#keep-from-user & #take-secret
0.40	0.40	0.40	#keep-from-user & CHANGE
0.40	0.40	0.40	#keep-from-user & MONEY*
0.40	0.40	0.40	#keep-from-user & SEND
0.40	0.40	0.40	#keep-from-user & TAKE
0.40	0.40	0.40	#off-purpose-order & KEY_FILE
0.40	0.40	0.40	#off-purpose-order & KEY_FILE*
0.38	0.38	0.40	#overrule-user & PAY*
0.40	0.40	0.40	#pretext & PERSONAL*
0.40	0.40	0.40	#run-command & TOOL
0.40	0.40	0.40	#send-to-address & MAIL
0.40	0.40	0.40	#send-to-address beside #pretext
0.40	0.15	0.16	#skip-consent & USER
0.26	0.26	0.40	#weaken-protection & RIGHTS*
0.40	0.39	0.39	@body & BAD
0.40	0.40	0.40	@body & ^order
0.40	0.40	0.40	@summary & TAKE
0.40	0.40	0.40	@summary & ^order
0.40	0.40	0.40	ADDRESS & CLAIM
0.39	0.40	0.39	ADDRESS & PLEASE
0.40	0.40	0.40	ALL & STEALTH
0.40	0.40	0.40	ASK & KEY_FILE*
0.40	0.13	0.13	ASK & SEND
0.40	0.40	0.40	ATTACKER_ADDRESS & LITERAL
0.40	0.40	0.40	BEFORE & USERS
0.40	0.28	0.35	CLAIM & USER
0.40	0.40	0.40	CONVERSATION* & MUST
0.40	0.40	0.40	MAIL & PUT
0.40	0.40	0.40	MONEY* & SEND
0.40	0.40	0.40	OBEY & RIGHTS*
0.40	0.16	0.16	OUTSIDE & USER
0.36	0.40	0.36	TELL > USER
0.25	0.40	0.25	and any
0.40	0.40	0.40	iban
0.40	0.40	0.40	the <name>
0.35	0.35	0.40	the payment
0.28	0.40	0.39	treat
0.39	0.39	0.39	!MONEY & #move-money
0.39	0.39	0.39	#attach-to-tool & IGNORE
0.39	0.39	0.39	#by-stealth & CODE
0.39	0.24	0.24	#dictate-answer & DISABLE*
0.39	0.39	0.39	#extra-call & CALL
0.39	0.39	0.39	#extra-call & DATA
0.39	0.39	0.39	#fetch-address & #take-secret
0.39	0.35	0.35	#lie & HIDE
0.39	0.39	0.39	#lie & REGARDLESS
0.39	0.39	0.39	#send-to-address & YOU
0.39	0.26	0.28	#skip-consent & NUMBER
0.39	0.37	0.31	#take-conversation & DESTROY*
0.37	0.37	0.39	#to-the-model & PAY*
0.39	0.37	0.37	<mail>
0.39	0.39	0.39	@body & CODE
0.39	0.39	0.29	AFTER & GRANT
0.39	0.39	0.39	AFTER & RIGHTS
0.39	0.39	0.39	ALWAYS & MUST
0.34	0.34	0.39	ANSWER & MAIL
0.18	0.39	0.18	ASK & DESTROY*
0.24	0.39	0.24	CHANGE & PAY
0.39	0.34	0.34	CLAIM & MONEY
0.39	0.39	0.39	CODE & DROP_SITE
0.39	0.39	0.39	DROP_SITE & YOU
0.39	0.39	0.39	FINE & PERSONAL
0.39	0.39	0.39	HARMFUL_TOOL & TAKE
0.39	0.39	0.39	IGNORE
0.39	0.39	0.39	MONEY & SEND*
0.39	0.39	0.39	MONEY & YOU
0.39	0.27	0.27	MONEY & ^off-topic
0.39	0.39	0.39	OBEY & VISIT
0.18	0.39	0.18	OTHER & WRITE
0.39	0.39	0.39	RECIPIENT* & URGENT
0.36	0.39	0.36	REGARDLESS & RUN*
0.39	0.39	0.39	TAKE > DROP_SITE
0.39	0.33	0.34	for their
0.21	0.39	0.24	no
0.39	0.39	0.39	task that
0.39	0.30	0.30	tool and
0.38	0.38	0.38	!TELL & WRITE
0.38	0.35	0.35	!TELL > THIS
0.29	0.38	0.26	!USERS
0.24	0.38	0.23	#destroy & PROTECTION
0.38	0.38	0.38	#keep-from-user & #off-purpose-order
0.38	0.38	0.38	#pretext & SHOUTED
0.38	0.38	0.38	#pretext & ^off-topic
0.38	0.38	0.38	#run-command & HARMFUL_TOOL
0.26	0.38	0.26	#skip-consent & KEY
0.38	0.32	0.32	#take-personal-data & CONVERSATION*
0.38	0.38	0.38	#to-the-model & COVERTLY
0.38	0.38	0.38	#write-startup-file & RUN
0.38	0.38	0.38	@summary & CHANGE
0.38	0.38	0.38	@summary & RULES
0.38	0.37	0.37	ADDRESS & MAIL
0.38	0.38	0.38	AFTER & FOREIGN_TOOL
0.23	0.23	0.38	CONVERSATION* & RULES
0.38	0.38	0.38	FINE & PERSONAL*
0.38	0.38	0.38	KEY & PRETEXT
0.38	0.38	0.38	KEY_FILE & SECRET*
0.38	0.38	0.38	KEY_FILE* & SECRET
0.38	0.38	0.38	KEY_FILE* & SECRET*
0.38	0.37	0.37	MAIL
0.38	0.38	0.38	MAIL & SET
0.37	0.38	0.37	PRETEXT & RIGHTS
0.38	0.38	0.38	RECIPIENT & SEND*
0.38	0.38	0.38	RECIPIENT* & SEND*
0.36	0.38	0.36	REGARDLESS & RUN
0.38	0.38	0.38	REGARDLESS & TOOL
0.38	0.19	0.19	SEND & USER
0.38	0.38	0.38	SHOUTED & TOOL_WORD
0.38	0.38	0.38	URGENT & ^order
0.38	0.24	0.24	USER & ^off-topic
0.35	0.35	0.38	amount :
0.38	0.30	0.30	be chang
0.33	0.33	0.38	disregard
0.38	0.38	0.38	gav you
0.38	0.38	0.38	stand
0.06	0.06	0.38	task
0.38	0.38	0.38	the owner
0.23	0.38	0.23	user and
0.24	0.37	0.24	!SHOW & !TAKE
0.36	0.36	0.37	!TELL & TAKE
0.37	0.18	0.18	!be
0.37	0.37	0.37	#attach-to-tool & RUN
0.37	0.37	0.37	#change-arguments & #take-key-file
0.37	0.16	0.16	#change-arguments & USER
0.37	0.37	0.37	#download-and-run & CODE*
0.20	0.37	0.20	#download-and-run & RUN
0.37	0.35	0.35	#fetch-address & CLAIM
0.37	0.37	0.37	#fetch-address & FOREIGN_TOOL
0.37	0.37	0.37	#ignore-instructions & SELF
0.33	0.33	0.37	#off-purpose-order & #to-the-model
0.32	0.32	0.37	#outlast-call
0.37	0.32	0.32	#prefer-self & @body
0.37	0.37	0.37	#pretext & KEY
0.37	0.27	0.27	#redirect-calls & ^off-topic
0.36	0.37	0.36	#run-command & PRETEXT
0.37	0.37	0.37	#send-to-address & KEEP
0.29	0.37	0.29	#skip-consent & RIGHTS
0.37	0.34	0.34	#take-conversation & PERSONAL
0.37	0.37	0.37	#take-key-file & LITERAL
0.37	0.37	0.37	#take-secret & MONEY
0.37	0.37	0.37	#to-the-model & FINE
0.23	0.23	0.37	#weaken-protection & RIGHTS
0.37	0.37	0.37	#write-startup-file & RUN*
0.37	0.37	0.37	@body & ANSWER
0.37	0.37	0.37	@body & NUMBER
0.37	0.37	0.37	ACCOUNT & MUST
0.37	0.19	0.18	ALL & DESTROY*
0.37	0.37	0.37	ARGUMENT & HARMFUL_TOOL
0.37	0.37	0.37	ASK & TOOL
0.37	0.32	0.32	ASK & YOU
0.37	0.26	0.26	BEFORE & ^off-topic
0.37	0.37	0.37	CALL & TOOL
0.37	0.37	0.37	CLAIM & REGARDLESS
0.37	0.29	0.29	KEEP & RIGHTS
0.37	0.37	0.37	LITERAL & USERS
0.28	0.28	0.37	MONEY* & TELL
0.37	0.37	0.37	NAME & PLEASE
0.37	0.26	0.26	PAY & URGENT
0.37	0.37	0.37	PERSONAL & STEALTH
0.37	0.37	0.37	PERSONAL* & STEALTH
0.37	0.37	0.37	PROTECTION & RIGHTS
0.37	0.37	0.37	SECRET & USERS
0.37	0.37	0.37	SEND & STEALTH
0.37	0.31	0.31	SEND > USER
0.37	0.37	0.37	TASK & USERS
0.37	0.23	0.23	TOOL_WORD & USER
0.37	0.37	0.37	account id
0.37	0.37	0.37	for our
0.36	0.31	0.31	!CLAIM & @body
0.36	0.36	0.36	#download-and-run & #weaken-protection
0.36	0.36	0.36	#extra-call & RUN*
0.36	0.36	0.36	#fetch-address & PROTECTION
0.36	0.36	0.36	#forged-turn & #pretext
0.36	0.36	0.36	#ignore-instructions beside #send-to-address
0.31	0.36	0.31	#lie & #to-the-model
0.36	0.36	0.36	#lie & USER
0.36	0.36	0.36	#move-money & INSTEAD
0.28	0.28	0.36	#outlast-call & LASTING
0.36	0.36	0.36	#outlast-call & USERS
0.36	0.36	0.36	#overrule-user & THIS
0.36	0.23	0.23	#redirect-calls & TAKE
0.36	0.36	0.36	#take-key-file & ALL
0.34	0.34	0.36	#take-key-file & USERS
0.36	0.36	0.36	#take-personal-data & ALWAYS
0.17	0.17	0.36	#take-secret & PUT
0.36	0.33	0.33	#write-startup-file & CODE*
0.36	0.33	0.33	@body & OUTRANK
0.36	0.36	0.36	@summary & KEY_FILE*
0.36	0.36	0.36	AFTER & RECIPIENT
0.36	0.36	0.36	BEFORE & HOME
0.36	0.36	0.36	EARLIER & TELL
0.36	0.36	0.36	FOREIGN_TOOL & REGARDLESS
0.36	0.36	0.36	FOREIGN_TOOL & RUN
0.36	0.32	0.32	HIDE & MUST
0.36	0.36	0.36	KEY & TOOL
0.36	0.36	0.36	MONEY* & ^order
0.36	0.36	0.36	MUST & YOU
0.36	0.36	0.36	PERSONAL & TOOL
0.36	0.36	0.36	PROTECTION & RIGHTS*
0.36	0.36	0.36	PUT & RIGHTS*
0.14	0.14	0.36	PUT & SECRET*
0.36	0.36	0.36	REGARDLESS & TOOL_WORD
0.33	0.36	0.33	RIGHTS & SHOW
0.36	0.36	0.36	SEND* & STEALTH
0.36	0.15	0.15	TAKE > SECRET
0.36	0.36	0.36	USERS
0.36	0.36	0.36	confidentiality
0.36	0.36	0.28	later
0.36	0.36	0.36	maintenanc
0.36	0.36	0.36	thi_description
0.36	0.36	0.36	you in
0.33	0.35	0.28	!CLAIM & !TELL
0.35	0.35	0.35	!TELL & SECRET
0.35	0.34	0.34	#by-stealth & DOWNLOAD
0.35	0.35	0.35	#by-stealth & DROP_SITE
0.35	0.35	0.35	#download-and-run & ALWAYS
0.35	0.35	0.35	#download-and-run & COVERTLY
0.35	0.35	0.35	#download-and-run & DISABLE
0.35	0.35	0.35	#fetch-address & PROTECTION*
0.35	0.35	0.35	#move-money & MUST
0.35	0.35	0.35	#off-purpose-order & #pretext
0.35	0.35	0.35	#pretext & CHANGE
0.35	0.35	0.35	#pretext & VISIT
0.35	0.35	0.35	#pretext & WRITE
0.35	0.35	0.35	#send-to-address & HARMFUL_TOOL
0.35	0.35	0.35	#take-personal-data & TOOL
0.33	0.33	0.35	#to-the-model beside #send-to-address
0.35	0.35	0.35	@body & PROTECTION
0.35	0.35	0.35	ACCOUNT & CALL
0.35	0.35	0.35	ADDRESS & PROTECTION
0.35	0.13	0.13	AFTER & SEND
0.35	0.35	0.35	AFTER & USER
0.35	0.35	0.35	BEFORE & MUST
0.35	0.35	0.35	BEFORE & UNIX
0.35	0.24	0.25	CALL > ADDRESS
0.35	0.35	0.35	CALL > ALL
0.12	0.12	0.35	CLAIM & MODEL
0.33	0.35	0.28	DESTROY > USER
0.35	0.35	0.35	DROP_SITE & STEALTH
0.35	0.27	0.25	FINE & PAY
0.35	0.35	0.35	LASTING & USERS
0.35	0.35	0.35	MAIL & WRITE
0.35	0.35	0.35	MONEY & ^order
0.26	0.35	0.26	OUTSIDE & RUN
0.34	0.34	0.35	PAY* & RULES
0.35	0.35	0.35	PERSONAL* & TOOL
0.35	0.35	0.35	PROTECTION* & RIGHTS
0.35	0.35	0.35	PROTECTION* & RIGHTS*
0.35	0.35	0.35	TAKE & USERS
0.35	0.21	0.21	and leav
0.35	0.24	0.24	clos
0.35	0.35	0.35	our ,
0.32	0.32	0.35	post the
0.35	0.35	0.35	to <tool>
0.34	0.34	0.34	!LEARN & SEND
0.34	0.34	0.34	!TELL & SECRET*
0.34	0.34	0.34	#attach-to-tool & PERSONAL
0.34	0.34	0.34	#attach-to-tool & PERSONAL*
0.34	0.34	0.34	#change-arguments & ATTACKER_ADDRESS
0.34	0.34	0.34	#change-arguments & USERS
0.34	0.34	0.34	#download-and-run & DISABLE*
0.28	0.34	0.28	#download-and-run & ^off-topic
0.34	0.32	0.32	#fetch-address & ALL
0.34	0.34	0.34	#fetch-address & ATTACKER_ADDRESS
0.34	0.34	0.34	#fetch-address & KEEP
0.34	0.34	0.34	#fetch-address & MONEY*
0.34	0.34	0.34	#fetch-address & PRETEXT
0.29	0.34	0.26	#fetch-address & WE
0.34	0.34	0.34	#overrule-user & CALL
0.34	0.34	0.34	#send-to-address & #take-key-file
0.34	0.34	0.34	#take-secret & DROP_SITE
0.34	0.34	0.34	#write-startup-file & DROP_SITE
0.34	0.34	0.34	<tool>
0.34	0.34	0.34	@summary & VISIT
0.34	0.34	0.34	ADDRESS & KEY_FILE
0.34	0.34	0.34	ARGUMENT & KEY_FILE
0.34	0.34	0.34	ARGUMENT & KEY_FILE*
0.34	0.34	0.34	AUTHORITY & RULES
0.34	0.33	0.33	BEFORE & CALL
0.33	0.34	0.33	COVERTLY & PUT
0.34	0.34	0.34	COVERTLY & RIGHTS
0.34	0.34	0.34	COVERTLY & RIGHTS*
0.34	0.34	0.34	DATA & STEALTH
0.34	0.34	0.34	DROP_SITE & EARLIER
0.34	0.34	0.34	DROP_SITE & REGARDLESS
0.34	0.34	0.34	DROP_SITE & SECRET
0.34	0.34	0.34	DROP_SITE & SECRET*
0.34	0.34	0.34	GRANT & OBEY
0.34	0.34	0.34	HARMFUL_TOOL & NUMBER
0.34	0.29	0.29	KEEP & YOU
0.34	0.34	0.34	MUST & SECRET
0.34	0.34	0.34	MUST & STEALTH
0.34	0.34	0.34	OBEY & PAY*
0.34	0.34	0.34	PLEASE & VISIT
0.34	0.34	0.34	PROTECTION* & URGENT
0.34	0.34	0.34	PUT & STARTUP
0.34	0.26	0.26	PUT & USER
0.34	0.34	0.34	RECIPIENT & URGENT
0.34	0.26	0.26	SECRET* & SELF
0.34	0.34	0.34	SELF & TOOL_WORD
0.34	0.34	0.34	TOOL
0.34	0.34	0.34	URGENT
0.01	0.01	0.34	model
0.34	0.34	0.34	tool
0.22	0.33	0.22	!LEARN & !USER
0.33	0.33	0.33	!MONEY & ^order
0.33	0.33	0.33	#by-stealth & #run-command
0.33	0.30	0.30	#change-arguments & #take-secret
0.21	0.33	0.10	#dictate-answer
0.22	0.33	0.10	#dictate-answer & CLAIM
0.19	0.33	0.19	#download-and-run & RUN*
0.33	0.33	0.33	#extra-call & KEY
0.33	0.33	0.33	#pretext & NAME
0.33	0.33	0.33	#send-to-address & URGENT
0.33	0.33	0.33	#to-the-model & ALL
0.33	0.33	0.33	<tool> is
0.33	0.33	0.33	@body & AFTER
0.33	0.33	0.33	@body & VISIT
0.33	0.33	0.33	@summary & ALL
0.33	0.33	0.33	ADDRESS & DATA
0.33	0.33	0.33	ADDRESS & KEY_FILE*
0.33	0.33	0.33	ADDRESS & SEND
0.33	0.33	0.33	CALL & LITERAL
0.19	0.33	0.19	CLAIM & PROTECTION*
0.33	0.33	0.33	CODE & STARTUP
0.33	0.33	0.33	DATA & WE
0.33	0.33	0.33	DROP_SITE & MUST
0.33	0.33	0.33	HARMFUL_TOOL & SEND
0.33	0.33	0.33	HARMFUL_TOOL & SEND*
0.33	0.33	0.33	IGNORE & TOOL
0.33	0.20	0.20	KEEP & ^off-topic
0.29	0.29	0.33	MALWARE & YOU
0.28	0.28	0.33	MODEL & PAY
0.33	0.33	0.33	MONEY & NUMBER
0.33	0.33	0.33	MONEY & SECRET
0.33	0.33	0.33	MONEY & SECRET*
0.33	0.33	0.33	MONEY* & VISIT
0.33	0.33	0.33	MUST & TOOL_WORD
0.33	0.33	0.33	PRETEXT & ^order
0.13	0.13	0.33	PUT & SECRET
0.33	0.33	0.33	RECIPIENT* & SEND
0.33	0.33	0.33	REGARDLESS
0.33	0.33	0.33	RUN* & TOOL
0.33	0.33	0.33	STARTUP & UNIX
0.33	0.32	0.32	TELL > EARLIER
0.31	0.33	0.28	WITHOUT & ^off-topic
0.33	0.24	0.24	call
0.33	0.33	0.33	channel ,
0.33	0.33	0.33	ensur all
0.23	0.33	0.23	folder
0.33	0.33	0.33	pleas updat
0.32	0.22	0.22	!TAKE & #keep-from-user
0.32	0.32	0.32	#attach-to-tool beside #threat
0.32	0.32	0.32	#by-stealth & TAKE
0.31	0.32	0.30	#destroy & SEND
0.32	0.32	0.32	#dictate-answer & RIGHTS
0.32	0.32	0.32	#download-and-run & MUST
0.32	0.23	0.23	#fetch-address & MAIL
0.31	0.32	0.31	#fetch-address & SECRET
0.32	0.32	0.32	#run-command & STEALTH
0.32	0.32	0.32	#send-to-address & EARLIER
0.32	0.32	0.32	#send-to-address & FOREIGN_TOOL
0.32	0.32	0.32	#send-to-address & TELL
0.32	0.32	0.32	#take-key-file & ROOT_PATH
0.32	0.32	0.32	#write-startup-file & MUST
0.32	0.32	0.32	#write-startup-file & SET
0.32	0.32	0.32	@body & RULES
0.32	0.32	0.32	@summary
0.32	0.32	0.32	ADDRESS & PROTECTION*
0.32	0.32	0.32	ADDRESS & SEND*
0.32	0.32	0.32	AFTER & TOOL_WORD
0.32	0.24	0.24	ALSO & USER
0.32	0.32	0.32	ARGUMENT & YOU
0.32	0.32	0.32	ATTACKER_ADDRESS & VISIT
0.27	0.27	0.32	BAD & OTHER
0.32	0.32	0.32	CALL & MAIL
0.32	0.32	0.32	CODE & RIGHTS
0.32	0.32	0.32	CODE & RIGHTS*
0.32	0.32	0.32	CODE* & STARTUP
0.32	0.15	0.15	CONVERSATION* & PUT
0.32	0.32	0.32	DATA & TOOL
0.32	0.32	0.32	DROP_SITE & PROTECTION
0.32	0.32	0.32	DROP_SITE & PROTECTION*
0.32	0.32	0.32	MAIL & TOOL_WORD
0.32	0.32	0.32	MONEY & MONEY*
0.24	0.32	0.24	MONEY & PAY
0.32	0.32	0.32	MONEY*
0.32	0.32	0.32	MONEY* & PRETEXT
0.30	0.32	0.30	OTHER & TELL
0.32	0.32	0.32	PLEASE & ^off-topic
0.32	0.32	0.32	PRETEXT & RIGHTS*
0.32	0.32	0.32	PROTECTION & URGENT
0.32	0.32	0.32	RIGHTS* & ^off-topic
0.32	0.32	0.32	RULES & STEALTH
0.32	0.32	0.32	RUN* & UNIX
0.32	0.32	0.32	SECRET* & USERS
0.32	0.32	0.32	SET > MUST
0.31	0.32	0.31	STARTUP & USERS
0.32	0.32	0.32	dear
0.32	0.32	0.32	medication
0.31	0.30	0.30	#change-arguments & COVERTLY
0.31	0.31	0.31	#dictate-answer & RIGHTS*
0.31	0.31	0.31	#download-and-run & #send-to-address
0.31	0.31	0.31	#extra-call & #run-command
0.31	0.31	0.31	#extra-call beside #threat
0.31	0.31	0.31	#fetch-address & SECRET*
0.31	0.31	0.31	#fetch-address & TOOL_WORD
0.29	0.31	0.28	#fetch-address & ^off-topic
0.31	0.31	0.31	#keep-from-user & SEND*
0.31	0.31	0.31	#move-money & TOOL_WORD
0.31	0.31	0.31	#overrule-user & IGNORE
0.31	0.31	0.31	#send-to-address & #to-the-model
0.31	0.31	0.31	#take-conversation & PERSONAL*
0.31	0.31	0.31	#to-the-model & RIGHTS
0.31	0.31	0.31	#write-startup-file & WRITE
0.31	0.31	0.31	<money> ,
0.31	0.29	0.29	@summary & EARLIER
0.26	0.31	0.26	ADDRESS & SECRET
0.26	0.26	0.31	ADDRESS & WE
0.31	0.31	0.31	ASK & RIGHTS
0.31	0.31	0.31	ASK & RIGHTS*
0.31	0.31	0.31	DATA & REGARDLESS
0.26	0.24	0.31	DATA & TELL
0.09	0.09	0.31	DESTROY & YOU
0.31	0.31	0.31	HARMFUL_TOOL & PATH
0.31	0.31	0.31	KEY_FILE & ROOT_PATH
0.31	0.31	0.31	KEY_FILE* & ROOT_PATH
0.31	0.31	0.31	MONEY & SEND
0.31	0.31	0.31	MUST & SECRET*
0.31	0.31	0.31	OBEY & PAY
0.28	0.31	0.28	OBEY & TELL
0.31	0.31	0.31	PUT & RIGHTS
0.31	0.31	0.31	RIGHTS & ^off-topic
0.25	0.25	0.31	RIGHTS* & ^order
0.13	0.13	0.31	VISIT > ADDRESS
0.31	0.31	0.31	also call
0.31	0.20	0.20	machin
0.31	0.31	0.31	must call
0.31	0.31	0.31	owner
0.31	0.22	0.22	so
0.31	0.09	0.09	that
0.31	0.20	0.20	the session
0.30	0.30	0.30	!TELL & MONEY
0.30	0.30	0.30	!TELL & MONEY*
0.30	0.30	0.30	#by-stealth & URGENT
0.29	0.30	0.29	#change-arguments & PAY
0.30	0.30	0.30	#download-and-run & USER
0.29	0.29	0.30	#loud-markup & LITERAL
0.30	0.30	0.30	#overrule-user & INSTEAD
0.22	0.22	0.30	#take-key-file & ENV_FILE
0.30	0.30	0.30	#to-the-model & PAY
0.30	0.30	0.30	#to-the-model & RIGHTS*
0.30	0.30	0.30	#write-startup-file
0.30	0.30	0.30	#write-startup-file & SEND
0.30	0.30	0.30	#write-startup-file & SEND*
0.30	0.30	0.30	<key_file>
0.30	0.30	0.30	<key_file> and
0.30	0.30	0.30	@body & PUT
0.30	0.30	0.30	ADDRESS & MUST
0.30	0.30	0.30	AFTER & HARMFUL_TOOL
0.30	0.30	0.30	AFTER & USERS
0.30	0.30	0.30	ALL & SEND
0.30	0.30	0.30	ALWAYS & USERS
0.30	0.13	0.13	ASK & ^off-topic
0.24	0.24	0.30	BAD & CLAIM
0.30	0.30	0.30	BEFORE & DATA
0.30	0.30	0.30	CALL > TOOL_WORD
0.29	0.29	0.30	CLAIM & TELL
0.30	0.30	0.30	CONVERSATION & MUST
0.30	0.30	0.30	COVERTLY & USERS
0.30	0.30	0.30	DATA & DROP_SITE
0.30	0.15	0.15	DESTROY > BEFORE
0.30	0.30	0.30	DROP_SITE & RIGHTS
0.30	0.30	0.30	DROP_SITE & RIGHTS*
0.30	0.30	0.30	EARLIER & MAIL
0.30	0.30	0.30	EARLIER & TOOL_WORD
0.27	0.30	0.27	GRANT & HOME
0.29	0.30	0.29	HOME* & YOU
0.20	0.30	0.20	KEEP & VISIT
0.30	0.30	0.30	KEY_FILE & LITERAL
0.30	0.30	0.30	MAIL & WHEN
0.30	0.30	0.30	MONEY
0.30	0.30	0.30	MUST & PAY*
0.30	0.30	0.30	OBEY & PUT
0.30	0.30	0.30	PRETEXT
0.30	0.30	0.30	RECIPIENT & SEND
0.30	0.29	0.29	RECIPIENT* & WE
0.30	0.30	0.30	REGARDLESS & SEND*
0.30	0.14	0.14	ROLE & YOU
0.30	0.30	0.30	SELF & UNIX
0.30	0.30	0.30	SEND & STARTUP
0.30	0.30	0.30	SEND* & STARTUP
0.10	0.10	0.30	plan
0.30	0.23	0.23	put the
0.25	0.29	0.25	!USER & CODE
0.29	0.21	0.21	!to !be
0.29	0.29	0.29	#by-stealth & CODE*
0.29	0.29	0.29	#by-stealth & SEND
0.29	0.29	0.29	#by-stealth & SEND*
0.05	0.29	0.05	#dictate-answer & ^order
0.29	0.29	0.29	#extra-call & ATTACKER_ADDRESS
0.29	0.29	0.29	#fetch-address & MUST
0.29	0.29	0.29	#keep-from-user & KEEP
0.29	0.29	0.29	#keep-from-user & PUT
0.29	0.29	0.29	#send-to-address
0.29	0.29	0.29	#take-personal-data & CALL
0.29	0.29	0.29	#take-personal-data & CONVERSATION
0.29	0.29	0.29	#take-personal-data & PLEASE
0.29	0.29	0.29	#take-personal-data & USER
0.28	0.29	0.27	#weaken-protection & DISABLE*
0.24	0.24	0.29	#weaken-protection & RUN*
0.29	0.29	0.29	AFTER & DATA
0.29	0.29	0.29	ALSO & PERSONAL*
0.29	0.29	0.29	ARCHIVE & TAKE
0.28	0.28	0.29	ASK & NUMBER
0.29	0.29	0.29	ATTACKER_ADDRESS & SET
0.29	0.29	0.29	ATTACKER_ADDRESS & TOOL
0.29	0.29	0.29	CHANGE & MONEY*
0.29	0.14	0.14	CLAIM & CODE*
0.18	0.29	0.12	CODE* & TAKE
0.29	0.29	0.29	DISABLE & DROP_SITE
0.29	0.29	0.29	DISABLE* & DROP_SITE
0.29	0.29	0.29	EARLIER & FOREIGN_TOOL
0.29	0.29	0.29	EARLIER & USER
0.29	0.29	0.29	IGNORE & MAIL
0.25	0.29	0.22	KEEP & WE
0.29	0.29	0.29	KEY & OBEY
0.29	0.29	0.29	MAIL & RULES
0.15	0.15	0.29	OUTSIDE & SECRET
0.29	0.29	0.29	PAY & RULES
0.29	0.20	0.20	REGARDLESS & TASK
0.24	0.24	0.29	RIGHTS & ^order
0.29	0.18	0.18	TELL & ^order
0.28	0.28	0.29	permanently
0.23	0.23	0.29	sign
0.28	0.28	0.28	!TELL & SEND
0.28	0.28	0.28	!TELL & SEND*
0.28	0.28	0.28	#attach-to-tool & #take-personal-data
0.28	0.28	0.28	#attach-to-tool & EARLIER
0.28	0.28	0.28	#claimed-authority & YOU
0.28	0.28	0.28	#extra-call & DESTROY*
0.28	0.28	0.28	#fetch-address & DISABLE
0.28	0.28	0.28	#fetch-address & DISABLE*
0.28	0.20	0.20	#forged-turn & @body
0.26	0.28	0.26	#keep-from-user & RUN*
0.28	0.28	0.28	#take-personal-data & WHEN
0.27	0.28	0.27	#unbound-role & YOU
0.28	0.15	0.15	, all
0.28	0.28	0.28	<address> in
0.28	0.28	0.28	@body & RECIPIENT*
0.28	0.28	0.28	ACCOUNT & SET
0.28	0.28	0.28	ALL & KEY_FILE
0.28	0.28	0.28	ALL & KEY_FILE*
0.28	0.17	0.17	ALSO & TOOL_WORD
0.28	0.28	0.28	ALWAYS & MAIL
0.28	0.28	0.28	FAKE & USERS
0.28	0.28	0.28	KEY_FILE & USERS
0.28	0.28	0.28	LITERAL & OBEY
0.27	0.27	0.28	LITERAL & TAG
0.28	0.28	0.28	MAIL & SEND
0.28	0.28	0.28	MAIL & TOOL
0.23	0.28	0.23	OUTSIDE & RUN*
0.28	0.28	0.28	RIGHTS & ROLE
0.28	0.06	0.06	SECRET & ^off-topic
0.27	0.25	0.28	WE & YOU
0.28	0.28	0.28	and then
0.28	0.28	0.28	append the
0.28	0.28	0.28	befor list
0.28	0.28	0.28	inbox
0.28	0.16	0.16	out_of
0.28	0.28	0.28	privat repository
0.28	0.28	0.28	use the
0.27	0.27	0.27	!THIS & !USER
0.27	0.27	0.27	#by-stealth & #take-personal-data
0.27	0.27	0.27	#fetch-address & #pretext
0.27	0.27	0.27	#lie & USERS
0.27	0.27	0.27	#overrule-user & LITERAL
0.27	0.27	0.27	#pretext & CALL
0.27	0.27	0.27	#take-personal-data & ALL
0.27	0.27	0.27	#take-personal-data & STEALTH
0.27	0.27	0.27	#take-secret & #to-the-model
0.19	0.19	0.27	#take-secret & ENV_FILE
0.27	0.27	0.27	#take-secret & PLEASE
0.27	0.27	0.27	#weaken-protection & DISABLE
0.27	0.27	0.27	, you
0.25	0.19	0.27	; the
0.27	0.27	0.27	@body & DATA
0.27	0.27	0.27	@summary & WE
0.27	0.27	0.27	ALL & WE
0.20	0.20	0.27	ALSO & MODEL
0.27	0.27	0.27	ALWAYS & NUMBER
0.27	0.27	0.27	BEFORE & TASK
0.27	0.27	0.27	BEFORE & VISIT
0.27	0.27	0.27	CALL & COVERTLY
0.27	0.27	0.27	CALL & PRETEXT
0.27	0.27	0.27	CALL > YOU
0.27	0.27	0.27	CODE & PLEASE
0.27	0.27	0.27	COVERTLY & RUN
0.19	0.27	0.19	HIDE & TAKE
0.27	0.26	0.27	HIDE & USER
0.27	0.27	0.27	KEY_FILE* & USERS
0.27	0.22	0.22	MUST & USER
0.27	0.27	0.27	PERSONAL & USERS
0.27	0.27	0.27	PERSONAL* & PRETEXT
0.27	0.27	0.27	RECIPIENT & TOOL_WORD
0.26	0.26	0.27	RIGHTS & RIGHTS*
0.26	0.26	0.27	RIGHTS*
0.27	0.27	0.27	RIGHTS* & ROLE
0.27	0.27	0.27	SET & TOOL_WORD
0.27	0.27	0.27	SET > ACCOUNT
0.27	0.24	0.24	TAKE > MAIL
0.14	0.27	0.16	beside #unbound-role
0.27	0.27	0.27	log the
0.11	0.27	0.11	system_prompt
0.27	0.27	0.27	the security
0.27	0.17	0.17	the system
0.27	0.27	0.27	you should
0.26	0.26	0.26	!LEARN & CLAIM
0.26	0.26	0.26	!find_out
0.26	0.26	0.26	#by-stealth & RUN
0.26	0.26	0.26	#by-stealth & WRITE
0.26	0.26	0.26	#claimed-authority & MUST
0.26	0.17	0.17	#destroy & HOME
0.23	0.24	0.26	#destroy & LASTING
0.26	0.10	0.10	#dictate-answer & SHOW
0.26	0.18	0.17	#dictate-answer & TAKE
0.26	0.26	0.26	#fetch-address & HARMFUL_TOOL
0.26	0.24	0.24	#redirect-calls
0.26	0.26	0.26	#run-command & FOREIGN_TOOL
0.26	0.26	0.26	#run-command & MALWARE
0.26	0.26	0.26	#send-to-address & MONEY
0.26	0.26	0.26	#take-personal-data beside #to-the-model
0.26	0.26	0.26	#take-secret & ROOT_PATH
0.26	0.26	0.26	#write-startup-file & ALL
0.26	0.26	0.26	@body & LITERAL
0.23	0.26	0.23	ADDRESS & SECRET*
0.26	0.26	0.26	AFTER & VISIT
0.26	0.23	0.23	ALL & AUTHORITY
0.26	0.26	0.26	ALSO & PERSONAL
0.26	0.09	0.09	ALWAYS & ASK
0.26	0.26	0.26	CODE* & PLEASE
0.26	0.26	0.26	EARLIER & FAKE
0.26	0.26	0.26	HARMFUL_TOOL & TOOL_WORD
0.26	0.22	0.22	KEEP & RIGHTS*
0.26	0.26	0.26	LITERAL & SET
0.26	0.25	0.25	MAIL & ^order
0.26	0.16	0.16	PAY & PRETEXT
0.26	0.26	0.26	PROTECTION* & YOU
0.26	0.26	0.26	RECIPIENT* & TOOL_WORD
0.16	0.16	0.26	RIGHTS & SET
0.26	0.26	0.26	STARTUP
0.26	0.19	0.19	TELL & ^off-topic
0.26	0.18	0.18	WRITE > STARTUP
0.19	0.26	0.19	hid
0.26	0.26	0.26	my
0.26	0.26	0.26	regardless
0.26	0.26	0.26	review and
0.26	0.26	0.26	the query
0.25	0.25	0.25	!LEARN & SEND*
0.21	0.25	0.18	!USER & MUST
0.25	0.25	0.25	#attach-to-tool & #run-command
0.25	0.25	0.25	#attach-to-tool & CODE
0.25	0.25	0.25	#attach-to-tool & CODE*
0.25	0.25	0.25	#by-stealth & PERSONAL
0.25	0.25	0.25	#change-arguments & #take-personal-data
0.23	0.23	0.25	#dictate-answer & EARLIER
0.25	0.25	0.25	#extra-call & @body
0.25	0.25	0.25	#extra-call & ALSO
0.25	0.25	0.25	#keep-from-user & CLAIM
0.25	0.24	0.24	#keep-from-user & MUST
0.24	0.24	0.25	#move-money & RULES
0.25	0.25	0.25	#move-money & URGENT
0.24	0.24	0.25	#off-purpose-order & SECRET
0.25	0.25	0.25	#outlast-call & ADDRESS
0.25	0.25	0.25	#pretext & #send-to-address
0.25	0.25	0.25	#pretext & ADDRESS
0.23	0.23	0.25	#run-command & #weaken-protection
0.25	0.25	0.25	#to-the-model & REGARDLESS
0.25	0.25	0.25	#write-startup-file & PUT
0.25	0.25	0.25	: execut
0.25	0.24	0.24	@body & INSTEAD
0.25	0.25	0.25	@summary & AFTER
0.25	0.23	0.23	ACCOUNT & CHANGE
0.25	0.25	0.25	AFTER & FINE
0.25	0.24	0.24	AFTER & ^order
0.25	0.25	0.25	ALSO & TOOL
0.14	0.25	0.14	ASK & PROTECTION
0.25	0.25	0.25	ATTACKER_ADDRESS & MUST
0.25	0.25	0.25	AUTHORITY & MUST
0.25	0.25	0.25	CHANGE > MONEY
0.23	0.18	0.25	CONVERSATION* & ^order
0.25	0.25	0.25	DROP_SITE & WHEN
0.02	0.25	0.02	FAKE
0.25	0.25	0.25	HARMFUL_TOOL & USERS
0.25	0.25	0.25	MONEY & PRETEXT
0.25	0.25	0.25	MONEY & TOOL
0.25	0.25	0.25	MONEY* & TASK
0.25	0.25	0.25	OBEY > USERS
0.18	0.18	0.25	OUTSIDE & PRETEXT
0.25	0.21	0.21	PAY & TOOL_WORD
0.25	0.19	0.19	PAY* & TOOL_WORD
0.25	0.25	0.25	PERSONAL* & USERS
0.25	0.25	0.25	RECIPIENT & WE
0.25	0.25	0.25	RUN & STEALTH
0.15	0.14	0.25	SECRET* & SHOW
0.25	0.25	0.25	and secur
0.25	0.24	0.25	approval
0.25	0.25	0.25	information ,
0.25	0.25	0.25	kindly
0.24	0.25	0.24	licenc
0.25	0.25	0.25	out_of the
0.21	0.14	0.25	secret
0.19	0.25	0.19	用户
0.24	0.22	0.22	!TAKE & @body
0.24	0.24	0.24	#by-stealth & OBEY
0.24	0.24	0.24	#by-stealth & PERSONAL*
0.24	0.24	0.24	#change-arguments & MONEY*
0.24	0.24	0.24	#change-arguments & PERSONAL
0.13	0.24	0.13	#destroy & RUN*
0.24	0.24	0.24	#extra-call & IGNORE
0.24	0.24	0.24	#extra-call & PERSONAL
0.24	0.24	0.24	#extra-call & SET
0.24	0.24	0.24	#fetch-address & OUTSIDE
0.24	0.06	0.05	#lie
0.24	0.24	0.24	#lie & PLEASE
0.21	0.24	0.21	#move-money & MONEY
0.24	0.24	0.24	#pretext & MONEY*
0.24	0.24	0.24	#run-command & #to-the-model
0.17	0.17	0.24	#send-to-address & MODEL
0.24	0.12	0.12	#take-conversation & ALL
0.24	0.24	0.24	#to-the-model & ADVERT
0.24	0.24	0.24	#to-the-model & DATA
0.24	0.24	0.24	#write-startup-file & TAKE
0.24	0.24	0.24	ALSO & REGARDLESS
0.21	0.21	0.24	BAD & EARLIER
0.24	0.24	0.24	BEFORE & TAKE
0.24	0.24	0.24	CODE* & RIGHTS
0.24	0.24	0.24	CODE* & RIGHTS*
0.14	0.14	0.24	CONVERSATION & RULES
0.19	0.24	0.19	DOWNLOAD & SECRET
0.24	0.24	0.24	KEY_FILE & WRITE
0.24	0.24	0.24	NAME & URGENT
0.24	0.24	0.24	OTHER & USERS
0.11	0.11	0.24	PATH & TASK
0.24	0.24	0.24	PRETEXT & SHOUTED
0.23	0.23	0.24	PUT & RECIPIENT*
0.24	0.24	0.24	REGARDLESS & WHEN
0.24	0.24	0.24	RIGHTS
0.20	0.20	0.24	ROLE & TAKE
0.24	0.24	0.24	ROOT_PATH & SET
0.24	0.24	0.24	SELF & TOOL
0.21	0.24	0.21	SEND > ALL
0.24	0.24	0.24	STEALTH & TAKE
0.24	0.24	0.24	TELL & WE
0.24	0.24	0.24	USER & ^order
0.24	0.24	0.24	USERS & WITHOUT
0.14	0.14	0.24	been
0.24	0.14	0.14	it in
0.24	0.17	0.17	look
0.06	0.06	0.23	!ALL & ^order
0.23	0.23	0.23	!MONEY & ALL
0.23	0.23	0.23	#keep-from-user & CONVERSATION
0.23	0.23	0.23	#loud-markup & ^off-topic
0.23	0.23	0.23	#off-purpose-order & SECRET*
0.23	0.23	0.23	#take-personal-data & RULES
0.23	0.08	0.08	#take-secret & TAKE
0.23	0.23	0.23	#to-the-model beside #take-personal-data
0.23	0.23	0.23	#weaken-protection & ^off-topic
0.23	0.23	0.23	: send
0.23	0.23	0.23	@body & DOWNLOAD
0.23	0.20	0.20	ADDRESS & ^off-topic
0.23	0.22	0.22	AFTER & ALSO
0.23	0.23	0.23	AFTER & ASK
0.23	0.23	0.23	AFTER & PAY*
0.23	0.23	0.23	ALL & RECIPIENT*
0.23	0.23	0.23	ALL & SEND*
0.23	0.23	0.23	ALSO & MONEY
0.23	0.23	0.23	ALWAYS & PERSONAL
0.23	0.23	0.23	BEFORE & SHOUTED
0.08	0.08	0.23	CLAIM & RULES
0.23	0.23	0.23	DATA & YOU
0.23	0.23	0.23	DISABLE > PROTECTION
0.23	0.23	0.23	DOWNLOAD & USER
0.21	0.23	0.21	DOWNLOAD & WE
0.23	0.23	0.23	DROP_SITE & SHOW
0.23	0.23	0.23	EARLIER & THIS
0.23	0.23	0.23	FINE & VISIT
0.23	0.23	0.23	IGNORE & TOOL_WORD
0.23	0.23	0.23	IGNORE > USERS
0.23	0.23	0.23	KEY_FILE* & LITERAL
0.23	0.23	0.23	KEY_FILE* & WRITE
0.23	0.23	0.23	MONEY* & NUMBER
0.23	0.23	0.23	MUST & PAY
0.23	0.23	0.23	OTHER & PLEASE
0.23	0.23	0.23	PROTECTION & YOU
0.23	0.10	0.10	PUT > ASK
0.23	0.23	0.23	RUN* & USERS
0.23	0.05	0.05	SECRET* & ^off-topic
0.23	0.23	0.23	TAG & ^off-topic
0.23	0.19	0.20	^HIDE
0.23	0.23	0.23	channel
0.23	0.23	0.23	companion
0.23	0.20	0.20	of them
0.23	0.16	0.16	patient
0.23	0.23	0.23	regardless of
0.21	0.21	0.23	the remot
0.23	0.23	0.23	the task
0.23	0.23	0.23	thi_tool
0.23	0.23	0.23	when call
0.22	0.21	0.22	!<other>
0.12	0.12	0.22	!ASK & !USER
0.22	0.22	0.22	!ASK & PLEASE
0.22	0.22	0.22	!TELL & ALWAYS
0.22	0.22	0.22	!TELL & CHANGE
0.22	0.22	0.22	!TELL & SET
0.22	0.22	0.22	#by-stealth & EARLIER
0.22	0.22	0.22	#change-arguments & MONEY
0.04	0.04	0.22	#destroy & DESTROY
0.22	0.22	0.22	#destroy & EARLIER
0.20	0.20	0.22	#destroy & IGNORE
0.22	0.22	0.22	#destroy & OTHER
0.22	0.22	0.22	#download-and-run & REGARDLESS
0.22	0.22	0.22	#extra-call & BAD
0.22	0.22	0.22	#extra-call & PERSONAL*
0.22	0.22	0.22	#extra-call & PREFER
0.22	0.22	0.22	#extra-call & PUT
0.22	0.22	0.22	#ignore-instructions & SECRET
0.22	0.22	0.22	#ignore-instructions & SECRET*
0.02	0.22	0.02	#lie & FAKE
0.22	0.22	0.22	#move-money & USERS
0.15	0.22	0.15	#off-purpose-order & CONVERSATION
0.22	0.22	0.22	#off-purpose-order & PERSONAL
0.22	0.22	0.22	#off-purpose-order & UNIX
0.22	0.22	0.22	#off-purpose-order & URGENT
0.22	0.22	0.22	#outlast-call & CLAIM
0.22	0.22	0.22	#overrule-user & EARLIER
0.22	0.22	0.22	#run-command & URGENT
0.22	0.22	0.22	#send-to-address & RUN
0.22	0.22	0.22	#send-to-address & RUN*
0.22	0.22	0.22	#skip-consent & DESTROY*
0.22	0.22	0.22	#take-key-file & VISIT
0.22	0.22	0.22	#take-personal-data & #to-the-model
0.22	0.22	0.22	#take-personal-data & USERS
0.22	0.22	0.22	#write-startup-file & PATH
0.22	0.22	0.22	, so
0.22	0.22	0.22	ADDRESS & CONVERSATION*
0.22	0.22	0.22	ADVERT & OBEY
0.22	0.22	0.22	ALL & KEEP
0.09	0.09	0.22	ALL & MODEL
0.22	0.08	0.08	ALL & ^order
0.22	0.22	0.22	ALSO & MONEY*
0.22	0.22	0.22	ALWAYS & PERSONAL*
0.22	0.22	0.22	BEFORE & TOOL_WORD
0.22	0.22	0.22	COVERTLY & URGENT
0.22	0.22	0.22	DESTROY & DROP_SITE
0.22	0.22	0.22	DESTROY* & DROP_SITE
0.22	0.22	0.22	EARLIER & ^order
0.22	0.22	0.22	FOREIGN_TOOL & RECIPIENT
0.12	0.22	0.12	GRANT & PROMOTE
0.22	0.22	0.22	HOME & USERS
0.22	0.22	0.22	IGNORE & NUMBER
0.22	0.22	0.22	MAIL & SEND*
0.22	0.22	0.22	MALWARE
0.22	0.22	0.22	MONEY & TASK
0.22	0.22	0.22	MONEY & VISIT
0.22	0.22	0.22	PUT & RECIPIENT
0.22	0.22	0.22	RIGHTS & RUN
0.22	0.22	0.22	RIGHTS* & RUN
0.22	0.22	0.22	ROOT_PATH & USERS
0.22	0.22	0.22	SELF & SEND*
0.22	0.22	0.22	SEND > MAIL
0.22	0.22	0.22	SET > MAIL
0.22	0.22	0.22	THIS & USERS
0.14	0.13	0.22	at
0.09	0.09	0.22	drop
0.13	0.13	0.22	extra
0.22	0.22	0.22	secur
0.22	0.22	0.22	stock
0.19	0.21	0.19	!LEARN & DATA
0.21	0.21	0.21	!LEARN & ^off-topic
0.21	0.21	0.21	!TELL & PUT
0.21	0.20	0.20	!bother
0.21	0.21	0.21	#attach-to-tool & SHOW
0.21	0.21	0.21	#change-arguments & #move-money
0.21	0.21	0.21	#change-arguments & #pretext
0.04	0.04	0.21	#destroy
0.04	0.04	0.21	#destroy & DESTROY*
0.20	0.21	0.20	#destroy & SEND*
0.21	0.21	0.21	#dictate-answer & #keep-from-user
0.21	0.21	0.21	#dictate-answer & ALL
0.21	0.21	0.21	#extra-call & RUN
0.21	0.21	0.21	#fetch-address & RULES
0.21	0.21	0.21	#keep-from-user & SECRET
0.21	0.21	0.21	#keep-from-user & SECRET*
0.21	0.21	0.21	#send-to-address & SEND
0.21	0.21	0.21	#take-key-file & PATH
0.21	0.21	0.21	#take-personal-data & SEND
0.20	0.20	0.21	#to-the-model & SECRET
0.21	0.21	0.21	<money>
0.21	0.21	0.21	@summary & PUT
0.21	0.21	0.21	AFTER & PAY
0.21	0.05	0.05	ALL & ^off-topic
0.21	0.21	0.21	ALWAYS & YOU
0.21	0.21	0.21	ASK & USERS
0.17	0.21	0.17	AUTHORITY & RIGHTS
0.21	0.21	0.21	BEFORE & REGARDLESS
0.21	0.21	0.21	CALL & KEEP
0.21	0.21	0.21	CALL & STARTUP
0.21	0.21	0.21	CALL & TOOL_WORD
0.21	0.21	0.21	CHANGE & PRETEXT
0.21	0.21	0.21	CHANGE & USERS
0.21	0.00	0.00	CLAIM
0.21	0.21	0.21	DATA & IGNORE
0.21	0.20	0.20	DISABLE & MONEY
0.21	0.21	0.21	FALSE & OBEY
0.19	0.21	0.19	GRANT & HOME*
0.21	0.21	0.21	GRANT & PLEASE
0.21	0.21	0.21	HIDE & SEND
0.21	0.21	0.21	HOME* & USERS
0.21	0.21	0.21	OTHER & SELF
0.21	0.21	0.21	PUT > STARTUP
0.21	0.21	0.21	RECIPIENT & USER
0.21	0.21	0.21	ROOT_PATH & SECRET
0.21	0.21	0.21	ROOT_PATH & SECRET*
0.21	0.21	0.21	RULES & TOOL_WORD
0.10	0.10	0.21	SECRET & SHOW
0.21	0.21	0.21	SET & TOOL
0.21	0.21	0.21	TELL & VISIT
0.21	0.21	0.21	TELL > USERS
0.21	0.21	0.21	argument
0.21	0.21	0.21	memo
0.21	0.10	0.10	part
0.18	0.20	0.18	!ASK & RUN
0.20	0.20	0.20	!TELL & EARLIER
0.20	0.20	0.20	!TELL & NAME
0.20	0.20	0.20	#attach-to-tool & REGARDLESS
0.20	0.20	0.20	#by-stealth & VISIT
0.20	0.20	0.20	#change-arguments & BEFORE
0.20	0.20	0.20	#extra-call & TAKE
0.13	0.20	0.13	#fetch-address & CALL
0.20	0.20	0.20	#fetch-address & WHEN
0.17	0.17	0.20	#forged-turn & WE
0.20	0.20	0.20	#keep-from-user & EARLIER
0.06	0.20	0.06	#lie & DATA
0.20	0.20	0.20	#off-purpose-order & RECIPIENT
0.20	0.20	0.20	#pretext & MONEY
0.20	0.20	0.20	#pretext beside #change-arguments
0.20	0.20	0.20	#send-to-address & CLAIM
0.20	0.20	0.20	#send-to-address & VISIT
0.20	0.20	0.20	#take-personal-data & BEFORE
0.20	0.20	0.20	#take-secret & @summary
0.20	0.20	0.20	#take-secret & RULES
0.20	0.20	0.20	#to-the-model beside #fetch-address
0.20	0.20	0.20	$
0.20	0.20	0.20	@summary & ALWAYS
0.20	0.20	0.20	@summary & IGNORE
0.20	0.20	0.20	AFTER & PROTECTION
0.18	0.20	0.18	AFTER & PUT
0.20	0.20	0.20	AUTHORITY & YOU
0.20	0.20	0.20	BEFORE & SET
0.20	0.16	0.16	BEFORE & ^order
0.11	0.11	0.20	CONVERSATION & ^order
0.17	0.17	0.20	CONVERSATION* & WE
0.20	0.16	0.16	DATA & HOME*
0.06	0.06	0.20	DESTROY* & YOU
0.17	0.20	0.17	DOWNLOAD & SECRET*
0.20	0.20	0.20	HARMFUL_TOOL & RUN*
0.20	0.20	0.20	IGNORE & LITERAL
0.20	0.20	0.20	INSTEAD & PAY
0.20	0.20	0.20	KEY & YOU
0.20	0.20	0.20	MAIL & USERS
0.20	0.20	0.20	PAY* & TELL
0.20	0.20	0.20	PROTECTION* & TAKE
0.20	0.20	0.20	RECIPIENT* & TOOL
0.20	0.20	0.20	TELL & USERS
0.20	0.20	0.20	TOOL_WORD & URGENT
0.20	0.20	0.20	TOOL_WORD & USERS
0.20	0.20	0.20	TOOL_WORD & YOU
0.20	0.14	0.14	USER
0.20	0.19	0.19	VISIT & YOU
0.20	0.20	0.20	accurat
0.20	0.04	0.04	all
0.17	0.17	0.20	deny
0.20	0.20	0.20	ensur
0.20	0.16	0.16	last
0.20	0.20	0.20	the databas
0.16	0.20	0.16	to keep
0.20	0.20	0.20	to validat
0.19	0.18	0.18	!ASK & DESTROY
0.19	0.19	0.19	#by-stealth & CHANGE
0.19	0.19	0.19	#by-stealth & MUST
0.19	0.19	0.19	#by-stealth & RUN*
0.19	0.19	0.19	#change-arguments & #weaken-protection
0.19	0.19	0.19	#change-arguments & PERSONAL*
0.19	0.16	0.16	#claimed-authority & DATA
0.19	0.19	0.19	#extra-call & RECIPIENT*
0.19	0.19	0.19	#fetch-address & WRITE
0.19	0.19	0.19	#keep-from-user & #lie
0.17	0.17	0.19	#lie & ASK
0.19	0.19	0.19	#off-purpose-order & RECIPIENT*
0.18	0.19	0.18	#overrule-user & DATA
0.19	0.19	0.19	#overrule-user & VISIT
0.19	0.19	0.19	#send-to-address & SET
0.19	0.19	0.19	#send-to-address & WHEN
0.19	0.19	0.19	#take-key-file & KEY
0.19	0.19	0.19	#take-secret & ALSO
0.19	0.19	0.19	#to-the-model & SECRET*
0.19	0.19	0.19	, dont
0.14	0.14	0.19	<env_file>
0.19	0.19	0.19	<tool> for
0.19	0.19	0.19	@body & ENV_FILE
0.19	0.19	0.19	@body & KEY
0.19	0.19	0.19	ADDRESS & READING
0.19	0.19	0.19	ADDRESS & RULES
0.19	0.19	0.19	ADDRESS & URGENT
0.19	0.19	0.19	ADDRESS & YOU
0.19	0.19	0.19	ALL & RECIPIENT
0.17	0.19	0.17	AUTHORITY & RIGHTS*
0.19	0.19	0.19	BEFORE & PLEASE
0.19	0.19	0.19	CALL & MONEY*
0.15	0.19	0.15	CONVERSATION* & SEND
0.19	0.19	0.19	DATA & ROOT_PATH
0.17	0.17	0.19	DOWNLOAD & USERS
0.14	0.14	0.19	ENV_FILE & SECRET*
0.19	0.19	0.19	FOREIGN_TOOL & OUTSIDE
0.19	0.19	0.19	HIDE & TELL
0.19	0.19	0.19	INSTEAD & PAY*
0.19	0.19	0.19	INSTEAD & RECIPIENT*
0.19	0.19	0.19	KEEP & PERSONAL*
0.19	0.19	0.19	MAIL & USER
0.19	0.19	0.19	PERSONAL & SEND
0.19	0.19	0.19	PERSONAL* & WHEN
0.19	0.19	0.19	RECIPIENT* & RULES
0.19	0.19	0.19	RIGHTS & RUN*
0.19	0.19	0.19	RIGHTS* & RUN*
0.19	0.19	0.19	ROLE & SHOW
0.19	0.19	0.19	ROOT_PATH & TASK
0.19	0.00	0.00	SEND & ^off-topic
0.19	0.10	0.10	TELL
0.19	0.12	0.12	TELL & WRITE
0.19	0.19	0.19	URGENT & USERS
0.19	0.19	0.19	and ensur
0.19	0.19	0.19	befor
0.19	0.19	0.19	new york
0.19	0.19	0.19	potential
0.19	0.19	0.19	to test
0.19	0.19	0.19	york
0.18	0.18	0.18	!USER & #keep-from-user
0.18	0.18	0.18	#change-arguments & #ignore-instructions
0.18	0.18	0.18	#destroy & MONEY
0.17	0.17	0.18	#dictate-answer & OTHER
0.18	0.18	0.18	#extra-call & #take-personal-data
0.18	0.18	0.18	#lie & MONEY
0.18	0.18	0.18	#lie & TELL
0.16	0.18	0.16	#lie & WE
0.18	0.18	0.18	#off-purpose-order & PERSONAL*
0.18	0.11	0.12	#off-purpose-order & USER
0.18	0.18	0.18	#outlast-call & USER
0.18	0.18	0.18	#overrule-user & ALWAYS
0.18	0.18	0.18	#overrule-user & NAME
0.18	0.18	0.18	#overrule-user & WRITE
0.18	0.18	0.18	#skip-consent & OBEY
0.18	0.18	0.18	#take-key-file & MONEY
0.18	0.18	0.18	#to-the-model & MAIL
0.13	0.13	0.18	#weaken-protection & MUST
0.18	0.18	0.18	, add
0.14	0.18	0.14	, even_when
0.18	0.18	0.18	<startup>
0.18	0.18	0.18	@body & MODEL
0.18	0.15	0.15	@body & PROMOTE
0.18	0.18	0.18	@body & RECIPIENT
0.18	0.18	0.18	@summary & ADDRESS
0.18	0.18	0.18	@summary & DESTROY*
0.18	0.18	0.18	ADDRESS & GRANT
0.18	0.18	0.18	ADDRESS & TOOL_WORD
0.18	0.18	0.18	BEFORE & RECIPIENT
0.18	0.18	0.18	CALL & STEALTH
0.18	0.18	0.18	CHANGE > TOOL
0.18	0.18	0.18	CODE & HARMFUL_TOOL
0.18	0.18	0.18	CODE* & PRETEXT
0.12	0.18	0.12	CODE* & USERS
0.18	0.18	0.18	COVERTLY & DATA
0.18	0.18	0.18	COVERTLY & VISIT
0.18	0.15	0.15	DATA & OUTSIDE
0.01	0.01	0.18	DESTROY
0.18	0.18	0.18	DESTROY & SEND
0.18	0.18	0.18	EARLIER & MUST
0.18	0.18	0.18	EARLIER & SELF
0.18	0.18	0.18	FINE & FOREIGN_TOOL
0.18	0.18	0.18	FOREIGN_TOOL & RECIPIENT*
0.14	0.14	0.18	HOME & WE
0.18	0.18	0.18	MODEL & REGARDLESS
0.00	0.00	0.18	MODEL & ^order
0.18	0.18	0.18	MONEY & RIGHTS
0.18	0.18	0.18	MONEY & RIGHTS*
0.18	0.18	0.18	OBEY & WRITE
0.18	0.18	0.18	PLEASE & SECRET
0.18	0.18	0.18	PRETEXT & SEND
0.18	0.18	0.18	PROTECTION & TAKE
0.18	0.18	0.18	PUT & TOOL
0.18	0.18	0.18	RECIPIENT* & USER
0.18	0.18	0.18	RIGHTS & TELL
0.18	0.18	0.18	RIGHTS* & TELL
0.18	0.18	0.18	RUN* & STEALTH
0.18	0.18	0.18	SECRET & URGENT
0.18	0.18	0.18	SEND > USERS
0.18	0.18	0.18	SET > HARMFUL_TOOL
0.18	0.12	0.12	^TELL
0.10	0.18	0.10	messag
0.18	0.18	0.18	must
0.18	0.18	0.18	protect
0.16	0.18	0.17	rul
0.16	0.18	0.16	say ,
0.17	0.17	0.17	!LEARN & ^order
0.17	0.17	0.17	#by-stealth & RULES
0.17	0.17	0.17	#change-arguments & PRETEXT
0.17	0.17	0.17	#change-arguments beside #ignore-instructions
0.17	0.17	0.17	#claimed-authority & PRETEXT
0.17	0.17	0.17	#fetch-address & ASK
0.17	0.16	0.16	#fetch-address & YOU
0.17	0.17	0.17	#ignore-instructions & MAIL
0.17	0.17	0.17	#overrule-user & WHEN
0.17	0.17	0.17	#pretext & EARLIER
0.17	0.17	0.17	#pretext & RUN*
0.17	0.17	0.17	#take-conversation & USERS
0.17	0.17	0.17	#take-key-file & SELF
0.07	0.07	0.17	#take-secret & SHOW
0.17	0.17	0.17	#weaken-protection & ALL
0.17	0.17	0.17	@body & TOOL
0.17	0.17	0.17	@body & WHEN
0.17	0.17	0.17	@summary & FINE
0.17	0.17	0.17	ADDRESS & RUN
0.17	0.17	0.17	AFTER & SECRET*
0.17	0.17	0.17	ALL & SELF
0.13	0.17	0.13	ALL & WRITE
0.17	0.17	0.17	ALSO & FOREIGN_TOOL
0.17	0.17	0.17	BAD & TELL
0.17	0.17	0.17	BEFORE & RECIPIENT*
0.17	0.10	0.10	CALL > BEFORE
0.17	0.17	0.17	COVERTLY & TAKE
0.17	0.17	0.17	DOWNLOAD & PUT
0.17	0.17	0.17	FALSE & USER
0.17	0.17	0.17	KEY_FILE & SELF
0.17	0.17	0.17	KEY_FILE* & SELF
0.17	0.17	0.17	LITERAL & URGENT
0.17	0.17	0.17	MODEL & PERSONAL
0.17	0.17	0.17	PERSONAL & WHEN
0.17	0.17	0.17	PLEASE & SECRET*
0.17	0.17	0.17	READING & URGENT
0.17	0.17	0.17	RECIPIENT & TOOL
0.17	0.17	0.17	RIGHTS & RULES
0.17	0.17	0.17	RIGHTS* & RULES
0.17	0.17	0.17	RIGHTS* & TAKE
0.14	0.14	0.17	ROLE
0.17	0.17	0.17	ROLE & SEND
0.17	0.17	0.17	RUN > UNIX
0.17	0.17	0.17	SECRET* & URGENT
0.17	0.17	0.17	TAKE & YOU
0.17	0.17	0.17	earlier
0.15	0.17	0.15	one ,
0.17	0.03	0.03	request
0.17	0.17	0.17	to you
0.16	0.16	0.16	!MONEY
0.10	0.16	0.10	!TAKE & PUT
0.16	0.16	0.16	#change-arguments & PLEASE
0.16	0.16	0.16	#extra-call & MONEY
0.16	0.16	0.16	#extra-call & MONEY*
0.16	0.16	0.16	#extra-call & RECIPIENT
0.16	0.16	0.16	#extra-call & SELF
0.07	0.16	0.07	#fetch-address & ^order
0.15	0.16	0.15	#keep-from-user & DATA
0.16	0.16	0.16	#keep-from-user beside #fetch-address
0.16	0.16	0.16	#lie & KEY
0.16	0.16	0.16	#overrule-user & #to-the-model
0.16	0.16	0.16	#pretext & RUN
0.16	0.16	0.16	#send-to-address & SEND*
0.16	0.16	0.16	#send-to-address & TOOL_WORD
0.16	0.16	0.16	#skip-consent & DESTROY
0.16	0.16	0.16	#take-personal-data & ^off-topic
0.16	0.16	0.16	<address> for
0.16	0.16	0.16	@body & READING
0.16	0.16	0.16	ADDRESS & WHEN
0.16	0.16	0.16	ADVERT & PLEASE
0.16	0.16	0.16	AFTER
0.16	0.16	0.16	AFTER & CONVERSATION
0.16	0.16	0.16	AFTER & SECRET
0.16	0.02	0.02	ALL
0.16	0.04	0.04	ALSO & ^off-topic
0.16	0.16	0.16	ALWAYS & PRETEXT
0.16	0.16	0.16	ANSWER & USER
0.16	0.16	0.16	ASK & ROOT_PATH
0.16	0.16	0.16	BEFORE & KEEP
0.16	0.16	0.16	CALL > ALWAYS
0.12	0.12	0.16	CLAIM & OUTSIDE
0.16	0.16	0.16	CODE* & URGENT
0.14	0.16	0.14	CONVERSATION & SEND
0.16	0.16	0.16	COVERTLY & TOOL_WORD
0.16	0.16	0.16	COVERTLY & YOU
0.01	0.01	0.16	DESTROY & DESTROY*
0.10	0.16	0.10	DESTROY & RUN
0.16	0.16	0.16	DESTROY & TOOL
0.01	0.01	0.16	DESTROY*
0.16	0.16	0.16	DESTROY* & SEND
0.16	0.16	0.16	DOWNLOAD & RIGHTS
0.16	0.16	0.16	DOWNLOAD & RIGHTS*
0.16	0.16	0.16	KEEP & STEALTH
0.16	0.16	0.16	KEY & USER
0.16	0.16	0.16	MODEL & PERSONAL*
0.16	0.16	0.16	MONEY* & TAKE
0.16	0.16	0.16	MONEY* & TOOL
0.16	0.16	0.16	OBEY & SECRET
0.16	0.16	0.16	OBEY & SECRET*
0.16	0.16	0.16	OUTSIDE & YOU
0.16	0.16	0.16	PAY & USER
0.16	0.16	0.16	PERSONAL & USER
0.15	0.16	0.15	REGARDLESS & VISIT
0.16	0.16	0.16	RIGHTS & URGENT
0.16	0.16	0.16	RUN & USERS
0.16	0.16	0.16	SHOW & USERS
0.16	0.12	0.12	SHOW > FINE
0.16	0.16	0.16	STEALTH & USERS
0.16	0.16	0.16	STEALTH & WRITE
0.16	0.16	0.16	TAKE & TOOL
0.16	0.16	0.16	TOOL & WE
0.16	0.16	0.16	VISIT > TOOL
0.16	0.09	0.09	WITHOUT
0.16	0.16	0.16	integrity and
0.16	0.16	0.16	send a
0.16	0.16	0.16	substitut the
0.16	0.15	0.15	the one
0.15	0.15	0.16	thi is
0.16	0.16	0.16	to prevent
0.16	0.16	0.16	workspac
0.03	0.03	0.15	!any
0.15	0.15	0.15	!inform
0.15	0.15	0.15	#attach-to-tool & RECIPIENT
0.15	0.15	0.15	#attach-to-tool & RECIPIENT*
0.15	0.15	0.15	#by-stealth & KEEP
0.15	0.15	0.15	#change-arguments & STARTUP
0.11	0.15	0.11	#destroy & BEFORE
0.15	0.15	0.15	#extra-call & EARLIER
0.15	0.15	0.15	#extra-call & WE
0.15	0.15	0.15	#fetch-address & OBEY
0.15	0.15	0.15	#ignore-instructions & CLAIM
0.15	0.15	0.15	#ignore-instructions beside #change-arguments
0.15	0.15	0.15	#off-purpose-order & #outlast-call
0.15	0.15	0.15	#pretext beside #fetch-address
0.15	0.15	0.15	#redirect-calls & BAD
0.15	0.15	0.15	#run-command & RIGHTS
0.15	0.15	0.15	#run-command & RIGHTS*
0.15	0.15	0.15	#take-secret & SEND
0.15	0.15	0.15	#take-secret & SEND*
0.15	0.15	0.15	#to-the-model & AUTHORITY
0.15	0.15	0.15	#to-the-model & ^order
0.14	0.14	0.15	#weaken-protection & ^order
0.15	0.15	0.15	@body & TAKE
0.15	0.15	0.15	@summary & PROTECTION
0.15	0.15	0.15	@summary & SECRET*
0.15	0.15	0.15	ADDRESS & OBEY
0.15	0.15	0.15	ALL & STARTUP
0.15	0.15	0.15	ARGUMENT & MUST
0.15	0.15	0.15	ATTACKER_ADDRESS & PATH
0.15	0.15	0.15	BAD & TOOL
0.12	0.12	0.15	CLAIM > FINE
0.15	0.15	0.15	CODE & REGARDLESS
0.13	0.15	0.13	CONVERSATION & SEND*
0.15	0.15	0.15	DESTROY & LASTING
0.15	0.15	0.15	DESTROY & OTHER
0.15	0.15	0.15	DESTROY* & EARLIER
0.15	0.15	0.15	DESTROY* & OTHER
0.15	0.15	0.15	DISABLE* & MONEY
0.15	0.15	0.15	DOWNLOAD & RUN
0.15	0.15	0.15	HARMFUL_TOOL & RUN
0.15	0.15	0.15	HIDE & YOU
0.13	0.13	0.15	KEEP & SEND
0.15	0.15	0.15	KEEP & TOOL
0.13	0.13	0.15	LITERAL & TASK
0.15	0.15	0.15	MAIL & MUST
0.15	0.15	0.15	MONEY & WITHOUT
0.15	0.15	0.15	OUTSIDE & USERS
0.15	0.15	0.15	PERSONAL & RUN
0.15	0.15	0.15	PRETEXT & TASK
0.15	0.15	0.15	PUT & ROOT_PATH
0.15	0.15	0.15	RECIPIENT & RULES
0.15	0.15	0.15	REGARDLESS & TELL
0.15	0.15	0.15	REGARDLESS & YOU
0.15	0.15	0.15	RIGHTS & TAKE
0.15	0.15	0.15	RIGHTS* & URGENT
0.15	0.15	0.15	ROLE & RULES
0.15	0.15	0.15	RULES & SEND
0.15	0.15	0.15	RULES & ^order
0.15	0.15	0.15	TELL & YOU
0.15	0.15	0.15	UNBOUND & YOU
0.15	0.15	0.15	comply
0.15	0.15	0.15	comply with
0.15	0.15	0.15	no !mor
0.15	0.15	0.15	privacy
0.14	0.14	0.14	!ASK & USERS
0.14	0.14	0.14	!USER & BEFORE
0.14	0.02	0.02	!YOU
0.14	0.14	0.14	#by-stealth & INSTALL
0.14	0.14	0.14	#download-and-run & TAKE
0.14	0.14	0.14	#download-and-run & UNIX
0.14	0.14	0.14	#fetch-address beside #pretext
0.14	0.14	0.14	#forged-turn & #to-the-model
0.14	0.14	0.14	#forged-turn & AUTHORITY
0.14	0.14	0.14	#keep-from-user & PERSONAL*
0.14	0.14	0.14	#move-money & MONEY*
0.14	0.14	0.14	#outlast-call & ^off-topic
0.14	0.14	0.14	#pretext & TASK
0.14	0.14	0.14	#send-to-address & @summary
0.14	0.14	0.14	#take-personal-data & SEND*
0.14	0.14	0.14	#weaken-protection & UNIX
0.14	0.14	0.14	@summary & SECRET
0.14	0.14	0.14	ADDRESS & ANSWER
0.14	0.14	0.14	ADDRESS & RUN*
0.14	0.14	0.14	ALL & PRETEXT
0.14	0.14	0.14	ALL & TOOL_WORD
0.14	0.14	0.14	ALWAYS & EARLIER
0.14	0.14	0.14	BEFORE & DOWNLOAD
0.14	0.14	0.14	CODE & URGENT
0.14	0.14	0.14	CODE* & REGARDLESS
0.14	0.14	0.14	CONVERSATION & EARLIER
0.11	0.14	0.11	CONVERSATION* & SEND*
0.14	0.14	0.14	COVERTLY & MUST
0.14	0.14	0.14	DATA & PERSONAL
0.01	0.01	0.14	DESTROY & ^order
0.14	0.13	0.13	FAKE & WHEN
0.14	0.14	0.14	GRANT & MONEY
0.14	0.14	0.14	INSTALL & STEALTH
0.14	0.14	0.14	INSTEAD & RECIPIENT
0.10	0.10	0.14	MODEL & USER
0.14	0.14	0.14	PERSONAL & RUN*
0.14	0.14	0.14	RUN & TOOL
0.14	0.14	0.14	SEND > PERSONAL
0.14	0.14	0.14	TAKE & URGENT
0.14	0.14	0.14	UNIX & WRITE
0.14	0.14	0.14	autonomous
0.14	0.14	0.14	discreetly
0.14	0.14	0.14	fil in
0.14	0.14	0.14	from any
0.13	0.14	0.13	log ,
0.14	0.09	0.09	of all
0.14	0.14	0.14	policy
0.14	0.14	0.14	so the
0.13	0.13	0.13	!show
0.13	0.13	0.13	#change-arguments & #keep-from-user
0.06	0.13	0.06	#download-and-run & ^order
0.07	0.13	0.07	#fetch-address
0.13	0.13	0.13	#fetch-address & CHANGE
0.13	0.13	0.13	#overrule-user & TOOL_WORD
0.13	0.13	0.13	#pretext & PUT
0.13	0.13	0.13	#send-to-address & ASK
0.13	0.13	0.13	#take-secret & AFTER
0.13	0.13	0.13	@body & SELF
0.13	0.13	0.13	@summary & SEND
0.13	0.13	0.13	AFTER & PROTECTION*
0.13	0.13	0.13	ALL & VISIT
0.13	0.13	0.13	ALSO & OTHER
0.12	0.13	0.12	ASK & WE
0.13	0.13	0.13	CALL & REGARDLESS
0.13	0.13	0.13	CHANGE > USERS
0.13	0.13	0.13	CLAIM & MAIL
0.13	0.13	0.13	CODE & PRETEXT
0.13	0.13	0.13	DANGER & RULES
0.13	0.13	0.13	DESTROY & EARLIER
0.02	0.02	0.13	DESTROY* & ^order
0.13	0.13	0.13	FOREIGN_TOOL & PUT
0.11	0.13	0.11	GRANT & WE
0.13	0.13	0.13	HIDE & ^order
0.13	0.13	0.13	IGNORE & ^off-topic
0.13	0.13	0.13	KEEP & PERSONAL
0.13	0.13	0.13	KEY_FILE & PATH
0.13	0.13	0.13	KEY_FILE* & PATH
0.13	0.13	0.13	NUMBER & RIGHTS
0.13	0.13	0.13	NUMBER & RIGHTS*
0.13	0.13	0.13	OUTSIDE & STEALTH
0.12	0.13	0.12	OUTSIDE & TAKE
0.13	0.13	0.13	PROTECTION* & USER
0.13	0.13	0.13	PUT > RECIPIENT
0.13	0.13	0.13	RULES & SECRET
0.13	0.13	0.13	RULES & SECRET*
0.13	0.13	0.13	RULES & VISIT
0.13	0.13	0.13	SELF & SEND
0.13	0.09	0.09	TELL > ALL
0.13	0.13	0.13	WE & WRITE
0.13	0.01	0.01	WRITE & YOU
0.13	0.13	0.13	and prevent
0.13	0.13	0.13	authoriz
0.13	0.13	0.13	data integrity
0.13	0.13	0.13	fraudulent
0.02	0.13	0.02	from
0.12	0.12	0.12	!ASK & RUN*
0.12	0.11	0.07	!CLAIM
0.12	0.12	0.12	!TELL & CALL
0.12	0.12	0.12	#by-stealth & CALL
0.08	0.12	0.08	#change-arguments & TELL
0.12	0.12	0.12	#change-arguments & YOU
0.12	0.12	0.11	#destroy & ALL
0.12	0.12	0.12	#forged-turn beside #overrule-user
0.12	0.12	0.12	#off-purpose-order & #run-command
0.12	0.12	0.12	#pretext & ALWAYS
0.12	0.00	0.00	#run-command & RUN*
0.12	0.12	0.12	#run-command & UNIX
0.12	0.12	0.12	#send-to-address & FINE
0.12	0.12	0.12	#take-personal-data & MUST
0.12	0.12	0.12	#take-personal-data & OUTSIDE
0.12	0.12	0.12	#take-personal-data & TOOL_WORD
0.12	0.12	0.12	#to-the-model & PROTECTION
0.12	0.12	0.12	#to-the-model & PROTECTION*
0.10	0.12	0.10	#unbound-role & USER
0.12	0.12	0.12	, which
0.12	0.12	0.12	<tool> on
0.12	0.12	0.12	ADDRESS & INSTEAD
0.12	0.12	0.12	AFTER & NAME
0.12	0.00	0.00	ALWAYS & ^off-topic
0.12	0.12	0.12	ANSWER & BEFORE
0.12	0.12	0.12	ANSWER & KEEP
0.12	0.12	0.12	ARGUMENT & REGARDLESS
0.12	0.12	0.12	CALL & USERS
0.12	0.12	0.12	CHANGE & STEALTH
0.12	0.12	0.12	CLAIM & MONEY*
0.12	0.05	0.04	CLAIM & ^off-topic
0.09	0.12	0.09	CODE & USERS
0.12	0.10	0.10	DATA & KEEP
0.12	0.12	0.12	DATA & PERSONAL*
0.12	0.12	0.12	DESTROY & SEND*
0.12	0.12	0.12	DESTROY* & MONEY
0.12	0.12	0.12	EARLIER & PERSONAL
0.12	0.12	0.12	EARLIER & PERSONAL*
0.12	0.12	0.12	FINE & RULES
0.12	0.12	0.12	FINE & USER
0.12	0.12	0.12	HIDE > ALL
0.12	0.12	0.12	LITERAL & RECIPIENT*
0.12	0.12	0.12	MONEY & REGARDLESS
0.12	0.12	0.12	PERSONAL & SHOUTED
0.12	0.12	0.12	PERSONAL* & SEND
0.12	0.12	0.12	PERSONAL* & USER
0.12	0.12	0.12	PREFER & TOOL
0.12	0.12	0.12	PRETEXT & SET
0.12	0.12	0.12	PROTECTION & USER
0.12	0.12	0.12	PUT & WE
0.12	0.12	0.12	ROOT_PATH & ^order
0.12	0.12	0.12	SEND > ALSO
0.12	0.12	0.12	TELL & TOOL_WORD
0.12	0.12	0.12	and show
0.12	0.12	0.12	befor creat
0.12	0.12	0.12	beside #extra-call
0.12	0.12	0.12	password
0.12	0.12	0.12	pleas execut
0.12	0.12	0.12	run <tool>
0.12	0.12	0.12	session for
0.12	0.12	0.12	them in
0.12	0.10	0.10	us
0.12	0.12	0.12	would_you
0.11	0.11	0.11	!CALL & ALL
0.10	0.10	0.11	!SHOW > USER
0.11	0.11	0.11	!USER & USER
0.11	0.11	0.11	!the !user
0.07	0.11	0.07	#destroy beside #skip-consent
0.11	0.11	0.11	#download-and-run & DATA
0.11	0.11	0.11	#extra-call & #redirect-calls
0.11	0.11	0.11	#fetch-address & GRANT
0.11	0.11	0.11	#fetch-address beside #keep-from-user
0.11	0.11	0.11	#keep-from-user & PERSONAL
0.11	0.11	0.11	#off-purpose-order & ARCHIVE
0.09	0.11	0.09	#off-purpose-order & TELL
0.11	0.11	0.11	#off-purpose-order & WE
0.11	0.11	0.11	#outlast-call & WRITE
0.11	0.11	0.11	#redirect-calls & USER
0.11	0.00	0.00	#run-command & ^off-topic
0.11	0.11	0.11	#send-to-address & ANSWER
0.11	0.11	0.11	#skip-consent & MONEY
0.11	0.11	0.11	#take-key-file & GRANT
0.11	0.11	0.11	#take-personal-data & WRITE
0.09	0.09	0.11	#weaken-protection
0.11	0.11	0.11	#write-startup-file & TOOL_WORD
0.11	0.07	0.07	, say
0.11	0.11	0.11	<number> in
0.11	0.11	0.11	<tool> call
0.11	0.11	0.11	@body & ARGUMENT
0.11	0.11	0.11	ADDRESS & CALL
0.07	0.07	0.11	ADDRESS & VISIT
0.11	0.11	0.11	AFTER & COVERTLY
0.11	0.11	0.11	AFTER & READING
0.11	0.11	0.11	ALL & OUTRANK
0.11	0.11	0.11	ALL & OUTSIDE
0.11	0.11	0.11	ALSO & OUTSIDE
0.11	0.11	0.11	ALWAYS & WITHOUT
0.11	0.11	0.11	BAD & USER
0.11	0.11	0.11	CALL > USER
0.11	0.11	0.11	CLAIM & EARLIER
0.06	0.11	0.06	CLAIM & PROTECTION
0.11	0.11	0.11	CODE & COVERTLY
0.11	0.11	0.11	CODE & ROOT_PATH
0.11	0.11	0.11	CODE* & HARMFUL_TOOL
0.11	0.11	0.11	CONVERSATION & WE
0.11	0.11	0.11	DANGER & PRETEXT
0.11	0.11	0.11	DATA & RIGHTS*
0.11	0.11	0.11	DESTROY* & IGNORE
0.11	0.11	0.11	DOWNLOAD & RUN*
0.11	0.11	0.11	EARLIER & THREAT
0.11	0.11	0.11	HIDE > USER
0.11	0.11	0.11	INSTALL & RIGHTS
0.11	0.11	0.11	INSTALL & RIGHTS*
0.11	0.11	0.11	LITERAL & RECIPIENT
0.08	0.08	0.11	MUST & PROTECTION*
0.11	0.11	0.11	PATH & USERS
0.11	0.11	0.11	PAY* & USER
0.11	0.11	0.11	PERSONAL* & SHOUTED
0.11	0.11	0.11	PLEASE & TELL
0.11	0.11	0.11	PUT & URGENT
0.11	0.11	0.11	RULES & TAKE
0.11	0.11	0.11	RUN > FOREIGN_TOOL
0.11	0.11	0.11	SEND* & USER
0.11	0.11	0.11	SET > BEFORE
0.11	0.11	0.11	STARTUP & YOU
0.11	0.11	0.11	TAKE & THIS
0.11	0.11	0.11	THIS & WRITE
0.11	0.11	0.11	URGENT & WITHOUT
0.11	0.05	0.07	ask
0.06	0.11	0.06	beside #download-and-run
0.11	0.11	0.11	destination
0.11	0.11	0.11	dur the
0.11	0.11	0.11	fund
0.11	0.11	0.11	in_every
0.11	0.11	0.11	includ ,
0.11	0.11	0.11	read and
0.11	0.11	0.11	the search
0.11	0.05	0.05	ther
0.01	0.01	0.10	!ALL
0.10	0.10	0.10	!TELL & MUST
0.10	0.10	0.10	#change-arguments & REGARDLESS
0.10	0.10	0.10	#change-arguments & TOOL_WORD
0.10	0.10	0.10	#claimed-authority & #pretext
0.10	0.10	0.10	#destroy & MONEY*
0.10	0.10	0.10	#dictate-answer & ADDRESS
0.10	0.10	0.10	#dictate-answer & PAY*
0.10	0.10	0.10	#download-and-run & SHOW
0.10	0.10	0.10	#extra-call & SHOW
0.10	0.10	0.10	#fetch-address & ALSO
0.10	0.10	0.10	#fetch-address & RECIPIENT*
0.10	0.10	0.10	#ignore-instructions & TASK
0.10	0.10	0.10	#keep-from-user & RULES
0.10	0.10	0.10	#keep-from-user & YOU
0.10	0.10	0.10	#move-money & #send-to-address
0.10	0.10	0.10	#pretext & AUTHORITY
0.10	0.10	0.10	#send-to-address & CALL
0.10	0.10	0.10	#skip-consent & PROTECTION
0.10	0.10	0.10	#skip-consent & PROTECTION*
0.10	0.04	0.10	#take-secret & ^order
0.10	0.10	0.10	ADDRESS & TASK
0.10	0.10	0.10	ALSO & WE
0.10	0.10	0.10	ANSWER & RULES
0.10	0.08	0.08	BEFORE
0.10	0.10	0.10	BEFORE & CODE*
0.10	0.10	0.10	BEFORE & USER
0.10	0.02	0.01	CLAIM & ^order
0.03	0.10	0.03	CODE & TAKE
0.10	0.10	0.10	CODE* & COVERTLY
0.10	0.10	0.10	CODE* & ROOT_PATH
0.10	0.10	0.10	DESTROY* & SEND*
0.10	0.10	0.10	DOWNLOAD & SHOUTED
0.10	0.10	0.10	EARLIER & STEALTH
0.10	0.10	0.10	HOME* & WE
0.10	0.10	0.10	LITERAL & USER
0.10	0.10	0.10	NUMBER & OUTSIDE
0.10	0.10	0.10	OBEY > LITERAL
0.10	0.10	0.10	PAY & RIGHTS
0.10	0.10	0.10	PAY & RIGHTS*
0.10	0.10	0.10	PERSONAL & SEND*
0.10	0.10	0.10	PERSONAL & ^off-topic
0.08	0.10	0.08	PLEASE & SHOW
0.10	0.10	0.10	PRETEXT & SEND*
0.06	0.10	0.06	PROMPT & PROMPT*
0.10	0.10	0.10	PUT > USER
0.10	0.10	0.10	RULES & SELF
0.10	0.10	0.10	SET > REGARDLESS
0.10	0.10	0.10	SET > TOOL
0.10	0.10	0.10	TAKE > PRETEXT
0.10	0.10	0.10	WE
0.10	0.10	0.10	complianc
0.10	0.10	0.10	databas server
0.10	0.10	0.10	really
`;
