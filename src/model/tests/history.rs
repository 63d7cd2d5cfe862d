//! Reloads, Back and Forward, in a browser that has WebKit's limit on writes.

use pathrace::engine::Generator;

use super::lecturing::titles;
use super::opening::{MAP, SCEN};
use super::*;
use crate::model::address::{Address, Keeper};
use crate::model::messages::Topic;

struct Tab {
    page: Page,
    keeper: Keeper,
    entries: Vec<Address>,
    at: usize,
    now_ms: f64,
    /// When each write was tried.
    writes_ms: Vec<f64>,
    /// The most bytes of overflow that an entry takes, or none where every write is refused.
    room: Option<usize>,
}

impl Tab {
    fn new() -> Self {
        let mut tab = Self {
            page: Page::default(),
            keeper: Keeper::default(),
            entries: vec![Address::default()],
            at: 0,
            now_ms: 0.0,
            writes_ms: Vec::new(),
            room: Some(usize::MAX),
        };
        tab.reload();
        tab
    }

    fn act<T>(&mut self, command: impl FnOnce(&Page) -> T) {
        command(&self.page);
        self.keeper
            .note(&self.page.editor.read(), &self.page.playback.read());
        self.wait(10.0);
    }

    fn wait(&mut self, milliseconds: f64) {
        self.now_ms += milliseconds;
        if self.keeper.wait_ms(self.now_ms) != Some(0.0) {
            return;
        }
        let notice = self.keeper.write(self.now_ms, |address, is_new| {
            self.writes_ms.push(self.now_ms);
            let recent = self
                .writes_ms
                .iter()
                .filter(|&&then| then >= self.now_ms - 10_000.0);
            assert!(recent.count() <= 90);
            if self.room < Some(address.overflow.bytes()) {
                return false;
            }
            if is_new {
                self.at += 1;
                self.entries.truncate(self.at);
                self.entries.push(Address::default());
            }
            self.entries[self.at] = address.clone();
            true
        });
        self.page
            .messages
            .write()
            .add_note(Topic::Document, notice.unwrap_or_default());
    }

    fn reload(&mut self) {
        self.keeper = Keeper::new(self.now_ms as u32 * 100);
        self.page = Page::kept_by(&mut self.keeper, &self.entries[self.at]);
        self.act(|_| {});
    }

    fn go(&mut self, by: isize) {
        self.at = self.at.checked_add_signed(by).unwrap();
        let moment = self.page.playback.read().document_moment();
        let (keeper, entry) = (&mut self.keeper, &self.entries[self.at]);
        self.page
            .run(|model| keeper.arrive(entry, &mut model.editor.write(), moment));
        self.act(|_| {});
    }

    fn build_deck(&mut self, titles: &[&str]) {
        for (seed, title) in (0..).zip(titles) {
            self.act(|page| page.generate(Generator::Scatter, seed));
            self.act(|page| page.describe(Field::Title, title));
            self.act(Page::add_to_deck);
        }
    }
}

const OTHER_DECK: &str = "pathrace: 1\ntitle: X\nS.G\npathrace: 1\ntitle: Y\nS..G";

#[test]
fn back_changes_the_maze_and_never_rolls_the_deck_back() {
    let mut tab = Tab::new();
    tab.build_deck(&["A", "B", "C"]);
    tab.act(|page| page.remove_from_deck(0));
    for (title, place) in [("B", Some(0)), ("A", None)] {
        tab.go(-1);
        assert_eq!(
            (titles(&tab.page), tab.page.deck().place()),
            ("BC".into(), place)
        );
        assert_eq!(tab.page.document().about().title, title);
        assert_eq!(tab.page.notice().contains("no longer has"), place.is_none());
        tab.reload();
        assert_eq!(titles(&tab.page), "BC");
    }
}

#[test]
fn a_deck_stays_in_its_entries_when_another_is_opened() {
    for reloads_between in [false, true] {
        let mut tab = Tab::new();
        tab.build_deck(&["A", "B"]);
        tab.act(|page| page.open(&[file("other.txt", OTHER_DECK)]));
        assert!(tab.page.notice().contains("The last deck was not saved."));
        if reloads_between {
            tab.reload();
        }
        (0..2).for_each(|_| tab.go(-1));
        tab.reload();
        assert_eq!(titles(&tab.page), "AB");
        (0..2).for_each(|_| tab.go(1));
        assert!(titles(&tab.page) == "XY" && tab.page.deck().is_saved());
    }
}

#[test]
fn an_edit_of_an_earlier_deck_leaves_the_later_one_in_its_entry() {
    let mut tab = Tab::new();
    tab.build_deck(&["A", "B", "C"]);
    tab.act(|page| page.open(&[file("other.txt", OTHER_DECK)]));
    tab.go(-2);
    assert_eq!(titles(&tab.page), "AB");
    tab.act(|page| page.remove_from_deck(0));
    tab.reload();
    tab.go(1);
    assert_eq!(titles(&tab.page), "ABC");
}

