use super::*;
use crate::scoring::Limit;

fn route(fragment: &str) -> Result<Route, BadLink> {
    Address::parse(fragment).map(|address| address.route)
}

fn play(preset: Preset, level: Level, seed: Option<u64>) -> Route {
    let (exercise, format) = (ExerciseKind::Payment, FormatKind::Ten);
    Route::Run(RunLink::Play { preset, level, seed, exercise, format, answering: Answering::Typed })
}

#[test]
fn every_address_is_written_as_it_was_read() {
    for fragment in [
        "#/",
        "#/run",
        "#/run?hand=4",
        "#/play?rules=wrc&level=standard&seed=18446744073709551615",
        "#/daily",
        "#/s/1A-_0f-",
        "#/progress",
        "#/learn",
        "#/tiles",
        "#/learn/full-fu?cards=true",
        "#/learn/full-fu",
        "#/calculator?hand=1",
        "#/table?dealer=true&win=tsumo&at=cell/2/110",
        "#/table?dealer=false&win=ron&at=limit/baiman",
        "#/table/fu",
        "#/table/yaku",
        "#/rules",
        "#/settings",
        "#/data",
        "#/practice",
        "#/tools",
        "#/run/0123456789ab",
        "#/play?rules=basic&level=intro&exercise=table&format=sprint",
        "#/play?rules=basic&level=intro&exercise=fu&format=survival&input=aloud",
    ] {
        assert_eq!(Address::parse(fragment).map(|address| address.to_string()).as_deref(), Ok(fragment));
    }
}

#[test]
fn what_an_address_leaves_out_has_its_default() {
    assert_eq!(route(""), Ok(Route::Home));
    assert_eq!(route("#daily/"), Ok(Route::Run(RunLink::Daily)));
    assert_eq!(route("#/play?exercise=payment&format=ten"), Ok(play(Preset::Basic, Level::Intro, None)));
    let winner = Winner { dealer: false, win: Win::Ron };
    assert_eq!(
        route("#/table?at=limit/mangan"),
        Ok(Route::Table { winner, cell: Some(Cell::Limit(Limit::Mangan)) })
    );
}

#[test]
fn a_bad_value_is_refused_by_the_name_of_its_parameter() {
    for (fragment, name) in [
        ("#/play?rules=house", "rules"),
        ("#/play?level=", "level"),
        ("#/play?seed=1.5", "seed"),
        ("#/play?seed=-1", "seed"),
        ("#/play?exercise=chess", "exercise"),
        ("#/play?format=marathon", "format"),
        ("#/play?input=sung", "input"),
        ("#/table?at=cell/9/30", "at"),
        ("#/run?hand=0", "hand"),
    ] {
        assert_eq!(route(fragment), Err(BadLink::Parameter(name)));
    }
    for fragment in ["#/nowhere", "#/run/xyz", "#/table/han", "#/東", "#/%E6%9D%B1"] {
        assert_eq!(route(fragment), Err(BadLink::UnknownPage), "{fragment}");
    }
}

#[test]
fn a_test_or_an_exercise_of_several_answers_cannot_be_said() {
    for asked in ["format=test", "exercise=steps", "exercise=tenpai"] {
        assert_eq!(route(&format!("#/play?{asked}&input=aloud")), Err(BadLink::CannotBeSaid), "{asked}");
    }
}

#[test]
fn what_a_sentence_or_a_chat_app_adds_to_a_link_is_ignored() {
    for added in [".", ")", ").", "。", "%E3%80%82", "%20", ".%20", "&fbclid=1"] {
        for link in ["#/daily", "#/s/2Ab-_", "#/play?rules=ema&level=expert&seed=20"] {
            assert_eq!(route(&format!("{link}{added}")), Ok(route(link).unwrap()), "{link}{added}");
        }
    }
}

#[test]
fn a_link_is_found_in_a_pasted_message() {
    let found = |message| Address::find_in(message).map(|address| address.map(|address| address.route));
    let expected = Some(Ok(play(Preset::Tenhou, Level::Intro, Some(7))));
    assert_eq!(found("Try #1 (https://example.org/zanku/#/play?rules=tenhou&seed=7).\nGood luck"), expected);
    assert_eq!(found("これ https://example.org/#/play?rules=tenhou&seed=7を解いて"), expected);
    assert_eq!(found("https://example.org/"), None);
}
