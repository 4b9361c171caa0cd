//! Shows a long list a page at a time.

use std::ops::Range;

use bevy::prelude::*;

use super::{Element, Screen, Screens, Ui};

/// The place that lies `by` steps from `index` among `count`, going round.
pub fn stepped(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).rem_euclid(count as i32) as usize
}

#[derive(Clone, Copy, Default)]
pub struct Pager {
    /// Counted from 0.
    pub page: usize,
    pages: usize,
}

impl Pager {
    /// The places on this page, in a list of `count`.
    pub fn range(&mut self, count: usize, on_a_page: usize) -> Range<usize> {
        self.pages = count.div_ceil(on_a_page).max(1);
        self.page = self.page.min(self.pages - 1);
        self.page * on_a_page..count.min((self.page + 1) * on_a_page)
    }

    pub fn take<'a, T>(&mut self, all: &'a [T], on_a_page: usize) -> &'a [T] {
        &all[self.range(all.len(), on_a_page)]
    }
}

impl Ui<'_> {
    /// The control that turns a screen's pages, if it has more than one.
    pub fn pager<S: Screen>(&self, Pager { page, pages }: Pager, of: fn(&mut S) -> &mut Pager) -> Option<Element> {
        let turn = move |world: &mut World, by: i32| {
            Screens::reread(world, |screen| of(screen).page = stepped(page, by, pages));
        };
        let shown = format!("{} / {pages}", page + 1);
        (pages > 1).then(|| self.choice("page", &shown, 20.0 + 11.0 * shown.len() as f32, turn))
    }
}
