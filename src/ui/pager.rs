//! Steps through a list of choices, and shows a long list a page at a time.

use std::ops::Range;

use super::{Element, Handler, TextStyle, Ui};

/// The place that lies `by` steps from `index` among `count`, going round.
pub fn stepped(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).rem_euclid(count as i32) as usize
}

/// The value that lies `by` steps from `current`, going round.
pub fn cycled<T: Clone + PartialEq>(all: &[T], current: &T, by: i32) -> T {
    let index = all.iter().position(|each| each == current).unwrap_or(if by > 0 { all.len() - 1 } else { 0 });
    all[stepped(index, by, all.len())].clone()
}

/// One page of a list.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pager {
    /// The first page is 0.
    pub page: usize,
    count: usize,
    on_a_page: usize,
}

impl Pager {
    /// The wanted page of a list of `count` entries, or its last page if the list is shorter.
    pub fn new(page: usize, count: usize, on_a_page: usize) -> Self {
        let pager = Self { page, count, on_a_page };
        Self { page: page.min(pager.pages() - 1), ..pager }
    }

    fn pages(self) -> usize {
        self.count.div_ceil(self.on_a_page.max(1)).max(1)
    }

    /// The places in the list that this page shows.
    pub fn range(self) -> Range<usize> {
        self.page * self.on_a_page..self.count.min((self.page + 1) * self.on_a_page)
    }

    /// The number of the page that lies `by` steps from this one.
    pub fn turned(self, by: i32) -> usize {
        stepped(self.page, by, self.pages())
    }
}

impl Ui<'_> {
    /// The control that turns a screen's pages, if it has more than one.
    pub fn pager(&self, pager: Pager, turn: Handler<i32>) -> Option<Element> {
        let shown = format!("{} / {}", pager.page + 1, pager.pages());
        // The width is that of the last page's number, so that the arrows stay where they are.
        let width = 20.0 + self.width_of(&format!("{0} / {0}", pager.pages()), TextStyle::STRONG);
        (pager.pages() > 1).then(|| self.choice("page", self.text("page"), &shown, width, turn))
    }
}
