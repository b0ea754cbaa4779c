//! Checks, joins and minifies the sheets in `assets/style`.

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::{Arc, RwLock};

use anyhow::{Result, anyhow, bail, ensure};
use lightningcss::properties::Property;
use lightningcss::properties::custom::{Token, TokenOrValue};
use lightningcss::rules::style::StyleRule;
use lightningcss::rules::{CssRule, CssRuleList};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Features, Targets};

use crate::files::{list, read_text};

/// The sheet that declares the order of the layers.
const LAYERS: &str = "layers.css";

pub struct Sheet {
    pub path: PathBuf,
    pub source: String,
}

impl Sheet {
    /// Every sheet in `dir` and the folders below it.
    pub fn all(dir: &Path) -> Result<Vec<Self>> {
        let mut sheets = Vec::new();
        for path in list(dir)? {
            if path.is_dir() {
                sheets.extend(Self::all(&path)?);
            } else if path.extension().is_some_and(|extension| extension == "css") {
                sheets.push(Self { source: read_text(&path)?, path });
            }
        }
        // A browser ranks layers as it first meets them.
        sheets.sort_by_key(|sheet| !sheet.path.ends_with(LAYERS));
        Ok(sheets)
    }

    /// Also fails on the slips that CSS forgives by dropping or misreading what follows them.
    fn parse(&self) -> Result<CssRuleList<'_>> {
        let path = self.path.display();
        let warnings = Arc::new(RwLock::new(Vec::new()));
        let options = ParserOptions { warnings: Some(warnings.clone()), ..Default::default() };
        let parsed = StyleSheet::parse(&self.source, options);
        let warning = warnings.read().expect("no other thread holds the lock").first().cloned();
        let rules = match (parsed, warning) {
            (Ok(sheet), None) => sheet.rules,
            (Err(error), _) | (_, Some(error)) => {
                bail!("{path}:{}: {}", error.loc.map_or(1, |place| place.line + 1), error.kind)
            }
        };

        for rule in style_rules(&rules) {
            let line = rule.loc.line + 1;
            ensure!(rule.rules.0.is_empty(), "{path}:{line}: this rule holds another, so it may lack a `}}`");
            let runs_on = rule.declarations.iter().any(|(property, _)| has_stray_colon(property));
            ensure!(!runs_on, "{path}:{line}: a declaration in this rule lacks its `;`");
        }
        let is_closed = self.source.matches('{').count() <= self.source.matches('}').count();
        ensure!(is_closed, "{path}:{}: the sheet ends with a block open", self.source.lines().count());
        Ok(rules)
    }
}

/// One minified sheet, with the prefixes that the oldest browsers need.
pub fn bundle<'a>(sheets: impl IntoIterator<Item = &'a Sheet>) -> Result<String> {
    let mut rules = Vec::new();
    for sheet in sheets {
        rules.extend(sheet.parse()?.0);
    }
    let targets = oldest_browsers();
    let mut bundle = StyleSheet::new(vec!["style.css".into()], CssRuleList(rules), ParserOptions::default());
    bundle
        .minify(MinifyOptions { targets, ..Default::default() })
        .map_err(|error| anyhow!("cannot minify the styles: {}", error.kind))?;
    Ok(bundle.to_css(PrinterOptions { minify: true, targets, ..Default::default() })?.code)
}

/// As the README has them.
fn oldest_browsers() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let browsers = Browsers {
        safari: version(16, 4),
        ios_saf: version(16, 4),
        chrome: version(109, 0),
        edge: version(109, 0),
        firefox: version(121, 0),
        ..Default::default()
    };
    // tokens.css switches themes by itself, and needs no stand-in for `light-dark()`.
    Targets { browsers: Some(browsers), exclude: Features::LightDark, ..Default::default() }
}

/// The rules that have selectors, at any depth of at-rules.
fn style_rules<'a, 'i>(rules: &'a CssRuleList<'i>) -> Vec<&'a StyleRule<'i>> {
    let within = |rule: &'a CssRule<'i>| match rule {
        CssRule::Style(rule) => vec![rule],
        CssRule::LayerBlock(block) => style_rules(&block.rules),
        CssRule::Media(block) => style_rules(&block.rules),
        CssRule::Container(block) => style_rules(&block.rules),
        CssRule::Supports(block) => style_rules(&block.rules),
        CssRule::StartingStyle(block) => style_rules(&block.rules),
        _ => Vec::new(),
    };
    rules.0.iter().flat_map(within).collect()
}

/// Without its `;`, a value swallows the next declaration, colon and all.
fn has_stray_colon(property: &Property) -> bool {
    let value = match property {
        Property::Unparsed(property) => &property.value,
        Property::Custom(property) => &property.value,
        _ => return false,
    };
    value.0.contains(&TokenOrValue::Token(Token::Colon))
}
