//! What is wrong with typed notation, a link, a backup file or storage.

use super::Text;
use super::phrase::phrase;
use crate::calculator::{Cause, LONGEST_NOTATION, Misread};
use crate::links::BadLink;
use crate::questions::Chombo;
use crate::saved::Malformed;
use crate::store::{BadBackup, LARGEST_BACKUP, Notice};

impl Text {
    pub fn misread(self, Misread { place, cause }: Misread) -> String {
        let cause = match cause {
            Cause::TooLong => {
                return self.fill(
                    phrase!(
                        "That is too long: the limit is {0} characters.",
                        "長すぎます。{0}文字までです。"
                    ),
                    [&LONGEST_NOTATION],
                );
            }
            Cause::NoTiles => {
                return self
                    .say(phrase!("There are no tiles to read.", "牌が入力されていません。"))
                    .to_owned();
            }
            Cause::Unknown(letter) => {
                // A control character would garble a terminal.
                let letter = if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter };
                &self.fill(
                    phrase!(
                        "“{0}” is not a tile, a suit or a call.",
                        "「{0}」は牌・色・鳴きのどれでもありません。"
                    ),
                    [&letter],
                )
            }
            Cause::RedWithoutFive => self.say(phrase!(
                "only a five can be red: write r5 or 0.",
                "赤にできるのは5だけです（r5 または 0）。"
            )),
            Cause::NoSuit => self.say(phrase!(
                "these digits have no suit: add m, p, s or z.",
                "数字に色がありません。m・p・s・z を付けてください。"
            )),
            Cause::NoDigits => {
                self.say(phrase!("this suit has no digits.", "この色に対応する数字がありません。"))
            }
            Cause::TwoSuits => self.say(phrase!(
                "these digits could belong to the suit before them or the suit after.",
                "この数字は、前の色と後ろの色のどちらとも読めます。"
            )),
            Cause::NoSuchHonour => self.say(phrase!("honours run from 1z to 7z.", "字牌は 1z〜7z です。")),
            Cause::PlusWithoutTile => self.say(phrase!(
                "exactly one tile, the winning one, goes after +.",
                "+ の後にはアガリ牌を1枚だけ書きます。"
            )),
            Cause::SecondPlus => {
                self.say(phrase!("there is already a winning tile.", "アガリ牌はすでに指定されています。"))
            }
            Cause::Unclosed => {
                self.say(phrase!("this bracket is not closed.", "かっこが閉じられていません。"))
            }
            Cause::Unopened => {
                self.say(phrase!("this bracket closes nothing.", "対応する開きかっこがありません。"))
            }
            Cause::NotAMeld => self.say(phrase!(
                "these tiles do not make the call: a chi is three in a row, a pon three alike, a kan four.",
                "鳴きになっていません。チーは連続する3枚、ポンは同じ3枚、カンは同じ4枚です。"
            )),
            Cause::WhichGroup => self.say(phrase!(
                "put a space on one side, to show which tiles this call is.",
                "どちらの牌を鳴いたのか分かるように、片側に空白を入れてください。"
            )),
            Cause::WhichKan => self.say(phrase!(
                "say which kan: ankan (closed), minkan (open) or kakan (added).",
                "暗槓・明槓・加槓のどれかを指定してください。"
            )),
            #[cfg(not(target_arch = "wasm32"))]
            Cause::OnlyTiles => self.say(phrase!("only tiles belong here.", "ここには牌だけを書きます。")),
        };
        self.fill(phrase!("Character {0}: {1}", "{0}文字目：{1}"), [&(place + 1), &cause])
    }

    pub fn chombo(self, chombo: Chombo) -> &'static str {
        self.say(match chombo {
            Chombo::NoYaku => phrase!(
                "No yaku. The shape is complete, but it cannot win: dora is not a yaku.",
                "役がありません。形は完成していますがアガれません（ドラは役ではありません）。"
            ),
            Chombo::NotWinning => phrase!(
                "Not a winning shape: it needs four groups and a pair, seven pairs or thirteen orphans.",
                "アガリの形ではありません。4面子1雀頭、七対子、国士無双のいずれかが必要です。"
            ),
        })
    }

    pub fn bad_link(self, problem: BadLink) -> String {
        let phrase = match problem {
            BadLink::Parameter(name) => {
                return self.fill(
                    phrase!(
                        "Its “{0}” has a value that Zanku does not know.",
                        "「{0}」の値が正しくありません。"
                    ),
                    [&name],
                );
            }
            BadLink::UnknownPage => phrase!("Zanku has no such page.", "そのページはありません。"),
            BadLink::CutOrAltered => phrase!(
                "It has been cut short or altered. Ask for the whole link again.",
                "リンクが途中で切れているか、書き換えられています。もう一度送ってもらってください。"
            ),
            BadLink::Newer => phrase!(
                "A newer Zanku made it. Go online and reload to update.",
                "新しいバージョンで作られたリンクです。オンラインで再読み込みして更新してください。"
            ),
            BadLink::Chombo => phrase!(
                "It holds a hand that has no yaku or is not complete.",
                "役のない手、または完成していない手が含まれています。"
            ),
        };
        self.say(phrase).to_owned()
    }

    pub fn bad_backup(self, problem: &BadBackup) -> String {
        let cause = match problem {
            BadBackup::TooLarge => &self.fill(
                phrase!(
                    "The file is too large: the limit is {0} MB and 5,000 entries.",
                    "ファイルが大きすぎます（上限は{0} MB、5,000項目）。"
                ),
                [&(LARGEST_BACKUP / 1_000_000)],
            ),
            BadBackup::Malformed(Malformed::TooDeep) => self.say(phrase!(
                "The file is nested too deeply to be a backup.",
                "入れ子が深すぎるため、バックアップではありません。"
            )),
            BadBackup::Empty => self.say(phrase!("The file is empty.", "ファイルが空です。")),
            BadBackup::NotText => self.say(phrase!(
                "The file is not UTF-8 or UTF-16 text.",
                "UTF-8 または UTF-16 のテキストではありません。"
            )),
            BadBackup::Malformed(Malformed::Cut) => {
                self.say(phrase!("The file is cut short.", "ファイルが途中で切れています。"))
            }
            BadBackup::Malformed(Malformed::Syntax { line }) => &self.fill(
                phrase!("The file is not valid JSON at line {0}.", "{0}行目が JSON として正しくありません。"),
                [line],
            ),
            BadBackup::NotZanku => {
                self.say(phrase!("The file is not a Zanku backup.", "Zanku のバックアップではありません。"))
            }
            BadBackup::Newer => self.say(phrase!(
                "A newer Zanku made the file. Update first.",
                "新しいバージョンで作られたファイルです。先に更新してください。"
            )),
            BadBackup::Entry(name) => &self.fill(
                phrase!("The file's entry “{0}” is damaged.", "ファイル内の「{0}」が壊れています。"),
                [name],
            ),
            BadBackup::NoRoom => self.say(phrase!(
                "This browser's storage has no room for it.",
                "ブラウザの保存領域が足りません。"
            )),
        };
        self.fill(phrase!("{0} Nothing has changed.", "{0}データは変更されていません。"), [&cause])
    }

    pub fn notice(self, notice: Notice) -> &'static str {
        self.say(match notice {
            Notice::NotSaving => phrase!(
                "Progress is not being saved: storage is full or blocked.",
                "保存領域がいっぱいか使えないため、記録は保存されません。"
            ),
            Notice::SetAside => phrase!(
                "Some saved data was damaged. It has been set aside, and the rest is kept.",
                "保存データの一部が壊れていたため、別に保管しました。残りはそのまま使えます。"
            ),
            Notice::Newer => phrase!(
                "Some saved data is from a newer Zanku. It is left untouched until you update.",
                "新しいバージョンの保存データがあります。更新するまで変更しません。"
            ),
        })
    }
}
