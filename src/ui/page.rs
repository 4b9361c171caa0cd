//! What a screen declares, and how it is put on show.

use bevy::prelude::*;

use super::{
    Element, Focus, FocusKey, Handler, Shortcut, Spawner, Ui, column,
    hints::{self, FooterHeight},
    spawner::Spawned,
};
use crate::{
    app::{navigation::GoBack, states::Screen},
    controls::{Listening, Nav, PageCommands, Trigger},
};

/// What a screen shows, and what it does with the presses that no control takes.
pub struct Page {
    body: Element,
    shortcuts: Vec<Shortcut>,
    first_focus: FocusKey,
    listening: Listening,
    ignores_controls: bool,
    footer: hints::Footer,
}

impl Page {
    pub fn new(body: Element, shortcuts: impl IntoIterator<Item = Shortcut>) -> Self {
        Self {
            body,
            shortcuts: shortcuts.into_iter().collect(),
            first_focus: FocusKey::default(),
            listening: Listening::Menu,
            ignores_controls: false,
            footer: default(),
        }
    }

    /// A page with the usual hints: select and back.
    pub fn menu(ui: &Ui, body: Element) -> Self {
        let select = Shortcut::hint(Nav::Confirm, ui.text("hint-select"));
        Self::new(body, [select, Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack)])
    }

    pub fn and(mut self, shortcuts: impl IntoIterator<Item = Shortcut>) -> Self {
        self.shortcuts.extend(shortcuts);
        self
    }

    /// Names the control that has the focus until the player moves it.
    pub fn focus(self, key: impl Into<FocusKey>) -> Self {
        Self { first_focus: key.into(), ..self }
    }

    pub fn listening(self, listening: Listening) -> Self {
        Self { listening, ..self }
    }

    /// Keeps the look of the controls, but not their use. The shortcuts still work.
    pub fn ignoring_controls(self) -> Self {
        Self { ignores_controls: true, ..self }
    }

    /// Words for the end of the row of hints. A notice takes their place.
    pub fn footnote(mut self, footnote: Option<String>) -> Self {
        self.footer.note = footnote;
        self
    }

    /// Words that must be seen. They stand where a notice does, and come before it.
    pub fn alert(mut self, alert: Option<String>) -> Self {
        self.footer.alert = alert;
        self
    }

    /// Starts the row of hints at the window's edge, for a page that fills the window.
    pub fn full_width(mut self) -> Self {
        self.footer.is_full_width = true;
        self
    }
}

/// The root entity of the page. It remembers what has been spawned under it.
#[derive(Component)]
pub(super) struct PageRoot(Option<Spawned>);

/// The element that the screen declared.
#[derive(Component, PartialEq)]
pub(super) struct PageBody;

/// What presses need to know of the page that is showing.
#[derive(Resource, Default)]
pub struct ShownPage {
    shortcuts: Vec<Shortcut>,
    pub(super) ignores_controls: bool,
    /// A control or a shortcut has been used in this frame.
    pub(super) has_acted: bool,
}

impl ShownPage {
    pub(super) fn shortcut(&self, trigger: Trigger) -> Option<Handler> {
        let mut matching = self.shortcuts.iter().filter(|shortcut| shortcut.trigger == trigger);
        matching.find_map(|shortcut| shortcut.handler.clone())
    }
}

/// Brings the entities up to date with a page that has just been declared.
pub(super) fn show_page(
    In(page): In<Option<Page>>,
    mut context: ParamSet<(Ui, ResMut<Focus>, ResMut<FooterHeight>)>,
    mut roots: Query<&mut PageRoot>,
    mut spawner: Spawner,
    mut shown: ResMut<ShownPage>,
    mut listening: ResMut<Listening>,
    mut page_commands: ResMut<PageCommands>,
    screen: Res<State<Screen>>,
) {
    shown.has_acted = false;
    let Some(page) = page else { return };
    let (footer, footer_height) = hints::footer(&context.p0(), &page.shortcuts, page.footer);
    context.p2().set_if_neq(footer_height);
    let body = page.body.grow().style(|node| node.flex_shrink = 0.0).with(PageBody);
    let viewport = column(0.0).share().scrolling().child(body);
    let root = column(0.0).covering().children([viewport, footer]);
    context.p1().finish_page(page.first_focus, |key| root.has_control(key));
    if let Ok(mut existing) = roots.single_mut() {
        existing.0 = Some(spawner.update(root, existing.0.take()));
    } else {
        let spawned = spawner.update(root, None);
        let name = Name::new(format!("{:?} page", screen.get()));
        spawner.commands.entity(spawned.entity).insert((name, PageRoot(Some(spawned)), DespawnOnExit(*screen.get())));
    }
    let bound = page.shortcuts.iter().filter_map(|shortcut| match shortcut.trigger {
        Trigger::Bound(command) => Some(command),
        Trigger::Menu(_) => None,
    });
    page_commands.0 = bound.collect();
    shown.shortcuts = page.shortcuts;
    shown.ignores_controls = page.ignores_controls;
    listening.set_if_neq(page.listening);
}
