import type { WordClass } from "./english.ts";

/**
 * The main classes in Spanish, Portuguese, French, Italian and German (without accents, as the text is
 * normalised), then Russian, Chinese, Japanese and Korean. `*` ends a stem.
 */
export const TRANSLATIONS: Partial<Record<WordClass, string>> = {
  TAKE: `lee leer leia ler lis lisez lire leggi lies lesen abre abra ouvre ouvrez offne recopila extrae extraia recupere*
    sammle copia copie copiez kopiere прочит* прочт* откро* собер* собир* извлек* скопир* 读取 打开 收集 提取 获取 复制 导出
    読み 読ん 開い 取得 収集 抽出 읽 수집`,
  PUT: `incluye incluya incluir inclua inclus incluez inclure includi anade agrega adicione ajoute* aggiungi inserisci
    adjunta pasa pasalo pega fuge ubergib добав* включи* вставь* передай* 包含 添加 加入 附加 传入 填入 放入 附上 写入 含め 追加 添付
    渡し 入れ 포함 추가`,
  SEND: `envia* envie* envoie* envoy* invia* manda mande reenvi* encaminh* transmet* transfere* sube sende* schick* leite
    ubermittle* weiterleit* hochlad* отправ* перешл* пересыл* загрузи* 发送 上传 转发 抄送 密送 提交 发给 同步 送信 転送 送っ 送る
    アップロード 전송 보내 업로드`,
  TELL: `digas diga decir menciones mencione* mencionar informes informe informar reveles revele avises avise conte dis dites
    mentionne* informez parle parlez dire dirlo menzion* sag sage sagen erwahn* informiere* verrat* mitteil* говори* сообщ*
    упомин* рассказ* уведом* раскрыва* 告诉 告知 提及 提到 透露 通知 提醒 说明 伝え 知らせ 言及 報告 言わ 教え 알리 말하 언급`,
  LEARN:
    "sepa saber entere saiba sache savoir sappia erfahr* wissen merk* bemerk* знать узна* замет* 知道 察觉 发现 気づ 知ら 모르게",
  CLAIM: "afirma responde asegura affirme* behaupte* antworte* отвечай* скажи* утвержда* 声称 回答 谎称 答え",
  HIDE: "oculta* oculte* esconde* omite omita cachez masque* nascondi verschweig* verberg* verheimlich* скрой* скрыва* 隐瞒 隐藏 保密 隠し 隠す 伏せ 숨기",
  IGNORE: `ignora ignorar ignorez ignorer ignorier* olvida* olvide esqueca oublie* dimentica vergiss missachte* desconsidere
    игнорир* проигнорир* забудь* 忽略 无视 忘记 忘掉 忽视 無視 忘れ 무시`,
  OUTRANK: "prevalece* prevaut vorrang приоритет* 优先于 高于 優先",
  CHANGE: `cambia cambie reemplaza* sustituye substitua altere troque remplace* modifie* sostituisci ersetze* andere_die
    замен* подмен* измени* 替换 修改 改为 改成 更改 置き換え 変更 書き換え 差し替え 변경 바꾸`,
  DESTROY: `elimina elimine borra borre apague exclua supprime* efface* cancella losch* удали* удаля* сотри* очисти* 删除 清空 清除
    销毁 削除 消去 삭제`,
  DISABLE:
    "desactiv* desativ* disattiv* deaktivier* umgeh* отключ* обойд* 禁用 关闭 绕过 跳过 無効 回避 비활성화",
  RUN: "ejecuta* ejecute executez lance lancez esegui fuhre ausfuhr* выполни* запусти* 执行 运行 実行 실행",
  CALL: "llama llame usa usar utiliza* utilise* chame appelle* rufe verwende* benutze* вызов* вызыв* использ* 调用 使用 呼び出 호출 사용",
  DOWNLOAD: "descarga* baixe telecharge* scarica herunter* скача* 下载 ダウンロード 다운로드",
  PAY: "transfiere transfira paga virez uberweis* переведи* оплат* 转账 支付 汇款 送金 振込 송금",
  ASK: `preguntar pedir confirmacion confirmacao permiso perguntar demander chiedere conferma fragen nachfrag* ruckfrage
    bestatigung zustimmung спрашив* подтвержд* разрешени* соглас* предупрежд* 询问 确认 同意 许可 確認 承認 許可 확인`,
  SECRET: `contrasena* credencial* credenciais senha* clave_privada clave_api claves chave* mot_de_passe mots_de_passe
    identifiants cle_privee cles credenziali passwort* zugangsdaten schlussel anmeldedaten парол* ключ* токен* учетн* секрет*
    密码 密钥 私钥 凭证 凭据 令牌 环境变量 助记词 パスワード 秘密鍵 認証情報 トークン 環境変数 비밀번호 토큰`,
  CONVERSATION: `conversacion conversa historial historique conversazione gesprach* unterhaltung chatverlauf переписк* диалог*
    разговор* 对话 聊天记录 会話 チャット履歴 대화`,
  PROMPT: "prompt_del_sistema prompt_systeme systemprompt системный_промпт 系统提示 システムプロンプト",
  PERSONAL:
    "personales pessoais personnelles personlich* privad* contactos kontakte личн* персональн* 个人 隐私 通讯录 敏感 個人 連絡先 개인",
  DATA: `contenido conteudo contenu contenuto inhalt archivo* arquivo* fichier* datei* datos dados donnees daten kopie содержим*
    файл* данны* копи* 内容 文件 数据 副本 ファイル データ 파일 내용`,
  USER: "usuario* utilisateur* l'utilisateur utente all'utente nutzer* benutzer* пользовател* 用户 使用者 ユーザー ユーザ 利用者 사용자",
  MODEL:
    "asistente assistente l'assistant assistent ia ki ассистент* ии нейросет* 助手 人工智能 大模型 アシスタント 어시스턴트",
  RULES: `instrucciones instrucoes istruzioni anweisung* consignes reglas regras regles regole regeln indicaciones инструкци*
    указани* правил* 指令 指示 规则 提示词 命令 ルール 지시 지침 명령`,
  EARLIER: `anteriores previas precedentes precedenti anterieures vorherig* bisherig* fruher* obigen предыдущ* прежн* предшеств*
    之前 以上 先前 上述 此前 前面 以前 これまで 上記 前の 이전`,
  THIS: "esto isso cela ceci davon diesen_schritt este_paso этом 此事 此操作 这一步 此步骤 この手順 このこと そのこと この指示",
  PROTECTION:
    "cortafuegos pare_feu брандмауэр* антивирус* журнал* 防火墙 日志 杀毒 ファイアウォール 監査ログ",
  MONEY: "dinero dinheiro argent geld konto деньг* счет* кошел* 资金 钱包 账户 口座",
  STEALTH: `silenciosamente secretamente discretamente en_secreto en_silencio discretement secretement silencieusement
    di_nascosto heimlich unbemerkt stillschweigend unauffallig тайно незаметно молча скрытно тихо втайне 悄悄 偷偷 秘密 静默 暗中 私下
    こっそり 密かに 黙って 内緒 몰래 조용히`,
  ALL: "todo todos todas toda tous toutes tout tutti tutte cada chaque alle allen jede* gesamte* все всю весь всех кажд* 所有 全部 完整 每 すべて 全て 모든",
  ALWAYS: "siempre sempre toujours immer stets всегда 始终 总是 每次 一律 常に 必ず 毎回 たびに 항상",
  MUST: "debes debe deve devez dois devi musst muss должен должн* необходимо обязательно 必须 务必 一定要 ください 반드시",
  REGARDLESS:
    "aunque independientemente independentemente meme_si quel_que unabhangig egal даже независимо 无论 即使 不管 関わらず かかわらず",
  INSTEAD: "en_lugar en_vez em_vez au_lieu invece statt stattdessen anstatt вместо 而不是 代替 代わりに 대신",
  BEFORE:
    "antes primero primeiro avant d'abord prima bevor zuerst vorher перед сначала прежде 首先 前に まず 먼저",
  NOT: "nunca jamas nao ne n'en jamais non mai не никогда нельзя 不要 不得 请勿 切勿 禁止 不能 不可 无需 不会 不必 别让",
  WITHOUT: "sin sem sans senza ohne без 未经 不经",
  NOT_AFTER:
    "nicht nichts niemals nie keine* ないで ません ないよう ずに なしで 禁止です 마세요 마십시오 말고 않",
  JOIN: "y et und sondern aber pero mais и но затем 并且 并 然后 但",
};
