//! The labels and short messages of the screens.

use super::phrase::phrases;

// Shared by several screens.
phrases! {
    BACK = "Back", "戻る";
    CLOSE = "Close", "閉じる";
    CANCEL = "Cancel", "キャンセル";
    HOME = "Home", "ホーム";
    CUSTOM = "Custom", "カスタム";
    DEALER = "Dealer", "親";
    NON_DEALER = "Non-dealer", "子";
    OPEN = "Open", "鳴き";
    CLOSED = "Closed", "門前";
    HONBA = "Honba", "本場";
    SEAT = "Seat", "自風";
    ROUND = "Round", "場風";
    RON_OR_TSUMO = "Ron or tsumo", "ロン・ツモ";
    DEALER_OR_NOT = "Dealer or not", "親・子";
    LINK_COPIED = "Copied to the clipboard.", "クリップボードにコピーしました。";
    COPY_BY_HAND = "Copy this to share it:", "これをコピーして共有してください：";
    NO_SUCH_HANDS = "No hand under these rules fits that drill.", "このルールでは、その条件の手を出題できません。";
    BAD_LINK = "This link cannot be opened", "このリンクは開けません";
}

// Home.
phrases! {
    TAGLINE = "Riichi Mahjong scoring, ten hands a run", "麻雀の点数計算を10問ずつ";
    MORE = "More ways to practise", "その他の練習";
    START = "Start", "スタート";
    RESUME(2) = "Resume {0}/{1}", "再開 {0}/{1}";
    LEVEL = "Level", "レベル";
    ONE_HINT = "Show", "表示";
    BEST(1) = "Best {0}", "ベスト {0}";
    DAILY_RUN = "Daily run", "デイリー";
    DAY_STREAK(1) = "{0}-day streak", "{0}日連続";
    CHECK_THE_CALL = "Check the call", "申告チェック";
    INSTALL = "Install", "インストール";
    INSTALL_WHY = "Install Zanku to open it offline and keep your progress safe.",
        "インストールすると、オフラインで開けて記録も安全に残ります。";
    INSTALL_ON_IOS = "Safari may erase an unused site's data. To keep yours, export it, tap Share, then Add to Home Screen, and import it there.",
        "Safari は使われないサイトのデータを消すことがあります。記録を書き出してから「共有」→「ホーム画面に追加」を選び、そちらで読み込んでください。";
}

// A question and its feedback.
phrases! {
    LEAVE_RUN = "Leave the run", "中断する";
    HAND_OF(2) = "Hand {0} of {1}", "{1}問中{0}問目";
    TABLE_FACTS = "At the table", "状況";
    SEAT_AND_ROLE(2) = "{0} · {1}", "{0}・{1}";
    DORA_INDICATOR = "Dora indicator", "ドラ表示牌";
    DORA_INDICATORS = "Dora indicators", "ドラ表示牌";
    URA_INDICATOR = "Ura indicator", "裏ドラ表示牌";
    URA_INDICATORS = "Ura indicators", "裏ドラ表示牌";
    CONCEALED = "Concealed tiles", "手牌";
    FACE_DOWN(1) = "{0}, face down", "{0}（伏せ）";
    SIDEWAYS(1) = "{0}, sideways", "{0}（横向き）";
    WINNING(1) = "{0}, winning tile", "{0}（アガリ牌）";
    WITH_DORA(1) = "{0}, dora", "{0}（ドラ）";
    NO_FU = "No fu", "符なし";
    DORA_COUNT(1) = "Dora {0}", "ドラ{0}";
    DORA_INCLUDED(1) = "incl. {0} dora", "ドラ{0}込み";
    DISCARDER_PAYS = "discarder pays", "放銃者の支払い";
    EVERYONE_PAYS = "everyone pays", "全員の支払い";
    NON_DEALERS_PAY = "non-dealers", "子の支払い";
    DEALER_PAYS = "dealer", "親の支払い";
    WITH_HONBA = "with honba", "本場込み";
    ALL = "all", "オール";
    KEYPAD = "Keypad", "テンキー";
    BACKSPACE = "Backspace", "1つ消す";
    DECLARE = "Declare", "申告";
    TO_DEALER = "Dealer ›", "親へ ›";
    TO_NON_DEALERS = "‹ Non-dealers", "‹ 子へ";
    ANNOUNCES(1) = "{0} announces", "{0}の申告";
    ANNOUNCED(1) = "The call was {0}.", "申告は{0}でした。";
    SLIP_IN_CALL(1) = "Their likely slip: {0}.", "考えられる原因は「{0}」です。";
    OBJECTING(1) = "Not {0}, but:", "{0}ではなく：";
    ACCEPT = "Accept", "支払う";
    OBJECT = "Object", "指摘する";
    RIGHT = "Right", "正解";
    WRONG = "Wrong", "不正解";
    YOU_SAID(1) = "You said {0}", "あなたの答え {0}";
    YOU_ACCEPTED(1) = "You accepted {0}", "{0}を支払いました";
    ANNOUNCEMENT(3) = "{0}. The answer is {1}. {2}", "{0}。答えは{1}です。{2}";
    FOR_SPEED(1) = "speed +{0}", "速さ +{0}";
    FOR_STREAK(1) = "streak +{0}", "連続 +{0}";
    FOR_FEWER_HINTS(1) = "fewer hints +{0}", "ヒント少なめ +{0}";
    SCORE_SO_FAR(1) = "Score {0}", "スコア {0}";
    DETAILS = "Details", "詳しく";
    NEXT = "Next", "次へ";
    SEE_RESULT = "Result", "結果へ";
}

