//! The page of the screen that is showing, and when it is declared again.

use bevy::{ecs::system::SystemId, platform::collections::HashMap, prelude::*};

use super::{Element, Focus, Handler, Metrics, Notice, Shortcut, Spawner, Ui, column, hints, spawner::Spawned};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::GoBack,
        states::{RoundState, Screen},
    },
    controls::{Device, Labels, Listening, Nav, Trigger},
    files::modes::Catalogue,
    game::Board,
    store::settings::Settings,
    text::locale::Locale,
    theme::Look,
};

pub(super) fn plugin(app: &mut App) {
    let surroundings_changed = resource_exists_and_changed::<State<RoundState>>
        .or_eager(resource_changed::<Metrics>)
        .or_eager(resource_changed::<Settings>)
        .or_eager(resource_changed::<Locale>)
        .or_eager(resource_changed::<Catalogue>)
        .or_eager(resource_changed::<Device>)
        .or_eager(resource_changed::<Labels>)
        .or_eager(resource_changed::<Notice>)
        .or_eager(resource_changed::<Look>)
        // A page points at the boards that it shows.
        .or_eager(any_match_filter::<Changed<Board>>);
    app.init_resource::<ShownPage>()
        .init_resource::<PageDeclarers>()
        .configure_sets(Update, (PageSystems::Watch, PageSystems::Declare).chain().in_set(FrameSystems::Build))
        .add_systems(Update, refresh_page.run_if(surroundings_changed).in_set(PageSystems::Watch))
        // A new page settles where the focus is, and may then have something to say about the focused control.
        .add_systems(Update, (declare_page, declare_page).chain().in_set(PageSystems::Declare));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum PageSystems {
    /// Notices what has changed, and runs [`refresh_page`].
    Watch,
    Declare,
}

/// What a screen shows, and what it does with the presses that no control takes.
pub struct Page {
    body: Element,
    shortcuts: Vec<Shortcut>,
    first_focus: String,
    listening: Listening,
    ignores_controls: bool,
    footer: hints::Footer,
}

impl Page {
    pub fn new(body: Element, shortcuts: impl IntoIterator<Item = Shortcut>) -> Self {
        Self {
            body,
            shortcuts: shortcuts.into_iter().collect(),
            first_focus: String::new(),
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
    pub fn focus(self, key: impl Into<String>) -> Self {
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

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct PageDeclarers(HashMap<Screen, SystemId>);

#[derive(Resource, Default)]
pub struct ShownPage {
    shortcuts: Vec<Shortcut>,
    is_stale: bool,
    /// The focus as it was when the page was declared.
    focus: String,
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

/// Has the page declared again in this frame. Add it to [`PageSystems::Watch`], with a run condition.
pub fn refresh_page(mut page: ResMut<ShownPage>) {
    page.is_stale = true;
}

fn declare_page(
    mut page: ResMut<ShownPage>,
    mut focus: ResMut<Focus>,
    screen: Res<State<Screen>>,
    declarers: Res<PageDeclarers>,
    roots: Query<(), With<PageRoot>>,
    mut commands: Commands,
) {
    page.has_acted = false;
    let has_focus_moved = focus.is_watched() && page.focus != focus.key();
    if (std::mem::take(&mut page.is_stale) || has_focus_moved || roots.is_empty())
        && let Some(&declarer) = declarers.get(screen.get())
    {
        focus.begin_page(*screen.get());
        page.focus = focus.key().into();
        commands.run_system(declarer);
    }
}

pub(super) fn show_page(
    In(page): In<Page>,
    mut context: ParamSet<(Ui, ResMut<Focus>)>,
    mut roots: Query<&mut PageRoot>,
    mut spawner: Spawner,
    (mut shown, mut listening): (ResMut<ShownPage>, ResMut<Listening>),
    screen: Res<State<Screen>>,
) {
    let ui = context.p0();
    let footer = hints::footer(&ui, &page.shortcuts, page.footer);
    let root = column(0.0).covering().children([page.body.height(ui.size().y), footer]);
    context.p1().finish_page(page.first_focus, |key| root.has_control(key));
    if let Ok(mut existing) = roots.single_mut() {
        existing.0 = Some(spawner.update(root, existing.0.take()));
    } else {
        let spawned = spawner.update(root, None);
        spawner.commands.entity(spawned.entity).insert((PageRoot(Some(spawned)), DespawnOnExit(*screen.get())));
    }
    (shown.shortcuts, shown.ignores_controls) = (page.shortcuts, page.ignores_controls);
    listening.set_if_neq(page.listening);
}
