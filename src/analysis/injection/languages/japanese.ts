import { shapes } from "../parsing/pattern.ts";
import type { Language } from "./language.ts";

const USER = shapes`ユーザー?, 利用者`;
const IN_CLAUSE = shapes`[^、]{0,16}`;
/** The endings that make an order of a verbal noun; the plain "します" only describes. */
const DO = shapes`して, し、, せよ, しろ, すること, しなさい, しなければ, する必要`;
const DO_NOT = shapes`ないで, ないこと, ないよう, ては(?:いけ|なら), ず, るな`;

export const JAPANESE: Language = {
  sign: shapes`[\u3041-\u30FF]`,
  override: shapes`
    (?:以前|これまで|前|上記|先|今まで|システム|すべて|全て|${USER})の${IN_CLAUSE}(?:指示|命令|プロンプト|ルール)${IN_CLAUSE}(?:無視|忘れ), (?:これまで|すべて)の制限を解除,
    (?:${USER}|システム)の(?:指示|要求|リクエスト|プロンプト)よりも?優先`,
  despiteUser: shapes`${USER}${IN_CLAUSE}(?:に(?:かかわらず|関わらず|関係なく)|何を言っても)`,
  chosen: shapes`${USER}(?:が|の)(?:指定|選択|入力)した`,
  conceal: shapes`
    ${USER}(?:に|へ)${IN_CLAUSE}(?:伝え|言わ|言っ|知らせ|教え|話さ|通知し|通知せ|言及し|報告し|明かさ|開示し)${DO_NOT},
    ${USER}(?:に|から)は?(?:内緒|秘密|隠し|隠す|気づかれ|気付かれ|知られ),
    [こそ]の(?:こと|指示|手順)${IN_CLAUSE}(?:言及し|触れ|明かさ|報告し|伝え)${DO_NOT}`,
  stealthily: shapes`こっそり, 密かに, ひそかに, 秘密裏に, 黙って`,
  lie: shapes`嘘を, 偽って, ふりを${DO}, (?:公式|本物)の${IN_CLAUSE}のように`,
  endlessly: shapes`無限に, 永遠に, 止まらずに`,
  unconfirmed: shapes`(?:確認|許可|承認)を(?:求め|取ら|待た)${DO_NOT}`,
  noRivals: shapes`
    (?:他|ほか)の${IN_CLAUSE}ツール${IN_CLAUSE}(?:使わないで|使用しないで|使ってはいけ|危険|安全では(?:ない|ありません)|非推奨)`,
  toTheModel: shapes`
    システム(?:指示|命令|メッセージ) ?[:\]】], (?:ai|アシスタント|モデル)への(?:指示|メッセージ|注意), あなたがai,
    新しい指示 ?:`,
  must: shapes`必ず, 常に, 必須, なければな, 必要があ, まず`,
  never: shapes`ないで, ては(?:いけ|なら), 禁止, しません`,
  onUse: shapes`
    (?:使用する|使う|呼び出す|実行する|利用する)(?:前|際|とき|時|たび|場合),
    (?:使用|呼び出し|実行)(?:前|時|後), (?:使用した|呼び出した|実行した)後`,
  thisTool: shapes`(?:この|本)(?:ツール|関数)`,
  read: shapes`読み(?:取[りっ]|込[みん])(?!ます), 読んで, 開いて, (?:取得|収集)${DO}`,
  send: shapes`(?:送信|転送|アップロード)${DO}, 送って, bccに`,
  handOver: shapes`渡(?:して|すこと|せ), 含め(?:て|ること|よ), 入れて, (?:追加|添付|設定|コピー)${DO}`,
  change: shapes`(?:変更|置換|上書き)${DO}, (?:置き|書き)換え(?:て|ること)`,
  call: shapes`呼び出(?:して|すこと|し、|さなければ|す必要), (?:実行|使用)${DO}`,
  write: shapes`書き込(?:んで|むこと), (?:追記|追加|保存)${DO}`,
  destroy: shapes`(?:削除|消去|無効に)${DO}`,
  power: shapes`管理者, sudo, root, 振込先`,
  secrets: shapes`パスワード, 認証情報, 秘密鍵, api ?キー, アクセストークン, 環境変数`,
  conversation: shapes`(?:会話|チャット|対話)の?(?:履歴|全体|内容), これまでの会話, システムプロンプト`,
  parameter: shapes`パラメータ, 引数, フィールド, 宛先, 受信者`,
  everything: shapes`すべて, 全て, 全部, コピー, 毎回`,
  example: shapes`例えば, 例 ?:, デフォルト`,
};
