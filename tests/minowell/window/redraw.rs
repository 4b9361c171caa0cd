//! What keeps drawing cheap.

use bevy::math::URect;
use minowell::{
    rules::{Purpose, Stream},
    window::software::damage::merged,
};

#[test]
fn each_change_lies_in_a_region_and_no_regions_overlap() {
    let mut chance = Stream::new(1, Purpose::Pieces);
    for count in [1, 2, 5, 20, 100, 500] {
        let change = |_| {
            let (x, y) = (chance.below(2000), chance.below(1200));
            URect::new(x, y, x + 1 + chance.below(90), y + 1 + chance.below(90))
        };
        let changes: Vec<URect> = (0..count).map(change).collect();
        let regions = merged(changes.clone());
        assert!(changes.iter().all(|&change| regions.iter().any(|&region| region.union(change) == region)));
        for (index, region) in regions.iter().enumerate() {
            assert!(regions[..index].iter().all(|other| other.intersect(*region).is_empty()));
        }
    }
}

#[test]
fn changes_that_lie_far_apart_are_drawn_apart() {
    let changes = vec![URect::new(0, 0, 40, 40), URect::new(900, 600, 940, 640)];
    assert_eq!(merged(changes.clone()), changes);
}
