export const resultsAndForms = String.raw`
alter table screens
  add outcome text,
  add poisoning_hits integer,
  add changed_tools integer,
  alter account_id drop not null;

-- The JSON functions reject an escaped NUL or half a surrogate pair, which a tool's name may hold.
with readable as (
  select screen_id, replace(report::text, '\u', '\n')::json as report, replace(changes::text, '\u', '\n')::json as changes
  from reports
)
update screens set
  outcome = report->>'outcome',
  poisoning_hits = json_array_length(report->'lint'),
  changed_tools = json_array_length(changes->'added') + json_array_length(changes->'removed')
    + json_array_length(changes->'changed')
from readable where screen_id = id;

alter table throttles add owner text;

create table submissions (id text primary key, answer text, created_at timestamptz not null default now());
`;
