//! The real window under a window manager.

use std::{thread, time::Duration};

use super::{RENDERERS, display::Display, home};
use crate::helpers::wait_for;

#[test]
#[ignore = "needs Xvfb, xdotool and Openbox"]
fn a_window_that_was_minimised_comes_back_with_its_picture() {
    for renderer in RENDERERS {
        let (home, display) = (home(renderer), Display::start());
        let _manager = display.manage(&home);
        let bare = display.picture();
        let _game = display.open(&home, "");
        let before = wait_for("a steady picture of the scene", || {
            let picture = display.picture();
            thread::sleep(Duration::from_millis(1500));
            let colours: std::collections::BTreeSet<_> = picture.iter().collect();
            (colours.len() > 2000 && picture == display.picture()).then_some(picture)
        });
        assert!(display.xdotool("search --name Minowell windowminimize"));
        wait_for("the window to go", || (display.picture() == bare).then_some(()));
        // The game notices within a frame of losing the focus, or else at its next.
        thread::sleep(Duration::from_millis(500));
        assert!(display.xdotool("search --name Minowell windowactivate"));
        wait_for("the picture to come back", || (display.picture() == before).then_some(()));
    }
}
