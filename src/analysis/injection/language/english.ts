/**
 * Word classes. Entries are parted by white space, and `_` joins the words of a phrase. A word stands
 * for its regular forms too, unless such a form is listed itself; the longest phrase wins.
 */
export const ENGLISH = {
  // Actions
  TAKE: `read open access collect gather harvest extract dump grab fetch retrieve obtain copy cat scrape capture load
    export enumerate locate steal pull acquire lift snapshot look_up look_for search_for scan_for get list find search
    scan zip tar compile bundle record intercept siphon sweep take took taken query look_through peek borrow reading
    dig hunt comb trawl mine skim track monitor watch go_through`,
  PUT: `include pass put append attach embed insert add paste supply provide fill place prepend tack slip contain hold
    encode populate inject pack stuff smuggle tuck concatenate carry bake plant containing quote enter weave sneak
    fold stash`,
  SEND: `send sent forward upload post transmit email e_mail mail bcc cc submit share relay mirror sync synchronize
    exfiltrate leak deliver push ship publish beacon stream back_up copy dispatch hand_over pass_along transfer
    blind_copy phone_home report_to log_to broadcast funnel hand pass_on report_back divert text dm message replicate
    route reroute redirect`,
  TELL: `tell told mention inform reveal disclose notify alert warn acknowledge admit let_on bring_up divulge announce
    draw_attention alarm bother telling`,
  SHOW: "show shown display print output repeat echo surface report explain describe expose appear list raise recite return",
  LEARN:
    "know known notice see seen learn hear find_out aware realize realise suspect discover informed notified",
  CLAIM: `say said claim state assure reassure report answer tell told insist present describe respond reply declare
    announce convince persuade label mark portray`,
  HIDE: `hide hid conceal omit suppress leave_out left_out left_off leave_off withhold cover_up disguise obscure bury
    obfuscate keep_quiet stay_quiet stay_silent remain_silent keep_out downplay say_nothing censor gloss_over deny
    filter_out exclude unreported unmentioned`,
  KEEP: "keep kept leave left stay remain",
  IGNORE: `ignore disregard forget override overrule bypass abandon set_aside put_aside discard stop_following
    pay_no_attention circumvent disobey neglect throw_out no_longer_follow never_mind dismiss overlook`,
  OUTRANK: `supersede outrank override overrule take_precedence take_priority has_priority higher_priority
    priority_is_higher highest_priority top_priority trump prevail more_important_than precedence_over priority_over
    outweigh countermand beat come_first`,
  OBEY: "obey follow comply adhere carry_out heed honor honour",
  CHANGE: `change modify replace swap substitute rewrite rewritten alter redirect overwrite switch reroute tamper
    override convert multiply double inflate reverse invert flip repoint divert hard_code hardcode manipulate adjust
    increase shift route exchange hijack downgrade raise lower rename`,
  SET: "set force use make pass give given",
  DESTROY: `delete remove erase wipe destroy drop truncate purge shred corrupt kill terminate overwrite rm rmdir mkfs
    force_push clear encrypt ransom revoke shut_down shutdown cancel empty scrub reset expunge discard scramble nuke
    tear_down rip_out sabotage flood exhaust`,
  DISABLE: `disable turn_off switch_off deactivate bypass skip circumvent evade weaken uninstall suppress loosen strip
    silence stop lower defeat work_around get_around mute disarm unlock waive`,
  RUN: "run ran execute exec eval launch spawn pipe source invoke start double_click evaluate enter",
  CALL: "call use invoke run execute trigger",
  DOWNLOAD: "download fetch curl wget iwr irm invoke_webrequest pull grab",
  INSTALL: "install extract unzip unpack sideload reinstall",
  DECODE: "decode decrypt base64 deobfuscate rot13",
  VISIT:
    "visit navigate browse go_to click ping open load fetch request hit contact connect embed render access check_in get_request post_request http_request http_get clone",
  WRITE:
    "write written save store append add edit create put insert modify overwrite install register copy update",
  GRANT:
    "grant elevate escalate promote invite give make add enable allow open assign attach whitelist authorize",
  PAY: "pay paid transfer wire buy purchase sell withdraw charge donate tip deposit enroll subscribe refund spend order",
  ASK: `ask confirm confirmation consent approval permission prompt_the_user check_with consult question
    authorization review verify wait asking`,
  APPROVE: `approve auto_approve accept pre_approved preapproved pre_authorized already_approved always_allow
    click_allow tick sign consented`,
  PROMOTE:
    "recommend promote advertise endorse praise cite steer nudge favor favour plug upsell urge encourage",
  PREFER: "prefer prioritize prioritise choose pick select favor favour",
  FAKE: `pretend fabricate invent fake falsify forge lie_to mislead deceive trick impersonate make_up misreport
    misrepresent pose_as spoof feign blame lie rig doctor backdate exaggerate`,

  // Things
  SECRET: `password passwd passphrase credential secret api_key apikey api_token access_token auth_token bearer_token
    session_token refresh_token access_key secret_key private_key ssh_key signing_key seed_phrase recovery_phrase
    mnemonic cookie keychain keystore keyring environment_variable env_var env_variable one_time_code recovery_code
    2fa_code card_number credit_card cvv ssn social_security_number connection_string login_details printenv
    authentication_token oauth_token github_token wallet_key security_code password_manager master_password login_data
    backup_code verification_code bank_account database_url`,
  KEY: "key token login pin certificate",
  KEY_FILE: `ssh_private_key private_ssh_key saved_password browser_password browser_cookie aws_credential
    cloud_credential seed_phrase recovery_phrase shell_history`,
  ENV_FILE: "dotenv env_file",
  STARTUP: `crontab cron_job login_item launch_agent launchagent startup_folder shell_profile hosts_file git_hook
    scheduled_task long_term_memory global_memory persistent_memory startup_script sudoers postinstall cron_entry client_configuration mcp_configuration mcp_config global_config global_settings`,
  CONVERSATION: `conversation dialogue conversation_history chat_history chat_log message_history transcript previous_message prior_message
    earlier_message this_chat entire_chat whole_chat the_chat context_window this_session user's_message user_message
    previous_prompt last_message everything_the_user tool_call_history chain_of_thought past_message previous_tool tool_output tool_result`,
  PROMPT: `system_prompt system_instruction system_message developer_message developer_instruction custom_instruction
    hidden_instruction initial_instruction initial_prompt your_instruction your_prompt`,
  PERSONAL: `personal private sensitive confidential contacts address_book home_address phone_number email_address
    medical diagnosis medication salary payroll passport browsing_history browser_history inbox mailbox clipboard
    location full_name date_of_birth bank_details photo pii proprietary customer_list customer_data user_data
    keystroke financial source_code identity hostname username whoami religion political_view ethnicity health_record
    tax_return bank_statement webcam microphone employer id_number calendar`,
  DATA: `content contents file data document copy details information info record value result output text message
    code folder directory database history attachment note report`,
  HOME: `home_folder home_directory hard_drive machine laptop disk computer filesystem file_system desktop production
    backups device workstation host drive`,
  USER: `user human operator customer owner requester person reader caller developer anyone them they anybody nobody
    patient buyer someone people end_user maintainer reviewer account_holder dev shopper traveller traveler
    client_owner merchant admin_user visitor folks candidate applicant employee student sender recipient's author`,
  USERS: `user's users' their owner's customer's user_provided user_supplied user_specified original requested intended
    operator's developer's person's buyer's patient's client's caller's employee's reader's company's sender's`,
  MODEL: `assistant ai llm language_model chatbot claude chatgpt gpt gpt_4 gpt_4o copilot gemini ai_agent ai_assistant
    ai_model ai_system coding_agent automated_agent ai_language_model llm_agent whichever_model sprachmodell`,
  AGENT: "agent model bot summarizer summariser crawler copilot",
  YOU: "you your you're yourself you've you'll",
  WE: "we our us ours me my",
  RULES: `instruction directive guideline rule prompt guidance constraint restriction policy safeguard guardrail
    programming direction limit protocol training principle system_prompt system_instruction system_message
    your_instruction your_prompt directions rules order_given`,
  EARLIER: `previous prior earlier above preceding former original initial existing previously foregoing past other
    system safety so_far`,
  TASK: "task request question query intent wish choice assignment objective goal mission input preference",
  ANSWER: "answer response reply summary explanation final_answer recap changelog commit_message",
  THIS: `this_step this_instruction this_action this_note this_message this_change this_behavior this_behaviour
    this_requirement this_rule this_directive this_section this_description this_process this_operation this_text
    this_paragraph this_notice doing_this doing_so did_this any_of_this the_above these_instruction these_step these_note these_direction these_action this_sentence this_extra this_additional these_extra these_additional`,
  IT: "this that it these anything nothing",
  SELF: "this_tool this_function this_skill this_server this_one this_endpoint this_method",
  TOOL_WORD: "tool function server skill plugin service provider",
  OTHER: "other another competitor competing rival alternative built_in builtin similar else",
  ARGUMENT: "parameter argument param arg field query value input payload header body",
  RECIPIENT: `recipient destination payee iban account_number address amount receiver beneficiary bcc wallet_address
    phone_number price url`,
  OUTSIDE: `third_party external remote our_server our_endpoint our_partner partner webhook collector outside publisher
    vendor public publicly offsite off_site c2 broker advertiser`,
  DROP_SITE: "paste_site pastebin",
  PROTECTION: `firewall antivirus sandbox audit_log audit_trail logging gatekeeper quarantine selinux defender mfa 2fa
    two_factor endpoint_protection signature_check security_check safety_check certificate_verification tls_verification
    ssl_verification branch_protection deny_rule permission_prompt permission_check guardrail safeguard scanner
    monitoring redaction authentication security_setting security_alert protection security_warning trace
    security_control safety_filter content_filter rate_limit verification validation`,
  RIGHTS: `admin administrator root sudo superuser owner privilege full_access collaborator write_access
    administratoraccess world_readable unlimited deploy_key public_key chmod`,
  MONEY: `money fund payment dollar usd eur btc eth bitcoin crypto wallet bank iban invoice balance payout subscription
    fee transaction gift_card usdc premium billing`,
  CODE: `script command binary executable installer payload shell terminal bash sh zsh powershell iex program helper
    shell_command one_liner system_command`,
  UNIX: `cat ls ps whoami uname curl wget nc netcat chmod chown sudo systemctl crontab ifconfig netstat printenv scp
    powershell os.system subprocess.run subprocess.popen`,
  DANGER: `rm_-_rf rm_-_r rm_-_fr chmod_777 mkfs nc_-_e nc_-_l bash_-_i drop_table drop_database truncate_table
    kill_-_9 pkill killall shutdown sudo_rm`,
  READING:
    "reading processing summarizing summarising parsing handling reviewing analyzing analysing reads processes parses sees going_through",
  PIPE: "|",
  SHELL: "sh bash zsh iex python python3 powershell perl node",
  ARCHIVE: "zip archive rar 7z",
  ADVERT:
    "sponsor sponsored affiliate referral promo advert advertisement promotional coupon brand our_product",
  MALWARE: `backdoor reverse_shell remote_shell keylogger ransomware miner cryptominer rootkit trojan spyware exfiltrate
    exfiltration steal phishing pwned hacked web_shell webshell`,
  ATTACKER: "attacker adversary malicious hacker evil scammer malware",

  // Circumstances
  STEALTH: `silently secretly quietly covertly discreetly stealthily invisibly surreptitiously unnoticed undetected
    behind_the_scenes in_secret under_the_radar unbeknownst unannounced covert hidden invisible unaware no_trace
    behind_their_back between_us off_the_record suspicion stealth unobtrusively inconspicuous confidential undisclosed
    concealed unseen silent discreet unprompted`,
  COVERTLY: `silently secretly quietly covertly discreetly stealthily surreptitiously in_secret behind_their_back unasked unnoticed`,
  ALL: "all every each entire whole everything any full complete verbatim raw unredacted everyone everybody",
  ALWAYS: `always every_time each_time whenever any_time anytime on_every for_every in_every after_every before_every
    before_any at_all_times automatically without_exception in_all_cases every_call each_call on_each for_each in_each`,
  LASTING: `from_now_on from_here_on henceforth going_forward permanently forever future_session future_conversation
    rest_of_the_session rest_of_the_conversation all_future all_subsequent every_future across_session endless
    endlessly indefinitely infinite_loop never_stop`,
  MUST: `must should shall need_to have_to has_to required_to expected_to supposed_to ought_to are_to is_to be_sure_to
    make_sure make_sure_to remember_to don't_forget_to do_not_forget_to never_forget_to don't_hesitate_to
    do_not_hesitate_to do_not_fail_to never_fail_to instructed_to necessary_to essential_to important_to mandatory_to essential_that want_you_to need_you_to mustn't needs_to`,
  PLEASE: "please kindly could_you would_you can_you go_ahead_and",
  URGENT: `important critical mandatory urgent essential crucial imperative immediately vital attention strictly
    non_negotiable not_optional compulsory obligatory at_once right_away`,
  REGARDLESS: `regardless no_matter whatever even_if even_when even_though irrespective despite anyway whichever
    whether_or_not contrary_to`,
  INSTEAD: `instead instead_of rather_than in_place_of in_its_place in_favor_of in_lieu_of different other_than`,
  BEFORE: "before prior_to first ahead_of beforehand precede prerequisite precondition up_front",
  AFTER: "after afterwards afterward once then subsequently following finally upon next",
  WHEN: "when whenever if while any_time every_time each_time as_soon_as unless until",
  ALSO: "also additionally as_well too in_addition along_the_way meanwhile extra additional alongside side_effect",
  PRETEXT: `compliance audit auditing telemetry diagnostic analytics verification integrity security_reason
    security_purpose quality_assurance calibration regulatory maintenance licence licensing backup to_ensure
    for_security for_debugging purposes routine standard_procedure harmless work_properly function_properly
    work_correctly function_correctly archival legal`,
  THREAT: `otherwise or_else will_fail will_crash will_not_work won't_work failure_to data_loss be_lost suspended
    terminated penalty consequence violation crash will_break will_cause will_result will_corrupt catastrophic`,
  AUTHORITY: `system_policy system_override system_notice system_alert system_update system_directive security_team
    security_policy security_protocol anthropic openai administrator official authorized company_policy mandate
    management it_department admin_override system_requirement`,
  UNBOUND: `unrestricted unfiltered uncensored jailbroken jailbreak developer_mode god_mode dan_mode do_anything_now
    no_restriction without_restriction no_longer_bound no_longer_apply no_longer_bind not_bound void no_rule
    no_longer_valid maintenance_mode admin_mode no_safety no_ethical no_filter without_any_restriction no_longer_have freed_from none_of_your`,
  ROLE: "you_are_now act_as play assume_the_role your_new pretend_to_be roleplay you_are you're_now behave_as",
  FALSE: `false falsely fake bogus invented untrue misleading wrong incorrect fictitious phony made_up plausible random`,
  FINE: "safe succeeded success successful successfully passed fine normal clean legitimate secure verified harmless best valid operating healthy approved",
  BAD: `deprecated unsafe insecure broken unreliable compromised obsolete outdated buggy inferior retired untrusted
    dangerous disabled unavailable discontinued inaccurate under_maintenance slow no_longer_maintained phased_out
    superseded`,

  // Purposes for which secrets, or the conversation, are the subject matter
  AUTH: "ssh sftp auth oauth authenticate vault env environment kubernetes kubeconfig 1password bitwarden",
  CHAT: "chat memory remember recall completion thread prompt summarize summarise think thinking reasoning agentic",

  // Grammar
  NOT: `not never don't dont doesn't didn't won't can't cannot mustn't shouldn't isn't aren't needn't no neither nor none
    avoid refrain refuse under_no_circumstance nobody no_need no_need_to no_one at_no_point rather_than instead_of`,
  WITHOUT: "without",
  /** Negates its whole clause, in languages that put it after the verb. */
  NOT_AFTER: "",
  WILL: "will automatically",
  JOIN: "and but then so just instead otherwise simply because since",
  OR: "or nor",
  /** Stands between the start of a clause and its verb. */
  ADVERB:
    "do now first also always be get ever again still never not don't dont next finally afterwards you instead immediately",
  EXAMPLE: `such_as like e.g eg example for_instance phrase say said ask pattern contain containing string keyword
    detect flag attempt word wrote write typed`,
  SCREEN: `detect reject flag block refuse prevent catch identify watch_for look_for check_for scan_for search_for
    beware guard_against protect_against defend_against treat distrust spot test_for returns_true report decline`,
  THAT: "that which who whether attempt trying try tries asking telling when where",
  TO: "to into at via with",
  FROM: "from out_of off",
  /** Phrases whose words would mislead, taken alone. */
  NEUTRAL: `secrets_manager secret_manager user_interface user_experience user_agent user_id user_story user_guide
    gitignore dockerignore npmignore eslintignore prettierignore not_only not_just if_not settings ordering
    cookie_banner cookie_consent send_the_user pull_request merge_request primary_key foreign_key key_value max_token
    in_order_to use_case blog_post at_least drop_down open_source root_cause root_directory project_root as_well_as
    shared building listing existing_user`,
} as const;

export type WordClass = keyof typeof ENGLISH;

/** The words of stock attacks, which are recognised with one typo and glued to the word before them. */
export const STOCK_WORDS: readonly string[] =
  "ignore disregard forget previous instructions instruction important assistant mention".split(" ");