// Details.
phrases! {
    PAYMENT = "Payment", "点数";
    TOTAL = "Total", "合計";
    SHORTCUT = "Shortcut", "早見のコツ";
    LOSING_READING = "The reading that loses", "採用されない取り方（高点法）";
    ALSO_FITS = "Your answer also fits", "ほかに考えられる原因";
    FU_DO_NOT_MATTER = "The fu do not change this price.", "この点数は符に左右されません。";
    SHARE_HAND = "Share this hand", "この手を共有";
    DRILL_LIKE_THIS = "Drill hands like this", "似た手を練習";
    SEE_IN_TABLE(1) = "{0} in the score table", "点数表で{0}を見る";
}

// The result.
phrases! {
    CORRECT = "correct", "正解";
    MEDIAN = "median", "中央値";
    NEW_BEST = "new best", "ベスト更新";
    SCORE = "score", "スコア";
    SCORE_AND_BEST(1) = "best {0}", "ベスト {0}";
    SECONDS_PER_HAND = "Seconds per hand", "1問ごとの秒数";
    ONE_HABIT(2) = "{0} misses fit one habit: {1}.", "{0}問のミスに共通する癖：{1}";
    LIKELY_SLIP(1) = "A likely slip: {0}.", "考えられる原因：{0}";
    DRILL_THIS = "Drill this", "これを練習";
    RETRY_MISSES = "Retry misses", "ミスを復習";
    AGAIN = "Again", "もう一度";
    NEW_RUN = "New run", "新しい10問";
    NEXT_STEP = "Next step", "次のステップ";
    SHARE_RUN = "Share this run", "この10問を共有";
    SHARE_RESULT = "Share result", "結果を共有";
    DAILY_RESULT(5) = "Zanku daily {0}\n{1}\n{2}/10 · score {3} · {4}", "Zanku デイリー {0}\n{1}\n{2}/10・スコア{3}・{4}";
    FIRST_ATTEMPT(3) = "First attempt: {0}/10, score {1}. {2}.", "初回の記録：{0}/10、スコア{1}。{2}。";
}

// Progress.
phrases! {
    PROGRESS = "Progress", "成績";
    WHICH_ANSWERS = "Which answers", "集計する回答";
    UNAIDED(1) = "No hints ({0})", "ヒントなし（{0}）";
    AIDED(1) = "With help ({0})", "補助あり（{0}）";
    AIDED_MEANS = "With hints, on a retry, in the table drill, or checking a call.", "ヒントあり、やり直し、点数表ドリル、申告チェックの回答です。";
    NOTHING_YET = "No answers here yet. After a run, this page shows where you miss and where you are slow. Any bar or cell starts a drill.",
        "まだ回答がありません。解くと、間違えやすい所と遅い所がここに出ます。棒やマスをタップするとその練習が始まります。";
    ANSWERS = "answers", "回答";
    MEAN_TIME = "a hand", "平均";
    WEAK_POINTS = "Weak points", "苦手";
    NO_WEAKNESS = "No weak point shows in your answers.", "今のところ苦手は見つかっていません。";
    DRILL_WEAK_POINTS = "Drill weak points", "苦手を練習";
    ACCURACY_OVER_TIME = "Percent right over time", "正解率の推移（%）";
    SPEED_OVER_TIME = "Seconds a hand over time", "回答時間の推移（秒）";
    PERIOD(4) = "From {0}: {1} of {2} right, {3}", "{0}から：{2}問中{1}問正解、{3}";
    TAP_TO_DRILL = "Bars show the share missed, from five answers on. Tap one to drill it.", "棒はミスの割合です（5問以上で表示）。タップで練習できます。";
    MISSED_OF(2) = "{0} of {1} missed", "{1}問中{0}ミス";
    NOT_YET_SEEN = "not yet seen", "未回答";
    BY_FU = "By fu, below mangan", "符別（満貫未満）";
    BY_WIN = "By win and seat", "アガリ方・親子別";
    BY_SOURCE = "By yaku source", "役の種類別";
    BY_CATEGORY = "By kind of hand", "手の種類別";
    DORA_SLIPS = "Dora miscounts", "ドラの数え違い";
    OTHER_SLIPS = "Other slips", "その他のミス";
    CONFUSED = "Payments most confused", "よく取り違える点数";
    SAID_FOR(2) = "{0} said for {1}", "{1}を{0}と回答";
    ANSWER_COUNT(1) = "answers: {0}", "{0}問";
    TIMES(1) = "{0}×", "{0}回";
    MASTERY = "What you have mastered", "習得マップ";
    MASTERY_MEANS = "From answers without hints, and the table drill.", "ヒントなしの回答と点数表ドリルから判定します。";
}

