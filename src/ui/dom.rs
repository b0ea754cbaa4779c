//! A builder for Yew's virtual nodes. `html!` expands in place at every use; these calls share one copy.

use std::rc::Rc;

use yew::virtual_dom::{Listener, VTag, VText};
use yew::{AttrValue, Html};

#[must_use]
pub(super) struct El(Box<VTag>);

#[inline(never)]
pub(super) fn el(tag: &'static str, class: &'static str) -> El {
    El(Box::new(VTag::new(tag))).attr_if(!class.is_empty(), "class", class)
}

pub(super) fn div(class: &'static str) -> El {
    el("div", class)
}

pub(super) fn span(class: &'static str, text: &str) -> El {
    el("span", class).text(text)
}

pub(super) fn p(class: &'static str, text: &str) -> El {
    el("p", class).text(text)
}

impl El {
    #[inline(never)]
    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.add_attribute(name, AttrValue::Rc(value.into()));
        self
    }

    #[inline(never)]
    pub fn attr_if(self, condition: bool, name: &'static str, value: &str) -> Self {
        if condition { self.attr(name, value) } else { self }
    }

    /// An attribute that is there or not.
    #[inline(never)]
    pub fn flag(self, name: &'static str, on: bool) -> Self {
        self.attr_if(on, name, "")
    }

    /// An ARIA state.
    #[inline(never)]
    pub fn state(self, name: &'static str, on: bool) -> Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    #[inline(never)]
    pub fn number(self, name: &'static str, value: u32) -> Self {
        self.attr(name, &value.to_string())
    }

    /// A role, and the name that a screen reader gives it.
    #[inline(never)]
    pub fn named(self, role: &str, label: &str) -> Self {
        self.attr_if(!role.is_empty(), "role", role).attr("aria-label", label)
    }

    /// An element with a new key is made anew, not patched.
    #[inline(never)]
    pub fn key(mut self, key: &str) -> Self {
        self.0.key = Some(key.into());
        self
    }

    #[inline(never)]
    pub fn listen(mut self, listener: Rc<dyn Listener>) -> Self {
        self.0.add_listener(listener);
        self
    }

    /// Always text, never markup.
    #[inline(never)]
    pub fn text(mut self, text: &str) -> Self {
        self.0.add_child(VText::new(AttrValue::Rc(text.into())).into());
        self
    }

    #[inline(never)]
    pub fn child(self, child: Self) -> Self {
        self.maybe(Some(child))
    }

    /// An absent child keeps its place, so that its siblings keep their elements, and the focus.
    #[inline(never)]
    pub fn maybe(mut self, child: Option<Self>) -> Self {
        self.0.add_child(child.map(Html::from).unwrap_or_default());
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        self.extend(&mut children.into_iter())
    }

    #[inline(never)]
    fn extend(mut self, children: &mut dyn Iterator<Item = Self>) -> Self {
        for child in children {
            self = self.child(child);
        }
        self
    }
}

impl From<El> for Html {
    fn from(El(tag): El) -> Self {
        (*tag).into()
    }
}
