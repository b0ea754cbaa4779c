//! A JSON tree with only what saved data needs.

use json_event_parser::{JsonEvent, LowLevelJsonParser};

/// Twice as deep as a backup goes. It also bounds the recursion here.
const DEEPEST: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Json {
    Null,
    Bool(bool),
    Number(u64),
    /// Negative, fractional or huge, and so never ours.
    OtherNumber(String),
    Text(String),
    List(Vec<Self>),
    Object(Vec<(String, Self)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Malformed {
    Cut,
    TooDeep,
    Syntax { line: u64 },
}

impl Json {
    pub fn parse(text: &str) -> Result<Self, Malformed> {
        let mut events = Events { parser: LowLevelJsonParser::new(), rest: text.as_bytes() };
        let first = events.next(true)?.ok_or(Malformed::Cut)?;
        let json = events.value(first, 0)?;
        // The parser objects to anything but white space here.
        events.next(true)?;
        Ok(json)
    }

    pub fn object(members: &mut [(&str, Self)]) -> Self {
        let take =
            |(name, value): &mut (&str, Self)| ((*name).to_owned(), std::mem::replace(value, Self::Null));
        Self::Object(members.iter_mut().map(take).collect())
    }

    /// None, unless this is an object.
    pub fn members(&self) -> &[(String, Self)] {
        if let Self::Object(members) = self { members } else { &[] }
    }

    #[inline(never)]
    pub fn get(&self, name: &str) -> Option<&Self> {
        self.members().iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn to_text(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }

    fn write(&self, out: &mut String) {
        match self {
            Self::Null => out.push_str("null"),
            Self::Bool(value) => out.push_str(if *value { "true" } else { "false" }),
            Self::Number(number) => out.push_str(&number.to_string()),
            Self::OtherNumber(digits) => out.push_str(digits),
            Self::Text(text) => write_quoted(text, out),
            Self::List(items) => {
                out.push('[');
                for (place, item) in items.iter().enumerate() {
                    out.push_str(if place == 0 { "" } else { "," });
                    item.write(out);
                }
                out.push(']');
            }
            Self::Object(members) => {
                out.push('{');
                for (place, (name, value)) in members.iter().enumerate() {
                    out.push_str(if place == 0 { "" } else { "," });
                    write_quoted(name, out);
                    out.push(':');
                    value.write(out);
                }
                out.push('}');
            }
        }
    }
}

fn write_quoted(text: &str, out: &mut String) {
    out.push('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => out.extend(['\\', letter]),
            ..' ' => out.push_str(&format!("\\u{:04x}", u32::from(letter))),
            _ => out.push(letter),
        }
    }
    out.push('"');
}

struct Events<'a> {
    parser: LowLevelJsonParser,
    rest: &'a [u8],
}

impl<'a> Events<'a> {
    /// Inside a list or an object the parser is told that more may follow, so a cut file is no syntax error.
    fn next(&mut self, outermost: bool) -> Result<Option<JsonEvent<'a>>, Malformed> {
        let parsed = self.parser.parse_next(self.rest, outermost);
        self.rest = self.rest.get(parsed.consumed_bytes..).unwrap_or_default();
        parsed.event.transpose().map_err(|error| Malformed::Syntax { line: error.location().start.line + 1 })
    }

    fn inner(&mut self) -> Result<JsonEvent<'a>, Malformed> {
        self.next(false)?.ok_or(Malformed::Cut)
    }

    fn value(&mut self, first: JsonEvent<'a>, depth: usize) -> Result<Json, Malformed> {
        Ok(match first {
            _ if depth > DEEPEST => return Err(Malformed::TooDeep),
            JsonEvent::Boolean(value) => Json::Bool(value),
            JsonEvent::Number(digits) => {
                {
                    // Some tools write every number with a point.
                    let whole = digits.strip_suffix(".0").unwrap_or(&digits).parse();
                    whole.map_or_else(|_| Json::OtherNumber(digits.into()), Json::Number)
                }
            }
            JsonEvent::String(text) => Json::Text(text.into()),
            JsonEvent::StartArray => {
                let mut items = Vec::new();
                loop {
                    match self.inner()? {
                        JsonEvent::EndArray => break Json::List(items),
                        first => items.push(self.value(first, depth + 1)?),
                    }
                }
            }
            JsonEvent::StartObject => {
                let mut members = Vec::new();
                while let JsonEvent::ObjectKey(name) = self.inner()? {
                    let first = self.inner()?;
                    members.push((name.into(), self.value(first, depth + 1)?));
                }
                Json::Object(members)
            }
            // Only `null` is left: the parser lets nothing else start a value.
            _ => Json::Null,
        })
    }
}