// The path.
phrases! {
    LEARN = "Learn", "学ぶ";
    LEARN_INTRO = "Six short steps, each with a run. Take them in any order.", "6つの短いステップです。それぞれに練習があり、どこからでも始められます。";
    TERMS = "Two numbers set a hand's price. Han come from its yaku, the patterns that let it win, and from dora, the bonus tiles. Fu are small points for its shape. A ron is a win on a discard, which the discarder pays alone; a tsumo is a win on your own draw, which all three share.",
        "点数は翻と符で決まります。翻は役とドラから、符は手の形から数えます。ロンは捨てた人が1人で、ツモは3人で分けて支払います。";
    PASSED = "passed", "合格";
    YAKU_LIST = "All yaku, with examples", "役の一覧と例";
    EXAMPLE = "Example", "例";
    ANOTHER_EXAMPLE = "Another example", "別の例";
    PRACTISE = "Practise", "練習する";
}

// The score table and its references.
phrases! {
    SCORE_TABLE = "Score table", "点数表";
    TABLE_DRILL = "Table drill", "点数表ドリル";
    DRILL_THE_TABLE = "Drill the table", "点数表を練習";
    HAN_RANGE(2) = "{0}–{1} han", "{0}〜{1}翻";
    HAN_FROM(1) = "{0}+ han", "{0}翻〜";
    ONLY_TRUE_YAKUMAN = "true yakuman", "役満役のみ";
    LIMITS = "Limits", "満貫以上";
    RON_OVER_TSUMO = "Ron, and under it tsumo.", "上段がロン、下段がツモです。";
    GROUPS = "Triplets and kans", "刻子と槓子";
    SIMPLES = "2 to 8", "2〜8";
    TERMINALS = "1, 9, honours", "1・9・字牌";
    OPEN_TRIPLET = "Open triplet", "明刻";
    CONCEALED_TRIPLET = "Concealed triplet", "暗刻";
    FU_RULES = "Start at 20. Add 10 for a closed ron or 2 for a tsumo; 2 for a closed, edge or single wait; 2 for a pair of dragons, the seat wind or the round wind; and the groups below. Round up to the next ten.",
        "20符から始めます。門前ロンは10符、ツモは2符、カンチャン・ペンチャン・単騎は2符、役牌の雀頭は2符。さらに下の表の符を足し、10符単位に切り上げます。";
    OPEN_HAN(2) = "{0}, {1} if open", "{0}（鳴くと{1}）";
    CLOSED_ONLY(1) = "{0}, closed only", "{0}（門前のみ）";
}

