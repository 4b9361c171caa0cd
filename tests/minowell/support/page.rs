//! Reads the page on screen, and finds its way about it.

use std::collections::BTreeSet;

use bevy::prelude::*;
use minowell::ui::{Control, Focus};

use super::Tester;

impl Tester {
    pub fn focus(&self) -> String {
        self.world().resource::<Focus>().key().to_string()
    }

    /// The keys of the controls that can have the focus.
    pub fn controls(&mut self) -> BTreeSet<String> {
        let world = self.world_mut();
        world.query::<&Control>().iter(world).filter_map(|control| Some(control.key.as_ref()?.to_string())).collect()
    }

    pub fn texts(&mut self) -> Vec<(Entity, String)> {
        let world = self.world_mut();
        let mut texts = world.query::<(Entity, &Text, &InheritedVisibility)>();
        let shown = texts.iter(world).filter(|(_, text, visibility)| visibility.get() && !text.is_empty());
        shown.map(|(entity, text, _)| (entity, text.0.clone())).collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|(_, text)| text.contains(words))
    }

    pub fn place(&self, node: Entity) -> Rect {
        let node = self.world().entity(node);
        Rect::from_center_size(
            node.get::<UiGlobalTransform>().unwrap().translation,
            node.get::<ComputedNode>().unwrap().size,
        )
    }

    /// Waits for a page that has just opened to slide into its place. It takes no time if none is sliding.
    pub fn finish_slide(&mut self) {
        let world = self.world_mut();
        if world.query::<&UiTransform>().iter(world).any(|transform| transform.translation.x != px(0)) {
            self.wait(200);
        }
    }

    /// Clicks the words of a control.
    pub fn click_on(&mut self, words: &str) {
        self.finish_slide();
        let texts = self.texts();
        let is_on_control = |node| self.ancestors(node).any(|ancestor| self.world().get::<Control>(ancestor).is_some());
        let found = texts.into_iter().find(|(node, text)| text == words && is_on_control(*node));
        let (node, _) = found.unwrap_or_else(|| panic!("no control says {words:?}"));
        self.click(self.place(node).center());
    }

    /// How far the page and all in it have scrolled, together.
    pub fn scrolled(&mut self) -> f32 {
        let world = self.world_mut();
        world.query::<&ScrollPosition>().iter(world).map(|position| position.y).sum()
    }

    /// The control whose key is spelled so.
    pub fn control(&mut self, spelling: &str) -> Option<(Entity, Control)> {
        let world = self.world_mut();
        let spelled = |control: &Control| control.key.as_ref().map(ToString::to_string);
        let mut controls = world.query::<(Entity, &Control)>();
        let found = controls.iter(world).find(|(_, control)| spelled(control).as_deref() == Some(spelling));
        found.map(|(entity, control)| (entity, control.clone()))
    }

    fn put_focus(&mut self, key: &str) {
        let found = self.control(key).and_then(|(_, control)| control.key);
        self.world_mut().resource_mut::<Focus>().move_to(found.unwrap_or_else(|| key.into()));
        self.frame(0);
    }

    /// The controls that the d-pad reaches from the focus and can come back from. It leaves no value changed.
    pub fn reachable(&mut self, pad: Entity) -> BTreeSet<String> {
        let start = self.focus();
        let (mut reached, mut unexplored) = (BTreeSet::from([start.clone()]), vec![start.clone()]);
        let mut steps = Vec::new();
        while let Some(from) = unexplored.pop() {
            let adjusts = self.control(&from).is_some_and(|(_, control)| control.adjust.is_some());
            let directions =
                [GamepadButton::DPadUp, GamepadButton::DPadDown, GamepadButton::DPadLeft, GamepadButton::DPadRight];
            for direction in directions.into_iter().take(if adjusts { 2 } else { 4 }) {
                self.put_focus(&from);
                // A press may scroll to unseen words first, and a cursor on a field walks to the wall first.
                for _ in 0..10 {
                    let scrolled = self.scrolled();
                    self.tap((pad, direction));
                    if self.focus() != from || (self.scrolled() == scrolled && from != "edit-field") {
                        break;
                    }
                }
                steps.push((from.clone(), self.focus()));
                unexplored.extend(reached.insert(self.focus()).then(|| self.focus()));
            }
        }
        self.put_focus(&start);
        let mut leads_back = BTreeSet::from([start]);
        while let Some((from, _)) =
            steps.iter().find(|(from, to)| leads_back.contains(to) && !leads_back.contains(from))
        {
            leads_back.insert(from.clone());
        }
        leads_back
    }

    /// Puts the focus on a control, without the walk there.
    pub fn focus_on(&mut self, key: &str) {
        assert!(self.controls().contains(key), "no control {key} among {:?}", self.controls());
        self.put_focus(key);
    }

    /// Presses each of these controls in turn, with Enter.
    pub fn choose(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            self.focus_on(key);
            self.tap(KeyCode::Enter);
        }
    }
}
