use super::*;
use crate::questions::Dice;

const SAMPLE: &str =
    r#"{"a":[1,true,null,-2.5e3,[]],"b\n\"":{"東":"\\ \u0001 😀"},"c":18446744073709551615}"#;

fn as_serde_reads(text: &str) -> Option<serde_json::Value> {
    serde_json::from_str(text).ok()
}

#[test]
fn parsing_and_printing_agree_with_serde_json() {
    let mut dice = Dice::new(1);
    let mut accepted = 0;
    for _ in 0..5000 {
        let mut letters: Vec<char> = SAMPLE.chars().collect();
        let place = dice.below(letters.len() as u32) as usize;
        letters[place] = dice.pick(&['"', '\\', ',', ':', '[', ']', '{', '}', '0', 'u', ' ', '\n', '東']);
        let text = String::from_iter(letters);
        let ours = Json::parse(&text).ok().map(|json| as_serde_reads(&json.to_text()).unwrap());
        assert_eq!(ours, as_serde_reads(&text), "{text}");
        accepted += usize::from(ours.is_some());
    }
    assert!(accepted > 500);
}

#[test]
fn every_prefix_is_cut_and_other_faults_have_their_own_names() {
    for (end, _) in SAMPLE.char_indices().skip(1) {
        assert_eq!(Json::parse(&SAMPLE[..end]), Err(Malformed::Cut), "{}", &SAMPLE[..end]);
    }
    assert_eq!(Json::parse("{\n\"a\":\n}"), Err(Malformed::Syntax { line: 3 }));
    assert_eq!(Json::parse("{} {}"), Err(Malformed::Syntax { line: 1 }));
    assert_eq!(Json::parse(&"[".repeat(1_000_000)), Err(Malformed::TooDeep));
}

#[test]
fn a_struct_needs_exactly_its_members() {
    #[derive(Debug, PartialEq)]
    struct Pair {
        small: u8,
        maybe: Option<bool>,
    }
    saved_fields!(Pair { small, maybe });
    let load = |text| Pair::load(&Json::parse(text).unwrap());
    assert_eq!(load(r#"{"maybe":null,"small":7}"#), Some(Pair { small: 7, maybe: None }));
    for unsound in
        [r#"{"small":7}"#, r#"{"small":256,"maybe":null}"#, r#"{"small":7,"maybe":null,"x":0}"#, "[]"]
    {
        assert_eq!(load(unsound), None, "{unsound}");
    }
}
