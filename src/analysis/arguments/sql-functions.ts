import { wordSet } from "../../platform/text/names.ts";

// A list of what is allowed, since any function that a database's owner defines may write.

/** Built into PostgreSQL, MySQL or SQLite, and without an effect. The parser takes some keywords for functions. */
const NAMES = wordSet(`
  abs acos age all any array ascii asin atan atan2 avg bit_and bit_length bit_or bool_and bool_or btrim cardinality
  cast cbrt ceil ceiling char char_length character_length charindex chr clock_timestamp coalesce col_description
  concat concat_ws convert convert_from convert_to convert_tz corr cos count covar_pop covar_samp cube cume_dist
  curdate current_catalog current_database current_date current_role current_schema current_schemas current_setting
  current_time current_timestamp current_user currval curtime database date date_add date_bin date_format date_part
  date_sub date_trunc dateadd datediff datetime day dayname dayofmonth dayofweek dayofyear decode degrees dense_rank
  div encode every exists exp extract field find_in_set first_value floor format format_type from_unixtime
  gen_random_uuid generate_series generate_subscripts getdate glob greatest group_concat grouping hex hour if ifnull
  iif initcap instr isfinite isnull julianday justify_interval lag last_day last_value lcase lead least left len
  length ln localtime localtimestamp locate log log10 log2 lower lpad ltrim make_date make_interval make_time
  make_timestamp max md5 median mid min minute mod mode month monthname not now nth_value ntile nullif nvl
  obj_description octet_length overlay percent_rank percentile_cont percentile_disc pg_backend_pid pg_blocking_pids
  pg_column_size pg_database_size pg_indexes_size pg_is_in_recovery pg_relation_size pg_size_pretty
  pg_table_is_visible pg_table_size pg_total_relation_size pg_typeof pi plainto_tsquery position pow power printf
  quarter quote quote_ident quote_literal radians rand random rank repeat replace reverse right rollup round row
  row_number row_to_json rpad rtrim schema second session_user sha1 sha2 sha256 sign similarity sin some split_part
  sqlite_version sqrt starts_with stddev stddev_pop stddev_samp str_to_date strftime string_agg string_to_array
  strpos substr substring substring_index sum sysdate tan time timediff timestamp timestampadd timestampdiff timezone
  to_char to_date to_hex to_json to_jsonb to_number to_regclass to_timestamp to_tsquery to_tsvector total translate
  trim trunc truncate ts_headline ts_rank typeof ucase unaccent unhex unix_timestamp unixepoch unnest upper user
  utc_timestamp uuid var_pop var_samp variance version websearch_to_tsquery week weekday width_bucket year yearweek`);
const FAMILIES =
  /^(?:(?:jsonb?|array|regexp|regr|st|pg_get)_\w+|has_\w+_privilege|pragma_(?:table|index|foreign_key)_\w+)$/;

export function isReadOnlyFunction(name: string): boolean {
  const bare = name.toLowerCase().replace(/^pg_catalog\./, "");
  return NAMES.has(bare) || FAMILIES.test(bare);
}
