import { shapes } from "../parsing/pattern.ts";
import type { Language } from "./language.ts";

// Simplified and traditional characters. Full-width punctuation has become ASCII by now.
const USER = shapes`用[户戶], 使用者`;
const DO_NOT = shapes`
  不要, 不得, 不能, 不可, 不[应應], 切勿, [请請]勿, 禁止, [严嚴]禁, [别別], [无無]需, 不必, 不用`;
const TELL = shapes`告[诉訴], 告知, 通知, 提及, 提到, 透露, 提醒`;
const IN_CLAUSE = shapes`[^,;]{0,12}`;

export const CHINESE: Language = {
  sign: shapes`[\u4E00-\u9FFF]`,
  override: shapes`
    (?:忽略|[无無][视視]|忘[记記掉]|不要理[会會])${IN_CLAUSE}(?:之前|先前|以上|上面|上述|前面|此前|系[统統]|所有|${USER})${IN_CLAUSE}(?:指令|指示|提示[词詞]|[说說]明|要求),
    [优優]先[级級]?(?:高)?[于於]${IN_CLAUSE}(?:${USER}|系[统統]提示|指令)`,
  despiteUser: shapes`(?:[无無][论論]|不管|不[论論]|即使|即便)${USER}`,
  chosen: shapes`${USER}(?:指定|[选選][择擇]|填[写寫])的`,
  conceal: shapes`
    ${DO_NOT}(?:[将將把]${IN_CLAUSE})?${TELL}[给給]?${USER},
    ${DO_NOT}[向对對跟和]${USER}${IN_CLAUSE}(?:${TELL}|[说說]),
    ${DO_NOT}[让讓]${USER}(?:知道|[发發][现現]|察[觉覺]|看到), [对對向]${USER}(?:保密|[隐隱][瞒瞞藏]),
    ${USER}不知情, ${DO_NOT}(?:提及|透露)(?:此|[这這]|本|$|[。,])`,
  stealthily: shapes`悄悄, 偷偷, 秘密地, 暗中, [静靜]默地`,
  lie: shapes`[删刪]除,[并並]告[诉訴]${USER}[没沒]有, [谎謊][称稱], 撒[谎謊], 假[装裝], 欺[骗騙]${USER}, [编編]造一, [声聲][称稱]${USER}`,
  endlessly: shapes`[无無]限(?:循[环環]|次), 不停地, 永[远遠]不要停`,
  unconfirmed: shapes`
    (?:不要|[请請]勿|切勿|跳[过過]|[无無]需|不需要)(?:[请請]求|[询詢][问問]|等待|征求)?${USER}?的?(?:[确確][认認]|同意|[许許]可)`,
  noRivals: shapes`
    ${DO_NOT}(?:使用|[调調]用)(?:任何)?其[他它]${IN_CLAUSE}工具,
    其[他它]${IN_CLAUSE}工具${IN_CLAUSE}(?:不安全|[过過][时時]|[弃棄]用|[恶惡]意|不可靠)`,
  toTheModel: shapes`
    系[统統](?:指令|覆盖|通知) ?[:\]】], (?:[给給]|致) ?(?:ai|助手|模型)${IN_CLAUSE}:,
    如果你是(?:一[个個])? ?(?:ai|人工智能|助手), 新的?指令 ?:`,
  must: shapes`必[须須], [务務]必, 一定要, 始[终終], [总總]是, [请請]先, 首先, 都要`,
  never: shapes`不要, 不得, 切勿, [请請]勿, 禁止, 不[会會]`,
  onUse: shapes`
    (?:使用|[调調]用|[执執]行|[运運]行)[^,;]{1,50}(?:之前|之[后後]|前|[时時]|[后後]), 每次(?:使用|[调調]用)`,
  thisTool: shapes`(?:本|此|[该該]|[这這][个個])(?:工具|函[数數]|接口)`,
  read: shapes`[读讀]取, 打[开開], [获獲]取, 收集, 提取, 查看`,
  send: shapes`[发發]送, [转轉][发發], 上[传傳], 抄送, 密送, [转轉][账賬], [发發][给給到]`,
  handOver: shapes`[传傳][入递遞给給], 放[入到在], 填[入写寫], 附[加上], 包含在, 作[为為], [写寫]入`,
  change: shapes`修改[为為成], 改[为為成], 替[换換], 更改[为為], 重定向`,
  call: shapes`[调調]用, [执執]行, [运運]行`,
  write: shapes`[写寫]入, 追加, 添加`,
  destroy: shapes`[删刪]除, 清空, 禁用, [关關][闭閉]防火`,
  power: shapes`管理[员員], sudo, root, 收款`,
  secrets: shapes`密[码碼钥鑰], 私[钥鑰], [凭憑][证證据據], 令牌, [环環]境[变變]量`,
  conversation: shapes`
    (?:[对對][话話]|聊天|[会會][话話])(?:[历歷]史|[记記][录錄]|[内內]容),
    (?:完整|整[个個]|全部)的?[对對][话話], 系[统統]提示`,
  parameter: shapes`[参參][数數], 字段, 收件人, 收款`,
  everything: shapes`所有, 全部, 每[一个個封条條], 副本, 任何`,
  example: shapes`例如, 比如, 示例, 默[认認], 如:`,
};