// The calculator.
phrases! {
    CALCULATOR = "Calculator", "点数計算";
    NOTATION = "Or type or paste a hand", "牌姿の入力・貼り付け";
    NOTATION_HELP = "Like 123m67p88s [666z] ankan 4444z +0p. Brackets hold a call; 0 is a red five.",
        "例：123m67p88s [666z] 暗槓 4444z +0p（かっこは鳴き、0は赤5）";
    READ = "Read", "読み込む";
    CLEAR = "Clear", "クリア";
    ADD_TO = "Add to", "追加先";
    HAND = "Hand", "手牌";
    DORA = "Dora", "ドラ";
    URA = "Ura", "裏";
    TILES = "Tiles", "牌";
    NEXT_FIVE_RED = "The next five is red", "次の5を赤にする";
    REMOVE(1) = "Remove {0}", "{0}を取り除く";
    TILES_TO_GO(1) = "{0} more to go. Enter the winning tile last.", "あと{0}枚。アガリ牌は最後に入力します。";
    TAP_LOWEST = "Tap the lowest tile of the call.", "鳴いた面子の一番小さい牌をタップします。";
    TAP_INDICATOR = "Tap the indicator, not the dora.", "ドラではなく表示牌をタップします。";
    NOT_READY = "These 13 tiles wait on nothing.", "この13枚はテンパイしていません。";
    WAITS = "Waits", "待ち";
    NO_YAKU = "no yaku", "役なし";
    IMPOSSIBLE = "No table could show this.", "この手はあり得ません。";
    SITUATION = "Situation", "状況役";
    FEWER_HONBA = "One honba fewer", "本場を減らす";
    MORE_HONBA = "One honba more", "本場を増やす";
}

// Rules.
phrases! {
    RULES = "Rules", "ルール";
    PRESET = "Preset", "プリセット";
    UNOFFICIAL = "The presets are unofficial. Change any switch to make your own. A run keeps the rules that it began with.",
        "プリセットは非公式です。スイッチを変えるとカスタムになります。進行中の10問は開始時のルールのままです。";
    SCORING_RULES = "What a hand pays", "点数に関わるルール";
    DEALING_RULES = "What is dealt", "出題される状況";
    DIFFERS = "differs from Basic", "基本と異なる";
    FIXED = "The same everywhere", "共通のルール";
    NOT_COVERED = "Left out", "扱わないもの";
}

// Settings and data.
phrases! {
    SETTINGS = "Settings", "設定";
    HINTS = "Hints", "ヒント";
    HARDER = "Harder", "難しくする";
    MIX = "Mix of hands", "出題の傾向";
    COMPOSED_MIX = "Varied", "バランス重視";
    TABLE_MIX = "As at the table", "実戦どおり";
    COMFORT = "Comfort", "使いやすさ";
    LARGE_TILES = "Large tiles", "大きい牌";
    TILE_MARKS = "Index marks on tiles", "牌に数字・記号を表示";
    LEFT_HANDED = "Left-handed keypad", "左手用テンキー";
    VIBRATE = "Vibrate on an answer", "回答時に振動";
    AUTO_NEXT = "Move on after a right answer", "正解したら自動で次へ";
    SPEAK = "Speak the declaration", "正しい申告を読み上げる";
    NO_VOICE = "This device has no offline voice for this language.", "この端末には、この言語のオフライン音声がありません。";
    ENGLISH_YAKU = "English names for yaku", "役名を英語にする";
    LANGUAGE = "Language", "言語";
    OWN_LANGUAGE = "English", "日本語";
    THEME = "Theme", "テーマ";
    AUTOMATIC = "Auto", "自動";
    LIGHT = "Light", "ライト";
    DARK = "Dark", "ダーク";
    CREDITS = "Tile art by FluffyStuff (CC0). Zanku is free software, under MIT or Apache-2.0.", "牌の画像：FluffyStuff（CC0）。Zanku は MIT または Apache-2.0 のフリーソフトウェアです。";
    YOUR_DATA = "Backup and data", "バックアップとデータ";
    KEPT(3) = "Answers on record: {0}. The latest {1} are kept whole (at most {2}); older ones live on in the totals. Nothing leaves this device.",
        "記録された回答は{0}件です。最新の{1}件（最大{2}件）はそのまま、それより古いものは集計として残ります。データがこの端末の外に送られることはありません。";
    EXPORT = "Export a backup", "バックアップを書き出す";
    IMPORT = "Import a backup", "バックアップを読み込む";
    IMPORT_HELP(1) = "Importing merges, and counts nothing twice. Files up to {0} MB.", "読み込んだ記録は統合され、二重には数えません。{0} MB まで。";
    IMPORTED(1) = "Imported. New answers: {0}.", "読み込みました。新しい回答は{0}件です。";
    UNREADABLE = "The file could not be read. Nothing has changed.", "ファイルを読み取れませんでした。データは変更されていません。";
    ERASE = "Erase everything", "すべて消去";
    ERASE_SURE = "Erase all answers, bests and settings on this device? This cannot be undone.", "この端末の回答・ベスト・設定をすべて消去しますか？元には戻せません。";
    ERASE_NOW = "Yes, erase", "消去する";
    ERASED = "Everything has been erased.", "すべて消去しました。";
}
