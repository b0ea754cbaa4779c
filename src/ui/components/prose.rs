//! Text in which an amount stays on one line. A no-break space would do, but would be copied and searched for too.

use yew::prelude::*;

/// The most letters in a word that is taken as a number's unit, such as "han", "fu" or "all".
const LONGEST_UNIT: usize = 3;

/// The text, with each amount such as `1000 / 2000` or `30 fu` kept whole.
pub(crate) fn prose(text: &str) -> Html {
    let (mut pieces, mut plain_from, mut at) = (Vec::new(), 0, 0);
    while let Some(found) = text[at..].find(|letter: char| letter.is_ascii_digit()) {
        let amount = leading_amount(&text[at + found..]);
        let start = at + found;
        at = start + amount.len();
        if amount.contains([' ', '/']) {
            pieces.push(html! { <>{ &text[plain_from..start] }<span class="amount">{ amount }</span></> });
            plain_from = at;
        }
    }
    // One element, so that a flex box does not set the pieces apart.
    if pieces.is_empty() {
        text.into()
    } else {
        html! { <span>{ for pieces }{ &text[plain_from..] }</span> }
    }
}

/// A list item for each sentence.
pub(crate) fn prose_items(sentences: &[String]) -> Html {
    sentences.iter().map(|sentence| html! { <li>{ prose(sentence) }</li> }).collect()
}

fn leading_amount(text: &str) -> &str {
    let past_digits = |from: &str| from.trim_start_matches(|letter: char| letter.is_ascii_digit()).len();
    let tail = |length: usize| &text[text.len() - length..];
    let rest = tail(past_digits(text));
    let left = if let Some(second) = rest.strip_prefix(" / ").or(rest.strip_prefix('/')) {
        past_digits(second)
    } else {
        let word =
            rest.strip_prefix(' ').and_then(|it| it.split(|letter: char| !letter.is_alphabetic()).next());
        let unit = word.filter(|word| (1..=LONGEST_UNIT).contains(&word.chars().count()));
        rest.len() - unit.map_or(0, |unit| 1 + unit.len())
    };
    &text[..text.len() - left]
}

#[cfg(test)]
mod tests {
    use super::leading_amount;

    #[test]
    fn an_amount_takes_its_second_payment_or_its_unit() {
        let cases = [
            ("1000 / 2000.", "1000 / 2000"),
            ("1000/2000です", "1000/2000"),
            ("2000 all”", "2000 all"),
            ("2000 올", "2000 올"),
            ("3 han 30 fu", "3 han"),
            ("5200 would be", "5200"),
            ("20 + 4", "20"),
            ("7", "7"),
        ];
        for (text, amount) in cases {
            assert_eq!(leading_amount(text), amount);
        }
    }
}