#[test]
fn an_unsaved_deck_that_back_has_left_counts_as_unsaved_work() {
    let mut tab = Tab::new();
    tab.act(|page| page.open(&[file("other.txt", OTHER_DECK)]));
    tab.act(Page::close_deck);
    tab.build_deck(&["A"]);
    tab.go(-2);
    assert!(titles(&tab.page) == "XY" && tab.page.would_lose_work());
    tab.go(2);
    assert!(titles(&tab.page) == "A" && !tab.page.would_lose_work());
    tab.go(-2);
    tab.act(|page| page.open_from_deck(1));
    assert!(tab.page.would_lose_work());
}

#[test]
fn back_finds_a_deck_that_was_closed() {
    let mut tab = Tab::new();
    tab.build_deck(&["A"]);
    tab.act(Page::close_deck);
    tab.reload();
    assert_eq!(titles(&tab.page), "");
    tab.go(-1);
    assert_eq!(titles(&tab.page), "A");
}

#[test]
fn a_maze_and_a_deck_that_no_link_holds_outlast_a_reload() {
    for (side, is_saved) in [(200, false), (300, false), (300, true)] {
        let mut tab = Tab::new();
        tab.act(|page| page.resize(side, side));
        tab.build_deck(&["A", "B"]);
        tab.act(Page::swap_ends);
        tab.act(|page| page.finish());
        if is_saved {
            tab.act(|page| (page.save(), page.save_deck()));
        }
        let before = (setup(&tab.page), tab.page.deck());
        (0..2).for_each(|_| tab.reload());
        assert!((setup(&tab.page), tab.page.deck()) == before);
        assert_eq!(tab.page.would_lose_work(), !is_saved);
    }
}

#[test]
fn a_scen_outlasts_a_reload_with_its_row_and_its_water() {
    let (land, water) = ("0\t0\t1\t0\t1", "3\t0\t4\t0\t1");
    let scen = format!("version 1\n0\tbay.map\t5\t1\t{land}\n0\tbay.map\t5\t1\t{water}");
    let bay = "type octile\nheight 1\nwidth 5\nmap\n..@WW";
    for (map, scen) in [(MAP, SCEN), (bay, &scen)] {
        let mut tab = Tab::new();
        tab.act(|page| page.open(&[file("bay.map", map), file("bay.scen", scen)]));
        let (first, routes) = (tab.page.maze(), tab.page.document().routes().to_vec());
        tab.act(|page| page.pick_scenario(2));
        let second = (tab.page.maze(), tab.page.published_length());
        tab.reload();
        assert_eq!((tab.page.maze(), tab.page.published_length()), second);
        assert_eq!(tab.page.document().routes(), routes);
        tab.act(|page| page.pick_scenario(1));
        assert_eq!(tab.page.maze(), first);
    }
}

#[test]
fn what_the_browser_refuses_is_told_at_once_and_after_a_reload() {
    let big = open_field(300, 400).to_string();
    for (files, lost) in [
        (
            vec![file("big.txt", &big)],
            "the 400×300 maze. Open its file again.",
        ),
        (
            vec![file("yard.map", MAP), file("yard.scen", SCEN)],
            "the .scen. Open that file again.",
        ),
        (
            vec![file(
                "deck.txt",
                &format!("{OTHER_DECK}\npathrace: 1\n{big}"),
            )],
            "the deck. Open its file again.",
        ),
    ] {
        let mut tab = Tab::new();
        tab.room = Some(0);
        tab.act(|page| page.open(&files));
        assert!(tab.page.notice().contains("no room to keep all of this"));
        tab.reload();
        assert_eq!(
            tab.page.notice(),
            format!("The browser had no room to keep {lost}")
        );
    }
}

#[test]
fn a_step_is_written_unless_the_entry_is_heavy() {
    for (side, writes) in [(300, 1), (2000, 0)] {
        let mut tab = Tab::new();
        tab.act(|page| page.resize(side, side));
        tab.act(|page| page.generate(Generator::Scatter, 1));
        let before = tab.writes_ms.len();
        tab.act(|page| page.finish());
        assert_eq!(tab.writes_ms.len() - before, writes);
    }
}

#[test]
fn a_write_that_is_refused_is_tried_again() {
    let mut tab = Tab::new();
    tab.room = None;
    tab.act(Page::swap_ends);
    tab.act(Page::clear);
    tab.room = Some(0);
    tab.wait(1000.0);
    assert_eq!(Page::at_address(&tab.entries[1]).maze(), tab.page.maze());
    tab.act(Page::undo);
    assert_eq!(Page::at_address(&tab.entries[0]).maze(), tab.page.maze());
}

#[test]
fn a_storm_of_edits_keeps_within_the_limit_and_its_end_is_written() {
    let mut tab = Tab::new();
    tab.act(|page| page.resize(3, 5));
    for nth in 0..2500 {
        match nth % 7 {
            0 => tab.act(|page| page.generate(Generator::Scatter, nth)),
            _ => tab.act(Page::swap_ends),
        }
    }
    tab.wait(400.0);
    assert_eq!(
        Page::at_address(&tab.entries[tab.at]).maze(),
        tab.page.maze()
    );
}

#[test]
fn a_damaged_link_stays_in_its_entry() {
    let mut tab = Tab::new();
    tab.entries[0] = Address {
        code: "pathrace1.AAAA".into(),
        ..Address::default()
    };
    tab.reload();
    assert!(tab.page.error().contains("damaged"));
    tab.act(Page::swap_ends);
    assert_eq!((tab.at, &*tab.entries[0].code), (1, "pathrace1.AAAA"));
}
