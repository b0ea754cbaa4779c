//! The languages that Zanku speaks.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Each is named after its folder in `locales/`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
pub(crate) enum Language {
    #[strum(serialize = "en")]
    #[serde(rename = "en")]
    English,
    #[strum(serialize = "ja")]
    #[serde(rename = "ja")]
    Japanese,
    #[strum(serialize = "zh")]
    #[serde(rename = "zh")]
    Chinese,
    #[strum(serialize = "ko")]
    #[serde(rename = "ko")]
    Korean,
}

impl Language {
    /// What it calls itself. This is no message, because the app holds only one language's messages.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Japanese => "日本語",
            Self::Chinese => "简体中文",
            Self::Korean => "한국어",
        }
    }
}

/// Whether `tag` begins with all the subtags of `range`. Android writes its voices' tags with underscores.
pub(crate) fn tag_is_within(tag: &str, range: &str) -> bool {
    let mut subtags = tag.split(['-', '_']);
    range.split('-').all(|wanted| subtags.next().is_some_and(|subtag| subtag.eq_ignore_ascii_case(wanted)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_finds_its_voice_under_the_tags_of_android_and_no_other_does() {
        for (language, tags) in [
            (Language::English, ["en_US", "eng-US-f000", "eng-GBR-default"]),
            (Language::Japanese, ["ja_JP", "jpn-JP-f000", "jpn-JPN-default"]),
            (Language::Chinese, ["zh_CN_#Hans", "zho-CN-f000", "zho-CHN-default"]),
            (Language::Korean, ["ko_KR", "kor-KR-f000", "kor-KOR-default"]),
        ] {
            let ranges = crate::text::Text::new(language, false).voice_tags();
            let speaks = |tag| ranges.iter().any(|range| tag_is_within(tag, range));
            assert!(tags.into_iter().all(speaks), "{language:?}");
            // Konkani only begins like Korean, and Hong Kong's voices speak Cantonese.
            assert!(!["kok-IN", "zho-HK-f000", ""].into_iter().any(speaks), "{language:?}");
        }
    }

    #[test]
    fn a_range_with_a_region_leaves_out_the_other_regions() {
        assert!(tag_is_within("zh-CN", "zh-CN") && tag_is_within("zh_CN_#Hans", "zh-CN"));
        assert!(!tag_is_within("zh-HK", "zh-CN") && !tag_is_within("zh", "zh-CN"));
    }
}
